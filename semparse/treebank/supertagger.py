"""Gives each word its best category, and the probabilities of its rivals (Clark and Curran 2004).

The maximum-entropy model and the network score the same sequences, and their scores are mixed.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, count, repeat

import numpy

from semparse.ccg.categories import Category, outline
from semparse.errors import SemparseError
from semparse.treebank import maxent, network
from semparse.treebank.arrays import Floats, Ints, batches
from semparse.treebank.categories import label, read_category, root, spine
from semparse.treebank.chain import Chain
from semparse.treebank.clues import Clues, context
from semparse.treebank.dictionary import TagDictionary, commonest, counted
from semparse.treebank.sentences import Sentence

EPOCHS = 16
MAX_CATEGORIES = 500  # the commonest; a sentence with another is not trained on
CANDIDATES = 8  # the likeliest categories of a word, among which Viterbi chooses
_SHARE = 0.3  # of the maximum-entropy model
_FOLDS = 10
_BATCH = 500  # words
Words = Sequence[str]


@dataclass(frozen=True)
class Tagging:
    """A row for each word of some sentences. Tags are places in the supertagger's `names`."""

    best: Ints
    ranked: Ints  # the likeliest tags, in order
    probabilities: Floats  # of those

    def within(self, beta: float) -> Ints:
        """How many of each word's tags are at least `beta` times as likely as its first."""
        near: Ints = (self.probabilities >= beta * self.probabilities[:, :1]).sum(axis=1)
        return near


@dataclass(frozen=True)
class Supertagger:
    dictionary: TagDictionary
    clues: Mapping[str, int]  # 0 stands for any other
    maxent: maxent.MaxEnt
    network: network.Network | None

    @cached_property
    def names(self) -> Sequence[str]:
        return commonest(self.dictionary.totals)

    @cached_property
    def categories(self) -> Sequence[Category]:
        return [read_category(name) for name in self.names]

    def tag(self, sentences: Sequence[Words], rivals: int = CANDIDATES) -> Tagging:
        lengths, rivals = list(map(len, sentences)), min(rivals, len(self.names))
        ranked = numpy.empty((sum(lengths), rivals), numpy.intp)
        best, probabilities = ranked[:, 0].copy(), numpy.empty(ranked.shape, numpy.float32)
        for numbers, rows in batches(lengths, _BATCH, range(len(sentences))):
            scores = self._scores([sentences[number] for number in numbers])
            ranked[rows], probabilities[rows] = _top(self._chain.marginals(scores), rivals)
            best[rows] = self._chain.best(scores, ranked[rows, :CANDIDATES])
        return Tagging(best, ranked, probabilities)

    def _scores(self, sentences: Sequence[Words]) -> Floats:
        def by_position(rows: Ints) -> Ints:
            return rows.reshape(len(sentences), len(sentences[0]), -1).swapaxes(0, 1)

        texts, allowed = zip(*map(self._word, chain.from_iterable(sentences)), strict=True)
        rows = (row for words in sentences for row in context([*map(self._clues.word, words)]))
        near = numpy.fromiter(map(self.clues.get, chain.from_iterable(rows), repeat(0)), numpy.intp)
        own = by_position(numpy.array(texts))
        clues = numpy.concatenate([own, by_position(near)], -1)
        scores = self.maxent.scores(clues, by_position(numpy.array(allowed)).astype(bool))
        return _mixed(scores, self.network.scores(own)) if self.network else scores

    @cached_property
    def _clues(self) -> Clues:
        return Clues(self.dictionary)

    @cached_property
    def _word(self) -> Callable[[str], tuple[Ints, maxent.Allowed]]:
        allowed = _allowing(self.dictionary, self.names)

        def word(text: str) -> tuple[Ints, maxent.Allowed]:
            numbers = [self.clues.get(clue, 0) for clue in self._clues.word(text).clues]
            return numpy.array(numbers), allowed(text)

        return lru_cache(maxsize=50_000)(word)

    @cached_property
    def _chain(self) -> Chain:
        own = self.maxent.transitions
        return Chain(_mixed(own, self.network.transitions) if self.network else own)


def _mixed(of_maxent: Floats, of_network: Floats) -> Floats:
    return _SHARE * of_maxent + (1 - _SHARE) * of_network


def _top(marginals: Floats, count: int) -> tuple[Ints, Floats]:
    """For so few, taking the best again and again is quicker than a partition."""
    rows = marginals.reshape(-1, marginals.shape[-1])
    every, tags, values = numpy.arange(len(rows)), [], []
    for _ in range(count):
        tags.append(best := rows.argmax(axis=1))
        values.append(rows[every, best])
        rows[every, best] = -1
    shape = (*marginals.shape[:-1], count)
    return numpy.stack(tags, -1).reshape(shape), numpy.stack(values, -1).reshape(shape)


def _allowing(dictionary: TagDictionary, names: Sequence[str]) -> Callable[[str], maxent.Allowed]:
    numbers = {name: number for number, name in enumerate(names)}
    opened = numpy.array([name in dictionary.open for name in names])

    def allowed(word: str) -> maxent.Allowed:
        row: maxent.Allowed = opened & (not dictionary.is_closed(word))
        row[[numbers[name] for name in dictionary.seen(word)]] = True
        return row

    return allowed


def trained(
    sentences: Sequence[Sentence], epochs: int, progress: Callable[[str], None]
) -> Supertagger:
    """With no `epochs` there is no network."""
    common = set(commonest(counted(sentences).totals)[:MAX_CATEGORIES])
    sentences = [s for s in sentences if common.issuperset(map(label, s.categories))]
    if not sentences:
        raise SemparseError(f"no sentence keeps to the {MAX_CATEGORIES} commonest categories")
    dictionary = counted(sentences)
    names, lengths = commonest(dictionary.totals), [len(s.words) for s in sentences]
    numbers = {name: number for number, name in enumerate(names)}
    tags = numpy.array([numbers[label(category)] for s in sentences for category in s.categories])
    index, own, near = _clue_numbers(sentences)
    allowing = lru_cache(maxsize=None)(_allowing(dictionary, names))
    allowed = numpy.array([allowing(word) for s in sentences for word in s.words])
    progress(f"maximum entropy: {len(tags):,} words, {len(names)} categories")
    model = maxent.fitted(numpy.hstack([own, near]), tags, lengths, allowed)
    model, kept = model.compacted(int(own.max()) + 1)
    clues = {index[old]: new for new, old in enumerate(kept.tolist())}
    neural = network.trained(own, tags, lengths, _parts(names), epochs, progress) if epochs else None
    return Supertagger(dictionary, clues, model, neural)


def _clue_numbers(sentences: Sequence[Sentence]) -> tuple[list[str], Ints, Ints]:
    """The clues, and their numbers for each word: its own, which come first, and its context's.

    A sentence is described by the dictionary of the other folds, so that it has unseen words too.
    """
    others = ((s for n, s in enumerate(sentences) if n % _FOLDS != fold) for fold in count())
    folds = [Clues(counted(next(others))) for _ in range(_FOLDS)]
    described = [[*map(folds[n % _FOLDS].word, s.words)] for n, s in enumerate(sentences)]
    index = defaultdict(count(1).__next__, {"": 0})
    own = numpy.array([[index[clue] for clue in w.clues] for words in described for w in words])
    clues = (clue for words in described for row in context(words) for clue in row)
    near = numpy.fromiter(map(index.__getitem__, clues), numpy.intp).reshape(len(own), -1)
    return list(index), own, near


def _parts(names: Sequence[str]) -> Floats:
    """A row for each category, and for each part that several have; a column for each category."""

    def parts(category: Category) -> Iterator[str]:
        arguments = [f"{functor.slash}{functor.argument}" for functor in spine(category)]
        yield from (f"outline {outline(category)}", f"root {root(category)}")
        yield from (f"first {arguments[:1]}", f"all {arguments}", *dict.fromkeys(arguments))

    having: dict[str, list[int]] = {}
    for number, name in enumerate(names):
        for part in parts(read_category(name)):
            having.setdefault(part, []).append(number)
    every = numpy.arange(len(names))
    shared = [numpy.isin(every, numbers) for numbers in having.values() if len(numbers) > 1]
    return numpy.vstack([numpy.eye(len(names)), *shared]).astype(numpy.float32)

"""Gives each word its best category, and the probabilities of its rivals (Clark and Curran 2004).

The maximum-entropy model and the network score the same sequences, and their scores are mixed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

import numpy

from semparse.ccg.categories import Category, outline
from semparse.errors import SemparseError
from semparse.treebank import balance, maxent, network
from semparse.treebank.arrays import Floats, Ints, batches, places
from semparse.treebank.categories import label, read_category, root, spine
from semparse.treebank.chain import Chain
from semparse.treebank.clues import OWN, TEMPLATES, Clues, Codes, codes
from semparse.treebank.dictionary import TagDictionary, commonest, counted
from semparse.treebank.maxent import Allowed
from semparse.treebank.sentences import Sentence

MAX_CATEGORIES = 500  # the commonest; a sentence with another is not trained on
_RIVALS = 12  # the tags of a word that get a probability
_CANDIDATES, _SEQUENCES = 5, 8  # the likeliest tags of a word, and the best sequences of those
_SHARE = 0.25  # of the maximum-entropy model
_FOLDS = 10
_BATCH = 700  # words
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
    clues: Codes  # in order
    maxent: maxent.MaxEnt
    network: network.Network | None
    balance: balance.Balance

    @cached_property
    def names(self) -> Sequence[str]:
        return commonest(self.dictionary.totals)

    @cached_property
    def categories(self) -> Sequence[Category]:
        return [read_category(name) for name in self.names]

    def tag(self, sentences: Sequence[Words]) -> Tagging:
        words, rivals = list(chain.from_iterable(sentences)), min(_RIVALS, len(self.names))
        traits, ranked = self._clues.hashed(words), numpy.empty((len(words), rivals), numpy.intp)
        best, probabilities = ranked[:, 0].copy(), numpy.empty(ranked.shape, numpy.float32)
        for rows in batches(list(map(len, sentences)), _BATCH, range(len(sentences))):
            allowed = self._allowed([words[row] for row in rows.ravel().tolist()])
            scores = self._scores(traits[rows], allowed.reshape(*rows.shape, -1))
            ranked[rows], probabilities[rows] = self._ranked(scores, rivals)
            best[rows] = self._best(scores, ranked[rows, :_CANDIDATES])
        return Tagging(best, ranked, probabilities)

    def _ranked(self, scores: Floats, count: int) -> tuple[Ints, Floats]:
        rivals = scores.argpartition(-count)[..., -count:]
        marginals = self._chain.marginals(scores, rivals)
        order = (-marginals).argsort()
        return numpy.take_along_axis(rivals, order, -1), numpy.take_along_axis(marginals, order, -1)

    def _best(self, scores: Floats, candidates: Ints) -> Ints:
        """Of the few best sequences, one whose categories could combine is preferred."""
        sequences, totals = self._chain.best(scores, candidates, _SEQUENCES)
        chosen = (totals + self.balance.scores(sequences)).argmax(axis=1)
        best: Ints = sequences[:, numpy.arange(len(chosen)), chosen]
        return best

    def _scores(self, traits: Codes, allowed: Allowed) -> Floats:
        clues = places(self.clues, codes(traits)).transpose(1, 2, 0)
        scores = self.maxent.scores(clues, allowed)
        if self.network is None:
            return self.maxent.normalised(scores, allowed)
        return _mixed(scores, self.network.scores(clues[..., :OWN]))

    @cached_property
    def _clues(self) -> Clues:
        return Clues(self.dictionary)

    @cached_property
    def _allowed(self) -> Callable[[Words], Allowed]:
        return _allowing(self.dictionary, self.names)

    @cached_property
    def _chain(self) -> Chain:
        own = self.maxent.transitions
        return Chain(_mixed(own, self.network.transitions) if self.network else own)


def _mixed(of_maxent: Floats, of_network: Floats) -> Floats:
    return _SHARE * of_maxent + (1 - _SHARE) * of_network


def _allowing(dictionary: TagDictionary, names: Sequence[str]) -> Callable[[Words], Allowed]:
    """For some words, the tags that the dictionary allows each."""
    numbers = {name: number for number, name in enumerate(names)}
    opened = bytes(name in dictionary.open for name in names)

    @lru_cache(maxsize=50_000)
    def row(word: str) -> bytearray:
        found = bytearray(len(names)) if dictionary.is_closed(word) else bytearray(opened)
        for name in dictionary.seen(word):
            found[numbers[name]] = True
        return found

    return lambda words: numpy.frombuffer(b"".join(map(row, words)), bool).reshape(len(words), -1)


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
    known, clues = _clues(sentences)
    allowed = _allowing(dictionary, names)([word for s in sentences for word in s.words])
    progress(f"maximum entropy: {len(tags):,} words, {len(names)} categories")
    own, categories = clues[:, :OWN], [read_category(name) for name in names]
    model, kept = maxent.fitted(clues, tags, lengths, allowed).compacted(int(own.max()) + 1)
    neural = None
    if epochs:
        neural = network.trained(own, tags, lengths, _parts(categories), epochs, progress)
    balanced = balance.estimated(categories, tags, lengths)
    return Supertagger(dictionary, known[kept[1:] - 1], model, neural, balanced)


def _clues(sentences: Sequence[Sentence]) -> tuple[Codes, Ints]:
    """The clues in order, and a row of their places for each word.

    A sentence is described by the dictionary of the other folds, so that it has unseen words too.
    """
    others = ([s for n, s in enumerate(sentences) if n % _FOLDS != fold] for fold in range(_FOLDS))
    folds = [Clues(counted(part)) for part in others]
    traits = numpy.vstack([folds[n % _FOLDS].hashed(s.words) for n, s in enumerate(sentences)])
    found = numpy.empty((len(traits), len(TEMPLATES)), numpy.uint64)
    for rows in batches([len(s.words) for s in sentences], _BATCH, range(len(sentences))):
        found[rows] = codes(traits[rows]).transpose(1, 2, 0)
    known, numbers = numpy.unique(found, return_inverse=True)
    return known, numbers.reshape(found.shape) + 1


def _parts(categories: Sequence[Category]) -> Floats:
    """A row for each category, and for each part that several have; a column for each category."""

    def parts(category: Category) -> Iterator[str]:
        arguments = [f"{functor.slash}{functor.argument}" for functor in spine(category)]
        yield from (f"outline {outline(category)}", f"root {root(category)}")
        yield from (f"first {arguments[:1]}", f"all {arguments}", *dict.fromkeys(arguments))

    having: dict[str, list[int]] = {}
    for number, category in enumerate(categories):
        for part in parts(category):
            having.setdefault(part, []).append(number)
    every = numpy.arange(len(categories))
    shared = [numpy.isin(every, numbers) for numbers in having.values() if len(numbers) > 1]
    return numpy.vstack([numpy.eye(len(every)), *shared]).astype(numpy.float32)

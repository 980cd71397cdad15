"""Scores of a supertagger and of a parser against a treebank. Only its words are shown to them."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass
from typing import Literal

import numpy

from semparse.ccg.derivations import Derivation
from semparse.treebank.categories import is_word, label, plain
from semparse.treebank.dependencies import dependencies
from semparse.treebank.induction import with_derivations
from semparse.treebank.sentences import Sentence
from semparse.treebank.supertagger import Supertagger, Words

BETAS = (1.0, 0.1, 0.03, 0.01, 0.003, 0.001)
Item = tuple[int, int, str]  # a bracket's or a dependency's two positions, and its label


@dataclass(frozen=True)
class MultiTagging:
    beta: float  # a category is kept if it is this likely, relative to the word's best
    categories_per_word: float
    recall: float


@dataclass(frozen=True)
class TaggerScores:
    sentences: int
    words: int
    accuracy: float
    sentence_accuracy: float
    unseen_words: int
    unseen_accuracy: float | None
    baseline_accuracy: float  # of each word's commonest category
    recall_at_two: float  # at two categories a word or fewer, on average
    multi_tagging: Sequence[MultiTagging]
    seconds: float  # of processor time, for tagging


@dataclass(frozen=True)
class Agreement:
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class ParserScores:
    """Brackets and dependencies are scored on the `compared` sentences, which have a derivation."""

    sentences: int
    coverage: float
    tag_accuracy: float  # the words of a sentence with no parse count as wrong
    reference: Literal["gold", "induced", "parsed", "mixed", "none"]
    compared: int
    labelled_brackets: Agreement
    unlabelled_brackets: Agreement
    labelled_dependencies: Agreement
    unlabelled_dependencies: Agreement
    seconds: float  # of processor time, for tagging and parsing


def tagger_scores(tagger: Supertagger, sentences: Sequence[Sentence]) -> TaggerScores:
    began = time.process_time()
    tagging = tagger.tag([sentence.words for sentence in sentences])
    seconds = time.process_time() - began
    numbers = {name: number for number, name in enumerate(tagger.names)}
    tags = {category: number for number, category in enumerate(tagger.categories)}
    gold = numpy.array([tags.get(c, -1) for s in sentences for c in s.categories])
    words = [word for sentence in sentences for word in sentence.words]
    usual = {word: numbers[tagger.dictionary.usual(word)] for word in set(words)}
    new = {word for word in usual if not tagger.dictionary.seen(word)}
    unseen = numpy.array([word in new for word in words])
    right, hits = tagging.best == gold, tagging.ranked == gold[:, None]
    starts = numpy.cumsum([0, *(len(sentence.words) for sentence in sentences[:-1])])
    ratios = tagging.probabilities / tagging.probabilities[:, :1]

    def level(beta: float) -> MultiTagging:
        kept = ratios >= beta
        return MultiTagging(beta, int(kept.sum()) / len(gold), int(hits[kept].sum()) / len(gold))

    room = min(2 * len(gold), ratios.size)
    likeliest = ratios.argpartition(-room, axis=None)[-room:]
    return TaggerScores(
        len(sentences),
        len(gold),
        float(right.mean()),
        float(numpy.minimum.reduceat(right, starts).mean()),
        int(unseen.sum()),
        float(right[unseen].mean()) if unseen.any() else None,
        float((gold == [usual[word] for word in words]).mean()),
        int(hits.ravel()[likeliest].sum()) / len(gold),
        [level(beta) for beta in BETAS],
        seconds,
    )


def parser_scores(
    parse: Callable[[Sequence[Words]], Iterable[Derivation | None]], sentences: Sequence[Sentence]
) -> ParserScores:
    began = time.process_time()
    parses = list(parse([sentence.words for sentence in sentences]))
    seconds = time.process_time() - began
    paired = list(zip(with_derivations(sentences), parses, strict=True))
    compared = [(gold.derivation, found) for gold, found in paired if gold.derivation]
    kinds = {gold.provenance for gold, _ in paired if gold.derivation}
    right = sum(
        leaf.category == category
        for gold, found in paired
        if found
        for leaf, category in zip(found.leaves(), gold.categories, strict=True)
    )
    return ParserScores(
        len(sentences),
        sum(found is not None for found in parses) / len(sentences),
        right / sum(len(sentence.words) for sentence in sentences),
        "mixed" if len(kinds) > 1 else kinds.pop() if kinds else "none",
        len(compared),
        *_agreements(compared, brackets),
        *_agreements(compared, links),
        seconds,
    )


def brackets(derivation: Derivation) -> set[Item]:
    """The binary nodes with words on both sides. Punctuation takes up no room."""
    before = numpy.cumsum([0, *(is_word(leaf.text) for leaf in derivation.leaves())]).tolist()
    return {
        (before[node.start], before[node.end], label(plain(node.category)))
        for node in derivation.nodes()
        if len(node.children) == 2 and all(before[c.start] < before[c.end] for c in node.children)
    }


def links(derivation: Derivation) -> set[Item]:
    """The dependencies between words, labelled with the predicate's category and slot."""
    counts = [is_word(leaf.text) for leaf in derivation.leaves()]
    return {
        (predicate, argument, f"{category} {slot}")
        for predicate, category, slot, argument in dependencies(derivation)
        if counts[predicate] and counts[argument]
    }


def _agreements(
    pairs: Sequence[tuple[Derivation, Derivation | None]], items: Callable[[Derivation], set[Item]]
) -> tuple[Agreement, Agreement]:
    """With labels and without. A sentence with no parse costs recall."""
    found = [(items(gold), items(parse) if parse else set()) for gold, parse in pairs]
    bare = [({item[:2] for item in gold}, {item[:2] for item in ours}) for gold, ours in found]
    return agreement(found), agreement(bare)


def agreement(pairs: Sequence[tuple[Set[object], Set[object]]]) -> Agreement:
    """Each pair is what was wanted and what was found."""
    shared = sum(len(gold & ours) for gold, ours in pairs)
    wanted, found = (sum(len(pair[side]) for pair in pairs) for side in (0, 1))
    return Agreement(
        shared / (found or 1), shared / (wanted or 1), 2 * shared / (wanted + found or 1)
    )

"""Fits the supertagger, ranker and confidence for users' tables, from questions and answers.

Each round parses every question with the weights so far. The best reading that gives the answer
teaches the tagger, and all readings teach the ranker. The databases are in two halves, and each
half is parsed by the other's tagger, so that the ranker sees the tagger's real mistakes.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cache, partial
from math import inf
from pathlib import Path
from sys import intern
from typing import Any

from semparse.answering.confidence import logistic, weigh
from semparse.answering.interpreter import Interpretation
from semparse.answering.language import load_language, load_lexicon
from semparse.answering.table_reading import Search, TableGrammar, TableInterpreter
from semparse.kb.base import KnowledgeBase
from semparse.kb.workspace import locate
from semparse.learning.loglinear import Option, fit
from semparse.linking.slots import Slots
from semparse.logic.terms import Term
from semparse.parsing.scoring import Candidate
from semparse.scorers import boundaries
from semparse.scorers.linked import Linear, Steps
from semparse.scorers.model import CONFIDENCE, Model
from semparse.scorers.slot_tagger import SlotTagger, choices, word_classes
from semparse.text.lattice import Lattice
from semparse.text.tokens import length_in_words, split

Group = list[Option]
Rows = Sequence[Sequence[Any]]
_WIDE = Search(20, 15.0, 20, 15.0, 18, 10.0)
_UNGUIDED = Search(20, 11.0, 60, 9.0, 30, 8.0)
_EXPLORED, _TRUST = 13, 0.25  # the most words, and the share of its weights that the tagger keeps
_CURRICULUM = {1: 9, 2: 14}  # the most words in each first round
_TAGGER_PENALTY, _RANKER_PENALTY, _CONFIDENCE_PENALTY = 3.0, 4.0, 8.0
_ALL = 1_000
_PER_PART = 0.08  # of a form, when one of several right ones is to teach the tagger
_PRECISION = 0.945  # that the threshold aims at


@dataclass(frozen=True)
class Question:
    text: str
    answer: Rows | None  # none for a turn that is only context
    ordered: bool = False
    emphasis: int = 1  # the times that it counts


@dataclass
class Lessons:
    tags: list[Group] = field(default_factory=list)
    readings: list[Group] = field(default_factory=list)
    verdicts: list[tuple[dict[str, float], bool]] = field(default_factory=list)
    events: list[str] = field(default_factory=list)
    right: int = 0
    reached: int = 0


def same_answer(question: Question, rows: Rows) -> bool:
    """Case, the order of columns and repeated rows make no difference."""

    def cell(value: Any) -> str:
        try:
            return f"{float(value):.8g}"
        except (TypeError, ValueError):
            return str(value).strip().casefold()

    def table(found: Rows) -> Any:
        distinct = dict.fromkeys(tuple(sorted(map(cell, row))) for row in found)
        return list(distinct) if question.ordered else distinct.keys()

    if question.answer is None:
        return False
    plausible = len(rows) < 20_000 and all(
        len(a) == len(b) for a, b in zip(rows[:1], question.answer, strict=False)
    )
    return plausible and bool(table(rows) == table(question.answer))


def study(
    kb: KnowledgeBase,
    interpreter: TableInterpreter,
    questions: Sequence[Question],
    lessons: Lessons,
    explorer: TableInterpreter | None = None,
) -> None:
    """An `explorer` trusts the tagger less, and so finds constructions that it has not learned."""
    wide = _WIDE if interpreter.model.weights else _UNGUIDED
    for question in questions:
        gives = cache(partial(is_right, kb, question))
        lattice = interpreter.lattice(question.text)
        ranked = interpreter.readings(lattice, _ALL)
        whole = ranked and not ranked[0].links.account.ignored
        if whole and (verdict := _verdict(kb, lattice, ranked)):
            lessons.verdicts += [
                (dict(verdict.evidence), gives(ranked[0].form))
            ] * question.emphasis
        lessons.right += bool(ranked) and gives(ranked[0].form)
        found: list[Candidate] = list(lattice.memo[Search].values())
        if not any(gives(c.form) and not _lost(lattice, c) for c in found):
            found = interpreter.linked(lattice, wide)
        if right := _faithful(lattice, found, gives):
            options = [ranker_option(interpreter.linear, lattice, c, c in right) for c in found]
            lessons.readings.append(options)
            right = interpreter.panel.ranked(lattice, right)
        elif explorer and length_in_words(t.key for t in lattice.tokens) <= _EXPLORED:
            lattice = explorer.lattice(question.text)
            right = _faithful(lattice, explorer.linked(lattice, _UNGUIDED), gives)
        lessons.reached += bool(right)
        if right and question.answer and list(map(list, question.answer)) not in ([[0]], [[None]]):
            best = max(right, key=lambda c: c.score - _PER_PART * c.form.size)
            lessons.tags += _tag_groups(lattice, best) if _lost(lattice, best) < 3 else []
            lessons.events += map(intern, boundaries.events(word_classes(lattice), best.derivation))


def is_right(kb: KnowledgeBase, question: Question, form: Term) -> bool:
    result = kb.glance(form)
    return result is not None and same_answer(question, result.rows)


def _faithful(
    lattice: Lattice, found: Sequence[Candidate], is_right: Callable[[Term], bool]
) -> list[Candidate]:
    """The right ones that drop fewest words: dropping a condition can be right by chance."""
    right = [candidate for candidate in found if is_right(candidate.form)]
    fewest = min((_lost(lattice, candidate) for candidate in right), default=0)
    return [candidate for candidate in right if _lost(lattice, candidate) == fewest]


def _lost(lattice: Lattice, candidate: Candidate) -> int:
    """The number of known words that it drops."""
    return len(set(candidate.links.account.ignored).difference(lattice.memo[Slots].unknown))


def _verdict(kb: KnowledgeBase, lattice: Lattice, ranked: list[Candidate]) -> Any:
    return kb.glance(ranked[0].form) and weigh(kb, Interpretation(lattice, ranked[:5]))


def ranker_option(
    scorers: Sequence[Linear], lattice: Lattice, candidate: Candidate, right: bool
) -> Option:
    """Its base is the candidate's score without what the search took from these scorers."""
    features, learned = {}, 0.0
    for scorer in scorers:
        for name, value in scorer.features(lattice, candidate).items():
            features[intern(f"{scorer.name}\t{name}")] = float(value)
            learned += scorer.weights.get(name, 0.0) * value * isinstance(scorer, Steps)
    return Option(list(features), right, candidate.score - learned, list(features.values()))


def _tag_groups(lattice: Lattice, best: Candidate) -> list[Group]:
    leaves = {(leaf.start, leaf.end, leaf.step) for leaf in best.derivation.leaves()}
    read = {position for start, end, _ in leaves for position in range(start, end)}
    groups: list[Group] = [[] for _ in lattice.tokens]
    for (span, entry), clues in choices(lattice):
        extent = range(span.start, span.end)
        right = (span.start, span.end, entry) in leaves if entry else read.isdisjoint(extent)
        option = Option(list(map(intern, clues.features())), right, clues.prior)
        for position in extent:
            groups[position].append(option)
    return groups


def _study_all(
    job: tuple[Mapping[Path, Sequence[Question]], str, Model, bool],
) -> tuple[Lessons, Model]:
    """The lessons are kept only from the `last` round; before it, they give the next model."""
    databases, code, model, last = job
    lessons, grammars = Lessons(), list[TableGrammar]()
    tagger = {name: _TRUST * w for name, w in model.weights.get(SlotTagger.name, {}).items()}
    gc.disable()  # the lessons are many small objects that stay
    for path, questions in databases.items():
        kb = KnowledgeBase(workspace := locate(path))
        if not grammars:
            lexicon = load_lexicon(workspace.lexicons[code], kb.ontology, code)
            grammars = [
                TableGrammar(kb.ontology.signature, lexicon, load_language(code), weights)
                for weights in (model, Model(weights={SlotTagger.name: tagger}))
            ]
        interpreter, explorer = (TableInterpreter(kb, grammar) for grammar in grammars)
        with closing(kb.database):
            study(kb, interpreter, questions, lessons, explorer if tagger else None)
        gc.collect()
        gc.freeze()
    if last:
        return lessons, model
    return Lessons(right=lessons.right, reached=lessons.reached), _fitted([lessons])


def ranker_weights(groups: Sequence[Group]) -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = {}
    for feature, weight in fit(groups, _RANKER_PENALTY, 80).items():
        scorer, name = feature.split("\t", 1)
        weights.setdefault(scorer, {})[name] = weight
    return weights


def fit_ranker(
    databases: Mapping[Path, Sequence[Question]],
    code: str,
    rounds: int,
    start: Model | None = None,
    report: Callable[[str], None] = print,
) -> Model:
    """The last round parses with weights from the other half alone, and so calibrates."""
    paths = sorted(databases, key=lambda path: -len(databases[path]))
    models = [start or Model()] * 2
    for number in range(1, rounds + 1):
        longest = _CURRICULUM.get(number, inf) if start is None else inf
        short = {path: [q for q in databases[path] if _length(q.text) <= longest] for path in paths}
        jobs = [
            ({p: short[p] for p in paths[n::2]}, code, models[n], number == rounds) for n in (0, 1)
        ]
        with ProcessPoolExecutor(2) as pool:
            found, fitted = zip(*pool.map(_study_all, jobs), strict=True)
        models, total = list(reversed(fitted)), sum(map(len, short.values()))
        right, reached = (
            100 * sum(getattr(f, n) for f in found) / total for n in ("right", "reached")
        )
        report(f"Round {number}: {right:.1f}% right, {reached:.1f}% with a right reading")
    return calibrated(_fitted(found), [v for lessons in found for v in lessons.verdicts])


def _length(text: str) -> float:
    return len(text.split()) if text.isascii() else length_in_words(split(text))


def _fitted(lessons: Sequence[Lessons]) -> Model:
    weights = ranker_weights([group for found in lessons for group in found.readings])
    tagger = fit([group for found in lessons for group in found.tags], _TAGGER_PENALTY, 50)
    weights[boundaries.NAME] = boundaries.counted(e for found in lessons for e in found.events)
    return Model(
        weights=weights | {SlotTagger.name: {f: w for f, w in tagger.items() if abs(w) > 0.02}}
    )


def calibrated(model: Model, verdicts: Sequence[tuple[dict[str, float], bool]]) -> Model:
    groups = [
        [
            Option(list(evidence), right, evidence["share"], list(evidence.values())),
            Option([], not right),
        ]
        for evidence, right in verdicts
    ]
    weights = fit(groups, _CONFIDENCE_PENALTY, 80)
    sure = sorted(
        ((logistic(evidence, weights), right) for evidence, right in verdicts), reverse=True
    )
    threshold, so_far = 0.9, 0
    for answered, (confidence, right) in enumerate(sure, 1):
        so_far += right
        threshold = confidence if so_far >= _PRECISION * answered else threshold
    return replace(model, weights=model.weights | {CONFIDENCE: weights}, threshold=threshold)

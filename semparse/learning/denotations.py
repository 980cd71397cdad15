"""Finds forms for examples that have only answers (after Liang, Jordan and Klein 2011).

Simple forms that give the answer are enumerated, and EM over word alignments chooses among them.
What those teach then parses the longer questions, and the answers pick out the right parses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import exp, log

from semparse.ccg.factoring import symbols
from semparse.learning.alignment import NOTHING, model_one
from semparse.learning.examples import Example, Rows, comparable
from semparse.learning.genlex import lexemes
from semparse.learning.setting import Learned, Setting
from semparse.learning.skeletons import Skeletons, sayable
from semparse.learning.tagging import analysed, lattices, tagged
from semparse.logic.terms import Entity, Term
from semparse.text.lattice import Lattice

_ROUNDS = 2
_EM_ROUNDS = 6
_KEPT = 40  # consistent forms of one example, the smallest first
_READINGS = 20
_SLOT = "#"


def recovered_forms(setting: Setting, examples: Sequence[Example]) -> list[Term | None]:
    """The given forms, and for the other examples those that could be found."""
    questions, given = [e.question for e in examples], [e.form for e in examples]
    cut = lattices(setting, questions, given)
    search, step = _Search(setting), setting.counter("Matching answers", len(examples))
    options = []
    for example, lattice in zip(examples, cut, strict=True):
        options.append(
            [example.form] if example.form is not None else search.forms(example, lattice)
        )
        step()
    forms = _likeliest(
        options, [[u.key for u in lattice.units if not u.is_value()] for lattice in cut]
    )
    for round_ in range(1, _ROUNDS + 1):
        known = [(q, form) for q, form in zip(questions, forms, strict=True) if form is not None]
        stage = f"Learning from answers, round {round_}"
        analyses = analysed(setting, [q for q, _ in known], [form for _, form in known], stage)
        learned = tagged(setting, [analysis for analysis in analyses if analysis])
        step = setting.counter(f"Parsing again, round {round_}", len(examples))
        forms = list(_reparsed(setting, learned, examples, step))
    return forms


class _Search:
    def __init__(self, setting: Setting) -> None:
        self._kb, self._skeletons = setting.kb, Skeletons(setting.kb)
        self._answers = lru_cache(maxsize=None)(self._by_answer)

    def forms(self, example: Example, lattice: Lattice) -> list[Term]:
        values = [unit for unit in lattice.units if unit.is_value()]
        if len(values) > 1 or not example.is_telling():
            return []
        names = (
            [s.mention.entity for u in values for s in u.spans if s.mention] if values else [None]
        )
        numeric = all(_is_number(cell) for row in example.rows for cell in row)
        found = [
            form for name in names for form in self._answers(name, numeric).get(example.rows, ())
        ]
        return sorted(found, key=lambda form: form.order)[:_KEPT]

    def _by_answer(self, name: Entity | None, numeric: bool) -> dict[Rows, list[Term]]:
        slot = None if name is None else Entity(_SLOT, name.sort)
        entities: dict[Term, Term] = {} if slot is None or name is None else {slot: name}
        found: dict[Rows, list[Term]] = {}
        for form in self._skeletons.around(slot):
            if numeric == bool(self._kb.columns(form)[0].sorts & self._kb.typer.mask("number")):
                result = self._kb.attempt(form, entities)
                if result and result.rows:
                    found.setdefault(comparable(result.rows), []).append(form.replaced(entities))
        return found


def _is_number(cell: str) -> bool:
    return cell.lstrip("-")[:1].isdigit()


def _likeliest(
    options: Sequence[Sequence[Term]], words: Sequence[Sequence[str]]
) -> list[Term | None]:
    """EM, in which each word comes from a symbol of the form or from nothing, and vice versa."""
    named = [[symbols(form) for form in forms] for forms in options]
    scores = [[0.0] * len(each) for each in named]
    for _ in range(_EM_ROUNDS):
        pairs, weights = [], []
        for sentence, each, scored in zip(words, named, scores, strict=True):
            masses = [exp(score - max(scored)) for score in scored]
            for found, mass in zip(each, masses, strict=True):
                if mass > 0.02:
                    pairs.append((sentence, found))
                    weights.append(mass / sum(masses))
        forward = model_one(pairs, weights)
        backward = model_one([(found, sentence) for sentence, found in pairs], weights)
        scores = [
            [
                sum(
                    log(max(forward.get((w, s), 1e-4) for w in (NOTHING, *sentence))) for s in found
                )
                + sum(
                    log(max(backward.get((s, w), 1e-4) for s in (NOTHING, *found)))
                    for w in sentence
                )
                for found in each
            ]
            for sentence, each in zip(words, named, strict=True)
        ]
    return [
        forms[scored.index(max(scored))] if forms else None
        for forms, scored in zip(options, scores, strict=True)
    ]


def _reparsed(
    setting: Setting, learned: Learned, examples: Sequence[Example], step: Callable[[], None]
) -> Iterator[Term | None]:
    """The likeliest form with the right answer, where an unknown word may be any simple lexeme."""
    kb, interpreter = setting.kb, setting.interpreter(learned.vocabulary, learned.model)
    every = lexemes(setting.base, kb.typer, sayable(kb))
    guesses = [
        replace(entry, weight=-0.5 * len(lexeme.symbols))
        for lexeme in every
        for entry in lexeme.entries
        if entry.weight == 0
    ]

    def right(example: Example, lattice: Lattice, k: int) -> Term | None:
        found = interpreter.readings(lattice, k, wide=k > 1)
        forms = (c.form for c in found if setting.answers(example, c.form, lattice.entities))
        return next((form.replaced(lattice.entities) for form in forms), None)

    for example in examples:
        form = example.form
        if form is None:
            lattice = interpreter.lattice(example.question)
            unknown = lattice.uncovered()
            form = right(example, lattice.dropping(unknown), 1)
            if form is None and example.is_telling():
                form = right(example, lattice.dropping(unknown, guesses), _READINGS)
        step()
        yield form

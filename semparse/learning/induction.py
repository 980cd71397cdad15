"""Finds, for each example, the best derivation of its form, by hard EM over the GENLEX lexemes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import exp, inf, log

from semparse.ccg.combinators import Rule, UnaryRule
from semparse.ccg.derivations import Derivation
from semparse.ccg.factoring import symbols
from semparse.ccg.lexicon import Entry, Lexicon
from semparse.kb.base import KnowledgeBase
from semparse.learning.alignment import Alignment
from semparse.learning.genlex import Lexeme, lexemes, silent_rules
from semparse.logic.terms import App, Entity, Literal, Term, call
from semparse.logic.types import UNSCOPED
from semparse.parsing.parser import Parser
from semparse.parsing.scoring import Scorer
from semparse.scorers.taggers import shared_tag
from semparse.text.lattice import Lattice, Span, Unit

ROUNDS = 3
# How far a lexeme may trail the best words for its symbols, how far an entry may trail its
# lexeme's likeliest, and the beam.
_SEARCHES = ((0.5, 3.0, 8), (2.0, 6.0, 10), (5.0, 9.0, 12))
_SMOOTHING = 1.0
_SILENCE = -3.0
_COVERED = 3.0  # for each symbol; all are used once, so this only steers the beam
_BITS = 6


@dataclass
class Analysis:
    """How an example's units make its form. A unit that is no name and has no lexeme is skipped."""

    lattice: Lattice
    form: Term
    derivation: Derivation
    lexemes: dict[int, Lexeme]  # by the start of the unit
    silences: list[UnaryRule]

    def words(self) -> Iterable[tuple[Unit, Lexeme | None]]:
        units = (unit for unit in self.lattice.units if not unit.is_value())
        return ((unit, self.lexemes.get(unit.start)) for unit in units)


class _Guide(Scorer):
    """Rules out whatever says more than the form does. Counts of symbols are packed in an int."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._positions: dict[str, int] = {}
        self._finishes = lru_cache(maxsize=None)(lexicon.rules.finishes)
        self.packed = lru_cache(maxsize=200_000)(lambda term: self.pack(symbols(term)))
        self.scores: dict[tuple[int, Entry] | Rule, float] = {}
        self.limit = self._guards = 0
        self.parts: set[Term] = set()  # of the form, with placeholders
        self._finished = lru_cache(maxsize=200_000)(_is_finished)

    def pack(self, names: Iterable[str]) -> int:
        total = 0
        for name in names:
            position = self._positions.setdefault(name, len(self._positions) * _BITS)
            self._guards |= 1 << position + _BITS - 1
            total += 1 << position
        return total

    def allows(self, count: int) -> bool:
        return (self.limit + self._guards - count) & self._guards == self._guards

    def entry(self, lattice: Lattice, span: Span, entry: Entry) -> float:
        return self.scores.get((span.start, entry), entry.weight)

    def combination(self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]) -> float:
        if any(child.term not in self.parts and self._finished(child.term) for child in children):
            return -inf
        count = self.packed(children[0].term)
        if not isinstance(rule, UnaryRule):
            return 0.0 if self.allows(self.packed(children[1].term) + count) else -inf
        count += self.packed(rule.term)
        fits = count == self.limit if self._finishes(rule.target) else self.allows(count)
        return self.scores.get(rule, rule.weight) if fits else -inf


def _is_finished(term: Term) -> bool:
    """Whether this is a phrase that will stand in the form just as it is."""
    return isinstance(term, App) and not term.mentions(UNSCOPED)


class Induction:
    def __init__(
        self,
        kb: KnowledgeBase,
        templates: Lexicon,
        lattices: Sequence[Lattice],
        forms: Sequence[Term],
    ) -> None:
        self._lattices, self._forms = lattices, forms
        self._symbols = [symbols(form) for form in forms]
        names = {name for found in self._symbols for name in found}
        names &= kb.ontology.signature.constants.keys()
        self._lexemes = lexemes(templates, kb.typer, names)
        self._silences = silent_rules(kb.typer, names, any(map(kb.is_yes_no, forms)))
        rules = replace(templates.rules, unary=[*templates.rules.unary, *self._silences])
        self._guide, self._typer = _Guide(templates), kb.typer
        self._parsers = [
            Parser(rules, t, self._guide, eager=True) for t in (kb.loose_typer, kb.typer)
        ]
        words = [
            [unit.key for unit in lattice.units if not unit.is_value()] for lattice in lattices
        ]
        self._alignment = Alignment(list(zip(words, self._symbols, strict=True)))
        self._counts: Counter[object] = Counter()
        self._said = lru_cache(maxsize=None)(lambda term: len(symbols(term)))
        self._tag = lru_cache(maxsize=None)(lambda entry: shared_tag(entry.category, entry.term))

    def run(self, step: Callable[[], None]) -> list[Analysis | None]:
        analyses: list[Analysis | None] = [None] * len(self._forms)
        order = sorted(range(len(analyses)), key=lambda n: len(self._lattices[n].units))
        for round_ in range(ROUNDS):
            for number in order:
                old = analyses[number]
                if old or round_ < ROUNDS - 1:
                    self._counts.subtract(self._events(old))  # so that it cannot vote for itself
                    analyses[number] = self._analysed(number, bool(round_)) or old
                    self._counts.update(self._events(analyses[number]))
                step()
        return analyses

    def _events(self, analysis: Analysis | None) -> list[object]:
        if analysis is None:
            return []
        events: list[object] = [(unit.key, lexeme) for unit, lexeme in analysis.words()]
        for leaf in analysis.derivation.leaves():
            if lexeme := analysis.lexemes.get(leaf.start):
                events += [lexeme, leaf.step, self._tag(leaf.step).template]
        return [*events, *analysis.silences]

    def _odds(self, word: str, lexeme: Lexeme, counted: bool) -> float:
        """The log odds that a word has this lexeme rather than none."""
        aligned = lexeme.weight + sum(self._alignment.score(word, s) for s in lexeme.symbols)
        if not counted:
            return aligned
        seen = self._counts[word, lexeme] + _SMOOTHING * exp(aligned)
        return log(seen / (self._counts[word, None] + _SMOOTHING)) * 0.5 + aligned * 0.5

    def _members(self, lexeme: Lexeme) -> dict[Entry, float]:
        """The log probability of each of a lexeme's entries, backed off to its template's."""
        shared = {e: self._counts[self._tag(e).template] + exp(e.weight) for e in lexeme.entries}
        total, seen = sum(shared.values()), self._counts[lexeme]
        return {e: log((self._counts[e] + 3 * n / total) / (seen + 3)) for e, n in shared.items()}

    def _analysed(self, number: int, counted: bool) -> Analysis | None:
        lattice, form, guide = self._lattices[number], self._forms[number], self._guide
        wanted = Counter(self._symbols[number])
        guide.limit = guide.pack(wanted.elements())
        fitting = [x for x in self._lexemes if x.symbols and guide.allows(guide.pack(x.symbols))]
        words = [unit for unit in lattice.units if not unit.is_value()]
        odds = {(u, x): self._odds(u.key, x, counted) for u in words for x in fitting}
        par = _par(odds, wanted)
        leads = {
            key: score - sum(map(par.__getitem__, key[1].symbols)) for key, score in odds.items()
        }
        silent: dict[UnaryRule, float] = {}
        for rule in self._silences:
            used = log((self._counts[rule] + 1) / (len(self._forms) / 4 + 1)) if counted else 0
            if wanted.keys() >= set(said := symbols(rule.term)):
                silent[rule] = sum(min(_SILENCE + min(used, 0) / 2 - par[s], 0) - 0.5 for s in said)
        values = _values(lattice, form)
        slotted = form.replaced({entity: slot for slot, entity in lattice.entities.items()})
        guide.parts = {*slotted.subterms(), call("the", slotted)}
        if any(unit.is_value() and not set(unit.spans) & set(values) for unit in lattice.units):
            return None
        for gap, member_gap, beam in _SEARCHES:
            offered = {key: lead for key, lead in leads.items() if lead > -gap}
            guide.scores = dict.fromkeys(self._silences, -inf)
            supply: Counter[str] = Counter()
            for rule, lead in silent.items():
                if lead > -2 * gap:
                    guide.scores[rule] = lead + _COVERED * len(symbols(rule.term))
                    supply.update(symbols(rule.term) * 9)
            spans, owners = self._offer(offered, member_gap)
            says = {u: {s for v, x in offered if v is u for s in x.symbols} for u in words}
            supply.update(symbol for said in says.values() for symbol in said)
            if any(supply[symbol] < times for symbol, times in wanted.items() if symbol != "same"):
                continue
            spare = [unit for unit in words if all(supply[s] > wanted[s] for s in says[unit])]
            trial = replace(
                lattice, spans=[*values, *spans, *(Span(u.start, u.end) for u in spare)]
            )
            for found in self._parsers[self._typer.fits(form)].parse(trial, beam, beam):
                if found.form.replaced(lattice.entities) is form:
                    nodes = list(found.derivation.nodes())
                    used_by = {n.start: owners[n.step] for n in nodes if n.step in owners}
                    silences = [rule for rule in self._silences for n in nodes if n.step is rule]
                    return Analysis(lattice, form, found.derivation, used_by, silences)
        return None

    def _offer(
        self, leads: Mapping[tuple[Unit, Lexeme], float], gap: float
    ) -> tuple[list[Span], dict[object, Lexeme]]:
        """Spans for these lexemes, whose entries the guide is told to score."""
        spans, owners, guide = [], dict[object, Lexeme](), self._guide
        for (unit, lexeme), lead in leads.items():
            members = self._members(lexeme)
            members = {
                e: score for e, score in members.items() if guide.allows(guide.packed(e.term))
            }
            entries = [e for e, score in members.items() if score > max(members.values()) - gap]
            spans += [Span(unit.start, unit.end, entries, listed=True)] * bool(entries)
            for entry in entries:
                owners[entry] = lexeme
                covered = _COVERED * self._said(entry.term)
                guide.scores[unit.start, entry] = lead + covered + members[entry] / 2
        return spans, owners


def _par(odds: Mapping[tuple[Unit, Lexeme], float], wanted: Counter[str]) -> dict[str, float]:
    """For a symbol that is wanted n times, its score at its n-th best word."""
    best: dict[str, dict[Unit, float]] = {symbol: {} for symbol in wanted}
    for (unit, lexeme), score in odds.items():
        for symbol in lexeme.symbols:
            best[symbol][unit] = max(best[symbol].get(unit, -inf), score / len(lexeme.symbols))
    ranked = {symbol: sorted(scores.values(), reverse=True) for symbol, scores in best.items()}
    return {symbol: (ranked[symbol][:times] or [0.0])[-1] for symbol, times in wanted.items()}


def _values(lattice: Lattice, form: Term) -> list[Span]:
    """The spans of names and numbers that the form has."""
    wanted = {part for part in form.subterms() if isinstance(part, Entity | Literal)}

    def fits(entry: Entry) -> bool:
        return any(lattice.entities.get(part, part) in wanted for part in entry.term.subterms())

    return [span for span in lattice.spans if any(map(fits, span.entries))]

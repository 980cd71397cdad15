"""A lexicon seen from the side of meaning: its entries and rules, with patterns and costs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import exp, log, sqrt

from semparse.ccg.categories import Category, Functor, Modes, shape_of, show_category
from semparse.ccg.combinators import BinaryRule, Coordination, Rule, UnaryRule
from semparse.ccg.factoring import blanked
from semparse.ccg.lexicon import Entry, Lexicon, Words
from semparse.generation.goals import Goal, Traits
from semparse.generation.patterns import Pattern, patterns, width
from semparse.generation.ports import Ports
from semparse.generation.usage import Usage
from semparse.logic.terms import Entity, Literal, Term
from semparse.logic.types import Arrow, Signature
from semparse.parsing.tables import State, Tables

USED = "used"  # the context in which every template and rule is counted
_UNSEEN = 0.003  # the probability of an event that nothing speaks for
_UNSEEN_CONSTANT = 0.05  # in a template that is known


class Costs(dict[Traits, float]):
    """Negative log probabilities, by the traits of what the phrase is about; filled on demand."""

    def __init__(self, probability: Callable[[Traits], float]) -> None:
        self._probability = probability

    def __missing__(self, traits: Traits) -> float:
        self[traits] = cost = -log(self._probability(traits))
        return cost


@dataclass(eq=False)
class Sign:
    """A category and a meaning, with the phrases that have them or the value that it names."""

    state: State
    term: Term
    tag: str
    template: str  # the tag without its constants
    patterns: Sequence[Pattern]
    costs: Costs
    phrases: list[Words] = field(default_factory=list)
    value: Term | None = None
    kind: str = ""  # of the value
    places = ()

    def events(self, traits: Traits) -> Iterator[tuple[str, list[str]]]:
        yield self.template, [USED, self.state.name]
        yield self.tag, contexts(f"word {self.state.name}", traits)


@dataclass(eq=False)
class Step:
    """A rule on certain categories. A unary rule is its own functor."""

    rule: Rule
    result: State
    event: str
    sought: str  # the category of the argument, and the one that it gets
    given: str
    functor: int  # which child that is
    taken: int  # ports
    costs: Costs
    patterns: Sequence[Pattern] = ()
    shared: Ports = ()  # a conjunction's ports

    @cached_property
    def places(self) -> Sequence[str]:
        """Of its children."""
        return [self.event] if self.functor < 0 else [f"{self.event} <", f"{self.event} >"]

    def events(self, traits: Traits) -> Iterator[tuple[str, list[str]]]:
        yield self.event, [USED, *contexts(self.result.name, traits)]
        yield self.given, contexts(f"for {self.sought}", traits[:1])


def contexts(base: str, traits: Traits) -> list[str]:
    return [base, *(f"{base}|{trait}" for trait in traits)]


class Inventory:
    """If `sparing`, it holds only the templates and rules that the example sentences use."""

    def __init__(self, lexicon: Lexicon, signature: Signature, usage: Usage, sparing: bool) -> None:
        self.lexicon, self.usage, self._signature = lexicon, usage, signature
        self._tables = Tables(lexicon.rules)
        self._allowed = usage.seen(USED) if sparing else None
        self._partners: dict[State, list[tuple[State, Step, bool]]] = {}
        self.sign = lru_cache(maxsize=None)(self._sign)
        self.valued = lru_cache(maxsize=5_000)(self._valued)
        self._listed = self._phrased()
        self.changes = lru_cache(maxsize=None)(self._changes)
        self.finishes = lru_cache(maxsize=None)(self._finishes)

    def signs(self, goal: Goal) -> list[Sign]:
        """Those that say nothing but what the form does."""
        found = [sign for sign, needed in self._listed if needed <= goal.symbols]
        for value in goal.values():
            for kind, entries in self._value_entries(value):
                signs = (self.valued(kind, entry, value) for entry in entries)
                found += [sign for sign in signs if self._allows(sign.template)]
        return found

    def partners(self, state: State) -> list[tuple[State, Step, bool]]:
        """The states met so far that it combines with, and whether it is the one on the left."""
        if state not in self._partners:
            own = self._partners[state] = []
            for other, theirs in self._partners.items():
                for step in self.steps(state, other):
                    own.append((other, step, True))
                    theirs += [(state, step, False)] * (other is not state)
                for step in self.steps(other, state):
                    own.append((other, step, False))
                    theirs += [(state, step, True)] * (other is not state)
        return self._partners[state]

    def steps(self, left: State, right: State) -> list[Step]:
        if set(left.seeks_right).isdisjoint(right.supplies) and (
            set(right.seeks_left).isdisjoint(left.supplies)
        ):
            return []
        made = self._tables.combine(frozenset([left]), frozenset([right]))
        steps = (
            self._binary(rule, r, left, right) for r, ways in made.items() for rule, *_ in ways
        )
        return [step for step in steps if self._allows(step.event)]

    def _phrased(self) -> list[tuple[Sign, frozenset[object]]]:
        found: dict[Sign, dict[Words, float]] = {}
        for words, entries in self.lexicon.phrases.items():
            for entry in entries:
                found.setdefault(self.sign(entry.category, entry.term), {})[words] = entry.weight
        for sign, weights in found.items():
            sign.phrases = sorted(weights, key=lambda words: -weights[words])
        return [(sign, self._needed(sign)) for sign in found if self._allows(sign.template)]

    def _needed(self, sign: Sign) -> frozenset[object]:
        said = [{f.symbol for f in pattern.facts if f.said} for pattern in sign.patterns]
        needed = said[0] & said[-1]
        return frozenset(needed - self._signature.sorts.keys() or needed)

    def _finishes(self, state: State) -> bool:
        return bool(self._tables.finishing(frozenset([state])))

    def _allows(self, event: str) -> bool:
        return self._allowed is None or event in self._allowed

    def _value_entries(self, value: Term) -> list[tuple[str, Sequence[Entry]]]:
        if isinstance(value, Entity):
            sorts = [value.key, *self._signature.lineage(value.sort)]
            return [(value.sort, self.lexicon.for_value(sorts))]
        is_text = isinstance(value, Literal) and isinstance(value.value, str)
        kinds = ("name", "text") if is_text else ("number", "ordinal")
        return [(kind, self.lexicon.for_value([kind])) for kind in kinds]

    def _sign(self, category: Category, term: Term) -> Sign:
        shown = show_category(category, Modes.NONE)
        return self._made(category, term, f"{shown} : {term}", f"{shown} : {blanked(term)}")

    def _valued(self, kind: str, entry: Entry, value: Term) -> Sign:
        template = f"<{'' if isinstance(value, Entity) else kind}> {entry.category} : {entry.term}"
        sign = self._made(entry.category, entry.term(value), f"<{kind}> {template}", template)
        sign.value, sign.kind = value, kind
        return sign

    def _made(self, category: Category, term: Term, tag: str, template: str) -> Sign:
        state, probability = self._tables.state(category), self.usage.probability

        def chance(traits: Traits) -> float:
            own = probability(tag, contexts(f"word {state.name}", traits), _UNSEEN_CONSTANT)
            return own * sqrt(probability(template, [state.name], _UNSEEN))

        shape = shape_of(category, self.lexicon.rules.atoms)
        return Sign(
            state, term, tag, template, patterns(term, shape, self._signature), Costs(chance)
        )

    def _changes(self, state: State) -> list[Step]:
        found = []
        for rule, result in self._tables.changed(state):
            if self._allows(event := f"{rule.source} => {rule.target} : {rule.term}"):
                atoms = self.lexicon.rules.atoms
                shape = Arrow(shape_of(rule.source, atoms), shape_of(rule.target, atoms))
                step = self._step(rule, result, event, rule.source, state, -1)
                step.patterns = patterns(rule.term, shape, self._signature)
                found.append(step)
        return found

    def _binary(self, rule: BinaryRule, result: State, left: State, right: State) -> Step:
        if isinstance(rule, Coordination):
            step = self._step(rule, result, f"{rule.name} {right.name}", right.category, right, 0)
            step.shared = tuple(range(-1, -1 - step.taken, -1)) * 3
            return step
        functor, argument = (left, right) if rule.forward else (right, left)
        assert isinstance(functor.category, Functor)
        event, sought = f"{rule.name} {functor.name}", functor.category.argument
        return self._step(rule, result, event, sought, argument, int(not rule.forward))

    def _step(
        self, rule: Rule, result: State, event: str, sought: Category, given: State, functor: int
    ) -> Step:
        def chance(traits: Traits) -> float:
            prior = _UNSEEN * exp(min(rule.weight, 0) if isinstance(rule, UnaryRule) else 0)
            own = self.usage.probability(event, contexts(result.name, traits), prior)
            return own * self.usage.probability(
                given.name, contexts(f"for {sought}", traits[:1]), 0.1
            )

        taken = width(shape_of(sought, self.lexicon.rules.atoms))
        result = self._tables.state(result.category, result.origin)
        return Step(rule, result, event, str(sought), given.name, functor, taken, Costs(chance))

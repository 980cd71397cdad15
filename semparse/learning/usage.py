"""Learns how a language is used from the derivations of its example sentences."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from semparse.answering.writing import Parsed, Writer
from semparse.ccg.combinators import Rule
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.generation.chart import Chart
from semparse.generation.clues import slots
from semparse.generation.goals import Goal
from semparse.generation.inventory import Inventory, Sign
from semparse.generation.plans import Plan, planned
from semparse.generation.ports import applied
from semparse.generation.style import choice, junction
from semparse.generation.usage import Usage
from semparse.generation.wording import Wording, Wordings, agreements, phrase, prior
from semparse.learning.loglinear import Option, fit
from semparse.logic.terms import Entity
from semparse.text.lattice import Lattice
from semparse.text.tokens import fold, typed

_PENALTY = 2.0


@dataclass(frozen=True)
class _Example:
    goal: Goal
    plan: Plan
    texts: Sequence[str]  # of its slots


class _Decision(NamedTuple):
    options: Sequence[Wording]
    right: Wording
    clues: Sequence[str]


def learned_usage(writer: Writer, sentences: Iterable[Parsed]) -> Usage:
    """A sentence whose derivation the chart cannot follow teaches nothing."""
    usage, capitals, examples = Usage(), 0, []
    lexicon = writer.interpreter.lexicon
    inventory = Inventory(lexicon, writer.kb.ontology.signature, usage, sparing=False)
    joining = lru_cache(maxsize=None)(applied)
    for lattice, derivation, form in sentences:
        for goal in writer.goals(form):
            chart = Chart(inventory, goal, joining)
            plans = _plans(inventory, chart, lattice, derivation)
            if whole := [plan for plan in plans if chart.is_whole(plan.item)]:
                plan = max(whole, key=lambda plan: plan.item.covered.bit_count())
                examples.append(_Example(goal, plan, _texts(lattice, derivation, plan)))
                capitals += 1 if lattice.tokens[0].text[0].isupper() else -1
                break
    for example in examples:
        _count(usage, example)
    wordings, decisions = (
        Wordings(lexicon, usage, replace(writer, usage=usage).values, writer.manner),
        [],
    )
    for example in examples:
        made = list(_decisions(wordings, example))
        usage.sentences.append([token for decision in made for token in decision.right.tokens])
        decisions += made
    usage.weights = _fitted(decisions)
    usage.capitalised = capitals >= 0
    return usage


def _plans(inventory: Inventory, chart: Chart, lattice: Lattice, node: Derivation) -> list[Plan]:
    """The ways in which a derivation lies over the form."""
    if isinstance(node.step, Entry):
        sign = _sign(inventory, lattice, node.step)
        return [planned(item, edge, ()) for item, edge in chart.shift(sign)]
    found: dict[object, Plan] = {}
    for below in product(*(_plans(inventory, chart, lattice, child) for child in node.children)):
        first, last = below[0].item, below[-1].item
        if len(below) == 1:
            steps = [
                step for step in inventory.changes(first.state) if _is_rule(step.rule, node.step)
            ]
            made = [pair for step in steps for pair in chart.change(step, first)]
        elif not first.covered & last.covered:
            steps = [s for s in inventory.steps(first.state, last.state) if s.rule == node.step]
            made = [pair for step in steps for pair in chart.combine(step, (first, last))]
        else:
            continue
        found |= {item: planned(item, edge, below) for item, edge in made}
    return list(found.values())


def _is_rule(rule: Rule, used: Rule) -> bool:
    """A learned rule has another weight than it had while it was learned."""
    return vars(rule) | {"weight": 0} == vars(used) | {"weight": 0}


def _sign(inventory: Inventory, lattice: Lattice, entry: Entry) -> Sign:
    kinds = [
        kind for kind, entries in inventory.lexicon.values.items() if entry.template in entries
    ]
    if not (kinds and entry.template):
        return inventory.sign(entry.category, entry.term)
    parts = (part for part in entry.term.subterms() if not (part.args or part.free))
    value = next(part for part in parts if entry.template.term(part) is entry.term)
    value = lattice.entities.get(value, value)
    kind = value.sort if isinstance(value, Entity) else kinds[0]
    return inventory.valued(kind, entry.template, value)


def _texts(lattice: Lattice, derivation: Derivation, plan: Plan) -> tuple[str, ...]:
    """The sentence as typed, cut into gaps and phrases, without the capital that begins it."""
    tokens, leaves = list(lattice.tokens), derivation.leaves()
    if leaves[0].start or plan.signs[0].value is None:
        tokens[0] = tokens[0]._replace(text=tokens[0].text[0].lower() + tokens[0].text[1:])
    cuts = [0, *(end for leaf in leaves for end in (leaf.start, leaf.end)), len(tokens)]
    following = [*(token.gap for token in tokens), tokens[-1].tail]
    return tuple(
        typed(tokens[start:end])
        if place % 2
        else ("".join(t.gap + t.text for t in tokens[start:end]) + following[end]).strip()
        for place, (start, end) in enumerate(pairwise(cuts))
    )


def _count(usage: Usage, example: _Example) -> None:
    for plan, place in example.plan.placed():
        step, traits = plan.edge.step, example.goal.about(plan.item.ports)
        for event in (*step.events(traits), choice(step, place, traits, example.goal.outline)):
            usage.note(*event)
    for left, right in pairwise([None, *example.plan.signs, None]):
        usage.note(*junction(left, right))
    for slot, text in zip(slots(example.plan, example.goal), example.texts, strict=True):
        value = slot.sign and slot.sign.value
        usage.note(text, (*slot.sources, *slot.joints) if value is None else [f"as {value}"])
        for event in agreements(phrase(text), slot.agreeing) if slot.agreeing else ():
            usage.note(*event)


def _decisions(wordings: Wordings, example: _Example) -> Iterator[_Decision]:
    for place, slot in enumerate(slots(example.plan, example.goal)):
        options, text = wordings.options(slot), fold(example.texts[place])
        if right := [option for option in options if fold(option.text) == text] or options:
            clues = [*slot.clues, *slot.remembered(example.texts[:place])]
            yield _Decision(options, right[0], clues)


def _fitted(decisions: Sequence[_Decision]) -> dict[str, dict[str, float]]:
    """Only a clue and a label that some example has together get a weight."""
    seen: defaultdict[str, set[str]] = defaultdict(set)
    for _, right, clues in decisions:
        for label in right.labels:
            seen[label].update(clues)

    def features(option: Wording, clues: Sequence[str]) -> list[str]:
        return [f"{c}\t{label}" for label in option.labels for c in clues if c in seen[label]]

    groups = (
        [Option(features(o, clues), o is right, prior(n)) for n, o in enumerate(options)]
        for options, right, clues in decisions
        if options[1:]
    )
    weights: dict[str, dict[str, float]] = {}
    for feature, weight in fit(groups, _PENALTY).items():
        clue, _, label = feature.rpartition("\t")
        weights.setdefault(clue, {})[label] = weight
    return weights

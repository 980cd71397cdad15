"""Learns how a language is used from the derivations of its example sentences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, product

from semparse.answering.writing import Parsed, Writer
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.generation.chart import Chart
from semparse.generation.goals import Goal
from semparse.generation.inventory import Inventory, Sign
from semparse.generation.plans import Plan, planned
from semparse.generation.ports import applied
from semparse.generation.style import choices, junction
from semparse.generation.usage import Usage
from semparse.generation.wording import Slot, Wording, Wordings, gap_contexts, prior
from semparse.learning.loglinear import Option, fit
from semparse.logic.terms import Entity
from semparse.text.lattice import Lattice
from semparse.text.tokens import fold, typed

_PENALTY = 0.7


@dataclass(frozen=True)
class _Example:
    goal: Goal
    plan: Plan
    texts: Sequence[str]  # of its slots


def learned_usage(writer: Writer, sentences: Iterable[Parsed]) -> Usage:
    """A sentence whose derivation the chart cannot follow teaches nothing."""
    usage, capitals, examples = Usage(), 0, []
    lexicon = writer.interpreter.lexicon
    inventory = Inventory(lexicon, writer.kb.ontology.signature, usage, sparing=False)
    joining = lru_cache(maxsize=None)(applied)
    for lattice, derivation, form in sentences:
        goal = writer.goal(form)
        chart = Chart(inventory, goal, joining)
        whole = [p for p in _plans(inventory, chart, lattice, derivation) if chart.is_whole(p.item)]
        if whole:
            plan = max(whole, key=lambda plan: plan.item.covered.bit_count())
            examples.append(_Example(goal, plan, _texts(lattice, derivation, plan)))
            capitals += 1 if lattice.tokens[0].text[0].isupper() else -1
    for example in examples:
        _count(usage, example)
    wordings = Wordings(lexicon, usage, replace(writer, usage=usage).values)
    decisions = [
        list(zip(wordings.slots(example.plan, example.goal), example.texts, strict=True))
        for example in examples
    ]
    usage.sentences = [
        [token for slot, text in made for option in _chosen(slot, text) for token in option.tokens]
        for made in decisions
    ]
    usage.weights = _fitted([decision for made in decisions for decision in made])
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
            steps = [step for step in inventory.changes(first.state) if step.rule == node.step]
            made = [pair for step in steps for pair in chart.change(step, first)]
        elif not first.covered & last.covered:
            steps = [s for s in inventory.steps(first.state, last.state) if s.rule == node.step]
            made = [pair for step in steps for pair in chart.combine(step, (first, last))]
        else:
            continue
        found |= {item: planned(item, edge, below) for item, edge in made}
    return list(found.values())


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


def _texts(lattice: Lattice, derivation: Derivation, plan: Plan) -> list[str]:
    """The sentence as typed, cut into gaps and phrases, without the capital that begins it."""
    tokens, leaves = list(lattice.tokens), derivation.leaves()
    if leaves[0].start or plan.signs[0].value is None:
        tokens[0] = tokens[0]._replace(text=tokens[0].text[0].lower() + tokens[0].text[1:])
    cuts = [0, *(end for leaf in leaves for end in (leaf.start, leaf.end)), len(tokens)]
    following = [*(token.gap for token in tokens), tokens[-1].tail]
    return [
        typed(tokens[start:end])
        if place % 2
        else ("".join(t.gap + t.text for t in tokens[start:end]) + following[end]).strip()
        for place, (start, end) in enumerate(pairwise(cuts))
    ]


def _count(usage: Usage, example: _Example) -> None:
    nodes = list(example.plan.placed(example.goal.root))
    for plan, *_ in nodes:
        for event in plan.edge.step.events(example.goal.about(plan.item.ports)):
            usage.note(*event)
    for choice in choices(nodes, example.goal):
        usage.note(*choice)
    signs = example.plan.signs
    for (left, right), text in zip(pairwise([None, *signs, None]), example.texts[::2], strict=True):
        usage.note(*junction(left, right))
        usage.note(text, gap_contexts(left, right))
    for sign, text in zip(signs, example.texts[1::2], strict=True):
        usage.note(text, [f"as {sign.tag if sign.value is None else sign.value}"])


def _chosen(slot: Slot, text: str) -> list[Wording]:
    same = [option for option in slot.options if fold(option.text) == fold(text)]
    return same[:1] or list(slot.options[:1])


def _fitted(decisions: Sequence[tuple[Slot, str]]) -> dict[str, dict[str, float]]:
    """Only a clue and a label that some example has together get a weight."""
    rights = [(slot, right) for slot, text in decisions for right in _chosen(slot, text)]
    seen: dict[str, set[str]] = {}
    for slot, right in rights:
        for label in right.labels:
            seen.setdefault(label, set()).update(slot.clues)

    def groups() -> Iterator[list[Option]]:
        for slot, right in rights:
            yield [
                Option(
                    [
                        f"{c}\t{label}"
                        for label in o.labels
                        for c in slot.clues
                        if c in seen.get(label, ())
                    ],
                    o is right,
                    prior(place),
                )
                for place, o in enumerate(slot.options)
            ]

    weights: dict[str, dict[str, float]] = {}
    for feature, weight in fit(groups(), _PENALTY).items():
        clue, _, label = feature.rpartition("\t")
        weights.setdefault(clue, {})[label] = weight
    return weights

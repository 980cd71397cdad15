"""What a knowledge base can be asked: its things, their columns and links, and examples."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from semparse.answering import advice
from semparse.answering.answer import printable
from semparse.answering.gloss import Gloss
from semparse.answering.speaker import Speaker
from semparse.kb.base import KnowledgeBase
from semparse.kb.database import Value
from semparse.kb.ontology import UNCLEAR
from semparse.logic.terms import Lam, X, call
from semparse.logic.types import spine

_SAMPLES, _TYPES_TRIED = 3, 6
_SLOTS = {"number": ("money", "quantity"), "category": ("category",), "date": ("date",)}


@dataclass
class Attribute:
    name: str  # in logical forms
    label: str
    kind: str
    samples: list[Value]


@dataclass
class Thing:
    name: str
    label: str
    plural: str
    count: int | None  # None if counting takes too long
    attributes: list[Attribute] = field(default_factory=list)
    links: list[str] = field(default_factory=list)


@dataclass
class Description:
    things: list[Thing]
    examples: list[str]
    taught: list[str]
    notes: list[str]


def describe(kb: KnowledgeBase, speaker: Speaker, notes: list[str]) -> Description:
    signature, declared = kb.ontology.signature, kb.ontology.declared
    gloss, code = speaker.answerer.gloss({}), speaker.language.code
    leaves = (sort for sort in signature.sorts if sort not in signature.sorts.values())
    things = {
        sort: _thing(gloss, sort)
        for sort in leaves
        if signature.is_predicate(sort) and declared.labelled(code, sort)
    }
    written = [text for text in declared.examples.get(code, ()) if _works(speaker, text, set())]
    unclear = [advice.on_dates(f) for f in declared.fields.values() if f.spelling == UNCLEAR]
    stale = [
        f'"{lesson.words}" is not in use: the data no longer has what it means.'
        for lesson in speaker.taught.stale
    ]
    return Description(
        list(things.values()),
        written or list(_examples(kb, speaker, things)),
        [f'"{lesson.words}" means "{lesson.means}"' for lesson in speaker.lessons],
        [*notes, *unclear, *stale],
    )


def _thing(gloss: Gloss, sort: str) -> Thing:
    kb, ontology = gloss.kb, gloss.kb.ontology
    signature, lineage = ontology.signature, ontology.signature.lineage(sort)
    counted = kb.attempt(call("count", Lam(call(sort, X))), {})
    count = counted.rows[0][0] if counted else None
    thing = Thing(sort, gloss.label(sort), gloss.label(sort, 1), count)
    for name, types in signature.constants.items():
        own = [(p, result) for p, result in map(spine, types) if p and p[0] in lineage]
        if not own or not ontology.declared.labelled(gloss.language.code, name):
            continue
        (parameters, result), label = own[0], gloss.label(name)
        if result != "t" and not signature.is_predicate(result):
            kind = "quantity" if "number" in signature.lineage(result) else "text"
            kind = column.kind if (column := ontology.declared.fields.get(name)) else kind
            thing.attributes.append(Attribute(name, label, kind, _samples(kb, sort, name)))
        elif result != "t" or len(parameters) == 2:
            targets = dict.fromkeys(gloss.label(str(p[1] if r == "t" else r)) for p, r in own)
            is_told = all(map(label.endswith, targets))
            thing.links.append(label if is_told else f"{label} ({', '.join(targets)})")
    return thing


def _samples(kb: KnowledgeBase, sort: str, name: str) -> list[Value]:
    declared = kb.ontology.declared
    if column := declared.fields.get(name):
        rows = kb.database.sample(declared.tables[sort], column.column)
    else:
        result = kb.attempt(call(name, call("the", Lam(call(sort, X)))), {})
        rows = result.rows[:: len(result.rows) // _SAMPLES + 1] if result else []
    values = dict.fromkeys(printable(value) for (value,) in rows if value not in (None, ""))
    return list(values)[:_SAMPLES]


def _examples(kb: KnowledgeBase, speaker: Speaker, things: Mapping[str, Thing]) -> Iterator[str]:
    """One of each of the language's patterns, for each type in turn, if it is answered as meant."""
    widest = sorted(things.values(), key=lambda thing: -len(thing.attributes))[:_TYPES_TRIED]
    for pattern in speaker.language.examples if widest else ():
        filled = (found for thing in widest for found in _filled(kb, pattern, thing, things))
        if question := next((text for text, meant in filled if _works(speaker, text, meant)), ""):
            yield question
        widest.append(widest.pop(0))


def _filled(
    kb: KnowledgeBase, pattern: str, thing: Thing, things: Mapping[str, Thing]
) -> Iterator[tuple[str, set[str]]]:
    """The question, with the constants that its form must have, if the thing fits the pattern."""
    words: dict[str, object] = {"thing": thing.label, "things": thing.plural}
    meant = {thing.name}
    for slot, kinds in _SLOTS.items():
        fitting = [a for a in thing.attributes if a.kind in kinds and a.samples]
        if fitting and f"{{{slot}" in pattern:
            words |= {slot: fitting[-1].label, f"{slot}_value": fitting[-1].samples[0]}
            meant.add(fitting[-1].name)
    for name, link in kb.ontology.declared.links.items() if "{others}" in pattern else ():
        if link.target == thing.name != link.owner and "others" not in words:
            words["others"] = things[link.owner].plural
            meant.add(name)
    try:
        question = pattern.format(**words)
    except KeyError:
        return
    if all(a != b for a, b in pairwise(question.split())):  # "the total total"
        yield question, meant


def _works(speaker: Speaker, question: str, meant: set[str]) -> bool:
    answer = speaker.answerer.answer(speaker.interpret(question), guess=False)
    return bool(answer.rows) and answer.form is not None and meant <= answer.form.constants

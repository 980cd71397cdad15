"""What a knowledge base can be asked: its things, their columns and links, and questions that work."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from semparse.answering.speaker import Speaker
from semparse.kb.base import KnowledgeBase
from semparse.kb.ontology import UNCLEAR
from semparse.logic.terms import Lam, X, call
from semparse.logic.types import spine

_SAMPLES, _EXAMPLES, _TYPES_TRIED = 3, 12, 6


@dataclass
class Attribute:
    label: str
    kind: str
    samples: list[str] = field(default_factory=list)
    name: str = ""


@dataclass
class Thing:
    label: str
    plural: str
    count: int
    attributes: list[Attribute]
    links: list[str]


@dataclass
class Description:
    things: list[Thing]
    examples: list[str]
    taught: list[str]
    notes: list[str]


def describe(kb: KnowledgeBase, speaker: Speaker, notes: list[str]) -> Description:
    signature, declared = kb.ontology.signature, kb.ontology.declared
    gloss = speaker.answerer.gloss({})
    sorts = [
        s
        for s in signature.sorts
        if signature.is_predicate(s) and s not in signature.sorts.values()
    ]
    things = {}
    for sort in (
        sort
        for sort in sorts
        if (speaker.language.code, sort) in declared.labels or declared.tables
    ):
        thing = things[sort] = Thing(
            gloss.label(sort), gloss.label(sort, 1), _count(kb, sort), [], []
        )
        for name, types in signature.constants.items():
            own = [
                spine(t)
                for t in types
                if spine(t)[0][:1] and spine(t)[0][0] in signature.lineage(sort)
            ]
            if (
                not own
                or (name in signature.sorts and signature.is_predicate(name))
                or not any(key[1] == name for key in declared.labels)
            ):
                continue
            parameters, result = own[0]
            if name in declared.fields:
                thing.attributes.append(
                    Attribute(
                        gloss.label(name),
                        declared.fields[name].kind,
                        _samples(kb, sort, name),
                        name,
                    )
                )
            elif result != "t" and not signature.is_predicate(result):
                kind = "quantity" if "number" in signature.lineage(result) else "text"
                thing.attributes.append(
                    Attribute(gloss.label(name), kind, _samples(kb, sort, name), name)
                )
            elif result != "t" or len(parameters) == 2:
                targets = dict.fromkeys(gloss.label(str(p[1] if r == "t" else r)) for p, r in own)
                plain = [gloss.label(name)] == [*targets]
                thing.links.append(
                    gloss.label(name) if plain else f"{gloss.label(name)} ({', '.join(targets)})"
                )
    stale = [
        f'"{x.words}" is not in use: the data no longer has what it means.'
        for x in speaker.taught.stale
    ]
    unclear = [
        f'Day and month cannot be told apart in "{f.column}".'
        for f in declared.fields.values()
        if f.spelling == UNCLEAR
    ]
    taught = [f'"{lesson.words}" means "{lesson.means}"' for lesson in speaker.lessons]
    return Description(
        list(things.values()), _examples(kb, speaker, things), taught, [*notes, *unclear, *stale]
    )


def _count(kb: KnowledgeBase, sort: str) -> int:
    result = kb.attempt(call("count", Lam(call(sort, X))), {})
    return result.rows[0][0] if result else 0


def _samples(kb: KnowledgeBase, sort: str, name: str) -> list[str]:
    declared = kb.ontology.declared
    if found := declared.fields.get(name):
        rows = kb.database.sample(declared.tables[sort], found.column)
    else:
        result = kb.attempt(call(name, call("the", Lam(call(sort, X)))), {})
        rows = result.rows if result else []
    return list(dict.fromkeys(str(value) for (value,) in rows if value not in (None, "")))[
        :_SAMPLES
    ]


def _examples(kb: KnowledgeBase, speaker: Speaker, things: dict[str, Thing]) -> list[str]:
    """One of each pattern, for each type in turn. Only those that are answered as meant are kept."""
    largest = sorted(things, key=lambda sort: -len(things[sort].attributes))[:_TYPES_TRIED]
    found = []
    for turn, pattern in enumerate(speaker.language.examples):
        for sort in (
            largest[turn % len(largest) :] + largest[: turn % len(largest)] if largest else ()
        ):
            asked = (
                q for q, meant in _filled(kb, pattern, sort, things) if _works(speaker, q, meant)
            )
            if question := next(asked, None):
                found.append(question)
                break
    return found[:_EXAMPLES]


def _filled(
    kb: KnowledgeBase, pattern: str, sort: str, things: dict[str, Thing]
) -> Iterator[tuple[str, set[str]]]:
    """The question, with the constants that its form must have."""
    thing, links = things[sort], kb.ontology.declared.links
    words, meant = {"thing": thing.label, "things": thing.plural}, {sort}
    wanted = {"number": ("money", "quantity"), "category": ("category",), "date": ("date",)}
    for slot, kinds in wanted.items():
        fitting = [a for a in thing.attributes if a.kind in kinds and a.samples]
        if fitting and f"{{{slot}" in pattern:
            words |= {slot: fitting[-1].label, f"{slot}_value": fitting[-1].samples[0]}
            meant.add(fitting[-1].name)
    children = [
        link.owner
        for link in links.values()
        if link.target == sort != link.owner and link.owner in things
    ]
    if children and "{others}" in pattern:
        words["others"] = things[children[0]].plural
    try:
        yield pattern.format(**words), meant
    except KeyError:
        return


def _works(speaker: Speaker, question: str, meant: set[str]) -> bool:
    answer = speaker.answerer.answer(speaker.interpret(question), guess=False)
    return (
        answer.status == "answered"
        and bool(answer.rows)
        and answer.form is not None
        and meant <= answer.form.constants
    )

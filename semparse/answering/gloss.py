"""Says in plain words what a form means, from the ontology's labels and a language's phrases."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from semparse.answering.language import Language
from semparse.kb.base import KnowledgeBase
from semparse.kb.horn import table_predicate
from semparse.kb.sql import TESTS
from semparse.logic.sorts import ANY
from semparse.logic.terms import (
    TRUE,
    App,
    Const,
    Entity,
    Lam,
    Literal,
    Term,
    Var,
    X,
    conjunction,
    conjuncts,
    disjuncts,
    lift,
    unwrapped,
)
from semparse.logic.types import AGGREGATES, MIRRORED, OPERATORS, RANKINGS
from semparse.text.tokens import tightened

Scope = tuple[str, ...]  # how to refer to each variable


@dataclass(frozen=True)
class SetPhrase:
    noun: str
    nouns: str
    rest: str  # its modifiers
    order: str  # the phrase that joins a noun and those
    listed: str = ""  # its members, if it only names them

    @property
    def plain(self) -> bool:
        return not (self.rest or self.listed)

    def one(self) -> str:
        return f"{self.noun} ({self.listed})" if self.listed else self._modified(self.noun)

    def many(self) -> str:
        return self.listed or self._modified(self.nouns)

    def _modified(self, noun: str) -> str:
        return self.order.format(noun, self.rest) if self.rest else noun


@dataclass(frozen=True)
class Gloss:
    kb: KnowledgeBase
    language: Language
    entity: Callable[[Term], str]

    def reading(self, form: Term, variables: Sequence[str] = ()) -> str:
        count, body = unwrapped(form)
        if count > 1:
            names = tuple(reversed(variables or [f"X{number + 1}" for number in range(count)]))
            text = self._say("relation", ", ".join(reversed(names)), self._statement(body, names))
        elif isinstance(form, Lam):
            text = self._set(form, ()).many()
        elif self.kb.is_yes_no(form):
            text = self._say("whether", self._statement(form, ()))
        else:
            text = self._value(form, ())
        text = text[1:-1] if isinstance(form, App) and form.op in ("+", "-", "*", "/") else text
        return tightened(text[0].upper() + text[1:]) if text else text

    def label(self, name: str, form: int = 0) -> str:
        labels = self._labels(name)
        if not labels:
            return name.removeprefix(table_predicate("")).replace("_", " ")
        return labels[min(form, len(labels) - 1)]

    def kind(self, sorts: int, plural: bool = False) -> str:
        """The noun for the nearest type that holds all of `sorts`."""
        typer = self.kb.typer
        for sort in typer.signature.lineage(next(iter(typer.names(sorts)), "e")):
            if not sorts & ~typer.mask(sort) and sort not in ("e", "entity"):
                return self.label(sort, plural)
        return self._say("things" if plural else "thing")

    def noun(self, source: Term) -> str:
        """What one of the things that a term gives is called."""
        return self.kind(self.kb.typer.sorts(source, (ANY,) * source.free.bit_length()))

    def heading(self, term: Term) -> str:
        """What a column of its values is called, or nothing if it is just a kind of thing."""
        match term:
            case App(op, (_, Lam(measure))) if op in AGGREGATES:
                return f"{self.language.say(op)} {self.heading(measure)}".strip()
            case App("convert", (value, _)):
                return self.heading(value)
            case App(op) if op in ("count", "year") or op not in OPERATORS:
                return self.language.say(op) if op in OPERATORS else self.label(op)
        return ""

    def _say(self, phrase: str, *parts: str, **named: str) -> str:
        if phrase == "some" and named["one"][:1] in self.language.phrases["vowels"]:
            phrase = "some_before_vowel"
        return self.language.phrases[phrase].format(*parts, **named)

    def _joined(self, op: str, parts: Sequence[str]) -> str:
        return reduce(lambda left, right: self._say(op, left, right), parts) if parts else ""

    def _set(self, members: Lam, scope: Scope, ranking: str = "") -> SetPhrase:
        parts = list(conjuncts(members.body))
        sorts = self.kb.typer.parameters(members)[-1]
        properties = {p.op: p for p in parts if isinstance(p, App) and p.operands == (X,)}
        known = [op for op in properties if op not in OPERATORS]
        adjectives = [op for op in known if len(self._labels(op)) == 1]
        heads = sorted(
            set(known) - set(adjectives), key=lambda op: (op in self.kb.typer.signature.sorts, op)
        )
        roles = [(part, role) for part in parts if (role := _role(part))]
        if heads:
            noun, nouns = self.label(heads[0]), self.label(heads[0], 1)
            parts.remove(properties[heads[0]])
        elif kinds := next(filter(_is_union_of_kinds, parts), None):
            ops = [option.op for option in disjuncts(kinds) if isinstance(option, App)]
            noun, nouns = (self._joined("or", [self.label(op, n) for op in ops]) for n in (0, 1))
            parts.remove(kinds)
        elif roles:
            noun, nouns = self.label(roles[0][1].op), self.label(roles[0][1].op, 1)
            parts.remove(roles[0][0])
        else:
            noun, nouns = self.kind(sorts), self.kind(sorts, plural=True)
        parts = [part for part in parts if part not in [properties[op] for op in adjectives]]
        inner = self._bind(noun, scope)
        if len(parts) == 1 and not (known or roles) and (listed := self._listed(parts[0], inner)):
            return SetPhrase(noun, nouns, "", self.language.phrases["modified"], listed)
        rest = self._joined("and", [self._clause(p, inner, len(parts) > 1) for p in parts])
        if roles and not heads:
            rest = f"{self._say('of', self._value(roles[0][1].operands[0], inner))} {rest}".strip()
        if ranking and heads and not rest:
            rest = self._everywhere(heads[0], ranking)
        before = "".join(f"{self.label(op)} " for op in adjectives)
        return SetPhrase(before + noun, before + nouns, rest, self.language.phrases["modified"])

    def _everywhere(self, sort: str, ranking: str) -> str:
        """The range of an unqualified ranking. A selection holds the greatest, not the least."""
        declared = self.kb.ontology.declared
        if sort in declared.selections and ranking in ("argmin", "bottom", "nthmin"):
            return self._say("listed")
        return declared.everywhere.get((self.language.code, sort), "")

    def _bind(self, noun: str, scope: Scope) -> Scope:
        reference = self._say("that", noun)
        return (self._say("other", noun) if reference in scope else reference, *scope)

    def _listed(self, term: Term, scope: Scope, joint: str = "list") -> str:
        """ "Texas and Ohio" for `x = texas ∨ x = ohio`; nothing for any other condition."""
        options = [
            o.operands if isinstance(o, App) and o.op == "=" else () for o in disjuncts(term)
        ]
        if not all(option[:1] == (X,) for option in options):
            return ""
        return self._joined(joint, [self._value(option[1], scope) for option in options])

    def _labels(self, name: str) -> Sequence[str]:
        return self.kb.ontology.declared.labelled(self.language.code, name)

    def _clause(self, term: Term, scope: Scope, fenced: bool) -> str:
        """What `term` says of the nearest variable. If `fenced`, nested phrases get brackets."""

        def nested(text: str, complex_: bool) -> str:
            return f"({text})" if fenced and complex_ else text

        def other(operand: Term) -> str:
            return nested(self._value(operand, scope), operand.depth > 2)

        if listed := self._listed(term, scope, "or"):
            return nested(self._say("being", listed), term.depth > 3)
        match term:
            case App("not", (App("exists", (Lam() as members,)),)) if not any(
                map(self._link, conjuncts(members.body))
            ):
                return self._say("without", nested(self._set(members, scope).many(), True))
            case App("not", (inner,)) if listed := self._listed(inner, scope):
                return self._say("!=", nested(listed, inner.depth > 3))
            case App("not", (inner,)):
                return self._say("not", self._clause(inner, scope, True))
            case App("and" | "or" as op, parts):
                return nested(self._joined(op, [self._clause(p, scope, True) for p in parts]), True)
            case App("exists", (Lam(body),)):
                for link in conjuncts(body):
                    if phrase := self._link(link):
                        rest = Lam(conjunction(p for p in conjuncts(body) if p is not link))
                        found = self._set(rest, scope)
                        fenced |= len(conjuncts(rest.body)) > 2
                        return phrase(nested(self._say("some", one=found.one()), not found.plain))
            case App("forall", (Lam(App("implies", (restriction, link))),)):
                if phrase := self._link(link):
                    found = self._set(Lam(restriction), scope)
                    return phrase(nested(self._say("every", one=found.one()), not found.plain))
            case App(op, (left, right)) if op in MIRRORED and not left.free & 1 and right.free & 1:
                return self._clause(Const(MIRRORED[op])(right, left), scope, fenced)
            case App(op, (left, *others)) if op == "=" or op in TESTS:
                test = self._say(op, *map(other, others))
                sorts = self.kb.typer.sorts(left, (ANY,) * len(scope))
                if isinstance(others[-1], Literal) and (
                    unit := self.kb.specialiser.stored_unit(sorts)
                ):
                    test = self._say("measure", test, self.label(unit))
                return test if left is X else self._say("with", self._measure(left, scope), test)
            case App(op, (only,)) if only is X and op not in OPERATORS:
                return self._say("being", self.label(op, 1))
            case App(op, (left, right)) if X in (left, right) and self._has_label(op):
                return _related(self.label(op, left is not X), other(right if left is X else left))
        return self._say("such", nested(self._statement(term, scope), True))

    def _has_label(self, relation: str) -> bool:
        return len(self._labels(relation)) > 1

    def _link(self, term: Term) -> Callable[[str], str] | None:
        """How to say that `term` ties the outer variable to the inner, if it only does that."""
        match term:
            case App(op, operands) if set(operands) == {X, lift(X)} and self._has_label(op):
                return lambda other: _related(self.label(op, operands[0] is X), other)
            case App("=", (Var(1), App(op, (Var(0),))) | (App(op, (Var(0),)), Var(1))):
                return lambda other: self._say(
                    "being", self._say("attribute", self.label(op), other)
                )
        return None

    def _statement(self, term: Term, scope: Scope) -> str:
        match term:
            case App("and" | "or" as op, parts):
                texts = [self._statement(part, scope) for part in parts]
                return self._joined(
                    op, [f"({t})" if p.depth > 3 else t for p, t in zip(parts, texts, strict=True)]
                )
            case App("implies", parts):
                return self._say("implies", *(self._statement(part, scope) for part in parts))
            case App("not", (inner,)):
                return self._say("false_that", self._statement(inner, scope))
            case App("exists", (Lam() as members,)):
                return self._say("exists", self._say("some", one=self._set(members, scope).one()))
            case App("forall", (Lam(body),)):
                given, claim = (
                    body.operands
                    if isinstance(body, App) and body.op == "implies"
                    else (TRUE, body)
                )
                found = self._set(Lam(given), scope)
                said = self._statement(claim, self._bind(found.noun, scope))
                return self._say("forall", "", said, one=found.one())
            case App(op, operands):
                first, *others = texts = [self._value(operand, scope) for operand in operands]
                if op == "=" or op in TESTS:
                    return self._say("is", first, self._say(op, *others))
                if self._labels(op) and len(others) < 2:
                    label = self.label(op)
                    if others:
                        return self._say("is", first, _related(label, others[0]))
                    label = self._say("some", one=label) if self._has_label(op) else label
                    return self._say("is_a", first, label)
                return f"{self.label(op)}({', '.join(texts)})"
        return self._say("true" if term is TRUE else "false")

    def _measure(self, term: Term, scope: Scope) -> str:
        """A value of the nearest variable, without an article: "population of its capital"."""
        match term:
            case App(op, (Var(0),)) if op not in OPERATORS:
                return self.label(op)
            case App("row", cells):
                return self._joined("list", [self._measure(cell, scope) for cell in cells])
        return self._value(term, scope).removeprefix(self._say("article"))

    def _value(self, term: Term, scope: Scope) -> str:
        match term:
            case Var(index):
                return scope[index]
            case Entity():
                return self.entity(term)
            case Literal(value):
                written = self.language.numerals.written
                return f'"{value}"' if isinstance(value, str) else written(value)
            case Const(name):
                return "_" if name == "_" else self.label(name)
            case App(op, (Lam() as members, *others)):
                found = self._set(members, scope, op if op in RANKINGS else "")
                inner = self._bind(found.noun, scope)
                parts = [
                    self._measure(o.body, inner) if isinstance(o, Lam) else self._value(o, scope)
                    for o in others
                ]
                if op == "the" and found.listed:
                    return found.listed
                among = "" if found.plain else self._say("among", found.many())
                return self._say(
                    op, found.many(), *parts, noun=found.noun, nouns=found.nouns, among=among
                )
            case App(op, (source, Lam(body))):
                inner = self._bind(self.noun(source), scope)
                if isinstance(body, App) and body.op == "row" and body.operands[0] is X:
                    body = body.head(*body.operands[1:])
                elif op == "select":
                    op = "project"
                return self._say(op, self._value(source, scope), self._measure(body, inner))
        assert isinstance(term, App)
        parts = [self._value(operand, scope) for operand in term.operands]
        if term.op not in OPERATORS:
            return self._say("attribute", self.label(term.op), ", ".join(parts))
        return (
            self._say(term.op, *parts)
            if term.op in self.language.phrases
            else self._joined("list", parts)
        )


def _related(label: str, other: str) -> str:
    """A relation's label comes before its other party, unless it marks a place for that."""
    return label.replace("…", other) if "…" in label else f"{label} {other}"


def _role(term: Term) -> App | None:
    """The `capital_of(y)` of `x = capital_of(y)`."""
    match term:
        case App("=", (Var(0), App(op, (owner,)) as role)) if op not in OPERATORS:
            return None if owner.free & 1 else role
    return None


def _is_union_of_kinds(term: Term) -> bool:
    options = disjuncts(term)
    return len(options) > 1 and all(isinstance(o, App) and o.operands == (X,) for o in options)

"""The gloss for users' tables, which speaks of links and of a column's values as people do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from semparse.answering.gloss import Gloss, Scope, SetPhrase
from semparse.logic.terms import App, Lam, Literal, Term, Var, X, conjunction, conjuncts, lower
from semparse.logic.types import AGGREGATES, OPERATORS
from semparse.text.vocabulary import load_vocabulary

_PARTS = ("year", "month", "day", "year_month", "year_quarter", "date_only")


@dataclass(frozen=True)
class TableGloss(Gloss):
    def label(self, name: str, form: int = 0) -> str:
        declared = self.kb.ontology.declared
        if not form or (name not in declared.fields and name not in declared.links):
            return super().label(name, form)
        return self._plural(super().label(name))

    def _plural(self, label: str) -> str:
        vocabulary, (*first, last) = load_vocabulary(), label.split(" ")
        if (
            last in vocabulary.signs("joining")
            or last.endswith("ed")
            or vocabulary.singular(last) != last
        ):
            return label
        return " ".join([*first, vocabulary.plural(last)])

    def noun(self, source: Term) -> str:
        """What one of the things that a term gives is called."""
        while isinstance(source, App) and isinstance(source.operands[0], App):
            source = source.operands[0]
        members = source.operands[0] if isinstance(source, App) else source
        scope = ("",) * source.free.bit_length()
        return self._set(members, scope).noun if isinstance(members, Lam) else super().noun(source)

    def _is_plain(self, link: str) -> bool:
        """Whether a link is called by no other name than the table that it leads to."""
        found = self.kb.ontology.declared.links.get(link)
        return found is not None and self.label(link) == self.label(found.target)

    def _set(self, members: Lam, scope: Scope, ranking: str = "") -> SetPhrase:
        parts = conjuncts(members.body)
        if any(isinstance(p, App) and p.op in self.kb.ontology.declared.tables for p in parts):
            return super()._set(members, scope, ranking)
        for part in parts:
            if found := self._values(part, ("", *scope)):
                noun, owners = found
                inner = self._bind(noun, scope)
                others = [self._clause(p, inner, True) for p in parts if p is not part]
                rest = self._joined("and", [self._say("of", owners(inner)), *others])
                return SetPhrase(noun, self._plural(noun), f" {rest}")
        return super()._set(members, scope, ranking)

    def _values(self, part: Term, scope: Scope) -> tuple[str, Callable[[Scope], str]] | None:
        """For "x is the city of some customers": the noun, and how to say whose it is."""
        if not (
            isinstance(part, App)
            and part.op == "exists"
            and isinstance(rows := part.operands[0], Lam)
        ):
            return None
        for link in conjuncts(rows.body):
            match link:
                case App("=", (App() as value, Var(1))) if value.free == 1:
                    rest = Lam(conjunction(p for p in conjuncts(rows.body) if p is not link))
                    return self._measure(value, ("", *scope)), lambda inner: self._set(
                        rest, inner
                    ).many()
        return None

    def _clause(self, term: Term, scope: Scope, fenced: bool) -> str:
        match term:
            case App("=", (App(op, (Var(0),)), owner)) if op in self.kb.ontology.declared.links:
                if self._is_plain(op):
                    return self._say("of", self._value(owner, scope))
                return self._say("whose", self.label(op), self._value(owner, scope))
            case App("=", (App() as value, Var(index))) if index and value.free == 1:
                return self._say("with", scope[index], "").strip()
            case App("exists", (Lam(App("=", (App() as value, Var(0)))),)) if value.free == 2:
                return self._say(
                    "having", self._say("some", one=self._measure(lower(value), scope))
                )
            case App("not", (App("exists", (Lam(body),)),)):
                match body:
                    case App("=", (App() as value, Var(0))) if value.free == 2:
                        return self._say("lacking", self._measure(lower(value), scope))
                for link in conjuncts(body):
                    if self._owned(link):
                        rest = self._set(
                            Lam(conjunction(p for p in conjuncts(body) if p is not link)), scope
                        )
                        return self._say(
                            "lacking", rest.one() if rest.plain or not fenced else f"({rest.one()})"
                        )
        return super()._clause(term, scope, fenced)

    def _owned(self, term: Term) -> bool:
        """Whether it says that the inner variable is a row that refers to the outer."""
        match term:
            case App("=", (App(op, (Var(0),)), Var(1))):
                return self._is_plain(op) or op in self.kb.ontology.declared.fields
        return False

    def _link(self, term: Term) -> Callable[[str], str] | None:
        if self._owned(term):
            return lambda other: self._say("having", other)
        match term:
            case App("=", (App(op, (Var(1),)), Var(0))) if self._is_plain(op):
                return lambda other: self._say("of", other)
            case App("=", (App(op, (Var(1),)), Var(0))):
                return lambda other: self._say("whose", self.label(op), other)
        return super()._link(term)

    def _measure(self, term: Term, scope: Scope) -> str:
        match term:
            case App(op, (App() as inner,)) if term.free == 1 and not inner.mentions(OPERATORS):
                if op in _PARTS:
                    return self._say(op, self._measure(inner, scope)).removeprefix(
                        self._say("article")
                    )
                if op not in OPERATORS:
                    return self._say("owned", self._measure(inner, scope), self.label(op))
            case App("+" | "-" | "*" | "/" as op, operands):
                return self._say(op, *(self._measure(operand, scope) for operand in operands))
            case App("concat"):
                return self._say("full_name")
            case App("row", cells):
                return self._listing([self._measure(cell, scope) for cell in cells])
        return super()._measure(term, scope)

    def _listing(self, texts: Sequence[str]) -> str:
        return self._joined(
            "and", [self._say("comma").join(texts[:-1]), texts[-1]] if texts[1:] else texts
        )

    def _value(self, term: Term, scope: Scope) -> str:
        match term:
            case Literal(int(value)) if value < 10_000:
                return str(value)
            case App("sum", (Lam() as members, Lam(App(op)))) if "total" in self.label(op):
                return self._say("sum_of", self._set(members, scope).many(), self.label(op, 1))
            case App("select", (source, Lam(body))):
                inner, rows = self._bind(self.noun(source), scope), self._value(source, scope)
                cells = body.operands if isinstance(body, App) and body.op == "row" else (body,)
                if isinstance(body, App) and body.op == "select":
                    return self._say("for_each", rows, self._value(body, inner))
                said = self._listing([self._measure(c, inner) for c in cells if c is not X])
                if X in cells:
                    return self._say("select", rows, said)
                if body.mentions(AGGREGATES) or body.free > 1:
                    return self._say("for_each", rows, self._say("article") + said)
                return self._say("attribute", said, rows)
        return super()._value(term, scope)

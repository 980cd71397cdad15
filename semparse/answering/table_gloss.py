"""The gloss for users' tables, which speaks of links, groups and dates as people do.

Every link that a form follows is in the words: "customers with an invoice whose total is ...".
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from semparse.answering.gloss import Gloss, Scope, SetPhrase
from semparse.kb.sql import TESTS
from semparse.logic.terms import App, Lam, Literal, Term, Var, X, conjunction, conjuncts, lower
from semparse.logic.types import AGGREGATES, COMPARISONS, OPERATORS, RANKINGS
from semparse.text.vocabulary import load_vocabulary

PERIODS = ("year", "year_month", "year_quarter", "date_only")
ORDERS = ("ascending", "descending")
_HIGH = ("argmax", "top", "nthmax", "max")
_RANKED = {"argmax": "winner", "argmin": "winner", "top": "winners", "bottom": "winners"}


@dataclass(frozen=True)
class TableGloss(Gloss):
    def label(self, name: str, form: int = 0) -> str:
        declared, label = self.kb.ontology.declared, super().label(name)
        if name in declared.links and _is_verbal(label):
            return self._say("role", label, self.label(declared.links[name].target, form))
        if name in OPERATORS:
            label = self.language.phrases.get(f"heading {name}", label)
        elif name not in declared.fields and name not in declared.links:
            return super().label(name, form)
        return _plural(label) if form else label

    def noun(self, source: Term) -> str:
        while isinstance(source, App) and isinstance(source.operands[0], App):
            source = source.operands[0]
        members = source.operands[0] if isinstance(source, App) else source
        scope = ("",) * source.free.bit_length()
        return self._set(members, scope).noun if isinstance(members, Lam) else super().noun(source)

    def heading(self, term: Term) -> str:
        match term:
            case App("count", (Lam() as members,)):
                nouns = self._set(members, ("",) * members.free.bit_length()).nouns
                return self._say("count", nouns).removeprefix(self._say("article"))
            case App(op, (_, Lam(measure))) if op in AGGREGATES:
                said, inner = self.label(op), self.heading(measure)
                return inner if said in inner.split() else f"{said} {inner}"
            case App("/", (App("*", (Literal(100), _)), _)):
                return self._say("heading percentage")
            case App(op, (left, right)) if op in ("+", "-", "*", "/"):
                return self._say(op, self.heading(left), self.heading(right))[1:-1]
            case App(op) if op in ("the", *RANKINGS, *ORDERS):
                return self.noun(term)
            case App(op) if f"heading {op}" in self.language.phrases:
                return self.label(op)
            case App(op, (App(link),)) if self._kind(op) == "name":
                return f"{self.label(link)} {self.label(op)}"
            case Lam():
                return self.noun(term)
            case Literal():
                return self._value(term, ())
        return super().heading(term)

    def _is_plain(self, link: str) -> bool:
        """Whether a link is called by no other name than the table that it leads to."""
        found = self.kb.ontology.declared.links.get(link)
        return found is not None and self.label(link) == self.label(found.target)

    def _is_date(self, term: Term) -> bool:
        match term:
            case App("min" | "max", (_, Lam(measure))):
                return self._is_date(measure)
        return isinstance(term, App) and self._kind(term.op) == "date"

    def _kind(self, name: str) -> str:
        """That of a column, or nothing for any other constant."""
        field = self.kb.ontology.declared.fields.get(name)
        return field.kind if field else ""

    def _set(self, members: Lam, scope: Scope, ranking: str = "") -> SetPhrase:
        """A set of rows, or of the values that rows have: "cities of customers"."""
        parts = conjuncts(members.body)
        if not any(isinstance(p, App) and p.op in self.kb.ontology.declared.tables for p in parts):
            found = sorted(_values(members), key=lambda values: -values[0].size)
            for _, value, rows in found:
                tests = set(conjuncts(rows.body))
                said = [p for p, v, r in found if v is value and tests >= set(conjuncts(r.body))]
                parts = tuple(p for p in parts if p not in said)
                noun = self.label(value.op)
                inner, owners = self._bind(noun, scope), []
                while isinstance(step := value.operands[0], App):
                    owners.append(self._say("of", self.label((value := step).op, 1)))
                whose = " ".join([*owners, self._say("of", self._set(rows, inner).many())])
                others = [self._clause(p, inner, len(parts) > 1) for p in parts]
                rest = f"({whose}) {self._joined('and', others)}" if others else whose
                return SetPhrase(noun, _plural(noun), rest, self.language.phrases["modified"])
        return super()._set(members, scope, ranking)

    def _groups(self, members: Lam, scope: Scope) -> SetPhrase:
        """All the values of a column need no more words where their rows are spoken of anyway."""
        found = self._set(members, scope)
        for part, _, rows in _values(members):
            if part is members.body and len(conjuncts(rows.body)) == 1:
                return replace(found, rest="")
        return found

    def _own_rows(self, term: Term, scope: Scope) -> SetPhrase | None:
        """For a count of the rows that refer to the nearest variable, what they are."""
        match term:
            case App("count", (Lam() as rows,)):
                for link in filter(self._is_owned, conjuncts(rows.body)):
                    return self._set(_without(rows, link), scope)
        return None

    def _is_owned(self, term: Term) -> bool:
        """Whether it says that the inner variable is a row that refers to the outer."""
        match term:
            case App("=", (App(op, (Var(0),)), Var(1))):
                return self._is_plain(op) or op in self.kb.ontology.declared.fields
        return False

    def _link(self, term: Term) -> Callable[[str], str] | None:
        if self._is_owned(term):
            return lambda other: self._say("having", other)
        match term:
            case App("=", (App(op, (Var(1),)), Var(0))) if self._is_plain(op):
                return lambda other: self._say("of", other)
            case App("=", (App(op, (Var(1),)), Var(0))):
                return lambda other: self._say("whose", self.label(op), other)
            case App("=", (App(op, (Var(0),)), Var(1))):
                return lambda other: self._say("serving", self.label(op), other)
        return super()._link(term)

    def _clause(self, term: Term, scope: Scope, fenced: bool) -> str:
        def fence(text: str, is_complex: bool) -> str:
            return f"({text})" if fenced and is_complex else text

        match term:
            case App("exists", (Lam(App("=", (App() as value, Var(0)))),)) if value.free == 2:
                some = self._say("some", one=self._measure(lower(value), scope))
                return self._say("having", some)
            case App("not", (App("exists", (Lam(App("=", (App() as value, Var(0)))),)),)):
                return self._say("having", self._say("no", self._measure(lower(value), scope)))
            case App("not", (App("exists", (Lam() as rows,)),)):
                for link in conjuncts(rows.body):
                    if phrase := self._link(link):
                        found = self._set(_without(rows, link), scope)
                        return phrase(fence(self._say("no", found.one()), not found.plain))
            case App("exists", (Lam(body) as rows,)) if not any(map(self._link, conjuncts(body))):
                some = self._say("some", one=self._set(rows, scope).one())
                return fence(self._say("given", some), True)
            case App("not", (App("=", (App() as left, Literal() as right)),)):
                return self._say("whose_not", *self._test("=", left, [right], scope))
            case App("not", (App(op, (App(), *_)) as inner,)) if op in (*TESTS, "and", "or"):
                return fence(self._say("except", self._clause(inner, scope, False)), True)
            case App("=", (App(op, (Var(0),)), owner)) if self._is_plain(op):
                return self._say("of", fence(self._value(owner, scope), owner.depth > 2))
            case App("=", (App(op, (Var(0),)), Var(index))) if (
                index and self._kind(op) and scope[index] == self._say("that", self.label(op))
            ):
                return self._say("having", scope[index])
            case App("=", (Var(0), App(op, (owner,)))) if op in self.kb.ontology.declared.links:
                whose = fence(self._value(owner, scope), owner.depth > 2)
                return self._say("serving", self.label(op), whose)
            case App(op, (App() as left, *others)) if (op == "=" or op in TESTS) and left.free & 1:
                return self._comparison(op, left, others, scope, fenced)
        return super()._clause(term, scope, fenced)

    def _comparison(
        self, op: str, left: App, others: Sequence[Term], scope: Scope, fenced: bool
    ) -> str:
        subject, test = self._test(op, left, others, scope)
        is_simple = all(isinstance(other, Literal | Var) for other in others)
        if is_simple and (rows := self._own_rows(left, scope)):
            test = self._say("precisely", test) if op == "=" else test
            text, is_simple = self._say("having", f"{test} {rows.many()}"), rows.plain
        elif left.mentions(AGGREGATES) or "the" in left.constants:
            text, is_simple = self._say("where", subject, test), False
        elif f"whose {op}" in self.language.phrases:
            text = self._say(f"whose {op}", subject, self._value(others[0], scope))
        else:
            text = self._say("whose", subject, test)
        return f"({text})" if fenced and not is_simple else text

    def _test(self, op: str, left: App, others: Sequence[Term], scope: Scope) -> tuple[str, str]:
        """What is tested, and how. A date is in, before or after a period."""
        texts, date = [self._value(other, scope) for other in others], left
        if left.op in PERIODS and isinstance(inner := left.operands[0], App):
            date = inner
        if self._kind(left.op) == "id":  # no thousands
            texts = [str(o) if isinstance(o, Literal) else self._value(o, scope) for o in others]
        if not self._is_date(date) or op not in (*COMPARISONS, "=", "between"):
            return self._measure(left, scope), self._say(op, *texts)
        at = self._say("on" if left is date or left.op == "date_only" else "in")
        bare = [
            t.strip('"') if isinstance(o, Literal) else t
            for o, t in zip(others, texts, strict=True)
        ]
        return self._measure(date, scope), self._say(f"date {op}", *bare, at=at)

    def _measure(self, term: Term, scope: Scope) -> str:
        match term:
            case App("concat"):
                return self._name(term, scope)
            case App(op, (App() as inner,)) if term.free == 1 and not inner.mentions(OPERATORS):
                if op in (*PERIODS, "month", "day") or op not in OPERATORS:
                    return self._say("owned", self._measure(inner, scope), self.label(op))
            case App("+" | "-" | "*" | "/" as op, parts) if not term.mentions(AGGREGATES):
                return self._say(op, *(self._measure(part, scope) for part in parts))
            case App("row", cells):
                return self._listing([self._measure(cell, scope) for cell in cells])
        return super()._measure(term, scope)

    def _name(self, joined: App, scope: Scope) -> str:
        """A person's full name, with whose it is."""
        match joined.operands[0]:
            case App(_, (App() as owner,)):
                return self._say("owned", self._measure(owner, scope), self.label("concat"))
        return self.label("concat")

    def _listing(self, texts: Sequence[str]) -> str:
        first = self._say("comma").join(texts[:-1])
        return self._joined("list", [first, texts[-1]] if first else texts)

    def _value(self, term: Term, scope: Scope) -> str:
        match term:
            case Literal(int(value)) if value < 10_000:
                return str(value)
            case App("/", (App("*", (Literal(100), part)), whole)):
                return self._say("percentage", self._value(part, scope), self._value(whole, scope))
            case App(op, (Lam() as members, Lam(measure), *rank)) if op in RANKINGS:
                return self._ranking(op, members, measure, rank, scope)
            case App("min" | "max" as op, (Lam() as members, Lam(measure))) if measure is not X:
                found = self._set(members, scope)
                extreme = self._extreme(op, measure, self._bind(found.noun, scope))
                return self._say("extreme", extreme, found.many())
            case App("sum", (Lam() as members, Lam(App(op)))) if self.label("sum") in self.label(
                op
            ):
                return self._say("sum_of", self._set(members, scope).many(), self.label(op, 1))
            case App("select", (App(op, (source, Lam(key))), columns)) if op in ORDERS:
                inner = self._bind(self.noun(source), scope)
                rows = self._value(term.head(source, columns), scope)
                return self._say(op, rows, self._measure(key, inner))
            case App("select", (source, Lam(body))):
                return self._selection(source, body, scope)
        return super()._value(term, scope)

    def _ranking(
        self, op: str, members: Lam, measure: Term, rank: Sequence[Term], scope: Scope
    ) -> str:
        found = self._set(members, scope) if measure is X else self._groups(members, scope)
        among = "" if found.plain else self._say("among", found.many())
        extreme = self._extreme(op, measure, self._bind(found.noun, scope))
        texts = [extreme, *(self._value(number, scope) for number in rank)]
        phrase = _RANKED.get(op, "placed")
        return self._say(phrase, *texts, noun=found.noun, nouns=found.nouns, among=among)

    def _extreme(self, op: str, measure: Term, scope: Scope) -> str:
        """ "most invoices", "latest date" or "greatest total"."""
        end = "high" if op in _HIGH else "low"
        if rows := self._own_rows(measure, scope):
            return self._say(f"{end} count", rows.many())
        said = self._say("value") if measure is X else self._measure(measure, scope)
        return self._say(f"{end} date" if self._is_date(measure) else end, said)

    def _selection(self, source: Term, body: Term, scope: Scope) -> str:
        inner, rows = self._bind(self.noun(source), scope), self._value(source, scope)
        cells = body.operands if isinstance(body, App) and body.op == "row" else (body,)
        if not (texts := [self._measure(cell, inner) for cell in cells if cell is not X]):
            return rows
        if not (X in cells or body.mentions({*AGGREGATES, *RANKINGS, "the"}) or body.free > 1):
            return self._say("attribute", self._listing(texts), rows)
        said = self._listing([self._say("article") + text for text in texts])
        match source:
            case App("the", (Lam() as members,)):
                return self._say("for_each", self._groups(members, scope).one(), said)
        return self._say("for", rows, said)


def _values(members: Lam) -> Iterator[tuple[Term, App, Lam]]:
    """Each part that says "x is the city of some customers", with the column and those rows."""
    for part in conjuncts(members.body):
        match part:
            case App("exists", (Lam() as rows,)):
                for link in conjuncts(rows.body):
                    match link:
                        case App("=", (App(_, (_,)) as value, Var(1))) if _is_chain(value):
                            yield part, value, _without(rows, link)


def _is_chain(term: Term) -> bool:
    return term is X or (
        isinstance(term, App) and len(term.operands) == 1 and _is_chain(term.operands[0])
    )


def _without(rows: Lam, link: Term) -> Lam:
    return Lam(conjunction(part for part in conjuncts(rows.body) if part is not link))


def _is_verbal(label: str) -> bool:
    """Whether it is like "reports to" or "closed", and so no noun."""
    last = label.rpartition(" ")[2]
    return last in load_vocabulary().signs("joining") or last.endswith("ed")


def _plural(label: str) -> str:
    vocabulary, (*first, last) = load_vocabulary(), label.split(" ")
    if _is_verbal(label) or vocabulary.singular(last) != last:
        return label
    return " ".join([*first, vocabulary.plural(last)])

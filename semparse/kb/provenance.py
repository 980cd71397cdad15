"""Why a row is in an answer: a proof from the stored facts, through the ontology's rules.

It is a Prolog meta-interpreter that never has to backtrack, since SQL says which branch holds and
gives each variable a value.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Literal as OneOf

from semparse.kb.base import KnowledgeBase
from semparse.kb.database import TIME_LIMIT, Row
from semparse.kb.horn import table_predicate
from semparse.kb.witnesses import Witnesses
from semparse.logic.terms import App, Lam, Term, X, call
from semparse.logic.types import AGGREGATES, OPERATORS, ORDERS, RANKINGS

Kind = OneOf["fact", "rule", "test", "absence", "summary", "member", "omitted"]
_MEMBERS = 5  # of an aggregate, that are proved too
_DEEPEST, _MOST = 12, 200  # rules within rules; reasons in all
_PLACES = {"argmax": "Greatest", "argmin": "Least", "top": "Among the greatest"}
_PLACES |= {"bottom": "Among the least"} | dict.fromkeys(["nthmax", "nthmin"], "At that place")


@dataclass(frozen=True)
class Reason:
    kind: Kind
    claim: str
    source: str = ""  # the rule, the stored row, or a few words on how it is known
    reasons: Sequence[Reason] = ()

    def __contains__(self, other: Reason) -> bool:
        return self.claim == other.claim or any(other in reason for reason in self.reasons)


def why(kb: KnowledgeBase, form: Term, row: Row, repeat: int, language: str) -> list[Reason]:
    """`row` is one of the form's, as shown in the language, after `repeat` others just like it."""
    data = Witnesses(kb, language)
    prover = _Prover(kb, data)
    if kb.is_yes_no(form):
        claim = kb.specialiser.converted(form)
        return list(prover.proof(claim) if row[0] else prover.refutation(claim))
    reasons: list[Reason] = []
    for term, value in data.behind(form, row, repeat):
        reasons += [r for r in prover.value(term, value) if not any(r in old for old in reasons)]
    return reasons


class _Prover:
    """Every term here is closed, and every claim that it proves is true."""

    def __init__(self, kb: KnowledgeBase, data: Witnesses) -> None:
        self._ontology, self._data = kb.ontology, data
        self._open: list[Term] = []  # the claims whose rules are being followed
        self._left, self._deadline = _MOST, monotonic() + TIME_LIMIT

    def proof(self, claim: Term) -> Iterator[Reason]:
        data = self._data
        match claim:
            case App("and", parts):
                for part in parts:
                    yield from self.proof(part)
            case App("or", options):
                yield from self.proof(options[data.first(options)])
            case App("exists", (Lam() as members,)):
                yield from self.proof(members(*data.solution(members)))
            case App("not", (denied,)):
                yield from self.refutation(denied)
            case App("forall" | "implies"):
                yield Reason("absence", data.text(claim), "The data has no exception.")
            case App("=", (a, b)) if data.is_value(a) or data.is_value(b):
                yield from self.value(*((b, a) if data.is_value(a) else (a, b)))
            case App(op, operands):
                values = data.operands(claim)
                reasons = self._values(operands, values)
                if op in OPERATORS:
                    yield Reason("test", data.text(call(op, *values)), "", reasons)
                else:
                    yield self._atom(call(op, *values), op, values)
                    yield from reasons

    def refutation(self, claim: Term) -> Iterator[Reason]:
        data, reasons = self._data, tuple[Reason, ...]()
        match claim:
            case App("not", (denied,)):
                yield from self.proof(denied)
                return
            case App("and", parts):
                yield from self.refutation(parts[data.first(parts, False)])
                return
            case App("forall", (Lam(body),)):
                if isinstance(body, App) and body.op == "implies":
                    condition, consequence = body.operands
                    exception = call("and", condition, call("not", consequence))
                    reasons = tuple(self.proof(call("exists", Lam(exception))))
            case App(op, operands) if op not in ("or", "exists", "implies"):
                computed = [operand for operand in operands if not data.is_value(operand)]
                reasons = tuple(
                    reason
                    for operand in computed
                    for value in data.values(operand)[:_MEMBERS]
                    for reason in self.value(operand, value)
                )
        note = "Nothing in the data makes it true."
        yield Reason("absence", data.text(call("not", claim)), note, reasons)

    def value(self, term: Term, value: Term) -> Iterator[Reason]:
        """Why `value` is one of the values of `term`."""
        data = self._data
        match term:
            case App("the" | "exactly", (members, *_)):
                yield from self.proof(members(value))
            case App(op, (source, *_)) if op in ORDERS or op == "distinct":
                yield from self.value(source, value)
            case App("select", (source, function)):
                gives = Lam(call("and", call("=", X, source), call("=", function(X), value)))
                [member] = data.solution(gives)
                yield from self._values([source, function(member)], [member, value])
            case App(op, (members, measure, *_)) if op in RANKINGS:
                size = data.values(call("count", members))[0]
                note = f"{_PLACES[op]} of the {data.text(size)} that qualify."
                claim = data.text(call("=", term, value))
                yield Reason("summary", claim, note, self._member(members, [measure], value))
            case App(op, (members, *measure)) if op in AGGREGATES:
                yield self._aggregate(term, members, measure, value)
            case App(op, operands):
                values = data.operands(call("=", term, value), term)
                claim_term = call("=", call(op, *values), value)
                reasons = self._values(operands, values)
                if op not in OPERATORS:
                    yield self._atom(claim_term, op, [*values, value])
                    yield from reasons
                elif op != "key":  # a key is made of its parts, and needs no telling
                    yield Reason("test", data.text(claim_term), "", reasons)

    def _values(self, terms: Sequence[Term], values: Sequence[Term]) -> tuple[Reason, ...]:
        pairs = zip(terms, values, strict=True)
        return tuple(reason for term, value in pairs for reason in self.value(term, value))

    def _member(self, members: Term, measures: Sequence[Term], member: Term) -> tuple[Reason, ...]:
        terms = [measure(member) for measure in measures]
        measured = [(term, value) for term in terms for value in self._data.values(term)[:1]]
        more = (reason for term, value in measured for reason in self.value(term, value))
        return (*self.proof(members(member)), *more)

    def _aggregate(self, term: App, members: Term, measure: list[Term], value: Term) -> Reason:
        data = self._data
        extreme = call(f"arg{term.op}", members, *measure)
        found = data.values(extreme if term.op in ("min", "max") else call("the", members))
        shown = [] if self._is_spent() else found[:_MEMBERS]
        reasons = [
            Reason("member", data.text(member), "", self._member(members, measure, member))
            for member in shown
        ]
        if more := len(found) - len(shown):
            reasons.append(Reason("omitted", f"and {more:,} more"))
        note = f"From {len(found):,} member{'s' * (len(found) != 1)}."
        return Reason("summary", data.text(call("=", term, value)), note, tuple(reasons))

    def _atom(self, claim: Term, name: str, values: Sequence[Term]) -> Reason:
        data, self._left = self._data, self._left - 1
        if name.startswith(table_predicate("")):
            return Reason("fact", data.record(name.removeprefix(table_predicate("")), values))
        values = data.completed(name, values)
        if stored := data.stored(name, values):
            return Reason("fact", data.text(claim), stored)
        if self._is_spent() or claim in self._open:
            return Reason("omitted", data.text(claim), "Not followed further.")
        clauses = self._ontology.rules[name]
        plain_first = sorted(clauses, key=lambda clause: name in clause.calls)
        clause = plain_first[data.first([c.relation(*values) for c in plain_first])]
        self._open.append(claim)
        reasons = tuple(dict.fromkeys(self.proof(clause.relation(*values))))
        self._open.pop()
        return Reason("rule", data.text(claim), clause.text, reasons)

    def _is_spent(self) -> bool:
        return self._left < 0 or len(self._open) > _DEEPEST or monotonic() > self._deadline

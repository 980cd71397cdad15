"""Beta reduction one step at a time, in normal order, for people to follow.

A term reduces as it is built. So here an application is held back, as an operator with the function
for its first operand, until its turn comes.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sympy.printing.printer import Printer

from semparse.logic.printing import FormPrinter
from semparse.logic.terms import App, Const, Lam, Term, Var, call

_HELD, _NEXT = "held application", "next application"


class Reduction(NamedTuple):
    """A term as text, cut around the redex that is reduced next. The last has none."""

    before: str
    redex: str = ""
    after: str = ""

    def __str__(self) -> str:
        return "".join(self)


def reductions(pattern: Term, values: Mapping[Term, Term]) -> Iterator[Reduction]:
    """The steps to normal form of `pattern`, with closed `values` in place of its constants."""
    term = _held(pattern, {blank: _held(value, {}) for blank, value in values.items()})
    while found := _step(term):
        yield _shown(found[0])
        term = found[1]
    yield _shown(term)


def _held(term: Term, values: Mapping[Term, Term]) -> Term:
    """With every application held whose function is, or may become, a lambda."""
    if isinstance(term, Lam):
        return Lam(_held(term.body, values))
    if not isinstance(term, App):
        return values.get(term, term)
    operands = [_held(operand, values) for operand in term.operands]
    if not (isinstance(term.head, Var) or term.head in values):
        return term.head(*operands)
    result = values.get(term.head, term.head)
    for operand in operands:
        result = call(_HELD, result, operand)
    return result


def _step(term: Term) -> tuple[Term, Term] | None:
    """The term with its leftmost outermost redex marked, and with that reduced."""
    match term:
        case App(op, (Lam() as function, argument)) if op == _HELD:
            return call(_NEXT, function, argument), function(argument)
        case Lam(body) if found := _step(body):
            return Lam(found[0]), Lam(found[1])
        case App(_, operands):
            for n, operand in enumerate(operands):
                if found := _step(operand):
                    marked, reduced = (
                        term.head(*operands[:n], new, *operands[n + 1 :]) for new in found
                    )
                    return marked, reduced
    return None


def _released(term: Term) -> Term:
    """With only the redexes still held."""
    if isinstance(term, Lam):
        return Lam(_released(term.body))
    if not isinstance(term, App):
        return term
    first, *others = map(_released, term.operands)
    waits = isinstance(first, Lam) or (isinstance(first, App) and first.op in (_HELD, _NEXT))
    return first(*others) if term.op == _HELD and not waits else term.head(first, *others)


def _shown(term: Term) -> Reduction:
    printer = _RedexPrinter({p.name for p in term.subterms() if isinstance(p, Const)}, False)
    text = str(Printer.doprint(printer, _released(term)))
    return Reduction(*text.partition(printer.redex)) if printer.redex else Reduction(text)


class _RedexPrinter(FormPrinter):
    redex = ""

    def _print_App(self, term: App, last: bool = True) -> str:
        if term.op not in (_HELD, _NEXT):
            return super()._print_App(term, last)
        function, argument = map(self._print, term.operands)
        text = f"({function})" if isinstance(term.operands[0], Lam) else function
        text += f"({argument})"
        if term.op == _NEXT:
            self.redex = text
        return str(text)

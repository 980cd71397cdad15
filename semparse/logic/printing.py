"""Prints terms in the readable notation, in Unicode or ASCII."""

import re
from typing import Any

from sympy.printing.printer import Printer

from semparse.logic.terms import App, Const, Entity, Lam, Literal, Term, Var, unwrapped

_SYMBOLS = {
    "lambda": ("λ", "\\"),
    "exists": ("∃", "exists "),
    "forall": ("∀", "forall "),
    "not": ("¬", "!"),
    "implies": ("→", "->"),
    "or": ("∨", "|"),
    "and": ("∧", "&"),
    "!=": ("≠", "!="),
    "<=": ("≤", "<="),
    ">=": ("≥", ">="),
}
_BINDER, _NOT, _ATOM = 0, 4, 8
_INFIX = {"implies": 1, "or": 2, "and": 3, "+": 6, "-": 6, "*": 7, "/": 7}
_INFIX |= dict.fromkeys(["=", "!=", "<", ">", "<=", ">="], 5)
_PLAIN = re.compile(r"(?!(lambda|not|and|or)$)[^\W\dλ]\w*")


def show(term: Term, ascii_only: bool = False) -> str:
    """Text that `read_form` reads back as the same term."""
    taken = {part.name for part in term.subterms() if isinstance(part, Const)}
    return str(Printer.doprint(FormPrinter(taken, ascii_only), term))


def quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


class FormPrinter(Printer):
    def __init__(self, taken: set[str], ascii_only: bool) -> None:
        Printer.__init__(self)
        self._taken, self._ascii_only = taken, ascii_only
        self._scope: list[str] = []

    def _symbol(self, op: str) -> str:
        return _SYMBOLS[op][self._ascii_only] if op in _SYMBOLS else op

    def _at(self, term: Term, level: int, last: bool = True) -> str:
        """Prints `term` where only `level` or tighter may stand bare, or a binder if `last`."""
        own = _level(term)
        bare = own >= level or (own == _BINDER and last and level <= _NOT)
        text = self._print(term, last=last or not bare)
        return str(text) if bare else f"({text})"

    def _bind(self, symbol: str, term: Lam) -> str:
        called = any(
            isinstance(part, App) and part.head is Var(depth) for part, depth in _within(term.body)
        )
        letters = "fghpqr" if called else "xyzuvw"
        names = (letter + (str(n) if n else "") for n in range(term.size) for letter in letters)
        name = next(n for n in names if n not in self._scope and n not in self._taken)
        self._scope.append(name)
        body = self._print(term.body)
        self._scope.pop()
        gap = "" if symbol == "lambda" and isinstance(term.body, Lam) else " "
        return f"{self._symbol(symbol)}{name}.{gap}{body}"

    def _print_Lam(self, term: Lam, **_: Any) -> str:
        return self._bind("lambda", term)

    def _print_Var(self, term: Var, **_: Any) -> str:
        outside = term.index - len(self._scope)
        return self._scope[-1 - term.index] if outside < 0 else f"_{outside}"

    def _print_Const(self, term: Const, **_: Any) -> str:
        return term.name

    def _print_Entity(self, term: Entity, **_: Any) -> str:
        return f"{term.name if _PLAIN.fullmatch(term.name) else quoted(term.name)}:{term.sort}"

    def _print_Literal(self, term: Literal, **_: Any) -> str:
        return quoted(term.value) if isinstance(term.value, str) else repr(term.value)

    def _print_App(self, term: App, last: bool = True) -> str:
        op, operands = term.op, term.operands
        level = _level(term)
        if level == _BINDER and isinstance(operands[0], Lam):
            return self._bind(op, operands[0])
        if level == _NOT:
            tight = _NOT if _level(operands[0]) <= _NOT else _ATOM
            return self._symbol(op) + self._at(operands[0], tight, last)
        if level < _ATOM:
            texts = [self._at(operands[0], level + (level < _INFIX["+"]), last=False)]
            texts += [self._at(operand, level + 1, last=False) for operand in operands[1:-1]]
            texts.append(self._at(operands[-1], level + 1, last))
            return f" {self._symbol(op)} ".join(texts)
        arguments = ", ".join(self._print(_contracted(o) if op else o) for o in operands)
        return f"{self._print(term.head)}({arguments})"


def _level(term: Term) -> int:
    match term:
        case Lam() | App("exists" | "forall", (Lam(),)):
            return _BINDER
        case App("not"):
            return _NOT
        case App(op):
            return _INFIX.get(op, _ATOM)
    return _ATOM


def _contracted(term: Term) -> Term:
    """`state` for `λx. state(x)`."""
    count, body = unwrapped(term)
    if count == 1 and isinstance(body, App) and body.operands == (Var(0),):
        return body.head if _PLAIN.fullmatch(body.op) and body.op != "exists" else term
    return term


def _within(term: Term, depth: int = 0) -> list[tuple[Term, int]]:
    """The parts in which the variable `depth` binders up is free, each with its own depth."""
    if not term.free >> depth & 1:
        return []
    if isinstance(term, Lam):
        return _within(term.body, depth + 1)
    operands = term.operands if isinstance(term, App) else ()
    return [(term, depth), *(found for operand in operands for found in _within(operand, depth))]

"""Simple types, in which all sorts are `e`: inference by unification, and eta-expansion.

Shapes are checked once, when a lexicon or a form is read. The combinators preserve them, so the
parser has only sorts left to check.
"""

from __future__ import annotations

from semparse.errors import FormError
from semparse.logic.terms import App, Const, Lam, Term, Var, lift, wrapped
from semparse.logic.types import VARIADIC, Arrow, Signature, Type, function, spine


def shape(type_: Type) -> Type:
    if isinstance(type_, Arrow):
        return Arrow(shape(type_.source), shape(type_.target))
    return "t" if type_ == "t" else "e"


def eta_expanded(term: Term, signature: Signature) -> Term:
    """`term` with every constant given all of its operands."""
    match term:
        case Lam(body):
            return Lam(eta_expanded(body, signature))
        case App(_, operands):
            head, operands = term.head, tuple(eta_expanded(o, signature) for o in operands)
        case _:
            head, operands = term, ()
    type_ = signature.type_of(head.name) if isinstance(head, Const) else None
    missing = max(0, len(spine(type_)[0]) - len(operands)) if type_ else 0
    added = (Var(index) for index in reversed(range(missing)))
    return wrapped(head(*(lift(operand, missing) for operand in operands), *added), missing)


def check_shape(
    term: Term, signature: Signature, expected: Type | None = None, holes: int = 0
) -> Type:
    """The shape of a closed term. Raises `FormError` if it has none, or not the expected one.

    The first `holes` lambdas are a template's parameters; `expected` is for what is under them.
    """
    inference = _Inference(signature)
    found = body = inference.infer(term, ())
    for _ in range(holes):
        body = body.target if isinstance(body, Arrow) else body
    before = inference.resolved(body)
    if expected is not None and not inference.unify(body, expected):
        raise FormError(f"the meaning has type {before}, but {expected} is needed here")
    return inference.resolved(found)


class _Inference:
    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self._unknowns: dict[str, Type | None] = {}

    def infer(self, term: Term, scope: tuple[Type, ...]) -> Type:
        match term:
            case Var(index):
                return scope[index]
            case Const(name):
                type_ = self.signature.type_of(name)
                return shape(type_) if type_ else self._unknown()
            case Lam(body):
                parameter = self._unknown()
                return Arrow(parameter, self.infer(body, (parameter, *scope)))
            case App(op, operands):
                type_ = self.infer(term.head, scope)
                if op in VARIADIC:
                    (member, *_), result = spine(type_)
                    type_ = function(*[member] * len(operands), result)
                for position, operand in enumerate(operands, 1):
                    type_ = self._applied(op, position, type_, self.infer(operand, scope))
                return type_
        return "e"

    def _applied(self, op: str, position: int, type_: Type, operand: Type) -> Type:
        name, source, target = op or "a variable", self._unknown(), self._unknown()
        if not self.unify(type_, Arrow(source, target)):
            raise FormError(f"{name} takes {position - 1} argument(s), but is given more")
        wanted, given = self.resolved(source), self.resolved(operand)
        if not self.unify(source, operand):
            raise FormError(f"argument {position} of {name} has type {given}, not {wanted}")
        return target

    def unify(self, left: Type, right: Type) -> bool:
        left, right = self._followed(left), self._followed(right)
        if isinstance(left, Arrow) and isinstance(right, Arrow):
            return self.unify(left.source, right.source) and self.unify(left.target, right.target)
        if left == right:
            return True
        for unknown, value in ((left, right), (right, left)):
            if isinstance(unknown, str) and unknown in self._unknowns:
                if self._occurs(unknown, value):
                    return False
                self._unknowns[unknown] = value
                return True
        return False

    def resolved(self, type_: Type) -> Type:
        """`type_` with what is known filled in, and `e` for the rest."""
        type_ = self._followed(type_)
        if isinstance(type_, Arrow):
            return Arrow(self.resolved(type_.source), self.resolved(type_.target))
        return shape(type_)

    def _unknown(self) -> str:
        name = f"?{len(self._unknowns)}"
        self._unknowns[name] = None
        return name

    def _followed(self, type_: Type) -> Type:
        while isinstance(type_, str) and (value := self._unknowns.get(type_)):
            type_ = value
        return type_

    def _occurs(self, unknown: str, type_: Type) -> bool:
        type_ = self._followed(type_)
        if isinstance(type_, Arrow):
            return self._occurs(unknown, type_.source) or self._occurs(unknown, type_.target)
        return type_ == unknown

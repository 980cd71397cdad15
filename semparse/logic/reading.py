"""Reads the readable notation."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from lark import Token

from semparse.errors import LimitError
from semparse.logic.shapes import check_shape, eta_expanded
from semparse.logic.terms import (
    App,
    Const,
    Entity,
    Lam,
    Literal,
    Term,
    Var,
    call,
    unwrapped,
    wrapped,
)
from semparse.logic.types import Signature
from semparse.sources import Grammar, Node, Source, did_you_mean, parts, tokens

MAX_FORM_LENGTH = 20_000

FORM_MISTAKES = {
    "a parenthesis is not closed": ("f(x", "f(x, g(y)", "(f(x)", "λx. f(x", "f(1", 'f("a"'),
    "there is a parenthesis too many": ("f(x))", "λx. f(x))", "x)"),
    "a dot follows the variable, as in λx. state(x)": ("λx f(x)", "λx", "∃x f(x)"),
}
_GRAMMAR = Grammar(
    ("forms.lark",), "term", "a form looks like λx. state(x) ∧ area(x) > 100", FORM_MISTAKES
)
_SPELLINGS = {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*"}


def form_source(text: str) -> Source:
    if len(text) > MAX_FORM_LENGTH:
        raise LimitError(f"the form is longer than {MAX_FORM_LENGTH:,} characters")
    return Source(text, "<form>")


def read_form(text: str, signature: Signature, bare_names: bool = False) -> Term:
    """A closed, eta-long, simply typed term. With `bare_names`, an unknown word is a text."""
    source = form_source(text)
    tree = source.parse(_GRAMMAR)
    reader = TermReader(source, signature, Literal if bare_names else None)
    with source.blaming(tree, "docs/logic.md lists the operators and their types"):
        term = reader.term(tree)
        check_shape(term, signature)
    return term


def unquoted(token: str) -> str:
    return re.sub(r"\\(.)", r"\1", token[1:-1], flags=re.S) if token[0] in "\"'" else str(token)


def number(text: str) -> Literal:
    return Literal(int(text) if re.fullmatch(r"-?[0-9]{1,19}", text) else float(text))


@dataclass(frozen=True)
class TermReader:
    """Turns parse trees of `forms.lark` into terms."""

    source: Source
    signature: Signature
    unknown: Callable[[str], Term] | None = None  # what an unknown name stands for

    def term(self, node: Node, scope: tuple[str, ...] = ()) -> Term:
        return eta_expanded(self._term(node, scope), self.signature)

    def _term(self, node: Node, scope: tuple[str, ...], called: bool = False) -> Term:
        words, below = tokens(node), parts(node)
        match node.data:
            case "name":
                return self._name(words[0], scope, called)
            case "entity":
                return Entity(unquoted(words[0]), self._sort(words[1]))
            case "number":
                return number("".join(words))
            case "string":
                return Literal(unquoted(words[0]))
            case "lambda" | "exists" | "forall":
                return self._bound(node.data, below[:-1], below[-1], scope)
            case "application":
                head = self._term(below[0], scope, called=True)
                return head(*(self._term(part, scope) for part in below[1:]))
        op = _SPELLINGS.get(words[0], str(words[0])) if node.data == "infix" else str(node.data)
        return call(op, *(self._term(part, scope) for part in below))

    def _name(self, name: Token, scope: tuple[str, ...], called: bool) -> Term:
        if name in scope:
            return Var(scope.index(name))
        if self.signature.type_of(name):
            return Const(str(name))
        if self.unknown and not called:
            return self.unknown(str(name))
        hint = did_you_mean(name, self.signature.names(), "bind it with λ, or declare it")
        raise self.source.error(name, f"unknown constant {name}", hint)

    def _sort(self, name: Token) -> str:
        if name not in self.signature.parents:
            hint = did_you_mean(name, self.signature.parents, "the ontology declares the types")
            raise self.source.error(name, f"unknown type {name}", hint)
        return str(name)

    def _bound(self, kind: str, binders: list[Node], body: Node, scope: tuple[str, ...]) -> Term:
        if not binders:
            return self._term(body, scope)
        name, *sorts = tokens(binders[0])
        inner = self._bound(kind, binders[1:], body, (str(name), *scope))
        if sorts and sorts[0] != "e":
            inner = self._restricted(kind, sorts[0], inner)
        return Lam(inner) if kind == "lambda" else call(kind, Lam(inner))

    def _restricted(self, kind: str, sort: Token, body: Term) -> Term:
        """`λx:state. p` is `λx. state(x) ∧ p`, unless its body is a value."""
        if not self.signature.is_predicate(self._sort(sort)):
            return body
        count, inner = unwrapped(body)
        head = inner.head if isinstance(inner, App) else inner
        if not (isinstance(head, Const) and self.signature.is_predicate(head.name)):
            return body
        guard = call(str(sort), Var(count))
        return wrapped(call("implies" if kind == "forall" else "and", guard, inner), count)

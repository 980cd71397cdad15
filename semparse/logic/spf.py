"""Reads and prints the notation of Cornell SPF (Artzi 2016), in which constants carry types."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from lark import Token

from semparse.logic.printing import quoted
from semparse.logic.reading import form_source, number, unquoted
from semparse.logic.shapes import check_shape, eta_expanded
from semparse.logic.sorts import ANY, Typer
from semparse.logic.terms import App, Const, Entity, Lam, Literal, Term, Var, call, wrapped
from semparse.logic.types import VARIADIC, Arrow, Type, spine
from semparse.sources import Grammar, Node, Source, did_you_mean, parts, tokens

_GRAMMAR = Grammar(
    ("spf.lark",),
    "term",
    "an SPF form looks like (lambda $0:e (state:<s,t> $0))",
    {
        "a parenthesis is not closed": ("(f:e a:e", "(f:e (g:e a:e)", "(lambda $0:e (f:e $0)"),
        "there is a parenthesis too many": ("(f:e a:e))", "(lambda $0:e (f:e $0)))"),
        "every constant has a type, as in texas:s": ("(f:e a)", "(f a:e)", "(f $0)", "(f (g:e"),
    },
)
_BASE_TYPES = {"t": "t", "number": "i", "ν": "i", "ω": "i", "text": "n", "date": "n"}
_EQUALS = "equals:<e,<e,t>>"
_SLUG = re.compile(r"[^\W_]+( [^\W_]+)*")


def is_spf(text: str) -> bool:
    bare = re.sub(r'"(\\.|[^"\\])*"', "", text)
    return bool(re.search(r"^\s*\(.*(\$\w|:<)", bare, re.S))


@dataclass(frozen=True)
class Spf:
    """SPF's notation for one ontology.

    `names` maps SPF's spelling of a constant or a type to the ontology's. An attribute may have
    a second spelling as a relation: `(population:<lo,<i,t>> x y)` is `population(x) = y`.
    """

    typer: Typer
    names: Mapping[str, str] = field(default_factory=dict)

    def read(self, text: str) -> Term:
        source, signature = form_source(text), self.typer.signature
        tree = source.parse(_GRAMMAR)
        with source.blaming(tree, "docs/logic.md lists the operators and their types"):
            term = eta_expanded(self._term(source, tree, ()), signature)
            check_shape(term, signature)
        return term

    def show(self, term: Term) -> str:
        return self._shown(term, (), [])

    def constant(self, name: str, type_: str) -> Term | None:
        """What `name:type_` stands for, if anything."""
        signature = self.typer.signature
        if type_ == "i" and re.fullmatch(r"-?[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?", name):
            return number(name)
        if type_ == "n":
            return Literal(unquoted(name) if name[0] == '"' else name.replace("_", " "))
        own = "=" if name == "equals" else self.names.get(f"{name}:{type_}", name)
        own_type = signature.type_of(own)
        if isinstance(own_type, Arrow) and type_.startswith("<"):
            parameters, result = spine(own_type)
            if result == "t" or not re.search(r",t>+$", type_):
                return Const(own)
            *subjects, value = (Var(index) for index in range(len(parameters), -1, -1))
            return wrapped(call("=", call(own, *subjects), value), len(parameters) + 1)
        sort = self.names.get(type_, type_)
        if "entity" in signature.lineage(sort):
            return Entity(unquoted(name) if name[0] == '"' else name, sort)
        return Const(own) if isinstance(own_type, str) else None

    def _term(self, source: Source, node: Node, scope: tuple[str, ...]) -> Term:
        words, below = tokens(node), parts(node)
        match node.data:
            case "lambda":
                return Lam(self._term(source, below[0], (str(words[0]), *scope)))
            case "application":
                head, *operands = (self._term(source, part, scope) for part in below)
                return head(*operands)
            case "variable":
                if words[0] not in scope:
                    raise source.error(words[0], f"{words[0]} is not bound", "add a lambda for it")
                return Var(scope.index(words[0]))
        return self._constant(source, *words)

    def _constant(self, source: Source, name: Token, type_: Token) -> Term:
        term = self.constant(str(name), str(type_))
        if term is None:
            spelling, known = f"{name}:{type_}", [*self.names, *self.typer.signature.names()]
            hint = did_you_mean(spelling, known, "the ontology declares constants and types")
            raise source.error(name, f"unknown constant {spelling}", hint)
        return term

    @cached_property
    def _spellings(self) -> dict[tuple[str, bool], str]:
        """By own name, and by whether an attribute is spelled as a relation. The first wins."""
        signature = self.typer.signature
        found: dict[tuple[str, bool], str] = {}
        for spelling, own in self.names.items():
            relational = bool(re.search(r",t>+$", spelling)) and not signature.is_predicate(own)
            found.setdefault((own if ":" in spelling else f":{own}", relational), spelling)
        return found

    def _type(self, type_: Type) -> str:
        if isinstance(type_, Arrow):
            return f"<{self._type(type_.source)},{self._type(type_.target)}>"
        for sort in self.typer.signature.lineage(type_):
            if spelling := self._spellings.get((f":{sort}", False)) or _BASE_TYPES.get(sort):
                return spelling
            if "entity" in self.typer.signature.lineage(sort)[1:]:
                return sort
        return "e"

    def _shown(self, term: Term, scope: tuple[str, ...], bound: list[str]) -> str:
        match term:
            case Var(index):
                return scope[index]
            case Entity(name, sort):
                plain = re.fullmatch(r'[^\s():$"]+', name)
                return f"{name if plain else quoted(name)}:{self._type(sort)}"
            case Literal(str(text)):
                return f"{text.replace(' ', '_') if _SLUG.fullmatch(text) else quoted(text)}:n"
            case Literal(value):
                return f"{value}:i"
            case Const(name):
                type_ = self._type(self.typer.signature.type_of(name) or "e")
                if name in VARIADIC:
                    type_ = "<t*,t>" if name in ("and", "or") else "<e*,e>"
                return self._spellings.get((name, False), f"{name}:{type_}")
            case Lam(body):
                bound.append(name := f"${len(bound)}")
                return f"(lambda {name}:e {self._shown(body, (name, *scope), bound)})"
        assert isinstance(term, App)
        head, operands = self._shown(term.head, scope, bound), term.operands
        if term.op == "=":
            left, right = operands
            numeric = self.typer.sorts(left, (ANY,) * len(scope)) & ~self.typer.mask("number") == 0
            head = "=:<i,<i,t>>" if numeric else _EQUALS
            compared = numeric and isinstance(right, Literal | App)
            if isinstance(left, App) and (left.op, True) in self._spellings and not compared:
                head, operands = self._spellings[left.op, True], (*left.operands, right)
        return f"({head} {' '.join(self._shown(operand, scope, bound) for operand in operands)})"

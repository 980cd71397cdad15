"""Derivations as JSON that reads back without the lexicon or the ontology.

`category` and `meaning` are for people. `syntax`, `term` and `step` spell out the structures.
"""

from __future__ import annotations

from typing import Any

from semparse.ccg.categories import Atom, Category, Functor, Modes
from semparse.ccg.combinators import Absorption, Combinator, Coordination, Rule, UnaryRule
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.errors import SemparseError
from semparse.logic.printing import show
from semparse.logic.terms import App, Const, Entity, Lam, Literal, Term, Var

FORMAT = 1
Record = dict[str, Any]
_FARTHEST = 1_000  # binders between a variable and its own


def rule_name(node: Derivation) -> str:
    return "" if isinstance(node.step, Entry) else node.step.name


def outline(node: Derivation) -> Record:
    """What a drawing of one node shows."""
    return {
        "start": node.start,
        "end": node.end,
        "text": node.text,
        "rule": rule_name(node),
        "category": str(node.category),
        "meaning": show(node.term),
    }


def to_record(derivation: Derivation) -> Record:
    return {"format": FORMAT, **_node(derivation)}


def from_record(record: object) -> Derivation:
    match record:
        case {"format": version} if version == FORMAT:
            try:
                return _read_node(record)
            except RecursionError:
                raise SemparseError("the derivation is nested too deeply") from None
        case {"format": version}:
            raise SemparseError(f"the derivation has format {version!r}; this reads {FORMAT}")
    raise _malformed("a derivation", record)


def _node(node: Derivation) -> Record:
    return outline(node) | {
        "score": node.score,
        "syntax": _category(node.category),
        "term": _term(node.term),
        "step": _step(node.step),
        "children": [_node(child) for child in node.children],
    }


def _read_node(record: object) -> Derivation:
    match record:
        case {
            "start": int(start),
            "end": int(end),
            "text": str(text),
            "score": int() | float() as score,
            "children": [*below],
            "syntax": syntax,
            "term": spelled,
            "step": made,
        }:
            category, term = _read_category(syntax), _read_term(spelled)
            step = _read_step(made, category, term, len(below))
            children = tuple(map(_read_node, below))
            return Derivation(start, end, category, term, score, step, children, text)
    raise _malformed("a node", record)


def _step(step: Entry | Rule) -> list[Any]:
    match step:
        case Entry():
            return ["entry", step.weight]
        case Combinator(forward, degree, crossed):
            return ["combinator", forward, degree, crossed]
        case Coordination(arity):
            return ["coordination", arity]
        case Absorption(forward, target):
            return ["absorption", forward, *map(_category, filter(None, [target]))]
    sides = map(_category, (step.source, step.target))
    return ["unary", step.name, *sides, _term(step.term), step.weight, step.raising]


def _read_step(record: object, category: Category, term: Term, children: int) -> Entry | Rule:
    match children, record:
        case 0, ["entry", int() | float() as weight]:
            return Entry(category, term, weight)
        case 1, ["unary", str(name), source, target, meaning, int() | float() as weight, bool(up)]:
            sides = _read_category(source), _read_category(target)
            return UnaryRule(name, *sides, _read_term(meaning), weight, up)
        case 2, ["combinator", bool(forward), 0 | 1 | 2 as degree, bool(crossed)]:
            return Combinator(forward, int(degree), crossed)
        case 2, ["coordination", int(arity)]:
            return Coordination(arity)
        case 2, ["absorption", bool(forward), *target] if len(target) < 2:
            return Absorption(forward, *map(_read_category, target))
    raise _malformed(f"a step over {children} children", record)


def _category(category: Category) -> list[Any]:
    if isinstance(category, Atom):
        return [category.name, category.feature]
    result, argument = map(_category, (category.result, category.argument))
    return [result, category.slash, argument, category.modes.value]


def _read_category(record: object) -> Category:
    match record:
        case [str(name), str(feature)]:
            return Atom(name, feature)
        case [result, "/" | "\\" as slash, argument, 0 | 1 | 2 | 3 as modes]:
            return Functor(_read_category(result), slash, _read_category(argument), Modes(modes))
    raise _malformed("a category", record)


def _term(term: Term) -> list[Any]:
    match term:
        case Var(index):
            return ["var", index]
        case Const(name):
            return ["const", name]
        case Entity(name, sort):
            return ["entity", name, sort]
        case Literal(value):
            return ["literal", value]
        case Lam(body):
            return ["lambda", _term(body)]
    assert isinstance(term, App)
    return ["apply", *map(_term, (term.head, *term.operands))]


def _read_term(record: object) -> Term:
    match record:
        case ["var", int(index)] if 0 <= index < _FARTHEST:
            return Var(index)
        case ["const", str(name)]:
            return Const(name)
        case ["entity", str(name), str(sort)]:
            return Entity(name, sort)
        case ["literal", int() | float() | str() as value]:
            return Literal(value)
        case ["lambda", body]:
            return Lam(_read_term(body))
        case ["apply", ["const" | "var", _] as head, *operands]:
            return App(_read_term(head), *map(_read_term, operands))
    raise _malformed("a term", record)


def _malformed(wanted: str, found: object) -> SemparseError:
    return SemparseError(f"expected {wanted} as `parse --format json` writes it, not {found!r:.60}")

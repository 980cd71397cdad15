"""Translates Horn clauses and goals to lambda terms, so that one compiler serves rules and forms.

A variable is bound in the smallest negation or aggregate that holds all of its occurrences.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from semparse.kb.prolog import GOAL, atom_text, data, name_of
from semparse.logic.reading import form_source
from semparse.logic.terms import Const, Entity, Lam, Literal, Term, Var, call, conjunction, wrapped
from semparse.logic.types import CORE, VARIADIC, Arrow, Signature, spine
from semparse.sources import Node, Source, did_you_mean, parts, tokens

Scope = tuple[str, ...]
_RELATIONS = {"is": "=", "==": "=", "=:=": "=", "=<": "<=", "\\=": "!=", "\\==": "!=", "=\\=": "!="}


@dataclass(frozen=True)
class Vocabulary:
    """What a goal can call."""

    signature: Signature
    arities: Mapping[str, int]  # of the predicates that are declared or have rules
    tables: Mapping[str, Sequence[str]]  # with their columns
    ruleless: Collection[str] = ()  # declared predicates that leave their name to a table


def table_predicate(table: str) -> str:
    return f"table {table}"


def read_goal(text: str, vocabulary: Vocabulary) -> tuple[Term, list[str]]:
    """A goal as a relation over its variables, and their names. `_X` is left out."""
    source = form_source(text)
    [body] = parts(source.parse(GOAL))
    with source.blaming(body):
        translator = _Translator(source, vocabulary, _variables(body))
        shown = [name for name in translator.outermost(body) if name[0] != "_"]
        return wrapped(translator.closed(body, tuple(reversed(shown))), len(shown)), shown


def read_clause(source: Source, clause: Node, vocabulary: Vocabulary) -> list[Term]:
    """A relation over the head's arguments for each alternative of the body."""
    head, *body = parts(clause)
    alternatives = parts(body[0]) if body and body[0].data == "or" else body
    with source.blaming(clause):
        bodies = [[alternative] for alternative in alternatives] or [[]]
        return [_alternative(source, head, goals, vocabulary) for goals in bodies]


def _alternative(source: Source, head: Node, body: list[Node], vocabulary: Vocabulary) -> Term:
    translator = _Translator(source, vocabulary, sum(map(_variables, body), _variables(head)))
    names: list[str] = []
    built: list[tuple[str, Node]] = []
    for position, argument in enumerate(parts(head)):
        name = str(tokens(argument)[0]) if argument.data == "variable" else "_"
        if name == "_" or name in names:
            built.append((name := f"#{position}", argument))
        names.append(name)
    found = [*_variables(head), *(name for goal in body for name in translator.outermost(goal))]
    hidden = [name for name in dict.fromkeys(found) if name not in names]
    scope = tuple(reversed(names + hidden))
    goals = [translator.goal(goal, scope) for goal in body]
    goals += [call("=", Var(scope.index(n)), translator.value(node, scope)) for n, node in built]
    return wrapped(_exists(conjunction(goals), len(hidden)), len(names))


def _variables(node: Node) -> Counter[str]:
    found = [tokens(part)[0] for part in node.iter_subtrees() if part.data == "variable"]
    return Counter(str(t) for t in sorted(found, key=lambda t: t.start_pos or 0) if t != "_")


def _exists(body: Term, count: int) -> Term:
    for _ in range(count):
        body = call("exists", Lam(body))
    return body


def _binds(node: Node) -> bool:
    """Whether this is an operator such as `count(X, Goal)`, whose first argument is a binder."""
    type_ = CORE.get(name_of(node)) if node.data == "compound" else None
    has_goal = any(part.data not in ("variable", "atom", "number") for part in parts(node))
    return has_goal and isinstance(type_, Arrow) and isinstance(type_.source, Arrow)


@dataclass(frozen=True)
class _Translator:
    source: Source
    vocabulary: Vocabulary
    occurrences: Counter[str]

    def outermost(self, node: Node) -> list[str]:
        """The variables of `node` that no negation or aggregate in it keeps to itself."""
        if node.data == "variable":
            return list(_variables(node))
        if node.data == "not" or name_of(node) == "not" or _binds(node):
            own = _variables(parts(node)[0]) if _binds(node) else Counter()
            inside = _variables(node).items()
            return [n for n, count in inside if count < self.occurrences[n] and n not in own]
        return list(dict.fromkeys(name for part in parts(node) for name in self.outermost(part)))

    def closed(self, node: Node, scope: Scope) -> Term:
        local = [name for name in self.outermost(node) if name not in scope]
        return _exists(self.goal(node, (*reversed(local), *scope)), len(local))

    def goal(self, node: Node, scope: Scope) -> Term:
        below = parts(node)
        if node.data in ("and", "or"):
            return call(node.data, *(self.goal(part, scope) for part in below))
        if node.data == "not" or (name_of(node) == "not" and len(below) == 1):
            return call("not", self.closed(below[0], scope))
        if node.data == "infix" and (op := tokens(node)[0]).type == "RELATION":
            return call(_RELATIONS.get(op, str(op)), *(self.value(p, scope) for p in below))
        if node.data == "record":
            return self._record(node, scope)
        if node.data not in ("compound", "atom"):
            raise self.source.error(node, "expected a goal", "such as state(X) or X > 5")
        name, known = name_of(node), self.vocabulary
        if _binds(node) and spine(CORE[name])[1] != "t":
            raise self.source.error(node, f"{name} is a value", f"write N = {name}(...)")
        operands = [self.value(part, scope) for part in below]
        is_table = len(known.tables.get(name, ())) == len(operands) > 0
        if known.arities.get(name) == len(operands) and not (is_table and name in known.ruleless):
            if known.signature.type_of(name) and not known.signature.is_predicate(name):
                return call("=", call(name, *operands[:-1]), operands[-1])
            return call(name, *operands)
        if is_table:
            return call(table_predicate(name), *operands)
        if name in CORE and spine(CORE[name])[1] == "t" and not _binds(node):
            return self._operator(node, operands)
        raise self._unknown(node)

    def value(self, node: Node, scope: Scope) -> Term:
        below, words = parts(node), tokens(node)
        match node.data:
            case "variable" if words[0] in scope:
                return Var(scope.index(words[0]))
            case "variable" if words[0] == "_":
                return Const("_")
            case "atom" | "number":
                return Literal(data(self.source, node))
            case "infix" if words[0].type != "RELATION":
                return call(str(words[0]), *(self.value(part, scope) for part in below))
            case "key":
                if words[0] not in self.vocabulary.signature.sorts:
                    raise self.source.error(words[0], f"unknown type {words[0]}", "declare it")
                if below[0].data == "atom":
                    return Entity(name_of(below[0]), str(words[0]))
                pieces = parts(below[0]) if below[0].data == "list" else below
                return call("key", Literal(str(words[0])), *(self.value(p, scope) for p in pieces))
            case "compound" if _binds(node) and below[0].data == "variable" and len(below) > 1:
                inner = (str(tokens(below[0])[0]), *scope)
                operands: list[Term] = [Lam(self.closed(below[1], inner))]
                operands += [Lam(self.value(part, inner)) for part in below[2:3]]
                return self._operator(node, operands + [self.value(p, scope) for p in below[3:]])
            case "compound":
                name, operands = name_of(node), [self.value(part, scope) for part in below]
                if name in CORE and not _binds(node):
                    return self._operator(node, operands)
                if self.vocabulary.arities.get(name) == len(operands) + 1:
                    return call(name, *operands)
                raise self._unknown(node)
        hint = "a variable needs a goal that gives it a value"
        raise self.source.error(node, "expected a value", hint)

    def _operator(self, node: Node, operands: list[Term]) -> Term:
        name = name_of(node)
        if len(operands) != len(spine(CORE[name])[0]) and name not in VARIADIC:
            raise self.source.error(node, f"wrong arguments for {name}", f"it is {CORE[name]}")
        return call(name, *operands)

    def _record(self, node: Node, scope: Scope) -> Term:
        columns = self.vocabulary.tables.get(table := name_of(node))
        if columns is None:
            raise self._unknown(node)
        operands: dict[str, Term] = dict.fromkeys(columns, Const("_"))
        for field in parts(node):
            if (column := atom_text(tokens(field)[0])) not in operands:
                hint = f"its columns are {', '.join(columns)}"
                raise self.source.error(field, f"{table} has no column {column}", hint)
            operands[column] = self.value(parts(field)[0], scope)
        return call(table_predicate(table), *operands.values())

    def _unknown(self, node: Node) -> Exception:
        known = [f"{name}/{arity}" for name, arity in self.vocabulary.arities.items()]
        known += [f"{name}/{len(columns)}" for name, columns in self.vocabulary.tables.items()]
        called = f"{name_of(node)}/{len(parts(node))}"
        hint = did_you_mean(called, known, "it needs a rule or a table")
        return self.source.error(node, f"unknown predicate {called}", hint)

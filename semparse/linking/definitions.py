"""Gives a taught phrase its place in the schema: another label, a test of rows, or a new column."""

from __future__ import annotations

from semparse.linking import joins
from semparse.linking.schema import TEST, Node, Schema
from semparse.logic.sorts import Typer
from semparse.logic.terms import App, Lam, Term, X, call, conjunction, conjuncts, lift


def defined(schema: Schema, typer: Typer, words: tuple[str, ...], form: Term) -> list[Node]:
    """The nodes that `words` name if they mean `form`. None if it is not things or their values."""
    match form:
        case Lam(App("exists", (Lam(App("and", (App(table), App("=", (value, _))))),)) as body) if (
            joins.is_domain(body)
        ):
            return _column(schema, typer, words, table, Lam(value))
        case App("sum", (Lam(App(table)), measure)) if table in schema.tables:
            return _column(schema, typer, words, table, measure)
        case App("select", (source, Lam(body))) if (
            table := typer.named(typer.sorts(source))
        ) in schema.tables:
            cells = body.operands if isinstance(body, App) and body.op == "row" else (body,)
            if set(cells) == {column.function(X) for column in schema.shown[table]}:
                is_set = isinstance(source, App) and source.op == "the"
                test = (
                    source.operands[0](X)
                    if isinstance(source, App) and is_set
                    else call("=", X, lift(source))
                )
                return _rows(schema, words, table, test)
            if source is call("the", Lam(call(table, X))) and not cells[1:]:
                return _column(schema, typer, words, table, Lam(body))
        case Lam(body) if (table := typer.named(typer.parameters(form)[0])) in schema.tables:
            return _rows(schema, words, table, body)
    return []


def _rows(schema: Schema, words: tuple[str, ...], table: str, test: Term) -> list[Node]:
    if rest := [part for part in conjuncts(test) if part is not call(table, X)]:
        return [Node(table, TEST, " ".join(words), [words], Lam(conjunction(rest)))]
    return [schema.tables[table]]


def _column(
    schema: Schema, typer: Typer, words: tuple[str, ...], table: str, function: Term
) -> list[Node]:
    """A column's synonym serves each column that is called as that one is."""
    if known := [node for node in schema.nodes if node.function is function]:
        return [
            n
            for n in schema.nodes
            if (n.kind, n.labels[:1]) == (known[0].kind, known[0].labels[:1])
        ]
    is_number = not typer.sorts(function(X), (typer.mask(table),)) & typer.mask("text")
    return [Node(table, "money" if is_number else "category", " ".join(words), [words], function)]

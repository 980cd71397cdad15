"""The Prolog syntax that facts, rules and goals share."""

import re
from typing import Any

from lark import Token

from semparse.logic.reading import number
from semparse.sources import Grammar, Node, Source, parts, tokens

PROGRAM = Grammar(
    ("rules.lark",),
    "program",
    "a fact looks like city('Austin', 961855). and a rule like big(C) :- city(C, P), P > 1000.",
    {
        "a full stop ends each clause, and a comma separates its goals": (
            "a(1) b(2).",
            "a(1)",
            "a(X) :- b(X) c(X).",
            "a(X) :- b(X)",
            "a(X) :- b(X), X > 1 c(X).",
            "a(X) :- b(X), X > 1",
            ":- a(b) :- c(d).",
        ),
        "a parenthesis is not closed": (
            "a(1.",
            "a(X.",
            "a(b.",
            "a('b'.",
            "a(X) :- b(X.",
            "a(b(c).",
        ),
        "a quote is not closed": ("a('b).", "a(1, 'b)."),
    },
    extents=True,
)
GOAL = Grammar(
    ("rules.lark",),
    "goal",
    "a goal looks like state(X), area(X, A), A > 100",
    {"a parenthesis is not closed": ("a(X", "a(b", "a(1", "a('b'", "a(b(c)")},
)


def atom_text(token: Token) -> str:
    if token.type != "QUOTED":
        return str(token)
    quote = token[0]
    return re.sub(rf"\\(.)|{quote}({quote})", lambda found: found[1] or found[2], token[1:-1])


def name_of(node: Node) -> str:
    return atom_text(tokens(node)[0]) if node.data in ("atom", "compound", "record") else ""


def data(source: Source, node: Node) -> Any:
    """A ground term as text, a number, a list, or a tuple of a name and its arguments."""
    match node.data:
        case "atom":
            return name_of(node)
        case "number":
            with source.blaming(node):
                return number("".join(tokens(node))).value
        case "list":
            return [data(source, part) for part in parts(node)]
        case "compound":
            return (name_of(node), *(data(source, part) for part in parts(node)))
    raise source.error(node, "expected a name, a number or a list", "quote a capitalised name")


def clause_text(source: Source, clause: Node) -> str:
    """A clause as it was written."""
    return source.text[clause.meta.start_pos : clause.meta.end_pos]

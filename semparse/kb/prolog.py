"""The Prolog syntax that facts, rules and goals share."""

import re
import sys
from dataclasses import replace
from typing import Any

from lark import Token

from semparse.logic.reading import number
from semparse.sources import Grammar, Node, Source, parts, tokens

_AWAITED = {
    "RPAR": "a parenthesis is not closed, or a comma or quotes are missing",
    "_END": "a full stop ends each clause, and a comma separates its goals",
}
_STRAYS = {
    **dict.fromkeys("'\"", "a quote is not closed"),
    **dict.fromkeys("‘’“”", "quotes are straight, as in 'Austin'"),
    **dict.fromkeys("!|", "rules run as SQL, so they have no cut and no list pattern"),
}
PROGRAM = Grammar(
    ("rules.lark",),
    "program",
    "a fact looks like city('Austin', 961855). and a rule like big(C) :- city(C, P), P > 1000.",
    {"this is not Prolog; a fact looks like city('Austin', 961855).": ("name,age",)},
    extents=True,
    strays=_STRAYS,
    awaited=_AWAITED,
)
FOREIGN = replace(PROGRAM, start="foreign")
GOAL = Grammar(
    ("rules.lark",),
    "goal",
    "a goal looks like state(X), area(X, A), A > 100",
    {},
    strays=_STRAYS,
    awaited=_AWAITED,
)
_ESCAPE = r"\\(?:x(?P<hex>[0-9a-fA-F]+)\\|u(?P<unicode>[0-9a-fA-F]{4})|.)"
_ESCAPED = {r"\n": "\n", r"\t": "\t", r"\r": "\r"} | {
    pair: pair[1] for pair in ("\\\\", "\\'", '\\"', "''", '""')
}


def atom_text(token: Token) -> str:
    if token.type != "QUOTED":
        return str(token)
    return re.sub(rf"{_ESCAPE}|{token[0] * 2}", _unescaped, token[1:-1])


def _unescaped(found: re.Match[str]) -> str:
    """An escape that Prolog does not have, as in 'C:\\data', stays as it was typed."""
    if digits := found["hex"] or found["unicode"]:
        code = int(digits, 16)
        return chr(code) if code <= sys.maxunicode and not 0xD800 <= code < 0xE000 else found[0]
    return _ESCAPED.get(found[0], found[0])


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

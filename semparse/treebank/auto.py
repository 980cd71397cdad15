"""Writes derivations in CCGbank's AUTO format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal

from semparse.ccg.combinators import Absorption, Combinator
from semparse.ccg.derivations import Derivation
from semparse.treebank.categories import is_determiner, is_modifier, is_raised, label

Provenance = Literal["gold", "induced", "parsed"]
PARSERS: Mapping[Provenance, str] = {"gold": "GOLD", "induced": "INDUCED", "parsed": "SEMPARSE"}
_NO_TAG = "XX"


def header(name: str, provenance: Provenance) -> str:
    return f"ID={_unspaced(name)} PARSER={PARSERS[provenance]} NUMPARSE=1"


def written(node: Derivation, parts_of_speech: Sequence[str] = ()) -> str:
    category = label(node.category)
    if node.children:
        below = " ".join([written(child, parts_of_speech) for child in node.children])
        return f"(<T {category} {_head(node)} {len(node.children)}> {below} )"
    tag = parts_of_speech[node.start] if parts_of_speech else _NO_TAG
    return f"(<L {category} {tag} {tag} {_unspaced(node.text)} {category}>)"


def _unspaced(text: str) -> str:
    return "~".join(text.split())


def _head(node: Derivation) -> int:
    """The functor heads a phrase, unless it is a modifier, a determiner or a raised argument."""
    match node.step:
        case Combinator(forward):
            functor = node.children[not forward].category
            defers = is_modifier(functor) or is_determiner(functor) or is_raised(functor)
            return int(forward == defers)
        case Absorption(forward):
            return int(not forward)
    return len(node.children) - 1

"""Writes derivations in CCGbank's AUTO format."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from semparse.ccg.combinators import Absorption, Combinator
from semparse.ccg.derivations import Derivation
from semparse.treebank.categories import is_determiner, is_modifier, is_raised, label
from semparse.treebank.sentences import Provenance, Sentence

PARSERS: Mapping[Provenance, str] = {"gold": "GOLD", "induced": "INDUCED", "parsed": "SEMPARSE"}
_NO_TAG = "XX"


def auto_lines(sentence: Sentence, number: int = 1) -> Iterator[str]:
    """A header and a derivation, or nothing if there is none. `number` stands in for a name."""

    def written(node: Derivation) -> str:
        category = label(node.category)
        if node.children:
            below = " ".join(map(written, node.children))
            return f"(<T {category} {_head(node)} {len(node.children)}> {below} )"
        tag = sentence.parts_of_speech[node.start] if sentence.parts_of_speech else _NO_TAG
        return f"(<L {category} {tag} {tag} {_unspaced(node.text)} {category}>)"

    if sentence.derivation:
        name = _unspaced(sentence.name) or number
        yield f"ID={name} PARSER={PARSERS[sentence.provenance]} NUMPARSE=1"
        yield written(sentence.derivation)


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

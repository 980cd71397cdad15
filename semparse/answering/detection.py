"""Tells which language a question is in, without loading one whose script it does not use."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from semparse.answering.language import DEFAULT, load_language
from semparse.answering.speaker import Speaker
from semparse.text.tokens import split


def detected(question: str, codes: Sequence[str], speaker: Callable[[str], Speaker]) -> str:
    """Of the languages whose script it uses, the one that knows the most of its words."""
    possible = [code for code in codes if re.search(load_language(code).script, question)]
    if len(possible) < 2 or not question:
        return next(iter(possible if possible and question else codes), DEFAULT)

    unknown: dict[str, int] = {}
    for code in sorted(possible, key=lambda code: -_written_in(question, code)):
        lattice = speaker(code).interpreter.lattice(question)
        read = replace(lattice, spans=[span for span in lattice.spans if not span.dropped])
        unknown[code] = len(left := read.uncovered())
        words = " ".join(lattice.tokens[position].key for position in left)
        if not any(_written_in(words, other) for other in possible if other != code):
            break
    return min(unknown, key=unknown.__getitem__)


def _written_in(question: str, code: str) -> int:
    """How many of the tokens are in a language's script."""
    return sum(bool(re.search(load_language(code).script, key)) for key in split(question))

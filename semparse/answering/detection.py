"""Tells which language a question is in, without loading one whose script it does not use."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from functools import cache

from semparse.answering.language import DEFAULT, load_language
from semparse.answering.speaker import Speaker
from semparse.errors import SemparseError
from semparse.sources import shipped
from semparse.text.tokens import split

_SHARE = 0.25  # of a question's words, that must be unknown ones of another language


def detected(
    question: str,
    codes: Sequence[str],
    speaker: Callable[[str], Speaker],
    learned: Container[str] = (),
) -> str:
    """Of the languages whose script it uses, the one that knows the most of its words.

    Among equals the first is taken. A `learned` language has other words than the built-in one.
    """

    def uses(text: str, code: str) -> bool:
        letters = load_language(code).letters
        return bool(re.search(letters, text)) if letters and code in learned else _uses(text, code)

    def evidence(code: str) -> float:
        """How many tokens fit it. Signs of a language with the same letters count for more."""
        keys = [key for key in split(question) if uses(key, code)]
        others = [other for other in possible if other != code and load_language(other).script]
        shared = sum(any(uses(key, other) for other in others) for key in keys)
        return (len(keys) - shared) / (2 if shared else 1) if code == DEFAULT else len(keys)

    possible = [code for code in codes if question and uses(question, code)]
    if len(possible) < 2:
        code = next(iter(possible or codes), DEFAULT)
        _refuse_absent(question, code, codes, speaker)
        return code

    unknown: dict[str, int] = {}
    for code in sorted(possible, key=lambda code: -evidence(code)):
        unknown[code] = len(left := _unknown(question, speaker(code)))
        if not any(uses(word, other) for word in left for other in possible if other != code):
            break
    return min(unknown, key=unknown.__getitem__)


def _uses(text: str, code: str) -> bool:
    return bool(re.search(load_language(code).script, text))


def _unknown(question: str, speaker: Speaker) -> list[str]:
    lattice = speaker.interpreter.lattice(question)
    read = replace(lattice, spans=[span for span in lattice.spans if not span.dropped])
    return [lattice.tokens[position].key for position in read.uncovered()]


def _refuse_absent(
    question: str, code: str, codes: Sequence[str], speaker: Callable[[str], Speaker]
) -> None:
    """A built-in language with the same letters would only be declined for its strange words."""
    for other in _built_in():
        if other not in codes and code in codes and _uses(question, other):
            unknown = _unknown(question, speaker(code))
            signs = {word for word in unknown if _uses(word, other) and _uses(word, code)}
            if len(signs) >= max(2, _SHARE * len(split(question))):
                raise SemparseError(
                    f"the question seems to be in the language {other}, which this knowledge base "
                    f"cannot be asked in; it has: {', '.join(codes)}"
                )


@cache
def _built_in() -> list[str]:
    return sorted(path.parent.name for path in shipped("lexicons").glob("*/language.toml"))

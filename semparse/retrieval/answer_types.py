"""The kind of answer that a question expects, for the ranking of both parses and passages."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from semparse.sources import read_text, shipped
from semparse.text.tokens import is_unspaced, split

THING = "thing"
EXACT_KINDS = ("date", "quantity", "share", "colour")  # whose patterns are seldom wrong
_REACH = 4  # tokens between a question word and its noun
_Phrases = Mapping[str, Sequence[tuple[tuple[str, ...], str]]]  # by first token, the longest first


class Expected(NamedTuple):
    """The kind of answer, and where the question word stands."""

    kind: str
    start: int
    end: int


def _keys(phrase: str) -> tuple[str, ...]:
    """Characters are listed as they fold, which spares every question the converter's loading."""
    return tuple(phrase) if is_unspaced(phrase) else split(phrase)


@cache
def _phrases() -> dict[str, _Phrases]:
    """All languages' phrases together, since a question has the question words of only one."""
    found: dict[str, dict[str, list[tuple[tuple[str, ...], str]]]] = {}
    for path in sorted(shipped("lexicons").glob("*/answer_types.toml")):
        for kind, lists in tomllib.loads(read_text(path)).items():
            for role, text in lists.items():
                for keys in map(_keys, map(str.strip, text.split("|"))):
                    listed = found.setdefault(role, {}).setdefault(keys[0], [])
                    listed.append((keys, kind))
                    listed.sort(key=lambda pair: -len(pair[0]))
    return {**found}


def _first(role: str, keys: Sequence[str], starts: range) -> Expected | None:
    phrases = _phrases()[role]
    for start in starts:
        for phrase, kind in phrases.get(keys[start], ()):
            if tuple(keys[start : start + len(phrase)]) == phrase:
                return Expected(kind, start, start + len(phrase))
    return None


def expected(keys: Sequence[str]) -> Expected:
    """`keys` are folded tokens. With no question word, the answer is a thing that comes last."""
    length = len(keys)
    found = _first("asks", keys, range(length)) or _first("doubtful", keys, range(length))
    found = found or Expected(THING, length, length)
    if found.kind != THING:
        return found
    noun = _first("nouns", keys, range(found.end, min(found.end + _REACH, length)))
    if not noun and found.end == length:
        noun = _first("nouns", keys, range(max(found.start - _REACH, 0), found.start))
    return found._replace(kind=noun.kind) if noun else found

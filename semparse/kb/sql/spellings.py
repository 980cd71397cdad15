"""Folds text, and reads numbers and dates from it, in an engine that cannot call Python.

The engine does the plain cases. For the others it is given a table, made by the functions that
SQLite calls from the characters or the texts that the data has.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable

from semparse.kb.sql.typed import Dialect, Typed, cast, text_of
from semparse.text.tokens import fold

_MOMENT = (
    "^[1-9][0-9]{3}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)"
    "|(0[13578]|1[02])-31)([ T]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]+)?Z?)?$"
)


def plain_pattern(spelling: str) -> str:
    """The texts that the engine reads by itself, with this decimal mark or order of dates."""
    return _MOMENT if spelling.isalpha() else f"^-?(0|[1-9][0-9]{{0,14}})([{spelling}][0-9]+)?$"


def read(dialect: Dialect, text: Typed, spelling: str, table: Iterable[str]) -> Typed:
    """`table` is the parameters that hold the other texts, with their values."""
    plain = dialect.matching(text.sql, plain_pattern(spelling))
    other = dialect.looked_up.format(text.sql, *table)
    if spelling.isalpha():
        moment = f"REPLACE(REPLACE(SUBSTR({text.sql}, 1, 19), 'T', ' '), ' 00:00:00', '')"
        return Typed(f"CASE WHEN {plain} THEN {moment} ELSE {other} END", "text")
    numeral = f"CASE WHEN {plain} THEN REPLACE({text.sql}, ',', '.') ELSE {other} END"
    return Typed(cast(numeral, "number"), "number")


def folded(
    dialect: Dialect, text: Typed, letters: Iterable[str], bind: Callable[[str], str]
) -> Typed:
    """`letters` has all that is not ASCII in the text. `bind` makes a parameter."""
    folds = {letter: fold(letter) for letter in sorted(letters) if not letter.isascii()}
    changed = {letter: plain for letter, plain in folds.items() if letter != plain}
    sql = text.sql
    for letter, plain in changed.items():
        if len(plain) > 1:
            sql = f"REPLACE({sql}, {bind(letter)}, {bind(plain)})"
    # TRANSLATE drops the letters that are past the end of its last argument.
    if short := sorted((c for c in changed if len(changed[c]) < 2), key=lambda c: not changed[c]):
        plain = "".join(changed[letter] for letter in short)
        sql = f"TRANSLATE({sql}, {bind(''.join(short))}, {bind(plain)})"
    if any(map(_may_compose, "".join(folds.values()))):
        sql = dialect.composed.format(sql)
    return text_of(f"LOWER({dialect.bytewise.format(sql)})", text)


def _may_compose(letter: str) -> bool:
    return unicodedata.category(letter)[0] == "M" or "\u1160" <= letter <= "\u11ff"  # or a jamo

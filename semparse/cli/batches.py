"""Reads a batch: plain lines or JSON Lines, one input each."""

import json
from collections.abc import Iterator
from typing import TextIO

from semparse.errors import SemparseError

Dialogue = str | int | float | None


def lines(file: TextIO) -> Iterator[tuple[int, str]]:
    """The numbered lines that are not blank."""
    return ((number, line.strip()) for number, line in enumerate(file, 1) if line.strip())


def read(line: str, field: str) -> tuple[str, Dialogue]:
    """The text under `field`, and the dialogue that it is a turn of."""
    if "\ufffd" in line or "\0" in line:
        raise SemparseError("this line is not UTF-8 text; save the file as UTF-8")
    if not line.startswith("{"):
        return line, None
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise SemparseError(f"this line is not valid JSON: {error}") from None
    if not isinstance(text := record.get(field), str):
        raise SemparseError(f'this line has no text under "{field}"')
    if not isinstance(dialogue := record.get("dialogue"), str | int | float | None):
        raise SemparseError('"dialogue" must be a string or a number')
    return text, dialogue

"""Reads a batch: plain lines or JSON Lines, one input each."""

import json
from collections.abc import Iterator
from typing import TextIO

from semparse.errors import SemparseError


def lines(file: TextIO) -> Iterator[tuple[int, str]]:
    """The numbered lines that are not blank."""
    return ((number, line.strip()) for number, line in enumerate(file, 1) if line.strip())


def text_of(line: str, field: str) -> str:
    if "\ufffd" in line or "\0" in line:
        raise SemparseError("this line is not UTF-8 text; save the file as UTF-8")
    if not line.startswith("{"):
        return line
    try:
        value = json.loads(line).get(field)
    except (ValueError, RecursionError) as error:
        raise SemparseError(f"this line is not valid JSON: {error}") from None
    if not isinstance(value, str):
        raise SemparseError(f'this line has no text under "{field}"')
    return value

"""Reads the body of a request. Only the fields that an endpoint names are let in."""

from __future__ import annotations

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, TypeVar

from semparse.answering.inspection import Question
from semparse.errors import LimitError, SemparseError

MAX_EARLIER = 50  # turns
MAX_DIALOGUE = 200  # characters of its name
QUESTION = ("question", "lang", "guess", "reading")
Dialogue = str | int | float
_T = TypeVar("_T")
_KINDS = {str: "a string", bool: "true or false", int: "a whole number", list: "a list"}


@dataclass(frozen=True)
class Fields:
    """A field that is null counts as left out."""

    values: dict[str, Any]

    def required(self, name: str, kind: type[_T]) -> _T:
        if type(value := self.values.get(name)) is not kind:
            raise SemparseError(f'"{name}" must be {_KINDS[kind]}')
        return value

    def optional(self, name: str, default: _T) -> _T:
        return default if self.values.get(name) is None else self.required(name, type(default))

    def choice(self, name: str, options: Collection[str], default: str = "") -> str:
        if (value := self.optional(name, default)) not in options:
            raise SemparseError(f'"{name}" must be one of: {", ".join(options)}')
        return value

    def lang(self, name: str = "lang") -> str | None:
        return self.optional(name, "") or None

    def question(self) -> Question:
        guess, reading = self.optional("guess", False), self.optional("reading", "")
        return Question(self.required("question", str), self.lang(), guess, reading)

    def earlier(self) -> list[Question]:
        if len(turns := self.optional("earlier", list[object]())) > MAX_EARLIER:
            raise LimitError(f'"earlier" has more than {MAX_EARLIER} turns')
        records = ({"question": turn} if isinstance(turn, str) else turn for turn in turns)
        return [_checked(record, QUESTION, 'a turn in "earlier"').question() for record in records]

    def dialogue(self) -> Dialogue | None:
        if (value := self.values.get("dialogue")) is None:
            return None
        if type(value) not in (str, int, float) or len(str(value)) > MAX_DIALOGUE:
            limit = f"at most {MAX_DIALOGUE} characters"
            raise SemparseError(f'"dialogue" must be a number, or a string of {limit}')
        assert isinstance(value, Dialogue)
        return value


def read_fields(body: bytes, names: Collection[str]) -> Fields:
    try:
        record = json.loads(body) if body else {}
    except (ValueError, RecursionError) as error:
        raise SemparseError(f"the body is not valid JSON: {error}") from None
    return _checked(record, names, "the body")


def _checked(record: object, names: Collection[str], what: str) -> Fields:
    if not isinstance(record, dict):
        raise SemparseError(f"{what} must be a JSON object")
    if strange := record.keys() - set(names):
        known = ", ".join(names) or "none"
        raise SemparseError(f'{what} has the unknown field "{min(strange):.40}"; it takes: {known}')
    return Fields(record)

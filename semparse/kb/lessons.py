"""What a user has taught: a file of JSON Lines for each language."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from semparse.errors import SemparseError
from semparse.sources import read_text, write_text

WORD, EXAMPLE = "word", "example"


@dataclass(frozen=True)
class Lesson:
    kind: str
    words: str
    means: str  # as the user put it
    lf: str = ""  # nothing for a synonym of a phrase of the lexicon


def read_lessons(path: Path) -> list[Lesson]:
    lessons = []
    for number, line in enumerate(read_text(path).split("\n") if path.is_file() else (), 1):
        try:
            lessons += [Lesson(**json.loads(line))] if line.strip() else []
            if lessons and not all(isinstance(text, str) for text in asdict(lessons[-1]).values()):
                raise TypeError
        except (ValueError, TypeError):
            fields = "the texts kind, words, means and lf"
            raise SemparseError(f"{path}:{number}: a line is a JSON object with {fields}") from None
    return lessons


def write_lessons(path: Path, lessons: Iterable[Lesson]) -> None:
    lines = (json.dumps(asdict(lesson), ensure_ascii=False) + "\n" for lesson in lessons)
    write_text(path, "".join(lines))

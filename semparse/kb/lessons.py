"""What a user has taught: a file of JSON Lines for each language, whose first gives the format."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from semparse.errors import SemparseError
from semparse.sources import read_text, write_text
from semparse.text.tokens import split

FORMAT = 1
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
            record = json.loads(line) if line.strip() else {"format": FORMAT}
        except (ValueError, RecursionError):
            record = None
        match record:
            case {"format": version} if version != FORMAT:
                raise SemparseError(f"{path} has format {version!r}; this semparse reads {FORMAT}")
            case {"format": _}:
                pass
            case {"kind": str(kind), "words": str(words), "means": str(means), **rest} if (
                isinstance(lf := rest.get("lf", ""), str)
                and (kind == WORD or (kind == EXAMPLE and lf))
                and split(words)
                and (lf or split(means))
            ):
                lessons.append(Lesson(kind, words, means, lf))
            case _:
                fields = f"the texts kind ({WORD} or {EXAMPLE}), words, means and lf"
                raise SemparseError(f"{path}:{number}: a line is a JSON object with {fields}")
    return lessons


def write_lessons(path: Path, lessons: Iterable[Lesson]) -> None:
    records = [{"format": FORMAT}, *map(asdict, lessons)]
    write_text(path, "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records))

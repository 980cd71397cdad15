"""Reads examples (JSON Lines, CSV or SPF's .ccg) and name lists (TSV or SPF's noun phrases)."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from semparse.answering.forms import read_any
from semparse.answering.interpreter import question_tokens
from semparse.errors import Place, SemparseError, SourceError
from semparse.kb.base import KnowledgeBase
from semparse.logic.normal import normalise
from semparse.logic.terms import Entity, Literal, Term
from semparse.sources import read_text
from semparse.text.tokens import fold

Rows = frozenset[tuple[str, ...]]
_FIELDS = {"question": "question", "lf": "lf", "form": "lf", "answer": "answer", "id": "id"}


@dataclass(frozen=True, eq=False)
class Example:
    """`rows` is the given answer, or else that of the form."""

    question: str
    form: Term | None
    rows: Rows
    where: str
    answer: Sequence[Sequence[Any]]  # the rows as they were given
    id: str = ""  # shared with its translations; by default its place in the file

    def is_telling(self) -> bool:
        """Whether its answer is evidence of a reading: many wrong ones find nothing."""
        return self.rows not in (comparable([]), comparable([0]))


def comparable(rows: Iterable[Any]) -> Rows:
    """An answer without its case, its repeats, or the order of its rows and columns."""

    def cell(value: Any) -> str:
        try:
            return f"{float(value):.8g}"
        except (TypeError, ValueError, OverflowError):
            return fold(str(value).strip())

    return frozenset(tuple(sorted(map(cell, _listed(row)))) for row in rows)


def read_examples(kb: KnowledgeBase, paths: Iterable[Path]) -> list[Example]:
    """Checks them all. A mistake is reported with its file and line."""
    examples: list[Example] = []
    for path in paths:
        lines = read_text(path).split("\n")
        reader = {".csv": _table, ".tsv": _table, ".ccg": _spf}.get(
            path.suffix.lower(), _json_lines
        )
        before = len(examples)
        for number, record in reader(path, lines):
            place = Place(str(path), number, 1, lines[number - 1])
            try:
                numbered = {"id": len(examples) - before, **record}
                examples.append(_example(kb, numbered, f"{path}:{number}"))
            except SourceError as error:
                place = Place(str(path), number, error.place.column, error.place.text)
                raise SourceError(error.message, place, error.hint) from None
            except SemparseError as error:
                hint = "an example has a question, and an lf or an answer"
                raise SourceError(str(error), place, hint) from None
        if len(examples) == before:
            raise SemparseError(f"there are no examples in {path}")
    return examples


def _example(kb: KnowledgeBase, record: Mapping[str, Any], where: str) -> Example:
    question, text, answer = (record.get(field) for field in ("question", "lf", "answer"))
    if not isinstance(question, str) or not isinstance(text, str | None):
        raise SemparseError("the question and the lf must be text")
    question_tokens(question)
    if not text and answer is None:
        raise SemparseError("this example has neither an lf nor an answer")
    form, rows = None, list(map(_listed, _listed(answer)))
    if text:
        read = read_any(kb, text)
        form = read.term.replaced(read.entities)
        form = normalise(form, kb.ontology.signature) or form
        rows = [*kb.run(form).rows] if answer is None else rows
    return Example(question, form, comparable(rows), where, rows, str(record["id"]))


def _listed(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else [value]


def _json_lines(path: Path, lines: list[str]) -> Iterator[tuple[int, Mapping[str, Any]]]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                record = json.loads(line)
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                hint = 'write {"question": ..., "lf": ...} on each line, or name it .csv or .ccg'
                raise SourceError("not a JSON object", Place(str(path), number, 1, line), hint)
            yield number, record


def _table(path: Path, lines: list[str]) -> Iterator[tuple[int, Mapping[str, Any]]]:
    """The header is the first row that has a `question` cell; its separator is the file's."""
    pattern = r"""(?i)(?:^|([,;\t|]))["\s]*question[" ]*(?:([,;\t|])|\s*$)"""
    headers = ((n, re.search(pattern, line)) for n, line in enumerate(lines))
    start, found = next(((n, m) for n, m in headers if m and any(m.groups())), (0, None))
    if found is None:
        hint = "the columns are question, and lf or answer"
        raise SourceError("no header row", Place(str(path), 1, 1, lines[0]), hint)
    reader = csv.reader(
        (f"{line}\n" for line in lines[start:]),
        delimiter=found[1] or found[2],
        skipinitialspace=True,
    )
    header = [_FIELDS.get(cell.strip().lower()) for cell in next(reader)]
    for cells in reader:
        if "".join(cells[len(header) :]).strip():
            place = Place(str(path), start + reader.line_num, 1, lines[start + reader.line_num - 1])
            raise SourceError(
                "more cells than columns", place, "quote a cell with a separator in it"
            )
        record = {k: v.strip() for k, v in zip(header, cells, strict=False) if k and v.strip()}
        if record:
            answer = {"answer": _answer(record["answer"])} if "answer" in record else {}
            yield start + reader.line_num, record | answer


def _answer(cell: str) -> Any:
    """A JSON list, a truth value, or values with semicolons or bars between them."""
    try:
        return json.loads(cell.lower() if cell.lower() in ("true", "false") else cell)
    except (ValueError, RecursionError):
        return re.split("[;|]", cell)


def _spf(path: Path, lines: list[str]) -> Iterator[tuple[int, Mapping[str, Any]]]:
    """A question, then its form; the line given is the form's."""
    kept = [(n, line) for n, line in enumerate(lines, 1) if line.strip() and line[:2] != "//"]
    for position in range(0, len(kept), 2):
        (_, question), *rest = kept[position : position + 2]
        number, form = rest[0] if rest else (kept[position][0], "")
        yield number, {"question": question.strip(), "lf": form}


def read_names(kb: KnowledgeBase, path: Path) -> list[tuple[str, str]]:
    """Pairs of a name and an entity's key. Names of things that the data lacks are left out."""
    found: dict[str, list[Entity]] = {}
    as_text: dict[str, str] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip() or line.startswith("//"):
            continue
        cells = re.fullmatch(r"(.+?)\s*(?:\t|:-\s*NP\s*:)\s*(\S+):(\w+)\s*", line)
        constant = kb.spf.constant(cells[2], cells[3]) if cells else None
        if not cells or constant is None:
            hint = "a line is a name, a tab and a constant such as texas:s"
            raise SourceError("not a name and a constant", Place(str(path), number, 1, line), hint)
        if isinstance(constant, Entity):
            found.setdefault(cells[1], []).extend(kb.resolved(constant)[:1])
        elif isinstance(constant, Literal) and isinstance(constant.value, str):
            as_text[cells[1]] = constant.value
    for name, text in as_text.items():
        found[name] = found.get(name) or [mention.entity for mention in kb.names.named(text)]
    return [(name, entity.key) for name, entities in found.items() for entity in entities]

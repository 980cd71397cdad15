"""Runs a command on one input or on a batch, and prints each outcome."""

from __future__ import annotations

import gc
import json
import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TextIO

import click

from semparse.answering.answer import Answer
from semparse.cli import batches
from semparse.cli.rendering import (
    answer_lines,
    echo,
)
from semparse.errors import SemparseError

# The status, and the outcome as JSON and as lines of text.
Outcome = tuple[str, Callable[[], dict[str, Any]], Callable[[], Iterable[str]]]


def plain(answer: Answer) -> Outcome:
    return answer.status, answer.to_json, partial(answer_lines, answer)


def collect_garbage() -> None:
    """From now on. What was loaded stays, so collections need not walk it."""
    gc.freeze()
    gc.enable()


def run(
    outcome: Callable[[str, batches.Dialogue], Outcome],
    words: tuple[str, ...],
    field: str,
    file: TextIO | None,
    as_json: bool,
) -> None:
    def emit(result: Outcome) -> None:
        _, record, lines = result
        if as_json:
            click.echo(json.dumps(record(), ensure_ascii=False))
        elif text := "\n".join(lines()):
            echo(text)

    if bool(words) == bool(file):
        raise click.UsageError("give one input, or --file with a batch of them")
    collect_garbage()
    if file is None:
        try:
            emit(result := outcome(" ".join(words), None))
        except SemparseError as error:
            if as_json:
                emit(plain(Answer(status="error", reason=str(error))))
            raise
        sys.exit(int(result[0] == "declined"))
    for number, line in batches.lines(file):
        try:
            text, dialogue = batches.read(line, field)
            if not as_json:
                echo(f"> {text}")
            emit(outcome(text, dialogue))
        except SemparseError as error:
            emit(plain(Answer(status="error", reason=f"line {number}: {error}")))
        if not as_json:
            echo()

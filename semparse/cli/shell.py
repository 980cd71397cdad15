"""The command `shell`: reads lines at a prompt, with history and completion, or from a pipe."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any, TextIO, cast

import click

from semparse.cli import batches, options
from semparse.cli.rendering import echo
from semparse.cli.running import collect_garbage
from semparse.errors import SemparseError

if TYPE_CHECKING:
    from semparse.cli.session import Session


@click.command()
@options.kb
@options.lang
@options.scoring
def shell(kb: str | None, lang: str | None, **scoring: Any) -> None:
    """Hold a conversation, and inspect and teach as you go."""
    from semparse.api.inspection import Workbench
    from semparse.cli.session import Session

    with closing(Workbench(kb, **scoring)) as base:
        base.prepare(lang)
        session = Session(base, lang)
        collect_garbage()
        for line in _typed(session) if sys.stdin.isatty() else _piped():
            try:
                if text := "\n".join(session.respond(line)):
                    echo(f"{text}\n")
            except SemparseError as error:
                echo(f"Error: {error}\n")
            except KeyboardInterrupt:
                echo("Stopped.\n")
            if session.is_over:
                break


def _piped() -> Iterator[str]:
    with click.open_file("-", encoding="utf-8-sig", errors="replace") as file:
        for number, line in batches.lines(cast(TextIO, file)):
            try:
                text = batches.read(line, "question")[0]
            except SemparseError as error:
                raise SemparseError(f"line {number}: {error}") from None
            echo(f"> {text}")
            yield text


def _typed(session: Session) -> Iterator[str]:
    from semparse.cli.prompt import prompter

    echo("Ask a question. Tab completes, :help lists the commands, and Ctrl-D leaves.\n")
    prompt = prompter(session)
    with suppress(EOFError):
        while True:
            with suppress(KeyboardInterrupt):
                yield prompt.prompt()

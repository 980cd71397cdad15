"""The commands `index` and `search`."""

from __future__ import annotations

import gc
import sys
from time import monotonic
from typing import TextIO

import click

from semparse import api
from semparse.cli import batches, options
from semparse.cli.rendering import echo
from semparse.cli.running import Outcome, plain, run
from semparse.retrieval import STAGES

_PAUSE = 2.0  # seconds between two lines of progress


@click.command()
@click.argument("documents", nargs=-1, required=True)
@options.kb
def index(documents: tuple[str, ...], kb: str | None) -> None:
    """Index text, Markdown, HTML and tables' prose, for questions that no table answers."""
    last = monotonic()

    def progress(done: int, total: int, passages: int) -> None:
        nonlocal last
        if monotonic() > last + _PAUSE:
            echo(f"{done:,} of {total:,} files, {passages:,} passages", err=True)
            last = monotonic()

    gc.enable()
    report = api.index(documents, kb, progress=progress)
    for cause in report.skipped:
        echo(f"Skipped: {cause}", err=True)
    counts = {
        "added": report.added,
        "updated": report.updated,
        "unchanged": report.unchanged,
        "removed": report.removed,
        "skipped": len(report.skipped),
    }
    files = ", ".join(f"{count:,} {name}" for name, count in counts.items() if count)
    echo(f"Files: {files or 'none'}. Passages in the index: {report.passages:,}.")
    if not (report.added or report.updated or report.unchanged or report.removed):
        echo("Error: there was nothing to index", err=True)
        sys.exit(2)


@click.command()
@click.argument("question", nargs=-1)
@options.kb
@options.file
@options.as_json
@options.lang
@click.option("--guess", is_flag=True, help="Give the best passage even when it matches poorly.")
@click.option(
    "--with",
    "stages",
    multiple=True,
    type=click.Choice(STAGES),
    help="Switch a stage of ranking on.",
)
def search(
    question: tuple[str, ...],
    kb: str | None,
    file: TextIO | None,
    as_json: bool,
    lang: str | None,
    guess: bool,
    stages: tuple[str, ...],
) -> None:
    """Find the sentence that answers a question, without asking the database."""
    base = api.Semparse(kb)

    def outcome(text: str, _: batches.Dialogue) -> Outcome:
        return plain(base.search(text, lang=lang, guess=guess, stages=stages))

    run(outcome, question, "question", file, as_json)

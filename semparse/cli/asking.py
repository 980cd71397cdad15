"""The commands `ask`, `query` and `parse`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any, TextIO

import click

from semparse import api
from semparse.answering.answer import Answer, Notation
from semparse.answering.conversation import Conversation
from semparse.answering.shown import csv_lines
from semparse.cli import batches, options
from semparse.cli.rendering import (
    answer_lines,
    echo,
    explanation_lines,
    reading_lines,
    remarks,
)
from semparse.cli.running import Outcome, plain, run
from semparse.parsing.scoring import Scorer

_explain = click.option("--explain", is_flag=True, help="Show the derivation, form, rules and SQL.")
_csv = click.option("--csv", "as_csv", is_flag=True, help="The rows as CSV, with a header.")


@click.command()
@click.argument("question", nargs=-1)
@options.inputs
@options.lang
@options.scoring
@click.option("--guess", is_flag=True, help="Give the best reading even when unsure.")
@_explain
@_csv
def ask(
    question: tuple[str, ...],
    kb: str | None,
    lang: str | None,
    guess: bool,
    scorers: list[Scorer],
    without: tuple[str, ...],
    **shown: Any,
) -> None:
    """Answer a question, or decline."""
    base = api.Semparse(kb, scorers=scorers, without=without)
    base.prepare(lang)
    conversations = defaultdict[batches.Dialogue, Conversation](base.conversation)

    def respond(text: str, dialogue: batches.Dialogue, notation: Notation) -> Answer:
        asked = base if dialogue is None else conversations[dialogue]
        return asked.ask(text, lang=lang, guess=guess, notation=notation)

    answer_all(base, respond, question, "question", **shown)


@click.command()
@click.argument("form", nargs=-1)
@options.inputs
@_explain
@_csv
def query(form: tuple[str, ...], kb: str | None, **shown: Any) -> None:
    """Run a logical form or a Prolog-style goal."""
    base = api.Semparse(kb)
    answer_all(
        base, lambda text, _, notation: base.query(text, notation=notation), form, "lf", **shown
    )


@click.command()
@click.argument("sentence", nargs=-1)
@options.inputs
@options.lang
@options.scoring
@click.option(
    "--top", type=click.IntRange(1, 100), default=1, metavar="N", help="Readings to show."
)
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "actions", "lf", "json", "svg", "latex"]),
    default="text",
    help="A drawn derivation, its shift-reduce actions, the form alone, JSON, SVG or LaTeX.",
)
@click.option(
    "--lexicon",
    metavar="FILE",
    help="Use this lexicon; without --kb, with any ontology.pl beside it.",
)
def parse(
    sentence: tuple[str, ...],
    kb: str | None,
    lang: str | None,
    top: int,
    format_: str,
    lexicon: str | None,
    notation: Notation,
    as_json: bool,
    file: TextIO | None,
    **scoring: Any,
) -> None:
    """Show readings and derivations, without answering."""
    if format_ in ("svg", "latex") and (file or as_json):
        raise click.UsageError(f"--format {format_} is for one sentence, without --file or --json")
    base = api.Semparse(kb, lexicon=lexicon, **scoring)
    base.prepare(lang)

    def outcome(text: str, _: batches.Dialogue) -> Outcome:
        try:
            readings = base.parse(text, top=top, lang=lang, notation=notation)
        except api.NoReadingError as error:
            if format_ in ("svg", "latex"):  # not into the file that the output is meant for
                echo(f"Declined: {error}", err=True)
                return "declined", dict, list
            return plain(Answer(status="declined", reason=str(error)))

        def record() -> dict[str, Any]:
            found = [
                r.to_json() | {"derivation": str(tree), "tree": tree.to_json()}
                for r in readings
                if (tree := r.derivation)
            ]
            return {"status": "parsed", **readings[0].to_json(), "readings": found}

        return "parsed", record, partial(reading_lines, readings, format_, notation == "ascii")

    run(outcome, sentence, "question", file, as_json or format_ == "json")


def answer_all(
    base: api.Semparse,
    respond: Callable[[str, batches.Dialogue, Notation], Answer],
    words: tuple[str, ...],
    field: str,
    *,
    notation: Notation,
    explain: bool,
    as_csv: bool,
    as_json: bool,
    file: TextIO | None,
) -> None:
    def outcome(text: str, dialogue: batches.Dialogue) -> Outcome:
        answer = respond(text, dialogue, notation)
        if as_csv:
            echo("\n".join(remarks(answer)), err=True)
            return answer.status, answer.to_json, partial(csv_lines, answer)
        if not (explain and answer.status == "answered"):
            return plain(answer)
        found = base.explain(answer)
        details = {**vars(found), "derivation": str(answer.derivation or "")}
        lines = [*answer_lines(answer), *explanation_lines(answer, found, notation == "ascii")]
        return answer.status, lambda: answer.to_json() | {"explanation": details}, lambda: lines

    if as_csv and (as_json or file or explain):
        raise click.UsageError("--csv is for one answer alone, without --json, --file or --explain")
    run(outcome, words, field, file, as_json)

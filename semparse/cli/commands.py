"""The commands. Exit status: 0 an answer or a finished batch, 1 declined, 2 bad usage or input."""

from __future__ import annotations

import gc
import io
import json
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TextIO, get_args

import click

from semparse import api
from semparse.answering.answer import Answer, Notation
from semparse.answering.conversation import Conversation
from semparse.cli import anaphora, batches, learning, options, teaching
from semparse.cli.rendering import (
    answer_lines,
    csv_lines,
    echo,
    explanation_lines,
    reading_lines,
    remarks,
)
from semparse.errors import SemparseError, SourceError
from semparse.parsing.scoring import Scorer

# The status, and the outcome as JSON and as lines of text.
_Outcome = tuple[str, Callable[[], dict[str, Any]], Callable[[], Iterable[str]]]

_explain = click.option("--explain", is_flag=True, help="Show the derivation, form, rules and SQL.")
_csv = click.option("--csv", "as_csv", is_flag=True, help="The rows as CSV, with a header.")
_json = click.option("--json", "as_json", is_flag=True, help="One JSON object for each input.")
_file = click.option(
    "--file",
    type=click.File(encoding="utf-8-sig", errors="replace"),
    help="A batch: lines or JSON Lines; - is standard input.",
)


def _common(command: options.Command) -> options.Command:
    notations = click.Choice(get_args(Notation))
    for option in (
        click.option(
            "--notation", type=notations, default="unicode", help="How forms are printed."
        ),
        _json,
        _file,
        options.kb,
    ):
        command = option(command)
    return command


@click.group()
@click.version_option(package_name="semparse-ccg")
def semparse() -> None:
    """Ask a database in plain language. Try: semparse ask "Which states border Idaho?" """


@semparse.command()
@click.argument("question", nargs=-1)
@_common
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

    _answer_all(base, respond, question, "question", **shown)


@semparse.command()
@click.argument("form", nargs=-1)
@_common
@_explain
@_csv
def query(form: tuple[str, ...], kb: str | None, **shown: Any) -> None:
    """Run a logical form or a Prolog-style goal."""
    base = api.Semparse(kb)
    _answer_all(
        base, lambda text, _, notation: base.query(text, notation=notation), form, "lf", **shown
    )


@semparse.command()
@click.argument("sentence", nargs=-1)
@_common
@options.lang
@options.scoring
@click.option(
    "--top", type=click.IntRange(1, 100), default=1, metavar="N", help="Readings to show."
)
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "actions", "lf", "json"]),
    default="text",
    help="A drawn derivation, its shift-reduce actions, the form alone, or JSON.",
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
    base = api.Semparse(kb, lexicon=lexicon, **scoring)
    base.prepare(lang)

    def outcome(text: str, _: batches.Dialogue) -> _Outcome:
        try:
            readings = base.parse(text, top=top, lang=lang, notation=notation)
        except api.NoReadingError as error:
            return _plain(Answer(status="declined", reason=str(error)))

        def record() -> dict[str, Any]:
            found = [r.to_json() | {"derivation": str(r.derivation)} for r in readings]
            return {"status": "parsed", **readings[0].to_json(), "readings": found}

        return "parsed", record, partial(reading_lines, readings, format_, notation == "ascii")

    _run(outcome, sentence, "question", file, as_json or format_ == "json")


@semparse.command()
@click.argument("text", nargs=-1)
@_file
@_json
@anaphora.model
def resolve(text: tuple[str, ...], model: str | None, file: TextIO | None, as_json: bool) -> None:
    """Find the dropped subjects of Chinese text, and what they refer to."""
    resolver = api.resolver(model)

    def outcome(text: str, _: batches.Dialogue) -> _Outcome:
        zeros = resolver.resolve(text)
        return "resolved", partial(anaphora.record, zeros), partial(anaphora.lines, text, zeros)

    _run(outcome, text, "text", file, as_json)


semparse.add_command(anaphora.refit)
semparse.add_command(teaching.init)
semparse.add_command(teaching.describe)
semparse.add_command(teaching.teach)
semparse.add_command(learning.train)
semparse.add_command(learning.evaluate)


def _answer_all(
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
    def outcome(text: str, dialogue: batches.Dialogue) -> _Outcome:
        answer = respond(text, dialogue, notation)
        if as_csv:
            echo("\n".join(remarks(answer)), err=True)
            return answer.status, answer.to_json, partial(csv_lines, answer)
        if not (explain and answer.status == "answered"):
            return _plain(answer)
        found = base.explain(answer)
        details = {**vars(found), "derivation": str(answer.derivation or "")}
        lines = [*answer_lines(answer), *explanation_lines(answer, found, notation == "ascii")]
        return answer.status, lambda: answer.to_json() | {"explanation": details}, lambda: lines

    if as_csv and (as_json or file or explain):
        raise click.UsageError("--csv is for one answer alone, without --json, --file or --explain")
    _run(outcome, words, field, file, as_json)


def _plain(answer: Answer) -> _Outcome:
    return answer.status, answer.to_json, partial(answer_lines, answer)


def _run(
    outcome: Callable[[str, batches.Dialogue], _Outcome],
    words: tuple[str, ...],
    field: str,
    file: TextIO | None,
    as_json: bool,
) -> None:
    def emit(result: _Outcome) -> None:
        _, record, lines = result
        if as_json:
            click.echo(json.dumps(record(), ensure_ascii=False))
        elif text := "\n".join(lines()):
            echo(text)

    if bool(words) == bool(file):
        raise click.UsageError("give one input, or --file with a batch of them")
    gc.freeze()  # what was loaded stays, so collections need not walk it
    gc.enable()
    if file is None:
        try:
            emit(result := outcome(" ".join(words), None))
        except SemparseError as error:
            if as_json:
                emit(_plain(Answer(status="error", reason=str(error))))
            raise
        sys.exit(int(result[0] == "declined"))
    for number, line in batches.lines(file):
        try:
            text, dialogue = batches.read(line, field)
            if not as_json:
                echo(f"> {text}")
            emit(outcome(text, dialogue))
        except SemparseError as error:
            emit(_plain(Answer(status="error", reason=f"line {number}: {error}")))
        if not as_json:
            echo()


def main() -> None:
    gc.disable()  # loading makes no garbage worth the search
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        semparse()
    except (SemparseError, OSError) as error:
        echo(str(error) if isinstance(error, SourceError) else f"Error: {error}", err=True)
        sys.exit(2)

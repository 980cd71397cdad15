"""The commands under `treebank`, and the options that they share with those under `tagger`."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, TextIO

import click

from semparse.api import treebanks as api
from semparse.cli import batches, options
from semparse.cli.rendering import echo
from semparse.cli.running import Outcome, run
from semparse.cli.syntax import (
    FORMATS,
    NO_PARSE,
    aligned,
    derivation_counts,
    percent,
    sentence_lines,
    sentence_record,
)
from semparse.errors import SemparseError
from semparse.sources import did_you_mean

if TYPE_CHECKING:
    from semparse.treebank.evaluation import ParserScores
    from semparse.treebank.sentences import Sentence

_EXAMPLES = 5
paths = click.argument("paths", nargs=-1, required=True, metavar="TREEBANK...")
model = click.option("--model", required=True, metavar="FILE", help="What `tagger train` wrote.")
one_object = click.option("--json", "as_json", is_flag=True, help="One JSON object.")
_ascii = click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII alone.")
_format = click.option(
    "--format", "format_", type=click.Choice(FORMATS), default=FORMATS[0], help="What to show."
)


def text_input(command: options.Command) -> options.Command:
    tokenised = click.option("--tokenised", is_flag=True, help="Split at spaces and nowhere else.")
    sentence = click.argument("sentence", nargs=-1)
    return sentence(model(tokenised(options.file(options.as_json(command)))))


@click.group()
def treebank() -> None:
    """Browse and convert a CCG treebank, and parse open text as it does."""


@treebank.command()
@click.argument("word")
@paths
@one_object
def lookup(word: str, paths: tuple[str, ...], as_json: bool) -> None:
    """Show a word's categories, with counts."""
    read = api.read_treebank(*paths)
    counts = read.lookup(word)
    if as_json:
        click.echo(json.dumps({"word": word, "categories": counts}, ensure_ascii=False))
    elif counts:
        total = sum(counts.values())
        rows = [[f"{n:,}", f"{n / total:.0%}", name] for name, n in counts.items()]
        echo("\n".join(aligned(rows, ">><")))
    else:
        hint = did_you_mean(word.lower(), read.dictionary.counts)
        echo(f"The treebank does not have {word!r}" + (f"; {hint}" if hint else "."))
    sys.exit(int(not counts))


@treebank.command()
@paths
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Only the commonest.")
@one_object
def categories(paths: tuple[str, ...], top: int | None, as_json: bool) -> None:
    """List the categories, with counts and their commonest words."""
    found = dict(islice(api.read_treebank(*paths).categories().items(), top))
    rows = [
        [f"{sum(words.values()):,}", name, " ".join(islice(words, _EXAMPLES))]
        for name, words in found.items()
    ]
    if as_json:
        click.echo(json.dumps(found, ensure_ascii=False))
    else:
        echo("\n".join(aligned(rows, "><<")))


@treebank.command()
@paths
@click.option("--word", metavar="W", help="Only sentences with this word.")
@click.option("--category", metavar="C", help="Only those with this category, on that word if any.")
@click.option("--top", type=click.IntRange(min=1), default=3, metavar="N", help="By default 3.")
@_format
@_ascii
@options.as_json
def show(
    paths: tuple[str, ...],
    word: str | None,
    category: str | None,
    top: int,
    format_: str,
    ascii_only: bool,
    as_json: bool,
) -> None:
    """Show sentences with their derivations and dependencies."""
    found = list(islice(api.read_treebank(*paths).find(word, category), top))
    for number, sentence in enumerate(found):
        if as_json:
            click.echo(json.dumps(sentence_record(sentence), ensure_ascii=False))
            continue
        if format_ != "auto":
            echo("\n" * bool(number) + f"{sentence.where} ({sentence.provenance})")
        echo("\n".join(sentence_lines(sentence, format_, ascii_only)))
    if not found:
        echo("No sentence of the treebank has that.", err=True)
        sys.exit(1)


@treebank.command()
@paths
@click.option("--out", required=True, metavar="FILE", help="The AUTO file to write.")
def convert(paths: tuple[str, ...], out: str) -> None:
    """Write a treebank in CCGbank's AUTO format."""
    written = api.read_treebank(*paths).write_auto(out)
    for sentence in written.missing:
        echo(f"{sentence.where}: left out, as its categories do not combine", err=True)
    echo(derivation_counts(written))


@treebank.command()
@text_input
@_format
@_ascii
def parse(
    sentence: tuple[str, ...],
    model: str,
    tokenised: bool,
    format_: str,
    ascii_only: bool,
    file: TextIO | None,
    as_json: bool,
) -> None:
    """Parse open text: a derivation, and predicate-argument dependencies."""
    loaded = api.load_tagger(model)

    def parsed(text: str) -> Sentence:
        return loaded.parse(text.split() if tokenised else text)

    def outcome(text: str, _: batches.Dialogue) -> Outcome:
        found = parsed(text)
        lines = partial(sentence_lines, found, format_, ascii_only)
        return "parsed" if found.derivation else "declined", partial(sentence_record, found), lines

    if file and format_ == "auto" and not (as_json or sentence):
        _write_auto(file, parsed)
    else:
        run(outcome, sentence, "text", file, as_json)


def _write_auto(file: TextIO, parsed: Callable[[str], Sentence]) -> None:
    """Standard output is a treebank, whose identifiers are the batch's line numbers."""
    for number, line in batches.lines(file):
        try:
            if not (text := parsed(batches.read(line, "text")[0]).auto(number)):
                raise SemparseError(NO_PARSE)
            echo(text.rstrip())
        except SemparseError as error:
            echo(f"line {number}: {error}", err=True)


@treebank.command("eval")
@paths
@model
@click.option(
    "--no-supertagger", is_flag=True, help="Give each word every category that it was seen with."
)
@one_object
def evaluate(paths: tuple[str, ...], model: str, no_supertagger: bool, as_json: bool) -> None:
    """Measure the parser: coverage, brackets and dependencies."""
    scores = api.load_tagger(model).evaluate_parser(api.read_treebank(*paths), not no_supertagger)
    echo(json.dumps(asdict(scores)) if as_json else "\n".join(_score_lines(scores)))


def _score_lines(scores: ParserScores) -> Iterator[str]:
    rows = [
        [f"coverage, {scores.sentences:,} sentences", percent(scores.coverage)],
        ["tag accuracy", percent(scores.tag_accuracy)],
        ["milliseconds a sentence", f"{1000 * scores.seconds / scores.sentences:.1f}"],
    ]
    yield from aligned(rows, "<>")
    if scores.compared:
        title = f"against {scores.compared:,} {scores.reference} derivations"
        rows = [[title, "precision", "recall", "F1"]]
        for name, value in asdict(scores).items():
            if isinstance(value, dict):
                rows.append([name.replace("_", " "), *map(percent, value.values())])
        yield from ["", *aligned(rows, "<>>>")]
    if scores.reference in ("induced", "mixed"):
        yield "Induced derivations come from the gold tags. No person chose their attachments."

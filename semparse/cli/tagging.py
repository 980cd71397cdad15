"""The commands `tagger train`, `tagger tag` and `tagger eval`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any, TextIO

import click

from semparse.api import treebanks as api
from semparse.cli import batches
from semparse.cli import treebanks as shared
from semparse.cli.rendering import echo
from semparse.cli.running import Outcome, run
from semparse.cli.syntax import aligned, derivation_counts, percent

if TYPE_CHECKING:
    from semparse.treebank.evaluation import TaggerScores
    from semparse.treebank.model import Supertag


@click.group()
def tagger() -> None:
    """Train a supertagger on a CCG treebank, run it and score it."""


@tagger.command()
@shared.paths
@click.option("--out", required=True, metavar="FILE", help="The model to write.")
@click.option(
    "--epochs",
    type=click.IntRange(min=0),
    default=api.EPOCHS,
    metavar="N",
    help=f"Passes of the network, by default {api.EPOCHS}; 0 leaves it out.",
)
def train(paths: tuple[str, ...], out: str, epochs: int) -> None:
    """Train a supertagger and a parser."""
    treebank = api.read_treebank(*paths)
    report = api.train_tagger(treebank, out, epochs=epochs, progress=partial(echo, err=True))
    size = f"{report.words:,} words in {report.sentences:,} sentences"
    echo(f"Learned {report.categories} categories from {size}.")
    echo(derivation_counts(report.derivations))
    echo(f"Tag and parse with --model {out}.")


@tagger.command()
@shared.text_input
@click.option(
    "--beta",
    type=click.FloatRange(0, 1),
    default=0.1,
    metavar="B",
    help="Show rivals this likely, relative to the best; by default 0.1.",
)
def tag(
    sentence: tuple[str, ...],
    model: str,
    tokenised: bool,
    beta: float,
    file: TextIO | None,
    as_json: bool,
) -> None:
    """Show each word's category, and its rivals."""
    loaded = api.load_tagger(model)

    def outcome(text: str, _: batches.Dialogue) -> Outcome:
        tags = loaded.tag(text.split() if tokenised else text, beta)
        return "tagged", partial(_record, tags), partial(_tag_lines, tags)

    run(outcome, sentence, "text", file, as_json)


def _record(tags: Sequence[Supertag]) -> dict[str, Any]:
    return {"status": "tagged", "tags": [asdict(found) for found in tags]}


def _tag_lines(tags: Sequence[Supertag]) -> Iterator[str]:
    rows = []
    for found in tags:
        shown = {name: f"{probability:.2f}" for name, probability in found.probabilities.items()}
        own = shown.pop(found.category)
        rivals = ", ".join(f"{name} {probability}" for name, probability in shown.items())
        rows.append([found.word, found.category, own, rivals and f"or {rivals}"])
    return aligned(rows, "<<><")


@tagger.command("eval")
@shared.paths
@shared.model
@shared.one_object
def evaluate(paths: tuple[str, ...], model: str, as_json: bool) -> None:
    """Measure accuracy, and recall against categories a word."""
    scores = api.load_tagger(model).evaluate_tagger(api.read_treebank(*paths))
    echo(json.dumps(asdict(scores)) if as_json else "\n".join(_score_lines(scores)))


def _score_lines(scores: TaggerScores) -> Iterator[str]:
    rows = {
        f"accuracy, {scores.words:,} words": scores.accuracy,
        f"  {scores.unseen_words:,} unseen words": scores.unseen_accuracy,
        f"  {scores.sentences:,} whole sentences": scores.sentence_accuracy,
        "  by the commonest category": scores.baseline_accuracy,
        "recall at two categories a word": scores.recall_at_two,
    }
    yield from aligned([[title, percent(value)] for title, value in rows.items()], "<>")
    yield ""
    levels = [
        [f"{level.beta:g}", f"{level.categories_per_word:.2f}", percent(level.recall)]
        for level in scores.multi_tagging
    ]
    yield from aligned([["beta", "categories a word", "recall"], *levels], "<>>")

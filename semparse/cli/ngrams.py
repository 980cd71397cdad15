"""The commands `lm train`, `lm score` and `lm convert`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from semparse.api import ngrams as api
from semparse.cli.rendering import echo

if TYPE_CHECKING:
    from semparse.ngrams.model import NgramModel, Unit
    from semparse.ngrams.perplexity import Score

_out = click.option(
    "--out", required=True, metavar="MODEL", help="The model to write: .npz, .arpa or .arpa.gz."
)


@click.group()
def lm() -> None:
    """Train an n-gram language model, and score text with it."""


@lm.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--order", default=3, metavar="N", help="The longest n-gram; by default 3.")
@click.option(
    "--unit",
    type=click.Choice(["words", "characters"]),
    default="words",
    help="What the model predicts; by default words.",
)
@_out
def train(files: tuple[str, ...], order: int, unit: Unit, out: str) -> None:
    """Fit a Kneser-Ney model on files with one tokenised sentence a line; - is standard input."""
    echo(_written(api.train_lm(files, out, order=order, unit=unit), out))


@lm.command()
@click.argument("file")
@click.option("--model", required=True, metavar="MODEL", help="From `lm train`, or an ARPA file.")
@click.option("--sentences", "each", is_flag=True, help="Score each sentence, not the whole text.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object, or one for each sentence.")
def score(file: str, model: str, each: bool, as_json: bool) -> None:
    """Give the perplexity of a file with one tokenised sentence a line; - is standard input."""
    loaded, sentences = api.load_lm(model), api.read_sentences(file)
    scores = api.score_lm(loaded, sentences.values())
    if each:
        if not as_json:
            echo("  line  log10 prob  perplexity  unknown  sentence")
        for (line, text), found in zip(sentences.items(), scores, strict=True):
            if as_json:
                record = {"line": line, "text": text, **found.to_json()}
                click.echo(json.dumps(record, ensure_ascii=False))
            else:
                figures = f"{found.log_probability:>10.3f}  {found.perplexity:>10.6g}"
                echo(f"{line:>6}  {figures}  {found.unknown:>7}  {text}")
    elif as_json:
        about = {"sentences": len(scores), "order": loaded.order, "unit": loaded.unit}
        click.echo(json.dumps(scores.total.to_json() | about))
    else:
        echo("\n".join(_summary(scores.total, len(scores), loaded.unit)))


@lm.command()
@click.argument("model")
@_out
def convert(model: str, out: str) -> None:
    """Write a model in another format. A .npz file loads far faster than ARPA."""
    api.save_lm(loaded := api.load_lm(model), out)
    echo(_written(loaded, out))


def _written(model: NgramModel, out: str) -> str:
    sizes = ", ".join(f"{size:,} {length}-grams" for length, size in enumerate(model.sizes, 1))
    return f"Wrote {out}, a model of {model.unit}: {sizes}."


def _summary(total: Score, sentences: int, unit: Unit) -> Iterator[str]:
    rows = {
        "perplexity": f"{total.perplexity:.6g}",
        f"without unknown {unit}": f"{total.perplexity_of_known:.6g}",
        "log10 probability": f"{total.log_probability:.2f}",
        "sentences": f"{sentences:,}",
        f"{unit} and sentence ends": f"{total.tokens:,}",
        f"unknown {unit}": f"{total.unknown:,} ({total.unknown / total.tokens:.1%})",
    }
    width = max(map(len, rows))
    return (f"{name:<{width}}  {value}" for name, value in rows.items())

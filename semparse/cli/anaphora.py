"""The commands `resolve` and `refit`."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any, TextIO

import click

from semparse import api
from semparse.cli import batches, options
from semparse.cli.rendering import echo
from semparse.cli.running import Outcome, run

if TYPE_CHECKING:
    from semparse.anaphora.resolution import Zero

_model = click.option("--model", metavar="FILE", help="A pronoun model that `refit` wrote.")


def _record(zeros: Sequence[Zero]) -> dict[str, Any]:
    return {"status": "resolved", "zeros": [asdict(zero) for zero in zeros]}


def _lines(text: str, zeros: Sequence[Zero]) -> Iterator[str]:
    """The text with each antecedent written into its gap, and then a line for each gap."""
    if not zeros:
        yield "No subject gap with an antecedent was found. Only Chinese text is analysed."
        return
    offsets = [zero.offset for zero in zeros]
    parts = (text[start:end] for start, end in zip(offsets, [*offsets[1:], None], strict=True))
    filled = (f"[{zero.antecedent}]{part}" for zero, part in zip(zeros, parts, strict=True))
    yield from (text[: offsets[0]] + "".join(filled)).splitlines()
    yield ""
    yield "offset  probability  antecedent"
    for zero in zeros:
        yield f"{zero.offset:>6}  {zero.probability:>11.2f}  {zero.antecedent}"


@click.command()
@click.argument("text", nargs=-1)
@options.file
@options.as_json
@_model
def resolve(text: tuple[str, ...], model: str | None, file: TextIO | None, as_json: bool) -> None:
    """Find the dropped subjects of Chinese text, and what they refer to."""
    resolver = api.resolver(model)

    def outcome(text: str, _: batches.Dialogue) -> Outcome:
        zeros = resolver.resolve(text)
        return "resolved", partial(_record, zeros), partial(_lines, text, zeros)

    run(outcome, text, "text", file, as_json)


@click.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--out", required=True, metavar="FILE", help="The model to write.")
@_model
@click.option("--from-scratch", is_flag=True, help="Start from no model, not the shipped one.")
@click.option(
    "--iterations", type=int, default=10, metavar="N", help="Rounds of EM; by default 10."
)
def refit(files: tuple[str, ...], out: str, **settings: Any) -> None:
    """Fit the pronoun model to your own raw Chinese text."""

    def progress(iteration: int, likelihood: float) -> None:
        echo(f"iteration {iteration}: log likelihood {likelihood:.4f} per pronoun")

    gc.enable()
    api.refit(files, out, progress=progress, **settings)
    echo(f"Resolve with --model {out}.")

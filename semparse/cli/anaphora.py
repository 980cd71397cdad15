"""What `resolve` shows, and the command `refit`."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from semparse import api
from semparse.cli.rendering import echo

if TYPE_CHECKING:
    from semparse.anaphora.resolution import Zero

model = click.option("--model", metavar="FILE", help="A pronoun model that `refit` wrote.")


def record(zeros: Sequence[Zero]) -> dict[str, Any]:
    return {"status": "resolved", "zeros": [asdict(zero) for zero in zeros]}


def lines(text: str, zeros: Sequence[Zero]) -> Iterator[str]:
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
@click.argument("files", nargs=-1, required=True)
@click.option("--out", required=True, metavar="FILE", help="The model to write.")
@model
@click.option("--from-scratch", is_flag=True, help="Start from no model, not the shipped one.")
@click.option(
    "--iterations", type=int, default=10, metavar="N", help="Rounds of EM; by default 10."
)
def refit(files: tuple[str, ...], out: str, **options: Any) -> None:
    """Fit the pronoun model to your own raw Chinese text."""

    def progress(iteration: int, likelihood: float) -> None:
        echo(f"iteration {iteration}: log likelihood {likelihood:.4f} per pronoun")

    gc.enable()
    api.refit(files, out, progress=progress, **options)
    echo(f"Resolve with --model {out}.")

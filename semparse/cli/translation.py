"""The commands `translate` and `generate`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TextIO

import click

from semparse import api
from semparse.answering.answer import Notation
from semparse.answering.language import DEFAULT
from semparse.answering.translation import Translation
from semparse.cli import options
from semparse.cli.running import Outcome, run

_top = click.option(
    "--top", type=click.IntRange(1, 100), default=1, metavar="N", help="Sentences to show."
)
_explain = click.option("--explain", is_flag=True, help="Show the logical form too.")


@click.command()
@click.argument("sentence", nargs=-1)
@click.option("--to", required=True, metavar="L", help="The language to translate into.")
@click.option("--from", "lang", metavar="L", help="The sentence's language; by default detected.")
@click.option("--to-kb", metavar="KB", help="The target language's workspace, if another.")
@click.option("--guess", is_flag=True, help="Translate the best reading even when unsure.")
@_top
@_explain
@options.inputs
def translate(
    sentence: tuple[str, ...],
    to: str,
    lang: str | None,
    kb: str | None,
    to_kb: str | None,
    guess: bool,
    top: int,
    explain: bool,
    notation: Notation,
    file: TextIO | None,
    as_json: bool,
) -> None:
    """Translate a question through its logical form."""
    source = api.Semparse(kb)
    target = source if to_kb is None else api.Semparse(to_kb)
    if lang:
        source.prepare(lang)
    target.prepare(to, writing=True)
    said = partial(
        source.translate, to=to, lang=lang, to_kb=target, guess=guess, top=top, notation=notation
    )
    run(lambda text, _: _outcome(said(text), explain), sentence, "question", file, as_json)


@click.command()
@click.argument("form", nargs=-1)
@click.option("--lang", default=DEFAULT, metavar="L", help="The language; by default en.")
@_top
@_explain
@options.inputs
def generate(
    form: tuple[str, ...],
    lang: str,
    kb: str | None,
    top: int,
    explain: bool,
    notation: Notation,
    file: TextIO | None,
    as_json: bool,
) -> None:
    """Say a logical form as a question."""
    base = api.Semparse(kb)
    base.prepare(lang, writing=True)
    said = partial(base.generate, lang=lang, top=top, notation=notation)
    run(lambda text, _: _outcome(said(text), explain), form, "lf", file, as_json)


def _outcome(found: Translation, explain: bool) -> Outcome:
    def lines() -> Iterator[str]:
        yield from [found.lf] * bool(explain and found.lf)
        yield found.text or f"Declined: {found.reason}"
        yield from found.paraphrases
        yield from (f"Did you mean: {suggestion}" for suggestion in found.suggestions)
        yield from [f"Ignored: {' '.join(found.ignored)}"] * bool(found.ignored)
        yield from (f"Note: {note}" for note in found.notes)
        yield from (f"Could also be: {rival.text}" for rival in found.alternatives)

    return found.status, found.to_json, lines

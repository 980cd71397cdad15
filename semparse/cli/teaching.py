"""The commands that set up a knowledge base, describe it and teach it."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from semparse import api
from semparse.answering.answer import cell_text
from semparse.answering.description import Description
from semparse.cli import options
from semparse.cli.rendering import echo

_LONGEST = 24  # characters of a sample


@click.command()
@click.argument("sources", nargs=-1, required=True)
@click.option("--out", required=True, metavar="DIR", help="The workspace to make.")
@click.option("--ontology", default="", metavar="NAME", help="A shipped ontology: geoquery.")
def init(sources: tuple[str, ...], out: str, ontology: str) -> None:
    """Make a workspace from a database, spreadsheets or Prolog facts."""
    counts = api.init(sources, out, ontology)
    tables = [f"{name} ({count:,} row{'s' * (count != 1)})" for name, count in counts.items()]
    echo(f"Made {out}: {', '.join(tables) or 'rules only'}")
    written = Path(out, "ontology.pl")
    if not Path(out, "facts.sqlite").exists():
        echo(f"Ask with --kb {out}. To change how a column is read or called, edit {written}.")
    elif not ontology:
        echo(f"`query` runs goals on these. For `ask`, describe them in {written}.")


@click.command()
@click.argument("words", nargs=-1)
@options.kb
@options.lang
@click.option(
    "--example", is_flag=True, help="Correct a whole question, with a rewording or a form."
)
@click.option("--forget", is_flag=True, help="Take back what was taught for these words.")
@click.option(
    "--dates", type=click.Choice(["dmy", "mdy", "ymd"]), help="The order of unclear dates."
)
def teach(
    words: tuple[str, ...],
    kb: str | None,
    lang: str | None,
    example: bool,
    forget: bool,
    dates: str | None,
) -> None:
    """Teach a synonym, a definition or an example.

    For instance: teach "big order" "invoices with total over 20"
    """
    words = words[::2] if words[1:2] == ("means",) and len(words) == 3 else words
    if len(words) != (0 if dates else 1 if forget else 2):
        raise click.UsageError(
            "give WORDS and their MEANING, each in quotes; or --forget WORDS; or --dates"
        )
    with api.Semparse(kb) as base:
        if dates:
            echo(f"Dates are now read as {dates} in: {', '.join(base.teach_dates(dates))}")
        elif forget:
            base.forget(words[0], lang=lang)
            echo(f'Forgot "{words[0]}".')
        else:
            echo(f'"{words[0]}" now means: {base.teach(*words, example=example, lang=lang)}')
        echo(f"Saved in {base.home}")


@click.command()
@options.kb
@options.lang
@click.option("--json", "as_json", is_flag=True, help="One JSON object.")
def describe(kb: str | None, lang: str | None, as_json: bool) -> None:
    """List what can be asked, with questions that work."""
    with api.Semparse(kb) as base:
        found = base.describe(lang=lang)
    if as_json:
        click.echo(json.dumps(asdict(found), ensure_ascii=False))
    else:
        echo("\n".join(description_lines(found)))


def description_lines(found: Description) -> Iterator[str]:
    for thing in found.things:
        yield thing.plural if thing.count is None else f"{thing.plural} ({thing.count:,})"
        width = max((len(attribute.label) for attribute in thing.attributes), default=0)
        for attribute in thing.attributes:
            texts = (cell_text(v, attribute.kind in ("id", "year")) for v in attribute.samples)
            short = [t if len(t) <= _LONGEST else f"{t[: _LONGEST - 1]}…" for t in texts]
            yield f"  {attribute.label:<{width}}  {attribute.kind:<8}  {' | '.join(short)}".rstrip()
        if thing.links:
            yield f"  linked to: {', '.join(thing.links)}"
        yield ""
    for title, lines in (
        ("Taught:", found.taught),
        ("Notes:", found.notes),
        ("Try:", found.examples),
    ):
        yield from [title, *(f"  {line}" for line in lines)] if lines else ()

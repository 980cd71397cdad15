"""Options that several commands share."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable
from typing import Any, TypeVar, get_args

import click

from semparse.answering.answer import Notation
from semparse.parsing.scoring import Scorer
from semparse.scorers.model import ALL_SWITCHABLE

Command = TypeVar("Command", bound=Callable[..., Any])

_LANGUAGE_MODELS = "semparse.lm"

kb = click.option(
    "--kb",
    metavar="KB",
    help="A database or its URL, a spreadsheet, a folder of them or a workspace.",
)
lang = click.option("--lang", metavar="L", help="The language; by default it is detected.")
as_json = click.option("--json", "as_json", is_flag=True, help="One JSON object for each input.")
file = click.option(
    "--file",
    type=click.File(encoding="utf-8-sig", errors="replace"),
    help="A batch: lines or JSON Lines; - is standard input.",
)


def _made(context: click.Context, option: click.Parameter, names: tuple[str, ...]) -> list[Scorer]:
    try:
        found = [pkgutil.resolve_name(name)() for name in names]
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        raise click.BadParameter(f"{error}; give module:Class, on Python's path") from None
    if not all(Scorer in type(scorer).__mro__ for scorer in found):
        raise click.BadParameter("the class must be a subclass of semparse.Scorer")
    return [*found, *context.meta.get(_LANGUAGE_MODELS, ())]


def _loaded(context: click.Context, option: click.Parameter, paths: tuple[str, ...]) -> None:
    """Runs before `_made`, which hands these scorers to the command with the user's own."""
    if paths:
        from semparse.api.ngrams import NgramScorer, load_lm

        context.meta[_LANGUAGE_MODELS] = [NgramScorer(load_lm(path)) for path in paths]


def scoring(command: Command) -> Command:
    own = click.option(
        "--scorer",
        "scorers",
        multiple=True,
        callback=_made,
        metavar="MODULE:CLASS",
        help="Add a scorer of your own.",
    )
    lm = click.option(
        "--lm",
        multiple=True,
        callback=_loaded,
        is_eager=True,
        expose_value=False,
        metavar="MODEL",
        help="An n-gram model, to choose among segmentations and spellings.",
    )
    without = click.option(
        "--without", multiple=True, type=click.Choice(ALL_SWITCHABLE), help="Switch a scorer off."
    )
    return own(lm(without(command)))


def inputs(command: Command) -> Command:
    """For commands that take one input or a batch, on a knowledge base."""
    notations = click.Choice(get_args(Notation))
    for option in (
        click.option(
            "--notation", type=notations, default="unicode", help="How forms are printed."
        ),
        as_json,
        file,
        kb,
    ):
        command = option(command)
    return command

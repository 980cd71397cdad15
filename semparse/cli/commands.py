"""The commands. Exit status: 0 an answer or a finished batch, 1 declined, 2 bad usage or input."""

from __future__ import annotations

import gc
import io
import pkgutil
import sys

import click

from semparse.errors import SemparseError, SourceError

COMMANDS = {
    "ask": "asking:ask",
    "describe": "teaching:describe",
    "eval": "learning:evaluate",
    "generate": "translation:generate",
    "index": "retrieval:index",
    "init": "teaching:init",
    "lm": "ngrams:lm",
    "parse": "asking:parse",
    "query": "asking:query",
    "refit": "anaphora:refit",
    "resolve": "anaphora:resolve",
    "search": "retrieval:search",
    "serve": "serving:serve",
    "shell": "shell:shell",
    "tagger": "tagging:tagger",
    "teach": "teaching:teach",
    "train": "learning:train",
    "translate": "translation:translate",
    "treebank": "treebanks:treebank",
}


class _Commands(click.Group):
    """Imports a command only when it is called for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        path = COMMANDS.get(cmd_name)
        return pkgutil.resolve_name(f"semparse.cli.{path}") if path else None


@click.group(cls=_Commands)
@click.version_option(package_name="semparse-ccg")
def semparse() -> None:
    """Ask a database in plain language. Try: semparse ask "Which states border Idaho?" """


def main() -> None:
    gc.disable()  # loading makes no garbage worth the search
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        semparse()
    except (SemparseError, OSError) as error:
        from semparse.cli.rendering import echo

        echo(str(error) if isinstance(error, SourceError) else f"Error: {error}", err=True)
        sys.exit(2)

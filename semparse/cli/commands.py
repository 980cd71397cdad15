"""The commands. Exit status: 0 an answer or a finished batch, 1 declined, 2 bad usage or input."""

from __future__ import annotations

import gc
import io
import os
import pkgutil
import sys
from collections import UserDict
from typing import Any

import click

from semparse.errors import SemparseError, SourceError

_PATHS = {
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


class _Commands(UserDict[str, Any]):
    """Imports a command only when it is called for."""

    def __getitem__(self, name: str) -> click.Command:
        command: click.Command = pkgutil.resolve_name(f"semparse.cli.{self.data[name]}")
        return command


@click.group(commands=_Commands(_PATHS))
@click.version_option(package_name="semparse-ccg")
def semparse() -> None:
    """Ask a database in plain language. Try: semparse ask "Which states border Idaho?" """


def main() -> None:
    gc.disable()  # loading makes no garbage worth the search
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        semparse()
    except (SemparseError, OSError) as error:
        from semparse.cli.rendering import echo

        echo(str(error) if isinstance(error, SourceError) else f"Error: {error}", err=True)
        sys.exit(2)

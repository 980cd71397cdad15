"""The command line."""

from semparse.cli.commands import main

__all__ = ["main"]

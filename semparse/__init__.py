"""Ask a database in plain language.

import semparse
kb = semparse.open()
kb.ask("Which states border Idaho?").rows
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from semparse.exports import *  # noqa: F403
else:  # loaded on first use, so that a command imports only what it needs

    def __getattr__(name: str) -> object:
        if find_spec(f"semparse.{name}") or not hasattr(
            found := import_module("semparse.exports"), name
        ):
            raise AttributeError(f"module 'semparse' has no attribute {name!r}")
        return getattr(found, name)

    def __dir__() -> list[str]:
        return list(import_module("semparse.exports").__all__)

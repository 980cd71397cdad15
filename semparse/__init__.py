"""Ask a database in plain language.

import semparse
kb = semparse.open()
kb.ask("Which states border Idaho?").rows
"""

from semparse.answering.answer import Answer, Reading
from semparse.api import NoReadingError, Semparse, init
from semparse.errors import SemparseError
from semparse.parsing.scoring import Scorer

open = Semparse

__all__ = [
    "Answer",
    "NoReadingError",
    "Reading",
    "Scorer",
    "Semparse",
    "SemparseError",
    "init",
    "open",
]

"""What `lexicons/treebank.toml` says of categories, of induction and of spelling."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from semparse.sources import read_text, shipped


@dataclass(frozen=True)
class Conventions:
    passing: Sequence[str]
    ignored_features: Sequence[str]
    nominal: Sequence[str]
    determiner: Sequence[str]
    governing: Sequence[str]
    conjunctions: Sequence[str]
    opening: Sequence[str]
    closing: Sequence[str]
    starts: Mapping[str, float]
    binary: Mapping[str, float]
    unary: Sequence[tuple[str, str, float]]
    inflection: str
    telling_endings: Sequence[str]
    clitics: str


@cache
def conventions() -> Conventions:
    tables = tomllib.loads(read_text(shipped("lexicons", "treebank.toml")))
    return Conventions(**{key: value for table in tables.values() for key, value in table.items()})

"""A trained supertagger and parser as one `.npz` file: arrays, and a header in JSON."""

from __future__ import annotations

import json
import zlib
from dataclasses import fields
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy

from semparse.errors import SemparseError
from semparse.sources import writing
from semparse.treebank.categories import label
from semparse.treebank.dictionary import TagDictionary
from semparse.treebank.grammar import Counts
from semparse.treebank.maxent import MaxEnt
from semparse.treebank.network import Network
from semparse.treebank.supertagger import Supertagger

FORMAT = 1  # raise it when the clues or the arrays change
_KIND = "semparse supertagger"


def save(path: Path, tagger: Supertagger, counts: Counts) -> None:
    header = {
        "kind": _KIND,
        "format": FORMAT,
        "dictionary": tagger.dictionary.counts,
        "clues": list(tagger.clues),
        "counts": vars(counts),
    }
    arrays = {"header": numpy.frombuffer(json.dumps(header).encode(), numpy.uint8)}
    for part in filter(None, (tagger.maxent, tagger.network)):
        arrays |= {f"{type(part).__name__}.{f.name}": getattr(part, f.name) for f in fields(part)}
    with writing(path) as draft, draft.open("wb") as file:
        numpy.savez_compressed(file, allow_pickle=False, **arrays)


def load(path: Path) -> tuple[Supertagger, Counts]:
    try:
        with path.open("rb") as file, numpy.lib.npyio.NpzFile(file) as arrays:
            header = json.loads(arrays["header"].tobytes())
            if (header["kind"], header["format"]) != (_KIND, FORMAT):
                raise SemparseError(f"{path} is a model of another format; train it again")

            def stored(kind: type[MaxEnt | Network]) -> list[Any]:
                return [arrays[f"{kind.__name__}.{field.name}"] for field in fields(kind)]

            network = Network(*stored(Network)) if "Network.vectors" in arrays else None
            clues = {clue: number for number, clue in enumerate(header["clues"])}
            dictionary = TagDictionary(header["dictionary"])
            tagger = Supertagger(dictionary, clues, MaxEnt(*stored(MaxEnt)), network)
            return tagger, Counts(**header["counts"])
    except OSError as error:
        raise SemparseError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile, zlib.error):
        message = f"{path} is damaged, or is not a model that `semparse tagger train` wrote"
        raise SemparseError(message) from None

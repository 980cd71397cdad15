"""Reads texts and models, and writes models. Any text or ARPA file may be gzipped."""

from __future__ import annotations

import codecs
import gzip
import io
import json
import sys
import zlib
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args
from zipfile import BadZipFile

import numpy as np

from semparse.errors import SemparseError
from semparse.ngrams.arpa import ArpaReader, arpa_lines
from semparse.ngrams.model import MARKS, Level, NgramModel, Unit
from semparse.sources import writing

FORMAT = "semparse n-grams 1"
_ARRAYS = [field.name for field in fields(Level)]
_ZIP = b"PK\x03\x04"


def read_lines(path: Path) -> list[str]:
    """All the lines of a text, blank ones too. The path `-` is standard input."""
    return [line.decode() for line in _plain(_content(path), path).splitlines()]


def load(path: Path) -> NgramModel:
    """The format is told by the content, since other tools give ARPA files many names."""
    content = _content(path)
    if not content.startswith(_ZIP):
        return ArpaReader(_plain(content, path), str(path)).model()
    try:
        with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
            header = json.loads(arrays["header"].tobytes())
            if header["format"] != FORMAT:
                raise SemparseError(f"{path} has the format {header['format']!r}, not {FORMAT!r}")
            lengths = range(1, header["order"] + 1)
            levels = [Level(*(arrays[f"{name}{n}"] for name in _ARRAYS)) for n in lengths]
        return _checked(NgramModel(header["words"], levels, header["unit"]))
    except (ValueError, LookupError, TypeError, EOFError, BadZipFile, zlib.error):
        raise SemparseError(f"{path} is damaged, or is not an n-gram model") from None


def save(model: NgramModel, path: Path) -> None:
    """As ARPA if the name ends in `.arpa` or `.arpa.gz`."""
    name = path.name.lower()
    with writing(path) as draft:
        if name.endswith((".arpa", ".arpa.gz")):
            text = "\n".join([*arpa_lines(model), ""]).encode()
            draft.write_bytes(gzip.compress(text, 3, mtime=0) if name.endswith("gz") else text)
        else:
            np.savez(draft, **_arrays(model))


def _arrays(model: NgramModel) -> dict[str, Any]:
    header = {"format": FORMAT, "order": model.order, "unit": model.unit, "words": model.words}
    levels = enumerate(model.levels, 1)
    arrays = {f"{name}{n}": getattr(level, name) for n, level in levels for name in _ARRAYS}
    return {"header": np.frombuffer(json.dumps(header).encode(), np.uint8), **arrays}


def _checked(model: NgramModel) -> NgramModel:
    """The archive's checksums find damage; this finds arrays that were never a model."""
    sound = tuple(model.words[: len(MARKS)]) == MARKS and model.unit in get_args(Unit)
    for level in model.levels:
        sound &= level.keys.shape == level.probabilities.shape == level.backoffs.shape
    if not (sound and model.sizes[0] == len(model.words)):
        raise ValueError("the arrays do not fit together")
    return model


def _content(path: Path) -> bytes:
    try:
        content = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
        return gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise SemparseError(f"cannot unpack {path}: {error}") from error
    except OSError as error:
        raise SemparseError(f"cannot read {path}: {error.strerror}") from error


def _plain(content: bytes, path: Path) -> bytes:
    """UTF-8 without byte-order marks, which joined files have at the start of any line."""
    try:
        content.decode()
        flaw = content.find(0)
    except UnicodeDecodeError as error:
        flaw = error.start
    if flaw >= 0:
        line = content.count(b"\n", 0, flaw) + 1
        raise SemparseError(f"{path}:{line}: this is not UTF-8 text; save the file as UTF-8")
    return content.replace(codecs.BOM_UTF8, b"")

"""The ARPA text format, as KenLM and SRILM write it."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

import numpy as np

from semparse.errors import Place, SemparseError, SourceError
from semparse.ngrams.index import Integers
from semparse.ngrams.model import EOS, MARKS, MAX_ORDER, NEVER, UNKNOWN, Level, NgramModel, Unit

UNLISTED = -100.0  # for unknown words in a file with no <unk>, as in KenLM
_OF_CHARACTERS = "# unit: characters"
_ENTRY = "an entry is a log10 probability, the words, and perhaps a log10 back-off weight"


def arpa_lines(model: NgramModel) -> Iterator[str]:
    if spaced := [word for word in model.words if word.encode().split() != [word.encode()]]:
        raise SemparseError(f"ARPA cannot hold the word {spaced[0]!r}; write a .npz file")
    if model.unit == "characters":
        yield _OF_CHARACTERS
    yield "\\data\\"
    yield from (f"ngram {length}={size}" for length, size in enumerate(model.sizes, 1))
    grams = [""]
    for length, level in enumerate(model.levels, 1):
        yield f"\n\\{length}-grams:"
        contexts, words = (part.tolist() for part in np.divmod(level.keys, len(model.words)))
        gap = " " if length > 1 else ""
        grams = [grams[c] + gap + model.words[w] for c, w in zip(contexts, words, strict=True)]
        entry = "{:.8g}\t{}\t{:.8g}" if length < model.order else "{:.8g}\t{}"
        yield from map(entry.format, level.probabilities.tolist(), grams, level.backoffs.tolist())
    yield "\n\\end\\"


@dataclass(frozen=True)
class _Section:
    """The entries of one length, as they are listed. `words` has their numbers in a row."""

    lines: array[int] = field(default_factory=lambda: array("q"))
    words: array[int] = field(default_factory=lambda: array("q"))
    probabilities: array[float] = field(default_factory=lambda: array("f"))
    backoffs: array[float] = field(default_factory=lambda: array("f"))


class ArpaReader:
    """Works on UTF-8 bytes, since only ASCII spaces part the words of an entry."""

    def __init__(self, content: bytes, file: str) -> None:
        if UNKNOWN.encode() not in content:  # some tools write it in capitals
            content = re.sub(rb"<UNK>(?<=\s<UNK>)(?!\S)", UNKNOWN.encode(), content)
        self._lines, self._file = content.splitlines() or [b""], file
        self._ids = dict(zip(map(str.encode, MARKS), count()))
        self._rest = ((n, parts) for n, parts in enumerate(map(bytes.split, self._lines)) if parts)
        self._at, self._heading = 0, b""

    def model(self) -> NgramModel:
        unit, sections = self._preamble(), []
        sizes = self._sizes()
        for length, (size, declared) in enumerate(sizes, 1):
            self._expect(f"\\{length}-grams:")
            start = self._at
            sections.append(section := self._section(length, length == len(sizes)))
            if len(section.lines) != size and self._heading:
                message = f"{size} {length}-grams are declared, but {len(section.lines)} are listed"
                raise self._error(declared, message, f"they start at line {start + 1}")
            if length == 1 and self._heading:
                self._complete(section, start)
        self._expect("\\end\\")
        words = [word.decode() for word in self._ids]
        return NgramModel(words, self._trie(words, sections), unit)

    def _preamble(self) -> Unit:
        unit: Unit = "words"
        for line, parts in self._rest:
            self._at = line
            if parts == [b"\\data\\"]:
                return unit
            if parts == _OF_CHARACTERS.encode().split():
                unit = "characters"
        raise self._error(0, "no \\data\\ line", "a model is an ARPA file, or made by `lm train`")

    def _sizes(self) -> list[tuple[int, int]]:
        """The declared number of n-grams of each length, with the line that declares it."""
        sizes: list[tuple[int, int]] = []
        for parts in self._entries():
            length = len(sizes) + 1
            if not (found := re.fullmatch(rb"ngram%d=(\d{1,18})" % length, b"".join(parts))):
                raise self._error(self._at, f"expected ngram {length}=COUNT, or \\1-grams:")
            if length > MAX_ORDER:
                raise self._error(self._at, f"the order is past the limit of {MAX_ORDER}")
            sizes.append((int(found[1]), self._at))
        if not sizes:
            raise self._error(self._at, "expected ngram 1=COUNT")
        return sizes

    def _entries(self) -> Iterator[list[bytes]]:
        """The lines up to the next heading, which is then kept."""
        self._heading = b""
        for line, parts in self._rest:
            self._at = line
            if parts[0].startswith(b"\\"):
                self._heading = b" ".join(parts)
                return
            yield parts

    def _expect(self, heading: str) -> None:
        if not self._heading:
            raise self._error(self._at, f"the file ends before {heading}", "was it cut short?")
        if self._heading != heading.encode():
            raise self._error(self._at, f"expected {heading}")

    def _section(self, length: int, is_last: bool) -> _Section:
        found, ids = _Section(), self._ids
        for parts in self._entries():
            if not length < len(parts) <= length + 2:
                raise self._error(self._at, f"this is not a {length}-gram", _ENTRY)
            if length == 1:
                ids.setdefault(parts[1], len(ids))
            try:
                probability = float(parts[0])
                backoff = float(parts[-1]) if len(parts) > length + 1 else 0.0
                found.words.extend(map(ids.__getitem__, parts[1 : length + 1]))
            except ValueError:
                raise self._error(self._at, "a weight is not a number", _ENTRY) from None
            except KeyError as error:
                message = f"{error.args[0].decode()} is not among the 1-grams"
                raise self._error(self._at, message) from None
            if not probability <= 0:
                raise self._error(self._at, "a log10 probability must be 0 or less")
            if not backoff < -NEVER or (backoff and is_last):
                message = "the longest n-grams take no" if is_last else "this is not a usable"
                raise self._error(self._at, f"{message} back-off weight", _ENTRY)
            found.lines.append(self._at)
            found.probabilities.append(probability)
            found.backoffs.append(backoff)
        return found

    def _complete(self, unigrams: _Section, start: int) -> None:
        """Adds the marks that a file may lack."""
        for number, mark in enumerate(MARKS):
            if number in unigrams.words:
                continue
            if mark == EOS:
                raise self._error(start, f"the 1-grams lack {EOS}, so no sentence could end")
            unigrams.lines.append(start)
            unigrams.words.append(number)
            unigrams.probabilities.append(UNLISTED if mark == UNKNOWN else NEVER)
            unigrams.backoffs.append(0.0)

    def _trie(self, words: Sequence[str], sections: Sequence[_Section]) -> list[Level]:
        """Pruning may have left an n-gram without its context, which is then put back."""
        grams = [np.array(s.words, np.int64).reshape(-1, n) for n, s in enumerate(sections, 1)]
        rows = [np.zeros(len(listed), np.int64) for listed in grams]  # of their first words
        levels: list[Level] = []
        for depth, section in enumerate(sections):
            needed = [
                r * len(words) + g[:, depth] for r, g in zip(rows, grams[depth:], strict=True)
            ]
            keys, inverse = np.unique(np.concatenate(needed), return_inverse=True)
            own, *rows = np.split(
                inverse, np.cumsum([len(part) for part in needed[:-1]], dtype=int)
            )
            self._check_distinct(own, section)
            probabilities = np.full(len(keys), np.nan, np.float32)
            backoffs = np.zeros(len(keys), np.float32)
            probabilities[own] = np.maximum(section.probabilities, UNLISTED)
            backoffs[own] = np.maximum(section.backoffs, UNLISTED)
            shorter = NgramModel(words, levels[:])
            for row in np.flatnonzero(np.isnan(probabilities)):
                probabilities[row] = _backed_off(shorter, *divmod(int(keys[row]), len(words)))
            levels.append(Level(keys, probabilities, backoffs))
        return levels

    def _check_distinct(self, rows: Integers, section: _Section) -> None:
        if len(twice := np.flatnonzero(np.bincount(rows) > 1)):
            first, second, *_ = (section.lines[n] for n in np.flatnonzero(rows == twice[0]))
            raise self._error(second, f"this n-gram is also on line {first + 1}")

    def _error(self, line: int, message: str, hint: str = "") -> SourceError:
        return SourceError(
            message, Place(self._file, line + 1, 1, self._lines[line].decode()), hint
        )


def _backed_off(model: NgramModel, row: int, word: int) -> float:
    """The log probability of a word after one of the model's longest n-grams."""
    backoff, context = float(model.levels[-1].backoffs[row]), list[str]()
    for level in reversed(model.levels):
        row, last = divmod(int(level.keys[row]), len(model.words))
        context.insert(0, model.words[last])
    return backoff + model.log_probability(tuple(context), model.words[word])

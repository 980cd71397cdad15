"""Cuts a document's blocks into sentences and passages."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from semparse.retrieval.terms import is_character, keys_of, line, pairs_of_characters
from semparse.retrieval.tiling import tiles
from semparse.retrieval.wording import load_wording

HEADINGS = " › "  # between a heading and the one under it
LONGEST_PASSAGE = 3_600  # bytes of UTF-8: about 600 words or 1,200 characters
_LONGEST_TILE = 1_800
_AT_ONCE = 2_000  # sentences
_LONGEST_SENTENCE = 900  # characters
_END = re.compile(
    r"""[。！？]+(?![。！？》〉）)])[”’」』]*\s* | \n\s*
    | (?P<stop>[.!?]+)["'”’)\]]*(?:\[\w{1,20}\])*\s+
    | (?<=[\u4e00-\u9fff])[!?]+(?=[\u4e00-\u9fff])""",
    re.X,
)
_INITIALS = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]|[A-Z]")
_PIECE = re.compile(rf".{{1,{_LONGEST_SENTENCE}}}(?:\s+|$)|.{{{_LONGEST_SENTENCE}}}", re.S)


class Block(NamedTuple):
    """A paragraph, a list or a cell. A line break in it ends a sentence."""

    text: str
    heading: str = ""
    place: str = ""  # within its file


@dataclass(frozen=True)
class Passage:
    text: str
    starts: Sequence[int]  # of its sentences
    lines: Sequence[str]  # the keys of each sentence
    heading: str
    topic: str  # the keys of the heading
    source: str = ""
    place: str = ""

    @cached_property
    def keys(self) -> str:
        """All of its lines, and its heading's."""
        return "".join([self.topic, *self.lines])

    @cached_property
    def subject(self) -> list[str]:
        """The keys of its nearest heading."""
        return keys_of(self.heading.rpartition(HEADINGS)[2]) or self.topic.split()

    def sentence(self, number: int) -> str:
        end = self.starts[number + 1] if number + 1 < len(self.starts) else None
        return self.text[self.starts[number] : end].strip()


def sentence_starts(text: str) -> list[int]:
    ends = [0, *(found.end() for found in _END.finditer(text) if _is_end(text, found)), len(text)]
    starts = []
    for start, end in pairwise(ends):
        if end - start > _LONGEST_SENTENCE:
            starts += [piece.start() for piece in _PIECE.finditer(text, start, end)]
        elif end > start:
            starts.append(start)
    return starts


def _is_end(text: str, found: re.Match[str]) -> bool:
    if not found["stop"] or "\n" in found[0]:
        return True
    before = text[max(found.start() - 80, 0) : found.start()]
    if text[found.end() : found.end() + 1].islower() and not before.islower():
        return False
    if found["stop"] != ".":
        return True
    word = before.replace("\xa0", " ").rpartition(" ")[2].lstrip('("“[')
    is_short = word.lower() in load_wording().abbreviations or _INITIALS.fullmatch(word)
    return not (is_short or (word == before and word.isdigit()))


def passages_of(block: Block, name: str = "") -> Iterator[Passage]:
    """A block is one passage, unless it is so long that it must be several paragraphs run together.

    With no heading, the words of its file's `name` say what it is about.
    """
    topic = line(keys_of(block.heading) or filter(str.isalpha, keys_of(name)))
    bounds = [*sentence_starts(block.text), len(block.text)]
    for first in range(0, len(bounds) - 1, _AT_ONCE):
        extents = pairwise(bounds[first : first + _AT_ONCE + 1])
        sentences = [block.text[start:end] for start, end in extents]
        keys, parts = list(map(keys_of, sentences)), [range(len(sentences))]
        if sum(sizes := [len(sentence.encode()) for sentence in sentences]) > LONGEST_PASSAGE:
            parts = tiles(list(map(_content, keys)), sizes, _LONGEST_TILE)
        for part in (part for part in parts if any(keys[n] for n in part)):
            text = "".join(sentences[n] for n in part).rstrip()
            starts = [bounds[first + n] - bounds[first + part.start] for n in part]
            lines = [line(keys[n]) for n in part]
            yield Passage(text, starts, lines, block.heading, topic, place=block.place)


def _content(keys: Sequence[str]) -> list[str]:
    stop = load_wording().stop
    return [k for k in keys if k not in stop and not is_character(k)] + pairs_of_characters(keys)

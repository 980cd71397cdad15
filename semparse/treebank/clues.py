"""What the supertagger sees of a word. Its usual category stands in for a part of speech."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from semparse.scorers.taggers import window
from semparse.treebank.conventions import conventions
from semparse.treebank.dictionary import TagDictionary, commonest, key, stem

_EDGE = 3  # words that are looked at on each side


class Word(NamedTuple):
    key: str
    kind: str  # its commonest category, or what an unseen word looks like
    stem: str
    shape: str
    clues: Sequence[str]  # those that hold wherever it stands


class Clues:
    """Every word has the same number of clues."""

    def __init__(self, dictionary: TagDictionary) -> None:
        self._dictionary = dictionary
        self.word = lru_cache(maxsize=50_000)(self._word)

    def _word(self, text: str) -> Word:
        own, seen, shape = key(text), self._dictionary.seen(text), _shape(text)
        pieces = re.split("[~-]", own)
        base, usual = stem(pieces[-1]), commonest(seen)
        ending = own[-2:] * (own[-2:] in conventions().telling_endings)
        kind = f"<{usual[0]}>" if usual else f"<?{shape[0]}{ending}>"
        rival = usual[1] if len(usual) > 1 else min(3, sum(seen.values()))
        last = self._dictionary.seen(pieces[-1]) if len(pieces) > 1 else {}
        related = "~" * bool(last) + "".join(commonest(last or self._dictionary.of_relatives(own))[:1])
        clues = [f"w {own}", f"stem {base}", f"prefix {pieces[0][:3]}", f"shape {shape}"]
        clues += [f"suffix{length} {own[-length:]}" for length in range(1, 5)]
        clues += [f"kind {kind}", f"rival {rival}", f"related {related}"]
        return Word(own, kind, base, shape, clues)


def context(words: Sequence[Word]) -> Iterator[list[str]]:
    """For each word, the semantic parser's window over words and over kinds, and some pairs."""
    keys = [*"^" * _EDGE, *(word.key for word in words), *"$" * _EDGE]
    kinds = [*["<^>"] * _EDGE, *(word.kind for word in words), *["<$>"] * _EDGE]
    frame = f"{words[0].kind} {words[-1].key}"
    for n, (own, kind, base, shape, _) in enumerate(words, _EDGE):
        far_left, left, _, right, far_right = near = kinds[n - 2 : n + 3]
        yield [
            *window(*keys[n - 2 : n + 3]),
            *window(*near),
            f"first {n == _EDGE} {shape}",
            f"frame {frame} {kind}",
            f"-- {far_left} {left}",
            f"++ {right} {far_right}",
            f"k-w {left} {own}",
            f"k--w {far_left} {own}",
            f"wk+ {own} {right}",
            f"wk++ {own} {far_right}",
            f"sk+ {base} {right}",
            f"ek+ {own[-2:]} {right}",
            f"w-e {keys[n - 1]} {own[-2:]}",
            f"{own} <{keys[n - 2]}",
            f"{own} <{keys[n - 3]}",
            f"{own} >{keys[n + 2]}",
            f"{own} >{keys[n + 3]}",
        ]


def _shape(text: str) -> str:
    """Aa for "Tom", 0:0 for "2:30"."""
    signs = ("A" if c.isupper() else "a" if c.isalpha() else "0" if c.isdigit() else c for c in text)
    return "".join(sign for sign, _ in groupby(signs))[:5]

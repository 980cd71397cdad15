"""Puts a table's own words in place of Chinese ones that match nothing as they are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from semparse.answering.table_spelling import Respelling
from semparse.kb.tabular.values import ValueIndex, value_key
from semparse.linking.slots import CELL, Slots
from semparse.text.dictionary import load_dictionary
from semparse.text.lattice import Lattice
from semparse.text.tokens import Token, is_unspaced, tokenize, typed, words_at
from semparse.text.vocabulary import Vocabulary

_LONGEST, _SENSES = 9, 6  # characters of a name; senses of each word in a compound
_ENDINGS = ("", "s", "ed", "ing")
_ALIKE, _FEWEST_SOUNDS = 80, 3
_MOST_UNKNOWN = 24  # characters


class Rendering(NamedTuple):
    start: int
    end: int
    text: str
    is_sure: bool  # a translation is; a synonym or a like sound is only a guess


@dataclass(frozen=True)
class Translator:
    labels: Sequence[str]  # their words
    values: ValueIndex
    vocabulary: Vocabulary

    def translated(self, lattice: Lattice, guess: bool) -> Respelling:
        """The longest translations come first, and sounds last."""
        tokens, slots = lattice.tokens, lattice.memo[Slots]
        named = [slot for slot in slots.of_span.values() if slot.is_sure()]
        cells = {n for slot in named if slot.kind == CELL for n in slot.extent}
        quoted = (n for n, token in enumerate(tokens) if token.quotation and n not in cells)
        unknown = [*slots.unknown, *quoted][:_MOST_UNKNOWN]
        words = {
            (start, end): "".join(token.key for token in tokens[start:end])
            for position in unknown
            for start in range(max(0, position - _LONGEST + 1), position + 1)
            for end in range(position + 1, min(start + _LONGEST, len(tokens)) + 1)
            if all(is_unspaced(token.key) for token in tokens[start:end])
        }
        hidden = {  # 共和党 has no unknown character
            (start, end): word
            for start in range(len(tokens) if self.has_latin else 0)
            for end, word in words_at([token.key for token in tokens], start, _LONGEST)
            if end - start > 2 and cells.isdisjoint(range(start, end))
            if not any(slot.start <= start and end <= slot.end for slot in named)
            if not all(map(str.islower, load_dictionary().senses(word)))
        }
        meant = [*self._cells(words | hidden), *self._labels(words)]
        meant.sort(key=lambda found: found.start - found.end)
        chosen, taken = list[Rendering](), set[int]()
        for found in (*meant, *self._sounds(words, unknown)):
            if taken.isdisjoint(extent := range(found.start, found.end)):
                chosen.append(found)
                taken.update(extent)
        result = Respelling(list(tokens))
        for found in sorted(chosen, reverse=True):
            changed = _replaced(result.tokens, found)
            if guess or found.is_sure:
                said = lattice.text(found.start, found.end)
                result.tokens = changed
                result.notes.insert(0, self.vocabulary.glossary.note.format(said, found.text))
            else:
                result.suggestions.append(typed(changed, whole=True))
        return result

    @cached_property
    def has_latin(self) -> bool:
        return bool(self.values.latin_keys())

    def _cells(self, words: dict[tuple[int, int], str]) -> Iterator[Rendering]:
        keys = {place: list(self._keys(word)) for place, word in words.items() if word[1:]}
        cells = self.values.cells(key for found in keys.values() for key in found)
        for place, found in keys.items():
            stored = [(cells[key][0], key) for key in found if key in cells]
            if len(words[place]) < 3 and all(map(str.islower, self._senses(words[place]))):
                stored = [pair for pair in stored if not pair[0].partial]  # a common word
            for cell, key in sorted(stored, key=lambda pair: pair[0].partial)[:1]:
                text = key.capitalize() if cell.partial else " ".join(cell.values)
                yield Rendering(*place, text, True)

    def _keys(self, word: str) -> Iterator[str]:
        """Of the word, or of two words in a row. "Democratic Party" may be stored as Democratic."""
        senses = self._senses(word)
        pairs = (
            first + second
            for cut in range(1, len(word))
            for first, second in product(self._senses(word[:cut]), self._senses(word[cut:]))
        )
        firsts = (sense.split()[0] for sense in senses if len(word) > 2)
        for phrase in (*senses, *pairs, *firsts):
            yield from (value_key(phrase) + ending for ending in _ENDINGS)

    def _senses(self, word: str) -> list[str]:
        return [*self.vocabulary.glossary.senses(word), *load_dictionary().senses(word)[:_SENSES]]

    @cached_property
    def _by_sense(self) -> dict[tuple[str, ...], str]:
        found: dict[tuple[str, ...], str] = {}
        for label in self.labels:
            senses = self._senses(label) if is_unspaced(label) and label[1:] else [label]
            found |= {self.vocabulary.stems(sense): label for sense in senses}
        return found

    def _labels(self, words: dict[tuple[int, int], str]) -> Iterator[Rendering]:
        for place, word in words.items():
            senses = map(self.vocabulary.stems, self._senses(word) if word[1:] else ())
            label = next((self._by_sense[s] for s in senses if s in self._by_sense), word)
            if label not in word:
                yield Rendering(*place, label, not is_unspaced(label))

    def _sounds(
        self, words: dict[tuple[int, int], str], unknown: Sequence[int]
    ) -> Iterator[Rendering]:
        """Values that sound like some characters, most of which are unknown. The nearest first."""
        dictionary, scored = load_dictionary(), list[tuple[float, Rendering]]()
        for (start, end), word in words.items():
            sound = dictionary.chinese_sound(word)
            if word[1:] and sound and 2 * sum(n in unknown for n in range(start, end)) >= len(word):
                for key in self._by_sound.get(sound[:1], ()):
                    likeness = ratio(sound, other := key[1])
                    if likeness >= (_ALIKE if len(other) > _FEWEST_SOUNDS else 100) and other[1:]:
                        found = Rendering(start, end, key[0].capitalize(), False)
                        scored.append((likeness / 10 + min(len(sound), len(other)), found))
        return (found for _, found in sorted(scored, reverse=True))

    @cached_property
    def _by_sound(self) -> dict[str, list[tuple[str, str]]]:
        found: dict[str, list[tuple[str, str]]] = {}
        for key in self.values.latin_keys():
            sound = load_dictionary().latin_sound(key)
            found.setdefault(sound[:1], []).append((key, sound))
        return found


def _replaced(tokens: Sequence[Token], found: Rendering) -> list[Token]:
    old, last = tokens[found.start], tokens[found.end - 1]
    first, *more = tokenize(found.text, found.text if old.quotation else "")
    new = [first._replace(gap=old.gap), *more]
    new[-1] = new[-1]._replace(tail=last.tail)
    return [*tokens[: found.start], *new, *tokens[found.end :]]

"""Finds the tables and columns that some words of a question may name, and how well."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from semparse.linking.schema import LINK, TABLE, TEST, Node, Schema
from semparse.text.tokens import is_unspaced, words_at
from semparse.text.vocabulary import RELATED, SYNONYM, Stems, Vocabulary

LOOSE = 1.6  # the cost from which a match is only a guess
_COSTS = {SYNONYM: 0.6, RELATED: LOOSE}
_OTHER_FORM, _SHORTENED = 0.3, 0.9
_LIGHT_LEFT_OUT, _MODIFIER_LEFT_OUT, _HEAD_LEFT_OUT = 0.35, 0.7, 1.0
_ONLY_OWNER = 0.6  # "customer" for `customer_name`
_SAID_TWICE = 0.5  # "country name" for `country`
_OTHER_SENSE, _ONE_CHARACTER = 0.4, 1.9
_WORST = 3.2
_LONGEST = 6  # words
_LONGEST_UNSPACED = 8  # characters of one


class Match(NamedTuple):
    start: int
    end: int
    node: Node
    cost: float


class _Reading(NamedTuple):
    """Some words, as the stems that they may stand for."""

    end: int
    stems: Stems
    cost: float
    form: str  # as it was said


@dataclass(frozen=True, eq=False)
class _Label:
    node: Node
    stems: Stems
    forms: frozenset[str]  # its words and its table's, in the singular
    core: frozenset[str]  # the stems that its table's label lacks
    allowed: frozenset[str]
    is_unspaced: bool


class Matcher:
    def __init__(
        self,
        schema: Schema,
        vocabulary: Vocabulary,
        taught: Sequence[tuple[Sequence[str], Node]] = (),
    ) -> None:
        self._vocabulary = vocabulary
        self._light, self._joining = vocabulary.signs("light"), vocabulary.signs("joining")
        self._trailing = vocabulary.signs("trailing")
        self._labels: dict[str, list[_Label]] = {}
        own = (
            (tuple(map(vocabulary.singular, w)), node) for node in schema.nodes for w in node.labels
        )
        for words, node in (*dict.fromkeys(own), *taught):
            owner = [word for label in schema.tables[node.table].labels for word in label]
            label = self._label(node, words, () if node.kind in (TABLE, TEST) else owner)
            for stem in label.core or label.stems:
                self._labels.setdefault(stem, []).append(label)
        self._known = {stem for found in self._labels.values() for f in found for stem in f.allowed}
        self._of_characters = lru_cache(maxsize=20_000)(self._characters)
        self._of_phrase = lru_cache(maxsize=20_000)(self._phrase)

    def _label(self, node: Node, words: Sequence[str], owner: Sequence[str]) -> _Label:
        stem = self._vocabulary.stem
        stems, owned = tuple(map(stem, words)), frozenset(map(stem, owner))
        forms = frozenset(map(self._vocabulary.singular, (*words, *owner)))
        core = frozenset(stems) - (set() if node.foreign or node.kind == LINK else owned)
        if not core and is_unspaced(words[-1]) and words[-1] not in owner:
            core = frozenset(stems)  # 销售额 is not 销售, though both are "sales"
        return _Label(node, stems, forms, core, owned | {*stems}, any(map(is_unspaced, words)))

    def words(self) -> list[str]:
        return sorted({w for found in self._labels.values() for f in found for w in f.forms})

    def matches(self, keys: Sequence[str]) -> list[Match]:
        """The cheapest for each stretch of words and each node."""
        readings = [list(self._readings(keys, start)) for start in range(len(keys))]
        places: dict[str, list[tuple[int, _Reading]]] = {}
        for start, found in enumerate(readings):
            for reading in found:
                places.setdefault(reading.stems[0], []).append((start, reading))
        stems = {stem for found in readings for reading in found for stem in reading.stems}
        labels = {label: None for stem in sorted(stems) for label in self._labels.get(stem, ())}
        best: dict[tuple[int, int, Node], float] = {}
        for label in labels:
            fitting: dict[int, list[_Reading]] = {}
            for start, reading in (
                p for stem in sorted(label.allowed) for p in places.get(stem, ())
            ):
                if label.allowed.issuperset(reading.stems):
                    fitting.setdefault(start, []).append(reading)
            for start in fitting:
                for end, cost in self._extended(label, keys, fitting, start, start, (), 0.0):
                    if cost < best.get((start, end, label.node), _WORST):
                        best[start, end, label.node] = cost
        return [Match(*key, cost) for key, cost in best.items()]

    def _readings(self, keys: Sequence[str], start: int) -> Iterator[_Reading]:
        if is_unspaced(keys[start]):
            for end, word in words_at(keys, start, _LONGEST_UNSPACED):
                yield from (_Reading(end, *sense, word) for sense in self._of_characters(word))
            return
        form = self._vocabulary.singular(keys[start])
        for end in range(start + 1, min(start + 3, len(keys)) + 1):
            senses = self._of_phrase(tuple(keys[start:end]))
            yield from (_Reading(end, *sense, form) for sense in senses)

    def _characters(self, word: str) -> list[tuple[Stems, float]]:
        """A Chinese word stands for its senses and synonyms, or for a word that it is part of."""
        vocabulary, glossary = self._vocabulary, self._vocabulary.glossary
        senses = [vocabulary.stems(sense) for sense in glossary.senses(word)]
        found: list[tuple[Stems, float]] = [((vocabulary.stem(word),), 0.0)]
        found += [(stems, _OTHER_SENSE if n else 0.0) for n, stems in enumerate(senses)]
        found += [((vocabulary.stem(other),), _COSTS[SYNONYM]) for other in glossary.synonyms(word)]
        for stems in senses:
            found += [(o, _OTHER_SENSE + _COSTS[by]) for o, by in vocabulary.alternatives(stems)]
        part = _SHORTENED if len(word) > 1 else _ONE_CHARACTER
        found += [((stem,), part) for stem in self._wholes.get(word, ())]
        cheapest = dict(sorted(found, key=lambda sense: -sense[1]))
        return [(stems, cost) for stems, cost in cheapest.items() if self._known.issuperset(stems)]

    @cached_property
    def _wholes(self) -> dict[str, list[str]]:
        """For each part of a Chinese word of a label, the stems of the words that have it."""
        found: dict[str, list[str]] = {}
        for word in filter(is_unspaced, self.words()):
            for start, end in combinations(range(len(word) + 1), 2):
                if end - start > 1 or start == 0 or end == len(word):
                    found.setdefault(word[start:end], []).append(self._vocabulary.stem(word))
        return found

    def _phrase(self, keys: tuple[str, ...]) -> list[tuple[Stems, float]]:
        vocabulary = self._vocabulary
        own = tuple(map(vocabulary.stem, keys))
        found = [(other, _COSTS[source]) for other, source in vocabulary.alternatives(own)]
        if len(keys) == 1:
            found.append((own, 0.0))
            found.append((tuple(map(vocabulary.stem, vocabulary.words(keys[0]))), 0.1))
            found += [((stem,), _SHORTENED) for stem in sorted(self._known) if _akin(own[0], stem)]
        else:
            found.append(((vocabulary.stem("".join(keys)),), 0.1))
        return [(stems, cost) for stems, cost in found if stems and self._known.issuperset(stems)]

    def _extended(
        self,
        label: _Label,
        keys: Sequence[str],
        readings: Mapping[int, Sequence[_Reading]],
        start: int,
        at: int,
        said: Stems,
        cost: float,
    ) -> Iterator[tuple[int, float]]:
        """The ends and costs of the matches that go on from `at`."""
        if at >= len(keys) or at - start >= _LONGEST * (1 + is_unspaced(keys[start])):
            return
        for end, stems, own, form in readings.get(at, ()):
            if any(stem in said for stem in stems):
                continue
            if own == 0 and form not in label.forms and label.is_unspaced == is_unspaced(form):
                own = _OTHER_FORM
            if (lacking := self._lacking(label, (*said, *stems))) is not None:
                yield end, cost + own + lacking
                last = self._vocabulary.stem(keys[end]) if end < len(keys) else ""
                if (
                    last in self._trailing
                    and last not in label.allowed
                    and label.node.kind != TABLE
                ):
                    yield end + 1, cost + own + lacking + _SAID_TWICE
            yield from self._extended(
                label, keys, readings, start, end, (*said, *stems), cost + own
            )
        inside = said and label.core.issuperset(said) and not label.core.issubset(said)
        if inside and keys[at] in self._joining:  # "date of birth" for `birth_date`
            yield from self._extended(label, keys, readings, start, at + 1, said, cost + 0.1)

    def _lacking(self, label: _Label, said: Stems) -> float | None:
        """The cost of the label's words that were not said, or None if too few were."""
        needed = label.core or frozenset(label.stems)
        telling = [stem for stem in said if stem in needed and stem not in self._joining]
        whole = needed.issubset(said)
        if label.node.kind == TEST and not whole:
            return None  # "order" is not a "big order"
        if not telling or (not whole and (said[0] in self._joining or said[-1] in self._joining)):
            return None
        cost = label.node.implied + _ONLY_OWNER * (not label.core)
        head = next((s for s in reversed(label.stems) if s not in self._joining), "")
        for stem in needed.difference(said):
            if stem in self._joining:
                cost += 0.05
            elif stem in self._light:
                cost += _LIGHT_LEFT_OUT
            else:
                cost += _HEAD_LEFT_OUT if stem == head else _MODIFIER_LEFT_OUT
        return cost + 0.02 * len(set(label.stems).difference(said))


def _akin(word: str, stem: str) -> bool:
    """Whether a label's word may be this one cut short, or with another ending."""
    if word == stem or not word.isalpha():
        return False
    return (len(stem) > 2 and word.startswith(stem)) or (len(word) > 4 and stem.startswith(word))

"""A maximum-entropy supertagger for questions about tables. It sees no schema, only kinds of slot.

Each word chooses among the entries of all the spans that cover it, and being passed over.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import exp, log
from typing import NamedTuple
from zlib import crc32

from semparse.ccg.lexicon import Entry
from semparse.linking.slots import CELL, Slots
from semparse.parsing.scoring import Scorer
from semparse.text.lattice import Lattice, Span
from semparse.text.tokens import is_unspaced, length_in_words

Choice = tuple[Span, Entry | None]
_SKIPPED, _JOINED, _PER_COST = -0.8, 0.4, -1.0
_DROPPED = {"unknown": -1.5, "value": -6.0, "word": -3.5}


class Clues(NamedTuple):
    """A choice's features are each label with each of its clues."""

    labels: Sequence[tuple[str, Sequence[str]]]
    prior: float

    def features(self) -> list[str]:
        return [f"{label}|{clue}" for label, clues in self.labels for clue in clues]


@lru_cache(maxsize=20_000)
def entry_labels(entry: Entry) -> tuple[str, str]:
    """Its category, and a short name for the entry or the template that it was filled from."""
    source = entry.template or entry
    return str(entry.category), f"{crc32(f'{source.category} {source.term}'.encode()):x}"


def word_classes(lattice: Lattice) -> list[str]:
    """For each word, the kind of slot or value that fits it best, or else the word."""
    if word_classes not in lattice.memo:
        slots: Slots = lattice.memo[Slots]
        best = [(1.5, token.key) for token in lattice.tokens]
        for span in lattice.spans:
            slot = slots.of_span.get(span)
            if slot and slot.kind != "c":
                found = (
                    slot.options[0].cost - 0.2 * (span.end - span.start) - 0.1 * (slot.kind == "t"),
                    f"<{slot.kind}>",
                )
            elif span.entries and not (slot or span.listed or span.dropped):
                found = (
                    0.0,
                    "<number>"
                    if any(map(str.isdigit, lattice.text(span.start, span.end)))
                    else "<literal>",
                )
            elif span.listed and span.end - span.start == 1:
                found = (0.2, lattice.tokens[span.start].key)
            elif span.listed and is_unspaced(lattice.tokens[span.start].key):
                keys = [token.key for token in lattice.tokens[span.start : span.end]]
                is_verb = set(slots.verbs).issuperset(range(span.start, span.end))
                found = (0.25 - 0.2 * len(keys), "<verb>" if is_verb else "".join(keys))
            else:
                continue
            best[span.start : span.end] = [min(old, found) for old in best[span.start : span.end]]
        for position in slots.verbs:
            best[position] = min(best[position], (0.25, "<verb>"))
        for position in slots.unknown:
            best[position] = min(best[position], (1.4, "<unknown>"))
        lattice.memo[word_classes] = [name for _, name in best]
    classes: list[str] = lattice.memo[word_classes]
    return classes


def _punctuation(gap: str) -> str:
    return "." if any(mark in gap for mark in ".?!;:。") else "," * ("," in gap or "、" in gap)


def _beyond(kinds: Sequence[str], keys: Sequence[str], position: int, step: int) -> str:
    """The class of the next word in one direction. Like characters in a row are one word."""
    while is_unspaced(keys[position]) and kinds[position + step] == kinds[position]:
        position += step
    return kinds[position + step]


class SlotTagger(Scorer):
    name = "supertagger"

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights: dict[str, dict[str, float]] = {}
        for feature, weight in weights.items():
            label, _, clue = feature.partition("|")
            self._weights.setdefault(label, {})[clue] = weight

    def span(self, lattice: Lattice, span: Span) -> float:
        return 0.0 if span.entries else self._scores(lattice)[span, None]

    def entry(self, lattice: Lattice, span: Span, entry: Entry) -> float:
        return self._scores(lattice)[span, entry]

    def _scores(self, lattice: Lattice) -> dict[Choice, float]:
        """Log probabilities, summed over the words of a span."""
        if self not in lattice.memo:
            raw, masses = {}, [0.0] * len(lattice.tokens)
            for choice, (labels, score) in choices(lattice):
                for label, clues in labels:
                    if weights := self._weights.get(label):
                        score += sum([weights[clue] for clue in clues if clue in weights])
                raw[choice] = score
                for position in range(choice[0].start, choice[0].end):
                    masses[position] += exp(score)
            shares = [length_in_words([token.key]) for token in lattice.tokens]
            totals = [share * log(mass) for share, mass in zip(shares, masses, strict=True)]
            lattice.memo[self] = {
                (span, entry): score * sum(shares[span.start : span.end])
                - sum(totals[span.start : span.end])
                for (span, entry), score in raw.items()
            }
        scores: dict[Choice, float] = lattice.memo[self]
        return scores


def choices(lattice: Lattice) -> Iterator[tuple[Choice, Clues]]:
    slots: Slots = lattice.memo[Slots]
    tokens, classes = lattice.tokens, word_classes(lattice)
    keys, kinds = ["^", "^", *(t.key for t in tokens), "$", "$"], ["^", "^", *classes, "$", "$"]
    marks = [*(_punctuation(token.gap) for token in tokens), "$"]
    sentence = [
        next((n for n in range(m, 0, -1) if marks[n] == "."), 0) for m in range(len(tokens))
    ]
    for span in lattice.spans:
        start, end, slot = span.start, span.end, slots.of_span.get(span)
        words = " ".join(keys[start + 2 : end + 2])
        before, after = kinds[start + 1], kinds[end + 2]
        earlier, later = _beyond(kinds, keys, start + 1, -1), _beyond(kinds, keys, end + 2, 1)
        near = ["", f"-1 {before}", f"+1 {after}", f"{marks[start]}_{marks[end]}"]
        far = [
            f"-2 {earlier} {before}",
            f"+2 {after} {later}",
            f"-+ {before} {after}",
        ]
        far += [
            f"^ {keys[sentence[start] + 2]} {sentence[start] > 0}",
            f"2- {earlier}",
            f"2+ {later}",
        ]
        far += [f"w- {keys[start + 1]}"] * (before[0] == "<") + [f"w+ {keys[end + 2]}"] * (
            after[0] == "<"
        )
        prior = _JOINED * (end - start > 1)
        covered = " ".join(dict.fromkeys(c if c[0] == "<" else "w" for c in classes[start:end]))
        split = any(marks[start + 1 : end]) and not (slot and slot.kind == CELL)
        own = [f"over {covered}", f"split {split}"]
        if slot:
            cost = slot.options[0].cost
            prior += _PER_COST * cost / (end - start)
            shape = (
                "quoted"
                if tokens[start].quotation
                else "capital"
                if start and slot.text[0].isupper()
                else "lower"
            )
            own += [
                f"cost {round(cost * 3)} {min(end - start, 3)}",
                f"kind {slot.options[0].node.kind}",
                shape,
                f"w {words}",
            ]
            detail = [f"plural {words.endswith('s')}", f"kind {slot.options[0].node.kind}"]
            labels = [(slot.kind, [*own, *near])]
        elif span.entries:
            detail = (
                [f"w {words}"]
                if span.listed
                else [
                    f"quoted {bool(tokens[start].quotation)} {span.dropped}",
                    f"length {len(words)}",
                ]
            )
            labels = [("listed" if span.listed else "value", own)]
        else:
            kind = (
                "word"
                if classes[start] in (words, "<verb>")
                else "unknown"
                if classes[start] == "<unknown>"
                else "value"
                if classes[start] in ("<cell>", "<number>", "<literal>")
                else "word"
            )
            prior += _DROPPED[kind] if span.dropped else _SKIPPED
            paired = [f"w {words}", f"{classes[start]} {after}", f"{before} {classes[start]}"]
            yield (
                (span, None),
                Clues([("drop" if span.dropped else "skip", [*own, *near, *far, *paired])], prior),
            )
            continue
        for entry in span.entries:
            category, name = entry_labels(entry)
            kind = slot.kind if slot else ""
            found = [*labels, (category + kind, far), (name + kind, [*near, *detail])]
            yield (
                (span, entry),
                Clues(found, prior + entry.weight / (end - start) - 3.0 * span.dropped),
            )

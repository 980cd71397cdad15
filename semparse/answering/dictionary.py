"""The words of one language, for people: to complete what is typed, and to look up."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile

from semparse.answering.speaker import Speaker
from semparse.ccg.lexicon import Entry, Words
from semparse.kb.base import KnowledgeBase
from semparse.kb.prefixes import beginning_with
from semparse.linking.slots import Slots
from semparse.logic.printing import show
from semparse.text.tokens import fold, is_unspaced, joined, split

_REACH = 5  # words, or unspaced characters, that a completion may replace
_COMPLETIONS = 8
_OPTIONS, _PHRASES, _MEANINGS = 5, 15, 60  # that a search gives, of each kind


@dataclass(frozen=True)
class Completion:
    """`text` takes the place of all that was typed from the character `start` on."""

    start: int
    text: str
    kind: str  # what it is a name of; nothing for a word


@dataclass(frozen=True)
class Sense:
    words: str
    category: str  # nothing for a word that is passed over, or is matched to a user's tables
    meaning: str
    weight: float = 0.0


class Dictionary:
    def __init__(self, kb: KnowledgeBase, speaker: Speaker) -> None:
        self._kb, self._speaker, self._lexicon = kb, speaker, speaker.lexicon

    def completions(self, typed: str) -> list[Completion]:
        """Those that continue the most of what was typed come first."""
        found: dict[str, Completion] = {}
        for start in _starts(typed):
            if found and len(typed) - start < 2:  # a letter alone says little
                break
            for text, kind in self._continuing(typed[start:], not typed[:start].strip()):
                if (whole := fold(typed[:start] + text)) != fold(typed):
                    found.setdefault(whole, Completion(start, text, kind))
                if len(found) == _COMPLETIONS:
                    return list(found.values())
        return list(found.values())

    def senses(self, text: str) -> Iterator[Sense]:
        """What the text can be; then the shortest phrases with it, as a word or as a constant."""
        keys, lexicon = split(text), self._lexicon
        yield from self._as_value(text)
        wanted, constant = f" {' '.join(keys)}", "_".join(text.split())
        phrases = sorted({*lexicon.phrases, *lexicon.skipped}, key=lambda p: (p != keys, len(p), p))
        holding = [phrase for phrase in phrases if wanted in f" {' '.join(phrase)}"][:_PHRASES]
        for phrase in holding:
            yield from (self._sense(phrase, entry) for entry in lexicon.phrases.get(phrase, ()))
            yield from [Sense(self._spelled(phrase), "", "")] * (phrase in lexicon.skipped)
        meaning = (
            self._sense(phrase, entry)
            for phrase in phrases
            for entry in lexicon.phrases.get(phrase, ())
            if constant in entry.term.constants and phrase not in holding
        )
        yield from islice(meaning, _MEANINGS)

    def _as_value(self, text: str) -> Iterator[Sense]:
        """As a name, a number, or something in a user's tables."""
        lattice = self._speaker.interpreter.lattice(text)
        slots, found = lattice.memo.get(Slots, Slots()).of_span, list[Sense]()
        for span in lattice.spans:
            if len(span.extent) < len(lattice.tokens) or span.listed or span.dropped:
                continue
            if span in slots:
                for option in slots[span].options[:_OPTIONS]:
                    meaning = show(option.test) if option.test else option.node.name
                    found.append(Sense(text, "", meaning, round(-option.cost, 2) + 0.0))
            else:
                found += [
                    Sense(text, str(e.category), show(e.term.replaced(lattice.entities)), e.weight)
                    for e in span.entries
                ]
        yield from dict.fromkeys(found)

    def _sense(self, phrase: Words, entry: Entry) -> Sense:
        return Sense(self._spelled(phrase), str(entry.category), show(entry.term), entry.weight)

    def _spelled(self, phrase: Words) -> str:
        return " ".join(self._lexicon.spellings.get(phrase, joined(phrase)).split())

    def _continuing(self, typed: str, opens: bool) -> Iterator[tuple[str, str]]:
        """Names lead if it has a capital that does not just open the question."""
        prefix, gloss = fold(typed), self._speaker.answerer.gloss({})
        following = islice(self._words, bisect_left(self._words, (prefix,)), None)
        listed = takewhile(lambda word: word[0].startswith(prefix), following)
        ranked = sorted(listed, key=lambda word: (not word[2], len(word[0])))
        words = [(text, kind) for _, text, kind in ranked[:_COMPLETIONS]]
        names = [
            (name, gloss.label(kind))
            for name, kind in islice(beginning_with(self._kb, typed), 2 * _COMPLETIONS)
            if not typed[-1].isspace() or fold(name).startswith(prefix)
        ]
        if opens and typed[0].isupper():
            words = [(text[0].upper() + text[1:], kind) for text, kind in words]
        leading = 0 if typed[0].isupper() and not opens else _COMPLETIONS // 2
        yield from (*words[:leading], *names[: _COMPLETIONS - leading], *words[leading:])

    @cached_property
    def _words(self) -> list[tuple[str, str, str]]:
        """Folded, as spelled, and for a table or a column, which it is."""
        declared, code = self._kb.ontology.declared, self._speaker.language.code
        phrases = {*self._lexicon.phrases, *(p for p in self._lexicon.skipped if len(p) == 1)}
        short = [p for p in phrases if len(p) <= (4 if is_unspaced(p[0]) else 2)]
        short = [p for p in short if all(map(str.isalpha, p))]
        kinds = dict.fromkeys(map(self._spelled, short), "")
        kinds |= {lesson.words: "taught" for lesson in self._speaker.lessons}
        for kind, names in (("column", declared.fields), ("table", declared.tables)):
            kinds |= {label: kind for name in names for label in declared.labelled(code, name)}
        return sorted((fold(text), text, kind) for text, kind in kinds.items())


def _starts(typed: str) -> list[int]:
    """Where the last few words begin."""
    return [
        found.start()
        for found in re.finditer(r"\w", typed)
        if is_unspaced(found[0]) or _is_gap(typed[found.start() - 1 : found.start()])
    ][-_REACH:]


def _is_gap(character: str) -> bool:
    return not character.isalnum() or is_unspaced(character)

"""Puts lessons to work: words go into the lexicon or the schema, and examples are recalled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from semparse.answering.forms import read_any
from semparse.answering.interpreter import whole_question
from semparse.ccg.lexicon import Entry, Lexicon, Words
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.lessons import EXAMPLE, Lesson
from semparse.logic.terms import Entity, Lam, Literal, Term, unwrapped
from semparse.parsing.scoring import Candidate
from semparse.text.lattice import Lattice
from semparse.text.tokens import fold, split
from semparse.text.vocabulary import load_vocabulary

_TAUGHT = 1.5  # by which a taught sense beats one that the words had


class Taught:
    def __init__(self, kb: KnowledgeBase, lessons: Sequence[Lesson]) -> None:
        self._kb = kb
        self.synonyms: list[tuple[Words, Words]] = []
        self.definitions: list[tuple[Words, Term]] = []
        self.examples: dict[Words, Term] = {}
        self.stale: list[Lesson] = []  # those that speak of what the data no longer has
        for lesson in lessons:
            words = split(lesson.words)
            try:
                form = read_any(kb, lesson.lf).term if lesson.lf else None
            except SemparseError:
                self.stale.append(lesson)
                continue
            if form is None:
                self.synonyms.append((words, split(lesson.means)))
            elif lesson.kind == EXAMPLE:
                self.examples[words] = form
            else:
                self.definitions.append((words, form))

    def extended(self, lexicon: Lexicon) -> Lexicon:
        phrases, skipped = dict(lexicon.phrases), set(lexicon.skipped)
        for words, entries in self._entries(lexicon):
            phrases[words] = [*phrases.get(words, ()), *entries]
        verbs = (
            load_vocabulary().verbs if self.synonyms and self._kb.ontology.declared.tables else ()
        )
        for words, means in self.synonyms:
            if means in lexicon.skipped or (verbs and load_vocabulary().stem(means[0]) in verbs):
                skipped.add(words)
        return replace(
            lexicon, phrases={w: e for w, e in phrases.items() if e}, skipped=frozenset(skipped)
        )

    def _entries(self, lexicon: Lexicon) -> Iterator[tuple[Words, Sequence[Entry]]]:
        for words, means in self.synonyms:
            for said, meant in dict.fromkeys(zip(_numbers(words), _numbers(means), strict=True)):
                yield (
                    said,
                    [replace(e, weight=e.weight + _TAUGHT) for e in lexicon.phrases.get(meant, ())],
                )
        for words, form in self.definitions if not self._kb.ontology.declared.tables else ():
            singular, plural = _numbers(words)
            for said, template in ((singular, "noun"), (plural, "nouns"), (words, "adjective")):
                yield (
                    said,
                    [
                        replace(e, weight=e.weight + _TAUGHT)
                        for e in entries_for(self._kb, lexicon, form, template)
                    ],
                )

    def recalled(self, lattice: Lattice) -> Candidate | None:
        """The form of an example that the question is, but for one number or name."""
        keys = tuple(token.key for token in lattice.tokens)
        adapted = (self._adapted(keys, words, form) for words, form in self.examples.items())
        if (form := self.examples.get(keys) or next(filter(None, adapted), None)) is None:
            return None
        return whole_question(lattice, form)

    def _adapted(self, keys: Words, words: Words, form: Term) -> Term | None:
        while keys and words and keys[0] == words[0]:
            keys, words = keys[1:], words[1:]
        while keys and words and keys[-1] == words[-1]:
            keys, words = keys[:-1], words[:-1]
        if not keys or not words:
            return None
        parts = list(form.subterms())
        for old, kind in self._constants(words):
            others = [new for new, other in self._constants(keys) if other == kind]
            if parts.count(old) == len(others) == 1:
                return form.replaced({old: others[0]})
        return None

    def _constants(self, words: Words) -> list[tuple[Term, object]]:
        """What the words may name, each with what it is one of."""
        text, kb = " ".join(words), self._kb
        cells = (
            cell for found in kb.values.cells([fold("".join(words))]).values() for cell in found
        )
        found: list[tuple[Term, object]] = [(m.entity, m.entity.sort) for m in kb.names.named(text)]
        found += [
            (Literal(c.values[0]), c.fields) for c in cells if not (c.partial or c.values[1:])
        ]
        return found + ([(Literal(int(text)), int)] if text.isdecimal() and len(text) < 19 else [])


def entries_for(kb: KnowledgeBase, lexicon: Lexicon, form: Term, template: str) -> list[Entry]:
    """Those of a word for one entity, or for a set of them."""
    if isinstance(form, Entity):
        lineage = kb.ontology.signature.lineage(form.sort)
        return [entry.filled(form) for entry in lexicon.for_value(lineage) if template == "noun"]
    is_set = isinstance(form, Lam) and unwrapped(form)[0] == 1
    return [entry.filled(form) for entry in lexicon.templates.get(template, (0, ()))[1] if is_set]


def _numbers(words: Words) -> tuple[Words, Words]:
    """A phrase in the singular and in the plural."""
    vocabulary = load_vocabulary()
    singular = vocabulary.singular(words[-1])
    return (*words[:-1], singular), (*words[:-1], vocabulary.plural(singular))

"""Says a form in one language. A sentence counts only if the parser reads it as that form."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from itertools import islice

from semparse.answering.interpreter import Interpreter
from semparse.answering.language import DEFAULT, Language
from semparse.ccg.derivations import Derivation
from semparse.errors import SemparseError
from semparse.generation.goals import Goal
from semparse.generation.realiser import Realiser
from semparse.generation.usage import Usage
from semparse.generation.values import written
from semparse.generation.wording import Values
from semparse.kb.base import KnowledgeBase
from semparse.logic.terms import Entity, Literal, Term
from semparse.text.lattice import Lattice

_READ_BACK = 25  # sentences of each search, at most
_QUALIFIER = re.compile(r"\s*[,(（].*")
Parsed = tuple[Lattice, Derivation, Term]  # the form has entities, not placeholders


@dataclass(frozen=True)
class Writer:
    """`names` are pairs of a name and a key, as training was given them."""

    kb: KnowledgeBase
    interpreter: Interpreter
    names: Sequence[tuple[str, str]] = ()
    usage: Usage = field(default_factory=Usage)

    def sentences(self, form: Term, count: int = 1) -> list[str]:
        """The best ones. A search is widened only if it finds none."""
        for texts in self._realiser.sentences(self.goal(form)):
            tried = islice(texts, _READ_BACK + count)
            if found := list(islice((t for t in tried if self.meaning(t) is form), count)):
                return found
        return []

    def missing(self, form: Term) -> list[str]:
        return self._realiser.missing(self.goal(form))

    def meaning(self, sentence: str) -> Term | None:
        found = self.parsed(sentence)
        return found[2] if found else None

    def parsed(self, sentence: str) -> Parsed | None:
        """As `ask` reads it, if no word is dropped or corrected."""
        try:
            found = self.interpreter.interpret(sentence)
        except SemparseError:
            return None
        if found.is_guess() or found.notes or not found.candidates:
            return None
        best, lattice = found.candidates[0], found.lattice
        return lattice, best.derivation, best.form.replaced(lattice.entities)

    @property
    def language(self) -> Language:
        return self.interpreter.language

    def goal(self, form: Term) -> Goal:
        return Goal(form, self.kb.typer, self.kb.ontology.declared.generics)

    @cached_property
    def values(self) -> Values:
        return lru_cache(maxsize=5_000)(partial(written, self._names_of, self.language.numerals))

    @cached_property
    def _realiser(self) -> Realiser:
        lexicon, signature = self.interpreter.lexicon, self.kb.ontology.signature
        return Realiser(lexicon, signature, self.usage, self.values, self.interpreter.finished)

    @cached_property
    def _given(self) -> Mapping[str, Sequence[str]]:
        found: dict[str, list[str]] = {}
        for name, key in self.names:
            found.setdefault(key, []).append(name)
        return found

    def _names_of(self, value: Term) -> list[str]:
        """Those that mean it, or failing that its best-known namesake. A text is a stored name."""
        if isinstance(value, Literal):
            mentions = self.kb.names.named(text := str(value.value))
            entities = [mention.entity for mention in mentions if mention.name == text]
            return [_QUALIFIER.sub("", name) for e in entities for name in self._names_of(e)[:1]]
        assert isinstance(value, Entity)
        ranks = {
            name: mention.rank
            for name in self._called(value)
            for mention in self.kb.names.named(name)
            if mention.entity is value
        }
        return [name for name, rank in ranks.items() if not rank] or list(ranks)

    def _called(self, entity: Entity) -> Iterator[str]:
        code, given = self.language.code, self._given.get(entity.key, ())
        full = self.kb.full_name(entity, code) or self.kb.full_name(entity, DEFAULT) or ""
        own = [_QUALIFIER.sub("", full), full]
        yield from (name for name in own if name in given or not given)
        yield from given
        yield from self.usage.seen(f"as {entity}")

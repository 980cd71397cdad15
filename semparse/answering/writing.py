"""Says a form in one language. A sentence counts only if the parser reads it as that form."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from itertools import islice

from semparse.answering.interpreter import READINGS, Interpreter
from semparse.answering.language import DEFAULT, Language
from semparse.ccg.derivations import Derivation
from semparse.errors import SemparseError
from semparse.generation.folding import folded
from semparse.generation.goals import Goal
from semparse.generation.manner import LEARNED, WRITTEN, Manner
from semparse.generation.realiser import Realiser
from semparse.generation.usage import Usage
from semparse.generation.values import written
from semparse.generation.wording import Values
from semparse.kb.base import KnowledgeBase
from semparse.logic.terms import Entity, Literal, Term
from semparse.text.lattice import Lattice
from semparse.text.tokens import split

_READ_BACK = 80  # sentences of each search, at most
_QUALIFIER = re.compile(r"\s*[,(（].*")
Parsed = tuple[Lattice, Derivation, Term]  # the form has entities, not placeholders


@dataclass(frozen=True)
class Writer:
    """`names` are pairs of a name and a key, as training was given them."""

    kb: KnowledgeBase
    interpreter: Interpreter
    names: Sequence[tuple[str, str]] = ()
    usage: Usage = field(default_factory=Usage)

    def sentences(self, form: Term, count: int = 1, wide: bool = True) -> list[str]:
        """The best ones. If `wide`, a search that finds none is widened."""
        for texts in islice(self._realiser.sentences(self.goals(form)), None if wide else 1):
            tried = islice(_distinct(texts), _READ_BACK + count)
            if found := list(islice((t for t in tried if self.meaning(t) is form), count)):
                return found
        return []

    def missing(self, form: Term) -> list[str]:
        return self._realiser.missing(self.goals(form)[0])

    def meaning(self, sentence: str) -> Term | None:
        found = self.parsed(sentence)
        return found[2] if found else None

    def parsed(self, sentence: str) -> Parsed | None:
        """As `ask` reads it, if no word is dropped or corrected."""
        try:
            lattice = self.interpreter.lattice(sentence)
            found = [] if lattice.uncovered() else self.interpreter.readings(lattice, READINGS)
        except SemparseError:
            return None
        if not found:
            return None
        best = found[0]
        return lattice, best.derivation, best.form.replaced(lattice.entities)

    @property
    def language(self) -> Language:
        return self.interpreter.language

    @property
    def is_fluent(self) -> bool:
        return bool(self.usage.sentences)

    @property
    def manner(self) -> Manner:
        return LEARNED if self.interpreter.model.induced else WRITTEN

    def goals(self, form: Term) -> list[Goal]:
        """With what it repeats said once, and then, if that differs, as it stands."""
        generics = self.kb.ontology.declared.generics
        shapes = dict.fromkeys([folded(form), form])
        return [Goal(form, said, self.kb.typer, generics) for said in shapes]

    @cached_property
    def values(self) -> Values:
        return lru_cache(maxsize=5_000)(partial(written, self._names_of, self.language.numerals))

    @cached_property
    def _realiser(self) -> Realiser:
        lexicon, signature = self.interpreter.lexicon, self.kb.ontology.signature
        finish = self.interpreter.finished
        return Realiser(lexicon, signature, self.usage, self.values, finish, self.manner)

    @cached_property
    def _given(self) -> Mapping[str, Sequence[str]]:
        found: dict[str, list[str]] = {}
        for name, key in self.names:
            found.setdefault(key, []).append(name)
        return found

    def _names_of(self, value: Term) -> dict[str, bool]:
        """Those under which no like thing is better known. A text is a stored name."""
        named = self.kb.names.named
        if isinstance(value, Literal):
            entities = [m.entity for m in named(str(value.value)) if m.name == value.value]
            firsts = [name for entity in entities for name in islice(self._called(entity), 1)]
            return dict.fromkeys(firsts, False)
        assert isinstance(value, Entity)
        found: dict[str, bool] = {}
        for names in (self._called(value), [self.kb.full_name(value, DEFAULT) or ""]):
            for name in names if not found else ():
                if any(m.entity is value and not m.rank for m in named(name)):
                    found[name] = len(named(name)) > 1
        return found

    def _called(self, entity: Entity) -> Iterator[str]:
        code, given = self.language.code, self._given.get(entity.key, ())
        full = self.kb.full_name(entity, code) or self.kb.full_name(entity, DEFAULT) or ""
        own = [_QUALIFIER.sub("", full), full]
        yield from (name for name in own if name in given or not given)
        yield from given
        yield from self.usage.seen(f"as {entity}")


def _distinct(texts: Iterable[str]) -> Iterator[str]:
    """In more than punctuation."""
    seen = set()
    for text in texts:
        if (words := split(text)) not in seen:
            seen.add(words)
            yield text

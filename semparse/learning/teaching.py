"""Teaches a workspace a synonym, a definition, a corrected example, or the order of its dates."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from semparse.answering.forms import read_any
from semparse.answering.speaker import Speaker
from semparse.answering.table_reading import TableInterpreter
from semparse.answering.taught import entries_for
from semparse.ccg.lexicon import Words
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.creation import around_tables
from semparse.kb.lessons import EXAMPLE, WORD, Lesson, read_lessons, write_lessons
from semparse.kb.ontology import UNCLEAR
from semparse.kb.tabular.derivation import directive_text
from semparse.kb.workspace import MANIFEST, ONTOLOGY, Workspace
from semparse.linking.definitions import defined
from semparse.linking.schema import TABLE, TEST
from semparse.logic.printing import show
from semparse.logic.terms import Lam, Term, X, call, conjunction
from semparse.sources import read_text, write_text
from semparse.text.tokens import split

_LONGEST = 6  # words of a phrase
_READINGS, _BEHIND = 10, 4.0  # of a meaning, and the most by which one may trail the best


@dataclass(frozen=True)
class Teacher:
    kb: KnowledgeBase
    workspace: Workspace
    speaker: Speaker

    def word(self, words: str, means: str) -> str:
        """Returns how the meaning was read."""
        phrase = split(words)
        if not 0 < len(phrase) <= _LONGEST:
            raise SemparseError(f"teach a phrase of 1 to {_LONGEST} words, or use --example")
        if not split(means):
            raise SemparseError("the meaning is empty")
        if self._is_synonym(split(means), means):
            self._store(Lesson(WORD, words, means))
            return means
        meanings = list(self._meanings(means))
        if (
            form := next(filter(None, (self._definition(phrase, m) for m in meanings)), None)
        ) is None:
            wanted = (
                "a word can mean a known word, a name, a set of things, or a value of each thing"
            )
            read = self._reading(meanings[0])
            raise SemparseError(f"{wanted}, but this was read as: {read}; try --example")
        self._store(Lesson(WORD, words, means, show(form)))
        return self._reading(form)

    def example(self, question: str, means: str) -> str:
        self.speaker.interpreter.lattice(question)  # refuses an empty or endless one
        if self.kb.attempt(form := next(self._meanings(means)), {}) is None:
            raise SemparseError(f"the meaning cannot be run: {self._reading(form)}")
        self._store(Lesson(EXAMPLE, question, means, show(form)))
        return self._reading(form)

    def forget(self, words: str) -> None:
        if all(split(lesson.words) != split(words) for lesson in self.speaker.lessons):
            raise SemparseError(f'"{words}" was not taught')
        self._change(lambda lessons: [x for x in lessons if split(x.words) != split(words)])

    def dates(self, order: str) -> list[str]:
        """Returns the columns that it settles."""
        declared = self.kb.ontology.declared
        unclear = {name: f for name, f in declared.fields.items() if f.spelling == UNCLEAR}
        if order not in ("dmy", "mdy", "ymd"):
            raise SemparseError("the order of a date is dmy, mdy or ymd")
        if not unclear:
            raise SemparseError("no column has dates whose order is unclear")
        self._make_workspace()
        text = read_text(path := self.workspace.folder / ONTOLOGY)
        added = [
            (
                "column",
                declared.tables[f.owner],
                f.column,
                name,
                ("date", order),
                list(declared.labels["en", name]),
            )
            for name, f in unclear.items()
            if f", {name}, date({UNCLEAR})" not in text
        ]
        lines = "".join(f"{directive_text(directive)}\n" for directive in added)
        write_text(
            path, text.replace(f"date({UNCLEAR})", f"date({order})").rstrip("\n") + f"\n{lines}"
        )
        return [found.column for found in unclear.values()]

    def _is_synonym(self, meant: Words, means: str) -> bool:
        """Whether the meaning is a phrase of the lexicon that names nothing in the tables."""
        lexicon, interpreter = self.speaker.lexicon, self.speaker.interpreter
        is_verb = isinstance(interpreter, TableInterpreter) and interpreter.is_verb(means)
        named = isinstance(interpreter, TableInterpreter) and interpreter.names_something(means)
        return (meant in lexicon.phrases or meant in lexicon.skipped or is_verb) and not named

    def _meanings(self, means: str) -> Iterator[Term]:
        """A logical form, a name, or the likely readings of words of which all are understood."""
        if set(means) & set("(λ"):
            try:
                yield read_any(self.kb, means).term
                return
            except SemparseError:
                if set(means) & set("λ\\∧&_"):
                    raise
        if named := self.kb.names.named(means):
            yield named[0].entity
            return
        found = self.speaker.interpret(means, _READINGS, wide=True)
        if objection := self.speaker.answerer.objection(found):
            raise SemparseError(f"the meaning must be in known words. {objection}")
        for reading in found.candidates:
            if reading.score > found.candidates[0].score - _BEHIND and not found.ignored(reading):
                yield reading.form.replaced(found.lattice.entities)

    def _definition(self, phrase: Words, form: Term) -> Term | None:
        """What a phrase can mean of a form. For rows it is their test, not what shows them."""
        interpreter = self.speaker.interpreter
        if not isinstance(interpreter, TableInterpreter):
            return form if entries_for(self.kb, self.speaker.lexicon, form, "noun") else None
        for node in defined(interpreter.schema, self.kb.typer, phrase, form):
            tests = [node.function(X)] * (node.kind == TEST)
            rows = Lam(conjunction([call(node.table, X), *tests]))
            return rows if node.kind in (TABLE, TEST) else form
        return None

    def _reading(self, form: Term) -> str:
        return self.speaker.answerer.gloss({}).reading(form)

    def _store(self, lesson: Lesson) -> None:
        def others(lessons: list[Lesson]) -> list[Lesson]:
            return [
                x for x in lessons if (x.kind, split(x.words)) != (lesson.kind, split(lesson.words))
            ]

        self._change(lambda lessons: [*others(lessons), lesson])

    def _change(self, change: Callable[[list[Lesson]], list[Lesson]]) -> None:
        self._make_workspace()
        path = self.workspace.taught(self.speaker.language.code)
        write_lessons(path, change(read_lessons(path)))

    def _make_workspace(self) -> None:
        if self.workspace.sources and not (self.workspace.folder / MANIFEST).is_file():
            around_tables(self.workspace.sources, self.workspace.folder)

"""Teaches a workspace a synonym, a definition, a corrected example, or the order of its dates."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from semparse.answering.answer import Answer
from semparse.answering.speaker import Speaker
from semparse.answering.table_reading import TableInterpreter
from semparse.answering.taught import entries_for
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.creation import around_tables
from semparse.kb.lessons import EXAMPLE, WORD, Lesson, read_lessons, write_lessons
from semparse.kb.ontology import UNCLEAR
from semparse.kb.tabular.derivation import directive_text
from semparse.kb.workspace import MANIFEST, ONTOLOGY, Workspace
from semparse.linking.definitions import defined
from semparse.sources import read_text, write_text
from semparse.text.tokens import split

_LONGEST = 6  # words of a phrase


@dataclass(frozen=True)
class Teacher:
    kb: KnowledgeBase
    workspace: Workspace
    speaker: Speaker

    def word(self, words: str, means: str) -> str:
        """Returns how the meaning was read."""
        phrase, lexicon = split(words), self.speaker.lexicon
        if not 0 < len(phrase) <= _LONGEST:
            raise SemparseError(f"teach a phrase of 1 to {_LONGEST} words, or use --example")
        if self._is_synonym(split(means), means):
            self._store(Lesson(WORD, words, means))
            return means
        meaning, interpreter = self._meaning(means), self.speaker.interpreter
        assert meaning.form is not None
        fits: Sequence[object] = entries_for(self.kb, lexicon, meaning.form, "noun")
        if isinstance(interpreter, TableInterpreter):
            fits = defined(interpreter.schema, self.kb.typer, phrase, meaning.form)
        if not fits:
            wanted = (
                "a word can mean a known word, a name, a set of things, or a value of each thing"
            )
            raise SemparseError(f"{wanted}, but this was read as: {meaning.reading}; try --example")
        self._store(Lesson(WORD, words, means, meaning.lf))
        return meaning.reading

    def example(self, question: str, means: str) -> str:
        self.speaker.interpreter.lattice(question)  # refuses an empty or endless one
        meaning = self._meaning(means)
        self._store(Lesson(EXAMPLE, question, means, meaning.lf))
        return meaning.reading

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

    def _is_synonym(self, meant: tuple[str, ...], means: str) -> bool:
        """Whether the meaning is a phrase of the lexicon, and names nothing in the user's tables."""
        lexicon, interpreter = self.speaker.lexicon, self.speaker.interpreter
        is_verb = isinstance(interpreter, TableInterpreter) and interpreter.is_verb(means)
        named = isinstance(interpreter, TableInterpreter) and interpreter.names_something(means)
        return (meant in lexicon.phrases or meant in lexicon.skipped or is_verb) and not named

    def _meaning(self, means: str) -> Answer:
        """From plain words of which all are understood, or from a logical form."""
        answerer = self.speaker.answerer
        if "(" in means:
            try:
                return answerer.query(means, "unicode")
            except SemparseError:
                if set(means) & set("λ\\∧&_"):
                    raise
        found = self.speaker.interpret(means)
        if objection := answerer.objection(found):
            raise SemparseError(f"the meaning must be in known words. {objection}")
        answer = answerer.answer(found, guess=True)
        if answer.form is None:
            raise SemparseError(f"the meaning cannot be run. {answer.reason}")
        return answer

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

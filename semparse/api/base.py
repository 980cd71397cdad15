"""An open knowledge base, and all that can be asked of it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path
from time import perf_counter
from types import TracebackType
from typing import TYPE_CHECKING, TypeVar

from semparse.answering import advice, caveats
from semparse.answering.answer import Answer, Explanation, Notation, Reading
from semparse.answering.answerer import Answerer
from semparse.answering.confidence import SURE
from semparse.answering.conversation import Conversation, History
from semparse.answering.description import Description, describe
from semparse.answering.detection import detected
from semparse.answering.follow_ups import FollowUps
from semparse.answering.guarded_follow_ups import GuardedFollowUps
from semparse.answering.language import DEFAULT, load_language
from semparse.answering.speaker import Speaker
from semparse.answering.table_follow_ups import TableFollowUps
from semparse.answering.translation import Sayer, Translation, generated, translated
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.creation import create_workspace
from semparse.kb.engines.addresses import Url, address_of
from semparse.kb.workspace import (
    Workspace,
    around,
    built_in,
    locate,
)
from semparse.learning.teaching import Teacher
from semparse.parsing.scoring import Scorer
from semparse.scorers.model import Model

if TYPE_CHECKING:  # learning needs numpy, so it is imported when it is used
    from semparse.answering.fallback import Fallback
    from semparse.learning.evaluation import Evaluation
    from semparse.learning.translations import Translations

Location = str | PathLike[str]
_Timed = TypeVar("_Timed", Answer, Translation)


class NoReadingError(SemparseError):
    """`parse` found no reading. The message says why."""


class Semparse:
    """An open knowledge base. Bad input raises `SemparseError`; a refusal is an `Answer`.

    `scorers` are added to the built-in ones, and those named in `without` are switched off.
    """

    def __init__(
        self,
        kb: Location | None = None,
        *,
        lexicon: Location | None = None,
        scorers: Sequence[Scorer] = (),
        without: Collection[str] = (),
    ) -> None:
        self._location, self._lexicon, self._scorers, self._without = kb, lexicon, scorers, without
        self._open()

    def _open(self) -> None:
        kb, lexicon = self._location, self._lexicon
        workspace = workspace_at(kb) if kb is not None or lexicon is None else around(Path(lexicon))
        self._state, self._kb = workspace.state(), KnowledgeBase(workspace)
        if lexicon is not None:
            workspace = replace(workspace, lexicons={DEFAULT: Path(lexicon)}, learned={})
        self._workspace, self._notes = workspace, workspace.import_notes()
        written = sorted(workspace.lexicons, key=lambda code: code != DEFAULT)
        self._codes = list(dict.fromkeys([*workspace.learned, *written]))
        self._plain = Answerer(self._kb, load_language(DEFAULT), Model())
        self._speakers: dict[str, Speaker] = {}
        self._writers: dict[str, Sayer] = {}
        self._follow_ups: dict[str, FollowUps] = {}
        self._fallback: Fallback | None = None

    def _reopen(self) -> None:
        old, fallback = self._kb, self._fallback
        self._open()
        old.database.close()
        if fallback:
            fallback.close()

    def _refresh(self) -> None:
        """Picks up changes to a user's files."""
        if self._workspace.is_live() and self._workspace.state() != self._state:
            self._reopen()

    def ask(
        self,
        question: str,
        *,
        lang: str | None = None,
        guess: bool = False,
        notation: Notation = "unicode",
    ) -> Answer:
        """Answers or declines. With `guess`, takes the best reading even if it drops words."""
        return self.conversation().ask(question, lang=lang, guess=guess, notation=notation)

    def conversation(self) -> Conversation:
        """Its `ask` reads each question in the light of those before."""
        return Conversation(self._turn)

    def _turn(
        self, question: str, history: History, lang: str | None, guess: bool, notation: Notation
    ) -> tuple[Answer, History]:
        self._refresh()
        if self._has_only_documents():
            return self.search(question, lang=lang, guess=guess), history
        speaker = self._speaker(code := lang or self._detected(question))
        if code not in self._follow_ups:
            kind = TableFollowUps if self._kb.ontology.declared.tables else GuardedFollowUps
            self._follow_ups[code] = kind(self._kb, speaker, self._scorers)
        reader, started = self._follow_ups[code], perf_counter()
        history = [turn for turn in history if reader.is_current(turn)]
        found = reader.interpret(question, history, guess)
        answer = speaker.answerer.answer(found, guess, notation)
        if answer.form and speaker.model.induced and not speaker.language.is_shipped:
            writer = self._writer(code)
            for sentence in writer.sentences(answer.form) if writer.is_fluent else ():
                answer.reading = f"{sentence} ({answer.reading})"
        answer.notes += caveats.of_import(self._kb, answer.form, self._notes)
        answer.reason, *answer.notes = map(self._addressed, [answer.reason, *answer.notes])
        if self._may_yield(answer, is_guess=guess and bool(answer.notes)):
            answer = self._passages().rival(question, found.lattice, answer)
        return _timed(answer, started), reader.after(history, found, answer)

    def _may_yield(self, answer: Answer, is_guess: bool) -> bool:
        """Whether a passage could do better. A gazetteer rivals only refusals and guesses."""
        workspace, is_read = self._workspace, answer.status == "answered" and not is_guess
        if (is_read and answer.confidence >= SURE) or "retrieval" in self._without:
            return False
        has_gazetteer = not is_read and workspace.gazetteer(answer.lang).is_file()
        return has_gazetteer or workspace.passages.is_file()

    def search(
        self,
        question: str,
        *,
        lang: str | None = None,
        guess: bool = False,
        stages: Collection[str] = (),
    ) -> Answer:
        """The sentence of the indexed documents that answers, or a refusal."""
        fallback, started = self._passages(), perf_counter()
        return _timed(fallback.search(question, lang, guess, stages), started)

    def _passages(self) -> Fallback:
        if self._fallback is None:
            from semparse.answering.fallback import Fallback

            self._fallback = Fallback(self._kb, self._workspace, self._scorers)
        return self._fallback

    def _has_only_documents(self) -> bool:
        return not self._codes and self._workspace.passages.is_file()

    def parse(
        self,
        sentence: str,
        *,
        top: int = 1,
        lang: str | None = None,
        notation: Notation = "unicode",
    ) -> list[Reading]:
        """The `top` best readings with distinct meanings. Raises `NoReadingError` if none."""
        self._refresh()
        speaker = self._speaker(lang or self._detected(sentence))
        found, answerer = speaker.interpret(sentence, max(top, 5), wide=top > 1), speaker.answerer
        if objection := answerer.objection(found):
            raise NoReadingError(objection)
        return [
            answerer.reading(found, candidate, notation) for candidate in found.candidates[:top]
        ]

    def query(self, form: str, *, notation: Notation = "unicode") -> Answer:
        """Runs a logical form, in the readable notation or SPF's, or a Prolog-style goal."""
        self._refresh()
        started = perf_counter()
        return _timed(self._plain.query(form, notation), started)

    def translate(
        self,
        sentence: str,
        *,
        to: str,
        lang: str | None = None,
        to_kb: Semparse | None = None,
        guess: bool = False,
        top: int = 1,
        notation: Notation = "unicode",
    ) -> Translation:
        """A sentence with the same logical form. `to_kb` has the language `to`, if this has not."""
        self._refresh()
        writer = (to_kb or self)._writer(to)
        speaker, started = self._speaker(lang or self._detected(sentence)), perf_counter()
        return _timed(
            translated(speaker, speaker.answerer, writer, sentence, guess, top, notation), started
        )

    def generate(
        self, form: str, *, lang: str = DEFAULT, top: int = 1, notation: Notation = "unicode"
    ) -> Translation:
        """A question whose logical form this is. The form is written as for `query`."""
        self._refresh()
        writer, started = self._writer(lang), perf_counter()
        return _timed(generated(self._speaker(lang).answerer, writer, form, top, notation), started)

    @property
    def languages(self) -> list[str]:
        return list(self._codes)

    def explain(self, answer: Answer) -> Explanation:
        """The types, the rules and the SQL behind an answer."""
        if answer.form is None:
            raise SemparseError("a refusal has no form to explain")
        return self._plain.explain(answer.form, answer.sql)

    def evaluate(self, examples: Sequence[Location], *, lang: str | None = None) -> Evaluation:
        """Measures this knowledge base, as it is, on files of examples."""
        from semparse.learning.evaluation import Evaluation, outcomes
        from semparse.learning.examples import read_examples

        self._refresh()
        found = []
        for example in read_examples(self._kb, map(Path, examples)):
            speaker = self._speaker(lang or self._detected(example.question))
            found += outcomes(self._kb, speaker, speaker.answerer, [example])
        return Evaluation(found)

    def evaluate_translation(self, examples: Mapping[str, Location]) -> Translations:
        """Measures generation and translation on parallel files of examples, by language."""
        from semparse.learning.examples import read_examples
        from semparse.learning.translations import Tongue, Translations, outputs

        self._refresh()
        speakers = {code: self._speaker(code) for code in examples}
        tongues = {code: Tongue(s, s.answerer, self._writer(code)) for code, s in speakers.items()}
        read = {code: read_examples(self._kb, [Path(path)]) for code, path in examples.items()}
        return Translations(list(outputs(tongues, read)))

    def describe(self, *, lang: str | None = None) -> Description:
        """What can be asked, with questions that work."""
        self._refresh()
        found = describe(self._kb, self._speaker(lang or self._detected("")), self._notes)
        return replace(found, notes=list(map(self._addressed, found.notes)))

    def teach(
        self, words: str, means: str, *, example: bool = False, lang: str | None = None
    ) -> str:
        """Stores a synonym or a definition, or what a whole question means. Returns its reading."""
        with self._teaching(lang or self._detected(means)) as teacher:
            return teacher.example(words, means) if example else teacher.word(words, means)

    def teach_dates(self, order: str) -> list[str]:
        """Says whether unclear dates are "dmy" or "mdy". Returns the columns that it settles."""
        with self._teaching(self._detected("")) as teacher:
            return teacher.dates(order)

    def forget(self, words: str, *, lang: str | None = None) -> None:
        with self._teaching(lang or self._detected(words)) as teacher:
            teacher.forget(words)

    @property
    def home(self) -> Path:
        """The folder that holds what is taught."""
        return self._workspace.taught(DEFAULT).parent

    @contextmanager
    def _teaching(self, code: str) -> Iterator[Teacher]:
        self._refresh()
        yield Teacher(self._kb, self._workspace, self._speaker(code))
        self._reopen()

    def prepare(self, lang: str | None = None, *, writing: bool = False) -> None:
        """Loads a language now, not at the first question. By default, the first that it has."""
        self._refresh()
        if not self._has_only_documents():
            (self._writer if writing else self._speaker)(lang or self._detected(""))

    def close(self) -> None:
        self._kb.database.close()
        if self._fallback:
            self._fallback.close()

    def __enter__(self) -> Semparse:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self.close()

    def _addressed(self, text: str) -> str:
        return advice.addressed(text, self._location and shown_location(self._location))

    def _detected(self, question: str) -> str:
        return detected(question, self._codes, self._speaker, self._workspace.learned)

    def _speaker(self, code: str) -> Speaker:
        if code not in self._speakers:
            if self._has_only_documents():
                raise SemparseError("this workspace has only documents: use `ask` or `search`")
            if code not in self._codes:
                known = ", ".join(self._codes) or "none"
                raise SemparseError(f"no lexicon for the language {code}; this one has: {known}")
            self._speakers[code] = Speaker(
                self._kb, self._workspace, code, self._scorers, self._without
            )
        return self._speakers[code]

    def _writer(self, code: str) -> Sayer:
        from semparse.api.translation import writer

        if code not in self._writers:
            self._writers[code] = writer(self._kb, self._workspace, self._speaker(code))
        return self._writers[code]


def init(sources: Sequence[Location], out: Location, ontology: str = "") -> dict[str, int]:
    """Makes a workspace. Returns the number of rows of each table."""
    return create_workspace([address_of(source) for source in sources], Path(out), ontology)


def workspace_at(kb: Location | None) -> Workspace:
    if kb == "":
        raise SemparseError("the path of the knowledge base is empty")
    return built_in() if kb is None else locate(address_of(kb))


def shown_location(kb: Location) -> str:
    """As it was given, but without a password."""
    return address.text if isinstance(address := address_of(kb), Url) else str(kb)


def _timed(answer: _Timed, started: float) -> _Timed:
    answer.ms = round((perf_counter() - started) * 1000, 3)
    return answer

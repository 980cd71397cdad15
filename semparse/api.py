"""The one facade. The command line only calls it and renders what it returns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from time import perf_counter
from types import TracebackType

from semparse.answering.answer import Answer, Explanation, Notation, Reading
from semparse.answering.answerer import Answerer
from semparse.answering.interpreter import Interpreter
from semparse.answering.language import DEFAULT, Language, load_language, load_lexicon
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.workspace import around, built_in, create_workspace, open_workspace
from semparse.parsing.scoring import Scorer

Location = str | PathLike[str]


class NoReadingError(SemparseError):
    """`parse` found no reading. The message says why."""


class Semparse:
    """An open knowledge base. Bad input raises `SemparseError`; a refusal is an `Answer`."""

    def __init__(
        self,
        kb: Location | None = None,
        *,
        lexicon: Location | None = None,
        scorers: Sequence[Scorer] = (),
    ) -> None:
        if kb is not None:
            workspace = open_workspace(Path(kb))
        else:
            workspace = built_in() if lexicon is None else around(Path(lexicon))
        self._kb, self._scorers = KnowledgeBase(workspace), scorers
        self._lexicons = workspace.lexicons if lexicon is None else {DEFAULT: Path(lexicon)}
        self._answerers: dict[str, tuple[Language, Answerer]] = {}
        self._interpreters: dict[str, Interpreter] = {}

    def ask(
        self,
        question: str,
        *,
        lang: str | None = None,
        guess: bool = False,
        notation: Notation = "unicode",
    ) -> Answer:
        """Answers or declines. With `guess`, takes the best reading even if it drops words."""
        interpreter, answerer = self._interpreter(lang), self._answerer(lang)[1]
        return _timed(
            lambda: answerer.answer(interpreter.interpret(question, guess=guess), guess, notation)
        )

    def parse(
        self,
        sentence: str,
        *,
        top: int = 1,
        lang: str | None = None,
        notation: Notation = "unicode",
    ) -> list[Reading]:
        """The `top` best readings with distinct meanings. Raises `NoReadingError` if none."""
        found, answerer = (
            self._interpreter(lang).interpret(sentence, max(top, 5)),
            self._answerer(lang)[1],
        )
        if objection := answerer.objection(found):
            raise NoReadingError(objection)
        return list(answerer.readings(found, notation))[:top]

    def query(self, form: str, *, notation: Notation = "unicode") -> Answer:
        """Runs a logical form, in the readable notation or SPF's, or a Prolog-style goal."""
        answerer = self._answerer(DEFAULT)[1]
        return _timed(lambda: answerer.query(form, notation))

    def explain(self, answer: Answer) -> Explanation:
        """The types, the rules and the SQL behind an answer."""
        if answer.form is None:
            raise SemparseError("a refusal has no form to explain")
        return self._answerer(DEFAULT)[1].explain(answer.form, answer.sql)

    def prepare(self, lang: str | None = None) -> None:
        """Loads a language's lexicon now, not at the first question."""
        self._interpreter(lang)

    def close(self) -> None:
        self._kb.database.close()

    def __enter__(self) -> Semparse:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self.close()

    def _answerer(self, lang: str | None) -> tuple[Language, Answerer]:
        code = lang or self._default_language()
        if code not in self._answerers:
            language = load_language(code)
            self._answerers[code] = (language, Answerer(self._kb, language))
        return self._answerers[code]

    def _interpreter(self, lang: str | None) -> Interpreter:
        code = lang or self._default_language()
        if code not in self._interpreters:
            if code not in self._lexicons:
                known = ", ".join(self._lexicons) or "none"
                raise SemparseError(f"no lexicon for the language {code}; this one has: {known}")
            lexicon = load_lexicon(self._lexicons[code], self._kb.ontology, code)
            language = self._answerer(code)[0]
            self._interpreters[code] = Interpreter(self._kb, lexicon, language, self._scorers)
        return self._interpreters[code]

    def _default_language(self) -> str:
        return DEFAULT if DEFAULT in self._lexicons else next(iter(self._lexicons), DEFAULT)


def init(sources: Sequence[Location], out: Location, ontology: str = "") -> dict[str, int]:
    """Makes a workspace from Prolog files. Returns the number of rows of each table."""
    tables = create_workspace([Path(source) for source in sources], Path(out), ontology)
    return {name: len(facts.rows) for name, facts in tables.items()}


def _timed(work: Callable[[], Answer]) -> Answer:
    started = perf_counter()
    answer = work()
    answer.ms = round((perf_counter() - started) * 1000, 3)
    return answer

"""The one facade. The command line only calls it and renders what it returns."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from time import perf_counter
from types import TracebackType
from typing import TYPE_CHECKING, Any

from semparse.answering.answer import Answer, Explanation, Notation, Reading
from semparse.answering.answerer import Answerer
from semparse.answering.interpreter import Interpreter
from semparse.answering.language import DEFAULT, load_language, load_lexicon
from semparse.answering.table_reading import TableInterpreter
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.creation import create_workspace
from semparse.kb.workspace import (
    LEXICON,
    TABLES,
    WEIGHTS,
    Workspace,
    around,
    built_in,
    locate,
)
from semparse.parsing.scoring import Scorer
from semparse.scorers.model import Model, load_model
from semparse.sources import shipped

if TYPE_CHECKING:  # learning needs numpy, so it is imported when it is used
    from semparse.learning.evaluation import Evaluation
    from semparse.learning.trainer import Report, Trainer

Location = str | PathLike[str]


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
        workspace = _workspace(kb) if kb is not None or lexicon is None else around(Path(lexicon))
        self._kb, self._scorers, self._without = KnowledgeBase(workspace), scorers, without
        if lexicon is not None:
            workspace = replace(workspace, lexicons={DEFAULT: Path(lexicon)}, learned={})
        self._workspace = workspace
        self._codes = list(dict.fromkeys([*workspace.learned, *workspace.lexicons]))
        self._plain = Answerer(self._kb, load_language(DEFAULT), Model())
        self._speakers: dict[str, tuple[Interpreter, Answerer]] = {}

    def ask(
        self,
        question: str,
        *,
        lang: str | None = None,
        guess: bool = False,
        notation: Notation = "unicode",
    ) -> Answer:
        """Answers or declines. With `guess`, takes the best reading even if it drops words."""
        self.prepare(lang)

        def work() -> Answer:
            interpreter, answerer = self._speaker(lang or self._detected(question))
            return answerer.answer(interpreter.interpret(question, guess=guess), guess, notation)

        return _timed(work)

    def parse(
        self,
        sentence: str,
        *,
        top: int = 1,
        lang: str | None = None,
        notation: Notation = "unicode",
    ) -> list[Reading]:
        """The `top` best readings with distinct meanings. Raises `NoReadingError` if none."""
        interpreter, answerer = self._speaker(lang or self._detected(sentence))
        found = interpreter.interpret(sentence, max(top, 5), wide=top > 1)
        if objection := answerer.objection(found):
            raise NoReadingError(objection)
        return [
            answerer.reading(found, candidate, notation) for candidate in found.candidates[:top]
        ]

    def query(self, form: str, *, notation: Notation = "unicode") -> Answer:
        """Runs a logical form, in the readable notation or SPF's, or a Prolog-style goal."""
        return _timed(lambda: self._plain.query(form, notation))

    def explain(self, answer: Answer) -> Explanation:
        """The types, the rules and the SQL behind an answer."""
        if answer.form is None:
            raise SemparseError("a refusal has no form to explain")
        return self._plain.explain(answer.form, answer.sql)

    def evaluate(self, examples: Sequence[Location], *, lang: str | None = None) -> Evaluation:
        """Measures this knowledge base, as it is, on files of examples."""
        from semparse.learning.evaluation import Evaluation, outcomes
        from semparse.learning.examples import read_examples

        found = []
        for example in read_examples(self._kb, map(Path, examples)):
            speaker = self._speaker(lang or self._detected(example.question))
            found += outcomes(self._kb, *speaker, [example])
        return Evaluation(found)

    def prepare(self, lang: str | None = None) -> None:
        """Loads the lexicons now, not at the first question."""
        for code in [lang] if lang else self._codes or [DEFAULT]:
            self._speaker(code)

    def close(self) -> None:
        self._kb.database.close()

    def __enter__(self) -> Semparse:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self.close()

    def _detected(self, question: str) -> str:
        """The language that knows the most of the words."""
        if len(self._codes) < 2:
            return next(iter(self._codes), DEFAULT)
        return min(
            self._codes, key=lambda c: len(self._speaker(c)[0].lattice(question).uncovered())
        )

    def _speaker(self, code: str) -> tuple[Interpreter, Answerer]:
        if code not in self._speakers:
            if code not in self._codes:
                known = ", ".join(self._codes) or "none"
                raise SemparseError(f"no lexicon for the language {code}; this one has: {known}")
            folder, language = self._workspace.learned.get(code), load_language(code)
            tabular = bool(self._kb.ontology.declared.tables)
            weights = folder / WEIGHTS if folder else shipped("lexicons", code, f"{TABLES}.npz")
            model = load_model(weights) if folder or (tabular and weights.is_file()) else Model()
            model.switch_off(self._without)
            path = folder / LEXICON if folder else self._workspace.lexicons[code]
            lexicon = load_lexicon(path, self._kb.ontology, code, model.induced)
            kind = TableInterpreter if tabular else Interpreter
            interpreter = kind(self._kb, lexicon, language, model, self._scorers)
            self._speakers[code] = (interpreter, Answerer(self._kb, language, model))
        return self._speakers[code]


def init(sources: Sequence[Location], out: Location, ontology: str = "") -> dict[str, int]:
    """Makes a workspace. Returns the number of rows of each table."""
    return create_workspace([Path(source) for source in sources], Path(out), ontology)


def trainer(
    examples: Sequence[Location],
    kb: Location | None = None,
    *,
    lang: str = DEFAULT,
    names: Location | None = None,
    **options: Any,
) -> Trainer:
    """Reads and checks examples, to train or cross-validate on. `options` are `Trainer`'s."""
    from semparse.learning.trainer import Trainer

    paths, names = [Path(path) for path in examples], None if names is None else Path(names)
    return Trainer(_workspace(kb), paths, lang=lang, names=names, **options)


def train(
    examples: Sequence[Location], out: Location, kb: Location | None = None, **options: Any
) -> Report:
    """Learns from files of examples, and writes the workspace `out`."""
    return trainer(examples, kb, **options).train(Path(out))


def _workspace(kb: Location | None) -> Workspace:
    return built_in() if kb is None else locate(Path(kb))


def _timed(work: Callable[[], Answer]) -> Answer:
    started = perf_counter()
    answer = work()
    answer.ms = round((perf_counter() - started) * 1000, 3)
    return answer

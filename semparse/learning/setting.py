"""What one training run works with, and what it gives."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from semparse.answering.interpreter import Interpreter
from semparse.answering.language import Language
from semparse.answering.writing import Writer
from semparse.ccg.lexicon import Lexicon
from semparse.generation.usage import Usage
from semparse.kb.base import Entities, KnowledgeBase
from semparse.learning.examples import Example, comparable
from semparse.learning.vocabulary import Vocabulary
from semparse.logic.terms import Term
from semparse.parsing.scoring import Scorer
from semparse.scorers.model import Model

Progress = Callable[[str, int, int], None]  # a stage, the steps done, and the steps in all


@dataclass
class Learned:
    vocabulary: Vocabulary
    model: Model
    unreached: list[Example] = field(default_factory=list)
    held_out: tuple[float, float] | None = None  # precision and coverage at the threshold
    usage: Usage | None = None  # of a lexicon that is learned from scratch


@dataclass(frozen=True)
class Setting:
    """`base` is the templates if everything is `induced`, and otherwise the written lexicon."""

    kb: KnowledgeBase
    base: Lexicon
    language: Language
    induced: bool
    without: Collection[str] = ()
    scorers: Sequence[Scorer] = ()
    progress: Progress = lambda stage, done, total: None
    names: Sequence[tuple[str, str]] = ()  # each with an entity's key

    def interpreter(self, vocabulary: Vocabulary, model: Model | None = None) -> Interpreter:
        model = model or Model(self.induced, without=self.without)
        return Interpreter(
            self.kb, vocabulary.lexicon(self.base), self.language, model, self.scorers
        )

    def writer(self, learned: Learned) -> Writer:
        interpreter = self.interpreter(learned.vocabulary, learned.model)
        return Writer(self.kb, interpreter, self.names, learned.usage or Usage())

    def answers(self, example: Example, form: Term, entities: Entities) -> bool:
        result = self.kb.attempt(form, entities)
        return result is not None and comparable(result.rows) == example.rows

    def counter(self, stage: str, total: int) -> Callable[[], None]:
        done = 0

        def step() -> None:
            nonlocal done
            self.progress(stage, done := done + 1, total)

        return step

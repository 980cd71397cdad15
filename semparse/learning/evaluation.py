"""Measures a parser on examples. The metrics are kept apart, since each hides other faults."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from semparse.answering.answerer import Answerer
from semparse.answering.interpreter import Interpreter
from semparse.answering.speaker import Speaker
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.learning.examples import Example, comparable
from semparse.learning.setting import Setting
from semparse.learning.training import train

_ORACLE = 10


@dataclass(frozen=True)
class Outcome:
    where: str
    question: str
    expected: str
    got: str
    exact: bool | None  # None if the example has no form
    right: bool
    answered: bool  # without --guess
    oracle: bool
    confidence: float


@dataclass(frozen=True)
class Evaluation:
    """Exact match, accuracy and oracle are with `--guess`; precision and coverage without."""

    outcomes: Sequence[Outcome]

    def metrics(self) -> dict[str, float | None]:
        def share(values: Iterable[bool | None]) -> float | None:
            known = [value for value in values if value is not None]
            return round(sum(known) / len(known), 4) if known else None

        outcomes = self.outcomes
        return {
            "exact": share(outcome.exact for outcome in outcomes),
            "accuracy": share(outcome.right for outcome in outcomes),
            "precision": share(outcome.right for outcome in outcomes if outcome.answered),
            "coverage": share(outcome.answered for outcome in outcomes),
            "oracle": share(outcome.oracle for outcome in outcomes),
        }

    def errors(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.exact is False or not outcome.right]

    def to_json(self) -> dict[str, Any]:
        errors = [asdict(outcome) for outcome in self.errors()]
        return {"examples": len(self.outcomes), **self.metrics(), "errors": errors}


def outcomes(
    kb: KnowledgeBase,
    interpreter: Interpreter | Speaker,
    answerer: Answerer,
    examples: Iterable[Example],
) -> list[Outcome]:
    found = []
    for example in examples:
        read = interpreter.interpret(example.question, guess=True)
        guessed = answerer.answer(read, guess=True)
        sure = answerer.answer(interpreter.interpret(example.question), guess=False)
        right = guessed.status == "answered" and comparable(guessed.rows) == example.rows
        exact = None if example.form is None else guessed.form is example.form
        wide = interpreter.interpret(example.question, _ORACLE, guess=True, wide=True)
        forms = [candidate.form.replaced(wide.lattice.entities) for candidate in wide.candidates]
        if example.form is None or not interpreter.model.induced:
            results = (kb.attempt(form, {}) for form in forms)
            oracle = right or any(r and comparable(r.rows) == example.rows for r in results)
        else:
            oracle = bool(exact) or example.form in forms
        expected = example.form if example.form is not None else sorted(map(list, example.rows))
        texts = (example.where, example.question, str(expected), guessed.lf or guessed.reason)
        verdicts = (exact, right, sure.status == "answered", oracle)
        found.append(Outcome(*texts, *verdicts, guessed.confidence))
    return found


def held_out(
    setting: Setting, known: Sequence[Example], unseen: Sequence[Example]
) -> list[Outcome]:
    learned = train(setting, known)
    interpreter = setting.interpreter(learned.vocabulary, learned.model)
    answerer = Answerer(setting.kb, setting.language, learned.model)
    return outcomes(setting.kb, interpreter, answerer, unseen)


def cross_validated(
    tested: Callable[[Sequence[Example], Sequence[Example]], list[Outcome]],
    examples: Sequence[Example],
    folds: int,
) -> Evaluation:
    """Example n is in fold n % folds. `tested` learns from some examples and tries the others."""
    if not 2 <= folds <= len(examples):
        raise SemparseError(f"{len(examples)} example(s) cannot make {folds} folds")
    found = []
    for fold in range(folds):
        known = [example for n, example in enumerate(examples) if n % folds != fold]
        found += tested(known, examples[fold::folds])
    return Evaluation(found)

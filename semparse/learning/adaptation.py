"""Trains on a user's tables: the shipped ranker is refitted, with its own weights as the prior."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from semparse.answering.speaker import Speaker, table_model
from semparse.answering.table_reading import TableInterpreter
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.workspace import Workspace
from semparse.learning.evaluation import Evaluation, Outcome, cross_validated, outcomes
from semparse.learning.examples import Example, read_examples
from semparse.learning.loglinear import Option
from semparse.learning.ranking import Lessons, Question, ranker_weights, study
from semparse.learning.saving import check_destination, save
from semparse.learning.setting import Learned, Progress
from semparse.learning.trainer import Report
from semparse.learning.vocabulary import Vocabulary
from semparse.parsing.scoring import Scorer
from semparse.scorers.model import Model

_EMPHASIS = 4  # times that an example counts, against the pull of the shipped weights


class TableTrainer:
    """It learns which reading to prefer. Words come from the schema and from teaching."""

    def __init__(
        self,
        workspace: Workspace,
        examples: Sequence[Path],
        *,
        lang: str,
        names: Path | None = None,
        from_scratch: bool = False,
        without: Collection[str] = (),
        scorers: Sequence[Scorer] = (),
        progress: Progress = lambda stage, done, total: None,
    ) -> None:
        if from_scratch or names or lang not in workspace.lexicons:
            known = ", ".join(workspace.lexicons)
            raise SemparseError(
                "on a database or spreadsheet, training only refits the shipped ranker, so it "
                f"takes no --from-scratch or --names, and no --lang but {known}"
            )
        self._workspace, self._kb, self._code = workspace, KnowledgeBase(workspace), lang
        self._without, self._scorers, self._progress = without, scorers, progress
        self.examples = read_examples(self._kb, examples)

    def train(self, out: Path) -> Report:
        check_destination(self._workspace, out)
        before = self._studied(table_model(self._code), "Reading the examples")
        if not any(lessons.reached for lessons in before.values()):
            advice = "check their answers, and add missing words with `semparse teach`"
            raise SemparseError(f"no reading gives the answer of any example; {advice}")
        model = self._refitted([*before.values()])
        after = self._studied(model, "Checking")
        path = save(self._workspace, out, self._code, Learned(Vocabulary(), model), ())
        unreached = [example for example, lessons in after.items() if not lessons.reached]
        was, now = (sum(lessons.right for lessons in found.values()) for found in (before, after))
        return Report(len(self.examples), 0, path, model.threshold, None, unreached, (was, now))

    def cross_validate(self, folds: int, without: Collection[str] = ()) -> Evaluation:
        """`without` switches off further scorers."""
        studied = self._studied(table_model(self._code), "Reading the examples", without)

        def tested(known: Sequence[Example], unseen: Sequence[Example]) -> list[Outcome]:
            speaker = self._speaker(self._refitted([studied[e] for e in known]), without)
            return outcomes(self._kb, speaker, speaker.answerer, unseen)

        return cross_validated(tested, self.examples, folds)

    def _speaker(self, model: Model, without: Collection[str]) -> Speaker:
        workspace, off = replace(self._workspace, learned={}), [*self._without, *without]
        return Speaker(self._kb, workspace, self._code, self._scorers, off, model)

    def _studied(
        self, model: Model, stage: str, without: Collection[str] = ()
    ) -> dict[Example, Lessons]:
        interpreter = self._speaker(model, without).interpreter
        assert isinstance(interpreter, TableInterpreter)
        found = {example: Lessons() for example in self.examples}
        for done, (example, lessons) in enumerate(found.items(), 1):
            study(self._kb, interpreter, [Question(example.question, example.answer)], lessons)
            self._progress(stage, done, len(found))
        return found

    def _refitted(self, studied: Sequence[Lessons]) -> Model:
        model = table_model(self._code)

        def scored(option: Option) -> Option:
            names = (feature.split("\t", 1) for feature in option.features)
            weights = (model.weights.get(scorer, {}).get(name, 0.0) for scorer, name in names)
            prior = sum(w * value for w, value in zip(weights, option.values, strict=True))
            return replace(option, base=option.base + prior)

        groups = [list(map(scored, group)) for lessons in studied for group in lessons.readings]
        for scorer, changes in ranker_weights(groups * _EMPHASIS).items():
            weights = model.weights.setdefault(scorer, {})
            weights |= {name: weights.get(name, 0.0) + change for name, change in changes.items()}
        return model

"""Fits how follow-ups about tables go on from earlier turns, from dialogues and their answers.

The first pass gives each turn the right history, where a reading reaches it, and fits the ranker.
The second gives it the ranker's own history, and fits the confidence.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import cache, partial
from pathlib import Path

from semparse.answering.confidence import weigh
from semparse.answering.speaker import Speaker
from semparse.answering.table_follow_ups import TableFollowUps
from semparse.discourse.history import REMEMBERED, Turn
from semparse.kb.base import KnowledgeBase
from semparse.kb.workspace import locate
from semparse.learning.ranking import (
    Lessons,
    Question,
    calibrated,
    is_right,
    ranker_option,
    ranker_weights,
)
from semparse.scorers.model import Model

Dialogues = Mapping[Path, Sequence[Sequence[Question]]]


def fit_follow_ups(databases: Dialogues, code: str, report: Callable[[str], None] = print) -> Model:
    paths, model = sorted(databases, key=lambda path: -len(databases[path])), None
    for name in ("Ranking", "Confidence"):
        jobs = [({path: databases[path] for path in paths[n::2]}, code, model) for n in (0, 1)]
        with ProcessPoolExecutor(2) as pool:
            found = list(pool.map(_study_all, jobs))
        report(
            f"{name}: {sum(lessons.reached for lessons in found)} follow-ups have a right reading"
        )
        model = model or Model(weights=ranker_weights([g for f in found for g in f.readings]))
    assert model
    return calibrated(model, [verdict for lessons in found for verdict in lessons.verdicts])


def _study_all(job: tuple[Dialogues, str, Model | None]) -> Lessons:
    (databases, code, model), lessons = job, Lessons()
    gc.disable()  # the lessons are many small objects that stay
    for path, dialogues in databases.items():
        kb = KnowledgeBase(workspace := locate(path))
        reader = TableFollowUps(kb, Speaker(kb, workspace, code))
        reader.fitted = model or Model()
        with closing(kb.database):
            for dialogue in dialogues:
                _study(kb, reader, dialogue, lessons)
        gc.collect()
        gc.freeze()
    return lessons


def _study(
    kb: KnowledgeBase, reader: TableFollowUps, dialogue: Sequence[Question], lessons: Lessons
) -> None:
    history: list[Turn] = []
    for question in dialogue:
        gives_answer = cache(partial(is_right, kb, question))
        found = reader.interpret(question.text, history[-REMEMBERED:], guess=True)
        best = next(iter(found.candidates), None)
        is_ranked = best and best.links and best.links.completion and question.answer is not None
        if is_ranked and not reader.fitted.weights:
            lattice, completed = found.lattice, found.lattice.memo[TableFollowUps]
            right = [candidate for candidate in completed if gives_answer(candidate.form)]
            options = [ranker_option(reader.linear, lattice, c, c in right) for c in completed]
            lessons.readings += [options] * bool(right) * question.emphasis
            lessons.reached += bool(right)
            best = max(right, key=lambda c: c.score - c.form.size / 100, default=best)
        elif best and is_ranked and not found.objection and kb.glance(best.form):
            if verdict := weigh(kb, found):
                judged = (dict(verdict.evidence), gives_answer(best.form))
                lessons.verdicts += [judged] * question.emphasis
                lessons.reached += gives_answer(best.form)
        elif not history and question.answer is not None and not reader.fitted.weights:
            best = next((c for c in found.candidates if gives_answer(c.form)), best)
        if best and (result := kb.glance(best.form)):
            history.append(Turn(best.form, len(result.rows), 1.0))

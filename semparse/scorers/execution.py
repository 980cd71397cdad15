"""Scores a reading by running it: people seldom ask what has no answer, or say "the" of many."""

from collections.abc import Iterator

from semparse.kb.base import KnowledgeBase
from semparse.logic.terms import App
from semparse.parsing.scoring import Candidate
from semparse.scorers.features import FeatureScorer
from semparse.text.lattice import Lattice

_CONTENTION = 2.5  # readings further behind than this are not run


class Execution(FeatureScorer):
    name = "execution"

    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb = kb
        self.prior = {"the one": 1.0, "the many": -1.0}

    def features(self, lattice: Lattice, candidate: Candidate) -> Iterator[str]:
        if candidate.behind > _CONTENTION:
            yield "not run"
            return
        result = self._kb.attempt(candidate.form, lattice.entities)
        if result is None or not self._kb.typer.fits(candidate.form):
            yield "ill-typed"
        elif result.is_nothing() and not self._kb.is_yes_no(candidate.form):
            yield "zero" if result.rows else "empty"
        for part in candidate.form.subterms() if "the" in candidate.form.constants else ():
            if isinstance(part, App) and part.op == "the" and not part.free:
                members = self._kb.attempt(part, lattice.entities)
                unique = members and len(members.rows) == 1 and "name" not in part.constants
                yield "the one" if unique else "the many"

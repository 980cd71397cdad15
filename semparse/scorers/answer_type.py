"""Scores the type of the answer against the words that ask for it."""

from collections.abc import Iterator
from functools import lru_cache

from semparse.ccg.factoring import symbols
from semparse.logic.sorts import Typer
from semparse.logic.terms import App, Term
from semparse.parsing.scoring import Candidate
from semparse.retrieval.answer_types import expected
from semparse.scorers.features import FeatureScorer
from semparse.text.lattice import Lattice


class AnswerType(FeatureScorer):
    name = "answer-type"

    def __init__(self, typer: Typer) -> None:
        self._typer = typer
        self._type = lru_cache(maxsize=20_000)(self._type_of)

    def features(self, lattice: Lattice, candidate: Candidate) -> Iterator[str]:
        sort, head = self._type(candidate.form)
        keys = [unit.key for unit in lattice.units]
        for cue in (keys[:1], keys[:2], keys[:3], ["$", *keys[-1:]], ["$", *keys[-2:]]):
            yield f"{sort} {' '.join(cue)}"
            yield f"{head} {' '.join(cue)}"
        if expected not in lattice.memo:
            lattice.memo[expected] = expected([token.key for token in lattice.tokens]).kind
        yield f"{sort} for a {lattice.memo[expected]}"
        yield from (f"{head} in {key}" for key in dict.fromkeys(keys))
        named = [n for leaf in candidate.derivation.leaves() for n in symbols(leaf.term)]
        nouns = [name for name in named if name in self._typer.signature.sorts]
        if sort in nouns:
            yield f"first noun {nouns[0] == sort}"
            yield f"last noun {nouns[-1] == sort}"
        yield f"first {named[:1] == [head]} last {named[-1:] == [head]}"

    def _type_of(self, form: Term) -> tuple[str, str]:
        sort = str(self._typer.type_of(form)).split(" ")[0]
        return sort, form.op if isinstance(form, App) else "set"

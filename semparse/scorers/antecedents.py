"""Ranks antecedents by the model of zero pronouns, which is fitted on overt ones."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from semparse import anaphora
from semparse.parsing.scoring import Scorer


class Antecedents(Scorer):
    name = "antecedents"

    @cached_property
    def _model(self) -> anaphora.PronounModel:
        return anaphora.load_model()

    def antecedents(
        self, pronoun: anaphora.Attributes | None, candidates: Sequence[anaphora.Candidate]
    ) -> Sequence[float]:
        return self._model.log_probabilities(candidates, pronoun)

"""Scorers that are linear in named features, which is what training fits."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from semparse.ccg.combinators import Rule
from semparse.ccg.derivations import Derivation
from semparse.parsing.scoring import Candidate, Scorer
from semparse.text.lattice import Lattice


class FeatureScorer(Scorer):
    """Subclass it and give it a `name` and `features`; `train` fits its weights."""

    name = ""
    weights: Mapping[str, float] = {}
    prior: Mapping[str, float] = {}  # what holds before training; the weights add to it

    def features(self, lattice: Lattice, candidate: Candidate) -> Iterable[str]:
        raise NotImplementedError

    def step_features(
        self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]
    ) -> Iterable[str]:
        """Features that guide the search. A subclass with any must add them up in `combination`."""
        return ()

    def candidate(self, lattice: Lattice, candidate: Candidate) -> float:
        return self.total(self.features(lattice, candidate)) if self.weights or self.prior else 0.0

    def total(self, features: Iterable[str]) -> float:
        weights, prior = self.weights, self.prior
        return sum([weights.get(feature, 0.0) + prior.get(feature, 0.0) for feature in features])

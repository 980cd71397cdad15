"""Scores which entry of a written lexicon each word took, from the words beside it."""

from collections.abc import Iterator
from functools import lru_cache

from semparse.ccg.factoring import tag
from semparse.parsing.scoring import Candidate
from semparse.scorers.features import FeatureScorer
from semparse.text.lattice import Lattice


class Words(FeatureScorer):
    name = "senses"

    def __init__(self) -> None:
        self._tag = lru_cache(maxsize=20_000)(tag)

    def features(self, lattice: Lattice, candidate: Candidate) -> Iterator[str]:
        keys = ["^", *(token.key for token in lattice.tokens), "$"]
        for leaf in candidate.derivation.leaves():
            found = self._tag(leaf.category, leaf.term)
            yield f"{found.sense} {found.template}|{' '.join(keys[leaf.start + 1 : leaf.end + 1])}"
            yield f"{found.sense}|-1 {keys[leaf.start]}"
            yield f"{found.sense}|+1 {keys[leaf.end + 1]}"

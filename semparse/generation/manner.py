"""How the realiser weighs its evidence, for each kind of lexicon."""

from typing import NamedTuple


class Manner(NamedTuple):
    """Weights are relative to that of the choice of words."""

    strict: bool  # what no example does serves only for lack of a word
    plan: float
    junction: float  # within a plan's cost
    ngrams: float  # for log10
    per_word: float
    agreement: float
    sharpness: float  # of the vote among the best sentences


# A written lexicon understands much that is not grammatical.
WRITTEN = Manner(
    True, plan=0.9, junction=1.2, ngrams=3.0, per_word=0.6, agreement=1.0, sharpness=5.0
)
LEARNED = Manner(
    False, plan=1.6, junction=0.6, ngrams=2.0, per_word=1.2, agreement=0.0, sharpness=0.4
)

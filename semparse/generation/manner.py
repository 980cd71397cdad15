"""How the realiser weighs its evidence, for each kind of lexicon."""

from typing import NamedTuple


class Manner(NamedTuple):
    """The weights of a sentence's score."""

    strict: bool  # what no example does serves only for lack of a word, and never as a paraphrase
    plan: float
    junction: float  # within a plan's cost
    choice: float  # of words
    ngrams: float  # for log10
    per_word: float
    faults: float  # what the examples lead one to expect, and never do
    sharpness: float = 0.0  # of the vote among the best sentences, if not strict


# A written lexicon understands much that is not grammatical.
WRITTEN = Manner(True, plan=0.9, junction=1.2, choice=2.0, ngrams=2.0, per_word=0.6, faults=1.0)
LEARNED = Manner(
    False, plan=1.6, junction=0.6, choice=1.0, ngrams=2.0, per_word=1.2, faults=0.0, sharpness=0.4
)

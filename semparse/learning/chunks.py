"""Finds the runs of tokens that go together: multi-word lexemes, and the words of unspaced text."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from semparse.ccg.lexicon import Words
from semparse.text.tokens import is_unspaced

_SEEN = 3
_LONGEST = 6


def chunks(runs: Sequence[Words]) -> set[Words]:
    """Joins neighbours, the tightest first, while each is seldom seen without the other."""
    split: Counter[tuple[Words, ...]] = Counter(tuple((token,) for token in run) for run in runs)
    while True:
        singles: Counter[Words] = Counter()
        pairs: Counter[tuple[Words, Words]] = Counter()
        for run, times in split.items():
            for piece in run:
                singles[piece] += times
            for pair in pairwise(run):
                pairs[pair] += times
        tight: dict[tuple[Words, Words], None] = {}
        taken: set[Words] = set()
        strengths = {p: _strength(p, n, singles) for p, n in pairs.items() if n >= _SEEN}
        for pair in sorted(strengths, key=lambda pair: (-strengths[pair], pair)):
            if strengths[pair] >= 1 and not taken & set(pair):
                tight[pair] = None
                taken |= set(pair)
        if not tight:
            return set(singles)
        joined: Counter[tuple[Words, ...]] = Counter()
        for run, times in split.items():
            pieces: list[Words] = []
            for piece in run:
                together = pieces and (pieces[-1], piece) in tight
                pieces.append(pieces.pop() + piece if together else piece)
            joined[tuple(pieces)] += times
        split = joined


def _strength(pair: tuple[Words, Words], together: int, singles: Counter[Words]) -> float:
    """At least 1 if the pair is to be joined."""
    if len(pair[0] + pair[1]) > _LONGEST:
        return 0.0
    share = together / max(singles[pair[0]], singles[pair[1]])
    return share / (0.8 if is_unspaced(pair[0][0]) else 0.95)

"""Topic boundaries in text that has no paragraphs, by TextTiling (Hearst 1997)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import hypot
from statistics import fmean, pstdev

_BLOCK = 4  # sentences on each side of a gap
_SHORTEST = 3  # sentences of a tile


def _cosine(left: Counter[str], right: Counter[str]) -> float:
    shared = sum(left[word] * right[word] for word in left.keys() & right.keys())
    return shared and shared / (hypot(*left.values()) * hypot(*right.values()))


def depths(sentences: Sequence[Sequence[str]]) -> list[float]:
    """For each gap between sentences, how far cohesion sinks below the peaks on its two sides."""

    def bag(start: int, end: int) -> Counter[str]:
        return Counter([word for words in sentences[max(start, 0) : end] for word in words])

    def peaks(scores: Sequence[float]) -> list[float]:
        found = list(scores[:1])
        for before, score in pairwise(scores):
            found.append(found[-1] if before >= score else score)
        return found

    gaps = range(1, len(sentences))
    scores = [_cosine(bag(gap - _BLOCK, gap), bag(gap, gap + _BLOCK)) for gap in gaps]
    left, right = peaks(scores), peaks(scores[::-1])[::-1]
    return [a + b - 2 * score for a, b, score in zip(left, right, scores, strict=True)]


def tiles(sentences: Sequence[Sequence[str]], sizes: Sequence[int], limit: int) -> list[range]:
    """Cuts at the deep gaps, and at the deepest of any tile whose `sizes` add up to over `limit`.

    Each sentence is given as its content words.
    """
    if len(sentences) < 2:
        return [range(len(sentences))]
    depth, ends = [0.0, *depths(sentences)], [0, *accumulate(sizes)]
    cutoff = fmean(depth[1:]) + pstdev(depth[1:]) / 2
    found, waiting = [], [range(len(sentences))]
    while waiting:
        tile = waiting.pop()
        is_long = ends[tile.stop] - ends[tile.start] > limit
        gaps = tile[_SHORTEST : 1 - _SHORTEST] or (tile[1:] if is_long else ())
        middle = (tile.start + tile.stop) / 2
        gap = max(gaps, key=lambda gap: (depth[gap], -abs(gap - middle)), default=0)
        if gap and (is_long or depth[gap] > cutoff):
            waiting += [range(gap, tile.stop), range(tile.start, gap)]
        else:
            found.append(tile)
    return found

"""Cuts a lattice into units: the fewest spans that cover it, names first.

A learned lexicon lets most words be passed over and is scored word by word, so its readings are
comparable only over one sequence of words.
"""

from __future__ import annotations

from dataclasses import replace

from semparse.text.lattice import Lattice, Span

_UNKNOWN = 3.0
_NAME = 0.6  # for each token


def segmented(lattice: Lattice) -> Lattice:
    """Only the spans of the best cut. A phrase of the lexicon hides a name of the same extent."""
    extents: dict[tuple[int, int], list[Span]] = {}
    for span in lattice.spans:
        extents.setdefault((span.start, span.end), []).append(span)
    best: list[tuple[float, list[Span]]] = [(0.0, [])]
    for end in range(1, len(lattice.tokens) + 1):
        options = [(best[-1][0] + _UNKNOWN, best[-1][1])]
        for start in range(end):
            if spans := extents.get((start, end)):
                listed = [span for span in spans if span.listed]
                cost = 1.0 if listed else 1.0 - _NAME * (end - start)
                options.append((best[start][0] + cost, best[start][1] + (listed or spans)))
        best.append(min(options, key=lambda option: option[0]))
    return replace(lattice, spans=best[-1][1])

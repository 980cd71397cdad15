"""Splits a reading's score among the scorers, by asking each of them again."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from math import inf

from semparse.ccg.lexicon import Entry
from semparse.parsing.scoring import Candidate, Panel, Scorer
from semparse.text.lattice import Lattice, Span

LINKING, OTHER = "linking", "other"  # what no scorer gave: the cost of a match; a follow-up's fit


def score_shares(
    scorers: Sequence[Scorer], lattice: Lattice, candidate: Candidate
) -> dict[str, float]:
    """They add up to its score. A scorer that gave nothing is left out."""
    nodes, shares = list(candidate.derivation.nodes()), defaultdict[str, float](float)
    if shifted := _shifted(lattice, candidate):
        passed = _passed(Panel(scorers), lattice, [span for span, _ in shifted])
        for scorer in scorers:
            scores = [scorer.span(lattice, span) for span in passed]
            scores += [scorer.span(lattice, s) + scorer.entry(lattice, s, e) for s, e in shifted]
            scores += [
                scorer.combination(lattice, node.step, node.children)
                for node in nodes
                if not isinstance(node.step, Entry)
            ]
            scores.append(scorer.candidate(lattice, candidate))
            shares[_name(scorer)] += sum(score for score in scores if score > -inf)
    shares[LINKING if candidate.links else OTHER] += candidate.score - sum(shares.values())
    return {name: share for name, share in shares.items() if abs(share) > 1e-9}


def _name(scorer: Scorer) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", type(scorer).__name__).lower()
    return getattr(scorer, "name", "") or words


def _shifted(lattice: Lattice, candidate: Candidate) -> list[tuple[Span, Entry]]:
    """Nothing for a reading that was recalled or completed, and not parsed."""
    found: dict[int, tuple[Span, Entry]] = {}
    for leaf in candidate.derivation.leaves():
        for span in lattice.spans:
            if (span.start, span.end) == (leaf.start, leaf.end) and leaf.step in span.entries:
                assert isinstance(leaf.step, Entry)
                found.setdefault(span.start, (span, leaf.step))
    return list(found.values())


def _passed(panel: Panel, lattice: Lattice, shifted: Sequence[Span]) -> list[Span]:
    """The best way to pass over the words between those that were shifted."""
    taken = {position for span in shifted for position in span.extent}
    free = [s for s in lattice.spans if not s.entries and taken.isdisjoint(s.extent)]
    best: dict[int, tuple[float, list[Span]]] = {0: (0.0, [])}
    for span in sorted([*shifted, *free], key=lambda span: span.end):
        if span.start in best:
            score, path = best[span.start]
            if not span.entries:
                score, path = score + panel.span(lattice, span), [*path, span]
            if span.end not in best or score > best[span.end][0]:
                best[span.end] = score, path
    return best[max(best)][1]

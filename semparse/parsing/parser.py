"""Finds the k best distinct meanings of a lattice.

The stack settles categories first. Meanings are then reduced only for items that lead to a
finished parse, best first, and an item keeps one derivation for each meaning.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, islice
from math import inf

from semparse.ccg.combinators import Rule, Rules
from semparse.ccg.lexicon import Entry
from semparse.logic.normal import Normaliser
from semparse.logic.sorts import Typer
from semparse.logic.terms import App, Term
from semparse.parsing.forest import Forest
from semparse.parsing.pruning import PrunedStack, Pruning
from semparse.parsing.scoring import Candidate, Panel, Scorer
from semparse.parsing.stack import Stack
from semparse.parsing.tables import Tables
from semparse.text.lattice import Lattice, Span

BEAM = 8  # meanings kept for each span and state


class Parser:
    """`specialise` rewrites each finished form for the knowledge base, or rejects it.

    An `eager` parser normalises each noun phrase as it is closed, which merges equal ones early.
    That is sound if no later word can add to a closed phrase.
    """

    def __init__(
        self,
        rules: Rules,
        typer: Typer,
        scorer: Scorer,
        specialise: Callable[[Term], Term | None] = lambda form: form,
        eager: bool = False,
        normaliser: Normaliser | None = None,
    ) -> None:
        self._tables, self._typer, self._specialise = Tables(rules), typer, specialise
        self._scorer = scorer if isinstance(scorer, Panel) else Panel([scorer])
        self._eager, self._normaliser = eager, normaliser or Normaliser(typer.signature)
        self._meaning = lru_cache(maxsize=100_000)(self._reduced)
        self.finished = lru_cache(maxsize=20_000)(self._finished)

    def parse(
        self, lattice: Lattice, k: int = 5, beam: int = BEAM, gap: float = inf, margin: float = inf
    ) -> list[Candidate]:
        beam = max(beam, k)
        found = list(islice(self.search(lattice, beam, gap, margin=margin), 2 * beam))
        return self._scorer.ranked(lattice, found)[:k]

    def search(
        self,
        lattice: Lattice,
        beam: int,
        gap: float,
        pruning: Pruning | None = None,
        margin: float = inf,
    ) -> Iterator[Candidate]:
        """Best first. An entry or item that scores more than `gap` below the ideal is left out.

        The search ends `margin` below the first reading.
        """
        length, (spans, ideal) = len(lattice.tokens), self._near_best(lattice, gap)
        passes, stack = self._passes(lattice, spans), Stack(self._tables, length)
        if pruning:
            stack = PrunedStack(self._tables, lattice, self._scorer, ideal, pruning)
        for end in range(1, length + 1):
            for span, entries in spans:
                if span.end == end and entries:
                    for start, score in passes[span.start].items():
                        stack.shift(start, span, entries, score)
            stack.reduce(end)
        forest = Forest(lattice, self._scorer, self._meaning, beam, ideal, gap)
        finals = (
            (place, score) for end, score in passes[length].items() for place in stack.finish(end)
        )
        seen: set[Term] = set()
        lowest = ideal[-1] - gap
        for score, derivation in forest.merged(finals):
            if score < lowest:
                return
            if (form := self.finished(derivation.term)) is not None and form not in seen:
                seen.add(form)
                lowest = max(lowest, score - margin)
                yield Candidate(
                    form, derivation, score, score - derivation.score, ideal[-1] - score
                )

    def _near_best(
        self, lattice: Lattice, gap: float
    ) -> tuple[list[tuple[Span, Sequence[Entry]]], list[float]]:
        """The spans and entries within `gap` of the ideal, and that ideal up to each position.

        The ideal is each token's best score, whether or not those could be parsed together.
        """
        if gap == inf:
            return [(span, span.entries) for span in lattice.spans], [0.0] * (
                len(lattice.tokens) + 1
            )
        scorer, scored, best = self._scorer, [], [-inf] * len(lattice.tokens)
        for span in lattice.spans:
            own = scorer.span(lattice, span)
            scores = [own + scorer.entry(lattice, span, entry) for entry in span.entries] or [own]
            for position in range(span.start, span.end):
                best[position] = max(best[position], max(scores) / (span.end - span.start))
            scored.append((span, scores))
        ideal = [0.0, *accumulate(score if score > -inf else 0.0 for score in best)]
        spans: list[tuple[Span, Sequence[Entry]]] = [
            (span, [e for e, score in zip(span.entries, scores, strict=False) if score >= floor])
            for span, scores in scored
            if max(scores) >= (floor := ideal[span.end] - ideal[span.start] - gap)
        ]
        return spans, ideal

    def _passes(
        self, lattice: Lattice, spans: Sequence[tuple[Span, Sequence[Entry]]]
    ) -> list[dict[int, float]]:
        """For each position, those from which it is reached by passing over words, with scores."""
        passes = [{position: 0.0} for position in range(len(lattice.tokens) + 1)]
        for span in sorted((s for s, _ in spans if not s.entries), key=lambda s: s.end):
            score, reached = self._scorer.span(lattice, span), passes[span.end]
            for start, before in passes[span.start].items():
                if before + score > reached.get(start, -inf):
                    reached[start] = before + score
        return passes

    def _reduced(self, rule: Rule, *terms: Term) -> Term | None:
        term = rule.meaning(*terms)
        if not self._typer.fits(term):
            return None
        closed = self._eager and isinstance(term, App) and term.op in ("the", "any")
        return self._normaliser.phrase(term) if closed else term

    def _finished(self, term: Term) -> Term | None:
        form = self._normaliser.finished(term)
        return self._specialise(form) if form is not None and self._typer.fits(form) else None

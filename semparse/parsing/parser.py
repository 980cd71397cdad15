"""Finds the k best distinct meanings of a lattice.

The stack settles categories first. Meanings are then reduced only for items that lead to a
finished parse, best first, and an item keeps one derivation for each meaning.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from math import inf
from operator import itemgetter

from semparse.ccg.combinators import Rule, Rules
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.logic.normal import normalise
from semparse.logic.sorts import Typer
from semparse.logic.terms import Term
from semparse.parsing.scoring import Candidate, Scorer
from semparse.parsing.stack import Shift, Stack, Vertex
from semparse.parsing.tables import State, Tables
from semparse.text.lattice import Lattice

BEAM = 8  # meanings kept for each span and state


class Parser:
    """`specialise` rewrites each finished form for the knowledge base, or rejects it."""

    def __init__(
        self,
        rules: Rules,
        typer: Typer,
        scorer: Scorer,
        specialise: Callable[[Term], Term | None] = lambda form: form,
    ) -> None:
        self._tables, self._typer, self._specialise = Tables(rules), typer, specialise
        self._scorer = scorer
        self._meaning = lru_cache(maxsize=100_000)(self._reduced)
        self._form = lru_cache(maxsize=20_000)(self._finished)

    def parse(self, lattice: Lattice, k: int = 5, beam: int = BEAM) -> list[Candidate]:
        length = len(lattice.tokens)
        stack, passes = Stack(self._tables, length), self._passes(lattice)
        for end in range(1, length + 1):
            for span in lattice.spans:
                if span.end == end and span.entries:
                    for start, score in passes[span.start].items():
                        stack.shift(start, span, score)
            stack.reduce(end)
        forest = _Forest(lattice, self._scorer, self._meaning, max(beam, k))
        best: dict[Term, Candidate] = {}
        for end, score in passes[length].items():
            for vertex, state in stack.finish(end):
                for derivation in forest.items(vertex, state):
                    form, total = self._form(derivation.term), derivation.score + score
                    if form is not None and (form not in best or best[form].score < total):
                        best[form] = Candidate(form, derivation, total)
        rescored = (
            replace(found, score=found.score + self._scorer.candidate(lattice, found))
            for found in best.values()
        )
        allowed = [candidate for candidate in rescored if candidate.score > -inf]
        return sorted(allowed, key=lambda found: (-round(found.score, 9), found.form.order))[:k]

    def _passes(self, lattice: Lattice) -> list[dict[int, float]]:
        """For each position, those from which it is reached by passing over words, with scores."""
        passes = [{position: 0.0} for position in range(len(lattice.tokens) + 1)]
        for span in sorted((s for s in lattice.spans if not s.entries), key=lambda s: s.end):
            score, reached = self._scorer.span(lattice, span), passes[span.end]
            for start, before in passes[span.start].items():
                if before + score > reached.get(start, -inf):
                    reached[start] = before + score
        return passes

    def _reduced(self, rule: Rule, *terms: Term) -> Term | None:
        term = rule.meaning(*terms)
        return term if self._typer.fits(term) else None

    def _finished(self, term: Term) -> Term | None:
        form = normalise(term, self._typer.signature)
        return self._specialise(form) if form is not None and self._typer.fits(form) else None


class _Forest:
    """The derivations in one stack, unpacked on demand."""

    def __init__(
        self, lattice: Lattice, scorer: Scorer, meaning: Callable[..., Term | None], beam: int
    ) -> None:
        self._lattice, self._scorer, self._meaning, self._beam = lattice, scorer, meaning, beam
        self._items: dict[tuple[Vertex, State], list[Derivation]] = {}

    def items(self, vertex: Vertex, state: State) -> list[Derivation]:
        found = self._items.get((vertex, state))
        if found is None:
            found = self._items[vertex, state] = self._best(vertex, state)
        return found

    def _best(self, vertex: Vertex, state: State) -> list[Derivation]:
        best: dict[Term, Derivation] = {}
        steps = sorted(self._steps(vertex, state), key=itemgetter(0), reverse=True)
        for score, step, children in steps:
            if len(best) == self._beam or score == -inf:
                break
            if isinstance(step, Shift):
                span, entry = step.span, step.entry
                start, end, text = span.start, span.end, self._lattice.text(span.start, span.end)
                made: Entry | Rule = entry
                term: Term | None = entry.term
            else:
                start, end, text = children[0].start, children[-1].end, ""
                made, term = step, self._meaning(step, *[child.term for child in children])
            if term is not None and term not in best:
                category = state.category
                best[term] = Derivation(start, end, category, term, score, made, children, text)
        return list(best.values())

    def _steps(
        self, vertex: Vertex, state: State
    ) -> Iterator[tuple[float, Shift | Rule, tuple[Derivation, ...]]]:
        lattice, scorer = self._lattice, self._scorer
        for shift in vertex.shifts.get(state, ()):
            span, entry, passed = shift
            yield (
                passed + scorer.span(lattice, span) + scorer.entry(lattice, span, entry),
                shift,
                (),
            )
        for change, source in vertex.changes.get(state, ()):
            for child in self.items(vertex, source):
                yield child.score + scorer.combination(lattice, change, (child,)), change, (child,)
        for below, top, results in vertex.combinations:
            for rule, left_state, right_state in results.get(state, ()):
                for left in self.items(below, left_state):
                    for right in self.items(top, right_state):
                        pair = (left, right)
                        score = left.score + right.score + scorer.combination(lattice, rule, pair)
                        yield score, rule, pair

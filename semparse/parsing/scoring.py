"""The Scorer protocol: the only way in which anything prefers one reading to another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import TYPE_CHECKING, Any, Protocol

from semparse import anaphora
from semparse.ccg.combinators import Rule
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.logic.terms import Term
from semparse.text.lattice import Lattice, Span

if TYPE_CHECKING:  # retrieval needs numpy
    from semparse.retrieval.features import Hits
    from semparse.retrieval.question import Question
from semparse.text.tokens import Token


@dataclass(frozen=True, eq=False)
class Candidate:
    """A finished reading. Its form mentions the lattice's placeholders."""

    form: Term
    derivation: Derivation
    score: float
    trailing: float = 0.0  # the score of the words passed over at the end
    loss: float = 0.0  # how far below the ideal the search found it
    behind: float = 0.0  # how far it trails the best, by the scorers so far
    links: Any = None  # how its slots were filled, if it had any


class Scorer(Protocol):
    """Scores add up, higher is better, and `-inf` rules out. Subclass, and override some hooks."""

    def span(self, lattice: Lattice, span: Span) -> float:
        """For reading these tokens as one unit, or for passing over them."""
        return 0.0

    def entry(self, lattice: Lattice, span: Span, entry: Entry) -> float:
        return 0.0

    def combination(self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]) -> float:
        """For a unary or binary step. Its meaning is reduced later, if the step survives."""
        return 0.0

    def candidate(self, lattice: Lattice, candidate: Candidate) -> float:
        return 0.0

    def antecedents(
        self, pronoun: anaphora.Attributes | None, candidates: Sequence[anaphora.Candidate]
    ) -> Sequence[float]:
        """For each thing that a pronoun in a follow-up may stand for. A gap has no attributes."""
        return [0.0] * len(candidates)

    def passages(self, question: Question, hits: Hits) -> Sequence[float]:
        """For each sentence of the documents that may answer the question."""
        return [0.0] * len(hits.sentences)

    def spelling(self, tokens: Sequence[Token], position: int, word: str) -> float:
        """For reading a mistyped token as this known word. A lead of 1 settles a choice."""
        return 0.0


class Panel(Scorer):
    """The sum of several scorers. Hooks that a scorer leaves alone cost nothing."""

    def __init__(self, scorers: Sequence[Scorer]) -> None:
        def having(hook: str) -> list[Scorer]:
            default = getattr(Scorer, hook)
            return [s for s in scorers if getattr(type(s), hook, default) is not default]

        self._span, self._entry = having("span"), having("entry")
        self._combination, self._candidate = having("combination"), having("candidate")
        self._antecedents, self._passages = having("antecedents"), having("passages")
        self._spelling = having("spelling")
        for hook in ("span", "entry", "combination"):  # the innermost loops of the search
            if len(found := having(hook)) == 1:
                vars(self)[hook] = getattr(found[0], hook)

    def span(self, lattice: Lattice, span: Span) -> float:
        return sum([scorer.span(lattice, span) for scorer in self._span])

    def entry(self, lattice: Lattice, span: Span, entry: Entry) -> float:
        return sum([scorer.entry(lattice, span, entry) for scorer in self._entry])

    def combination(self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]) -> float:
        return sum([scorer.combination(lattice, rule, children) for scorer in self._combination])

    def candidate(self, lattice: Lattice, candidate: Candidate) -> float:
        return sum([scorer.candidate(lattice, candidate) for scorer in self._candidate])

    def antecedents(
        self, pronoun: anaphora.Attributes | None, candidates: Sequence[anaphora.Candidate]
    ) -> Sequence[float]:
        scores = (scorer.antecedents(pronoun, candidates) for scorer in self._antecedents)
        return list(map(sum, zip([0.0] * len(candidates), *scores, strict=True)))

    def spelling(self, tokens: Sequence[Token], position: int, word: str) -> float:
        return sum([scorer.spelling(tokens, position, word) for scorer in self._spelling])

    def passages(self, question: Question, hits: Hits) -> Sequence[float]:
        scores = (scorer.passages(question, hits) for scorer in self._passages)
        return list(map(sum, zip([0.0] * len(hits.sentences), *scores, strict=True)))

    def ranked(self, lattice: Lattice, candidates: list[Candidate]) -> list[Candidate]:
        """One scorer at a time, so that a costly one can spare those that are far behind."""
        for scorer in self._candidate:
            best = max((found.score for found in candidates), default=0.0)
            placed = [replace(found, behind=best - found.score) for found in candidates]
            scores = [found.score + scorer.candidate(lattice, found) for found in placed]
            candidates = [
                replace(c, score=s) for c, s in zip(placed, scores, strict=True) if s > -inf
            ]
        return sorted(candidates, key=lambda found: (-round(found.score, 9), found.form.order))

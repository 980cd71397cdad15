"""How sure the best reading is, and which rivals are worth offering."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp, log

from semparse.answering.interpreter import Interpretation
from semparse.errors import FormError
from semparse.kb.base import KnowledgeBase, Result
from semparse.logic.types import OPERATORS, ORDERS
from semparse.parsing.scoring import Candidate

_RIVAL = 2.0  # a reading that scores within this of the best is offered, if its answer differs
_RIVALS = 3
GUESS = 0.25  # what is left of the share of a reading that had to be guessed
SURE = 0.5  # from which an answer is likelier right than wrong, and no passage is looked for


def shares(found: Interpretation) -> list[float]:
    """Each reading's share of the exponentiated scores."""
    masses = [exp(other.score - found.candidates[0].score) for other in found.candidates]
    return [mass / sum(masses) for mass in masses]


@dataclass(frozen=True)
class Verdict:
    result: Result
    rivals: Sequence[Candidate]
    evidence: Mapping[str, float]
    share: float  # of the readings that have this answer

    def confidence(self, weights: Mapping[str, float]) -> float:
        """Logistic in the evidence (Platt 1999), if training has fitted that."""
        if not weights:
            return self.share * (GUESS if self.evidence["guessed"] else 1)
        return logistic(self.evidence, weights)


def logistic(evidence: Mapping[str, float], weights: Mapping[str, float]) -> float:
    odds = sum(weights.get(name, 0.0) * value for name, value in evidence.items())
    return 1 / (1 + exp(-max(-30.0, odds + evidence["share"])))


def weigh(kb: KnowledgeBase, found: Interpretation) -> Verdict | None:
    """Runs the best reading and its close rivals. None if the best cannot run."""
    (best, *others), entities = found.candidates, found.lattice.entities
    try:
        result = (best.links and kb.glance(best.form)) or kb.run(best.form, entities)
    except FormError:
        return None
    (share, *other_shares), rivals = shares(found), []
    for rival, rival_share in zip(others[:_RIVALS], other_shares, strict=False):
        if rival.score <= best.score - _RIVAL:
            break
        other = kb.glance(rival.form) if rival.links else kb.attempt(rival.form, entities)
        is_sorted = best.form.mentions(ORDERS) or rival.form.mentions(ORDERS)
        if other and (
            other.rows == result.rows or (not is_sorted and {*other.rows} == {*result.rows})
        ):
            share += rival_share
        elif other and other.rows:
            rivals.append(rival)
    words = sum(leaf.score for leaf in best.derivation.leaves()) + best.trailing
    bounded = min(max(share, 0.02), 0.98)
    evidence = {
        "always": 1.0,
        "share": log(bounded / (1 - bounded)),
        "words": max(words, -12.0) / 2,
        "form": min(max(best.score - words, -8.0), 8.0) / 2,
        "nothing": float(result.is_nothing()),
        "guessed": float(found.is_guess()),
        "respelled": float(bool(found.notes)),
    }
    if best.links:
        evidence |= _of_links(found, best, result)
        evidence |= {"rivals": float(len(rivals)), "tables": log(len(kb.ontology.declared.tables))}
    return Verdict(result, rivals, evidence, min(share, 1.0))


def _of_links(found: Interpretation, best: Candidate, result: Result) -> dict[str, float]:
    choices, tokens = best.links.choices, found.lattice.tokens
    scores = [leaf.score for leaf in best.derivation.leaves()]
    names = [*choices.features, *best.links.account.features, f"layout {best.links.layout}"]
    names += [f"op {name}" for name in sorted(best.form.constants & OPERATORS.keys())]
    if made := best.links.completion:
        names += [f"conditions {made.conditions}", f"columns {made.columns}", *made.signs]
    return dict.fromkeys(names, 1.0) | {
        "cost": choices.cost,
        "match": max((cost for _, cost in choices.filled.values()), default=0.0),
        "close choice": 1 - min([1.0, *(gap for gap, _ in choices.untaken)]),
        "loss": best.loss / 4,
        "weakest": max(min(scores), -6.0) / 2,
        "length": len(tokens) / 10,
        "sentences": float(any(set(token.gap) & set(".?") for token in tokens)),
        "size": best.form.size / 20,
        "one": float(result.rows == [(1,)]),
    }

"""Ranks linked readings by features that name no table or column, so they serve any schema."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from semparse.ccg.combinators import Rule, UnaryRule
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.discourse.completion import Completion
from semparse.kb.base import KnowledgeBase
from semparse.linking.accounting import Account
from semparse.linking.choices import Choices
from semparse.logic.terms import App, Lam, Literal, Term
from semparse.logic.types import OPERATORS
from semparse.parsing.scoring import Candidate, Scorer
from semparse.scorers.slot_tagger import entry_labels, word_classes
from semparse.text.lattice import Lattice

Features = dict[str, float]
_CONTENTION = 2.5  # readings further behind than this are not run
_UNTELLING = frozenset({"the", "and", "=", "row", "select"})


@dataclass(frozen=True)
class Links:
    """How a candidate was linked."""

    layout: str
    choices: Choices
    account: Account
    completion: Completion | None = None  # of a follow-up


class Linear(Scorer):
    """A scorer that is linear in features with values."""

    name = ""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self.weights = weights

    def features(self, lattice: Lattice, candidate: Candidate) -> Features:
        raise NotImplementedError

    def candidate(self, lattice: Lattice, candidate: Candidate) -> float:
        weights, found = self.weights, self.features(lattice, candidate)
        return sum([weights[name] * value for name, value in found.items() if name in weights])


@lru_cache(maxsize=1_000)
def _rule_name(rule: UnaryRule) -> str:
    return f"rule {rule.name} {rule.source} {rule.target}"


class Steps(Linear):
    """Which type-changing rules a derivation uses. This guides the search."""

    name = "rules"

    def combination(self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]) -> float:
        return (
            rule.weight + self.weights.get(_rule_name(rule), 0.0)
            if isinstance(rule, UnaryRule)
            else 0.0
        )

    def features(self, lattice: Lattice, candidate: Candidate) -> Features:
        steps = (node.step for node in candidate.derivation.nodes())
        return dict(Counter(_rule_name(step) for step in steps if isinstance(step, UnaryRule)))

    candidate = Scorer.candidate


class Linking(Linear):
    name = "structure"

    def features(self, lattice: Lattice, candidate: Candidate) -> Features:
        links: Links = candidate.links
        words = sum(leaf.score for leaf in candidate.derivation.leaves()) + candidate.trailing
        names = [*links.choices.features, *links.account.features]
        names += [
            *self._of_derivation(lattice, candidate.derivation),
            *self._of_form(lattice, candidate),
        ]
        sizes = {"words": words / 2, "cost": links.choices.cost, "size": candidate.form.size / 20}
        return {**Counter(names), **sizes}

    def _of_derivation(self, lattice: Lattice, derivation: Derivation) -> Iterator[str]:
        classes = ["^", *word_classes(lattice), "$"]
        for node in derivation.nodes():
            if isinstance(node.step, Entry):
                yield f"entry {entry_labels(node.step)[1]}"
            elif isinstance(node.step, UnaryRule):
                rule = _rule_name(node.step)
                yield f"{rule} after {classes[node.start]}"
                yield f"{rule} before {classes[node.end + 1]}"
                yield f"{rule} from {classes[node.start + 1]}"
            else:
                left, right = node.children
                gap = lattice.tokens[right.start].gap
                marks = f"{',' in gap} {'.' in gap or '?' in gap}"
                yield f"join {left.category} {right.category} {marks}"

    def _of_form(self, lattice: Lattice, candidate: Candidate) -> Iterator[str]:
        form, classes = candidate.form, word_classes(lattice)
        layout, cells = candidate.links.layout, _cells(form)
        cues = [word for word in dict.fromkeys(classes) if word[0] != "<"]
        shapes = [f"layout {layout}", *sorted(form.constants & OPERATORS.keys() - _UNTELLING)]
        kinds = [
            cell.op if isinstance(cell, App) and cell.op in OPERATORS else "plain" for cell in cells
        ]
        shapes += [f"cell {kind}" for kind in dict.fromkeys(kinds)]
        yield from shapes
        yield from (f"{shape} if {cue}" for shape in shapes for cue in cues)
        listed = sum("," in t.gap or "、" in t.gap or t.key == "and" for t in lattice.tokens)
        yield f"{min(len(cells), 4)} cells for {min(listed, 3)}"
        yield f"cells {' '.join(sorted(kinds)[:3])} {layout} after {' '.join(classes[:2])}"
        fixed = {
            part.operands[0].head
            for part in form.subterms()
            if isinstance(part, App) and part.op == "=" and isinstance(part.operands[1], Literal)
            if isinstance(part.operands[0], App)
        }
        yield from (
            "cell is given" for cell in cells if isinstance(cell, App) and cell.head in fixed
        )
        yield f"depth {min(sum(isinstance(part, Lam) for part in form.subterms()), 8)}"


def _cells(form: Term) -> Sequence[Term]:
    match form:
        case App("distinct", (inner,)) | App("select", (_, Lam(inner))):
            return _cells(inner)
        case App("row", cells):
            return cells
    return (form,)


class Outcome(Linear):
    """Runs the readings in contention: people seldom ask what has no answer."""

    name = "execution"

    def __init__(self, weights: Mapping[str, float], kb: KnowledgeBase) -> None:
        super().__init__(weights)
        self._kb = kb

    def candidate(self, lattice: Lattice, candidate: Candidate) -> float:
        return super().candidate(lattice, candidate) if candidate.behind < _CONTENTION else -1.0

    def features(self, lattice: Lattice, candidate: Candidate) -> Features:
        result = self._kb.glance(candidate.form)
        if result is None:
            return {}
        if result.is_nothing():
            return {"zero" if result.rows else "empty": 1.0}
        columns = list(zip(*result.rows[:200], strict=True))
        return {
            "blank column": float(any(set(column) == {None} for column in columns)),
            "twin columns": float(len(set(columns)) < len(columns)),
            "constant column": float(
                len(result.rows) > 2 and any(len(set(c)) == 1 for c in columns)
            ),
            "one": float(result.rows == [(1,)]),
        }

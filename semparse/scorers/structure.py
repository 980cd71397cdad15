"""Scores the shape of a form, and how its derivation put the words together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from semparse.ccg.categories import Atom
from semparse.ccg.combinators import Rule, UnaryRule
from semparse.ccg.derivations import Derivation
from semparse.ccg.factoring import symbols, tag
from semparse.logic.sorts import Scope, Typer
from semparse.logic.terms import App, Entity, Lam, Term, Var, X, conjuncts, unwrapped
from semparse.logic.types import OPERATORS
from semparse.parsing.scoring import Candidate
from semparse.scorers.features import FeatureScorer
from semparse.text.lattice import Lattice

_PRIOR = {
    "closed early": -2.5,
    "closed late": -0.5,
    "merged": -4.0,
    "no noun in NP": -2.0,
    "no noun in Q": -1.0,
    "negated noun": -3.0,
    "measure unused": -3.0,
    "guessed long": 2.0,
}


class Structure(FeatureScorer):
    name = "structure"

    def __init__(self, typer: Typer, induced: bool) -> None:
        """An induced lexicon gets priors for what a few short examples cannot show."""
        self._typer, self._induced = typer, induced
        self.prior = _PRIOR if induced else {}
        self._of_form = lru_cache(maxsize=20_000)(lambda form: list(self._form_features(form)))
        self._of_closing = lru_cache(maxsize=50_000)(_closing_features)
        self._tag = lru_cache(maxsize=20_000)(tag)
        self._symbols = lru_cache(maxsize=20_000)(symbols)

    def combination(self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]) -> float:
        features = self.step_features(lattice, rule, children)
        return self.total(features) if features else 0.0

    def step_features(
        self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]
    ) -> list[str]:
        """Signs of a wrong turn, which the search should see before it settles on a reading."""
        if not self._induced:
            return []
        first, last = children[0], children[-1]
        if isinstance(rule, UnaryRule):
            return self._of_closing(rule, first.term)
        if isinstance(first.step, UnaryRule) and first.step.name == "and":
            # A condition beside a closed phrase could have gone into it, and usually should.
            sides = (("closed early", first, -1), ("closed late", last, 0))
            return [name for name, child, side in sides if _ends_closed(child, side)]
        negation, other = (first, last) if first.term.constants == {"not"} else (last, first)
        negated = negation.term.constants == {"not"} and _is_noun(unwrapped(other.term)[1])
        return ["negated noun"] * negated

    def features(self, lattice: Lattice, candidate: Candidate) -> Iterator[str]:
        yield from self._of_form(candidate.form)
        derivation = candidate.derivation
        leaves = derivation.leaves()
        senses = [self._tag(leaf.category, leaf.term).sense for leaf in leaves]
        yield from (f"then {a} {b}" for a, b in pairwise(["^", *senses, "$"]))
        meant = {leaf.start: sense for leaf, sense in zip(leaves, senses, strict=True)}
        for position in {span.start: None for span in lattice.spans if span.dropped}:
            if position in meant:  # a long unknown word is likelier to mean something
                yield f"guessed {'long' if len(lattice.tokens[position].key) > 4 else 'short'}"
                yield f"guessed {meant[position]}"
        said = sum(len(self._symbols(leaf.term)) for leaf in leaves)
        yield from ["merged"] * (said - len(self._symbols(candidate.form)))
        for node in derivation.nodes():
            if isinstance(node.step, UnaryRule):
                rule = f"{node.step.name} {' '.join(self._symbols(node.step.term))} {node.category}"
                inside = [n for n, leaf in enumerate(leaves) if node.start <= leaf.start < node.end]
                first, last = leaves[inside[0]], leaves[inside[-1]]
                yield rule
                if isinstance(node.category, Atom):
                    yield f"{node.category} reaches {inside[0] == 0} {last is leaves[-1]}"
                    yield f"{node.category} before {senses[inside[-1] + 1 :][:1]}"
                    yield f"{node.category} after {senses[: inside[0]][-1:]}"
                    yield f"{rule} first {first.text.lower()}"
                    yield f"{rule} last {senses[inside[-1]] if last.term.size == 1 else last.text}"
                    yield f"{rule} after {lattice.tokens[node.start - 1].key if node.start else ''}"
                    yield f"{rule} over {' '.join(senses[n] for n in inside[:3])}"

    def _form_features(self, form: Term) -> Iterator[str]:
        yield f"root {form.op if isinstance(form, App) else 'set'}"
        if isinstance(form, Lam):
            yield from _set_features("root", form)
        for term, scope in self._typer.walk(form):
            if term.op == "and":
                continue
            kinds = [self._kind(operand, scope) for operand in term.operands]
            yield f"op {term.op}"
            yield from (f"arg {term.op} {n} {kind}" for n, kind in enumerate(kinds))
            if isinstance(members := term.operands[0], Lam):
                yield from _set_features(term.op, members)
                sort = self._typer.named(self._typer.bound(term, scope))
                yield f"over {term.op} {sort} {' '.join(kinds[1:])}"
            elif len(kinds) > 1:
                sorts = [self._typer.named(self._typer.sorts(o, scope)) for o in term.operands]
                yield f"args {term.op} {' '.join(kinds)}"
                yield f"sorts {term.op} {' '.join(sorts)}"

    def _kind(self, term: Term, scope: Scope) -> str:
        match term:
            case Var(index):
                return f"{min(index, 1)}:{self._typer.named(scope[index])}"
            case Entity(_, sort):
                return f"<{sort}>"
            case App(op) | Lam(App(op)):
                return op
        return "value"


def _is_noun(term: Term) -> bool:
    return isinstance(term, App) and term.operands == (X,) and term.op not in OPERATORS


def _closing_features(rule: UnaryRule, members: Term) -> list[str]:
    if rule.name not in ("some", "the", "which") or not isinstance(members, Lam):
        return []
    parts = conjuncts(members.body)
    ops = {part.op for part in parts if isinstance(part, App)}
    nameless = [f"no noun in {rule.target}"] * (not any(map(_is_noun, parts)))
    return nameless + ["measure unused"] * ("by" in ops and not ops & {"greatest", "least"})


def _ends_closed(node: Derivation, side: int) -> bool:
    while node.children:
        if isinstance(node.step, UnaryRule) and node.step.name in ("some", "the"):
            return True
        node = node.children[side]
    return False


def _set_features(owner: str, members: Lam) -> Iterator[str]:
    parts = [part for part in conjuncts(members.body) if isinstance(part, App)]
    roles = sorted(f"{p.op}{p.operands.index(X) if X in p.operands else ''}" for p in parts)
    nouns = sum(map(_is_noun, parts))
    yield f"nouns {owner} {nouns}"
    yield f"nouns {nouns} of {len(parts)}"
    yield f"set {' '.join(roles)}"
    yield from (f"with {a} {b}" for a, b in combinations(roles, 2))
    yield from ["twice"] * (len(roles) - len(set(roles)))
    yield from ["unused"] * sum(not part.free & 1 for part in parts)

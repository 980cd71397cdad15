"""A derivation as the parser builds it: each action, the stack after it, and its reductions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from semparse.ccg.combinators import UnaryRule
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.logic.printing import show
from semparse.logic.reductions import Reduction, reductions
from semparse.logic.terms import Const, Term

_LEFT, _RIGHT = Const("left constituent"), Const("right constituent")


@dataclass(frozen=True)
class Step:
    action: str
    stack: Sequence[Derivation]  # after the action, with its top last
    reductions: Sequence[Reduction]  # from the rule applied to its meanings, to normal form
    settled: str = ""  # the meaning, if settling its scope changed it further


def steps(derivation: Derivation, form: Term) -> Iterator[Step]:
    """`form` is what FINISH makes of the derivation's meaning."""
    stack: list[Derivation] = []
    *actions, finish = derivation.actions()
    for action, node in zip(actions, derivation.nodes(), strict=True):
        stack = [*stack[: len(stack) - len(node.children)], node]
        yield _step(action, stack, list(_reductions(node)), node.term)
    yield _step(finish, stack, [Reduction(show(derivation.term))], form)


def _step(action: str, stack: list[Derivation], reduced: list[Reduction], result: Term) -> Step:
    settled = show(result)
    return Step(action, stack, reduced, "" if settled == str(reduced[-1]) else settled)


def _reductions(node: Derivation) -> Iterator[Reduction]:
    terms = [child.term for child in node.children]
    match node.step:
        case Entry():
            return reductions(node.term, {})
        case UnaryRule(term=function):
            return reductions(_LEFT(_RIGHT), {_LEFT: function, _RIGHT: terms[0]})
        case rule:
            return reductions(rule.meaning(_LEFT, _RIGHT), {_LEFT: terms[0], _RIGHT: terms[1]})

"""The chart realiser: from a form to sentences that the lexicon derives it from, best first."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from math import log
from typing import NamedTuple

from semparse.ccg.lexicon import Lexicon
from semparse.generation.chart import Chart
from semparse.generation.goals import Goal
from semparse.generation.inventory import Inventory, Sign
from semparse.generation.plans import Plan, Plans
from semparse.generation.ports import applied
from semparse.generation.style import choices, junction
from semparse.generation.usage import Usage
from semparse.generation.wording import Values, Wordings
from semparse.logic.terms import Term
from semparse.logic.types import Signature

_UNSEEN = 0.01
STYLE, PLAN, JUNCTION = 0.6, 0.2, 0.6  # weights


class _Search(NamedTuple):
    sparing: bool
    margin: float  # in cost, above the best sentence
    items: int
    beam: int  # derivations for each item
    plans: int  # that get words
    wordings: int  # of each


_SEARCHES = (
    _Search(True, 4.0, 10_000, 16, 5, 5),
    _Search(True, 20.0, 10_000, 60, 20, 8),
    _Search(False, 8.0, 10_000, 40, 10, 8),
)


class Realiser:
    """`finish` turns a derivation's meaning into a form, as the parser does."""

    def __init__(
        self,
        lexicon: Lexicon,
        signature: Signature,
        usage: Usage,
        values: Values,
        finish: Callable[[Term], Term | None],
    ) -> None:
        self._usage, self._finish = usage, finish
        self._inventory = lru_cache(maxsize=None)(partial(Inventory, lexicon, signature, usage))
        self._wordings = Wordings(lexicon, usage, values)
        self._applied = lru_cache(maxsize=200_000)(applied)
        self._junction = lru_cache(maxsize=100_000)(self._junction_cost)
        self._likelihood = lru_cache(maxsize=100_000)(
            lambda event, contexts: log(usage.probability(event, contexts, _UNSEEN))
        )
        self._reduced = lru_cache(maxsize=50_000)(lambda rule, *terms: rule.meaning(*terms))

    def sentences(self, goal: Goal) -> Iterator[Sequence[str]]:
        """The finds of ever wider searches. Unattested entries serve only for lack of a word."""
        lacking = True
        for search in _SEARCHES:
            if not (self._usage.sentences if search.sparing else lacking):
                continue
            chart = Chart(self._inventory(search.sparing), goal, self._applied)
            scored = [
                (score + own, texts)
                for own, plan in self._plans(chart, goal, search)
                for score, texts in self._wordings.best(plan, goal, search.wordings)
            ]
            lacking = bool(goal.required & ~chart.sayable)
            texts = (self._wordings.sentence(texts) for _, texts in sorted(scored, reverse=True))
            yield list(dict.fromkeys(texts))

    def _plans(self, chart: Chart, goal: Goal, search: _Search) -> list[tuple[float, Plan]]:
        """The likeliest of those that reduce to the form, one for each sequence of signs."""
        found = Plans(self._junction, search.beam).best(chart.finished(search.margin, search.items))
        tried = islice(found, 4 * search.beam)
        right = (plan for plan in tried if self._finish(self._meaning(plan)) is goal.form)
        scored = [(self._score(plan, goal), plan) for plan in islice(right, search.beam)]
        best: dict[object, tuple[float, Plan]] = {}
        for score, plan in sorted(scored, key=lambda pair: -pair[0]):
            best.setdefault(plan.signs, (score, plan))
        return list(best.values())[: search.plans]

    def _score(self, plan: Plan, goal: Goal) -> float:
        events = choices(list(plan.placed(goal.root)), goal)
        return STYLE * sum([self._likelihood(*event) for event in events]) - PLAN * plan.cost

    def missing(self, goal: Goal) -> list[str]:
        """The constants and operators of a form that no word or rule stands for."""
        chart = Chart(self._inventory(False), goal, self._applied)
        chart.finished(0.0, _SEARCHES[0].items)
        lacking = goal.required & ~chart.sayable
        return list(
            dict.fromkeys(str(f.symbol) for n, f in enumerate(goal.facts) if lacking >> n & 1)
        )

    def _meaning(self, plan: Plan) -> Term:
        if isinstance(step := plan.edge.step, Sign):
            return step.term
        term: Term = self._reduced(step.rule, *map(self._meaning, plan.children))
        return term

    def _junction_cost(self, left: Sign | None, right: Sign | None) -> float:
        """By how much less often they stand side by side than chance would have it."""
        event, contexts = junction(left, right)
        chance = self._usage.probability(event, contexts[:1], _UNSEEN)
        return JUNCTION * log(chance / self._usage.probability(event, contexts[1:], chance))


def _distinct(plans: Iterator[Plan], count: int) -> list[Plan]:
    found: dict[object, Plan] = {}
    for plan in plans:
        found.setdefault(plan.signs, plan)
        if len(found) == count:
            break
    return list(found.values())

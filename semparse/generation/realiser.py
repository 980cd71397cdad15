"""The chart realiser: from a form to sentences that the lexicon derives it from, best first."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice, product
from math import inf
from typing import NamedTuple

from semparse.ccg.lexicon import Lexicon
from semparse.generation.chart import Chart
from semparse.generation.consensus import by_consensus
from semparse.generation.goals import Goal
from semparse.generation.inventory import Inventory, Sign
from semparse.generation.manner import Manner
from semparse.generation.plans import Plan, Plans
from semparse.generation.ports import applied
from semparse.generation.soundness import by_soundness
from semparse.generation.style import Style
from semparse.generation.usage import Usage
from semparse.generation.wording import Said, Values, Wordings
from semparse.logic.terms import Term
from semparse.logic.types import Signature


class _Search(NamedTuple):
    sparing: bool
    margin: float  # in cost, above the best sentence
    items: int
    beam: int  # derivations for each item
    plans: int  # that get words
    wordings: int  # of each
    careful: bool = False
    faults: float = inf  # of its best sentence, beyond which the next search is awaited


_SEARCHES = (
    _Search(True, 5.0, 10_000, 12, 5, 5),
    _Search(True, 20.0, 10_000, 50, 20, 6),
    _Search(True, 5.0, 10_000, 12, 5, 5, careful=True),
    _Search(False, 10.0, 10_000, 40, 10, 6, careful=True),
)
_STRICT_SEARCHES = (
    _Search(True, 2.0, 4_000, 5, 3, 3, faults=0.9),
    _Search(True, 8.0, 4_000, 24, 12, 4),
    _Search(True, 20.0, 4_000, 40, 20, 6, careful=True),
    _Search(False, 10.0, 4_000, 30, 10, 6, careful=True),
)
_PARAPHRASES = _Search(True, 10.0, 4_000, 40, 24, 4)


class Realiser:
    """`finish` turns a derivation's meaning into a form, as the parser does."""

    def __init__(
        self,
        lexicon: Lexicon,
        signature: Signature,
        usage: Usage,
        values: Values,
        finish: Callable[[Term], Term | None],
        manner: Manner,
    ) -> None:
        self._usage, self._finish, self._manner = usage, finish, manner
        self._inventory = lru_cache(maxsize=None)(partial(Inventory, lexicon, signature, usage))
        self._wordings = Wordings(lexicon, usage, values, manner)
        self._applied = lru_cache(maxsize=200_000)(applied)
        self._style = Style(usage, manner.junction)
        self._reduced = lru_cache(maxsize=50_000)(lambda rule, *terms: rule.meaning(*terms))

    def sentences(self, goals: Sequence[Goal]) -> Iterator[Iterable[str]]:
        """The finds of ever wider searches."""
        lacking, strict = True, self._manner.strict
        for search, goal in product(_STRICT_SEARCHES if strict else _SEARCHES, goals):
            if not (self._usage.sentences if search.sparing else lacking):
                continue
            chart = Chart(self._inventory(search.sparing), goal, self._applied)
            found = list(self._said(goal, search, chart))
            lacking = bool(goal.required & ~chart.sayable) or not (strict and search.sparing)
            if strict:
                yield from by_soundness(found, search.faults, self._said(goal, _PARAPHRASES))
            else:
                yield by_consensus((said[:2] for said in found), self._manner.sharpness)

    def _said(self, goal: Goal, search: _Search, chart: Chart | None = None) -> Iterator[Said]:
        chart = chart or Chart(self._inventory(search.sparing), goal, self._applied)
        for plan in self._plans(chart, goal, search):
            for said in self._wordings.best(plan, goal, search.wordings, search.careful):
                yield said._replace(score=said.score - self._manner.plan * plan.cost)

    def _plans(self, chart: Chart, goal: Goal, search: _Search) -> list[Plan]:
        """The likeliest of those that reduce to the form, one for each sequence of signs."""
        found = Plans(self._style, goal, search.beam).best(
            chart.finished(search.margin, search.items)
        )
        best: dict[object, Plan] = {}
        for plan in islice(found, 4 * search.beam):
            if plan.signs not in best and self._finish(self._meaning(plan)) is goal.form:
                best[plan.signs] = plan
                if len(best) == search.plans:
                    break
        return list(best.values())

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

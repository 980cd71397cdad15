"""Training from start to finish."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from semparse.errors import SemparseError
from semparse.learning.denotations import recovered_forms
from semparse.learning.examples import Example
from semparse.learning.new_words import new_words
from semparse.learning.reranking import FOLDS, rerank
from semparse.learning.setting import Learned, Setting
from semparse.learning.tagging import analysed, tagged
from semparse.learning.usage import learned_usage
from semparse.scorers.model import Model


def train(setting: Setting, examples: Sequence[Example]) -> Learned:
    return _induce(setting, examples) if setting.induced else _extend(setting, examples)


def _induce(setting: Setting, examples: Sequence[Example]) -> Learned:
    forms = [example.form for example in examples]
    if any(form is None for form in forms):
        forms = recovered_forms(setting, examples)
    known = [(n, form) for n, form in enumerate(forms) if form is not None]
    questions = [examples[n].question for n, _ in known]
    found = analysed(setting, questions, [form for _, form in known], "Learning words")
    analyses = {n: analysis for (n, _), analysis in zip(known, found, strict=True) if analysis}
    if not analyses:
        advice = "check the language, and give --names if the questions spell names otherwise"
        raise SemparseError(f"no derivation reaches any of the examples; {advice}")
    learned = tagged(setting, list(analyses.values()))
    learned.unreached = [example for n, example in enumerate(examples) if n not in analyses]

    def without(fold: int) -> Learned:
        return tagged(setting, [a for n, a in analyses.items() if n % FOLDS != fold])

    rerank(setting, examples, learned, without)
    parsed = [(a.lattice, a.derivation, a.form) for a in analyses.values()]
    learned.usage = learned_usage(setting.writer(learned), parsed)
    return learned


def _extend(setting: Setting, examples: Sequence[Example]) -> Learned:
    """The written lexicon was not made from these examples, so they all count as held out."""
    start = Learned(new_words(setting, examples), Model(without=setting.without))
    learned = replace(start, model=Model(without=setting.without))
    reached = rerank(setting, examples, learned, lambda fold: start)
    learned.unreached = [example for example in examples if example not in reached]
    return learned

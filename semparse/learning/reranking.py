"""Fits the feature scorers and the confidence on readings of questions that were held out.

A lexicon parses its own examples too well to teach anything, so each fold is parsed by what the
other folds give (the jackknife of Collins 2000). The derivation is latent: any that has the right
form or answer counts.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from semparse.answering.confidence import Verdict, weigh
from semparse.answering.interpreter import Interpretation
from semparse.ccg.lexicon import Entry
from semparse.learning.examples import Example, comparable
from semparse.learning.loglinear import Option, fit
from semparse.learning.setting import Learned, Setting
from semparse.scorers.features import FeatureScorer
from semparse.scorers.model import CONFIDENCE

FOLDS = 5
_READINGS = 8
_PENALTY = 1.0
_PRECISION = 0.975  # that the threshold aims at, on held-out answers
_LOWEST_THRESHOLD, _HIGHEST_THRESHOLD = 0.3, 0.9
_FEWEST_ERRORS = 10  # that calibration needs; with fewer it would only learn to be sure


@dataclass
class _HeldOut:
    example: Example
    fold: int
    found: Interpretation
    options: list[Option]


def rerank(
    setting: Setting,
    examples: Sequence[Example],
    learned: Learned,
    learn_without: Callable[[int], Learned],
) -> set[Example]:
    """Adds weights and a threshold to `learned.model`. Example n is in fold n % FOLDS.

    Returns the examples that had a right reading.
    """
    step, held = setting.counter("Weighing readings", len(examples)), []
    for fold in range(min(FOLDS, len(examples))):
        partial = learn_without(fold)
        interpreter = setting.interpreter(partial.vocabulary, partial.model)
        scorers = [scorer for scorer in interpreter.scorers if isinstance(scorer, FeatureScorer)]
        for example in examples[fold::FOLDS]:
            found = interpreter.interpret(example.question, _READINGS, guess=True, wide=True)
            held.append(_HeldOut(example, fold, found, _options(setting, scorers, example, found)))
            step()
    for feature, weight in fit([item.options for item in held], _PENALTY).items():
        scorer, name = feature.split("\t", 1)
        learned.model.weights.setdefault(scorer, {})[name] = weight
    verdicts = []
    for fold in range(FOLDS):
        weights = fit([item.options for item in held if item.fold != fold], _PENALTY)
        for item in held:
            if item.fold == fold and item.options and (verdict := _verdict(setting, item, weights)):
                verdicts.append((verdict, comparable(verdict.result.rows) == item.example.rows))
    _calibrate(learned, verdicts, len(examples))
    return {item.example for item in held if any(option.correct for option in item.options)}


def _options(
    setting: Setting, scorers: Sequence[FeatureScorer], example: Example, found: Interpretation
) -> list[Option]:
    lattice, options = found.lattice, []
    for candidate in found.candidates:
        features = [f"{s.name}\t{f}" for s in scorers for f in s.features(lattice, candidate)]
        steps = [
            (n.step, n.children)
            for n in candidate.derivation.nodes()
            if not isinstance(n.step, Entry)
        ]
        features += [
            f"{s.name}\t{f}"
            for s in scorers
            for step in steps
            for f in s.step_features(lattice, *step)
        ]
        exact = candidate.form.replaced(lattice.entities) is example.form
        options.append(Option(features, exact, candidate.score))
    if not any(option.correct for option in options):
        for option, candidate in zip(options, found.candidates, strict=True):
            telling = example.is_telling() or example.form is None or not setting.induced
            option.correct = telling and setting.answers(example, candidate.form, lattice.entities)
    return options


def _verdict(setting: Setting, item: _HeldOut, weights: Mapping[str, float]) -> Verdict | None:
    rescored = [
        replace(candidate, score=option.base + sum(weights.get(f, 0.0) for f in option.features))
        for candidate, option in zip(item.found.candidates, item.options, strict=True)
    ]
    rescored.sort(key=lambda candidate: -candidate.score)
    return weigh(setting.kb, replace(item.found, candidates=rescored[:5]))


def _calibrate(learned: Learned, verdicts: Sequence[tuple[Verdict, bool]], total: int) -> None:
    model = learned.model
    if sum(not right for _, right in verdicts) >= _FEWEST_ERRORS:
        groups = [
            [
                Option(list(v.evidence), right, v.evidence["share"], list(v.evidence.values())),
                Option([], not right),
            ]
            for v, right in verdicts
        ]
        model.weights[CONFIDENCE] = fit(groups, 0.5)
    weights = model.weights.get(CONFIDENCE, {})
    sure = [(v.confidence(weights), right) for v, right in verdicts if not v.evidence["guessed"]]
    model.threshold, right_so_far = _HIGHEST_THRESHOLD if weights else _LOWEST_THRESHOLD, 0
    for answered, (confidence, right) in enumerate(sorted(sure, reverse=True), 1):
        right_so_far += right
        if weights and right_so_far >= _PRECISION * answered:
            cut = confidence if answered < len(sure) else 0.0
            model.threshold = min(max(cut, _LOWEST_THRESHOLD), _HIGHEST_THRESHOLD)
    kept = [right for confidence, right in sure if confidence >= model.threshold]
    learned.held_out = (sum(kept) / len(kept), len(kept) / total) if kept else None

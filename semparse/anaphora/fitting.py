"""Fits the model by EM (Dempster et al. 1977) on overt pronouns. No link is ever given."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import get_args, get_type_hints

import numpy

from semparse.anaphora.choices import Choices
from semparse.anaphora.features import Context, Option, described, portable
from semparse.anaphora.lexicon import Lexicon
from semparse.anaphora.mentions import Attributes, Mention
from semparse.anaphora.model import CLASSES, PronounModel, Weights, factors, subject_class
from semparse.errors import SemparseError
from semparse.optimising import Vector, dot

_LINK_PENALTY, _CUE_PENALTY = 10.0, 1.5
_FIRM, _LOOSE = 1000.0, 30.0  # pseudo-counts, for a candidate's attribute that is known or not
_MISMATCH = 0.01
_RAREST_CUE = 3
_SURE_KINDS = ("name", "title", "work", "man", "woman", "person", "people")  # of known animacy

Progress = Callable[[int, float], None]
_Case = tuple[Mention, list[Option]]


def unfitted(lexicon: Lexicon) -> PronounModel:
    """Where EM starts: all links are alike, and a pronoun seldom contradicts its antecedent."""
    known = tuple(dict.fromkeys(lexicon.pronouns.values()))
    values = map(get_args, get_type_hints(Attributes).values())
    masses: dict[str, float] = {}
    for candidate in [None, *(Attributes(*chosen) for chosen in product(*values))]:
        for key in (key for pronoun in known for key in factors(pronoun, candidate)):
            given, value = key.rsplit(" ", 1)[1].split("=")
            if given in (value, "unknown", "none"):
                masses[key] = 1.0
            elif not (key.startswith("person") and "third" in (given, value)):
                masses[key] = _MISMATCH
    links = {f"gap {name}": weight for name, weight in lexicon.gaps.items()}
    return PronounModel(known, links, agreement=_conditional(masses))


def _conditional(masses: Weights) -> dict[str, float]:
    totals: dict[str, float] = {}
    for key, mass in masses.items():
        totals[key.split("=")[0]] = totals.get(key.split("=")[0], 0.0) + mass
    return {key: mass / totals[key.split("=")[0]] for key, mass in masses.items()}


def fit(
    documents: Sequence[Sequence[Mention]],
    start: PronounModel,
    *,
    iterations: int = 10,
    without: Collection[str] = (),
    progress: Progress = lambda iteration, likelihood: None,
) -> PronounModel:
    """`start` is also the prior, so a little text moves a fitted model only a little.

    `progress` is told the log likelihood per pronoun, prior included, which never falls.
    `without` names groups of link features to leave out.
    """
    cases = [case for document in documents for case in _cases(document, start, without)]
    if all(pronoun.attributes.speaker for pronoun, _ in cases):
        raise SemparseError("the text has no Chinese third-person pronoun to learn from")
    links, agreement = _em(cases, start.links, start.agreement, iterations, progress)
    plain = [case for case in map(_portable, cases) if case[1]]
    weights = start.portable
    if plain:
        weights, _ = _em(plain, weights, agreement, iterations, lambda *_: None)
    predicates = _selection([m for document in documents for m in document], start.predicates)
    return replace(start, links=links, portable=weights, agreement=agreement, predicates=predicates)


def _cases(
    document: Sequence[Mention], model: PronounModel, without: Collection[str]
) -> Iterator[_Case]:
    """Each overt pronoun, with its options."""
    context = Context()
    for mention in document:
        if mention.form == "pronoun":
            options = list(context.options(mention))
            if without:
                options = [(c, [f for f in fs if f.split()[0] not in without]) for c, fs in options]
            yield mention, options
        if mention.form != "gap":
            context.add(mention)


def _portable(case: _Case) -> _Case:
    """A third-person pronoun's choice as `Candidate`s describe it."""
    pronoun, options = case
    earlier = (c for c, _ in options if c and c.position.clause < pronoun.position.clause)
    found = [c for c in earlier if not (c.attributes.speaker or pronoun.attributes.speaker)]
    return pronoun, [(c, portable(described(c, pronoun, rank))) for rank, c in enumerate(found)]


def _em(
    cases: Sequence[_Case], links: Weights, agreement: Weights, iterations: int, progress: Progress
) -> tuple[Weights, Weights]:
    contexts = Choices([features for _, features in options] for _, options in cases)
    pairs: dict[tuple[Attributes, Attributes | None], int] = {}
    pair_of = numpy.array(
        [
            pairs.setdefault((pronoun.attributes, c.attributes if c else None), len(pairs))
            for pronoun, options in cases
            for c, _ in options
        ]
    )
    emissions = Choices([[list(factors(*pair)) for pair in pairs]])
    initial = agreement
    prior = {
        k: p * (_LOOSE if "unknown=" in k or "none=" in k else _FIRM) for k, p in initial.items()
    }
    weights = centre = contexts.vector(links)

    def expectation() -> tuple[float, Vector]:
        logs = numpy.log(emissions.vector(agreement).clip(1e-30))
        linked = contexts.normalised(contexts.scores(weights))[1]
        likelihood, posterior = contexts.normalised(linked + emissions.scores(logs)[pair_of])
        likelihood -= _LINK_PENALTY / 2 * dot(weights - centre, weights - centre)
        likelihood += sum(
            count * numpy.log(agreement[key] / initial[key]) for key, count in prior.items()
        )
        return float(likelihood) / len(cases), numpy.exp(posterior)

    for iteration in range(iterations + 1):
        likelihood, shares = expectation()
        progress(iteration, likelihood)
        if iteration < iterations:
            weights = contexts.fitted(shares, weights, centre, _LINK_PENALTY, steps=8)
            counts = emissions.table(
                emissions.counts(numpy.bincount(pair_of, shares).astype(float))
            )
            agreement = _conditional({k: n + counts.get(k, 0.0) for k, n in prior.items()})
    return {**links, **contexts.table(weights)}, agreement


def _selection(mentions: Sequence[Mention], start: Weights) -> Weights:
    """Logistic regression of an overt subject's class on the words of its predicate.

    The intercepts are fitted and then left out, which divides by the prior of each class.
    """
    subjects = [m for m in mentions if m.cues and (m.form == "pronoun" or m.kind in _SURE_KINDS)]
    if not subjects:
        return start
    counts = Counter(cue for subject in subjects for cue in subject.cues)
    choices = Choices(
        [
            [name, *(f"{name} {cue}" for cue in subject.cues if counts[cue] >= _RAREST_CUE)]
            for name in CLASSES
        ]
        for subject in subjects
    )
    chosen = [subject_class(s.attributes) == name for s in subjects for name in CLASSES]
    centre = choices.vector(start)
    weights = choices.fitted(numpy.array(chosen, float), centre, centre, _CUE_PENALTY, steps=60)
    fitted = {**start, **choices.table(weights)}
    return {key: round(w, 2) for key, w in fitted.items() if key not in CLASSES and abs(w) > 0.05}

"""The generative model of Chen and Ng (2014), and its file.

    P(antecedent c, pronoun p, predicate v | context) = P(c | context) P(p | c) P(v | p)

P(c | context) is log-linear. P(p | c) is a product over person, animacy, gender and number.
P(v | p) is proportional to the exponential of their pointwise mutual information.
"""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from os import PathLike
from pathlib import Path

from semparse.anaphora.features import portable
from semparse.anaphora.mentions import Attributes, Candidate
from semparse.errors import SemparseError
from semparse.sources import read_text, shipped, write_text

FORMAT = 1
ATTRIBUTES = ("person", "animacy", "gender", "number")
CLASSES = ("speaker", "animate", "inanimate")  # of subjects, for predicates to select
_TINY = 1e-300
_TABLES = ("links", "portable", "agreement", "predicates")

Weights = Mapping[str, float]


def subject_class(attributes: Attributes) -> str:
    return "speaker" if attributes.speaker else attributes.animacy


def factors(pronoun: Attributes, candidate: Attributes | None) -> Iterator[str]:
    """The keys of P(pronoun | candidate). Each attribute also depends on those before it.

    A key reads `attribute, the earlier values, the candidate's value = the pronoun's value`.
    """
    earlier = ""
    for name in ATTRIBUTES:
        value = getattr(pronoun, name)
        yield f"{name} {earlier}{getattr(candidate, name, 'none')}={value}"
        earlier += f"{value} "


def softmax(scores: Sequence[float]) -> list[float]:
    peak = max(scores, default=0.0)
    masses = [math.exp(score - peak) for score in scores]
    total = sum(masses)
    return [mass / total for mass in masses]


def score(weights: Weights, features: Iterable[str]) -> float:
    return sum(weights.get(feature, 0.0) for feature in features)


@dataclass(frozen=True)
class PronounModel:
    pronouns: tuple[Attributes, ...]
    links: Weights = field(default_factory=dict)
    portable: Weights = field(default_factory=dict)  # the link's weights for `Candidate`s
    agreement: Weights = field(default_factory=dict)  # probabilities, by `factors`
    predicates: Weights = field(default_factory=dict)  # by class and cue

    def emission(self, pronoun: Attributes, candidate: Attributes | None) -> float:
        """P(pronoun | candidate), where None is "no antecedent"."""
        return math.prod(self.agreement.get(key, 0.0) for key in factors(pronoun, candidate))

    def compatibility(self, cues: Sequence[str]) -> dict[str, float]:
        """P(class | predicate) / P(class), up to a constant, for each class of subject."""
        scores = [score(self.predicates, (f"{name} {cue}" for cue in cues)) for name in CLASSES]
        return dict(zip(CLASSES, softmax(scores), strict=True))

    def log_probabilities(
        self, candidates: Sequence[Candidate], pronoun: Attributes | None = None
    ) -> list[float]:
        """How likely each candidate is to be the antecedent of a pronoun or, with None, a gap.

        Every pronoun is tried that has the attributes which are known.
        """
        wanted = astuple(pronoun or Attributes())
        tried = [
            known
            for known in self.pronouns
            if all(w in ("unknown", k) for w, k in zip(wanted, astuple(known), strict=True))
        ]
        scores = []
        for candidate in candidates:
            attributes = Attributes(candidate.animacy, number=candidate.number)
            agreement = sum(self.emission(known, attributes) for known in tried)
            scores.append(score(self.portable, portable(candidate)) + math.log(agreement or _TINY))
        return [math.log(max(share, _TINY)) for share in softmax(scores)]

    def save(self, path: str | PathLike[str]) -> None:
        record: dict[str, object] = {"format": FORMAT}
        record["pronouns"] = [" ".join(astuple(pronoun)) for pronoun in self.pronouns]
        for name in _TABLES:
            record[name] = {k: float(f"{w:.4g}") for k, w in sorted(getattr(self, name).items())}
        write_text(Path(path), json.dumps(record, ensure_ascii=False, indent=0) + "\n")


def load_model(path: str | PathLike[str] | None = None) -> PronounModel:
    """The shipped model, or one that was refitted."""
    path = shipped("lexicons", "zh", "anaphora.json") if path is None else Path(path)
    try:
        record = json.loads(read_text(path))
        if record["format"] != FORMAT:
            found = f"{path} has format {record['format']}, and this version reads {FORMAT}"
            raise SemparseError(f"{found}; make it again with `semparse refit`")
        pronouns = tuple(Attributes(*values.split()) for values in record["pronouns"])
        tables = [{key: float(w) for key, w in record[name].items()} for name in _TABLES]
        model = PronounModel(pronouns, *tables)
        bounded = all(abs(weight) < 100 for table in tables for weight in table.values())
        classed = all(subject_class(pronoun) in CLASSES for pronoun in pronouns)
        if not (bounded and classed and min(model.agreement.values()) > 0):
            raise ValueError("a value is out of range")
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise SemparseError(f"{path} is not a pronoun model; `semparse refit` makes one") from None
    return model

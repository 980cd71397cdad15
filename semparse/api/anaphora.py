"""Zero pronouns in open text."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from semparse.anaphora import PronounModel, load_model
from semparse.api.base import Location
from semparse.errors import SemparseError

if TYPE_CHECKING:
    from semparse.anaphora.resolution import Resolver, Zero


def resolver(model: Location | None = None) -> Resolver:
    """Loads the segmenter and a pronoun model, to `resolve` many texts."""
    from semparse.anaphora.resolution import Resolver

    return Resolver(load_model(model))


def resolve(text: str, model: Location | None = None) -> list[Zero]:
    """The subject gaps of Chinese text that have an antecedent, in text order."""
    return resolver(model).resolve(text)


def refit(
    files: Sequence[Location],
    out: Location,
    *,
    model: Location | None = None,
    from_scratch: bool = False,
    iterations: int = 10,
    progress: Callable[[int, float], None] = lambda iteration, likelihood: None,
) -> PronounModel:
    """Fits the pronoun model on files of raw text, starting from `model`, and writes `out`."""
    from semparse.anaphora import corpus

    if model is not None and from_scratch:
        raise SemparseError("start either from a model or from scratch, not both")
    start = None if from_scratch else load_model(model)
    return corpus.refit([Path(file) for file in files], Path(out), start, iterations, progress)

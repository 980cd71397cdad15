"""N-gram language models. They need numpy, so each function imports what it uses."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from semparse.api.base import Location
from semparse.errors import SemparseError
from semparse.scorers.ngrams import NgramScorer

if TYPE_CHECKING:
    from semparse.ngrams.model import NgramModel, Unit
    from semparse.ngrams.perplexity import Scores

__all__ = ["NgramScorer", "load_lm", "read_sentences", "save_lm", "score_lm", "train_lm"]


def train_lm(
    files: Sequence[Location], out: Location | None = None, *, order: int = 3, unit: Unit = "words"
) -> NgramModel:
    """Fits a model on files with one tokenised sentence a line, and writes it to any `out`."""
    from semparse.ngrams.estimation import estimate

    if out is not None and Path(out).resolve() in {Path(file).resolve() for file in files}:
        raise SemparseError(f"{out} is one of the texts; give another path for the model")
    lines = (line for file in files for line in read_sentences(file).values())
    model = estimate(map(str.split, lines), order, unit)
    if out is not None:
        save_lm(model, out)
    return model


def score_lm(model: NgramModel, sentences: Iterable[str]) -> Scores:
    """The score of each tokenised sentence, and their `total`."""
    from semparse.ngrams.perplexity import score

    return score(model, [sentences] if isinstance(sentences, str) else sentences)


def read_sentences(file: Location) -> dict[int, str]:
    """The lines that are not blank, by number. `-` is standard input."""
    from semparse.ngrams.files import read_lines

    return {n: line for n, line in enumerate(map(str.strip, read_lines(Path(file))), 1) if line}


def load_lm(file: Location) -> NgramModel:
    """Reads a model that `train_lm` wrote, or any tool's ARPA file."""
    from semparse.ngrams.files import load

    return load(Path(file))


def save_lm(model: NgramModel, out: Location) -> None:
    """Writes ARPA if the name ends in `.arpa` or `.arpa.gz`, and otherwise a numpy archive."""
    from semparse.ngrams.files import save

    save(model, Path(out))

"""CCG treebanks, and the supertagger and parser that are trained on them."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from semparse.api.base import Location
from semparse.errors import SemparseError

if TYPE_CHECKING:
    from semparse.treebank.browsing import Treebank
    from semparse.treebank.model import Training, TreebankModel

EPOCHS = 16


def read_treebank(*paths: Location) -> Treebank:
    """Files in the PMB's column or Prolog format or in CCGbank's AUTO, or folders of those."""
    from semparse.treebank.browsing import Treebank
    from semparse.treebank.reading import files_in, read_sentences

    if not paths:
        raise SemparseError("a treebank needs at least one file")
    files = list(files_in(map(Path, paths)))
    return Treebank(files, read_sentences(files))


def train_tagger(
    treebank: Treebank,
    out: Location,
    *,
    epochs: int = EPOCHS,
    progress: Callable[[str], None] = lambda stage: None,
) -> Training:
    """Writes a supertagger and a parser to one file. With 0 `epochs`, it has no network."""
    from semparse.treebank.model import train

    return train(treebank, Path(out), epochs, progress)


def load_tagger(model: Location) -> TreebankModel:
    from semparse.treebank.model import TreebankModel
    from semparse.treebank.storage import load

    return TreebankModel(*load(Path(model)))

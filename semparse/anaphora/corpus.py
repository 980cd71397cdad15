"""Refits the model on a user's raw text."""

import re
from collections.abc import Sequence
from pathlib import Path

from charset_normalizer import from_bytes

from semparse.anaphora.analysis import Analyser
from semparse.anaphora.fitting import Progress, fit, unfitted
from semparse.anaphora.model import PronounModel
from semparse.errors import SemparseError

_ENCODINGS = ["utf_8", "utf_16", "gb18030", "big5"]


def read_documents(path: Path) -> list[str]:
    """A line is a turn or a paragraph, and a blank line ends a document."""
    try:
        match = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS).best()
    except OSError as error:
        raise SemparseError(f"cannot read {path}: {error.strerror}") from error
    if match is None:
        raise SemparseError(f"{path} is not plain text in a known encoding; save it as UTF-8")
    text = "\n".join(line.strip() for line in str(match).splitlines())
    return [document for document in re.split("\n\n+", text.strip()) if document]


def refit(
    paths: Sequence[Path],
    out: Path,
    start: PronounModel | None,
    iterations: int,
    progress: Progress,
) -> PronounModel:
    """Without a model to start from, it is fitted on these files alone."""
    if iterations < 1:
        raise SemparseError("EM needs at least one iteration")
    if out.resolve() in {path.resolve() for path in paths}:
        raise SemparseError(f"{out} is one of the texts; give another path for the model")
    analyser = Analyser()
    documents = [list(analyser.mentions(text)) for path in paths for text in read_documents(path)]
    start = start or unfitted(analyser.lexicon)
    model = fit(documents, start, iterations=iterations, progress=progress)
    model.save(out)
    return model

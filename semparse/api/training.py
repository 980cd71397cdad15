"""Learning from examples."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from semparse.answering.language import DEFAULT
from semparse.api.base import Location, workspace_at

if TYPE_CHECKING:  # learning needs numpy, so it is imported when it is used
    from semparse.learning.adaptation import TableTrainer
    from semparse.learning.trainer import Report, Trainer


def trainer(
    examples: Sequence[Location],
    kb: Location | None = None,
    *,
    lang: str = DEFAULT,
    names: Location | None = None,
    **options: Any,
) -> Trainer | TableTrainer:
    """Reads and checks examples, to train or cross-validate on. `options` are `Trainer`'s."""
    from semparse.learning.adaptation import TableTrainer
    from semparse.learning.trainer import Trainer

    paths, names = [Path(path) for path in examples], None if names is None else Path(names)
    kind = TableTrainer if (workspace := workspace_at(kb)).sources else Trainer
    return kind(workspace, paths, lang=lang, names=names, **options)


def train(
    examples: Sequence[Location], out: Location, kb: Location | None = None, **options: Any
) -> Report:
    """Learns from files of examples, and writes the workspace `out`."""
    return trainer(examples, kb, **options).train(Path(out))

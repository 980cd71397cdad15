"""Learning from examples."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from semparse.answering.language import DEFAULT
from semparse.api.base import Location, workspace_at
from semparse.errors import SemparseError

if TYPE_CHECKING:  # learning needs numpy, so it is imported when it is used
    from semparse.learning.adaptation import TableTrainer
    from semparse.learning.trainer import Report, Trainer
    from semparse.learning.translations import Translations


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


def cross_validate_translation(
    examples: Mapping[str, Location],
    folds: int,
    kb: Location | None = None,
    *,
    names: Location | None = None,
    **options: Any,
) -> Translations:
    """Learns each language from scratch. `{lang}` in `names` stands for its code."""
    from semparse.learning.trainer import Trainer
    from semparse.learning.translations import cross_validated

    settings, read = {}, {}
    for code, path in examples.items():
        own = names and str(names).replace("{lang}", code)
        found = trainer([path], kb, lang=code, names=own, **options | {"from_scratch": True})
        if not isinstance(found, Trainer):
            raise SemparseError("training learns no words for tables, so leave out the folds")
        settings[code], read[code] = found.setting, found.examples
    return cross_validated(settings, read, folds)

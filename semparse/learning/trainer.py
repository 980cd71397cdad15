"""Sets up training and cross-validation from a workspace and the user's files."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from semparse.answering.language import load_language, load_lexicon
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.workspace import Workspace
from semparse.learning.evaluation import Evaluation, cross_validated, held_out
from semparse.learning.examples import Example, read_examples, read_names
from semparse.learning.saving import TEMPLATES, check_destination, save
from semparse.learning.setting import Progress, Setting
from semparse.learning.training import train
from semparse.parsing.scoring import Scorer
from semparse.scorers.model import Model


@dataclass(frozen=True)
class Report:
    examples: int
    lexemes: int
    lexicon: Path
    threshold: float
    held_out: tuple[float, float] | None  # precision and coverage at the threshold
    unreached: list[Example] = field(default_factory=list)
    right: tuple[int, int] | None = None  # examples before and after, if only weights were fitted


class Trainer:
    """A language with no written lexicon is learned from scratch."""

    def __init__(
        self,
        workspace: Workspace,
        examples: Sequence[Path],
        *,
        lang: str,
        names: Path | None = None,
        from_scratch: bool = False,
        without: Collection[str] = (),
        scorers: Sequence[Scorer] = (),
        progress: Progress = lambda stage, done, total: None,
    ) -> None:
        if not re.fullmatch(r"[A-Za-z]\w*(-\w+)*", lang):
            raise SemparseError(f"{lang!r} is no name for a language; use a code such as de")
        Model().switch_off(without)
        kb, self._workspace, self._names = (
            KnowledgeBase(workspace),
            workspace,
            workspace.names(lang),
        )
        self.examples = read_examples(kb, examples)
        if names is not None:
            self._names = read_names(kb, names)
            kb = KnowledgeBase(workspace, self._names)
        induced = from_scratch or lang not in workspace.lexicons
        base = load_lexicon(
            TEMPLATES if induced else workspace.lexicons[lang], kb.ontology, lang, induced
        )
        language = load_language(lang)
        self.setting = Setting(
            kb, base, language, induced, tuple(without), scorers, progress, self._names
        )

    def train(self, out: Path) -> Report:
        check_destination(self._workspace, out)
        learned = train(self.setting, self.examples)
        path = save(self._workspace, out, self.setting.language.code, learned, self._names)
        lexemes = sum(lexeme is not None for _, lexeme in learned.vocabulary.counts)
        threshold = learned.model.threshold
        return Report(
            len(self.examples), lexemes, path, threshold, learned.held_out, learned.unreached
        )

    def cross_validate(self, folds: int, without: Collection[str] = ()) -> Evaluation:
        """`without` switches off further scorers."""
        setting = replace(self.setting, without=(*self.setting.without, *without))
        return cross_validated(partial(held_out, setting), self.examples, folds)

"""The names that `import semparse` offers."""

from semparse.answering.answer import Answer, Reading
from semparse.answering.conversation import Conversation
from semparse.answering.translation import Translation
from semparse.api import (
    NoReadingError,
    Semparse,
    cross_validate_translation,
    index,
    init,
    refit,
    resolve,
    resolver,
    train,
    trainer,
)
from semparse.errors import SemparseError
from semparse.parsing.scoring import Scorer
from semparse.scorers.features import FeatureScorer

open = Semparse

__all__ = [
    "Answer",
    "Conversation",
    "FeatureScorer",
    "NoReadingError",
    "Reading",
    "Scorer",
    "Semparse",
    "SemparseError",
    "Translation",
    "cross_validate_translation",
    "index",
    "init",
    "open",
    "refit",
    "resolve",
    "resolver",
    "train",
    "trainer",
]

"""The one facade. The command line only calls it and renders what it returns."""

from semparse.api.anaphora import refit, resolve, resolver
from semparse.api.base import NoReadingError, Semparse, init
from semparse.api.retrieval import index
from semparse.api.training import cross_validate_translation, train, trainer

__all__ = [
    "NoReadingError",
    "Semparse",
    "cross_validate_translation",
    "index",
    "init",
    "refit",
    "resolve",
    "resolver",
    "train",
    "trainer",
]

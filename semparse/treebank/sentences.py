"""A sentence of a treebank."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from semparse.ccg.categories import Category
from semparse.ccg.derivations import Derivation
from semparse.treebank import auto
from semparse.treebank.auto import Provenance
from semparse.treebank.dependencies import Dependency, dependencies

MAX_WORDS = 300  # of a sentence that is read or tagged


@dataclass(frozen=True)
class Sentence:
    words: Sequence[str]
    categories: Sequence[Category]
    derivation: Derivation | None = None
    provenance: Provenance = "gold"  # of the derivation
    name: str = ""  # its identifier in the treebank
    where: str = ""  # file and line
    parts_of_speech: Sequence[str] = ()  # only kept, to be written again

    def dependencies(self) -> list[Dependency]:
        return dependencies(self.derivation) if self.derivation else []

    def auto(self, number: int = 1) -> str:
        """A header line and the derivation, if there is one. `number` stands in for a name."""
        if self.derivation is None:
            return ""
        header = auto.header(self.name or str(number), self.provenance)
        return f"{header}\n{auto.written(self.derivation, self.parts_of_speech)}\n"

    def __str__(self) -> str:
        return " ".join(f"{w}|{c}" for w, c in zip(self.words, self.categories, strict=True))


def derived(
    derivation: Derivation,
    provenance: Provenance,
    name: str = "",
    where: str = "",
    parts_of_speech: Sequence[str] = (),
) -> Sentence:
    leaves = derivation.leaves()
    words, categories = [leaf.text for leaf in leaves], [leaf.category for leaf in leaves]
    return Sentence(words, categories, derivation, provenance, name, where, parts_of_speech)

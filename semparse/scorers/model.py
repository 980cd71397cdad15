"""What training fits, its file, and the scorers that it makes."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from zipfile import BadZipFile

from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.logic.sorts import Typer
from semparse.logic.types import function, spine
from semparse.parsing.scoring import Scorer
from semparse.scorers.answer_type import AnswerType
from semparse.scorers.attachment import Attachment
from semparse.scorers.conjunctions import Conjunctions
from semparse.scorers.execution import Execution
from semparse.scorers.features import FeatureScorer
from semparse.scorers.namesakes import Namesakes
from semparse.scorers.structure import Structure
from semparse.scorers.taggers import Senses, Supertagger, Tagger
from semparse.scorers.weights import Weights
from semparse.scorers.words import Words

SWITCHABLE = ("supertagger", "senses", "structure", "answer-type", "execution")
ALL_SWITCHABLE = (*SWITCHABLE, "antecedents", "retrieval")  # with those that score no parse
CONFIDENCE = "confidence"


@dataclass
class Model:
    """The default is no training at all: a written lexicon with its own weights."""

    induced: bool = False  # whether the whole lexicon was learned, from the templates
    weights: dict[str, dict[str, float]] = field(default_factory=dict)  # by scorer, by feature
    without: Collection[str] = ()
    threshold: float = 0.0  # the confidence below which a question is declined
    overloads: Sequence[Sequence[str]] = ()  # constants, with sorts that examples apply them to

    def typer(self, kb: KnowledgeBase) -> Typer:
        """The ontology's types, with the overloads that the examples' forms need."""
        if not self.overloads:
            return kb.typer
        signature = kb.ontology.signature
        constants = dict(signature.constants)
        for name, *sorts in self.overloads:
            if name in constants:
                constants[name] += (function(*sorts, spine(constants[name][0])[1]),)
        return Typer(replace(signature, constants=constants))

    def switch_off(self, names: Collection[str]) -> None:
        if unknown := set(names) - set(ALL_SWITCHABLE):
            known = ", ".join(ALL_SWITCHABLE)
            raise SemparseError(f"no scorer is called {min(unknown)}: only {known}")
        self.without = sorted({*self.without, *names})

    def scorers(
        self, kb: KnowledgeBase, extra: Sequence[Scorer] = (), head_final: bool = False
    ) -> list[Scorer]:
        fixed: list[Scorer] = [Weights()]
        fitted: list[FeatureScorer] = [Structure(typer := self.typer(kb), self.induced)]
        if self.induced:
            fixed += [kind(kind.name not in self.without) for kind in (Senses, Supertagger)]
            fitted.append(Execution(kb))
        else:
            fixed += [Attachment(head_final), Conjunctions(kb), Namesakes(kb)]
            fitted += [AnswerType(typer), Words()]
        found = [*fixed, *extra, *(scorer for scorer in fitted if scorer.name not in self.without)]
        for scorer in found:
            if isinstance(scorer, FeatureScorer | Tagger):
                scorer.weights = self.weights.get(scorer.name, {})
        return found

    def save(self, path: Path) -> None:
        import numpy

        settings = {
            "induced": self.induced,
            "without": [*self.without],
            "threshold": self.threshold,
            "overloads": self.overloads,
        }
        names = {scorer: list(weights) for scorer, weights in self.weights.items()}
        header = json.dumps([settings, names], ensure_ascii=False).encode()
        values = [value for weights in self.weights.values() for value in weights.values()]
        numpy.savez_compressed(path, header=numpy.frombuffer(header, "uint8"), values=values)


def load_model(path: Path) -> Model:
    import numpy

    try:
        with numpy.load(path, allow_pickle=False) as arrays:
            settings, names = json.loads(arrays["header"].tobytes())
            values = iter(arrays["values"].tolist())
    except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
        raise SemparseError(f"cannot read the weights in {path}; train again ({error})") from None
    weights = {scorer: dict(zip(keys, values, strict=False)) for scorer, keys in names.items()}
    return Model(weights=weights, **settings)

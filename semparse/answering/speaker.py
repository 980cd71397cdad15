"""One language of an open knowledge base, with what was learned and taught for it."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from semparse.answering.answerer import Answerer
from semparse.answering.interpreter import Interpretation, Interpreter
from semparse.answering.language import load_language, load_lexicon
from semparse.answering.table_reading import TableGrammar, TableInterpreter
from semparse.answering.taught import Taught
from semparse.kb.base import KnowledgeBase
from semparse.kb.lessons import read_lessons
from semparse.kb.workspace import LEXICON, TABLES, WEIGHTS, Workspace
from semparse.parsing.scoring import Scorer
from semparse.scorers.model import Model, load_model
from semparse.sources import shipped
from semparse.text.lattice import Lattice


def table_model(code: str) -> Model:
    """The shipped weights for users' tables."""
    path = shipped("lexicons", code, f"{TABLES}.npz")
    return load_model(path) if path.is_file() else Model()


class Speaker:
    def __init__(
        self,
        kb: KnowledgeBase,
        workspace: Workspace,
        code: str,
        scorers: Sequence[Scorer] = (),
        without: Collection[str] = (),
        model: Model | None = None,
    ) -> None:
        """`model` takes the place of the workspace's weights."""
        folder, self.language = workspace.learned.get(code), load_language(code)
        has_tables = bool(kb.ontology.declared.tables)
        self.model = model = model or (
            load_model(folder / WEIGHTS) if folder else table_model(code) if has_tables else Model()
        )
        model.switch_off(without)
        self.lessons = read_lessons(workspace.taught(code))
        self.taught = Taught(kb, self.lessons)
        path = folder / LEXICON if folder else workspace.lexicons[code]
        self.lexicon = self.taught.extended(load_lexicon(path, kb.ontology, code, model.induced))
        parts = (self.lexicon, self.language, model, scorers)
        self.interpreter = (
            TableInterpreter(
                kb, TableGrammar(kb.ontology.signature, *parts), self.taught.definitions
            )
            if has_tables
            else Interpreter(kb, *parts)
        )
        self.answerer = Answerer(kb, self.language, model)

    def interpret(
        self, question: str, k: int = 5, guess: bool = False, wide: bool = False
    ) -> Interpretation:
        taught = self.taught.examples and self.recalled(self.interpreter.lattice(question))
        return taught or self.interpreter.interpret(question, k, guess, wide)

    def recalled(self, lattice: Lattice) -> Interpretation | None:
        found, note = self.taught.recalled(lattice), "Read like an example that was taught."
        return Interpretation(lattice, [found], [note], taught=True, trust=1.0) if found else None

"""What each path of the API does, apart from HTTP. docs/api.md describes them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict
from functools import lru_cache
from typing import NamedTuple, cast, get_args

from semparse.answering.answer import Notation
from semparse.answering.description import Description
from semparse.answering.inspection import Inspection
from semparse.answering.shown import csv_lines
from semparse.api.inspection import Workbench
from semparse.ccg.latex import latex
from semparse.ccg.records import Record, to_record
from semparse.ccg.svg import svg
from semparse.errors import SemparseError
from semparse.web.fields import QUESTION, Fields
from semparse.web.views import inspection_view

MAX_CONVERSATIONS = 1_000  # the one that was used longest ago is forgotten first
_PARAPHRASES = 3
_TURN = (*QUESTION, "earlier")


class Endpoints:
    """It is for one thread, as the knowledge base is."""

    def __init__(self, base: Workbench, name: str, read_only: bool) -> None:
        self._base, self._name, self._read_only = base, name, read_only
        self._conversation = lru_cache(MAX_CONVERSATIONS)(lambda dialogue: base.conversation())

    def ask(self, fields: Fields) -> Record:
        question, dialogue = fields.question(), fields.dialogue()
        asked = self._base if dialogue is None else self._conversation(dialogue)
        text, lang, guess = question.text, question.lang, question.guess
        return asked.ask(text, lang=lang, guess=guess, notation=_notation(fields)).to_json()

    def query(self, fields: Fields) -> Record:
        return self._base.query(fields.required("lf", str), notation=_notation(fields)).to_json()

    def inspect(self, fields: Fields) -> Record:
        return inspection_view(self._inspection(fields))

    def why(self, fields: Fields) -> Record:
        row = fields.required("row", int)
        return {"reasons": [asdict(reason) for reason in self._inspection(fields).why(row)]}

    def export(self, fields: Fields) -> Record:
        format_ = fields.choice("format", ("csv", "text", "svg", "latex", "json"))
        found = self._inspection(fields)
        if format_ == "csv":
            if found.answer.status != "answered":
                raise SemparseError("the question has no rows, as it was not answered")
            return {"text": "".join(f"{line}\n" for line in csv_lines(found.answer))}
        if (derivation := found.derivation) is None:
            raise SemparseError("the question has no derivation")
        if format_ == "json":
            return to_record(derivation)
        draw = {"svg": svg, "latex": latex}.get(format_)
        return {"text": draw([derivation]) if draw else derivation.draw()}

    def complete(self, fields: Fields) -> Record:
        found = self._base.complete(fields.required("text", str), lang=fields.lang())
        return {"completions": [asdict(completion) for completion in found]}

    def lexicon(self, fields: Fields) -> Record:
        found = self._base.look_up(fields.required("text", str), lang=fields.lang())
        return {"senses": [asdict(sense) for sense in found]}

    def describe(self, fields: Fields) -> Record:
        about = {"name": self._name, "languages": self._base.languages}
        lessons = [
            {"words": lesson.words, "means": lesson.means, "lang": code}
            for code, lesson in self._base.lessons()
        ]
        nothing = Description([], [], [], [])  # of a workspace that has only documents
        found = self._base.describe(lang=fields.lang()) if self._base.languages else nothing
        more = {"lang": fields.lang(), "lessons": lessons, "read_only": self._read_only}
        return {**about, **asdict(found), **more}

    def translate(self, fields: Fields) -> Record:
        sentence, to = fields.required("sentence", str), fields.choice("to", self._base.languages)
        guess = fields.optional("guess", False)
        return self._base.translate(sentence, to=to, lang=fields.lang(), guess=guess).to_json()

    def generate(self, fields: Fields) -> Record:
        form, lang = fields.required("lf", str), fields.choice("lang", self._base.languages)
        return self._base.generate(form, lang=lang, top=_PARAPHRASES).to_json()

    def teach(self, fields: Fields) -> Record:
        words, means = fields.required("words", str), fields.required("means", str)
        example = fields.optional("example", False)
        return {"reading": self._teacher.teach(words, means, example=example, lang=fields.lang())}

    def accept(self, fields: Fields) -> Record:
        return {"reading": self._teacher.accept(self._inspection(fields))}

    def forget(self, fields: Fields) -> Record:
        self._teacher.forget(words := fields.required("words", str), lang=fields.lang())
        return {"forgotten": words}

    @property
    def _teacher(self) -> Workbench:
        if self._read_only:
            raise SemparseError("this server was started with --read-only, so it cannot be taught")
        return self._base

    def _inspection(self, fields: Fields) -> Inspection:
        return self._base.inspect(fields.question(), fields.earlier())


def _notation(fields: Fields) -> Notation:
    return cast(Notation, fields.choice("notation", get_args(Notation), "unicode"))


class Endpoint(NamedTuple):
    respond: Callable[[Endpoints, Fields], Record]
    fields: Collection[str]


ENDPOINTS: Mapping[str, Endpoint] = {
    "ask": Endpoint(Endpoints.ask, ("question", "lang", "guess", "notation", "dialogue")),
    "query": Endpoint(Endpoints.query, ("lf", "notation")),
    "inspect": Endpoint(Endpoints.inspect, _TURN),
    "why": Endpoint(Endpoints.why, (*_TURN, "row")),
    "export": Endpoint(Endpoints.export, (*_TURN, "format")),
    "complete": Endpoint(Endpoints.complete, ("text", "lang")),
    "lexicon": Endpoint(Endpoints.lexicon, ("text", "lang")),
    "describe": Endpoint(Endpoints.describe, ("lang",)),
    "translate": Endpoint(Endpoints.translate, ("sentence", "to", "lang", "guess")),
    "generate": Endpoint(Endpoints.generate, ("lf", "lang")),
    "teach": Endpoint(Endpoints.teach, ("words", "means", "example", "lang")),
    "accept": Endpoint(Endpoints.accept, _TURN),
    "forget": Endpoint(Endpoints.forget, ("words", "lang")),
}

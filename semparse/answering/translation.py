"""Translation with the logical form as the interlingua."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol

from semparse.answering.answer import Notation, Reading
from semparse.answering.answerer import Answerer
from semparse.answering.forms import read_any
from semparse.answering.interpreter import Interpreter
from semparse.answering.language import Language
from semparse.answering.speaker import Speaker
from semparse.errors import LimitError, SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.logic.normal import normalise
from semparse.logic.terms import Entity, Term, call, unwrapped
from semparse.logic.types import OPERATORS
from semparse.text.tokens import split


class Sayer(Protocol):
    """What says forms in one language."""

    @property
    def kb(self) -> KnowledgeBase: ...

    @property
    def language(self) -> Language: ...

    @property
    def is_fluent(self) -> bool: ...

    def sentences(self, form: Term, count: int = 1, wide: bool = True) -> list[str]: ...

    def missing(self, form: Term) -> list[str]: ...


@dataclass(frozen=True)
class Glosser:
    """On a user's tables, words get their meanings after the parse, so the gloss has to serve."""

    kb: KnowledgeBase
    language: Language
    speaker: Speaker
    is_fluent: bool = True

    def sentences(self, form: Term, count: int = 1, wide: bool = True) -> list[str]:
        text = self.speaker.answerer.gloss({}).reading(form)
        try:
            best = self.speaker.interpret(text).candidates[:1]
        except LimitError:
            return []
        return [text for found in best if found.form is form]

    def missing(self, form: Term) -> list[str]:
        return []


@dataclass
class Translation(Reading):
    """What `translate` and `generate` return. `reading` is in the language of the source."""

    status: Literal["translated", "generated", "declined"] = "declined"
    text: str = ""
    lang: str = ""  # of the text
    paraphrases: list[str] = field(default_factory=list)  # the next best sentences
    alternatives: list[Translation] = field(default_factory=list)  # of rival readings
    reason: str = ""
    suggestions: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    ms: float = 0.0

    def to_json(self) -> dict[str, Any]:
        fields = {name: v for name, v in vars(self).items() if name not in ("form", "_derivation")}
        rivals = [{"text": rival.text, **Reading.to_json(rival)} for rival in self.alternatives]
        return {"status": self.status, "text": self.text} | fields | {"alternatives": rivals}

    def __str__(self) -> str:
        return self.text or self.reason


def as_asked(kb: KnowledgeBase, form: Term) -> Term:
    """The form as the parser would give it."""
    whole = call("the", form) if unwrapped(form)[0] == 1 else form
    return normalise(whole, kb.ontology.signature) or form


def generated(
    answerer: Answerer, writer: Sayer, text: str, top: int, notation: Notation
) -> Translation:
    """`text` is a form, in any notation that `query` reads."""
    read = read_any(writer.kb, text)
    if unwrapped(read.term)[0] > 1:
        raise SemparseError("a question has one unknown, and this form has more; use select")
    form = as_asked(writer.kb, read.term.replaced(read.entities))
    found = _said(writer, answerer.reading_of(form, notation), top)
    found.notes[:0] = read.notes
    return replace(found, status="generated") if found.text else found


def translated(
    reader: Interpreter | Speaker,
    answerer: Answerer,
    writer: Sayer,
    sentence: str,
    guess: bool,
    top: int = 1,
    notation: Notation = "unicode",
) -> Translation:
    """Declines what `ask` would not be sure of. Within one language, it prefers other words."""
    found, language = reader.interpret(sentence, guess=guess), reader.language
    answer = answerer.answer(found, guess or not answerer.objection(found), notation)
    if answer.form is None:
        return Translation(reason=answer.reason, suggestions=answer.suggestions)
    if answer.confidence < reader.model.threshold and not guess:
        reason = language.say("Not sure of the reading ({}).", answer.reading)
        return Translation(answer.reading, answer.lf, answer.confidence, reason=reason)
    avoided = split(sentence) if writer.language.code == language.code else ()
    best = _said(writer, answer, top, avoided)
    best.alternatives = [
        Translation(
            rival.reading,
            rival.lf,
            rival.confidence,
            rival.form,
            None,
            best.status,
            text,
            best.lang,
        )
        for rival in answer.alternatives
        if best.text and rival.form and not _foreign(writer.kb, rival.form)
        for text in writer.sentences(rival.form, wide=False)
    ]
    best.notes, best.ignored = [*found.notes, *best.notes], answer.ignored
    return best


def _said(writer: Sayer, meant: Reading, top: int, avoided: Sequence[str] = ()) -> Translation:
    assert meant.form is not None
    if top < 1:
        raise SemparseError("top must be at least 1")
    found = Translation(meant.reading, meant.lf, meant.confidence, meant.form, meant._derivation)
    found.lang = code = writer.language.code
    if not writer.is_fluent:
        advice = f"train again, or put some in sentences.{code}.txt in the workspace"
        found.notes.append(f"With no example sentences, the wording may be poor; {advice}.")
    if lacking := _foreign(writer.kb, meant.form):
        return replace(found, reason=f"The knowledge base for {code} does not have {lacking[0]}.")
    texts = writer.sentences(meant.form, top + bool(avoided))
    if texts := sorted(texts, key=lambda text: split(text) == avoided)[:top]:
        return replace(found, status="translated", text=texts[0], paraphrases=texts[1:])
    if missing := writer.missing(meant.form):
        return replace(found, reason=f"The language {code} has no word for {', '.join(missing)}.")
    return replace(found, reason=f"No sentence in {code} was found that reads back as {meant.lf}.")


def _foreign(kb: KnowledgeBase, form: Term) -> list[str]:
    """The constants and entities of a form that a knowledge base lacks."""
    known = kb.ontology.signature
    entities = [part for part in form.subterms() if isinstance(part, Entity)]
    return [
        *sorted(name for name in form.constants - OPERATORS.keys() if not known.type_of(name)),
        *(str(e) for e in entities if e.sort not in known.sorts or kb.full_name(e) is None),
    ]

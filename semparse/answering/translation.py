"""Translation with the logical form as the interlingua."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from semparse.answering.answer import Notation, Reading
from semparse.answering.forms import read_any
from semparse.answering.speaker import Speaker
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.logic.normal import normalise
from semparse.logic.terms import Entity, Term, call, unwrapped
from semparse.logic.types import OPERATORS
from semparse.text.tokens import split

if TYPE_CHECKING:  # the realiser needs numpy
    from semparse.answering.writing import Writer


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


def generated(
    writer: Writer, speaker: Speaker, text: str, top: int, notation: Notation
) -> Translation:
    """`text` is a form, in any notation that `query` reads."""
    kb = writer.kb
    read = read_any(kb, text)
    form = read.term.replaced(read.entities)
    asked = call("the", form) if unwrapped(form)[0] == 1 else form
    form = normalise(asked, kb.ontology.signature) or form
    found = _said(writer, speaker.answerer.reading_of(form, notation), top)
    found.notes = read.notes
    return replace(found, status="generated") if found.text else found


def translated(
    speaker: Speaker, writer: Writer, sentence: str, guess: bool, top: int, notation: Notation
) -> Translation:
    """Declines what `ask` would not be sure of. Within one language, it prefers other words."""
    found, say = speaker.interpret(sentence, guess=guess), speaker.language.say
    answer = speaker.answerer.answer(
        found, bool(found.candidates) and (guess or not found.is_guess()), notation
    )
    if answer.form is None:
        return Translation(reason=answer.reason, suggestions=answer.suggestions)
    if answer.confidence < speaker.model.threshold and not guess:
        reason = say("Not sure of the reading ({}).", answer.reading)
        return Translation(answer.reading, answer.lf, answer.confidence, reason=reason)
    avoided = split(sentence) if writer.language.code == speaker.language.code else ()
    best = _said(writer, answer, top, avoided)
    rivals = (_said(writer, rival, 1) for rival in answer.alternatives if best.text)
    best.alternatives = [rival for rival in rivals if rival.text]
    best.notes, best.ignored = found.notes, answer.ignored
    return best


def _said(writer: Writer, meant: Reading, top: int, avoided: Sequence[str] = ()) -> Translation:
    assert meant.form is not None
    if top < 1:
        raise SemparseError("top must be at least 1")
    found = Translation(meant.reading, meant.lf, meant.confidence, meant.form, meant._derivation)
    found.lang = code = writer.language.code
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

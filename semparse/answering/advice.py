"""What a refusal tells the user to teach."""

from __future__ import annotations

import shlex
from collections.abc import Callable

from semparse.answering.interpreter import Interpretation
from semparse.kb.ontology import Field
from semparse.logic.printing import quoted

_TEACH = "semparse teach"
Say = Callable[..., str]  # `Language.say`


def _example(say: Say) -> str:
    return say('{} --example "<this question>" "<a plainer wording>"', _TEACH)


def when_unsure(say: Say) -> str:
    return say("If that is right, --guess answers it. To settle it: {}", _example(say))


def on_words(found: Interpretation, say: Say) -> list[str]:
    """Nothing if a respelling may do."""
    if found.suggestions:
        return []
    left = found.ignored(found.candidates[0]) if found.candidates else []
    if words := found.unknown or (left[0] if len(left) == 1 else ""):
        return [say('To teach it: {} {} "<what it means, in known words>"', _TEACH, quoted(words))]
    return [say("To teach it: {}", _example(say))]


def on_dates(field: Field) -> str:
    advice = f"Say which comes first: {_TEACH} --dates dmy (or mdy)"
    return f'Day and month cannot be told apart in "{field.column}". {advice}'


def is_advice(note: str) -> bool:
    return _TEACH in note


def addressed(text: str, kb: object) -> str:
    """Its command names the knowledge base, since without one it would teach the built-in."""
    return text if kb is None else text.replace(_TEACH, f"{_TEACH} --kb {shlex.quote(str(kb))}")

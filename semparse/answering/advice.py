"""What a refusal tells the user to teach."""

from __future__ import annotations

import shlex

from semparse.answering.interpreter import Interpretation
from semparse.kb.ontology import Field
from semparse.logic.printing import quoted

_TEACH = "semparse teach"
_EXAMPLE = f'{_TEACH} --example "<this question>" "<a plainer wording>"'
UNSURE = f"If that is right, --guess answers it. To settle it: {_EXAMPLE}"


def on_words(found: Interpretation) -> list[str]:
    """Nothing if a respelling may do."""
    if found.suggestions:
        return []
    left = found.ignored(found.candidates[0]) if found.candidates else []
    if words := found.unknown or (left[0] if len(left) == 1 else ""):
        return [f'To teach it: {_TEACH} {quoted(words)} "<what it means, in known words>"']
    return [f"To teach it: {_EXAMPLE}"]


def on_dates(field: Field) -> str:
    advice = f"Say which comes first: {_TEACH} --dates dmy (or mdy)"
    return f'Day and month cannot be told apart in "{field.column}". {advice}'


def addressed(text: str, kb: object) -> str:
    """Its command names the knowledge base, since without one it would teach the built-in."""
    return text if kb is None else text.replace(_TEACH, f"{_TEACH} --kb {shlex.quote(str(kb))}")

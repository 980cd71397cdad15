"""A conversation: questions that may lean on those before them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from semparse.answering.answer import Answer, Notation
from semparse.discourse.history import Turn

History = Sequence[Turn]
Responder = Callable[[str, History, str | None, bool, Notation], tuple[Answer, History]]


@dataclass
class Conversation:
    """It holds only the forms of the last few turns, so many can share one knowledge base."""

    _respond: Responder
    history: History = ()

    def ask(
        self,
        question: str,
        *,
        lang: str | None = None,
        guess: bool = False,
        notation: Notation = "unicode",
    ) -> Answer:
        answer, self.history = self._respond(question, self.history, lang, guess, notation)
        return answer

    def reset(self) -> None:
        """Forgets the turns so far."""
        self.history = ()

"""The shell's prompt: its history and its completion."""

from __future__ import annotations

from collections.abc import Iterator

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from semparse.cli.session import Session
from semparse.errors import SemparseError


class Words(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        try:
            found = self._session.completions(typed)
        except SemparseError:  # the question itself will show the error
            return
        for completion in found:
            start = completion.start - len(typed)
            yield Completion(completion.text, start, display_meta=completion.kind)


def prompter(session: Session) -> PromptSession[str]:
    return PromptSession(
        [("bold", "> ")],
        history=_history(),
        auto_suggest=AutoSuggestFromHistory(),
        completer=Words(session),
        complete_while_typing=False,
    )


def _history() -> History:
    """Questions may be private, so only their author can read the file."""
    try:
        (path := user_state_path("semparse", ensure_exists=True) / "history").touch(0o600)
    except OSError:
        return InMemoryHistory()
    return FileHistory(path)

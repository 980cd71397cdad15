"""Sets up the writer of a language, with what its example sentences teach."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from semparse import generation
from semparse.answering.interpreter import Interpreter
from semparse.answering.speaker import Speaker
from semparse.answering.translation import Glosser, Sayer
from semparse.answering.writing import Parsed, Writer
from semparse.generation.usage import Usage, load_usage
from semparse.kb.base import KnowledgeBase
from semparse.kb.store import cached, fingerprint
from semparse.kb.workspace import USAGE, Workspace, built_in
from semparse.learning.usage import learned_usage
from semparse.sources import read_text, shipped

_CODE = sorted(Path(generation.__file__).parent.glob("*.py"))  # that names what is counted


def writer(kb: KnowledgeBase, workspace: Workspace, speaker: Speaker) -> Sayer:
    if not isinstance(speaker.interpreter, Interpreter):
        return Glosser(kb, speaker.language, speaker)
    plain = Writer(kb, speaker.interpreter, workspace.names(speaker.language.code))
    return replace(plain, usage=_usage(plain, workspace, speaker.language.code))


def _usage(plain: Writer, workspace: Workspace, code: str) -> Usage:
    """From the workspace's own sentences, or from training, or from the shipped sentences."""
    if (own := workspace.folder / f"sentences.{code}.txt").is_file():
        return _of_sentences(plain, workspace, own)
    if plain.interpreter.model.induced:
        path = workspace.learned[code] / USAGE
        return load_usage(path) if path.is_file() else Usage()
    if not (sentences := shipped("lexicons", code, "sentences.txt")).is_file():
        return Usage()
    if workspace.folder != (geography := built_in()).folder:
        with closing((kb := KnowledgeBase(geography)).database):
            found = writer(kb, geography, Speaker(kb, geography, code))
        return found.usage if isinstance(found, Writer) else Usage()
    return _of_sentences(plain, workspace, sentences)


def _of_sentences(plain: Writer, workspace: Workspace, path: Path) -> Usage:
    def parsed() -> Iterator[Parsed]:
        for line in read_text(path).splitlines():
            if line.strip() and not line.startswith("#") and (found := plain.parsed(line)):
                yield found

    code = plain.language.code
    sources = fingerprint(path, *sorted(shipped("lexicons", code).glob("*")), *_CODE)
    content = f"{sources} {workspace.state()}"
    return load_usage(
        cached(
            workspace.folder,
            f"usage.{code}",
            content,
            lambda draft: learned_usage(plain, parsed()).save(draft),
        )
    )

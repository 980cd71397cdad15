"""Writes what was learned into a workspace, so that an interruption leaves the old one whole."""

from __future__ import annotations

import filecmp
import hashlib
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from semparse.errors import SemparseError
from semparse.kb.creation import around_tables
from semparse.kb.workspace import (
    LEXICON,
    MANIFEST,
    NAMES,
    USAGE,
    WEIGHTS,
    Workspace,
    manifest_text,
    open_workspace,
)
from semparse.learning.setting import Learned
from semparse.sources import shipped

TEMPLATES = shipped("lexicons", "templates.lex")


def check_destination(source: Workspace, out: Path) -> None:
    """`out` must be new, or a workspace with the same ontology and facts as `source`."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    if not (out / MANIFEST).is_file():
        raise SemparseError(f"{out} already exists and is not a workspace; choose another --out")
    target = open_workspace(out)
    if source.sources and source.sources == target.sources:
        return
    pairs = [(source.ontology, target.ontology)]
    if isinstance(source.facts, Path) and isinstance(target.facts, Path):
        pairs.append((source.facts, target.facts))
        is_elsewhere = False
    else:
        is_elsewhere = str(source.facts) != str(target.facts)
    pairs += [(path, out / path.name) for path in source.lexicons.values()]
    if is_elsewhere or not all(b.is_file() and filecmp.cmp(a, b, shallow=False) for a, b in pairs):
        advice = f"choose another --out, or train it in place with --kb {out}"
        raise SemparseError(f"{out} has other facts, rules or words than --kb; {advice}")


def save(
    source: Workspace, out: Path, code: str, learned: Learned, names: Sequence[tuple[str, str]]
) -> Path:
    """Returns the learned lexicon's path."""
    try:
        if (out / MANIFEST).is_file():
            return out / _add(open_workspace(out), out, code, learned, names) / LEXICON
        out.resolve().parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out.resolve().parent) as scratch:
            hidden = shutil.ignore_patterns(Path(scratch).name, "__pycache__")
            draft = Path(scratch, "draft")
            if (source.folder / MANIFEST).is_file():
                shutil.copytree(source.folder, draft, ignore=hidden)
            else:
                around_tables(source.sources, draft)
            moved = {c: draft / p.relative_to(source.folder) for c, p in source.learned.items()}
            added = _add(replace(source, folder=draft, learned=moved), out, code, learned, names)
            draft.replace(out)
    except OSError as error:
        raise SemparseError(f"cannot write {out}: {error.strerror or error}") from error
    return out / added / LEXICON


def _add(
    workspace: Workspace, out: Path, code: str, learned: Learned, names: Sequence[tuple[str, str]]
) -> str:
    """The new files go into a folder of their own, and then the manifest is switched to it."""
    root = workspace.folder
    with tempfile.TemporaryDirectory(dir=root) as scratch:
        (draft := Path(scratch, "learned")).mkdir()
        include = TEMPLATES.name if learned.model.induced else f"../../lexicon.{code}.lex"
        (draft / LEXICON).write_text(learned.vocabulary.text(include), encoding="utf-8")
        if learned.model.induced:
            shutil.copyfile(TEMPLATES, draft / TEMPLATES.name)
        if names:
            rows = "".join(f"{name}\t{key}\n" for name, key in names)
            (draft / NAMES).write_text(rows, encoding="utf-8")
        if learned.usage:
            learned.usage.save(draft / USAGE)
        learned.model.save(draft / WEIGHTS)
        folder = root / "learned" / f"{code}-{_digest(draft)}"
        while folder.exists() and _digest(folder) != _digest(draft):  # edited since
            folder = folder.with_name(f"{code}-new{folder.name.removeprefix(code)}")
        if not folder.exists():
            folder.parent.mkdir(exist_ok=True)
            draft.replace(folder)
        folders = {**workspace.learned, code: folder}
        listed = {key: path.relative_to(root).as_posix() for key, path in folders.items()}
        manifest = manifest_text(out, workspace.sources, listed)
        Path(scratch, MANIFEST).write_text(manifest, encoding="utf-8")
        Path(scratch, MANIFEST).replace(root / MANIFEST)
    old = workspace.learned.get(code, folder)
    if old != folder and old.is_dir() and old.name.endswith(_digest(old)):  # edits are kept
        shutil.rmtree(old)
    return listed[code]


def _digest(folder: Path) -> str:
    contents = (path.read_bytes() for path in sorted(folder.iterdir()) if path.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]

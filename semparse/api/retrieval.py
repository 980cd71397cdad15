"""Indexing documents, for passage retrieval."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from semparse.api.base import Location, workspace_at
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.creation import around_tables, for_documents
from semparse.kb.engines.addresses import Address, address_of
from semparse.kb.workspace import MANIFEST, Workspace

if TYPE_CHECKING:  # no question needs the indexer, so it is imported when it is used
    from semparse.retrieval.indexing import Progress, Report


def index(
    documents: Sequence[Location],
    kb: Location | None = None,
    *,
    progress: Progress = lambda done, total, passages: None,
) -> Report:
    """Indexes files and folders for `kb`. If that does not exist, it becomes a new workspace."""
    from semparse.retrieval.indexing import index_files

    paths = [Path(path) for path in documents]
    is_new = bool(kb) and _is_vacant(address_of(str(kb)))
    try:
        workspace = None if is_new else workspace_at(kb)
    except SemparseError as error:
        raise SemparseError(f"{error}; --kb is a knowledge base, or a new folder") from error
    if not (workspace and workspace.passages.is_file()):  # else it may be one to take out
        for path in (path for path in paths if not path.exists()):
            raise SemparseError(f"{path} does not exist")
    if workspace is None:
        for_documents(Path(str(kb)))
        workspace = workspace_at(kb)
    elif workspace.sources and not (workspace.folder / MANIFEST).is_file():
        around_tables(workspace.sources, workspace.folder)
    workspace.passages.parent.mkdir(parents=True, exist_ok=True)
    shown, own = _shown_columns(workspace), {*workspace.sources}
    return index_files(
        workspace.passages,
        paths,
        lambda path: shown if own & {path, path.parent} else None,
        progress,
    )


def _is_vacant(folder: Address) -> bool:
    if not isinstance(folder, Path):
        return False
    return not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))


def _shown_columns(workspace: Workspace) -> set[tuple[str, str]]:
    """What the ontology hides from questions stays out of the index too."""
    if not workspace.sources:
        return set()
    kb = KnowledgeBase(workspace)
    with closing(kb.database):
        declared = kb.ontology.declared
        return {(declared.tables[field.owner], field.column) for field in declared.fields.values()}

from pathlib import Path

import pytest

import semparse

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def indexed(tmp_path):
    """Writes files into a folder, indexes that, and opens the workspace."""
    opened = []

    def indexed(files):
        (folder := tmp_path / "documents").mkdir(exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        report = semparse.index([folder], tmp_path / "kb")
        opened.append(semparse.open(tmp_path / "kb"))
        return opened[-1], report

    yield indexed
    for kb in opened:
        kb.close()


@pytest.fixture(scope="module")
def handbook(tmp_path_factory):
    semparse.index([DOCS / "handbook"], folder := tmp_path_factory.mktemp("handbook"))
    with semparse.open(folder) as kb:
        yield kb

from pathlib import Path

import pytest

from semparse.api.treebanks import load_tagger, read_treebank, train_tagger


@pytest.fixture(scope="session")
def toy():
    return Path(__file__).parents[2] / "docs" / "toy.conll"


@pytest.fixture(scope="session")
def model_file(toy, tmp_path_factory):
    path = tmp_path_factory.mktemp("treebank") / "toy.model"
    train_tagger(read_treebank(toy), path)
    return path


@pytest.fixture(scope="session")
def model(model_file):
    return load_tagger(model_file)


@pytest.fixture
def treebank_of(tmp_path):
    def read(text, encoding="utf-8"):
        (path := tmp_path / "treebank.txt").write_bytes(text.encode(encoding))
        return read_treebank(path)

    return read

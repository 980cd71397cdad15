import shutil

import pytest

import semparse
from tests.tables.databases import SHOP


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    """A copy that nothing teaches."""
    with semparse.open(shutil.copytree(SHOP, tmp_path_factory.mktemp("shop") / "shop")) as kb:
        yield kb


@pytest.fixture
def folder(tmp_path):
    """A copy of the shop's files, to change or to teach."""
    return shutil.copytree(SHOP, tmp_path / "shop")

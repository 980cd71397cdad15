import shutil

import pytest

from semparse.api.inspection import Workbench
from tests.tables.databases import SHOP


@pytest.fixture(scope="session")
def world(private_cache):
    with Workbench() as base:
        yield base


@pytest.fixture(scope="session")
def store(tmp_path_factory, private_cache):
    """A copy of the shop. A test that teaches it takes the lesson back."""
    with Workbench(shutil.copytree(SHOP, tmp_path_factory.mktemp("store") / "shop")) as base:
        yield base

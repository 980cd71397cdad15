import os
from contextlib import contextmanager
from urllib.parse import unquote, urlsplit

import pytest

from tests.engines.copies import new_database

ENGINES = ["duckdb", "postgres"]


@pytest.fixture(scope="session")
def server():
    if not (url := os.environ.get("SEMPARSE_TEST_POSTGRES")):
        pytest.skip("SEMPARSE_TEST_POSTGRES has no URL of a PostgreSQL server; .ci/run starts one")
    return url


@pytest.fixture(scope="module")
def password(server):
    """It is in the environment, as a workspace needs it to be."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PGPASSWORD", text := unquote(urlsplit(server).password))
        yield text


@contextmanager
def _empty(request, folders):
    if request.param == "duckdb":
        yield folders.mktemp("duckdb") / "data.duckdb"
    else:
        request.getfixturevalue("password")
        with new_database(request.getfixturevalue("server")) as url:
            yield url


@pytest.fixture(params=ENGINES)
def empty(request, tmp_path_factory):
    """A database with no tables yet."""
    with _empty(request, tmp_path_factory) as target:
        yield target


@pytest.fixture(scope="module", params=ENGINES)
def shared(request, tmp_path_factory):
    """The same, for all the tests of a module."""
    with _empty(request, tmp_path_factory) as target:
        yield target


@pytest.fixture
def url(server):
    with new_database(server) as found:
        yield found

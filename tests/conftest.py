import gc

import pytest

import semparse

gc.set_threshold(200_000, 20, 100)  # the open knowledge bases are large, and slow to walk


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """No test reads or writes the user's cache or data folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def geography(private_cache):
    with semparse.open() as kb:
        yield kb

import pytest

import semparse


@pytest.fixture(scope="session")
def resolver():
    return semparse.resolver()

import gc
import io
import json
import sys
from typing import NamedTuple

import pytest

from semparse import api
from semparse.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def run(geography, monkeypatch, capsys, tmp_path):
    """An exception that would reach the user as a traceback fails the test."""
    opened = api.Semparse

    def shared(kb=None, **options):
        return opened(kb, **options) if kb or any(options.values()) else geography

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["semparse", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code, *capsys.readouterr())

    monkeypatch.setattr(api, "Semparse", shared)
    monkeypatch.chdir(tmp_path)
    yield run
    gc.unfreeze()
    gc.enable()

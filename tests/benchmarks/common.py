"""What the benchmarks share: the public data, the scoring script and the unit U."""

import argparse
import importlib.util
import json
import tempfile
import timeit
from contextlib import contextmanager
from pathlib import Path

import semparse


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--errors", action="store_true", help="list each miss")
    return parser


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line]


def scoring(data):
    """The independent scorer, tools/score.py, which lies beside the data."""
    spec = importlib.util.spec_from_file_location("score", data.parent / "tools" / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def geoquery_workspace(data):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "geoquery"
        semparse.init([data / "geoquery" / "native" / "geobase.pl"], folder, "geoquery")
        yield folder


def responses(respond, texts):
    found = []
    for text in texts:
        try:
            found.append(respond(text).to_json())
        except semparse.SemparseError as error:
            found.append(semparse.Answer(status="error", reason=str(error)).to_json())
    return found


def list_misses(score, gold, predicted):
    for want, got in zip(gold, predicted, strict=True):
        result = score.score([want], [got])
        if result.right < result.total:
            shown = f"WRONG {got['lf']}" if got["status"] == "answered" else got["reason"]
            rows = f" -> {got['rows']}"[:70] + f" not {want['answer']}"[:70]
            print(f"  {want['question']}\n      {shown}{rows * (got['status'] == 'answered')}")


def unit(timer=timeit.default_timer):
    """U in milliseconds: what `python -m timeit "sum(i*i for i in range(10**6))"` reports."""
    return (
        min(timeit.repeat("sum(i*i for i in range(10**6))", timer=timer, number=5, repeat=5))
        / 5
        * 1000
    )

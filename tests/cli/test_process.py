"""What only a real process shows: hash seeds, encodings and pipes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
pytestmark = pytest.mark.usefixtures("geography")  # so that the cache is built once


def start(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.Popen(
        [sys.executable, *arguments],
        cwd=CHECKOUT,
        env=os.environ | environment,
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def test_output_depends_on_neither_hash_seed_nor_locale_nor_entry_point():
    questions = [
        "Which states border Texas or Ohio?",
        "population of Portland",
        "rivers in Georgia",
        "the three largest cities in states that do not border Québec",
        "which rivers cross texsa",
    ]
    arguments = ["ask", "--json", "--explain", "--file", "-"]
    processes = [
        start("cli.py", *arguments, PYTHONHASHSEED="1"),
        start("-m", "semparse", *arguments, PYTHONHASHSEED="2", PYTHONIOENCODING="ascii"),
    ]
    outputs = [process.communicate("\n".join(questions))[0] for process in processes]
    first, second = ([json.loads(x) | {"ms": 0} for x in out.splitlines()] for out in outputs)
    assert len(first) == len(questions)
    assert first == second


def test_a_closed_pipe_is_silent():
    reading, writing = os.pipe()
    os.close(reading)
    process = start("cli.py", "query", "city(X)", stdout=writing)
    os.close(writing)
    assert process.communicate()[1] == ""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_an_error_message():
    with Path("/dev/full").open("w") as full:
        process = start("cli.py", "query", "state(X)", stdout=full)
    [message] = process.communicate()[1].splitlines()
    assert message.startswith("Error: ")
    assert process.returncode == 2

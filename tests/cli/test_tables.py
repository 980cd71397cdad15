"""The commands on a user's tables."""

import csv
import io
import json
import shlex
import shutil
from pathlib import Path

import pytest

from tests.tables.databases import SHOP, run_sql


@pytest.fixture
def shop(run):
    return shutil.copytree(SHOP, Path("my shop"))


def test_csv_keeps_formulas_as_text_and_numbers_as_numbers(run):
    cells = "('=1+1', -2), (' @a', 0.1 + 0.2), ('-3', NULL), ('a,\"b\"' || char(10) || 'c', 1)"
    run_sql(Path("a.db"), f"CREATE TABLE memo (name, score); INSERT INTO memo VALUES {cells}")
    form = "select(the(memo), λx. row(memo_name(x), memo_score(x)))"
    status, out, err = run("query", form, "--kb", "a.db", "--csv")
    header, *rows = csv.reader(io.StringIO(out))
    assert (status, header) == (0, ["name", "score"])
    assert sorted(rows) == [["' @a", "0.3"], ["'-3", ""], ["'=1+1", "-2"], ['a,"b"\nc', "1"]]
    assert err.startswith("Read as: ")


def test_json_has_no_bytes_and_no_infinity(run):
    run_sql(Path("a.db"), "CREATE TABLE odd (a, b); INSERT INTO odd VALUES (x'00ff', 9e999)")
    assert run("query", "odd{a: A, b: B}", "--kb", "a.db", "--json").records[0]["rows"] == [
        ["00ff", "inf"]
    ]


def test_a_refusal_gives_a_command_that_teaches_this_knowledge_base(run, shop):
    ask = ("ask", "How many punters are there?", "--kb", shop, "--json")
    refusal = run(*ask)
    assert refusal.status == 1
    [advice] = refusal.records[0]["notes"]
    command = shlex.split(advice.partition("semparse ")[2])
    assert run(*command[:-1], "customers").status == 0
    assert run(*ask, "--guess").records[0]["rows"] == [[6]]
    assert run("teach", "--forget", "punters", "--kb", shop).status == 0
    assert run(*ask).status == 1


def test_explain_and_parse(run, shop):
    question = "How many orders are from customers in Denver?"
    explained = run("ask", question, "--kb", shop, "--explain", "--guess").out
    for part in ("Derivation", "joins orders.customer_id to customers.customer_id", "'Denver'"):
        assert part in explained
    assert "customer_city" in run("parse", question, "--kb", shop, "--format", "lf").out


def test_init_describe_train_and_eval(run, shop):
    assert "orders (10 rows)" in run("init", shop, "--out", "made").out
    described = json.loads(run("describe", "--kb", "made", "--json").out)
    assert [thing["count"] for thing in described["things"]] == [6, 10, 6]
    Path("examples.csv").write_text("question,answer\nHow many orders are there?,10\n")
    assert (
        "right for 1 of them" in run("train", "examples.csv", "--kb", "made", "--out", "made").out
    )
    assert run("eval", "examples.csv", "--kb", "made", "--json").records[0]["accuracy"] == 1


def test_a_missing_file_is_an_error_and_is_not_created(run):
    assert run("ask", "anything", "--kb", "no.sqlite") == (
        2,
        "",
        "Error: no.sqlite does not exist\n",
    )
    assert not Path("no.sqlite").exists()

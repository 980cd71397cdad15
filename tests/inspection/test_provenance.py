"""The facts and rules behind a row."""

import csv
import re
from contextlib import closing
from random import Random

import pytest

from semparse.errors import FormError, LimitError
from semparse.kb.provenance import why
from semparse.sources import shipped
from tests.inspection.test_inspection import sample
from tests.kb.random_forms import random_form
from tests.kb.test_compiler import opened, read


def flat(reasons):
    return [found for reason in reasons for found in (reason, *flat(reason.reasons))]


def claims(reasons):
    return [reason.claim for reason in flat(reasons)]


def test_a_row_is_proved_from_the_tables_through_the_rules(world):
    [_, border] = world.inspect("Which states border Idaho?").why(3)
    assert (border.kind, border.claim) == ("rule", "borders(Utah, Idaho)")
    assert border.source.startswith("borders(A:state, B:state) :-")
    assert claims(border.reasons) == ['state_borders{state: "Utah", neighbour: "Idaho"}']


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Which major rivers are in Texas?", r"\d+ > 750"),
        ("Which states border no states?", r"¬∃x\. state\(x\) ∧ borders\(Alaska, x\)"),
        ("How many states border Texas?", r"borders\(Oklahoma, Texas\)"),
        ("How many countries are there?", r"and 192 more"),
        ("Is Texas larger than Alaska?", r"area\(Alaska\) = 1723337"),
        ("How long is the Nile in miles?", r"length\(Nile\) = 6650"),
        ("哪些州与俄亥俄州接壤？", r"borders\(\w+州, 俄亥俄州\)"),
    ],
)
def test_each_kind_of_question(world, question, expected):
    assert any(re.fullmatch(expected, claim) for claim in claims(world.inspect(question).why(0)))


@pytest.mark.parametrize("question", sample("answering/questions.txt", 20))
def test_every_fact_is_in_the_files(world, question):
    found = world.inspect(question)
    for fact in flat(found.why(0)) if found.answer.rows else ():
        if fact.kind == "fact":
            table, cells = re.fullmatch(r"(\w+)\{(.*)\}", fact.claim).groups()
            stated = dict(re.findall(r'(\w+): "?((?<=")[^"]*|[-\d.]+)', cells))
            with shipped("kb", "geography", f"{table}.csv").open(encoding="utf-8") as file:
                assert any(stated.items() <= row.items() for row in csv.DictReader(file)), fact


def test_rows_of_tables_that_look_alike_have_their_own_proofs(store):
    found = store.inspect("What is the status of each order?")
    proofs = [found.why(row)[0].source for row in range(len(found.table.rows))]
    assert len(set(proofs)) == len(proofs) == 10
    joined = flat(store.inspect("Which customers have orders with a total over 150?").why(1))
    assert "orders{customer_id: 4} → customers{customer_id: 4}" in [r.source for r in joined]


def test_the_rows_of_random_forms_have_proofs(tmp_path):
    kb, random, proved = opened(tmp_path, ""), Random(4), 0
    with closing(kb.database):
        for _ in range(80):
            form = read(kb, random_form(random))
            try:
                rows = kb.run(form, context="en").rows
            except (FormError, LimitError):
                continue
            for row in rows[:1]:
                proved += bool(why(kb, form, row, 0, "en"))
    assert proved > 25

"""Compiled SQL gives the rows that a naive evaluator gives."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest

import semparse
from semparse.errors import FormError, LimitError
from semparse.kb.base import KnowledgeBase
from semparse.kb.workspace import open_workspace
from semparse.logic.reading import read_form
from semparse.logic.terms import App, Const
from semparse.logic.types import CORE
from tests.kb import naive, village
from tests.kb.random_forms import random_form

STORED = {
    "unstored": "",
    "half stored": ":- stored([person, name, score, likes, lonely, home]).",
    "stored": f":- stored([{', '.join(village.RELATIONS)}]).",
}


def opened(folder, ontology):
    (folder / "facts.pl").write_text(village.FACTS, encoding="utf-8")
    semparse.init([folder / "facts.pl"], folder / "village")
    (folder / "village" / "ontology.pl").write_text(village.ONTOLOGY + ontology, encoding="utf-8")
    return KnowledgeBase(open_workspace(folder / "village"))


@pytest.fixture(scope="module", params=STORED)
def kb(request, tmp_path_factory):
    kb = opened(tmp_path_factory.mktemp("village"), STORED[request.param])
    with closing(kb.database):
        yield kb


def read(kb, text):
    return read_form(text, kb.ontology.signature)


def shown(row):
    cells = (village.NAMES.get(cell, cell) for cell in row)
    return tuple(round(cell, 6) if isinstance(cell, float) else cell for cell in cells)


def check(kb, form):
    rows = [shown(row) for row in kb.run(form).rows]
    assert Counter(rows) == Counter(map(shown, naive.answer(form))), str(form)
    if isinstance(form, App) and form.op in ("ascending", "descending"):
        source, key = form.operands
        best = max if form.op == "descending" else min
        keys = {
            shown([member]): shown([best(naive.values(key.body, (member,)), default=None)])[0]
            for member in naive.values(source, ())
        }
        found = [keys[row] for row in rows]
        known = sorted((key for key in found if key is not None), reverse=best is max)
        assert found == known + [None] * found.count(None), str(form)


def test_random_forms_agree_with_the_naive_evaluator(kb, request):
    rng, used = Random(request.node.name), set()
    for _ in range(600):
        form = read(kb, random_form(rng, depth=rng.randint(1, 3)))
        assert kb.typer.fits(form), str(form)
        check(kb, form)
        used |= {part.name for part in form.subterms() if isinstance(part, Const)}
    assert used >= CORE.keys()


NOBODY = "λx. lives(x, nod:town)"


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("5 / 2", [2.5]),
        ("select(5, λn. n / 2)", [2.5]),
        ("λx. ∃n. age(x) = n ∧ n / 2 = 2.5 ∧ n > 0", ["Émile"]),
        ("λn. (n < 2 ∨ n > 9) ∧ (n = 1 ∨ n = age(emile:person))", [1]),
        ("5 / age(eve:person)", []),
        (f"row(count({NOBODY}), sum({NOBODY}, age), avg({NOBODY}, age))", [(0, 0, None)]),
        (f"max({NOBODY}, age)", []),
        ("sum(λx. ∃y. knows(x, y), age)", [83]),
        ("age(dana:person) ≠ 1", [False]),
        ("¬(age(dana:person) = 1)", [True]),
        ("age(the(adult)) < 20", [True]),
        ("argmax(person, age)", ["Ann", "Bob"]),
        ("top(person, age, 3)", ["Ann", "Bob", "Anna"]),
        ("nthmax(person, age, 2)", ["Anna"]),
        ("age(the(adult))", [18, 30, 30]),
        ("distinct(age(the(adult)))", [18, 30]),
        ("home(the(adult))", ["Zürich"]),
        ("select(the(adult), home)", ["Zürich"]),
        ("select(the(lonely), λx. row(x, year(born(x))))", [("Anna", None)]),
        ("select(the(adult), λx. row(age(x), 1))", [(18, 1), (30, 1), (30, 1)]),
        ("select(the(adult), λx. row(home(x), 1))", [("Zürich", 1)] * 3),
        ("distinct(select(the(λx. adult(x) ∨ lonely(x)), λx. row(age(x), 1)))", [(18, 1), (30, 1)]),
        ("ascending(oslo:town, λx. age(the(adult)))", ["Oslo"]),
        ("descending(the(town), height)", ["Zürich", "Oslo", "北京", "Nod"]),
        ('λx. starts_with(name(x), "éM")', ["Émile"]),
        ("λx. x ≠ oslo:town", ["Nod", "Zürich", "北京"]),
    ],
)
def test_the_intended_semantics(kb, form, expected):
    rows = [row if isinstance(row, tuple) else (row,) for row in expected]
    assert kb.run(read(kb, form)).rows == rows


def test_a_number_that_nothing_gives_a_value_is_an_error(kb):
    with pytest.raises(FormError, match="nothing gives it a value"):
        kb.run(read(kb, "λx. x > 5"))


@pytest.mark.parametrize(
    "step", ["λx. state(x) ∧ borders(x, the({}))", "λx. state(x) ∧ ∃y. borders(x, y) ∧ ({})(y)"]
)
def test_a_long_chain_of_borders_runs(geography, step):
    pairs = geography.query("λx y. state(x) ∧ state(y) ∧ borders(x, y)").rows
    form, reached = "λx. x = maine:state", {"Maine"}
    for length in range(1, 26):
        form, reached = step.format(form), {a for a, b in pairs if b in reached}
        if length in (4, 25):
            assert {name for (name,) in geography.query(form).rows} == reached


def test_runaway_recursion_is_stopped(tmp_path):
    rules = ":- relation(natural(number)). natural(0). natural(N) :- natural(M), N is M + 1."
    kb = opened(tmp_path, rules)
    with closing(kb.database):
        kb.database.time_limit = 0.05
        with pytest.raises(LimitError, match="stopped"):
            kb.run(read(kb, "count(natural)"))
        kb.database.time_limit = 5
        assert kb.run(read(kb, "count(town)")).rows == [(4,)]

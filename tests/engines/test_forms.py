"""Rules and forms give the rows that they give on SQLite."""

import os
import shutil
from contextlib import closing
from random import Random

import pytest

from semparse.errors import FormError, LimitError
from semparse.kb.base import KnowledgeBase
from semparse.kb.provenance import why
from semparse.kb.workspace import open_workspace
from tests.engines.copies import is_same, link
from tests.kb.random_forms import random_form
from tests.kb.test_compiler import opened, read

FORMS = int(os.environ.get("SEMPARSE_TEST_FORMS", 25))
RULES = """
:- stored([person, name, likes]).
:- relation(natural(number)).
:- relation(half(number)).
:- relation(twice(person, person)).
natural(0).
natural(N) :- natural(M), N is M + 1.
half(4).
half(N) :- half(M), M > 0.5, N is M / 2.
twice(A, B) :- likes(A, B).
twice(A, C) :- twice(A, B), likes(B, C).
twice(A, C) :- twice(A, B), likes(C, B).
"""


@pytest.fixture(scope="module")
def pair(shared, tmp_path_factory):
    own = opened(folder := tmp_path_factory.mktemp("village"), RULES)
    other = KnowledgeBase(
        open_workspace(link(shutil.copytree(folder / "village", folder / "linked"), shared))
    )
    with closing(own.database), closing(other.database):
        yield own, other


def test_random_forms(pair):
    (own, other), random = pair, Random(1)
    for _ in range(FORMS):
        form = read(own, random_form(random, depth=random.randint(1, 3)))
        want, got = own.run(form), other.run(form)
        assert is_same(want.rows, got.rows), str(form)
        assert "SELECT" in other.database.formatted(got.sql)


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("5 / 2", [2.5]),
        ("5 / age(eve:person)", []),
        ("2000000000 * 2000000000", [4 * 10**18]),
        ("half", [0.5, 1, 2, 4]),
        ("count(λx. reaches(ann:person, x))", [4]),
        ("descending(the(town), height)", ["Zürich", "Oslo", "北京", "Nod"]),
        ("ascending(the(person), name)", ["Ann", "Anna", "Bob", "Dana", "Eve", "Émile"]),
        ('"a" < "B"', [False]),
        ('λx. starts_with(name(x), "éM")', ["Émile"]),
        ('contains("Straße 東", "SSE 东")', [True]),
        ('contains("a%b", "_")', [False]),
        ("year_quarter(born(bob:person))", ["1994-Q4"]),
        ("year(born(anna:person))", []),
        ("days_between(born(ann:person), born(bob:person))", [275]),
    ],
)
def test_what_engines_do_in_their_own_ways(pair, form, expected):
    for kb in pair:
        assert [value for (value,) in kb.run(read(kb, form)).rows] == expected


def test_a_row_has_the_same_proof(pair):
    form = read(pair[0], "argmax(λx. reaches(anna:person, x), fans)")
    own, other = (why(kb, form, ("Bob",), 0, "en") for kb in pair)
    assert own == other != []


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("λx. twice(ann:person, x)", "in one rule only"),
        ('λx. x = 1 ∨ x = "a"', "different types"),
        ("9000000000000000000 * 2", "(?i)overflow|range"),
    ],
)
def test_what_an_engine_cannot_do_is_an_error(pair, form, cause):
    with pytest.raises(FormError, match=cause):
        pair[1].run(read(pair[1], form))


def test_a_query_is_stopped_in_time(pair, monkeypatch):
    kb = pair[1]
    with monkeypatch.context() as patch, pytest.raises(LimitError, match="stopped after"):
        patch.setattr(kb.database, "time_limit", 0.1)
        kb.run(read(kb, "count(natural)"))
    assert kb.run(read(kb, "count(town)")).rows == [(4,)]

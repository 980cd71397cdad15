"""An invented, verb-final language about a small company, with examples made from patterns."""

import json
from itertools import product

import pytest

import semparse

FACTS = """
staff(ann, sales, 52). staff(bob, sales, 48). staff(cyd, design, 61). staff(dee, design, 57).
staff(eli, design, 40). staff(fay, legal, 70). staff(gus, legal, 66). staff(hal, legal, 45).
staff(ivy, legal, 69). staff(jon, works, 33). staff(kim, works, 38). staff(lou, works, 31).
"""
ONTOLOGY = """
:- type(employee).
:- type(team).
:- attribute(salary(employee), number).
:- relation(works_in(employee, team)).
employee(N:employee) :- staff(N, _, _).
team(T:team) :- staff(_, T, _).
name(N:employee, N) :- staff(N, _, _).
name(T:team, T) :- staff(_, T, _).
salary(N:employee, S) :- staff(N, _, S).
works_in(N:employee, T:team) :- staff(N, T, _).
"""
IN = "λx. employee(x) ∧ works_in(x, {})"
PATTERNS = {
    "{} pa miru ka": IN,
    "{} pa miru tano ka": f"count({IN})",
    "{} pa zeki miru ka": f"argmax({IN}, salary)",
    "{} pa nusu miru ka": f"argmin({IN}, salary)",
    "{} pa zeki miru golo ka": f"salary(argmax({IN}, salary))",
}
PEOPLE = {"{} golo ka": "salary({})", "{} su hema ka": "λx. team(x) ∧ works_in({}, x)"}
PLAIN = {
    "miru ka": "employee",
    "hema ka": "team",
    "hema tano ka": "count(team)",
    "miru tano ka": "count(employee)",
    "zeki miru ka": "argmax(employee, salary)",
    "nusu miru ka": "argmin(employee, salary)",
}


@pytest.fixture(scope="session")
def company(tmp_path_factory, private_cache):
    folder = tmp_path_factory.mktemp("company")
    (folder / "facts.pl").write_text(FACTS)
    semparse.init([folder / "facts.pl"], folder / "kb")
    with (folder / "kb" / "ontology.pl").open("a") as file:
        file.write(ONTOLOGY)
    return folder / "kb"


@pytest.fixture(scope="session")
def pairs():
    named = [
        *product(PATTERNS.items(), ["sales", "design", "legal"]),
        *product(PEOPLE.items(), ["ann", "bob", "cyd", "dee", "fay", "gus", "jon"]),
    ]
    return [*PLAIN.items(), *((q.format(name), lf.format(name)) for (q, lf), name in named)]


@pytest.fixture(scope="session")
def write_examples(tmp_path_factory):
    def write(records):
        path = tmp_path_factory.mktemp("examples") / "examples.jsonl"
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
        return path

    return write


@pytest.fixture(scope="session")
def examples(pairs, write_examples):
    return write_examples({"question": question, "lf": form} for question, form in pairs)


@pytest.fixture(scope="session")
def trained(company, examples, tmp_path_factory):
    out = tmp_path_factory.mktemp("trained") / "kb"
    semparse.train([examples], out, company, lang="xx")
    return out

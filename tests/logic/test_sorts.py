import pytest

from semparse.logic.sorts import Typer
from tests.logic.vocabulary import SIGNATURE, TYPER, read


@pytest.mark.parametrize(
    ("form", "type_"),
    [
        ("λx. population(x)", "place → headcount"),
        ("λx. place(x) ∧ city(x)", "city → t"),
        ("λx. city(x) ∨ river(x)", "city|river → t"),
        ("λx. place(x) ∧ ¬city(x)", "place → t"),
        ("λx z. loc(x, z)", "city|river → state → t"),
        ("λx. loc(x, utah:state) ∧ population(x) > 5", "city → t"),
        ("λx. size(x) > measure(5, mile)", "river → t"),
        ("λx. ∃z. x = z ∧ borders(z, utah:state)", "state → t"),
        ("size(utah:state)", "headcount"),
        ("size(nile:river)", "distance"),
        ("argmax(λx. loc(x, utah:state), length)", "river"),
        ("sum(city, size)", "headcount"),
        ("select(the(state), capital)", "city"),
        ("max(state, name)", "text"),
    ],
)
def test_inferred_types(form, type_):
    assert TYPER.fits(read(form))
    assert str(TYPER.type_of(read(form))) == type_


@pytest.mark.parametrize(
    "form",
    [
        "λx. state(x) ∧ river(x)",
        "length(utah:state)",
        "capital(capital(utah:state))",
        "size(nile:river) > size(utah:state)",
        "argmax(state, capital)",
        "sum(state, name)",
        "λx. state(x) ∨ borders(x, nile:river)",
        "λx. ¬borders(x, nile:river)",
        "λx. state(x) ∧ ∃z. x = z ∧ length(z) > 1",
        "name(utah:state) > 5",
    ],
)
def test_ill_sorted_forms(form):
    assert not TYPER.fits(read(form))


def test_a_mismatch_names_the_smallest_part_at_fault():
    form = read("count(λx. state(x) ∧ size(x) > length(utah:state))")
    assert TYPER.mismatch(form) == (
        "length does not apply to state (it is defined for river → distance)"
    )


def test_a_loose_typer_confuses_entities_but_not_values():
    loose = Typer(SIGNATURE, loose=True)
    assert loose.fits(read("length(utah:state)"))
    assert not loose.fits(read("length(5)"))

"""Reduction, against normalisation by evaluation over terms with named variables."""

import pickle
from itertools import permutations
from random import Random

import pytest

from semparse.errors import LimitError, SourceError
from semparse.logic.terms import (
    FALSE,
    MAX_DEPTH,
    MAX_SIZE,
    TRUE,
    App,
    Const,
    Entity,
    Lam,
    Literal,
    Var,
    call,
)
from tests.logic.vocabulary import read

TYPES = ["e", "e", ("e", "e"), ("e", ("e", "e")), (("e", "e"), "e"), (("e", "e"), ("e", "e"))]


def random_term(rng, type_, scope, depth):
    """Simply typed, full of redexes, and with so few names that they shadow each other."""
    variables = [name for name, own in scope.items() if own == type_]
    if depth > 0 and rng.random() < 0.6:
        source = rng.choice(TYPES)
        function = random_term(rng, (source, type_), scope, depth - 1)
        return "apply", function, random_term(rng, source, scope, depth - 1)
    if variables and rng.random() < 0.7:
        return "variable", rng.choice(variables)
    if type_ != "e" and depth > -3:
        name = rng.choice("xyz")
        return "lambda", name, random_term(rng, type_[1], {**scope, name: type_[0]}, depth - 1)
    if scope and depth > -2:
        name = rng.choice(list(scope))
        return "apply", ("apply", ("constant", "g"), ("variable", name)), ("constant", "a")
    return "constant", rng.choice("abc")


def built(named, scope=()):
    match named:
        case "variable", name:
            return Var(scope.index(name))
        case "constant", name:
            return Const(name)
        case "lambda", name, body:
            return Lam(built(body, (name, *scope)))
        case "apply", function, operand:
            return built(function, scope)(built(operand, scope))


def evaluated(named, values):
    """A closure, or a head with its operands."""
    match named:
        case "variable", name:
            return values[name]
        case "constant", name:
            return (name,)
        case "lambda", name, body:
            return lambda value: evaluated(body, {**values, name: value})
        case "apply", function, operand:
            function, operand = evaluated(function, values), evaluated(operand, values)
            return function(operand) if callable(function) else (*function, operand)


def read_back(value, level):
    """Nested tuples in which a variable is the number of binders above its own."""
    if callable(value):
        return "λ", read_back(value((level,)), level + 1)
    return value[0], *(read_back(operand, level) for operand in value[1:])


def as_tuples(term, level):
    if isinstance(term, Lam):
        return "λ", as_tuples(term.body, level + 1)
    head, operands = (term.head, term.operands) if isinstance(term, App) else (term, ())
    label = level - 1 - head.index if isinstance(head, Var) else head.name
    return label, *(as_tuples(operand, level) for operand in operands)


@pytest.mark.parametrize("seed", range(4))
def test_random_open_terms_reduce_as_closures_do(seed):
    rng, seen = Random(seed), {}
    for _ in range(300):
        named = random_term(rng, rng.choice(TYPES), {"x": "e", "y": ("e", "e")}, 5)
        term = built(named, ("y", "x"))
        expected = read_back(evaluated(named, {"x": (0,), "y": (1,)}), 2)
        assert as_tuples(term, 2) == expected, named
        assert seen.setdefault(expected, term) is term


def test_substitution_does_not_capture():
    assert read("λz. (λx z. borders(x, z))(z)") is read("λa b. borders(a, b)")
    assert read("λa b. borders(a, b)") is not read("λa b. borders(b, a)")


def test_names_of_variables_do_not_matter():
    assert read("λx. ∃z. borders(x, z)") is read("λz. ∃x. borders(z, x)")


@pytest.mark.parametrize(("op", "unit"), [("and", TRUE), ("or", FALSE)])
def test_order_grouping_and_repetition_of_members_do_not_matter(op, unit):
    members = [Const("p"), call("q", Var(0)), call("q", Literal(1)), call("q", Literal("1"))]
    terms = {
        call(op, call(op, a, b), call(op, c, unit, d, a)) for a, b, c, d in permutations(members)
    }
    assert [term.operands for term in terms] == [tuple(members)]


def test_conjuncts_are_sorted_and_merged_again_after_substitution():
    both = read("λa b. state(a) ∧ state(b)")
    ohio, utah = Entity("ohio", "state"), Entity("utah", "state")
    assert both(ohio, utah) is both(utah, ohio)
    assert both(ohio, ohio) is call("state", ohio)


def test_a_term_is_itself_after_pickling():
    term = read('λx. borders(x, utah:state) ∧ name(x) ≠ "a" ∧ size(x) > 2.5')
    assert pickle.loads(pickle.dumps(term)) is term


def test_depth_is_limited():
    term = Const("a")
    for _ in range(MAX_DEPTH - 1):
        term = call("f", term)
    with pytest.raises(LimitError, match="deep"):
        call("f", term)


def test_size_is_limited():
    term, doubled = Const("a"), Lam(call("f", Var(0), Var(0)))
    with pytest.raises(LimitError, match="parts"):
        for _ in range(MAX_SIZE.bit_length()):
            term = doubled(term)


def test_the_deepest_term_can_be_reduced_and_printed():
    body = Var(0)
    for _ in range(MAX_DEPTH - 2):
        body = call("capital", body)
    term = Lam(body)(Entity("utah", "state"))
    assert read(str(term)) is term


@pytest.mark.parametrize(
    "text", ["(λx. x(x))(λx. x(x))", "(λx. x(x)(x))(λx. x(x)(x))", "(λx. ¬x(x))(λx. ¬x(x))"]
)
def test_a_term_that_never_reduces_is_an_error(text):
    with pytest.raises(SourceError, match="never reduces"):
        read(text)

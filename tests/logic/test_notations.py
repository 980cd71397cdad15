"""Every form reads back as itself, in each notation; a malformed one says where and why."""

from random import Random

import pytest

from semparse.errors import LimitError, SourceError
from semparse.logic.printing import show
from semparse.logic.reading import MAX_FORM_LENGTH
from semparse.logic.shapes import shape
from semparse.logic.spf import Spf
from semparse.logic.terms import Const, Entity, Lam, Literal, Var, call
from semparse.logic.types import CORE, VARIADIC, Arrow, spine
from tests.logic.vocabulary import SIGNATURE, TYPER, read

SPF = Spf(TYPER)
NOTATIONS = {
    "unicode": (show, read),
    "ascii": (lambda term: show(term, ascii_only=True), read),
    "spf": (SPF.show, SPF.read),
}
NUMBERS = [0, 7, -85, 3.5, -0.25, 1e-7, 2.5e30, 2**62 + 1, -(2**62) - 1]
TEXTS = [
    "new york",
    "",
    "a_b",
    'say "hi"',
    "d'Alene",
    "a\\b",
    "two\nlines",
    "北京",
    "12",
    " a",
    "λ",
]
TEXTS += ["$0", "a:b", "(", "1e5", "x", "lambda", "not", "and", "or", "exists", "forall", "order"]
TEXTS += ["notable", "lambdas", "equals", "state", "true", "mile", "a\\\n", "ohio\n"]
ATOMS = [*map(Literal, NUMBERS + TEXTS), *(Entity(text, "state") for text in TEXTS)]
HEADS = {name: spine(shape(SIGNATURE.type_of(name))) for name in [*CORE, *SIGNATURE.constants]}
CONNECTIVES = ["and", "or", "not", "implies", "exists", "forall"]


def random_form(rng, type_, bound, depth):
    """Eta-long and simply typed, under `bound` variables of type e."""
    if isinstance(type_, Arrow):
        return Lam(random_form(rng, type_.target, bound + 1, depth))
    if type_ == "e" and (depth <= 0 or rng.random() < 0.3):
        return Var(rng.randrange(bound)) if bound and rng.random() < 0.6 else rng.choice(ATOMS)
    names = [name for name, (_, result) in HEADS.items() if result == type_]
    if depth <= 0:
        names = [name for name in names if name not in CONNECTIVES]
    elif rng.random() < 0.5:  # where precedence matters
        names = CONNECTIVES if type_ == "t" else list("+-*/")
    parameters = HEADS[name := rng.choice(names)][0]
    parameters += parameters[: rng.randrange(2)] * (name in VARIADIC)
    return call(name, *(random_form(rng, p, bound, depth - 1) for p in parameters))


@pytest.fixture(scope="module")
def forms():
    rng, types = Random(0), ["e", "t", Arrow("e", "t"), Arrow("e", Arrow("e", "t"))]
    return [random_form(rng, rng.choice(types), 0, rng.randint(1, 4)) for _ in range(600)]


def test_the_random_forms_use_every_operator(forms):
    used = {part.name for form in forms for part in form.subterms() if isinstance(part, Const)}
    assert used >= CORE.keys()


@pytest.mark.parametrize("notation", NOTATIONS)
def test_random_forms_read_back_as_the_same_object(forms, notation):
    write, read_back = NOTATIONS[notation]
    for form in [*ATOMS, *forms]:
        assert read_back(write(form)) is form, write(form)


@pytest.mark.parametrize(
    ("unicode", "ascii_"),
    [
        ("λx. state(x) ∧ size(x) > -85", r"\x. state(x) & size(x) > -85"),
        ('λx. size(x) ≤ 3.5 ∨ name(x) = "new york"', r'\x. size(x) <= 3.5 | name(x) = "new york"'),
        ("∀x. state(x) → ¬∃y. loc(y, x)", "forall x. state(x) -> !exists y. loc(y, x)"),
        ("argmax(state, population)", "argmax(state, population)"),
        ("1 - (2 - 3) - 4 * -5", "1 - (2 - 3) - 4 * -5"),
        ("λf.λx. f(capital(x))", r"\f.\x. f(capital(x))"),
    ],
)
def test_a_form_prints_as_it_was_written(unicode, ascii_):
    assert show(read(ascii_)) == unicode
    assert show(read(unicode), ascii_only=True) == ascii_


def test_spf_spellings_come_from_the_ontology():
    names = {"s": "state", "next_to:<lo,<lo,t>>": "borders", "pop:<lo,<i,t>>": "population"}
    text = "(lambda $0:e (lambda $1:e (and:<t*,t> (next_to:<lo,<lo,t>> $0 utah:s) "
    text += "(pop:<lo,<i,t>> $0 $1))))"
    form = read("λx n. borders(x, utah:state) ∧ population(x) = n")
    assert Spf(TYPER, names).read(text) is form
    assert Spf(TYPER, names).show(form) == text


@pytest.mark.parametrize(
    ("reader", "text", "line", "column", "message", "hint"),
    [
        (read, "λx. state(x", 1, 12, "end of input", "not closed"),
        (read, "λx. state(x))", 1, 13, "')'", "too many"),
        (read, "λx state(x)", 1, 9, "'('", "a dot follows"),
        (read, "λx. state(x) ∧\n  rivr(x)", 2, 3, "unknown constant rivr", "river?"),
        (read, "state(utah:stat)", 1, 12, "unknown type stat", "state?"),
        (read, "size(utah:state) # 2", 1, 18, "'#'", "a form looks like"),
        (read, "state(1, 2)", 1, 1, "state takes 1 argument", "operators"),
        (read, "count(3)", 1, 1, "has type e, not e → t", "operators"),
        (read, "1e999", 1, 1, "too large", "operators"),
        (read, "", 1, 1, "end of input", ""),
        (SPF.read, "(lambda $0:e (state:<s,t> $0)", 1, 30, "end of input", "not closed"),
        (SPF.read, "(lambda $0:e (state:<s,t> $1))", 1, 27, "$1 is not bound", "lambda"),
        (SPF.read, "(state:<s,t> utah)", 1, 18, "')'", "has a type"),
        (SPF.read, "(stat:<s,t> utah:state)", 1, 2, "unknown constant", "ontology"),
    ],
)
def test_a_malformed_form_has_a_place_and_a_hint(reader, text, line, column, message, hint):
    with pytest.raises(SourceError) as caught:
        reader(text)
    heading, shown, caret, advice = str(caught.value).splitlines()
    assert heading.startswith(f"<form>:{line}:{column}: ") and message in heading
    assert shown == "    " + text.split("\n")[line - 1]
    assert caret == " " * (3 + column) + "^"
    assert advice.startswith("hint: ") and hint in advice


def test_the_caret_allows_for_wide_characters():
    with pytest.raises(SourceError) as caught:
        read('"北京" = nme')
    assert str(caught.value).splitlines()[2] == " " * len('    "1234" = ') + "^"


def test_length_and_nesting_are_limited():
    with pytest.raises(LimitError, match="longer"):
        read("1" + " " * MAX_FORM_LENGTH)
    with pytest.raises(SourceError, match="deep"):
        read("capital(" * 2000 + "utah:state" + ")" * 2000)

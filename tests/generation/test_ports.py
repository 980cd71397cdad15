"""Combining ports agrees with combining meanings."""

import random

from semparse.generation.patterns import patterns, width
from semparse.generation.ports import applied, canonical
from semparse.logic.reading import read_form
from semparse.logic.types import Signature, function

SIGNATURE = Signature({}, {"r": (function("e", "e", "t"),), "f": (function("e", "e"),)})
SET = function("e", "t")


def pattern(text, shape):
    [found] = patterns(read_form(text, SIGNATURE), shape, SIGNATURE)
    return found


def test_scope_makes_no_difference():
    def facts(text):
        found = pattern(text, SET)
        links = [(f.symbol, [r == found.ports[0] for r in f.referents]) for f in found.facts]
        return sorted(links)

    in_place = facts("λx. r(x, no(λy. r(y, y)))")
    assert in_place == facts("λx. ¬∃y. r(y, y) ∧ r(x, y)")
    assert in_place != facts("λx. ¬∃y. r(y, y) ∧ r(y, x)")


def test_a_modifier_shares_its_referent_with_its_noun():
    shape = function(SET, "e", "t")
    assert width(shape) == 2
    assert canonical(-1 - port for port in pattern("λn x. n(x)", shape).ports) == (-1, -1)
    assert canonical(-1 - port for port in pattern("λn x. n(f(x))", shape).ports) == (-1, -2)


def test_ports_fit_just_if_some_referents_make_them_equal():
    chance = random.Random(3)
    values = [(a, b, c, d) for a in (0, 1) for b in (0, 1) for c in (0, 1) for d in (0, 1)]
    outcomes = set()
    for _ in range(300):
        functor, argument = (canonical(chance.choices([0, 1, -1, -2], k=n)) for n in (4, 3))
        fitting = [
            own
            for own in values
            if [p if p >= 0 else own[-1 - p] for p in functor[:3]]
            == [p if p >= 0 else own[1 - p] for p in argument]
        ]
        found = applied(functor, argument, 3)
        outcomes.add(found is None)
        assert (found is not None) == bool(fitting)
        if found and found[0][0] >= 0:
            last = functor[3]
            assert {last if last >= 0 else own[-1 - last] for own in fitting} == {found[0][0]}
    assert outcomes == {True, False}

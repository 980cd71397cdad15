"""Random languages. Each is grown from one derivation, so that its sentence tends to parse."""

from collections import defaultdict
from dataclasses import replace
from itertools import count
from random import Random

from semparse.ccg.categories import Atom, Functor, Modes, shape_of
from semparse.ccg.combinators import CONJUNCTION, RAISING, Rules, UnaryRule
from semparse.ccg.lexicon import Entry, Lexicon
from semparse.logic.terms import Const, Lam, Var, call, lift, wrapped
from semparse.logic.types import Arrow

S, NP, N = Atom("S"), Atom("NP"), Atom("N")
ATOMS = {"S": "t", "NP": "e", "N": Arrow("e", "t")}
VP, GAPPED = Functor(S, "\\", NP), Functor(S, "/", NP)
SUBJECT, OBJECT = Functor(S, "/", VP), Functor(S, "\\", GAPPED)
ARGUMENTS = [S, S, NP, NP, NP, N, Atom("N", "a"), Atom("N", "b"), VP, GAPPED]
ARGUMENTS += [Functor(GAPPED, "/", NP), Functor(VP, "\\", NP), Functor(VP, "/", NP)]
COORDINATED = [S, N, VP, GAPPED, SUBJECT]
MODES = [Modes.ALL] * 4 + [Modes.NONE, Modes.HARMONIC, Modes.CROSSED]
WORDS = ["ba", "di", "fo", "gu", "ke", "lo", "mi", "nu"]


def eta_long(term, type_):
    if not isinstance(type_, Arrow):
        return term
    return Lam(eta_long(lift(term)(eta_long(Var(0), type_.source)), type_.target))


def invent(seed):
    """A lexicon, and a sentence."""
    rng, phrases, numbers = Random(seed), defaultdict(list), count()

    def meaning(type_):
        return eta_long(Const(f"c{next(numbers)}"), type_)

    def weight():
        return rng.randint(-8, 8) / 4

    def marked(category):
        if isinstance(category, Atom):
            return category
        return replace(category, result=marked(category.result), modes=rng.choice(MODES))

    def phrase(category):
        words = tuple(rng.choices(WORDS, k=rng.choice([1, 1, 1, 2])))
        for _ in range(rng.choice([1, 1, 2])):
            term = meaning(shape_of(category, ATOMS))
            phrases[words].append(Entry(marked(category), term, weight()))
        return [*words, *rng.choice([()] * 9 + [("um",), ("um", "er")])]

    def grown(category, size):
        if size == 1:
            return phrase({SUBJECT: NP, OBJECT: NP}.get(category, category))
        left = rng.randint(1, size - 1)
        if category in COORDINATED and rng.random() < 0.2:
            return [
                *grown(category, left),
                rng.choice(["et", "vel"]),
                *grown(category, size - left),
            ]
        passed = []
        while isinstance(category, Functor) and len(passed) < 2 and rng.random() < 0.7:
            passed.append(category)
            category = category.result
        secondary = rng.choice([category, *ARGUMENTS])
        primary = Functor(category, rng.choice("/\\"), secondary)
        for functor in reversed(passed):
            secondary = replace(functor, result=secondary)
        first, second = (primary, secondary) if primary.slash == "/" else (secondary, primary)
        return grown(first, left) + grown(second, size - left)

    sentence = ["um"] * (rng.random() < 0.2) + grown(S, rng.randint(3, 6))
    for word, op in [("et", "and"), ("vel", "or")]:
        phrases[word,].append(Entry(CONJUNCTION, wrapped(call(op, Var(1), Var(0)), 2)))
    unary = [
        UnaryRule(">T", NP, marked(SUBJECT), RAISING, -0.25, raising=True),
        UnaryRule("<T", NP, marked(OBJECT), RAISING, -0.5, raising=True),
        UnaryRule("bare", N, NP, meaning(Arrow(ATOMS["N"], "e")), weight()),
        UnaryRule("gap", GAPPED, N, meaning(Arrow(ATOMS["N"], ATOMS["N"])), weight()),
    ]
    unary = [rule for rule in unary if rng.random() < 0.7]
    rules = Rules(ATOMS, unary, [(CONJUNCTION, category) for category in COORDINATED], [S])
    skipped = frozenset({("um",), ("um", "er"), ("er",), (rng.choice(WORDS),)})
    return Lexicon(rules, dict(phrases), {}, skipped, {}), " ".join(sentence)

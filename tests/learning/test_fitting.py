import random
from math import exp, log

import pytest

from semparse.ccg.categories import Atom
from semparse.learning.alignment import Alignment
from semparse.learning.chunks import chunks
from semparse.learning.loglinear import Option, fit
from semparse.logic.terms import Lam, X, call
from semparse.scorers.taggers import shared_tag


@pytest.mark.parametrize("seed", range(3))
def test_the_fit_recovers_the_weights_that_made_the_data(seed):
    chance = random.Random(seed)
    truth = {name: chance.uniform(-2, 2) for name in "abc"}
    groups = []
    for _ in range(4000):
        features = chance.sample(sorted(truth), chance.randint(1, 2))
        right = chance.random() < 1 / (1 + exp(-sum(truth[name] for name in features)))
        groups.append([Option(features, right), Option([], not right)])
    assert fit(groups, 0.01) == pytest.approx(truth, abs=0.25)


def test_any_correct_option_counts():
    group = [Option(["a"], True), Option(["a"], True), Option([], False)]
    other = [Option(["a"], False), Option(["a"], False), Option([], True)]
    assert fit([group, other] * 50, 1e-6)["a"] == pytest.approx(log(0.5), abs=0.01)


def test_a_symbol_aligns_with_its_word_and_not_with_the():
    pairs = [(["the", "big", "dog"], ["BIG", "DOG"]), (["the", "big", "cat"], ["BIG", "CAT"])]
    alignment = Alignment([*pairs, (["the", "dog"], ["DOG"]), (["the", "cat"], ["CAT"])])
    assert max(["the", "big", "dog"], key=lambda word: alignment.score(word, "BIG")) == "big"


def test_only_tokens_that_keep_together_are_joined():
    runs = [("next", "to", noun) for noun in "abc"] + [("big", noun) for noun in "aaabbb"]
    assert chunks(runs) == {("next", "to"), ("big",), ("a",), ("b",), ("c",)}


def test_constants_in_the_same_template_share_its_tag():
    noun = Atom("N")
    river, lake = (shared_tag(noun, Lam(call(name, X))) for name in ("river", "lake"))
    assert (river.sense, lake.sense) == ("river", "lake")
    assert river.template == lake.template

"""The estimates against a plain reading of the method, and the two ways of scoring."""

import random
from collections import Counter, defaultdict
from math import isclose, log10

import numpy as np
import pytest

from semparse.errors import SemparseError
from semparse.ngrams.estimation import discounts, estimate
from semparse.ngrams.index import Index
from semparse.ngrams.model import BOS, EOS, SPACE, UNKNOWN
from semparse.ngrams.perplexity import score
from semparse.ngrams.vocabulary import Vocabulary


def corpus(seed, size, kinds=60):
    rng, words = random.Random(seed), [f"w{n}" for n in range(kinds)]
    weights = [(n + 1) ** -1.5 for n in range(kinds)]
    return [rng.choices(words, weights, k=rng.randint(0, 9)) for _ in range(size)]


def steps(sentence):
    marked = (BOS, *sentence, EOS)
    return [(marked[:n], marked[n]) for n in range(1, len(marked))]


def textbook(sentences, order):
    """Chen and Goodman's recursion, over dicts."""
    seen, before = Counter(), defaultdict(set)
    for context, word in (step for sentence in sentences for step in steps(sentence)):
        seen.update((*context, word)[-n:] for n in range(1, min(order, len(context) + 1) + 1))
    for gram in seen:
        before[gram[1:]].add(gram[0])
    counts = {g: c if len(g) == order or g[0] == BOS else len(before[g]) for g, c in seen.items()}
    taken = [
        discounts(np.array([c for g, c in counts.items() if len(g) == n + 1], int))
        for n in range(order)
    ]
    following = defaultdict(dict)
    for gram, count in counts.items():
        following[gram[:-1]][gram[-1]] = count

    def probability(context, word):
        lower = probability(context[1:], word) if context else 1 / (len(following[()]) + 1)
        if not (after := following.get(context)):
            return lower
        off = {other: taken[len(context)][min(count, 3)] for other, count in after.items()}
        own = after.get(word, 0) - off.get(word, 0)
        return (own + sum(off.values()) * lower) / sum(after.values())

    return lambda context, word: probability(context[max(0, len(context) + 1 - order) :], word)


@pytest.mark.parametrize("order", [1, 2, 3, 5, 14])
@pytest.mark.parametrize("size", [1, 6, 400])
def test_both_ways_of_scoring_agree_with_the_textbook(order, size):
    sentences = corpus(size, size)
    model, expected = estimate(sentences, order), textbook(sentences, order)
    tests = [*sentences[:10], *corpus(0, 20, 80), ["new", "w0", "newer"]]
    for sentence, found in zip(tests, score(model, map(" ".join, tests)), strict=True):
        wanted = [log10(expected(*step)) for step in steps(sentence)]
        assert [model.log_probability(*s) for s in steps(sentence)] == pytest.approx(
            wanted, abs=1e-5
        )
        assert found.log_probability == pytest.approx(sum(wanted), abs=1e-4)
        assert found.tokens == len(wanted)
        assert found.unknown == sum(word not in model.words for word in sentence)


@pytest.mark.parametrize("sentences", [[["a"]], [["a", "a"]] * 50, [[]], corpus(1, 300)])
def test_every_context_has_a_whole_distribution(sentences):
    model = estimate(sentences, 4)
    for context in [(), ("new",), *(c for s in sentences[:8] for c, _ in steps(s))]:
        found = [10 ** model.log_probability(context, w) for w in model.words if w != BOS]
        assert isclose(sum(found), 1, abs_tol=1e-5)
        assert min(found) > 1e-12


def test_discounts_follow_the_counts_of_counts():
    counts = np.repeat([0, 1, 2, 3, 4, 9], [2, 100, 50, 20, 10, 7])
    assert discounts(counts) == pytest.approx([0, 0.5, 1.4, 2])


@pytest.mark.parametrize("having", [[5, 0, 1, 1], [5, 2, 1, 0], [10, 1, 10, 1]])
def test_discounts_that_would_be_unsound_are_fixed_ones(having):
    assert discounts(np.repeat([1, 2, 3, 4], having)).tolist() == [0, 0.5, 1, 1.5]


@pytest.mark.parametrize("unit", ["words", "characters"])
def test_marks_in_the_text_are_not_doubled(unit):
    plain, marked = estimate([["a", "b"]], 3, unit), estimate([[BOS, "a", "b", EOS]], 3, unit)
    assert score(plain, ["a b"]).total == score(marked, ["<s> a b </s>"]).total


def test_an_unknown_word_in_the_text_teaches_where_they_occur():
    model = estimate([["mr", UNKNOWN]] * 5 + [["the", "cat"]], 2)
    assert model.log_probability(("mr",), "darcy") > model.log_probability(("the",), "darcy") + 0.5


def test_a_model_of_characters_is_one_of_spelt_words():
    spelt = estimate([["北", "京", SPACE, "大"], ["大", "学"]], 3)
    model = estimate([["北京", "大"], ["大学"]], 3, "characters")
    assert score(model, ["北京  大人"]).total == score(spelt, [f"北 京 {SPACE} 大 人"]).total


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([], 3), "no sentences"),
        (([["a"]], 0), "from 1 to"),
        (([["a"]], 10**9), "from 1 to"),
        (([["a"]], 2, "bytes"), "words or characters"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(SemparseError, match=message):
        estimate(*arguments)


def test_a_sentence_must_be_split():
    with pytest.raises(TypeError, match="split it"):
        estimate(["a b"], 2)


def test_a_long_text_is_the_sum_of_its_sentences():
    model, lines = estimate(corpus(1, 50), 3), ["w0 w1", "w2 new", ""]
    assert list(score(model, lines * 3000)) == list(score(model, lines)) * 3000


@pytest.mark.parametrize("size", [0, 1, 7, 5000])
def test_the_index_finds_what_a_dict_does(size):
    rng = np.random.default_rng(size)
    keys, wanted = np.unique(rng.integers(0, 20_000, size)), np.arange(20_000)[::-1].copy()
    positions, rows = Index(keys).find(wanted)
    assert dict(zip(wanted[positions], rows, strict=True)) == {k: n for n, k in enumerate(keys)}


def test_the_vocabulary_splits_as_python_does():
    rng = random.Random(0)
    pieces = ["a", "abcd", "é", "北京", "𠮷", "\0", "\udc80", *" \t\n\r\xa0\u3000\x1c\u2028"]
    lines = ["".join(rng.choices(pieces, k=rng.randint(0, 14))) for _ in range(600)]
    words = ["?", "a ", *dict.fromkeys(" ".join(lines[:300]).split())]
    ids = {word: number for number, word in enumerate(words)}
    numbers, lengths = Vocabulary(words, 0).numbered(lines)
    assert numbers.tolist() == [ids.get(word, 0) for word in " ".join(lines).split()]
    assert lengths.tolist() == [len(line.split()) for line in lines]

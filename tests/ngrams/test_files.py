"""Models written and read back, other tools' ARPA files, and malformed ones."""

import gzip
import random
from itertools import product

import numpy as np
import pytest

from semparse.api.ngrams import load_lm, save_lm, score_lm
from semparse.errors import SemparseError, SourceError
from semparse.ngrams.estimation import estimate

# Pruned, as SRILM may leave it: no <unk>, few back-offs, and "b a b" without "b a".
ARPA = """Made by another tool

\\data\\
ngram 1=4
ngram  2 = 2
ngram 3=2

\\1-grams:
-0.5 a -0.25
-0.75\tb\t-0.125
-99\t<s>\t-0.5
-1\t</s>

\\2-grams:
-0.2\ta b
-0.1\t<s> a\t-0.3

\\3-grams:
-0.05\t<s> a b
-0.01\tb a b

\\end\\
"""


@pytest.fixture
def loaded(tmp_path):
    def loaded(content):
        path = tmp_path / "model.lm"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_lm(path)

    return loaded


@pytest.mark.parametrize("name", ["m.npz", "m", "m.arpa", "m.ARPA", "m.arpa.gz"])
@pytest.mark.parametrize(("order", "unit"), [(1, "words"), (3, "characters"), (9, "words")])
def test_a_model_reads_back(tmp_path, name, order, unit):
    rng, words = random.Random(order), ["a", "北京", "-1", "\\end\\", "#", "{}", "<UNK>", "nan"]
    lines = [" ".join(rng.choices(words, k=rng.randint(1, 5))) for _ in range(60)]
    model = estimate(map(str.split, lines[:40]), order, unit)
    save_lm(model, tmp_path / name)
    again = load_lm(tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert (again.unit, again.sizes) == (unit, model.sizes)
    assert score_lm(again, lines).total.perplexity == pytest.approx(
        score_lm(model, lines).total.perplexity
    )


@pytest.mark.parametrize(
    "content",
    [
        ARPA,
        "\ufeff" + ARPA.replace("\n", "\r\n"),
        ARPA.replace("\n", " \n\n"),
        gzip.compress(ARPA.encode()),
    ],
    ids=["plain", "windows", "spaced", "gzipped"],
)
def test_another_tools_file(loaded, content):
    scores = list(score_lm(loaded(content), ["a b", "b a b", "a c"]))
    assert [found.log_probability for found in scores] == pytest.approx(
        [-0.1 - 0.05 - 1.125, -1.25 - 0.625 - 0.01 - 1.125, -0.1 - 100.55 - 1]
    )
    assert scores[2].perplexity_of_known == pytest.approx(10 ** (1.1 / 2))


@pytest.mark.parametrize("seed", range(10))
def test_any_pruned_file_backs_off_by_the_definition(loaded, seed):
    rng = random.Random(seed)
    grams = [[("a",), ("b",), ("c",), ("</s>",)]]
    grams += [rng.sample(list(product("abc", repeat=n)), rng.randint(0, 8)) for n in (2, 3, 4)]
    table = {g: (-rng.random(), -rng.random() * (len(g) < 4)) for level in grams for g in level}
    lines = ["\\data\\", *(f"ngram {n}={len(level)}" for n, level in enumerate(grams, 1))]
    for n, level in enumerate(grams, 1):
        lines += [f"\\{n}-grams:", *(f"{table[g][0]} {' '.join(g)} {table[g][1]}" for g in level)]
    model = loaded("\n".join([*lines, "\\end\\"]))

    def defined(gram):
        if gram in table:
            return table[gram][0]
        return table.get(gram[:-1], (0, 0))[1] + defined(gram[1:])

    for gram in product("abc", repeat=4):
        assert model.log_probability(gram[:-1], gram[-1]) == pytest.approx(defined(gram), abs=1e-5)
        whole = sum(defined((*gram, "</s>")[:n]) for n in range(1, 6))
        assert score_lm(model, " ".join(gram)).total.log_probability == pytest.approx(
            whole, abs=1e-5
        )


def test_the_unknown_word_in_capitals_and_an_infinite_weight(loaded):
    model = loaded(ARPA.replace("1=4", "1=5").replace("-99", "-3\t<UNK>\n-inf"))
    assert model.log_probability((), "c") == -3
    assert model.log_probability((), "<s>") == -100


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("\\data\\", "data", 1, "no .data. line"),
        ("ngram 1=4", "ngram 1=four", 4, "expected ngram 1=COUNT"),
        ("ngram 3=2", "ngram 4=2", 6, "expected ngram 3=COUNT"),
        ("ngram 3=2", "ngram 3=5", 6, "5 3-grams are declared, but 2"),
        ("ngram 3=2", "", 16, "take no back-off"),
        ("-0.5 a", "-0,5 a", 9, "not a number"),
        ("-0.5 a", "0.5 a", 9, "0 or less"),
        ("-0.5 a", "nan a", 9, "0 or less"),
        ("a -0.25", "a inf", 9, "not a usable back-off"),
        ("-1\t</s>", "-1\tc", 8, "lack </s>"),
        ("-0.2\ta b", "-0.2\ta", 15, "not a 2-gram"),
        ("-0.2\ta b", "-0.2\ta c", 15, "c is not among the 1-grams"),
        ("-0.2\ta b", "-0.2\t<s> a", 16, "also on line 15"),
        ("\\2-grams:", "\\3-grams:", 14, "expected .2-grams:"),
        ("\n\\end\\\n", "", 20, "ends before .end."),
    ],
)
def test_a_malformed_file_gives_the_line(loaded, old, new, line, message):
    with pytest.raises(SourceError, match=f"model.lm:{line}:1: .*{message}"):
        loaded(ARPA.replace(old, new))


def test_any_damage_is_read_or_refused_by_line(loaded):
    rng, refused = random.Random(0), 0
    for _ in range(300):
        start = rng.randrange(len(ARPA))
        text = (
            ARPA[:start]
            + rng.choice(["", " ", "\n", "é", "9"])
            + ARPA[start + rng.choice([0, 1, 9, 999]) :]
        )
        try:
            assert score_lm(loaded(text), "a b").total.tokens == 3
        except SourceError:
            refused += 1
    assert refused > 150


def test_a_file_that_is_no_model(loaded, tmp_path):
    save_lm(estimate([["a"]], 2), path := tmp_path / "m.npz")
    with pytest.raises(SemparseError, match="damaged"):
        loaded(path.read_bytes()[:-40])
    with pytest.raises(SemparseError, match="cannot unpack"):
        loaded(gzip.compress(ARPA.encode())[:-20])
    with pytest.raises(SemparseError, match=":9: this is not UTF-8"):
        loaded(ARPA.replace("-0.5 a", "-0.5 é").encode("latin-1"))
    for header, message in [
        (b"[1]", "not an n-gram model"),
        (b'{"format": "next"}', "format 'next'"),
    ]:
        np.savez(path, header=np.frombuffer(header, np.uint8))
        with pytest.raises(SemparseError, match=message):
            load_lm(path)


def test_a_failed_write_keeps_the_old_model(tmp_path):
    (path := tmp_path / "m.arpa").write_text(ARPA)
    with pytest.raises(SemparseError, match="cannot hold the word 'new york'"):
        save_lm(estimate([["new york"]], 2), path)
    assert path.read_text() == ARPA

from dataclasses import fields, replace
from itertools import product

import numpy
import pytest

from semparse.api.treebanks import load_tagger, read_treebank, train_tagger
from semparse.errors import LimitError, SemparseError
from semparse.treebank import balance, maxent, parser, storage
from semparse.treebank.categories import read_category
from semparse.treebank.chain import Chain
from semparse.treebank.network import Network
from semparse.treebank.supertagger import Supertagger
from semparse.treebank.tokens import tokenise

VERB = r"(S[dcl]\NP)/NP"


def drawn(generator, *shape):
    return generator.standard_normal(shape).astype(numpy.float32)


def every_sequence(scores, transitions):
    """For one sentence."""
    length, count = scores.shape
    return {
        tags: scores[range(length), tags].sum() + transitions[tags[:-1], tags[1:]].sum()
        for tags in product(range(count), repeat=length)
    }


@pytest.mark.parametrize("length", [1, 2, 4])
def test_marginals_and_best_sequences_against_enumeration(length):
    generator = numpy.random.default_rng(length)
    scores, transitions = drawn(generator, length, 5, 3), drawn(generator, 3, 3)
    candidates = generator.permuted(numpy.tile(numpy.arange(3), (length, 5, 1)), axis=-1)
    chain = Chain(transitions)
    marginals = numpy.take_along_axis(chain.marginals(scores, candidates), candidates.argsort(), -1)
    sequences, totals = chain.best(scores, candidates, 6)
    for n in range(5):
        every = every_sequence(scores[:, n], transitions)
        expected = numpy.zeros((length, 3))
        for tags, score in every.items():
            expected[range(length), tags] += numpy.exp(score)
        assert marginals[:, n] == pytest.approx(expected / expected[0].sum(), abs=1e-5)
        best = sorted(every, key=every.get, reverse=True)[:6]
        assert list(map(tuple, sequences[:, n].T))[: len(best)] == best
        assert totals[n] == pytest.approx([*map(every.get, best), *[-numpy.inf] * 6][:6], abs=1e-4)


def test_the_networks_gradient_is_that_of_its_loss():
    generator = numpy.random.default_rng(0)
    shapes = [(6, 4), (2, 5, 9), (2, 3, 9), (7, 3), (3, 3)]
    network = Network(*(drawn(generator, *shape) / 2 for shape in shapes))
    clues, tags = numpy.arange(6).reshape(3, 2, 1), generator.integers(0, 3, (3, 2))

    def loss(network):
        scores = network.scores(clues)
        tables = [every_sequence(scores[:, n], network.transitions) for n in range(2)]
        totals = [numpy.logaddexp.reduce(list(table.values())) for table in tables]
        return sum(totals) - sum(table[tuple(tags[:, n])] for n, table in enumerate(tables))

    gradient = network.gradient(clues, tags, numpy.ones_like)
    for name in (field.name for field in fields(Network)):
        weights = getattr(network, name)
        step = drawn(generator, *weights.shape) / 200
        above, below = (loss(replace(network, **{name: weights + s})) for s in (step, -step))
        slope = (getattr(gradient, name).reshape(step.shape) * step).sum()
        assert (above - below) / 2 == pytest.approx(slope, rel=0.02, abs=1e-5), name


def test_the_maximum_entropy_model_learns_transitions_and_is_normalised_at_each_word():
    """Only a sentence's first word has a telling clue, and the tags go round in turn."""
    tags = numpy.array([(first + n) % 3 for first in range(30) for n in range(3)])
    clues = numpy.where(numpy.arange(90) % 3, 4, tags + 1)[:, None]
    model = maxent.fitted(clues, tags, [3] * 30, numpy.ones((90, 3), bool))
    allowed = numpy.ones((3, 1, 3), bool)
    raw = model.scores(numpy.array([2, 4, 4]).reshape(3, 1, 1), allowed)
    every = every_sequence(model.normalised(raw, allowed)[:, 0], model.transitions)
    assert max(every, key=every.get) == (1, 2, 0)
    for first in range(3):
        onward = [score - raw[0, 0, first] for tags, score in every.items() if tags[0] == first]
        assert numpy.exp(onward).sum() == pytest.approx(1, abs=1e-5)


def test_a_sequence_that_leaves_an_argument_over_is_out_of_balance():
    categories = list(map(read_category, ["NP", "N", VERB, r"S[dcl]\NP", r"(S\NP)\(S\NP)"]))
    found = balance.estimated(categories, numpy.array([0, 3] * 20), [2] * 20)
    scores = found.scores(numpy.array([[0, 2, 1], [1, 3, 4], [0, 3, 0], [0, 2, 4]]).T)
    assert scores[0] == scores[1] == 0 > scores[2] == scores[3]


@pytest.mark.parametrize("epochs", [0, 16])
def test_context_decides_and_unseen_words_are_guessed(toy, tmp_path, epochs):
    train_tagger(read_treebank(toy), tmp_path / "model", epochs=epochs)
    model = load_tagger(tmp_path / "model")
    assert (model.tagger.network is None) == (epochs == 0)
    tags = [tag.category for tag in model.tag("The zebra saw the saw.")]
    assert tags == ["NP/N", "N", VERB, "NP/N", "N", "."]
    assert model.evaluate_tagger(read_treebank(toy)).accuracy > 0.97


def test_training_gives_the_same_model_again(toy, model, tmp_path):
    train_tagger(read_treebank(toy), tmp_path / "model")
    assert load_tagger(tmp_path / "model").tag("Zed saw it", 0) == model.tag("Zed saw it", 0)


def test_a_batch_is_tagged_as_its_sentences_are(model, toy):
    sentences = [sentence.words[::-1] for sentence in read_treebank(toy).sentences]
    alone = numpy.vstack([model.tagger.tag([words]).probabilities for words in sentences])
    assert model.tagger.tag(sentences).probabilities == pytest.approx(alone, abs=1e-4)


def test_tagger_scores(model, treebank_of):
    text = "The\tNP/N\ncat\tN\nsleeps\tS[dcl]\\NP\n.\t.\n\n"
    scores = model.evaluate_tagger(treebank_of(text + text.replace("cat\tN", "yak\tNEW")))
    assert (scores.words, scores.accuracy, scores.sentence_accuracy) == (8, 7 / 8, 1 / 2)
    assert (scores.unseen_words, scores.unseen_accuracy, scores.recall_at_two) == (1, 0, 7 / 8)
    widths = [level.categories_per_word for level in scores.multi_tagging]
    assert widths == sorted(widths)
    assert widths[0] == 1 < widths[-1]


def test_the_parser_asks_for_more_categories_when_it_must(model, monkeypatch):
    monkeypatch.setattr(Supertagger, "_best", lambda self, scores, rivals: rivals[..., 0] * 0)
    assert str(model.parse("Ann saw Bob")) == f"Ann|N saw|{VERB} Bob|N"
    monkeypatch.setattr(parser, "GAPS", ())
    declined = model.parse("Ann saw Bob")
    assert (declined.derivation, str(declined)) == (None, "Ann|N saw|N Bob|N")


def test_without_a_supertagger_a_word_keeps_to_the_categories_that_it_was_seen_with(model):
    sentences = [["Ann", "saw", "zebras"], ["Ann", "garden", "Bob"]]
    assert [bool(found) for found in model.parser.parse_untagged(sentences)] == [True, False]
    assert all(model.parser.parse_untagged(sentences, opened=True))


def test_a_treebank_of_one_word(treebank_of, tmp_path):
    train_tagger(treebank_of("你\tX\n"), tmp_path / "model")
    model = load_tagger(tmp_path / "model")
    assert [tag.category for tag in model.tag("a b")] == ["X", "X"]
    with pytest.raises(SemparseError, match="cannot parse"):
        model.parse("你")


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Ann's dog doesn’t bark.", "Ann 's dog does n’t bark ."),
        ('"I can\'t," she said (twice)...', '" I ca n\'t , " she said ( twice ) ...'),
        (
            "It cost $1,200.50 at 2:30 in the U.S. today",
            "It cost $ 1,200.50 at 2:30 in the U.S. today",
        ),
        ("A well-known C++ book—by J. Doe?!", "A well-known C++ book — by J. Doe ? !"),
        ("I cannot see New~York at -5", "I can not see New~York at -5"),
        ("the dogs' bowls", "the dogs ' bowls"),
    ],
)
def test_tokens(model, text, tokens):
    assert tokenise(text, model.tagger.dictionary) == tokens.split()


def test_limits(model):
    with pytest.raises(LimitError, match="the limit is 120"):
        model.parse("dog " * 121)
    with pytest.raises(LimitError, match="characters"):
        model.tag("!" * 20_000)
    with pytest.raises(SemparseError, match="empty"):
        model.tag("  ")


def test_a_model_that_cannot_be_used(model_file, tmp_path, monkeypatch):
    whole = model_file.read_bytes()
    for damaged in (b"", b"text", whole[:5000], whole[:5000] + b"\0" * 50 + whole[5050:]):
        (tmp_path / "model").write_bytes(damaged)
        with pytest.raises(SemparseError, match="is damaged, or is not a model"):
            load_tagger(tmp_path / "model")
    monkeypatch.setattr(storage, "FORMAT", 2)
    with pytest.raises(SemparseError, match="another format"):
        load_tagger(model_file)

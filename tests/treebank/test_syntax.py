import random
from functools import cache
from math import inf
from pathlib import Path

import pytest

from semparse.api.treebanks import read_treebank
from semparse.ccg.combinators import is_normal, origin
from semparse.parsing.tables import MAX_UNARY_CHAIN
from semparse.treebank import search
from semparse.treebank.categories import read_category
from semparse.treebank.evaluation import Agreement, agreement, brackets, parser_scores
from semparse.treebank.grammar import Grammar, counted
from semparse.treebank.induction import with_derivations
from semparse.treebank.rules import regular
from semparse.treebank.sentences import Sentence

HERE = Path(__file__).parent
CASES = [b.split("\n")[:3] for b in (HERE / "dependencies.txt").read_text().split("\n\n")[1:]]


def induced(text):
    words, tags = zip(*(token.split("|") for token in text.split()), strict=True)
    return next(with_derivations([Sentence(words, list(map(read_category, tags)))]))


def shown(sentence):
    words = sentence.words
    return [f"{words[a]}.{slot}>{words[b]}" for a, _, slot, b in sentence.dependencies()]


def certain(sentence):
    return [[(category, 0.0)] for category in sentence.categories]


@pytest.mark.parametrize(("title", "text", "expected"), CASES, ids=[case[0] for case in CASES])
def test_dependencies(title, text, expected):
    assert shown(induced(text)) == expected.split()


def test_dependencies_of_a_treebanks_own_rules():
    _, appositive, _, listing = read_treebank(HERE / "derivations.auto").sentences
    assert shown(appositive) == ["rose.1>Prices", "a.1>surprise"]
    assert shown(listing) == []


def test_a_modifier_passes_a_feature_on():
    verb, adverb = map(read_category, [r"(S[pss]\NP)/PP", r"(S\NP)\(S\NP)"])
    assert [(rule.name, result) for rule, result in regular(verb, adverb)] == [("<B×", verb)]


def test_tags_that_do_not_combine_get_no_derivation():
    assert induced(r"Ann|NP to|(S[to]\NP)/(S[b]\NP) left|S[dcl]\NP").derivation is None


def test_a_grammar_finds_the_derivations_that_it_was_counted_in():
    sentences = read_treebank(HERE / "derivations.auto").sentences[:3]
    grammar = Grammar(counted(sentence.derivation for sentence in sentences))
    for sentence in sentences:
        found = grammar.best(sentence.words, certain(sentence))
        assert brackets(found) == brackets(sentence.derivation)


@pytest.mark.parametrize("usual", [0, 1])
def test_rule_probabilities_decide_an_attachment(treebank_of, usual):
    dogs, barking = "(<L N X X dogs N>)", r"(<L S[ng]\NP X X barking S[ng]\NP>)"
    trees = [
        rf"(<T NP 0 1> (<T N 0 2> {dogs} (<T N\N 0 1> {barking} ) ) )",
        rf"(<T NP 0 2> (<T NP 0 1> {dogs} ) (<T NP\NP 0 1> {barking} ) )",
    ]
    sentences = treebank_of("\n".join([trees[usual]] * 20 + [trees[1 - usual]])).sentences
    grammar = Grammar(counted(sentence.derivation for sentence in sentences))
    found = grammar.best(sentences[0].words, certain(sentences[0]))
    assert brackets(found) == {(0, 2, ["N", "NP"][usual])}


def exhaustive_best(grammar, options):
    """CKY with no beam, over categories with their origins."""

    @cache
    def cell(start, end):
        items = {(c, ""): score for c, score in options[start]} if end == start + 1 else {}

        def keep(rule, category, score):
            key = category, origin(rule)
            items[key] = max(score, items.get(key, -inf))

        for middle in range(start + 1, end):
            for (left, of_left), a in cell(start, middle).items():
                for (right, of_right), b in cell(middle, end).items():
                    for rule, category in grammar.rules.combine(left, right):
                        if is_normal(rule, of_left, of_right):
                            keep(rule, category, a + b + grammar.binary(rule, left, right))
        for _ in range(MAX_UNARY_CHAIN):
            for (source, how), score in list(items.items()):
                for rule, category in grammar.rules.change(source) if how != "conjunct" else ():
                    keep(rule, category, score + rule.weight)
        return items

    whole = cell(0, len(options)).items()
    finished = ((c, s) for (c, how), s in whole if how != "conjunct" and grammar.rules.finishes(c))
    return max((score + grammar.root(category) for category, score in finished), default=None)


def test_the_search_is_as_good_as_exhaustive_cky(model, toy):
    generator, grammar, categories = random.Random(1), model.parser.grammar, model.tagger.categories
    outcomes = set()
    for sentence in read_treebank(toy).sentences:
        options = [
            [(c, -3 * generator.random()) for c in dict.fromkeys(generator.sample(rivals, 3))]
            for rivals in ([gold] * 30 + list(categories) for gold in sentence.categories)
        ]
        found, best = grammar.best(sentence.words, options), exhaustive_best(grammar, options)
        outcomes.add(found is None)
        if found is None:
            assert best is None
        else:
            assert found.score + grammar.root(found.category) == pytest.approx(best, abs=0.03)
    assert outcomes == {True, False}


def test_a_search_that_grows_too_large_gives_up(model, toy, monkeypatch):
    sentence = read_treebank(toy).sentences[0]
    assert model.parser.grammar.first(sentence.words, [certain(sentence)])
    monkeypatch.setattr(search, "_FEW", 0)
    monkeypatch.setattr(search, "_MAX_WORK", 1)
    assert model.parser.grammar.first(sentence.words, [certain(sentence)]) is None


def test_agreement():
    assert agreement([({1, 2, 3}, {1, 4}), ({5}, set())]) == Agreement(1 / 2, 1 / 4, 1 / 3)


def test_punctuation_does_not_count_whatever_its_category():
    absorbed = induced(r"the|NP/N dog|N ,|, left|S[dcl]\NP .|.")
    modifying = induced(r"the|NP/N dog|N ,|NP\NP left|S[dcl]\NP .|S[dcl]\S[dcl]")
    assert brackets(absorbed.derivation) == {(0, 2, "NP"), (0, 3, "S[dcl]")}
    scores = parser_scores(lambda words: [modifying.derivation], [absorbed])
    assert scores.labelled_brackets.f1 == scores.labelled_dependencies.f1 == 1


def test_parser_scores():
    gold = induced(r"Ann|NP walked|(S[dcl]\NP)/PP to|PP/NP Paris|NP")
    found = induced(r"Ann|NP walked|S[dcl]\NP to|((S\NP)\(S\NP))/NP Paris|NP")
    scores = parser_scores(lambda words: [found.derivation, None], [gold, gold])
    assert (scores.coverage, scores.tag_accuracy, scores.reference) == (0.5, 0.25, "induced")
    assert scores.unlabelled_brackets == Agreement(1, 1 / 2, 2 / 3)
    assert scores.labelled_brackets == Agreement(2 / 3, 1 / 3, 4 / 9)
    assert scores.unlabelled_dependencies == Agreement(2 / 3, 1 / 3, 4 / 9)
    assert scores.labelled_dependencies == Agreement(0, 0, 0)

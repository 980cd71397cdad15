"""The shift-reduce parser finds what an exhaustive CKY parser finds, and obeys its scorer."""

from dataclasses import dataclass
from math import inf

import pytest

from semparse.answering.language import load_lexicon
from semparse.ccg.lexicon import Entry
from semparse.ccg.loading import LexiconReader
from semparse.kb.base import KnowledgeBase
from semparse.kb.workspace import built_in
from semparse.logic.sorts import Typer
from semparse.logic.terms import Const
from semparse.logic.types import Signature, function
from semparse.parsing.parser import Parser
from semparse.parsing.scoring import Panel, Scorer
from semparse.scorers.weights import Weights
from semparse.text.lattice import build_lattice
from semparse.text.numbers import Numerals
from semparse.text.tokens import split, tokenize
from tests.parsing.cky import best_scores
from tests.parsing.invented import invent

WIDE = 10**6


def checked_parse(lattice, rules, typer):
    parser = Parser(rules, typer, Weights())
    found = parser.parse(lattice, WIDE, WIDE)
    expected = best_scores(lattice, rules, typer, Weights())
    assert {c.form: c.score for c in found} == pytest.approx(expected)
    assert len(found) == len(expected)
    scores = [round(candidate.score, 6) for candidate in found]
    assert scores == sorted(scores, reverse=True)
    for k in (1, 3):
        assert [c.form for c in parser.parse(lattice, k, WIDE)] == [c.form for c in found[:k]]
    for node in (node for c in found for node in c.derivation.nodes() if node.children):
        assert node.term is node.step.meaning(*(child.term for child in node.children))
    return found


def test_invented_languages_parse_as_with_cky():
    steps = set()
    for seed in range(300):
        lexicon, sentence = invent(seed)
        lattice = build_lattice(tokenize(sentence), lexicon, Signature(), Numerals())
        for candidate in checked_parse(lattice, lexicon.rules, Typer(Signature())):
            nodes = candidate.derivation.nodes()
            steps |= {node.step.name for node in nodes if not isinstance(node.step, Entry)}
    combinators = {side + kind for side in "<>" for kind in ("", "B", "B×", "B2", "B2×", "T")}
    assert steps == {*combinators, "Φ", "bare", "gap"}


def test_normal_form_keeps_a_bracketing_whose_rival_needs_third_degree_composition(tmp_path):
    (path := tmp_path / "deep.lex").write_text(
        """@category S, A, B, C, D, E, F : e
        ba => S/*(((A/C)/E)/F) : λf. f(1, 2, 3)
        di => A/B : λb. abs(b)
        fo => (B/C)/D : λd c. d - c
        gu => (D/E)/F : λf e. f / e""",
        encoding="utf-8",
    )
    lexicon = LexiconReader(Signature(), split).read(path).lexicon()
    lattice = build_lattice(tokenize("ba di fo gu"), lexicon, Signature(), Numerals())
    [found] = checked_parse(lattice, lexicon.rules, Typer(Signature()))
    assert str(found.form) == "abs(1 / 2 - 3)"


@pytest.fixture(scope="module")
def english():
    workspace = built_in()
    kb = KnowledgeBase(workspace)
    yield kb, load_lexicon(workspace.lexicons["en"], kb.ontology)
    kb.database.close()


@pytest.mark.parametrize(
    "question",
    [
        "which states border texas or ohio",
        "what is the longest river in colorado",
        "how many people live in new york",
        "which states does the mississippi cross",
        "states that border states that border utah",
        "some river crosses every state",
        "please list cities with over 500000 people",
        "rivers that texas has and ohio borders",
    ],
)
def test_english_parses_as_with_cky(english, question):
    kb, lexicon = english
    tokens = tokenize(question)
    mentions = kb.names.mentions([token.key for token in tokens])
    lattice = build_lattice(tokens, lexicon, kb.ontology.signature, Numerals(), mentions)
    assert checked_parse(lattice, lexicon.rules, kb.typer)


HOT_DOG = """
@category S : t
@category NP : e
hot dog => NP : sausage
hot     => NP/NP : λx. hot(x)
dog     => NP : hound {-1}
dog     => NP : clamp {-2}
sells   => S\\NP : λx. sells(x)
"""
SAUSAGE, HOUND, CLAMP = "sells(sausage)", "sells(hot(hound))", "sells(hot(clamp))"


@pytest.fixture
def ranking(tmp_path):
    constants = dict.fromkeys(["sausage", "hound", "clamp"], ("e",))
    constants |= {"hot": (function("e", "e"),), "sells": (function("e", "t"),)}
    signature = Signature({}, constants)
    (path := tmp_path / "hot.lex").write_text(HOT_DOG + "@skip well", encoding="utf-8")
    lexicon = LexiconReader(signature, split).read(path).lexicon()
    lattice = build_lattice(tokenize("hot dog sells well"), lexicon, signature, Numerals())

    def ranked(*scorers):
        parser = Parser(lexicon.rules, Typer(signature), Panel([Weights(), *scorers]))
        return [str(candidate.form) for candidate in parser.parse(lattice)]

    return ranked


@dataclass
class Bias(Scorer):
    score: float
    text: str = "hot dog"


class Spans(Bias):
    def span(self, lattice, span):
        return self.score if lattice.text(span.start, span.end) == self.text else 0.0


class Entries(Bias):
    def entry(self, lattice, span, entry):
        return self.score if entry.term is Const("sausage") else 0.0


class Combinations(Bias):
    def combination(self, lattice, rule, children):
        return self.score if children[0].term is Const("sausage") else 0.0


class Candidates(Bias):
    def candidate(self, lattice, candidate):
        return self.score if candidate.form.mentions({"sausage"}) else 0.0


@pytest.mark.parametrize("hook", [Spans, Entries, Combinations, Candidates])
def test_each_hook_adds_to_the_score_and_can_rule_out(ranking, hook):
    assert ranking() == [SAUSAGE, HOUND, CLAMP]
    assert ranking(hook(-1.5)) == [HOUND, SAUSAGE, CLAMP]
    assert ranking(hook(-1.5), hook(-1.5)) == [HOUND, CLAMP, SAUSAGE]
    assert ranking(hook(-inf)) == [HOUND, CLAMP]


def test_a_scorer_can_forbid_passing_over_a_word(ranking):
    assert ranking(Spans(-inf, "well")) == []

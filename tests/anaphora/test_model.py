import json
import math
import random
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from semparse import SemparseError
from semparse.anaphora import Attributes, Candidate, load_model
from semparse.anaphora.fitting import fit, unfitted
from semparse.anaphora.mentions import Mention, Position

HE, SHE = (Attributes("animate", gender, "singular") for gender in ("masculine", "feminine"))
IT = Attributes("inanimate", "neuter", "singular")


def invented(seed, taken_up):
    """Documents in which the pronoun always agrees with the mention of one role."""
    chance = random.Random(seed)
    for _ in range(200):
        roles = chance.sample(["subject", "object"], 2)
        attributes = dict(zip(roles, chance.sample([HE, SHE, IT], 2), strict=True))
        names = [
            Mention(10 * at, role, "name", role, Position(0, 0, 0), attributes[role], "name")
            for at, role in enumerate(roles)
        ]
        wanted = attributes[taken_up]
        cues = ("verb shines",) if wanted == IT else ("verb sings",)
        yield [*names, Mention(30, "p", "pronoun", "subject", Position(0, 1, 1), wanted, cues=cues)]


@pytest.fixture
def start(resolver):
    return unfitted(resolver.analyser.lexicon)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("role", ["subject", "object"])
def test_em_finds_the_hidden_link_and_never_loses_likelihood(start, seed, role):
    likelihoods = []
    model = fit(list(invented(seed, role)), start, progress=lambda _, x: likelihoods.append(x))
    assert all(later >= earlier - 1e-9 for earlier, later in pairwise(likelihoods))
    assert likelihoods[-1] > likelihoods[0] + 0.3
    rivals = [Candidate(1, name, 0, "animate") for name in ("subject", "object")]
    chances = dict(zip(("subject", "object"), model.log_probabilities(rivals, HE), strict=True))
    assert math.exp(chances[role]) > 0.8
    assert sum(model.emission(pronoun, HE) for pronoun in model.pronouns) == pytest.approx(1)


def test_a_verb_selects_the_class_of_its_subjects(start):
    model = fit(list(invented(0, "subject")), start)
    shines, sings = model.compatibility(["verb shines"]), model.compatibility(["verb sings"])
    assert shines["inanimate"] > 0.8 and sings["animate"] > 0.8


def test_the_shipped_model_prefers_what_is_recent_a_subject_and_in_agreement():
    model, plain = load_model(), Candidate(1, "subject", 0, "inanimate", "singular")
    for worse in (
        replace(plain, sentences_back=3),
        replace(plain, role="other"),
        replace(plain, animacy="animate"),
        replace(plain, number="plural"),
    ):
        first, second = model.log_probabilities([plain, worse], IT)
        assert first > second
        assert math.exp(first) + math.exp(second) == pytest.approx(1)
    assert model.log_probabilities([]) == []


def test_a_gap_agrees_with_anything():
    rivals = [Candidate(1, "subject", 0, "animate"), Candidate(1, "subject", 0, "inanimate")]
    assert load_model().log_probabilities(rivals) == pytest.approx([math.log(0.5)] * 2, abs=0.01)


def test_ranking_needs_neither_the_segmenter_nor_numpy():
    code = """import sys
from semparse.anaphora import Candidate, load_model
load_model().log_probabilities([Candidate(1, "subject", 0)])
sys.exit("rjieba" in sys.modules or "numpy" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_shipped_model_has_the_lexicons_pronouns_and_weights(start):
    model = load_model()
    assert model.pronouns == start.pronouns
    assert {name: w for name, w in model.links.items() if name.startswith("gap ")} == start.links


def test_a_model_is_read_as_it_was_saved(tmp_path):
    load_model().save(tmp_path / "model.json")
    assert load_model(tmp_path / "model.json") == load_model()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format 2"),
        ({"links": []}, "not a pronoun model"),
        ({"links": {"none": math.nan}}, "not a pronoun model"),
        ({"agreement": {"person third=third": -1}}, "not a pronoun model"),
        ({"pronouns": ["what"]}, "not a pronoun model"),
    ],
)
def test_a_damaged_model_is_refused(tmp_path, change, message):
    load_model().save(path := tmp_path / "model.json")
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")) | change))
    with pytest.raises(SemparseError, match=message):
        load_model(path)

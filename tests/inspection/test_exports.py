"""Derivations as SVG, LaTeX and JSON, and what a notebook shows."""

import json
import re
import sys
from random import Random
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from semparse.answering.answer import Answer
from semparse.ccg.derivations import Derivation
from semparse.errors import SemparseError
from semparse.logic.latex import latex_form
from semparse.logic.terms import Literal
from tests.cli.conftest import run  # noqa: F401
from tests.inspection.test_inspection import sample

ODD = "<b>&amp; $x_1$ 100% #1 {a} \\input ^~ \x07"
CHINESE = "哪些州与俄亥俄州接壤？"


@pytest.fixture(scope="module")
def derivations(world, store):
    questions = [*sample("answering/questions.txt", 15), CHINESE]
    found = [world.inspect(question).derivation for question in questions]
    found.append(store.ask(f'products whose name contains "{ODD}"', guess=True).derivation)
    return list(filter(None, found))


def test_json_reads_back(derivations):
    for derivation in derivations:
        again = Derivation.from_json(json.loads(json.dumps(derivation.to_json())))
        assert again.to_json() == derivation.to_json() and str(again) == str(derivation)
        for node, original in zip(again.nodes(), derivation.nodes(), strict=True):
            assert node.term is original.term and node.category == original.category
            assert (
                not node.children
                or node.step.meaning(*(c.term for c in node.children)) is node.term
            )


def test_damaged_json_is_refused_or_read(derivations):
    text, random, refused = json.dumps(derivations[0].to_json()), Random(2), 0
    places = list(re.finditer(r'(?<=[\[ ])("[^"\\]*"|\d+)(?=[,\]}])', text))
    for place in random.choices(places, k=150):
        other = random.choice(["null", "-1", "[]", '"x"', "1e999", "NaN", "true", str(10**30)])
        try:
            str(
                Derivation.from_json(
                    json.loads(text[: place.start()] + other + text[place.end() :])
                )
            )
        except SemparseError:
            refused += 1
    assert refused > 75
    with pytest.raises(SemparseError, match="format 2"):
        Derivation.from_json({"format": 2})


def test_svg_is_well_formed_and_no_two_texts_overlap(derivations):
    for derivation in derivations:
        root = ElementTree.fromstring(derivation.to_svg())
        assert {node.tag.partition("}")[2] for node in root} == {"title", "rect", "text", "path"}
        texts, boxes = root.findall("{*}text"), []
        assert next(t.text for t in texts if t.get("font-weight")) == derivation.leaves()[0].text
        for text in texts:
            width = 7.8 * cell_len(text.text)
            left = float(text.get("x")) - width / (1 if text.get("text-anchor") else 2)
            assert 0 < left < left + width < int(root.get("width"))
            y = float(text.get("y"))
            assert not any(abs(y - v) < 11 and left < b and a < left + width for a, b, v in boxes)
            boxes.append((left, left + width, y))


def test_latex_has_only_its_own_commands_and_balanced_braces(derivations):
    own = (
        "shift unary combine begin end lambda wedge vee neg exists forall to neq leq geq times Phi"
    )
    own += " backslash cdot mathsf textsf text textbackslash textless textgreater textbar"
    own += " textasciicircum textasciitilde"
    for derivation in derivations:
        preamble, body = derivation.to_latex().split("\\begin{document}")
        assert ("xeCJK" in preamble) == ("州" in body)
        assert set(re.findall(r"\\([a-zA-Z]+)", body)) <= set(own.split())
        bare = re.sub(r"\\.|%\n", "", body)
        assert bare.count("{") == bare.count("}") and not set(bare) & set("$#&^~%\x07")
    assert latex_form(Literal("5% & $")) == r"\text{“5\% \& \$”}"


def test_parse_writes_each_format(run):  # noqa: F811
    two = ("parse", "capital of Georgia", "--top", "2", "--format")
    assert run(*two, "latex").out.count("\\begin{derivation}") == 2
    assert "georgia:country" in "".join(ElementTree.fromstring(run(*two, "svg").out).itertext())
    for reading in run(*two, "json").records[0]["readings"]:
        assert str(Derivation.from_json(reading["tree"])) == reading["derivation"]
    assert run("parse", "zork", "--format", "svg")[:2] == (1, "")
    assert run("parse", "--file", "-", "--format", "latex").status == 2


def test_chinese_text_is_aligned(run):  # noqa: F811
    lines = run("parse", "与得克萨斯州接壤的州中人口最多的州的首府有多少人").out.splitlines()
    legend = lines[len(lines) - lines[::-1].index("") :]
    assert len({cell_len(re.match(r" *\S+ +", line)[0]) for line in legend}) == 1 < len(legend)


def test_what_a_notebook_shows(world):
    answer = world.ask("What are the two longest rivers?")
    assert ">6,650</td>" in answer._repr_html_() and "Read as" in answer._repr_html_()
    assert answer.form._repr_latex_().endswith(r"\mathsf{top}(\mathsf{river}, \mathsf{length}, 2)$")
    assert answer.derivation._repr_svg_().startswith("<svg")
    assert "<svg" in world.parse("the longest river")[0]._repr_html_()
    assert "Narnia" in world.ask("rivers in Narnia")._repr_html_()
    assert world.ask("list all cities")._repr_html_().count("<tr>") == 61
    said = world.generate("count(state)")
    assert said.text in said._repr_html_()


def test_markup_stays_text_in_a_notebook():
    tag = "<i>x</i>"
    passage = {"sentence": tag, "text": f"{tag} {tag}", "source": tag, "score": 1}
    for answer in (
        Answer(tag, tag, columns=[tag], rows=[[tag]], notes=[tag], ignored=[tag]),
        Answer(status="declined", reason=tag, suggestions=[tag]),
        Answer(status="passage", passages=[passage]),
    ):
        assert "<i>" not in answer._repr_html_() and "&lt;i&gt;x" in answer._repr_html_()


def test_an_answer_as_a_data_frame(world, monkeypatch):
    answer = world.query("state(S), borders(S, maine), population(S, P)")
    assert answer.to_frame().to_dict("records") == [{"S": "New Hampshire", "P": answer.rows[0][1]}]
    with pytest.raises(SemparseError, match="Narnia"):
        world.ask("rivers in Narnia").to_frame()
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(SemparseError, match="needs pandas"):
        answer.to_frame()

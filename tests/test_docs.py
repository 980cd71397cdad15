"""The examples in the manual are run."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import semparse
from semparse.cli.commands import semparse as commands

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def on_all_pages(language):
    return [b for path in PAGES for b in blocks(path.read_text(encoding="utf-8"), language)]


@pytest.mark.parametrize("block", on_all_pages("pycon"), ids=lambda block: block[20:60])
def test_python_examples(block):
    test = doctest.DocTestParser().get_doctest(block, {}, "example", None, None)
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.parametrize("block", on_all_pages("console"), ids=lambda block: block[11:50])
def test_command_examples(block, monkeypatch, tmp_path):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    for example in block.split("$ semparse ")[1:]:
        command, expected = example.split("\n", 1)
        output = CliRunner().invoke(commands, shlex.split(command)).output
        output = re.sub("(?m)^Could also be: .*\n", "", output)  # rivals vary with the weights
        assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output


def test_the_first_screen_shows_the_true_output():
    [shown] = blocks(PAGES[0].read_text(encoding="utf-8"), "text")
    assert CliRunner().invoke(commands, ["ask", "Which states border Idaho?"]).output == shown


@pytest.mark.parametrize("name", ["english.md", "chinese.md"])
def test_the_examples_of_a_language_are_answered(geography, name):
    table = page(name).split("| Construction |")[1].split("## Conventions")[0]
    answers = {question: geography.ask(question) for question in re.findall("`(.+?)`", table)}
    assert len(answers) > 20
    assert [question for question, answer in answers.items() if not answer.rows] == []


def test_the_example_forms_run(geography):
    rows = re.findall(r"^\| (.*) \| `([^`]+)` \|$", page("logic.md"), re.M)
    forms = [form for first, form in rows if first.count(" | ") < 2]
    assert len(forms) > 15
    assert [form for form in forms if not geography.query(form).rows] == []


def test_the_example_workspace_answers(tmp_path):
    facts, ontology = blocks(page("ontology.md"), "prolog")
    (tmp_path / "facts.pl").write_text(facts)
    semparse.init([tmp_path / "facts.pl"], tmp_path / "staff")
    with (tmp_path / "staff" / "ontology.pl").open("a") as file:
        file.write(ontology)
    with semparse.open(tmp_path / "staff") as kb:
        assert kb.ask("Which employee in sales has the highest salary?").rows == [["ann"]]
        assert kb.generate("salary(ann:employee)").text == "What is the salary of ann?"
        lowest = kb.generate("argmin(employee, salary)").text
        assert lowest == "Which employee has the lowest salary?"


def test_the_example_questions_on_tables_are_read():
    table = page("databases.md").split("## What can be asked")[1].split("\n\n")[1]
    with semparse.open(ROOT / "docs" / "shop") as kb:
        answers = {
            question: kb.ask(question, guess=True) for question in re.findall("`(.+?)`", table)
        }
    assert len(answers) > 15
    assert [question for question, a in answers.items() if a.ignored or not a.rows] == []


def test_the_derived_ontology_is_as_shown_and_takes_rules(tmp_path):
    derived, added = blocks(page("databases.md"), "prolog")
    semparse.init([ROOT / "docs" / "shop"], tmp_path / "shop")
    written = (path := tmp_path / "shop" / "ontology.pl").read_text()
    assert set(derived.splitlines()) <= set(written.splitlines())
    path.write_text(written + added)
    with semparse.open(tmp_path / "shop") as kb:
        assert kb.ask("How many bulk orders are there?", guess=True).rows == [[3]]


def test_every_command_and_option_is_documented():
    manual = "".join(path.read_text(encoding="utf-8") for path in PAGES)
    for name, command in commands.commands.items():
        assert re.search(f"`semparse {name}[ `]", page("usage.md"))
        for part in [command, *getattr(command, "commands", {}).values()]:
            for option in (o for parameter in part.params for o in parameter.opts if o[0] == "-"):
                assert option in manual

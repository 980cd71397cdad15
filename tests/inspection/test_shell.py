"""The shell: through a pipe, and at its prompt."""

import re
from pathlib import Path

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from semparse.cli.prompt import Words, prompter
from semparse.cli.session import COMMANDS, Session
from semparse.errors import SemparseError
from tests.cli.conftest import run  # noqa: F401


def talk(base, *lines):
    session = Session(base)
    return ["\n".join(session.respond(line)) for line in lines]


def test_a_piped_conversation_goes_on_after_a_mistake(run):  # noqa: F811
    lines = (
        "\ufeffWhich states border Ohio?\r\n\r\n:explian\nWhich of them is largest?\n:quit\nNile\n"
    )
    status, out, err = run("shell", stdin=lines.encode())
    assert (status, err) == (0, "") and "Nile" not in out
    assert re.search(r"\(5 rows\).*did you mean :explain\?.*Michigan", out, re.S)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (":explain", r"Derivation.*borders : state → state → t.*SELECT"),
        (":readings", r"\*1\. States bordering Idaho.*structure [-+]"),
        (":steps", r"SHIFT Which.*→β λf\. the.*FINISH"),
        (":why 4", r"borders\(Utah, Idaho\)\n  by borders\(A:state"),
        (":translate zh", r"zh  .*爱达荷"),
        (":translate en 哪些州与俄亥俄州接壤？", r"en  .*Ohio"),
        (":query count(continent)", r"7"),
        (":lexicon Idaho", r"idaho:state"),
        (":describe", r"states \(50\)"),
        (":help", r":choose N"),
    ],
)
def test_commands(world, command, expected):
    assert re.search(expected, talk(world, "Which states border Idaho?", command)[1], re.S)


def test_new_lang_and_guess(world):
    said = talk(
        world, "area of Ohio", ":new", "What is its capital?", "longest zork river", ":guess"
    )
    assert said[2].startswith("Declined") and "Nile" in said[4] and "Ignored: zork" in said[4]
    assert "不认识" in talk(world, ":lang zh", "rivers")[1]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([":explain"], "ask a question first"),
        (["area of Ohio", ":why 2"], "from 1 to 1"),
        (["area of Ohio", ":choose x"], "number of a reading"),
        (["zork", ":choose 1"], "no readings"),
        (["zork", ":translate zh"], "no reading"),
        (["area of Ohio", ":translate xx"], "no lexicon for the language xx"),
        ([":teach burg"], "WORDS = MEANING"),
        ([":lang xx"], "no lexicon"),
    ],
)
def test_mistakes_are_named(world, lines, cause):
    with pytest.raises(SemparseError, match=cause):
        talk(world, *lines)


def test_a_refusal_is_explained_and_taught_away(store):
    lines = (
        "How many punters are in Boston?",
        ":explain",
        ":teach punter = customer",
        ":forget punter",
    )
    refusal, pieces, taught, _ = talk(store, *lines)
    assert ":teach punters = MEANING" in refusal and "semparse teach" not in refusal
    assert re.search(r"punters +✗ +not known", pieces) and re.search(r"\b3\n", taught)


def test_choosing_a_reading_and_rewording_teach(store):
    question = "Which customer has the most orders?"
    first, chosen, again, _, last = talk(
        store, question, ":choose 2", question, ":forget", question
    )
    reading = re.compile("Read as: .*")
    assert [reading.search(t)[0] for t in (chosen, last)] == [
        reading.search(t)[0] for t in (again, first)
    ]
    assert reading.search(first)[0] != reading.search(chosen)[0]
    said = talk(store, "how is Boston doing", ":means number of customers in Boston", ":forget")
    assert re.search(r"\b3\n", said[1])


def test_the_prompt_keeps_a_private_history(world, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("rivers in Ohio\r")
        assert prompter(Session(world)).prompt() == "rivers in Ohio"
        assert list(prompter(Session(world)).history.load_history_strings()) == ["rivers in Ohio"]
    assert (tmp_path / "semparse" / "history").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("typed", "whole"), [(":exp", ":explain"), ("in New Me", "in New Mexico")])
def test_the_prompt_completes(world, typed, whole):
    first = next(Words(Session(world)).get_completions(Document(typed), CompleteEvent()))
    assert typed[: first.start_position] + first.text == whole


def test_the_manual_lists_every_command():
    manual = (Path(__file__).parents[2] / "docs" / "workbench.md").read_text(encoding="utf-8")
    assert [name for name in COMMANDS if f"`:{name}" not in manual] == []

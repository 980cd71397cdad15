import json
from pathlib import Path

import pytest

import semparse

STORIES = (Path(__file__).parents[2] / "docs" / "stories.txt").read_text(encoding="utf-8")
TEXT = "张伟走进书店，挑了一本小说。"


def test_a_batch_goes_on_past_a_bad_line(run):
    lines = [
        TEXT,
        '{"question": "x"}',
        '{"text": ""}',
        json.dumps({"text": "好。\n" + TEXT}),
        "Hi.",
    ]
    result = run("resolve", "--file", "-", "--json", stdin="\n".join(lines).encode())
    plain, misnamed, empty, turns, english = result.records
    assert result.status == 0
    assert [(zero["offset"], zero["antecedent"]) for zero in plain["zeros"]] == [(7, "张伟")]
    assert '"text"' in misnamed["reason"] and "empty" in empty["reason"]
    assert turns["zeros"][0]["offset"] == 10
    assert english["zeros"] == []


def test_a_refitted_model_is_used(run, tmp_path):
    (tmp_path / "stories.txt").write_text(STORIES, encoding="utf-8")
    result = run("refit", "stories.txt", "--out", "own.json", "--from-scratch", "--iterations", 3)
    assert result.status == 0 and result.out.count("log likelihood") == 4
    [[shipped], [own]] = (
        run("resolve", TEXT, "--json", *model).records[0]["zeros"]
        for model in ([], ["--model", "own.json"])
    )
    assert own["antecedent"] == "张伟" and own["probability"] != shipped["probability"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_encodings_and_line_ends_give_the_same_model(tmp_path, encoding):
    (tmp_path / "plain.txt").write_text(STORIES, encoding="utf-8")
    (tmp_path / "other.txt").write_bytes(STORIES.replace("\n", " \r\n").encode(encoding))
    plain, other = (
        semparse.refit([tmp_path / name], tmp_path / "model.json", iterations=1)
        for name in ("plain.txt", "other.txt")
    )
    assert plain == other


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["resolve", " "], "empty"),
        (["resolve", TEXT, "--model", "missing.json"], "cannot read missing.json"),
        (["resolve", TEXT, "--model", "stories.txt"], "not a pronoun model"),
        (["refit", "missing.txt", "--out", "old.json"], "cannot read missing.txt"),
        (["refit", "english.txt", "--out", "old.json"], "no Chinese third-person pronoun"),
        (["refit", "binary.txt", "--out", "old.json"], "not plain text"),
        (["refit", "stories.txt", "--out", "stories.txt"], "one of the texts"),
        (["refit", "stories.txt", "--out", "old.json", "--iterations", "0"], "one iteration"),
        (["refit", "stories.txt", "--out", "old.json", "--model=m", "--from-scratch"], "not both"),
    ],
)
def test_bad_input_is_named_and_changes_no_file(run, tmp_path, arguments, message):
    files = {"stories.txt": STORIES.encode(), "english.txt": b"He left.", "old.json": b"old"}
    files["binary.txt"] = bytes(range(255, 0, -1))
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    result = run(*arguments)
    assert result.status == 2 and message in result.err
    assert {name: (tmp_path / name).read_bytes() for name in files} == files

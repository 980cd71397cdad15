import pytest

import semparse
from semparse.errors import SourceError

SPF = "(salary:<e,i> ann:employee)"
FILES = {
    "a.jsonl": '\ufeff{"question": "ann golo", "lf": "salary(ann)"}\r\n\r\n',
    "a.csv": "question,lf\nann golo,salary(ann)\n",
    "b.CSV": "My examples\n\nid;Question;Form\r\n1; ann golo ;salary(ann)\r\n;;\r\n",
    "a.tsv": f"lf\tquestion\n{SPF}\tann golo\n",
    "a.ccg": f"// a comment\nann golo\n{SPF}\n\n",
}


def read(company, path, text, **options):
    path.write_text(text, encoding="utf-8", newline="")
    return semparse.trainer([path], company, lang="xx", **options).examples


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_example(company, tmp_path, name):
    [example] = read(company, tmp_path / name, FILES[name])
    assert (example.question, str(example.form)) == ("ann golo", "salary(ann:employee)")
    assert example.rows == {("52",)}


@pytest.mark.parametrize("cell", ["Ann; bob", '"[""ann"", ""BOB""]"', "ann|bob"])
def test_an_answer_cell_holds_a_list(company, tmp_path, cell):
    [example] = read(company, tmp_path / "a.csv", f"question,answer\nsales pa miru,{cell}\n")
    assert example.rows == {("ann",), ("bob",)}


@pytest.mark.parametrize(
    ("name", "text", "line", "message"),
    [
        ("a.jsonl", FILES["a.jsonl"] + "{oops", 3, "JSON"),
        ("a.jsonl", '{"question": "x"}', 1, "neither"),
        ("a.jsonl", '{"question": "?", "answer": 1}', 1, "empty"),
        ("a.jsonl", '\n{"question": "x", "lf": "salary(sales)"}', 2, "does not apply to team"),
        ("a.csv", "question,lf\nx,salary(ann\n", 2, "unexpected"),
        ("a.csv", "question,lf\nx,works_in(ann, sales)\n", 2, "more cells"),
        ("a.csv", "a,b\n1,2\n", 1, "header"),
        ("a.ccg", f"x\n{SPF}\n\ny\n(wage:<e,i> ann:employee)\n", 5, "unknown constant"),
    ],
)
def test_a_bad_example_is_reported_with_its_line(company, tmp_path, name, text, line, message):
    with pytest.raises(SourceError, match=message) as caught:
        read(company, tmp_path / name, text)
    assert (caught.value.place.file, caught.value.place.line) == (str(tmp_path / name), line)


@pytest.mark.parametrize("line", ["annie\tann:employee", "annie :- NP : ann:employee"])
def test_names_are_read_in_both_formats(company, examples, tmp_path, line):
    (tmp_path / "names").write_text(f"{line}\n")
    kb = semparse.trainer([examples], company, lang="xx", names=tmp_path / "names").setting.kb
    assert [mention.name for mention in kb.names.named("Annie")] == ["ann"]

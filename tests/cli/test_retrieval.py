import json

TEXT = "The Elm Tower was built in 1911.\x1b[2J\n\n灯塔由陈明设计。\n"


def test_index_then_search_and_ask(run, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    (tmp_path / "b.txt").write_bytes(b"\0\1\2")
    indexed = run("index", "a.txt", "b.txt", "--kb", "kb")
    assert indexed.out == "Files: 1 added, 1 skipped. Passages in the index: 2.\n"
    assert (indexed.status, "b.txt is binary" in indexed.err) == (0, True)
    shown = run("ask", "When was the Elm Tower built?", "--kb", "kb")
    assert (shown.status, "\x1b" in shown.out) == (0, False)
    assert "Likely answer: 1911\nA passage, not a database answer. From: a.txt" in shown.out
    assert "出处：a.txt" in run("search", "灯塔是谁设计的？", "--kb", "kb").out
    assert run("search", "Who won the cup?", "--kb", "kb").status == 1
    assert "only documents" in run("describe", "--kb", "kb").err

    lines = ["When was the Elm Tower built?", "{", json.dumps({"question": "Who won the cup?"})]
    batch = run("search", "--file", "-", "--kb", "kb", "--json", stdin="\n".join(lines).encode())
    assert [record["status"] for record in batch.records] == ["passage", "error", "declined"]
    assert {"sentence", "text", "source", "score"} <= batch.records[0]["passages"][0].keys()


def test_nothing_to_index_or_search_is_an_error(run, tmp_path):
    (tmp_path / "b.txt").write_bytes(b"\0\1\2")
    (tmp_path / "t.csv").write_text("a,b\n1,2\n")
    assert run("index", "b.txt", "--kb", "kb").status == 2
    searched = run("search", "anything", "--kb", "t.csv")
    assert (searched.status, "nothing is indexed" in searched.err) == (2, True)

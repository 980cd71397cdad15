"""The commands, run through their entry point in this process."""

import pytest

from semparse.sources import shipped

FIELDS = {
    *("status", "columns", "rows", "reading", "lf", "sql", "parameters", "confidence"),
    *("reason", "suggestions", "notes", "alternatives", "ignored", "passages", "ms"),
}
TEXAS = "What is the capital of Texas?"


@pytest.mark.parametrize(
    ("arguments", "status", "shown"),
    [
        (["ask", "Which states border Idaho?"], 0, ["Wyoming", "(6 rows)", "Read as:"]),
        (["ask", "capital", "of", "texas"], 0, ["Austin"]),
        (["ask", "population of Texas"], 0, ["29,145,505"]),
        (["ask", "Does Utah border Idaho?"], 0, ["yes"]),
        (["ask", "what states border narnia"], 1, ["Declined", "narnia"]),
        (["ask", "zorp capital of texas", "--guess"], 0, ["Austin", "Ignored: zorp"]),
        (["ask", TEXAS, "--explain"], 0, ["Derivation", "──>", "Form", "Rules", "SELECT", ":p1"]),
        (["ask", "capital of narnia", "--explain"], 1, ["Declined"]),
        (["query", "capital_of(texas:state)"], 0, ["Austin"]),
        (["query", "state(S), borders(S, maine)", "--explain"], 0, ["New Hampshire", "SQL"]),
        (["parse", TEXAS], 0, ["1. The capital of Texas", "──>", "texas:state"]),
        (["parse", TEXAS, "--format", "actions"], 0, ["SHIFT Texas", "COMBINE >", "FINISH"]),
        (["parse", "capital of narnia"], 1, ["narnia"]),
        (["--help"], 0, ["ask", "init", "parse", "query"]),
    ],
)
def test_output_and_exit_status(run, arguments, status, shown):
    result = run(*arguments)
    assert (result.status, result.err) == (status, "")
    assert [text for text in shown if text not in result.out] == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ask", ""], "empty"),
        (["ask", " ?! "], "empty"),
        (["parse", ""], "empty"),
        (["query", " "], "empty"),
        (["ask", "a" * 1001], "1,000 characters"),
        (["ask", "big " * 61], "60 words"),
        (["ask"], "give one input"),
        (["ask", TEXAS, "--file", "-"], "give one input"),
        (["ask", "--file", "absent.txt"], "absent.txt"),
        (["ask", TEXAS, "--lang", "zz"], "this one has: en"),
        (["ask", TEXAS, "--kb", "absent"], "absent does not exist"),
        (["ask", TEXAS, "--kb", "."], "no CSV, TSV or workbook"),
        (["parse", TEXAS, "--top", "0"], "--top"),
        (["parse", TEXAS, "--lexicon", "absent.lex"], "cannot read absent.lex"),
        (["query", "state(X"], "hint: a parenthesis is not closed"),
        (["query", 'name(X, "\udcff")'], "not UTF-8"),
        (["init", "absent.pl", "--out", "kb"], "cannot read absent.pl"),
    ],
)
def test_bad_input_exits_with_two_and_a_message(run, arguments, message):
    result = run(*arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


@pytest.mark.parametrize(
    ("arguments", "status", "expected"),
    [
        (["ask", TEXAS], 0, {"status": "answered", "rows": [["Austin"]], "columns": ["capital"]}),
        (["ask", "capital of narnia"], 1, {"status": "declined", "rows": []}),
        (["ask", ""], 2, {"status": "error", "reason": "the question is empty"}),
        (["query", "population(texas:state)"], 0, {"rows": [[29145505]], "confidence": 1}),
    ],
)
def test_json_is_one_object_with_every_field(run, arguments, status, expected):
    result = run(*arguments, "--json")
    [record] = result.records
    assert result.status == status
    assert record.keys() == FIELDS
    assert {name: record[name] for name in expected} == expected


def test_yes_and_no_are_json_booleans(run):
    assert '"rows": [[false]]' in run("ask", "Does Utah border Maine?", "--json").out


def test_json_explanation(run):
    explanation = run("ask", TEXAS, "--json", "--explain").records[0]["explanation"]
    assert explanation["type"] == "city"
    assert "Texas" in explanation["derivation"]
    assert any("capital_of" in rule for rule in explanation["rules"])


@pytest.mark.parametrize(
    ("notation", "start"), [("unicode", "λx."), ("ascii", "\\x."), ("spf", "(lambda $0:e")]
)
def test_a_printed_form_can_be_queried(run, notation, start):
    [asked] = run("ask", "states bordering Maine", "--json", "--notation", notation).records
    [queried] = run("query", asked["lf"], "--json").records
    assert asked["lf"].startswith(start)
    assert asked["rows"] == queried["rows"] == [["New Hampshire"]]


def test_ascii_derivations_are_ascii(run):
    result = run("parse", "states bordering Utah and Idaho", "--notation", "ascii")
    assert "-->" in result.out
    assert result.out.isascii()


def test_top_gives_distinct_readings_best_first(run):
    forms = run("parse", "rivers in Georgia", "--top", 2, "--format", "lf").out.splitlines()
    [record] = run("parse", "rivers in Georgia", "--top", 2, "--format", "json").records
    assert ["georgia:state" in forms[0], "georgia:country" in forms[1]] == [True, True]
    assert [reading["lf"] for reading in record["readings"]] == forms
    assert run("parse", "rivers in Georgia", "--format", "lf").out.splitlines() == forms[:1]


@pytest.mark.parametrize(
    ("lexicon", "sentence", "ending"),
    [
        ("english", "Utah borders Idaho", "borders(utah:state, idaho:state)"),
        ("chinese", "我爱真理", "loves(speaker:person, truth:thing)"),
        ("swiss_german", "das mer em Hans es huus hälfed aastriiche", "hans:person, house:thing)"),
    ],
)
def test_a_lexicon_is_read_with_the_ontology_beside_it(run, lexicon, sentence, ending):
    path = shipped("lexicons", "examples", f"{lexicon}.lex")
    assert run("parse", sentence, "--lexicon", path, "--format", "lf").out.endswith(f"{ending}\n")


def test_a_lone_lexicon_is_read_with_the_built_in_ontology(run, tmp_path):
    (tmp_path / "my.lex").write_text("@category S : e\ncrowd => S : population(utah:state)")
    result = run("parse", "crowd", "--lexicon", "my.lex", "--format", "lf")
    assert result.out == "population(utah:state)\n"


@pytest.mark.parametrize(
    "batch",
    [
        b"capital of texas\ncapital of ohio",
        b"\xef\xbb\xbfcapital of texas\r\n\r\n  capital of ohio \r\n",
        b'\xef\xbb\xbf{"question": "capital of texas", "id": 1}\r\n{"question": "capital of ohio"}',
    ],
)
@pytest.mark.parametrize("path", ["batch.txt", "-"])
def test_batches(run, tmp_path, batch, path):
    (tmp_path / "batch.txt").write_bytes(batch)
    result = run("ask", "--json", "--file", path, stdin=batch * (path == "-"))
    assert [record["rows"] for record in result.records] == [[["Austin"]], [["Columbus"]]]


@pytest.mark.parametrize("command", ["ask", "parse"])
def test_a_bad_line_does_not_stop_a_batch(run, command):
    bad = [b'{"question": ', b'{"question": 5}', b'{"question": ""}', b"qu\xe9bec", b"big " * 99]
    batch = b"\n".join([*bad, b"capital of narnia", b"capital of ohio"])
    result = run(command, "--json", "--file", "-", stdin=batch)
    *errors, declined, last = result.records
    assert result.status == 0
    assert [(e["status"], e["reason"][:7]) for e in errors] == [
        ("error", f"line {number}:") for number in range(1, 6)
    ]
    assert (declined["status"], last["lf"]) == ("declined", "capital_of(ohio:state)")


def test_a_batch_of_forms_as_text(run):
    batch = b'state(X\n{"lf": "capital_of(ohio:state)"}'
    result = run("query", "--file", "-", stdin=batch)
    assert result.status == 0
    assert result.out.index("Error: line 1") < result.out.index("> capital_of(ohio:state)")
    assert "Columbus" in result.out


def test_init_then_query_shows_control_characters_as_text(run, tmp_path):
    (tmp_path / "f.pl").write_text("note('\x1b[2Jgone\x07\u202e').", encoding="utf-8")
    assert "note (1 row)" in run("init", "f.pl", "--out", "kb").out
    assert r"\x1b[2Jgone\x07\u202e" in run("query", "note(X)", "--kb", "kb").out
    [record] = run("query", "note(X)", "--kb", "kb", "--json").records
    assert record["rows"] == [["\x1b[2Jgone\x07\u202e"]]

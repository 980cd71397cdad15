import json


def test_translate_shows_the_form_between(run):
    done = run("translate", "哪些州与爱达荷州接壤？", "--to", "en", "--explain")
    assert done.out == "λx. state(x) ∧ borders(x, idaho:state)\nWhich states border Idaho?\n"


def test_a_refusal_and_bad_input_have_their_statuses(run):
    assert run("translate", "capital of Narnia", "--to", "zh").status == 1
    unknown = run("generate", "count(river)", "--lang", "fr")
    assert unknown.status == 2 and "zh" in unknown.err


def test_a_batch_goes_on_after_a_bad_line(run, tmp_path):
    (path := tmp_path / "forms").write_text('{"lf": "count(river)"}\ncount(\narea(peru:country)\n')
    records = run("generate", "--file", str(path), "--lang", "zh", "--json").records
    assert [record["status"] for record in records] == ["generated", "error", "generated"]
    assert [record.get("text") for record in records[::2]] == [
        "有多少条河流？",
        "秘鲁的面积是多少？",
    ]


def test_eval_pairs_examples_by_id(run, tmp_path):
    rows = {
        "en": [(1, "What is the area of Chile?", "area(chile:country)"), (2, "lakes", "lake")],
        "zh": [(2, "湖泊有哪些", "lake"), (1, "智利的面积是多少", "area(chile:country)")],
    }
    for code, found in rows.items():
        lines = (json.dumps({"id": n, "question": q, "lf": lf}) for n, q, lf in found)
        (tmp_path / f"{code}.jsonl").write_text("\n".join(lines))
    files = [str(tmp_path / f"{code}.jsonl") for code in rows]
    [record] = run("eval", *files, "--translation", "--lang", "en,zh", "--json").records
    assert [(pair["coverage"], pair["meaning"]) for pair in record["pairs"]] == [(1.0, 1.0)] * 4
    assert "zh      en" in run("eval", *files, "--translation", "--lang", "en,zh").out
    assert run("eval", *files, "--translation").status == 2

"""The JSON API, over real HTTP on loopback."""

import json
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from semparse.answering.answer import Answer, Table
from semparse.ccg.records import from_record
from semparse.web import endpoints, views
from semparse.web.app import MAX_BODY
from semparse.web.endpoints import ENDPOINTS, Endpoints
from semparse.web.fields import Fields
from tests.web.conftest import Server

ROOT = Path(__file__).parents[2]
IDAHO = "Which states border Idaho?"


@pytest.mark.parametrize(
    "question", [IDAHO, "哪些州与俄亥俄州接壤？", "Which states border Narnia?"]
)
def test_ask_gives_what_python_gives(world, geography, question):
    expected = json.loads(json.dumps(geography.ask(question).to_json()))
    assert world.post("ask", question=question) | {"ms": 0} == expected | {"ms": 0}


def test_ask_takes_options_and_query_takes_forms(world):
    found = world.post(
        "ask", question="longest zork river", guess=True, notation="ascii", lang="en"
    )
    assert (found["rows"], found["ignored"]) == ([["Nile"]], ["zork"])
    assert world.post("query", lf="count(continent)")["rows"] == [[7]]


def test_concurrent_conversations_stay_apart(world):
    capitals = {
        "Ohio": "Columbus",
        "Utah": "Salt Lake City",
        "Maine": "Augusta",
        "Iowa": "Des Moines",
    }

    def talk(client):
        random = Random(client)
        for _ in range(8):
            state = random.choice(list(capitals))
            world.post("ask", question=f"What is the area of {state}?", dialogue=client)
            found = world.post("ask", question="What is its capital?", dialogue=client)
            assert found["rows"] == [[capitals[state]]]

    with ThreadPoolExecutor(8) as clients:
        list(clients.map(talk, range(8)))
    assert world.post("ask", question="What is its capital?")["status"] == "declined"


def test_the_conversation_used_longest_ago_is_forgotten(geography, monkeypatch):
    monkeypatch.setattr(endpoints, "MAX_CONVERSATIONS", 2)
    served = Endpoints(geography, "", True)

    def ask(question, dialogue):
        return served.ask(Fields({"question": question, "dialogue": dialogue}))["status"]

    for dialogue in "abac":
        ask("What is the area of Ohio?", dialogue)
    assert [ask("What is its capital?", name) for name in "ab"] == ["answered", "declined"]


def test_inspect_follows_earlier_turns_and_takes_a_reading(world):
    turn = {"question": "capital of Georgia", "reading": "capital_of(georgia:country)"}
    found = world.post("inspect", **turn)
    assert found["table"]["rows"] == [["Tbilisi, Georgia"]]
    assert [r["lf"] for r in found["readings"] if r["taken"]] == [turn["reading"]]
    assert found["steps"][-1]["action"] == "FINISH" and "SELECT" in found["explanation"]["sql"]
    after = world.post("inspect", question="What is its population?", earlier=["", turn])
    assert "georgia:country" in after["answer"]["lf"] and not after["stands_alone"]


def test_the_other_endpoints(world):
    assert world.post("why", question=IDAHO, row=3)["reasons"][1]["claim"] == "borders(Utah, Idaho)"
    assert world.post("complete", text="rivers in New Me")["completions"][0]["text"] == "New Mexico"
    assert world.post("lexicon", text="Idaho")["senses"][0]["meaning"] == "idaho:state"
    about = world.post("describe")
    assert IDAHO in about["examples"] and {"en", "zh"} <= set(about["languages"])
    said = world.post("translate", sentence="哪些州与爱达荷州接壤？", to="en")
    assert (
        "Idaho" in said["text"]
        and "Idaho" in world.post("generate", lf=said["lf"], lang="en")["text"]
    )
    assert from_record(world.post("export", question=IDAHO, format="json")).end == 4
    starts = {"svg": "<svg", "latex": "% Compile", "csv": "state\nMontana\n", "text": " "}
    for format_, start in starts.items():
        assert world.post("export", question=IDAHO, format=format_)["text"].startswith(start)


def test_teaching_and_forgetting(store, world):
    question = "How many shoppers2 are there?"
    store.post("teach", words="shoppers2", means="customers")
    assert store.post("ask", question=question)["rows"] == [[6]]
    assert {"words": "shoppers2", "means": "customers", "lang": "en"} in store.post("describe")[
        "lessons"
    ]
    store.post("forget", words="shoppers2")
    assert store.post("ask", question=question)["status"] == "declined"
    assert "--read-only" in world.post("teach", 400, words="burg", means="city")["reason"]
    assert "--read-only" in world.post("accept", 400, question=IDAHO)["reason"]
    assert "--read-only" in world.post("forget", 400, words="burg")["reason"]


def test_a_long_answer_is_cut_on_the_page_and_whole_elsewhere(store):
    question = {"question": "names of gadgets", "guess": True}
    table = store.post("inspect", **question)["table"]
    assert (len(table["rows"]), table["total"]) == (views.MAX_SHOWN, 2_100)
    assert len(store.post("ask", **question)["rows"]) == 2_100
    assert store.post("export", **question, format="csv")["text"].count("\n") == 2_101


@pytest.mark.parametrize(
    ("rows", "labels", "kind"),
    [
        ([("a", 1), ("b", -2.5), ("c", None)], (), "bars"),
        ([(f"2024-0{n}", n) for n in range(1, 6)], (), "line"),
        ([(2020 + n, n) for n in range(5)], (0,), "line"),
        ([(2020 - n, n) for n in range(5)], (0,), "bars"),
        ([("a", 1)], (), None),
        ([("a", 1999), ("b", 2001)], (1,), None),
        ([("a", 1), ("b", "n/a")], (), None),
        ([("a", 1), ("b", float("inf"))], (), None),
        ([(str(n), n) for n in range(100)], (), None),
    ],
)
def test_a_chart_is_offered_where_it_suits(rows, labels, kind):
    chart = views.chart(Table(["x", "y"], rows, labels))
    assert (chart and chart["kind"]) == kind


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("ask", b"", '"question" must be a string'),
        ("ask", b"{", "not valid JSON"),
        ("ask", b"\xff\xff\xff", "not valid JSON"),
        ("ask", b"[" * 50_000, "not valid JSON"),
        ("ask", [], "JSON object"),
        ("ask", {"question": 5}, '"question" must be a string'),
        ("ask", {"question": " "}, "empty"),
        ("ask", {"question": "a " * 600}, "longer than"),
        ("ask", {"question": IDAHO, "guess": "yes"}, "true or false"),
        ("ask", {"question": IDAHO, "dialogue": [1]}, '"dialogue"'),
        ("ask", {"question": IDAHO, "dialogue": "x" * 201}, "200 characters"),
        ("ask", {"question": IDAHO, "notation": "x"}, "one of"),
        ("ask", {"question": IDAHO, "lang": "../en"}, "no lexicon"),
        ("ask", {"question": IDAHO, "kb": "docs/shop"}, 'unknown field "kb"'),
        ("ask", {"question": IDAHO, "sql": "SELECT 1"}, 'unknown field "sql"'),
        ("query", {"lf": "SELECT * FROM states"}, "unexpected"),
        ("query", {"lf": ":- include('kb/units.pl')."}, "unexpected"),
        ("inspect", {"question": IDAHO, "earlier": [5]}, "JSON object"),
        ("inspect", {"question": IDAHO, "earlier": ["x"] * 51}, "50 turns"),
        ("inspect", {"question": IDAHO, "reading": "state"}, "no such reading"),
        ("why", {"question": IDAHO, "row": 6}, "no such row"),
        ("why", {"question": IDAHO, "row": True}, "whole number"),
        ("export", {"question": "zork", "format": "svg"}, "no derivation"),
        ("translate", {"sentence": IDAHO, "to": "../en"}, "one of"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_names_the_cause(world, path, body, cause):
    sent = body if isinstance(body, bytes) else json.dumps(body)
    response, text = world.send("POST", f"/api/{path}", sent)
    record = json.loads(text)
    assert (response.status, record["status"]) == (400, "error") and cause in record["reason"]
    assert record.keys() == Answer().to_json().keys()


def test_no_text_makes_the_server_fail(world, store):
    random, pieces = (
        Random(5),
        ['"', "\ud800", "\0", "'", "%", "λ", "州", " ", "state", "9", "(", "_"],
    )
    for _ in range(12):
        text = "".join(random.choices(pieces, k=random.randrange(5)))
        for server, path, field in [
            (world, "inspect", "question"),
            (world, "complete", "text"),
            (world, "lexicon", "text"),
            (world, "query", "lf"),
            (store, "complete", "text"),
            (store, "inspect", "question"),
        ]:
            body = json.dumps({field: text} | ({} if field == "lf" else {"lang": "en"}))
            response, reply = server.send("POST", f"/api/{path}", body)
            assert response.status in (200, 400) and json.loads(reply.decode()), (path, text)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "example.org"}, 403),
        ({"Host": "localhost.example.org:{port}"}, 403),
        ({"Host": "example.org@127.0.0.1:{port}"}, 403),
        ({"Host": ""}, 403),
        ({"Origin": "http://example.org"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://127.0.0.1:{port}"}, 200),
        ({"Host": "localhost:{port}", "Origin": "http://localhost:{port}"}, 200),
        ({"Host": "[::1]:{port}"}, 200),
    ],
)
def test_only_its_own_host_and_origin_are_served(world, headers, status):
    headers = {name: value.format(port=world.port) for name, value in headers.items()}
    body = json.dumps({"question": IDAHO})
    assert world.send("POST", "/api/ask", body, **headers)[0].status == status
    assert world.send("GET", "/", **headers)[0].status == status


def test_an_oversized_body_is_refused_with_or_without_a_length(world):
    body = json.dumps({"question": "x" * MAX_BODY}).encode()
    assert world.send("POST", "/api/ask", body)[0].status == 413
    assert world.send("POST", "/api/ask", iter([body[:9], body[9:]]))[0].status == 413


def test_only_the_page_s_own_files_are_served(world):
    response, page = world.send("GET", "/")
    assert "default-src 'self'" in response.getheader("Content-Security-Policy")
    for path in re.findall(r'(?:src|href)="(.*?)"', page.decode()):
        assert world.send("GET", f"/{path}")[0].status == 200
    for path in ("/static/../app.py", "/static/..%2fapp.py", "/static/none.js", "/app.py"):
        assert world.send("GET", path)[0].status == 404
    assert world.send("GET", "/api/ask")[0].status == 405
    assert "inspect" in world.post("none", 404)["reason"]


def test_the_manual_lists_every_endpoint_with_its_fields():
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    turn = ", ".join(f"`{name}`" for name in ENDPOINTS["inspect"].fields)
    rows = dict(re.findall(r"^\| `/api/(\w+)` \| (.*?) \|", manual.replace("A turn", turn), re.M))
    listed = {path: set(re.findall(r"`(\w+)`", fields)) for path, fields in rows.items()}
    assert listed == {path: set(endpoint.fields) for path, endpoint in ENDPOINTS.items()}


def test_the_manual_s_request_gets_its_answer(world):
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    path, body, shown = re.search(
        r"8000(\S+) -d '(.*?)'.*?```json\n(.*?)```", manual, re.S
    ).groups()
    assert json.loads(shown).items() <= json.loads(world.send("POST", path, body)[1]).items()


def test_the_command_serves_until_it_is_interrupted():
    command = [sys.executable, "-m", "semparse", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as process:
        try:
            port = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1]
            assert len(Server(int(port)).post("ask", question=IDAHO)["rows"]) == 6
            taken = subprocess.run([*command[:-1], port], cwd=ROOT, timeout=60, **pipes)
            assert taken.returncode == 2 and "already in use; choose another" in taken.stderr
            process.send_signal(signal.SIGINT)
            assert (process.wait(30), process.stderr.read()) == (0, "")
        finally:
            process.kill()

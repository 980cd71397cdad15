"""Runs the same forms on SQLite, DuckDB and PostgreSQL, and compares the rows in their order.

The forms are GeoQuery's gold ones, and the best readings of the database questions on SQLite.
"""

import os
import shutil
import statistics
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path
from random import Random
from urllib.parse import unquote, urlsplit

from common import arguments, geoquery_workspace, read_lines, responses, unit

import semparse

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.engines.copies import copy, is_same, link, new_database


def compare(title, forms, workspaces):
    answers = {}
    for engine, folder in workspaces.items():
        with semparse.open(folder) as kb:
            answers[engine] = responses(kb.query, forms)
    for engine, found in answers.items():
        for form, want, got in zip(forms, answers["SQLite"], found, strict=True):
            verdict = "same" if is_same(want["rows"], got["rows"]) else "different"
            verdict = "failed" if got["status"] != "answered" else verdict
            if verdict == "different" and is_same(
                *(sorted(a["rows"], key=str) for a in (want, got))
            ):
                verdict = "same in another order"
            counts[title, engine][verdict] += 1
            times[title, engine].append(got["ms"] / U)
            if verdict != "same" and options.errors:
                print(f"{engine} {verdict}: {form}\n  {got['reason'] or got['rows'][:4]}"[:700])
                print(f"  not {want['rows'][:4]}"[:300], flush=True)


def targets(stack):
    scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    url = stack.enter_context(new_database(options.server))
    return scratch, {"DuckDB": scratch / "copy.duckdb", "PostgreSQL": url}


def geoquery():
    forms = [row["lf"] for row in read_lines(options.data / "geoquery" / "train.en.jsonl")]
    with ExitStack() as stack, geoquery_workspace(options.data) as folder:
        scratch, copies = targets(stack)
        linked = {e: link(shutil.copytree(folder, scratch / e), t) for e, t in copies.items()}
        compare("GeoQuery", forms[:: options.every], {"SQLite": folder, **linked})


def databases():
    """SQLite gets a copy too, as the others must hold a column of numbers and texts as text.

    Each copy is read by the ontology of the original, as it has none of the keys.
    """
    folder, questions = options.data / "databases", defaultdict(list)
    rows = read_lines(folder / "questions.en.jsonl")
    for row in rows:
        questions[row["db"]].append(row["question"])
    names, left = Random(options.seed).sample(sorted(questions), len(questions)), options.forms
    while left:
        path = folder / "db" / f"{(name := names.pop())}.sqlite"
        with ExitStack() as stack, semparse.open(path) as kb:
            asked = Random(name).sample(questions[name], min(10, len(questions[name])))
            read = responses(lambda question: kb.ask(question, guess=True), asked)
            forms = list(dict.fromkeys(a["lf"] for a in read if a["status"] == "answered"))[:left]
            scratch, copies = targets(stack)
            copies = {"SQLite": scratch / "copy.sqlite", **copies}
            semparse.init([path], scratch / "original")
            for engine, target in copies.items():
                semparse.init([copy(path, target)], scratch / engine)
                shutil.copy(scratch / "original" / "ontology.pl", scratch / engine)
            compare("databases", forms, {e: scratch / e for e in copies})
        left -= len(forms)


parser = arguments(__doc__)
parser.add_argument("--server", default=os.environ.get("SEMPARSE_TEST_POSTGRES"), metavar="URL")
parser.add_argument("--forms", type=int, default=200, help="from the database questions")
parser.add_argument("--every", type=int, default=1, help="of GeoQuery's forms; 0 for none")
parser.add_argument("--seed", type=int, default=0)
options, U = parser.parse_args(), unit()
if not options.server:
    parser.error("give --server, the URL of a PostgreSQL user who may create databases")
if password := urlsplit(options.server).password:
    os.environ["PGPASSWORD"] = unquote(password)
counts, times = defaultdict(Counter), defaultdict(list)
if options.every:
    geoquery()
databases()
for (title, engine), verdicts in counts.items():
    found, spent = ", ".join(f"{n} {v}" for v, n in verdicts.most_common()), times[title, engine]
    speed = f"median {statistics.median(spent):.2f} U, most {max(spent):.1f} U"
    print(f"{title} on {engine}: {found}; {speed}")

"""Time from question to rows through each interface, in U, beside NLTK's CCG parser."""

import compileall
import gc
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import arguments, geoquery_workspace, read_lines, unit

import semparse

LONG = [
    "what is the population of the capital of the largest state that borders a state that borders "
    "the state of Texas",
    "which rivers longer than 1000 km flow through the states that border the state with the "
    "largest population in America",
    "how many cities with more than 200,000 people are in states that border states that the "
    "Colorado river runs through",
]
NLTK_LEXICON = r"""
:- S, NP, N
which => (S/(S\NP))/N
states => N
states => NP/(N\N)
that => (N\N)/(S\NP)
border => (S\NP)/NP
the => NP/NP
Utah => NP
"""


def milliseconds(work, *operands, **options):
    started = time.perf_counter()
    work(*operands, **options)
    return (time.perf_counter() - started) * 1000


def report(title, times):
    if len(times) == 1:
        print(f"{title}: {times[0] / U:.3f} U")
    else:
        middle, mean, most = (f(times) / U for f in (statistics.median, statistics.mean, max))
        print(
            f"{title} ({len(times)}): median {middle:.3f} U, mean {mean:.3f} U, most {most:.2f} U"
        )


def fresh(folder, questions, **options):
    """Each distinct question once, in a newly opened knowledge base."""
    with semparse.open(folder) as kb:
        kb.prepare()
        gc.collect()
        return [milliseconds(lambda q: kb.ask(q, **options).to_json(), q) for q in questions]


def command(*words, **options):
    line = [sys.executable, "-m", "semparse", *words]
    return milliseconds(subprocess.run, line, check=True, capture_output=True, **options)


def chain(length):
    return "which states border " + "states that border " * length + "the " * (length == 5) + "Utah"


def nltk_times():
    from nltk.ccg import chart, lexicon

    words = lexicon.fromstring(NLTK_LEXICON)
    for title, rules in [
        ("application", chart.ApplicationRuleSet),
        ("default", chart.DefaultRuleSet),
    ]:
        parser = chart.CCGChartParser(words, rules)
        for length in (2, 5):
            tokens = chain(length).split()
            label = f"NLTK, {title} rules, no meanings, {len(tokens)} words"
            try:
                report(label, [milliseconds(lambda p=parser, t=tokens: next(p.parse(t)))])
            except ValueError:
                print(f"{label}: gives up, with over a million tree nodes")


options = arguments(__doc__).parse_args()
compileall.compile_dir(Path(semparse.__file__).parent, quiet=1)
U = unit()
print(f"U = {U:.1f} ms")
with tempfile.TemporaryDirectory() as cache:
    question, environment = "Which states border Idaho?", os.environ | {"XDG_CACHE_HOME": cache}
    report("first ask ever, which builds the cache", [command("ask", question, env=environment)])
    report("cold ask", [command("ask", question, env=environment) for _ in range(5)])
    print(f"  peak memory {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")

rows = read_lines(options.data / "geoquery" / "train.en.jsonl")
questions = list(dict.fromkeys(row["question"] for row in rows))
with geoquery_workspace(options.data) as folder:
    report("GeoQuery in Python", fresh(folder, questions, guess=True))
    batch = "".join(json.dumps({"question": text}) + "\n" for text in questions).encode()
    total = command("ask", "--kb", str(folder), "--guess", "--json", "--file", "-", input=batch)
    report("GeoQuery as a batch, a question, with start-up", [total / len(questions)])

paths = sorted((Path(__file__).parent / "everyday").glob("*.jsonl"))
everyday = [row["question"] for path in paths for row in read_lines(path)]
times = fresh(None, [*everyday, *LONG, chain(5).replace("the Utah", "Utah state")])
report("everyday questions in Python", times[: len(everyday)])
report("20 words, after those", times[len(everyday) : -1])
report("the 20-word chain, after those", times[-1:])
report("20 words, each the first question asked", [fresh(None, [text])[0] for text in LONG])
nltk_times()

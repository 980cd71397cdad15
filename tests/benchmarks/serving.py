"""`semparse serve` under load: its cost over a Python call, and many conversations at once."""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time
from timeit import repeat

from common import read_lines

import semparse


@contextmanager
def server():
    """Its port, and functions that give its memory in MiB and its CPU seconds, on Linux."""
    command = [sys.executable, "-m", "semparse", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:

        def memory():
            status = Path(f"/proc/{process.pid}/status").read_text()
            return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024

        def spent():
            return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9

        try:
            yield int(re.search(r":(\d+)/", process.stdout.readline())[1]), memory, spent
        finally:
            process.terminate()


def ask(connection, **fields):
    connection.request("POST", "/api/ask", json.dumps(fields).encode())
    response = connection.getresponse()
    return response.status, json.loads(response.read())


def latency(kb, port, spent):
    """Median milliseconds once warm: in Python and by HTTP, on the clock and of all CPU time."""
    rows = read_lines(Path(__file__).with_name("everyday") / "held-out.jsonl")
    times = defaultdict(list)
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        ways = {"python": kb.ask, "http": lambda text: ask(connection, question=text)}
        for round_, (name, way), row in product(range(3), ways.items(), rows):
            before = spent(), process_time(), perf_counter()
            way(row["question"])
            wall, own = perf_counter() - before[2], process_time() - before[1]
            if round_:
                times["clock", name].append(wall * 1000)
                times["CPU", name].append((own + spent() - before[0]) * 1000)
    return {key: median(values) for key, values in times.items()}


def load(capitals, port, clients, requests, batch):
    """Each conversation is new, and its second turn is right only if it follows its own first."""

    def talk(client):
        random, counts = Random(f"{batch} {client}"), Counter()
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            for number in range(-(-requests // clients // 2)):
                state, dialogue = random.choice(list(capitals)), f"{batch} {client} {number}"
                question = f"What is the area of the state of {state}?"
                first = ask(connection, question=question, dialogue=dialogue)
                second = ask(connection, question="What is its capital?", dialogue=dialogue)
                counts["requests"] += 2
                counts["errors"] += (first[0] != 200) + (second[0] != 200)
                counts["mixed"] += second[1]["rows"] != [[capitals[state]]]
        return counts

    with ThreadPoolExecutor(clients) as pool:
        return sum(pool.map(talk, range(clients)), Counter())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=8)
    parser.add_argument("--requests", type=int, default=5_000)
    parser.add_argument("--batches", type=int, default=3, help="of that many requests each")
    options = parser.parse_args()
    with semparse.open() as kb, server() as (port, memory, spent):
        times = latency(kb, port, spent)
        for kind, timer in (("clock", perf_counter), ("CPU", process_time)):
            u = min(repeat("sum(i*i for i in range(10**6))", timer=timer, number=1)) * 1000
            python, http = times[kind, "python"], times[kind, "http"]
            print(f"{kind}: U = {u:.1f} ms; median {python:.2f} ms in Python,", end=" ")
            print(f"{http:.2f} ms by HTTP, which is {(http - python) / u:.3f} U more")
        capitals = dict(kb.query("state(S), capital_of(S, C)").rows)
        print(f"{memory():.1f} MiB before the load")
        for batch in range(options.batches):
            started = perf_counter()
            counts = load(capitals, port, options.clients, options.requests, batch)
            figures = ", ".join(f"{counts[n]:,} {n}" for n in ("requests", "errors", "mixed"))
            print(f"{figures} in {perf_counter() - started:.1f} s; {memory():.1f} MiB")

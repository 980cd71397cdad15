"""Times training from scratch on GeoQuery, and answering with the result, in U."""

import gc
import json
import resource
import statistics
import subprocess
import sys
import time

from common import arguments, geoquery_workspace, read_lines, unit

import semparse
from semparse.answering import interpreter


def trained(workspace, name, rows):
    """Trains by the command line. Returns the new workspace."""
    examples, out = workspace.parent / f"{name}.jsonl", workspace.parent / name
    examples.write_text("".join(json.dumps(row) + "\n" for row in rows))
    command = [sys.executable, "-m", "semparse", "train", examples, "--kb", workspace, "--out", out]
    started = time.perf_counter()
    subprocess.run([*command, "--from-scratch", "--names", names], check=True, capture_output=True)
    elapsed = (time.perf_counter() - started) * 1000 / U
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"training on {len(rows)} examples: {elapsed:.0f} U, {peak:.0f} MB", flush=True)
    return out


def answering(title, workspace, rows):
    with semparse.open(workspace) as kb:
        kb.prepare()
        gc.collect()
        times = [kb.ask(row["question"], guess=True).ms / U for row in rows]
    print(f"{title}: median {statistics.median(times):.3f} U, mean {statistics.mean(times):.3f} U")


parser = arguments(__doc__)
parser.add_argument("--sizes", type=int, nargs="*", default=[1], help="multiples of the examples")
options = parser.parse_args()
U, names = unit(), options.data / "geoquery" / "names.en.tsv"
rows = read_lines(options.data / "geoquery" / "train.en.jsonl")
with geoquery_workspace(options.data) as workspace:
    unseen = rows[::3]
    partial = trained(workspace, "part", [row for row in rows if row not in unseen])
    answering(f"{len(unseen)} unseen questions", partial, unseen)
    interpreter.TAGGED_SEARCHES = ((interpreter.BEAM, float("inf")),)
    answering("the same, with no pruning by the taggers", partial, unseen)
    for size in options.sizes:
        trained(workspace, f"times{size}", rows * size)

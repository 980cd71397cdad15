"""Everyday conversations about the built-in geography, in English and Chinese. Model-labelled."""

import statistics
from collections import defaultdict
from pathlib import Path

from common import arguments, list_misses, read_lines, responses, scoring, unit

import semparse

parser = arguments(__doc__)
parser.add_argument("--sets", nargs="+", default=["development", "held-out"])
parser.add_argument("--without", nargs="+", default=[])
options, U = parser.parse_args(), unit()
score, kb = scoring(options.data), semparse.open(without=options.without)
for name in options.sets:
    rows = read_lines(Path(__file__).with_name("conversations") / f"{name}.jsonl")
    talks = defaultdict(kb.conversation)
    found = [responses(talks[row["dialogue"]].ask, [row["question"]])[0] for row in rows]
    result, pairs = score.score(rows, found), zip(rows, found, strict=True)
    failed = {row["dialogue"] for row, answer in pairs if not score.score([row], [answer]).right}
    print(
        f"{name}: {result.right} right and {result.answered - result.right} wrong of "
        f"{result.total} turns; {len(talks) - len(failed)} of {len(talks)} conversations wholly "
        f"right; median {statistics.median(answer['ms'] for answer in found) / U:.3f} U"
    )
    if options.errors:
        list_misses(score, rows, found)

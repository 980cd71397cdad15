"""Questions on databases that the weights were not fitted on, scored by tools/score.py."""

import json
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from common import arguments, read_lines, responses, scoring, unit

import semparse

# "bridged" asks the Chinese questions of the English schemas.
SETS = {"en": ["dev", "synonyms", "kaggle"], "zh": ["dev", "dev-bridged"]}


def answers(job):
    path, questions = job
    with semparse.open(path) as kb:
        kb.prepare(options.lang)
        guessed = responses(partial(kb.ask, guess=True), questions)
        return list(zip(guessed, responses(kb.ask, questions), strict=True))


def measure(title, rows, field):
    rows = sorted(rows, key=lambda row: row["db"])
    names = sorted({row["db"] for row in rows})
    jobs = [
        (folder / "db" / f"{n}.sqlite", [r[field] for r in rows if r["db"] == n]) for n in names
    ]
    with ProcessPoolExecutor(2) as pool:
        guessed, sure = zip(
            *(pair for found in pool.map(answers, jobs) for pair in found), strict=True
        )
    times = [answer["ms"] / U for answer in guessed]
    print(f"{title}: --guess {score.score(rows, guessed).accuracy:.1f}", end="")
    for level in ("easy", "medium", "hard", "extra"):
        if pairs := [(r, g) for r, g in zip(rows, guessed, strict=True) if r["hardness"] == level]:
            print(f", {level} {score.score(*zip(*pairs, strict=True)).accuracy:.1f}", end="")
    print(f"\n  default: {score.score(rows, sure)}")
    print(
        f"  to rows: median {statistics.median(times):.3f} U, mean {statistics.mean(times):.3f} U"
    )
    for row, answer, default in zip(rows, guessed, sure, strict=True) if options.errors else ():
        outcome = score.score([row], [answer])
        if outcome.total > outcome.right or default["status"] != "answered":
            verdict = "right" if outcome.right else "wrong" if outcome.total else "tie"
            print(f"{verdict} {default['status']} {answer['confidence']} {row['db']}: {row[field]}")
            print(f"    - {' '.join(row['sql'].split())}")
            print(f"    + {answer['lf']}\n    ? {default['reason']}")


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--lang", choices=list(SETS), default="en")
    parser.add_argument("--sets", nargs="+")
    parser.add_argument("--every", type=int, nargs=2, default=[1, 0], metavar=("N", "FIRST"))
    options, U = parser.parse_args(), unit()
    score = scoring(options.data)
    folder = options.data / "databases"
    splits = json.loads((folder / "splits.json").read_text())
    for name in options.sets or SETS[options.lang]:
        rows = read_lines(
            folder / f"questions.{'kaggle' if name == 'kaggle' else options.lang}.jsonl"
        )
        split = splits["dev" if name == "synonyms" else name.partition("-")[0]]
        rows = [row for row in rows if row["db"] in split]
        if "bridged" in name:
            rows = [row | {"db": row["db"].removesuffix("_zh")} for row in rows]
        field = "synonym_question" if "synonyms" in name else "question"
        measure(name, rows[options.every[1] :: options.every[0]], field)

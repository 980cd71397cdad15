"""SParC and CHASE dialogues on databases that the weights have not seen, with its own history."""

import json
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from common import arguments, read_lines, responses, scoring, unit

import semparse


def answers(job):
    path, dialogues, guess, without = job
    with semparse.Semparse(path, without=without) as kb:
        asking = (partial(kb.conversation().ask, guess=guess) for _ in dialogues)
        found = zip(asking, dialogues, strict=True)
        return [a for ask, turns in found for a in responses(ask, [t["question"] for t in turns])]


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--split", default="dev")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--default", action="store_true", help="do not guess")
    parser.add_argument("--without", nargs="+", default=[])
    options, U = parser.parse_args(), unit()
    score, folder, by_database = scoring(options.data), options.data / "databases", {}
    names = json.loads((folder / "splits.json").read_text())[options.split]
    rows = [r for r in read_lines(folder / f"dialogues.{options.lang}.jsonl") if r["db"] in names]
    for row in rows[:: options.every]:
        by_database.setdefault(folder / "db" / f"{row['db']}.sqlite", []).append(row["turns"])
    jobs = [(*pair, not options.default, options.without) for pair in by_database.items()]
    with ProcessPoolExecutor(2) as pool:
        found = [answer for some in pool.map(answers, jobs) for answer in some]
    turns = [(n, t) for some in by_database.values() for d in some for n, t in enumerate(d)]
    print(f"all turns: {score.score([turn for _, turn in turns], found)}")
    later = [(turn, answer) for (n, turn), answer in zip(turns, found, strict=True) if n]
    print(f"follow-ups: {score.score(*zip(*later, strict=True))}")
    print(f"to rows: median {statistics.median(a['ms'] for _, a in later) / U:.3f} U")
    for (n, turn), answer in zip(turns, found, strict=True) if options.errors else ():
        outcome = score.score([turn], [answer])
        print(f"{'' if n else chr(10)}{turn['question']}")
        if outcome.right < outcome.total:
            print(
                f"    - {' '.join(turn['sql'].split())}\n    + {answer['lf'] or answer['reason']}"
            )

"""Everyday questions about the built-in geography. A row with no `answer` must be declined."""

import statistics
from pathlib import Path

from common import arguments, list_misses, read_lines, responses, scoring, unit

import semparse

parser = arguments(__doc__)
parser.add_argument("files", nargs="*", type=Path)
parser.add_argument("--lang", choices=["en", "zh", "de"], default="en")
options = parser.parse_args()
score, kb = scoring(options.data), semparse.open()
folder = Path(__file__).parent / "everyday" / options.lang.removeprefix("en")
U = unit()
for path in options.files or sorted(folder.glob("*.jsonl")):
    rows = read_lines(path)
    predicted = responses(kb.ask, [row["question"] for row in rows])
    result = score.score(rows, predicted)
    traps = [(r, got) for r, got in zip(rows, predicted, strict=True) if "answer" not in r]
    sprung = [(row, got) for row, got in traps if got["status"] == "answered"]
    print(
        f"{path.name}: {result.right} right and {result.answered - result.right} wrong of "
        f"{result.total}; {len(sprung)} answered of {len(traps)} that cannot be"
    )
    times = [answer["ms"] / U for answer in predicted]
    print(
        f"  to rows: median {statistics.median(times):.3f} U, mean {statistics.mean(times):.3f} U"
    )
    if options.errors:
        list_misses(score, rows, predicted)
        for row, got in sprung:
            print(f"  {row['question']}\n      ANSWERED {got['reading']} {got['rows'][:3]}")

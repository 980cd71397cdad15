"""Everyday questions about the built-in geography. A row with no `answer` must be declined."""

from pathlib import Path

from common import arguments, list_misses, read_lines, responses, scoring

import semparse

parser = arguments(__doc__)
parser.add_argument("files", nargs="*", type=Path)
options = parser.parse_args()
score, kb = scoring(options.data), semparse.open()
for path in options.files or sorted((Path(__file__).parent / "everyday").glob("*.jsonl")):
    rows = read_lines(path)
    predicted = responses(kb.ask, [row["question"] for row in rows])
    result = score.score(rows, predicted)
    traps = [(r, got) for r, got in zip(rows, predicted, strict=True) if "answer" not in r]
    sprung = [(row, got) for row, got in traps if got["status"] == "answered"]
    print(
        f"{path.name}: {result.right} right and {result.answered - result.right} wrong of "
        f"{result.total}; {len(sprung)} answered of {len(traps)} that cannot be"
    )
    if options.errors:
        list_misses(score, rows, predicted)
        for row, got in sprung:
            print(f"  {row['question']}\n      ANSWERED {got['reading']} {got['rows'][:3]}")

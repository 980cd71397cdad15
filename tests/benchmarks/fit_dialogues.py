"""Rebuilds lexicons/<code>/dialogue.npz from the dialogues on the `train` databases."""

import json
from functools import partial
from itertools import groupby
from pathlib import Path

from analyst import EMPHASIS, question_sets
from common import arguments, read_lines
from offices import office_dialogues

from semparse.answering.table_follow_ups import WEIGHTS
from semparse.learning.dialogues import fit_follow_ups
from semparse.learning.ranking import Question

if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--every", type=int, default=1, help="use only every n-th dialogue")
    options = parser.parse_args()
    folder = options.data / "databases"
    train = json.loads((folder / "splits.json").read_text())["train"]
    databases = {}
    for row in read_lines(folder / f"dialogues.{options.lang}.jsonl")[:: options.every]:
        if row["db"] in train:
            turns = [
                Question(t["question"], None if t["tie"] else t["answer"], t["ordered"])
                for t in row["turns"]
            ]
            databases.setdefault(folder / "db" / f"{row['db']}.sqlite", []).append(turns)
    with question_sets(options.data) as rows_of, office_dialogues() as offices:
        for path, dialogues in offices.items() if options.lang == "zh" else ():
            databases[path] = [turns for turns in dialogues if turns[1:]]
        rows = rows_of(f"dialogues.{options.lang}")
        for (path, _), turns in groupby(rows, lambda row: (row["path"], row["dialogue"])):
            turns = [Question(t["question"], t["answer"], t["ordered"], EMPHASIS) for t in turns]
            databases.setdefault(path, []).append(turns)
        model = fit_follow_ups(databases, options.lang, partial(print, flush=True))
    model.save(Path(__file__).parents[2] / "lexicons" / options.lang / WEIGHTS)

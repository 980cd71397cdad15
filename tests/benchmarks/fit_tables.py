"""Rebuilds lexicons/en/tables.npz from the questions and answers of the `train` databases."""

import json
from functools import partial
from pathlib import Path

from analyst import EMPHASIS, question_sets
from common import arguments, read_lines

from semparse.learning.ranking import Question, fit_ranker
from semparse.scorers.model import load_model

WEIGHTS = Path(__file__).parents[2] / "lexicons" / "en" / "tables.npz"

if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--every", type=int, default=1, help="use only every n-th question")
    parser.add_argument("--resume", action="store_true", help="start from the shipped weights")
    options = parser.parse_args()
    folder = options.data / "databases"
    train = json.loads((folder / "splits.json").read_text())["train"]
    databases = {}
    for number, row in enumerate(read_lines(folder / "questions.en.jsonl")):
        if row["db"] in train and not row["tie"] and number % options.every == 0:
            texts = [row["question"], row["synonym_question"]][: 1 + (number % 4 == 0)]
            questions = [
                Question(text, row["answer"], row["ordered"]) for text in dict.fromkeys(texts)
            ]
            path = (folder / "db" / f"{row['db']}.sqlite").resolve()
            databases.setdefault(path, []).extend(questions)
    with question_sets(options.data) as rows_of:
        for row in (row for row in rows_of("training") if row["sql"]):
            question = Question(row["question"], row["answer"], row.get("ordered", False), EMPHASIS)
            databases.setdefault(row["path"], []).append(question)
        start = load_model(WEIGHTS) if options.resume else None
        fit_ranker(databases, "en", options.rounds, start, partial(print, flush=True)).save(WEIGHTS)

"""An analyst's questions on Chinook and on untidy spreadsheets. They are model-labelled."""

import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import analyst_sheets
from common import arguments, list_misses, read_lines, responses, scoring

import semparse

EMPHASIS = 3  # in fitting, since these answers are seldom doubtful, as some public ones are


@contextmanager
def question_sets(data):
    """A function from a set's name to its rows, each with its file and its gold answer."""

    def rows_of(name):
        rows = read_lines(Path(__file__).with_name("analyst") / f"{name}.jsonl")
        for row in rows:
            clean = Path(scratch, "clean", f"{Path(row['kb']).stem}.sqlite")
            row["path"] = Path(scratch, row["kb"])
            if not row["path"].exists():
                row["path"] = clean = (data / "databases" / f"{row['kb']}.sqlite").resolve()
            with closing(sqlite3.connect(f"{clean.as_uri()}?mode=ro", uri=True)) as connection:
                row["answer"] = row["sql"] and list(map(list, connection.execute(row["sql"])))
        return rows

    with tempfile.TemporaryDirectory() as scratch:
        analyst_sheets.write(Path(scratch))
        analyst_sheets.write_clean(Path(scratch, "clean"))
        yield rows_of


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=["held-out"])
    options = parser.parse_args()
    score, bases = scoring(options.data), {}
    with question_sets(options.data) as rows_of:
        for name in options.sets:
            rows = rows_of(name)
            bases |= {p: semparse.open(p) for p in {row["path"] for row in rows} - bases.keys()}
            found = [responses(bases[row["path"]].ask, [row["question"]])[0] for row in rows]
            result = score.score(rows, found)
            pairs = zip(rows, found, strict=True)
            rash = [(r, f) for r, f in pairs if not r["sql"] and f["status"] == "answered"]
            wrong, unanswerable = result.answered - result.right, len(rows) - result.total
            print(f"{name}: {result.right} of {result.total} right, {wrong} wrong;", end=" ")
            print(f"{len(rash)} of {unanswerable} unanswerable ones answered")
            if options.errors:
                list_misses(score, rows, found)
                for row, answer in rash:
                    print(f"  {row['question']}\n      ANSWERED {answer['lf']}")

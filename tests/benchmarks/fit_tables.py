"""Rebuilds a language's tables.npz from the questions and answers of the `train` databases."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path

from analyst import EMPHASIS, question_sets
from common import arguments, read_lines
from offices import office_dialogues
from patterns import filled

from semparse.learning.ranking import Question, fit_ranker
from semparse.scorers.model import load_model


def english(folder):
    """Each row with a database's name, and every fourth also in its other wording."""
    for number, row in enumerate(read_lines(folder / "questions.en.jsonl")):
        texts = [row["question"], row["synonym_question"]][: 1 + (number % 4 == 0)]
        yield [row | {"question": text} for text in dict.fromkeys(texts)]


def chinese(folder):
    """Also the later turns that need no context, and every fourth over the English schema too."""
    later = [
        turn | {"db": dialogue["db"]}
        for dialogue in read_lines(folder / "dialogues.zh.jsonl")
        for turn in dialogue["turns"][1:]
        if turn["phenomena"] == ["Context Independent"] and turn["answer"] is not None
    ]
    for number, row in enumerate([*read_lines(folder / "questions.zh.jsonl"), *later]):
        yield [row, row | {"db": row["db"].removesuffix("_zh")}][: 1 + (number % 4 == 0)]


def averaged(new, old):
    """Two fits err differently. The counts of boundaries and the confidence are the new one's."""
    means = {
        scorer: {f: (own.get(f, 0) + before.get(f, 0)) / 2 for f in sorted({*own, *before})}
        for scorer in ("supertagger", "structure", "rules", "execution")
        for own, before in [(new.weights[scorer], old.weights[scorer])]
    }
    return replace(new, weights=new.weights | means)


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--lang", choices=["en", "zh"], default="en")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--every", type=int, default=1, help="use only every n-th question")
    parser.add_argument("--resume", action="store_true", help="start from the shipped weights")
    parser.add_argument("--average", action="store_true", help="and end halfway back to them")
    options = parser.parse_args()
    weights = Path(__file__).parents[2] / "lexicons" / options.lang / "tables.npz"
    folder = options.data / "databases"
    train = json.loads((folder / "splits.json").read_text())["train"]
    databases = {}
    for number, rows in enumerate({"en": english, "zh": chinese}[options.lang](folder)):
        for row in rows:
            if row["db"] in train and not row["tie"] and number % options.every == 0:
                question = Question(row["question"], row["answer"], row["ordered"])
                path = (folder / "db" / f"{row['db']}.sqlite").resolve()
                databases.setdefault(path, []).append(question)
    if options.lang == "zh":
        paths = [path for path in databases if path.stem.endswith("_zh")]
        for path, question in filled(paths, max(1, 6 // options.every)):
            databases[path].append(question)
    with question_sets(options.data) as rows_of, office_dialogues() as offices:
        for path, dialogues in offices.items() if options.lang == "zh" else ():
            databases[path] = [turns[0] for turns in dialogues]
        for row in (row for row in rows_of("training") if row["sql"] and options.lang == "en"):
            question = Question(row["question"], row["answer"], row.get("ordered", False), EMPHASIS)
            databases.setdefault(row["path"], []).append(question)
        start = load_model(weights) if options.resume else None
        report = partial(print, flush=True)
        model = fit_ranker(databases, options.lang, options.rounds, start, report)
    (averaged(model, start) if start and options.average else model).save(weights)

"""Answers on the English training part of GeoQuery: gold forms, then the written lexicon."""

from functools import partial

from common import arguments, geoquery_workspace, list_misses, read_lines, responses, scoring

import semparse

options = arguments(__doc__).parse_args()
score = scoring(options.data)
gold = read_lines(options.data / "geoquery" / "train.en.jsonl")
with geoquery_workspace(options.data) as folder, semparse.open(folder) as kb:
    for title, respond, field in [
        ("gold forms", kb.query, "lf"),
        ("questions, --guess", partial(kb.ask, guess=True), "question"),
        ("questions, default", kb.ask, "question"),
    ]:
        predicted = responses(respond, [row[field] for row in gold])
        print(f"{title}: {score.score(gold, predicted)}")
        if options.errors:
            list_misses(score, gold, predicted)

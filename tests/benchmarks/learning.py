"""Learning from scratch on GeoQuery: folds, splits, languages, answers alone, and ablations."""

import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from common import arguments, geoquery_workspace, read_lines, unit

from semparse.api import trainer
from semparse.learning.evaluation import Evaluation, held_out


def ids(folder, name):
    return set(map(int, (folder / "splits" / f"{name}.txt").read_text().split()))


def run(job):
    data, lang, split, answers_only, without = job
    folder = data / "geoquery"
    rows = read_lines(folder / f"train.{lang}.jsonl")
    with geoquery_workspace(data) as workspace:
        found = trainer(
            [folder / f"train.{lang}.jsonl"],
            workspace,
            lang=lang,
            names=folder / f"names.{lang}.tsv",
            from_scratch=True,
            without=without,
        )
        dev = ids(folder, split if split.startswith("fold") else f"{split}.dev")
        pairs = list(zip(rows, found.examples, strict=True))
        known = [example for row, example in pairs if row["id"] not in dev]
        known = [replace(example, form=None) for example in known] if answers_only else known
        unseen = [(row, example) for row, example in pairs if row["id"] in dev]
        started = time.process_time()
        outcomes = held_out(found.setting, known, [example for _, example in unseen])
        agreeing = [row.get("lf_agrees", True) for row, _ in unseen]
        return list(zip(outcomes, agreeing, strict=True)), time.process_time() - started


def show(title, results, errors):
    """As in tools/score.py, answers are scored where the gold form gives the gold answer."""
    pairs = [pair for found, _ in results for pair in found]
    whole = Evaluation([outcome for outcome, _ in pairs])
    answers = Evaluation([outcome for outcome, agrees in pairs if agrees]).metrics()
    figures = answers | {name: whole.metrics()[name] for name in ("exact", "oracle")}
    shown = ", ".join(f"{name} {100 * (value or 0):.1f}" for name, value in figures.items())
    seconds = sum(seconds for _, seconds in results) / len(results)
    print(f"{title} ({len(pairs)}): {shown}; {seconds * 1000 / U:.0f} U a run", flush=True)
    for miss in whole.errors() if errors else ():
        flags = "exact " * miss.exact + "right " * miss.right + "oracle " * miss.oracle
        print(
            f"  {miss.question} [{flags}{miss.confidence}]\n    - {miss.expected}\n    + {miss.got}"
        )


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--lang", nargs="+", default=["en"])
    parser.add_argument("--folds", type=int, default=10, help="how many of SPF's ten folds")
    parser.add_argument("--splits", nargs="+", default=[], choices=["template", "length"])
    parser.add_argument("--answers-only", action="store_true")
    parser.add_argument("--without", nargs="+", default=[], help="ablates each in turn")
    options = parser.parse_args()
    U = unit()
    folds = [f"fold{number}" for number in range(options.folds)]
    groups = [(split, [split]) for split in options.splits] + [("folds", folds)] * bool(folds)
    with ProcessPoolExecutor(2) as pool:
        pending = []
        for lang in options.lang:
            for without in [(name,) for name in options.without] or [()]:
                for title, splits in groups:
                    jobs = [(options.data, lang, s, options.answers_only, without) for s in splits]
                    title = " ".join([lang, title, *(f"without {name}" for name in without)])
                    pending.append((title, [pool.submit(run, job) for job in jobs]))
        for title, futures in pending:
            show(title, [future.result() for future in futures], options.errors)

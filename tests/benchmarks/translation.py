"""Generation and translation on GeoQuery, learned from scratch, by SPF's folds."""

import gc
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import log

from common import arguments, geoquery_workspace, read_lines, unit
from learning import ids
from sacrebleu.metrics import BLEU

from semparse.api import trainer
from semparse.learning.translations import Translations, held_out


def segmenter(rows):
    """Cuts text as the published tokens are cut: the likeliest words by their counts."""
    counts = Counter(word for row in rows for word in row.get("tokens", ()))
    total = counts.total()

    def cut(text):
        best = [(0.0, [])]
        for end in range(1, len(text) + 1):
            words = [(n, text[n:end]) for n in range(end) if n == end - 1 or text[n:end] in counts]
            chances = [(n, word, log((counts[word] or 0.01) / total)) for n, word in words]
            best.append(max((best[n][0] + own, [*best[n][1], word]) for n, word, own in chances))
        return " ".join(best[-1][1])

    return (lambda text: cut(text.replace(" ", ""))) if counts else str.lower


def fold_outputs(data, files, fold):
    folder = data / "geoquery"
    with geoquery_workspace(data) as workspace:
        trainers = {
            code: trainer(
                [path], workspace, lang=code, names=folder / f"names.{code}.tsv", from_scratch=True
            )
            for code, path in files.items()
        }
        settings = {code: found.setting for code, found in trainers.items()}
        examples = {code: found.examples for code, found in trainers.items()}
        unseen = set(map(str, ids(folder, f"fold{fold}")))
        gc.disable()  # the process ends with the fold
        return list(held_out(settings, examples, unseen.__contains__))


def main():
    parser = arguments(__doc__)
    parser.add_argument("--lang", nargs="+", default=["en", "zh"])
    parser.add_argument("--folds", type=int, default=10, help="how many of SPF's ten folds")
    options, U = parser.parse_args(), unit()
    files = {code: options.data / "geoquery" / f"train.{code}.jsonl" for code in options.lang}
    with ProcessPoolExecutor(2, max_tasks_per_child=1) as pool:
        folds = pool.map(partial(fold_outputs, options.data, files), range(options.folds))
        outputs = [output for found in folds for output in found]
    rows = {code: {str(row["id"]): row for row in read_lines(path)} for code, path in files.items()}
    agreeing = Translations([o for o in outputs if rows[o.target][o.id]["lf_agrees"]]).metrics()
    for (source, target), metrics in sorted(Translations(outputs).metrics().items()):
        cut = segmenter(rows[target].values())
        own = [(o, rows[target][o.id]) for o in outputs if (o.source, o.target) == (source, target)]
        texts = [cut(output.text) for output, _ in own]
        references = [" ".join(row.get("tokens", [row["question"]])).lower() for _, row in own]
        published = BLEU(tokenize="none", force=True).corpus_score(texts, [references]).score
        metrics["meaning"] = agreeing[source, target]["meaning"]
        metrics["median U"] = round(statistics.median(output.ms for output, _ in own) / U, 2)
        print(f"{source} to {target} ({len(own)}): published BLEU {published:.1f}; {metrics}")
        for output, _ in own if options.errors else ():
            print(f"  {output.reference}\n    {output.text}" + " (wrong)" * (not output.right))


if __name__ == "__main__":
    main()

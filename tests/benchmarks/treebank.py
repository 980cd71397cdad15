"""The supertagger and the syntactic parser on the PMB and CCGweb. Times are processor time."""

import gc
import os
import tempfile
import time
import timeit
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from common import arguments

from semparse.api.treebanks import EPOCHS, load_tagger, read_treebank, train_tagger

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the commands do, before numpy is loaded


def timed(action):
    """Its result, and its time in U as measured just before and after."""

    def unit():
        statement = "sum(i*i for i in range(10**6))"
        return min(timeit.repeat(statement, timer=time.process_time, number=1, repeat=5))

    before, began = unit(), time.process_time()
    result = action()
    return result, (time.process_time() - began) / ((before + unit()) / 2)


def report_tagger(path, development):
    sentences = [sentence.words for sentence in development.sentences]
    tagger, scores = load_tagger(path).tagger, load_tagger(path).evaluate_tagger(development)
    print(
        f"accuracy {scores.accuracy:.1%}, unseen words {scores.unseen_accuracy:.1%}, "
        f"sentences {scores.sentence_accuracy:.1%}, baseline {scores.baseline_accuracy:.1%}, "
        f"recall at two categories a word {scores.recall_at_two:.2%}"
    )
    for level in scores.multi_tagging:
        print(f"  beta {level.beta:g}: {level.categories_per_word:.2f} a word, {level.recall:.1%}")
    first, again = (scores.words / timed(lambda: tagger.tag(sentences))[1] for _ in range(2))
    print(f"tagging: {first:,.0f} words a U, and {again:,.0f} once the words are cached")


def report_parser(title, scores):
    print(f"{title}: coverage {scores.coverage:.1%}, tags {scores.tag_accuracy:.1%}")
    for name, value in vars(scores).items():
        if name.endswith(("brackets", "dependencies")):
            figures = f"P {value.precision:.1%} R {value.recall:.1%} F {value.f1:.1%}"
            print(f"  {name}, against {scores.compared} {scores.reference}: {figures}")


def report_speed_up(path, development, repeats):
    """Each run starts with empty tables, and the supertagger's own time is counted."""
    from semparse.treebank.evaluation import parser_scores

    ways = {
        "adaptive supertagging": lambda parser: parser.parse,
        "all seen categories": lambda parser: parser.parse_untagged,
        "all seen categories, pruned": lambda parser: partial(parser.parse_untagged, beam=True),
        "the tag dictionary, pruned": lambda p: partial(p.parse_untagged, beam=True, opened=True),
    }
    runs = {title: [] for title in ways}
    for _, (title, way) in product(range(repeats), ways.items()):
        runs[title].append(parser_scores(way(load_tagger(path).parser), development.sentences))
    seconds = [median(scores.seconds for scores in found) for found in runs.values()]
    for (title, found), taken in zip(runs.items(), seconds, strict=True):
        report_parser(title, found[0])
        each = 1000 * taken / len(development.sentences)
        print(f"  {each:.2f} ms a sentence, {taken / seconds[0]:.1f} times the first")


def report_right_branching(treebank):
    from semparse.treebank.categories import is_word
    from semparse.treebank.evaluation import agreement, brackets

    pairs = []
    for sentence in treebank.sentences:
        length = sum(map(is_word, sentence.words))
        gold = {bracket[:2] for bracket in brackets(sentence.derivation)}
        pairs.append((gold, {(start, length) for start in range(length - 1)}))
    print(f"  right-branching trees, unlabelled: F {agreement(pairs).f1:.1%}")


def main():
    gc.disable()  # as the commands do
    parser = arguments(__doc__)
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    parser.add_argument("--model", type=Path, help="a model to measure, in place of training one")
    parser.add_argument("--repeats", type=int, default=3, help="of the timed parsing")
    options = parser.parse_args()
    folder = options.data / "ccgbank-open"
    pmb = folder / "pmb-4.0.0-en-gold"
    development, web = read_treebank(pmb / "dev.conll"), read_treebank(folder / "ccgweb")
    with tempfile.TemporaryDirectory() as scratch:
        path = options.model or Path(scratch, "model")
        if not options.model:
            report, units = timed(
                lambda: train_tagger(
                    read_treebank(pmb / "train.conll"), path, epochs=options.epochs
                )
            )
            induced = f"{report.derivations.induced} of {report.sentences} sentences"
            print(f"training: {units:,.0f} U; derivations induced for {induced}")
        report_tagger(path, development)
        report_speed_up(path, development, options.repeats)
        model = load_tagger(path)
        report_parser("CCGweb", model.evaluate_parser(web))
        report_right_branching(web)
        for sentence in development.sentences if options.errors else ():
            for tag, gold in zip(model.tag(sentence.words), sentence.categories, strict=True):
                if tag.category != str(gold):
                    print(f"{sentence.where}: {tag.word} is {gold}, not {tag.category}")


if __name__ == "__main__":
    main()

"""Fits the weights of passage retrieval, and reports on articles and files held out."""

import json
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy
from common import arguments
from retrieval_sets import FILES, language, overlap, read_set, without_answers, write_documents

from semparse.optimising import minimised
from semparse.retrieval import STAGES
from semparse.retrieval.indexing import index_files
from semparse.retrieval.model import PATH, RetrievalModel
from semparse.retrieval.retriever import Retriever
from semparse.retrieval.spans import possible_spans
from semparse.scorers.retrieval import Retrieval

SHARES = {"XQuAD en": 1.0, "XQuAD zh": 1.0, "CMRC": 0.25}  # CMRC is five times as large
TITLED = 0.5  # the weight of every third question again, asked of documents with headings
FOLDS, RIDGE, THRESHOLD = 3, 1.5, 0.2
ABLATED = (
    "parts",
    "phrases",
    "slot",
    "synonyms",
    "vectors",
    "windows",
    "topic",
    "likelihood",
    "type",
)


def retriever(folder, paragraphs, ranking=None, titled=False):
    index_files(folder / "index", [write_documents(folder / "documents", paragraphs, titled)])
    return Retriever(folder / "index", RetrievalModel({}, {}, 0), Retrieval(ranking or {}).passages)


def sentence_lists(folder, name, paragraphs, asked, titled=False):
    """The lists of sentences, and of the spans of each gold sentence."""
    searcher, sentences, spans = retriever(folder, paragraphs, None, titled), [], []
    for one in asked:
        question, hits = searcher.hits(one.question, language(name), {}, STAGES)
        rows, article = hits.sentences if hits else (), one.paragraph.article
        gold = [n for n, row in enumerate(rows) if one.is_answered_by(row.text, row.passage.source)]
        if gold:
            names, sentence = hits.names, rows[gold[0]]
            sentences.append((hits.table, gold[0], article))
            possible = possible_spans(question, sentence)
            scores = [overlap(sentence.text[slice(*span)], one.answer) for span in possible]
            if max(scores, default=0) > 0.5:
                spans.append(([*possible.values()], numpy.argmax(scores), article))
    return Lists(names, sentences, len(asked)), spans


def fit_spans(by_set):
    names = sorted(
        {n for found in by_set.values() for rows, _, _ in found for r in rows for n in r}
    )
    weighted = []
    for name, found in by_set.items():
        tables = [
            (numpy.array([[r.get(n, 0) for n in names] for r in rows], float), *rest)
            for rows, *rest in found
        ]
        weighted.append((Lists(names, tables, len(found)), numpy.full(len(found), SHARES[name])))
    return rounded(names, fit_ranking(weighted, numpy.ones(len(names))))


class Lists:
    """Lists of candidates in one table. Each comes as its rows, the right one and its article."""

    def __init__(self, names, lists, questions):
        tables, golds, articles = zip(*lists, strict=True)
        sizes = [len(table) for table in tables]
        self.names, self.questions = names, questions
        self.table, self.firsts = numpy.vstack(tables), numpy.cumsum([0, *sizes[:-1]])
        self.owners = numpy.repeat(range(len(sizes)), sizes)
        self.golds, self.folds = self.firsts + golds, numpy.array(articles) % FOLDS

    def right(self, weights):
        scores = self.table @ weights
        return scores[self.golds] >= numpy.maximum.reduceat(scores, self.firsts)


def fit_ranking(weighted, free, fixed=0.0):
    """Maximises the likelihood of the gold sentences. Only the `free` weights move from `fixed`."""

    def loss(point):
        value, gradient = RIDGE * point @ point / 2, RIDGE * point
        for lists, shares in weighted:
            scores = lists.table @ (point + fixed)
            scores -= numpy.maximum.reduceat(scores, lists.firsts)[lists.owners]
            totals = numpy.add.reduceat(masses := numpy.exp(scores), lists.firsts)
            errors = masses / totals[lists.owners]
            errors[lists.golds] -= 1
            value += (shares * (numpy.log(totals) - scores[lists.golds])).sum()
            gradient = gradient + (errors * shares[lists.owners]) @ lists.table
        return value, gradient * free

    return minimised(loss, numpy.zeros(len(free)), 100) + fixed


def mixed(plain, titled, fold=None):
    """Every set, without the articles of one fold."""
    parts = [(plain[name], share) for name, share in SHARES.items()]
    parts += [(titled[name], share * TITLED) for name, share in SHARES.items()]
    return [(lists, share * (lists.folds != fold)) for lists, share in parts]


def report(label, counts, plain):
    figures = (f"{100 * counts[name] / plain[name].questions:9.1f}" for name in FILES)
    print(f"{label:<28}", *figures, flush=True)


def crossed(label, plain, titled, free):
    """Reports each article under weights that were fitted without it, and returns those."""
    fitted = [fit_ranking(mixed(plain, titled, fold), free) for fold in range(FOLDS)]
    counts = {
        name: sum(lists.right(w)[lists.folds == fold].sum() for fold, w in enumerate(fitted))
        for name, lists in plain.items()
    }
    report(label, counts, plain)
    return fitted


@dataclass
class Trial:
    name: str
    case: str  # kept, absent (its article is not indexed) or cut (nor is its sentence alone)
    fold: int
    evidence: dict
    share: float
    is_objected: bool
    is_listed: bool  # whether the answer is among the sentences that were returned
    is_right: bool


def trials(scratch, name, paragraphs, asked, rankings):
    halves = [[p for p in paragraphs if p.article // FOLDS % 2 == half] for half in (0, 1)]
    for number, (indexed, questions) in enumerate(
        [(halves[0], asked), (halves[1], asked), without_answers(asked)]
    ):
        (folder := scratch / f"{name} {number}").mkdir()
        retriever(folder, indexed)
        names = {paragraph.name for paragraph in indexed}
        for fold, ranking in enumerate(rankings):
            searcher = Retriever(
                folder / "index", RetrievalModel({}, {}, 0), Retrieval(ranking).passages
            )
            for question in (q for q in questions if q.paragraph.article % FOLDS == fold):
                found = searcher.search(question.question, language(name), {})
                case = (
                    "cut"
                    if number == 2
                    else "kept"
                    if question.paragraph.name in names
                    else "absent"
                )
                right = [
                    case == "kept"
                    and question.is_answered_by(r.sentence.text, r.sentence.passage.source)
                    for r in found.ranked
                ]
                share = found.ranked[0].share if found.ranked else 0.0
                verdicts = bool(found.objection), any(right), any(right[:1])
                yield Trial(name, case, fold, found.evidence, share, *verdicts)


def fit_calibration(found):
    """Logistic regression of whether an answer is there at all."""
    found = [trial for trial in found if trial.evidence]
    names = list(dict.fromkeys(name for trial in found for name in trial.evidence))
    table = numpy.array([[trial.evidence.get(name, 0) for name in names] for trial in found], float)
    truths = numpy.array([trial.is_listed for trial in found], float)
    shares = numpy.array([SHARES[trial.name] for trial in found])

    def loss(point):
        odds = table @ point
        value = shares @ (numpy.logaddexp(0, odds) - truths * odds) + point @ point / 2
        return value, (shares * (1 / (1 + numpy.exp(-odds)) - truths)) @ table + point

    return rounded(names, minimised(loss, numpy.zeros(len(names)), 200))


def report_refusals(found):
    models = [
        RetrievalModel({}, fit_calibration([t for t in found if t.fold != fold]), THRESHOLD)
        for fold in range(FOLDS)
    ]
    sure = [0 if t.is_objected else models[t.fold].confidence(t.evidence, t.share) for t in found]
    print("\nDeclined with the article removed / kept / declined with only the sentence removed")
    for threshold in (1e-9, 0.1, 0.2, 0.25, 0.3, 0.35, 0.4):

        def percent(name, case, is_kept, threshold=threshold):
            own = [c for t, c in zip(found, sure, strict=True) if (t.name, t.case) == (name, case)]
            return f"{100 * numpy.mean([(c >= threshold) == is_kept for c in own]):.1f}"

        cases = (("absent", False), ("kept", True), ("cut", False))
        figures = (f"{name} " + " / ".join(percent(name, *c) for c in cases) for name in FILES)
        print(f"  from {threshold:.2f}:", "; ".join(figures))
    print("Right, by confidence")
    for low in (0.1, 0.3, 0.5, 0.7, 0.9):
        own = [(c, t.is_right) for t, c in zip(found, sure, strict=True) if low <= c < low + 0.2]
        print("  mean {:.2f}: {:.2f}".format(*numpy.mean(own, 0)), f"of {len(own)}")


def rounded(names, weights):
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def main(options, scratch):
    sets = {name: read_set(options.data, name) for name in FILES}
    plain, titled, spans = {}, {}, {}
    for name, (paragraphs, asked) in sets.items():
        plain[name], spans[name] = sentence_lists(scratch / name, name, paragraphs, asked)
        titled[name], _ = sentence_lists(
            scratch / f"{name} titled", name, paragraphs, asked[::3], True
        )
    names = plain["CMRC"].names

    def on(off=()):
        return numpy.array([not {*name.split()} & {*off} for name in names], float)

    print(f"{'Top sentence':<28}", *(f"{name:>9}" for name in FILES))
    folds = crossed("articles held out", plain, titled, on(STAGES))
    if options.ablate:
        for name, lists in plain.items():
            weights = fit_ranking([(lists, numpy.ones(len(lists.golds)))], on(STAGES))
            report(
                f"fitted on {name}", {n: o.right(weights).sum() for n, o in plain.items()}, plain
            )
        for stage in ABLATED:
            crossed(f"without {stage}", plain, titled, on([stage, *STAGES]))
        for stage in STAGES:
            crossed(f"with {stage}", plain, titled, on({*STAGES} - {stage}))
    weights = fit_ranking(mixed(plain, titled), on(STAGES))
    weights = fit_ranking(mixed(plain, titled), 1 - on(STAGES), weights)
    rankings = [rounded(names, fold) for fold in folds]
    found = [trial for name in FILES for trial in trials(scratch, name, *sets[name], rankings)]
    report_refusals(found)
    if options.write:
        model = RetrievalModel(
            rounded(names, weights), fit_calibration(found), THRESHOLD, fit_spans(spans)
        )
        PATH.write_text(json.dumps(asdict(model), indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--ablate", action="store_true", help="also fit without each stage")
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    with tempfile.TemporaryDirectory() as folder:
        main(parser.parse_args(), Path(folder))

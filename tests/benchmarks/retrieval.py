"""Passage retrieval through the command line, with bm25s beside it on the same sentences."""

import json
import logging
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import arguments, unit
from retrieval_sets import FILES, language, overlap, read_set, write_documents

import semparse

PASSAGES = 100_000
PEAK = """import resource, sys, semparse
semparse.index(sys.argv[1:2], sys.argv[2])
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"""


def command(*words, questions=()):
    lines = "".join(json.dumps({"question": asked.question}) + "\n" for asked in questions)
    call = [sys.executable, "-m", "semparse", *map(str, words)]
    return subprocess.run(
        call, input=lines, capture_output=True, encoding="utf-8", check=True
    ).stdout


def answers(folder, paragraphs, asked, *options):
    command("index", write_documents(folder / "documents", paragraphs), "--kb", folder / "kb")
    out = command(*options, "--file", "-", "--kb", folder / "kb", "--json", questions=asked)
    return [json.loads(line) for line in out.split("\n") if line]


def baseline(name, paragraphs, asked):
    import bm25s
    import jieba
    import snowballstemmer

    jieba.setLogLevel(logging.ERROR)

    def words(texts):
        if language(name) == "zh":
            return [[word for word in jieba.lcut(text.lower()) if word.isalnum()] for text in texts]
        stem = snowballstemmer.stemmer("english").stemWords
        return bm25s.tokenize(texts, stemmer=stem, return_ids=False, show_progress=False)

    sentences = [(text, p.name) for p in paragraphs for _, text in p.sentences()]
    ranker = bm25s.BM25()
    ranker.index(words([text for text, _ in sentences]), show_progress=False)
    best, _ = ranker.retrieve(words([one.question for one in asked]), k=1, show_progress=False)
    return percent(one.is_answered_by(*sentences[n]) for one, (n,) in zip(asked, best, strict=True))


def percent(truths):
    return f"{100 * statistics.mean(map(float, truths)):.1f}"


def accuracy(scratch, name, paragraphs, asked, errors):
    found = answers(scratch / name, paragraphs, asked, "search", "--guess")
    right, marked = [], []
    for one, answer in zip(asked, found, strict=True):
        right.append([one.is_answered_by(p["sentence"], p["source"]) for p in answer["passages"]])
        best = answer["passages"][0] if answer["passages"] else {"sentence": "", "span": None}
        if any(right[-1][:1]):
            span = best["span"]
            marked.append(span and overlap(best["sentence"][slice(*span)], one.answer))
        elif errors:
            print(f"  {one.question} ({one.answer})\n      {best['sentence']}")
    print(
        f"{name}: top sentence {percent(any(r[:1]) for r in right)}, among five "
        f"{percent(map(any, right))}; bm25s {baseline(name, paragraphs, asked)}; "
        f"a span is marked in {percent(f1 is not None for f1 in marked)} of the right sentences, "
        f"with F1 {percent(f1 for f1 in marked if f1 is not None)}"
    )


def refusals(scratch, name, paragraphs, asked):
    declined, kept = [], []
    for half in (0, 1):
        indexed = [paragraph for paragraph in paragraphs if paragraph.article % 2 == half]
        found = answers(scratch / f"{name} {half}", indexed, asked, "ask")
        for one, answer in zip(asked, found, strict=True):
            if one.paragraph.article % 2 == half:
                kept.append(answer["status"] == "passage")
            else:
                declined.append(answer["status"] == "declined")
    print(f"  half of the articles removed: declined {percent(declined)}, kept {percent(kept)}")


def filler(data, name):
    """Sentences of other texts in the language."""
    if language(name) == "zh":
        return [text for p in read_set(data, "CMRC")[0] for _, text in p.sentences()]
    paths = [*sorted((data / "text").glob("books/*/*.txt")), data / "text/wikitext-2/valid.txt"]
    texts = (" ".join(path.read_text("utf-8").replace("<unk>", "").split()) for path in paths)
    return [f"{s} " for text in texts for s in re.split(r"(?<=[.?!]) ", text) if 30 < len(s) < 400]


def scale(scratch, data, name, paragraphs, asked):
    """The set's paragraphs, among passages of five sentences that are drawn at random."""
    folder, sentences, chance = scratch / f"{name} large", filler(data, name), random.Random(1)
    documents = write_documents(folder / "documents", paragraphs)
    with (documents / "0.txt").open("w", encoding="utf-8") as file:
        for _ in range(PASSAGES - len(paragraphs)):
            file.write("".join(chance.choices(sentences, k=5)) + "\n\n")
    started = time.perf_counter()
    peak = int(subprocess.check_output([sys.executable, "-c", PEAK, documents, folder / "kb"]))
    took, times, right = time.perf_counter() - started, [], []
    with semparse.open(folder / "kb") as kb:
        for one in asked:
            started = time.process_time()
            found = kb.search(one.question, guess=True).passages
            times.append((time.process_time() - started) * 1000)
            right.append(any(one.is_answered_by(p["sentence"], p["source"]) for p in found[:1]))
    size, U = (folder / "kb/passages.sqlite").stat().st_size, unit(time.process_time)
    print(
        f"{name} among {PASSAGES:,} passages: indexed in {took:.0f} s and {peak / 1024:.0f} MB, "
        f"into {size / 1e6:.0f} MB; median query {statistics.median(times) / U:.3f} U, "
        f"95th percentile {statistics.quantiles(times, n=20)[-1] / U:.3f} U; "
        f"top sentence {percent(right)}"
    )


parser = arguments(__doc__)
parser.add_argument("--scale", action="store_true", help=f"measure among {PASSAGES:,} passages")
options = parser.parse_args()
with tempfile.TemporaryDirectory() as folder:
    for name in FILES:
        parts = read_set(options.data, name)
        if not options.scale:
            accuracy(Path(folder), name, *parts, options.errors)
            refusals(Path(folder), name, *parts)
        elif name.startswith("XQuAD"):
            scale(Path(folder), options.data, name, *parts)

"""Perplexity and speed of the n-gram model on the novels. Times are CPU time, from text files."""

import re
import tempfile
import time
import timeit
from pathlib import Path

from common import arguments

from semparse.api.ngrams import load_lm, read_sentences, save_lm, score_lm, train_lm

TOKEN = re.compile(r"[a-z0-9]+(?:'[a-z]+)?|[.,;:?!]")
KENLM = {3: 140.3, 5: 137.5}


def tokenised(folder, out):
    """Writes the books of a folder with one sentence a line."""
    books = (path.read_text(encoding="utf-8").lower() for path in sorted(folder.iterdir()))
    with out.open("w", encoding="utf-8") as file:
        for paragraph in (part for book in books for part in re.split(r"\n\s*\n", book)):
            previous = ""
            for token in TOKEN.findall(paragraph):
                ends = token in ".?!" and previous not in ("mr", "mrs", "dr", "st")
                file.write(token + ("\n" if ends else " "))
                previous = token
            file.write("\n")
    return out


def seconds(action, repeat=3):
    return min(timeit.repeat(action, timer=time.process_time, number=1, repeat=repeat))


def measure(train, dev, order, unit):
    fitting = seconds(lambda: train_lm([train], order=order))
    model = train_lm([train], order=order)

    def scored():
        return score_lm(model, read_sentences(dev).values()).total

    first, later, total = seconds(scored, 1), seconds(scored, 7), scored()
    save_lm(model, arpa := dev.with_suffix(".arpa"))
    reread = score_lm(load_lm(arpa), read_sentences(dev).values()).total
    print(f"order {order}: perplexity {total.perplexity:.2f} (KenLM {KENLM[order]})")
    print(f"  without unknown words {total.perplexity_of_known:.2f}")
    print(f"  read back from ARPA {reread.perplexity:.2f}")
    print(f"  fitting {fitting / unit:.0f} U")
    print(f"  scoring {total.tokens / later * unit:,.0f} tokens a U")
    print(f"  the first time, with building the index, {total.tokens / first * unit:,.0f}")


def main():
    books = arguments(__doc__).parse_args().data / "text" / "books"
    unit = seconds("sum(i*i for i in range(10**6))", 15)
    print(f"U = {unit * 1000:.1f} ms")
    with tempfile.TemporaryDirectory() as scratch:
        train, dev = (tokenised(books / name, Path(scratch, name)) for name in ("train", "dev"))
        for order in KENLM:
            measure(train, dev, order, unit)


if __name__ == "__main__":
    main()

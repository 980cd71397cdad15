"""Builds lexicons/<code>/vectors.npz from two encoders. It needs torch, transformers and jieba."""

import re
from importlib.resources import files

import numpy
import torch
from transformers import AutoModel, AutoTokenizer

from semparse.retrieval.terms import keys_of
from semparse.retrieval.vectors import FILE, unit
from semparse.retrieval.wording import load_wording
from semparse.sources import shipped

MODELS = {"en": "all-MiniLM-L6-v2", "zh": "paraphrase-multilingual-MiniLM-L12-v2"}
DIMENSIONS, LEVELS, CHINESE_WORDS = 128, 15, 26_000


def words_of(code, tokenizer):
    """The commonest first."""
    if code == "en":
        listed = sorted(tokenizer.get_vocab().items(), key=lambda pair: pair[1])
        return [word for word, _ in listed if re.fullmatch("[a-z]{2,}", word)]
    rows = map(str.split, (files("jieba") / "dict.txt").read_text("utf-8").splitlines())
    listed = sorted(rows, key=lambda row: -int(row[1]))
    return [word for word, *_ in listed if re.fullmatch("[\u4e00-\u9fff]{1,2}", word)][
        :CHINESE_WORDS
    ]


@torch.inference_mode()
def encoded(words, tokenizer, model):
    """Each word alone, as the mean of its tokens' states."""
    found = []
    for start in range(0, len(words), 256):
        batch = tokenizer(words[start : start + 256], padding=True, return_tensors="pt")
        mask = batch["attention_mask"][..., None]
        found.append(((model(**batch).last_hidden_state * mask).sum(1) / mask.sum(1)).numpy())
    return numpy.vstack(found)


def save(code, words, vectors):
    """Keeps the principal components, half whitened. A stem is a weighted sum of its words."""
    centred = unit(vectors) - unit(vectors).mean(0)
    variances, axes = numpy.linalg.eigh(centred.T @ centred)
    reduced = unit(centred @ axes[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** 0.25)
    rows, stop = {}, load_wording(code).stop
    for rank, (word, vector) in enumerate(zip(words, reduced, strict=True)):
        if word not in stop:
            key = "".join(keys_of(word))
            rows[key] = rows.get(key, 0) + vector / (rank + 100) ** 0.5
    table = numpy.array([*rows.values()])
    table = numpy.rint(table / abs(table).max(1, keepdims=True) * LEVELS).astype("int8")
    listed = numpy.frombuffer(" ".join(rows).encode(), "uint8")
    numpy.savez_compressed(shipped("lexicons", code, FILE), words=listed, table=table)


if __name__ == "__main__":
    for code, name in MODELS.items():
        tokenizer = AutoTokenizer.from_pretrained(f"sentence-transformers/{name}")
        model = AutoModel.from_pretrained(f"sentence-transformers/{name}").eval()
        save(code, words := words_of(code, tokenizer), encoded(words, tokenizer, model))

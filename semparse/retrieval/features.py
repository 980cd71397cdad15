"""What is measured of each sentence of the candidate passages. A feature's name begins with its stage."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log

import numpy
from numpy.typing import ArrayLike, NDArray

from semparse.retrieval import expansion
from semparse.retrieval.covers import hot_spot, places_in
from semparse.retrieval.passages import Passage
from semparse.retrieval.question import LIGHT, NAME, NUMBER, PLAIN, VERB, Question
from semparse.retrieval.terms import is_character, keys_of, line

Matrix = NDArray[numpy.float64]
STAGES = ("words",)
_LIGHT = 0.4
_PREFIX = 4
_CHANNELS = ("words", "parts", "pairs", "triples", "synonyms", NAME, NUMBER, VERB, LIGHT, "near", "focus", "before1", "before2", "before3", "after1", "after2", "after3")


def _needles(question: Question) -> Iterator[tuple[str, str, float]]:
    keys, (_, start, end) = question.keys, question.expected
    weights = [0.1] * len(keys)
    total = sum(t.weight * (_LIGHT if t.role == LIGHT else 1) for t in question.terms)
    following = [t for t in question.terms if t.start >= end][:1]
    for term in question.terms:
        weight = term.weight * (_LIGHT if term.role == LIGHT else 1) / total
        yield "words", term.needle, weight
        if term.role != PLAIN:
            yield term.role, term.needle, weight
        gap = term.start - end if term.start >= end else start - term.start - len(term.keys)
        yield "near", term.needle, weight / (1 + gap / 3)
        if term in following and gap == 0:
            yield "focus", term.needle, 1.0
        weights[term.start : term.start + len(term.keys)] = [term.weight] * len(term.keys)
        if is_character(term.keys[0]):
            own = [question.weight(key) for key in term.keys]
            for key, w in zip(term.keys, own):
                yield "parts", f" {key} ", weight * w / sum(own)
        else:
            yield "parts", term.needle[: _PREFIX + 1] if term.role != NUMBER else term.needle, weight
    for name, size in (("pairs", 2), ("triples", 3)):
        places = [n for n in range(len(keys) - size + 1) if n + size <= start or n >= end]
        own = [sum(weights[n : n + size]) for n in places]
        for n, w in zip(places, own):
            yield name, line(keys[n : n + size]), w / max(sum(own), 1)
    for size in (1, 2, 3):
        if start >= size:
            yield f"before{size}", line(keys[start - size : start]), 1.0
        if end + size <= len(keys):
            yield f"after{size}", line(keys[end : end + size]), 1.0


def measure(question: Question, found: Sequence[tuple[Passage, float]], frequencies, stages=()) -> tuple[list[tuple[Passage, int]], dict[str, Matrix]]:
    rows = [(p, n) for p, _ in found for n in range(len(p.lines))]
    own = [p.lines[n] for p, n in rows]
    texts = [p.lines[n] + p.topic for p, n in rows]
    sizes = [len(p.lines) for p, _ in found]
    firsts = numpy.cumsum([0, *sizes[:-1]])
    owner = numpy.repeat(range(len(found)), sizes)
    position = numpy.arange(len(rows)) - firsts[owner]
    columns = {t.needle: n for n, t in enumerate(question.terms)}
    T = len(columns)
    entries = [(columns.setdefault(needle, len(columns)), _CHANNELS.index(c), w) for c, needle, w in _needles(question)]
    W = numpy.zeros((len(columns), len(_CHANNELS)))
    for n, c, w in entries:
        W[n, c] += w
    M = numpy.array([[needle in text for needle in columns] for text in texts], dtype=float)
    S = numpy.array([[any(s in text for s in t.synonyms) for t in question.terms] for text in texts], dtype=float)
    S = S * (1 - M[:, :T])
    M = numpy.hstack([M, S])
    Ws = numpy.zeros((T, len(_CHANNELS))); Ws[:, _CHANNELS.index("synonyms")] = W[:T, 0]
    W = numpy.vstack([W, Ws])
    counts = numpy.add.reduceat(M, firsts)[owner]
    P = numpy.minimum(counts, 1)
    before = numpy.roll(M, 1, 0) * (position > 0)[:, None]
    after = numpy.roll(M * (position > 0)[:, None], -1, 0)
    cum = numpy.cumsum(M, 0) - M
    earlier = numpy.minimum(cum - cum[firsts][owner], 1)
    lead = M[firsts][owner]
    opening = numpy.array([[needle in p.topic + " ".join(p.lines[0].split(" ")[:13]) + " " for needle in columns] + [0] * T for p, _ in found], dtype=float)[owner]
    views = {"sentence": M, "passage": P, "local": M / numpy.maximum(counts, 1), "before": before * (1 - M), "after": after * (1 - M),
             "earlier": earlier * (1 - M), "new": M * (1 - earlier), "opening": opening, "off": M * (1 - opening)}
    out = {}
    for view, X in views.items():
        Y = X @ W
        for c, name in enumerate(_CHANNELS):
            out[f"{name} {view}"] = Y[:, c]
    w = W[:T, 0]
    mass = sum(t.weight * (_LIGHT if t.role == LIGHT else 1) for t in question.terms)
    for view in ("sentence", "passage", "local", "off"):
        out[f"mass {view}"] = out[f"words {view}"] * mass / 4
    rest = (1 - opening) @ W
    for c in range(3):
        out[f"rest {_CHANNELS[c]}"] = out[f"{_CHANNELS[c]} off"] / (rest[:, c] + 0.1)
    out["bm25 share"] = numpy.array([s for _, s in found])[owner]
    length = numpy.array([t.count(" ") for t in own], dtype=float)
    out["shape length"] = numpy.log(length) / 3
    out["shape short"] = (length < 8) * 1.0
    out["shape first"] = (position == 0) * 1.0
    out["shape position"] = numpy.log(position + 1) / 2
    out["shape sentences"] = numpy.log(sizes)[owner] / 2
    pronoun = numpy.array([t.startswith(question.wording.pronouns) for t in own]) * 1.0
    out["shape pronoun"] = pronoun
    out["shape pronoun before"] = pronoun * out["words before"]
    background = numpy.array([(t.frequency + 0.5) / (question.total + 50) / 100 for t in question.terms])
    plen = numpy.add.reduceat(length, firsts)[owner]
    ql = numpy.log(0.3 * M[:, :T] / length[:, None] + 0.3 * counts[:, :T] / plen[:, None] + 0.4 * background) - numpy.log(0.4 * background)
    out["likelihood mean"] = ql.mean(1) / 4
    needles, weights = [t.needle for t in question.terms], [t.weight for t in question.terms]
    places = [places_in(t, needles) for t in own]
    spots = [hot_spot(p, weights) for p in places]
    out["proximity spot"] = numpy.array([s.score for s in spots]) / sum(weights)
    out["proximity order"] = numpy.array([sum(b[1] == a[1] + 1 for a, b in zip(p, p[1:])) for p in places]) / T
    kind = question.expected.kind
    fits, close, unit = numpy.zeros((3, len(rows)))
    if pattern := question.wording.answers.get(kind):
        asked = line(question.keys)
        focus = line(question.keys[question.expected.end:][:1])
        for r, (p, n) in enumerate(rows):
            sentence = p.sentence(n)
            for m in pattern.finditer(sentence):
                ks = keys_of(m[0])
                if line(ks) in asked or not ks: continue
                fits[r] = 1
                a = len(keys_of(sentence[:m.start()])); b = a + len(ks)
                if places[r]:
                    close[r] = max(close[r], sum(w[t] / (1 + max(a - x, x - b, 0) / 4) for x, t in dict((t, (x, t)) for x, t in sorted(places[r], key=lambda q: -max(a - q[0], q[0] - b))).values()))
                if line(keys_of(sentence[m.end():])[:2]).find(focus) >= 0: unit[r] = 1
    out["type fits"] = fits; out["type close"] = close; out["type unit"] = unit
    for k in question.wording.answers:
        out[f"type {k}"] = fits * (k == kind)
    qk = set(question.keys)
    out["shape novel"] = numpy.array([min(len(set(t.split()) - qk), 6) / 6 for t in own])
    out["shape defining"] = (position == 0) * (1 - numpy.minimum(rest[:, 0] * 2, 1))
    out["negation both"] = numpy.array([bool(question.negation) and any(d in t for d in question.wording.denials) for t in own]) * 1.0
    if stages:
        out["lca share"] = numpy.array(expansion.shares(expansion.local_context(question, ["".join(p.lines) for p, _ in found], frequencies), own))
        out["rm share"] = numpy.array(expansion.shares(expansion.relevance_model(question, own, ql.sum(1).tolist(), frequencies), own))
    return rows, out

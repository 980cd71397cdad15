"""The reading-comprehension sets as folders of documents, with each question's gold sentence."""

import json
from collections import Counter
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from pathlib import Path

from semparse.retrieval.passages import sentence_starts
from semparse.retrieval.terms import keys_of

FILES = {"XQuAD en": "xquad.en.dev", "XQuAD zh": "xquad.zh.dev", "CMRC": "cmrc2018_dev"}


@dataclass(frozen=True)
class Paragraph:
    article: int
    name: str
    title: str
    text: str

    def sentences(self):
        bounds = [*sentence_starts(self.text), len(self.text)]
        return [(start, self.text[start:end]) for start, end in pairwise(bounds)]


@dataclass(frozen=True)
class Asked:
    question: str
    paragraph: Paragraph
    start: int
    answer: str

    def is_answered_by(self, sentence, source):
        """Whether the sentence is the one of its paragraph that holds the first answer's start."""
        text, sentence = self.paragraph.text, _squeezed(sentence)
        at = _squeezed(text).find(sentence)
        is_own = Path(source).stem == self.paragraph.name and at >= 0
        return is_own and 0 <= len(_squeezed(text[: self.start])) - at < len(sentence)


def overlap(text, answer):
    """The F1 of their keys."""
    found, wanted = Counter(keys_of(text)), Counter(keys_of(answer))
    return 2 * (found & wanted).total() / max(found.total() + wanted.total(), 1)


def _squeezed(text):
    return "".join(text.split()).replace("\u200b", "").replace("\ufeff", "")


def language(name):
    return "en" if name.endswith("en") else "zh"


def read_set(data, name):
    articles = json.loads((data / "retrieval" / f"{FILES[name]}.json").read_text("utf-8"))["data"]
    paragraphs, asked = [], []
    for number, article in enumerate(articles):
        for place, found in enumerate(article["paragraphs"]):
            title = article["title"].replace("_", " ")
            paragraphs.append(
                own := Paragraph(number, f"{number}-{place}", title, found["context"])
            )
            for question in found["qas"]:
                first = question["answers"][0]
                asked.append(Asked(question["question"], own, first["answer_start"], first["text"]))
    return paragraphs, asked


def write_documents(folder, paragraphs, titled=False):
    """A file for each paragraph. Its name says nothing, and only if `titled` has it a heading."""
    folder.mkdir(parents=True)
    for paragraph in paragraphs:
        page = f"<h1>{escape(paragraph.title)}</h1><p>{escape(paragraph.text)}"
        path = folder / f"{paragraph.name}.{'html' if titled else 'txt'}"
        path.write_text(page if titled else paragraph.text, encoding="utf-8")
    return folder


def without_answers(asked):
    """Each paragraph without the answer to its first question, and the questions so lost."""
    by_paragraph, cut, lost = {}, [], []
    for question in asked:
        by_paragraph.setdefault(question.paragraph, []).append(question)
    for paragraph, own in by_paragraph.items():
        kept = [s for _, s in paragraph.sentences() if not own[0].is_answered_by(s, paragraph.name)]
        text = "".join(kept)
        lost += [question for question in own if question.answer not in text]
        cut += [Paragraph(paragraph.article, paragraph.name, paragraph.title, text)] * bool(text)
    return cut, lost

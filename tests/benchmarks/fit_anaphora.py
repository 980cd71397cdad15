"""Fits the shipped pronoun model, lexicons/zh/anaphora.json, on unlabelled text."""

import json
import re

from common import arguments

from semparse.anaphora.analysis import Analyser
from semparse.anaphora.fitting import fit, unfitted
from semparse.sources import shipped


def texts(data):
    """The documents of KdConv, GCDT and CMRC, as raw text."""
    folder = data / "anaphora" / "unlabelled"
    yield from (folder / "kdconv.txt").read_text(encoding="utf-8").split("\n\n")
    for path in sorted(folder.glob("gcdt-*.conllu")):
        for document in path.read_text(encoding="utf-8").split("# newdoc")[1:]:
            text = "\n".join(re.findall("(?m)^# text = (.*)", document))
            yield text.replace("-LSB-", "[").replace("-RSB-", "]")
    cmrc = json.loads((data / "retrieval" / "cmrc2018_dev.json").read_text(encoding="utf-8"))
    yield from (part["context"] for article in cmrc["data"] for part in article["paragraphs"])


def corpus(data):
    """The mentions of each document, and the model that EM starts from."""
    analyser = Analyser()
    documents = [list(analyser.mentions(text)) for text in texts(data)]
    return documents, unfitted(analyser.lexicon)


if __name__ == "__main__":
    documents, start = corpus(arguments(__doc__).parse_args().data)
    pronouns = [m for document in documents for m in document if m.form == "pronoun"]
    third = sum(not pronoun.attributes.speaker for pronoun in pronouns)
    print(f"{len(documents)} documents, {len(pronouns)} pronouns, {third} in the third person")
    model = fit(documents, start, progress=lambda i, value: print(f"iteration {i}: {value:.4f}"))
    model.save(shipped("lexicons", "zh", "anaphora.json"))

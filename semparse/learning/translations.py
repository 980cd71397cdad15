"""Measures generation and translation on parallel examples, with sacrebleu (Post 2018)."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import product
from time import process_time
from typing import Any, NamedTuple

from semparse.answering.answerer import Answerer
from semparse.answering.interpreter import Interpreter
from semparse.answering.speaker import Speaker
from semparse.answering.translation import Sayer, as_asked, translated
from semparse.errors import SemparseError
from semparse.learning.examples import Example, comparable
from semparse.learning.setting import Setting
from semparse.learning.training import train
from semparse.logic.terms import Term
from semparse.text.tokens import split

FORM = "form"  # the source that is no language
Parallel = Mapping[str, Sequence[Example]]  # by language


class Tongue(NamedTuple):
    """What reads and writes one language."""

    reader: Interpreter | Speaker
    answerer: Answerer
    writer: Sayer


@dataclass(frozen=True)
class Output:
    source: str
    target: str
    id: str
    reference: str
    text: str  # empty if it was declined
    right: bool  # whether the text, asked in its language, gets the example's answer
    ms: float


@dataclass(frozen=True)
class Translations:
    outputs: Sequence[Output]

    def metrics(self) -> dict[tuple[str, str], dict[str, float]]:
        """For each source and target. A declined sentence counts as empty."""
        from sacrebleu.metrics.bleu import BLEU
        from sacrebleu.metrics.chrf import CHRF

        pairs: dict[tuple[str, str], list[Output]] = {}
        for output in self.outputs:
            pairs.setdefault((output.source, output.target), []).append(output)
        found = {}
        for pair, outputs in pairs.items():
            texts = [" ".join(split(output.text)) for output in outputs]
            references = [[" ".join(split(output.reference)) for output in outputs]]
            found[pair] = {
                "bleu": round(
                    BLEU(tokenize="none", force=True).corpus_score(texts, references).score, 2
                ),
                "chrf": round(CHRF().corpus_score(texts, references).score, 2),
                "coverage": round(sum(bool(o.text) for o in outputs) / len(outputs), 4),
                "meaning": round(sum(o.right for o in outputs) / len(outputs), 4),
            }
        return found

    def to_json(self) -> dict[str, Any]:
        pairs = [{"source": s, "target": t, **found} for (s, t), found in self.metrics().items()]
        return {"pairs": pairs, "outputs": [asdict(output) for output in self.outputs]}


def outputs(tongues: Mapping[str, Tongue], examples: Parallel) -> Iterator[Output]:
    """Each form and each question, said in every other language that has that example."""
    questions = {code: {e.id: e.question for e in found} for code, found in examples.items()}
    for (target, (*_, writer)), source in product(tongues.items(), [FORM, *tongues]):
        for example in examples[target] if source != target else ():
            started = process_time()
            if source == FORM and example.form is not None:
                form: Term | None = (meant := as_asked(writer.kb, example.form))
                text = "".join(writer.sentences(meant))
            elif question := questions.get(source, {}).get(example.id):
                found = translated(*tongues[source][:2], writer, question, guess=True)
                form, text = found.form, found.text
            else:
                continue
            ms = round((process_time() - started) * 1000, 3)
            result = writer.kb.attempt(form, {}) if form and text else None
            right = result is not None and comparable(result.rows) == example.rows
            yield Output(source, target, example.id, example.question, text, right, ms)


def held_out(
    settings: Mapping[str, Setting], examples: Parallel, unseen: Callable[[str], bool]
) -> Iterator[Output]:
    """Learns each language from the examples whose ids are not `unseen`, and tries the others."""
    tongues = {}
    for code, setting in settings.items():
        learned = train(setting, [example for example in examples[code] if not unseen(example.id)])
        writer, answerer = (
            setting.writer(learned),
            Answerer(setting.kb, setting.language, learned.model),
        )
        tongues[code] = Tongue(writer.interpreter, answerer, writer)
    tried = {code: [e for e in found if unseen(e.id)] for code, found in examples.items()}
    return outputs(tongues, tried)


def cross_validated(
    settings: Mapping[str, Setting], examples: Parallel, folds: int
) -> Translations:
    """An example is in the same fold in every language."""
    ids = list(dict.fromkeys(example.id for found in examples.values() for example in found))
    if not 2 <= folds <= len(ids):
        raise SemparseError(f"{len(ids)} example(s) cannot make {folds} folds")
    parts = (set(ids[fold::folds]) for fold in range(folds))
    return Translations(
        [o for part in parts for o in held_out(settings, examples, part.__contains__)]
    )

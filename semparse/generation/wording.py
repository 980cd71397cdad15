"""Puts words to a plan: a phrase for each sign, and whatever stands between two.

A maximum-entropy model weighs each choice by what the sign is about, which gives agreement and
measure words. An n-gram model weighs the whole.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import exp, log
from typing import NamedTuple

from semparse.ccg.categories import Atom
from semparse.ccg.lexicon import Lexicon
from semparse.generation.goals import Goal
from semparse.generation.inventory import Sign
from semparse.generation.plans import END, START, Plan
from semparse.generation.usage import Usage
from semparse.logic.terms import Term
from semparse.ngrams.estimation import estimate
from semparse.ngrams.model import BOS, EOS
from semparse.text.tokens import is_unspaced, joined, split, widened

ORDER = 4
NGRAMS, PER_WORD, CHOICE = 1.2, 0.4, 1.0  # weights; that of the n-grams is for log10
_OPTIONS = 4
_UNSEEN_PHRASES = 4
_LATER = -0.3  # for each place in the list, which settles what no example does
_CLINGS = re.compile(r"[,.?!;:)，。？！、；：）؟]|n?'\w|' |'$")


class Wording(NamedTuple):
    text: str
    labels: tuple[str, ...]  # its text, and what it shares with others
    tokens: tuple[str, ...]  # as the n-gram model sees it


class Slot(NamedTuple):
    options: Sequence[Wording]
    clues: Sequence[str]


Values = Callable[[Term, str], Sequence[Wording]]  # the ways to write a value of some kind


def tokens_of(text: str) -> tuple[str, ...]:
    return tuple(joined(split(text)).split())


@lru_cache(maxsize=20_000)
def phrase(text: str) -> Wording:
    """The last letter of its first word tells "borders" from "border"."""
    tokens = tokens_of(text)
    return Wording(text, (text, f"-{tokens[0][-1]}"), tokens)


@lru_cache(maxsize=20_000)
def filler(text: str) -> Wording:
    return Wording(text, (f"[{text}]",), tokens_of(text))


def gap_contexts(left: Sign | None, right: Sign | None) -> list[str]:
    if left is None or right is None:
        return ["at the start" if left is None else "at the end"]
    return [f"after {left.tag}", f"before {right.tag}"]


class Wordings:
    def __init__(self, lexicon: Lexicon, usage: Usage, values: Values) -> None:
        self._lexicon, self._usage, self._values = lexicon, usage, values
        self._phrases = lru_cache(maxsize=None)(self._listed)
        self._fillers = lru_cache(maxsize=10_000)(self._between)
        self._ngrams = estimate(usage.sentences or [()], ORDER).log_probability

    def slots(self, plan: Plan, goal: Goal) -> Iterator[Slot]:
        """A gap, and then each sign with the gap after it."""
        signs = plan.signs
        referents = [n.referents for n in plan.placed(goal.root) if not n.plan.children]
        nouns = {
            ports[-1]: sign.state.name
            for sign, ports in zip(signs, referents, strict=True)
            if isinstance(sign.state.category, Atom) and sign.patterns[0].ports
        }
        about = [
            [
                f"{place - len(ports)} {trait}"
                for place, referent in enumerate(ports)
                for trait in (*goal.traits.get(referent, ()), nouns.get(referent))
            ]
            for ports in referents
        ]
        whole = [goal.outline, *(t for root in goal.root for t in goal.traits.get(root, ()))]
        tags = [START, START, *(sign.tag for sign in signs), END, END]
        for place in range(len(signs) + 1):
            left, right = signs[place - 1] if place else None, [*signs, None][place]
            far, before, after, beyond = tags[place : place + 4]
            pair = f"{before} + {after}"
            clues = [f"< {before}", f"> {after}", pair, f"{far} + {pair}", f"{pair} + {beyond}"]
            clues += [f"{left and left.template} + {right and right.template}"]
            clues += [f"{pair} in {clue}" for clue in whole]
            clues += [f"> {after} {clue}" for clue in about[place]] if right else []
            clues += [f"< {before} {clue}" for clue in about[place - 1]] if left else []
            clues += [f"{START} in {clue}" for clue in whole] if not left else []
            yield Slot(self._fillers(tuple(gap_contexts(left, right))), clues)
            if right:
                own = [*about[place], *whole, f"< {before}", f"> {beyond}", f"<< {far}", ""]
                own += [f"{before} + {beyond}"]
                clues = [f"{right.template} {clue}" for clue in own]
                yield Slot(self._options(right), [*clues, ""])

    def best(self, plan: Plan, goal: Goal, beam: int) -> list[tuple[float, list[str]]]:
        """The texts of the slots, with their score."""
        found: list[tuple[float, tuple[str, ...], tuple[str, ...]]] = [(0.0, (BOS,), ())]
        ngrams = self._ngrams
        for slot in self.slots(plan, goal):
            longer = []
            for own, option in self._weighed(slot):
                own = CHOICE * own + PER_WORD * len(option.tokens)
                for score, context, texts in found:
                    for token in option.tokens:
                        score += NGRAMS * ngrams(context, token)
                        context = (*context[2 - ORDER :], token)
                    longer.append((score + own, context, (*texts, option.text)))
            found = sorted(longer, reverse=True)[:beam]
        return [(s + NGRAMS * ngrams(context, EOS), list(texts)) for s, context, texts in found]

    def sentence(self, texts: Sequence[str]) -> str:
        whole = ""
        for text in filter(None, texts):
            tight = not whole or _CLINGS.match(text) or _is_wide(whole[-1]) or _is_wide(text[0])
            whole += text if tight else f" {text}"
        return widened(whole[0].upper() + whole[1:] if self._usage.capitalised else whole)

    def _weighed(self, slot: Slot) -> list[tuple[float, Wording]]:
        """The likeliest options, with their log probabilities."""
        if len(slot.options) < 2:
            return [(0.0, option) for option in slot.options]
        sums: dict[str, float] = {}
        for weights in filter(None, map(self._usage.weights.get, slot.clues)):
            for label, weight in weights.items():
                sums[label] = sums.get(label, 0.0) + weight
        scores = [
            prior(place) + sum([sums.get(label, 0.0) for label in option.labels])
            for place, option in enumerate(slot.options)
        ]
        total = log(sum(map(exp, scores)))
        ranked = sorted(zip(scores, slot.options, strict=True), reverse=True)[:_OPTIONS]
        return [(score - total, option) for score, option in ranked]

    def _options(self, sign: Sign) -> Sequence[Wording]:
        return self._phrases(sign) if sign.value is None else self._values(sign.value, sign.kind)

    def _listed(self, sign: Sign) -> list[Wording]:
        """Those that the examples use, if the lexicon still has them."""
        used = [
            t for t in _by_count(self._usage.seen(f"as {sign.tag}")) if split(t) in sign.phrases
        ]
        spelled = self._lexicon.spellings
        written = [" ".join(spelled.get(words, joined(words)).split()) for words in sign.phrases]
        return [phrase(text) for text in used or written[:_UNSEEN_PHRASES]]

    def _between(self, contexts: tuple[str, ...]) -> list[Wording]:
        counts: dict[str, int] = {}
        for context in contexts:
            for text, times in self._usage.seen(context).items():
                counts[text] = counts.get(text, 0) + times
        if len(contexts) > 1 or not counts:
            counts.setdefault("", 0)
        return [filler(text) for text in _by_count(counts)]


def prior(place: int) -> float:
    return _LATER * min(place, _OPTIONS)


def _by_count(counts: dict[str, int]) -> list[str]:
    return sorted(counts, key=lambda text: (-counts[text], text))


def _is_wide(character: str) -> bool:
    return is_unspaced(character) or character in "，。？！、；：（）"

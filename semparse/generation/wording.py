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
from unicodedata import normalize

from semparse.ccg.lexicon import Lexicon
from semparse.generation.clues import Slot, slots
from semparse.generation.goals import Goal
from semparse.generation.inventory import Sign
from semparse.generation.manner import Manner
from semparse.generation.plans import Plan
from semparse.generation.style import Event
from semparse.generation.usage import Usage
from semparse.logic.terms import Term
from semparse.ngrams.estimation import estimate
from semparse.ngrams.model import BOS, EOS
from semparse.text.tokens import is_unspaced, joined, split, tightened, widened

ORDER = 4
_LIKELY, _OPTIONS = 6, 3  # of a slot: by its own clues, and then with the words before
_UNSEEN_PHRASES = 4
_LATER = -0.3  # for each place in the list, which settles what no example does
_CLOSE = 0.1  # in nats: a choice so near to the likeliest is not in doubt
_DISAGREEMENT = 2.0  # its weight against a new run of words
_CHANCE, _ATTESTED = 1.5, 8.0  # a count that is as good as none, and what one example stands for
_CLINGS = re.compile(r"[,.?!;:)，。？！、；：）؟]|n?'\w|' |'$")


class Wording(NamedTuple):
    text: str
    labels: tuple[str, ...]  # its text, and what it shares with others
    tokens: tuple[str, ...]  # as the n-gram model sees it
    ambiguous: bool = False  # a name that something else has too


class Said(NamedTuple):
    score: float
    text: str
    faults: float  # how far it departs from the examples


_Scored = tuple[float, Wording]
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


def agreements(option: Wording, agreeing: Sequence[tuple[str, str]]) -> Iterator[Event]:
    """What a word goes with, whichever entry it is: "is" has never had a plural subject."""
    for feature, value in agreeing:
        yield value, [feature, f"{feature} {option.tokens[0]}", f"{feature}: {option.text}"]


class Wordings:
    def __init__(self, lexicon: Lexicon, usage: Usage, values: Values, manner: Manner) -> None:
        self._lexicon, self._usage, self._values = lexicon, usage, values
        self._manner = manner
        self._clash = lru_cache(maxsize=50_000)(self._disagreement)
        self._phrases = lru_cache(maxsize=None)(self._listed)
        self._fillers = lru_cache(maxsize=10_000)(self._between)
        self._following = lru_cache(maxsize=100_000)(self._continued)
        padded = [(BOS, *tokens) for tokens in usage.sentences]
        self._runs = {
            tokens[max(0, end + 1 - ORDER) : end]
            for tokens in padded
            for end in range(len(tokens) + 1)
        }
        self._ngrams = estimate(usage.sentences or [()], ORDER).log_probability

    def options(self, slot: Slot) -> Sequence[Wording]:
        """If strict, only what the examples have at the most exact joint that they know."""
        strict = self._manner.strict
        joint = tuple(filter(self._usage.seen, slot.joints))[:1] if strict else ()
        if (sign := slot.sign) is None:
            return self._fillers(joint if strict else slot.sources)
        if sign.value is not None:
            return self._values(sign.value, sign.kind)
        return self._phrases(sign, *joint or slot.sources)

    def best(self, plan: Plan, goal: Goal, beam: int, careful: bool) -> list[Said]:
        """If `careful`, ambiguous names are avoided."""
        found: list[tuple[float, tuple[str, ...], tuple[str, ...], float]] = [(0.0, (BOS,), (), 0)]
        manner, novel = self._manner, 0
        for slot in slots(plan, goal):
            novel += sum(not self._usage.seen(joint) for joint in slot.joints)
            if not (options := self.options(slot)):
                return []
            options = [o for o in options if not (careful and o.ambiguous)] or options
            if len(options) == 1 and not options[0].text:
                found = [(score, end, (*texts, ""), faults) for score, end, texts, faults in found]
                continue
            priors = [(prior(place), option) for place, option in enumerate(options)]
            likely, longer = self._weighed(priors, slot.clues)[:_LIKELY], []
            for before, start, texts, earlier in found:
                weighed = self._weighed(likely, slot.remembered(texts))
                total = log(sum([exp(own) for own, _ in weighed]))
                for own, option in weighed[:_OPTIONS]:
                    fluency, faults, context = self._following(start, option.tokens)
                    faults += self._clash(option, slot.agreeing)
                    score = before + manner.choice * (own - total) + fluency
                    doubt = max(0.0, weighed[0][0] - own - _CLOSE)
                    longer.append(
                        (
                            score - manner.faults * faults,
                            context,
                            (*texts, option.text),
                            earlier + faults + doubt,
                        )
                    )
            found = sorted(longer, reverse=True)[:beam]
        return [
            Said(
                score + manner.ngrams * self._ngrams(context, EOS) - manner.faults * novel,
                self._sentence(texts),
                faults + novel,
            )
            for score, context, texts, faults in found
        ]

    def _continued(
        self, context: tuple[str, ...], tokens: tuple[str, ...]
    ) -> tuple[float, float, tuple[str, ...]]:
        """The n-gram score of more tokens, the runs of three that are new, and the next context."""
        score, new = 0.0, 0
        for token in tokens:
            score += self._manner.per_word + self._manner.ngrams * self._ngrams(context, token)
            context = (*context[2 - ORDER :], token)
            new += context not in self._runs
        return score, new, context

    def _sentence(self, texts: Sequence[str]) -> str:
        whole = ""
        for text in filter(None, texts):
            tight = not whole or _CLINGS.match(text) or _is_wide(whole[-1]) or _is_wide(text[0])
            whole += text if tight else f" {text}"
        return widened(whole[0].upper() + whole[1:] if self._usage.capitalised else whole)

    def _weighed(self, options: list[_Scored], clues: Sequence[str]) -> list[_Scored]:
        if len(options) < 2:
            return options
        known = [weights for clue in clues if (weights := self._usage.weights.get(clue))]
        scored = [
            (
                score + sum([w[label] for label in option.labels for w in known if label in w]),
                option,
            )
            for score, option in options
        ]
        return sorted(scored, reverse=True)

    def _disagreement(self, option: Wording, agreeing: Sequence[tuple[str, str]]) -> float:
        """The log of how often the word should have had each feature by now, if it has not."""
        total = 0.0
        for value, contexts in agreements(option, agreeing) if self._manner.faults else ():
            everywhere, *own = map(self._usage.seen, contexts)
            share = everywhere.get(value, 0) / max(1, sum(everywhere.values()))
            for seen in own:
                expected, met = share * sum(seen.values()), _ATTESTED * seen.get(value, 0)
                total += max(0.0, log((expected + _CHANCE) / (met + _CHANCE)))
        return _DISAGREEMENT * total

    def _listed(self, sign: Sign, context: str) -> list[Wording]:
        """Those that the examples use for it, if the lexicon still has them."""
        seen, spelled = _by_count(self._usage.seen(context)), self._lexicon.spellings
        used = [text for text in seen if split(text) in sign.phrases]
        spellings = (spelled.get(words, "").strip() for words in sign.phrases)
        exact = {normalize("NFKC", text): text for text in spellings}
        used = [exact.get(text, text) for text in used]  # km², not km2
        written = [spelled.get(words, joined(words)) for words in sign.phrases[:_UNSEEN_PHRASES]]
        return [phrase(tightened(" ".join(text.split()))) for text in used or written]

    def _between(self, contexts: tuple[str, ...]) -> list[Wording]:
        counts: dict[str, int] = {}
        for context in contexts:
            for text, times in self._usage.seen(context).items():
                counts[text] = counts.get(text, 0) + times
        if len(contexts) > 1 or not counts:
            counts.setdefault("", 0)
        return [filler(text) for text in _by_count(counts)]


def prior(place: int) -> float:
    return _LATER * min(place, _UNSEEN_PHRASES)


def _by_count(counts: dict[str, int]) -> list[str]:
    return sorted(counts, key=lambda text: (-counts[text], text))


def _is_wide(character: str) -> bool:
    return is_unspaced(character) or character in "，。？！、；：（）"

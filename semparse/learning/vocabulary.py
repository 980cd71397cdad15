"""What has been learned about words, as a lexicon and as the text of one."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import log

from semparse.ccg.combinators import UnaryRule
from semparse.ccg.lexicon import Lexicon, Words
from semparse.learning.genlex import Lexeme
from semparse.learning.induction import Analysis
from semparse.text.tokens import joined

_SILENCE_SEEN = 2


@dataclass
class Vocabulary:
    """How often each phrase had each lexeme; None is no meaning."""

    counts: Counter[tuple[Words, Lexeme | None]] = field(default_factory=Counter)
    rules: list[UnaryRule] = field(default_factory=list)

    def lexicon(self, base: Lexicon) -> Lexicon:
        phrases = {words: list(entries) for words, entries in base.phrases.items()}
        for words, lexeme in self._ordered():
            if lexeme:
                phrases.setdefault(words, []).extend(lexeme.entries)
        skipped = base.skipped | {words for words, lexeme in self.counts if not lexeme}
        rules = replace(base.rules, unary=[*base.rules.unary, *self.rules])
        return replace(base, rules=rules, phrases=phrases, skipped=skipped)

    def text(self, include: str) -> str:
        lines = [
            "# Learned from examples. You may edit it; the counts are of uses in training.",
            f'@include "{include}"',
            "",
        ]
        lines += [
            f"@rule {rule.name} {rule.source} => {rule.target} : {rule.term} {{{rule.weight}}}"
            for rule in self.rules
        ]
        for words, lexeme in self._ordered():
            spelled = re.sub(r"[()\[\]|\\@#<=]", r"\\\g<0>", joined(words))
            line = f"{spelled} => {lexeme.text}" if lexeme else f"@skip {spelled}"
            lines.append(f"{line}  # {self.counts[words, lexeme]}")
        return "\n".join(lines) + "\n"

    def _ordered(self) -> list[tuple[Words, Lexeme | None]]:
        return sorted(
            self.counts,
            key=lambda pair: (pair[1].text if pair[1] else "~", -self.counts[pair], pair[0]),
        )


def used_in(analyses: Sequence[Analysis]) -> Vocabulary:
    """Only what the best correct derivations use is kept."""
    counts = Counter((unit.words, lexeme) for a in analyses for unit, lexeme in a.words())
    silences = Counter(rule for analysis in analyses for rule in analysis.silences)
    rules = [
        replace(rule, weight=round(min(log(times / len(analyses)), -1.0), 1))
        for rule, times in silences.items()
        if times >= _SILENCE_SEEN
    ]
    return Vocabulary(counts, sorted(rules, key=lambda rule: (rule.name, rule.term.order)))

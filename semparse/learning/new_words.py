"""Finds what an unknown word must mean for a question to get its answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from semparse.answering.interpreter import Interpreter
from semparse.ccg.factoring import symbols
from semparse.ccg.lexicon import Words
from semparse.learning.examples import Example
from semparse.learning.genlex import Lexeme, lexemes
from semparse.learning.setting import Setting
from semparse.learning.skeletons import sayable
from semparse.learning.vocabulary import Vocabulary
from semparse.text.lattice import Span

_PASSES = 2


def _senses(
    setting: Setting, interpreter: Interpreter, example: Example, options: Sequence[Lexeme]
) -> Iterator[tuple[tuple[Words, Lexeme | None], float]]:
    """The senses that give the answer, with scores, if the unknown words are one phrase."""
    lattice = interpreter.lattice(example.question)
    run = lattice.uncovered()
    if not run or run[-1] - run[0] >= len(run) or not example.is_telling():
        return
    if any(lattice.tokens[position].text.istitle() for position in run if position):
        return  # an unknown name
    words = tuple(lattice.tokens[position].key for position in run)
    for lexeme in (None, *options):
        span = Span(run[0], run[-1] + 1, lexeme.entries if lexeme else (), listed=True)
        for found in interpreter.readings(replace(lattice, spans=[*lattice.spans, span]), 1):
            if setting.answers(example, found.form, lattice.entities):
                cost = len(lexeme.symbols) - lexeme.weight if lexeme else 0
                yield (words, lexeme), found.score - cost


def new_words(setting: Setting, examples: Sequence[Example]) -> Vocabulary:
    """Adds to a written lexicon: for each unknown phrase, the senses that answer most examples."""
    kb, vocabulary = setting.kb, Vocabulary()
    every = lexemes(setting.base, kb.typer, sayable(kb))
    step = setting.counter("Learning new words", _PASSES * len(examples))
    for _ in range(_PASSES):
        interpreter, open_ = setting.interpreter(vocabulary), []
        for example in examples:
            named = set(symbols(example.form)) if example.form is not None else None
            options = [x for x in every if named is None or named.issuperset(x.symbols)]
            open_.append(dict(_senses(setting, interpreter, example, options)))
            step()
        if not any(open_):
            break
        while open_ := [senses for senses in open_ if senses]:
            votes = Counter(key for senses in open_ for key in senses)
            scores = {key: sum(senses.get(key, 0.0) for senses in open_) for key in votes}
            best = max(votes, key=lambda key: (votes[key], round(scores[key], 6)))
            vocabulary.counts[best] = votes[best]
            open_ = [senses for senses in open_ if best not in senses]
    return vocabulary

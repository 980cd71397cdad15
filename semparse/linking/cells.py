"""Finds the cell values that some words of a question may be."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from semparse.ccg.lexicon import Lexicon
from semparse.kb.tabular.values import LONGEST_VALUE, Cell, ValueIndex, value_key
from semparse.linking.schema import Schema
from semparse.linking.slots import Option
from semparse.logic.terms import Lam, Literal, X, call, conjunction
from semparse.text.tokens import Token, fold, is_unspaced, joined, length_in_words, typed
from semparse.text.vocabulary import Vocabulary

_OTHER_WORDING, _PLURAL, _PARTIAL = 0.5, 0.3, 1.2
_OTHER_CASE = 1.0  # for "on" as the state "ON"
_MOST_SPELLINGS = 5
_LONGEST_PHRASE = 5  # words, from which one has no other wordings


@dataclass(frozen=True)
class CellFinder:
    _schema: Schema
    _values: ValueIndex
    _vocabulary: Vocabulary
    _lexicon: Lexicon

    def options(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int, Option]]:
        asked: dict[str, list[tuple[int, int, float]]] = defaultdict(list)
        keys = [value_key(token.text) for token in tokens]
        for start in range(len(tokens)):
            stem, phrase, length = "", "", 0.0
            for end, token in enumerate(tokens[start:], start + 1):
                key = keys[end - 1]
                asked[stem + self._vocabulary.singular(key)].append((start, end, _PLURAL))
                asked[stem := stem + key].append((start, end, 0.0))
                if end - start == 1 and len(key) > 4:  # "failed" for "Fail"
                    for other in self._vocabulary.inflections(key):
                        asked[other].append((start, end, _OTHER_WORDING))
                if len(stem) > LONGEST_VALUE:
                    break
                if (length := length + length_in_words([token.key])) >= _LONGEST_PHRASE:
                    continue
                phrase = joined([phrase, token.key])
                singular = self._vocabulary.singular(phrase)
                for other in self._vocabulary.values(phrase) or self._vocabulary.values(singular):
                    asked[value_key(other)].append((start, end, _OTHER_WORDING))
        question, costs = fold(typed(tokens, whole=True)), {}
        for key, cells in self._values.cells(asked).items():
            groups: dict[tuple[str, ...], list[Cell]] = defaultdict(list)
            for cell in cells:
                groups[cell.fields].append(cell)
            for start, end, cost in sorted(asked[key], key=lambda place: place[2]):
                for fields, group in groups.items():
                    partial = group[0].partial
                    fitting = not partial or (
                        cost < _OTHER_WORDING
                        and (
                            not self._is_word(tokens[start])
                            if end - start == 1
                            else is_unspaced(tokens[end - 1].key)
                        )
                    )
                    if fitting and (start, end, fields) not in costs:
                        costs[start, end, fields] = cost
                        if end - start == 1 and self._is_word(tokens[start]):
                            cost += _OTHER_CASE * (tokens[start].text not in group[0].values)
                        if option := self._option(
                            _meant(group, question), cost + _PARTIAL * partial, key
                        ):
                            yield start, end, option

    def _is_word(self, token: Token) -> bool:
        """A word of the language is not taken for one word of a longer value."""
        verb = self._vocabulary.is_verb(token.key)
        listed = verb or token.key in self._lexicon.vocabulary
        return listed and not (token.quotation or (token.gap and token.text[0].isupper()))

    def _option(self, cells: Sequence[Cell], cost: float, key: str) -> Option | None:
        nodes = [self._schema.named[name] for name in cells[0].fields]
        if len(cells) > _MOST_SPELLINGS:
            spelled = cells[0].partial and all(key in c.values[0].casefold() for c in cells)
            test = Lam(call("contains", nodes[0].function(X), Literal(key)))
            return Option(nodes[0], cost + 0.5, test) if spelled else None
        tests = [
            conjunction(
                call("=", node.function(X), Literal(value))
                for node, value in zip(nodes, cell.values, strict=True)
            )
            for cell in cells
        ]
        test = Lam(call("or", *tests))
        if nodes[1:]:
            return Option(self._schema.names[nodes[0].table], cost, test)
        ordinary = 0.0 if nodes[0].kind == "name" else 0.1
        several = 0.5 * (cells[0].partial and len(cells) > 1)
        return Option(
            nodes[0], cost + ordinary + several, test, tuple(Literal(c.values[0]) for c in cells)
        )


def _meant(cells: Sequence[Cell], question: str) -> list[Cell]:
    """Of "A" and "A-", the longest that was typed, in every case in which it is stored."""
    cells = [cell for cell in cells if cell.partial == cells[0].partial]
    texts = [fold(" ".join(cell.values)).strip() for cell in cells]
    longest = max((text for text in texts if text in question), key=len, default=None)
    return [cell for cell, text in zip(cells, texts, strict=True) if longest in (None, text)]

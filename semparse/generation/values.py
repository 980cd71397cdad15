"""The ways to write a name, a number or a text."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from semparse.generation.wording import Wording, tokens_of
from semparse.logic.terms import Entity, Literal, Term
from semparse.text.numbers import Numerals
from semparse.text.tokens import joined, split

# The names of an entity or of what a text names, the usual first, and whether each is ambiguous.
Names = Callable[[Term], Mapping[str, bool]]
_LARGEST_IN_WORDS = 10
_SMALLEST_SCALE = 10_000  # that is said in words: "5 million", but "5,000"


def written(names: Names, numerals: Numerals, value: Term, kind: str) -> list[Wording]:
    mark = f"<{kind}>"
    if isinstance(value, Entity) or kind == "name":
        found = names(value)
        return [_name(name, found, mark) for name in found]
    assert isinstance(value, Literal)
    if isinstance(value.value, str):
        text = value.value if value.value.isupper() and not value.value[2:] else f'"{value.value}"'
        return [Wording(text, (), (mark,))]
    if value.value == 1:  # takes the singular
        mark = f"<{kind} 1>"
    return [
        Wording(text, (text, f"{style} {len(str(value.value))}"), (mark,))
        for text, style in _numbers(value.value, kind == "ordinal", numerals)
        if _reads_as(text, value.value, kind == "ordinal", numerals)
    ]


def _name(name: str, others: Mapping[str, bool], mark: str) -> Wording:
    """ "The Ohio river" shares `the _ river` with other names."""
    core = min((other for other in others if other in name), key=len)
    before, _, after = name.partition(core)
    tokens = (*tokens_of(before), mark, *tokens_of(after))
    return Wording(name, (name, f"{before}_{after}"), tokens, others[name])


def _numbers(value: float, ordinal: bool, numerals: Numerals) -> Iterator[tuple[str, str]]:
    if ordinal or value <= _LARGEST_IN_WORDS:
        table = numerals.ordinals if ordinal else {**numerals.cardinals, **numerals.scales}
        yield from ((word, "word") for word, meant in table.items() if meant == value)
    for word, scale in sorted(numerals.scales.items(), key=lambda pair: -pair[1]):
        if _SMALLEST_SCALE <= scale <= value and not value * 10 % scale:
            figure = numerals.written(value / scale, "g")
            word = numerals.singulars.get(word, word) if value == scale else word
            yield joined([figure, word]).replace(" ", " " * word.isascii()), "scaled"
    plain = f"{value:f}".rstrip("0").rstrip(".").replace(".", numerals.decimal_mark)
    if value >= 1000:
        yield numerals.written(value), "grouped"
    yield from ((plain + suffix, "digits") for suffix in numerals.ordinal_suffixes if ordinal)
    yield plain, "digits"


def _reads_as(text: str, value: float, ordinal: bool, numerals: Numerals) -> bool:
    keys = split(text)
    return any(number[:3] == (len(keys), value, ordinal) for number in numerals.read(keys, 0))

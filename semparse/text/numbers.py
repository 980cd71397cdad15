"""Reads numbers in digits, in words, or in both: "500,000", "1.5 million", "twenty-first"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple, Self

from semparse.text.tokens import fold

_DIGITS = re.compile(r"[-−]?(?:\d{1,3}(?:,\d{3})+|\d{0,30})(?:\.\d{1,30})?")
_UNCLEAR = re.compile(r"[-−]?[1-9]\d{0,2},\d{3}")
_GROUPED = re.compile(r"\d{1,3} \d{3}")
_SWAPPED = str.maketrans(".,", ",.")


class Number(NamedTuple):
    end: int
    value: int | float
    ordinal: bool = False
    scale: int = 1  # of its last word


@dataclass(frozen=True)
class Numerals:
    """One language's number words."""

    cardinals: Mapping[str, int] = field(default_factory=dict)
    ordinals: Mapping[str, int] = field(default_factory=dict)
    scales: Mapping[str, int] = field(default_factory=dict)
    abbreviations: Mapping[str, int] = field(default_factory=dict)  # scales, after digits only
    multipliers: Mapping[str, float] = field(default_factory=dict)  # before a scale only
    ordinal_suffixes: Sequence[str] = ()
    joiners: Sequence[str] = ()
    ranges: Sequence[str] = ()
    minus: Sequence[str] = ()
    decimal_mark: str = "."
    group_mark: str = ","
    singulars: Mapping[str, str] = field(default_factory=dict)  # of scales, as written after 1
    compounds: bool = False  # whether number words are run together: "einundzwanzig"

    def written(self, number: float, spec: str = "") -> str:
        """In digits, with this language's marks. `spec` is a format such as ".2f"."""
        return self.marked(format(number, f",{spec}"))

    def marked(self, digits: str) -> str:
        """A number as Python writes it, with this language's marks instead."""
        return digits.translate(str.maketrans(".,", self.decimal_mark + self.group_mark))

    def words(self) -> set[str]:
        return {*self._keyed.cardinals, *self._keyed.ordinals, *self._keyed.scales}

    @cached_property
    def _keyed(self) -> Self:
        """With its words as they are looked up, and not as they are written."""
        singular = {one: self.scales[many] for many, one in self.singulars.items()}
        cardinals, ordinals, scales = (
            {fold(word): n for word, n in table.items()}
            for table in (self.cardinals, self.ordinals, {**self.scales, **singular})
        )
        return replace(self, cardinals=cardinals, ordinals=ordinals, scales=scales, singulars={})

    def read(self, keys: Sequence[str], start: int) -> Iterator[Number]:
        """Each number that begins at `start`. In "5 to 6 million" the 5 is millions too."""
        read = self._keyed._read
        for number in read(keys, start):
            if number.scale == 1 and number.end + 1 < len(keys) and keys[number.end] in self.ranges:
                for upper in read(keys, number.end + 1):
                    if upper.scale >= 1000 and number.value * upper.scale < upper.value:
                        number = number._replace(value=round(number.value * upper.scale))
                        break
            yield number

    def _read(self, keys: Sequence[str], start: int) -> Iterator[Number]:
        key = keys[start]
        if key in self.minus and start + 1 < len(keys):
            yield from (n._replace(value=-n.value) for n in self.read(keys, start + 1))
        elif self.group_mark != "," and len(groups := _groups(keys, start)) > 1:
            # "50 000" is one number. "500 600" may have been a range, so it is none.
            if groups[0] == start and keys[groups[-1]] == "000":
                yield Number(groups.stop, int("".join(keys[start : groups.stop])))
        elif key[-1].isdecimal():
            if (value := self._in_digits(key)) is not None:
                yield Number(start + 1, plain(value))
                yield from self._scaled(keys, start + 1, value)
        elif key[:-2].isdecimal() and key[-2:] in self.ordinal_suffixes:
            yield Number(start + 1, int(key[:-2]), ordinal=True)
        elif self.compounds and (whole := self._compound(key)):
            yield Number(start + 1, whole.value, scale=whole.scale)
            yield from self._scaled(keys, start + 1, Decimal(whole.value))
        else:
            yield from self._spelled(keys, start, Decimal(0))
            for end in range(start + 1, min(start + 5, len(keys))):
                multiplier = self.multipliers.get(" ".join(keys[start:end]))
                if multiplier and keys[end] in self.scales:
                    yield from self._spelled(keys, end, Decimal(str(multiplier)))

    def _in_digits(self, key: str) -> Decimal | None:
        """With a decimal comma, 1.5 is read too. 500,000 could be either, and is not read."""
        if self.decimal_mark == ".":
            return in_digits(key)
        if _UNCLEAR.fullmatch(key):
            return None
        value = in_digits(key.translate(_SWAPPED))
        return in_digits(key) if value is None and "," not in key else value

    def _compound(self, key: str) -> Number | None:
        """A word made of number words. A joiner may put the units before the tens."""
        parts = self._parts.findall(key)
        if len(parts) < 2 or "".join(parts) != key or {parts[0], parts[-1]} & {*self.joiners}:
            return None
        for at in range(1, len(parts) - 1):
            if parts[at] in self.joiners and parts[at - 1] not in self.scales:
                parts[at - 1], parts[at + 1] = parts[at + 1], parts[at - 1]
        ones = {word: 1 for word, value in self.multipliers.items() if value == 1}
        reader = replace(self, cardinals={**self.cardinals, **ones})
        parts = [part for part in parts if part not in self.joiners]
        return next((n for n in reader._spelled(parts, 0, Decimal(0)) if n.end == len(parts)), None)

    @cached_property
    def _parts(self) -> re.Pattern[str]:
        words = {*self.cardinals, *self.scales, *self.joiners, *self.multipliers}
        return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))

    def _scaled(self, keys: Sequence[str], position: int, value: Decimal) -> Iterator[Number]:
        following = keys[position] if position < len(keys) else ""
        if following in self.abbreviations:
            scale = self.abbreviations[following]
            yield Number(position + 1, plain(value * scale), scale=scale)
        elif following in self.scales:
            yield from self._spelled(keys, position, value)

    def _spelled(self, keys: Sequence[str], start: int, group: Decimal) -> Iterator[Number]:
        """`room` is the size below which the next word must stay, so "two three" is no number."""
        total, room, largest = Decimal(0), 1000, 10**15
        for position in range(start, len(keys)):
            key = keys[position]
            small = self.cardinals.get(key, self.ordinals.get(key))
            if small is not None and small < room:
                group += small
                room = 10 if small >= 20 else 0
            elif (scale := self.scales.get(key, largest)) < largest and (group or not total):
                if scale < 1000:
                    group = (group or Decimal(1)) * scale
                else:
                    total, group, largest = total + (group or 1) * scale, Decimal(0), scale
                room = 100
            elif key in self.joiners and room == 100:
                continue
            else:
                return
            yield Number(
                position + 1, plain(total + group), key in self.ordinals, self.scales.get(key, 1)
            )
            if key in self.ordinals:
                return


def _groups(keys: Sequence[str], position: int) -> range:
    """The tokens around a position that look like the digit groups of one number."""

    def continues(at: int) -> bool:
        return 0 < at < len(keys) and bool(_GROUPED.fullmatch(f"{keys[at - 1]} {keys[at]}"))

    start, end = position, position + 1
    while continues(start):
        start -= 1
    while continues(end):
        end += 1
    return range(start, end)


def in_digits(key: str) -> Decimal | None:
    if key[-1].isdecimal() and _DIGITS.fullmatch(key):
        return Decimal(key.replace(",", "").replace("−", "-"))
    return None


def plain(value: Decimal) -> int | float:
    return int(value) if value == int(value) else float(value)

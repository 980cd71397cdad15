"""Reads numbers that are grouped by ten thousands: 三十万, 1.5亿, 两千五, 一点五亿, 二〇二〇."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from semparse.text.numbers import Number, Numerals, in_digits, plain

_MYRIAD = 10_000
_YEAR = 4  # digits, which may be read one by one
_LONGEST = 24  # tokens


@dataclass(frozen=True)
class Myriads(Numerals):
    """`cardinals` are the digits, and `scales` the powers of ten."""

    points: Sequence[str] = ()  # decimal ones

    def _read(self, keys: Sequence[str], start: int) -> Iterator[Number]:
        if keys[start] in self.minus and start + 1 < len(keys):
            if keys[start + 1] not in self.minus:
                yield from (n._replace(value=-n.value) for n in self._read(keys, start + 1))
            return
        digits = self._digits(keys, start)
        if len(digits) == _YEAR:
            yield Number(start + _YEAR, int(digits))
        if not (start and self._continues(keys[start - 1], keys[start])):
            yield from self._positional(keys[: start + _LONGEST], start)

    def _continues(self, before: str, key: str) -> bool:
        """The 万 of 三万 is no number of its own."""
        is_figure = before in self.cardinals or before[-1].isdecimal()
        return key in self.scales and (is_figure or before in self.scales)

    def _positional(self, keys: Sequence[str], position: int) -> Iterator[Number]:
        """`total` is the whole myriads, `group` the rest, and `figure` still awaits its scale."""
        total = group = Decimal(0)
        figure: Decimal | None = None
        room, last = _MYRIAD, 1  # the scale that the next must stay below; that of the last word
        while position < len(keys):
            scale = self.scales.get(keys[position])
            if scale is None:
                if figure or not (found := self._figure(keys, position)):
                    return
                is_spelled = keys[position] in self.cardinals
                position, figure = found
                implied = max(1, last // 10) if is_spelled or figure < 10 else 1  # 两万五
                yield Number(position, plain(total + group + figure * implied))
                last = 1
                continue
            if scale >= _MYRIAD:
                amount = group + (figure or 0)
                if total >= scale and not amount:
                    return
                below = total if total < scale else 0  # the 万 of 一万亿
                total += (below + amount or 1) * scale - below
                whole = scale * (last if 100 <= last < _MYRIAD else 1)
                group, room = Decimal(0), _MYRIAD
            elif scale < room:
                group, room, whole = group + (figure or 1) * scale, scale, scale
            else:
                return
            position, figure, last = position + 1, None, scale
            goes_on = position < len(keys) and self.scales.get(keys[position], 0) >= _MYRIAD
            shared = whole if whole >= 1000 and not goes_on else 1  # with the start of a range
            yield Number(position, plain(total + group), scale=shared)

    def _figure(self, keys: Sequence[str], start: int) -> tuple[int, Decimal] | None:
        """One digit with its decimals, or a number in digits, and where it ends."""
        key = keys[start]
        if (value := in_digits(key)) is not None:
            return start + 1, value
        if key not in self.cardinals:
            return None
        has_point = start + 1 < len(keys) and keys[start + 1] in self.points
        decimals = self._digits(keys, start + 2) if has_point else ""
        end = start + 1 + len(decimals) + bool(decimals)
        return end, Decimal(f"{self.cardinals[key]}.{decimals}")

    def _digits(self, keys: Sequence[str], start: int) -> str:
        end = next((n for n in range(start, len(keys)) if keys[n] not in self.cardinals), len(keys))
        return "".join(str(self.cardinals[key]) for key in keys[start:end])

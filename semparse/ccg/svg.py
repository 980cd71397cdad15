"""Draws derivations as SVG: proofs with the words on top, in a font of fixed width."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from rich.cells import cell_len

from semparse.ccg.derivations import Derivation
from semparse.ccg.records import rule_name
from semparse.logic.latex import legible
from semparse.logic.printing import show

_SIZE, _CELL, _LINE, _BAR, _GAP, _MARGIN = 13, 7.9, 18, 12, 16, 12  # pixels
_NARROWEST = 28  # cells, to which a long meaning may be wrapped
_FONTS = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
_INK, _CATEGORY, _MEANING = "#1c2330", "#1d4ed8", "#4b5563"


@dataclass(frozen=True)
class _Block:
    node: Derivation
    above: Sequence[_Block]
    meaning: Sequence[str]  # in lines
    width: float
    bar: float  # how far down its line is

    @property
    def height(self) -> float:
        return self.bar + _BAR + _LINE * (1 + len(self.meaning))


def svg(derivations: Sequence[Derivation]) -> str:
    """One picture, with each derivation below the one before."""
    blocks = [_block(derivation) for derivation in derivations]
    top, shapes = float(_MARGIN), list[str]()
    for block in blocks:
        shapes += _shapes(block, _MARGIN, top)
        top += block.height + 2 * _MARGIN
    width, height = round(max(b.width for b in blocks) + 2 * _MARGIN), round(top - _MARGIN)
    words = " ".join(leaf.text for leaf in derivations[0].leaves())
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" '
            f'height="{height}" viewBox="0 0 {width} {height}" font-family="{_FONTS}" '
            f'font-size="{_SIZE}" text-anchor="middle">',
            f"<title>{escape(legible(words))}</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            *shapes,
            "</svg>",
        ]
    )


def _block(node: Derivation) -> _Block:
    above = [_block(child) for child in node.children]
    taken = sum(block.width + _GAP for block in above) - _GAP
    meaning = _wrapped(show(node.term), max(_NARROWEST, int(taken / _CELL)))
    texts = [node.text, str(node.category), f"    {rule_name(node)}", *meaning]
    width = max(taken, _CELL * max(map(cell_len, texts)))
    return _Block(node, above, meaning, width, max((b.height for b in above), default=_LINE))


def _wrapped(text: str, cells: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        fits = lines and cell_len(f"{lines[-1]} {word}") <= cells
        lines.append(f"{lines.pop()} {word}" if fits else word)
    return lines


def _shapes(block: _Block, left: float, top: float) -> Iterator[str]:
    node, middle, right = block.node, left + block.width / 2, left + block.width
    x = middle - (sum(child.width + _GAP for child in block.above) - _GAP) / 2
    for child in block.above:
        yield from _shapes(child, x, top)
        x += child.width + _GAP
    bar, name = top + block.bar + _BAR / 2, rule_name(node)
    if name:
        yield _text(name, right, bar + 4, _INK, ' text-anchor="end"')
        right -= _CELL * cell_len(name) + 2
    else:
        yield _text(node.text, middle, top + _SIZE, _INK, ' font-weight="bold"')
    yield f'<path d="M{left:.1f} {bar:.1f}H{right:.1f}" stroke="{_INK}"/>'
    first = bar + _BAR / 2 + _SIZE
    yield _text(str(node.category), middle, first, _CATEGORY)
    for number, line in enumerate(block.meaning, 1):
        yield _text(line, middle, first + number * _LINE, _MEANING)


def _text(text: str, x: float, y: float, colour: str, more: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" fill="{colour}"{more}>{escape(legible(text))}</text>'

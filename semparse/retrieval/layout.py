"""Finds the blocks of plain text, Markdown and HTML, each with the headings above it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from itertools import chain

from markdown_it import MarkdownIt

from semparse.retrieval.passages import HEADINGS, Block
from semparse.retrieval.terms import UNSPACED

_CHUNK = 50_000  # characters that are held at a time
_WRAPPED = 130  # bytes; a longer line was not broken to fit a page
_SHORT = 30  # a shorter one was not either
_LONGEST_HEADING = 200
_CLOSED = re.compile(r"""[.!?。！？]["'”’」』)）\]]*$""")
_BULLET = re.compile(r"(?:[-*•]|\d{1,2}[.)])\s+")
_QUESTION = re.compile(r"[^.。!！\n]{2,150}[?？]")
_TITLE = re.compile(rf"[^\d:：,，.。!！=\n]{{2,50}}|{_QUESTION.pattern}")
_RULE = re.compile(r"[-=_*~#]{3,}")
_WIDE = f"[{UNSPACED}\u3000-\u303f\uff00-\uffef]"
_BREAK_IN_WIDE = re.compile(rf"(?<={_WIDE})[ \t]*\n[ \t]*(?={_WIDE})")
_FENCE = re.compile(r" {0,3}(```|~~~)")
_FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w-]*:.*\n(?:[ -].*\n)*?)+---\n")

_UNSEEN = {"script", "style", "template", "noscript", "nav", "svg", "select", "button"}
_LINES = {"li", "tr", "br", "dt", "dd"}
_BLOCKS = {"p", "div", "section", "article", "blockquote", "pre", "table", "ul", "ol", "dl", "hr"}
_BLOCKS |= {"body", "main", "header", "footer", "aside", "figure", "details", "summary", "caption"}
_LEVELS = {"title": 0, **{f"h{level}": level for level in range(1, 7)}}
_NEW_LINE = "\0"


def text_blocks(lines: Iterable[str]) -> Iterator[Block]:
    """A short line on its own, or a lone question, is the heading of the prose that follows it."""
    heading, waiting = "", ""
    for text in _paragraphs(lines):
        if waiting and _CLOSED.search(text[-9:]):
            heading = waiting
        elif waiting:
            yield Block(waiting, heading)
        if not (waiting := text if _TITLE.fullmatch(text) else ""):
            yield Block(text, heading)
    if waiting:
        yield Block(waiting, heading)


def _paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """Lines that were broken to fit a page are joined again."""
    text, last = "", ""
    for row in chain(map(str.strip, lines), [""]):
        row = "" if _RULE.fullmatch(row) else row
        is_whole = _CLOSED.search(last[-9:]) and len(last.encode()) > _WRAPPED
        if text and (not row or is_whole or len(text) > _CHUNK):
            yield text
            text = ""
        if not text:
            text = row
        elif _BULLET.match(row) or (len(last.encode()) < _SHORT and not row[0].islower()):
            text += f"\n{row}"
        else:
            text += row if _BREAK_IN_WIDE.search(f"{last[-1]}\n{row[0]}") else f" {row}"
        last = row


def markdown_blocks(lines: Iterable[str]) -> Iterator[Block]:
    render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render
    chunks = enumerate(_chunks(lines))
    return html_blocks(render(text if n else _FRONT_MATTER.sub("", text)) for n, text in chunks)


def _chunks(lines: Iterable[str]) -> Iterator[str]:
    """Whole blocks of Markdown, a bounded number at a time."""
    text, is_code = "", False
    for row in lines:
        is_code ^= bool(_FENCE.match(row))
        text += row
        if len(text) > (_CHUNK if row.isspace() and not is_code else 20 * _CHUNK):
            yield text
            text = ""
    yield text


def html_blocks(pieces: Iterable[str]) -> Iterator[Block]:
    page = _Page()
    for piece in pieces:
        page.feed(piece)
        yield from page.blocks
        page.blocks.clear()
    page.close()
    page.end_block()
    yield from page.blocks


class _Page(HTMLParser):
    """A list or a table is one block, with a line for each item or row."""

    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._parts: list[str] = []
        self._headings: dict[int, str] = {}
        self._unseen: list[str] = []
        self._is_preformatted = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _UNSEEN:
            self._unseen.append(tag)
        elif self._unseen:
            return
        elif tag in _BLOCKS or tag in _LEVELS:
            self.end_block()
            self._is_preformatted = tag == "pre"
        elif tag in _LINES:
            self._parts.append(_NEW_LINE)
        elif tag in ("td", "th"):
            self._parts.append(" | ")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._unseen:
            del self._unseen[self._unseen.index(tag) :]
        elif self._unseen:
            return
        elif tag in _LEVELS:
            above = {level: text for level, text in self._headings.items() if level < _LEVELS[tag]}
            heading = " ".join(self._text().split())[:_LONGEST_HEADING]
            self._headings = above | {_LEVELS[tag]: heading}
        elif tag in _BLOCKS:
            self.end_block()
            self._is_preformatted = False

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._parts.append(data.replace("\n", _NEW_LINE) if self._is_preformatted else data)

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """As in a browser, "<![" begins a comment. The base class fails on most of them."""
        return self.parse_bogus_comment(i, bool(report))

    def end_block(self) -> None:
        if _QUESTION.fullmatch(text := self._text()):
            self._headings[len(_LEVELS)] = text
        elif text:
            headings = dict.fromkeys(filter(None, self._headings.values()))
            self.blocks.append(Block(text, HEADINGS.join(headings)))

    def _text(self) -> str:
        rows = _BREAK_IN_WIDE.sub("", "".join(self._parts)).split(_NEW_LINE)
        self._parts.clear()
        return "\n".join(filter(None, (" ".join(row.split()).strip("| ") for row in rows)))

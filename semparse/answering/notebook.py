"""Answers, readings and translations for a notebook: as HTML, and as data frames."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from typing import TYPE_CHECKING

from semparse.answering.answer import Answer, Reading
from semparse.answering.language import load_language
from semparse.answering.shown import numeric_columns, shown_rows
from semparse.answering.translation import Translation
from semparse.ccg.svg import svg
from semparse.errors import SemparseError

if TYPE_CHECKING:
    from pandas import DataFrame

_ROWS = 60


def as_html(shown: Reading) -> str:
    """The classes keep a notebook from taking the text between two dollar signs for a formula."""
    match shown:
        case Answer():
            parts = list(_of_answer(shown))
        case Translation(text=text, reason=reason):
            parts = [_tag("p", text or reason), _tag("code", shown.lf)]
        case _:
            drawing = svg([derivation]) if (derivation := shown.derivation) else ""
            parts = [_tag("p", shown.reading), _tag("code", shown.lf)]
            parts.append(f'<div style="overflow-x: auto">{drawing}</div>')
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def as_frame(answer: Answer) -> DataFrame:
    """A refusal is an error here, so that it cannot pass for an answer with no rows."""
    try:
        from pandas import DataFrame
    except ModuleNotFoundError:
        raise SemparseError("a data frame needs pandas: pip install pandas") from None
    if answer.status == "answered":
        return DataFrame(answer.rows, columns=answer.columns)
    if answer.passages:
        return DataFrame(answer.passages)
    raise SemparseError(f"there are no rows, as the question was declined. {answer.reason}")


def _of_answer(answer: Answer) -> Iterator[str]:
    say = load_language(answer.lang).say
    if answer.status == "answered":
        yield from _table(answer)
        yield _tag("p", say("Read as: {}", answer.reading))
        yield f"<p>{_tag('code', answer.lf)}</p>"
    elif answer.passages:
        for passage in answer.passages:
            before, sentence, after = map(escape, passage["text"].partition(passage["sentence"]))
            source = _tag("cite", passage["source"])
            yield f"<blockquote>{before}<b>{sentence}</b>{after}<br>{source}</blockquote>"
    else:
        yield _tag("p", say(answer.status.capitalize() + ": {}", answer.reason))
    yield from (_tag("p", say("Did you mean: {}", text)) for text in answer.suggestions)
    yield from [_tag("p", say("Ignored: {}", " ".join(answer.ignored)))] * bool(answer.ignored)
    yield from (_tag("p", say("Note: {}", note)) for note in answer.notes)
    yield from (_tag("p", say("Could also be: {}", other.reading)) for other in answer.alternatives)


def _table(answer: Answer) -> Iterator[str]:
    table = answer.table()
    sides = [f' style="text-align: {"right" if n else "left"}"' for n in numeric_columns(table)]
    yield "<table>"
    for number, row in enumerate([table.headings, *shown_rows(table, answer.lang, _ROWS)]):
        cells = map(_tag, ["td" if number else "th"] * len(sides), row, sides)
        yield f"<tr>{''.join(cells)}</tr>"
    yield "</table>"
    if not 0 < len(table.rows) <= _ROWS:
        say = load_language(answer.lang).say
        yield _tag("p", "… " + say("({:,} rows)", len(table.rows)) if table.rows else say("(none)"))


def _tag(name: str, text: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{escape(text)}</{name}>"

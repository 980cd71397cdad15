"""How readings and answers look in Jupyter."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

from semparse.answering.answer import Answer, Reading
from semparse.answering.language import load_language
from semparse.answering.shown import numeric_columns, shown_rows
from semparse.ccg.svg import svg

_ROWS = 60


def reading_html(reading: Reading) -> str:
    drawing = svg([derivation]) if (derivation := reading.derivation) else ""
    picture = f'<div style="overflow-x: auto">{drawing}</div>'
    return f"<div>{_tag('p', reading.reading)}{_tag('code', reading.lf)}{picture}</div>"


def answer_html(answer: Answer) -> str:
    """A notebook would take the text between two dollar signs for a formula."""
    kind = 'class="tex2jax_ignore mathjax_ignore"'
    return f'<div {kind} lang="{escape(answer.lang)}">{"".join(_parts(answer))}</div>'


def _parts(answer: Answer) -> Iterator[str]:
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

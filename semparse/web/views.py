"""An inspection as the JSON that the page draws."""

from __future__ import annotations

import re
from dataclasses import asdict
from math import isfinite
from typing import Any

from semparse.answering.answer import Table
from semparse.answering.fragments import Piece
from semparse.answering.inspection import Inspection, Rival
from semparse.answering.shown import numeric_columns, shown_rows
from semparse.ccg.derivations import Derivation
from semparse.ccg.records import Record, outline

MAX_SHOWN = 2_000  # rows
_BARS, _POINTS, _CHARTED = 60, 400, 4  # the most rows of each kind of chart, and columns of any
_PERIOD = re.compile(r"\d{4}(-Q\d|-\d\d(-\d\d)?)?")


def inspection_view(found: Inspection) -> Record:
    answer, explanation = found.answer, found.explanation()
    record = answer.to_json()
    nodes = {node: n for n, node in enumerate(found.derivation.nodes())} if found.derivation else {}
    return {
        "answer": record | {"rows": record["rows"][:MAX_SHOWN], "notes": found.notes},
        "lang": answer.lang,
        "table": _table(found.table, answer.lang) if answer.status == "answered" else None,
        "explanation": explanation and asdict(explanation),
        "derivation": _tree(found.derivation),
        "steps": [
            {
                "action": step.action,
                "stack": [nodes[node] for node in step.stack],
                "reductions": step.reductions,
                "settled": step.settled,
            }
            for step in found.steps()
        ],
        "readings": [_rival(rival, rival is found.taken) for rival in found.readings],
        "pieces": [_piece(piece) for piece in found.pieces],
        "stands_alone": found.stands_alone,
        "taught": found.taught,
    }


def _rival(rival: Rival, taken: bool) -> Record:
    shares = {name: round(share, 3) for name, share in rival.shares.items()}
    scores = {"score": round(rival.score, 3), "shares": shares}
    return rival.to_json() | scores | {"ignored": rival.ignored, "taken": taken}


def _piece(piece: Piece) -> Record:
    return {"text": piece.text, "role": piece.role, "derivation": _tree(piece.derivation)}


def _tree(node: Derivation | None) -> Record | None:
    return outline(node) | {"children": list(map(_tree, node.children))} if node else None


def _table(table: Table, lang: str) -> Record:
    return {
        "headings": table.headings,
        "numeric": numeric_columns(table),
        "rows": shown_rows(table, lang, MAX_SHOWN),
        "total": len(table.rows),
        "chart": chart(table),
    }


def chart(table: Table) -> Record | None:
    """One measure for each of several things: bars, or a line if those are periods in order."""
    if not (1 < len(table.rows) <= _POINTS and 1 < len(table.headings) <= _CHARTED):
        return None
    columns: list[tuple[Any, ...]] = list(zip(*table.rows, strict=True))
    last = len(columns) - 1
    known = [value for value in columns[last] if value is not None]
    is_measure = all(type(value) in (int, float) and isfinite(value) for value in known)
    if last in table.labels or not is_measure or not any(known):
        return None
    labels = [str(value) for value in columns[0]]
    is_dated = 0 in table.labels or isinstance(columns[0][0], str)
    is_series = is_dated and all(map(_PERIOD.fullmatch, labels)) and labels == sorted(set(labels))
    kind = "line" if is_series and last == 1 and len(known) > 3 else "bars"
    if kind == "bars" and len(labels) > _BARS:
        return None
    return {"kind": kind, "column": last, "values": columns[last]}

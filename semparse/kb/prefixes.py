"""The names and the cell values that begin with what has been typed."""

from __future__ import annotations

from collections.abc import Iterator

from semparse.kb.base import KnowledgeBase
from semparse.kb.tabular.values import value_key
from semparse.text.tokens import joined, split

_RANGE = "BETWEEN :prefix AND :prefix || char(1114111)"
_NAMES = f"SELECT words, entity, name FROM _names WHERE words {_RANGE} ORDER BY prominence DESC"
_VALUES = f"SELECT field, value FROM _values WHERE key {_RANGE} AND NOT partial"
_MOST = 200


def beginning_with(kb: KnowledgeBase, typed: str) -> Iterator[tuple[str, str]]:
    """Each with its type or its attribute. The best known come first, and aliases last."""
    if prefix := " ".join(split(typed)):
        rows = kb.database.rows(f"{_NAMES} LIMIT {_MOST}", {"prefix": prefix})
        own = [row for row in rows if " ".join(split(str(row[2]))).startswith(prefix)]
        yield from ((str(name), key.rpartition(":")[2]) for _, key, name in own)
        seen = {key for _, key, _ in own}
        for words, key, _ in sorted(rows, key=lambda row: len(row[0])):
            if key not in seen:
                seen.add(key)
                yield joined(map(str.capitalize, words.split())), key.rpartition(":")[2]
    if prefix := value_key(typed):
        for fields, value in kb.database.rows(f"{_VALUES} LIMIT {_MOST}", {"prefix": prefix}):
            yield " ".join(value.split()), fields.split()[-1]

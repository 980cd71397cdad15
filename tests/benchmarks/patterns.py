"""Questions with answers, made by filling the patterns of patterns.zh.txt from databases."""

import random
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from semparse.kb.base import KnowledgeBase
from semparse.kb.sql import quoted
from semparse.kb.workspace import locate
from semparse.learning.ranking import Question

LINES = Path(__file__).with_name("patterns.zh.txt").read_text(encoding="utf-8").splitlines()
PATTERNS = [line.split(" | ", 1) for line in LINES if not line.startswith("#")]
KINDS = {"S": ["name"], "N": ["quantity", "money"], "C": ["category"], "D": ["date"]}


def filled(paths, each):
    """Up to `each` questions of every pattern, with their databases. Only Chinese labels serve."""
    chance = random.Random(0)
    fillings = [(path, blanks) for path in paths for blanks in _fillings(path, chance)]
    for text, sql in PATTERNS:
        needed = set(re.findall(r"{(\w+)}", text + sql))
        fitting = [(path, blanks) for path, blanks in fillings if needed <= blanks.keys()]
        chance.shuffle(fitting)
        found = ((path, _question(path, text, sql, blanks)) for path, blanks in fitting)
        for pair, _ in zip((pair for pair in found if pair[1]), range(each), strict=False):
            yield pair


def _question(path, text, sql, blanks):
    """None if the answer is empty or long, or depends on how ties are broken."""
    query = "SELECT " + sql.format(**{name: written for name, (_, written) in blanks.items()})
    rows = _rows(path, query)
    if not 0 < len(rows) < 200 or rows in ([(0,)], [(None,)]):
        return None
    if "ORDER BY" in sql and rows != _rows(path, query, backwards=True):
        return None
    question = text.format(**{name: said for name, (said, _) in blanks.items()})
    return Question(question, rows, "ORDER BY" in sql and "LIMIT" not in sql)


def _rows(path, query, backwards=False):
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as connection:
        connection.text_factory = lambda data: data.decode(errors="replace")
        connection.execute(f"PRAGMA reverse_unordered_selects = {backwards}")
        return connection.execute(query).fetchall()


def _fillings(path, chance):
    """For each table: each blank as it is said, and as it is written in SQL."""
    kb = KnowledgeBase(locate(path))
    declared = kb.ontology.declared
    kb.database.close()

    def columns(owner, kinds):
        table = quoted(declared.tables[owner])
        fields = [f for f in declared.fields.values() if f.owner == owner and f.kind in kinds]
        plain = [f for f in fields if f.column.isalpha() and not f.spelling]
        return [(f.column, f"{table}.{quoted(f.column)}") for f in chance.sample(plain, len(plain))]

    for owner, table in declared.tables.items():
        blanks = {"T": (table, quoted(table))}
        for blank, kinds in KINDS.items():
            blanks |= zip([blank, *"M" * (blank == "N")], columns(owner, kinds), strict=False)
        if len(columns(owner, ["name"])) > 1:
            del blanks["S"]
        for link in (k for k in declared.links.values() if k.target == owner != k.owner):
            other, (own, key) = declared.tables[link.owner], link.columns[0]
            join = f"{quoted(other)}.{quoted(own)} = {quoted(table)}.{quoted(key)}"
            blanks = {name: found for name, found in blanks.items() if name != "W"}
            blanks |= {"U": (other, quoted(other)), "J": ("", join)}
            blanks |= zip("W", columns(link.owner, KINDS["N"]), strict=False)
        yield blanks | _values(path, blanks, chance)


def _values(path, blanks, chance):
    found = {}
    for blank, names in {"C": "vw", "S": "st", "N": "kl", "D": "y"}.items():
        if blank in blanks:
            column = blanks[blank][1]
            query = f"SELECT DISTINCT {column} FROM {blanks['T'][1]} WHERE trim({column}) != ''"
            values = [value for (value,) in _rows(path, f"{query} LIMIT 50")]
            values = [v for v in values if blank != "N" or not isinstance(v, str)]
            if len(values) > 1:
                found |= zip(names, sorted(chance.sample(values, 2), key=_order), strict=False)
    if "s" in found:
        found |= {"part": str(found["s"])[1:4].strip(), "start": str(found["s"])[0]}
    if day := re.match(r"(\d{4})-(\d\d)-(\d\d)", str(found.pop("y", ""))):
        found |= zip("ymd", map(int, day.groups()), strict=True)
    return {name: (value, _literal(value)) for name, value in found.items()}


def _order(value):
    return isinstance(value, str), value


def _literal(value):
    return "'{}'".format(value.replace("'", "''")) if isinstance(value, str) else str(value)

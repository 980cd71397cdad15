"""Reads and checks text fixtures of questions.

Under each question: `=` the rows (cells joined by commas, rows by semicolons), `{` the same in any
order, `#n` their number, `:` the form, `~` words in the reading or the notes, or `!` words in the
refusal, its suggestions or its notes.
"""

import pytest


def read_cases(path):
    found = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("  "):
            found[-1][1].append(line.strip().split(" ", 1))
        elif line and not line.startswith("#"):
            found.append((line, []))
    return found


def each_case(path):
    cases = read_cases(path)
    return pytest.mark.parametrize(("question", "checks"), cases, ids=[q for q, _ in cases])


def check(kb, answer, checks):
    assert checks
    rows = [", ".join(map(str, row)) for row in answer.rows]
    for kind, expected in checks:
        assert answer.status == ("declined" if kind == "!" else "answered"), answer
        match kind:
            case "=":
                assert "; ".join(rows) == expected, answer.lf
            case "{":
                assert sorted(rows) == sorted(expected.split("; ")), answer.lf
            case "#n":
                assert len(rows) == int(expected), answer.lf
            case ":":
                assert answer.form is kb.query(expected).form, answer.lf
            case "~":
                assert expected in " ".join([answer.reading, *answer.notes]), answer.reading
            case _:
                assert expected in " ".join([answer.reason, *answer.suggestions, *answer.notes])

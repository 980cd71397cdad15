import csv
import io
import random
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from semparse.errors import LimitError, SemparseError
from semparse.kb import grids
from semparse.kb.importers import Facts, write_facts
from semparse.kb.sheets import read_sheets, sheet_files
from tests.kb.workbooks import workbook


@pytest.fixture
def read(tmp_path):
    def read(content, name="t.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        [facts] = read_sheets([tmp_path / name]).values()
        return facts

    return read


def shown(facts):
    return [tuple(facts.columns), *facts.rows]


SALES = [("name", "n"), ("Ann", 1), ("Bob", 2)]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("sep=|\nname|n\nAnn|1\nBob|2", ""),
        ('name, n\n"Ann" , 1\n Bob ,2,,\n', ""),
        (",,\n,name,,n\n\n,Ann,,1\n,,,\n,Bob,,2\n", ""),
        ("Sales\nname,n\nAnn,1\nBob,2", "above the table: line 1 ('Sales')"),
        ("Sales, by name, 2020\nname,n\nAnn,1\nBob,2", "above"),
        ("Sales, 2020\n\nname;n\nAnn;1\nBob;2", "above"),
        ("Report,Sales\nYear,2020\n\nname,n\nAnn,1\nBob,2", "above"),
        ("Report:,Sales\nRun:,2020-03-05\nname,n\nAnn,1\nBob,2", "above"),
        ("# made by a, b\nname,n\nAnn,1\nBob,2", "above"),
        ("name,n\nAnn,1\nName,N\nBob,2", "repeated heading: line 3"),
        ("name,n\n,kg\nAnn,1\nBob,2", "row of units: line 2"),
        ("name,n\nAnn,1\nBob,2\nTotal,3", "as a total: line 4"),
        ("name,n\nTotal,3\nAnn,1\nBob,2", "as a total: line 2"),
        ("name,n\nAnn,1\nBob,2\n,3", "as a total"),
        ("name,n\nAnn,1\nBob,2\nTotal:,3\nAverage,1.5\nAll in euros", "as a total"),
        ("name,n\nAnn,1\nA Total,1\nBob,2\nSubtotal,2\nGrand total,3", "line 6"),
        ("name,n\nAnn,1\nBob,2\n\nSource: a, b, c\n* rounded", "below the table: line 5"),
    ],
)
def test_layouts(read, text, note):
    facts = read(text)
    assert shown(facts) == SALES
    assert note in " ".join(facts.notes) if note else not facts.notes


@pytest.mark.parametrize(
    ("text", "table", "note"),
    [
        ("a,b\nx,1\ny", [("a", "b"), ("x", 1), ("y", None)], ""),
        ("a,b\nx,1\n\ny,", [("a", "b"), ("x", 1), ("y", None)], ""),
        ("a,b\nx,1\nTotal Oil,", [("a", "b"), ("x", 1), ("Total Oil", None)], ""),
        ("a,b\nx,1\nTotal,5", [("a", "b"), ("x", 1), ("Total", 5)], "not the total"),
        ("a,b\nx,1\nTotal Recall,5", [("a", "b"), ("x", 1), ("Total Recall", 5)], ""),
        ('a,b\r\n"x\r\ny",1\r\n', [("a", "b"), ("x\ny", 1)], ""),
        ("a,A,,a 2\nw,x,y,z", [("a", "A 3", "column 3", "a 2"), tuple("wxyz")], ""),
        (",n\nx,1\ny,2", [("column 1", "n"), ("x", 1), ("y", 2)], ""),
        (",n\n0,5\n1,6", [("column 1", "n"), (0, 5), (1, 6)], ""),
        ("a,b\nx,\ny,", [("a", "b"), ("x", None), ("y", None)], ""),
        ("Ann,1\nBob,2", [("column 1", "column 2"), *SALES[1:]], "no header"),
        ("land,2019,2020\nx,5,6", [("land", "2019", "2020"), ("x", 5, 6)], ""),
        (
            ",A,,B,\nk,n,m,n,m\nx,1,2,3,4",
            [("k", "A n", "A m", "B n", "B m"), ("x", 1, 2, 3, 4)],
            "above",
        ),
        ("name\nLee, Ann\nRoe, Bob", [("name",), ("Lee, Ann",), ("Roe, Bob",)], "one column"),
        ("price\n1,5\n2,25", [("price",), (1.5,), (2.25,)], ""),
        ("a,b\nx;y,1\nz;w,2", [("a", "b"), ("x;y", 1), ("z;w", 2)], ""),
        ('zip\n="02134"\n10001\nn/a', [("zip",), ("02134",), ("10001",), (None,)], ""),
        ("a,b\nNA,NA\nEU,2", [("a", "b"), ("NA", None), ("EU", 2)], ""),
        ("a\nnorth \nNorth\nNorth", [("a",), *[("North",)] * 3], ""),
        ("id\naB3x\nAb3X", [("id",), ("aB3x",), ("Ab3X",)], ""),
        ("n\n1\nsoon\n3", [("n",), ("1",), ("soon",), ("3",)], "'soon' in line 3"),
        ("n\n$1\n$2\n€3", [("n",), ("$1",), ("$2",), ("€3",)], "'€3' in line 4"),
        ("a\tb\n1.200\t2,5", [("a", "b"), (1200, 2.5)], ""),
        ("a;b\n1.200;x", [("a", "b"), (1200, "x")], "'1.200' was read as 1200"),
        ("a,b\n1/2/2020,2020-03-25", [("a", "b"), ("1/2/2020", "2020-03-25")], ""),
        ("a,b\n1/2/2020,3/25/2020", [("a", "b"), ("2020-01-02", "2020-03-25")], ""),
        ("a,b\nx,5\nSum 41,5", [("a", "b"), ("x", 5), ("Sum 41", 5)], ""),
        ("a,b\n1,5\nA4,", [("a", "b"), ("1", 5), ("A4", None)], "'A4'"),
        ("a,b\nx,y,\nz,3\nw,4", [("a", "b"), ("x", "y"), ("z", "3"), ("w", "4")], "'y'"),
        ("date\n43915", [("date",), (43915,)], "day numbers"),
    ],
)
def test_tables(read, text, table, note):
    facts = read(text)
    assert shown(facts) == table
    assert note in " ".join(facts.notes) if note else not facts.notes


@pytest.mark.parametrize(
    ("word", "legacy"),
    [("Müller", "cp1252"), ("°C", "cp1252"), ("Nuë Dôrö-Neçdäfî", "cp1252"), ("北京", "gbk")],
)
def test_short_files_in_each_encoding(read, word, legacy):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", legacy):
        facts = read(f"a,b\n{word},1\n".encode(encoding))
        assert facts.rows == [(word, 1)]
        assert bool(facts.notes) == (encoding == legacy)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("t.csv", b"", "is empty"),
        ("t.csv", b" ,\n\n", "is empty"),
        ("t.xlsx", b"", "is empty"),
        ("t.csv", b"a,b\n", "header but no rows"),
        ("t.csv", bytes(range(256)), "not text"),
        ("t.csv", b"a,b\nx,1\ny,z,2\nw,3", "line 3: there are 3 cells"),
        ("t.csv", b"a,b\nx,y,1\nw,3\nv,4", "line 2: there are 3 cells"),
        ("t.csv", b'a,b\n"x,1\ny,2', "line 2: a quotation mark"),
        ("t.csv", b'a,b\n"x,1\n"y",2', "line 2: a quotation mark"),
        ("t.xlsx", b"PK\x03\x04 cut short", "damaged"),
        ("t.xls", b"<html></html>", "not a workbook"),
        ("t.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    ],
)
def test_errors_name_the_file_and_the_cause(read, name, content, cause):
    with pytest.raises(SemparseError, match=f"{name}.*{cause}"):
        read(content, name)


def test_limits(read, monkeypatch):
    with pytest.raises(LimitError, match="2001 columns"):
        read("a," * 2001 + "\n" + "1," * 2001)
    monkeypatch.setattr(grids, "MAX_BYTES", 3)
    with pytest.raises(LimitError, match="limit"):
        read("a\nb\n")


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        (3.0, 3),
        (0.1 + 0.2, 0.3),
        ('s="1"><v>43895</v>', "2020-03-05"),
        ('s="1"><v>43895.5</v>', "2020-03-05 12:00:00"),
        ('s="2"><v>0.07</v>', 7),
        ('s="3"><v>2134</v>', "02134"),
        ('t="b"><v>1</v>', "TRUE"),
        ('t="e"><v>#DIV/0!</v>', None),
        ("><f>1+1</f><v>2</v>", 2),
    ],
)
def test_workbook_cells(read, cell, value):
    facts = read(workbook({"s": [["a", "b"], ["x", cell]]}), "t.xlsx")
    assert (repr(facts.rows), facts.notes) == (repr([("x", value)]), [])


def test_merged_cells_and_formulas_never_calculated(read):
    rows = [["a", "b"], ["x", 1], ["", "><f>1+1</f><v/>"]]
    facts = read(workbook({"s": rows}, "A2:A3"), "t.xlsx")
    assert facts.rows == [("x", 1), ("x", None)]
    assert "no saved value, first in row 3" in facts.notes[0]


def test_a_folder(tmp_path):
    with pytest.raises(SemparseError, match="no CSV"):
        sheet_files(tmp_path)
    with pytest.raises(SemparseError, match=r"cannot read .*gone"):
        sheet_files(tmp_path / "gone.csv")
    for name in ("a.CSV", "sqlite_b.tsv", ".c.csv", "~$d.xlsx", "readme.txt"):
        (tmp_path / name).write_text("n\n1\n")
    (tmp_path / "d.xlsx").write_bytes(workbook({"A": SALES, "blank": [], "later": SALES[:1]}))
    (tmp_path / "e.xlsx").write_bytes(workbook({"blank": [], "only": SALES}))
    tables = read_sheets(sheet_files(tmp_path))
    assert list(tables) == ["a", "A 2", "later", "e", "sqlite b"]
    assert shown(tables["later"]) == SALES[:1]


def test_writing(tmp_path):
    odd = Facts(['a"b', "[c]", "d.e", "none"], [(1, "01", 1, None), (2.5, "x", "1", None)])
    write_facts(tmp_path / "f.sqlite", {'t"[.]': odd, "bare": Facts(["a"])})
    with closing(sqlite3.connect(tmp_path / "f.sqlite")) as database:
        assert database.execute('SELECT * FROM "t""[.]"').fetchall() == odd.rows
        assert database.execute("SELECT a FROM bare").fetchall() == []
        columns = database.execute("SELECT type FROM pragma_table_info(?)", ['t"[.]'])
        assert [kind for (kind,) in columns] == ["NUMERIC", "TEXT", "BLOB", "TEXT"]


@pytest.mark.parametrize("seed", range(200))
def test_a_table_reads_the_same_however_it_is_saved(read, seed):
    dice = random.Random(seed)
    pick = dice.choice
    comma, money = pick([False, True]), pick(["{:.2f}", "{:,.2f}", "€{:,.2f}", "{:,.2f} EUR"])
    spelling = pick(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d-%b-%y", "%B %d, %Y"])

    def amount(value):
        return money.format(value).translate(str.maketrans(".,", ",.") if comma else {})

    names = ["José", "Lee, Ann", 'Bo "B" Ek', "a;b", "two\nlines", "NA", "Müller"]
    header = ["name", "zip", "day", "amount"]
    clean, saved = [], []
    for i in range(dice.randint(2, 12)):
        day = date(2020, 1, 25) + timedelta(i and dice.randrange(900))
        name, code, value = pick(names), f"{i * 4321:05}", dice.randint(-9999, 999999) / 100
        clean.append((name, code, day.isoformat(), value))
        saved.append([name, code, day.strftime(spelling), amount(value)])
    saved.insert(dice.randint(1, len(saved)), pick([[], [""] * 4, header]))
    saved += pick([[], [["Total", "", "", amount(sum(row[3] for row in clean))]]])
    saved += pick([[], [[], ["Source: the books, as audited"]]])
    title = pick([[], [["Sales"]], [["Sales, 2020", "", "", ""], ["By:", "Ann"], []]])
    margin, pad = pick([[], [""]]), pick(["", " "])
    rows = [[*margin, *(c + pad for c in row)] for row in [*title, header, *saved]]
    quoting = pick([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(text := io.StringIO(), delimiter=pick(",;\t|"), quoting=quoting).writerows(rows)
    content = text.getvalue().replace("\r\n", pick(["\n", "\r", "\r\n"]))
    encoding = pick(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    assert shown(read(content.encode(encoding))) == [tuple(header), *clean]
    assert shown(read(workbook({"s": rows}), "t.xlsx")) == [tuple(header), *clean]

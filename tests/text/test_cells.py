import pytest

from semparse.text.cells import (
    MONTHS,
    date_orders,
    decimal_mark,
    is_missing,
    read_date,
    read_number,
)


def test_missing():
    assert all(map(is_missing, ["", " \xa0", "N/A", " null ", "-", "#N/A", "NaN", "#DIV/0!"]))
    assert not any(map(is_missing, ["0", "no", "Nancy"]))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0", 0),
        (" -12 ", -12),
        ("+12", 12),
        ("−3.5", -3.5),
        (".5", 0.5),
        ("0,500", 0.5),
        ("1,200", 1200),
        ("1.200", 1.2),
        ("1.200.000", 1200000),
        ("1.234,5", 1234.5),
        ("1\u202f234,5", 1234.5),
        ("1'234.50", 1234.5),
        ("12,34,567", 1234567),
        ("$1,234.50", 1234.5),
        ("-$5", -5),
        ("$ (5.00)", -5.0),
        ("($5)", -5),
        ("$5 CAD", 5),
        (" $ -   ", 0),
        ("12,50\xa0€", 12.5),
        ("12,- €", 12),
        ("EUR 7", 7),
        ("12%", 12),
        ("123-", -123),
        ("1,5E+03", 1500.0),
        ("0.30000000000000004", 0.1 + 0.2),
    ],
)
def test_numbers(text, value):
    found = read_number(text, decimal_mark([text, "n/a"]))
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    "column",
    [
        "",
        "-|N/A",
        "02134|10001",
        "+14155552671",
        "+33 612 345 678",
        "555-1234",
        "(415) 555 1234",
        "1234567890123456",
        "$5|€5",
        "$5|5%",
        "12%|0.5",
        "1.5|1,5",
        "1,2,3",
        "5|five",
        "(5",
        "5)",
        "--5",
        "1e999",
        "inf",
        "1_000",
        "05.03.2020",
    ],
)
def test_not_numbers(column):
    assert decimal_mark(column.split("|")) is None


def test_the_column_overrules_the_preferred_mark():
    assert decimal_mark(["1,200"], ",") == ","
    assert decimal_mark(["1,200", "3.5"], ",") == "."
    assert decimal_mark(["1.200", "3,5"]) == ","


@pytest.mark.parametrize(
    ("iso", "spellings"),
    [
        ("2020-03-05", "2020-03-05|2020/3/5|2020.03.05|5 Mar 2020|March 5th, 2020|05-MAR-20"),
        ("2020-03-05", "05.03.2020|5.3.2020|05.03.20|2020年3月5日|Thursday, March 5, 2020"),
        ("2020-03-05", "5th of March 2020|05MAR2020|Mar. 5 2020|2020-03-05T00:00:00Z"),
        ("2020-03-25", "3/25/20|03-25-2020|Wed 3/25/2020|3/25/2020 12:00 AM"),
        ("1999-12-31", "31/12/99|31-Dec-99"),
        ("2020-03", "2020-03|Mar 2020|March, 2020|Mar-20|03/2020|2020年3月"),
        ("2020-03-05 14:30:00", "2020-03-05T14:30:00.123+01:00|5 Mar 2020, 2:30 p.m. EST"),
        ("2020-03-05 12:00:00", "March 5, 2020 at 12pm|2020年3月5日12:00"),
    ],
)
def test_dates(iso, spellings):
    texts = spellings.split("|")
    [order] = date_orders([*texts, "", "N/A"])
    assert {read_date(text, order) for text in texts} == {iso}


@pytest.mark.parametrize(
    ("column", "orders"),
    [
        ("2020-03-05", "ymd"),
        ("05.03.2020", "dmy"),
        ("05.03.2020|3/25/20", "mdy"),
        ("01/02/2020|13/02/2020", "dmy"),
        ("01/01/2020", "dmy"),
        ("01/02/2020|2020-03-05", "dmy mdy"),
        ("01-02-20", "dmy mdy"),
        ("24-03-15", "ymd dmy"),
        ("13/02/2020|02/13/2020", ""),
        *((text, "") for text in ["", "2020", "20200305", "2020.03", "1.2.10", "4711-03", "May"]),
        *((text, "") for text in ["31/02/20", "2020-03-05 25:00", "14:30", "Mar 20", "1/2"]),
    ],
)
def test_orders(column, orders):
    assert date_orders(column.split("|")) == orders.split()


def test_months():
    assert (MONTHS["january"], MONTHS["sept"], MONTHS["dec"]) == (1, 9, 12)

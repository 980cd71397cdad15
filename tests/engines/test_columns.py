"""Each type of column gives the values that SQLite would hold."""

from contextlib import closing

import pytest

import semparse
from semparse.api.inspection import Workbench
from semparse.text import cells
from tests.engines.copies import execute
from tests.tables.databases import rows

AMOUNTS = ["12", "-0.5", "1,200.50", "$3", "(40)", "n/a", " 7 ", "1e3"]
DAYS = ["31/12/2020", "2020-02-29", "2021-03-31", "2020-03-05T10:00:00.5Z", "5 Mar 2020", "-"]
DAYS += ["2020-03-05 00:00:00", "2020-03-05T23:59:59+02:00"]
SCRIPT = f"""
CREATE TYPE mood AS ENUM ('sad', 'Glad');
CREATE TABLE maker (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE "Item 100%" (
    "Name" VARCHAR(20), price DECIMAL(8, 2), weight REAL, ratio DOUBLE PRECISION, stock SMALLINT,
    "on sale" BOOLEAN, made DATE, seen TIMESTAMP, mood mood, code UUID, tags TEXT[], photo BYTEA,
    builder INTEGER REFERENCES maker (id));
INSERT INTO maker VALUES (1, 'Acme'), (2, 'Søren Groß');
INSERT INTO "Item 100%" VALUES
    ('apple', 0.10, 1.1, 'NaN', 30000, true, '2020-03-05', '2020-03-05 10:30:00', 'sad',
     'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', ARRAY['a'], 'x', 1),
    ('Zebra', 0.20, 2, 0.5, 30000, false, '2021-12-31', NULL, 'Glad', NULL, NULL, NULL, 2),
    ('Éclair', 5.00, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
CREATE VIEW bargain AS SELECT "Name" AS name, stock FROM "Item 100%" WHERE price < 1;
CREATE TABLE payment (id INTEGER, amount TEXT, due TEXT, maker_id TEXT);
INSERT INTO payment VALUES
    {", ".join(f"({n}, '{AMOUNTS[n]}', '{DAYS[n]}', '{n // 6 + 1}')" for n in range(8))};
"""


@pytest.fixture(scope="module")
def kb(shared):
    with closing(Workbench(execute(shared, SCRIPT))) as found:
        yield found


def test_cells(kb):
    [item] = [thing for thing in kb.describe().things if thing.count == 3]
    listed = ", ".join(f"{attribute.name}(x)" for attribute in item.attributes)
    found = kb.query(f"select(the(item_100), λx. row({listed}))").rows
    assert repr(found[0]) == repr(
        [
            *["apple", 0.1, 1.1, None, 30000, 1, "2020-03-05", "2020-03-05 10:30:00", "sad"],
            *["a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11", 1],
        ]
    )
    assert repr(found[2]) == repr(["Éclair", 5, None, 2.0, *[None] * 7])


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("sum(item_100, item_100_price)", [5.3]),
        ("sum(item_100, λx. item_100_stock(x) * item_100_stock(x))", [1_800_000_000]),
        ("λx. item_100_weight(x) = 1.1", ["apple"]),
        ("λx. item_100_price(x) = 0.1", ["apple"]),
        ("argmax(item_100, item_100_ratio)", ["Éclair"]),
        ("ascending(the(item_100), item_100_name)", ["Zebra", "apple", "Éclair"]),
        ("min(item_100, item_100_mood)", ["Glad"]),
        ('λx. item_100_mood(x) = "cross"', []),
        ('λx. contains(maker_name(x), "oren GROSS")', ["Søren Groß"]),
        ('λx. item_100_made(x) > "2021"', ["Zebra"]),
        ('λx. maker_name(item_100_builder_row(x)) = "Acme"', ["apple"]),
        ('count(λx. maker_name(payment_maker(x)) = "Acme")', [6]),
        ("sum(bargain, bargain_stock)", [60000]),
    ],
)
def test_forms(kb, form, expected):
    assert [value for (value,) in kb.query(form).rows] == expected


def test_numbers_and_dates_that_are_stored_as_text(kb):
    form = 'select(the(payment), λx. row(payment_amount(x) + 0, concat(payment_due(x), "")))'
    pairs = zip(AMOUNTS, DAYS, strict=True)
    assert kb.query(form).rows == [
        [cells.read_number(amount, "."), cells.read_date(day, "dmy")] for amount, day in pairs
    ]


def test_the_rows_of_a_view_have_proofs(kb):
    found = kb.inspect("What is the stock of each bargain?")
    assert len({found.why(row)[0].source for row in range(2)}) == 2


def test_a_change_is_seen_at_the_next_question(empty, tmp_path):
    script = "CREATE TABLE pet (name TEXT, town TEXT); INSERT INTO pet VALUES ('Rex', 'Oslo')"
    with semparse.open(execute(empty, script)) as kb:
        assert kb.query("count(pet)").rows == [[1]]
        if isinstance(empty, str):
            execute(empty, "UPDATE pet SET town = 'Bern'")
        else:
            execute(tmp_path / empty.name, script.replace("Oslo", "Bern")).replace(empty)
        assert rows(kb, "pets in Bern") == [["Rex"]]

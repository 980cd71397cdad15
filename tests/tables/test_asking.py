import random
from pathlib import Path

import pytest

import semparse
from tests.answering.cases import check, each_case
from tests.tables.databases import BOOKS, LIBRARY, rows, run_sql

HERE = Path(__file__).parent


@each_case(HERE / "questions.txt")
def test_question(shop, question, checks):
    """An answer is the best reading, however sure; a refusal is at the default threshold."""
    answer = shop.ask(question, guess=checks[0][0] != "!")
    check(shop, answer, checks)
    assert answer.ignored == []
    if answer.status == "answered":
        assert shop.query(answer.lf).rows == answer.rows
        assert len(answer.table().rows) == len(answer.rows)


@each_case(HERE / "readings.txt")
def test_reading(shop, question, checks):
    check(shop, shop.query(question), checks)


def test_a_ranking_with_no_tie_has_no_note(shop):
    assert shop.query("top(product, product_price, 2)").notes == []
    assert shop.query("nthmax(product, product_price, 2)").notes == []


def test_a_value_is_bound_as_a_parameter(shop):
    answer = shop.ask("customers in Coeur d'Alene", guess=True)
    assert [*answer.parameters.values()] == ["Coeur d'Alene"]
    assert "Alene" not in answer.sql


def test_a_new_table_needs_no_lexicon(tmp_path):
    with semparse.open(run_sql(tmp_path / "books.sqlite", BOOKS)) as kb:
        assert kb.ask("How many books are there?").rows == [[3]]
        assert rows(kb, "books after 1990") == [["Holes"]]


@pytest.mark.parametrize("unrelated", [0, 300])
def test_declared_keys_and_link_tables(tmp_path, unrelated):
    others = "".join(
        f"CREATE TABLE sensor{n} (id INTEGER PRIMARY KEY, name TEXT, voltage REAL);"
        f"INSERT INTO sensor{n} VALUES (1, 'probe {n}', 1.5);"
        for n in range(unrelated)
    )
    with semparse.open(run_sql(tmp_path / "l.sqlite", f"BEGIN; {LIBRARY} {others} END;")) as kb:
        assert rows(kb, "how many categories are there") == [[4]]
        assert rows(kb, "books by Austen") == [["Emma"], ["Persuasion"]]
        assert rows(kb, "Which books are in the Romance category?") == [["Emma"], ["Persuasion"]]


def test_a_link_with_a_name_of_its_own_is_called_by_it(tmp_path):
    with semparse.open(run_sql(tmp_path / "library.sqlite", LIBRARY)) as kb:
        form = 'λx. book(x) ∧ author_name(book_writer(x)) = "Austen"'
        [link] = (n for n in kb.ask("books by Austen", guess=True).form.constants if "writer" in n)
        answer = kb.query(form.replace("book_writer", link))
        assert answer.reading == 'Books whose writer\'s name is "Austen"'
        assert f"% {link} joins book.writer to author.id" in kb.explain(answer).rules


def team_script(seed, spell="_".join):
    """Returns it with the budgets of the teams that have a player from Oslo."""
    chance = random.Random(seed)
    budgets = {team: chance.choice([100, 200, 300]) for team in range(1, 9)}
    players = [(chance.randint(1, 6), chance.choice(["Oslo", "Lima"])) for _ in range(30)]
    team_id, name, town = (spell(w.split()) for w in ("team id", "team name", "home town"))
    script = f"""
        CREATE TABLE {spell(["team"])} ("{team_id}" INTEGER PRIMARY KEY, "{name}", budget);
        CREATE TABLE {spell(["player"])} (id INTEGER PRIMARY KEY, "{team_id}", "{town}");
        INSERT INTO team VALUES {", ".join(f"({t}, 'T{t}x', {b})" for t, b in budgets.items())};
        INSERT INTO player VALUES {", ".join(f"(NULL, {t}, '{c}')" for t, c in players)};
    """
    return script, [budgets[team] for team in {t for t, town in players if town == "Oslo"}]


SPELLINGS = {
    "snake": "_".join,
    "upper": lambda words: "_".join(words).upper(),
    "camel": lambda words: "".join(map(str.title, words)),
    "spaces": lambda words: " ".join(words).title(),
    "hyphens": "-".join,
}


@pytest.mark.parametrize(("seed", "spelling"), list(enumerate(SPELLINGS)))
def test_a_join_inflates_no_count_or_sum_however_names_are_spelled(tmp_path, seed, spelling):
    script, budgets = team_script(seed, SPELLINGS[spelling])
    with semparse.open(run_sql(tmp_path / "teams.sqlite", script)) as kb:
        which = "players whose home town is Oslo"
        assert rows(kb, f"How many teams have {which}?") == [[len(budgets)]]
        assert rows(kb, f"What is the total budget of teams that have {which}?") == [[sum(budgets)]]


def test_the_shown_table_adds_what_was_compared_and_shows_nameless_rows_whole(shop):
    assert shop.query("λx. product(x) ∧ product_price(x) > 100").table().rows == [
        ("Trail Tent", 120)
    ]
    table = shop.query("argmax(order, order_total)").table()
    assert table.rows == [(106, 4, 1, "2024-02-17", 2, "pending", 240)]


@pytest.mark.parametrize(
    ("cells", "columns"),
    [
        ("order_total(x), product_name(order_product(x))", ["total", "product name"]),
        ("count(order), sum(order, order_total)", ["number of orders", "total"]),
        (
            "avg(order, order_total), sum(order, order_quantity)",
            ["average total", "total quantity"],
        ),
        ("year_month(order_date(x)), 100 * count(order) / 3", ["month", "percentage"]),
        (
            "order_id(x), order_total(x) / order_quantity(x)",
            ["order id", "total divided by quantity"],
        ),
    ],
)
def test_column_names(shop, cells, columns):
    assert shop.query(f"select(the(order), λx. row({cells}))").columns == columns


@pytest.mark.parametrize("name", ["shop", "geography"])
def test_the_examples_of_a_description_are_answered(request, name):
    kb = request.getfixturevalue(name)
    examples = kb.describe().examples
    assert len(examples) >= 5
    assert [question for question in examples if not kb.ask(question).rows] == []


def test_a_description_lists_kinds_and_links(shop):
    [orders] = (thing for thing in shop.describe().things if thing.plural == "orders")
    assert (orders.count, orders.links) == (10, ["customer", "product"])
    kinds = [attribute.kind for attribute in orders.attributes]
    assert kinds == ["id", "id", "id", "date", "quantity", "category", "money"]

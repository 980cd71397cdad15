"""Invariants of the built-in geography tables."""

import csv
from functools import cache
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "kb" / "geography"
US = "United States"

# table: (header, number of leading columns that form the key)
TABLES = {
    "continents": ("name,area_km2", 1),
    "countries": ("name,code,continent,capital,population,area_km2", 1),
    "country_borders": ("country,neighbour", 2),
    "states": ("name,code,capital,population,area_km2,high_point,low_point,low_point_m", 1),
    "state_borders": ("state,neighbour", 2),
    "state_country_borders": ("state,country", 2),
    "cities": ("name,state,country,continent,population", 3),
    "rivers": ("name,length_km,continent", 1),
    "river_places": ("river,state,country", 3),
    "lakes": ("name,area_km2,continent", 1),
    "lake_places": ("lake,state,country", 3),
    "mountains": ("name,elevation_m,continent,state", 4),
    "mountain_places": ("mountain,main_state,state,country", 4),
    "low_points": ("name,elevation_m,country,continent", 3),
    "other_names": ("kind,name,within,other", 4),
}
KINDS = {
    "continent": "continents",
    "country": "countries",
    "state": "states",
    "city": "cities",
    "river": "rivers",
    "lake": "lakes",
    "mountain": "mountains",
}


@cache
def rows(table):
    with (DATA / f"{table}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def column(table, name):
    return {row[name] for row in rows(table)}


def tuples(table, *names):
    return {tuple(row[name] for name in names) for row in rows(table)}


def ranked(table, measure, **where):
    found = [r for r in rows(table) if r[measure] and all(r[k] == v for k, v in where.items())]
    return [r["name"] for r in sorted(found, key=lambda r: -float(r[measure]))]


@pytest.mark.parametrize("table", TABLES)
def test_header_cells_and_unique_key(table):
    header, key_size = TABLES[table]
    names = header.split(",")
    for row in rows(table):
        assert list(row) == names
        assert all(cell == cell.strip() for cell in row.values()), row
        assert row[names[0]], row
    assert len(tuples(table, *names[:key_size])) == len(rows(table)) > 0


def test_other_unique_keys():
    assert len(tuples("mountains", "name", "state")) == len(rows("mountains"))
    assert len(column("countries", "code")) == len(rows("countries")) == 197
    assert len(column("states", "code")) == len(rows("states")) == 50


@pytest.mark.parametrize("table", TABLES)
def test_references_resolve(table):
    for kind in ("continent", "country", "state", "river", "lake"):
        if kind in rows(table)[0]:
            assert column(table, kind) - {""} <= column(KINDS[kind], "name")


@pytest.mark.parametrize("kind", ["state", "country"])
def test_borders_are_symmetric(kind):
    pairs = tuples(f"{kind}_borders", kind, "neighbour")
    assert pairs == {(b, a) for a, b in pairs}
    assert all(a != b for a, b in pairs)


def test_border_conventions():
    states = tuples("state_borders", "state", "neighbour")
    assert not states & {("Arizona", "Colorado"), ("New Mexico", "Utah"), ("Michigan", "Illinois")}
    assert column("states", "name") - column("state_borders", "state") == {"Alaska", "Hawaii"}
    countries = tuples("country_borders", "country", "neighbour")
    assert {b for a, b in countries if a == US} == {"Canada", "Mexico"}
    assert ("France", "Brazil") not in countries
    abroad = [row["country"] for row in rows("state_country_borders")]
    assert (abroad.count("Canada"), abroad.count("Mexico")) == (13, 4)


def test_states_add_up():
    assert sum(int(row["population"]) for row in rows("states")) == 330_759_736
    area = sum(int(row["area_km2"]) for row in rows("states"))
    assert area + 177 == pytest.approx(9_833_517, abs=25)  # with the District of Columbia


def test_capitals_are_cities():
    assert tuples("states", "capital", "name") <= tuples("cities", "name", "state")
    assert tuples("countries", "capital", "name") <= tuples("cities", "name", "country")


@pytest.mark.parametrize("kind", ["state", "country"])
def test_city_is_no_larger_than_its_place(kind):
    people = {row["name"]: int(row["population"]) for row in rows(KINDS[kind])}
    for city in rows("cities"):
        if city[kind] and city["population"]:
            assert int(city["population"]) <= people[city[kind]], city


@pytest.mark.parametrize("table", ["cities", "river_places", "lake_places", "mountain_places"])
def test_state_is_given_exactly_in_the_us(table):
    for row in rows(table):
        if (row.get("name"), row["state"]) != ("Washington", ""):
            assert bool(row["state"]) == (row["country"] == US), row


def test_every_state_has_three_cities_and_a_river():
    states = [row["state"] for row in rows("cities")]
    assert all(states.count(name) >= 3 for name in column("states", "name"))
    assert column("states", "name") <= column("river_places", "state")


def test_features_outside_antarctica_have_a_place():
    def keys(table, *names):
        return {tuple(r[n] for n in names) for r in rows(table) if r["continent"] != "Antarctica"}

    assert keys("rivers", "name") == tuples("river_places", "river")
    assert keys("lakes", "name") == tuples("lake_places", "lake")
    assert keys("mountains", "name", "state") == tuples("mountain_places", "mountain", "main_state")


def test_high_point_is_the_highest_mountain_of_its_state():
    height = {(r["name"], r["state"]): int(r["elevation_m"]) for r in rows("mountains")}
    for state in rows("states"):
        top, name = max(
            (height[r["mountain"], r["main_state"]], r["mountain"])
            for r in rows("mountain_places")
            if r["state"] == state["name"]
        )
        assert name == state["high_point"]
        assert top > int(state["low_point_m"])


def test_other_names_resolve():
    cities = {(r["name"], r["state"] or r["country"]) for r in rows("cities")}
    for row in rows("other_names"):
        assert row["other"] and row["other"] != row["name"], row
        if row["kind"] == "city":
            assert (row["name"], row["within"]) in cities, row
        else:
            assert row["name"] in column(KINDS[row["kind"]], "name"), row
            assert not row["within"], row


@pytest.mark.parametrize(
    ("table", "measure", "low", "high"),
    [
        ("continents", "area_km2", 7e6, 45e6),
        ("countries", "population", 500, 1.5e9),
        ("countries", "area_km2", 0.4, 17.2e6),
        ("states", "low_point_m", -86, 1011),
        ("cities", "population", 100, 25e6),
        ("rivers", "length_km", 40, 6700),
        ("lakes", "area_km2", 5, 390_000),
        ("mountains", "elevation_m", 50, 8849),
        ("low_points", "elevation_m", -440, -1),
    ],
)
def test_plausible_ranges(table, measure, low, high):
    for row in rows(table):
        assert not row[measure] or low <= float(row[measure]) <= high, row


def test_well_known_rankings():
    assert ranked("rivers", "length_km")[:3] == ["Nile", "Amazon", "Yangtze"]
    assert ranked("rivers", "length_km", continent="Europe")[:2] == ["Volga", "Danube"]
    assert ranked("rivers", "length_km", continent="North America")[0] == "Missouri"
    assert ranked("lakes", "area_km2")[:3] == ["Caspian Sea", "Lake Superior", "Lake Victoria"]
    assert ranked("countries", "area_km2")[:2] == ["Russia", "Canada"]
    assert ranked("countries", "population")[:3] == ["India", "China", US]
    assert ranked("cities", "population", country="Turkey")[0] == "Istanbul"
    assert ranked("cities", "population", country="Pakistan")[0] == "Karachi"
    assert sum(int(row["elevation_m"]) > 8000 for row in rows("mountains")) == 14


@pytest.mark.parametrize("naming", ["chinese_name", "german_name"])
@pytest.mark.parametrize(
    "kind", ["continent", "country", "state", "city", "river", "lake", "mountain", "spot"]
)
def test_everything_has_one_name_to_be_shown_by(geography, kind, naming):
    named = geography.query(f"count(λx. {kind}(x) ∧ count(λn. n = {naming}(x)) = 1)")
    assert named.rows == geography.query(f"count({kind})").rows

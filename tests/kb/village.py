"""A small world twice over: as Prolog facts with an ontology, and as Python sets."""

# Name, ages, dates of birth, homes, scores. An empty list is imported as NULL.
PEOPLE = [
    ("Ann", [30], ["1994-03-05"], ["Zürich"], [1, 5]),
    ("Bob", [30], ["1994-12-05"], ["Zürich"], [5]),
    ("Bob", [30], ["1994-12-05"], ["Zürich"], [5]),
    ("Émile", [5], ["2019-03-30"], ["北京", "Oslo"], [2.5, 2, 0]),
    ("Dana", [], [], ["Oslo"], [-2]),
    ("Eve", [0], ["2024-02-29"], [], []),
    ("Anna", [18], ["unknown"], ["Zürich"], [2, 2]),
]
TOWNS = [("Zürich", [408]), ("北京", [44]), ("Oslo", [44]), ("Nod", [])]
LIKES = [("Ann", "Bob"), ("Bob", "Émile"), ("Émile", "Ann"), ("Ann", "Dana"), ("Ann", "Dana")]
LIKES += [("Eve", "Eve"), ("Anna", "Bob")]

FACTS = "".join(
    f"{table}{row!r}.\n"
    for table, rows in {"people": PEOPLE, "towns": TOWNS, "liking": LIKES}.items()
    for row in rows
)

ONTOLOGY = r"""
:- type(person).
:- type(town).
:- type(distance, number).
:- unit(metre, distance, 1).
:- unit(stride, distance, 2).
:- stored_in(distance, metre).
:- attribute(age(person), number).
:- attribute(score(person), number).
:- attribute(fans(person), number).
:- attribute(born(person), date).
:- attribute(home(person), town).
:- attribute(height(town), distance).
:- relation(adult(person)).
:- relation(lonely(person)).
:- relation(likes(person, person)).
:- relation(knows(person, person)).
:- relation(reaches(person, person)).
:- relation(lives(person, town)).

person(N:person) :- people(N, _, _, _, _).
town(N:town) :- towns(N, _).
name(N:person, N) :- people(N, _, _, _, _).
name(N:town, N) :- towns(N, _).
age(N:person, A) :- people(N, A, _, _, _).
born(N:person, D) :- people(N, _, D, _, _).
home(N:person, T:town) :- people(N, _, _, T, _).
score(N:person, S) :- people(N, _, _, _, S).
height(N:town, H) :- towns(N, H).
likes(A:person, B:person) :- liking(A, B).

lives(P, T) :- home(P, T).
adult(P) :- age(P, A), A >= 18.
lonely(P) :- person(P), \+ likes(_, P).
fans(P, N) :- person(P), N = count(Q, likes(Q, P)).
knows(A, B) :- likes(A, B) ; likes(B, A).
knows(A, B) :- home(A, T), home(B, T), A \= B.
reaches(A, B) :- likes(A, B).
reaches(A, C) :- reaches(A, B), likes(B, C).
"""


def folded(text):
    return text.lower().replace("é", "e").replace("ü", "u")


def _key(name, sort="person"):
    return f"{folded(name)}:{sort}"


def _column(position):
    return {(_key(row[0]), value) for row in PEOPLE for value in row[position]}


def _closure(pairs):
    longer = pairs | {(a, d) for a, b in pairs for c, d in pairs if b == c}
    return pairs if longer == pairs else _closure(longer)


_people = {_key(name): name for name, *_ in PEOPLE}
_towns = {_key(name, "town"): name for name, _ in TOWNS}
_likes = {(_key(a), _key(b)) for a, b in LIKES}
_homes = {(person, _key(town, "town")) for person, town in _column(3)}
_neighbours = {(a, b) for a, here in _homes for b, there in _homes if here == there and a != b}

NAMES = _people | _towns
RELATIONS = {
    "person": {(key,) for key in _people},
    "town": {(key,) for key in _towns},
    "name": set(NAMES.items()),
    "age": _column(1),
    "born": _column(2),
    "score": _column(4),
    "home": _homes,
    "lives": _homes,
    "height": {(_key(name, "town"), height) for name, heights in TOWNS for height in heights},
    "likes": _likes,
    "adult": {(person,) for person, age in _column(1) if age >= 18},
    "lonely": {(person,) for person in _people.keys() - {liked for _, liked in _likes}},
    "fans": {(person, sum(liked == person for _, liked in _likes)) for person in _people},
    "knows": _likes | {(b, a) for a, b in _likes} | _neighbours,
    "reaches": _closure(_likes),
}
UNITS = {"metre": 1, "stride": 2}

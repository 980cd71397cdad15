"""A small signature with subtypes and overloads."""

from semparse.logic.reading import read_form
from semparse.logic.sorts import Typer
from semparse.logic.types import Signature, function

KINDS = {"place": "entity", "state": "place", "city": "place", "river": "entity"}
SIGNATURE = Signature(
    {**KINDS, "distance": "number", "headcount": "number"},
    {
        **{kind: (function(kind, "t"),) for kind in [*KINDS, "entity"]},
        "borders": (function("state", "state", "t"),),
        "loc": (function("city", "state", "t"), function("river", "state", "t")),
        "capital": (function("state", "city"),),
        "population": (function("place", "headcount"),),
        "length": (function("river", "distance"),),
        "size": (function("place", "headcount"), function("river", "distance")),
        "name": (function("entity", "text"),),
        "mile": ("distance",),
        "y": (function("entity", "number"),),  # a printer must not name a variable so
    },
)
TYPER = Typer(SIGNATURE)


def read(text):
    return read_form(text, SIGNATURE)

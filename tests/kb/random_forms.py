"""Random well-sorted forms about the village, from a grammar of templates.

In a template, `<sort>` is a term of that sort, and `<sort|body>` a lambda over that sort whose
body is a term of the sort `body`. `set` is a body that says which things its variable ranges over.
"""

import re

LEAVES = {
    "person": ["ann:person", "bob:person", "emile:person", "dana:person", "eve:person"],
    "town": ["zurich:town", "北京:town", "oslo:town", "nod:town"],
    "number": ["0", "2", "5", "30", "2.5", "-2", "age(<person>)", "score(<person>)"],
    "text": ['"Ann"', '"an"', '"A"', '"ÉMILE"', '"京"', '""', '"%"', "name(<person>)"],
    "date": ["born(<person>)"],
    "limit": ["1", "2", "2", "3"],
    "t": [
        *["adult(<person>)", "lonely(<person>)", "likes(<person>, <person>)", "likes(<person>, _)"],
        *["knows(<person>, <person>)", "reaches(<person>, <person>)", "lives(<person>, <town>)"],
        *["<person> = <person>", "<person> != <person>", "<town> = <town>", "<number> = <number>"],
        *[f"<number> {op} <number>" for op in ("<", ">", "<=", ">=", "!=")],
    ],
}
RANGES = {  # of the variable @
    "person": [
        *["person(@)"] * 4,
        *["likes(@, <person>)", "reaches(<person>, @)", "lives(@, <town>)", "age(@) > <number>"],
        *["@ = <person>", "(adult(@) | @ = <person>)", "(lonely(@) | knows(@, <person>))"],
    ],
    "town": ["town(@)", "town(@)", "lives(<person>, @)", "home(<person>) = @"],
    "number": ["age(<person>) = @", "@ = score(<person>)"],
}


def _choices(sort):
    return [
        *[f"the(<{sort}|set>)"] * 3,
        f"exactly(<{sort}|set>, 2)",
        *[f"{op}(<{sort}|set>, <{sort}|number>)" for op in ("argmax", "argmin")],
        *[
            f"{op}(<{sort}|set>, <{sort}|number>, <limit>)"
            for op in ("top", "bottom", "nthmax", "nthmin")
        ],
    ]


BRANCHES = {
    "person": [*_choices("person"), "argmin(<person|set>, <person|date>)"],
    "town": [
        *_choices("town"),
        *["home(<person>)"] * 3,
        "select(<person>, <person|town>)",
        "distinct(<town>)",
    ],
    "number": [
        *["age(<person>)", "score(<person>)", "fans(<person>)"] * 3,
        *["convert(height(<town>), stride)", "abs(<number>)", "the(<number|set>)"],
        *["year(<date>)", "month(<date>)", "day(<date>)", "select(<person>, <person|number>)"],
        *[f"(<number> {op} <number>)" for op in "+-*/"],
        *[f"count(<{sort}|set>)" for sort in ("person", "person", "town", "number")],
        *[f"{op}(<person|set>, <person|number>)" for op in ("sum", "avg", "min", "max")],
        "sum(<town|set>, <town|number>)",
        "days_between(<date>, <date>)",
    ],
    "text": [
        *["name(<town>)", "concat(<text>, <text>)", "max(<person|set>, <person|text>)"] * 2,
        *[f"{op}(<date>)" for op in ("year_month", "year_quarter", "date_only")],
    ],
    "limit": ["1", "2", "3", "count(<town|set>)", "score(<person>)"],
    "t": [
        *LEAVES["t"],
        *["(<t> & <t>)", "(<t> | <t>)", "(<t> -> <t>)", "!(<t>)", "!(<t>)"] * 2,
        *["exists(<person|set>)", "exists(<town|set>)", "!exists(<person|set>)"] * 2,
        *["forall(<person|all>)", "forall(<town|all>)"] * 2,
        *[f"{op}(<text>, <text>)" for op in ("contains", "starts_with", "ends_with")],
        *["between(<number>, <number>, <number>)", "<text> < <text>", '<date> >= "1994-12-05"'],
        *["height(<town>) > measure(22, stride)", 'key("person", <text>) = <person>'],
        *["(true -> <t>)", "false"],
    ],
    "row": ["row(<cell>, <cell>)", "row(<cell>, <cell>, <cell>)"],
    "cell": ["<person>", "<town>", "<number>", "<number>", "<text>", "<date>"],
    "question": [
        *["<t>", "<person>", "<town>", "<number>", "<number>", "<text>", "distinct(<number>)"],
        *["<person|set>", "<person|set>", "<town|set>", "<number|set>"],
        *["ascending(<person>, <person|date>)", "select(<number>, <number|number>)"],
        r"\a b. person(a) & lives(a, b) & !(b = <town>)",
        *["select(<person>, <person|row>)", "select(<town>, <town|row>)", "<row>"],
        "distinct(select(<person>, <person|row>))",
        *[f"{op}(<person>, <person|number>)" for op in ("ascending", "descending")],
        "descending(<town>, <town|text>)",
    ],
}


def random_form(rng, sort="question", depth=3, scope=()):
    """The text of a form. `scope` has the sorts of the variables v0, v1 and so on."""

    def filled(hole):
        own, body = hole[1], hole[2]
        below = depth - (sort not in ("question", "cell", "row"))
        if not body:
            return random_form(rng, own, below, scope)
        name, inner = f"v{len(scope)}", (*scope, own)
        if body not in ("set", "all"):
            return f"(\\{name}. {random_form(rng, body, below, inner)})"
        range_ = _HOLE.sub(filled, rng.choice(RANGES[own])).replace("@", name)
        if body == "set" and rng.random() < 0.3:
            return f"(\\{name}. {range_})"
        joint = "&" if body == "set" else "->"
        return f"(\\{name}. {range_} {joint} {random_form(rng, 't', below, inner)})"

    variables = [f"v{number}" for number, own in enumerate(scope) if own == sort]
    is_leaf = sort not in BRANCHES or (sort in LEAVES and (depth <= 0 or rng.random() < 0.25))
    if variables and rng.random() < (0.8 if is_leaf else 0.5):
        return rng.choice([*variables, variables[-1]])
    return _HOLE.sub(filled, rng.choice((LEAVES if is_leaf else BRANCHES)[sort]))


_HOLE = re.compile(r"<(\w+)(?:\|(\w+))?>")

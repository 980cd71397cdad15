"""Turns superlative marks into rankings.

"largest" only adds the mark `greatest(area(x))` to its noun. The comparison class is whatever
else is said of `x`, wherever in the phrase that is said, so attachment makes no difference.
"""

from semparse.logic.terms import (
    App,
    Const,
    Lam,
    Literal,
    Term,
    X,
    call,
    conjunction,
    conjuncts,
    lift,
    lower,
    swapped,
)
from semparse.logic.types import RANKINGS

MARKS = frozenset(
    {"greatest", "least", "by", "upward", "downward", "first", "nth", "several", "after", "next"}
)
_OPS = {
    ("greatest", ""): "argmax",
    ("greatest", "first"): "top",
    ("greatest", "nth"): "nthmax",
    ("least", ""): "argmin",
    ("least", "first"): "bottom",
    ("least", "nth"): "nthmin",
}


def _mark(term: Term) -> str:
    name = term.op if isinstance(term, App) else term.name if isinstance(term, Const) else ""
    return name if name in MARKS else ""


def ranked(members: Term, listed: bool, definite: bool = False) -> Term | None:
    """The choice among a set that its marks describe, or None if they describe none.

    Where the members are `listed` as the answer, "the largest cities" are all, largest first.
    A `definite` set with a number and no superlative, "the four states", has exactly that many.
    """
    if not isinstance(members, Lam):
        return None
    marked = [part for part in conjuncts(members.body) if _mark(part)]
    marks = {_mark(part): part.operands[0] if isinstance(part, App) else part for part in marked}
    if not marks or len(marks) < len(marked):
        return None
    rest = Lam(conjunction(part for part in conjuncts(members.body) if not _mark(part)))
    if definite and set(marks) == {"first"}:
        return call("exactly", rest, lower(marks["first"]))
    directions = [name for name in ("upward", "downward") if name in marks]
    limits = [name for name in ("first", "nth") if name in marks]
    extremes = [name for name in ("greatest", "least") if name in marks]
    measure = marks.get("by") or next((marks[name] for name in extremes), None)
    if measure is None or not measure.free & 1 or directions[1:] + limits[1:] + extremes[1:]:
        return None
    extreme = next(iter(extremes), "greatest")
    if "after" in marks and "nth" not in marks:
        bound = swapped(measure, X, marks["after"])
        rest = Lam(
            call("and", rest.body, call("<" if extreme == "greatest" else ">", measure, bound))
        )
    elif "after" in marks or "next" in marks:
        return None
    choice = call("the", rest)
    if limits:
        number = marks[limits[0]]
        if not (isinstance(number, Literal) and type(number.value) is int and number.value > 0):
            return None
        choice = call(_OPS[extreme, limits[0]], rest, Lam(measure), number)
        choice = call(_OPS[extreme, ""], rest, Lam(measure)) if number.value == 1 else choice
    elif not extremes or (listed and "several" in marks):
        directions = directions or ["downward" if extreme == "greatest" else "upward"]
    else:
        choice = call(_OPS[extreme, ""], rest, Lam(measure))
    for direction in directions:
        choice = call("ascending" if direction == "upward" else "descending", choice, Lam(measure))
    return choice


def relativised(members: Term) -> Term:
    """Gives `contrast` its relative reading (Szabolcsi 1986), if the superlative is unqualified.

    In "the state bordering Ohio that has the largest city", only those states' cities compete.
    """
    if not isinstance(members, Lam):
        return members
    parts = conjuncts(members.body)
    for part in parts:
        match part:
            case App(op, (App("contrast", (App(ranking, (Lam(rivals), *more)),)), owner)) if (
                owner is X and ranking in RANKINGS and _unqualified(rivals)
            ):
                others = [other for other in parts if other is not part]
                owners = lift(Lam(conjunction(o for o in others if not _mark(o))), 3)(X)
                owned = call("exists", Lam(call("and", owners, call(op, lift(X), X))))
                winner = call(ranking, Lam(call("and", rivals, owned)), *more)
                return Lam(conjunction([*others, call(op, winner, X)]))
    return members


def _unqualified(body: Term) -> bool:
    return all(isinstance(part, App) and part.operands == (X,) for part in conjuncts(body))

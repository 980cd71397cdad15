"""What a form means in the village, by brute force: the oracle for the SQL compiler."""

import datetime
import operator
from functools import lru_cache
from itertools import product

from semparse.logic.terms import App, Const, Entity, Literal, Var, unwrapped
from semparse.logic.types import AGGREGATES, RANKINGS
from tests.kb.village import NAMES, RELATIONS, UNITS, folded

UNIVERSE = [*NAMES, *{number for name in ("age", "score") for _, number in RELATIONS[name]}]
TESTS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "between": lambda value, low, high: low <= value <= high,
    "contains": lambda text, part: folded(part) in folded(text),
    "starts_with": lambda text, part: folded(text).startswith(folded(part)),
    "ends_with": lambda text, part: folded(text).endswith(folded(part)),
}
FUNCTIONS = {  # None is no value
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else None,
    "abs": abs,
    "concat": lambda *texts: "".join(texts),
    "key": lambda sort, name: f"{folded(name)}:{sort}",
    "measure": operator.mul,
    "convert": operator.truediv,
    "year": lambda date: int(date[:4]) if "-" in date else None,
    "month": lambda date: int(date[5:7]) if "-" in date else None,
    "day": lambda date: int(date[8:]) if "-" in date else None,
    "year_month": lambda date: date[:7],
    "year_quarter": lambda date: (
        f"{date[:4]}-Q{(int(date[5:7]) + 2) // 3}" if "-" in date else None
    ),
    "date_only": lambda date: date[:10],
    "days_between": lambda a, b: (day(b) - day(a)).days if "-" in a and "-" in b else None,
}


def day(text):
    return datetime.date.fromisoformat(text)


def answer(form):
    """The rows, in no order."""
    count, body = unwrapped(form)
    if count:
        return [row for row in product(UNIVERSE, repeat=count) if holds(body, row[::-1])]
    if is_truth(form):
        return [(holds(form, ()),)]
    return [value if isinstance(value, tuple) else (value,) for _, value in sourced(form, ())]


def is_truth(term):
    head = term.head if isinstance(term, App) else term
    return isinstance(head, Const) and head.name in _TRUTHS


_TRUTHS = {*TESTS, "true", "false", "and", "or", "not", "implies", "exists", "forall"}
_TRUTHS |= {"person", "town", "adult", "lonely", "likes", "knows", "reaches", "lives"}


def holds(term, scope):
    """Operands have any number of values, and it is enough that some of them do."""
    match term:
        case Const(name):
            return name == "true"
        case App("and", parts):
            return all(holds(part, scope) for part in parts)
        case App("or", parts):
            return any(holds(part, scope) for part in parts)
        case App("not", (part,)):
            return not holds(part, scope)
        case App("implies", (condition, consequence)):
            return not holds(condition, scope) or holds(consequence, scope)
        case App("exists", (predicate,)):
            return bool(members(predicate, scope))
        case App("forall", (predicate,)):
            return members(predicate, scope) == UNIVERSE
    rows = product(*(values(operand, scope) for operand in term.operands))
    if term.op in RELATIONS:
        return any(row in RELATIONS[term.op] for row in rows)
    alike = (row for row in rows if len({isinstance(value, str) for value in row}) == 1)
    return any(TESTS[term.op](*row) for row in alike)


def members(predicate, scope):
    return _members(predicate, _used(predicate, scope))


@lru_cache(maxsize=10_000)
def _members(predicate, scope):
    return [thing for thing in UNIVERSE if holds(predicate.body, (thing, *scope))]


def _used(term, scope):
    return tuple(value if term.free >> index & 1 else None for index, value in enumerate(scope))


def values(term, scope):
    return {value for _, value in sourced(term, scope)}


def sourced(term, scope):
    """Each value with what it is a value of, which is what lets a projection repeat it."""
    match term:
        case App("select", (source, columns)):
            return {
                (() if value in NAMES else (origin, member, inner), value)
                for origin, member in sourced(source, scope)
                for inner, value in sourced(columns.body, (member, *scope))
            }
        case App("row", cells):
            options = [sourced(cell, scope) or {((), None)} for cell in cells]
            return {tuple(zip(*row, strict=True)) for row in product(*options)}
        case App("ascending" | "descending", (source, _)):
            return sourced(source, scope)
        case App(op, (subject,)) if op in RELATIONS:
            return {
                (() if value in NAMES else owner, value)
                for owner, value in RELATIONS[op]
                if owner in values(subject, scope)
            }
        case App(op, operands) if op in FUNCTIONS:
            rows = product(*(sourced(operand, scope) for operand in operands))
            rows = (zip(*row, strict=True) for row in rows)
            results = ((origins, _computed(op, given)) for origins, given in rows)
            return {(origins, value) for origins, value in results if value is not None}
    return {((), value) for value in _set(term, scope)}


def _computed(op, operands):
    """Variables range over everything here, so an operand may be of the wrong sort."""
    return None if NAMES.keys() & set(operands) else FUNCTIONS[op](*operands)


def _set(term, scope):
    match term:
        case Var(index):
            return [scope[index]]
        case Entity():
            return [term.key]
        case Literal(value):
            return [value]
        case Const(name):
            return UNIVERSE if name == "_" else [UNITS[name]]
        case App("distinct", (source,)):
            return values(source, scope)
        case App("the" | "exactly", (predicate, *_)):
            return members(predicate, scope)
        case App("count", (predicate,)):
            return [len(members(predicate, scope))]
        case App(op, (predicate, measure, *limit)) if op in AGGREGATES | RANKINGS:
            measured = {m: values(measure.body, (m, *scope)) for m in members(predicate, scope)}
            if op in AGGREGATES:
                return _aggregate(op, [v for own in measured.values() for v in own - NAMES.keys()])
            return _ranking(op, measured, values(limit[0], scope) if limit else {1})
    raise NotImplementedError(term)


def _aggregate(op, found):
    if op == "sum":
        return [sum(found)]
    if not found:
        return []
    return [sum(found) / len(found) if op == "avg" else min(found) if op == "min" else max(found)]


def _ranking(op, measured, limits):
    """A member competes with its best value."""
    best, beats = (max, operator.gt) if op in ("argmax", "top", "nthmax") else (min, operator.lt)
    scores = {member: best(own) for member, own in measured.items() if own}
    for member, score in scores.items():
        ahead = [other for other in scores.values() if beats(other, score)]
        if op.startswith("nth"):
            yield from [member] * (len(set(ahead)) + 1 in limits)
        else:
            yield from [member] * any(len(ahead) + 1 <= limit for limit in limits)

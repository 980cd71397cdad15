"""Splits an entry into a lexeme's sense and a template (Kwiatkowski et al. 2011)."""

from __future__ import annotations

from dataclasses import dataclass

from semparse.ccg.categories import Category
from semparse.logic.terms import App, Const, Entity, Literal, Term, Var, lift, swapped, wrapped
from semparse.logic.types import OPERATORS

# The operators that a word must be there for, each under the name that words and forms share.
SYMBOLS = {
    **dict.fromkeys(["greatest", "argmax", "top", "nthmax"], "greatest"),
    **dict.fromkeys(["least", "argmin", "bottom", "nthmin"], "least"),
    **dict.fromkeys(["count", "tally", "counted"], "count"),
    **dict.fromkeys(["not", "no", "!="], "not"),
    **dict.fromkeys(["sum", "total"], "total"),
    **dict.fromkeys(["avg", "mean"], "mean"),
    **dict.fromkeys(["or", "either"], "or"),
    **{op: op for op in ("<", ">", "<=", ">=")},
}


@dataclass(frozen=True)
class Tag:
    sense: str  # its symbols, or the type of a name
    template: str


SKIP = Tag("", "")


def symbols(term: Term) -> list[str]:
    """The ontology's constants in a term and the operators that words stand for, with repeats."""
    found = []
    for part in term.subterms():
        match part:
            case Const(name) if name in SYMBOLS or name not in OPERATORS:
                found.append(SYMBOLS.get(name, name))
            case App("=" | "!=", (Var(), _)):
                found.append("same")
    return sorted(found)


def abstracted(term: Term) -> tuple[list[Const], Term]:
    """The ontology's constants in a term, and the term as a function of them."""
    found = [p for p in dict.fromkeys(term.subterms()) if isinstance(p, Const)]
    constants = [constant for constant in found if constant.name not in OPERATORS]
    body = lift(term, len(constants))
    for index, constant in enumerate(reversed(constants)):
        body = swapped(body, constant, Var(index))
    return constants, wrapped(body, len(constants))


def blanked(term: Term) -> Term:
    """The term with `_` for each constant of the ontology."""
    return term.replaced(dict.fromkeys(abstracted(term)[0], Const("_")))


def tag(category: Category, term: Term) -> Tag:
    match term:
        case Entity(_, sort):
            return Tag(f"<{sort}>", str(category))
        case Literal(value):
            return Tag("<text>" if isinstance(value, str) else "<number>", str(category))
    blanks: dict[Term, Term] = {
        part: Const("_") for part in term.subterms() if isinstance(part, Entity | Literal)
    }
    return Tag("+".join(symbols(term)) or "-", f"{category} {abstracted(term.replaced(blanks))[1]}")

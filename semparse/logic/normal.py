"""The normal form of a parsed meaning: scope is settled and detours are removed."""

from functools import lru_cache

from semparse.logic.quantifiers import QUANTIFIERS, as_choice, extracted, likewise, root, scoped
from semparse.logic.questions import IN_PLACE, fronted
from semparse.logic.superlatives import MARKS, ranked, relativised
from semparse.logic.terms import (
    App,
    Const,
    Entity,
    Lam,
    Term,
    Var,
    X,
    call,
    conjunction,
    conjuncts,
    lift,
    lower,
    swapped,
    unwrapped,
)
from semparse.logic.types import AGGREGATES, COMPARISONS, RANKINGS, UNSCOPED, Signature

_CONNECTIVES = frozenset({"and", "or", "not", "implies", "exists", "forall"})
_OF_SETS = frozenset({"the", "some", "any", "every", "no", "counted"}) | AGGREGATES
SUMMARIES = {"total": "sum", "mean": "avg", "maximum": "max", "minimum": "min"}
_TALLY = Const("tally")
_CONTRAST = frozenset({"contrast"})


def normalise(term: Term, signature: Signature) -> Term | None:
    return Normaliser(signature).finished(term)


def _distributed(term: Term, signature: Signature) -> Term:
    """ "each" takes widest scope, and makes a table with a row for each member."""
    term = _restricted(term)
    if "each" not in term.constants:
        return term
    each = [part for part in term.subterms() if isinstance(part, App) and part.op == "each"]
    if len(set(each)) != 1 or each[0].free:
        return term
    members, body = call("the", *each[0].operands), swapped(term, each[0], X)
    if isinstance(body, App) and signature.is_predicate(body.op):
        return term
    match body:
        case Var():
            return members
        case App("select", (Var(), columns)):
            body = columns(X)
    cells = body.operands if isinstance(body, App) and body.op == "row" else (body,)
    return call("select", members, Lam(call("row", *dict.fromkeys((X, *cells)))))


def _restricted(term: Term) -> Term:
    """A fronted phrase ("In Texas, ...") restricts the set that the question is about."""
    match term:
        case App("among", (condition, question)):
            return _narrowed(_restricted(question), condition)
        case App("convert" | "total" | "mean" | "select" as op, (value, *more)):
            return call(op, _restricted(value), *more)
    return term


def _narrowed(question: Term, condition: Term) -> Term:
    match question:
        case App(op, (Lam(body), *more)) if op in _OF_SETS:
            return call(op, Lam(call("and", body, lift(condition)(X))), *more)
        case App(op, (App() as first, *more)) if op not in ("both", "either"):
            return call(op, _narrowed(first, condition), *more)
    return call("among", condition, question)


class Normaliser:
    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self._settled = lru_cache(maxsize=100_000)(self._application)

    def finished(self, term: Term) -> Term | None:
        """The finished form, or None if some quantifier or mark has nowhere to take effect."""
        if (term := fronted(term)).mentions(IN_PLACE):
            return None
        form = self.completed(self.listed(_distributed(term, self.signature)))
        if isinstance(form, App) and form.op == "the":
            form = form.operands[0]
        return None if form.mentions(UNSCOPED) else form

    def completed(self, form: Term) -> Term:
        """Settles what had to wait for the whole sentence."""
        if form.mentions({"that_of"}):  # unlike `as_for`, it looks past the subject to its owner
            form = self.listed(form.replaced({Const("that_of"): Const("as_for")}))
        return _without_contrast(form)

    def phrase(self, term: Term) -> Term | None:
        """A phrase normalised as far as it can be alone, or None if a mark in it has no effect."""
        phrase = self.settle(term)
        return None if phrase.mentions(MARKS | {"tally"}) else phrase

    def listed(self, term: Term) -> Term:
        """Normalises a term whose values are the answer."""
        return as_choice(self.settle(term, listed=True), self.settle)

    def settle(self, term: Term, listed: bool = False) -> Term:
        if isinstance(term, Lam):
            return Lam(self.settle(term.body))
        return self._settled(term, listed) if isinstance(term, App) else term

    def _application(self, term: App, listed: bool) -> Term:
        if term.op == "select":
            return self._selection(term.operands[0], term.operands[1], listed)
        operands = [self.settle(operand) for operand in term.operands]
        if term.op == "the" and _TALLY in (parts := conjuncts(unwrapped(operands[0])[1])):
            rest = conjunction(part for part in parts if part is not _TALLY)
            return self.settle(call("count", Lam(rest)))
        if term.op in _OF_SETS:
            members = relativised(operands[0])
            members = members if members is operands[0] else self.settle(members)
            if choice := ranked(members, listed, definite=term.op in ("the", "any")):
                if term.op == "some" and _is_unique(choice) and not members.mentions({"several"}):
                    return term  # "a highest point" does not mean the highest of all
                if term.op == "the" or (term.op in ("some", "any") and not _compared(choice)):
                    return self.settle(choice)
                members = Lam(call("=", X, lift(self.settle(choice))))
            operands[0] = members
        rebuilt = term.head(*operands)
        return self._simplified(rebuilt) if isinstance(rebuilt, App) else rebuilt

    def _selection(self, source: Term, columns: Term, listed: bool) -> Term:
        """A selection of several columns stays; one of a single column is an application."""
        match columns:
            case Lam(App("row", cells)):
                source = as_choice(self.settle(source, listed), self.settle)
                cells = tuple(as_choice(self.settle(cell), self.settle) for cell in cells)
                return call("select", source, Lam(call("row", *cells)))
        return self.settle(columns(self.settle(source, listed)))

    def _simplified(self, term: App) -> Term:
        """One step on an application whose operands are in normal form."""
        match term:
            case App("qua", (named, _)):
                return named
            case App("such", (subject, predicate)):
                return self._predicated(subject, predicate)
            case App("not", (App("not", (inner,)),)):
                return inner
            case App("not", (App("=", (Var() | Entity() as a, Var() | Entity() as b)),)):
                return call("!=", a, b)
            case App("=", (subject, App("the", (members,)))) if isinstance(subject, Var | Entity):
                return members(subject)
            case App("=", (App("the", (members,)), Var() as subject)):
                return members(subject)
            case App("the", (Lam(App("=", (x, value))),)) if x is X and not value.free & 1:
                return lower(value)
            case App("the", (Lam(App("=", (value, x))),)) if x is X and not value.free & 1:
                return lower(value)
            case App("and", parts):
                return conjunction([part for part in parts if not _is_given(part)] or parts)
            case App("exists", (Lam(body),)):
                return _substituted(body) or term
            case App(op, (value,)) if op in SUMMARIES:
                return self._summary(term, value)
            case App(op) if op in MARKS:
                return as_choice(term, self.settle)
            case App(op, (_, App("as_for"))) if op in COMPARISONS or op in ("=", "-"):
                filled = likewise(term)
                return term if filled is term else self.settle(filled)
            case App(op) if op not in _CONNECTIVES and self.signature.is_predicate(op):
                return self._predication(term)
        return term

    def _predication(self, term: App) -> Term:
        match term:
            case App(_, (App("contrast", (App(op),)), Var())) if op in RANKINGS:
                return term
            case App(op, (first, second)) if op != "=" and second.mentions({"self"}):
                if not first.mentions({"self"}):  # "larger than its neighbors"
                    return self.settle(call(op, first, swapped(second, Const("self"), root(first))))
        if found := extracted(term, _CONTRAST):
            return self.settle(found[1](*found[0].operands))
        found = extracted(term, QUANTIFIERS)
        return scoped(*found, self.settle) if found else term

    def _predicated(self, subject: Term, predicate: Term) -> Term:
        if isinstance(subject, App) and subject.op in QUANTIFIERS and isinstance(predicate, Lam):
            return scoped(subject, Lam(call("such", X, lift(predicate))), self.settle)
        if isinstance(subject, Entity):
            # "Does Texas have the most people?" compares Texas with its like.
            peers = Lam(call("and", call(subject.sort, X), lift(predicate)(X)))
            if choice := ranked(peers, listed=False):
                return self.settle(call("=", subject, choice))
        return self.settle(predicate(subject))

    def _summary(self, term: App, value: Term) -> Term:
        """`total(area(some(p)))` is `sum(p, area)`."""
        match value:
            case App("convert", (inner, unit)):
                return call("convert", self.settle(term.head(inner)), unit)
            case App("count" | "sum") if term.op == "total":
                return value
            case App(_, (source,)) if root(value) is not value:
                if isinstance(source, Var | Entity):
                    return value if term.op == "total" else term
                if isinstance(source, App) and source.op == "counted":
                    return term  # it does not say which three
                members = self.settle(Lam(call("=", X, lift(source))))
                return call(SUMMARIES[term.op], members, Lam(value.head(X)))
        return term


def _is_given(term: Term) -> bool:
    """Whether this only says of a name what its sort says."""
    match term:
        case App(op, (Entity(_, sort),)):
            return op == sort
    return False


def _is_unique(choice: Term) -> bool:
    return isinstance(choice, App) and choice.op in ("argmax", "argmin")


def _compared(choice: Term) -> bool:
    """Whether a choice has several members by design, so that its quantifier still matters."""
    return isinstance(choice, App) and choice.op in ("top", "bottom", "exactly")


def _without_contrast(term: Term) -> Term:
    while "contrast" in term.constants:
        marked = (
            part for part in term.subterms() if isinstance(part, App) and part.op == "contrast"
        )
        term = term.replaced({part: part.operands[0] for part in marked})
    return term


def _substituted(body: Term) -> Term | None:
    """`∃y. y = a ∧ p(y)` is `p(a)`, for a name or a variable `a`."""
    for part in conjuncts(body):
        if isinstance(part, App) and part.op == "=" and X in part.operands:
            other = part.operands[part.operands[0] is X]
            if other is not X and isinstance(other, Var | Entity):
                return Lam(conjunction(c for c in conjuncts(body) if c is not part))(lower(other))
    return None

"""Gives scope to a question word that stands in place, as those of Chinese do (Huang 1982).

"Texas borders which states" is `asked(borders(texas, which(state)))`.
"""

from semparse.logic.terms import App, Const, Lam, Term, X, call, conjuncts, lift, swapped

IN_PLACE = frozenset({"asked", "which"})
_TALLY = Const("tally")


def fronted(term: Term) -> Term:
    """Each `asked` becomes the set of its answers. It must hold one `which`, and not in a list."""
    if not (isinstance(term, App) and "asked" in term.constants):
        return term
    if term.op != "asked":
        return term.head(*map(fronted, term.operands))
    parts = [part for part in term.subterms() if isinstance(part, App)]
    conjoined = {side for part in parts if part.op in ("both", "either") for side in part.operands}
    match [part for part in parts if part.op == "which"]:
        case [App(_, (members,)) as word] if not (word.free or word in conjoined):
            claim = swapped(lift(term.operands[0]), word, X)
            said = [part for part in conjuncts(members(X)) if part is not _TALLY]
            op = "count" if _TALLY in conjuncts(members(X)) else "the"
            return call(op, Lam(call("and", *said, claim)))
    return term

"""GENLEX (Zettlemoyer and Collins 2005): every lexeme that the templates make of the constants."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from semparse.ccg.categories import Atom, Functor, Modes, shape_of, show_category
from semparse.ccg.combinators import UnaryRule
from semparse.ccg.factoring import abstracted, symbols
from semparse.ccg.lexicon import Entry, Lexicon
from semparse.errors import FormError
from semparse.logic.shapes import check_shape, eta_expanded, shape
from semparse.logic.sorts import Typer
from semparse.logic.terms import Const, Lam, Term, Var, call
from semparse.logic.types import function, spine


@dataclass(frozen=True, eq=False)
class Lexeme:
    """A meaning that a word might have: what follows `=>` in a lexicon, and its entries."""

    text: str
    entries: Sequence[Entry]
    symbols: tuple[str, ...]  # that all of its entries have
    weight: float


def lexemes(lexicon: Lexicon, typer: Typer, names: Iterable[str]) -> list[Lexeme]:
    """The templates are those that the lexicon declares, and those factored out of its entries."""
    signature = typer.signature
    constants = {name: eta_expanded(Const(name), signature) for name in sorted(names)}
    constants = {name: term for name, term in constants.items() if isinstance(term, Lam)}
    found: dict[frozenset[tuple[object, Term]], Lexeme] = {}
    for name, arity, members in _templates(lexicon):
        wanted = shape_of(members[0].category, lexicon.rules.atoms)
        shapes = spine(check_shape(members[0].term, signature, wanted, arity))[0][:arity]
        fitting = [n for n in constants if shape(signature.type_of(n) or "e") in shapes]
        for chosen in permutations(fitting, arity):
            if tuple(shape(signature.type_of(n) or "e") for n in chosen) != shapes:
                continue
            terms = [constants[constant] for constant in chosen]
            entries = [Entry(m.category, m.term(*terms), m.weight) for m in members]
            usable = [entry for entry in entries if typer.fits(entry.term)]
            if usable and _well_shaped(entries, lexicon, typer):
                spelled = f"{show_category(entries[0].category, Modes.ALL)} : {entries[0].term}"
                text = f"@{name}({', '.join(chosen)})" if name else spelled
                common = min((symbols(entry.term) for entry in usable), key=len)
                lexeme = Lexeme(text, entries, tuple(common), max(e.weight for e in usable))
                found.setdefault(frozenset((e.category, e.term) for e in entries), lexeme)
    return list(found.values())


def _templates(lexicon: Lexicon) -> Iterator[tuple[str, int, Sequence[Entry]]]:
    declared = {(m.category, m.term) for _, members in lexicon.templates.values() for m in members}
    for name, (arity, members) in lexicon.templates.items():
        yield name, arity, members
    for entry in dict.fromkeys(e for entries in lexicon.phrases.values() for e in entries):
        constants, template = abstracted(entry.term)
        if len(constants) == 1 and (entry.category, template) not in declared:
            declared.add((entry.category, template))
            yield "", 1, [Entry(entry.category, template, -1.0)]


def _well_shaped(entries: Sequence[Entry], lexicon: Lexicon, typer: Typer) -> bool:
    try:
        for entry in entries:
            check_shape(entry.term, typer.signature, shape_of(entry.category, lexicon.rules.atoms))
    except FormError:
        return False
    return True


def silent_rules(typer: Typer, names: Iterable[str], yes_no: bool) -> list[UnaryRule]:
    """The ways in which a relation ("Texas cities") or a yes/no question may go without a word."""
    phrase, condition = Atom("NP"), Atom("N", "one")
    rules = [
        UnaryRule(label, phrase, condition, Lam(Lam(call(name, *order))))
        for name in sorted(names)
        if shape(typer.signature.type_of(name) or "e") == function("e", "e", "t")
        for label, order in (("of", (Var(0), Var(1))), ("with", (Var(1), Var(0))))
    ]
    asked = Lam(Lam(call("such", Var(1), Var(0))))
    sentences = [Functor(Atom("S"), slash, Atom("N")) for slash in "/\\"] if yes_no else []
    return [*rules, *(UnaryRule("whether", phrase, target, asked) for target in sentences)]

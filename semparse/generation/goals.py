"""The form to be said, as facts that words must cover once each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, reduce
from operator import or_

from semparse.errors import LimitError
from semparse.generation.patterns import CHOICES, Fact, Pattern, form_shape, patterns
from semparse.generation.ports import Ports, canonical
from semparse.logic.sorts import ANY, Typer
from semparse.logic.terms import Entity, Lam, Literal, Term, call
from semparse.logic.types import COMPARISONS, spine

MAX_FACTS = 40
_COMPARING = COMPARISONS | {"-", "/", "*"}
Generics = Mapping[str, Sequence[tuple[str, str]]]  # what `size` and `belongs` may stand for
Match = tuple[Ports, int]  # a pattern's ports as referents, and the facts that it covers as bits
Traits = tuple[str, ...]  # of a referent, ever more exact


class Goal:
    def __init__(self, form: Term, said: Term, typer: Typer, generics: Generics) -> None:
        """`said` is the form, or what normalises to it."""
        signature, self._typer = typer.signature, typer
        asked = call("the", said) if isinstance(said, Lam) else said
        [whole] = patterns(asked, form_shape(asked, signature), signature)
        numbers: dict[int, int] = {}  # small ones, so that memoised combinations serve again

        def numbered(referents: Sequence[int]) -> Ports:
            return tuple(numbers.setdefault(referent, len(numbers)) for referent in referents)

        self.form, self.root = form, numbered(whole.ports)
        self.facts = [
            Fact(fact.symbol, numbered(fact.referents)) for fact in whole.facts if fact.said
        ]
        if len(self.facts) > MAX_FACTS:
            raise LimitError(f"the form has more than {MAX_FACTS} names, constants and operators")
        self.required = self._required()
        self._sorts = self._sorted(len(numbers))
        self.types = {n: typer.named(sorts) for n, sorts in enumerate(self._sorts)}
        self.traits = self._described([(numbers.get(r, -1), op) for r, op in whole.binders])
        self.owed = [0] * (len(numbers) + len(CHOICES))  # the required facts about each referent
        self._tests = {name: [((len(numbers) + n,), 0)] for n, name in enumerate(CHOICES)}
        self._index: dict[str | Term, list[Match]] = defaultdict(list)
        for position, (symbol, referents, _) in enumerate(self.facts):
            names = [name for name, options in generics.items() if symbol in dict(options)]
            for name in (symbol, *names):
                self._index[name].append((referents, 1 << position))
            for referent in referents:
                self.owed[referent] |= self.required & 1 << position
        self.symbols = frozenset(self._index)

    def about(self, ports: Ports) -> Traits:
        """The traits of what a phrase gives."""
        return self.traits.get(ports[-1], ()) if ports else ()

    def values(self) -> list[Term]:
        return list(dict.fromkeys(f.symbol for f in self.facts if isinstance(f.symbol, Term)))

    def matches(self, pattern: Pattern) -> list[Match]:
        """Each way to lay a pattern over the form."""
        found: list[tuple[dict[int, int], int]] = [({}, 0)]
        for fact in sorted(pattern.facts, key=lambda fact: -len(fact.referents)):
            options = list(self._options(fact, len(pattern.facts) > 1))
            found = [
                (wider, covered | bit)
                for binding, covered in found
                for referents, bit in options
                if not covered & bit
                if (wider := _bound(binding, fact.referents, referents)) is not None
            ]
        ported = (
            (canonical([binding.get(port, -1 - port) for port in pattern.ports]), covered)
            for binding, covered in found
        )
        return list(dict.fromkeys(ported))

    def _options(self, fact: Fact, in_company: bool) -> Iterator[Match]:
        """A type may be said again along with something else: "flows" is said of rivers."""
        if fact.said:
            yield from self._index.get(fact.symbol, ())
        if fact.symbol in CHOICES:
            yield from self._tests[str(fact.symbol)]
        elif fact.symbol in self._typer.signature.sorts and (in_company or not fact.said):
            wanted = self._typer.mask(str(fact.symbol))
            yield from (((n,), 0) for n, sorts in enumerate(self._sorts) if sorts & wanted)

    def _required(self) -> int:
        """A list may be said with "and", and "larger than Ohio" says `area` only once."""
        facts, required = self.facts, 0
        standards = {f.referents[1] for f in facts if f.symbol in _COMPARING and f.referents[1:]}
        for position, (symbol, referents, _) in enumerate(facts):
            earlier = [fact.referents for fact in facts[:position] if fact.symbol == symbol]
            is_repeated = (symbol == "count" or self._is_function(symbol)) and any(
                other[0] == referents[0] or referents[-1] in standards for other in earlier
            )
            if not (is_repeated or (symbol == "or" and referents)):
                required |= 1 << position
        return required

    def _is_function(self, symbol: str | Term) -> bool:
        signature = self._typer.signature
        return symbol in signature.constants and not signature.is_predicate(str(symbol))

    def _sorted(self, count: int) -> list[int]:
        typer, sorts = self._typer, [ANY] * count
        for symbol, referents, _ in self.facts:
            if isinstance(symbol, Entity):
                sorts[referents[0]] = typer.mask(symbol.sort)
            elif isinstance(symbol, str) and symbol in typer.signature.constants:
                types = (spine(type_) for type_ in typer.signature.constants[symbol])
                columns = zip(*((*parameters, result) for parameters, result in types), strict=True)
                for referent, column in zip(referents, columns, strict=False):
                    allowed = reduce(or_, (typer.mask(str(sort)) for sort in column))
                    sorts[referent] = sorts[referent] & allowed or sorts[referent]
        return sorts

    def _described(self, binders: Sequence[tuple[int, str]]) -> dict[int, Traits]:
        """How a referent is introduced; that with its type; and those with all said of it."""
        kinds = dict(reversed(binders))
        kinds |= {referent: op for referent, op in binders if op == "name"}
        for symbol, referents, _ in self.facts:
            if kinds.get(referents[-1] if referents else -1) == "value" and referents[1:]:
                kinds[referents[-1]] = f"of {kinds.get(referents[0])}"
            elif isinstance(symbol, Literal):
                kinds[referents[0]] = "literal"
        traits: dict[int, Traits] = {}
        for referent, type_ in self.types.items():
            said = sorted(
                f"{symbol}({','.join('_' if r == referent else self.types[r] for r in referents)})"
                for symbol, referents, _ in self.facts
                if referent in referents and isinstance(symbol, str)
            )
            kind = "?" * (referent in self.root) + kinds.get(referent, "")
            traits[referent] = (kind, f"{kind} {type_}", " ".join([kind, type_, *said]))
        return traits

    @cached_property
    def outline(self) -> str:
        """The form without its names and numbers."""
        blanks = {v: Entity("_", v.sort if isinstance(v, Entity) else "") for v in self.values()}
        return str(self.form.replaced(dict(blanks)))


def _bound(binding: dict[int, int], own: Ports, found: Ports) -> dict[int, int] | None:
    wider = dict(binding)
    fits = len(own) == len(found) and all(
        wider.setdefault(a, b) == b for a, b in zip(own, found, strict=True)
    )
    return wider if fits else None

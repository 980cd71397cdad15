"""Puts what the words may name into the lattice as slots."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf

from semparse.ccg.lexicon import Entry, Lexicon, Words
from semparse.kb.tabular.values import ValueIndex
from semparse.linking.cells import CellFinder
from semparse.linking.matching import LOOSE, Matcher
from semparse.linking.schema import LINK, NUMERIC, PERIODS, TABLE, TEST, Node, Schema
from semparse.linking.slots import CELL, FOCUS, PERSON, Option, Slot, Slots
from semparse.logic.terms import Entity, Lam, X, call
from semparse.logic.types import Signature, Type, function
from semparse.text.lattice import Lattice, Span
from semparse.text.tokens import Token, is_unspaced, typed, words_at
from semparse.text.vocabulary import Vocabulary

_MOST = 40  # slots of one kind
_OPTIONS = 40  # of one slot
_MARGIN = 1.9  # by which an option may be worse than its slot's best
_HINT, _INEXACT, _LESSER_SENSE = 0.8, 0.55, 0.5
# For each kind of slot, the lexicon's template and the types of its constants.
_KINDS: Mapping[str, tuple[str, tuple[Type, ...]]] = {
    "t": ("table", (function("entity", "t"),)),
    "c": ("column_noun", (function("entity", "t"),)),
    "n": ("number_column", (function("entity", "number"), function("entity", "date"))),
    "s": ("column", tuple(function("entity", sort) for sort in ("text", "number"))),
    "r": ("link", (function("entity", "entity"),)),
}


def slot_signature(signature: Signature, vocabulary: Vocabulary) -> Signature:
    """With the slots, and the concepts that a lexicon for tables speaks of."""
    constants = dict(signature.constants)
    for kind, (_, types) in _KINDS.items():
        constants |= {f"#{kind}{number}": types for number in range(_MOST)}
    constants |= {f"any_{name}": _KINDS["s"][1] for name in vocabulary.concepts}
    constants |= {f"any_{name}": _KINDS["t"][1] for name in (*PERIODS, "item")}
    constants |= dict.fromkeys((PERSON, FOCUS), _KINDS["t"][1])
    constants |= {"size": _KINDS["n"][1], "name": _KINDS["s"][1][:1]}
    constants["belongs"] = (function("entity", "entity", "t"),)
    return Signature({**signature.sorts, CELL: "entity"}, constants)


class SlotFinder:
    def __init__(
        self,
        schema: Schema,
        values: ValueIndex,
        vocabulary: Vocabulary,
        lexicon: Lexicon,
        taught: Sequence[tuple[Words, Node]] = (),
    ) -> None:
        self._schema, self._values, self._vocabulary = schema, values, vocabulary
        self._cells = CellFinder(schema, values, vocabulary, lexicon)
        self._lexicon, self._matcher = lexicon, Matcher(schema, vocabulary, taught)
        self._taught = {tuple(map(vocabulary.stem, words)) for words, _ in taught}
        concepts = {f"any_{name}": self._concept(name) for name in vocabulary.concepts}
        concepts |= {"size": concepts["any_size"], PERSON: self._people()}
        concepts["any_revenue"] += _products(concepts)
        concepts["name"] = [Option(node) for node in schema.names.values()]
        self._lacking = frozenset(name for name, options in concepts.items() if not options)
        self._fixed = {name: Slot("concept", options) for name, options in concepts.items()}
        self._fixed |= {name: Slot("own", [Option(node)]) for name, node in schema.named.items()}
        self._concepts_of: dict[Node, list[str]] = {}
        for name, options in concepts.items():
            for option in options:
                self._concepts_of.setdefault(option.node, []).append(name)
        self._filled: dict[tuple[str, int], list[Entry]] = {}

    def _stems(self, node: Node) -> list[str]:
        return [self._vocabulary.stem(word) for label in node.labels[:1] for word in label]

    def _concept(self, name: str) -> list[Option]:
        concept, options = self._vocabulary.concepts[name], []
        for node in self._schema.nodes:
            stems = self._stems(node)
            if node.kind in concept.kinds and (not node.implied or name in PERIODS):
                head = stems[-1:] if node.kind == TABLE else stems
                places = [n for n, word in enumerate(concept.words) if word in head]
                extra = 0.05 * len(stems) + node.foreign + any(w in stems for w in concept.avoid)
                if not places and node.kind != TABLE and self._may_mean(node, concept.words[:1]):
                    options.append(Option(node, _LESSER_SENSE + extra))
                elif places:
                    options.append(Option(node, 0.1 * places[0] + extra))
                elif node.kind in concept.otherwise:
                    options.append(Option(node, 1.0 * bool(concept.words) + extra))
        return options

    def _may_mean(self, node: Node, stems: Sequence[str]) -> bool:
        """Whether its label is a Chinese word with such a sense: 数量 is also a quantity."""
        words = [word for label in node.labels[:1] for word in label[-1:] if is_unspaced(word)]
        senses = (sense for word in words for sense in self._vocabulary.glossary.senses(word))
        return any(self._vocabulary.stem(sense) in stems for sense in senses)

    def _people(self) -> list[Option]:
        people, options = self._vocabulary.people, []
        for node in self._schema.nodes:
            split_name = node.kind == TABLE and len(self._schema.shown[node.table]) == 2
            if node.kind not in NUMERIC and (split_name or people & set(self._stems(node)[-1:])):
                options.append(Option(node, 0.0 if node.kind == TABLE else 0.3))
        return options + [Option(name, 0.8) for name in self._schema.names.values()]

    def added(self, lattice: Lattice) -> Lattice:
        """The lattice with a span for each slot, and without entries that no column can serve."""
        slots, tokens = Slots(dict(self._fixed)), lattice.tokens
        found: dict[tuple[int, int, str], list[Option]] = defaultdict(list)
        counting = [s for s in lattice.spans if any("count" in e.term.constants for e in s.entries)]
        for start, end, node, cost in self._matcher.matches([token.key for token in tokens]):
            if node.implied and tokens[end - 1].key in self._vocabulary.periodic:
                continue  # "monthly" is a way to group, and not the months
            if cost > _INEXACT and any(
                s.listed and (s.start, s.end) == (start, end + 1) for s in counting
            ):
                continue  # "number of orders" is not their quantity
            slots.mentioned[node] = min(cost, slots.mentioned.get(node, cost))
            test = node.function if node.kind == TEST else None
            for kind in _slot_kinds(node):
                found[start, end, kind].append(Option(node, cost, test))
        slots.named |= self._heard(slots.mentioned)
        for sign in ("by", "each", "with", "count", "through", "spent"):
            words = self._vocabulary.signs(sign)
            slots.signs |= {n: sign for n, token in enumerate(tokens) if token.key in words}
        said = [token.key for token in tokens]
        keys = {word for n in range(len(said)) for _, word in words_at(said, n, 3)}
        slots.compares, slots.distinct = (
            not keys.isdisjoint(self._vocabulary.signs(sign)) for sign in ("same", "distinct")
        )
        for start, end, option in self._cells.options(tokens):
            found[start, end, CELL].append(option)
        spans = [span for span in lattice.spans if self._served(span)]
        numbers: dict[str, int] = defaultdict(int)
        best = {key: min(option.cost for option in options) for key, options in found.items()}
        for key in sorted(found, key=lambda key: (best[key] >= LOOSE, key)):
            start, end, kind = key
            if numbers[kind] < _MOST:
                options = sorted(found[key], key=lambda option: option.cost)
                options = [o for o in options if o.cost <= best[key] + _MARGIN]
                slot = Slot(
                    kind, self._nearest(options, slots), start, end, typed(tokens[start:end])
                )
                spans.append(span := Span(start, end, self._entries(kind, numbers[kind])))
                slots.of_span[span] = slots.named[f"#{kind}{numbers[kind]}"] = slot
                numbers[kind] += 1
        for start, end in self._taught_in(tokens):  # no other sense competes with a taught one
            inside = [s for s in spans if start <= s.start and s.end <= end]
            spans = [
                s
                for s in spans
                if s not in inside or (s in slots.of_span and s.end - s.start == end - start)
            ]
        result = replace(lattice, spans=spans)
        result.memo[Slots] = slots
        return result

    def label_words(self) -> list[str]:
        return self._matcher.words()

    def words_like(self, word: str) -> list[str]:
        """The words of labels, and the values that could be this one misspelt."""
        return [*self.label_words(), *self._values.keys_like(word)]

    def _heard(self, mentioned: Mapping[Node, float]) -> dict[str, Slot]:
        """The concepts, with the columns that the question hints at first: "who handled it"."""

        def heard(option: Option) -> Option:
            hint = _HINT * max(0.0, 1 - mentioned.get(option.node, inf) / 3)
            return option._replace(cost=option.cost - hint * (option.node.kind != TABLE))

        names = {name for node in mentioned for name in self._concepts_of.get(node, ())}
        return {n: Slot("concept", [*map(heard, self._fixed[n].options)]) for n in names}

    def _taught_in(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
        stems = tuple(self._vocabulary.stem(token.key) for token in tokens if self._taught)
        for phrase in self._taught:
            yield from (
                (n, n + len(phrase))
                for n in range(len(stems))
                if stems[n : n + len(phrase)] == phrase
            )

    def _nearest(self, options: list[Option], slots: Slots) -> list[Option]:
        """Of very many columns called "name", those near a table that the question mentions."""
        if len(options) <= _OPTIONS:
            return options
        anchors = [node.table for node in slots.mentioned if node.kind == TABLE][:_OPTIONS]

        def cost(option: Option) -> float:
            distances = (self._schema.distance(anchor, option.node.table) for anchor in anchors)
            return option.cost + min(distances, default=0)

        return sorted(options, key=cost)[:_OPTIONS]

    def _served(self, span: Span) -> bool:
        had = bool(span.entries)
        span.entries = [e for e in span.entries if self._lacking.isdisjoint(e.term.constants)]
        return bool(span.entries) or not had

    def _entries(self, kind: str, number: int) -> list[Entry]:
        if (kind, number) not in self._filled:
            name, lexicon = f"#{kind}{number}", self._lexicon
            if kind == CELL:
                fillings = [(CELL, Entity(name, CELL)), ("name", Entity(name, "text"))]
                entries = [e.filled(term) for sort, term in fillings for e in lexicon.values[sort]]
            else:
                members = lexicon.templates[_KINDS[kind][0]][1]
                entries = [member.filled(Lam(call(name, X))) for member in members]
            self._filled[kind, number] = entries
        return self._filled[kind, number]


def _products(concepts: Mapping[str, Sequence[Option]]) -> list[Option]:
    """A table with a price and a quantity, and no amount, has their product as its revenue."""
    prices, quantities, amounts = (
        {o.node.table: o.node for o in sorted(concepts[name], key=lambda o: -o.cost) if o.cost < 1}
        for name in ("any_price", "any_quantity", "any_revenue")
    )
    return [
        Option(
            Node(
                table,
                "money",
                "amount",
                [("amount",)],
                Lam(call("*", price.function(X), quantities[table].function(X))),
            ),
            0.5,
        )
        for table, price in prices.items()
        if table in quantities and table not in amounts
    ]


def _slot_kinds(node: Node) -> Sequence[str]:
    if node.kind == TABLE:
        return ["t"]
    if node.kind == TEST:
        return [CELL]
    if node.kind == LINK:
        return ["r"]
    return ["c", "n" if node.kind in ("quantity", "money", "year", "date") else "s"]

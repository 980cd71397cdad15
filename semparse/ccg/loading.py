"""Reads the lexicon format (docs/lexicon.md), and checks each meaning against its category."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from lark import Token, Tree

from semparse.ccg.categories import MODE_MARKS, Atom, Category, Functor, Modes, shape_of, unify
from semparse.ccg.combinators import CONJUNCTION, RAISING, Rules, UnaryRule
from semparse.ccg.lexicon import Entry, Lexicon, Words
from semparse.errors import FormError, LimitError
from semparse.logic.reading import FORM_MISTAKES, TermReader, unquoted
from semparse.logic.shapes import check_shape
from semparse.logic.terms import Entity, Term, wrapped
from semparse.logic.types import Arrow, Signature, Type, function, spine
from semparse.sources import Grammar, Node, Source, did_you_mean, parts, read_text, tokens

MAX_PHRASES = 10_000  # that one line may spell

_GRAMMAR = Grammar(
    ("lexicon.lark", "forms.lark"),
    "statement",
    "an entry looks like  borders => (S\\NP)/NP : λy x. borders(x, y)",
    {
        "an arrow, =>, goes between the words and the category": (
            "utah NP : a",
            "a (S\\NP)/NP : b",
            "a S\\NP : b",
            "a (S/NP) : b",
            "a @noun(b)",
        ),
        "a slash needs a category after it": ("a => S/ : b", "a => S/", "a => (S/)/N : b"),
        "a colon and a meaning follow the category": ("a => S", "a => S/NP", "a => S[q] b"),
        **{hint: tuple(f"a => S : {t}" for t in texts) for hint, texts in FORM_MISTAKES.items()},
    },
    strays={"@": "docs/lexicon.md lists the @ statements; in a word, write \\@"},
)
_MODES = {mark: modes for modes, mark in MODE_MARKS.items()} | {"+": Modes.CROSSED}
_COMMENT = re.compile(r'("(?:\\.|[^"\\])*")|(?:^|\s)#.*')


class LexiconReader:
    """Collects statements. `split` is the tokeniser that questions will go through."""

    def __init__(self, signature: Signature, split: Callable[[str], Words]) -> None:
        self._signature, self._split = signature, split
        self._atoms: dict[str, Type] = {CONJUNCTION.name: function("t", "t", "t")}
        self._abbreviations: dict[str, Category] = {}
        self._templates: dict[str, list[Entry]] = {}
        self._arities: dict[str, int] = {}
        self._phrases: defaultdict[Words, list[Entry]] = defaultdict(list)
        self._values: defaultdict[str, list[Entry]] = defaultdict(list)
        self._spellings: dict[Words, str] = {}
        self._skipped: set[Words] = set()
        self._unary: list[UnaryRule] = []
        self._coordinated: list[tuple[Atom, Category]] = []
        self._starts: list[Category] = []
        self._files: set[Path] = set()
        self._unmarked = Modes.ALL
        self._source = Source("", "")

    def read(self, path: Path) -> LexiconReader:
        if path.resolve() not in self._files:
            self._files.add(path.resolve())
            outer, self._unmarked = self._unmarked, Modes.ALL
            for source in _statements(read_text(path), str(path)):
                self._source, tree = source, source.parse(_GRAMMAR)
                with source.blaming(tree):
                    self._statement(tree)
            self._unmarked = outer
        return self

    def add_lexeme(self, phrase: str, template: str, constant: Term) -> None:
        """Adds a word from elsewhere, in the categories that no written entry gives it."""
        self._spellings.setdefault(words := self._split(phrase), phrase)
        written = {entry.category for entry in self._phrases.get(words, ())}
        members = (m for m in self._templates.get(template, ()) if m.category not in written)
        self._phrases[words] += [member.filled(constant) for member in members]

    def lexicon(self) -> Lexicon:
        rules = Rules(self._atoms, self._unary, self._coordinated, self._starts or [Atom("S")])
        phrases = {words: entries for words, entries in self._phrases.items() if entries}
        templates = {name: (self._arities[name], found) for name, found in self._templates.items()}
        skipped = frozenset(self._skipped)
        return Lexicon(rules, phrases, dict(self._values), skipped, templates, self._spellings)

    def _statement(self, node: Node) -> None:
        words, below = tokens(node), [part for part in parts(node) if part.data != "weight"]
        weight = sum(float("".join(tokens(p))) for p in parts(node) if p.data == "weight")
        match node.data:
            case "entry":
                entries = self._entries(below[1], (), weight)
                for phrase in self._spelled(below[0]):
                    self._phrases[phrase] += entries
            case "value":
                category = self._category(below[0])
                term = self._checked(below[1], (), Arrow("e", self._shape(category)))
                kinds = [*self._signature.parents, "ordinal", "name"]
                kind, _, names = words[0][1:-1].partition(":")
                if kind not in kinds:
                    hint = did_you_mean(kind, kinds, "the ontology declares the types")
                    raise self._source.error(words[0], f"unknown type {kind}", hint)
                for key in [Entity(name, kind).key for name in names.split()] or [kind]:
                    self._values[key].append(Entry(category, term, weight))
            case "template":
                name, *parameters = map(str, words)
                members = self._entries(below[0], tuple(reversed(parameters)), weight)
                if self._arities.setdefault(name, len(parameters)) != len(parameters):
                    raise FormError(f"{name} has {self._arities[name]} parameter(s) elsewhere")
                self._templates.setdefault(name, []).extend(members)
            case "rule" | "raise":
                self._rule(words, below, weight)
            case "include":
                self.read(self._source.included(words[0], unquoted(words[0])))
            case "atoms":
                self._atoms |= dict.fromkeys(map(str, words), self._type(below[0]))
            case "let":
                self._abbreviations[str(words[0])] = self._category(below[0])
            case "slashes":
                self._unmarked = _MODES[words[0]]
            case "starts":
                self._starts += map(self._category, below)
            case "coordinate":
                conjunction = Atom(CONJUNCTION.name, *map(str, words))
                self._coordinated += [(conjunction, self._conjunct(part)) for part in below]
            case "skip":
                self._skipped.update(self._spelled(below[0]))

    def _entries(self, node: Node, scope: tuple[str, ...], weight: float) -> list[Entry]:
        """The entries that a meaning spells, as functions of the variables in `scope`."""
        if node.data == "spelled":
            category = self._category(parts(node)[0])
            term = self._checked(parts(node)[1], scope, self._shape(category))
            return [Entry(category, term, weight)]
        [name] = tokens(node)
        if name not in self._templates:
            hint = did_you_mean(name, self._templates, "declare it with @template")
            raise self._source.error(name, f"unknown template {name}", hint)
        terms = [TermReader(self._source, self._signature).term(p, scope) for p in parts(node)]
        if self._arities[name] != len(terms):
            raise self._source.error(name, f"{name} takes {self._arities[name]} argument(s)")
        entries = []
        with self._source.blaming(node, f"see what the template {name} does with its arguments"):
            for member in self._templates[name]:
                term = wrapped(member.term(*terms), len(scope))
                check_shape(term, self._signature, self._shape(member.category), len(scope))
                entries.append(Entry(member.category, term, member.weight + weight))
        return entries

    def _rule(self, words: list[Token], below: list[Node], weight: float) -> None:
        source, target = map(self._category, below[:2])
        if words:
            term = self._checked(below[2], (), Arrow(self._shape(source), self._shape(target)))
            self._unary.append(UnaryRule(str(words[0]), source, target, term, weight))
            return
        match target:
            case Functor(result, slash, Functor(inner, back, argument)) if (
                slash != back and result == inner and unify(argument, source)
            ):
                name = ">T" if slash == "/" else "<T"
                self._unary.append(UnaryRule(name, source, target, RAISING, weight, raising=True))
            case _:
                hint = "type raising is X => T/(T\\X) or X => T\\(T/X); use @rule for others"
                raise self._source.error(below[1], f"{target} is not {source} raised", hint)

    def _checked(self, node: Node, scope: tuple[str, ...], shape: Type) -> Term:
        with self._source.blaming(node, "the meaning takes one argument for each slash"):
            term = wrapped(TermReader(self._source, self._signature).term(node, scope), len(scope))
            check_shape(term, self._signature, shape, len(scope))
        return term

    def _shape(self, category: Category) -> Type:
        return shape_of(category, self._atoms)

    def _conjunct(self, node: Node) -> Category:
        category = self._category(node)
        if spine(self._shape(category))[1] != "t":
            message = f"{category} has type {self._shape(category)}, which does not end in t"
            raise self._source.error(node, message, "coordinate its type-raised category")
        return category

    def _category(self, node: Node) -> Category:
        words = tokens(node)
        if node.data == "functor":
            result, argument = map(self._category, parts(node))
            modes = _MODES[words[1]] if len(words) > 1 else self._unmarked
            return Functor(result, str(words[0]), argument, modes)
        if words[0] in self._atoms:
            return Atom(*map(str, words))
        if words[0] in self._abbreviations and len(words) == 1:
            return self._abbreviations[words[0]]
        hint = f"declare it first, as in  @category {words[0]} : e -> t"
        raise self._source.error(words[0], f"unknown category {words[0]}", hint)

    def _type(self, node: Node) -> Type:
        if node.data == "arrow":
            return Arrow(*map(self._type, parts(node)))
        if (name := tokens(node)[0]) not in ("e", "t"):
            raise self._source.error(name, f"unknown type {name}", "categories use e, t and ->")
        return str(name)

    def _spelled(self, node: Node) -> list[Words]:
        phrases: dict[Words, str] = {}
        for text in _spellings(node):
            words = self._split(text)
            phrases[words] = self._spellings.setdefault(words, text)
        if () in phrases:
            raise self._source.error(
                node, "this can spell no word at all", "punctuation is not one"
            )
        return list(phrases)


def _statements(text: str, file: str) -> Iterator[Source]:
    """Statements without their comments. An indented line continues the one above."""
    lines = [_COMMENT.sub(lambda found: found[1] or "", line) for line in text.split("\n")]
    starts = [number for number, line in enumerate(lines) if line.strip()]
    starts = [
        n for n in starts if n == starts[0] or not lines[n][0].isspace() or _is_entry(lines[n])
    ]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        yield Source("\n".join(lines[start:end]).strip(), file, start + 1)


def _is_entry(line: str) -> bool:
    return bool(re.match(r"\s*(@(?!\w+\()|[^\s|=].*=>)", line))


def _spellings(node: Node | Token) -> list[str]:
    if not isinstance(node, Tree):
        return [re.sub(r"\\(.)", r"\1", node)]
    options = [_spellings(child) for child in node.children]
    if node.data != "sequence":
        return [""] * (node.data == "optional") + [text for texts in options for text in texts]
    texts = [""]
    for endings in options:
        if len(texts) * len(endings) > MAX_PHRASES:
            raise LimitError(f"this line spells more than {MAX_PHRASES:,} phrases")
        texts = ["".join(pair) for pair in product(texts, endings)]
    return texts

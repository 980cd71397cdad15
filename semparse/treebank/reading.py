"""Reads treebanks: the PMB's columns and Prolog terms, and CCGbank's AUTO."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from lark import Token

from semparse.ccg.categories import Atom, Category
from semparse.ccg.combinators import Coordination, Rule
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.errors import Place, SemparseError, SourceError
from semparse.sources import Grammar, Node, Source, parts, read_text, tokens
from semparse.treebank.auto import PARSERS
from semparse.treebank.categories import HINT, conjunct, read_category
from semparse.treebank.rules import NO_MEANING, binary_rule, unary_rule
from semparse.treebank.sentences import MAX_WORDS, Sentence, derived

SUFFIXES = (".auto", ".conll", ".tags")  # of the files that are read from a folder
_MAX_DEPTH = 200
_AUTO_HINT = "a node is (<T category head children> ...) or (<L category tag tag word category>)"
_AUTO = Grammar(("auto.lark",), "line", _AUTO_HINT, {})
_PROLOG_HINT = "a derivation looks like  ccg(1, ba(s, t(np, 'I', []), t(s\\np, 'see', [])))."
_PROLOG = Grammar(("pmb.lark",), "file", _PROLOG_HINT, {})
_COLUMNS_HINT = (
    "tabs separate a word and its category, or the PMB's columns with the category fifth"
)
_TOO_LONG = f"a sentence has at most {MAX_WORDS} words"


def read_sentences(files: Sequence[Path]) -> list[Sentence]:
    """Each file's format is told from how it begins."""
    reader = _Reader()
    return [sentence for file in files for sentence in reader.read(file)]


def files_in(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder stands for the treebank files below it."""
    for path in paths:
        below = (p for p in path.rglob("[!.]*") if p.suffix.lower() in SUFFIXES and p.is_file())
        if not (found := sorted(below) if path.is_dir() else [path]):
            raise SemparseError(f"{path} has no file that ends in {' or '.join(SUFFIXES)}")
        yield from found


class _Reader:
    """A treebank repeats a few hundred categories and a few thousand steps."""

    def __init__(self) -> None:
        self._category, self._binary = cache(read_category), cache(binary_rule)
        self._unary = cache(unary_rule)
        self._entry = cache(lambda category: Entry(category, NO_MEANING))

    def read(self, path: Path) -> list[Sentence]:
        text = read_text(path)
        if "\0" in text:
            raise SemparseError(f"{path} is not UTF-8 text; save it as UTF-8")
        if re.match(r"(#.*\n|\s)*+(ID=|\(\s*<)", text):
            read = self._auto
        else:
            is_prolog = re.match(r"(%.*\n|\s)*+(:-\s*[a-z]|[a-z]+\()", text)
            read = self._prolog if is_prolog else self._columns
        if not (found := list(read(Source(text, str(path))))):
            raise SemparseError(f"{path} has no sentences")
        return found

    def _columns(self, source: Source) -> Iterator[Sentence]:
        words: list[str] = []
        categories: list[Category] = []
        name, first, width = "", 0, 0

        def error(message: str, hint: str, field: int = 0) -> SourceError:
            column = sum(len(cell) + 1 for cell in cells[:field]) + 1
            return SourceError(message, Place(source.file, number, column, line), hint)

        for number, line in enumerate([*source.text.split("\n"), ""], 1):
            if not line.strip():
                if words:
                    yield Sentence(words, categories, name=name, where=f"{source.file}:{first}")
                words, categories = [], []
            elif line[0] == "#" and (line.startswith(("# ", "###")) or "\t" not in line):
                name = line.partition("=")[2].strip() if line.startswith("# newdoc") else name
            else:
                cells = line.split("\t")
                width, first = width or len(cells), first if words else number
                if len(cells) != width or width in (1, 3, 4):
                    wanted = (
                        f"{width}, like the first" if len(cells) != width else "2, or 5 or more"
                    )
                    raise error(
                        f"this line has {len(cells)} column(s), not {wanted}", _COLUMNS_HINT
                    )
                if not (word := cells[0].strip()):
                    raise error("this line has no word", _COLUMNS_HINT)
                if len(words) == MAX_WORDS:
                    raise error(_TOO_LONG, "an empty line ends a sentence")
                words.append(word)
                try:
                    categories.append(self._category(cells[field := min(width - 1, 4)].strip()))
                except SemparseError as cause:
                    raise error(str(cause), HINT, field) from None

    def _auto(self, source: Source) -> Iterator[Sentence]:
        header: dict[str, str] = {}
        provenances = {parser: provenance for provenance, parser in PARSERS.items()}
        for number, line in enumerate(source.text.split("\n"), 1):
            if line.lstrip().startswith("ID="):
                header = dict(re.findall(r"(\w+)=([^\s,]+)", line))
            elif line.strip() and not line.startswith("#"):
                own = Source(line, source.file, number)
                [node] = parts(own.parse(_AUTO))
                derivation = self._tree(own, node, _auto_fields)
                tags = [fields[2] for fields in map(str.split, re.findall(r"<L\s+\S+\s+\S+", line))]
                provenance = provenances.get(header.get("PARSER", "GOLD"), "parsed")
                where = f"{source.file}:{number}"
                yield derived(derivation, provenance, header.get("ID", ""), where, tags)
                header = {}

    def _prolog(self, source: Source) -> Iterator[Sentence]:
        for node in parts(source.parse(_PROLOG)):
            opening, name = tokens(node)
            derivation = self._tree(source, parts(node)[0], _prolog_fields)
            yield derived(derivation, "gold", str(name), f"{source.file}:{opening.line}")

    def _tree(
        self,
        source: Source,
        node: Node,
        fields: Callable[[Source, Node], tuple[Token, str, str]],
        start: int = 0,
        depth: int = 0,
    ) -> Derivation:
        """`fields` gives the token to blame, the category and the word, if there is one."""
        token, written, word = fields(source, node)
        if start == MAX_WORDS or depth > _MAX_DEPTH:
            raise source.error(token, f"{_TOO_LONG}, nested at most {_MAX_DEPTH} deep")
        try:
            category = self._category(written)
        except SemparseError as cause:
            raise source.error(token, str(cause), HINT) from None
        if word:
            entry = self._entry(category)
            return Derivation(start, start + 1, category, NO_MEANING, 0.0, entry, (), word)
        children: list[Derivation] = []
        for part in parts(node):
            end = children[-1].end if children else start
            children.append(self._tree(source, part, fields, end, depth + 1))
        below = [child.category for child in children]
        rule: Rule = (self._unary if len(below) == 1 else self._binary)(*below, category)
        if isinstance(rule, Coordination) and not isinstance(category, Atom):
            category = conjunct(category.result)
        return Derivation(start, children[-1].end, category, NO_MEANING, 0.0, rule, (*children,))


def _auto_fields(source: Source, node: Node) -> tuple[Token, str, str]:
    [token] = tokens(node)
    _, category, *rest = token.partition("<")[2].split()
    if node.data == "leaf":
        return token, category, rest[2]
    if (stated := int(rest[1][0])) != len(parts(node)):
        message = f"this node announces {stated} child(ren) and has {len(parts(node))}"
        raise source.error(token, message, _AUTO_HINT)
    return token, category, ""


def _prolog_fields(source: Source, node: Node) -> tuple[Token, str, str]:
    """A rule's name is not needed: its categories say which it is."""
    first, second, *_ = tokens(node)
    if node.data == "leaf":
        return first, _unquoted(first), _unquoted(second)
    return second, _unquoted(second), ""


def _unquoted(atom: str) -> str:
    if atom[0] != "'":
        return str(atom)
    return re.sub(r"""\\([\\'"`])|'(')""", r"\1\2", atom[1:-1])

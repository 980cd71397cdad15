"""Categories as treebanks write them, and the shapes that they give a meaning to."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from semparse.ccg.categories import Atom, Category, Functor, Modes
from semparse.ccg.combinators import CONJUNCTION
from semparse.errors import SemparseError, SourceError
from semparse.sources import Grammar, Node, Source, parts, tokens
from semparse.treebank.conventions import conventions

MAX_LENGTH = 300  # characters of a category
HINT = "a category looks like (S[dcl]\\NP)/NP or (s:dcl\\np)/np"
_GRAMMAR = Grammar(("categories.lark",), "category", HINT, {})
_CONJUNCT = "[conj]"


def read_category(text: str) -> Category:
    """Either notation gives the same category. CCGbank's `X[conj]` is "and X"."""
    if len(text) > MAX_LENGTH:
        raise SemparseError(f"a category has at most {MAX_LENGTH} characters")
    try:
        category = _category(Source(text.removesuffix(_CONJUNCT), "").parse(_GRAMMAR))
    except SourceError as error:
        raise SemparseError(f"{text!r} is not a category: {error.message}") from None
    return conjunct(category) if text.endswith(_CONJUNCT) else category


def _category(node: Node) -> Category:
    name, *features = map(str, tokens(node))
    if node.data == "functor":
        result, argument = map(_category, parts(node))
        return Functor(result, name, argument)
    name = CONJUNCTION.name if name.lower() == CONJUNCTION.name else name.upper()
    return Atom(name, *(feature[1:].removesuffix("]") for feature in features))


def label(category: Category) -> str:
    """The text that `read_category` reads back."""
    if isinstance(category, Functor) and is_conjunct(category):
        return f"{category.result}{_CONJUNCT}"
    return str(category)


def conjunct(category: Category) -> Functor:
    return Functor(category, "\\", category, Modes.NONE)


def is_conjunct(category: Category) -> bool:
    return isinstance(category, Functor) and category.modes == Modes.NONE


def is_modifier(category: Category) -> bool:
    alike = isinstance(category, Functor) and category.result == category.argument
    return alike and str(category) not in conventions().governing


def is_raised(category: Category) -> bool:
    """`T/(T\\X)`, with slashes in any direction."""
    match category:
        case Functor(result, _, Functor(inner)):
            return result == inner
    return False


def is_determiner(category: Category) -> bool:
    match category:
        case Functor(Atom(name), _, argument):
            return [name, root(argument).name] == conventions().determiner
    return False


def is_punctuation(category: Category) -> bool:
    known = conventions()
    return isinstance(category, Atom) and category.name in (*known.opening, *known.closing)


def is_word(word: str) -> bool:
    """Not a punctuation mark, whatever its category. Brackets may be written as -LRB-."""
    return not re.fullmatch(r"-[LR][RCS]B-|[^\w$%&#£€¥+=<>]+", word)


def spine(category: Category) -> list[Functor]:
    """The category and each of its results that still takes an argument."""
    return [category, *spine(category.result)] if isinstance(category, Functor) else []


def root(category: Category) -> Atom:
    return category if isinstance(category, Atom) else root(category.result)


@lru_cache(maxsize=10_000)
def passing(category: Category) -> Category:
    """With the feature variables that treebanks leave out: `S/S` is `S[X]/S[X]`."""
    names = conventions().passing
    return _mapped(category, lambda a: Atom(a.name, a.feature or "X") if a.name in names else a)


@lru_cache(maxsize=10_000)
def plain(category: Category) -> Category:
    """Without the features that a derivation does not keep."""
    ignored = conventions().ignored_features
    return _mapped(category, lambda atom: Atom(atom.name) if atom.feature in ignored else atom)


def _mapped(category: Category, change: Callable[[Atom], Atom]) -> Category:
    if isinstance(category, Atom):
        return change(category)
    result, argument = _mapped(category.result, change), _mapped(category.argument, change)
    if result is category.result and argument is category.argument:
        return category
    return Functor(result, category.slash, argument, category.modes)

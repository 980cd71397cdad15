"""Writes terms, and any text, as LaTeX."""

import re
import unicodedata

from semparse.logic.printing import show
from semparse.logic.terms import Term

_SYMBOLS = {
    "λ": r"\lambda ",
    "∃": r"\exists ",
    "∀": r"\forall ",
    "¬": r"\neg ",
    "∧": r"\wedge ",
    "∨": r"\vee ",
    "→": r"\to ",
    "≠": r"\neq ",
    "≤": r"\leq ",
    "≥": r"\geq ",
    "×": r"\times ",
    "Φ": r"\Phi ",
    "∅": r"\emptyset ",
    "\\": r"\backslash ",
    "*": r"\cdot ",
    ":": "{:}",
}
_SPECIALS = {character: f"\\{character}" for character in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "∅": r"$\emptyset$",
}
_PIECE = re.compile(r'"((?:\\.|[^"\\])*)"|(\d[\d.]*(?:e[-+]?\d+)?)|(#?[^\WλΦ]+)|(\. )|(.)', re.S)


def legible(text: str) -> str:
    """Without the control characters and the like that no document can hold."""
    return "".join(" " if unicodedata.category(c)[0] == "C" else c for c in text)


def latex_text(text: str) -> str:
    return "".join(_SPECIALS.get(character, character) for character in legible(text))


def latex_formula(text: str) -> str:
    """A printed term, a category or a rule's name, for maths mode."""

    def piece(found: re.Match[str]) -> str:
        quotation, number, name, dot, other = found.groups()
        if quotation is not None:
            unescaped = re.sub(r"\\(.)", r"\1", quotation)
            return rf"\text{{“{latex_text(unescaped)}”}}"
        if name and not re.fullmatch(r"[fghpqrxyzuvw]\d*", name):
            return (r"\mathsf{%s}" if name.isascii() else r"\textsf{%s}") % latex_text(name)
        if dot:
            return r".\,"
        return number or name or _SYMBOLS.get(other, other if other in "<>" else _plain(other))

    return _PIECE.sub(piece, legible(text))


def _plain(character: str) -> str:
    is_safe = character.isascii() and character not in _SPECIALS
    return character if is_safe else rf"\text{{{latex_text(character)}}}"


def latex_form(term: Term) -> str:
    return latex_formula(show(term))

"""Writes derivations as a LaTeX document, with one line for each of the parser's actions.

The macros keep a stack of boxes, so a deep derivation meets none of TeX's limits on nesting.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from semparse.ccg.derivations import Derivation
from semparse.ccg.records import rule_name
from semparse.logic.latex import latex_form, latex_formula, latex_text

_CJK = re.compile("[\u2e80-\ud7ff\uff00-\uffef\U00020000-\U0003ffff]")
_MACROS = r"""
% Each action leaves one box, and takes those of its constituents from the end of the line.
\newcommand\ccgstep[4]{\vtop{\offinterlineskip\halign{\hfil##\hfil\cr
  #1\cr
  \strut\leaders\hrule height 2.9pt depth -2.5pt\hskip 1em plus 1fill$\scriptstyle#2$\cr
  \strut$#3$\cr
  \strut\footnotesize$#4$\cr}}}
\newsavebox\ccgleft
\newsavebox\ccgright
\newcommand\shift[3]{\ccgstep{\strut\bfseries#1}{}{#2}{#3}}
\newcommand\unary{\setbox\ccgright\lastbox\ccgstep{\box\ccgright}}
\newcommand\combine{\setbox\ccgright\lastbox\setbox\ccgleft\lastbox
  \ccgstep{\box\ccgleft\quad\box\ccgright}}
\newenvironment{derivation}{\leavevmode\hbox\bgroup}{\egroup}
""".strip()


def latex(derivations: Sequence[Derivation]) -> str:
    """A page for each derivation, cut to its size."""
    body = "\n".join(line for derivation in derivations for line in _lines(derivation))
    plain = body.replace("“", "").replace("”", "").isascii()
    fonts = "xeCJK" if _CJK.search(body) else "fontspec"
    return "\n".join(
        [
            f"% Compile with {'pdflatex or xelatex' if plain else 'xelatex'}.",
            r"\documentclass[border=8pt,multi=derivation]{standalone}",
            rf"\usepackage{{amsmath{'' if plain else f',{fonts}'}}}",
            _MACROS,
            r"\begin{document}",
            body,
            r"\end{document}",
        ]
    )


def _lines(derivation: Derivation) -> Iterator[str]:
    yield r"\begin{derivation}%"
    for node in derivation.nodes():
        action = ("shift", "unary", "combine")[len(node.children)]
        label = latex_formula(rule_name(node)) if node.children else latex_text(node.text)
        category = _category(str(node.category))
        yield f"\\{action}{{{label}}}{{{category}}}{{{latex_form(node.term)}}}%"
    yield r"\end{derivation}"


def _category(text: str) -> str:
    """Features are subscripts, and upright."""
    parts = text.replace("]", "[").split("[")
    return "".join(
        rf"_{{\textsf{{{latex_text(part)}}}}}" if n % 2 else latex_formula(part)
        for n, part in enumerate(parts)
    )

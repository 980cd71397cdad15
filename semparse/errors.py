"""Everything that semparse raises for bad input descends from `SemparseError`."""

from dataclasses import dataclass


class SemparseError(Exception):
    """Bad input or an unusable file. The message names the cause."""


class LimitError(SemparseError):
    """Input past a stated limit."""


class FormError(SemparseError):
    """A logical form that is ill-typed or cannot be run."""


@dataclass(frozen=True)
class Place:
    """A position in a source text; lines and columns count from 1."""

    file: str
    line: int
    column: int
    text: str  # the whole line


class SourceError(SemparseError):
    """A mistake in a lexicon, an ontology or a form: file, line, caret and hint."""

    def __init__(self, message: str, place: Place, hint: str = "") -> None:
        super().__init__(message, place, hint)
        self.message, self.place, self.hint = message, place, hint

    def __str__(self) -> str:
        from rich.cells import cell_len

        place, margin = self.place, 70
        first = max(0, place.column - 1 - margin)
        shown = place.text.replace("\t", " ")[first : place.column + margin]
        caret = " " * cell_len(shown[: place.column - 1 - first]) + "^"
        lines = [f"{place.file}:{place.line}:{place.column}: {self.message}"]
        lines += [f"    {shown}", f"    {caret}"]
        return "\n".join([*lines, f"hint: {self.hint}"] if self.hint else lines)

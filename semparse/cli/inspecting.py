"""Shows an inspection in a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from textwrap import indent

from rich.cells import cell_len, set_cell_size

from semparse.answering.dictionary import Sense
from semparse.answering.inspection import Inspection
from semparse.cli.rendering import reading_lines
from semparse.kb.provenance import Reason
from semparse.logic.printing import show

_FAULTS = {"unknown": "not known", "blocking": "does not fit here", "skipped": "passed over"}


def hints(found: Inspection) -> Iterator[str]:
    """What can be done about a refusal, or about a doubt."""
    if found.answer.status == "answered":
        if found.answer.alternatives:
            yield "(:readings lists them, and :choose takes one)"
    elif found.answer.status == "passage":
        return
    elif unknown := [piece.text for piece in found.pieces if piece.role == "unknown"]:
        yield f"(:explain shows what parsed; to teach it: :teach {unknown[0]} = MEANING)"
    elif found.pieces:
        yield "(:explain shows what parsed; to teach it: :means PLAINER WORDING)"
    elif found.readings and found.answer.reading:
        yield "(:guess answers so; :readings lists the readings, and :choose takes one)"


def refusal_lines(found: Inspection) -> Iterator[str]:
    if not found.pieces:
        return reading_lines([found.taken], "text", False) if found.taken else rival_lines(found)
    rows = [
        (piece.text, str(node.category), show(node.term))
        if (node := piece.derivation)
        else (piece.text, "✗" * (piece.role != "skipped"), _FAULTS[piece.role])
        for piece in found.pieces
    ]
    return _aligned(rows)


def rival_lines(found: Inspection) -> Iterator[str]:
    if not found.readings:
        yield "The question has no reading."
    for number, rival in enumerate(found.readings, 1):
        shares = "".join(f"  {name} {share:+.2f}" for name, share in rival.shares.items())
        mark = "*" if rival is found.taken else " "
        yield f"{mark}{number}. {rival.reading}  ({rival.confidence:.0%})"
        yield f"    {rival.lf}"
        yield f"    score {rival.score:+.2f}{':' * bool(shares)}{shares}"
        yield from [f"    ignores: {' '.join(rival.ignored)}"] * bool(rival.ignored)


def step_lines(found: Inspection) -> Iterator[str]:
    if not (steps := found.steps()):
        yield "The question has no reading; :explain shows what parsed."
    heads = _aligned([(s.action, "  ".join(str(n.category) for n in s.stack)) for s in steps])
    for head, step in zip(heads, steps, strict=True):
        yield head
        yield from (f"    {'→β' if n else '  '} {term}" for n, term in enumerate(step.reductions))
        yield from [f"    ⇒  {step.settled}"] * bool(step.settled)


def reason_lines(reasons: Sequence[Reason]) -> Iterator[str]:
    for reason in reasons:
        yield reason.claim
        source = " ".join(reason.source.split())
        yield from [f"  {'by' if reason.kind == 'rule' else '--'} {source}"] * bool(source)
        yield from (indent(line, "    ") for line in reason_lines(reason.reasons))


def sense_lines(senses: Sequence[Sense]) -> Iterator[str]:
    def meaning(sense: Sense) -> str:
        return (sense.meaning or "(passed over)") + f"  {{{sense.weight:.3g}}}" * bool(sense.weight)

    rows = [(sense.words, sense.category, meaning(sense)) for sense in senses]
    return _aligned(rows) if rows else iter(["The lexicon has nothing like that."])


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows)

"""How a language is used: what its example sentences say of entries, rules and wordings."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from math import log
from pathlib import Path

from semparse.errors import SemparseError
from semparse.sources import read_text

FORMAT = 1
_UNSEEN = 0.01


@dataclass
class Usage:
    """With none, the realiser has only the lexicon's own weights to go by."""

    counts: dict[str, dict[str, int]] = field(default_factory=dict)  # of events, by context
    weights: dict[str, dict[str, float]] = field(default_factory=dict)  # of wordings, by clue
    sentences: list[list[str]] = field(default_factory=list)  # with types in place of names
    capitalised: bool = True

    def note(self, event: str, contexts: Iterable[str]) -> None:
        for context in contexts:
            seen = self.counts.setdefault(context, {})
            seen[event] = seen.get(event, 0) + 1

    def seen(self, context: str) -> dict[str, int]:
        return self.counts.get(context, {})

    def probability(self, event: str, contexts: Sequence[str], prior: float) -> float:
        """Witten-Bell interpolation, from the most general context to the most exact."""
        for context in contexts:
            if seen := self.counts.get(context):
                prior = (seen.get(event, 0) + len(seen) * prior) / (sum(seen.values()) + len(seen))
        return prior

    def surprise(self, event: str, contexts: Sequence[str]) -> float:
        """By how many nats it is rarer in these contexts than in the first alone, if it is."""
        chance = self.probability(event, contexts[:1], _UNSEEN)
        return max(0.0, log(chance / self.probability(event, contexts[1:], chance)))

    def save(self, path: Path) -> None:
        text = json.dumps({"format": FORMAT, **asdict(self)}, ensure_ascii=False)
        path.write_text(text, encoding="utf-8")


def load_usage(path: Path) -> Usage:
    try:
        fields = json.loads(read_text(path))
        if (version := fields.pop("format")) != FORMAT:
            raise SemparseError(f"{path} has format {version}; this semparse reads format {FORMAT}")
        return Usage(**fields)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise SemparseError(f"cannot read {path}; train again ({error})") from None

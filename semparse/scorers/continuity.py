"""Scores how a follow-up about tables goes on from the turn before, by its function words."""

from __future__ import annotations

from collections import Counter

from semparse.discourse.cues import Found
from semparse.parsing.scoring import Candidate
from semparse.scorers.linked import Features, Linear, Links
from semparse.scorers.slot_tagger import word_classes
from semparse.text.lattice import Lattice

_TELLING = (
    "shown ",
    "unnamed ",
    "noun ",
    "holds ",
    "all given",
    "cells ",
)  # of the linker's features


class Continuity(Linear):
    name = "continuity"

    def features(self, lattice: Lattice, candidate: Candidate) -> Features:
        links: Links = candidate.links
        if (completion := links.completion) is None:
            return {}
        cues: Found = lattice.memo[Found]
        classes, made = word_classes(lattice), links.choices.features
        ways = [f"conditions {completion.conditions}", f"columns {completion.columns}"]
        signs = [f"cue {kind}" for kind in cues] or ["no cue"]
        signs += [f"word {word}" for word in dict.fromkeys(classes)]
        signs += [f"first {' '.join(classes[:2])}", f"length {min(len(classes) // 3, 5)}"]
        signs += [name for name in dict.fromkeys(made) if name.startswith(_TELLING)]
        signs += [f"layout {links.layout}", *completion.signs]
        names = [*ways, " ".join(ways), *(f"{way} if {sign}" for way in ways for sign in signs)]
        names += ["ignored"] * len(links.account.ignored)
        names += [*made, *links.account.features, *completion.signs]
        return {
            **Counter(names),
            "antecedent": completion.antecedent,
            "parse": completion.parse / 2,
        }

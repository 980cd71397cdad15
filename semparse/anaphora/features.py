"""The context features of a link. A feature's first word names its group."""

from bisect import bisect_right
from collections import Counter, deque
from collections.abc import Iterator

from semparse.anaphora.mentions import Candidate, Mention

GROUPS = ("distance", "role", "nearest", "form", "kind", "frequency")
_WINDOW = 30  # mentions; what lies further back is reached through pronouns and gaps
_MINOR = ("possessor", "embedded", "oblique")
_STEPS = (1, 2, 3, 4, 6, 9, 14)

Option = tuple[Mention | None, list[str]]  # None is "no antecedent"


def _step(count: int) -> int:
    return bisect_right(_STEPS, count)


def _beyond(name: str, count: int) -> list[str]:
    """One feature for each step that is passed, so that a rare distance is like its neighbour."""
    return [f"{name} {step}+" for step in _STEPS if count >= step]


def portable(candidate: Candidate) -> list[str]:
    """The features that need no knowledge of the language."""
    return [
        *_beyond("distance sentences", candidate.sentences_back),
        *["distance rank"] * _step(candidate.rank),
        f"role {candidate.role}",
    ]


def described(mention: Mention, anaphor: Mention, rank: int) -> Candidate:
    back = anaphor.position.sentence - mention.position.sentence
    role = mention.role if mention.role == "subject" or mention.role == "object" else "other"
    return Candidate(back, role, rank, mention.attributes.animacy, mention.attributes.number)


class Context:
    """The recent mentions of a text that is being read, the latest first."""

    def __init__(self) -> None:
        self.recent: deque[Mention] = deque(maxlen=_WINDOW)
        self._counts: Counter[str] = Counter()

    def add(self, mention: Mention) -> None:
        """A description that is predicated of something is no candidate: 郭达，西安人."""
        apposed = mention.form == "bare" and self.recent and self.recent[0].kind == "name"
        apposed = apposed and mention.role == self.recent[0].role == "fragment"
        if mention.role != "predicative" and not apposed:
            self.recent.appendleft(mention)
            self._counts[mention.text] += mention.role not in (*_MINOR, "object")

    def options(self, anaphor: Mention) -> Iterator[Option]:
        """Each candidate with its features, and then "no antecedent"."""
        here, nearest = anaphor.position, None
        function = "subject" if anaphor.role == "subject" else "other"
        rivals: Counter[str] = Counter()
        within = (m for m in reversed(self.recent) if m.position.sentence == here.sentence)
        leader = next((m for m in within if m.text and _is_subject(m)), None)
        for mention in self._candidates(anaphor):
            there, role, animacy = mention.position, mention.role, mention.attributes.animacy
            sentences, clauses = here.sentence - there.sentence, here.clause - there.clause
            count = self._counts[mention.text]
            features = [
                *_beyond("distance sentences", sentences),
                f"role {role}" if clauses else f"role {role} beside {function}",
                f"form {'pronoun' if mention.form == 'gap' else mention.form}",
            ]
            if nearest is None and _is_subject(mention) and clauses and _topical(mention):
                nearest = mention
                features.append(f"nearest subject for {function}")
            if anaphor.text and mention.kind and 0 <= anaphor.start - mention.end <= 2:
                features.append("distance adjacent")
            if mention.attributes.speaker:
                features.append("kind speaker")
            else:
                features += [f"distance rivals {animacy}"] * min(rivals[animacy], 3)
                rivals[animacy] += role not in _MINOR and mention.form != "gap"
            if mention.kind:
                features.append(f"kind {mention.kind}")
                features += ["frequency"] * min(_step(count - 1), 3)
            if anaphor.form == "gap":
                features += _at_gap(anaphor, mention, mention is nearest, mention is leader, count)
            yield mention, features
        yield None, self._unlinked(anaphor, function, leader)

    def _unlinked(self, anaphor: Mention, function: str, leader: Mention | None) -> list[str]:
        """The features of "no antecedent". `leader` is the first subject of the sentence."""
        opens = not self.recent or self.recent[0].position.sentence < anaphor.position.sentence
        spoken = any(mention.attributes.speaker for mention in self.recent)
        features = ["none", f"none {function} {'opening' if opens else 'within'}"]
        if anaphor.form == "gap":
            features += ["gap none", *["gap unled"] * bool(leader)]
            if leader and leader.attributes.animacy == "animate" and not spoken:
                features.append("gap narrated")
        return features + ["none spoken"] * spoken

    def _candidates(self, anaphor: Mention) -> Iterator[Mention]:
        """Of each wording, the latest subject and the latest other mention."""
        seen = set()
        for mention in self.recent:
            key = mention.text, mention.role == "subject"
            if key not in seen and not overheard(mention, anaphor):
                seen.add(key)
                yield mention


def overheard(mention: Mention, anaphor: Mention) -> bool:
    """Whether it is the "I" or "you" of another turn, who is someone else by now."""
    return mention.attributes.speaker and mention.position.line != anaphor.position.line


def _is_subject(mention: Mention) -> bool:
    """A pronoun or a name that stands alone is the subject of what follows."""
    alone = mention.role == "fragment" and mention.attributes.animacy == "animate"
    return alone or mention.role == "subject"


def _topical(mention: Mention) -> bool:
    """Whether it is what a text tends to be about, rather than a bare common noun."""
    common = mention.form == "bare" and mention.kind == "noun"
    return not common and mention.kind not in ("property", "abstract", "public")


def _at_gap(gap: Mention, mention: Mention, nearest: bool, leads: bool, count: int) -> list[str]:
    """What sets a gap apart from an overt pronoun. No pronoun has these, so they are not fitted."""
    clauses = gap.position.clause - mention.position.clause
    within = mention.position.sentence == gap.position.sentence
    presented = mention.role in ("fragment", "complement", "introduced") and _topical(mention)
    character = bool(mention.kind) and mention.attributes.animacy != "inanimate"
    counts = {
        "distance": _step(clauses - 1),
        "frequent": character * _step(count - 1),
        "leads": leads,
        "continues": nearest and within,
        "resumes": nearest and not within,
        "presented": presented and clauses < 3,
        "minor": mention.role in _MINOR,
        "new": mention.form == "indefinite",
        "pronoun": mention.form == "pronoun",
        "chain": mention.form == "gap",
        "work": mention.kind in ("work", "title"),
        "thing": not _topical(mention),
    }
    return [f"gap {name}" for name, times in counts.items() for _ in range(times)]

"""The context features of a link. A feature's first word names its group."""

from bisect import bisect_right
from collections import Counter, deque
from collections.abc import Iterator

from semparse.anaphora.mentions import Candidate, Mention

GROUPS = ("distance", "role", "nearest", "form", "kind", "frequency")
_WINDOW = 30  # mentions; what lies further back is reached through pronouns and gaps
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
    """The recent mentions of a text that is being read."""

    def __init__(self) -> None:
        self.recent: deque[Mention] = deque(maxlen=_WINDOW)
        self._counts: Counter[str] = Counter()

    def add(self, mention: Mention) -> None:
        self.recent.appendleft(mention)
        self._counts[mention.text] += 1

    def options(self, anaphor: Mention) -> Iterator[Option]:
        """Each candidate, the nearest first, and then "no antecedent"."""
        here, subjects = anaphor.position, 0
        as_subject = "subject" if anaphor.role == "subject" else "other"
        opens = not self.recent or self.recent[0].position.sentence < here.sentence
        for mention in self.recent:
            there, role = mention.position, mention.role
            if mention.attributes.speaker and there.line != here.line:
                continue  # another turn's "I" is someone else
            sentences, clauses = here.sentence - there.sentence, here.clause - there.clause
            form = "pronoun" if mention.form == "gap" else mention.form
            features = [
                f"distance sentences {_step(sentences)}",
                f"distance clauses {_step(clauses)}",
                f"role {role}",
                f"role {role} for {as_subject}" if clauses else f"role {role} beside {as_subject}",
                f"form {form}",
            ]
            if role == "subject" and clauses:
                if not subjects:
                    features.append(f"nearest subject for {as_subject} {min(sentences, 1)}")
                subjects += 1
            if mention.attributes.speaker:
                features.append("kind speaker")
            elif form != "pronoun":
                features.append(f"kind {mention.kind}")
                features.append(f"frequency {_step(self._counts[mention.text] - 1)}")
            yield mention, features
        yield None, ["none", f"none {as_subject} {'opening' if opens else 'within'}"]

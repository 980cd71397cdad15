"""What refers in a text: noun phrases, pronouns and gaps."""

from dataclasses import dataclass
from typing import Literal

Animacy = Literal["animate", "inanimate", "unknown"]
Number = Literal["singular", "plural", "unknown"]
Form = Literal["name", "bare", "definite", "indefinite", "pronoun", "gap"]
Role = Literal[
    "subject",
    "topic",  # before the subject
    "object",
    "complement",  # a name after a copula or a verb of naming
    "predicative",  # a description after a copula, which refers to nothing of its own
    "introduced",  # after "there is"
    "possessor",
    "embedded",  # inside a relative clause
    "oblique",
    "fragment",  # in a clause with no predicate
]


@dataclass(frozen=True, slots=True)
class Attributes:
    """What a pronoun and its antecedent agree in."""

    animacy: Animacy = "unknown"
    gender: Literal["masculine", "feminine", "neuter", "unknown"] = "unknown"
    number: Number = "unknown"
    person: Literal["first", "second", "third", "unknown"] = "third"

    @property
    def speaker(self) -> bool:
        return self.person in ("first", "second")


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible antecedent, in any language. The most recent one has rank 0."""

    sentences_back: int
    role: Literal["subject", "object", "other"]
    rank: int
    animacy: Animacy = "unknown"
    number: Number = "unknown"


@dataclass(frozen=True, slots=True)
class Position:
    """Counts from the start of the text. A line is a turn or a paragraph."""

    line: int
    sentence: int
    clause: int


@dataclass(frozen=True, slots=True, eq=False)
class Mention:
    """A gap has no text. A subject's `cues` are the words of its predicate."""

    start: int
    text: str
    form: Form
    role: Role
    position: Position
    attributes: Attributes = Attributes()
    kind: str = ""  # the lexicon's class of its head
    cues: tuple[str, ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.text)

"""Resolves the gaps of a text from left to right, trying each overt pronoun at each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from semparse.anaphora.analysis import Analyser
from semparse.anaphora.features import Context, overheard
from semparse.anaphora.mentions import Attributes, Mention
from semparse.anaphora.model import CLASSES, PronounModel, score, softmax, subject_class
from semparse.errors import SemparseError

_KEPT = 4  # rival antecedents that a pronoun or a gap passes on
_BOUND = 0.99  # how sure it is that an object is not its clause's subject
_PRESENTING = ("complement", "fragment")
_DESCRIPTIONS = {"work": "title", "person": "name", "man": "name", "woman": "name"}

Shares = dict[Mention | None, float]  # None is "no antecedent"
_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Zero:
    """A subject gap. `offset` counts the characters before it."""

    offset: int
    antecedent: str
    probability: float


class Discourse:
    """What the mentions so far refer to. Uncertainty is passed along chains of anaphors."""

    def __init__(self, model: PronounModel) -> None:
        self._model, self._context = model, Context()
        self._links: dict[Mention | None, Shares] = {}  # from a gap to overt mentions
        self._nouns: dict[Mention | None, Shares] = {}  # from a pronoun to noun phrases
        self._names: dict[Mention | None, Mention] = {}  # from a description to a name
        self._classes: dict[Attributes | None, dict[str, float]] = {}

    def read(self, mention: Mention) -> Shares:
        """Takes in the next mention. For a gap, returns its `antecedents`."""
        found: Shares = {}
        if mention.form == "gap":
            found = self.antecedents(mention)
            self._links[mention] = _best(found)
        elif mention.form == "pronoun" and not mention.attributes.speaker:
            shares = self.referents(self.antecedents(mention))
            self._nouns[mention] = _best({noun or mention: p for noun, p in shares.items()})
        elif mention.form == "name" and (mention.role in _PRESENTING or mention.kind == "title"):
            self._name(mention)
        elif mention.kind in _DESCRIPTIONS and (name := self._named(mention)):
            self._names[mention] = name
        self._context.add(mention)
        return found

    def _name(self, name: Mention) -> None:
        """A name takes over from the descriptions before it: 有一部电影……叫源代码."""
        for mention in self._context.recent:
            equated = mention.position == name.position and mention.role == "subject"
            if _describes(mention, name) and (equated or mention not in self._names):
                self._names[mention] = name
            if mention.kind == name.kind:
                return

    def _named(self, description: Mention) -> Mention | None:
        """The name that 这部电影 stands for."""
        if description.form == "definite":
            for mention in self._context.recent:
                if _describes(description, mention):
                    return mention
                if mention.kind == description.kind and mention.form == "indefinite":
                    break
        return None

    def antecedents(self, anaphor: Mention) -> Shares:
        """The probability of each overt mention, and of none."""
        options = list(self._context.options(anaphor))
        links = softmax([score(self._model.links, features) for _, features in options])
        compatibility = self._model.compatibility(anaphor.cues)
        found: Shares = defaultdict(float)
        for (candidate, _), link in zip(options, links, strict=True):
            behind = self._links.get(candidate, {candidate: 1.0})
            for mention, share in behind.items():
                if mention and overheard(mention, anaphor):
                    mention = None
                attributes = mention.attributes if mention else None
                if anaphor.form == "gap":
                    fit = sum(p * compatibility[c] for c, p in self._tried(attributes).items())
                else:
                    fit = self._model.emission(anaphor.attributes, attributes)
                found[mention] += link * share * fit
        if anaphor.role == "object":
            self._bind(anaphor, found)
        return _normalised(found)

    def _bind(self, anaphor: Mention, shares: Shares) -> None:
        """An object does not refer to the subject of its own clause."""
        for subject in self._context.recent:
            if subject.position == anaphor.position and subject.role == "subject":
                own = self._links.get(subject, {subject: 1.0})
                for mention in shares:
                    shares[mention] *= 1 - _BOUND * self.overlap(own, {mention: 1.0})
                return

    def overlap(self, first: Shares, second: Shares) -> float:
        """The probability that both refer to the same thing."""
        wordings = {noun.text: p for noun, p in self.referents(first).items() if noun}
        return sum(p * wordings.get(n.text, 0.0) for n, p in self.referents(second).items() if n)

    def referents(self, antecedents: Shares, anaphor: Mention | None = None) -> Shares:
        """Follows pronouns to nouns and descriptions to names, and adds up equal wordings.

        An anaphor whose predicate says who it is stands for a description, not a name.
        """
        names = {} if anaphor and "identifying" in anaphor.cues else self._names
        found: Shares = defaultdict(float)
        first: dict[str, Mention] = {}
        for mention, share in antecedents.items():
            for noun, part in self._nouns.get(mention, {mention: 1.0}).items():
                name = names.get(noun, noun)
                found[name and first.setdefault(name.text, name)] += share * part
        return found

    def _tried(self, candidate: Attributes | None) -> dict[str, float]:
        """The probability that the candidate is taken up by a pronoun of each class."""
        if candidate not in self._classes:
            self._classes[candidate] = masses = dict.fromkeys(CLASSES, 0.0)
            for pronoun in self._model.pronouns:
                masses[subject_class(pronoun)] += self._model.emission(pronoun, candidate)
        return self._classes[candidate]


def _describes(description: Mention, name: Mention) -> bool:
    return (
        description.kind in _DESCRIPTIONS
        and name.kind in (_DESCRIPTIONS[description.kind], "foreign")
        and (name.kind != "foreign" or name.role == "complement")
    )


def _normalised(masses: Mapping[_Key, float]) -> dict[_Key, float]:
    total = sum(masses.values()) or 1.0
    return {key: mass / total for key, mass in masses.items()}


def _best(shares: Shares) -> Shares:
    return _normalised(dict(sorted(shares.items(), key=lambda item: -item[1])[:_KEPT]))


def zeros(text: str, mentions: Iterable[Mention], model: PronounModel) -> Iterator[Zero]:
    """The gaps that more likely have an antecedent than not, each with its likeliest."""
    discourse = Discourse(model)
    for mention in mentions:
        shares = discourse.referents(discourse.read(mention), mention)
        if shares.pop(None, 1.0) < 0.5 and (best := max(shares, key=shares.__getitem__)):
            yield Zero(mention.start, text[best.start : best.end], round(shares[best], 4))


class Resolver:
    """Finds and resolves the zero subjects of Chinese text."""

    def __init__(self, model: PronounModel) -> None:
        self.model, self.analyser = model, Analyser()

    def resolve(self, text: str) -> list[Zero]:
        """The gaps that have an antecedent, in text order."""
        if not text.strip():
            raise SemparseError("the text is empty")
        return list(zeros(text, self.analyser.mentions(text), self.model))

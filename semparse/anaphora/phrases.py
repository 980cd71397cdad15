"""The noun phrases of a clause, with their attributes and grammatical roles."""

from collections.abc import Iterator
from dataclasses import replace

from semparse.anaphora.clauses import NOMINAL, Clause, part_at
from semparse.anaphora.lexicon import Lexicon
from semparse.anaphora.mentions import Attributes, Form, Mention, Role
from semparse.anaphora.names import merged
from semparse.anaphora.segmenter import Word

NAMES = ("name", "title", "foreign", "proper", "place")
SPECIFIERS = ("number", "determiner", "question")
_MODIFIERS = (
    *SPECIFIERS,
    *NOMINAL,
    "adjective",
    "modifier",
    "linker",
    "conjunction",
    "pronoun",
    "reflexive",
)
_KINDS = {
    "man": Attributes("animate", "masculine", "singular"),
    "woman": Attributes("animate", "feminine", "singular"),
    "person": Attributes("animate", number="singular"),
    "name": Attributes("animate", number="singular"),
    "people": Attributes("animate", number="plural"),
    "public": Attributes("animate"),
    "animal": Attributes(number="singular"),
    "foreign": Attributes(number="singular"),
    "proper": Attributes(number="singular"),
}


def noun_phrases(clause: Clause, lexicon: Lexicon) -> list[Mention]:
    """In text order. Of those before the predicate, the last is the subject."""
    spans = list(_spans(clause.words, lexicon))
    roles = [_role(clause, start, end, lexicon) for start, end in spans]
    subjects = [at for at, role in enumerate(roles) if role == "subject"]
    for at in subjects[:-1]:
        roles[at] = "topic"
    return [
        noun_phrase(clause, start, end, role, lexicon)
        for (start, end), role in zip(spans, roles, strict=True)
    ]


def _spans(words: list[Word], lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    """Pronouns, and runs of nouns. A name beside a noun that describes it stands apart."""
    start = 0
    for at, word in enumerate(words):
        if word.part not in NOMINAL:
            start = at + 1
            if word.part == "pronoun":
                yield at, at + 1
        elif part_at(words, at + 1) not in NOMINAL or _apart(word, words[at + 1], lexicon):
            yield start, at + 1
            start = at + 1


def _apart(left: Word, right: Word, lexicon: Lexicon) -> bool:
    if len(right.text) == 1 and right.part == "noun" and left.part != "title":  # 突厥王
        return lexicon.kind(right.text) == "property"
    if {left.part, right.part} & {"title", "name"} or lexicon.kind(right.text) == "property":
        return True
    return lexicon.lists(left.text) and len(left.text) > 1 and lexicon.kind(right.text) != "work"


def _role(clause: Clause, start: int, end: int, lexicon: Lexicon) -> Role:
    words, predicate, after = clause.words, clause.predicate, part_at(clause.words, end)
    following = [word.part for word in words[end:] if word.part not in ("adverb", "aspect")]
    owner = after in NOMINAL and lexicon.kind(words[end].text) and words[start].part != "noun"
    if after == "linker" and end + 1 < len(words):
        return "possessor"
    if owner and words[start].part == "pronoun":
        return "possessor"
    if following[:2] == ["verb", "linker"] and not (predicate and end <= predicate <= end + 2):
        return "embedded"
    at = start - 1
    while part_at(words, at) in _MODIFIERS and not _phrase_ends(words, at):
        at -= 1
    if part_at(words, at) == "preposition":
        return "object" if words[at].text in lexicon.words["fronting"] else "oblique"
    if after in ("locative", "time") and words[start].part == "noun":
        return "oblique" if after == "locative" or predicate is None else "subject"
    if predicate is None:
        return "fragment"
    if start < predicate:
        return "oblique" if part_at(words, start - 1) == "conjunction" else "subject"
    verb = next(
        w.text for w in reversed(words[predicate:start]) if _governs(w, words[predicate], lexicon)
    )
    if verb in lexicon.words["copulas"] or verb in lexicon.words["naming"]:
        if any(word.part in NOMINAL for word in words[end:]) and "linker" in following:
            return "embedded"
        return "complement" if words[end - 1].part in NAMES else "predicative"
    return "introduced" if verb in lexicon.words["existentials"] else "object"


def _governs(word: Word, predicate: Word, lexicon: Lexicon) -> bool:
    return word is predicate or word.text in lexicon.words["naming"]


def _phrase_ends(words: list[Word], at: int) -> bool:
    """Whether a noun phrase ends here, rather than modifying the next."""
    whole = words[at].part in (*NOMINAL, "pronoun")
    return whole and part_at(words, at + 1) not in ("linker", "conjunction")


def kind_of(head: Word, lexicon: Lexicon) -> str:
    if head.part in ("name", "title"):
        return head.part
    return lexicon.kind(head.text) or head.part


def noun_phrase(clause: Clause, start: int, end: int, role: Role, lexicon: Lexicon) -> Mention:
    words = clause.words
    head = words[end - 1]
    if head.part == "noun" and start and _compounds(words[start - 1], lexicon):
        start -= 1
    whole = merged(words[start:end], "noun")
    if head.part == "pronoun":
        attributes = lexicon.pronouns[head.text]
        return Mention(head.start, head.text, "pronoun", role, clause.position, attributes)
    kind = kind_of(head, lexicon)
    attributes = _KINDS.get(kind, Attributes("inanimate", "neuter"))
    marked = whole.text[-1:] if kind == "name" else whole.text[:1]
    if attributes.animacy == "animate" and marked in lexicon.words["female"]:
        attributes = replace(attributes, gender="feminine")
    specifier = _specifier(words, start, lexicon)
    form: Form = "name" if head.part in NAMES else "bare"
    if specifier and form == "bare":
        form = "definite" if specifier.part == "determiner" else "indefinite"
        if any(mark in specifier.text for mark in lexicon.words["plural"]):
            attributes = replace(attributes, number="plural")
    return Mention(whole.start, whole.text, form, role, clause.position, attributes, kind)


def _compounds(word: Word, lexicon: Lexicon) -> bool:
    """Whether it makes one name with the noun after it: 老电影, 国外女星."""
    short = word.part == "adjective" and len(word.text) == 1
    return word.text not in lexicon.parts and (short or word.part in ("modifier", "locative"))


def _specifier(words: list[Word], start: int, lexicon: Lexicon) -> Word | None:
    """The determiner or quantifier before a noun, past any attribute or relative clause."""
    relative = part_at(words, start - 1) == "linker"
    for word in reversed(words[:start]):
        if word.part in SPECIFIERS and not word.text.isascii():
            return word
        if word.part in NOMINAL and lexicon.kind(word.text) == "work":
            break  # 这部电影的导演
        if not relative and word.part not in ("adjective", "modifier"):
            break
    return None

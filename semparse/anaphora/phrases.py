"""The noun phrases of a clause, with their attributes and grammatical roles, and its gap."""

from collections.abc import Iterator
from dataclasses import replace

from semparse.anaphora.clauses import NOMINAL, Clause, find_predicate, part_at
from semparse.anaphora.lexicon import Lexicon
from semparse.anaphora.mentions import Attributes, Form, Mention, Role
from semparse.anaphora.names import merged
from semparse.anaphora.segmenter import Word

_NAMES = ("name", "title", "foreign", "proper", "place")
_BEFORE_GAP = ("filler", "connective", "particle", "symbol")
_SPECIFIERS = ("number", "determiner", "question")
_MODIFIERS = (
    *_SPECIFIERS,
    *NOMINAL,
    "adjective",
    "modifier",
    "linker",
    "conjunction",
    "pronoun",
    "reflexive",
)
_CUES = (*NOMINAL, "verb", "adjective", "question", "pronoun", "number", "preposition", "time")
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


def mentions(clause: Clause, lexicon: Lexicon) -> list[Mention]:
    """In text order, with the gap if the clause has a predicate and lacks a subject."""
    words, predicate = clause.words, clause.predicate
    spans = list(_spans(words, lexicon))
    roles = [_role(clause, start, end, lexicon) for start, end in spans]
    subjects = [at for at, role in enumerate(roles) if role == "subject"]
    for at in subjects[:-1]:
        roles[at] = "topic"
    found = [
        noun_phrase(clause, start, end, role, lexicon)
        for (start, end), role in zip(spans, roles, strict=True)
    ]
    if predicate is None:
        return found
    for at, mention in enumerate(found):
        owner = (
            mention.role == "possessor"
            and found[at + 1 : at + 2]
            and found[at + 1].kind == "property"
        )
        if mention.role == "subject" or owner:
            found[at] = replace(mention, cues=cues(words[spans[at][1] :], lexicon))
    first = next(at for at, word in enumerate(words) if word.part not in _BEFORE_GAP)
    if _lacks_subject(clause, [found[at] for at in subjects], found, lexicon):
        found.insert(0, gap(clause, words[first].start, lexicon))
    return found


def gap(clause: Clause, offset: int, lexicon: Lexicon) -> Mention:
    rest = [word for word in clause.words if word.end > offset]
    return Mention(offset, "", "gap", "subject", clause.position, cues=cues(rest, lexicon))


def cues(words: list[Word], lexicon: Lexicon) -> tuple[str, ...]:
    """What a predicate tells about its subject: its verb, and its other words or their classes."""
    if any(_credits(words, at, lexicon) for at in range(len(words))):
        return ("credited",)
    predicate = find_predicate(words, lexicon)
    found = [] if predicate is None else [f"verb {words[predicate].text}"]
    for at, word in enumerate(words):
        if word.part in _NAMES:
            found.append(word.part)
        elif word.part in _CUES and not word.text.isascii() and at != predicate:
            found.append(word.text)
    if last := next((word for word in reversed(words) if word.part in NOMINAL), None):
        copular = predicate is not None and words[predicate].text in lexicon.words["copulas"]
        found.append(f"{'is' if copular else 'about'} {_kind(last, lexicon)}")
    if predicate is not None and _identifies(words[predicate:], lexicon):
        found.append("identifying")
    return tuple(dict.fromkeys(found))


def _credits(words: list[Word], at: int, lexicon: Lexicon) -> bool:
    """Whether 张艺谋导演的 ends the clause here, or 由张艺谋导演."""
    agent = part_at(words, at - 1) in (*NOMINAL, "pronoun", "question")
    rest = {word.part for word in words[at + 1 :]}
    return agent and words[at].text in lexicon.words["crediting"] and rest <= {"linker", "particle"}


def _identifies(words: list[Word], lexicon: Lexicon) -> bool:
    """Whether a predicate gives its subject's name, or asks for it."""
    last = next(word for word in reversed(words) if word.part != "particle")
    named = words[0].text in lexicon.words["copulas"] and last.part in ("name", "title", "question")
    return named or words[0].text in lexicon.words["naming"]


def _lacks_subject(
    clause: Clause, subjects: list[Mention], found: list[Mention], lexicon: Lexicon
) -> bool:
    words = clause.words
    if not subjects:
        verb = clause.predicate or 0
        if _is_formula(words[verb:], lexicon):
            return False
        before = [word for word in words[:verb] if word.part not in ("adverb", "particle")][-1:]
        return not any(w.part in _SPECIFIERS and w.text in lexicon.parts for w in before)
    if _credits(words, clause.predicate or 0, lexicon):
        return len(subjects) == 1
    owned = found[0].role == "possessor"
    return not owned and subjects[0].kind == "property"


def _is_formula(words: list[Word], lexicon: Lexicon) -> bool:
    """Whether a predicate needs no subject: "there is a…", or a bare "yes" or "good"."""
    verb, rest = words[0].text, [word for word in words[1:] if word.part != "particle"]
    if verb in lexicon.words["existentials"]:
        return not rest or rest[0].part in ("number", "time")
    return not rest and (len(verb) == 1 or verb in lexicon.words["copulas"])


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
        return "complement" if words[end - 1].part in _NAMES else "predicative"
    return "introduced" if verb in lexicon.words["existentials"] else "object"


def _governs(word: Word, predicate: Word, lexicon: Lexicon) -> bool:
    return word is predicate or word.text in lexicon.words["naming"]


def _phrase_ends(words: list[Word], at: int) -> bool:
    """Whether a noun phrase ends here, rather than modifying the next."""
    whole = words[at].part in (*NOMINAL, "pronoun")
    return whole and part_at(words, at + 1) not in ("linker", "conjunction")


def _kind(head: Word, lexicon: Lexicon) -> str:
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
    kind = _kind(head, lexicon)
    attributes = _KINDS.get(kind, Attributes("inanimate", "neuter"))
    marked = whole.text[-1:] if kind == "name" else whole.text[:1]
    if attributes.animacy == "animate" and marked in lexicon.words["female"]:
        attributes = replace(attributes, gender="feminine")
    specifier = _specifier(words, start, lexicon)
    form: Form = "name" if head.part in _NAMES else "bare"
    if specifier and form == "bare":
        form = "definite" if specifier.part == "determiner" else "indefinite"
        if any(mark in specifier.text for mark in lexicon.words["plural"]):
            attributes = replace(attributes, number="plural")
    return Mention(
        whole.start, whole.text, form, role, clause.position, attributes, kind
    )


def _compounds(word: Word, lexicon: Lexicon) -> bool:
    """Whether it makes one name with the noun after it: 老电影, 国外女星."""
    short = word.part == "adjective" and len(word.text) == 1
    return word.text not in lexicon.parts and (short or word.part in ("modifier", "locative"))


def _specifier(words: list[Word], start: int, lexicon: Lexicon) -> Word | None:
    """The determiner or quantifier before a noun, past any attribute or relative clause."""
    relative = part_at(words, start - 1) == "linker"
    for word in reversed(words[:start]):
        if word.part in _SPECIFIERS and not word.text.isascii():
            return word
        if word.part in NOMINAL and lexicon.kind(word.text) == "work":
            break  # 这部电影的导演
        if not relative and word.part not in ("adjective", "modifier"):
            break
    return None

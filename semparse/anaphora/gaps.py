"""Finds the subject gap of a clause, and what each predicate tells about its subject."""

from dataclasses import replace
from itertools import zip_longest

from semparse.anaphora.clauses import NOMINAL, Clause, find_predicate, part_at
from semparse.anaphora.lexicon import Lexicon
from semparse.anaphora.mentions import Mention
from semparse.anaphora.phrases import NAMES, SPECIFIERS, kind_of, noun_phrases
from semparse.anaphora.segmenter import Word

_BEFORE_GAP = ("filler", "connective", "particle", "symbol")
_CUES = (*NOMINAL, "verb", "adjective", "question", "pronoun", "number", "preposition", "time")


def mentions(clause: Clause, lexicon: Lexicon) -> list[Mention]:
    """The clause's gap, if it has one, and then its noun phrases."""
    found = noun_phrases(clause, lexicon)
    for at, (mention, following) in enumerate(zip_longest(found, found[1:])):
        owner = mention.role == "possessor" and following and following.kind == "property"
        if mention.role == "subject" or owner:
            found[at] = replace(mention, cues=_cues(clause, mention.end, lexicon))
    if _lacks_owner(found) or _lacks_subject(clause, found, lexicon):
        first = next(word for word in clause.words if word.part not in _BEFORE_GAP)
        found.insert(0, gap(clause, first.start, lexicon))
    return found


def gap(clause: Clause, offset: int, lexicon: Lexicon) -> Mention:
    return Mention(
        offset, "", "gap", "subject", clause.position, cues=_cues(clause, offset, lexicon)
    )


def _cues(clause: Clause, offset: int, lexicon: Lexicon) -> tuple[str, ...]:
    """What a predicate tells about its subject: its verb, and its other words or their classes."""
    words = [word for word in clause.words if word.end > offset]
    if any(_credits(words, at, lexicon) for at in range(len(words))):
        return ("credited",)
    predicate = find_predicate(words, lexicon)
    found = [] if predicate is None else [f"verb {words[predicate].text}"]
    for at, word in enumerate(words):
        if word.part in NAMES:
            found.append(word.part)
        elif word.part in _CUES and not word.text.isascii() and at != predicate:
            found.append(word.text)
    if last := next((word for word in reversed(words) if word.part in NOMINAL), None):
        copular = predicate is not None and words[predicate].text in lexicon.words["copulas"]
        found.append(f"{'is' if copular else 'about'} {kind_of(last, lexicon)}")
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


def _lacks_owner(found: list[Mention]) -> bool:
    """Whether the clause is about a property, and does not say whose: 口碑很好."""
    for mention in found:
        if mention.kind == "property":
            return mention.role in ("subject", "topic", "fragment") and mention.form != "indefinite"
        if mention.kind not in ("noun", "proper", "foreign") or mention.role == "possessor":
            break
    return False


def _lacks_subject(clause: Clause, found: list[Mention], lexicon: Lexicon) -> bool:
    words, verb = clause.words, clause.predicate
    if verb is None:  # a description may be a predicate: 去年上映的老电影
        relative = any(word.part == "verb" for word in words)
        return relative and bool(found) and found[-1].form == "bare" and not found[:-1]
    subjects = [mention for mention in found if mention.role in ("subject", "topic")]
    if subjects:  # 张艺谋导演的, 北京大学毕业的
        cleft = subjects[0].kind == "organisation" and part_at(words, verb + 1) == "linker"
        return len(subjects) == 1 and (cleft or _credits(words, verb, lexicon))
    before = [word for word in words[:verb] if word.part not in ("adverb", "particle")][-1:]
    pronominal = any(word.part in SPECIFIERS and word.text in lexicon.parts for word in before)
    return not pronominal and not _is_formula(words[verb:], lexicon)


def _is_formula(words: list[Word], lexicon: Lexicon) -> bool:
    """Whether a predicate needs no subject: "there is a…", or a bare "yes" or "good"."""
    verb, rest = words[0].text, [word for word in words[1:] if word.part != "particle"]
    if verb in lexicon.words["existentials"]:
        return not rest or rest[0].part in ("number", "time")
    return not rest and (len(verb) == 1 or verb in lexicon.words["copulas"])

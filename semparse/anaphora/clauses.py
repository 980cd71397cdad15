"""Cuts a text into clauses, and finds the main predicate of each."""

from collections.abc import Iterator
from dataclasses import dataclass

from semparse.anaphora.lexicon import Lexicon
from semparse.anaphora.mentions import Position
from semparse.anaphora.names import Names
from semparse.anaphora.segmenter import Word
from semparse.anaphora.speech import rejoined

NOMINAL = ("noun", "name", "foreign", "proper", "place", "title", "maker")
_LONGEST = 60  # words; text without punctuation is cut here, so that the time stays linear
_ENDS = ("comma", "stop", "line")


@dataclass(frozen=True, slots=True)
class Clause:
    words: list[Word]
    position: Position
    predicate: int | None  # an index into the words


def clauses(words: list[Word], lexicon: Lexicon) -> Iterator[Clause]:
    names = Names(lexicon)
    line = sentence = count = 0
    opens, asked, asking, said = True, False, False, False
    stretches = _stretches(_without_asides(names.by_shape(words), lexicon), lexicon)
    for stretch, end in rejoined(stretches, NOMINAL, _LONGEST):
        if any(word.part not in ("filler", "particle", "symbol") for word in stretch):
            asking = any(w.text.startswith(tuple(lexicon.titles["asking"])) for w in stretch)
            for part, predicate in _split(
                _settled(names.by_context(stretch, opens, asked), lexicon), lexicon
            ):
                yield Clause(part, Position(line, sentence, count), predicate)
                count += 1
            opens, said = False, True
        if end in ("stop", "line"):
            sentence, said = sentence + said, False
        if end == "line":
            line, opens, asked = line + 1, True, asking


def _without_asides(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """Leaves out what stands in parentheses."""
    kept: list[Word] = []
    opened = None
    for word in words:
        if word.text in lexicon.words["closing_parentheses"] and opened is not None:
            del kept[opened:]
            opened = None
            continue
        if word.text in lexicon.words["opening_parentheses"]:
            opened = len(kept)
        elif word.part in ("stop", "line"):
            opened = None
        kept.append(word)
    return kept


def _stretches(words: list[Word], lexicon: Lexicon) -> Iterator[tuple[list[Word], str]]:
    """The words between punctuation marks, and the part of the mark that ends them."""
    stretch: list[Word] = []
    for word in words:
        ends = word.part in _ENDS or (word.part == "colon" and not _in_title(stretch, lexicon))
        if not ends:
            stretch.append(word)
        if ends or len(stretch) == _LONGEST:
            yield stretch, word.part
            stretch = []
    yield stretch, "line"


def _in_title(before: list[Word], lexicon: Lexicon) -> bool:
    """Whether a colon joins a subtitle, and does not introduce speech or a list."""
    return part_at(before, len(before) - 1) in NOMINAL and lexicon.kind(before[-1].text) not in (
        "work",
        "property",
    )


def _settled(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """Tells nouns from verbs by their neighbours, since the segmenter gives a word one tag."""
    settled = list(words)
    verbless = not any(word.part in ("verb", "adjective") for word in words)
    for at, word in enumerate(words):
        if _acts(settled, at, verbless, lexicon):
            settled[at], verbless = word._replace(part="verb"), False
        elif word.part in ("maker", "verbal") or _headless(words, at, lexicon):
            settled[at] = word._replace(part="noun")
    return settled


def _acts(words: list[Word], at: int, verbless: bool, lexicon: Lexicon) -> bool:
    word, before, after = words[at], part_at(words, at - 1), part_at(words, at + 1)
    marked = after == "aspect" and words[at + 1].text in lexicon.words["aspects"]
    if word.part == "maker":  # 导演 is "director" or "directs"
        agent = before in (*NOMINAL, "pronoun", "adverb", "question")
        return marked or (agent and after in ("linker", "title"))
    if word.part == "verbal":
        return marked or before in ("adverb", "pronoun") or (verbless and before != "linker")
    if word.part == "preposition" and marked:  # 给了
        return True
    if word.text in lexicon.parts or lexicon.lists(word.text) or not word.text.isalpha():
        return False
    if word.part in ("noun", "foreign", "proper", "place", "modifier"):
        idiom = len(word.text) == 4 and word.part == "noun" and not lexicon.kind(word.text)
        alone = verbless and (idiom or (not at and after == "number" and word.part == "noun"))
        return marked or before == "adverb" or (alone and before != "linker")
    return word.part in ("adverb", "aspect", "time", "preposition") and (
        marked or (verbless and before == "adverb")
    )


def _headless(words: list[Word], at: int, lexicon: Lexicon) -> bool:
    listed = words[at].text in lexicon.words["headless"]
    return listed and not any(later.part in NOMINAL for later in words[at + 1 :])


def part_at(words: list[Word], at: int) -> str:
    return words[at].part if 0 <= at < len(words) else ""


def _split(words: list[Word], lexicon: Lexicon) -> Iterator[tuple[list[Word], int | None]]:
    predicate = find_predicate(words, lexicon)
    for at in range(len(words) if predicate is None else predicate + 1, len(words)):
        is_new = _starts_clause(words, at, lexicon) or _is_serial(words, predicate, at, lexicon)
        if is_new and find_predicate(words[at:], lexicon) is not None:
            yield words[:at], predicate
            yield from _split(words[at:], lexicon)
            return
    yield words, predicate


def _starts_clause(words: list[Word], at: int, lexicon: Lexicon) -> bool:
    before, word = words[at - 1], words[at]
    if word.part in ("linker", "aspect", "particle"):
        return False
    if before.text in lexicon.words["reporting"] or before.text in lexicon.words["subordinating"]:
        return True
    own_subject = before.part in (*NOMINAL, "pronoun", "adverb")
    return word.part == "connective" or (
        word.text in lexicon.words["sequencing"] and not own_subject
    )


def _is_serial(words: list[Word], predicate: int | None, at: int, lexicon: Lexicon) -> bool:
    """Whether a second act of the same subject starts here: 率领部队 | 拼死相杀."""
    if predicate is None or words[at].part != "verb" or words[predicate].part != "verb":
        return False
    first, before, word = words[predicate].text, words[at - 1], words[at].text
    lists = ("copulas", "existentials", "naming", "reporting", "governing", "incomplete")
    if any(verb in lexicon.words[name] for name in lists for verb in (first, word, before.text)):
        return False
    if any(later.part == "linker" for later in words[at + 1 :]):
        return False

    def is_full(verb: str) -> bool:
        return len(verb) > 1 or verb in lexicon.words["moving"]

    if before.part in (*NOMINAL, "reflexive"):
        return is_full(word)
    return before.part == "verb" and len(word) > 1 and is_full(before.text)


def find_predicate(words: list[Word], lexicon: Lexicon) -> int | None:
    """The first verb or adjective that does not modify a noun."""
    at = 0
    while at < len(words):
        if words[at].part in ("verb", "adjective"):
            if (noun := _modified(words, at, lexicon)) is None:
                return at
            at = noun
        else:
            at += 1
    return None


def _modified(words: list[Word], at: int, lexicon: Lexicon) -> int | None:
    """Where the noun phrase goes on that this word is an attribute or a relative clause in."""
    word, after = words[at], part_at(words, at + 1)
    if word.part == "adjective" and after in NOMINAL:
        return at + 1
    if any(word.text in lexicon.words[name] for name in ("copulas", "existentials", "naming")):
        return None
    governs = any(word.text in lexicon.words[name] for name in ("reporting", "governing"))
    if (
        not governs
        and after == "noun"
        and words[at + 2 :]
        and words[at + 2].text in lexicon.words["copulas"]
    ):
        return at + 1  # 突发疫情是…
    linker = next((i for i in range(at, len(words)) if words[i].part == "linker"), len(words))
    if part_at(words, linker + 1) not in (*NOMINAL, "number", "determiner", "time", "pronoun"):
        return None
    between = [w.part for w in words[at + 1 : linker]]
    if between in ([], ["aspect"]):
        return linker + 1
    if (
        governs
        or "aspect" in between
        or between[-1] in ("pronoun", "reflexive")
        or "number" in between
    ):
        return None
    followed = any(w.part in ("verb", "adjective") for w in words[linker + 2 :])
    return linker + 1 if followed else None

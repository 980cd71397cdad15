"""Joins the words of a personal name or a title into one, since a segmenter knows few of them."""

from collections.abc import Callable, Iterator, Sequence

from semparse.anaphora.lexicon import Lexicon
from semparse.anaphora.segmenter import Word

_LONGEST = 12  # words
_NOMINAL = ("noun", "name", "foreign", "proper", "place")
_IN_GIVEN_NAME = (*_NOMINAL, "adjective", "modifier", "verb", "number", "locative", "time")
_OUTSIDE = ("filler", "connective", "adverb", "time", "symbol")
_BREAKS = ("stop", "line")


def merged(words: Sequence[Word], part: str) -> Word:
    """Spaces between the words are kept, so that the result's offsets stay true."""
    text = words[0].text
    for word in words[1:]:
        text = text.ljust(word.start - words[0].start) + word.text
    return Word(text, part, words[0].start)


def _spelled(words: Sequence[Word]) -> str:
    return "".join(word.text for word in words)


def _rewritten(
    words: list[Word], span_at: Callable[[list[Word], int], tuple[int, Word] | None]
) -> Iterator[Word]:
    at = 0
    while at < len(words):
        at, word = span_at(words, at) or (at + 1, words[at])
        yield word


class Names:
    """Reads one text from its start, and remembers the titles that it has met."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._words, self._titles = lexicon, lexicon.words, lexicon.titles
        self._known: dict[str, str] = {}

    def by_shape(self, words: list[Word]) -> list[Word]:
        """Bracketed titles, transliterations, and a surname with a given name."""
        return list(_rewritten(words, self._shaped))

    def by_context(self, clause: list[Word], asked: bool) -> list[Word]:
        """Titles without brackets. `asked` says that the clause answers a request for a name."""
        clause = list(_rewritten(clause, self._repeated))
        for start, end in self._frames(clause, asked):
            if self._may_be_title(body := clause[start:end]):
                personal = body[-1].part in ("name", "foreign") and len(body) == 1
                name = merged(body, "name" if personal else "title")
                if len(name.text) > 2:
                    self._known[_spelled(body)] = name.part
                return [*clause[:start], name, *clause[end:]]
        return clause

    def _shaped(self, words: list[Word], at: int) -> tuple[int, Word] | None:
        first, ahead = words[at], words[at + 1 : at + 2 * _LONGEST]
        if first.text in self._words["opening_brackets"]:
            for size, word in enumerate(ahead):
                if word.part == "line":
                    break
                if size and word.text in self._words["closing_brackets"]:
                    self._known[_spelled(ahead[:size])] = "title"
                    return at + size + 2, merged(ahead[:size], "title")
        if size := self._transliterated([first, *ahead]) or self._chinese([first, *ahead[:2]]):
            return at + size, merged(words[at : at + size], "name")
        return None

    def _transliterated(self, words: list[Word]) -> int:
        """The number of words in 奥黛丽·赫本 or Mark Hicks, or 0."""
        size, joined = 0, False
        for at, word in enumerate(words):
            if at and word.text in self._words["name_joiners"]:
                joined = True
            elif self._in_transliteration(word) or (0 < at == size + 1 and word.text.isalpha()):
                size = at + 1
            else:
                break
        latin = all(word.text.isascii() for word in words[:size])
        dotted = joined and any(w.text in self._words["name_joiners"] for w in words[:size])
        return size if size > 1 and (dotted or latin) else 0

    def _in_transliteration(self, word: Word) -> bool:
        if word.text in self._lexicon.parts or not word.text.isalpha():
            return False
        listed = len(word.text) > 1 and self._lexicon.lists(word.text)
        return not listed and (word.part in _NOMINAL or len(word.text) == 1)

    def _chinese(self, words: list[Word]) -> int:
        first = words[0]
        if first.text[0] not in self._words["surnames"]:
            return 0
        if len(first.text) > 1 and first.part != "name":
            return int(len(first.text) < 4 and first.part in ("foreign", "number"))
        size = 1
        for word in words[1:]:
            fits = word.end - first.start <= 3 and word.part in _IN_GIVEN_NAME
            if not fits or word.text in self._lexicon.parts or self._lexicon.lists(word.text):
                break
            if len(first.text) > 1 and word.part not in _NOMINAL:
                break
            size += 1
        return size if size > 1 else 0

    def _repeated(self, words: list[Word], at: int) -> tuple[int, Word] | None:
        found, text = None, ""
        for end, word in enumerate(words[at : at + _LONGEST], at + 1):
            text += word.text
            if len(text) > 2 and text in self._known:
                found = end, merged(words[at:end], self._known[text])
        return found

    def _frames(self, clause: list[Word], asked: bool) -> Iterator[tuple[int, int]]:
        """The spans in which a title may stand, the surest first."""
        for at in range(1, len(clause)):
            recent = (_spelled(clause[max(0, at - size) : at]) for size in (1, 2))
            if any(text in self._words["naming"] for text in recent):
                if clause[at].part != "pronoun" or len(clause) > at + 2:
                    yield at, self._end(clause, at, loosely=True)
        for at in range(1, len(clause)):
            credited = at > 1 and clause[at - 2].text in self._words["crediting"]
            if credited and clause[at - 1].part in ("linker", "aspect"):
                start = at + (self._lexicon.kind(clause[at].text) in ("work", "property"))
                if start < len(clause) and clause[start].part not in ("adverb", "adjective"):
                    yield start, self._end(clause, start)
        start = 0
        while start < len(clause) and self._leads(clause[start]):
            start += 1
        for at in range(start + 1, min(len(clause), start + _LONGEST)):
            if _spelled(clause[at : at + 4]).startswith(tuple(self._titles["before"])):
                if not any(word.text in self._titles["end"] for word in clause[start:at]):
                    yield start, at
                break
        if asked and not any(word.part == "pronoun" for word in clause[:start]):
            yield start, self._end(clause, start)

    def _leads(self, word: Word) -> bool:
        return word.part in _OUTSIDE or word.text in self._titles["lead"]

    def _end(self, clause: list[Word], start: int, loosely: bool = False) -> int:
        for at in range(start + 1, len(clause)):
            word = clause[at]
            if word.part in ("particle", "symbol") or (
                word.part == "linker" and at + 1 == len(clause)
            ):
                return at
            if word.text in self._titles["end"] and not (loosely and word.part != "determiner"):
                return at
        return len(clause)

    def _may_be_title(self, body: list[Word]) -> bool:
        if not 0 < len(body) <= _LONGEST or len(_spelled(body)) < 2:
            return False
        if body[0].part in ("determiner", "particle", "linker") or body[-1].part == "linker":
            return False
        if body[0].text in self._lexicon.parts and body[0].part in ("number", "pronoun"):
            return False
        if all(word.text in self._lexicon.parts or word.part == "number" for word in body):
            return False
        described = self._lexicon.kind(body[-1].text) in ("work", "property", "abstract")
        return not described and not any(
            word.part in ("question", "title", "maker", *_BREAKS)
            or word.text in self._words["crediting"] | self._words["naming"]
            for word in body
        )

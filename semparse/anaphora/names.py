"""Joins the words of a personal name or a title into one, since a segmenter knows few of them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain, takewhile

from semparse.anaphora.lexicon import Lexicon
from semparse.anaphora.segmenter import Word

_LONGEST = 12  # words
_NOMINAL = ("noun", "verbal", "name", "foreign", "proper", "place")
_IN_GIVEN_NAME = (*_NOMINAL, "adjective", "modifier", "verb", "number", "locative", "time")
_OUTSIDE = ("filler", "connective", "adverb", "time", "symbol")
_PREDICATIVE = ("adverb", "pronoun", "aspect", "time", "preposition", "place")
_RECURRING = 3  # mentions, after which a doubtful name is taken for a person
_TOPICAL = 8  # clauses after the mention of a work, in which a bare phrase may be a title


def merged(words: Sequence[Word], part: str) -> Word:
    """Spaces between the words are kept, so that the result's offsets stay true."""
    text = words[0].text
    for word in words[1:]:
        text = text.ljust(word.start - words[0].start) + word.text
    return Word(text, part, words[0].start)


def _spelled(words: Sequence[Word]) -> str:
    return "".join(word.text for word in words)


def _follows(clause: list[Word], at: int, phrases: Collection[str]) -> bool:
    return any(_spelled(clause[max(0, at - size) : at]) in phrases for size in (1, 2))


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
        self._since_work = _TOPICAL

    def by_shape(self, words: list[Word]) -> list[Word]:
        """Bracketed titles, transliterations, a surname with a given name, and recurring names."""
        words = list(_rewritten(words, self._shaped))
        counts = Counter(w.text for w in words if w.part == "foreign" and not w.text.isascii())
        return [w._replace(part="name") if counts[w.text] >= _RECURRING else w for w in words]

    def by_context(self, clause: list[Word], opens: bool, asked: bool) -> list[Word]:
        """Titles without brackets. The clause may open a turn, after one that asked for a name."""
        clause = list(_rewritten(clause, self._repeated))
        self._since_work += 1
        if any(w.part == "title" or self._lexicon.kind(w.text) == "work" for w in clause):
            self._since_work = 0
        framed = chain(self._introduced(clause), self._leading(clause, opens, asked))
        for body in chain(self._named(clause), filter(self._plausible, framed)):
            if len(_spelled(body)) > 1 and len(body) <= _LONGEST and self._free(body):
                personal = body[-1].part in ("name", "foreign") and len(body) == 1
                name = merged(body, body[-1].part if personal else "title")
                if name.part == "title" and self._since_work > _TOPICAL:
                    name = name._replace(part="foreign")
                if len(name.text) > 2:
                    self._known[_spelled(body)] = name.part
                start = clause.index(body[0])
                return [*clause[:start], name, *clause[start + len(body) :]]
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
        size = 0
        for at, word in enumerate(words):
            if at and word.text in self._words["name_joiners"]:
                continue
            if self._in_transliteration(word) or (word.text.isalpha() and self._dotted(words, at)):
                size = at + 1
            else:
                break
        latin = all(word.text.isascii() for word in words[:size])
        dotted = any(w.text in self._words["name_joiners"] for w in words[:size])
        return size if size > 1 and (dotted or latin) else 0

    def _dotted(self, words: list[Word], at: int) -> bool:
        return any(w.text in self._words["name_joiners"] for w in words[max(0, at - 1) : at + 2])

    def _in_transliteration(self, word: Word) -> bool:
        if word.text in self._lexicon.parts or not word.text.isalpha():
            return False
        return word.part in ("name", "foreign", "proper", "place") or len(word.text) == 1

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

    def _named(self, clause: list[Word]) -> Iterator[list[Word]]:
        """What follows 叫."""
        for at in range(1, len(clause)):
            if _follows(clause, at, self._words["naming"]):
                body = self._body(clause, at, loosely=True)
                if at > 1 and clause[at - 2].part in ("number", "determiner"):  # 有个叫X的人
                    yield list(takewhile(lambda word: word.part != "linker", body))
                elif body[0].part not in ("pronoun", "determiner") or (
                    body[1:2] and body[1].part == "linker"
                ):
                    yield body

    def _introduced(self, clause: list[Word]) -> Iterator[list[Word]]:
        """What follows 电影, 主演的 or 看过."""
        lexicon = self._lexicon
        for at in range(1, len(clause)):
            word, work = clause[at], lexicon.kind(clause[at - 1].text) == "work"
            specified = at > 1 and clause[at - 2].part in ("linker", "number")
            opening = word.part in _NOMINAL or (specified and word.part in ("verb", "adjective"))
            if work and opening and not (lexicon.lists(word.text) or word.text in lexicon.parts):
                yield self._body(clause, at)
            credited = at > 1 and clause[at - 2].text in self._words["crediting"]
            credited = credited and clause[at - 1].part in ("linker", "aspect")
            if credited or _follows(clause, at, self._titles["after"]):
                start = at + (lexicon.kind(word.text) in ("work", "property"))
                if start < len(clause) and clause[start].part != "adverb":
                    yield self._body(clause, start)

    def _leading(self, clause: list[Word], opens: bool, asked: bool) -> Iterator[list[Word]]:
        """What comes before 这部电影, or stands alone."""
        start = next((at for at, word in enumerate(clause) if not self._leads(word)), -1)
        if start < 0:
            return
        for at in range(start + 1, min(len(clause), start + _LONGEST)):
            if _spelled(clause[at : at + 4]).startswith(tuple(self._titles["before"])):
                governed = self._leads(clause[at - 1]) or clause[at - 1].part == "preposition"
                if not governed and len(self._body(clause, start)) >= at - start:
                    yield clause[start:at]
                break
        lead, rest = clause[:start], clause[start:]
        bare = all(word.part in ("filler", "connective", "symbol") for word in lead)
        bare = bare and not any(self._predicates(word, opens) for word in rest)
        answers = opens and asked and not any(word.part == "pronoun" for word in lead)
        if answers or (bare and self._since_work <= _TOPICAL):
            yield self._body(clause, start)

    def _predicates(self, word: Word, opens: bool) -> bool:
        """Whether the word makes its phrase a remark. A title that opens a turn may have a verb."""
        if word.part in ("verb", "adjective"):
            return not opens or word.text in self._lexicon.parts or self._leads(word)
        return word.part in _PREDICATIVE

    def _leads(self, word: Word) -> bool:
        return word.part in _OUTSIDE or word.text in self._titles["lead"]

    def _body(self, clause: list[Word], start: int, loosely: bool = False) -> list[Word]:
        """The words from `start` to the first that no title has."""
        for at in range(start + 1, len(clause)):
            word = clause[at]
            final = word.part == "linker" and all(w.part == "particle" for w in clause[at + 1 :])
            ends = word.text in self._titles["end"] and (word.part == "determiner" or not loosely)
            if final or ends or word.part in ("particle", "symbol"):
                return clause[start:at]
        return clause[start:]

    def _free(self, body: list[Word]) -> bool:
        """Whether no word is taken, or asks for the title or credits it."""
        return not any(
            word.part in ("question", "title", "maker")
            or word.text in self._words["crediting"]
            or word.text in self._words["naming"]
            for word in body
        )

    def _plausible(self, body: list[Word]) -> bool:
        """Whether the words are more like a title than a description or a remark."""
        first, last, listed = body[0], body[-1], self._lexicon.parts
        if any(word.text in self._titles["before"] for word in body):
            return False
        if first.part in ("determiner", "particle", "linker", "aspect", "locative", "pronoun"):
            return False
        if first.text in self._words["copulas"] or (
            first.part == "number" and first.text in listed
        ):
            return False
        if last.part in ("linker", "aspect") or (len(body) > 1 and last.part == "name"):
            return False
        if first.part == "time" or not any(word.part in _NOMINAL for word in body):
            return False
        kind = self._lexicon.kind(last.text)
        return kind not in ("work", "property", "organisation") and not (kind and len(body) < 3)

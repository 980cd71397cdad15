"""Mends what speakers break: a clause that is cut by a pause, or started twice."""

from collections.abc import Iterable, Iterator

from semparse.anaphora.segmenter import Word

Stretch = tuple[list[Word], str]  # words, and the part of the mark that ends them
_IDLE = ("filler", "particle", "symbol")
_PREDICATES = ("verb", "adjective")
_UNFINISHED = ("adverb", "preposition", "pronoun")


def rejoined(
    stretches: Iterable[Stretch], nominal: tuple[str, ...], longest: int
) -> Iterator[Stretch]:
    """Only commas are taken out, and never beyond `longest` words."""
    held: list[Word] = []
    for words, end in stretches:
        if held and (
            len(held) + len(words) > longest or not (whole := _joined(held, words, nominal))
        ):
            yield held, "comma"
        elif held:
            words = whole
        held = words if end == "comma" else []
        if not held:
            yield words, end


def _joined(first: list[Word], second: list[Word], nominal: tuple[str, ...]) -> list[Word]:
    """The two as one clause, or nothing."""
    said, more = ([word for word in words if word.part not in _IDLE] for words in (first, second))
    if not (said and more):
        return first if said else []
    if more[0].part in (*nominal, "pronoun", "determiner", "connective", "time"):
        return []
    following = "".join(word.text for word in more)
    for at in range(max(0, len(said) - 4), len(said)):
        if following.startswith("".join(word.text for word in said[at:])):
            return [*said[:at], *more]
    has_subject = any(word.part in (*nominal, "pronoun") for word in said)
    is_verbless = not any(word.part in _PREDICATES for word in said)
    if has_subject and is_verbless and said[-1].part in _UNFINISHED:
        return [*said, *more]
    return []

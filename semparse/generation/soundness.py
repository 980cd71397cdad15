"""Which of a written lexicon's sentences may be shown, and in what order."""

from collections.abc import Iterable, Iterator

from semparse.generation.wording import Said
from semparse.text.tokens import split

_TOLERATED = 0.7  # faults in a paraphrase, which is less than one new run of words
_STAND_INS = 12


def by_soundness(
    found: Iterable[Said], faults: float, more: Iterable[Said]
) -> Iterator[Iterable[str]]:
    """The best with its paraphrases; then, in case none of those reads back, the rest singly.

    Nothing, if the best has more than `faults`. `more` is searched only when it is needed.
    """
    ranked = sorted(found, reverse=True)
    if ranked and ranked[0].faults <= faults:
        yield _paraphrased(ranked, more)
        others = dict.fromkeys(said.text for said in ranked[1:] if said.faults <= faults)
        yield from ([text] for text in list(others)[:_STAND_INS])


def _paraphrased(ranked: list[Said], more: Iterable[Said]) -> Iterator[str]:
    yield (best := ranked[0].text)
    for said in sorted([*ranked, *more], reverse=True):
        if said.faults <= _TOLERATED and not _only_adds(said.text, best):
            yield said.text


def _only_adds(text: str, best: str) -> bool:
    """ "The country of Peru" is no paraphrase of "Peru"."""
    words = iter(split(text))
    return all(word in words for word in split(best))

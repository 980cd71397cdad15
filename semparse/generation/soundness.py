"""Which of a written lexicon's sentences may be shown beside the best."""

from collections.abc import Iterable, Iterator

from semparse.generation.wording import Said

_TOLERATED = 0.9  # faults, which is less than one new run of words
_STAND_INS = 12


def by_soundness(found: Iterable[Said], faults: float) -> Iterator[list[str]]:
    """The best with those that keep to the examples; then, in case none reads back, the rest singly."""
    ranked = sorted(found, reverse=True)
    if ranked and ranked[0].faults > faults:
        return
    sound = dict.fromkeys(s.text for s in ranked if s is ranked[0] or s.faults <= _TOLERATED)
    yield list(sound)
    others = dict.fromkeys(said.text for said in ranked if said.text not in sound)
    yield from ([text] for text in list(others)[:_STAND_INS])

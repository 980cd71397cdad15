"""What a phrase is about: a referent at each port, or a negative number for one not yet known."""

from __future__ import annotations

from collections.abc import Iterable

Ports = tuple[int, ...]


def canonical(ports: Iterable[int]) -> Ports:
    names: dict[int, int] = {}
    return tuple([p if p >= 0 else names.setdefault(p, -1 - len(names)) for p in ports])


def applied(functor: Ports, argument: Ports, taken: int) -> tuple[Ports, Ports] | None:
    """The result's ports and the referents that it closes off, if the two fit.

    The functor's first `taken` ports meet the argument's last. Composition passes on the rest.
    """
    if not (solved := _solved(functor, argument, taken)):
        return None
    result = canonical(_result(*solved, taken))
    return result, tuple({port for port in solved[0][:taken] if port >= 0} - set(result))


def refined(functor: Ports, argument: Ports, taken: int, result: Ports) -> tuple[Ports, Ports]:
    """The ports of two phrases that fit, with what is known of their result's."""
    solved = _solved(functor, argument, taken)
    assert solved
    pairs = zip(_result(*solved, taken), result, strict=True)
    known = {port: referent for port, referent in pairs if referent >= 0}
    return tuple(known.get(p, p) for p in solved[0]), tuple(known.get(p, p) for p in solved[1])


def _result(functor: Ports, argument: Ports, taken: int) -> Ports:
    return argument[: len(argument) - taken] + functor[taken:]


def _solved(functor: Ports, argument: Ports, taken: int) -> tuple[Ports, Ports] | None:
    ports = [*functor, *[port if port >= 0 else port - len(functor) for port in argument]]
    for position in range(taken):
        unknown, other = sorted((ports[position], ports[position - taken]))
        if unknown != other:
            if unknown >= 0:
                return None
            ports = [other if port == unknown else port for port in ports]
    return tuple(ports[: len(functor)]), tuple(ports[len(functor) :])

"""Cuts running text into tokens as treebanks do: punctuation and clitics stand alone."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from semparse.treebank.conventions import conventions
from semparse.treebank.dictionary import TagDictionary, key

_MARK = r"\.{2,}|-{2,}|[.,;:!?()\[\]{}\"'`‘’“”«»¿¡…—–$£€%*-]"
_INITIALS = r"(?:[^\W\d_]\.){2,}|[A-Z]\."


def tokenise(text: str, dictionary: TagDictionary) -> list[str]:
    """What the dictionary knows stays whole, as does "Mr."; a last full stop stands alone."""
    chunks = re.split(r"\s+|(?<=\w)(?=[—…])|(?<=[—…])", unicodedata.normalize("NFC", text))
    chunks = [chunk for chunk in chunks if chunk]
    return [
        token
        for number, chunk in enumerate(chunks, 1)
        for token in _pieces(chunk, dictionary, number == len(chunks))
    ]


def _pieces(chunk: str, dictionary: TagDictionary, is_last: bool) -> Iterator[str]:
    clitic, after = re.compile(f"(?<=[\\w.])({conventions().clitics})$", re.I), list[str]()
    while chunk and not _is_whole(chunk, dictionary, is_last and not after):
        if (found := re.match(_MARK, chunk)) and not re.match(r"[-.]\d", chunk):
            yield found[0]
            chunk = chunk[found.end() :]
        elif found := re.search(f"({_MARK})$", chunk) or clitic.search(chunk):
            after.append(found[0])
            chunk = chunk[: found.start()]
        else:
            break
    yield from filter(None, [chunk, *reversed(after)])


def _is_whole(chunk: str, dictionary: TagDictionary, is_last: bool) -> bool:
    if chunk.endswith(".") and is_last:
        return False
    return key(chunk) in dictionary.counts or bool(re.fullmatch(_INITIALS, chunk))

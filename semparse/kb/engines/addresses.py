"""Tells database URLs from paths, and keeps their passwords apart."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from urllib.parse import unquote

from semparse.errors import SemparseError

_SHAPE = "postgresql://USER@HOST:PORT/DATABASE"
_URL = (
    r"postgres(?:ql)?://(?:(?P<user>[^:@/?]*)(?::(?P<password>[^@/]*))?@)?"
    r"(?P<place>(?:(?:[^:@/?,\[]*|\[[^]@/?]*\])(?::[0-9]*)?,?)(?:,[^@/?]*)?(?:/[^@?]*)?)"
    r"(?:\?(?P<options>\w+=[^&@]*(?:&\w+=[^&@]*)*))?"
)
_MISWRITTEN = r"^postgres(ql)?:|\bpassword *=|^[^/\\:]+:[^/\\]*@"
_SECRET = "password|secret|scram"


@dataclass(frozen=True)
class Url:
    """Of a PostgreSQL database. Only `secrets` has a password, and only the driver reads that."""

    text: str
    secrets: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def resolve(self) -> Url:
        """As for a path. A URL is the same from anywhere."""
        return self

    @property
    def stem(self) -> str:
        """A name that can be part of a file's name."""
        return re.sub(r"\W", "_", self.text.partition("?")[0].rpartition("/")[2])


Address = Path | Url


def address_of(location: str | PathLike[str]) -> Address:
    """No error repeats the location, as any part of a faulty one may be a password."""
    text = str(location)
    if "://" not in text and (not re.search(_MISWRITTEN, text) or Path(text).exists()):
        return Path(location)
    if not re.match("postgres(ql)?://", text):
        raise SemparseError(f"of database URLs, only {_SHAPE} is read; give a file by its path")
    if not (found := re.fullmatch(_URL, text)):
        advice = "in a user's name or a password, write @ as %40, / as %2F and & as %26"
        raise SemparseError(f"the URL is not like {_SHAPE}; {advice}")
    options = [option.partition("=") for option in (found["options"] or "").split("&") if option]
    secrets = {"password": unquote(found["password"])} if found["password"] else {}
    secrets |= {name: unquote(value) for name, _, value in options if re.search(_SECRET, name)}
    kept = "&".join("".join(option) for option in options if option[0] not in secrets)
    user = f"{found['user']}@" if found["user"] else ""
    return Url(f"postgresql://{user}{found['place']}{'?' * bool(kept)}{kept}", secrets)

"""Where a knowledge base's files are."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from platformdirs import user_data_path

from semparse.errors import SemparseError
from semparse.kb.database import Tables, is_duckdb
from semparse.kb.engines.addresses import Address, Url, address_of
from semparse.kb.importers import read_csv, write_facts
from semparse.kb.sheets import SUFFIXES, read_sheets, sheet_files
from semparse.kb.store import cached, digest, fingerprint
from semparse.sources import read_text, shipped

FORMAT = 1
MANIFEST, ONTOLOGY = "workspace.json", "ontology.pl"
LEXICON, WEIGHTS, NAMES = "lexicon.lex", "weights.npz", "names.tsv"  # in a learned folder
USAGE = "usage.json"  # there too, for the realiser
BUILT_IN = "geography"
TABLES = "tables"  # the shipped lexicon for users' own tables


@dataclass(frozen=True)
class Workspace:
    folder: Path
    facts: Tables
    lexicons: dict[str, Path]  # the written ones, by language
    learned: dict[str, Path] = field(default_factory=dict)  # folders, by language
    sources: Sequence[Address] = ()  # the user's data, if the ontology is derived from them
    home: Path | None = None  # where teaching goes, if not into `folder`

    @property
    def ontology(self) -> Path:
        """A bare file has none of its own until it is taught."""
        bare = self.sources and not (self.folder / MANIFEST).is_file()
        return shipped("kb", "tables.pl") if bare else self.folder / ONTOLOGY

    def taught(self, language: str) -> Path:
        return (self.home or self.folder) / f"taught.{language}.jsonl"

    @property
    def passages(self) -> Path:
        """The index of the user's documents."""
        return (self.home or self.folder) / "passages.sqlite"

    def gazetteer(self, language: str) -> Path:
        return self.folder / f"gazetteer.{language}.md"

    def names(self, language: str) -> list[tuple[str, str]]:
        """The names that training was given, each with an entity's key."""
        if language not in self.learned or not (path := self.learned[language] / NAMES).is_file():
            return []
        rows = (line.rpartition("\t") for line in read_text(path).splitlines())
        return [(name, key.strip()) for name, _, key in rows if name]

    def import_notes(self) -> list[str]:
        """What the user should know of how spreadsheets were read."""
        if not self.sources or self.facts in self.sources or not isinstance(self.facts, Path):
            return []
        return read_text(_notes(self.facts)).splitlines()

    def is_live(self) -> bool:
        """Whether its data is a user's, which may change while it is open."""
        return bool(self.sources) or not isinstance(self.facts, Path)

    def state(self) -> str:
        """Changes when the data, the ontology or the words do."""
        words = [*self.lexicons.values(), *map(self.taught, [*self.lexicons, *self.learned])]
        if not isinstance(self.facts, Path):
            return self.facts.state() + fingerprint(self.ontology, *words)
        return fingerprint(*_data_files(self.sources), self.ontology, *words)


def built_in() -> Workspace:
    return replace(open_workspace(shipped("kb", BUILT_IN)), home=_home(BUILT_IN))


def locate(path: Address) -> Workspace:
    """A workspace, or the one that a database, a spreadsheet or a folder of them gets."""
    if isinstance(path, Path) and (path / MANIFEST).is_file():
        return open_workspace(path)
    if isinstance(path, Path) and (path / ONTOLOGY).is_file():
        raise SemparseError(f"{path} has an {ONTOLOGY} but no {MANIFEST}, so it is not a workspace")
    facts, folder = source_facts([path]), _home(f"{path.stem[:40]}-{digest(str(path.resolve()))}")
    if (folder / MANIFEST).is_file():
        taught = open_workspace(folder)
        return replace(taught, facts=facts) if isinstance(path, Url) else taught  # for its password
    return Workspace(folder, facts, shipped_lexicons(TABLES), sources=[path.resolve()])


def _home(name: str) -> Path:
    return user_data_path("semparse") / name


def source_facts(sources: Sequence[Address]) -> Tables:
    """The user's tables: their own database, or an import of their spreadsheets."""
    for path in sources:
        if isinstance(path, Url):
            if sources[1:]:
                raise SemparseError(f"{path} is no spreadsheet, so it must be the only source")
            return database_at(path)
        if not path.exists():
            raise SemparseError(f"{path} does not exist")
        if path.is_file() and not path.stat().st_size:
            raise SemparseError(f"{path} is empty")
    files = [file.resolve() for file in _data_files(sources)]
    if databases := [file for file in files if file.suffix.lower() not in SUFFIXES]:
        if files[1:]:
            raise SemparseError(f"{databases[0]} is no spreadsheet, so it must be the only source")
        return database_at(databases[0])

    def build(path: Path) -> None:
        write_facts(path, tables := read_sheets(files))
        notes.extend(f"{note}\n" for facts in tables.values() for note in facts.notes)

    notes: list[str] = []
    facts = cached(sources[0], "sheets", f"{files} {fingerprint(*files)}", build)
    if notes or not _notes(facts).exists():
        _notes(facts).write_text("".join(notes), encoding="utf-8")
    return facts


def database_at(address: Address) -> Tables:
    if isinstance(address, Url):
        from semparse.kb.engines.postgres import Postgres

        return Postgres(address)
    if is_duckdb(address):
        from semparse.kb.engines.duck import Duck

        return Duck(address)
    return address


def _notes(facts: Path) -> Path:
    return facts.with_suffix(".notes")


def _data_files(sources: Sequence[Address]) -> list[Path]:
    paths = (source for source in sources if isinstance(source, Path))
    return [file for path in paths for file in (sheet_files(path) if path.is_dir() else [path])]


def _own_facts(folder: Path) -> Tables:
    """The built-in tables ship as text, and are imported into the cache."""
    if (link := folder / "facts.link").is_file():
        if not (text := read_text(link).strip()):
            raise SemparseError(f"{link} is empty; it should hold a URL or the path of a database")
        address = address_of(text)
        if isinstance(address, Url) and address.secrets:
            raise SemparseError(f"{link} must have no password; give it in PGPASSWORD or ~/.pgpass")
        return source_facts([address if isinstance(address, Url) else folder / address])
    tables = sorted(folder.glob("*.csv"))
    if (folder / "facts.sqlite").exists() or not tables:
        return folder / "facts.sqlite"

    def build(path: Path) -> None:
        write_facts(path, {table.stem: read_csv(table) for table in tables})

    return cached(folder, "facts", "".join(map(read_text, tables)), build)


def open_workspace(folder: Path) -> Workspace:
    try:
        manifest = json.loads(read_text(folder / MANIFEST))
        version = manifest["format"]
        learned = {code: folder / path for code, path in manifest.get("learned", {}).items()}
        sources = [_source(folder, place) for place in manifest.get("sources", ())]
    except (ValueError, KeyError, TypeError, AttributeError):
        raise SemparseError(f'{folder / MANIFEST} should hold {{"format": {FORMAT}}}') from None
    if version != FORMAT:
        raise SemparseError(f"{folder} has format {version}; this semparse reads format {FORMAT}")
    lexicons = {path.suffixes[0][1:]: path for path in sorted(folder.glob("lexicon.*.lex"))}
    if sources:
        return Workspace(
            folder, source_facts(sources), shipped_lexicons(TABLES) | lexicons, learned, sources
        )
    return Workspace(folder, _own_facts(folder), lexicons, learned)


def _source(folder: Path, place: Mapping[str, str]) -> Address:
    if "url" in place:
        return address_of(place["url"])
    near, far = folder / place["relative"], Path(place["absolute"])
    return (near if near.exists() else far).resolve()


def manifest_text(
    folder: Path, sources: Sequence[Address] = (), learned: Mapping[str, str] | None = None
) -> str:
    """A source is found by its relative path if it moved with the workspace, else where it was."""
    places = [
        {
            "relative": os.path.relpath(path.resolve(), folder.resolve()),
            "absolute": str(path.resolve()),
        }
        if isinstance(path, Path)
        else {"url": path.text}
        for path in sources
    ]
    fields = {"format": FORMAT, "sources": places, "learned": learned}
    return json.dumps({key: value for key, value in fields.items() if value}, indent=2) + "\n"


def around(lexicon: Path) -> Workspace:
    """What a lone lexicon speaks of: the ontology beside it, or else the built-in one."""
    folder = lexicon.parent
    if (folder / MANIFEST).is_file():
        return open_workspace(folder)
    if (folder / ONTOLOGY).is_file():
        return Workspace(folder, cached(folder, "facts", "", Path.touch), {})
    return built_in()


def shipped_lexicons(name: str) -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(shipped("lexicons").glob(f"*/{name}.lex"))}

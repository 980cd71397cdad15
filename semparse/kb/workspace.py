"""Where a knowledge base's files are, and making a new workspace."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from semparse.errors import SemparseError, SourceError
from semparse.kb.database import table_columns
from semparse.kb.directives import load_ontology
from semparse.kb.importers import Facts, read_csv, read_prolog, write_facts
from semparse.kb.store import build_store, cached
from semparse.sources import Source, read_text, shipped

FORMAT = 1
MANIFEST = "workspace.json"
LEXICON, WEIGHTS, NAMES = "lexicon.lex", "weights.npz", "names.tsv"  # in a learned folder
_BUILT_IN = "geography"


@dataclass(frozen=True)
class Workspace:
    folder: Path
    facts: Path
    lexicons: dict[str, Path]  # the written ones, by language
    learned: dict[str, Path] = field(default_factory=dict)  # folders, by language

    @property
    def ontology(self) -> Path:
        return self.folder / "ontology.pl"

    def names(self, language: str) -> list[tuple[str, str]]:
        """The names that training was given, each with an entity's key."""
        if language not in self.learned or not (path := self.learned[language] / NAMES).is_file():
            return []
        rows = (line.rpartition("\t") for line in read_text(path).splitlines())
        return [(name, key.strip()) for name, _, key in rows if name]


def built_in() -> Workspace:
    return open_workspace(shipped("kb", _BUILT_IN))


def _facts(folder: Path) -> Path:
    """The built-in tables ship as text, and are imported into the cache."""
    tables = sorted(folder.glob("*.csv"))
    if (folder / "facts.sqlite").exists() or not tables:
        return folder / "facts.sqlite"

    def build(path: Path) -> None:
        write_facts(path, {table.stem: read_csv(table) for table in tables})

    return cached(folder, "facts", "".join(map(read_text, tables)), build)


def open_workspace(folder: Path) -> Workspace:
    if not folder.exists():
        raise SemparseError(f"{folder} does not exist")
    if not (folder / MANIFEST).is_file():
        raise SemparseError(f"{folder} is not a workspace; make one with `semparse init`")
    try:
        manifest = json.loads(read_text(folder / MANIFEST))
        version = manifest["format"]
        learned = {code: folder / path for code, path in manifest.get("learned", {}).items()}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise SemparseError(f'{folder / MANIFEST} should hold {{"format": {FORMAT}}}') from None
    if version != FORMAT:
        raise SemparseError(f"{folder} has format {version}; this semparse reads format {FORMAT}")
    lexicons = {path.suffixes[0][1:]: path for path in sorted(folder.glob("lexicon.*.lex"))}
    return Workspace(folder, _facts(folder), lexicons, learned)


def around(lexicon: Path) -> Workspace:
    """What a lone lexicon speaks of: the ontology beside it, or else the built-in one."""
    folder = lexicon.parent
    if (folder / MANIFEST).is_file():
        return open_workspace(folder)
    if (folder / "ontology.pl").is_file():
        return Workspace(folder, cached(folder, "facts", "", Path.touch), {})
    return built_in()


def create_workspace(sources: Sequence[Path], out: Path, ontology: str = "") -> dict[str, Facts]:
    """Imports Prolog files. The workspace appears whole or not at all."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise SemparseError(f"{out} already exists and is not empty; choose another --out")
    known = sorted(path.parent.name for path in shipped("kb").glob("*/ontology.pl"))
    known.remove(_BUILT_IN)
    if ontology and ontology not in known:
        raise SemparseError(f"no ontology is called {ontology}; there is {', '.join(known)}")
    tables, rules = read_prolog(sources)
    if not tables and not rules:
        raise SemparseError(f"there are no facts in {', '.join(map(str, sources))}")
    files = {MANIFEST: json.dumps({"format": FORMAT}) + "\n"}
    head = f":- include('kb/{ontology}/ontology.pl')." if ontology else ":- include('kb/units.pl')."
    listing = [f"%   {name}({', '.join(facts.columns)})" for name, facts in tables.items()]
    intro = "% Types, rules and labels: see docs/ontology.md. The tables of facts.sqlite are"
    preamble = "\n".join([intro, *listing, "", head, "", ""])
    files["ontology.pl"] = preamble + "".join(f"{rule.text}\n" for rule in rules)
    for language, path in _shipped_lexicons(ontology or "function").items():
        note = "# Your own words go below: see docs/lexicon.md."
        files[f"lexicon.{language}.lex"] = f'@include "lexicons/{language}/{path.name}"\n\n{note}\n'
    try:
        out = out.resolve()
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
            (draft := Path(scratch) / out.name).mkdir()
            for name, text in files.items():
                (draft / name).write_text(text, encoding="utf-8")
            write_facts(facts := draft / "facts.sqlite", tables)
            checked = load_ontology(draft / "ontology.pl", table_columns(facts))
            build_store(Path(scratch) / f"{out.name}.trial", facts, checked)
            draft.replace(out)
    except SourceError as error:
        if Path(error.place.file) == draft / "ontology.pl":
            raise _in_source(error, preamble.count("\n"), rules) from None
        raise
    except OSError as error:
        raise SemparseError(f"cannot write {out}: {error.strerror}") from error
    return tables


def _in_source(error: SourceError, skipped: int, rules: Sequence[Source]) -> SourceError:
    """Moves an error from the copy of a rule, which is about to vanish, to the user's file."""
    line = error.place.line - skipped - 1
    for rule in rules:
        if line <= rule.text.count("\n"):
            place = replace(error.place, file=rule.file, line=rule.first_line + line)
            return SourceError(error.message, place, error.hint)
        line -= rule.text.count("\n") + 1
    return error


def _shipped_lexicons(name: str) -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(shipped("lexicons").glob(f"*/{name}.lex"))}

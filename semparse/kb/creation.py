"""Makes a new workspace, from Prolog facts or around a user's tables."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from semparse.errors import SemparseError, SourceError
from semparse.kb.database import row_counts, table_columns
from semparse.kb.directives import load_ontology
from semparse.kb.engines.addresses import Address
from semparse.kb.importers import read_prolog, write_facts
from semparse.kb.store import build_store, state_of
from semparse.kb.tabular.derivation import derived_directives, directive_text
from semparse.kb.workspace import (
    BUILT_IN,
    MANIFEST,
    ONTOLOGY,
    TABLES,
    manifest_text,
    shipped_lexicons,
    source_facts,
)
from semparse.sources import Source, shipped

_PROLOG = (".pl", ".pro", ".prolog", ".p", "")
_UNITS = ":- include('kb/units.pl')."
_ABOUT_TABLES = """\
% How semparse reads your tables: see docs/databases.md. Edit a line to change a kind or a label, or
% give a column the kind `hidden`. What the data has and this file lacks is derived anew each time.
%
%   table(TABLE, type, [singular, plural, other labels])
%   column(TABLE, COLUMN, constant, kind, [labels])
%   link(TABLE, [COLUMNS], TARGET, [COLUMNS], constant, [labels])"""


def create_workspace(sources: Sequence[Address], out: Path, ontology: str = "") -> dict[str, int]:
    """Returns the number of rows of each table. The workspace appears whole or not at all."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise SemparseError(f"{out} already exists and is not empty; choose another --out")
    files = [source for source in sources if isinstance(source, Path)]
    if ontology and len(files) < len(sources):
        raise SemparseError("--ontology is for Prolog facts; for a server, see docs/engines.md")
    if len(files) == len(sources) and (ontology or all(map(_is_prolog, files))):
        return _from_prolog(files, out, ontology)
    facts = source_facts(sources)
    with nullcontext() if isinstance(facts, Path) else closing(facts):
        derived = derived_directives(facts, state_of(facts))
        counts = row_counts(facts, [d[1] for d in derived if d[0] == "table"])
    lines = [("\n" if d[0] == "table" else "") + directive_text(d) for d in derived]
    around_tables(sources, out, lines)
    return counts


def around_tables(sources: Sequence[Address], out: Path, directives: Sequence[str] = ()) -> None:
    """The workspace refers to the user's files, and holds no copy of them."""
    text = "\n".join([_ABOUT_TABLES, *directives, ""])
    files = {MANIFEST: manifest_text(out, sources), ONTOLOGY: text, **_lexicons(TABLES)}
    with _drafted(out, files):
        pass


def for_documents(out: Path) -> None:
    """A workspace with no facts and no lexicon, in which every question is a search."""
    ontology = "% This workspace has only documents: see docs/retrieval.md.\n"
    with _drafted(out, {MANIFEST: manifest_text(out), ONTOLOGY: ontology, "facts.sqlite": ""}):
        pass


def _is_prolog(path: Path) -> bool:
    if path.suffix.lower() not in _PROLOG or path.is_dir():
        return False
    with path.open("rb") if path.is_file() else tempfile.TemporaryFile() as file:
        start = file.read(12)
    return not start.startswith(b"SQLite") and start[8:] != b"DUCK"


def _lexicons(name: str) -> dict[str, str]:
    note = "# Your own words go below: see docs/lexicon.md."
    return {
        f"lexicon.{code}.lex": f'@include "lexicons/{code}/{path.name}"\n\n{note}\n'
        for code, path in shipped_lexicons(name).items()
    }


@contextmanager
def _drafted(out: Path, files: Mapping[str, str]) -> Iterator[Path]:
    """A folder with these files, which becomes `out` if all goes well."""
    try:
        out = out.resolve()
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
            (draft := Path(scratch) / out.name).mkdir()
            for name, text in files.items():
                (draft / name).write_text(text, encoding="utf-8")
            yield draft
            draft.replace(out)
    except OSError as error:
        raise SemparseError(f"cannot write {out}: {error.strerror}") from error


def _from_prolog(sources: Sequence[Path], out: Path, ontology: str) -> dict[str, int]:
    known = sorted(path.parent.name for path in shipped("kb").glob(f"*/{ONTOLOGY}"))
    known.remove(BUILT_IN)
    if ontology and ontology not in known:
        raise SemparseError(f"no ontology is called {ontology}; there is {', '.join(known)}")
    tables, rules = read_prolog(sources)
    if not tables and not rules:
        raise SemparseError(f"there are no facts in {', '.join(map(str, sources))}")
    head = f":- include('kb/{ontology}/{ONTOLOGY}')." if ontology else _UNITS
    listing = [f"%   {name}({', '.join(facts.columns)})" for name, facts in tables.items()]
    intro = "% Types, rules and labels: see docs/ontology.md. The tables of facts.sqlite are"
    preamble = "\n".join([intro, *listing, "", head, "", ""])
    files = {MANIFEST: manifest_text(out), **_lexicons(ontology or "function")}
    files[ONTOLOGY] = preamble + "".join(f"{rule.text}\n" for rule in rules)
    with _drafted(out, files) as draft:
        write_facts(facts := draft / "facts.sqlite", tables)
        try:
            checked = load_ontology(draft / ONTOLOGY, table_columns(facts)[0])
            build_store(draft.with_name(f"{draft.name}.trial"), facts, checked, ())
        except SourceError as error:
            if Path(error.place.file) == draft / ONTOLOGY:
                raise _in_source(error, preamble.count("\n"), rules) from None
            raise
    return {name: len(facts.rows) for name, facts in tables.items()}


def _in_source(error: SourceError, skipped: int, rules: Sequence[Source]) -> SourceError:
    """Moves an error from the copy of a rule, which is about to vanish, to the user's file."""
    line = error.place.line - skipped - 1
    for rule in rules:
        if line <= rule.text.count("\n"):
            place = replace(error.place, file=rule.file, line=rule.first_line + line)
            return SourceError(error.message, place, error.hint)
        line -= rule.text.count("\n") + 1
    return error

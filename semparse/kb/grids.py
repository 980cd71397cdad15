"""Spreadsheet files as grids of trimmed text, before anything is taken for a header or a number."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from semparse.errors import LimitError, SemparseError
from semparse.text.cells import date_orders, decimal_mark, read_number

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MAX_BYTES = 500_000_000
MAX_CELLS = 50_000_000

# Each further code page makes these more often misread: "Müller" is also valid GB18030.
_CODE_PAGES = {"cp1252": "Western European", "gb2312": "Chinese"}
_ENCODINGS = ["utf_8", "utf_16", "utf_32", *_CODE_PAGES]
_ONE_COLUMN = "\x1f"
_UNSPLIT = re.compile(r'[^"]*[^"0-9][,;|]')
BINARY = re.compile("[\x00-\x08]")
INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_GUARDED = re.compile(r"""="([^"]*)"|'([0-9]+)""")  # how people keep Excel off leading zeros


class Row(NamedTuple):
    line: int
    cells: list[str]
    after_gap: bool  # whether an empty row is above it

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Grid:
    """The rows that are not empty."""

    name: str
    place: str  # the file, and the sheet if it has several
    separator: str = ""  # none in a workbook
    rows: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def tell(self, what: str, rows: list[Row]) -> None:
        if rows:
            shown = ", ".join(f"{self.at(row.line)} ({row.filled[0][:40]!r})" for row in rows[:3])
            more = f" and {len(rows) - 3} more" if len(rows) > 3 else ""
            self.notes.append(f"{what}: {shown}{more}")

    def at(self, line: int) -> str:
        return f"{'line' if self.separator else 'row'} {line}"


def read_grids(path: Path) -> list[Grid]:
    """One grid for a text file, or one for each sheet that is not empty."""
    try:
        _check_size(path, path.stat().st_size)
        content = path.read_bytes()
    except OSError as error:
        raise SemparseError(f"cannot read {path}: {error.strerror}") from error
    read = _workbook if content and path.suffix.lower() in WORKBOOKS else _delimited
    grids = [grid for grid in read(path, content) if grid.rows]
    if not grids:
        raise SemparseError(f"{path} is empty")
    if len(grids) == 1:
        grids[0].name, grids[0].place = path.stem, str(path)
    return grids


def _check_size(path: Path, size: int = 0, cells: int = 0) -> None:
    if size > MAX_BYTES or cells > MAX_CELLS:
        limit = f"{MAX_BYTES // 10**6} MB" if size > MAX_BYTES else f"{MAX_CELLS:,} cells"
        raise LimitError(f"{path} is past the limit of {limit}; load it into an SQLite file")


def encoding_of(content: bytes) -> str:
    """Empty if it is none of those that are read."""
    from charset_normalizer import from_bytes

    # Tables are not prose, and judged as prose even UTF-8 is misread. With next to no sample
    # to judge, what counts is which encodings the whole file is valid in.
    match = from_bytes(
        content, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, preemptive_behaviour=False
    ).best()
    return match.encoding if match else ""


def _delimited(path: Path, content: bytes) -> Iterator[Grid]:
    encoding = encoding_of(content)
    if not encoding or BINARY.search(text := content.decode(encoding)):
        raise SemparseError(f"{path} is not text in a known encoding; save it as CSV UTF-8 or xlsx")
    lines = io.StringIO(INVISIBLE.sub("", text), newline=None).readlines()
    if not any(line.strip(",;|\t\n ") for line in lines):
        return
    if declared := re.match(r'"?sep=(.)"?[,;\t ]*$', lines[0], re.IGNORECASE):
        separator, lines[0] = declared[1], "\n"
    else:
        separator = _separator(lines[:300])
    grid = Grid(path.stem, str(path), separator)
    if encoding in _CODE_PAGES and (odd := re.search(r"[^\x00-\x7f]+", text)):
        word = text[max(0, odd.start() - 5) : odd.start() + 10]
        reading = f"it was read as {_CODE_PAGES[encoding]} text, which gives {word!r}"
        grid.notes.append(f"{reading}; if that is wrong, save it as UTF-8")
    if separator == _ONE_COLUMN and any(map(_UNSPLIT.match, lines[:300])):
        grid.notes.append("it was read as one column, as too few of its first lines split alike")
    _check_size(path, cells=text.count(separator))
    _split(grid, lines, guarded='="' in text or "'0" in text)
    yield grid


def _separator(lines: list[str]) -> str:
    """The one that splits the most rows, and most evenly. Commas lose ties: cells have them."""

    def split(separator: str) -> list[list[str]]:
        reader = csv.reader((line[:400] for line in lines), **_dialect(separator))
        return [row for row in reader if "".join(row).strip()]

    def score(separator: str) -> int:
        rows = [row for row in split(separator) if len(row) > 1]
        torn = sum(any(cell.count('"') % 2 for cell in row) for row in rows)
        return 2 * len(rows) + 2 * max(Counter(map(len, rows)).values(), default=0) - torn

    best = max("\t;|,", key=score)
    rows = split(best)
    wide = [i for i, row in enumerate(rows) if len(row) > 1]
    if not wide:
        return _ONE_COLUMN
    if best == "\t" or (wide[0] == 0 and (len(wide) > 1 or len(rows) == 1)):
        return best
    # The first row is not split: it is a title, or the header of a column that has commas in it.
    whole = [row[0] for row in split(_ONE_COLUMN)][1:]
    if best == "," and (decimal_mark(whole) or date_orders(whole)):
        return _ONE_COLUMN
    if wide == [0]:
        return _ONE_COLUMN if re.search(", ", lines[0]) else best
    cut = (cell.strip() for i in wide for cell in rows[i])
    spaced = not re.search(r",\S", "".join(lines)) and all(map(str.strip, lines[: wide[0]]))
    prose = best == "," and spaced and all(read_number(cell, ".") is None for cell in cut)
    scattered = len(wide) == 1 or 3 * len(wide) <= 2 * (wide[-1] - wide[0] + 1)
    return _ONE_COLUMN if prose or scattered else best


def _dialect(separator: str) -> dict[str, Any]:
    return {"delimiter": separator, "skipinitialspace": separator != " "}


def _split(grid: Grid, lines: list[str], guarded: bool) -> None:
    reader = csv.reader([*lines, "\n"], **_dialect(grid.separator))
    done, gap = 0, False
    try:
        for record in reader:
            if reader.line_num > done + 1:
                _check_quotes(grid, lines[done : reader.line_num], done + 1, len(record))
            cells = list(map(str.strip, record))
            if guarded:
                cells = [g[1] or g[2] or "" if (g := _GUARDED.fullmatch(c)) else c for c in cells]
            if filled := any(cells):
                grid.rows.append(Row(done + 1, cells, gap))
            done, gap = reader.line_num, not filled
    except csv.Error as error:
        fault = "a quotation mark is not closed"
        if "limit" in str(error):
            fault += f", or a cell has more than {csv.field_size_limit():,} characters"
        raise SemparseError(f"{grid.place}, line {done + 1}: {fault}") from error


def _check_quotes(grid: Grid, lines: list[str], first: int, width: int) -> None:
    """A record of several lines must be well quoted, or else it has swallowed rows."""
    tight = (re.sub('" +', '"', line) for line in lines)
    list(csv.reader(tight, strict=True, **_dialect(grid.separator)))
    if width > 1 and all(line.count(grid.separator) == width - 1 for line in lines):
        grid.notes.append(f"quotation marks join lines {first}-{first + len(lines) - 1} in one row")


def _workbook(path: Path, content: bytes) -> Iterator[Grid]:
    from xml.etree.ElementTree import ParseError
    from zipfile import BadZipFile
    from zlib import error as ZlibError

    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum

    try:
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise PasswordError
        formats = dict(_formats(path, content)) if content.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                merges = path.suffix.lower() != ".ods"  # calamine has none for these
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=merges)
                _check_size(path, cells=sheet.total_height * sheet.total_width)
                grid = Grid(about.name, f"{path}, sheet {about.name}")
                merged = sheet.merged_cell_ranges if merges else []
                values = sheet.to_python(skip_empty_area=False)
                yield _fill(grid, values, formats.get(about.name, []), merged)
    except PasswordError as error:
        raise SemparseError(f"{path} has a password; save a copy without one") from error
    except (CalamineError, BadZipFile, ZlibError, ParseError, KeyError, ValueError) as error:
        advice = "open it and save it again as xlsx or CSV"
        raise SemparseError(f"{path} is damaged or is not a workbook; {advice}") from error


_Format = tuple[int, int, str]  # row, column, and "%", zeros to pad to, or "=" for no value
_Range = tuple[tuple[int, int], tuple[int, int]]


def _fill(
    grid: Grid, values: list[list[Any]], formats: list[_Format], merged: list[_Range]
) -> Grid:
    for y, x, code in formats:
        if code == "=":
            advice = "open the file in a spreadsheet program and save it"
            grid.notes.append(f"formulas have no saved value, first in row {y + 1}; {advice}")
        elif y < len(values) and x < len(values[y]) and type(value := values[y][x]) in (int, float):
            shown = f"{value * 100:.15g}%" if code == "%" else _text(value).zfill(len(code))
            values[y][x] = shown
    rows = [[c.strip() if type(c) is str else _text(c) for c in row] for row in values]
    repeated = []
    for (top, x), (bottom, _) in merged:  # down only: across, it is a title or a label
        for y in range(top + 1, min(bottom + 1, len(rows))):
            if x < len(rows[y]):
                rows[y][x] = rows[top][x]
                repeated += [top + 1] if read_number(rows[y][x], ".") else []
    if repeated:
        where = grid.at(min(repeated))
        grid.notes.append(f"a number in merged cells counts in each of its rows, first in {where}")
    grid.rows = [
        Row(y + 1, row, y > 0 and not any(rows[y - 1])) for y, row in enumerate(rows) if any(row)
    ]
    return grid


def _text(value: object) -> str:
    """As a spreadsheet writes it to CSV: to 15 digits, which hides the noise of formulas."""
    match value:
        case float():
            return str(int(value)) if value.is_integer() and abs(value) < 1e18 else f"{value:.15g}"
        case bool():
            return str(value).upper()
        case timedelta():
            minutes, seconds = divmod(abs(whole := round(value.total_seconds())), 60)
            return f"{'-' * (whole < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(value)


def _formats(path: Path, content: bytes) -> Iterator[tuple[str, list[_Format]]]:
    """What calamine does not tell of xlsx sheets: that 0.12 shows as 12%, and 2134 as 02134."""
    from xml.etree.ElementTree import fromstring
    from zipfile import ZipFile

    archive = ZipFile(io.BytesIO(content))
    _check_size(path, max((part.file_size for part in archive.infolist()), default=0) // 4)
    if not {"xl/workbook.xml", "xl/styles.xml"} <= set(archive.namelist()):
        return
    styles = fromstring(archive.read("xl/styles.xml"))
    codes: dict[str | None, str] = {"9": "%", "10": "%"}
    for custom in styles.iterfind("{*}numFmts/*"):
        code = re.sub(r'"[^"]*"|[\\_].|\[.*?\]|;.*', "", whole := custom.get("formatCode", ""))
        padded = whole if re.fullmatch("00+", whole) else ""
        codes[custom.get("numFmtId")] = "%" if "%" in code else padded
    used = (codes.get(style.get("numFmtId")) for style in styles.iterfind("{*}cellXfs/*"))
    special = {b"%d" % i: code for i, code in enumerate(used) if code}
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    cell = rb'<(?:\w+:)?c (?=[^>]*?\br="([A-Z]+)([0-9]+)")'
    styled = re.compile(rb'%s[^>]*?\bs="(%s)"' % (cell, b"|".join(special)))
    unsaved = re.compile(cell + rb'(?![^>]*"str")[^>]*><f\b[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>')
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/*"):
        target = "".join(targets[link] for key, link in sheet.items() if key.endswith("}id"))
        if not target:
            continue
        xml = archive.read(target[1:] if target.startswith("/") else f"xl/{target}")
        found = [(x, y, special[s]) for x, y, s in styled.findall(xml)] if special else []
        if corner := re.search(rb'<dimension ref="\w+:([A-Z]+)([0-9]+)"', xml):
            filled = (
                re.findall(rb'<c r="([A-Z]+)([0-9]+)"[^>]*(?<!/)>', xml)
                if _area([corner.groups()]) > MAX_CELLS
                else []
            )
            _check_size(path, cells=_area(filled))  # before calamine makes room for them all
        if b"</f>" in xml:
            found += [(m[1], m[2], "=") for m in islice(unsaved.finditer(xml), 1)]
        yield sheet.get("name", ""), [(int(y) - 1, _index(x), code) for x, y, code in found]


def _index(letters: bytes) -> int:
    return sum((letter - 64) * 26**i for i, letter in enumerate(reversed(letters))) - 1


def _area(cells: Sequence[Sequence[bytes]]) -> int:
    width = max((_index(x) + 1 for x in {x for x, _ in cells}), default=0)
    return width * max((int(y) for _, y in cells), default=0)

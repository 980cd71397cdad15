"""Numbers and dates as people type them in cells. The whole column decides how one is read."""

import math
import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from types import MappingProxyType

_NAMES = "january february march april may june july august september october november december"
MONTHS: Mapping[str, int] = MappingProxyType(
    {name[:end]: n for n, name in enumerate(_NAMES.split(), 1) for end in (None, 3)} | {"sept": 9}
)

_MISSING = frozenset(
    {"", "-", "--", "---", "–", "—", "−", ".", "..", "...", "…", "?", "\\n", "0000-00-00"}
    | {"n/a", "na", "n.a.", "n.a", "n/d", "<na>", "nan", "nat", "null", "(null)", "nil", "none"}
    | {"(blank)", "missing", "unknown", "not available", "not applicable"}
    | {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
)

_CURRENCY = (
    r"(?:US|AU|CA|NZ|HK|NT|MX|[ACRS])?\$|[£¥€₹₽₩₺₪₫₱₦₴฿￥元円]|kr\.?|zł|Kč|Ft|Fr\.|Rs\.?|RMB"
    r"|USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|NZD|HKD|SGD|INR|KRW|SEK|NOK|DKK|PLN|CZK|HUF|RUB|BRL|MXN"
    r"|ZAR|TRY|AED|SAR|ILS|THB|IDR|MYR|TWD|NGN"
)
_SAME_CURRENCY = {"$": "USD", "US$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "￥": "¥"}
_PLAIN = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:([.,])[0-9]+)?")
_PHONE = re.compile(r"\+(?:[0-9] ?){8,}")
_ACCOUNTING_ZERO = re.compile(rf"({_CURRENCY}) *-|- *({_CURRENCY})")
_PLAINER = str.maketrans("\xa0\u202f\u2009’−–－％．，０１２３４５６７８９", "   '---%.,0123456789")


def _numeral(mark: str, other: str) -> re.Pattern[str]:
    return re.compile(
        rf"""(?P<before>[-+(\ ]*(?:(?P<prefix>{_CURRENCY})[-+(\ ]*)?)
        (?P<whole>0|[1-9][0-9]*|(?=[{mark}][0-9])
            |[1-9][0-9]{{0,2}}(?P<gap>[{other}\ '])[0-9]{{3}}(?:(?P=gap)[0-9]{{3}})*
            |[1-9][0-9]?(?:,[0-9]{{2}})+,[0-9]{{3}}(?!,))  # lakhs and crores
        (?:[{mark}](?P<fraction>[0-9]+)|[{mark}]-)?
        (?P<exponent>[eE][-+]?[0-9]{{1,3}})?
        (?P<after>[-)\ ]*(?:(?P<suffix>%|{_CURRENCY})[-)\ ]*)?)""",
        re.VERBOSE,
    )


_NUMERALS = {".": _numeral(".", ","), ",": _numeral(",", ".")}


def is_missing(text: str) -> bool:
    """Blank, or a marker like N/A. In a column of words a marker may be a real value."""
    return text.strip().lower() in _MISSING


def decimal_mark(texts: Iterable[str], prefer: str = ".") -> str | None:
    """The mark under which all the texts are numbers in one unit; None for words and codes."""
    present = [text for text in set(texts) if not is_missing(text)]
    for mark in (prefer, "," if prefer == "." else "."):
        units, fractions = set(), False
        for text in present:
            if not (amount := _amount(text, mark)):
                break
            if amount[1]:
                units.add(_SAME_CURRENCY.get(amount[1], amount[1]))
            elif 0 < abs(amount[0]) < 1:
                fractions = True  # beside 12%, a bare 0.5 may be a half or half a percent
        else:
            fits = present and len(units) < 2 and not (fractions and "%" in units)
            return mark if fits else None
    return None


def read_number(text: str, mark: str) -> int | float | None:
    """The number at its face value: 12% is 12."""
    amount = _amount(text, mark)
    return amount[0] if amount else None


def _amount(text: str, mark: str) -> tuple[int | float, str] | None:
    """A number, and its currency or percent sign."""
    if plain := _PLAIN.fullmatch(text):
        if not plain[1]:
            return int(text), ""
        if plain[1] == mark:
            return float(text.replace(",", ".")), ""
    text = text.strip() if text.isascii() else text.translate(_PLAINER).strip()
    if not (found := _NUMERALS[mark].fullmatch(text)):
        zero = _ACCOUNTING_ZERO.fullmatch(text)
        return (0, zero[1] or zero[2]) if zero else None
    before, prefix, whole, _, fraction, exponent, after, suffix = found.groups("")
    digits = whole if whole.isdigit() else re.sub("[^0-9]", "", whole)
    signs = re.sub("[^-+()]", "", before + after) if before or after else ""
    if signs not in ("", "+", "-", "()") or (signs == "()" and "(" not in before):
        return None
    if len(digits) > 15 or (mark == "," and "," in whole) or _PHONE.fullmatch(text):
        return None
    if prefix and suffix and (prefix != "$" or not suffix.endswith("D")):  # as in $5 CAD
        return None
    value = float(f"{digits}.{fraction}{exponent}") if fraction or exponent else int(digits)
    if not math.isfinite(value):
        return None
    return -value if signs in ("-", "()") else value, suffix or prefix


_TIME = re.compile(
    r"""(?:t|,?\ (?:at\ )?|(?<=日))
    (?P<hour>[0-9]{1,2})(?=:|\ ?[ap]\.?m)
    (?::(?P<minute>[0-5][0-9])(?::(?P<second>[0-5][0-9])(?:[.,][0-9]+)?)?)?
    (?:\ ?(?P<half>[ap])\.?m\.?)?
    (?:\ ?(?:z|utc|[a-z]{2,3}t))?(?:\ ?[-+][0-9]{1,2}(?::?[0-9]{2})?)?$""",
    re.VERBOSE,
)
_ISO = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[ T](?:[01][0-9]|2[0-3])(?::[0-5][0-9]){2})?")
_WEEKDAY = re.compile(r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? ")
_DAY = r"(?P<d>[0-9]{1,2})(?:st|nd|rd|th)?"
_MONTH = r"(?P<m>[a-z]{3,9})\.?"
_YEAR = r"'?(?P<y>[0-9]{4}|[0-9]{2})"
_NEAR_YEAR = r"(?P<y>(?:1[5-9]|2[01])[0-9]{2})"  # 4711-03 is a code
_DOTTED = re.compile(  # 1.2.10 is a version
    r"(?=.*[0-9]{4}$|[0-9.]{8}$)(?P<d>[0-9]{1,2})\. ?(?P<m>[0-9]{1,2})\. ?" + _YEAR
)
# The spellings that show their own order.
_SPELLINGS = (
    re.compile(r"(?P<y>[0-9]{4})([-/.])(?P<m>[0-9]{1,2}|[a-z]{3,9})\2(?P<d>[0-9]{1,2})"),
    _DOTTED,
    re.compile(rf"{_DAY}(?: of |\. |[-/. ])?{_MONTH}(?:, |[-/, ])?{_YEAR}"),
    re.compile(rf"{_MONTH}[-/ ]{_DAY}(?:, |[-/, ]){_YEAR}"),
    re.compile(rf"(?P<y>[0-9]{{4}}) {_MONTH}(?: {_DAY})?"),
    re.compile(r"(?P<y>[0-9]{4}) ?年 ?(?P<m>[0-9]{1,2}) ?月(?: ?(?P<d>[0-9]{1,2}) ?[日号]?)?"),
    re.compile(rf"{_NEAR_YEAR}[-/](?P<m>[0-9]{{1,2}}|[a-z]{{3,9}})"),
    re.compile(rf"(?P<m>[0-9]{{1,2}})[-/]{_NEAR_YEAR}"),
    re.compile(rf"{_MONTH}(?:-| ?(?=')|(?:,? |/)(?=[0-9]{{4}})){_YEAR}"),  # "Mar 20" is a day
)
_UNORDERED = re.compile(r"(?<![0-9])([0-9]{1,2})([-/])([0-9]{1,2})\2([0-9]{4}|[0-9]{2})")


def date_orders(texts: Iterable[str]) -> list[str]:
    """The orders under which all the texts are dates: none, one, or two that disagree."""
    present = [text for text in set(texts) if not is_missing(text)]
    readings: dict[str, list[str]] = {}
    dotted = any(_DOTTED.match(text.strip().partition(" ")[0]) for text in present if "." in text)
    for order in ("dmy", "mdy", "ymd") if dotted else ("ymd", "dmy", "mdy"):
        dates = []
        for text in present:
            if not (day := read_date(text, order)):
                break
            dates.append(day)
        else:
            if dates and dates not in readings.values():
                readings[order] = dates
            if not any(_UNORDERED.search(text) for text in present if not text[:4].isdigit()):
                break  # the other orders would read the same
    return ["dmy", "mdy"] if len(readings) == 3 else list(readings)


def read_date(text: str, order: str) -> str | None:
    """ISO text of a day, a month or a moment. The clock time is kept and its zone dropped."""
    if _ISO.fullmatch(text):
        day = _day(text[:10], order)
        return day if not day or text[11:] in ("", "00:00:00") else f"{day} {text[11:]}"
    text = " ".join(text.lower().split())
    if (":" not in text and not text.endswith(("m", "m."))) or not (time := _TIME.search(text)):
        return _day(text, order)
    hour, minute, second, half = time.groups("")
    day, hours = _day(text[: time.start()], order), int(hour)
    if not day or len(day) < len("2020-03-05") or hours > (12 if half else 23):
        return None
    if half:
        hours = hours % 12 + (12 if half == "p" else 0)
    clock = f"{hours:02}:{minute or '00'}:{second or '00'}"
    return day if clock == "00:00:00" else f"{day} {clock}"


@lru_cache(maxsize=1 << 15)
def _day(text: str, order: str) -> str | None:
    if weekday := _WEEKDAY.match(text):
        text = text[weekday.end() :]
    if found := _UNORDERED.fullmatch(text):
        first, gap, second, last = found.groups()
        if order == "ymd":  # a short year comes first only in the shape 20-03-05
            fits = gap == "-" and len(first) == len(second) == len(last)
            return _iso(first, second, last) if fits else None
        return _iso(last, second, first) if order == "dmy" else _iso(last, first, second)
    for spelling in _SPELLINGS:
        if found := spelling.fullmatch(text):
            return _iso(found["y"], found["m"], found.groupdict().get("d"))
    return None


def _iso(year: str, month: str, day: str | None) -> str | None:
    """Years of two digits fall in 1950-2049."""
    full = int(year) if len(year) == 4 else 1950 + (int(year) + 50) % 100
    try:
        text = date(full, MONTHS.get(month) or int(month), int(day or 1)).isoformat()
    except ValueError:
        return None
    return text if day else text[:7]

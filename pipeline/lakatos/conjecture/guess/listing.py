"""The terms of a sequence as people have them: typed, a list, a column of a table, an OEIS b-file or an OEIS entry."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from lakatos.conjecture.guess.numerals import Cell, numbers
from lakatos.errors import InputError
from lakatos.evaluate.rationals import Rational
from lakatos.language.read.files import text_of

_MOST_BYTES = 200_000_000
"""A b-file of long terms is far larger than any file of claims."""
_NO_TERMS = "there are no terms here. Give numbers, as in: 1, 1, 2, 5, 14, 42, 132, 429"
_INDEX_NAMES = {"n", "i", "k", "index", "idx", "#", "no", "no."}
_LOOKALIKES = str.maketrans("−–’、", "--',", "\ufeff\u200b\x1a")
_SPREADSHEET_ERROR = r"#(N/A|[A-Z/0]+[!?])"
_COMMENT = re.compile(rf"(^|\s)(?!{_SPREADSHEET_ERROR})(#|//).*")
_NO_VALUE = re.compile(rf"(?i:nan|n/?a|null|none|[-+]?inf(inity)?)|{_SPREADSHEET_ERROR}")
_OEIS_FIELDS = (
    (r"^%[VWX] +(?:A\d+ )?(.*)", r"^%O +(?:A\d+ )? *(-?\d+)"),
    (r"^%[STU] +(?:A\d+ )?(.*)", r"^%O +(?:A\d+ )? *(-?\d+)"),
    (r'"data": *"([^"]*)"', r'"offset": *"(-?\d+)'),
    (r"^(-?\d+(?:, ?-?\d+)+)\s*\(list;", r"^OFFSET\s+(-?\d+)"),
    (r"\A(?:#.*\n)*A\d{6} +,([-\d,]+)\s*\Z", r"(?!)"),
)
"""The terms and the offset of an entry: signed and plain internal format, JSON, the page's text, a `stripped` line."""


@dataclass(frozen=True)
class Listing:
    terms: tuple[Rational, ...]
    offset: int | None = None
    """The index of the first term, if the text says."""


def read_text(path: Path) -> str:
    text = text_of(path, most=_MOST_BYTES, any_code_page=True)
    if "\0" in text:
        raise InputError(f"{path} is not a text file. Save a spreadsheet as CSV")
    return text


def read_terms(text: str, column: str | None = None) -> Listing:
    """`column` picks one of a table's columns, by its heading or by its number from 1."""
    text = unicodedata.normalize("NFKC", re.sub(r"[⁰¹²³⁴-⁹]+", r"^\g<0>", text)).translate(_LOOKALIKES)
    text = "\n".join(text.splitlines())
    for data, offset in _OEIS_FIELDS:
        if fields := list(re.finditer(data, text, re.MULTILINE)):
            return _entry(text, fields, offset)
    lines = [Cell(_COMMENT.sub("", line).rstrip(" "), at) for at, line in enumerate(text.split("\n"), 1)]
    lines = [line for line in lines if line.text.strip(' \t,;"|-:') or line.text == '""']
    if not any(re.search(r"\d", line.text) for line in lines):
        raise InputError(_NO_TERMS)
    whole = "\n".join(line.text for line in lines)
    equations = list(re.finditer(r"\b[A-Za-z]\w*?[(\[_]\{?(-?\d+)[)\]}]?\s*=\s*([^\s,;]+)", whole))
    if len(equations) > 1:
        at = [lines[whole.count("\n", 0, found.start())].line for found in equations]
        return _indexed(*([Cell(found[i], line) for found, line in zip(equations, at, strict=True)] for i in (1, 2)))
    if re.fullmatch(r"(?s)([\w ()]*(=|:=?|<-))?\s*(\w*\(?[\[{]|c?\().*[\]})];?\s*", whole) and column is None:
        return _bracketed(lines)
    return _table(lines, column)


def _entry(text: str, fields: list[re.Match[str]], offset: str) -> Listing:
    if len(re.findall(offset, text, re.MULTILINE)) > 1:
        raise InputError("this holds several OEIS entries. Give one at a time")
    lines = [Cell(field[1], text.count("\n", 0, field.start()) + 1) for field in fields]
    found = re.search(offset, text, re.MULTILINE)
    return Listing(_flat(lines).terms, int(found[1]) if found else None)


def _bracketed(lines: list[Cell]) -> Listing:
    """A list as a program prints it, of terms or of pairs of an index and a term."""
    first = Cell(re.sub(r"^[^\[{(]*(\(\w\)[^\[{(]*)?", "", lines[0].text), lines[0].line)
    lines = [first, *lines[1:]]
    pairs = [
        (Cell(index, line.line), Cell(term, line.line))
        for line in lines
        for index, term in re.findall(r"[\[{(]\s*(-?\d+),\s*([^\s,\[\](){}]+)\s*[\]})]", line.text)
    ]
    if len(pairs) > 1:
        return _indexed([index for index, _ in pairs], [term for _, term in pairs])
    return _flat([Cell(re.sub(r"[\[\](){}\"']", " ", line.text), line.line) for line in lines])


def _flat(lines: list[Cell]) -> Listing:
    """Terms one after another, over any number of lines."""
    cells: list[Cell] = []
    for line in lines:
        text = re.sub(r"\s*/\s*", "/", re.sub(r"^[^\d]*[:=]", "", line.text)).strip()
        if ";" not in text and ", " in text and (grouped := re.search(r"\d+(,\d{3})+\b", text)):
            raise Cell(grouped[0], line.line).fault("may be one term or several. Leave out thousands separators")
        separator = r"\s*[;\t]\s*" if re.search(r"[;\t].*[;\t]", text) else r"\s*[,;|]\s*|\s+"
        if text := text.strip(",;| "):
            cells += [Cell(part.strip('"'), line.line) for part in re.split(separator, text)]
    if not cells:
        raise InputError(_NO_TERMS)
    cells[-1] = Cell(re.sub(r"(\.\.\.+|\.|\?|etc\.?)$", "", cells[-1].text), cells[-1].line)
    while cells and not cells[-1].text:
        cells.pop()
    if gap := next((cell for cell in cells if "..." in cell.text), None):
        raise gap.fault("leaves a gap. Give consecutive terms")
    return Listing(tuple(numbers(cells)))


def _rows(lines: list[Cell]) -> list[list[Cell]]:
    """Split by the first delimiter that most lines of numbers have."""
    counted = [line.text.strip(" ") for line in lines if re.match(r"[\s,;|\"'(+-]*\d", line.text)]
    counted = counted or [line.text for line in lines]
    thousands = all(re.fullmatch(r"-?\d{1,3}(,\d{3})*", text) for text in counted)
    if thousands and len(counted) > 3 and len({text.count(",") for text in counted}) > 1:
        return [[Cell(line.text.strip(), line.line)] for line in lines]
    unquoted = [re.sub(r'"[^"]*"', "0", text) for text in counted]
    delimiter = next((d for d in "\t;|,:" if 2 * sum(d in text for text in unquoted) > len(unquoted)), " ")
    if delimiter == "\t" and not any('"' in text or "\t\t" in text for text in counted):
        lines = [Cell(line.text if "\t" in line.text else "\t".join(line.text.split()), line.line) for line in lines]
    csv.field_size_limit(max(csv.field_size_limit(), *(len(line.text) for line in lines)))
    texts = (" ".join(line.text.split()) if delimiter == " " else line.text for line in lines)
    return [
        [Cell(part.strip().removeprefix("=").strip('"'), line.line) for part in parts]
        for line, text in zip(lines, texts, strict=True)
        for parts in csv.reader([text], delimiter=delimiter, skipinitialspace=True)
    ]


def _table(lines: list[Cell], column: str | None) -> Listing:
    rows = _rows(lines)
    patterns = [tuple(place for place, cell in enumerate(row) if cell.numeric) for row in rows]
    counts = Counter(pattern for pattern in patterns if pattern)
    if len(lines) == 1 or not counts:
        return _flat(lines)
    usual = max(counts, key=lambda pattern: (counts[pattern], len(pattern)))
    body = [at for at, row in enumerate(rows) if _holds_data(row, usual)]
    if len(usual) == 1 and body[0] > 1 and len(rows[body[0] - 2]) == 1 and rows[body[0] - 1][-1].numeric:
        raise lines[body[0] - 1].fault("is not a number")  # it stands under the heading, so it is no title
    data = rows[body[0] : body[-1] + 1]
    heading = rows[body[0] - 1] if body[0] else []
    data = [row for row in data if [cell.text for cell in row] != [cell.text for cell in heading]]
    columns = {p: [row[p] if p < len(row) else Cell("", row[0].line) for row in data] for p in usual}
    names = {p: heading[p].text if p < len(heading) else "" for p in usual}
    counters = [p for p in usual if names[p].lower() in _INDEX_NAMES] or [p for p in usual if _counts(columns[p])]
    if len(data) == 2 and len(usual) > 3 and _counts(across := [cell for cell in data[0] if cell.numeric]):
        return _indexed(across, [cell for cell in data[1] if cell.numeric])
    if len(usual) == 1 and len(counts) > 1 and not column:
        odd = next(row for row, pattern in zip(rows, patterns, strict=True) if pattern and pattern != usual)
        if odd in data:
            raise InputError(f"line {odd[0].line} has several numbers, and the other lines have one term each")
    wrapped = len(counts) > 1 or len(data) < 3 or all(line.text.endswith(",") for line in lines[body[0] : body[-1]])
    if len(usual) > 1 and wrapped and not column and (not counters or len(data) < 3):
        return _flat(lines[body[0] : body[-1] + 1])
    if len(usual) == 1 and names[usual[0]].lower() in _INDEX_NAMES and _counts(columns[usual[0]]) and not column:
        raise InputError(f"the only column of numbers, {names[usual[0]]}, is an index")
    chosen = _choose(names, counters[:1] if len(usual) > 1 else [], column)
    indices = [p for p in counters if p != chosen]
    return _indexed(columns[indices[0]], columns[chosen]) if indices else Listing(tuple(numbers(columns[chosen])))


def _holds_data(row: list[Cell], usual: tuple[int, ...]) -> bool:
    """Not a title, a heading or a total. A row with a mistyped number holds data, so that the mistake is named."""
    cells = [row[place].text if place < len(row) else "" for place in usual]
    numeric = [re.fullmatch(r"-?\d\w*", text) or Cell(text, 0).numeric or _NO_VALUE.fullmatch(text) for text in cells]
    return bool(numeric[0]) or (len(usual) > 1 and all(numeric[1:]) and not re.fullmatch(r"\D+", cells[0]))


def _counts(cells: list[Cell]) -> bool:
    """Whether a column looks like an index: it mostly goes up, or down, in equal small steps."""
    values = [int(found[1]) for cell in cells if (found := re.fullmatch(r"(-?\d{1,9})([.,]0*)?", cell.text))]
    steps = Counter(after - before for before, after in pairwise(values))
    return len(cells) > 2 and 2 * max(steps[1], steps[-1]) >= len(cells) - 1


def _choose(names: dict[int, str], indices: list[int], column: str | None) -> int:
    if column is None:
        found = [place for place in names if place not in indices]
    else:
        found = [place for place, name in names.items() if name.casefold() == column.strip().casefold()]
        found = found or [place for place in names if str(place + 1) == column]
    if len(found) == 1:
        return found[0]
    listed = ", ".join(f"{place + 1} ({name})" if name else str(place + 1) for place, name in names.items())
    cause = "several columns could hold the terms" if column is None else f"no one column of numbers is {column!r}"
    raise InputError(f"{cause}. Choose with --column among {listed}")


def _indexed(indices: list[Cell], cells: list[Cell]) -> Listing:
    while len(cells) > 1 and not cells[-1].text:
        indices, cells = indices[:-1], cells[:-1]
    rows = sorted(zip(numbers(indices), indices, numbers(cells), strict=True), key=lambda row: row[0])
    if fraction := next((cell for index, cell, _ in rows if index.denominator != 1), None):
        raise fraction.fault("is an index, but not a whole number")
    for (before, _, _), (after, cell, _) in pairwise(rows):
        if after == before:
            raise cell.fault("is an index that occurs twice")
        if after != before + 1:
            raise cell.fault(f"follows the index {before}, which leaves a gap. Give consecutive terms")
    return Listing(tuple(term for _, _, term in rows), int(rows[0][0]))

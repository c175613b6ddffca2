"""The terms of a sequence as people have them: typed, a list, a column of a table, an OEIS b-file or an OEIS entry."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, pairwise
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
_SUMMARY = re.compile(r"(?i)\W*(grand |sub)?(total|sum|count|mean|average|median|min|max|gesamt|somme|suma|page|rows)")
_ONE_SPACED_TERM = re.compile(r"-?\d{1,3}( \d{3})+|-?\d+ \d+/\d+")
_SEVERAL = (
    "may be one term or several. Leave out thousands separators, write 1 1/2 as 3/2, and put commas between terms"
)
_EQUATION = re.compile(r"\b([A-Za-z]\w*?)[(\[_]\{?(-?\d+)[)\]}]?\s*=\s*([^\s,;]+)")
_PAIR = re.compile(r"[\[{(]\s*(-?\d+),\s*([^\s,\[\](){}]+)\s*[\]})]")
_QUOTED_BREAK = re.compile(r'(?:^|(?<=[,;\t]))"(?:[^"]|"")*"(?=[,;\t]|$)|\n', re.MULTILINE)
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


def is_entry(text: str) -> bool:
    """Whether it is an OEIS entry, whose programs may look like definitions."""
    return any(re.search(data, text.replace("\r", "\n"), re.MULTILINE) for data, _ in _OEIS_FIELDS)


def read_terms(text: str, column: str | None = None) -> Listing:
    """`column` picks one of a table's columns, by its heading or by its number from 1."""
    text = unicodedata.normalize("NFKC", re.sub(r"[⁰¹²³⁴-⁹]+", r"^\g<0>", text)).translate(_LOOKALIKES)
    text = "\n".join(text.splitlines())
    for data, offset in _OEIS_FIELDS:
        if fields := list(re.finditer(data, text, re.MULTILINE)):
            return _entry(text, fields, offset)
    lines = [Cell(_COMMENT.sub("", line.text).rstrip(" "), line.line) for line in _records(text)]
    lines = [line for line in lines if line.text.strip(' \t,;"|-:') or line.text == '""']
    if not any(re.search(r"\d", line.text) for line in lines):
        raise InputError(_NO_TERMS)
    whole = "\n".join(line.text for line in lines)
    if len(_EQUATION.findall(whole)) > 1:
        return _equations(lines)
    if re.fullmatch(r"(?s)([\w ()]*(=|:=?|<-))?\s*(\w*\(?[\[{]|c?\().*[\]})];?\s*", whole) and column is None:
        return _bracketed(lines)
    return _table(lines, column)


def _records(text: str) -> Iterator[Cell]:
    """The lines, where a break within a quoted cell of a table ends none."""
    start, line = 0, 1
    for end in [found.start() for found in _QUOTED_BREAK.finditer(text) if found[0] == "\n"] + [len(text)]:
        record = text[start:end]
        yield Cell(record.replace("\n", " "), line)
        start, line = end + 1, line + record.count("\n") + 1


def _equations(lines: list[Cell]) -> Listing:
    """As `a(1) = 3, a(2) = 7`."""
    found = [(match, line.line) for line in lines for match in _EQUATION.finditer(line.text)]
    if not found:
        raise lines[0].fault("is not complete. Give each term on the line of its name")
    for match, at in found:
        if match[1] != found[0][0][1]:
            raise Cell(match[0], at).fault(f"is not a term of {found[0][0][1]}. Give one sequence at a time")
    for line in lines:
        _refuse_rest(line, _EQUATION, line.line >= found[0][1])
    return _indexed([Cell(match[2], line) for match, line in found], [Cell(match[3], line) for match, line in found])


def _refuse_rest(line: Cell, read: re.Pattern[str], begun: bool) -> None:
    """No number may be left of a line when the terms are taken out, unless it is a title before them."""
    rest = Cell(read.sub(" ", line.text).strip(" ,;[]{}"), line.line)
    title = not begun and re.match(r"\W*[^\W\d]", rest.text)
    if re.search(r"\d", rest.text) and not title:
        raise rest.fault("would be left out. Give every term in the same way")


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
        (Cell(index, line.line), Cell(term, line.line)) for line in lines for index, term in _PAIR.findall(line.text)
    ]
    if len(pairs) > 1:
        for line in lines:
            _refuse_rest(line, _PAIR, begun=True)
        return _indexed([index for index, _ in pairs], [term for _, term in pairs])
    return _flat([Cell(re.sub(r"[\[\](){}\"']", " ", line.text), line.line) for line in lines])


def _flat(lines: list[Cell]) -> Listing:
    """Terms one after another, over any number of lines."""
    texts = [re.sub(r"\s*/\s*", "/", re.sub(r"^[^\d]*[:=]", "", line.text)).strip() for line in lines]
    texts[-1] = re.sub(r"\s*(\.\.\.+|\.|\?|etc\.?)[,;]?$", "", texts[-1].rstrip())
    punctuated = any(re.search(r"[,;|]", text.strip(",;| ")) for text in texts)
    cells: list[Cell] = []
    for line, text in zip(lines, texts, strict=True):
        cells += _cells(Cell(text.strip(",;| "), line.line), punctuated, len(lines) > 1)
    if not cells:
        raise InputError(_NO_TERMS)
    while cells and not cells[-1].text:
        cells.pop()
    if gap := next((cell for cell in cells if "..." in cell.text), None):
        raise gap.fault("leaves a gap. Give consecutive terms")
    return Listing(tuple(numbers(cells)))


def _cells(line: Cell, punctuated: bool, among_lines: bool) -> list[Cell]:
    """The terms of one line. Where commas or lines set terms apart, a space may as well lie within one."""
    text = line.text
    if re.search(r"[;\t].*[;\t]", text):
        return [Cell(part.strip('"'), line.line) for part in re.split(r"\s*[;\t]\s*", text)]
    if ";" not in text and (grouped := re.search(r"\d+(,\d{3})+\b" if ", " in text else r"\d+,0\d\d\b", text)):
        raise Cell(grouped[0], line.line).fault(_SEVERAL)
    if among_lines and _ONE_SPACED_TERM.fullmatch(text):
        raise line.fault(_SEVERAL)
    parts = re.split(r"\s*[,;|\t]\s*" if punctuated else r"\s+", text) if text else []
    cells = [Cell(part.strip('"'), line.line) for part in parts]
    for cell in cells:
        if re.search(r"\d\s+[-+]?\d", cell.text):
            raise cell.fault(_SEVERAL)
    return cells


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
    for at in (*range(body[0]), *range(body[-1] + 1, len(lines))):
        _refuse_stray(lines[at], body[0] - at)
    data = rows[body[0] : body[-1] + 1]
    heading = rows[body[0] - 1] if body[0] else []
    block = lines[body[0] : body[-1] + 1]
    continued = len(block) > 1 and all(line.text.endswith(",") for line in block[:-1])
    data = [row for row in data if [cell.text for cell in row] != [cell.text for cell in heading]]
    columns = {p: [row[p] if p < len(row) else Cell("", row[0].line) for row in data] for p in usual}
    names = {p: heading[p].text if p < len(heading) else "" for p in usual}
    counters = [p for p in usual if names[p].lower() in _INDEX_NAMES] or [p for p in usual if _counts(columns[p])]
    if continued and not column and not block[-1].text.endswith(",") and len(heading) < 2 and usual[0] == 0:
        return _flat(block)
    if len(data) == 2 and len(usual) > 3 and _counts([cell for cell in data[0] if cell.numeric]):
        return _flat(block) if continued and data[1][0].numeric else _across(*data)
    if len(usual) == 1 and len(counts) > 1 and not column:
        odd = next(row for row, pattern in zip(rows, patterns, strict=True) if pattern and pattern != usual)
        if odd in data:
            raise InputError(f"line {odd[0].line} has several numbers, and the other lines have one term each")
    wrapped = len(counts) > 1 or len(data) < 3 or continued
    if len(usual) > 1 and wrapped and not column and (not counters or len(data) < 3):
        return _flat(block)
    if len(usual) == 1 and names[usual[0]].lower() in _INDEX_NAMES and _counts(columns[usual[0]]) and not column:
        raise InputError(f"the only column of numbers, {names[usual[0]]}, is an index")
    for line, row in zip(block, rows[body[0] :], strict=False):
        _refuse_surplus(line, row, max(usual[-1] + 1, len(heading)), len(data[0]))
    chosen = _choose(names, counters[:1] if len(usual) > 1 else [], column)
    indices = [p for p in counters if p != chosen]
    if not heading and all(re.fullmatch(r"\s*\d+ \d+/\d+", line.text) for line in block):
        _refuse_mixed(block, columns[chosen])
    return _indexed(columns[indices[0]], columns[chosen]) if indices else Listing(tuple(numbers(columns[chosen])))


def _across(indices: list[Cell], terms: list[Cell]) -> Listing:
    """Two rows that stand for two columns. Without names they might as well be one list."""
    if indices[0].numeric and terms[0].numeric:
        raise InputError(
            f"line {indices[0].line} may hold indices or the first terms. "
            "If they are indices, start the two lines with the names n and a; if terms, end it with a comma"
        )
    first, second = (list(dropwhile(lambda cell: not re.match(r"\W*\d", cell.text), row)) for row in (indices, terms))
    for row in first, second:
        while row and not row[-1].text:
            row.pop()
    if len(second) > len(first):
        raise second[len(first)].fault("has no index above it")
    return _indexed(first[: len(second)], second)


def _refuse_stray(line: Cell, above: int) -> None:
    """A line that is passed over, so many lines `above` the terms, must be no term with a slip in it."""
    text = line.text.strip(' \t"|')
    if not re.search(r"\d", text):
        return
    worded = re.search(r"[^\W\d]{3}", text)
    if above > 0:
        heading = re.match(r"[A-Za-z#]", text) or re.search(r"\bn\b", text)
        doubtful = not heading and (not worded or (above == 1 and re.match(r"[-+]?\d", text)))
    else:
        one_more = re.fullmatch(r"[^\W\d]+\W+\d+\W*", text) and not _SUMMARY.match(text)
        doubtful = not worded or re.match(r"[-+]?\d", text) or one_more
    if doubtful and not re.match(r"\d{4}-\d\d-\d\d|\d+ rows", text):
        raise line.fault("is not a number. Mend it, or start the line with # to leave it out")


def _refuse_surplus(line: Cell, row: list[Cell], columns: int, first_width: int) -> None:
    """What stands beyond the last column may be the rest of a term, or further terms."""
    for place, cell in enumerate(row[columns:], columns):
        part_of_term = re.match(r"[-+*^!/.,]*\d|[*^!×]|(thousand|[mb]illion)$", cell.text)
        if cell.numeric or (part_of_term and place >= first_width):
            raise line.fault("has more in it than the other lines. Give one term a line, without spaces in it")


def _refuse_mixed(lines: list[Cell], terms: list[Cell]) -> None:
    """`1 1/2`, `2 1/2` and so on are hardly the indices and terms of a constant sequence."""
    if len({cell.text for cell in terms}) == 1:
        raise lines[0].fault(_SEVERAL)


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

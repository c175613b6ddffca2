"""The terms of a sequence in a table: which lines hold data, which column the terms, and which their indices."""

from __future__ import annotations

import csv
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, pairwise

from lakatos.conjecture.guess.numerals import Cell, numbers
from lakatos.conjecture.guess.terms import SEVERAL, Listing, by_index, in_a_run
from lakatos.errors import InputError

SPREADSHEET_ERROR = r"#(N/A|[A-Z/0]+[!?])"
_INDEX_NAMES = {"n", "i", "k", "index", "idx", "#", "no", "no."}
_NO_VALUE = re.compile(rf"(?i:nan|n/?a|null|none|[-+]?inf(inity)?)|{SPREADSHEET_ERROR}")
_SUMMARY = re.compile(r"(?i)\W*(grand |sub)?(total|sum|count|mean|average|median|min|max|gesamt|somme|suma|page|rows)")


@dataclass(frozen=True)
class _Table:
    """The lines from the first that holds data to the last, and their cells."""

    lines: list[Cell]
    rows: list[list[Cell]]
    heading: list[Cell]
    places: tuple[int, ...]
    """Where most rows have their numbers."""

    @cached_property
    def data(self) -> list[list[Cell]]:
        """Without the heading, where a new page repeats it."""
        heading = [cell.text for cell in self.heading]
        return [row for row in self.rows if [cell.text for cell in row] != heading]

    @cached_property
    def names(self) -> dict[int, str]:
        return {place: self.heading[place].text if place < len(self.heading) else "" for place in self.places}

    @cached_property
    def counters(self) -> list[int]:
        """The columns that are named as an index is, or else those that look like one."""
        named = [place for place, name in self.names.items() if name.lower() in _INDEX_NAMES]
        return named or [place for place in self.places if _counts(self.column(place))]

    @property
    def is_continued(self) -> bool:
        """Whether a comma ends each line before the last."""
        return len(self.lines) > 1 and all(line.text.endswith(",") for line in self.lines[:-1])

    def column(self, place: int) -> list[Cell]:
        return [row[place] if place < len(row) else Cell("", row[0].line) for row in self.data]


def in_a_table(lines: list[Cell], column: str | None) -> Listing:
    """Lines that turn out to be one list, wrapped, are read as that."""
    rows = _rows(lines)
    layouts = Counter(places for places in map(_numeric_places, rows) if places)
    if len(lines) == 1 or not layouts:
        return in_a_run(lines)
    table = _without_margins(lines, rows, max(layouts, key=lambda places: (layouts[places], len(places))))
    data, width = table.data, len(table.places)
    is_one_list = table.is_continued and not table.lines[-1].text.endswith(",") and len(table.heading) < 2
    if is_one_list and table.places[0] == 0 and not column:
        return in_a_run(table.lines)
    if len(data) == 2 and width > 3 and _counts([cell for cell in data[0] if cell.numeric]):
        return in_a_run(table.lines) if table.is_continued and data[1][0].numeric else _across(*data)
    if width == 1 and not column:
        _check_only_column(table, rows)
    is_wrapped = len(data) < 3 or ((len(layouts) > 1 or table.is_continued) and not table.counters)
    if width > 1 and is_wrapped and not column:
        return in_a_run(table.lines)
    return _down(table, column)


def _numeric_places(row: list[Cell]) -> tuple[int, ...]:
    return tuple(place for place, cell in enumerate(row) if cell.numeric)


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


def _without_margins(lines: list[Cell], rows: list[list[Cell]], places: tuple[int, ...]) -> _Table:
    """Titles stand above the data, and totals below."""
    body = [at for at, row in enumerate(rows) if _holds_data(row, places)]
    first, end = body[0], body[-1] + 1
    if len(places) == 1 and first > 1 and len(rows[first - 2]) == 1 and rows[first - 1][-1].numeric:
        raise lines[first - 1].fault("is not a number")  # it stands under the heading, so it is no title
    for at in (*range(first), *range(end, len(lines))):
        _refuse_stray(lines[at], first - at)
    return _Table(lines[first:end], rows[first:end], rows[first - 1] if first else [], places)


def _check_only_column(table: _Table, rows: list[list[Cell]]) -> None:
    odd = next((row for row in rows if _numeric_places(row) not in ((), table.places)), None)
    if odd is not None and odd in table.data:
        raise InputError(f"line {odd[0].line} has several numbers, and the other lines have one term each")
    ((place, name),) = table.names.items()
    if name.lower() in _INDEX_NAMES and _counts(table.column(place)):
        raise InputError(f"the only column of numbers, {name}, is an index")


def _down(table: _Table, column: str | None) -> Listing:
    """The terms of one column, by the indices of another if there is one."""
    for line, row in zip(table.lines, table.rows, strict=True):
        _refuse_surplus(line, row, max(table.places[-1] + 1, len(table.heading)), len(table.data[0]))
    chosen = _choose(table.names, table.counters[:1] if len(table.places) > 1 else [], column)
    terms = table.column(chosen)
    if not table.heading and all(re.fullmatch(r"\s*\d+ \d+/\d+", line.text) for line in table.lines):
        _refuse_mixed(table.lines, terms)
    indices = [place for place in table.counters if place != chosen]
    return by_index(table.column(indices[0]), terms) if indices else Listing(tuple(numbers(terms)))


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
    return by_index(first[: len(second)], second)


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
        raise lines[0].fault(SEVERAL)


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

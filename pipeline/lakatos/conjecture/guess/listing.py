"""The terms of a sequence as people have them: typed, a list, a column of a table, an OEIS b-file or an OEIS entry."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from lakatos.conjecture.guess.numerals import Cell
from lakatos.conjecture.guess.tables import SPREADSHEET_ERROR, in_a_table
from lakatos.conjecture.guess.terms import NO_TERMS, Listing, by_index, in_a_run
from lakatos.errors import InputError
from lakatos.language.read.files import text_of

_MOST_BYTES = 200_000_000
"""A b-file of long terms is far larger than any file of claims."""
_LOOKALIKES = str.maketrans("−–’、", "--',", "\ufeff\u200b\x1a")
_COMMENT = re.compile(rf"(^|\s)(?!{SPREADSHEET_ERROR})(#|//).*")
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
        raise InputError(NO_TERMS)
    whole = "\n".join(line.text for line in lines)
    if len(_EQUATION.findall(whole)) > 1:
        return _equations(lines)
    if re.fullmatch(r"(?s)([\w ()]*(=|:=?|<-))?\s*(\w*\(?[\[{]|c?\().*[\]})];?\s*", whole) and column is None:
        return _bracketed(lines)
    return in_a_table(lines, column)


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
    return by_index([Cell(match[2], line) for match, line in found], [Cell(match[3], line) for match, line in found])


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
    return Listing(in_a_run(lines).terms, int(found[1]) if found else None)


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
        return by_index([index for index, _ in pairs], [term for _, term in pairs])
    return in_a_run([Cell(re.sub(r"[\[\](){}\"']", " ", line.text), line.line) for line in lines])

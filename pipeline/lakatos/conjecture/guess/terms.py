"""Cells that are known to be terms: one after another, or each with its index."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from lakatos.conjecture.guess.numerals import Cell, numbers
from lakatos.errors import InputError
from lakatos.evaluate.rationals import Rational

NO_TERMS = "there are no terms here. Give numbers, as in: 1, 1, 2, 5, 14, 42, 132, 429"
_ONE_SPACED_TERM = re.compile(r"-?\d{1,3}( \d{3})+|-?\d+ \d+/\d+")
SEVERAL = "may be one term or several. Leave out thousands separators, write 1 1/2 as 3/2, and put commas between terms"


@dataclass(frozen=True)
class Listing:
    terms: tuple[Rational, ...]
    offset: int | None = None
    """The index of the first term, if the text says."""


def in_a_run(lines: list[Cell]) -> Listing:
    """Terms one after another, over any number of lines."""
    texts = [re.sub(r"\s*/\s*", "/", re.sub(r"^[^\d]*[:=]", "", line.text)).strip() for line in lines]
    texts[-1] = re.sub(r"\s*(\.\.\.+|\.|\?|etc\.?)[,;]?$", "", texts[-1].rstrip())
    punctuated = any(re.search(r"[,;|]", text.strip(",;| ")) for text in texts)
    cells: list[Cell] = []
    for line, text in zip(lines, texts, strict=True):
        cells += _cells(Cell(text.strip(",;| "), line.line), punctuated, len(lines) > 1)
    if not cells:
        raise InputError(NO_TERMS)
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
        raise Cell(grouped[0], line.line).fault(SEVERAL)
    if among_lines and _ONE_SPACED_TERM.fullmatch(text):
        raise line.fault(SEVERAL)
    parts = re.split(r"\s*[,;|\t]\s*" if punctuated else r"\s+", text) if text else []
    cells = [Cell(part.strip('"'), line.line) for part in parts]
    for cell in cells:
        if re.search(r"\d\s+[-+]?\d", cell.text):
            raise cell.fault(SEVERAL)
    return cells


def by_index(indices: list[Cell], cells: list[Cell]) -> Listing:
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

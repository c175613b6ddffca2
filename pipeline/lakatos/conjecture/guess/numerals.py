"""Exact numbers as people and spreadsheets write them. What may have been rounded is refused by name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from flint import fmpz

from lakatos.errors import InputError
from lakatos.evaluate.rationals import Rational

SPREADSHEET_DIGITS = 15
_NUMERIC = re.compile(r"['(]?[-+]? ?[.,]?\d[\d.,'_ /]*([eE][-+]?\d+)?[-)L]?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,'_ ])\d{3}(\1\d{3})*")


@dataclass(frozen=True)
class Cell:
    text: str
    line: int

    @property
    def numeric(self) -> bool:
        """Whether it is meant as a number, exact or not."""
        return _NUMERIC.fullmatch(self.text) is not None

    def fault(self, cause: str) -> InputError:
        shown = self.text if len(self.text) <= 40 else f"{self.text[:37]}..."
        return InputError(f"line {self.line}: {shown!r} {cause}")


def numbers(cells: Sequence[Cell]) -> list[Rational]:
    """Read one column. A mark that sets off thousands twice in some cell does so in all of them."""
    marks = {"'", "_", " "} | {found[1] for cell in cells if (found := _GROUPED.search(cell.text)) and found[2]}
    values = [_number(cell, marks) for cell in cells]
    _refuse_cut_digits(cells, values)
    return values


def _number(cell: Cell, marks: set[str]) -> Rational:
    if not cell.numeric:
        raise cell.fault("is not a number" if cell.text else "stands where a term should be: a term is missing")
    if "e" in cell.text.lower():
        return _scientific(cell)
    negative = "-" in cell.text or cell.text.startswith("(")
    whole = [_whole(part.strip(), cell, marks) for part in cell.text.strip("'()+-L ").split("/")]
    if len(whole) > 2 or whole[1:] == [0]:
        raise cell.fault("is not a number")
    value = Fraction(*whole) * (-1 if negative else 1)
    return value.numerator if value.denominator == 1 else value


def _scientific(cell: Cell) -> int:
    """Only if every digit down to the units is shown, and a spreadsheet could have kept them all."""
    if found := re.fullmatch(r"([-+]?\d)(?:[.,](\d{1,20}))?[eE]\+?(\d{1,2})", cell.text):
        decimals, exponent = found[2] or "", int(found[3])
        if exponent <= len(decimals) and exponent < SPREADSHEET_DIGITS and not decimals[exponent:].strip("0"):
            return int(found[1] + decimals[:exponent])
    raise cell.fault("is a rounded value. Give every digit; in a spreadsheet, format the column as text")


def _whole(text: str, cell: Cell, marks: set[str]) -> int:
    if (grouped := _GROUPED.fullmatch(text)) and grouped[1] not in marks:
        raise cell.fault("may be a decimal or have a thousands separator. Write a whole number or a fraction like 5/4")
    if not grouped:
        text = re.sub(r"[.,]0*$", "", text)
        grouped = _GROUPED.fullmatch(text)
    digits = text.replace(grouped[1], "") if grouped else text
    if not re.fullmatch(r"[0-9]+", digits):
        raise cell.fault("is not exact, or is rounded. Write a whole number, or a fraction like 1/3")
    return int(fmpz(digits))  # Python's own `int` refuses more than 4300 digits


def _refuse_cut_digits(cells: Sequence[Cell], values: Sequence[Rational]) -> None:
    """A spreadsheet keeps 15 digits and writes zeros for the rest, which shows as zeros that begin just there."""
    limit = 10**SPREADSHEET_DIGITS
    long = [
        (cell, str(fmpz(abs(int(v))))) for cell, v in zip(cells, values, strict=True) if v == int(v) and abs(v) >= limit
    ]
    short = [value for value in values if abs(value) < limit]
    kept = [len(digits.rstrip("0")) for _, digits in long]
    if len(kept) >= 3 and max(kept) == SPREADSHEET_DIGITS and any(value % 10 for value in short[-3:]):
        raise long[0][0].fault(
            f"and the later terms are rounded to {SPREADSHEET_DIGITS} digits, as a spreadsheet does. "
            "Give every digit, or leave them out"
        )

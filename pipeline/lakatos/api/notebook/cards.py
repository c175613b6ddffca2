"""Results as HTML, with formulas in MathML, which needs no script. Every function here escapes the text it is given.

Those that take `parts` or `cells` take HTML, as the others return it. Colours are inherited, to suit any theme.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Protocol, TypeVar

from lakatos.kernel.terms import Term
from lakatos.knowledge.typesetting import SetLine, Style

_COLOURS = {"proved": "#2a9160", "refuted": "#d2493d", "open": "#b9811a", None: "#8b8f96"}
_NO_MATHJAX = "tex2jax_ignore mathjax_ignore"
"""Or a notebook would typeset whatever stands between two dollar signs of a user's text."""
_MOST_LISTED = 50


class _Shown(Protocol):
    def _repr_html_(self) -> str: ...


_T = TypeVar("_T", bound=_Shown)


class Shelf(list[_T]):
    """A list that a notebook shows as its members, one under another."""

    def _repr_html_(self) -> str | None:
        return _stacked([each._repr_html_() for each in self[:_MOST_LISTED]], len(self)) if self else None


def card(verdict: str | None, name: str | None, *parts: str) -> str:
    colour = _COLOURS[verdict]
    heading = f'<b style="color: {colour}">{verdict or ""}</b> <b>{escape(name or "")}</b>'
    look = f"border-left: 3px solid {colour}; padding: 0.1em 0.8em; margin: 0.5em 0"
    return f'<div class="{_NO_MATHJAX}" style="{look}"><div>{heading}</div>{"".join(parts)}</div>'


def section(heading: str, parts: Sequence[str], total: int) -> str:
    """Of `total` things, the first are shown."""
    title = f'<div class="{_NO_MATHJAX}" style="margin-top: 0.6em"><b>{escape(heading)}</b></div>'
    return title + _stacked(parts, total)


def _stacked(parts: Sequence[str], total: int) -> str:
    return "".join(parts) + notes([f"and {total - len(parts):,} more"] if total > len(parts) else [])


def statement(claim: Term | None, text: str, definitions: str) -> str:
    """The `text` and `definitions` are shown as they are if there is no term."""
    from lakatos.explorer import typeset

    shown = typeset.verbatim(text, definitions) if claim is None else typeset.typeset(claim)
    domain = f' <span style="opacity: 0.7; margin-left: 1em">for all {shown.domain}</span>' if shown.domain else ""
    where = "".join(f'<div style="opacity: 0.85">where {each}</div>' for each in shown.definitions)
    return _displayed(f"{shown.statement}{domain}") + where


def formula(term: Term | None, text: str = "") -> str:
    from lakatos.explorer import typeset

    return _verbatim(text) if term is None else str(typeset.formula(term))


def formulas(terms: Sequence[Term], text: str) -> str:
    """The `text` is shown as it is if there are no terms."""
    return _displayed(",&emsp;".join(map(formula, terms)) or _verbatim(text))


def _displayed(part: str) -> str:
    return f'<div style="font-size: 115%; margin: 0.3em 0">{part}</div>'


def citation(name: str, claim: Term | None) -> str:
    return f"theorem {escape(name)}" + ("" if claim is None else f" ({formula(claim)})")


def notes(lines: Iterable[str]) -> str:
    return "".join(f'<div style="opacity: 0.7; white-space: pre-wrap">{escape(line)}</div>' for line in lines)


def texts(words: Iterable[str]) -> list[str]:
    return [escape(word) for word in words]


def table(cells: Iterable[Sequence[str]]) -> str:
    padded = '<td style="padding: 0.3em 0.6em; text-align: right">{}</td>'.format
    rows = "".join(f"<tr>{''.join(map(padded, row))}</tr>" for row in cells if row)
    return f'<div style="overflow: auto hidden"><table style="table-layout: auto">{rows}</table></div>' if rows else ""


def style(theorem: Callable[[str], str]) -> Style:
    """For the lines of an `account`."""
    return Style(escape, formula, _verbatim, theorem)


def account(lines: Iterable[SetLine]) -> str:
    return "".join(
        f'<div style="margin: 0.3em 0 0.3em {1.5 * line.depth}em">{line.text}{table(line.table)}</div>'
        for line in lines
    )


def latex_line(verdict: str, latex: str | None, *, vacuous: bool = False) -> str | None:
    """For a notebook that is exported to PDF, where HTML is not shown."""
    return latex and rf"$\displaystyle \textbf{{{verdict}{' (vacuous)' if vacuous else ''}:}}\quad {latex}$"


def _verbatim(text: str) -> str:
    return f"<code>{escape(text)}</code>"

"""What the two LaTeX exports share: the preamble, text that stays text, and accounts of claims."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence

from lakatos.knowledge.overwriting import BLANK_SEAL
from lakatos.knowledge.typesetting import SetLine

PREAMBLE = r"""\documentclass{article}
\usepackage[margin=25mm]{geometry}
\usepackage{amsmath, amssymb, amsthm}
\theoremstyle{definition}
\newtheorem{theorem}{Theorem}
\newtheorem{lemma}[theorem]{Lemma}
\newtheorem{corollary}[theorem]{Corollary}
\newtheorem{definition}[theorem]{Definition}
\newtheorem{counterexample}[theorem]{False claim}
\newtheorem{conjecture}[theorem]{Conjecture}
\setlength{\parindent}{0pt}
\setlength{\parskip}{2pt}
\setlength{\lineskip}{3pt}
\setlength{\lineskiplimit}{2pt}
\raggedright"""
ENDING = f"\\end{{document}}\n% {BLANK_SEAL}\n"

_SPECIAL = {
    **{each: f"\\{each}" for each in "_%&#${}"},
    **{each: f"{{{each}}}" for each in "[]"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
}
_WIDEST_ROW = 60
"""Characters of the values in a row of a table, with two for each gap."""


def text(words: str) -> str:
    """Only what every TeX engine sets as it stands. Accents are dropped, and other letters become question marks."""
    letters = (each for each in unicodedata.normalize("NFKD", words) if not unicodedata.combining(each))
    return "".join(_SPECIAL.get(each, each if each.isascii() and each.isprintable() else "?") for each in letters)


def verbatim(words: str) -> str:
    return rf"\texttt{{{text(words)}}}"


def inline(formula: str) -> str:
    """In the line, where TeX can break it."""
    return rf"$\displaystyle {formula}$"


def paragraphs(lines: Sequence[SetLine]) -> Iterator[str]:
    """The last is left open, for the sign that ends a proof."""
    for number, line in enumerate(lines, 1):
        body = "\n".join([line.text, *table(line.table)])
        if line.depth:
            last = r"\qedhere" if number == len(lines) else ""
            yield rf"{{\leftskip={1.5 * line.depth}em {body}{last}\par}}"
        else:
            yield body if number == len(lines) else body + r"\par"


def table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Each row has its heading first. A wide table is cut into several."""
    if not rows:
        return
    widest = max(len(value) for row in rows for value in row[1:])
    columns = max(1, _WIDEST_ROW // (widest + 2))
    for start in range(1, len(rows[0]), columns):
        first, *rest = (" & ".join([row[0], *row[start : start + columns]]) + r" \\" for row in rows)
        yield rf"\begin{{center}}\begin{{tabular}}{{l|*{{{len(rows[0][start : start + columns])}}}{{c}}}}"
        yield from (first + r" \hline", *rest)
        yield r"\end{tabular}\end{center}"

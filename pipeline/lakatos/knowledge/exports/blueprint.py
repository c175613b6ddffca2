"""A LaTeX document whose body is also the content of a leanblueprint, with `\\lean`, `\\leanok` and `\\uses`."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator

from lakatos.kernel.sorts import Data
from lakatos.kernel.terms import Call, Function, Term, subterms, types_used
from lakatos.kernel.translator import function_name, type_name
from lakatos.knowledge.exports.publication import Publication, Published
from lakatos.knowledge.lake.layout import in_citation_order
from lakatos.knowledge.overwriting import BLANK_SEAL
from lakatos.language.show.latex import declaration, equations, latex

_OPENING = r"""\documentclass{article}
\usepackage[margin=25mm]{geometry}
\usepackage{amsmath, amssymb, amsthm}
\newtheorem{theorem}{Theorem}
\newtheorem{lemma}[theorem]{Lemma}
\newtheorem{corollary}[theorem]{Corollary}
\theoremstyle{definition}
\newtheorem{definition}[theorem]{Definition}
% In a blueprint, leanblueprint gives these three their meaning.
\providecommand{\lean}[1]{}
\providecommand{\leanok}{}
\providecommand{\uses}[1]{}
\begin{document}
\section*{Theorems checked by Lean}
"""


def as_latex(publication: Publication) -> str:
    """Each statement comes after all that it needs."""
    theorems = {theorem.proof.lean_name: theorem for theorem in publication.theorems}
    blocks = [
        *map(_type, types_used(*(theorem.formula for theorem in publication.theorems))),
        *(_definition(publication, function) for function in publication.functions),
        *(_theorem(publication, theorems[entry.name]) for entry in in_citation_order(publication.entries)),
    ]
    body = ["\n".join(block) + "\n" for block in blocks]
    return "\n".join([_OPENING, *body, r"\end{document}", f"% {BLANK_SEAL}", ""])


def _type(data: Data) -> Iterator[str]:
    yield rf"\begin{{definition}}\label{{type:{data.digest[:12]}}}"
    yield from _macros(type_name(data), ())
    yield f"${declaration(data)}$."
    yield r"\end{definition}"


def _definition(publication: Publication, function: Function) -> Iterator[str]:
    group = function.group or (function,)  # a blueprint's graph has no cycles
    needs = [each for each in _called(equation.body for equation in function.equations) if each not in group]
    yield rf"\begin{{definition}}\label{{{_label(function)}}}"
    yield from _macros(function_name(function), map(_label, needs))
    yield ",\\quad\n".join(_formula(publication, equation) for equation in equations(function)) + "."
    yield r"\end{definition}"


def _theorem(publication: Publication, theorem: Published) -> Iterator[str]:
    about = theorem.about
    kind = "lemma" if about.kind == "lemma" else "corollary" if about.parent in theorem.uses else "theorem"
    title = ", ".join(filter(None, (_text(about.name or ""), "vacuous" * about.vacuous)))
    yield rf"\begin{{{kind}}}{f'[{title}]' * bool(title)}\label{{thm:{about.id}}}"
    yield from _macros(theorem.proof.lean_name, map(_label, _called([theorem.formula])))
    yield f"{_formula(publication, theorem.formula)}."
    if about.vacuous:
        yield "Nothing meets the hypotheses."
    yield rf"\end{{{kind}}}"
    yield r"\begin{proof}"
    yield from _macros(None, (f"thm:{used}" for used in theorem.uses))
    sources = ", ".join(rf"\ref{{thm:{used}}}" for used in theorem.uses)
    yield rf"Checked by Lean as \texttt{{{_text(theorem.proof.lean_name)}}}{f', from {sources}' * bool(sources)}."
    yield r"\end{proof}"


def _formula(publication: Publication, term: Term) -> str:
    """In the line, where TeX can break it."""
    return rf"$\displaystyle {latex(term, publication.names)}$"


def _macros(lean_name: str | None, labels: Iterable[str]) -> Iterator[str]:
    yield (rf"\lean{{Lakatos.{lean_name}}}" if lean_name else "") + r"\leanok"
    if used := ", ".join(labels):
        yield rf"\uses{{{used}}}"


def _called(terms: Iterable[Term]) -> list[Function]:
    return list(dict.fromkeys(node.function for term in terms for node in subterms(term) if isinstance(node, Call)))


def _label(function: Function) -> str:
    return f"def:{function.digest[:12]}"


def _text(name: str) -> str:
    """Only what every TeX engine sets as it stands. Accents are dropped, and other letters become question marks."""
    letters = (each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    return "".join(
        r"\_" if each == "_" else each if each.isascii() and (each.isalnum() or each in " .'-") else "?"
        for each in letters
    )

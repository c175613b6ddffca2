"""A LaTeX document whose body is also the content of a leanblueprint, with `\\lean`, `\\leanok` and `\\uses`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lakatos.kernel.terms import Call, Function, Term, subterms
from lakatos.kernel.translator import function_name
from lakatos.knowledge.chapter import Chapter
from lakatos.knowledge.exports import tex
from lakatos.knowledge.exports.publication import Published
from lakatos.knowledge.store import Store
from lakatos.knowledge.typesetting import Style, typeset
from lakatos.language.show.latex import equations, latex

_OPENING = r"""% In a blueprint, leanblueprint gives these three their meaning.
\providecommand{\lean}[1]{}
\providecommand{\leanok}{}
\providecommand{\uses}[1]{}
\begin{document}
\section*{Theorems checked by Lean}
"""


def as_latex(store: Store, chapter: Chapter) -> str:
    """Each statement comes after all that it needs."""
    publication = chapter.publication

    def formula(term: Term) -> str:
        return tex.inline(latex(term, publication.names))

    style = Style(tex.text, formula, tex.verbatim, lambda identity: rf"Theorem~\ref{{thm:{identity}}}")
    blocks = [
        *(_definition(function, style) for function in publication.functions),
        *(_theorem(store, theorem, style) for theorem in chapter.theorems),
    ]
    return "\n".join([tex.PREAMBLE, _OPENING, *("\n".join(block) + "\n" for block in blocks), tex.ENDING])


def _definition(function: Function, style: Style) -> Iterator[str]:
    group = function.group or (function,)  # a blueprint's graph has no cycles
    needs = [each for each in _called(equation.body for equation in function.equations) if each not in group]
    yield rf"\begin{{definition}}\label{{{_label(function)}}}"
    yield from _macros(function_name(function), map(_label, needs))
    yield ",\\quad\n".join(map(style.formula, equations(function))) + "."
    yield r"\end{definition}"


def _theorem(store: Store, theorem: Published, style: Style) -> Iterator[str]:
    about = theorem.about
    title = ", ".join(filter(None, (tex.text(about.name or ""), "vacuous" if about.vacuous else "")))
    yield rf"\begin{{{theorem.kind}}}{f'[{title}]' if title else ''}\label{{thm:{about.id}}}"
    yield from _macros(theorem.proof.lean_name, map(_label, _called([theorem.formula])))
    yield f"{style.formula(theorem.formula)}."
    if about.vacuous:
        yield "Nothing meets the hypotheses."
    yield rf"\end{{{theorem.kind}}}"
    yield r"\begin{proof}"
    yield from _macros(None, (f"thm:{used}" for used in theorem.uses))
    yield from tex.paragraphs(typeset(store, store.claim(about.id), style))
    yield r"\end{proof}"


def _macros(lean_name: str | None, labels: Iterable[str]) -> Iterator[str]:
    yield (rf"\lean{{Lakatos.{lean_name}}}" if lean_name else "") + r"\leanok"
    if used := ", ".join(labels):
        yield rf"\uses{{{used}}}"


def _called(terms: Iterable[Term]) -> list[Function]:
    return list(dict.fromkeys(node.function for term in terms for node in subterms(term) if isinstance(node, Call)))


def _label(function: Function) -> str:
    return f"def:{function.digest[:12]}"

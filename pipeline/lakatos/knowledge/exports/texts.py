"""A chapter for people to read, in LaTeX or in Markdown. One walk through it serves both."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Protocol

from lakatos.kernel.terms import Term
from lakatos.knowledge.chapter import Chapter, ShownDefinition, Unproved
from lakatos.knowledge.exports import tex
from lakatos.knowledge.listing import Listed
from lakatos.knowledge.overwriting import BLANK_SEAL
from lakatos.knowledge.store import Store
from lakatos.knowledge.typesetting import SetLine, Style, typeset
from lakatos.language.show.latex import declaration, latex, said_aloud
from lakatos.phrases import counted


class _Markup(Protocol):
    """What is given to a method is in the markup already, unless it is called `words`."""

    def text(self, words: str) -> str: ...
    def verbatim(self, words: str) -> str: ...
    def math(self, formula: str) -> str: ...
    def heading(self, level: int, title: str) -> str: ...
    def reference(self, kind: str, number: int, label: str) -> str: ...
    def statement(self, kind: str, number: int, label: str, title: str, body: str) -> str: ...
    def table(self, rows: Sequence[Sequence[str]]) -> str: ...
    def account(self, lines: Sequence[SetLine], *, is_proof: bool) -> str: ...


_KINDS = {"counterexample": "False claim"}


class _Latex:
    text = staticmethod(tex.text)
    verbatim = staticmethod(tex.verbatim)
    math = staticmethod(tex.inline)

    def heading(self, level: int, title: str) -> str:
        if level == 0:
            return rf"\begin{{center}}\LARGE {title}\end{{center}}"
        return rf"\{'sub' * (level - 1)}section{{{title}}}"

    def reference(self, kind: str, number: int, label: str) -> str:
        return rf"{kind.capitalize()}~\ref{{{label}}}"

    def statement(self, kind: str, number: int, label: str, title: str, body: str) -> str:
        named = f"[{title}]" if title else ""
        return f"\\begin{{{kind}}}{named}\\label{{{label}}}\n{body}\n\\end{{{kind}}}"

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        return "\n".join(tex.table(rows))

    def account(self, lines: Sequence[SetLine], *, is_proof: bool) -> str:
        if is_proof:
            return "\n".join([r"\begin{proof}", *tex.paragraphs(lines), r"\end{proof}"])
        return " ".join(line.text for line in lines)


class _Markdown:
    def text(self, words: str) -> str:
        return re.sub(r"([\\`*_\[\]<>&$|#~!])", r"\\\1", re.sub(r"\s", " ", words))

    def verbatim(self, words: str) -> str:
        return f"`{' '.join(words.replace('`', ' ').split())}`"

    def math(self, formula: str) -> str:
        return f"${formula}$".replace("|", r"\vert ").replace("<", r"\lt ").replace(">", r"\gt ")

    def heading(self, level: int, title: str) -> str:
        return f"{'#' * (level + 1)} {title}"

    def reference(self, kind: str, number: int, label: str) -> str:
        return f"[{kind.capitalize()} {number}](#{label})"

    def statement(self, kind: str, number: int, label: str, title: str, body: str) -> str:
        named = f" ({title})" if title else ""
        return f'<a id="{label}"></a>**{_KINDS.get(kind, kind.capitalize())} {number}**{named}. {body}'

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        first, *rest = rows
        return "\n".join(f"| {' | '.join(row)} |" for row in (first, ["---"] * len(first), *rest))

    def account(self, lines: Sequence[SetLine], *, is_proof: bool) -> str:
        if not is_proof:
            return " ".join(line.text for line in lines)
        rows: list[str] = []
        for number, line in enumerate(lines):
            text = line.text if number else f"*Proof.* {line.text}"
            if number == len(lines) - 1:
                text += " ∎"
            if number:
                rows.append(">" * min(line.depth, lines[number - 1].depth))
            block = [text, "", *self.table(line.table).splitlines()] if line.table else [text]
            rows += [f"{'>' * line.depth} {row}".strip() for row in block]
        return "\n".join(rows)


def as_chapter(store: Store, chapter: Chapter) -> str:
    blocks = _Text(store, chapter, _Latex()).blocks()
    return "\n\n".join([tex.PREAMBLE + "\n" + r"\begin{document}", *blocks, tex.ENDING])


def as_markdown(store: Store, chapter: Chapter) -> str:
    return "\n\n".join([*_Text(store, chapter, _Markdown()).blocks(), f"<!-- {BLANK_SEAL} -->\n"])


class _Text:
    def __init__(self, store: Store, chapter: Chapter, markup: _Markup) -> None:
        self._store, self._chapter, self._markup = store, chapter, markup
        self._style = Style(markup.text, self._formula, markup.verbatim, self._cited)
        self._references: dict[str, str] = {}
        self._count = 0

    def blocks(self) -> Iterator[str]:
        chapter, markup = self._chapter, self._markup
        theories = list(dict.fromkeys(section.theory for section in chapter.sections))
        is_divided = len(theories) > 1
        yield markup.heading(0, self._title(theories[0]) if len(theories) == 1 and theories[0] else "Theorems")
        yield (
            f"Lean's kernel has checked a proof of each theorem here ({len(chapter.theorems):,} in all). The proofs"
            " below are told from the same steps, without the side conditions and with routine algebra left unsaid."
        )
        if chapter.types or chapter.definitions:
            yield markup.heading(1, "Definitions")
        for data in chapter.types:
            yield self._numbered("definition", None, "", markup.math(declaration(data)) + ".")
        for definition in chapter.definitions:
            yield from self._definition(definition)
        for theory in theories:
            if is_divided:
                yield markup.heading(1, self._title(theory) if theory else "Other claims")
            for section in (section for section in chapter.sections if section.theory == theory):
                yield markup.heading(2 if is_divided else 1, section.title)
                for theorem in section.theorems:
                    yield from self._claim(theorem.kind, theorem.about, theorem.formula)
        yield from self._unproved("Counterexamples", "counterexample", chapter.refuted)
        yield from self._unproved("Open conjectures", "conjecture", chapter.open)
        if chapter.left_out:
            yield f"The workspace holds {counted(chapter.left_out, 'more conjecture')} of lower rank, refuted or open."

    def _title(self, theory: str) -> str:
        return self._markup.text(theory[:1].upper() + theory[1:])

    def _definition(self, definition: ShownDefinition) -> Iterator[str]:
        body = ", ".join(map(self._formula, definition.equations)) + "."
        yield self._numbered("definition", None, definition.name, body)
        if definition.term is not None and definition.values:
            indices = [self._markup.math("n"), *map(str, definition.values)]
            values = [self._markup.text(value) for value in definition.values.values()]
            yield self._markup.table([indices, [self._formula(definition.term), *values]])

    def _unproved(self, title: str, kind: str, claims: Sequence[Unproved]) -> Iterator[str]:
        if claims:
            yield self._markup.heading(1, title)
        for claim in claims:
            yield from self._claim(kind, claim.about, claim.formula)

    def _claim(self, kind: str, about: Listed, formula: Term) -> Iterator[str]:
        statement, domains = said_aloud(formula, self._chapter.names)
        opening = f"For all {' and '.join(map(self._markup.math, domains))}, " if domains else ""
        remark = " Nothing meets the hypotheses." if about.vacuous else ""
        yield self._numbered(kind, about.id, about.name or "", f"{opening}{self._markup.math(statement)}.{remark}")
        lines = typeset(self._store, self._store.claim(about.id), self._style)
        yield self._markup.account(lines, is_proof=about.verdict == "proved")

    def _numbered(self, kind: str, identity: str | None, name: str, body: str) -> str:
        self._count += 1
        label = f"claim-{identity}" if identity else f"definition-{self._count}"
        if identity:
            self._references[identity] = self._markup.reference(kind, self._count, label)
        return self._markup.statement(kind, self._count, label, self._markup.text(name), body)

    def _formula(self, term: Term) -> str:
        return self._markup.math(latex(term, self._chapter.names))

    def _cited(self, identity: str) -> str:
        return self._references.get(identity, "an earlier theorem")

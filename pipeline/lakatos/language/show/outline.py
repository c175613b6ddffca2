"""A proof in sentences, as it is stored beside its Lean text. Formulas are kept apart from words, to be typeset."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import Formatter


@dataclass(frozen=True)
class Formula:
    text: str
    """In the plain spelling."""
    closed: str
    """A claim that ends in it, or in it as the left side of an equation, after a `forall` for each of its variables."""
    variables: int
    is_statement: bool


@dataclass(frozen=True)
class TableRow:
    heading: Formula
    values: tuple[str, ...]


@dataclass(frozen=True)
class Sentence:
    depth: int
    words: str
    """`{0}`, `{1}`, … stand for the formulas, and `{theorem}` for the theorem that it cites."""
    formulas: tuple[Formula, ...] = ()
    claim: str | None = None
    """What it establishes, closed, with the hypotheses in force."""
    theorem: str | None = None
    """A Lean name."""
    table: tuple[TableRow, ...] = ()
    """It comes after the words."""

    def written(
        self, word: Callable[[str], str], formula: Callable[[Formula], str], theorem: Callable[[str], str]
    ) -> str:
        """The sentence, from a way to write each of its three kinds of part."""
        parts = []
        for words, field, _, _ in Formatter().parse(self.words):
            parts.append(word(words))
            if field == "theorem":
                parts.append(theorem(self.theorem or ""))
            elif field is not None:
                parts.append(formula(self.formulas[int(field)]))
        return "".join(parts)


def as_words(text: str) -> str:
    """Text as the `words` of a sentence, in which it stands for itself."""
    return text.replace("{", "{{").replace("}", "}}")


def packed(outline: Sequence[Sentence]) -> str:
    return json.dumps(list(outline), default=vars, ensure_ascii=False, separators=(",", ":"))


def unpacked(text: str) -> list[Sentence]:
    sentences = []
    for fields in json.loads(text):
        formulas = tuple(Formula(**formula) for formula in fields["formulas"])
        table = tuple(TableRow(Formula(**row["heading"]), tuple(row["values"])) for row in fields.get("table", ()))
        sentences.append(Sentence(**{**fields, "formulas": formulas, "table": table}))
    return sentences

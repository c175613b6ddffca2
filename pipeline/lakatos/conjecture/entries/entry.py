"""The parts of an OEIS entry, from its internal format, its JSON or the text of its page."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from lakatos.conjecture.guess.listing import read_terms
from lakatos.errors import InputError
from lakatos.evaluate.rationals import Rational

_TAGS = {"N": "name", "F": "formula", "C": "comment"}
_HEADINGS = (
    "OFFSET|COMMENTS?|REFERENCES|LINKS|FORMULAS?|EXAMPLES?|MAPLE|MATHEMATICA|PROG|CROSSREFS|KEYWORDS?|AUTHOR"
    "|EXTENSIONS|STATUS"
)


@dataclass(frozen=True)
class Entry:
    number: str | None
    """As `A000045`. A draft may have none."""
    offset: int
    terms: Sequence[Rational]
    name: str
    formulas: Sequence[str]
    comments: Sequence[str]

    def term(self, index: int) -> Rational | None:
        return self.terms[index - self.offset] if 0 <= index - self.offset < len(self.terms) else None


def read_entry(text: str) -> Entry:
    text = "\n".join(line.strip() for line in text.splitlines())
    text = re.sub(r"[^\S\t\n]", " ", text)  # text from a web page has no-break spaces
    listing = read_terms(text)
    if listing.offset is None:
        raise InputError("the entry has no offset, which says the index of its first term. Give the whole entry")
    if listing.offset < 0:
        raise InputError(f"the entry has the offset {listing.offset}, and only one from 0 on is read")
    if re.search(r"^%[STUVWX]\s", text, re.MULTILINE):
        parts = _internal(text)
    else:
        parts = _from_json(text) if '"data"' in text else _page(text)
    number = re.search(r"\bA\d{6}\b", " ".join(parts["number"]))
    name = " ".join(parts["name"])
    return Entry(number and number[0], listing.offset, listing.terms, name, parts["formula"], parts["comment"])


def _internal(text: str) -> dict[str, list[str]]:
    """A line without a tag, as a mail program wraps them, continues the one above."""
    fields = re.findall(r"^%(\w)[ \t]*(A\d{6})?[ \t]*(.*(?:\n[^%#\n].*)*)", text, re.MULTILINE)
    parts: dict[str, list[str]] = {part: [] for part in ("number", *_TAGS.values())}
    for tag, number, rest in fields:
        parts["number"].append(number)
        if tag in _TAGS:
            parts[_TAGS[tag]].append(" ".join(rest.split()))
    return parts


def _from_json(text: str) -> dict[str, list[str]]:
    """The entry itself, a list that holds it, or an answer with such a list as its `results`."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the entry is not valid JSON: {error}") from None
    if isinstance(found, dict):
        found = found.get("results", [found])
    if not isinstance(found, list) or len(found) != 1 or not isinstance(found[0], dict):
        raise InputError("this JSON does not hold just one OEIS entry")
    parts = {"number": [f"A{found[0]['number']:0>6}"] if isinstance(found[0].get("number"), int | str) else []}
    for part in _TAGS.values():
        lines = found[0].get(part) or []
        parts[part] = [str(line) for line in lines] if isinstance(lines, list) else [str(lines)]
    return parts


def _page(text: str) -> dict[str, list[str]]:
    """The name stands between the number and the terms, and each section under its heading."""
    top, *rest = re.split(rf"^({_HEADINGS})\b", text, flags=re.MULTILINE)
    sections = {heading.rstrip("S"): body.splitlines() for heading, body in zip(rest[::2], rest[1::2], strict=True)}
    title = re.search(r"^(A\d{6})\s+(?![\s-])(.*)", top, re.MULTILINE)  # `A000045 - OEIS` is the browser's title
    return {
        "number": [title[1]] if title else [],
        "name": [re.sub(r"\t.*", "", title[2])] if title else [],
        "formula": [line.strip() for line in sections.get("FORMULA", []) if line.strip()],
        "comment": [line.strip() for line in sections.get("COMMENT", []) if line.strip()],
    }

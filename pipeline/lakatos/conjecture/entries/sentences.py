"""The sentences of a section of an entry, and which of them the entry does not vouch for.

To take a fact for a conjecture costs one needless proof. To take a conjecture for a fact would prove it from itself. So
a doubt reaches as far as it might be meant to.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

_DOUBT = re.compile(
    r"(?i)conjec|\bconj\b|empiric|apparent|\bappears?\b|\bseem|probabl[ey]|likely|guess|perhaps|possibl[ey]|presumabl"
    r"|believe|suspect|suggest|experiment|heuristic|hypothes|\bassum|observ|unprove[dn]|not (yet )?(been )?prove[dn]"
    r"|plausibl|tentativ|speculat|numerically|evidence|superseeker|\blooks (like|as)\b|\b(no|without) proof"
    r"|(checked|verified|tested|holds|true) (only )?(for|up|through|to)\b|\bmaybe\b|\bmight\b|\?"
)
_CONFIRMS = re.compile(
    r"(?i)conjectures? (above )?((is|are) (true|correct)\b|(was |were )?(proved|confirmed|verified) by\b)"
)
_BACKWARDS = re.compile(
    r"(?i)\b(above|previous|preceding)\b"
    r"|^(?!conjecture\s*:)[^=:]*(\b(these|this|both|formula[se]?|recurrences?)\b|g\.f\.)[^=:]*$"
)
_FORWARDS = re.compile(r"(?i)\b(below|following|next|conjectures|formul(as|ae))\b")
_DATE = r"[A-Z][a-z]{2,8}\.? \d{1,2},? \d{4}"
_DATES = rf"{_DATE}(?:(?:,| and) {_DATE})*"
_AUTHOR = r"(?:_[^_=]+_|[A-Z][^\s=(),]*(?: [^\s=(),]+){0,4}?(?: \(\S+\(AT\)\S+\))?)"
_SIGNATURE = re.compile(
    rf"(?:\s|(?<=\.))(?:[-–—]+\s*|\[)(?:[Ff]rom |[A-Za-z]+ed by )?(?:_[A-Z][^_=]+_|{_AUTHOR},? {_DATE})[^=<>]*$"
)
_CREDIT = re.compile(rf"(?:\b[Ff]rom|\bby) (?:_[^_=]+_(?: and _[^_=]+_)?(?:,? {_DATES})?|{_AUTHOR},? {_DATES})")
_START, _END = re.compile(r"(?i)[(\[]start[)\]]"), re.compile(r"(?i)[(\[]end[)\]]\.?")
_HEDGES = (
    (r"\b(checked|verified|tested) (for|up to|through) (n ?(<=?|=) ?|the first )?\d[\d^,]*( terms)?", " "),
    (r"\b(I|we) conjecture( that)?|\bit (is conjectured|appears|seems|would (appear|seem))( that)?", " "),
    (r"^(appears|seems|conjectured) to (satisfy( the)?|be(?= D-finite))", " "),
    (r"(?<=g\.f\. )(appears|seems) to be", "is"),
    (
        r"\b(conjectur(es|ed|ally|al|e)( \d(?=[:.])| \(\d\))?|conj\.|empirical(ly)?|apparently|probably)(?!\w)"
        r"( formula[se]?\b| observation\b)?\s*[:,.]?",
        " ",
    ),
    (r"[(\[][\s,;.]*[)\]]|\?$", " "),
)
"""What says only how sure the author is, each with what is left of it. The last are brackets that held no more."""
_NEXT_SENTENCE = re.compile(r"(?<![gG]\.f)(?<!\.)(?:\.\s+(?=a\(|Conjec|Empiric)|[.;]\s+(?=(?:[EO]\.g|G)\.f\.))")
_AFTER_A_SERIES = re.compile(r"((?i:g\.f\.)[^;]*);\s*(?=a\(n\))")
_CONTINUED = re.compile(r"\n(?=[+*/=]|(for|if|with|where|and|except|unless)\b)|(?<=[-+*/=,])\n")


@dataclass(frozen=True)
class EntrySentence:
    text: str
    """Without its signature, and after the headings that it stands under."""
    conjectured: bool

    @property
    def bare(self) -> str:
        """Without the words that call it a conjecture, or say whose it is."""
        text = _CREDIT.sub("", self.text)
        for hedge, rest in _HEDGES:
            text = re.sub(hedge, rest, text, flags=re.IGNORECASE)
        return " ".join(text.split()).strip(" .:,")

    @property
    def has_formula(self) -> bool:
        """A long one may stand in a linked file, as in `Empirical recurrence of order 36 (see link above)`."""
        return re.search(r"(?i)=|\ba\(|g\.f\.|recurrence of order|polynomial of degree", self.text) is not None


def sentences(lines: Sequence[str]) -> list[EntrySentence]:
    found: list[EntrySentence] = []
    doubting = False
    heading = ""
    for block in _blocks(_CONTINUED.sub(" ", "\n".join(lines)).split("\n")):
        whole = " ".join(block)
        is_block = _START.search(whole) is not None
        doubted = _DOUBT.search(whole) is not None
        own = list(_under_headings(block, "" if is_block else heading, doubted or doubting))
        if doubted and not _CONFIRMS.search(whole):
            if _BACKWARDS.search(whole):
                found = [replace(each, conjectured=True) for each in found]
            doubting |= not is_block and (whole.endswith(":") or _FORWARDS.search(whole) is not None)
        if is_block or _SIGNATURE.search(whole):
            heading = ""
        elif whole.endswith(":"):
            heading = _heading(whole)
        found += own
    return found


def _blocks(lines: Sequence[str]) -> Iterator[list[str]]:
    """The lines from `(Start)` to `(End)`, or to the last if that is missing; and each other line by itself."""
    block: list[str] = []
    depth = 0
    for line in lines:
        block.append(" ".join(line.split()))
        depth = max(0, depth + len(_START.findall(line)) - len(_END.findall(line)))
        if not depth:
            yield block
            block = []
    if block:
        yield block


def _under_headings(block: Sequence[str], outer: str, conjectured: bool) -> Iterator[EntrySentence]:
    """A heading such as `For n > 3:` or `Column k:` is part of what each line under it says."""
    inner = ""
    for line in block:
        *before, line = _START.split(line)
        if before:
            outer = _heading(" ".join(before))
        line = _SIGNATURE.sub("", _END.sub("", line)).strip()
        if line.endswith(":"):
            inner = _heading(line)
            continue
        for text in _NEXT_SENTENCE.split(_AFTER_A_SERIES.sub(r"\1. ", line)):
            if text.strip(" .:"):
                yield EntrySentence(outer + inner + text.strip(" :").removesuffix("."), conjectured)


def _heading(line: str) -> str:
    """What it says besides who conjectured the rest, and when."""
    rest = EntrySentence(line, conjectured=False).bare
    return f"{rest}: " if rest else ""

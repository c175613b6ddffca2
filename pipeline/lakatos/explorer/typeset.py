"""Terms as MathML, which browsers set by themselves.

latex2mathml converts what `latex` prints. Browsers neither infer TeX's spacing nor break a formula across lines, so
the spacing is mended here, and a formula is cut into pieces between which a line may break.
"""

from __future__ import annotations

import html
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markupsafe import Markup

from lakatos.kernel.plain import OWN_NAMES, distinct_names, plain
from lakatos.kernel.terms import Function, Term, functions_used, types_used
from lakatos.language.show.latex import declaration, equations, latex, said_aloud

_LONGEST = 3000
"""LaTeX longer than this is no easier to read typeset, and is shown as plain text."""
_LONGEST_PIECE = 30
"""Elements, which is about a third of a line."""
_ROW_OF_A_LIST = re.compile(r"(\\begin\{cases\}|\\\\) (?=\[)")
"""The converter would take the list for an optional argument."""
_RELATIONS = frozenset("=≠<>≤≥∣∤≡≢⟹⟺∧∨")
_BREAKS = _RELATIONS | set("+−")
_SCRIPTED = {"msub": 1, "msup": 1, "msubsup": 2, "munder": 1, "mover": 1, "munderover": 2}
"""How many scripts follow the base."""
_OPENING, _CLOSING = frozenset("([{"), frozenset(")]}")


@dataclass(frozen=True)
class Typeset:
    """A claim as it is said aloud: `statement`, for all values in `domain`."""

    statement: Markup
    domain: Markup
    definitions: tuple[Markup, ...]


@lru_cache(maxsize=4096)
def typeset(claim: Term) -> Typeset:
    functions = functions_used(claim)
    names = distinct_names(functions)
    text, bound = said_aloud(claim, names)
    declared = [_mathml(declaration(data)) for data in types_used(claim)]
    definitions = (*declared, *(definition(each, names) for each in functions))
    if len(text) + sum(map(len, bound)) > _LONGEST:
        return Typeset(code(plain(claim, names)), Markup(), definitions)
    return Typeset(_mathml(text), _mathml(r",\; ".join(bound)) if bound else Markup(), definitions)


def verbatim(claim: str, definitions: str) -> Typeset:
    """For a stored text that can no longer be read."""
    return Typeset(code(claim), Markup(), tuple(map(code, definitions.splitlines())))


def code(text: str) -> Markup:
    return Markup("<code>{}</code>").format(text)


def formula(term: Term, names: Mapping[Function, str] = OWN_NAMES) -> Markup:
    text = latex(term, names)
    return _mathml(text) if len(text) <= _LONGEST else code(plain(term, names))


def definition(function: Function, names: Mapping[Function, str] = OWN_NAMES) -> Markup:
    shown = [formula(each, names) for each in equations(function)]
    commas = [","] * (len(shown) - 1) + [""]
    return Markup(" ").join(map(Markup('<span class="equation">{}{}</span>').format, shown, commas))


@lru_cache(maxsize=8192)
def _mathml(text: str) -> Markup:
    (row,) = convert_to_element(_ROW_OF_A_LIST.sub(r"\g<0>{}", text), display="block")
    for node in row.iter():
        node.text = node.text and html.unescape(node.text)  # it holds entities as text, and `tostring` escapes anew
    for node in list(row.iter()):
        _mend(node)
    for node in row.iter():
        if node.tag in _SCRIPTED:
            _tighten_scripts(node)
    pieces = "<wbr>".join(tostring(piece, "unicode", short_empty_elements=False) for piece in _pieces(row))
    return Markup(f'<span class="math">{pieces}</span>')


def _tighten_scripts(scripted: Element) -> None:
    """The `+` of an exponent needs less room than one in the line."""
    for script in scripted[1:]:
        for sign in script.iter("mo"):
            if sign.text in _BREAKS and not sign.get("form"):
                sign.attrib |= {"lspace": "0.06em", "rspace": "0.06em"}


def _mend(row: Element) -> None:
    if row.tag == "mo" and len(row):  # `++` and `::` come as several signs within one
        row.text, row[:] = "".join(row.itertext()), []
    row[:] = list(_words(row))
    scripts = _SCRIPTED.get(row.tag)
    if scripts and len(row) > scripts + 1:  # a binomial as a base comes in three parts
        base = Element("mrow")
        base.extend(row[:-scripts])
        row[:-scripts] = [base]
    if row.tag == "msubsup" and row[0].text in ("∑", "∏"):  # within tall brackets its bounds come at its side
        row.tag = "munderover"
    before: Element | None = None
    for node in row:
        text = node.text or ""
        if text in ("⟹", "⟺"):
            node.tag, node.attrib = "mo", {"lspace": "0.5em", "rspace": "0.5em", "stretchy": "false"}
        elif node.tag == "mo" and text == "mod":
            node.attrib = {"lspace": "0.3em", "rspace": "0.3em"}
        elif node.tag == "mo" and text.isalpha():
            node.attrib = {"lspace": "0.17em" if _is_operand(before) else "0", "rspace": "0"}
        elif node.tag == "mo" and text in _OPENING | _CLOSING and "minsize" not in node.attrib:
            node.attrib.setdefault("stretchy", "false")
        elif text == "−" and not _is_operand(before):
            node.attrib = {"form": "prefix"}
        elif text == ":":
            node.tag, node.attrib = "mo", {"lspace": "0.28em", "rspace": "0.28em"}
        elif text == "!":
            node.attrib = {"form": "postfix"}
        elif text in ("∣", "∤", "∧", "∨"):
            node.attrib = {"lspace": "0.35em", "rspace": "0.35em", "stretchy": "false"}
        elif node.tag == "mspace" and node.get("width") == "1em":
            node.set("width", "0.6em")
        before = node


def _words(row: Element) -> Iterator[Element]:
    """An upright name comes as one element a letter."""
    for upright, group in groupby(row, lambda node: row.tag == "mrow" and node.get("mathvariant") == "normal"):
        first, *rest = group
        if upright:
            first.text, rest = "".join(node.text or "" for node in (first, *rest)), []
        yield from (first, *rest)


def _sign(node: Element) -> str:
    """The operator that this is, perhaps under a power."""
    base = node[0] if node.tag == "msup" else node
    return (base.text or "") if base.tag == "mo" else ""


def _is_operand(node: Element | None) -> bool:
    return node is not None and node.tag != "mspace" and _sign(node) in ("", "!", *_CLOSING)


def _pieces(row: Element) -> Iterator[Element]:
    """A new piece begins at each sign or modulus that stands outside all brackets, or within a long one."""
    piece, depth = Element("math", displaystyle="true"), 0
    for node in _unwrapped(row):
        sign = _sign(node)
        is_break = (sign in _BREAKS and not node.get("form")) or node.get("width") == "0.6em"
        if len(piece) and is_break and (not depth or len(list(piece.iter())) > _LONGEST_PIECE):
            yield piece
            piece = Element("math", displaystyle="true")
            if sign:
                node.set("form", "infix")
        if sign in _OPENING:
            depth += 1
        elif sign in _CLOSING:
            depth -= 1
        piece.append(node)
    yield piece


def _unwrapped(row: Element) -> Iterator[Element]:
    """A tall bracket comes as one element, within which no line could break."""
    for node in row:
        if node.tag == "mrow" and len(node) and _sign(node[0]) in _OPENING and len(list(node.iter())) > _LONGEST_PIECE:
            yield from _unwrapped(node)
        else:
            yield node

"""How large an input may be. Each limit lies far above real use, and keeps every later pass quick and finite."""

import sys

from lakatos.kernel import naming
from lakatos.kernel.terms import Binder, If, Op, Quantified, Term, children

FILE_BYTES = 4_000_000
DIGITS = 4_000
"""Of one numeral. Python refuses to convert more than 4,300 between text and `int`."""
NAME_LENGTH = naming.NAME_LENGTH
DEPTH = 250
"""Of one formula as a tree. A chain such as `a + b + c` is one level deeper for each operator."""
SIZE = 20_000
TOKENS = 3 * SIZE
"""Symbols in one formula, as typed and also with its abbreviations written out."""
PARAMETERS = 12
EQUATIONS = 100
"""Of one function. They become one chain of `if`s, which must stay within `DEPTH`."""
DEFINITION_DEPTH = 100
"""Definitions that each rest on the next."""
MEMBERS = 200
"""Of a list that is written out. It becomes a chain of `::`, which must stay within `DEPTH`."""
NESTING = 12
"""Lists within lists."""
CONDITIONS = 5
"""Conditions within conditions, of `if`, `count` and the like. Each level multiplies the work of the translation."""
DENIALS = 6
"""Denials of compound statements, and equivalences, within each other. Each level triples that work."""
ROUNDINGS = 14
"""`floor`, `ceil`, `//` and `%` within each other. Each level at least doubles what is known of the value."""
RANGES = 16
"""Sums and products within each other, or the ranges of a count. The work grows as the cube of their number."""
CONSTRUCTORS = 100
STRIDE_CASES = 10_000
"""The classes of arguments that patterns such as `2n + 1` tell apart, each of which is tried."""
FAULTS = 100
"""After so many faulty items a text is probably not meant for us, and reading stops."""

# Passes over a term recurse, with several frames for each level. Python's default would stop them short of `DEPTH`.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 16 * DEPTH))

TOO_DEEP = f"this formula is nested or chained more than {DEPTH} levels deep"
TOO_LARGE = f"this formula has more than {SIZE:,} symbols"
SHORTEN = "Name parts of it with `def`, or use `sum` or `prod`."

_NESTED = {"conditions": CONDITIONS, "denials": DENIALS, "roundings": ROUNDINGS, "sums": RANGES}


def excess(term: Term) -> str | None:
    """The limit that a term passes, if any. It stops there, since shared subterms can make a tree astronomical."""
    pending: list[tuple[Term, int, tuple[str, ...]]] = [(term, 1, ())]
    count = 0
    while pending:
        node, depth, around = pending.pop()
        count += 1
        if depth > DEPTH:
            return TOO_DEEP
        if count > SIZE:
            return TOO_LARGE
        if around and around.count(kind := around[-1]) > _NESTED[kind]:
            return f"this formula has {kind} within {kind}, more than {_NESTED[kind]} levels deep"
        pending.extend((child, depth + 1, (*around, *_nesting(node, child))) for child in children(node))
    return None


def _nesting(parent: Term, child: Term) -> tuple[str, ...]:
    """Which of `_NESTED` the child is put within, if any."""
    match parent:
        case If(condition) | Binder("count" | "filter" | "least", _, _, condition) if child is condition:
            return ("conditions",)
        case Op("iff") | Op("not", (Op("and" | "or" | "implies") | Quantified() | Binder(),)):
            return ("denials",)
        case Op("floor" | "ceil" | "floordiv" | "mod"):
            return ("roundings",)
        case Binder("sum" | "prod"):
            return ("sums",)
    return ()

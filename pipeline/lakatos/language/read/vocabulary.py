"""The words of the language, and which names are left for users."""

import re

from lakatos.kernel.operators import WRITTEN, Operator
from lakatos.kernel.sorts import Scalar
from lakatos.language.read import limits

KEYWORDS = {
    word: word.upper()
    for word in ("forall", "exists", "if", "then", "else", "iff", "implies", "or", "and", "not", "mod", "in")
} | dict.fromkeys(("true", "false", "True", "False"), "TRUTH")
"""Each with its token. `def`, `claim`, `solve` and `explore` are special only at the start of an item."""

HEADINGS = ("def", "claim", "solve", "explore")
RANGED = {"sum": "SUM", "prod": "SUM", "minimum": "EXTREMUM", "maximum": "EXTREMUM"}
SYMPY_RANGED = {"Sum": "sum", "summation": "sum", "Product": "prod"}

TYPES = {
    spelling: sort
    for sort, spellings in {
        Scalar.NAT: ("nat", "Nat", "N", "natural"),
        Scalar.INT: ("int", "Int", "Z", "integer"),
        Scalar.RAT: ("rat", "Rat", "Q", "rational"),
        Scalar.REAL: ("real", "Real", "R"),
    }.items()
    for spelling in spellings
}

BUILT_IN: dict[str, Operator] = {each.name: each for each in WRITTEN if each.level is None and each.domains}
ALIASES = {alias: each for each in BUILT_IN.values() for alias in each.aliases} | {
    "C": BUILT_IN["binomial"],
    "phi": BUILT_IN["totient"],
}
"""An alias gives way to a definition of that name. That is safe, as no printer writes one."""
VARIADIC = ("min", "max", "gcd", "lcm")


def built_in(name: str) -> Operator | None:
    return BUILT_IN.get(name) or ALIASES.get(name)


def is_variable_name(name: str) -> bool:
    return (
        bool(re.fullmatch("(?!mod[0-9])[A-Za-z][A-Za-z0-9_]*", name))
        and len(name) <= limits.NAME_LENGTH
        and name not in KEYWORDS
    )


def is_function_name(name: str) -> bool:
    return is_variable_name(name) and not any(
        name in taken for taken in (BUILT_IN, RANGED, SYMPY_RANGED, HEADINGS, ("root", "nat", "int", "rat", "real"))
    )

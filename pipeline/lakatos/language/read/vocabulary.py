"""The words of the language, and which names are left for users."""

from lakatos.kernel import naming
from lakatos.kernel.operators import ON_LISTS, ON_SERIES, WRITTEN, Operator
from lakatos.kernel.sorts import Scalar, Sort

KEYWORDS = {word: word.upper() for word in naming.KEYWORDS} | dict.fromkeys(naming.TRUTHS, "TRUTH")
"""Each with its token. Other words are special only in their place, as `def` is at the start of an item."""

HEADINGS = ("def", "claim", "solve", "explore")
RANGED = ("sum", "prod", "minimum", "maximum")
SYMPY_RANGED = {"Sum": "sum", "summation": "sum", "Product": "prod"}

TYPES: dict[str, Sort] = {
    spelling: sort
    for sort, spellings in {
        Scalar.NAT: ("nat", "Nat", "N", "natural"),
        Scalar.INT: ("int", "Int", "Z", "integer"),
        Scalar.RAT: ("rat", "Rat", "Q", "rational"),
        Scalar.REAL: ("real", "Real", "R"),
    }.items()
    for spelling in spellings
}

BUILT_IN: dict[str, Operator] = {
    each.name: each
    for each in (*WRITTEN, *ON_LISTS, *ON_SERIES)
    if each.level is None and each.domains and each.symbol is None and each.name != "nth"
}
ALIASES = {alias: each for each in BUILT_IN.values() for alias in each.aliases} | {
    "C": BUILT_IN["binomial"],
    "phi": BUILT_IN["totient"],
}
"""An alias gives way to a definition of that name. That is safe, as no printer writes one."""
RESERVED = frozenset(
    {"even", "odd", "prime", "abs", "min", "max", "floor", "sqrt", "gcd", "lcm", "factorial", "binomial", "fib"}
    | {"lucas", "isqrt", "totient", "sigma", "tau", "digitsum"}
)
"""Every other built-in function gives way to a definition or a variable of its name, so adding one breaks no file."""
VARIADIC = ("min", "max", "gcd", "lcm")
INFINITIES = ("oo", "zoo", "inf", "Inf", "infty", "infinity", "Infinity")

TRIGONOMETRIC = ("sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "arcsin", "arccos", "arctan")
_OUT_OF_SCOPE = {
    "trigonometric functions": (*TRIGONOMETRIC, "asin", "acos", "atan"),
    "logarithms of numbers": ("ln", "lg", "log2", "log10"),
    "limits": ("lim", "limit", "limsup", "liminf"),
    "integrals and derivatives": ("int", "iint", "oint", "integrate", "integral", "diff", "derivative", "partial"),
}


def out_of_scope(name: str) -> str | None:
    """The part of mathematics that a function belongs to, if the language has none of it."""
    return next((topic for topic, names in _OUT_OF_SCOPE.items() if name.lower() in names), None)


def built_in(name: str) -> Operator | None:
    return BUILT_IN.get(name) or ALIASES.get(name)


def is_function_name(name: str) -> bool:
    return naming.is_variable_name(name) and not any(
        name in taken for taken in (RESERVED, RANGED, SYMPY_RANGED, HEADINGS, ("root", "nat", "int", "rat", "real"))
    )

"""SymPy's symbols as variables: their assumptions become a type and hypotheses."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import sympy

from lakatos.errors import InputError
from lakatos.kernel.naming import is_variable_name
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Term, Var, fresh, substitute
from lakatos.language.read.parser import read_condition

Assumptions = Mapping[str, bool]

TYPES: Mapping[Scalar, Assumptions] = {
    Scalar.NAT: {"integer": True, "nonnegative": True},
    Scalar.INT: {"integer": True},
    Scalar.RAT: {"rational": True},
    Scalar.REAL: {"real": True},
}
"""The narrowest first."""

_OF_INTEGERS = {
    ("prime", True): "prime(x)",
    ("composite", True): "x > 1 and not prime(x)",
    ("even", True): "even(x)",
    ("odd", True): "odd(x)",
}
_OF_REALS = {
    ("zero", True): "x = 0",
    ("positive", True): "x > 0",
    ("negative", True): "x < 0",
    ("nonnegative", True): "x >= 0",
    ("nonpositive", True): "x <= 0",
    ("irrational", True): "irrational(x)",
    ("integer", False): "floor(x) != x",
    ("nonzero", True): "x != 0",
}
_LAST_OF_INTEGERS = {("prime", False): "not prime(x)", ("composite", False): "x <= 1 or prime(x)"}
"""These mostly follow from the others, which are then preferred."""


def property_of(term: Term, name: str, holds: bool = True) -> Term | None:
    """The statement that the term has one of SymPy's properties, or lacks it; `None` if we cannot say that."""
    x = Var("x", Scalar.INT if is_integer(term.sort) else Scalar.REAL)
    text = _properties(x).get((name, holds))
    return None if text is None else substitute(read_condition(text, [x]), {x: term})


def _properties(var: Var) -> Mapping[tuple[str, bool], str]:
    return _OF_INTEGERS | _OF_REALS | _LAST_OF_INTEGERS if is_integer(var.sort) else _OF_REALS


def type_of(assumptions: Assumptions) -> Scalar | None:
    return next((sort for sort, needed in TYPES.items() if needed.items() <= assumptions.items()), None)


def hypotheses_on(term: Term, sort: Scalar, assumptions: Assumptions, name: str) -> list[Term]:
    """What the assumptions say beyond the type. SymPy's own deductions tell what is still missing, so none is lost."""
    said, hypotheses = dict(TYPES[sort]), []
    for fact, holds in _properties(Var("x", sort)):
        if assumptions.get(fact) is holds and fact not in sympy.Dummy(**said).assumptions0:
            said[fact] = holds
            hypotheses.append(property_of(term, fact, holds))
    if missing := sorted(assumptions.items() - sympy.Dummy(**said).assumptions0.items()):
        listed = ", ".join(f"{fact}={holds}" for fact, holds in missing)
        raise InputError(f"these assumptions on `{name}` are out of scope: {listed}")
    return [each for each in hypotheses if each is not None]


def variables_for(symbols: Sequence[sympy.Symbol], sorts: Sequence[Scalar]) -> dict[sympy.Symbol, Var]:
    """Each has a name of its own. A symbol whose name we can spell keeps it."""
    for name, count in Counter(each.name for each in symbols if not each.is_Dummy).items():
        if count > 1:
            raise InputError(f"two symbols with different assumptions are named `{name}`; make it once, and use that")
    variables: dict[sympy.Symbol, Var] = {}
    for symbol, sort in sorted(zip(symbols, sorts, strict=True), key=lambda pair: not is_variable_name(pair[0].name)):
        variables[symbol] = fresh(Var(spelt(symbol.name), sort), variables.values())
    return {symbol: variables[symbol] for symbol in symbols}


def spelt(name: str) -> str:
    r"""A variable's name that is like it: `α` and `\alpha` are `alpha`, and `x_{1}` is `x_1`."""
    name = re.sub("[α-ω]", lambda letter: unicodedata.name(letter[0]).split()[-1].lower(), name)
    name = re.sub("[^A-Za-z0-9_]", "", name.replace("lamda", "lambda"))
    return name if is_variable_name(name) else "x"


def by_name(symbols: Iterable[sympy.Symbol]) -> list[sympy.Symbol]:
    return sorted(symbols, key=sympy.default_sort_key)


def type_in(symbol: sympy.Symbol, statement: sympy.Basic, *, claimed: bool) -> Scalar:
    """A symbol with no assumptions is complex to SymPy. It is real only where that is plainly meant, or no matter."""
    if (sort := type_of(symbol.assumptions0)) is not None:
        return sort
    if symbol.assumptions0 != {"commutative": True}:
        raise InputError(f"`{symbol}` need not be a real number, and only those are in scope; give it `real=True`")
    orderings = statement.atoms(sympy.Lt, sympy.Le, sympy.Gt, sympy.Ge)
    is_ordered = any(symbol in each.free_symbols for each in orderings)
    is_divided = any(symbol in each.free_symbols for each in statement.atoms(sympy.Mod))
    if (is_ordered and not is_divided) or (claimed and _is_identity(statement, symbol)):
        return Scalar.REAL
    raise InputError(
        f"`{symbol}` has no assumptions, so SymPy takes it for any complex number\nSay what it is, as in "
        f"`Symbol({symbol.name!r}, real=True)` or `Symbol({symbol.name!r}, integer=True, nonnegative=True)`."
    )


def _is_identity(claim: sympy.Basic, x: sympy.Symbol) -> bool:
    """Of rational functions of `x`, which holds of the complex numbers if it does of the reals."""
    if isinstance(claim, sympy.Implies):
        return x not in claim.args[0].free_symbols and _is_identity(claim.args[1], x)
    return isinstance(claim, sympy.Eq) and all(_is_rational_in(side, x) for side in claim.args)


def _is_rational_in(expression: sympy.Basic, x: sympy.Symbol) -> bool:
    if expression == x or x not in expression.free_symbols:
        return True
    if isinstance(expression, sympy.Add | sympy.Mul):
        return all(_is_rational_in(arg, x) for arg in expression.args)
    if isinstance(expression, sympy.Pow):
        return bool(expression.exp.is_integer) and not expression.exp.has(x) and _is_rational_in(expression.base, x)
    if isinstance(expression, sympy.Sum | sympy.Product) and not any(each.has(x) for each in expression.limits):
        indices = {index: sympy.Dummy(integer=True) for index in expression.variables}
        return _is_rational_in(expression.function.xreplace(indices), x)
    return False

"""What a point must meet to settle a quantifier, and the shapes of guard from which candidates can be read."""

from __future__ import annotations

from functools import lru_cache

from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Domain, ListOf, Scalar, Sort, is_integer, within
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Construct,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    free_variables,
    size,
)

NEGATION = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "le": "gt", "gt": "le"}
MIRROR = {"eq": "eq", "ne": "ne", "lt": "gt", "gt": "lt", "le": "ge", "ge": "le"}
_MOST_DEGREE = 16
_MOST_NODES = 2000
"""Coefficients are terms that nothing simplifies, so those of a product grow fast."""
_ZERO, _ONE = Num(0), Num(1)


def guards(term: Term, true: bool, taken: frozenset[Var]) -> list[Term]:
    """Statements that are all true wherever the term is true or, if not `true`, wherever it is false or undefined.

    They may mention variables that are bound inside the term, and then hold for some values of those. `taken` are the
    variables that already mean something else.
    """
    match term, true:
        case (Op("and", (a, b)), True) | (Op("or", (a, b)), False):
            first = guards(a, true, taken)
            return first + guards(b, true, taken.union(*map(free_variables, first)))
        case Op("implies", (a, b)), False:
            first = guards(a, True, taken)
            return first + guards(b, False, taken.union(*map(free_variables, first)))
        case (Quantified("exists", var, body), True) | (Quantified("forall", var, body), False):
            return [] if var in taken else guards(body, true, taken | {var})
        case Op("not", (a,)), _:
            return guards(a, not true, taken) if true or always_defined(a) else []
        case Op(name, args), False if name in NEGATION and always_defined(term):
            return [Op(NEGATION[name], args)]
    return [term] if true else []


def always_defined(term: Term) -> bool:
    """Whether the term plainly has a value at every point."""
    match term:
        case Num() | Var() | Quantified("exists"):
            return True
        case Quantified(_, _, body):
            return always_defined(body)
        case If(condition, then, otherwise):
            return all(map(always_defined, (condition, then, otherwise)))
        case Construct(_, args) if isinstance(term.sort, ListOf):
            return all(map(always_defined, args))
        case Op(name, args) if name != "nth":
            is_power = name in ("pow", "zpow", "rpow")
            if is_power and not (_plainly_natural(args[1]) or _plainly_in(args[0], Domain.POSITIVE)):
                return False
            return all(map(always_defined, args)) and all(map(_plainly_in, args, OPERATORS[name].domains))
    return False


def _plainly_natural(term: Term) -> bool:
    match term:
        case Num(value):
            return value >= 0
        case Op("add" | "mul" | "pow", args):
            return all(map(_plainly_natural, args))
    return isinstance(term, Var) and term.sort is Scalar.NAT


def plainly_of(term: Term, sort: Sort) -> bool:
    """Whether the term plainly has a value of this sort at every point."""
    return always_defined(term) and (_plainly_natural(term) if sort is Scalar.NAT else within(term.sort, sort))


def _plainly_in(term: Term, domain: Domain) -> bool:
    match domain:
        case Domain.NUMBER | Domain.STATEMENT | Domain.MEMBER | Domain.LIST | Domain.NUMBERS:
            return True
        case Domain.INTEGER:
            return is_integer(term.sort)
        case Domain.NATURAL | Domain.NONNEGATIVE:
            return _plainly_natural(term)
    return isinstance(term, Num) and term.value > 0 and domain.holds(term.value)


@lru_cache(maxsize=1 << 14)
def mentions(term: Term, var: Var) -> bool:
    """Whether the variable is free in the term."""
    if isinstance(term, Binder | Quantified) and term.var == var:
        return any(mentions(end, var) for end in children(term)[:-1])
    if isinstance(term, Apply) and term.function == var:
        return True
    return term == var or any(mentions(child, var) for child in children(term))


def coefficients(term: Term, var: Var) -> list[Term] | None:
    """The term as a polynomial in `var`, from the constant up. A coefficient has a value wherever the term has."""
    if not mentions(term, var):
        return [term]
    match term:
        case Var():
            return [_ZERO, _ONE]
        case Op("to_rat" | "to_real", (a,)):
            return coefficients(a, var)
        case Op("neg", (a,)):
            return coefficients(Op("sub", (_ZERO, a)), var)
        case Op("div", (a, b)) if not mentions(b, var) and (top := coefficients(a, var)):
            return [c if c == _ZERO else Op("div", (c, b)) for c in top]
        case Op("pow" | "npow", (a, Num(exponent))) if 0 <= exponent <= _MOST_DEGREE and (base := coefficients(a, var)):
            power: list[Term] | None = [_ONE]
            for _ in range(exponent):
                power = power and _product(power, base)
            return power
        case Op("add" | "sub" | "mul" as name, (a, b)) if (p := coefficients(a, var)) and (q := coefficients(b, var)):
            if name == "mul":
                return _product(p, q)
            p, q = p + [_ZERO] * (len(q) - len(p)), q + [_ZERO] * (len(p) - len(q))
            return [_combined(name, x, y) for x, y in zip(p, q, strict=True)]
    return None


def _product(p: list[Term], q: list[Term]) -> list[Term] | None:
    if len(p) + len(q) - 2 > _MOST_DEGREE:
        return None
    result: list[Term] = [_ZERO] * (len(p) + len(q) - 1)
    for i, x in enumerate(p):
        for j, y in enumerate(q):
            result[i + j] = _combined("add", result[i + j], _combined("mul", x, y))
    return result if sum(map(size, result)) < _MOST_NODES else None


def _combined(name: str, a: Term, b: Term) -> Term:
    if isinstance(a, Num) and isinstance(b, Num):
        return Num({"add": a.value + b.value, "sub": a.value - b.value, "mul": a.value * b.value}[name])
    if name == "mul" and _ZERO in (a, b):
        return _ZERO
    neutral = _ONE if name == "mul" else _ZERO
    if b == neutral:
        return a
    return b if a == neutral and name != "sub" else Op(name, (a, b))

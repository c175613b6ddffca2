"""The variables and connectives in which laws are stated."""

from functools import partial

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Function, Term, Var, forall, implication, op
from lakatos.prove.laws.law import ANY, LawKind

a, b, c, d, e, k, m, n, p, q, r = (Var(name, Scalar.INT) for name in "abcdekmnpqr")
x, y = (Var(name, ANY) for name in "xy")
i, j = (Var(name, Scalar.NAT) for name in "ij")
"""Numerals that are not negative, which Lean takes as `Nat`s."""
f, g = (Function(name, (Scalar.INT,), ANY) for name in "fg")
"""Summands."""

FIELDS = (Scalar.RAT, Scalar.REAL)
RINGS = (Scalar.INT, *FIELDS)
REALS = (Scalar.REAL,)

UNFOLDING, DESCRIPTION, IDENTITY, NEIGHBOUR = (
    LawKind.UNFOLDING,
    LawKind.DESCRIPTION,
    LawKind.IDENTITY,
    LawKind.NEIGHBOUR,
)
SIGN, BOUND, DIVISIBILITY, WITNESS = LawKind.SIGN, LawKind.BOUND, LawKind.DIVISIBILITY, LawKind.WITNESS

eq, ne, lt, le, dvd, prime = (partial(op, name) for name in ("eq", "ne", "lt", "le", "dvd", "prime"))
both, either, implies, negation = (partial(op, name) for name in ("and", "or", "implies", "not"))
npow, ipow = partial(op, "npow"), partial(op, "ipow")
power = partial(op, "zpow")
"""Of `ANY`: among the integers it is `ipow`."""
lifted = partial(op, "to_real")
"""An integer, cast to `ANY`."""


def throughout(low: Term, high: Term, statement: Term) -> Term:
    """That a statement holds of every `k` in a range."""
    return forall([k], implication([le(low, k), le(k, high)], statement))

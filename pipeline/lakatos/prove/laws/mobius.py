"""The Möbius function (`Lakatos/Laws/Mobius.lean`)."""

from functools import partial

from lakatos.kernel.terms import op
from lakatos.prove.laws.law import Choice, Law
from lakatos.prove.laws.notation import BOUND, IDENTITY, both, eq, ipow, k, le, lt, m, n, prime

mobius = partial(op, "mobius")
M = mobius(n)
_DEFINITION = "the definition of the Möbius function"
_AT_POWER = Law(
    IDENTITY, mobius(ipow(m, k)), "mobius_pow", _DEFINITION, [le(2, m), k, le(2, k)], eq(mobius(ipow(m, k)), 0)
)

LAWS = (
    Law(BOUND, M, "mobius_bounds", "the Möbius function is -1, 0 or 1", [n], both(le(-1, M), le(M, 1))),
    Law(IDENTITY, M, "Prime.mobius_eq", _DEFINITION, [prime(n)], eq(M, -1)),
    Law(
        IDENTITY,
        mobius(m * n),
        "mobius_mul",
        "the Möbius function is multiplicative",
        [lt(0, m), lt(0, n), eq(op("gcd", m, n), 1)],
        eq(mobius(m * n), mobius(m) * M),
    ),
    _AT_POWER,
    Choice(IDENTITY, ("mobius",), _AT_POWER.at_fixed_power),
)

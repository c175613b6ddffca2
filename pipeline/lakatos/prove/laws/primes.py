"""Primes and divisors (`Lakatos/Integers/Factorisation.lean`). What a prime divides is with the function concerned."""

from collections.abc import Sequence

from lakatos.kernel.terms import Term, Var, conjunction, disjunction, exists, op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import (
    BOUND,
    DIVISIBILITY,
    IDENTITY,
    WITNESS,
    a,
    b,
    both,
    d,
    dvd,
    either,
    eq,
    ipow,
    k,
    le,
    lt,
    m,
    n,
    ne,
    negation,
    p,
    prime,
    q,
)

_DEFINITION, _FACTOR, _ENDLESS = "the definition of a prime", "the prime factors", "Euclid's argument"
_COMPOSITE = [le(2, n), negation(prime(n))]
_WITHIN = either(both(le(-b, a), le(a, b)), both(le(b, a), le(a, -b)))


def _witness(lemma: str, words: str, given: Sequence[Term], witnesses: Sequence[Var], *parts: Term) -> Law:
    return Law(WITNESS, None, lemma, words, given, exists(witnesses, conjunction(parts)))


OF_PRIME = Law(
    DIVISIBILITY, None, "Prime.dvd_prime_iff", _DEFINITION, [prime(p), prime(q)], op("iff", dvd(p, q), eq(p, q))
)
ZERO_FACTOR = Law(
    IDENTITY,
    None,
    "eq_zero_of_eq_mul",
    "a product is 0 only if a factor is",
    [eq(n, a * b)],
    op("iff", eq(n, 0), either(eq(a, 0), eq(b, 0))),
)
SIZE = Law(
    BOUND,
    None,
    "size_of_dvd",
    "no divisor exceeds its multiple",
    [dvd(a, b)],
    either(eq(b, 0), both(ne(a, 0), _WITHIN)),
)
FIRST_MULTIPLES = Law(
    BOUND,
    None,
    "first_multiples",
    "the first multiples of a number",
    [lt(0, m), dvd(m, n)],
    disjunction([le(n, 0), eq(n, m), eq(n, 2 * m), eq(n, 3 * m), le(4 * m, n)]),
)
NO_MULTIPLE = Law(
    BOUND,
    None,
    "not_first_multiples",
    "the first multiples of a number",
    [negation(dvd(m, n))],
    conjunction([ne(n, 0), ne(n, m), ne(n, 2 * m), ne(n, 3 * m)]),
)
COFACTOR = Law(
    BOUND,
    None,
    "size_of_cofactor",
    "no divisor exceeds its multiple",
    [d, eq(a, d * k), lt(0, a), lt(1, d)],
    both(lt(0, k), lt(k, a)),
)
INVERSE = _witness("Prime.exists_inverse", "Bézout's identity", [prime(p), negation(dvd(p, a))], [b], dvd(p, a * b - 1))
COMMON = _witness("exists_common_prime", _FACTOR, [ne(op("gcd", a, b), 1)], [p], prime(p), dvd(p, a), dvd(p, b))
FACTOR = _witness("exists_prime_dvd", _FACTOR, [n, le(2, n)], [p], prime(p), dvd(p, n))
SMALL_FACTOR = _witness("exists_small_prime_factor", _FACTOR, _COMPOSITE, [p], prime(p), dvd(p, n), le(p * p, n))
FACTORS = _witness("exists_proper_factors", _DEFINITION, _COMPOSITE, [a, b], lt(1, a), le(a, b), lt(b, n), eq(n, a * b))
MAXIMAL_DIVISOR = _witness(
    "exists_prime_quotient",
    _FACTOR,
    [le(0, d), lt(0, n), dvd(d, n), ne(d, n)],
    [q],
    prime(q),
    dvd(q, n),
    dvd(d, op("ediv", n, q)),
)
DIVISOR_OF_POWER = _witness(
    "Prime.exists_eq_pow",
    _FACTOR,
    [prime(p), le(0, n), le(0, d), dvd(d, ipow(p, n))],
    [k],
    le(0, k),
    le(k, n),
    eq(d, ipow(p, k)),
)
GREATER = _witness(
    "exists_prime_gt_le_factorial", _ENDLESS, [n], [p], prime(p), lt(n, p), le(p, op("factorial", n) + 1)
)
GREATER_NOT_ONE = _witness(
    "exists_prime_gt_not_one_mod", _ENDLESS, [n, le(3, m)], [p], prime(p), lt(n, p), negation(dvd(m, p - 1))
)

LAWS = (
    Law(BOUND, prime(p), "Prime.two_le", _DEFINITION, [prime(p)], le(2, p)),
    OF_PRIME,
    ZERO_FACTOR,
    SIZE,
    FIRST_MULTIPLES,
    NO_MULTIPLE,
    COFACTOR,
    INVERSE,
    COMMON,
    FACTOR,
    SMALL_FACTOR,
    FACTORS,
    MAXIMAL_DIVISOR,
    DIVISOR_OF_POWER,
    GREATER,
    GREATER_NOT_ONE,
)

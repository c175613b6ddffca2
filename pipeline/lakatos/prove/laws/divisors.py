"""The totient, and the sum and the number of divisors (`Lakatos/Laws/Divisors.lean`)."""

from functools import partial

from lakatos.kernel.terms import Num, Term, conjunction, disjunction, op
from lakatos.prove.laws.law import Choice, Law
from lakatos.prove.laws.notation import (
    BOUND,
    DESCRIPTION,
    DIVISIBILITY,
    IDENTITY,
    SIGN,
    dvd,
    eq,
    ipow,
    k,
    le,
    lt,
    m,
    n,
    negation,
    p,
    prime,
)

totient, sigma, tau = (partial(op, name) for name in ("totient", "sigma", "tau"))
_POWER, _SPLIT = ipow(p, k), ipow(p, k) * m
_TOTIENT, _SIGMA, _TAU = "counting coprime residues", "summing the divisors", "counting the divisors"
_APART = (prime(p), lt(0, m), negation(dvd(p, m)), k)
_GEOMETRIC = op("ediv", ipow(p, k + 1) - 1, p - 1)

_AT_POWERS = (
    Law(
        IDENTITY,
        totient(_POWER),
        "Prime.totient_pow",
        _TOTIENT,
        [prime(p), k, le(1, k)],
        eq(totient(_POWER), ipow(p, k - 1) * (p - 1)),
    ),
    Law(
        IDENTITY,
        sigma(_POWER),
        "Prime.sigma_pow",
        _SIGMA,
        [prime(p), k, le(0, k)],
        eq((p - 1) * sigma(_POWER), ipow(p, k + 1) - 1),
    ),
    Law(IDENTITY, tau(_POWER), "Prime.tau_pow", _TAU, [prime(p), k, le(0, k)], eq(tau(_POWER), k + 1)),
)


def _laws(name: str, words: str, at_prime: Term, at_composite: Term) -> tuple[Law, Law]:
    """What the three have in common. `at_composite` is a strict bound."""
    value = op(name, n)
    cases = disjunction(
        [
            conjunction([negation(prime(n)), eq(n, 1), eq(value, 1)]),
            conjunction([prime(n), le(2, n), eq(value, at_prime)]),
            conjunction([negation(prime(n)), le(2, n), at_composite]),
        ]
    )
    product, coprime = op(name, m * n), [lt(0, m), lt(0, n), eq(op("gcd", m, n), 1)]
    return (
        Law(DESCRIPTION, value, f"{name}_cases", words, [lt(0, n)], cases),
        Law(IDENTITY, product, f"{name}_mul", f"{name} is multiplicative", coprime, eq(product, op(name, m) * value)),
    )


LAWS = (
    *_laws("totient", _TOTIENT, n - 1, lt(totient(n), n - 1)),
    *_laws("sigma", _SIGMA, n + 1, lt(n + 1, sigma(n))),
    *_laws("tau", _TAU, Num(2), lt(2, tau(n))),
    Law(DIVISIBILITY, totient(n), "two_dvd_totient", "Euler's theorem", [le(3, n)], dvd(2, totient(n))),
    Law(SIGN, totient(n), "totient_nonneg", _TOTIENT, [n], le(0, totient(n))),
    Law(SIGN, totient(n), "totient_pos", _TOTIENT, [lt(0, n)], lt(0, totient(n))),
    Law(BOUND, totient(n), "totient_le", _TOTIENT, [le(0, n)], le(totient(n), n)),
    Law(IDENTITY, totient(p), "Prime.totient_eq", _TOTIENT, [prime(p)], eq(totient(p), p - 1)),
    Law(
        IDENTITY,
        totient(_SPLIT),
        "Prime.totient_pow_mul",
        _TOTIENT,
        [*_APART, le(1, k)],
        eq(totient(_SPLIT), ipow(p, k - 1) * (p - 1) * totient(m)),
    ),
    Law(SIGN, sigma(n), "sigma_nonneg", _SIGMA, [n], le(0, sigma(n))),
    Law(SIGN, sigma(n), "sigma_pos", _SIGMA, [lt(0, n)], lt(0, sigma(n))),
    Law(BOUND, sigma(n), "le_sigma", _SIGMA, [n], le(n, sigma(n))),
    Law(IDENTITY, sigma(p), "Prime.sigma_eq", _SIGMA, [prime(p)], eq(sigma(p), p + 1)),
    Law(
        IDENTITY,
        sigma(_SPLIT),
        "Prime.sigma_pow_mul",
        _SIGMA,
        [*_APART, le(0, k)],
        eq(sigma(_SPLIT), _GEOMETRIC * sigma(m)),
    ),
    Law(SIGN, tau(n), "tau_nonneg", _TAU, [n], le(0, tau(n))),
    Law(SIGN, tau(n), "tau_pos", _TAU, [lt(0, n)], lt(0, tau(n))),
    Law(BOUND, tau(n), "tau_le", _TAU, [le(0, n)], le(tau(n), n)),
    Law(IDENTITY, tau(p), "Prime.tau_eq", _TAU, [prime(p)], eq(tau(p), 2)),
    Law(IDENTITY, tau(_SPLIT), "Prime.tau_pow_mul", _TAU, [*_APART, le(0, k)], eq(tau(_SPLIT), (k + 1) * tau(m))),
    *_AT_POWERS,
    *(Choice(IDENTITY, ("totient", "sigma", "tau"), law.at_fixed_power) for law in _AT_POWERS),
)

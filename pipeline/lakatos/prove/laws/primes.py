"""Primes (`Lakatos/Integers/Primes.lean`). What they divide is in the file of the function concerned."""

from lakatos.kernel.terms import op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import BOUND, DIVISIBILITY, a, b, dvd, either, eq, le, n, negation, p, prime, q

_DEFINITION, _EUCLID = "the definition of a prime", "Euclid's lemma"

OF_FACTORS = Law(
    DIVISIBILITY,
    None,
    "Prime.dvd_iff_of_eq_mul",
    _EUCLID,
    [prime(p), a, b, eq(n, a * b)],
    op("iff", dvd(p, n), either(dvd(p, a), dvd(p, b))),
)
OF_PRIME = Law(
    DIVISIBILITY, None, "Prime.dvd_prime_iff", _DEFINITION, [prime(p), prime(q)], op("iff", dvd(p, q), eq(p, q))
)

LAWS = (
    Law(BOUND, prime(p), "Prime.two_le", _DEFINITION, [prime(p)], le(2, p)),
    Law(DIVISIBILITY, dvd(p, 1), "Prime.not_dvd_one", _DEFINITION, [prime(p)], negation(dvd(p, 1))),
    OF_FACTORS,
    OF_PRIME,
)

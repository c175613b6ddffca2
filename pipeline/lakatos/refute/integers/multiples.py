"""Integers `n` that divide an exponential expression in `n`, found from their other factor.

If `n = m*p` with `p` prime, then `a^n = a^m` modulo `p`, by Fermat's little theorem. So for each small `m` only the
prime factors of one number can be `p`, and a search over `m` reaches as far as `m` times the largest prime tried.
"""

from __future__ import annotations

import math
from itertools import count

from flint import fmpz

from lakatos.evaluate.evaluator import NoValueError, compile_term
from lakatos.evaluate.guards import coefficients, mentions
from lakatos.kernel.terms import Num, Op, Term, Var
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.points.congruences import divisibility

_LARGEST_PRIME = 1 << 24
_PRIMORIAL = 60_000
"""The price of the product of all those primes."""
_BATCH = 256
"""So many numbers share one division of that product."""
_MOST_BITS = 10_000
_MOST_FACTORED = 160
"""Bits. FLINT cannot be interrupted, and factors such a product of small primes in milliseconds."""


def cofactors(hunt: Hunt) -> Steps:
    if not hunt.linear:
        return
    (var,) = hunt.variables
    divisions = [found for goal in hunt.goals for part in goal if (found := divisibility(part)) and found[0] == var]
    reduced = [term for _, multiple in divisions if (term := _reduced(multiple, var)) and mentions(term, var)]
    if not reduced:
        return
    yield _PRIMORIAL
    primes, run = fmpz.primorial_ui(fmpz(_LARGEST_PRIME)), compile_term(reduced[0], [var], allowance=hunt.modest)
    for first in count(2, _BATCH):
        try:
            numbers = {m: abs(n) for m in range(first, first + _BATCH) if type(n := run(m)) is int and n}
        except NoValueError:
            return
        if not numbers or max(numbers.values()).bit_length() > _MOST_BITS:
            return
        yield 15_000
        rest = primes % math.prod(map(fmpz, numbers.values()))
        for m, n in numbers.items():
            smooth = (rest % n).gcd(n)
            hunt.spend(2000 + smooth.bit_length() ** 2)
            if smooth.bit_length() < _MOST_FACTORED:
                for p, _ in smooth.factor():
                    hunt.test((m * int(p),), "a prime times a cofactor")
            yield 0


def _reduced(term: Term, var: Var) -> Term | None:
    """A term in `m` that is congruent modulo `p` to this one at `m*p`, if `p` divides no base."""
    match term:
        case _ if not mentions(term, var):
            return term
        case Var():
            return Num(0)
        case Op("pow", (base, exponent)) if not mentions(base, var):
            return term if len(coefficients(exponent, var) or ()) == 2 else None
        case Op("add" | "sub" | "mul" | "neg" as name, args):
            parts = [part for arg in args if (part := _reduced(arg, var)) is not None]
            return Op(name, tuple(parts)) if len(parts) == len(args) else None
    return None

"""The inequality of the means, and what it takes to use it (`Lakatos/Inequalities/Means.lean`)."""

from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import BOUND, FIELDS, a, b, f, k, le, lifted, n, power, throughout, x
from lakatos.prove.laws.sums import P, S

_COUNT = b + 1 - a

LAWS = (
    Law(
        BOUND,
        (P, S),
        "prod_le_mean_pow",
        "the inequality of the arithmetic and geometric means",
        [throughout(a, b, le(0, f(k))), le(a, b)],
        le(P, power(S / lifted(_COUNT), _COUNT)),
        FIELDS,
    ),
    Law(
        BOUND,
        power(x, n),
        "zpow_le_self",
        "the growth of powers",
        [le(0, x), le(x, 1), le(1, n)],
        le(power(x, n), x),
        FIELDS,
    ),
)

"""Sums and products over a range of integers (`Lakatos/Laws/Sums.lean`)."""

from collections.abc import Iterator
from functools import partial

from lakatos.kernel.terms import Binder, Function, Span, Term, forall
from lakatos.prove.laws.law import Choice, Inference, Law, Summand
from lakatos.prove.laws.notation import (
    BOUND,
    DIVISIBILITY,
    IDENTITY,
    NEIGHBOUR,
    RINGS,
    SIGN,
    UNFOLDING,
    a,
    b,
    both,
    c,
    d,
    dvd,
    eq,
    f,
    g,
    implies,
    k,
    le,
    lifted,
    lt,
    m,
    n,
    ne,
    throughout,
    x,
)


def sum_of(low: Term, high: Term, summand: Function = f) -> Binder:
    return Binder("sum", k, Span(low, high), summand(k))


def product_of(low: Term, high: Term, factor: Function = f) -> Binder:
    return Binder("prod", k, Span(low, high), factor(k))


law = partial(Law, sorts=RINGS)
each = partial(throughout, a, b)
S, P = sum_of(a, b), product_of(a, b)
_COUNT, _STEP, _STEPS = lifted(b + 1 - a), g(k + 1) - g(k), g(b + 1) - g(a)
_TERMWISE, _TELESCOPE, _REINDEX = "comparing term by term", "telescoping", "a change of index"

SUM_FROM_EARLIER = law(
    NEIGHBOUR, None, "sum_extend", "adding a first term", [both(le(a, b), eq(n, a + 1))], eq(sum_of(n, b), S - f(a))
)
PRODUCT_FROM_EARLIER = law(
    NEIGHBOUR,
    None,
    "prod_extend",
    "adding a first factor",
    [both(le(a, b), eq(n, a + 1))],
    eq(P, f(a) * product_of(n, b)),
)
PADDED = law(
    IDENTITY,
    None,
    "sum_pad",
    "adding terms that are 0",
    [le(a, b + 1), le(b, n), throughout(b + 1, n, eq(f(k), 0))],
    eq(S, sum_of(a, n)),
)
SCALED = law(
    IDENTITY,
    None,
    "sum_of_eq_mul",
    "taking out a common factor",
    [forall([k], eq(f(k), x * g(k)))],
    eq(S, x * sum_of(a, b, g)),
)
TRANSLATED = law(
    IDENTITY,
    None,
    "prod_translate",
    _REINDEX,
    [c, both(eq(m, a + c), eq(n, b + c)), forall([k], eq(f(k), g(k + c)))],
    eq(P, product_of(m, n, g)),
)
MIRRORED = law(
    IDENTITY,
    None,
    "prod_mirror",
    _REINDEX,
    [c, both(eq(m, c - b), eq(n, c - a)), forall([k], eq(f(k), g(c - k)))],
    eq(P, product_of(m, n, g)),
)
TELESCOPED = law(
    IDENTITY, None, "mul_sum_eq_steps", _TELESCOPE, [g, each(eq(x * f(k), _STEP)), le(a, b + 1)], eq(x * S, _STEPS)
)
BELOW_STEPS = law(BOUND, None, "sum_lt_steps", _TELESCOPE, [g, each(lt(f(k), _STEP)), le(a, b)], lt(S, _STEPS))
ABOVE_STEPS = law(BOUND, None, "steps_lt_sum", _TELESCOPE, [g, each(lt(_STEP, f(k))), le(a, b)], lt(_STEPS, S))
AT_LEAST = law(BOUND, None, "count_mul_le_sum", _TERMWISE, [each(le(x, f(k))), le(a, b + 1)], le(_COUNT * x, S))
AT_MOST = law(BOUND, None, "sum_le_count_mul", _TERMWISE, [each(le(f(k), x)), le(a, b + 1)], le(S, _COUNT * x))
LONGER = law(
    BOUND,
    None,
    "sum_le_longer",
    "adding terms that are not negative",
    [forall([k], implies(le(a, k), le(0, f(k)))), le(b, c)],
    le(S, sum_of(a, c)),
)


def _by_ends(atom: Term) -> Iterator[Inference]:
    """A sum lies beyond as many times its first term, or its last, if each term does."""
    assert isinstance(atom, Binder)
    summand, low, high = Summand.of(atom), atom.span.low, atom.span.high
    for end in low, high:
        for bound in AT_LEAST, AT_MOST:
            yield bound.at(f=summand, a=low, b=high, x=summand.at(end))


LAWS = (
    law(UNFOLDING, S, "sum_empty", "an empty sum", [f, lt(b, a)], eq(S, 0)),
    law(UNFOLDING, S, "sum_last", "taking off the last term", [f, le(a, b)], eq(S, sum_of(a, b - 1) + f(b))),
    law(NEIGHBOUR, S, "sum_first", "taking off the first term", [f, le(a, b)], eq(S, f(a) + sum_of(a + 1, b))),
    law(
        IDENTITY,
        (S, sum_of(a, c)),
        "sum_split",
        "splitting a sum",
        [f, le(a, b + 1), le(b, c)],
        eq(sum_of(a, c), S + sum_of(b + 1, c)),
    ),
    law(IDENTITY, (S, sum_of(a, b, g)), "sum_congr", _TERMWISE, [each(eq(f(k), g(k)))], eq(S, sum_of(a, b, g))),
    law(SIGN, S, "sum_nonneg", "no term is negative", [each(le(0, f(k)))], le(0, S)),
    law(SIGN, S, "sum_pos", "each term is positive", [each(lt(0, f(k))), le(a, b)], lt(0, S)),
    law(BOUND, (S, sum_of(a, b, g)), "sum_le_sum", _TERMWISE, [each(le(f(k), g(k)))], le(S, sum_of(a, b, g))),
    Choice(BOUND, ("sum",), _by_ends),
    Law(DIVISIBILITY, dvd(d, S), "dvd_sum", "each term is a multiple", [each(dvd(d, f(k)))], dvd(d, S)),
    law(UNFOLDING, P, "prod_empty", "an empty product", [f, lt(b, a)], eq(P, 1)),
    law(UNFOLDING, P, "prod_last", "taking off the last factor", [f, le(a, b)], eq(P, product_of(a, b - 1) * f(b))),
    law(NEIGHBOUR, P, "prod_first", "taking off the first factor", [f, le(a, b)], eq(P, f(a) * product_of(a + 1, b))),
    law(
        IDENTITY,
        (P, product_of(a, c)),
        "prod_split",
        "splitting a product",
        [f, le(a, b + 1), le(b, c)],
        eq(product_of(a, c), P * product_of(b + 1, c)),
    ),
    law(SIGN, P, "prod_nonneg", "no factor is negative", [each(le(0, f(k)))], le(0, P)),
    law(SIGN, P, "prod_pos", "each factor is positive", [each(lt(0, f(k)))], lt(0, P)),
    law(SIGN, P, "prod_ne_zero", "no factor is 0", [each(ne(f(k), 0))], ne(P, 0)),
    law(BOUND, P, "one_le_prod", "each factor is at least 1", [each(le(1, f(k)))], le(1, P)),
    SUM_FROM_EARLIER,
    PRODUCT_FROM_EARLIER,
    PADDED,
    SCALED,
    TRANSLATED,
    MIRRORED,
    TELESCOPED,
    BELOW_STEPS,
    ABOVE_STEPS,
    AT_LEAST,
    AT_MOST,
    LONGER,
)

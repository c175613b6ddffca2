"""Powers whose exponent is any integer term (`Lakatos/Laws/Powers.lean`)."""

from collections.abc import Iterator, Sequence

from flint import fmpz

from lakatos.algebra.ring import narrowed
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import If, Num, Op, Term, children, conjunction, exists, forall, op
from lakatos.prove.laws.law import ANY, Choice, Inference, Law, LawKind
from lakatos.prove.laws.notation import (
    BOUND,
    DIVISIBILITY,
    FIELDS,
    IDENTITY,
    NEIGHBOUR,
    RINGS,
    SIGN,
    UNFOLDING,
    WITNESS,
    a,
    b,
    both,
    c,
    d,
    dvd,
    e,
    either,
    eq,
    i,
    implies,
    ipow,
    j,
    le,
    lifted,
    lt,
    m,
    n,
    ne,
    negation,
    npow,
    p,
    power,
    prime,
    q,
    r,
    x,
    y,
)

_LARGEST_FACTORED = 10**12
"""Below it, a base is factored in no time."""


def law(
    kind: LawKind,
    trigger: Term | tuple[Term, Term] | None,
    lemmas: tuple[str, str],
    words: str,
    given: Sequence[Term],
    conclusion: Term,
) -> Law:
    """A law of all three sorts, with its lemmas for the integers and for fields."""
    return Law(kind, trigger, lemmas[1], words, given, conclusion, RINGS, on_integers=lemmas[0])


X, A, SIGNS = power(x, n), ipow(a, n), ipow(-1, n)
_DEFINITION, _EXPONENTS, _BASES = "the definition of a power", "the law of exponents", "the power of a product"
_SIGN, _GROWTH, _PARITY = "the sign of a power", "the growth of powers", "the powers of -1"
_FERMAT = "Fermat's little theorem"

# These take an equation that says how the exponent or the base may be spelled.
OF_SUM = law(
    IDENTITY,
    None,
    ("pow_of_eq_add", "zpow_of_eq_add"),
    _EXPONENTS,
    [x, le(0, m), le(0, n), eq(e, m + n)],
    eq(power(x, e), power(x, m) * X),
)
PEELED = law(
    IDENTITY, None, ("pow_peel", "zpow_peel"), _EXPONENTS, [i, le(0, n), eq(e, n + i)], eq(power(x, e), X * npow(x, i))
)
SPLIT = law(
    IDENTITY,
    None,
    ("pow_split", "zpow_split"),
    _EXPONENTS,
    [i, le(0, m), le(0, n), eq(e, m * i + n)],
    eq(power(x, e), npow(power(x, m), i) * X),
)
AS_PRODUCT = Law(
    IDENTITY, None, "zpow_eq_mul", _EXPONENTS, [ne(x, 0), eq(e, m + n)], eq(power(x, e), power(x, m) * X), FIELDS
)
AS_QUOTIENT = Law(
    IDENTITY, None, "zpow_eq_div", _EXPONENTS, [ne(x, 0), eq(e, m - n)], eq(power(x, e), power(x, m) / X), FIELDS
)
OF_AFFINE = Law(
    IDENTITY,
    None,
    "pow_of_affine",
    _EXPONENTS,
    [i, j, a, e, n, le(0, n), eq(e, i * n + j)],
    eq(ipow(a, e), npow(A, i) * npow(a, j)),
)
OF_PRODUCT = Law(
    IDENTITY, None, "pow_of_eq_mul", _EXPONENTS, [a, m, n, eq(e, m * n)], eq(ipow(a, e), ipow(ipow(a, m), n))
)
OF_SCALED = Law(
    IDENTITY, None, "pow_of_eq_scaled", _EXPONENTS, [a, i, n, eq(e, i * n)], eq(ipow(a, e), ipow(npow(a, i), n))
)
OF_NUMERAL = Law(IDENTITY, None, "pow_of_eq_numeral", _DEFINITION, [a, i, eq(e, i)], eq(ipow(a, e), npow(a, i)))
OF_FACTORS = Law(IDENTITY, None, "pow_of_base_eq", _BASES, [a, b, n, eq(c, a * b)], eq(ipow(c, n), A * ipow(b, n)))
OF_INTEGER = Law(IDENTITY, None, "zpow_eq_cast", _DEFINITION, [eq(lifted(a), x), le(0, n)], eq(X, lifted(A)), FIELDS)
OF_NEGATIVE = law(
    IDENTITY, None, ("pow_of_neg", "zpow_of_neg"), _BASES, [x, n], eq(power(-x, n), power(Num(-1, ANY), n) * X)
)
SIGN_SPLIT = Law(
    IDENTITY, None, "neg_one_pow_split", _PARITY, [q, eq(e, m + n + 2 * q)], eq(ipow(-1, e), ipow(-1, m) * SIGNS)
)
SIGN_SQUARED = Law(IDENTITY, SIGNS, "neg_one_pow_mul_self", _PARITY, [n], eq(SIGNS * SIGNS, 1))
RECIPROCAL = Law(
    IDENTITY, None, "zpow_neg_mul", _DEFINITION, [x, i, ne(x, 0), eq(n, -i)], eq(X * npow(x, i), 1), FIELDS
)
MULTIPLIED = law(
    IDENTITY, power(x * y, n), ("mul_pow", "mul_zpow"), _BASES, [x, y, n], eq(power(x * y, n), X * power(y, n))
)
BERNOULLI = law(
    BOUND,
    X,
    ("isPower_pow.tangent_le", "isPower_zpow.tangent_le"),
    "Bernoulli's inequality",
    [x, n, le(0, x), le(0, n)],
    le(1 + lifted(n) * (x - 1), X),
)
DIFFERENCE = Law(
    DIVISIBILITY,
    (A, ipow(b, n)),
    "sub_dvd_pow_sub_pow",
    "a difference divides that of like powers",
    [a, b, n],
    dvd(a - b, A - ipow(b, n)),
)


def _by_numerals(atom: Term) -> Iterator[Inference]:
    """A base that is whole is raised among the integers, and there its sign or its least prime is split off."""
    base, exponent = children(atom)
    if atom.sort is not Scalar.INT:
        if isinstance(exponent, Num) and exponent.value < 0:
            yield RECIPROCAL.at(x=base, n=exponent, i=-exponent.value)
        elif base != Num(1, base.sort) and (whole := narrowed(base)) is not None:
            yield OF_INTEGER.at(x=base, a=whole, n=exponent)
        return
    match base:
        case Op("neg", (opposite,)):
            yield OF_FACTORS.at(c=base, a=-1, b=opposite, n=exponent)
        case Num(value) if value < -1:
            yield OF_FACTORS.at(c=base, a=-1, b=-value, n=exponent)
        case Num(value) if 1 < value < _LARGEST_FACTORED:
            least = min(int(factor) for factor, _ in fmpz(value).factor())
            if least < value:
                yield OF_FACTORS.at(c=base, a=least, b=value // least, n=exponent)


_SUM, _GAP = power(x, m + n), power(x, m - n)
_HALF = ipow(a * a, op("ediv", n, 2)) * If(eq(op("emod", n, 2), 0), Num(1), a)
_ONE, _MINUS_ONE = power(Num(1, ANY), n), power(Num(-1, ANY), n)
FIXED = law(IDENTITY, power(x, i), ("pow_ofNat", "zpow_ofNat"), _DEFINITION, [x, i], eq(power(x, i), npow(x, i)))
OF_ONE = law(IDENTITY, _ONE, ("one_pow", "one_zpow"), _DEFINITION, [n], eq(_ONE, 1))
OF_MINUS_ONE = Law(IDENTITY, _MINUS_ONE, "zpow_neg_one_eq_cast", _PARITY, [], eq(_MINUS_ONE, lifted(SIGNS)), FIELDS)

_EQUATIONS = (
    law(UNFOLDING, X, ("pow_of_eq_zero", "zpow_of_eq_zero"), _DEFINITION, [x, eq(n, 0)], eq(X, 1)),
    law(UNFOLDING, X, ("pow_pred", "zpow_pred"), _DEFINITION, [x, le(1, n)], eq(X, power(x, n - 1) * x)),
    FIXED,
    OF_ONE,
    Law(IDENTITY, ipow(0, n), "zero_pow", _DEFINITION, [ne(n, 0)], eq(ipow(0, n), 0)),
    Law(IDENTITY, SIGNS, "neg_one_pow_of_even", _PARITY, [eq(op("emod", n, 2), 0)], eq(SIGNS, 1)),
    Law(IDENTITY, SIGNS, "neg_one_pow_of_odd", _PARITY, [eq(op("emod", n, 2), 1)], eq(SIGNS, -1)),
    SIGN_SQUARED,
    OF_MINUS_ONE,
    law(IDENTITY, _SUM, ("pow_add", "zpow_add"), _EXPONENTS, [x, le(0, m), le(0, n)], eq(_SUM, power(x, m) * X)),
    law(
        IDENTITY,
        _GAP,
        ("isPower_pow.sub", "isPower_zpow.sub"),
        _EXPONENTS,
        [x, le(0, n), le(n, m)],
        eq(_GAP * X, power(x, m)),
    ),
    Law(IDENTITY, _SUM, "zpow_add_of_ne_zero", _EXPONENTS, [ne(x, 0), m, n], eq(_SUM, power(x, m) * X), FIELDS),
    Law(IDENTITY, _GAP, "zpow_sub_of_ne_zero", _EXPONENTS, [ne(x, 0), m, n], eq(_GAP * X, power(x, m)), FIELDS),
    law(
        IDENTITY,
        power(x, i * n),
        ("isPower_pow.multiple", "isPower_zpow.multiple"),
        _EXPONENTS,
        [x, i, n, le(0, n)],
        eq(power(x, i * n), npow(X, i)),
    ),
    MULTIPLIED,
    Law(IDENTITY, power(x / y, n), "div_zpow", _BASES, [x, n, ne(y, 0)], eq(power(x / y, n) * power(y, n), X), FIELDS),
    Law(IDENTITY, ipow(npow(a, i), n), "pow_npow", _EXPONENTS, [a, i, n], eq(ipow(npow(a, i), n), npow(A, i))),
    Choice(IDENTITY, ("ipow", "zpow"), _by_numerals),
    Law(NEIGHBOUR, A, "pow_halve", "repeated squaring", [a, n, le(0, n)], eq(A, _HALF)),
    OF_SUM,
    PEELED,
    SPLIT,
    AS_PRODUCT,
    AS_QUOTIENT,
    OF_AFFINE,
    OF_PRODUCT,
    OF_SCALED,
    OF_NUMERAL,
    OF_FACTORS,
    OF_INTEGER,
    SIGN_SPLIT,
    OF_NEGATIVE,
    RECIPROCAL,
)

_INEQUALITIES = (
    law(SIGN, X, ("pow_nonneg", "zpow_nonneg"), _SIGN, [le(0, x), n], le(0, X)),
    law(SIGN, X, ("pow_pos", "zpow_pos"), _SIGN, [lt(0, x), n], lt(0, X)),
    law(SIGN, X, ("pow_ne_zero", "zpow_ne_zero"), _SIGN, [ne(x, 0), n], ne(X, 0)),
    law(BOUND, X, ("isPower_pow.one_le", "isPower_zpow.one_le"), _GROWTH, [x, n, le(1, x), le(0, n)], le(1, X)),
    Law(BOUND, X, "isPower_zpow.le_one", _GROWTH, [x, n, le(0, x), le(x, 1), le(0, n)], le(X, 1), FIELDS),
    Law(BOUND, A, "self_le_pow", _GROWTH, [le(1, a), le(1, n)], le(a, A)),
    Law(BOUND, A, "lt_pow_self", _GROWTH, [le(2, a), n, le(0, n)], lt(n, A)),
    BERNOULLI,
    law(
        BOUND,
        (X, power(y, n)),
        ("isPower_pow.le_of_base_le", "isPower_zpow.le_of_base_le"),
        _GROWTH,
        [x, y, n, le(0, x), le(x, y), le(0, n)],
        le(X, power(y, n)),
    ),
    Law(
        BOUND,
        (A, ipow(b, n)),
        "isPower_pow.mul_le_of_base_le",
        _GROWTH,
        [a, b, n, le(0, a), le(a, b), le(1, n)],
        le(A * b, ipow(b, n) * a),
    ),
    law(
        BOUND,
        (power(x, m), X),
        ("isPower_pow.mul_le_of_exponent_lt", "isPower_zpow.mul_le_of_exponent_lt"),
        _GROWTH,
        [x, m, n, le(1, x), le(0, m), lt(m, n)],
        le(power(x, m) * x, X),
    ),
    law(
        BOUND,
        (power(x, m), X),
        ("isPower_pow.le_of_exponent_le", "isPower_zpow.le_of_exponent_le"),
        _GROWTH,
        [x, m, n, le(1, x), le(0, m), le(m, n)],
        le(power(x, m), X),
    ),
)

_EULER = ipow(a, op("totient", m))
_IS_ORDER = forall([n], implies(le(0, n), op("iff", dvd(m, A - 1), dvd(d, n))))
_NO_SMALLER = forall([n], implies(lt(0, n), implies(lt(n, d), negation(dvd(m, A - 1)))))
ORDER = Law(WITNESS, None, "exists_order", "the order of a residue", [a, m], exists([d], both(le(0, d), _IS_ORDER)))
LEAST_EXPONENT = Law(
    WITNESS,
    None,
    "exists_least_exponent",
    "the order of a residue",
    [lt(0, m), eq(op("gcd", a, m), 1)],
    exists([d], conjunction([lt(0, d), dvd(m, ipow(a, d) - 1), _NO_SMALLER])),
)
UNIT = Law(
    DIVISIBILITY,
    None,
    "coprime_of_dvd_pow_sub_one",
    "only a unit has a power that is 1",
    [n, le(1, n), dvd(m, A - 1)],
    eq(op("gcd", a, m), 1),
)
EQUAL_POWERS = Law(
    DIVISIBILITY,
    None,
    "dvd_pow_sub_pow_iff",
    "exponents count modulo the order",
    [_IS_ORDER, eq(op("gcd", a, m), 1), le(0, e), le(0, r)],
    op("iff", dvd(m, ipow(a, e) - ipow(a, r)), dvd(d, e - r)),
)
OPPOSITE_EVEN = Law(
    DIVISIBILITY,
    None,
    "dvd_opposite_pow_of_even",
    _PARITY,
    [m, eq(b, -a), eq(op("emod", n, 2), 0)],
    op("iff", dvd(m, ipow(b, n) - 1), dvd(m, A - 1)),
)
OPPOSITE_ODD = Law(
    DIVISIBILITY,
    None,
    "dvd_opposite_pow_of_odd",
    _PARITY,
    [m, eq(b, -a), eq(op("emod", n, 2), 1)],
    op("iff", dvd(m, ipow(b, n) - 1), dvd(m, A + 1)),
)
REDUCED = Law(
    DIVISIBILITY,
    None,
    "dvd_pow_sub_pow_of_eq",
    "exponents count modulo one that gives 1",
    [e, q, dvd(m, ipow(a, e) - 1), le(0, e * q), le(0, r), eq(n, e * q + r)],
    dvd(m, A - ipow(a, r)),
)
SQUARE_ROOT = Law(
    WITNESS,
    None,
    "Prime.exists_square_root",
    "Euler's criterion",
    [prime(p), n, eq(p, 2 * n + 1), dvd(p, A - 1)],
    exists([r], dvd(p, npow(r, 2) - a)),
)
MULTIPLES = Law(
    BOUND,
    None,
    "compare_multiples",
    "the sign of a product",
    [le(0, n), a, b],
    either(
        conjunction([eq(n, 0), eq(n * a, 0), eq(n * b, 0)]),
        conjunction([lt(0, n), implies(lt(a, b), le(n * a + n, n * b)), implies(le(b, a), le(n * b, n * a))]),
    ),
)

_DIVISIBILITIES = (
    ORDER,
    LEAST_EXPONENT,
    UNIT,
    OPPOSITE_EVEN,
    OPPOSITE_ODD,
    EQUAL_POWERS,
    REDUCED,
    SQUARE_ROOT,
    MULTIPLES,
    Law(
        DIVISIBILITY,
        dvd(m, _EULER),
        "dvd_pow_totient_sub_one",
        "Euler's theorem",
        [lt(0, m), eq(op("gcd", a, m), 1)],
        dvd(m, _EULER - 1),
    ),
    Law(IDENTITY, eq(A, 0), "pow_eq_zero", _SIGN, [a, n], op("iff", eq(A, 0), both(eq(a, 0), ne(n, 0)))),
    Law(
        IDENTITY,
        eq(npow(a, i), 0),
        "npow_eq_zero",
        _SIGN,
        [a, i],
        op("iff", eq(npow(a, i), 0), both(eq(a, 0), ne(i, 0))),
    ),
    DIFFERENCE,
    Law(DIVISIBILITY, A, "dvd_pow_self", _DEFINITION, [a, le(1, n)], dvd(a, A)),
    Law(DIVISIBILITY, (ipow(a, m), A), "pow_dvd_pow", _EXPONENTS, [a, le(0, m), le(m, n)], dvd(ipow(a, m), A)),
    Law(
        DIVISIBILITY,
        A,
        "sq_dvd_pow_sub",
        "the binomial theorem",
        [a, n, le(0, n)],
        dvd(npow(a - 1, 2), A - 1 - n * (a - 1)),
    ),
    Law(DIVISIBILITY, dvd(p, A), "Prime.dvd_of_dvd_pow", "Euclid's lemma", [prime(p)], implies(dvd(p, A), dvd(p, a))),
    Law(DIVISIBILITY, dvd(p, A), "Prime.dvd_pow_sub_self", _FERMAT, [prime(p), a], dvd(p, ipow(a, p) - a)),
    Law(
        DIVISIBILITY,
        dvd(p, A),
        "Prime.dvd_pow_pred_sub_one",
        _FERMAT,
        [prime(p), negation(dvd(p, a))],
        dvd(p, ipow(a, p - 1) - 1),
    ),
    Law(
        DIVISIBILITY,
        dvd(p, A - a),
        "Prime.dvd_pow_sub_self_of_dvd",
        _FERMAT,
        [prime(p), a, le(1, n), dvd(p - 1, n - 1)],
        dvd(p, A - a),
    ),
)

LAWS = (*_EQUATIONS, *_INEQUALITIES, *_DIVISIBILITIES)

"""Laws of powers whose exponent is no numeral. Each is taken apart into simple bases and simple exponents."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from flint import fmpz

from lakatos.algebra.ring import CASTS, Ring, cast, combination, normal, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, implication, op
from lakatos.prove.inequalities.reification import Hypothesis, constant

_HIGHEST_MULTIPLE = 12
_LARGEST_BASE = 10**6


def law(premises: Sequence[Term], conclusion: Term, proof: str) -> Hypothesis:
    """A lemma's instance. With premises it is optional: it fires where they are plain."""
    return Hypothesis(implication(premises, conclusion), proof, stated=True, optional=bool(premises))


def _lemma(atom: Op, name: str, blanks: int) -> str:
    return f"isPower_{atom.name.removeprefix('i')}.{name}" + " _" * blanks


def _natural(*terms: Term) -> list[Term]:
    return [op("le", 0, term) for term in terms]


def power_laws(atom: Op, powers: Sequence[Op]) -> Iterator[Hypothesis]:
    """Of a power whose arguments are in normal form, among the `powers` of the problem."""
    base, exponent = atom.args
    stem = atom.name.removeprefix("i")
    if isinstance(exponent, Num):
        if exponent.value >= 0:
            yield law([], op("eq", atom, op("npow", base, exponent)), f"{stem}_ofNat _ {exponent.value}")
        elif atom.name == "zpow":
            formula = implication([op("ne", base, 0)], op("eq", atom * op("npow", base, -exponent.value), 1))
            yield Hypothesis(formula, f"(zpow_neg_mul _ {-exponent.value} · rfl)", stated=True)
        return
    if base == Num(-1):
        yield law([], op("eq", atom * atom, 1), "neg_one_pow_mul_self _")
    yield from _bounds(atom)
    if len(powers) > 1 or split_offset(exponent) != (exponent, 0):
        yield from _by_exponent(atom)
    if len(powers) > 1:
        yield from _by_base(atom, powers)


def _bounds(atom: Op) -> Iterator[Hypothesis]:
    base, exponent = atom.args
    value, natural = constant(base), _natural(exponent)
    if value is None or value > 0:
        yield law([op("lt", 0, base)], op("lt", 0, atom), f"({atom.name.removeprefix('i')}_pos · _)")
    if value is None:
        yield law([op("le", 0, base), *natural], op("le", 0, atom), _lemma(atom, "nonneg", 2))
    if value is None or value >= 1:
        yield law([op("le", 1, base), *natural], op("le", 1, atom), _lemma(atom, "one_le", 2))
    if (value is None and atom.name == "zpow") or (value is not None and 0 <= value <= 1):
        yield law([op("le", 0, base), op("le", base, 1), *natural], op("le", atom, 1), _lemma(atom, "le_one", 2))
    if (value is None and atom.name == "zpow" and not isinstance(base, Var)) or (value is not None and 1 < value < 2):
        tangent = 1 + cast(exponent, atom.sort) * (base - 1)
        yield law([op("le", 0, base), *natural], op("le", tangent, atom), _lemma(atom, "tangent_le", 2))
    if value is not None and value >= 2 and atom.name == "ipow":
        yield law([op("le", 2, base), *natural], op("lt", exponent, atom), "(lt_pow_self · _)")


def _by_exponent(atom: Op) -> Iterator[Hypothesis]:
    """The exponent's last term is split off, or its coefficient taken outside."""
    base, exponent = atom.args
    ring = Ring.of(exponent)
    *rest, (monomial, value) = ring.monomials(ring.polynomial(exponent))
    if rest:
        first, last = combination(rest), combination([(monomial, abs(value))])
        if value < 0:
            first = exponent
        whole, parts = op(atom.name, base, first + last), op(atom.name, base, first) * op(atom.name, base, last)
        yield law(_natural(first, last), op("eq", whole, parts), _lemma(atom, "add", 3))
        if atom.name == "zpow":
            yield law([op("ne", base, 0)], op("eq", whole, parts), "(zpow_add_of_ne_zero · _ _)")
    elif 1 < value <= _HIGHEST_MULTIPLE:
        unit, times = combination([(monomial, 1)]), int(value)
        equation = op("eq", op(atom.name, base, times * unit), op("npow", op(atom.name, base, unit), times))
        yield law(_natural(unit), equation, _lemma(atom, f"multiple _ {times}", 1))


def _by_base(atom: Op, powers: Sequence[Op]) -> Iterator[Hypothesis]:
    """A base is split into factors; one that is an integer is raised among the integers."""
    base, exponent = atom.args
    ring = Ring.of(exponent)
    if [value for _, value in ring.monomials(ring.polynomial(exponent))] != [1]:
        return
    natural = _natural(exponent)

    def product(a: Term, b: Term) -> Hypothesis:
        whole, left, right = (op(atom.name, each, exponent) for each in (a * b, a, b))
        return law(natural, op("eq", whole, left * right), _lemma(atom, "mul", 3))

    match base:
        case Num(1):
            yield law(natural, op("eq", atom, 1), _lemma(atom, "one", 1))
        case Num(value) if value > 1 and atom.name == "zpow":
            whole = cast(op("ipow", Num(value), exponent), atom.sort)
            yield law(natural, op("eq", atom, whole), _lemma(atom, f"ofNat {value}", 1))
        case Op(name, (inner,)) if name in CASTS and inner.sort is Scalar.INT:
            yield law(natural, op("eq", atom, cast(op("ipow", inner, exponent), atom.sort)), _lemma(atom, "intCast", 2))
        case Num(value) if value < -1:
            yield product(Num(-1, atom.sort), Num(-value, atom.sort))
        case Num(value) if 1 < value < _LARGEST_BASE and (prime := int(fmpz(value).factor()[0][0])) < value:
            if any(constant(other.args[0]) not in (None, value) for other in powers):
                yield product(Num(prime), Num(value // prime))
        case Op("div", (_, divisor)):
            yield product(base, divisor)
        case Op("mul", (a, b)) if any(normal(other.args[0]) in (a, b) for other in powers):
            yield product(a, b)


def power_pair_laws(low: Term, high: Term) -> Iterator[Hypothesis]:
    """That one power is at most another with the same base or the same exponent."""
    assert isinstance(low, Op) and isinstance(high, Op)
    (a, m), (b, n) = low.args, high.args
    if (
        m == n
        and not isinstance(m, Num)
        and split_offset(m)[1] == 0
        and (constant(normal(b - a)) or 0) >= 0
        and (constant(a) or 0) >= 0
    ):
        yield law([op("le", 0, a), op("le", a, b), *_natural(m)], op("le", low, high), _lemma(low, "le_of_base_le", 3))
        if a.sort is Scalar.INT and constant(a) is None:
            ordered = [op("le", 0, a), op("le", a, b), op("le", 1, m)]
            yield law(ordered, op("le", low * b, high * a), _lemma(low, "mul_le_of_base_le", 3))
    if a == b and not isinstance(m, Num) and not isinstance(n, Num) and constant(normal(n - m)) is None:
        premises = [op("le", 1, a), *_natural(m)]
        yield law([*premises, op("lt", m, n)], op("le", low * a, high), _lemma(low, "mul_le_of_exponent_lt", 3))
        yield law([*premises, op("le", m, n)], op("le", low, high), _lemma(low, "le_of_exponent_le", 3))

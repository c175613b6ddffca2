"""Arithmetic functions: sums over divisors, values at prime powers and squares, and sums up to a bound."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lakatos.algebra.writing import ONE, ZERO, K, M, N, closed, power, product
from lakatos.conjecture.patterns.divisibility import COPRIME, PRIME, P
from lakatos.conjecture.patterns.formation import studies
from lakatos.conjecture.patterns.libraries import products
from lakatos.conjecture.patterns.questions import Question, answered
from lakatos.conjecture.patterns.sums import total
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import guarded, holds
from lakatos.conjecture.subjects import NumberSequence, defining_terms
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, If, Members, Op, Term, Var, op, subterms

D = Var("d", Scalar.INT)
POSITIVE = op("ge", N, 1)


def is_arithmetic_function(f: NumberSequence) -> bool:
    """Whether it is a sum over divisors, or is multiplicative or additive where its arguments are coprime."""
    if f.parameters or f.recurrence or f.start > 1:
        return False
    if any(isinstance(node, Op) and node.name == "divisors" for t in defining_terms(f.term) for node in subterms(t)):
        return True
    laws = (op("eq", f(M * N), op(name, f(M), f(N))) for name in ("mul", "add"))
    return any(holds(law, op("ge", M, 1), POSITIVE, COPRIME, support=40) for law in laws)


def divisor_laws(world: World) -> Iterator[Conjecture]:
    for study in studies(world):
        f = study.subject
        if study.formed or not is_arithmetic_function(f):
            continue
        others = [g for g in study.company if is_arithmetic_function(g)]
        if study.depth == 0:
            yield from answered(_at_special_indices(f, others))
            yield from answered(_over_divisors([f(D), op("mobius", D) * f(N / D)], [f, *others]))
            yield from _parity(f)
        if study.depth == 1:
            partners = [f(D) * g(N / D) for g in (f, *others) if f.name <= g.name]
            summands = [*partners, f(D) * (N / D), D * f(D), f(D) / D, op("mobius", D) * f(D), power(f(D), 3)]
            yield from answered(_over_divisors([*summands, f(power(D, 2))], [f, *others]))
            yield from answered(_up_to_a_bound(f, others))


def _at_special_indices(f: NumberSequence, others: Sequence[NumberSequence]) -> Iterator[Question]:
    powers: list[Term] = [ONE, N, power(-1, N), power(P, N), power(P, N + 1)]
    targets = f(power(P, N)), f(power(P, N + 1)), (P - 1) * f(power(P, N))
    library = (*powers, *products([N], powers[3:]), power(P, 2 * N), power(P, 2 * N + 2))
    yield Question(targets, library, "the value at a power of a prime", most_terms=3, conditions=(PRIME,))
    own = tuple(products([ONE, N, power(N, 2)], [ONE, f(N), power(f(N), 2), *(g(N) for g in others)]))
    yield Question((f(power(N, 2)),), own, "the value at a square", most_terms=1)
    for parity in ("odd", "even"):
        yield Question((f(2 * N),), (f(N), ONE), "the value at a doubled index", conditions=(op(parity, N),))
    lattice = f(op("gcd", M, N)), f(op("lcm", M, N))
    pairs = (f(M) * f(N), f(M), f(N))
    yield Question((product(lattice), lattice[0] + lattice[1]), pairs, "the values at a gcd and an lcm", most_terms=2)


def _over_divisors(summands: Sequence[Term], family: Sequence[NumberSequence]) -> Iterator[Question]:
    values = [term for g in family for term in (g(N), power(g(N), 2), g(power(N, 2)))]
    indicators = [If(op("eq", N, 1), ONE, ZERO), If(_is_square(), ONE, ZERO)]
    library = [*products([ONE, N], [ONE, N, *values, op("tau", N), op("sigma", N), op("totient", N)]), *indicators]
    library += [g(N) / N for g in family] + [power(_over(g(D)), 2) for g in family]
    for summand in summands:
        yield Question((_over(summand),), tuple(library), "a sum over divisors", most_terms=1)


def _over(summand: Term) -> Term:
    return Binder("sum", D, Members(op("divisors", N)), summand)


def _is_square() -> Term:
    return op("eq", power(op("isqrt", N), 2), N)


def _parity(f: NumberSequence) -> Iterator[Conjecture]:
    if not f.whole or len({value % 2 for value in f.values}) == 1:
        return
    if claim := guarded(op("odd", f(power(N, 2))), most=1):
        yield Conjecture(claim, "the parity at a square")
    if holds(exactly := op("iff", op("odd", f(N)), _is_square()), POSITIVE):
        yield Conjecture(closed(exactly, POSITIVE), "the indices at which it is odd")


def _up_to_a_bound(f: NumberSequence, others: Sequence[NumberSequence]) -> Iterator[Question]:
    """Each `k` divides `n // k` numbers up to `n`, so a sum over divisors, summed, is a sum with such weights."""
    multiples = op("floordiv", N, K)
    weighted = tuple(total(product([weight, multiples]), 1) for weight in (ONE, K, power(K, 2)))
    yield Question((total(f(K), 1),), weighted, "a sum up to a bound", most_terms=1)
    library = (ONE, N * (N + 1), op("isqrt", N), N * (N + 1) * (2 * N + 1), *(total(g(K), 1) for g in others))
    yield Question((total(f(K) * multiples, 1),), library, "a sum up to a bound", most_terms=1)

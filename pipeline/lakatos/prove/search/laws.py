"""Facts about built-in functions that a goal may need, beyond their unfoldings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from lakatos.algebra.fitting.combinations import Fit, fit
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import normal
from lakatos.kernel.terms import If, Num, Op, Term, conjunction, free_variables, implication, op
from lakatos.prove.laws import IDENTITY, Inference, about
from lakatos.prove.laws.powers import OF_SUM
from lakatos.prove.script import applied

_LARGEST_FACTOR = 6


@dataclass(frozen=True)
class Fact:
    """A proposition with a Lean term that proves it. `source` names the theorem of the graph that it comes from."""

    statement: Term
    proof: str
    source: str | None = None


def laws(terms: Sequence[Term]) -> Iterator[Fact]:
    """The terms are in normal form."""
    for term in terms:
        yield from _about(term, terms)
    powers = [term.args for term in terms if isinstance(term, Op) and term.name == "ipow"]
    for base in dict.fromkeys(base for base, _ in powers):
        yield from _among_powers(base, [e for other, e in powers if other == base and free_variables(e)])


def _law(name: str, args: Sequence[Term | str], conditions: Sequence[Term], *conclusions: Term) -> Fact:
    return Fact(implication(conditions, conjunction(conclusions)), applied(name, args))


def _about(term: Term, others: Sequence[Term]) -> Iterator[Fact]:
    match term:
        case Op("ipow", (a, n)):
            if isinstance(a, Num) and a.value > 0:
                yield _law("pow_pos", [f"(a := {a.value}) (by decide)", n], [], op("lt", 0, term))
            if normal(half := op("ipow", a * a, op("ediv", n, 2))) in others:
                last = If(op("eq", op("emod", n, 2), 0), Num(1), a)
                yield _law("pow_halve", [a, n], [op("le", 0, n)], op("eq", term, half * last))
        case Op("factorial" | "lucas" as name, (n,)):
            yield _law(f"{name}_pos", [n], [], op("lt", 0, term))
        case Op("fib", (n,)):
            yield _law("fib_nonneg", [n], [], op("le", 0, term))
        case Op("gcd", (a, b)):
            steps = op("gcd", b, op("emod", a, b)), op("gcd", a - b, b), op("gcd", a, b - a)
            if any(normal(step) in others for step in steps):
                yield _law("gcd_euclid", [a, b], [], *(op("eq", term, step) for step in steps))
                first = op("implies", op("or", op("eq", b, 0), op("eq", b, a)), op("eq", term, a))
                second = op("implies", op("eq", a, 0), op("eq", term, b))
                yield _law("gcd_at_ends", [a, b], [op("le", 0, a), op("le", 0, b)], first, second)
        case Op("ediv" | "emod" | "fdiv" | "fmod" as name, args):
            found = about(op("emod", *args))
            if name.startswith("f"):
                found += (about(op("fdiv", *args))[0], *about(op("fmod", *args), IDENTITY))
            yield from map(_fact, found)


def _fact(law: Inference) -> Fact:
    names = [f"hc{index}" for index, _ in enumerate(law.conditions)]
    return Fact(law.statement, (f"fun {' '.join(names)} => " if names else "") + law.lean(*names))


def _among_powers(a: Term, exponents: Sequence[Term]) -> Iterator[Fact]:
    """Values show how exponents such as `2^(n+1)` and `2^n` are related; the relation is a condition of the fact."""
    variables = list(dict.fromkeys(var for exponent in exponents for var in free_variables(exponent)))
    if len(exponents) < 2:
        return
    samples = Samples.scattered(variables, 12)
    for m, n in permutations(exponents, 2):
        match fit(samples.column(m), [Num(1), n], samples):
            case Fit(1, (d, c)) if 1 < c <= _LARGEST_FACTOR and 0 <= d <= _LARGEST_FACTOR:
                value = op("npow", op("ipow", a, n), c) * op("npow", a, d)
                conditions = [op("le", 0, n), op("eq", m, c * n + d)]
                yield _law("pow_of_affine", [f"{c} {d}", a, m, n], conditions, op("eq", op("ipow", a, m), value))
    for m, n in combinations(exponents, 2):
        if (total := normal(m + n)) in exponents:
            yield _fact(OF_SUM.at(x=a, e=total, m=m, n=n))

"""The rule for sums. What it leaves runs from 0 to just below a term with no constant, over one monomial."""

from __future__ import annotations

from lakatos.algebra.operations import sum_of
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Num,
    Op,
    Span,
    Term,
    Var,
    free_variables,
    fresh,
    op,
    subterms,
)
from lakatos.prove import laws
from lakatos.prove.computation import decision
from lakatos.prove.digits.forms import divided, form_of, offset, product, slope, spelled, tidy
from lakatos.prove.digits.simplifier import Simplifier, is_bulky
from lakatos.prove.laws import Summand, digits
from lakatos.prove.proof.equations import chained
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.reasons import LOGIC, law
from lakatos.prove.proof.steps import Argument, Proof, Stated, code, every, lemma, term
from lakatos.prove.proof.summands import TERM_BY_TERM, Within
from lakatos.prove.reflection import function

_MOST_PEELED = 24
"""How many terms may be taken off or put on, to leave a number of terms that has no constant."""
_MOST_EXCEPTIONS = 2
"""How many of its first terms a sum may have at which the summand's rules do not apply yet."""


def legendre(atom: Term, at: Simplifier) -> Proof | None:
    """The valuation of a factorial is a sum."""
    match atom:
        case Op("valuation", (Num() as p, Op("factorial", (n,)))):
            met = every([decision(op("prime", p)), at.needed(op("le", 0, n))])
            k = _index(at)
            statement = op("eq", atom, Binder("sum", k, Span(Num(1), n), op("valuation", p, k)))
            if met is not None:
                return lemma(statement, law("valuations add"), "Prime.valuation_factorial_eq_sum", met[0], n, met[1])
    return None


def summed(atom: Term, at: Simplifier) -> Proof | None:
    if not isinstance(atom, Binder) or atom.kind != "sum" or not isinstance(atom.over, Span):
        return None
    low, high, summand = atom.span.low, atom.span.high, Summand.of(atom)
    count = tidy(high + 1)
    empty, last = laws.about(atom, laws.UNFOLDING)
    if proof := at.goal.linear(empty.conditions[0]):
        return empty.proof(proof)
    if low != Num(0):
        return at.apply(digits.FROM_ZERO.at(f=summand, a=low, b=high))
    if at.base and _reads_digits(atom, at.base) and (ordered := at.needed(op("le", low, high))):
        later = Binder("sum", atom.var, Span(low, high - 1), summand.at(atom.var + 1))
        statement, reason = op("eq", atom, summand.at(low) + later), law("shifting the index of a sum")
        return lemma(statement, reason, "sum_from_second", function([atom.var], atom.body), ordered)
    if 0 < offset(count) <= _MOST_PEELED:
        return at.apply(last)
    if 0 < -offset(count) <= _MOST_PEELED:
        return at.apply(digits.ONE_LONGER.at(f=summand, a=low, b=high))
    if atom.body == Num(1):
        ordered = at.needed(op("le", low, high + 1))
        return ordered and lemma(op("eq", atom, (high + 1 - low) * 1), law("counting"), "sum_const 1", ordered)
    if at.base and not offset(count) and slope(count) % at.base == 0:
        return _in_blocks(atom, at.base, divided(count, at.base)[0], at)
    return _taken_apart(atom, at)


def _reads_digits(total: Binder, base: int) -> bool:
    """Whether term `k` divides by `base^k` a number whose last digit shows. Later terms can take that digit off."""
    for node in subterms(total.body):
        match node:
            case Op("ediv" | "emod", (number, divisor)) if divisor == op("ipow", Num(base), total.var):
                if total.var not in free_variables(number) and free_variables(number) and slope(number) % base == 0:
                    return True
    return False


def _index(at: Simplifier) -> Var:
    return fresh(Var("i", Scalar.INT), at.goal.variables)


def _in_blocks(atom: Binder, size: int, count: Term, at: Simplifier) -> Proof | None:
    met = every(map(at.needed, [op("le", 0, count), op("eq", atom.span.high, size * count - 1)]))
    if met is None:
        return None
    k, summand = _index(at), Summand.of(atom)
    block = sum_of([Num(0), *(summand.at(size * k + r) for r in range(size))])
    statement = op("eq", atom, Binder("sum", k, Span(Num(0), count - 1), block))
    reason = law(f"taking the terms {size} at a time")
    return lemma(statement, reason, "sum_in_blocks", function([atom.var], atom.body), size, count, *met)


def _taken_apart(atom: Binder, at: Simplifier) -> Proof | None:
    """The summand is simplified, and the sum taken apart by its monomials."""
    k = _index(at)
    body, high = Summand.of(atom).at(k), atom.span.high
    start = 0
    within, inside = _inside(k, start, high, at)
    form = inside.form(body)
    later = _start_of_rules(body, k, high, inside, at)
    if later is not None and at.needed(op("le", later, high + 1)):
        start = later
        within, inside = _inside(k, start, high, at)
        form = inside.form(body)
    at.blocked += [each for each in inside.blocked if k not in free_variables(each)]

    multiples = _multiples(form, k)
    if multiples == [(Num(1), body)]:
        renamed = Binder("sum", k, atom.span, body)
        return None if renamed == atom else term(op("eq", atom, renamed), LOGIC, "rfl")
    spread: Term = Num(0)
    total: Term = Num(0)
    linearity: Argument = "(sum_no_multiples _ _)"
    for coefficient, factor in multiples:
        spread, total = spread + coefficient * factor, total + coefficient * Binder("sum", k, atom.span, factor)
        linearity = code("(sum_add_multiple {} {} {})", linearity, coefficient, function([k], factor))
    same = by_algebra(body, spread, [(Num(1), inside.equation(body))], opaque=is_bulky(body))
    new = Binder("sum", k, atom.span, spread)
    apart = term(op("eq", new, total), law("taking a sum apart"), "{}", linearity)
    if not start:
        return chained(within.congruent(atom, same), apart)
    first = atom.spanning(high=Num(start) - 1) - new.spanning(high=Num(start) - 1)
    long_enough = at.needed(op("le", start, high + 1))
    assert long_enough is not None
    agree = lemma(
        op("eq", atom, new + first), TERM_BY_TERM, "sum_congr_from", start, Stated(within.each(same)), long_enough
    )
    return by_algebra(atom, total + first, [(Num(1), agree), (Num(1), apart)], opaque=True)


def _start_of_rules(body: Term, k: Var, high: Term, inside: Simplifier, at: Simplifier) -> int | None:
    """An index from which on the summand vanishes or, if it is a function of digits, is simpler."""
    waiting = [each for each in (*inside.blocked, *inside.undecided) if k in free_variables(each)]
    if not waiting:
        return None
    for start in range(1, _MOST_EXCEPTIONS + 1):
        _, further = _inside(k, start, high, at)
        if any(map(further.plain, waiting)):
            form = further.form(body)
            if form == Num(0) or (at.base and form != inside.form(body)):
                return start
    return None


def _inside(k: Var, start: int, high: Term, at: Simplifier) -> tuple[Within, Simplifier]:
    within = Within.of(at.goal, k, Span(Num(start), high))
    return within, at.at(within.goal)


def _multiples(form: Term, k: Var) -> list[tuple[Term, Term]]:
    """Monomials in the atoms that hold the index, each after its coefficient."""
    grouped: dict[Term, Term] = {}
    for monomial, value in form_of(form).items():
        varying = tuple(factor for factor in monomial if k in free_variables(factor[0]))
        fixed = tuple(factor for factor in monomial if factor not in varying)
        grouped[product(varying)] = grouped.get(product(varying), Num(0)) + spelled({fixed: value})
    return [(tidy(coefficient), factor) for factor, coefficient in grouped.items()]


def geometric(atom: Term, at: Simplifier) -> Proof | None:
    """The closed form of a geometric sum, which is no rule since it would need a quotient."""
    match atom:
        case Binder("sum", k, Span(Num(0), high), Op("ipow", (base, index))) if index == k:
            count = at.needed(op("le", 0, high + 1)) if k not in free_variables(base) else None
            statement = op("eq", (base - 1) * atom, op("ipow", base, high + 1) - 1)
            if count is not None:
                whole = lemma(statement, law("the geometric sum"), "geometric_sum", base, count)
                return at.forward(whole)
    return None

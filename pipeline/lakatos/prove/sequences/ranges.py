"""Rules that bring sums and products of one family to one spelling and one start."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from lakatos.algebra.operations import product_of, sum_of
from lakatos.algebra.ring import Ring, affine, cast, combination, content, narrowed, normal, split_offset
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    Call,
    Num,
    Op,
    Span,
    Term,
    Var,
    children,
    free_variables,
    fresh,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.kernel.translator import variable
from lakatos.prove import laws
from lakatos.prove.laws import Inference, Summand, sums
from lakatos.prove.proof import reasons
from lakatos.prove.proof.identities import operand
from lakatos.prove.proof.matching import applications, symbol
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC
from lakatos.prove.proof.steps import Proof, Stated, every, lemma, tactic, term
from lakatos.prove.sequences.definitions import natural_arguments
from lakatos.prove.sequences.rewriting import Rewriter

_LONGEST_BLOCK = 3
"""The terms of a block make one summand, whose telescoper is of a higher order than that of each."""


def range_rule(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    """The rules that come before the last term is taken off."""
    if ranged.kind == "sum":
        rule = (
            _whole(ranged, rewriter)
            or _scaled(ranged, rewriter)
            or _from_zero(ranged)
            or truncated(ranged, rewriter, Num(0))
            or _in_blocks(ranged, rewriter)
        )
    else:
        rule = _by_factors(ranged) or _reindexed(ranged, rewriter)
    return _renamed(ranged) or rule or _shortened(ranged, rewriter)


def padded(atom: Term, rewriter: Rewriter) -> Proof | None:
    """A sum up to `n / 2` as one up to `n`, if the terms between are 0. Its range then grows at every step."""
    match atom:
        case Binder("sum", k, Span(_, Op("ediv", (end, Num()))), body):
            if all(rewriter.justify(op("le", 0, substitute(count, {k: end}))) for count in _counts(body)):
                return padded_to(end, atom, rewriter)
    return None


def _counts(summand: Term) -> Iterator[Term]:
    """The parts that must not be negative, if it is to obey its recurrences."""
    for node in subterms(summand):
        match node:
            case Op("ipow", (base, exponent)) if base != Num(-1):
                yield exponent
            case Op("zpow", (base, exponent)) if not isinstance(base, Num):
                yield exponent
            case Op("binomial" | "factorial" | "fib" | "lucas", (count, *_)):
                yield count
            case Call():
                yield from natural_arguments(node)


def padded_to(end: Term, total: Binder, rewriter: Rewriter) -> Proof | None:
    """The sum as one that goes on to a later end, if the terms between are 0."""
    return _applied(sums.PADDED.at(f=Summand.of(total), a=total.span.low, b=total.span.high, n=end), rewriter)


def _scaled(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    """Takes out the factors that are sequences in other variables, so that fewer of those move the sum."""
    factors = operands("mul", ranged.body)
    common = [each for each in factors if ranged.var not in free_variables(each) and any(applications(each))]
    if not common or len(common) == len(factors):
        return None
    rest = Summand(ranged.var, product_of(each for each in factors if each not in common))
    ends = {"a": ranged.span.low, "b": ranged.span.high}
    return _applied(sums.SCALED.at(f=Summand.of(ranged), g=rest, x=product_of(common), **ends), rewriter)


def _from_zero(ranged: Binder) -> Proof | None:
    """A sum whose start moves along with its terms, as one from 0. Its shifts then differ only at their ends."""
    k, low, high = ranged.var, ranged.span.low, ranged.span.high
    if set(free_variables(low)).isdisjoint(free_variables(ranged.body)) or any(divisions(low)):
        return None
    if k in (*free_variables(low), *free_variables(high)):
        return None
    moved = Binder("sum", k, Span(Num(0), high - low), Summand.of(ranged).at(k + low))
    template = "Eq.symm (sums_translated rfl rfl {} (by omega) fun _ _ _ => rfl)"
    return term(op("eq", ranged, moved), reasons.law("a change of index"), template, low)


def truncated(ranged: Binder, rewriter: Rewriter, row: Term) -> Proof | None:
    """Up to the end of a row of Pascal's triangle, `row` plus a constant, if the terms beyond that are 0."""
    if set(free_variables(ranged.span.high)) <= set(free_variables(row)):
        return None
    for node in subterms(ranged.body):
        match node:
            case Op("binomial", (top, bottom)) if bottom == ranged.var and isinstance(normal(top - row), Num):
                if equation := _with_end(normal(top), ranged, rewriter):
                    return equation
    return None


def _with_end(end: Term, total: Binder, rewriter: Rewriter) -> Proof | None:
    """If it is not known which end comes first, both sums are padded to one that is past the two."""
    other = total.spanning(high=end)
    statement = op("eq", total, other)
    if longer := padded_to(total.span.high, other, rewriter):
        return lemma(statement, LOGIC, "Eq.symm", Stated(longer))
    both = every(padded_to(total.span.high + end, each, rewriter) for each in (total, other))
    return term(statement, LOGIC, "Eq.trans {} (Eq.symm {})", *map(Stated, both)) if both else None


def block_length(ranged: Binder) -> int:
    """The modulus for the residues of the index that decide the `//`, `%` and `|` in the functions of a moving sum."""
    if ranged.kind != "sum" or not set(free_variables(ranged.body)) & set(free_variables(ranged.span.high)):
        return 1
    functions = (node for node in subterms(ranged.body) if symbol(node) in ("binomial", "ipow", "zpow", "call", "if"))
    return math.lcm(*(stride(function, ranged.var) for function in functions))


def stride(within: Term, var: Var) -> int:
    """The least step of the variable that leaves the residues of the affine terms in the `divisions` as they are."""
    least = 1
    for dividend, modulus in divisions(within):
        match affine(dividend, var):
            case (Num(slope), _):
                least = math.lcm(least, modulus // math.gcd(modulus, slope))
    return least


def divisions(within: Term) -> Iterator[tuple[Term, int]]:
    """The terms whose residues matter, each with the modulus."""
    for node in subterms(within):
        match node:
            case Op("ediv" | "emod" | "gcd", (a, Num(d))) | Op("dvd", (Num(d), a)) if d > 0:
                yield a, d


def _in_blocks(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    """A sum over `k` as one over `j` of the terms at `2 * j` and `2 * j + 1`, if it has an even number of them."""
    d, low, high = block_length(ranged), ranged.span.low, ranged.span.high
    if not 1 < d <= _LONGEST_BLOCK or not free_variables(high):
        return None
    blocks = rewriter.value(high + 1 - low) / d
    if content(blocks).denominator > 1:
        return None
    m = rewriter.ring.term(blocks)
    conditions = every(map(rewriter.justify, [op("lt", 0, d), op("le", 0, m)]))
    if conditions is None:
        return None
    j = fresh(Var("j", Scalar.INT), free_variables(ranged))
    # The lemma has a sum for each block, which is this by definition.
    block = sum_of([Num(0, ranged.sort), *(Summand.of(ranged).at(Num(i) + (low + d * j)) for i in range(d))])
    statement = op("eq", ranged, Binder("sum", j, Span(Num(0), m - 1), block))
    ends = rewriter.equal(high, low + d * m - 1)
    reason = reasons.law("taking the terms in blocks")
    return term(statement, reason, "sum_blocks (d := {}) (m := {}) _ {} {} {}", Num(d), m, *conditions, ends)


def _by_factors(ranged: Binder) -> Proof | None:
    """A product whose factors move with another integer, as products of their parts."""
    if not any(var.sort is Scalar.INT and var != ranged.var for var in free_variables(ranged.body)):
        return None
    match ranged.body:
        case Op("mul" | "div" as name, parts):
            value = Op(name, tuple(replace(ranged, body=part) for part in parts))
            cited = "prod_mul .." if name == "mul" else "prod_div .."
        case Op("npow", (base, exponent)):
            value, cited = op("npow", replace(ranged, body=base), exponent), "prod_npow .."
        case _:
            return None
    return lemma(op("eq", ranged, value), reasons.law("regrouping the factors"), cited)


def _applied(law: Inference, rewriter: Rewriter) -> Proof | None:
    """A law whose last condition is an equation for each value of an index, if that holds by rewriting."""
    *others, each = law.conditions
    start = rewriter.goal.towards(each)
    inside = start.opened()
    left, right = children(inside.target)
    inner = rewriter.at(inside)
    if _differ_in_spelling(left, right):
        same: Proof = tactic(inside.target, ALGEBRA, "algebra")
    elif not inside.entails(FALSE) and inner.difference(inside.target).is_zero():
        same = inner.equal(left, right)
    else:
        return None
    proofs = every(map(rewriter.justify, others))
    return None if proofs is None else law.proof(*proofs, start.back_from(inside, same))


def _differ_in_spelling(a: Term, b: Term) -> bool:
    """Unlike rewriting, this works out divisions by numerals."""
    ring = Ring.of(a, b)
    return ring.polynomial(a) == ring.polynomial(b)


def _renamed(ranged: Binder) -> Proof | None:
    index = fresh(Var("k", Scalar.INT), (var for var in free_variables(ranged.body) if var != ranged.var))
    if index == ranged.var:
        return None
    return term(op("eq", ranged, replace(ranged, var=index, body=Summand.of(ranged).at(index))), LOGIC, "rfl")


def _whole(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    body = narrowed(ranged.body) if ranged.sort is not Scalar.INT else None
    if body is None or not rewriter.work.narrowing:
        return None
    statement = op("eq", ranged, cast(replace(ranged, body=body), ranged.sort))
    return term(statement, LOGIC, "sum_eq_cast fun {} => cast% {} := rfl", variable(ranged.var), operand(body))


def _reindexed(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    """A product of `f(n + k)` or `f(n - k)` as one of `f(k)`, and of `f(n + 2*k + 2)` as one of `f(n + 2*k)`."""
    k, body, ends = ranged.var, ranged.body, (ranged.span.low, ranged.span.high)
    for direction, shift in _changes_of_index(k, body):
        plain = normal(substitute(body, {k: direction * (k - shift)}))
        if set(free_variables(shift)) & set(free_variables(plain)):
            continue
        low, high = (normal(shift + direction * end) for end in ends[::direction])
        law = sums.TRANSLATED if direction > 0 else sums.MIRRORED
        moved = law.at(f=Summand(k, body), g=Summand(k, plain), a=ends[0], b=ends[1], c=shift, m=low, n=high)
        if rule := _applied(moved, rewriter):
            return rule
    return None


def _changes_of_index(k: Var, factor: Term) -> Iterator[tuple[int, Term]]:
    """Each `direction` and `shift` for which `shift + direction * k` may be a better index."""
    for part in (node for node in subterms(factor) if is_number(node.sort) and k in free_variables(node)):
        match affine(part, k):
            case (Num(slope), rest) if slope and k not in free_variables(rest):
                shift = _whole_part(rest, abs(slope))
                has_stride = abs(slope) > 1 and part == factor and bool(free_variables(rest))
                if free_variables(shift) or (has_stride and shift != Num(0)):
                    yield (1 if slope > 0 else -1), shift


def _whole_part(number: Term, divisor: int) -> Term:
    """Of the quotient: its terms that are plainly integers, and its constant rounded down."""
    ring = Ring.of(number)
    monomials = ring.monomials(ring.polynomial(number) / divisor)
    terms = [(monomial, c if monomial else math.floor(c)) for monomial, c in monomials]
    return combination((m, c) for m, c in terms if c and c.denominator == 1 and all(a.sort is Scalar.INT for a, _ in m))


def _lateness(ranged: Binder, rewriter: Rewriter) -> int:
    """By how much it starts after the first of its family that was seen."""
    base, offset = split_offset(ranged.span.low)
    first = rewriter.start if rewriter.start is not None and ranged.kind == "sum" else offset
    return offset - rewriter.starts.setdefault((ranged.kind, ranged.body, base), first)


def _shortened(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    if _lateness(ranged, rewriter) >= 0:
        return None
    return next(map(rewriter.apply, laws.about(ranged, laws.NEIGHBOUR)), None)


def extended(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    """A sum that starts late, from one that starts a step earlier. For a product that takes a division."""
    if ranged.kind != "sum" or _lateness(ranged, rewriter) <= 0:
        return None
    return rewriter.apply(from_earlier(ranged))


def from_earlier(ranged: Binder) -> Inference:
    law = sums.SUM_FROM_EARLIER if ranged.kind == "sum" else sums.PRODUCT_FROM_EARLIER
    return law.at(f=Summand.of(ranged), a=normal(ranged.span.low - 1), n=ranged.span.low, b=ranged.span.high)

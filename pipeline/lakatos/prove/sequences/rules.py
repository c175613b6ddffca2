"""The one rewrite rule, if any, that applies to an atom. Each is a lemma of `Lakatos/Sequences/`."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from lakatos.algebra.ring import CASTS, cast, content, narrowed, rank, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    If,
    Num,
    Op,
    Span,
    Term,
    Var,
    children,
    free_variables,
    fresh,
    is_indexed,
    number,
    op,
)
from lakatos.kernel.translator import lean
from lakatos.prove.sequences.arithmetic import OMEGA, by_identity
from lakatos.prove.sequences.context import Rule, function, operand, settled
from lakatos.prove.sequences.ground import by_computation, computed
from lakatos.prove.sequences.powers import power_rule
from lakatos.prove.sequences.ranges import extended, padded, range_rule
from lakatos.prove.sequences.steps import step_lemma
from lakatos.prove.unfolding import tidied, unfoldings

if TYPE_CHECKING:
    from lakatos.prove.sequences.rewriting import Rewriter

_LARGEST_NUMERAL = 1 << 2000


def rule_for(atom: Term, rewriter: Rewriter) -> Rule | None:
    if isinstance(atom, Var) or (isinstance(atom, Op) and atom.name in ("div", *CASTS)):
        return None
    if rule := _evaluated(atom) or padded(atom, rewriter) or _congruence(atom, rewriter):
        return rule
    match atom:
        case Op("ipow" | "zpow"):
            return power_rule(atom, rewriter)
        case Op("ediv", (a, d)):
            return _quotient(atom, a, d, rewriter)
        case Op("emod", (a, d)):
            return Rule(a - d * op("ediv", a, d), "Int.emod_def _ _")
        case Op("abs" | "min" | "max") if atom.sort is Scalar.INT:
            return _choice(atom, rewriter)
        case Op("abs" | "min" | "max" as name, args) if atom.sort is Scalar.RAT:
            whole = [part for arg in args if (part := narrowed(arg)) is not None]
            casts = "".join(f" (cast% {operand(part)} := rfl)" for part in whole)
            return (
                Rule(cast(op(name, *whole), Scalar.RAT), f"{name}_eq_cast{casts}") if len(whole) == len(args) else None
            )
        case Op("binomial", (n, k)):
            return _unfolded(atom, rewriter, cases=2) or _reflected(n, k, rewriter)
        case Binder("sum" | "prod", _, Span()):
            return range_rule(atom, rewriter) or _unfolded(atom, rewriter) or extended(atom, rewriter)
    return _unfolded(atom, rewriter)


def _evaluated(atom: Term) -> Rule | None:
    value = computed(atom)
    if not isinstance(value, int | Fraction) or abs(value.numerator) + value.denominator > _LARGEST_NUMERAL:
        return None
    return Rule(result := number(value, atom.sort), by_computation(op("eq", atom, result)))


def _congruence(atom: Term, rewriter: Rewriter) -> Rule | None:
    """Brings the first argument that is not in normal form into it."""
    args = () if isinstance(atom, If) else children(atom)[: 2 if is_indexed(atom) else None]
    for index, arg in enumerate(args):
        if (tidy := rewriter.normal(arg)) != arg:
            hole = fresh(Var("z", arg.sort), free_variables(atom))
            head = function(hole, _with(atom, index, hole))
            if isinstance(atom, Call | Op) and len(args) == 1:
                head = lean(_with(atom, 0, hole)).split()[0]
            return Rule(_with(atom, index, tidy), f"congrArg {head} ({rewriter.equal(arg, tidy)})")
    return None


def _with(atom: Term, index: int, arg: Term) -> Term:
    if is_indexed(atom):
        return atom.spanning(high=arg) if index else atom.spanning(low=arg)
    assert isinstance(atom, Op | Call)
    return replace(atom, args=(*atom.args[:index], arg, *atom.args[index + 1 :]))


def _unfolded(atom: Term, rewriter: Rewriter, cases: int | None = None) -> Rule | None:
    context = rewriter.context
    for number_of_case, case in enumerate(unfoldings(atom)[:cases]):
        if all(map(context.justify, reversed(case.conditions))):
            if step := step_lemma(case, number_of_case, context.attempt):
                tidy = [rewriter.normal(index) for index in step.indices]
                if proof := context.cite(step.lemma, *step.conditions, *map(rewriter.equal, step.indices, tidy)):
                    return Rule(step.value(tidy), proof)
            case = tidied(case)
            return Rule(case.value, case.lean(*(context.justify(each) or "" for each in case.conditions)))
    return None


def _choice(atom: Op, rewriter: Rewriter) -> Rule | None:
    cite, a, b = rewriter.context.cite, atom.args[0], atom.args[-1]
    if atom.name == "abs":
        return Rule.of(a, cite("abs_of_nonneg", op("le", 0, a))) or Rule.of(-a, cite("abs_of_nonpos", op("le", a, 0)))
    first, second = (op("le", a, b), op("le", b, a))[:: 1 if atom.name == "min" else -1]
    return Rule.of(a, cite(f"Int.{atom.name}_eq_left", first)) or Rule.of(b, cite(f"Int.{atom.name}_eq_right", second))


def _quotient(atom: Op, a: Term, d: Term, rewriter: Rewriter) -> Rule | None:
    """Takes out the multiples of a numeral, so that `(n + 2) / 2` is `n / 2 + 1`; or divides exactly."""
    ring, dividend, divisor = rewriter.ring, rewriter.value(a), rewriter.value(d)
    if isinstance(d, Num) and d.value > 0:
        rest = ring.context.from_dict({powers: int(value) % d.value for powers, value in dividend.terms()})
        if rest == dividend:
            return None
        r, q = ring.term(rest), ring.term((dividend - rest) / divisor)
        value, equal = op("ediv", r, d) + q, rewriter.equal(a, r + d * q)
        if rest.is_constant() and by_identity(a, r + d * q):
            return Rule(q, f"({OMEGA} : {lean(op('eq', atom, q))})")
        return Rule(value, f"ediv_eq_add (q := {settled(q)}) (by decide) ({equal})")
    if divisor.is_zero() or not (dividend % divisor).is_zero() or content(dividend / divisor).denominator != 1:
        return None
    q, nonzero = ring.term(dividend / divisor), rewriter.context.nonzero(d)
    if nonzero is None:
        return None
    return Rule(q, f"ediv_eq_of_mul (q := {settled(q)}) ({nonzero}) ({rewriter.equal(a, d * q)})")


def _reflected(n: Term, k: Term, rewriter: Rewriter) -> Rule | None:
    """Of `binomial(n, k)` and `binomial(n, n - k)`, keeps the one that is simpler but for its constant."""
    other = rewriter.normal(n - k)
    if rank(split_offset(other)[0]) >= rank(split_offset(k)[0]) and not isinstance(other, Num):
        return None
    if isinstance(k, Num):
        return None
    return Rule(
        op("binomial", n, other), f"(binomial_symm _ _).trans (congrArg (binomial _) ({rewriter.equal(n - k, other)}))"
    )

"""The one rewrite rule, if any, that applies to an atom. Each is a lemma of `Lakatos/Sequences/`."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING

from lakatos.language.terms import (
    Call,
    If,
    Num,
    Op,
    Ranged,
    Term,
    Var,
    children,
    conjunction,
    free_variables,
    fresh,
    number,
    op,
    substitute,
    subterms,
)
from lakatos.language.types import Type
from lakatos.lean.translator import lean, variable
from lakatos.prove.polynomials import CASTS, affine, cast, content, normal, rank, split_offset
from lakatos.prove.sequences.arithmetic import OMEGA, by_identity
from lakatos.prove.sequences.context import function, narrowed, operand, settled
from lakatos.prove.sequences.ground import by_computation, computed
from lakatos.prove.sequences.steps import step_lemma
from lakatos.prove.unfolding import unfoldings

if TYPE_CHECKING:
    from lakatos.prove.sequences.rewriting import Rewriter

_LARGEST_NUMERAL = 1 << 2000


@dataclass(frozen=True)
class Rule:
    """What an atom equals, and a Lean term on one line that proves it."""

    value: Term
    proof: str


def rule_for(atom: Term, rewriter: Rewriter) -> Rule | None:
    if isinstance(atom, Var) or (isinstance(atom, Op) and atom.name in ("div", *CASTS)):
        return None
    if rule := _evaluated(atom) or _congruence(atom, rewriter):
        return rule
    match atom:
        case Op("ipow" | "zpow"):
            return _power(atom, rewriter)
        case Op("ediv", (a, d)):
            return _quotient(atom, a, d, rewriter)
        case Op("emod", (a, d)):
            return Rule(a - d * op("ediv", a, d), "Int.emod_def _ _")
        case Op("abs" | "min" | "max") if atom.type is Type.INT:
            return _choice(atom, rewriter)
        case Op("binomial", (n, k)):
            return _unfolded(atom, rewriter, cases=2) or _reflected(n, k, rewriter)
        case Ranged("sum" | "prod"):
            return _renamed(atom) or _whole(atom) or _reindexed(atom, rewriter) or _restarted(atom, rewriter)
    return _unfolded(atom, rewriter)


def _rule(value: Term, proof: str | None) -> Rule | None:
    return None if proof is None else Rule(value, proof)


def _evaluated(atom: Term) -> Rule | None:
    value = computed(atom)
    if not isinstance(value, int | Fraction) or abs(value.numerator) + value.denominator > _LARGEST_NUMERAL:
        return None
    return Rule(result := number(value, atom.type), by_computation(op("eq", atom, result)))


def _congruence(atom: Term, rewriter: Rewriter) -> Rule | None:
    """Brings the first argument that is not in normal form into it."""
    args = () if isinstance(atom, If) else children(atom)[: 2 if isinstance(atom, Ranged) else None]
    for index, arg in enumerate(args):
        if (tidy := rewriter.normal(arg)) != arg:
            hole = fresh(Var("z", arg.type), free_variables(atom))
            head = function(hole, _with(atom, index, hole))
            if isinstance(atom, Call | Op) and len(args) == 1:
                head = lean(_with(atom, 0, hole)).split()[0]
            return Rule(_with(atom, index, tidy), f"congrArg {head} ({rewriter.equal(arg, tidy)})")
    return None


def _with(atom: Term, index: int, arg: Term) -> Term:
    if isinstance(atom, Ranged):
        return replace(atom, high=arg) if index else replace(atom, low=arg)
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
            return Rule(case.value, case.proof(*(context.justify(each) or "" for each in case.conditions)))
    return None


def _choice(atom: Op, rewriter: Rewriter) -> Rule | None:
    cite, a, b = rewriter.context.cite, atom.args[0], atom.args[-1]
    if atom.name == "abs":
        return _rule(a, cite("abs_eq_self_of_int", op("le", 0, a))) or _rule(
            -a, cite("abs_eq_neg_of_int", op("le", a, 0))
        )
    first, second = (op("le", a, b), op("le", b, a))[:: 1 if atom.name == "min" else -1]
    return _rule(a, cite(f"Int.{atom.name}_eq_left", first)) or _rule(b, cite(f"Int.{atom.name}_eq_right", second))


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
    return Rule(op("binomial", n, other), f"binomial_reflect ({rewriter.equal(other, n - k)})")


def _renamed(ranged: Ranged) -> Rule | None:
    index = fresh(Var("k", Type.INT), (var for var in free_variables(ranged.body) if var != ranged.var))
    if index == ranged.var:
        return None
    return Rule(replace(ranged, var=index, body=substitute(ranged.body, {ranged.var: index})), "rfl")


def _whole(ranged: Ranged) -> Rule | None:
    """A sum of integers is the same atom in an identity of any type."""
    if ranged.kind != "sum" or ranged.type is Type.INT or (body := narrowed(ranged.body)) is None:
        return None
    proof = f"sum_eq_cast fun {variable(ranged.var)} => cast% {operand(body)} := rfl"
    return Rule(cast(replace(ranged, body=body), ranged.type), proof)


def _reindexed(ranged: Ranged, rewriter: Rewriter) -> Rule | None:
    """A product of `f(n + k)` or `f(n - k)`, as one of `f(k)` between other bounds."""
    k, body = ranged.var, ranged.body
    parts = (node for node in subterms(body) if ranged.kind == "prod" and _is_index(node, k))
    for part in parts:
        match affine(narrowed(part) or part, k):
            case (Num(1 | -1 as slope), shift) if not isinstance(shift, Num) and k not in free_variables(shift):
                plain = normal(substitute(body, {k: slope * (k - shift)}))
                moved = substitute(plain, {k: k + shift if slope > 0 else shift - k})
                if set(free_variables(shift)) & set(free_variables(plain)):
                    continue
                inner = rewriter.fresh(rewriter.context.without(k))
                if inner.value(body) != inner.value(moved):
                    continue
                low, high = (rewriter.normal(shift + slope * end) for end in (ranged.low, ranged.high)[::slope])
                lemma = f"prod_{'translate' if slope > 0 else 'mirror'} {settled(shift)} ⟨by omega, by omega⟩"
                proof = f"{lemma} fun {variable(k)} => {inner.spelled(body, moved)}"
                return Rule(Ranged("prod", k, low, high, plain), proof)
    return None


def _is_index(term: Term, k: Var) -> bool:
    return term.type is not Type.PROP and (narrowed(term) or term).type is Type.INT and k in free_variables(term)


def _restarted(ranged: Ranged, rewriter: Rewriter) -> Rule | None:
    """Takes off the last term, or moves the start towards that of its family. For products, see `relations` too."""
    base, offset = split_offset(ranged.low)
    start = rewriter.starts.setdefault((ranged.kind, ranged.body, base), offset)
    low, high, cite = ranged.low, ranged.high, rewriter.context.cite
    if offset < start:
        parts = substitute(ranged.body, {ranged.var: low}), replace(ranged, low=low + 1)
        value = Op("add" if ranged.kind == "sum" else "mul", parts)
        if proof := cite(f"{ranged.kind}_first", "_", op("le", low, high)):
            return Rule(value, proof)
    if peeled := _unfolded(ranged, rewriter):
        return peeled
    if offset > start and ranged.kind == "sum":
        earlier = rewriter.normal(low - 1)
        value = replace(ranged, low=earlier) - substitute(ranged.body, {ranged.var: earlier})
        return _rule(value, cite("sum_extend", conjunction([op("le", earlier, high), op("eq", low, earlier + 1)])))
    return None


def _power(atom: Op, rewriter: Rewriter) -> Rule | None:
    """Splits the exponent into its monomials, each brought down as far as it is known to go."""
    (base, e), context = atom.args, rewriter.context
    stem, natural = atom.name.removeprefix("i"), context.justify(op("le", 0, e))
    parts, constant = rewriter.coefficients(e)
    if base == Num(1, base.type):
        return Rule(base, f"one_{stem} _")
    if atom.name == "zpow" and (whole := narrowed(base)) is not None and (natural or whole == Num(-1)):
        proof = f"zpow_eq_cast (cast% {operand(whole)} := rfl) ({natural})" if natural else "zpow_neg_one_eq_cast"
        return Rule(cast(op("ipow", whole, e), atom.type), proof)
    if not parts and constant >= 0:
        return Rule(op("npow", base, e), f"{stem}_ofNat _ {constant}")
    if base == Num(-1):
        return _sign(e, [*(part for part, c in parts if c % 2), Num(constant % 2)], rewriter)
    if not natural:
        return _any_power(atom, parts, constant, rewriter) if atom.name == "zpow" else None
    if surplus := context.least(e):
        rest = rewriter.normal(e - surplus)
        peeled = context.cite(f"{stem}_peel {surplus}", op("le", 0, rest), rewriter.equal(e, rest + surplus))
        return _rule(op(atom.name, base, rest) * op("npow", base, surplus), peeled)
    for part, times in parts:
        if times > 0 and (least := context.least(part)) is not None and (len(parts) > 1 or times > 1):
            piece = rewriter.normal(part - least)
            rest = rewriter.normal(e - piece * times)
            signs = op("le", 0, piece), op("le", 0, rest)
            if split := context.cite(f"{stem}_split {times}", *signs, rewriter.equal(e, piece * times + rest)):
                return Rule(op("npow", op(atom.name, base, piece), times) * op(atom.name, base, rest), split)
    return None


def _sign(e: Term, odd: list[Term], rewriter: Rewriter) -> Rule | None:
    """`(-1)^e`, where `e` has the parity of the sum of `odd`."""
    if odd == [e, Num(0)]:
        return None
    first, rest = odd[0], rewriter.normal(sum(odd[1:], Num(0)))
    half = rewriter.ring.term(rewriter.value(e - first - rest) / 2)
    proof = f"neg_one_pow_split {settled(half)} ({rewriter.equal(e, first + rest + 2 * half)})"
    return Rule(op("ipow", -1, first) * op("ipow", -1, rest), proof)


def _any_power(atom: Op, parts: list[tuple[Term, int]], constant: int, rewriter: Rewriter) -> Rule | None:
    """A power of something other than 0, with an exponent that may be negative."""
    base, e = atom.args
    if [(e, 1)] == parts or (regular := rewriter.context.regular(base)) is None:
        return None
    piece, times = (Num(abs(constant)), constant) if constant else parts[-1]
    name, joined = ("mul", "add") if times > 0 else ("div", "sub")
    rest = rewriter.normal(e - piece if times > 0 else e + piece)
    proof = f"zpow_eq_{name} ({regular}) ({rewriter.equal(e, op(joined, rest, piece))})"
    return Rule(op(name, op("zpow", base, rest), op("zpow", base, piece)), proof)

"""Rules for powers whose exponent is no numeral."""

from __future__ import annotations

from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import atoms, narrowed
from lakatos.kernel.terms import Num, Op, Term, children, op
from lakatos.prove.laws import binomial, powers
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.steps import Proof
from lakatos.prove.sequences.rewriting import Rewriter
from lakatos.prove.unfolding import congruence


def power_rule(atom: Op, rewriter: Rewriter) -> Proof | None:
    """Splits the exponent into its monomials, each brought down as far as it is known to go."""
    base, e = atom.args
    if rule := _without_pairs(atom, rewriter):
        return rule
    is_natural = rewriter.justify(op("le", 0, e)) is not None
    parts, constant = rewriter.coefficients(e)
    if base == Num(1, base.sort):
        return powers.OF_ONE.at(base.sort, n=e).proof()
    if atom.name == "zpow" and base == Num(-1, base.sort):
        return powers.OF_MINUS_ONE.at(base.sort, n=e).proof()
    if atom.name == "zpow" and is_natural and (whole := narrowed(base)) is not None:
        return rewriter.apply(powers.OF_INTEGER.at(x=base, a=whole, n=e))
    if symbol(base) == "neg" and parts:
        return powers.OF_NEGATIVE.at(x=children(base)[0], n=e).proof()
    if not parts and constant >= 0:
        return powers.FIXED.at(x=base, i=constant).proof()
    if base == Num(-1):
        return _sign(e, [*(part for part, c in parts if c % 2), Num(constant % 2)], rewriter)
    if not is_natural:
        return _any_power(atom, parts, constant, rewriter) if atom.name == "zpow" else None
    if surplus := rewriter.least(e):
        return rewriter.apply(powers.PEELED.at(x=base, e=e, n=rewriter.normal(e - surplus), i=surplus))
    for part, times in parts:
        least = rewriter.least(part) if times > 0 and (len(parts) > 1 or times > 1) else None
        if least is not None:
            piece = rewriter.normal(part - least)
            law = powers.SPLIT.at(x=base, e=e, m=piece, i=times, n=rewriter.normal(e - piece * times))
            if rule := rewriter.apply(law):
                return rule
    return None


def _without_pairs(power: Op, rewriter: Rewriter) -> Proof | None:
    """With `m*(m - 1) / 2` for `binomial(m, 2)` in the exponent, where a relation could not reach it."""
    base, e = power.args
    for atom in atoms(e):
        match atom:
            case Op("binomial", (m, Num(2))) if value := rewriter.apply(binomial.PAIRS.at(n=m)):
                plain = replaced(e, atom, children(value.statement)[1])
                return congruence(power, op(power.name, base, plain)).proof(by_algebra(e, plain, values={atom: value}))
    return None


def _sign(e: Term, odd: list[Term], rewriter: Rewriter) -> Proof | None:
    """`(-1)^e`, where `e` has the parity of the sum of `odd`."""
    if odd == [e, Num(0)]:
        return None
    first, rest = odd[0], rewriter.normal(sum(odd[1:], Num(0)))
    half = rewriter.ring.term(rewriter.value(e - first - rest) / 2)
    return rewriter.apply(powers.SIGN_SPLIT.at(e=e, m=first, n=rest, q=half))


def _any_power(atom: Op, parts: list[tuple[Term, int]], constant: int, rewriter: Rewriter) -> Proof | None:
    """A power of something other than 0, with an exponent that may be negative."""
    base, e = atom.args
    if parts == [(e, 1)]:
        return None
    piece, times = (Num(abs(constant)), constant) if constant else parts[-1]
    if times > 0:
        return rewriter.apply(powers.AS_PRODUCT.at(x=base, e=e, m=rewriter.normal(e - piece), n=piece))
    return rewriter.apply(powers.AS_QUOTIENT.at(x=base, e=e, m=rewriter.normal(e + piece), n=piece))

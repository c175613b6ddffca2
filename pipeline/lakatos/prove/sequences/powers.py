"""Rules for powers whose exponent is no numeral."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lakatos.algebra.ring import cast, narrowed
from lakatos.kernel.terms import (
    Num,
    Op,
    Term,
    op,
)
from lakatos.prove.sequences.context import Rule, operand, settled

if TYPE_CHECKING:
    from lakatos.prove.sequences.rewriting import Rewriter


def power_rule(atom: Op, rewriter: Rewriter) -> Rule | None:
    """Splits the exponent into its monomials, each brought down as far as it is known to go."""
    (base, e), context = atom.args, rewriter.context
    stem, natural = atom.name.removeprefix("i"), context.justify(op("le", 0, e))
    parts, constant = rewriter.coefficients(e)
    if base == Num(1, base.sort):
        return Rule(base, f"one_{stem} _")
    if atom.name == "zpow" and (whole := narrowed(base)) is not None and (natural or whole == Num(-1)):
        proof = f"zpow_eq_cast (cast% {operand(whole)} := rfl) ({natural})" if natural else "zpow_neg_one_eq_cast"
        return Rule(cast(op("ipow", whole, e), atom.sort), proof)
    if not parts and constant >= 0:
        return Rule(op("npow", base, e), f"{stem}_ofNat _ {constant}")
    if base == Num(-1):
        return _sign(e, [*(part for part, c in parts if c % 2), Num(constant % 2)], rewriter)
    if not natural:
        return _any_power(atom, parts, constant, rewriter) if atom.name == "zpow" else None
    if surplus := context.least(e):
        rest = rewriter.normal(e - surplus)
        peeled = context.cite(f"{stem}_peel {surplus}", op("le", 0, rest), rewriter.equal(e, rest + surplus))
        return Rule.of(op(atom.name, base, rest) * op("npow", base, surplus), peeled)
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

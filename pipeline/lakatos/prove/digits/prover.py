"""Claims about recursions that divide an argument by a numeral, by induction on digits. See docs/provers/digits.md.

The certificate is a family of statements, each of whose cases follows from the family at the quotients (`family`). It
is checked by one `induction_from`, in which each step rewrites by the lemmas of `Lakatos/Laws/Digits.lean`.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator

from lakatos.algebra.ring import Monomial
from lakatos.kernel.terms import Binder, Call, Num, Op, Span, Term, Var, free_variables, functions_used, subterms
from lakatos.prove.digits.closing import Allowance
from lakatos.prove.digits.family import Moves
from lakatos.prove.digits.forms import form_of, parts
from lakatos.prove.digits.halving import LARGEST_BASE, halving
from lakatos.prove.digits.settling import Settling
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import slack
from lakatos.prove.proof.matching import applications, symbol
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session


def proofs(claim: Term, session: Session) -> Iterator[Proof]:
    base = _base(claim)
    if base is None or not session.plausible(claim):
        return
    settle = Settling(base, _moves, Allowance(session))
    if proof := settle(Goal(claim)):
        yield proof


def _base(claim: Term) -> int | None:
    """None unless the claim rests on a halving recursion. A valuation alone is better left to `valuations`."""
    plain = (function for function in functions_used(claim) if not function.measure)
    terms = [claim, *(equation.body for function in plain for equation in function.equations)]
    nodes = [node for term in terms for node in subterms(term) if isinstance(node, Call | Op | Binder)]
    candidates = [node for node in nodes if _may_halve(node) and free_variables(node)]
    found = {node: shape.base for node in candidates if (shape := halving(node))}
    if all(isinstance(node, Op) and node.name == "valuation" for node in found):
        return None
    base = math.lcm(*found.values())
    return base if base in found.values() and base <= LARGEST_BASE else None


def _may_halve(node: Call | Op | Binder) -> bool:
    if isinstance(node, Op):
        return node.name in ("digitsum", "valuation", "len", "list_sum")
    return isinstance(node, Call) or node.kind == "count"


def _moves(goal: Goal) -> Moves | None:
    """Variables to split, after which every argument of a recursion, and every end of a sum, shows its last digit.

    An exponent does that for the monomials that hold its power, whose other factors may then stay as they are.
    """
    indices = [index for statement in goal.statements for index in _indices(statement)]
    if not indices or not all(map(_can_be_split, indices)):
        return None
    monomials = [monomial for index in indices for monomial in form_of(index) if monomial]
    mentioned = {var for index in indices for var in free_variables(index)}
    for fact in goal.facts:
        excess = slack(fact.statement)
        if excess is not None and mentioned.intersection(free_variables(excess)):
            monomials += [monomial for monomial in form_of(excess) if _exponents(monomial, goal)]
    exponents: list[Var] = []
    still: set[Term] = set()
    while votes := Counter(var for monomial in monomials for var in _exponents(monomial, goal)):
        exponents.append(votes.most_common(1)[0][0])
        covered = [monomial for monomial in monomials if exponents[-1] in _exponents(monomial, goal)]
        still.update(atom for monomial in covered for atom, _ in monomial)
        monomials = [monomial for monomial in monomials if monomial not in covered]
    free = {var for monomial in monomials for atom, _ in monomial for var in free_variables(atom)}
    numbers = [var for var in goal.variables if var in free and var not in still and var not in exponents]
    return Moves(tuple(exponents), tuple(numbers)) if exponents or numbers else None


def _can_be_split(index: Term) -> bool:
    """Whether the last digits of its variables tell its own. That of a gcd they do not."""
    return all(symbol(node) in ("ipow", "call") for node in applications(index))


def _indices(statement: Term) -> Iterator[Term]:
    for node in subterms(statement):
        if isinstance(node, Binder) and isinstance(node.over, Span):
            yield from parts(node)
        elif shape := halving(node):
            yield from (parts(node)[place] for place in shape.places)


def _exponents(monomial: Monomial, goal: Goal) -> list[Var]:
    found: list[Var] = []
    for atom, _ in monomial:
        for node in subterms(atom):
            match node:
                case Op("ipow", (Num(base), exponent)) if base >= 2:
                    found += [var for var in free_variables(exponent) if var in goal.variables]
    return found

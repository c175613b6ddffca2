"""The prover `means`: inequalities among sums and products of the values of unknown functions, or over lists.

Each sum is taken apart into sums of monomials. The classical inequalities that fit those are gathered, with their
conditions proved term by term. What is left is a polynomial inequality in the sums, the products and their number of
terms, whose certificate `Inequalities.refute` checks. The laws are those of `laws/means.py`. It decides no class.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress

from lakatos.algebra.operations import has_quantifier
from lakatos.algebra.ring import TooLargeError
from lakatos.budget import Meter
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Apply, Binder, Term, children, free_variables, is_indexed, operands, subterms
from lakatos.language.sequent import Sequent
from lakatos.prove.inequalities.goals import prove
from lakatos.prove.inequalities.means.bounds import of_pairs, of_products, of_quotients, of_signs, of_triples
from lakatos.prove.inequalities.means.family import Family
from lakatos.prove.inequalities.means.places import by_places
from lakatos.prove.inequalities.reification import speaks_of_numbers
from lakatos.prove.laws import SIGN, about, means
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import solved
from lakatos.prove.proof.steps import Proof, both
from lakatos.prove.protocol import Session

_MOST_MONOMIALS, _MOST_PRODUCTS = 8, 3
_WORK = 8000


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    if symbol(operands("and", Sequent.of(statement).conclusion)[-1]) not in ("le", "lt"):
        return
    start = Goal(statement)
    with suppress(TooLargeError):
        if not speaks_of_numbers(statement):
            proof = start.via(start.opened(), lambda goal: by_places(goal, session))
        elif any(map(_has_unknown_terms, subterms(statement))):
            proof = start.via(solved(start.opened()), lambda goal: _by_laws(goal, session.meter))
        else:
            return
        if proof:
            yield proof


def _has_unknown_terms(node: Term) -> bool:
    if not is_indexed(node):
        return False
    return any(isinstance(part, Apply) and node.var in free_variables(part) for part in subterms(node))


def _by_laws(goal: Goal, meter: Meter) -> Proof | None:
    statements = [each for each in reversed(goal.statements) if each is goal.target or not has_quantifier(each)]
    every = [each for each in _ranged(statements) if _has_unknown_terms(each)]
    if not every:
        return None
    is_real = any(node.sort is Scalar.REAL for each in statements for node in subterms(each))
    family, tried = Family(goal, every[0].span, Scalar.REAL if is_real else Scalar.RAT, meter), 0
    plain = goal.without(fact for fact in goal.facts if has_quantifier(fact.statement))
    is_ordered = any(len(Sequent.of(fact.statement).variables) > 1 for fact in goal.facts)
    for is_wide in False, True:
        facts = _facts(family, statements, is_ordered=is_ordered, is_wide=is_wide)
        later = plain.given(*facts)
        if len(later.facts) > tried and (proof := _closed(later, family)):
            return proof
        tried = len(later.facts)
    return None


def _closed(goal: Goal, family: Family) -> Proof | None:
    """Before the inequality may stand conditions for its being defined, of which some speak of each term."""
    if has_quantifier(goal.target) and symbol(goal.target) != "and":
        return family.of_each(goal.target)
    if symbol(goal.target) != "and":
        return prove(goal, family.meter, _WORK, depth=0)
    first, second = (_closed(goal.towards(part), family) for part in children(goal.target))
    return first and second and both(first, second)


def _facts(family: Family, statements: list[Term], *, is_ordered: bool, is_wide: bool) -> list[Proof]:
    """What is known of the sums and products in the statements, and of those that this brings in: more if `is_wide`."""
    products = [each for each in _ranged(statements) if each.kind == "prod" and _belongs(each, family)]
    if len(products) > _MOST_PRODUCTS:
        raise TooLargeError
    factors = [family.body(each) for each in products]
    facts = [family.in_field(each) for each in products if each.sort is not family.sort]
    signs = (sign for f in factors for sign in about(Binder("prod", family.k, family.span, f), SIGN)[:2])
    facts += family.applied([*signs, *of_products(family, factors, statements)])

    def totals() -> list[Binder]:
        found = _ranged([*statements, *(fact.statement for fact in facts)])
        return [each for each in found if each.kind == "sum" and _belongs(each, family)]

    def monomials() -> list[Term]:
        found = dict.fromkeys([family.one, *(m for total in totals() for m in family.multiples(family.body(total)))])
        if len(found) > _MOST_MONOMIALS:
            raise TooLargeError
        return list(found)

    if is_wide:
        facts += family.applied(of_pairs(family, monomials()))
    facts += family.applied(of_quotients(family, monomials()))
    facts += family.applied(of_triples(family, monomials(), is_ordered=is_ordered))
    facts += of_signs(family, monomials())
    facts += filter(None, map(family.spread, totals()))
    return [*facts, *family.applied([family.at(means.ONES)])]


def _ranged(statements: Iterable[Term]) -> list[Binder]:
    """The sums and products that stand under no binder, or do not depend on it."""
    found: list[Binder] = []
    for statement in statements:
        outer = set(free_variables(statement))
        found += [node for node in subterms(statement) if is_indexed(node) and outer.issuperset(free_variables(node))]
    return list(dict.fromkeys(found))


def _belongs(ranged: Binder, family: Family) -> bool:
    return ranged.span == family.span and ranged.sort in (Scalar.INT, family.sort)

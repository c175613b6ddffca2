"""Identities that hold whatever one function is, such as Möbius inversion.

Once the order of the sums is exchanged, each side is a sum of values `f(c)`. The weights of `f(c)` are then compared.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    If,
    Num,
    Op,
    Term,
    Var,
    children,
    forall,
    free_variables,
    fresh,
    functions_used,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import argument
from lakatos.language.sequent import Sequent
from lakatos.prove.arithmetic.exponents import Local, exponents
from lakatos.prove.arithmetic.prime_powers import by_prime_powers, reader_for
from lakatos.prove.arithmetic.products import ProductReader
from lakatos.prove.arithmetic.spellings import DivisorSum
from lakatos.prove.digits.forms import parts, with_parts
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import applications, match_exactly
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Argument, Proof, Stated, code, lemma
from lakatos.prove.protocol import Session
from lakatos.prove.reflection import function

_MULTIPLICATIVE = ("totient", "sigma", "tau", "mobius", "gcd", "lcm", "ediv", "emod", "prime")


def by_weights(goal: Goal, session: Session) -> Proof | None:
    match goal.target:
        case Op("eq", (left, right)) if left.sort is Scalar.INT:
            reader = reader_for(goal, session)
        case _:
            return None
    c = fresh(Var("c", Scalar.INT), reader.place.taken)
    general = [fact for fact in goal.facts if len(Sequent.of(fact.statement).variables) == 1]
    for value in dict.fromkeys(_values(goal, c)):
        weigher = _Weigher(reader, c, value, general)
        if (v := weigher.weights(left)) and (w := weigher.weights(right)):
            same = goal.without(general).towards(forall([c], op("implies", op("lt", 0, c), op("eq", v.term, w.term))))
            if proof := same.via(same.opened(), lambda each: by_prime_powers(each, session)):
                reason = certificate("exchanging the order of the sums, and comparing the weights of each value")
                return lemma(goal.target, reason, "Weights.eq", v.proof, w.proof, Stated(proof))
    return None


def _values(goal: Goal, c: Var) -> Iterator[Term]:
    """`f(c)`, for each function that the goal rests on and that is not known to be multiplicative."""
    plain = (each for each in functions_used(*goal.statements) if not each.measure)
    for whole in (*goal.statements, *(equation.body for each in plain for equation in each.equations)):
        for node in subterms(whole):
            is_applied = next(applications(node), None) is node and node.sort is Scalar.INT
            if is_applied and not (isinstance(node, Op) and node.name in _MULTIPLICATIVE):
                own = parts(node)
                values = (with_parts(node, [*own[:place], c, *own[place + 1 :]]) for place in range(len(own)))
                yield from (value for value in values if set(free_variables(value)) <= {c, *goal.variables})


@dataclass(frozen=True)
class _Weigher:
    """`value` is `f(c)`. Each of the `general` facts may be used once on the way down."""

    reader: ProductReader
    c: Var
    value: Term
    general: Sequence[Proof]

    def weights(self, x: Term) -> Local | None:
        place, f = self.reader.place, function([self.c], self.value)

        def by(term: Term, rule: str, *args: Argument) -> Local:
            stated = f"Weights {f} {argument(x)} {function([self.c], term)}"
            return Local(term, code("(Weights.{}" + " {}" * len(args) + " : {})", rule, *args, stated))

        if (found := match_exactly(self.value, x, [self.c])) and (e := exponents(found[self.c], place)):
            is_it = If(op("eq", found[self.c], self.c), Num(1), Num(0))
            return by(is_it, "value", f, code("(Exponents.pos {})", e.proof))
        if isinstance(x, Op) and x.name == "mul":
            for rule, (factor, rest) in ("left", x.args), ("right", x.args[::-1]):
                if self.reader.product(factor) and (w := self.weights(rest)):
                    return by(factor * w.term, rule, argument(factor), w.proof)
        if (total := DivisorSum.of(x)) and (e := exponents(total.n, place)):
            d = fresh(total.d, [self.c, *place.taken])
            opening, inside = place.entering(d, e)
            w = replace(self, reader=replace(self.reader, place=inside)).weights(substitute(total.body, {total.d: d}))
            if w is None:
                return None
            terms = code("({} {})", opening, w.proof)
            return by(DivisorSum(d, total.n, w.term).term, "divisor_sum", e.proof, function([d, self.c], w.term), terms)
        respelled = [(self, other, same) for other, same in self.reader.respelled(x)]
        for weigher, other, same in (*respelled, *self._by_facts(x)):
            if w := weigher.weights(other):
                return by(w.term, "congr", w.proof, same)
        return None

    def _by_facts(self, x: Term) -> Iterator[tuple[_Weigher, Term, Argument]]:
        for fact in self.general:
            sequent = Sequent.of(fact.statement)
            if not isinstance(sequent.conclusion, Op) or sequent.conclusion.name != "eq":
                continue
            sides = children(sequent.conclusion)
            for direction, (one, other) in ("id", sides), ("Eq.symm", sides[::-1]):
                values = match_exactly(one, x, sequent.variables)
                if not values:
                    continue
                args = [
                    argument(values[each]) if isinstance(each, Var) else self.reader.by_signs(substitute(each, values))
                    for each in sequent.binders
                ]
                met = [arg for arg in args if arg is not None]
                if len(met) == len(args):
                    rest = replace(self, general=[each for each in self.general if each is not fact])
                    same = code("({} ({}" + " {}" * len(met) + "))", direction, Stated(fact), *met)
                    yield rest, substitute(other, values), same

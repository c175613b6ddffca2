"""How often each prime divides a number (`Lakatos/Arithmetic/Exponents.lean`)."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from lakatos.algebra.operations import product_of
from lakatos.algebra.ring import atoms
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import FALSE, If, Num, Op, Term, Var, free_variables, op, subterms
from lakatos.kernel.translator import argument, lean, variable
from lakatos.prove.computation import MOMENT, decision
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Argument, Assumption, Proof, Stated, code

_LARGEST_FACTORED = 10**6


@dataclass(frozen=True)
class Local:
    """What a number or a statement comes to at the prime, with Lean's proof of that."""

    term: Term
    proof: Argument


@dataclass(frozen=True)
class WithinSums:
    """A goal, and the sums over divisors that have been entered."""

    goal: Goal
    p: Var
    known: tuple[Local, ...] = ()
    """Statements, each with a proof that it holds of every prime."""
    divisors: Mapping[Var, str] = field(default_factory=dict)
    """The indices of the sums, with the names of the proofs that they are positive."""

    def by(self, predicate: str, subject: Term, term: Term, rule: str, *args: Argument) -> Local:
        """By the Lean lemma `rule`, which concludes that the `predicate` relates the subject to the term."""
        stated = f"{predicate} ({lean(subject)}) fun {variable(self.p)} : Int => {argument(term)}"
        return Local(term, code("({}" + " {}" * len(args) + " : {})", rule, *args, stated))

    @property
    def taken(self) -> list[Var]:
        return [self.p, *self.goal.variables, *self.divisors]

    def entering(self, d: Var, whole: Local) -> tuple[str, WithinSums]:
        """The start of Lean's function of a divisor `d` of a number with these exponents, and the place inside."""
        positive, within = f"hpos{len(self.divisors)}", f"hle{len(self.divisors)}"
        known = (*self.known, Local(op("le", op("valuation", self.p, d), whole.term), within))
        inside = replace(self, known=known, divisors={**self.divisors, d: positive})
        return f"fun {variable(d)} {positive} {within} =>", inside

    def outer(self, statement: Term) -> Proof | None:
        """A plain proof of what does not depend on the sums."""
        if self.divisors.keys() & free_variables(statement):
            return None
        return self.goal.fact(statement) or decision(statement, MOMENT) or justify(self.goal, statement)

    def prime(self, q: Term) -> Proof | None:
        return self.goal.fact(op("prime", q)) or decision(op("prime", q), MOMENT)


def exponents(a: Term, place: WithinSums) -> Local | None:
    """Of a positive number."""

    def by(term: Term, rule: str, *args: Argument) -> Local:
        return place.by("Exponents", a, term, f"Exponents.{rule}", *args)

    p = place.p
    match a:
        case Num(1):
            return by(Num(0), "one")
        case Num() | Var() if prime := place.prime(a):
            return by(If(op("eq", p, a), Num(1), Num(0)), "prime", Stated(prime))
        case Num(value) if 1 < value < _LARGEST_FACTORED:
            factors: list[Term] = [Num(q) for q, count in prime_powers(value) for _ in range(count)]
            whole = exponents(product_of(factors), place)
            return whole and place.by("Exponents", a, whole.term, "id", whole.proof)
        case Var() if a in place.divisors:
            return by(op("valuation", p, a), "of_pos", place.divisors[a])
        case Op("mul" | "gcd" | "lcm" as name, (x, y)) if (e := exponents(x, place)) and (f := exponents(y, place)):
            return by(op({"mul": "add", "gcd": "min", "lcm": "max"}[name], e.term, f.term), name, e.proof, f.proof)
        case Op("npow", (x, Num(k))) if e := exponents(x, place):
            return by(k * e.term, "npow", e.proof, k)
        case Op("ipow", (x, k)) if (e := exponents(x, place)) and (natural := place.outer(op("le", 0, k))):
            return by(k * e.term, "pow", e.proof, argument(k), Stated(natural))
        case Op("ediv", (x, y)) if (e := exponents(x, place)) and (f := exponents(y, place)):
            divides = _at_every_prime(op("le", f.term, e.term), place)
            return None if divides is None else by(e.term - f.term, "div", e.proof, f.proof, divides)
    is_polynomial = a.sort is Scalar.INT and all(isinstance(atom, Var) for atom in atoms(a))
    positive = place.outer(op("lt", 0, a)) if is_polynomial else None
    return by(op("valuation", p, a), "of_pos", Stated(positive)) if positive else None


def _at_every_prime(statement: Term, place: WithinSums) -> Argument | None:
    """By linear arithmetic, from what is known at each prime."""
    facts = [each.term for each in place.known]
    nodes = (node for each in (statement, *facts) for node in subterms(each))
    valuations = [node for node in dict.fromkeys(nodes) if isinstance(node, Op) and node.name == "valuation"]
    signs = [op("le", 0, each) for each in valuations]
    tests = [node for node in subterms(statement) if isinstance(node, If)]
    if not tests and not Goal(FALSE).given(*map(Assumption, (*facts, *signs))).entails(statement):
        return None
    p = variable(place.p)
    lines = [code("have := ({} {} hprime); ", each.proof, p) for each in place.known]
    lines += [code("have := (valuation_nonneg {} {}); ", *map(argument, each.args)) for each in valuations]
    return code("(fun {} hprime => " + "{}" * len(lines) + "(by omega))", p, *lines)

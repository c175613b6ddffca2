"""Changes of a goal about integers with which several procedures begin. None of them loses anything."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lakatos.algebra.ring import Ring, is_tame, primitive
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, free_variables, op, subterms
from lakatos.kernel.translator import type_name
from lakatos.prove import laws
from lakatos.prove.computation import constant
from lakatos.prove.integers.goals import coprime_pairs, facts_named, is_atom, lower_bound, operations, primes_of
from lakatos.prove.laws import Inference, division, primes
from lakatos.prove.laws import gcd as gcds
from lakatos.prove.laws.notation import FIELDS
from lakatos.prove.proof import signs
from lakatos.prove.proof.cases import counted_from
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import slack
from lakatos.prove.proof.moves import solved, with_quotient
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC
from lakatos.prove.proof.steps import Proof, Stated, every, lemma, tactic

_WITHOUT_INDICES = ("ediv", "emod", "gcd", "lcm", "abs", "min", "max")


def applied(goal: Goal, inferences: Iterable[Inference]) -> list[Proof]:
    """The conclusions of those whose conditions plainly hold."""
    return [proof for law in inferences if (proof := signs.apply(goal, law))]


def gcd_facts(goal: Goal) -> list[Proof]:
    """That each gcd divides its arguments, and that they divide each lcm."""
    return applied(goal, (law for n in operations(goal, "gcd", "lcm") for law in laws.about(n, laws.DIVISIBILITY)))


def with_coprimes(goal: Goal) -> Goal:
    """With each fact `gcd(a, b) = 1` the other way round too, as laws may ask for either."""
    for fact, a, b in coprime_pairs(goal):
        turned = gcds.SYMMETRY.at(a=b, b=a)
        goal = goal.given(lemma(op("eq", turned.left, 1), LOGIC, "Eq.trans", turned.proof(), Stated(fact)))
    return goal


def with_bezout(goal: Goal, but: Term | None = None) -> Goal:
    """With each gcd as a combination of its arguments, whose coefficients are new variables."""
    nodes = [node for node in operations(goal, "gcd") if node != but and free_variables(node)]
    in_one_order = {frozenset(node.args): node for node in nodes}.values()
    return goal.given(*(law.proof() for node in in_one_order for law in laws.about(node, laws.WITNESS)))


def exact_quotient(named: Goal, nonzero: Proof) -> Proof:
    """`a / d = k`, for a goal that `with_quotient` has just given the fact `a = d * k`."""
    a, product = children(named.facts[-1].statement)
    d, k = children(product)
    return division.EXACT.at(a=a, d=d, q=k).proof(nonzero, named.facts[-1])


def with_exact_quotients(goal: Goal) -> Goal:
    """With a new variable for each `a / d` that the facts say to be exact."""
    known = goal.given(*gcd_facts(goal))
    for node in operations(goal, "ediv"):
        a, d = node.args
        fact = known.fact(op("dvd", d, a))
        if fact and constant(d) is None and (nonzero := signs.justify(goal, op("ne", d, 0))):
            named = with_quotient(goal.given(*signs.known_of(goal, node)[:1]), fact)
            sizes = applied(named, [primes.COFACTOR.at(a=a, d=d, k=named.variables[-1])])
            return with_exact_quotients(named.rewriting(exact_quotient(named, nonzero)).given(*sizes))
    return goal


def with_sizes(goal: Goal) -> Goal:
    """With the fact that each prime is at least 2."""
    for p, prime in primes_of(goal):
        goal = goal.given(*(bound.proof(prime) for bound in laws.about(prime.statement, laws.BOUND)))
        match p:
            case Op("max", (a, Num(0))):  # the truncated difference of two naturals
                goal = goal.given(tactic(op("eq", p, a), LOGIC, "omega", given=goal.facts[-1:]))
    return goal


def with_inverses(goal: Goal, p: Term) -> Goal:
    """With an inverse modulo the prime for each term that a fact says it does not divide."""
    for _, (denied,) in facts_named(goal, "not"):
        if isinstance(denied, Op) and denied.name == "dvd" and denied.args[0] == p:
            goal = goal.given(*applied(goal, [primes.INVERSE.at(p=p, a=denied.args[1])]))
    return goal


def cleared(goal: Goal) -> Goal:
    """With an equation of integers in place of each one between quotients of integers."""
    for fact, (a, b) in facts_named(goal, "eq"):
        if a.sort not in FIELDS or not is_tame(fact.statement):
            continue
        ring = Ring.of(a, b, quotients=True)
        if any(atom.sort is not Scalar.INT for atom in ring.atoms) or not ring.atoms:
            continue
        divisors = [node.args[1] for node in subterms(a - b) if isinstance(node, Op) and node.name == "div"]
        nonzero = every(signs.justify(goal, op("ne", divisor, 0)) for divisor in divisors)
        if nonzero is not None and (numerator := ring.quotient(a - b).numerator):
            whole = op("eq", ring.term(primitive(numerator)), 0)
            template = "apply {}.intCast_inj.1\ngrind only"
            proof = tactic(whole, ALGEBRA, template, type_name(a.sort), given=[fact, *nonzero])
            goal = goal.without([fact]).given(proof)
    return goal


def counted_from_zero(goal: Goal) -> Goal:
    """With each variable of an exponent or index written as its lower bound, or a divisor of it, and a new variable."""
    indices = {var for s in goal.statements for index in _indices(s) for var in free_variables(index)}
    for fact, (d, multiple) in facts_named(goal, "dvd"):
        if multiple in indices and multiple not in free_variables(d):
            return counted_from_zero(solved(with_quotient(goal, fact)))
    return shifted(goal, [var for var in goal.variables if var in indices])


def shifted(goal: Goal, variables: Iterable[Var]) -> Goal:
    """With each of these variables counted up from its lower bound."""
    for var in variables:
        plain = goal.without(fact for fact in goal.facts if not _is_bound(fact.statement))
        least = lower_bound(plain, var)
        reached = plain.linear(op("le", least, var)) if least is not None and least != Num(0) else None
        if least is not None and reached:
            goal = counted_from(goal.given(reached), var, least)
    return goal


def _is_bound(statement: Term) -> bool:
    """Congruences are left out of the search for bounds, which each of them makes several times slower."""
    match statement:
        case Op("ne", (Var(), Num())) | Op("not", (Op("eq", (Var(), Num())),)):
            return True
    return slack(statement) is not None


def _indices(statement: Term) -> Iterator[Term]:
    for node in subterms(statement):
        if isinstance(node, Op) and node.name == "ipow":
            yield node.args[1]
        elif is_atom(node) and not (isinstance(node, Op) and node.name in _WITHOUT_INDICES):
            yield from children(node)

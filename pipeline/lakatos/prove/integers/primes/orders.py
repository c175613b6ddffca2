"""Congruences `a^k = 1`, as divisibilities among the exponents.

The powers of `a` that are 1 modulo `m` are those to the multiples of one number `d`, its order (`exists_order`). So
each such congruence that the facts decide, or Fermat's or Euler's, says whether `d` divides an exponent; and a fact
that no smaller power is 1 says what `d` is. The base may be hidden: a prime that divides `x^2 + x + 1` divides
`x^3 - 1`. What is then to be shown about the exponents goes to the other procedures.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from flint import fmpq_poly

from lakatos.algebra.operations import has_quantifier
from lakatos.algebra.ring import Ring, atoms, is_tame, normal
from lakatos.kernel.terms import (
    FALSE,
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    implication,
    op,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.integers.divisibility.quotients import by_ideal
from lakatos.prove.integers.goals import facts_named, is_about_integers, operations
from lakatos.prove.integers.moves import applied, with_coprimes, with_exact_quotients, with_sizes
from lakatos.prove.integers.primes.modulo_prime import modulo
from lakatos.prove.laws import division, powers, primes
from lakatos.prove.proof import signs
from lakatos.prove.proof.cases import in_parts, on_condition
from lakatos.prove.proof.connectives import normalised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import checked, if_plausible, naming, side, solved, with_quotient
from lakatos.prove.proof.reasons import ARITHMETIC, LOGIC
from lakatos.prove.proof.steps import (
    Assumption,
    Intro,
    Part,
    Proof,
    Stated,
    absurd,
    computation,
    every,
    instance,
    lemma,
    symmetric,
    tactic,
    term,
)
from lakatos.prove.protocol import Session

_LARGEST_ORDER = 24
_MOST_BASES = 2
_SHARE = 0.8


@dataclass(frozen=True)
class _Order:
    """`law` says of each natural `k` that `modulus | base^k - 1 <-> d | k`."""

    base: Term
    modulus: Term
    d: Var
    law: Proof

    def is_one(self, exponent: Term) -> Term:
        return op("dvd", self.modulus, op("ipow", self.base, exponent) - 1)

    def direction(self, goal: Goal, exponent: Term, way: int) -> Proof | None:
        """From the congruence to the divisibility, if the way is 1; or back."""
        natural = signs.justify(goal, op("le", 0, exponent))
        if natural is None:
            return None
        same = instance(self.law, exponent, natural)
        p, q = children(same.statement)
        return Part(op("implies", p, q) if way == 1 else op("implies", q, p), same, way)


def prove(goal: Goal, session: Session) -> Proof | None:
    if not is_about_integers(goal) or not any(_bases(goal)) or not session.plausible(goal.closed()):
        return None
    return _by_parts(goal, session)


def _by_parts(goal: Goal, session: Session) -> Proof | None:
    """The last part of a conjunction or an equivalence comes first, and must yield to orders."""
    opened = goal.opened(negations=True)
    split = in_parts(opened)
    if split is None:
        return goal.via(_prepared(opened), lambda at: _without_opposites(at, session))
    first, rest = split.goals
    last = _by_parts(rest, session)
    other = last and (signs.justify(first, first.target) or _by_parts(first, session) or side(first, session))
    proof = split.join([other, last])
    return proof and goal.back_from(opened, proof)


def _prepared(goal: Goal) -> Goal:
    """With a target about the base denied, and the facts in the shapes that are looked for."""
    later = goal.refuting() if any(_mentions(goal.target, m, base) for m, base, _ in _bases(goal)) else goal
    later = with_coprimes(with_sizes(_with_units(_without_towers(_with_whole_exponents(normalised(later))))))
    return _with_ratios(with_exact_quotients(later))


def _with_whole_exponents(goal: Goal) -> Goal:
    """With `2*h + 1` for `p` where `(p - 1) // 2` is exact, and likewise for other numerals."""
    for node in operations(goal, "ediv"):
        a, d = node.args
        if isinstance(d, Num) and d.value > 1 and (exact := goal.linear(op("dvd", d, a))):
            named = with_quotient(goal, exact)
            value = division.EXACT.at(a=a, d=d, q=named.variables[-1]).proof(
                computation(op("ne", d, 0)), named.facts[-1]
            )
            return solved(named.rewriting(value))
    return goal


def _without_opposites(goal: Goal, session: Session) -> Proof | None:
    """Of the bases `a` and `-a`, one is kept whose order a fact may give. The other's exponents are even or odd."""
    general = [fact.statement for fact in goal.facts if has_quantifier(fact.statement)]
    described = {children(node)[0] for each in general for node in subterms(each) if symbol(node) == "ipow"}
    found = list(_bases(goal))
    for (m, b, exponents), (_, a, _) in itertools.permutations(found, 2):
        if b in described or normal(a + b) != Num(0) or len(exponents) != 1:
            continue
        (n,) = exponents
        parities = [law.at(m=m, a=a, b=b, n=n) for law in (powers.OPPOSITE_EVEN, powers.OPPOSITE_ODD)]
        if same := applied(goal, parities):
            return goal.via(goal.rewriting(same[0]), lambda at: _without_opposites(at, session))
        even = parities[0].conditions[-1]
        if not goal.fact(even) and not goal.fact(op("not", even)):
            return on_condition(goal, even).by(lambda case: _without_opposites(case, session))
    return _close(goal, session)


def _without_towers(goal: Goal) -> Goal:
    """With `a^(m*n)` for `(a^m)^n`, so that one order serves."""
    for power in operations(goal, "ipow"):
        match power.args:
            case Op("ipow", (a, m)), n:
                nested = powers.OF_PRODUCT.at(a=a, m=m, n=n, e=m * n).proof(by_algebra(m * n, m * n))
                goal = goal.rewriting(symmetric(nested))
    return goal


def _with_units(goal: Goal) -> Goal:
    """With the fact that a base is prime to the modulus, if a fact makes one of its powers 1."""
    if not operations(goal, "totient") and not _power_pairs(goal):  # nothing else needs it
        return goal
    for _, (m, dividend) in facts_named(goal, "dvd"):
        match dividend:
            case Op("sub", (Op("ipow", (a, n)), Num(1))):
                goal = goal.given(*applied(goal, [powers.UNIT.at(a=a, m=m, n=n)]))
    return goal


def _power_pairs(goal: Goal) -> list[tuple[Term, Term, Term, Term]]:
    """`m`, `a`, `e` and `r` of each congruence `m | a^e - a^r`."""
    found = []
    for node in operations(goal, "dvd"):
        match node.args:
            case m, Op("sub", (Op("ipow", (a, e)), Op("ipow", (same, r)))) if a == same and free_variables(m):
                found.append((m, a, e, r))
    return found


def _mentions(statement: Term, modulus: Term, base: Term) -> bool:
    """Whether it speaks of the base's variables, or of one of its powers modulo the modulus."""
    dividends = [children(n)[1] for n in subterms(statement) if symbol(n) == "dvd" and children(n)[0] == modulus]
    raised = [children(atom)[0] for each in dividends for atom in atoms(each) if symbol(atom) == "ipow"]
    return base in raised or not set(free_variables(base)).isdisjoint(free_variables(statement))


def _bases(goal: Goal) -> Iterator[tuple[Term, Term, list[Term]]]:
    """A modulus, a base, and exponents at which the base may be 1."""
    yield from ((modulus, base, []) for modulus, base, _, _ in _power_pairs(goal))
    for node in operations(goal, "dvd"):
        modulus, dividend = node.args
        match dividend:
            case _ if not free_variables(modulus):
                pass
            case Op("sub", (Op("ipow", (base, exponent)), Num(1))):
                yield modulus, base, [exponent]
            case Op("add", (Op("ipow", (base, exponent)), Num(1))) | Op("sub", (Op("ipow", (base, exponent)), Num(-1))):
                yield modulus, base, [exponent, 2 * exponent]
            case _ if goal.fact(op("prime", modulus)) and goal.fact(node) and (found := _root_of_unity(dividend)):
                base, n = found
                yield modulus, base, [Num(n), *(Num(n // q) for q, _ in prime_powers(n))]


def _root_of_unity(dividend: Term) -> tuple[Term, int] | None:
    """The variable of a polynomial that divides some `x^n - 1`, and the least such `n`. That of a form is `x / y`."""
    ring = Ring.of(dividend)
    if not is_tame(dividend) or len(ring.atoms) not in (1, 2) or not all(isinstance(x, Var) for x in ring.atoms):
        return None
    terms = ring.polynomial(dividend).to_dict()
    if len(ring.atoms) == 2 and len({sum(exponents) for exponents in terms}) > 1:
        return None
    by_degree = {exponents[0]: c for exponents, c in terms.items()}
    dense, x = fmpq_poly([by_degree.get(k, 0) for k in range(max(by_degree, default=0) + 1)]), fmpq_poly([0, 1])
    n = next((n for n in range(3, _LARGEST_ORDER + 1) if dense.degree() > 1 and not (x**n - 1) % dense), None)
    return None if n is None else (ring.atoms[0] if len(ring.atoms) == 1 else op("ediv", *ring.atoms), n)


def _with_ratios(goal: Goal) -> Goal:
    """For a form in `x` and `y`, with a fact about their ratio, if the prime does not divide one of them."""
    for p, base, _ in list(_bases(goal)):
        if symbol(base) != "ediv":
            continue
        for x, y in itertools.permutations(free_variables(base)):
            if inverse := signs.apply(goal, primes.INVERSE.at(p=p, a=y)):
                goal = _with_ratio(goal.obtaining(inverse), p, x, y)
                break
    return goal


def _with_ratio(goal: Goal, p: Term, x: Var, y: Var) -> Goal:
    """The goal's last variable is the inverse of `y`."""
    goal = naming(goal, x * goal.variables[-1], "t")
    ratio = goal.variables[-1]
    for _, (divisor, form) in facts_named(goal, "dvd"):
        if divisor == p and set(free_variables(form)) == {x, y}:
            at_ratio = op("dvd", p, normal(substitute(form, {x: ratio, y: Num(1)})))
            if proof := by_ideal(goal.towards(at_ratio)):
                goal = goal.given(proof)
    return goal


def _close(goal: Goal, session: Session) -> Proof | None:
    found = [(m, base, own) for m, base, own in _bases(goal) if symbol(base) != "ediv"]
    if not found:
        return None
    modulus = found[0][0]
    bases = list(dict.fromkeys(base for m, base, _ in found if m == modulus))[:_MOST_BASES]
    stated = [exponent for m, _, own in found if m == modulus for exponent in own]
    exponents = _telling_exponents(goal, modulus, stated)
    plain = goal.given(*(case for fact in goal.facts for e in exponents if (case := _instance(goal, fact, e))))
    if clash := _clash(plain):
        return clash
    if len(bases) > 1:
        plain = plain.given(*_raised(goal, modulus, stated))
    later, orders = goal, []
    for base in bases:
        later = later.obtaining(powers.ORDER.at(a=base, m=modulus).proof())
        order = _Order(base, modulus, later.variables[-1], later.facts[-1])
        later = later.given(*_of_pairs(later, order)).without([order.law])
        orders.append(order.d)
        for exponent in exponents:
            later = later.given(*_decided(plain, later, order, exponent, session))
            if clash := _clash(later):
                return goal.back_from(later, clash)
        later = later.given(*filter(None, (_least(later, order, fact) for fact in goal.facts)))
    paired = [exponent for _, _, e, r in _power_pairs(goal) for exponent in (e, r)]
    wanted = {*orders, *(var for each in (*exponents, *paired, goal.target) for var in free_variables(each))}
    wanted.update(var for fact, _ in facts_named(goal, "eq") for var in free_variables(fact.statement))
    later = later.without(fact for fact in later.facts if not _is_among(fact.statement, wanted, modulus, bases))
    return goal.via(later, lambda at: _among_exponents(at, orders, session))


def _clash(goal: Goal) -> Proof | None:
    """The target, if one fact denies another."""
    for denial, (denied,) in facts_named(goal, "not"):
        if holds := goal.fact(denied):
            return absurd(goal.target, instance(denial, holds))
    return None


def _raised(goal: Goal, modulus: Term, exponents: Sequence[Term]) -> Iterator[Proof]:
    """The powers of a product that is 1, which relate the orders of its factors."""
    for _, (m, dividend) in facts_named(goal, "dvd"):
        match dividend:
            case Op("sub", (Op("mul") as product, Num(1))) if m == modulus:
                yield from (powers.DIFFERENCE.at(a=product, b=1, n=exponent).proof() for exponent in exponents)


def _of_pairs(goal: Goal, order: _Order) -> Iterator[Proof]:
    """What the facts that two powers agree, or do not, say of the order."""
    for m, a, e, r in _power_pairs(goal):
        law = powers.EQUAL_POWERS.at(m=m, a=a, d=order.d, e=e, r=r)
        met = every(signs.justify(goal, each) for each in law.conditions[1:])
        if met and (m, a) == (order.modulus, order.base):
            same = law.proof(order.law, *met)
            if agree := goal.fact(law.left):
                yield lemma(law.value, LOGIC, "Iff.mp", Stated(same), agree)
            elif differ := goal.fact(op("not", law.left)):
                yield term(op("not", law.value), LOGIC, "(not_congr {}).1 {}", Stated(same), differ)


def _telling_exponents(goal: Goal, modulus: Term, stated: Sequence[Term]) -> list[Term]:
    """Those that the order may divide."""
    exponents = list(stated)
    if any(goal.fact(op("prime", exponent)) for exponent in stated):
        exponents.append(Num(1))
    exponents.append(modulus - 1 if goal.fact(op("prime", modulus)) else op("totient", modulus))
    forms = set(map(normal, stated))
    return list(dict.fromkeys(each for each in exponents if each in stated or normal(each) not in forms))


def _is_among(statement: Term, exponents: set[Var], modulus: Term, bases: Sequence[Term]) -> bool:
    """Whether it speaks of the exponents alone."""
    if has_quantifier(statement) or any(_mentions(statement, modulus, base) for base in bases):
        return False
    return exponents.issuperset(free_variables(statement))


def _instance(goal: Goal, fact: Proof, value: Term) -> Proof | None:
    """A fact about each integer, at a value that plainly meets its conditions."""
    general = Sequent.of(fact.statement)
    if general.variables != general.binders[:1] or [var.sort for var in general.variables] != [value.sort]:
        return None
    met = every(signs.justify(goal, substitute(each, {general.variables[0]: value})) for each in general.hypotheses)
    return None if met is None else instance(fact, value, *met)


def _decided(plain: Goal, goal: Goal, order: _Order, exponent: Term, session: Session) -> Iterator[Proof]:
    """Whether the order divides the exponent, if the facts of `plain` tell."""
    is_one = order.is_one(exponent)

    def show(statement: Term) -> Proof | None:
        asked = plain.towards(statement)
        if not plain.fact(op("prime", order.modulus)):
            return plain.fact(statement) or (by_ideal(asked) if statement == is_one else _is_minus_one(asked, order))
        return plain.fact(statement) or modulo(asked, order.modulus, session)

    forward, back = order.direction(goal, exponent, 1), order.direction(goal, exponent, 2)
    if not forward or not back:
        return
    other = plain.fact(op("not", is_one))
    one = show(is_one)
    if one:
        yield instance(forward, one)
    elif other is None:
        other = show(op("not", is_one))
    if other:
        yield lemma(op("not", op("dvd", order.d, exponent)), LOGIC, "mt", Stated(back), Stated(other))


def _is_minus_one(goal: Goal, order: _Order) -> Proof | None:
    """That a power is not 1, as otherwise a modulus above 2 would divide 2."""
    if not goal.entails(op("lt", 2, order.modulus)):
        return None
    denied = goal.refuting()
    small = by_ideal(denied.towards(op("dvd", order.modulus, 2)))
    clash = small and denied.given(primes.SIZE.at(a=order.modulus, b=2).proof(small)).linear(FALSE)
    return clash and goal.back_from(denied, clash)


def _least(goal: Goal, order: _Order, fact: Proof) -> Proof | None:
    """What a fact says of the order, if it denies that the base is 1 at a range of exponents, or at each `n / q`."""
    general = Sequent.of(fact.statement)
    if len(general.variables) != 1 or general.variables != general.binders[:1]:
        return None
    (k,), d = general.variables, order.d
    if general.conclusion == op("not", order.is_one(k)):
        back = order.direction(goal, d, 2)
        guards = [Assumption(substitute(each, {k: d})) for each in general.hypotheses]
        one = back and instance(back, lemma(op("dvd", d, d), LOGIC, "Int.dvd_refl", d))
        conditions = [guard.statement for guard in guards]
        denial = op("not", conditions.pop()) if conditions else FALSE  # `omega` makes no use of `P -> false`
        statement = implication(conditions, denial)
        return one and Intro(statement, tuple(guards), instance(fact, d, *guards, one))
    for _, (divisor, n) in facts_named(goal, "dvd"):
        if divisor == d and general.conclusion == op("not", order.is_one(op("ediv", n, k))):
            start = goal.towards(op("eq", d, n))
            return start.via(start.refuting(), partial(_at_maximal_divisor, order, n, fact))
    return None


def _at_maximal_divisor(order: _Order, n: Term, fact: Proof, goal: Goal) -> Proof | None:
    proper = signs.apply(goal, primes.MAXIMAL_DIVISOR.at(d=order.d, n=n))
    if proper is None:
        return None
    later = with_sizes(goal.obtaining(proper))
    q = later.variables[-1]
    quotient = op("ediv", n, q)
    other, back = _instance(later, fact, q), order.direction(later, quotient, 2)
    divides = later.fact(op("dvd", order.d, quotient))
    return goal.back_from(later, instance(other, instance(back, divides))) if other and back and divides else None


def _pinned(goal: Goal, d: Var, session: Session) -> Proof | None:
    """That the order is a multiple of it, none of whose proper divisors is left."""
    for fact, (divisor, n) in facts_named(goal, "dvd"):
        if divisor != d:
            continue
        own = {d, *free_variables(n)}
        few = goal.without(each for each in goal.facts if not own.issuperset(free_variables(each.statement)))
        few = few.without(each for each, _ in facts_named(few, "dvd") if each is not fact).towards(op("eq", d, n))
        if same := few.given(primes.SIZE.at(a=d, b=n).proof(fact)).linear(few.target):
            return same
        is_narrowed = any(d in free_variables(denied) for _, (denied,) in facts_named(few, "not"))
        if is_narrowed and (same := if_plausible(few, session)):
            return same
    return None


def _by_first_multiples(goal: Goal, session: Session) -> Proof | None:
    """An exponent below a few times the order is one of its first multiples, which linear arithmetic can list."""
    dividing = [pair for _, pair in facts_named(goal, "dvd") if free_variables(pair[0]) and pair[0] != pair[1]]
    listed = applied(goal, (primes.FIRST_MULTIPLES.at(m=m, n=n) for m, n in dividing))
    if not listed:
        return None
    apart = [children(denied) for _, (denied,) in facts_named(goal, "not") if symbol(denied) == "dvd"]
    excluded = applied(goal, (primes.NO_MULTIPLE.at(m=m, n=n) for m, n in apart))
    return checked(goal, tactic(goal.target, ARITHMETIC, "omega", given=[*goal.facts, *listed, *excluded]), session)


def _among_exponents(goal: Goal, orders: Sequence[Var], session: Session) -> Proof | None:
    later = solved(goal.given(*filter(None, (_pinned(goal, d, session) for d in orders))))
    sizes = [primes.SIZE.at(a=a, b=b).proof(fact) for fact, (a, b) in facts_named(later, "dvd") if free_variables(a)]
    proof = later.given(*sizes).linear(later.target) or _by_first_multiples(later, session)
    denials = [(fact, denied) for fact, (denied,) in facts_named(later, "not") if symbol(denied) == "dvd"]
    if not proof and later.target == FALSE and len(denials) == 1:
        ((fact, denied),) = denials
        shown = if_plausible(later.without([fact]).towards(denied), session, _SHARE)
        proof = shown and instance(fact, shown)
    proof = proof or if_plausible(later, session, _SHARE)
    return proof and goal.back_from(later, proof)

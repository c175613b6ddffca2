"""Equations and divisibilities that hold of the atoms of a goal, as generators for an `IntegerIdeal`."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from lakatos.algebra.ring import Ring, atoms, combination, content, is_tame, normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, free_variables, map_children, op, subterms
from lakatos.prove import laws
from lakatos.prove.computation import constant
from lakatos.prove.integers.congruences.cycles import unfolded
from lakatos.prove.integers.divisibility.ideals import equations
from lakatos.prove.integers.goals import facts_named, lower_bound, operations
from lakatos.prove.laws import Inference, binomial, division, powers, primes
from lakatos.prove.laws import gcd as gcds
from lakatos.prove.proof import signs
from lakatos.prove.proof.cases import counted_from
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import is_linear, slack
from lakatos.prove.proof.matching import arguments, with_arguments
from lakatos.prove.proof.moves import solved, with_quotient
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC
from lakatos.prove.proof.steps import Proof, Stated, every, lemma, tactic

_MOST_LAWS = 40
_LARGEST_OFFSET = 24
_PLAIN = ("ediv", "emod", "gcd", "lcm", "abs", "min", "max")
"""Their arguments are no indices."""


def generators(goal: Goal, divisor: Term, *targets: Term) -> list[Proof]:
    """The equations that the facts and the laws of the atoms give."""
    known = equations([*goal.facts, *gcd_facts(goal), *_neighbours(goal), *multiples(goal, divisor)])
    expansion = Expansion(goal, [divisor, *targets, *(fact.statement for fact in known)])
    congruences = expansion.congruences(divisor)
    return [*expansion.facts, *known, *equations(congruences)]


def gcd_facts(goal: Goal) -> list[Proof]:
    """That each gcd divides its arguments, and that they divide each lcm."""
    return _applied(goal, (law for n in operations(goal, "gcd", "lcm") for law in laws.about(n, laws.DIVISIBILITY)))


def with_bezout(goal: Goal, but: Term | None = None) -> Goal:
    """With each gcd as a combination of its arguments, whose coefficients are new variables."""
    gcds = [node for node in operations(goal, "gcd") if node != but and free_variables(node)]
    gcds = list({frozenset(node.args): node for node in gcds}.values())
    return goal.given(*(law.proof() for node in gcds for law in laws.about(node, laws.WITNESS)))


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
        elif _is_atom(node) and not (isinstance(node, Op) and node.name in _PLAIN):
            yield from children(node)


def _is_atom(term: Term) -> bool:
    return term.sort is Scalar.INT and tuple(atoms(term)) == (term,)


def _applied(goal: Goal, inferences: Iterable[Inference]) -> list[Proof]:
    return [proof for law in inferences if (proof := signs.apply(goal, law))]


class Expansion:
    """Each power as a product of powers with prime bases and bare exponents, and each recurrence unfolded."""

    def __init__(self, goal: Goal, terms: Iterable[Term] = ()) -> None:
        self._goal = goal
        self._values: dict[Term, tuple[Term, list[Proof]]] = {}
        self._powers: dict[Term, dict[Term, None]] = {}
        """For each exponent, the bases that are raised to it."""
        self.facts: list[Proof] = []
        for term in terms:
            self.expanded(term)

    def expanded(self, term: Term) -> tuple[Term, list[Proof]]:
        """An equal term over atoms that have no law, and the equations that lead there."""
        used: list[Proof] = []

        def visit(node: Term) -> Term:
            if not _is_atom(node):
                return map_children(visit, node) if isinstance(node, Op) else node
            if node not in self._values:
                self._values[node] = node, []
                if len(self.facts) < _MOST_LAWS and (law := self._law(node)):
                    self.facts.append(law)
                    value, inner = self.expanded(children(law.statement)[1])
                    self._values[node] = value, [law, *inner]
            used.extend(self._values[node][1])
            return self._values[node][0]

        return visit(term), used

    def _law(self, atom: Term) -> Proof | None:
        match atom:
            case Op("ipow", (base, exponent)):
                return self._of_exponent(base, exponent) or self._of_base(base, exponent)
        args = arguments(atom)
        tidy = with_arguments(atom, [normal(arg) for arg in args]) if all(map(is_linear, args)) else atom
        if tidy != atom:
            return tactic(op("eq", atom, tidy), ALGEBRA, "same_arguments")
        if isinstance(atom, Op) and atom.name == "binomial":  # its ratios say more than Pascal's rule does
            return None
        return unfolded(self._goal, atom)

    def _of_exponent(self, base: Term, exponent: Term) -> Proof | None:
        value, inner = self.expanded(exponent)
        if not is_tame(value):
            return None
        ring = Ring.of(value)
        match ring.monomials(ring.polynomial(value)) or [((), Fraction(0))]:
            case [((), c)] if 0 <= c <= _LARGEST_OFFSET:
                return self._respelled(powers.OF_NUMERAL.at(a=base, i=int(c), e=exponent), inner)
            case [(monomial, k)] if monomial and 1 <= k <= _LARGEST_OFFSET:
                bare = combination([(monomial, 1)])
                if k > 1 or bare != exponent:
                    return self._respelled(powers.OF_SCALED.at(a=base, i=int(k), n=bare, e=exponent), inner)
            case [first, *rest] if rest:
                split = powers.OF_SUM.at(x=base, m=combination([first]), n=combination(rest), e=exponent)
                return self._respelled(split, inner)
        return None

    def _respelled(self, law: Inference, inner: Sequence[Proof] = ()) -> Proof | None:
        """A law whose last condition spells the exponent anew, which may take the equations of the atoms in that."""
        *others, same = law.conditions
        met = every(signs.justify(self._goal, condition) for condition in others)
        if met is None:
            return None
        left, right = children(same)
        return law.proof(*met, tactic(same, ALGEBRA, "grobner", given=inner) if inner else by_algebra(left, right))

    def _of_base(self, base: Term, exponent: Term) -> Proof | None:
        self._powers.setdefault(exponent, {})[base] = None
        atom = op("ipow", base, exponent)
        proofs = (signs.apply(self._goal, law) for law in laws.about(atom, laws.IDENTITY) if law.left == atom)
        return next(filter(None, proofs), None)

    def congruences(self, divisor: Term) -> list[Proof]:
        """That a difference of bases divides that of their powers, where it shares a factor with `divisor`."""
        for exponent, bases in list(self._powers.items()):
            self._nest(exponent, list(bases))
        found: list[Inference] = []
        for exponent, bases in list(self._powers.items()):
            found += (powers.DIFFERENCE.at(a=a, b=b, n=exponent) for a in bases if (b := _remainder(a, divisor)) != a)
            sign = laws.about(op("ipow", -1, exponent), laws.IDENTITY)
            if Num(-1) in bases:
                found += sign
            opposed = [(a, -b) for a, b in itertools.combinations(bases, 2) if free_variables(b)]
            for a, b in [*itertools.combinations(dict.fromkeys([*bases, Num(1), Num(-1)]), 2), *opposed]:
                if self._shares_factor(a - b, divisor):
                    found.append(powers.DIFFERENCE.at(a=a, b=b, n=exponent))
                    if b == Num(-1) or (a, b) in opposed:
                        found += sign
                    elif b == Num(1) and free_variables(a):
                        found += laws.about(op("ipow", a, exponent), laws.DIVISIBILITY)
        proofs = _applied(self._goal, dict.fromkeys(found))
        for proof in proofs:
            self.expanded(proof.statement)
        return proofs

    def _nest(self, exponent: Term, bases: Sequence[Term]) -> None:
        """A power to a product is a power of a power, in each order."""
        ring = Ring.of(exponent)
        polynomial = ring.polynomial(exponent)
        for base, part in itertools.product(bases, ring.atoms if len(ring.atoms) > 1 and len(polynomial) == 1 else ()):
            rest = ring.term(polynomial / ring.generator(part))
            law = powers.OF_PRODUCT.at(a=base, m=rest, n=part, e=exponent)
            self.facts.append(law.proof(by_algebra(exponent, rest * part)))
            self._values[law.value] = law.value, []
            self._powers.setdefault(part, {})[op("ipow", base, rest)] = None

    def _shares_factor(self, difference: Term, divisor: Term) -> bool:
        pair = [self.expanded(term)[0] for term in (difference, divisor)]
        ring = Ring.of(*pair)
        a, b = map(ring.polynomial, pair)
        if a.is_constant() and b.is_constant():
            return bool(a) and bool(b) and (a.leading_coefficient() / b.leading_coefficient()).q == 1
        return bool(a) and not a.gcd(b).is_constant()


def _remainder(base: Term, divisor: Term) -> Term:
    """The base without its terms that are multiples of a divisor that is no numeral."""
    ring = Ring.of(base, divisor)
    if not is_tame(base * divisor) or ring.polynomial(divisor).is_constant():
        return base
    quotient, rest = divmod(ring.polynomial(base), ring.polynomial(divisor))
    return base if quotient.is_constant() or content(quotient).denominator != 1 else ring.term(rest)


def with_coprimes(goal: Goal) -> Goal:
    """With each fact `gcd(a, b) = 1` the other way round too, as laws may ask for either."""
    for fact, (gcd, one) in facts_named(goal, "eq"):
        if isinstance(gcd, Op) and gcd.name == "gcd" and one == Num(1):
            turned = gcds.SYMMETRY.at(a=gcd.args[1], b=gcd.args[0])
            goal = goal.given(lemma(op("eq", turned.left, 1), LOGIC, "Eq.trans", turned.proof(), Stated(fact)))
    return goal


def with_exact_quotients(goal: Goal) -> Goal:
    """With a new variable for each `a / d` that the facts say to be exact."""
    known = goal.given(*gcd_facts(goal))
    for node in operations(goal, "ediv"):
        a, d = node.args
        fact = known.fact(op("dvd", d, a))
        if fact and constant(d) is None and (nonzero := signs.justify(goal, op("ne", d, 0))):
            named = with_quotient(goal.given(*signs.known_of(goal, node)[:1]), fact)
            exact = division.EXACT.at(a=a, d=d, q=named.variables[-1]).proof(nonzero, named.facts[-1])
            sizes = _applied(named, [primes.COFACTOR.at(a=a, d=d, k=named.variables[-1])])
            return with_exact_quotients(named.rewriting(exact).given(*sizes))
    return goal


def _neighbours(goal: Goal) -> list[Proof]:
    """How each binomial coefficient is related to those near it, and to factorials."""
    found: list[Inference] = []
    for node in operations(goal, "binomial"):
        n, k = node.args
        found += [binomial.TO_LEFT.at(n=n, k=k), binomial.TO_RIGHT.at(n=n, k=k)]
        if constant(n) is None:
            found += [binomial.TO_ABOVE_LEFT.at(n=n, k=k), binomial.TO_ABOVE.at(n=n - 1, k=k - 1)]
            found += laws.about(node, laws.UNFOLDING)
            if normal(n - k) == normal(k):
                found += laws.about(op("binomial", n - 1, k), laws.IDENTITY)
    for part, whole in itertools.permutations(operations(goal, "factorial"), 2):
        if constant(normal(whole.args[0] - part.args[0])) is None:
            found += laws.between(part, whole, laws.IDENTITY)
    return _applied(goal, found)


def multiples(goal: Goal, divisor: Term) -> list[Proof]:
    """What the table says that the divisor divides, such as a factorial or, by Fermat's theorem, `a^p - a`."""
    found = dict.fromkeys(atom for statement in goal.statements for atom in atoms_within(statement))
    for base, exponent in [power.args for power in _powers(found)]:
        found |= dict.fromkeys(op("ipow", a, e) for a in (base, *atoms(base)) for e in atoms(exponent))
    inferences = [law for atom in found for law in laws.dividing(divisor, atom)]
    own = (law for power in _powers(found) for law in laws.about(power, laws.DIVISIBILITY))
    known = _applied(goal, dict.fromkeys([*inferences, *(law for law in own if law.left == divisor)]))
    pairs = itertools.product([*goal.facts, *known], _powers(found))
    return [*known, *filter(None, (_reduced(goal, fact, power) for fact, power in pairs))]


def _powers(terms: Iterable[Term]) -> list[Op]:
    return [each for each in terms if isinstance(each, Op) and each.name == "ipow"]


def _reduced(goal: Goal, fact: Proof, power: Op) -> Proof | None:
    """If the fact says `m | a^e - 1`: a power of `a`, with its exponent reduced modulo `e`."""
    match fact.statement:
        case Op("dvd", (m, Op("sub", (Op("ipow", (a, e)), Num(1))))) if a == power.args[0] and e != power.args[1]:
            n = power.args[1]
            ring = Ring.of(e, n)
            if not is_tame(e * n) or ring.polynomial(e).is_constant():
                return None
            q, r = divmod(ring.polynomial(n), ring.polynomial(e))
            if q.is_constant() or content(q).denominator != 1:
                return None
            return signs.apply(goal.given(fact), powers.REDUCED.at(m=m, a=a, e=e, n=n, q=ring.term(q), r=ring.term(r)))
    return None


def atoms_within(statement: Term) -> Iterator[Term]:
    """Those of an equation or a divisibility."""
    if isinstance(statement, Op) and statement.name in ("dvd", "eq"):
        yield from (atom for side in statement.args for atom in atoms(side))

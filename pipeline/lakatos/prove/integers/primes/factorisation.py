"""Claims that rest on unique factorisation.

If a divisibility or an equation fails, the exponents of some prime show it (`exists_prime_of_not_dvd`). At those
primes, and those of the hypotheses and numerals, the laws of `valuation` turn products, powers, `gcd` and `lcm`
into linear arithmetic, which Lean's `lia` decides. Unlike `valuations` it tells 0 from the other numbers, so it can
cancel a factor, and it knows that no divisor exceeds its multiple.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence

from lakatos.algebra.operations import has_operation, has_quantifier, product_of
from lakatos.kernel.arithmetic import prime as is_prime
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Quantified, Term, Var, children, free_variables, op, subterms
from lakatos.prove import laws
from lakatos.prove.computation import computed, constant
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.integers.goals import is_about_integers, operations, primes_of
from lakatos.prove.integers.moves import with_exact_quotients, with_sizes
from lakatos.prove.integers.polynomials import factors
from lakatos.prove.laws import Inference, powers, primes, valuation
from lakatos.prove.proof import signs
from lakatos.prove.proof.connectives import specialised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import by_conjuncts, checked
from lakatos.prove.proof.reasons import ARITHMETIC, LOGIC
from lakatos.prove.proof.steps import Assumption, Proof, introducing, lemma, tactic
from lakatos.prove.protocol import Session

_SEEN_INTO = ("mul", "npow", "ipow", "gcd", "lcm", "abs", "neg")
_MOST_PAIRS = 45
"""Of a prime and a term. Each brings a few facts."""
_LARGEST_NUMERAL = 10**6
_HEARTBEATS = 15_000


def prove(goal: Goal, session: Session) -> Proof | None:
    if not is_about_integers(goal) or not (_relations(goal) or operations(goal, "valuation")):
        return None
    if not session.plausible(goal.closed()):
        return None

    def close(part: Goal) -> Proof | None:
        return part.via(_factored(with_exact_quotients(part)), lambda later: _close(later, session))

    return by_conjuncts(goal, close, session) if operations(goal, "ediv") else close(goal)


def _factored(goal: Goal) -> Goal:
    """With each sum that something divides written as a product, if it is one: valuations do not see into a sum."""
    for dividend in dict.fromkeys(node.args[1] for node in operations(goal, "dvd")):
        scale, parts = factors(dividend) if symbol(dividend) in ("add", "sub") else (1, [])
        if len(parts) > 1:
            product = product_of(parts if scale == 1 else [Num(scale), *parts])
            goal = goal.rewriting(by_algebra(dividend, product))
    return goal


def _relations(goal: Goal) -> list[Op]:
    """The divisibilities, and the equations between products, that linear arithmetic cannot read."""

    def is_product(side: Term) -> bool:
        return isinstance(side, Var | Num) or symbol(side) in _SEEN_INTO

    def has_open_divisor(node: Op) -> bool:
        return node.name == "dvd" and constant(node.args[0]) is None

    nodes = [node for node in operations(goal, "dvd", "eq") if node.args[0].sort is Scalar.INT and not is_linear(node)]
    stated = [node for node in nodes if all(map(is_product, node.args)) or has_open_divisor(node)]
    if _of_each_prime(goal) and isinstance(goal.target, Op) and goal.target.name == "eq":
        stated.append(goal.target)
    return list(dict.fromkeys([*stated, *_behind_comparisons(goal)]))


def _of_each_prime(goal: Goal) -> list[tuple[Proof, Var]]:
    """The facts that speak of the valuations at all primes, each with its variable."""
    found = []
    for fact in goal.facts:
        match fact.statement:
            case Quantified("forall", p, body) if op("prime", p) in subterms(body) and has_operation(body, "valuation"):
                found.append((fact, p))
    return found


def _behind_comparisons(goal: Goal) -> Iterator[Op]:
    """A gcd is the greatest common divisor because the others divide it, and an lcm is least because it divides."""
    for node in operations(goal, "le", "lt"):
        for own, other in itertools.permutations(node.args):
            if symbol(own) == "gcd" and free_variables(other):
                yield op("dvd", other, own)
            elif symbol(own) == "lcm" and free_variables(other):
                yield op("dvd", own, other)


def _parts(term: Term) -> Iterator[Term]:
    """The term and, as far as valuations see into it, its factors."""
    yield term
    if split := _split(term):
        yield from (part for factor in split for part in _parts(factor))
    elif symbol(term) in _SEEN_INTO:
        inner = children(term)[:1] if symbol(term) in ("npow", "ipow") else children(term)
        yield from (part for factor in inner for part in _parts(factor))


def _split(term: Term) -> tuple[Term, Term] | None:
    match term:
        case Op("mul", (a, b)):
            return a, b
        case Num(value) if 1 < value < _LARGEST_NUMERAL and not is_prime(value):
            least = prime_powers(value)[0][0]
            return Num(least), Num(value // least)
    return None


def _close(goal: Goal, session: Session) -> Proof | None:
    if has_quantifier(goal.target):
        return None
    relations, general = _relations(goal), _of_each_prime(goal)
    later = with_sizes(goal.given(*(law.proof() for law in _separations(goal, relations))))
    cases = [specialised(fact, {var: p}) for fact, var in general for p, _ in primes_of(later)]
    later = later.without(fact for fact, _ in general).given(*cases)
    valued = operations(later if general else goal, "valuation")
    sides = [*(side for relation in relations for side in relation.args), *(node.args[1] for node in valued)]
    terms = list(dict.fromkeys(part for side in [*sides, *_compared(goal)] for part in _parts(side)))
    known = [*(p for p, _ in primes_of(later)), *(node.args[0] for node in valued)]
    if later.variables == goal.variables or any(symbol(each) == "ipow" for each in terms):
        known += [each for each in terms if isinstance(each, Num) and is_prime(each.value)]
    known = list(dict.fromkeys(known))
    if len(known) * len(terms) > _MOST_PAIRS:
        return None
    inferences = [*_of_all(terms, relations), *(law for p in known for law in _at_prime(later, p, terms, relations))]
    facts = [signs.apply_partly(later, law) for law in dict.fromkeys(inferences)]
    facts += [_same_exponent(p, relation) for p in known for relation in relations if relation.name == "eq"]
    facts += filter(None, (computed(op("valuation", p, each)) for p in known for each in terms))
    linear = tactic(later.target, ARITHMETIC, "lia (splits := 60)", given=[*later.facts, *facts])
    proof = checked(later, linear, session, _HEARTBEATS)
    return proof and goal.back_from(later, proof)


def _compared(goal: Goal) -> list[Term]:
    sides = (side for node in operations(goal, "le", "lt") for side in node.args)
    return [side for side in sides if symbol(side) in ("abs", "gcd", "lcm")]


def _separations(goal: Goal, relations: Sequence[Op]) -> Iterator[Inference]:
    """A prime for each relation that may have to be shown: one that is no fact."""
    for relation in relations:
        a, b = relation.args
        if not goal.fact(relation) and not goal.fact(op("prime", a)) and a != b:
            yield (valuation.UNLESS_DIVIDING if relation.name == "dvd" else valuation.UNLESS_EQUAL).at(a=a, b=b)


def _of_all(terms: Iterable[Term], relations: Iterable[Op]) -> Iterator[Inference]:
    """What holds whatever the prime: where a term is 0, its sign, and the sizes of divisors."""
    for term in filter(free_variables, terms):
        yield from laws.about(op("eq", term, 0), laws.IDENTITY)
        yield from (law for law in laws.about(term, laws.SIGN) if law.conclusion == op("le", 0, term))
        if symbol(term) == "abs":
            yield from laws.about(term, laws.DESCRIPTION)
        elif split := _split(term):
            yield primes.ZERO_FACTOR.at(n=term, a=split[0], b=split[1])
    yield from (primes.SIZE.at(a=each.args[0], b=each.args[1]) for each in relations if each.name == "dvd")


def _at_prime(goal: Goal, p: Term, terms: Sequence[Term], relations: Iterable[Op]) -> Iterator[Inference]:
    def exponent(term: Term) -> Op:
        return op("valuation", p, term)

    for term in terms:
        if not free_variables(exponent(term)):
            continue
        yield from laws.about(exponent(term), laws.SIGN)
        if (isinstance(term, Num) and is_prime(term.value)) or (term != p and goal.fact(op("prime", term))):
            yield valuation.OF_PRIME.at(p=p, q=term)
        elif isinstance(term, Num) and (split := _split(term)):
            yield valuation.OF_FACTORS.at(p=p, n=term, a=split[0], b=split[1])
        else:
            yield from (law for law in laws.about(exponent(term), laws.IDENTITY) if _takes_apart(law))
    for relation in relations:
        a, b = relation.args
        if relation.name == "dvd" and a == p:
            about = laws.about(exponent(b), laws.DIVISIBILITY)
            yield from (law for law in about if relation in children(law.conclusion))
        elif relation.name == "dvd":
            yield from laws.between(exponent(a), exponent(b), laws.BOUND)
    raised = [(n, exponent(base)) for base, n in (children(term) for term in terms if symbol(term) == "ipow")]
    for n in dict.fromkeys(n for n, _ in raised):
        factors: list[Term] = [Num(0), Num(1), *(each for same, each in raised if same == n)]
        pairs = [pair for pair in itertools.permutations(factors, 2) if any(map(symbol, pair))]
        yield from (powers.MULTIPLES.at(n=n, a=a, b=b) for a, b in pairs)


def _takes_apart(law: Inference) -> bool:
    return not any(symbol(condition) == "not" for condition in law.conditions)


def _same_exponent(p: Term, equation: Op) -> Proof:
    """`lia` moves all terms of an equation to one side, and then sees no more that functions agree on the two."""
    supposed = Assumption(equation)
    same = lemma(op("eq", *(op("valuation", p, side) for side in equation.args)), LOGIC, "congrArg _", supposed)
    return introducing([supposed], same)

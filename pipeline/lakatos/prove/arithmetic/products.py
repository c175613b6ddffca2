"""Numbers as products or sums over the primes, and conditions prime by prime (`Lakatos/Arithmetic/Euler.lean`)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lakatos.algebra.operations import replaced
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    If,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    implication,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import argument, variable
from lakatos.prove.arithmetic.exponents import Local, WithinSums, exponents
from lakatos.prove.arithmetic.spellings import (
    DivisorSum,
    as_divisor_sum,
    at_prime_divisors,
    by_divisors,
    plainer,
)
from lakatos.prove.digits.forms import parts
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.layout import unbroken
from lakatos.prove.proof.matching import applications, symbol
from lakatos.prove.proof.steps import Argument, Assumption, Stated, code
from lakatos.prove.reflection import function


@dataclass(frozen=True)
class Pivot:
    """The one prime to which coefficients are counted, as 3 is to 2 in `sigma(2 * n) = 3 * sigma(n)`."""

    prime: Term
    constants: frozenset[Var]
    """The variables that a coefficient may hold."""

    def takes(self, x: Term) -> bool:
        is_elementary = all(symbol(node) == "ipow" for node in applications(x))
        return x != Num(1) and is_elementary and self.constants.issuperset(free_variables(x))


@dataclass(frozen=True)
class ProductReader:
    """`at_primes` proves the statements about every prime that a rule asks for."""

    place: WithinSums
    at_primes: Closer
    pivot: Pivot | None = None

    def product(self, x: Term) -> Local | None:
        """The factor of `x` at the prime."""
        place, p = self.place, self.place.p

        def by(term: Term, rule: str, *args: Argument) -> Local:
            return place.by("Euler", x, term, f"Euler.{rule}", *args)

        if self.pivot and self.pivot.takes(x):
            prime = place.prime(self.pivot.prime)
            term = If(op("eq", p, self.pivot.prime), x, Num(1))
            return by(term, "single", Stated(prime), argument(x)) if prime else None
        match x:
            case Op("mul", (a, b)) if (c := self.product(a)) and (d := self.product(b)):
                return by(c.term * d.term, "mul", c.proof, d.proof)
            case Op("npow", (a, Num(k))) if c := self.product(a):
                return by(op("npow", c.term, k), "npow", c.proof, k)
            case Op("abs", (a,)) if c := self.product(a):
                return by(op("abs", c.term), "abs", c.proof)
            case Op("ipow", (a, k)) if k != Num(0) and (c := self.sum(k)) and not self._is_bound(a):
                natural = self._every_prime([], op("le", 0, c.term))
                return by(op("ipow", a, c.term), "of_sum", argument(a), c.proof, natural) if natural else None
            case Op("ipow", (a, k)) if not self._is_bound(k) and (c := self.product(a)):
                return by(op("ipow", c.term, k), "pow", c.proof, argument(k))
            case Op("add", (a, b)) if self.pivot and (c := self.product(a)) and (d := self.product(b)):
                q = self.pivot.prime
                prime, same = place.prime(q), self._every_prime([op("ne", p, q)], op("eq", c.term, d.term))
                term = If(op("eq", p, q), c.term + d.term, c.term)
                return by(term, "add", Stated(prime), c.proof, d.proof, same) if prime and same else None
            case Op("sub", (a, b)) if self.pivot and (c := self.product(a + op("neg", b))):
                return by(c.term, "congr", c.proof, "Int.sub_eq_add_neg")
            case Op("neg", (a,)) if self.pivot and (c := self.product(Num(-1) * a)):
                return by(c.term, "congr", c.proof, "(Int.neg_one_mul _).symm")
            case Op("totient" | "sigma" | "tau" | "mobius" as name, (n,)):
                e = exponents(n, place)
                return e and by(_at_power(name, p, e.term, self._index()), name, e.proof)
            case If(test, a, Num(0)) if (holds := self.condition(test)) and (c := self.product(a)):
                return by(If(holds.term, c.term, Num(0)), "ite", holds.proof, c.proof)
            case Binder("prod", _, Span()):
                return self._over_primes("Euler", x)
        if e := exponents(x, place):
            return by(op("ipow", p, e.term), "self", e.proof)
        if total := DivisorSum.of(x):
            return self._over_divisors(x, total)
        for other, equal in self.respelled(x):
            if c := self.product(other):
                return by(c.term, "congr", c.proof, equal)
        return None

    def sum(self, x: Term) -> Local | None:
        """The term of `x` at the prime."""

        def by(term: Term, rule: str, *args: Argument) -> Local:
            return self.place.by("Additive", x, term, f"Additive.{rule}", *args)

        match x:
            case Num(0):
                return by(x, "zero")
            case Op("add" | "sub" as name, (a, b)) if (c := self.sum(a)) and (d := self.sum(b)):
                return by(op(name, c.term, d.term), name, c.proof, d.proof)
            case Op("mul", (k, a)) if not self._is_bound(k) and (c := self.sum(a)):
                return by(k * c.term, "scale", argument(k), c.proof)
            case Binder("sum", _, Span()):
                return self._over_primes("Additive", x)
        for other, same in self.respelled(x):
            if c := self.sum(other):
                return by(c.term, "congr", c.proof, same)
        return None

    def condition(self, statement: Term) -> Local | None:
        """What it says of the prime. It holds just if that does of every one."""
        place, p = self.place, self.place.p

        def by(term: Term, rule: str, *args: Argument) -> Local:
            return place.by("Locally", statement, term, rule, *args)

        match statement:
            case Op("and", (a, b)) if (c := self.condition(a)) and (d := self.condition(b)):
                return by(op("and", c.term, d.term), "Locally.and", c.proof, d.proof)
            case Op("eq" | "dvd" as name, (a, b)) if (e := exponents(a, place)) and (f := exponents(b, place)):
                return by(op("eq" if name == "eq" else "le", e.term, f.term), f"Locally.{name}", e.proof, f.proof)
            case Op("not", (Op("dvd", (q, a)),)) if prime := place.prime(q):
                if e := exponents(a, place):
                    never = op("implies", op("eq", p, q), op("eq", e.term, 0))
                    return by(never, "Locally.not_dvd", Stated(prime), e.proof)
                c = self.product(a)
                return c and by(op("not", op("dvd", q, c.term)), "Euler.not_dvd", Stated(prime), c.proof)
            case Op("ne", (a, Num(0))) if c := self.product(a):
                return by(op("ne", c.term, 0), "Euler.ne_zero", c.proof)
        for n, square, rule, same in _as_square(statement):
            if e := exponents(n, place):
                even = place.by("Locally", square, op("eq", op("emod", e.term, 2), 0), f"Locally.{rule}", e.proof)
                return by(even.term, "Locally.congr", even.proof, same)
        for other, same in _as_divisibility(statement):
            if c := self.condition(other):
                return by(c.term, "Locally.congr", c.proof, same)
        return None

    def respelled(self, x: Term) -> Iterator[tuple[Term, Argument]]:
        """Equal terms, with the proofs."""
        if found := plainer(x):
            yield found
        match x:
            case Binder("sum", _, Span(_, n)) if not DivisorSum.of(x) and (e := exponents(n, self.place)):
                if found := as_divisor_sum(x, "hwhole"):
                    yield found[0], code("(have hwhole := (Exponents.pos {}); {})", e.proof, found[1])
            case If(test, then, otherwise):
                for name, holds, value in ("if_pos", test, then), ("if_neg", op("not", test), otherwise):
                    if proof := self.by_signs(holds):
                        yield value, code("({} {})", name, proof)

    def by_signs(self, statement: Term) -> Argument | None:
        """By linear arithmetic, since the numbers that it compares are positive."""
        positive = {part: e for part in parts(statement) if free_variables(part) and (e := exponents(part, self.place))}
        if not Goal(FALSE).given(*(Assumption(op("lt", 0, part)) for part in positive)).entails(statement):
            return None
        template = "(" + "have := (Exponents.pos {}); " * len(positive) + "(by omega))"
        return code(template, *(e.proof for e in positive.values()))

    def _is_bound(self, term: Term) -> bool:
        return bool(self.place.divisors.keys() & free_variables(term))

    def _index(self) -> Var:
        return fresh(Var(f"j{len(self.place.divisors) or ''}", Scalar.INT), self.place.taken)

    def _every_prime(self, conditions: list[Term], conclusion: Term) -> Argument | None:
        p = self.place.p
        statement = forall([p], implication([op("prime", p), *conditions], conclusion))
        indices = [d for d in self.place.divisors if d in free_variables(statement)]
        proof = self.at_primes(self.place.goal.towards(forall(indices, statement)))
        return proof and code("({}" + " {}" * len(indices) + ")", Stated(proof), *map(variable, indices))

    def _over_divisors(self, x: Term, total: DivisorSum) -> Local | None:
        e, p = exponents(total.n, self.place), self.place.p
        if e is None:
            return None
        d, j = fresh(total.d, self.place.taken), self._index()
        opening, inside = self.place.entering(d, e)
        each = replace(self, place=inside).product(substitute(total.body, {total.d: d}))
        if each is None:
            return None
        term = replaced(each.term, op("valuation", p, d), j)
        if d in free_variables(term):
            return None
        whole = Binder("sum", j, Span(Num(0), e.term), term)
        terms = code("({} {})", opening, each.proof)
        return self.place.by("Euler", x, whole, "Euler.divisor_sum", e.proof, function([p, j], term), terms)

    def _over_primes(self, predicate: str, x: Binder) -> Local | None:
        n, p, j = x.span.high, self.place.p, self._index()
        each, e = at_prime_divisors(x), exponents(n, self.place)
        if each is None or e is None:
            return None
        term = replaced(substitute(each, {x.var: p}), op("valuation", p, n), j)
        if self._is_bound(term) or n in subterms(term):
            return None
        whole = If(op("lt", 0, e.term), substitute(term, {j: e.term}), Num(int(x.kind == "prod")))
        terms = f"(fun {variable(p)} => {by_divisors(p, n)})"
        args = e.proof, argument(x.span.low), function([p, j], term), terms
        return self.place.by(predicate, x, whole, f"{predicate}.of_primes", *args)


def _at_power(name: str, p: Var, e: Term, j: Var) -> Term:
    """A built-in function at `p^e`."""
    if name == "totient":
        return If(op("eq", e, 0), Num(1), op("ipow", p, e - 1) * (p - 1))
    if name == "mobius":
        return If(op("eq", e, 0), Num(1), If(op("eq", e, 1), Num(-1), Num(0)))
    return e + 1 if name == "tau" else Binder("sum", j, Span(Num(0), e), op("ipow", p, j))


def _as_divisibility(statement: Term) -> Iterator[tuple[Term, str]]:
    """Equivalent statements, with the proofs."""
    match statement:
        case Op("eq", (Op("emod", (a, d)), Num(0))):
            yield op("dvd", d, a), "Int.dvd_iff_emod_eq_zero.symm"
        case Op("ne", (Op("emod", (a, d)), Num(0))) | Op("not", (Op("eq", (Op("emod", (a, d)), Num(0))),)):
            yield op("not", op("dvd", d, a)), "(not_congr Int.dvd_iff_emod_eq_zero.symm)"
        case Op("eq", (Op("emod", (a, Num(2))), Num(1))):
            yield op("not", op("dvd", 2, a)), "(by omega)"
        case Op("not", (Op("eq", sides),)):
            yield Op("ne", sides), "Iff.rfl"


def _as_square(statement: Term) -> Iterator[tuple[Term, Term, str, str]]:
    """A number of which the statement says that it is a square, how a lemma says so, its name, and that both agree."""
    match statement:
        case Quantified("exists", k, Op("and", (natural, equation))) if natural == op("le", 0, k):
            for n in _squared(equation, k):
                square = Quantified("exists", k, op("and", natural, op("eq", n, op("npow", k, 2))))
                same = unbroken("(exists_congr fun _ => and_congr_right fun _ => by grind only)")
                yield n, square, "natural_square", same
        case Quantified("exists", k, equation):
            for n in _squared(equation, k):
                square = Quantified("exists", k, op("eq", n, op("npow", k, 2)))
                yield n, square, "square", unbroken("(exists_congr fun _ => by grind only)")
        case Op("eq", sides):
            for n in sides:
                if n in _squared(statement, op("isqrt", n)):
                    yield n, op("eq", n, op("npow", op("isqrt", n), 2)), "isqrt_square", unbroken("(by grind only)")


def _squared(equation: Term, root: Term) -> list[Term]:
    sides = equation.args if isinstance(equation, Op) and equation.name == "eq" else ()
    squares = root * root, op("npow", root, 2)
    return [n for n, other in zip(sides, sides[::-1], strict=True) if other in squares and root not in subterms(n)]

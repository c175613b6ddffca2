"""Equations and divisibilities that hold of the atoms of a goal, as generators for an `Ideal`."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from fractions import Fraction

from lakatos.algebra.ring import Ring, atoms, combination, normal
from lakatos.kernel.facts import Facts
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    map_children,
    op,
    subterms,
)
from lakatos.kernel.translator import argument
from lakatos.prove.computation.dry_run import constant
from lakatos.prove.integers.modular import prime_powers
from lakatos.prove.integers.scene import Fact, Scene
from lakatos.prove.integers.shapes import is_linear, is_tame
from lakatos.prove.script import applied
from lakatos.prove.unfolding import unfold

_MOST_LAWS = 40
_LARGEST_OFFSET = 24


def operations(scene: Scene, *names: str) -> list[Op]:
    """The applications of these operators in the scene that hold no bound variable."""
    nodes = dict.fromkeys(node for statement in scene.statements for node in subterms(statement))
    return [n for n in nodes if isinstance(n, Op) and n.name in names and set(free_variables(n)) <= {*scene.variables}]


def gcd_facts(scene: Scene) -> Iterator[Fact]:
    """That each gcd divides its arguments, and that they divide each lcm."""
    for node in operations(scene, "gcd", "lcm"):
        for side, arg in zip(("left", "right"), node.args, strict=True):
            lemma, pair = ("gcd_dvd", (node, arg)) if node.name == "gcd" else ("dvd_lcm", (arg, node))
            yield Fact(Op("dvd", pair), f"({applied(f'{lemma}_{side}', node.args)})")


def with_bezout(scene: Scene, but: Term | None = None) -> Scene:
    """With each gcd as a combination of its arguments, whose coefficients are new variables."""
    for node in operations(scene, "gcd"):
        if node != but and free_variables(node):
            a, b = node.args
            u, v = Var("u#", Scalar.INT), Var("v#", Scalar.INT)
            scene = scene.obtain_all([u, v], op("eq", node, u * a + v * b), applied("exists_gcd_eq", node.args))
    return scene


def counted_from_zero(scene: Scene) -> Scene:
    """With each variable of an exponent or index written as its lower bound, or a divisor of it, and a new variable."""
    indices = {var for s in scene.statements for index in _indices(s) for var in free_variables(index)}
    for fact in scene.facts:
        match fact.statement:
            case Op("dvd", (d, Var() as var)) if var in indices and var not in free_variables(d):
                k = Var("k#", Scalar.INT)
                return counted_from_zero(
                    scene.without([fact]).obtain_all([k], op("eq", var, d * k), fact.proof).solved()
                )
    for var in [var for var in scene.variables if var in indices]:
        if (least := scene.lower_bound(var)) is not None and least != Num(0):
            scene = scene.counted_from(var, least)
    return scene


def _indices(statement: Term) -> Iterator[Term]:
    for node in subterms(statement):
        if isinstance(node, Op) and node.name == "ipow":
            yield node.args[1]
        elif node.sort is Scalar.INT and tuple(atoms(node)) == (node,) and getattr(node, "name", "") not in _PLAIN:
            yield from children(node)


_PLAIN = ("ediv", "emod", "gcd", "lcm", "abs", "min", "max")


class Laws:
    """Each power as a product of powers with prime bases and bare exponents, and each recurrence unfolded."""

    def __init__(self, scene: Scene, terms: Iterable[Term]) -> None:
        self._scene = scene
        self._linear = Facts().given(*(fact.statement for fact in scene.facts if is_linear(fact.statement)))
        self._values: dict[Term, tuple[Term, list[Fact]]] = {}
        self.powers: dict[Term, dict[Term, None]] = {}
        """For each exponent, the bases that are raised to it."""
        self.facts: list[Fact] = []
        for term in terms:
            self.expanded(term)

    def expanded(self, term: Term) -> tuple[Term, list[Fact]]:
        """An equal term over atoms that have no law, and the equations that lead there."""
        used: list[Fact] = []

        def visit(node: Term) -> Term:
            if node.sort is Scalar.PROP or tuple(atoms(node)) != (node,):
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

    def _law(self, atom: Term) -> Fact | None:
        if isinstance(atom, Var) or atom.sort is not Scalar.INT:
            return None
        if isinstance(atom, Op) and atom.name == "ipow":
            return self._of_exponent(atom) or self._of_base(atom)
        if isinstance(atom, Op) and atom.name == "binomial":
            return None
        if (plain := normal(atom)) != atom and all(map(is_linear, children(atom)[:2])):
            return _law(atom, plain, "by grind only")
        if case := unfold(atom, self._linear):
            return _law(atom, case.value, case.lean())
        return None

    def _of_exponent(self, atom: Op) -> Fact | None:
        base, exponent = atom.args
        value, inner = self.expanded(exponent)
        if not is_tame(value):
            return None
        same = f" (by {''.join(f'have := {fact.proof}; ' for fact in inner)}grobner)" if inner else ""
        ring = Ring.of(value)
        match ring.monomials(ring.polynomial(value)) or [((), Fraction(0))]:
            case [((), c)] if 0 <= c <= _LARGEST_OFFSET:
                return _law(atom, op("npow", base, int(c)), f"pow_of_eq_numeral _ {c}{same}")
            case [(monomial, k)] if monomial and 1 <= k <= _LARGEST_OFFSET:
                bare = combination([(monomial, 1)])
                if k > 1 or bare != exponent:
                    scaled = op("ipow", op("npow", base, int(k)), bare)
                    return _law(atom, scaled, f"pow_of_eq_scaled _ {k} {argument(bare)}{same}")
            case [first, *rest] if rest:
                m, n = combination([first]), combination(rest)
                if (hm := self.nonnegative(m)) and (hn := self.nonnegative(n)):
                    split = op("ipow", base, m) * op("ipow", base, n)
                    return _law(atom, split, f"pow_of_eq_add _ {hm} {hn}{same}")
        return None

    def _of_base(self, atom: Op) -> Fact | None:
        base, exponent = atom.args
        self.powers.setdefault(exponent, {})[base] = None
        match base:
            case Op("npow", (a, Num(k))):
                return _law(atom, op("npow", op("ipow", a, exponent), k), f"pow_npow _ {k} _")
            case Num(1):
                return _law(atom, Num(1), "one_pow _")
            case Num(value) if value < -1 or (value > 1 and prime_powers(value) != ((value, 1),)):
                a, b = Num(first := -1 if value < 0 else prime_powers(value)[0][0]), Num(value // first)
            case Op("mul", (a, b)):
                pass
            case Op("neg", (b,)):
                a = Num(-1)
            case _:
                return None
        product = op("ipow", a, exponent) * op("ipow", b, exponent)
        return _law(atom, product, f"pow_of_base_eq {argument(a)} {argument(b)} _")

    def nonnegative(self, term: Term) -> str | None:
        """A Lean term for `0 ≤ term`, where that follows from the signs of its parts."""
        claim = op("le", 0, term)
        if self._scene.plainly(claim):
            return Fact.shown(claim, "by omega").proof
        match term:
            case Op("add" | "mul" as name, (a, b)) if (p := self.nonnegative(a)) and (q := self.nonnegative(b)):
                return f"(Int.{name}_nonneg {p} {q})"
            case Op("npow", (a, Num(k))) if p := self.nonnegative(a):
                return f"(Int.pow_nonneg (m := {k}) {p})"
            case Op("ipow", (a, e)) if p := self.nonnegative(a):
                return f"(pow_nonneg {p} {argument(e)})"
        return None

    def congruences(self, divisor: Term) -> list[Fact]:
        """That a difference of bases divides that of their powers, where it shares a factor with `divisor`."""
        found = []
        for exponent, bases in list(self.powers.items()):
            parts = list(dict.fromkeys(atoms(exponent)))
            for base, part in itertools.product(
                list(bases), parts if len(parts) > 1 and _is_monomial(exponent) else ()
            ):
                ring = Ring.of(exponent)
                rest = ring.term(ring.polynomial(exponent) / ring.generator(part))
                nested = op("ipow", inner := op("ipow", base, rest), part)
                self.facts.append(_law(op("ipow", base, exponent), nested, applied("pow_of_eq_mul _", [rest, part])))
                self._values[nested] = nested, []
                self.powers.setdefault(part, {})[inner] = None
        for exponent, bases in list(self.powers.items()):
            found += self._sign(exponent) if Num(-1) in bases else []
            opposed = [(a, -b) for a, b in itertools.combinations(bases, 2) if free_variables(b)]
            for a, b in [*itertools.combinations(dict.fromkeys([*bases, Num(1), Num(-1)]), 2), *opposed]:
                if self._shares_factor(a - b, divisor):
                    difference = op("ipow", a, exponent) - op("ipow", b, exponent)
                    found.append(
                        Fact(op("dvd", a - b, difference), f"({applied('sub_dvd_pow_sub_pow', [a, b, exponent])})")
                    )
                    if b == Num(-1) or (a, b) in opposed:
                        found += self._sign(exponent)
                    elif b == Num(1) and (natural := self.nonnegative(exponent)) and free_variables(a):
                        tail = op("ipow", a, exponent) - 1 - exponent * (a - 1)
                        proof = f"({applied('sq_dvd_pow_sub', [a, exponent, natural])})"
                        found.append(Fact(op("dvd", op("npow", a - 1, 2), tail), proof))
        for fact in found:
            self.expanded(fact.statement)
        return list(dict.fromkeys(found))

    def _shares_factor(self, difference: Term, divisor: Term) -> bool:
        pair = [self.expanded(term)[0] for term in (difference, divisor)]
        ring = Ring.of(*pair)
        a, b = map(ring.polynomial, pair)
        if a.is_constant() and b.is_constant():
            return bool(a) and bool(b) and (a.leading_coefficient() / b.leading_coefficient()).q == 1
        return bool(a) and not a.gcd(b).is_constant()

    def _sign(self, exponent: Term) -> list[Fact]:
        sign = op("ipow", -1, exponent)
        for parity, word in enumerate(("even", "odd")):
            if self._scene.plainly(op("eq", op("emod", exponent, 2), parity)):
                return [_law(sign, Num(1 - 2 * parity), f"neg_one_pow_of_{word} (by omega)")]
        return [_law(sign * sign, Num(1), "neg_one_pow_mul_self _")]


def _is_monomial(term: Term) -> bool:
    return len(Ring.of(term).polynomial(term)) == 1


def neighbours(scene: Scene, divisor: Term) -> Iterator[Fact]:
    """How each binomial coefficient is related to those near it, and what divides each factorial."""

    def law(statement: Term, lemma: str, *args: Term | str) -> Fact:
        return Fact.shown(statement, f"by have := {applied(lemma, args)}; grind only")

    def choose(n: Term, k: Term) -> Term:
        return op("binomial", normal(n), normal(k))

    for node in operations(scene, "binomial"):
        n, k = node.args
        for left, right, j in (node, choose(n, k + 1), k), (choose(n, k - 1), node, k - 1):
            yield law(op("eq", (j + 1) * right, (n - j) * left), "binomial_succ_right", n, j)
        if constant(n) is None and scene.plainly(op("le", 1, n)):
            above, top = choose(n - 1, k - 1), f"(n := {argument(n - 1)}) (by omega)"
            yield law(op("eq", k * node, n * above), "binomial_succ_both", top, k - 1)
            yield law(op("eq", node, choose(n - 1, k) + above), "binomial_succ", top, k)
            if normal(n - k) == normal(k):
                yield law(op("eq", choose(n - 1, k), above), "binomial_symm", n - 1, k)
            if scene.plainly(op("le", 2, n)):
                ratio = op("eq", (n - k) * above, (n - 1) * choose(n - 2, k - 1))
                yield law(ratio, "binomial_succ_left", f"(n := {argument(n - 2)}) (by omega)", k - 1)
    factorials = operations(scene, "factorial")
    for whole in factorials:
        (n,) = whole.args
        if scene.plainly(op("and", op("le", 1, divisor), op("le", divisor, n))):
            yield Fact.shown(op("dvd", divisor, whole), "dvd_factorial (by omega) (by omega)")
        for part in factorials:
            (k,) = part.args
            if part != whole and scene.plainly(op("and", op("le", 0, k), op("le", k, n))):
                ways = op("binomial", n, k) * (part * op("factorial", normal(n - k)))
                ends = f"(n := {argument(n)}) (k := {argument(k)}) (by omega) (by omega)"
                if constant(normal(n - k)) is None:
                    yield law(op("eq", ways, whole), "binomial_mul_factorials", ends)


def _law(atom: Term, value: Term, proof: str) -> Fact:
    return Fact.shown(op("eq", atom, value), proof)

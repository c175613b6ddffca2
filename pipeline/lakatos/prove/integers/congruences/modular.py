"""Total terms read modulo a number: a `Formula` of Lean's `Modular.Atom`s, and the same evaluation in Python."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, children, op
from lakatos.prove import laws
from lakatos.prove.computation import constant
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.integers.congruences.cycles import Cycle, cycle_of
from lakatos.prove.integers.kleene import combined
from lakatos.prove.proof.steps import Proof
from lakatos.prove.reflection import closed, formula, integer, node, operation

Residues: TypeAlias = Sequence[int]
Number: TypeAlias = Callable[[Residues], int]
Verdict: TypeAlias = Callable[[Residues], bool | None]
"""None where the residues do not tell."""

_ARITHMETIC = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}
_COMPARISONS = {"eq": ("same", operator.eq), "le": ("le", operator.le), "lt": ("lt", operator.lt)}
_MOST_BASES = 3000
"""Lean checks the period of a variable base at each residue, so the modulus is at most this."""
_LONG_POWER = 100

Need: TypeAlias = Term | Cycle | Proof
"""That an index is past the start of its cycle, that a cycle is right, or a proof that a gcd divides a numeral."""


@lru_cache(maxsize=4096)
def power_cycle(base: int | None, m: int) -> tuple[int, int]:
    """From which exponent, and with what period, the powers of a base (or of every base) repeat modulo `m`."""
    start, period = 0, 1
    for p, e in prime_powers(m):
        if base is None or base % p == 0:
            start = max(start, e if base is None else next(k for k in range(e + 1) if pow(base, k, p**e) == 0))
        if base is None or base % p:
            period = math.lcm(period, _order(base, p, e))
    return start, period


def _order(base: int | None, p: int, e: int) -> int:
    """That of a unit modulo `p^e`. With no base it is Carmichael's function, which serves for every unit."""
    order: int = 2 ** (e - 2) if p == 2 and e > 2 else p ** (e - 1) * (p - 1)
    if base is not None:
        for q, _ in prime_powers(order):
            while order % q == 0 and pow(base, order // q, p**e) == 1:
                order //= q
    return order


def natural(term: Term) -> int | None:
    """The value of a modulus or remainder, if Lean's elaborator can see that it is this numeral."""
    value = constant(term) if _is_arithmetic(term) else None
    return value if value is not None and value >= 0 else None


def _is_arithmetic(term: Term) -> bool:
    match term:
        case Op("add" | "sub" | "mul" | "npow" | "ipow" | "factorial", args):
            return all(map(_is_arithmetic, args))
    return isinstance(term, Num)


class ModularReading:
    """One pass over a formula, modulo `w`. Whatever it cannot see into becomes a variable, or an unknown proposition.

    `periodic` lets it see into powers and sequences. `divisors` gives, for a gcd, the proof that it divides a numeral.
    """

    def __init__(self, w: int, periodic: bool = False, divisors: Mapping[Term, Proof] | None = None) -> None:
        self.w, self._periodic, self._divisors = w, periodic, divisors or {}
        self.moduli: dict[Term, int] = {}
        self.unknown: list[Term] = []
        self.needs: list[Need] = []
        self.cycles: list[Cycle] = []
        self.nodes = 0
        # For a reader: each term with its modulus, those that the formula compares, and the powers that repeat.
        self.numbers: dict[tuple[Term, int], Number] = {}
        self.compared: list[tuple[Term, int]] = []
        self.powers: set[Term] = set()

    def expression(self, term: Term, m: int) -> tuple[str, Number]:
        text, self.numbers[term, m] = self._expression(term, m)
        return text, self.numbers[term, m]

    def _compared(self, term: Term, m: int) -> tuple[str, Number]:
        self.compared.append((term, m))
        return self.expression(term, m)

    def _expression(self, term: Term, m: int) -> tuple[str, Number]:
        self.nodes += 1
        if (value := constant(term)) is not None:
            return closed(term), _always(value % m)
        match term:
            case Op("neg", (a,)):
                text, x = self.expression(a, m)
                return node("neg", text), lambda rs: -x(rs) % m
            case Op("add" | "sub" | "mul" as name, (a, b)):
                (left, x), (right, y), apply = self.expression(a, m), self.expression(b, m), _ARITHMETIC[name]
                return node(name, left, right), lambda rs: apply(x(rs), y(rs)) % m
            case Op("npow" | "ipow" as name, (a, e)) if (k := _degree(name, e)) is not None:
                text, x = self.expression(a, m)
                return node("pow", text, k), lambda rs: pow(x(rs), k, m)
            case Op("ediv", (a, divisor)) if d := natural(divisor):
                text, x = self.expression(a, d * m)
                return operation(node("ediv", d), text), lambda rs: x(rs) // d
            case Op("emod", (a, divisor)) if d := natural(divisor):
                text, x = self.expression(a, d if d % m else m)
                return operation(node("emod", d), text), lambda rs: x(rs) % m
            case Op("ipow", (a, exponent)) if self._periodic and (constant(a) is not None or m <= _MOST_BASES):
                self.powers.add(term)
                return self._power(a, exponent, m)
        if self._periodic and (found := cycle_of(term, m)):
            return self._term(*found, m)
        self.moduli[term] = math.lcm(self.moduli.get(term, 1), m)
        place = list(self.moduli).index(term)
        return node("atom", place), lambda rs: rs[place] % m

    def _power(self, a: Term, exponent: Term, m: int) -> tuple[str, Number]:
        base = constant(a)
        start, period = power_cycle(base, m)
        head, x = self.expression(a, m) if base is None else (integer(a), _always(base))
        text, e = self.expression(exponent, period)
        self.needs.append(op("le", start, exponent))
        self.nodes += 3
        if base is None:
            text = operation(node("power", start, period), head, text)
        else:
            text = operation(node("geometric", head, start, period), text)
        return text, lambda rs: pow(x(rs), e(rs) + start * period, m)

    def _term(self, cycle: Cycle, index: Term, m: int) -> tuple[str, Number]:
        text, r = self.expression(index, len(cycle.values))
        self.needs += [cycle, op("le", cycle.start, index)]
        if cycle not in self.cycles:
            self.cycles.append(cycle)
        name = f"cycle{self.cycles.index(cycle) + 1}"
        function = node("term", f"({cycle.function} : Int → Int)", name)
        return operation(function, text), lambda rs: cycle.values[r(rs)] % m

    def _is_value(self, term: Term) -> bool:
        match term:
            case Op("emod", (_, divisor)) if natural(divisor):
                return True
            case Op("gcd", args) if term in self._divisors or any(map(natural, args)):
                return True
            case Op("add" | "sub" | "mul", args):
                return all(map(self._is_value, args))
        return constant(term) is not None

    def _value(self, term: Term) -> tuple[str, Number]:
        self.nodes += 1
        if (value := constant(term)) is not None:
            return node("num", integer(term)), _always(value)
        assert isinstance(term, Op)
        a, b = term.args
        if term.name == "emod":
            text, x = self._compared(a, d := natural(b) or 1)
            return node("emod", text, d), x
        if term.name == "gcd":
            own = (law.proof() for law in laws.about(term, laws.DIVISIBILITY) if natural(law.value))
            divides = self._divisors.get(term) or next(own)
            c = natural(children(divides.statement)[1]) or 1
            (left, x), (right, y) = self._compared(a, c), self._compared(b, c)
            self.needs.append(divides)
            return node("gcd", left, right, c), lambda rs: math.gcd(x(rs), y(rs), c)
        (left, x), (right, y), apply = self._value(a), self._value(b), _ARITHMETIC[term.name]
        return node(term.name, left, right), lambda rs: apply(x(rs), y(rs))

    def formula(self, statement: Term) -> tuple[str, Verdict]:
        verdicts: dict[Term, Verdict] = {}

        def atom(part: Term) -> str | None:
            if (read := self._atom(part)) is None:
                return None
            text, verdicts[part] = read
            return text

        return formula(statement, atom, self.unknown), combined(statement, verdicts)

    def _atom(self, statement: Term) -> tuple[str, Verdict] | None:
        self.nodes += 1
        match statement:
            case Op("dvd", (divisor, a)) if d := natural(divisor):
                return self._congruence(a, d, lambda r, _: r == 0, node("dvd", d, "{}"))
            case Op("eq", (Op("emod", (a, divisor)), Num(c))) if (d := natural(divisor)) and 0 <= c < d:
                return self._congruence(a, d, lambda r, part: r == c % part, node("rem", "{}", d, c))
            case Op("eq", (Op("gcd", (a, divisor)), Num(1))) if d := natural(divisor):
                return self._congruence(a, d, lambda r, part: math.gcd(r, part) == 1, node("coprime", "{}", d))
            case Op("eq" | "le" | "lt" as name, (a, b)) if self._is_value(a) and self._is_value(b):
                (left, u), (right, v), (kind, compare) = self._value(a), self._value(b), _COMPARISONS[name]
                return node(kind, left, right), lambda rs: compare(u(rs), v(rs))
            case Op("eq", (a, b)) if a.sort is Scalar.INT:
                (left, u), (right, v) = self._compared(a, self.w), self._compared(b, self.w)
                return node("eq", left, right), lambda rs: None if u(rs) == v(rs) else False
        return None

    def _congruence(self, a: Term, d: int, test: Callable[[int, int], bool], form: str) -> tuple[str, Verdict]:
        part = math.gcd(d, self.w)
        text, x = self._compared(a, part)
        met = True if part == d else None
        return form.format(text), lambda rs: met if test(x(rs), part) else False

    def moduli_in(self, statement: Term) -> list[int]:
        """The modulus of each congruence in a statement, 1 for a comparison of values, and 0 for an equation."""
        match statement:
            case Op("not" | "and" | "or" | "implies" | "iff", parts):
                return [d for part in parts for d in self.moduli_in(part)]
            case Op("ne", sides):
                return self.moduli_in(Op("eq", sides))
            case Op("dvd", (divisor, _)) | Op("eq", (Op("emod" | "gcd", (_, divisor)), Num())) if d := natural(divisor):
                return [d]
            case Op("eq" | "le" | "lt" as name, sides) if sides[0].sort is Scalar.INT:
                if all(map(self._is_value, sides)):
                    return [1]
                return [0] if name == "eq" else []
        return []


def _degree(name: str, exponent: Term) -> int | None:
    """The exponent of a power that is multiplied out. A long one goes by its period."""
    k = natural(exponent)
    return k if k is not None and (name == "npow" or k < _LONG_POWER) else None


def _always(value: int) -> Number:
    return lambda _: value

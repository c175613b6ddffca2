"""Terms as polynomials in the atoms that no rule rewrites, with the rules that it took.

Rewriting is symbolic evaluation: a function is unfolded for as long as the hypotheses say which case applies. So under
`0 <= n`, every `fib(n + c)` becomes a combination of `fib(n)` and `fib(n + 1)`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce

from lakatos.algebra.ring import CASTS, Polynomial, Ring, TooLargeError, arithmetic, cast, normal
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import Call, Num, Op, Term, functions_used, map_children, size
from lakatos.kernel.translator import function_name, type_name
from lakatos.prove.sequences.arithmetic import by_identity
from lakatos.prove.sequences.context import Context, Rule, is_arithmetic, operand, settled
from lakatos.prove.sequences.rules import rule_for

_ATOMS, _RULES, _TERMS, _EXPONENT, _NODES = 96, 600, 3000, 300, 400


class Rewriter:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.ring = Ring(spare=_ATOMS)
        self.starts: dict[object, int] = {}
        """For each family of sums or products, the constant in the first lower bound seen. Others are brought to it."""
        self._values: dict[Term, Polynomial] = {}
        self._rules: dict[Term, Rule] = {}

    def value(self, term: Term) -> Polynomial:
        """Its coefficients are whole: a quotient is an atom."""
        if isinstance(term, Num):
            return self.ring.constant(term.value)
        if term not in self._values:
            self._values[term] = result = self._expand(term) if is_arithmetic(term) else self._rewrite(term)
            if len(result) > _TERMS:
                raise TooLargeError
        return self._values[term]

    def _expand(self, term: Term) -> Polynomial:
        assert isinstance(term, Op)
        match term:
            case Op("npow", (a, Num(e))) if e > _EXPONENT or len(self.value(a)) ** min(e, 4) * e > _TERMS**2:
                raise TooLargeError
            case Op("mul", (a, b)) if len(self.value(a)) * len(self.value(b)) > 20 * _TERMS:
                raise TooLargeError
        return arithmetic(term, self.value)

    def _rewrite(self, atom: Term) -> Polynomial:
        if isinstance(atom, Op) and atom.name in CASTS and (inner := atom.args[0]).sort is Scalar.INT:
            value = self.value(inner)
            if rule := Rule(inner, "rfl") if is_arithmetic(inner) else self._rules.get(inner):
                pushed = _pushed(rule.value, atom.sort)
                self._rules[atom] = Rule(pushed, f"cast% {operand(rule.value)} := {rule.proof}")
                self.value(pushed)
            return value
        self.context.attempt.spend(40 + (nodes := size(atom)))
        if nodes > _NODES:
            raise TooLargeError
        if (rule := rule_for(atom, self) or self._given(atom)) is None:
            return self.ring.generator(atom)
        self._rules[atom] = rule
        if len(self._rules) > _RULES:
            raise TooLargeError
        return self.value(rule.value)

    def _given(self, atom: Term) -> Rule | None:
        """The value that a hypothesis gives to a call, in terms that do not bring its function back."""
        if not isinstance(atom, Call):
            return None
        for known in self.context.known:
            match known.statement:
                case Op("eq", (Call(function) as call, value)) if normal(
                    call
                ) == atom and function not in functions_used(value):
                    same = [self.equal(new, old) for new, old in zip(atom.args, call.args, strict=True)]
                    steps = reduce(
                        lambda rest, one: f"congr ({rest}) ({one})", same, f"Eq.refl {function_name(function)}"
                    )
                    return Rule(
                        value,
                        known.proof if call == atom else f"Eq.trans (b := {settled(call)}) ({steps}) ({known.proof})",
                    )
        return None

    def normal(self, term: Term) -> Term:
        if len(value := self.value(term)) > _NODES:
            raise TooLargeError
        return self.ring.term(value, term.sort)

    def coefficients(self, term: Term) -> tuple[list[tuple[Term, int]], int]:
        """The monomials of an integer term with their coefficients, and its constant."""
        parts, constant = [], Fraction(0)
        for monomial, coefficient in self.ring.monomials(self.value(term)):
            if monomial:
                parts.append((self.ring.term(self.ring.product(monomial)), int(coefficient)))
            else:
                constant = coefficient
        return parts, int(constant)

    def equal(self, a: Term, b: Term) -> str:
        """A proof, on one line, that two terms with the same value are equal."""
        return by_identity(a, b) or self.spelled(a, b)

    def spelled(self, a: Term, b: Term) -> str:
        """Like `equal`, for a place where Lean cannot tell the two sides from the surroundings."""
        return " ".join(line.strip() for line in self.certificate(a, b))

    @staticmethod
    def fresh(context: Context) -> Rewriter:
        return Rewriter(context)

    def certificate(self, a: Term, b: Term, others: Sequence[Term] = ()) -> list[str]:
        """The lines of `algebra%` as far as its rules, which cover the `others` too."""
        rules = [
            f"{operand(atom)} = {operand(rule.value)} := {rule.proof}" for atom, rule in self._needed(a, b, *others)
        ]
        return [f"algebra% {type_name(a.sort)}, {operand(a)} = {operand(b)}", *listing("with", rules)]

    def _needed(self, *terms: Term) -> list[tuple[Term, Rule]]:
        """Each rule comes before those for the atoms of its value."""
        finished: dict[Term, Rule] = {}

        def visit(term: Term) -> None:
            if isinstance(term, Op) and is_arithmetic(term):
                for arg in term.args:
                    visit(arg)
            elif term not in finished and (rule := self._rules.get(term)):
                visit(rule.value)
                finished[term] = rule

        for term in terms:
            self.value(term)
            visit(term)
        return list(reversed(finished.items()))


def listing(keyword: str, entries: Iterable[str]) -> list[str]:
    lines = [f"    {entry}," for entry in entries]
    return [f"  {keyword} [", *lines[:-1], lines[-1][:-1] + "]"] if lines else []


def _pushed(term: Term, sort: Sort) -> Term:
    """An integer term with its atoms cast, as `cast%` has it."""
    match term:
        case Num(value):
            return Num(value, sort)
        case Op("npow", (base, exponent)):
            return Op("npow", (_pushed(base, sort), exponent))
    return map_children(lambda part: _pushed(part, sort), term) if is_arithmetic(term) else cast(term, sort)

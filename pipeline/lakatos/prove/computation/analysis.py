"""Closed statements that are too much for one run of the kernel, taken apart at their connectives.

The atoms that are left have a certificate: a large prime or composite (`primality`), a congruence between huge powers
(`periodic`), a divisor function of a large number (its laws, at the factors).
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Binder,
    Call,
    If,
    Num,
    Op,
    Quantified,
    Term,
    conjunction,
    forall,
    free_variables,
    is_indexed,
    number,
    op,
    substitute,
    subterms,
)
from lakatos.prove import laws
from lakatos.prove.computation.deciding import computed, decision
from lakatos.prove.computation.dry_run import value_of
from lakatos.prove.computation.primality import LARGEST_FACTORED, prime_powers, prime_proof, small_factor, witness_proof
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC, Reason, certificate
from lakatos.prove.proof.steps import Argument, Proof, Stated, every, lemma, term
from lakatos.prove.protocol import Session
from lakatos.refute.search import glance

_MOST_PARTS = 400
_BY_DEFINITION = 300
"""Beyond this, a divisor function is computed from a factorisation."""


class Analysis:
    """The parts of one claim, which are counted so that a long conjunction is given up."""

    def __init__(self, claim: Term, session: Session) -> None:
        self._claim, self._session, self._parts = claim, session, 0

    def show(self, statement: Term) -> Proof | None:
        self._session.meter.check()
        self._parts += 1
        if self._parts > _MOST_PARTS:
            return None
        for node in subterms(statement):
            if isinstance(node, Op) and OPERATORS[node.name].factors:
                n = value_of(node.args[0]) or 0
                if _BY_DEFINITION < n < LARGEST_FACTORED:
                    return self._factored(statement, node, n)
        truth = value_of(statement)
        if truth is not None:
            return decision(statement) if truth else None
        for node in subterms(statement):
            if is_indexed(node) and node.sort is Scalar.RAT and not free_variables(node) and _whole(node.body):
                return self._rewritten(statement, _over_integers(node))
        match statement:
            case Op("not", (denied,)):
                return self._deny(statement, denied)
        return self._affirm(statement)

    def _from(self, statement: Term, rule: str, *parts: Term, reason: Reason = LOGIC) -> Proof | None:
        """By a rule with a `{}` for the proof of each part."""
        found = every(map(self.show, parts))
        return None if found is None else term(statement, reason, rule, *map(Stated, found))

    def _rewritten(self, statement: Term, equation: Proof | None) -> Proof | None:
        start = Goal(statement)
        return equation and start.via(start.rewriting(equation), lambda goal: self.show(goal.target))

    def _affirm(self, statement: Term) -> Proof | None:
        match statement:
            case Op("and", parts):
                return self._from(statement, "⟨{}, {}⟩", *parts)
            case Op("or", (p, q)):
                return self._from(statement, "Or.inl {}", p) or self._from(statement, "Or.inr {}", q)
            case Op("implies", (p, q)):
                return self._from(statement, "Not.elim {}", op("not", p)) or self._from(statement, "fun _ => {}", q)
            case Op("iff", (p, q)):
                true = self._from(statement, "iff_of_true {} {}", p, q)
                return true or self._from(statement, "iff_of_false {} {}", op("not", p), op("not", q))
            case Op("prime", (Num(n),)):
                return prime_proof(n)
        return self._atom(statement, statement)

    def _deny(self, statement: Term, denied: Term) -> Proof | None:
        def by(rule: str, *parts: Term) -> Proof | None:
            return self._from(statement, rule, *parts)

        match denied:
            case Op("not", (p,)):
                return by("not_not_intro {}", p)
            case Op("ne", sides):
                return by("not_not_intro {}", Op("eq", sides))
            case Op("and", (p, q)):
                return by("mt And.left {}", op("not", p)) or by("mt And.right {}", op("not", q))
            case Op("or", (p, q)):
                return by("not_or_intro {} {}", op("not", p), op("not", q))
            case Op("implies", (p, q)):
                return by("Classical.not_imp.2 ⟨{}, {}⟩", p, op("not", q))
            case Op("iff", (p, q)):
                return by("mt Iff.mp {}", op("not", op("implies", p, q))) or by(
                    "mt Iff.mpr {}", op("not", op("implies", q, p))
                )
            case Op("prime", (e,)) if (n := value_of(e)) is not None and (d := small_factor(n)):
                proper = conjunction([op("dvd", d, e), op("lt", 1, d), op("lt", d, e)])
                reason = certificate("the factor {0}", Num(d))
                return self._from(statement, "not_prime_of_dvd _ {}", proper, reason=reason)
            case Op("prime", (Num(n),)):
                return witness_proof(n)
            case Quantified("exists", var, body):
                proof = self._session.ask(Goal(forall([var], op("not", body))))
                return proof and lemma(statement, LOGIC, "not_exists.2", Stated(proof))
            case Quantified("forall", var, body):
                for value in _counterexamples(denied):
                    if fails := self.show(op("not", substitute(body, {var: value}))):
                        parts: list[Argument] = [value, Stated(fails)]
                        return term(statement, certificate("the case of {0}", value), "mt (· {}) {}", *parts)
                return None
        return self._atom(statement, denied)

    def _atom(self, statement: Term, atom: Term) -> Proof | None:
        match atom:
            case Call(_, args) if not all(map(_is_small, args)):
                return None
            case Call() | If():  # a recursive condition for being defined
                for case in laws.about(atom, laws.UNFOLDING):
                    if (met := every(map(self.show, case.conditions))) is not None:
                        return self._rewritten(statement, case.proof(*met))
                return None
            case Op("prime", (e,)) if not isinstance(e, Num):
                return self._rewritten(statement, computed(e))
            case Op() if all(node.sort is not Scalar.REAL for node in subterms(atom)):
                return self._session.ask(Goal(statement), using=["periodic"])
        return None if statement == self._claim else self._session.ask(Goal(statement))

    def _factored(self, statement: Term, node: Op, n: int) -> Proof | None:
        """A proof that starts by taking a prime off the argument of a multiplicative function."""
        p, k = prime_powers(n)[0]
        power = op("ipow", p, k)
        spellings: list[Term] = [Num(p), power, power * Num(n // p**k)]
        for argument in (spelling for spelling in spellings if value_of(spelling) == n):
            spelled = Op(node.name, (argument,))
            for law in laws.about(spelled, laws.IDENTITY):
                if law.left != spelled or not _is_below(law.value, node.name, n):
                    continue
                if (met := every(map(self.show, law.conditions))) is not None:
                    same = decision(op("eq", node.args[0], argument))
                    template = f"(congrArg {OPERATORS[node.name].lean} {{}}).trans {{}}"
                    parts = same and (Stated(same), Stated(law.proof(*met)))
                    equation = parts and term(op("eq", node, law.value), LOGIC, template, *parts)
                    return self._rewritten(statement, equation)
        return None


def _is_below(value: Term, name: str, n: int) -> bool:
    """Whether it takes the function only at smaller arguments."""
    calls = (node for node in subterms(value) if isinstance(node, Op) and node.name == name)
    return all((value_of(call.args[0]) or 0) < n for call in calls)


def _is_small(argument: Term) -> bool:
    value = value_of(argument) if is_number(argument.sort) else None
    return value is not None and abs(value) < _MOST_PARTS


def _counterexamples(universal: Quantified) -> Iterator[Term]:
    found = glance(universal, total=True).counterexample if is_number(universal.var.sort) else None
    if found and isinstance(value := found.point.get(universal.var), int | Fraction):
        yield number(value, universal.var.sort)
    elif not found and is_number(universal.var.sort):
        yield from (Num(k, universal.var.sort) for k in (0, 1, 2, -1))


def _over_integers(node: Binder) -> Proof:
    """The cast taken out of a sum or product: the kernel is slow on rationals."""
    cast = op("to_rat", replace(node, body=_whole(node.body) or node.body))
    template = "((cast_{0} _ _ _).trans ({0}_congr fun _ _ _ => (by grind))).symm"
    return term(op("eq", node, cast), ALGEBRA, template, node.kind)


def _whole(part: Term) -> Term | None:
    """The integer term of which a rational one is the cast, if it is one."""
    match part:
        case Num(value):
            return Num(value)
        case Op("to_rat", (inner,)):
            return inner
        case Op("add" | "sub" | "mul" | "neg" | "npow" as name, args):
            parts = tuple(filter(None, map(_whole, args)))
            return Op(name, parts) if len(parts) == len(args) else None
        case If(condition, then, otherwise):
            a, b = _whole(then), _whole(otherwise)
            return If(condition, a, b) if a and b else None
    return None

"""Ground claims, true ones and the negations of false ones.

Complete, up to cost, for statements over the integers and rationals whose quantifiers are bounded. Most are one run of
the kernel (`deciding`). The rest are taken apart, down to atoms that have a certificate: a large prime or composite, a
congruence between huge powers, a divisor function of a large number.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from lakatos.kernel.facts import instance
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    If,
    Num,
    Op,
    Quantified,
    Term,
    forall,
    free_variables,
    is_indexed,
    number,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import argument, function_name, lean
from lakatos.prove.computation.dry_run import BeyondKernelError, Run
from lakatos.prove.integers import periodic
from lakatos.prove.integers.deciding import DECIDE, decision
from lakatos.prove.integers.modular import prime_powers
from lakatos.prove.integers.primality import LARGEST, prime_proof, small_factor, witness_proof
from lakatos.prove.integers.scene import Scene
from lakatos.prove.integers.shapes import replaced
from lakatos.prove.laws import IDENTITY, about
from lakatos.prove.protocol import Session
from lakatos.prove.script import block, bullet, by, have

_QUICK = 12_000
_MOST_PARTS = 400
_BY_DEFINITION = 300
"""Beyond this, a divisor function is computed from a factorisation."""


def proofs(goal: Term, session: Session) -> Iterator[str]:
    quantified = isinstance(goal, Quantified)
    if proof := decision(goal, _QUICK) if quantified else _Analysis(goal, session).show(goal):
        yield proof


def computed(term: Term) -> tuple[Term, str] | None:
    """The value of a closed total term, as a numeral or a quotient of two, and a proof that the term equals it."""
    try:
        value = number(Run().value(term), term.sort)
    except BeyondKernelError:
        return None
    proof = decision(op("eq", term, value))
    return (value, proof) if proof else None


def _value(term: Term) -> Any:
    try:
        return Run().value(term)
    except BeyondKernelError:
        return None


class _Analysis:
    def __init__(self, goal: Term, session: Session) -> None:
        self._goal, self._session, self._parts = goal, session, 0

    def show(self, statement: Term) -> str | None:
        self._session.meter.check()
        self._parts += 1
        if self._parts > _MOST_PARTS:
            return None
        for node in subterms(statement):
            if isinstance(node, Op) and node.name in _AT_PRIME_POWERS:
                n = _value(node.args[0]) or 0
                if _BY_DEFINITION < n < 1 << 100:
                    return self._factored(statement, node, n)
        truth = _value(statement)
        if truth is not None:
            return decision(statement) if truth else None
        for node in subterms(statement):
            if is_indexed(node) and node.sort is Scalar.RAT and not free_variables(node) and _whole(node.body):
                return self._over_integers(statement, node)
        return (
            self._deny(statement.args[0])
            if isinstance(statement, Op) and statement.name == "not"
            else self._affirm(statement)
        )

    def _all(self, step: str, *parts: Term) -> str | None:
        found = []
        for part in parts:
            if (proof := self.show(part)) is None:
                return None
            found.append(proof)
        return block(step, *(map(bullet, found) if len(found) > 1 else found))

    def _affirm(self, statement: Term) -> str | None:
        match statement:
            case Op("and", parts):
                return self._all("constructor", *parts)
            case Op("or", (p, q)):
                return self._all("left", p) or self._all("right", q)
            case Op("implies", (p, q)):
                return self._all("refine Not.elim ?_", op("not", p)) or self._all("intro _", q)
            case Op("iff", (p, q)):
                both = self._all("apply iff_of_true", p, q)
                return both or self._all("apply iff_of_false", op("not", p), op("not", q))
            case Op("prime", (e,)) if (n := _value(e)) is not None:
                return (proof := prime_proof(n)) and self._at_value(e, n, f"exact {proof}")
        return self._atom(statement, statement)

    def _deny(self, denied: Term) -> str | None:
        statement = op("not", denied)
        match denied:
            case Op("not", (p,)):
                return self._all("apply not_not_intro", p)
            case Op("and", (p, q)):
                left = self._all("refine mt And.left ?_", op("not", p))
                return left or self._all("refine mt And.right ?_", op("not", q))
            case Op("or", (p, q)):
                return self._all("apply not_or_intro", op("not", p), op("not", q))
            case Op("implies", (p, q)):
                return self._all("refine Classical.not_imp.2 ⟨?_, ?_⟩", p, op("not", q))
            case Op("iff", (p, q)):
                forward = self._all("refine mt Iff.mp ?_", op("not", op("implies", p, q)))
                return forward or self._all("refine mt Iff.mpr ?_", op("not", op("implies", q, p)))
            case Op("ne", sides):
                return self._all("apply not_not_intro", Op("eq", sides))
            case Op("prime", (e,)) if (n := _value(e)) is not None:
                if d := small_factor(n):
                    proper = op("and", op("dvd", d, e), op("and", op("lt", 1, d), op("lt", d, e)))
                    return self._all(f"apply not_prime_of_dvd {d}", proper)
                return (proof := witness_proof(n)) and self._at_value(e, n, f"exact {proof}")
            case Quantified("exists", var, body):
                proof = self._session.prove(forall([var], op("not", body)))
                return proof and block("refine not_exists.2 ?_", proof)
            case Quantified("forall", var, body):
                for value in self._counterexamples(denied):
                    step = f"refine mt (· {argument(value)}) ?_"
                    if proof := self._all(step, op("not", substitute(body, {var: value}))):
                        return proof
                return None
        return self._atom(statement, denied)

    def _counterexamples(self, universal: Quantified) -> Iterator[Term]:
        from lakatos.refute.search import glance

        found = glance(universal, total=True).counterexample
        if found and isinstance(value := found.point.get(universal.var), int | Fraction):
            yield number(value, universal.var.sort)
        elif not found:
            yield from (Num(k, universal.var.sort) for k in (0, 1, 2, -1))

    def _atom(self, statement: Term, atom: Term) -> str | None:
        def signed(inner: Term) -> Term:
            return inner if statement is atom else op("not", inner)

        match atom:
            case Call(function, args):  # a recursive condition for being defined
                (equation,) = function.equations
                if all((value := _value(arg)) is not None and abs(value) < _MOST_PARTS for arg in args):
                    body = instance(equation.patterns, equation.body, args)
                    return self._all(f"rw [{function_name(function)}.eq_1]", signed(body))
            case If(condition, then, otherwise):
                for lemma, test, branch in ("if_pos", condition, then), ("if_neg", op("not", condition), otherwise):
                    if taken := self.show(test):
                        return self._all(f"rw [{lemma} (show {lean(test)} {by(taken)})]", signed(branch))
            case Op() if all(node.sort is not Scalar.REAL for node in subterms(atom)):
                return periodic.close(Scene.of(statement))
            case _ if statement != self._goal:
                return self._session.prove(statement)
        return None

    def _at_value(self, term: Term, value: int, proof: str) -> str | None:
        if isinstance(term, Num):
            return proof
        same = decision(op("eq", term, value)) if abs(value) < LARGEST else None
        return same and block(f"rw [show {argument(term)} = {argument(Num(value))} {by(same)}]", proof)

    def _over_integers(self, statement: Term, node: Binder) -> str | None:
        """A proof that starts by taking the cast out of a sum or product: the kernel is slow on rationals."""
        cast = op("to_rat", replace(node, body=_whole(node.body) or node.body))
        same = f"exact ((cast_{node.kind} _ _ _).trans ({node.kind}_congr fun _ _ _ => by grind)).symm"
        step = block(have("whole", op("eq", node, cast), same), "rewrite [whole]")
        return self._all(step, replaced(statement, node, cast))

    def _factored(self, statement: Term, node: Op, n: int) -> str | None:
        """A proof that starts by evaluating a divisor function at the large number `n`."""
        value, proof = _from_factors(node.name, n)
        same = proof and self._at_value(node.args[0], n, proof)
        rest = same and self.show(replaced(statement, node, Num(value)))
        return same and rest and block(have("value", op("eq", node, value), same), "rewrite [value]", rest)


def _whole(term: Term) -> Term | None:
    """The integer term of which a rational one is the cast, if it is one."""
    match term:
        case Num(value):
            return Num(value)
        case Op("to_rat", (inner,)):
            return inner
        case Op("add" | "sub" | "mul" | "neg" | "npow" as name, args):
            parts = tuple(filter(None, map(_whole, args)))
            return Op(name, parts) if len(parts) == len(args) else None
        case If(condition, then, otherwise) if (a := _whole(then)) and (b := _whole(otherwise)):
            return If(condition, a, b)
    return None


_AT_PRIME_POWERS = {
    "totient": lambda p, k: p ** (k - 1) * (p - 1),
    "tau": lambda p, k: k + 1,
    "sigma": lambda p, k: (p ** (k + 1) - 1) // (p - 1),
}


def _from_factors(name: str, n: int) -> tuple[int, str | None]:
    value = math.prod(_AT_PRIME_POWERS[name](p, k) for p, k in prime_powers(n))
    steps = []
    for p, k in prime_powers(n):
        if (prime := prime_proof(p)) is None:
            return value, None
        whole, n = n, n // p**k
        split = op("ipow", p, k) * Num(n)
        (law,) = (law for law in about(op(name, split), IDENTITY) if op("prime", p) in law.conditions)
        steps.append(f"rewrite [show ({whole} : Int) = {lean(split)} by {DECIDE}]")
        steps.append(f"rewrite [show {lean(law.conclusion)} from {law.lean(prime, *[f'by {DECIDE}'] * 3)}]")
    return value, block(*steps, DECIDE)

"""Ground claims, true ones and the negations of false ones.

Complete, up to cost, for statements over the integers and rationals whose quantifiers are bounded. Most are one run of
the kernel (`deciding`). The rest are taken apart, down to atoms that have a certificate: a large prime or composite, a
congruence between huge powers, a divisor function of a large number.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from lakatos.algebra.operations import has_quantifier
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
    Var,
    children,
    conjunction,
    disjunction,
    forall,
    free_variables,
    functions_used,
    is_indexed,
    number,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.prove import laws
from lakatos.prove.computation.deciding import computed, decision
from lakatos.prove.computation.dry_run import MOMENT, value_of
from lakatos.prove.computation.evaluation import EVALUATION
from lakatos.prove.computation.ground import GROUND
from lakatos.prove.computation.primality import LARGEST_FACTORED, prime_powers, prime_proof, small_factor, witness_proof
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC, Reason, certificate
from lakatos.prove.proof.steps import Argument, Proof, Stated, every, lemma, tactic, term
from lakatos.prove.protocol import Prover, Session
from lakatos.refute.search import glance

_QUICK = 12_000
"""A claim with a variable has other provers, which may well be faster than a long run."""
_MOST_PARTS = 400
_AT_EACH_POINT = """have h := {}
revert h
repeat' refine or_imp.2 ⟨?_, ?_⟩
all_goals (intro h; simp only [h] <;> decide +kernel)"""
_BY_DEFINITION = 300
"""Beyond this, a divisor function is computed from a factorisation."""


def proofs(claim: Term, session: Session) -> Iterator[Proof]:
    if isinstance(claim, Quantified):
        proof = decision(claim, _QUICK) or _point_by_point(claim)
    else:
        proof = _Analysis(claim, session).show(claim)
    if proof:
        yield proof


def _point_by_point(claim: Term) -> Proof | None:
    """For a claim whose hypothesis lists the values of its variables, as the answer to an equation does."""
    start = Goal(claim)
    goal = start.opened()
    if not free_variables(goal.target) or functions_used(goal.target) or has_quantifier(goal.target):
        return None
    for fact in goal.facts:
        points = [_values(each) for each in operands("or", fact.statement)]
        if len(points) < 2 or disjunction(map(_spelled, points)) != fact.statement:
            continue
        if all(point and value_of(substitute(goal.target, point), MOMENT) for point in points):
            proof = tactic(goal.target, certificate("trying each point"), _AT_EACH_POINT, Stated(fact))
            return start.back_from(goal, proof)
    return None


def _values(point: Term) -> dict[Var, Term]:
    equations = (children(part) for part in operands("and", point) if symbol(part) == "eq")
    return {var: value for var, value in equations if isinstance(var, Var) and not free_variables(value)}


def _spelled(point: Mapping[Var, Term]) -> Term:
    return conjunction(op("eq", var, value) for var, value in point.items())


PROVERS = (Prover("compute", proofs, cost=5, certain=True), GROUND, EVALUATION)


def _no(statement: Term) -> Term:
    return op("not", statement)


class _Analysis:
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
                return self._from(statement, "Not.elim {}", _no(p)) or self._from(statement, "fun _ => {}", q)
            case Op("iff", (p, q)):
                true = self._from(statement, "iff_of_true {} {}", p, q)
                return true or self._from(statement, "iff_of_false {} {}", _no(p), _no(q))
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
                return by("mt And.left {}", _no(p)) or by("mt And.right {}", _no(q))
            case Op("or", (p, q)):
                return by("not_or_intro {} {}", _no(p), _no(q))
            case Op("implies", (p, q)):
                return by("Classical.not_imp.2 ⟨{}, {}⟩", p, _no(q))
            case Op("iff", (p, q)):
                return by("mt Iff.mp {}", _no(op("implies", p, q))) or by("mt Iff.mpr {}", _no(op("implies", q, p)))
            case Op("prime", (e,)) if (n := value_of(e)) is not None and (d := small_factor(n)):
                proper = conjunction([op("dvd", d, e), op("lt", 1, d), op("lt", d, e)])
                reason = certificate("the factor {0}", Num(d))
                return self._from(statement, "not_prime_of_dvd _ {}", proper, reason=reason)
            case Op("prime", (Num(n),)):
                return witness_proof(n)
            case Quantified("exists", var, body):
                proof = self._session.ask(Goal(forall([var], _no(body))))
                return proof and lemma(statement, LOGIC, "not_exists.2", Stated(proof))
            case Quantified("forall", var, body):
                for value in _counterexamples(denied):
                    if fails := self.show(_no(substitute(body, {var: value}))):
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
                    return self._rewritten(
                        statement, parts and term(op("eq", node, law.value), LOGIC, template, *parts)
                    )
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
        case If(condition, then, otherwise) if (a := _whole(then)) and (b := _whole(otherwise)):
            return If(condition, a, b)
    return None

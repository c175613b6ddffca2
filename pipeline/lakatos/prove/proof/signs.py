"""Side conditions: signs, and what linear arithmetic makes of them, among the integers, the rationals and the reals.

It knows the goal's facts, the signs and bounds in the table of laws, and the signs of the user's functions. It never
searches, and its proofs need no trial run.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from lakatos.algebra.ring import CASTS, atoms, narrowed, normal
from lakatos.kernel.facts import Facts
from lakatos.kernel.facts import instance as at_arguments
from lakatos.kernel.sorts import Scalar, Sort, is_number
from lakatos.kernel.terms import (
    FALSE,
    Call,
    Function,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    forall,
    map_children,
    op,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove import laws
from lakatos.prove.computation import MOMENT, decision
from lakatos.prove.laws import Inference
from lakatos.prove.proof.cases import on_condition
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.induction import induct_on_measure
from lakatos.prove.proof.linear import opaque_atoms
from lakatos.prove.proof.matching import instance_at, matches
from lakatos.prove.proof.reasons import ALGEBRA, ARITHMETIC, LOGIC
from lakatos.prove.proof.steps import (
    Proof,
    Stated,
    both,
    conjuncts,
    every,
    instance,
    lemma,
    restated,
    supposing,
    symmetric,
    tactic,
)

_RELATIONS = ("eq", "ne", "lt", "le")
_AMONG_INTEGERS = {"eq": "eq_of_int", "ne": "ne_of_int", "lt": "lt_of_int", "le": "le_of_int"}


def justify(goal: Goal, statement: Term, ask: Closer | None = None) -> Proof | None:
    """A proof at the goal's place, if the statement is plain there. The same question gets the same proof object.

    `ask`, as a rule `session.ask`, is handed the sign of a user's function if one induction does not show it.
    """
    return _reasoner(goal.variables, goal.facts, ask, None).prove(statement)


def apply(goal: Goal, law: Inference, ask: Closer | None = None) -> Proof | None:
    """The law's conclusion, if all its conditions are plain."""
    return _reasoner(goal.variables, goal.facts, ask, None).apply(law)


def apply_partly(goal: Goal, law: Inference, ask: Closer | None = None) -> Proof:
    """The law, with those conditions as its hypotheses that are not plain."""
    return supposing(law.conditions, [justify(goal, condition, ask) for condition in law.conditions], law.proof)


def known_of(goal: Goal, atom: Term, ask: Closer | None = None) -> tuple[Proof, ...]:
    """The atom's plain sign, and its plain bounds that are linear in it and in its arguments."""
    reasoner = _reasoner(goal.variables, goal.facts, ask, None)
    return *reasoner.signs(atom), *reasoner.bounds(atom)


@lru_cache(maxsize=256)
def _reasoner(
    variables: tuple[Var, ...],
    facts: tuple[Proof, ...],
    ask: Closer | None,
    own: Function | None,
    is_inner: bool = False,
) -> _Signs:
    return _Signs(Goal(FALSE, variables, facts), ask, own, is_inner)


@dataclass
class _Signs:
    """An answer is filed as "no" while it is being sought, so that no question leads back to itself."""

    goal: Goal
    ask: Closer | None
    own: Function | None
    """The function whose sign is being proved, and so is not known."""
    is_inner: bool
    """It works inside a `forall` or `->`. It leaves the facts' atoms alone, as their signs may be what led it there."""
    _proofs: dict[Term, Proof | None] = field(default_factory=dict)
    _applied: dict[Inference, Proof] = field(default_factory=dict)
    _signs: dict[Term, tuple[Proof, ...]] = field(default_factory=dict)
    _bounds: dict[Term, tuple[Proof, ...]] = field(default_factory=dict)

    def prove(self, statement: Term) -> Proof | None:
        if statement not in self._proofs:
            self._proofs[statement] = None
            self._proofs[statement] = (
                self.goal.linear(statement) or decision(statement, MOMENT) or self._prove(statement)
            )
        return self._proofs[statement]

    def apply(self, law: Inference) -> Proof | None:
        if law not in self._applied:
            proofs = self._all(law.conditions)
            if proofs is None:
                return None
            self._applied[law] = law.proof(*proofs)
        return self._applied[law]

    def _all(self, statements: Iterable[Term]) -> list[Proof] | None:
        return every(map(self.prove, statements))

    def _prove(self, statement: Term) -> Proof | None:
        match statement:
            case Op("and", parts):
                proofs = self._all(parts)
                return both(*proofs) if proofs else None
            case Op("or", parts):
                for name, part in zip(("Or.inl", "Or.inr"), parts, strict=True):
                    if proof := self.prove(part):
                        return lemma(statement, LOGIC, name, proof)
            case Op("implies") | Quantified("forall"):
                start = self.goal.towards(statement)
                inside = start.opened()
                proof = _reasoner(inside.variables, inside.facts, self.ask, self.own, True).prove(inside.target)
                return proof and start.back_from(inside, proof)
            case If(condition, then, _) if (proofs := self._all([condition, then])) is not None:
                return lemma(statement, LOGIC, "if_holds", *proofs)
            case Op("dvd", (divisor, _)):
                found = (
                    self.apply(law) for law in laws.about(divisor, laws.DIVISIBILITY) if law.conclusion == statement
                )
                if proof := next(filter(None, found), None):
                    return proof
            case Op("not", (Op("eq", sides),)):
                proof = self.prove(Op("ne", sides))
                return proof and restated(statement, proof)
            case Op("eq", (a, b)) if (
                a.sort is Scalar.INT and normal(a) == normal(b) and all(map(_is_tidy, atoms(a - b)))
            ):
                return tactic(statement, ALGEBRA, "algebra")
        if opaque_atoms(statement) is not None:
            return self._sign(statement) or self._by_omega(statement)
        return self._in_field(statement)

    def _sign(self, statement: Term) -> Proof | None:
        """`0 < t`, `0 <= t` or `t != 0`, by one law about the form of `t`."""
        match statement:
            case Op("lt" | "le", (Num(0), term)) | Op("ne", (term, Num(0))):
                proof = self._directly(term, statement)
                if proof or statement.name == "lt":
                    return proof
                positive = self._directly(term, op("lt", 0, term))
                weakening = "pos_nonneg" if statement.name == "le" else "pos_ne_zero"
                return positive and lemma(statement, ARITHMETIC, weakening, positive)
        return None

    def _directly(self, term: Term, sign: Term) -> Proof | None:
        proofs = (self.apply(law) for law in laws.about(term, laws.SIGN) if law.conclusion == sign)
        proof = next(filter(None, proofs), None)
        if proof is None and isinstance(term, Call):
            return next((each for each in self._of_call(term) if each.statement == sign), None)
        return proof

    def _of_call(self, call: Call) -> Iterator[Proof]:
        """Instances of the goal's general facts, and of the function's signs."""
        for fact in self.goal.facts:
            general = Sequent.of(fact.statement)
            for chosen in matches(general, [call]) if general.variables and _is_comparison(general.conclusion) else ():
                values = dict(zip(general.variables, chosen, strict=True))
                if call in subterms(substitute(general.conclusion, values)):
                    proofs = self._all(substitute(hypothesis, values) for hypothesis in general.hypotheses)
                    if proofs is not None:
                        yield instance_at(fact, values, *proofs)
        function = call.function
        for condition, strict in function.signs if function != self.own else ():
            met = self.prove(at_arguments(function.equations[0].patterns, condition, call.args))
            if met and (whole := _sign_of_function(function, condition, strict, self.ask)):
                yield instance(whole, *call.args, met)

    def signs(self, atom: Term) -> tuple[Proof, ...]:
        if not is_number(atom.sort):
            return ()
        if atom not in self._signs:
            self._signs[atom] = ()
            positive = self._directly(atom, op("lt", 0, atom))
            weaker = () if positive else (self._directly(atom, sign) for sign in (op("le", 0, atom), op("ne", atom, 0)))
            self._signs[atom] = tuple(filter(None, (positive, *weaker)))
        return self._signs[atom]

    def bounds(self, atom: Term) -> tuple[Proof, ...]:
        if atom not in self._bounds:
            self._bounds[atom] = ()
            subject = atom.args[0] if isinstance(atom, Op) and atom.name in CASTS else atom
            inner = {atom, *(each for child in children(subject) for each in _unknowns(child))}
            found = laws.about(subject, laws.DESCRIPTION, laws.BOUND)
            proofs = [self.apply(law) for law in found if inner.issuperset(_unknowns(law.conclusion))]
            proofs += self._of_call(atom) if isinstance(atom, Call) else ()
            self._bounds[atom] = tuple(part for proof in proofs if proof for part in conjuncts(proof))
        return self._bounds[atom]

    def _learned(self, statement: Term) -> Iterator[list[Proof]]:
        """More and more: the signs of the statement's atoms, then their bounds, then those of the facts' atoms too."""
        own = [atom for atom in _unknowns(statement) if not isinstance(atom, Var)]
        known = [proof for atom in own for proof in self.signs(atom)]
        yield known
        known = [*known, *(proof for atom in own for proof in self.bounds(atom))]
        yield known
        linked = () if self.is_inner else self.goal.towards(statement).linked().facts
        others = (atom for proof in (*known, *linked) for atom in _unknowns(proof.statement))
        for atom in dict.fromkeys(atom for atom in others if atom not in own and not isinstance(atom, Var)):
            known = [*known, *self.signs(atom), *self.bounds(atom)]
        yield known

    def _by_omega(self, statement: Term) -> Proof | None:
        tried = 0
        for known in self._learned(statement):
            if len(known) > tried and (proof := self.goal.given(*known).linear(statement)):
                return proof
            tried = len(known)
        return None

    def _in_field(self, statement: Term) -> Proof | None:
        match statement:
            case Op(name, (x, y)) if name in _RELATIONS:
                a, b = narrowed(x), narrowed(y)
                if name == "eq" and isinstance(x, Op) and x.name in CASTS and x.args == (b,):
                    return tactic(statement, LOGIC, "push_casts")
                if a is not None and b is not None:
                    whole = self.prove(op(name, a, b))
                    if whole:
                        return lemma(statement, ARITHMETIC, _AMONG_INTEGERS[name], a, b, whole)
        if not _is_comparison(statement):
            return None
        return self._sign(statement) or self._by_linear_order(statement)

    def _by_linear_order(self, statement: Term) -> Proof | None:
        sort = _compared(statement)[0].sort

        def follows(facts: Sequence[Proof]) -> bool:
            return follows_linearly([fact.statement for fact in facts], statement)

        for known in self._learned(statement):
            facts = [fact for fact in (*self.goal.facts, *known) if _is_linear_in(fact.statement, sort)]
            facts += self._lower_bounds(statement)
            if follows(facts):
                for spare in facts[::-1]:
                    others = [fact for fact in facts if fact is not spare]
                    facts = others if follows(others) else facts
                return tactic(statement, ARITHMETIC, "grind only", given=facts)
        return None

    def _lower_bounds(self, statement: Term) -> Iterator[Proof]:
        """Of the integers that are cast in it."""
        for atom in _unknowns(statement):
            whole = narrowed(atom)
            least = None if whole is None else self.goal.least(whole)
            if least and (proof := self.prove(op("le", least, atom))):
                yield proof


def follows_linearly(facts: Iterable[Term], statement: Term) -> bool:
    """Whether linear arithmetic in an ordered field gives one comparison from others."""
    return Facts().given(*map(_masked, facts)).entails(_masked(statement))


def _is_comparison(statement: Term) -> bool:
    return bool(_compared(statement))


def _compared(statement: Term) -> tuple[Term, ...]:
    match statement:
        case Op("not", (inner,)):
            return _compared(inner)
        case Op(name, sides) if name in _RELATIONS and is_number(sides[0].sort):
            return sides
    return ()


def _is_linear_in(statement: Term, sort: Sort) -> bool:
    if isinstance(statement, Op) and statement.name in ("and", "or"):
        return all(_is_linear_in(part, sort) for part in statement.args)
    return _is_comparison(statement) and _compared(statement)[0].sort == sort


def _is_linear_step(term: Term) -> bool:
    """Whether linear arithmetic in a field sees through the term's head."""
    match term:
        case Op("mul", (Num(), _) | (_, Num())) | Num():
            return True
        case Op("div", (_, Num(divisor))):
            return divisor != 0
    return isinstance(term, Op) and term.name in ("add", "sub", "neg", "and", "or", "not", *_RELATIONS)


def _unknowns(term: Term) -> tuple[Term, ...]:
    """What linear arithmetic takes for unknowns in a term or statement. That a number is prime counts as one."""
    among_integers = opaque_atoms(term)
    if among_integers is not None:
        return among_integers
    if not _is_linear_step(term):
        return (term,)
    return tuple(dict.fromkeys(atom for child in children(term) for atom in _unknowns(child)))


def _masked(term: Term) -> Term:
    return map_children(_masked, term) if _is_linear_step(term) else Var(repr(term), term.sort)


def _is_tidy(atom: Term) -> bool:
    return normal(atom) == atom


def _sign_of_function(function: Function, condition: Term, strict: bool, ask: Closer | None) -> Proof | None:
    call = Call(function, function.equations[0].patterns)
    parameters = tuple(parameter for parameter in call.args if isinstance(parameter, Var))
    statement = forall(parameters, op("implies", condition, op("lt" if strict else "le", 0, call)))
    return _by_induction(statement) or (ask(Goal(statement)) if ask else None)


@lru_cache(maxsize=1024)
def _by_induction(statement: Term) -> Proof | None:
    start = Goal(statement)
    goal = start.opened()
    call = children(goal.target)[1]
    assert isinstance(call, Call)
    function = call.function

    def by_cases(at: Goal) -> Proof | None:
        return _by_cases(
            at, function, at_arguments(function.equations[0].patterns, function.equations[0].body, call.args), []
        )

    if not function.measure:
        return start.via(goal, by_cases)
    if len(function.measure) > 1 or len(function.group) > 1:
        return None
    return start.via(goal, lambda at: induct_on_measure(at, function.measure[0], at.variables).by(by_cases))


def _by_cases(goal: Goal, function: Function, body: Term, taken: Sequence[Proof]) -> Proof | None:
    """The sign of a call, from that of each branch of its definition. `taken` are the conditions that led here."""
    assert isinstance(goal.target, Op)
    if isinstance(body, If):
        split = on_condition(goal, body.condition)
        branches = zip(
            split.goals, (body.condition, op("not", body.condition)), (body.then, body.otherwise), strict=True
        )
        return split.join(_in_branch(case, function, test, value, taken) for case, test, value in branches)
    relation, call = goal.target.name, goal.target.args[1]
    conditions = tuple(proof.statement for proof in taken)
    case = next(case for case in laws.about(call, laws.UNFOLDING) if case.conditions == conditions)
    sign = _reasoner(goal.variables, goal.facts, None, function).prove(op(relation, 0, body))
    transfer = "lt_of_lt_of_eq" if relation == "lt" else "le_of_le_of_eq"
    return sign and lemma(goal.target, LOGIC, transfer, Stated(sign), symmetric(case.proof(*taken)))


def _in_branch(goal: Goal, function: Function, test: Term, value: Term, taken: Sequence[Proof]) -> Proof | None:
    holds = justify(goal, test)
    return holds and _by_cases(goal, function, value, [*taken, holds])

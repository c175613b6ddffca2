"""Which claims follow from given laws at once: as their instances, or by rewriting and cases, with no induction."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product

from lakatos.algebra.exploration import COMMUTATIVE
from lakatos.budget import Budget
from lakatos.kernel.facts import inhabits
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import ListOf, signed
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Call,
    If,
    Op,
    Term,
    Var,
    children,
    forall,
    free_variables,
    operands,
    substitute,
    subterms,
)
from lakatos.language.lifting import lift
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import label, match_exactly, with_arguments
from lakatos.prove.proof.steps import Assumption, Proof
from lakatos.prove.structures.contradiction import close, denial
from lakatos.prove.structures.pool import LemmaPool
from lakatos.prove.structures.suppositions import Suppositions

_STEPS = 1_500
"""Of rewriting, for one claim."""


class Instances:
    """A cheap first sieve for the laws of an exploration, which have free variables and their larger side first."""

    def __init__(self) -> None:
        self._rules: dict[object, list[tuple[Term, tuple[Var, ...], Term | None]]] = defaultdict(list)
        """A left side with its variables; and the right side, if the law only rearranges."""

    def add(self, law: Term) -> None:
        left, right = _sides(law)
        rearranges = _symbols(left) == _symbols(right)
        for spelling in _commuted(left):
            self._rules[label(left)].append((spelling, free_variables(left), right if rearranges else None))

    def covers(self, law: Term) -> bool:
        """Whether an earlier law rewrites its larger side."""
        left, right = _sides(law)
        for pattern, variables, result in self._rules[label(left)]:
            values = match_exactly(pattern, left, variables)
            if values is not None and (result is None or substitute(result, values) == right):
                return True
        return False


def _sides(law: Term) -> tuple[Term, Term]:
    """With no `nat`, so that a variable matches any number."""
    match substitute(law, {var: Var(var.name, signed(var.sort)) for var in free_variables(law)}):
        case Op("eq" | "iff", (left, right)):
            return left, right
        case Op("not", (denied,)):
            return denied, FALSE
        case statement:
            return statement, TRUE


def _symbols(term: Term) -> Counter[object]:
    return Counter(map(label, subterms(term)))


def _commuted(term: Term) -> list[Term]:
    """Its spellings, with the arguments of each commutative operation in either order."""
    if not isinstance(term, Op | Call):
        return [term]
    orders = list(product(*map(_commuted, term.args)))
    if label(term) in COMMUTATIVE:
        orders += [args[::-1] for args in orders]
    return [with_arguments(term, args) for args in orders]


def unfolded(statement: Term) -> Term:
    """An open written equation or comparison, with the definitions applied to its sides unless that leaves an `if`."""
    variables = free_variables(statement)
    total = Sequent.of(_gist(forall(variables, statement))).conclusion
    if not isinstance(statement, Op) or statement.name not in ("eq", "le") or label(total) != statement.name:
        return statement
    theory = LemmaPool(Budget().start())
    simpler = theory.within(_STEPS, lambda: [Suppositions(theory).simplified(side)[0] for side in children(total)])
    if simpler is None or any(isinstance(node, If) for side in simpler for node in subterms(side)):
        return statement
    written = {Var(var.name, signed(var.sort)): var for var in variables}
    return Op(statement.name, tuple(substitute(lift(side), written) for side in simpler))


def _gist(claim: Term) -> Term:
    """Its total term, without the conditions for being defined, or for being a list of natural numbers."""
    written, total = Sequent.of(claim), Sequent.of(lower(claim))
    typings = {fact for var in written.variables if isinstance(var.sort, ListOf) for fact in _typing(var)}
    conclusion = total.conclusion
    if label(written.conclusion) != "and":
        conclusion = operands("and", conclusion)[-1]
    return Sequent(tuple(binder for binder in total.binders if binder not in typings), conclusion).statement


def _typing(var: Var) -> Iterable[Term]:
    return inhabits(Var(var.name, signed(var.sort)), var.sort)


class Consequences:
    """All claims here are closed and written. The laws are taken on trust, and Lean sees nothing of this."""

    def __init__(self, laws: Iterable[Term] = ()) -> None:
        self._theory = LemmaPool(Budget().start())
        self._laws: dict[Proof, Term] = {}
        for law in laws:
            self.add(law)

    def add(self, law: Term) -> None:
        assumed = Assumption(_gist(law))
        self._laws[assumed] = law
        self._theory.add(assumed)

    def grounds(self, claim: Term) -> list[Term] | None:
        """The laws from which it follows, in their order: none if the definitions suffice. `None` if it is news."""
        goal = Goal(_gist(claim)).opened()
        proof = self._theory.within(_STEPS, lambda: close(goal, denial(goal, self._theory), splits=1))
        return None if proof is None else [law for assumed, law in self._laws.items() if assumed in proof.free]

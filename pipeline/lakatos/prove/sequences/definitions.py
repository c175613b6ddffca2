"""Second definitions: equations that give a sequence from its earlier terms, or in closed form.

One may be a theorem, a hypothesis about an unknown function, or the hypothesis of an induction. Where it applies, it is
used in place of the sequence's own definition.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from lakatos.algebra.ring import Ring, atoms, normal, rank
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Apply,
    Call,
    Function,
    Term,
    Var,
    children,
    free_variables,
    functions_used,
    is_indexed,
    operands,
    size,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.matching import applications, arguments, head, instance_at, match, offsets, symbol
from lakatos.prove.proof.steps import Proof, conjuncts


@dataclass(frozen=True)
class SecondDefinition:
    """`call` is the latest term of its sequence in the `equation`, which is linear in it."""

    proof: Proof
    sequent: Sequent
    equation: Term
    call: Call | Apply

    @property
    def is_explicit(self) -> bool:
        """Whether it reads `call = value`, and so can be a rule. Else it gives the call up to a factor."""
        left, right = children(self.equation)
        return left == self.call and self.call not in subterms(right)

    def values_at(self, atom: Term) -> dict[Var, Term] | None:
        """Those of its variables, at which its call is the atom."""
        if head(atom) != head(self.call):
            return None
        renamed = {var: Var(f"?{place}", var.sort) for place, var in enumerate(self.sequent.variables)}
        found = match(substitute(self.call, renamed), atom, set(renamed.values()))
        if found is None or len(found) < len(renamed):
            return None
        values = {var: found[unknown] for var, unknown in renamed.items()}
        if normal(substitute(self.call, values)) != normal(atom):
            return None
        if _is_symmetry(self.equation) and rank(normal(substitute(children(self.equation)[1], values))) >= rank(atom):
            return None  # of the two, the simpler one is kept
        return values

    def conditions(self, values: dict[Var, Term]) -> list[Term]:
        return [substitute(hypothesis, values) for hypothesis in self.sequent.hypotheses]

    def at(self, values: dict[Var, Term], *conditions: Proof) -> Proof:
        *_, equation = conjuncts(instance_at(self.proof, values, *conditions))
        return equation


def definitions_in(proofs: Iterable[Proof]) -> Iterator[SecondDefinition]:
    return filter(None, map(_definition, proofs))


@lru_cache(maxsize=4096)
def _definition(proof: Proof) -> SecondDefinition | None:
    sequent = Sequent.of(proof.statement)
    equation = operands("and", sequent.conclusion)[-1]
    if symbol(equation) != "eq" or not is_number(children(equation)[0].sort):
        return None
    for call in dict.fromkeys(atoms(equation)):
        if isinstance(call, Call | Apply) and set(sequent.variables) <= set(free_variables(call)):
            definition = SecondDefinition(proof, sequent, equation, call)
            ends = _is_latest(call, equation) or _is_symmetry(equation)
            if ends and (definition.is_explicit or _is_linear_in(definition)):
                return definition
    return None


def _is_symmetry(equation: Term) -> bool:
    left, right = children(equation)
    return isinstance(left, Call) and head(left) == head(right) and offsets(left, right) is None


def _is_latest(call: Call | Apply, equation: Term) -> bool:
    """Whether nothing else in the equation can lead back to the call, or to a later term."""
    for other in applications(equation):
        if other == call or not isinstance(other, Call | Apply):
            continue
        if head(other) == head(call):
            gaps = offsets(call, other)
            if gaps is None or gaps <= [0] * len(gaps):
                return False
        elif isinstance(other, Call) and call.function in functions_used(other):
            return False
    return True


def _is_linear_in(definition: SecondDefinition) -> bool:
    """One with no variables is left to serve as any other hypothesis does, and one with sums to be telescoped."""
    others = (atom for atom in atoms(definition.equation) if atom != definition.call)
    if any(map(is_indexed, subterms(definition.equation))):
        return False
    if not definition.sequent.variables or any(definition.call in subterms(atom) for atom in others):
        return False
    ring = Ring.of(definition.equation)
    left, right = map(ring.polynomial, children(definition.equation))
    return len(ring.coefficients(left - right, definition.call)) == 2


def is_whole(definition: SecondDefinition) -> bool:
    """Whether it gives all but the first terms of its sequence, so that the recursion of that is not needed."""
    if len(definition.sequent.variables) != len(definition.call.args) or _is_symmetry(definition.equation):
        return False
    return all(map(_is_shifted, arguments(definition.call))) and all(map(_is_start, definition.sequent.hypotheses))


def _is_shifted(arg: Term) -> bool:
    """Whether it is a numeral away from each variable of its sort that it has."""
    return not any(free_variables(normal(arg - var)) for var in free_variables(arg) if var.sort == arg.sort)


def _is_start(hypothesis: Term) -> bool:
    """Whether it is a constant lower bound on one variable."""
    if symbol(hypothesis) not in ("le", "lt"):
        return False
    return len(free_variables(hypothesis)) == 1 and not free_variables(children(hypothesis)[0])


def natural_arguments(call: Call) -> tuple[Term, ...]:
    """Those that the user declared to be natural numbers."""
    declared = (call.function.source or call.function).parameters
    return tuple(arg for arg, sort in zip(call.args, declared, strict=True) if sort is Scalar.NAT)


def is_numeric(term: Term) -> bool:
    """Whether it is made of numbers and statements, whatever its functions are made of."""
    return all(is_number(node.sort) or node.sort is Scalar.PROP for node in subterms(term))


@lru_cache(maxsize=1024)
def is_sealed(function: Function) -> bool:
    """Whether it is defined by lists, data or series, as a count is. Only a second definition can rewrite it."""
    return function.boolean or not all(is_numeric(equation.body) for equation in function.equations)


def beneath(statement: Term, definitions: Sequence[SecondDefinition] = ()) -> dict[Function, Term | None]:
    """The functions that rewriting may meet, each with the term that defines it there; None if it stays sealed."""
    second = {each.call.function: each.equation for each in reversed(definitions) if is_whole(each)}
    found: dict[Function, Term | None] = {}
    terms = [statement]
    for term in terms:
        for node in subterms(term):
            if isinstance(node, Call) and node.function not in found:
                first = None if is_sealed(node.function) else node.function.equations[0].body
                found[node.function] = body = second.get(node.function, first)
                terms += [] if body is None else [body]
    return found


def chosen(statement: Term, theorems: Iterable[Proof]) -> list[SecondDefinition]:
    """For each function that the statement leads to, the shortest theorem that gives it without leading back to it.

    A sealed one also gets the theorems that give its first values.
    """
    found = list(definitions_in(theorems))
    whole = sorted(filter(is_whole, found), key=lambda each: (_has_range(each.equation), size(each.equation)))
    kept: list[SecondDefinition] = []
    while added := next((each for each in whole if _is_wanted(each, statement, kept)), None):
        kept.append(added)
    sealed = [function for function in beneath(statement, kept) if is_sealed(function)]
    return [*kept, *(each for each in found if each.call.function in sealed and not each.sequent.variables)]


def _is_wanted(definition: SecondDefinition, statement: Term, kept: Sequence[SecondDefinition]) -> bool:
    function = definition.call.function
    if function not in beneath(statement, kept) or any(each.call.function == function for each in kept):
        return False
    others = (node for node in subterms(definition.equation) if isinstance(node, Call) and node.function != function)
    return is_numeric(definition.equation) and not any(function in beneath(other, kept) for other in others)


def _has_range(statement: Term) -> bool:
    return any(map(is_indexed, subterms(statement)))

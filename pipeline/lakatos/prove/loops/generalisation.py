"""Telling apart the two parts that the induction variable plays in `f(n, n)`: a count, and a value like any other."""

from __future__ import annotations

from lakatos.kernel.terms import If, Op, Term, Var, is_indexed, map_children
from lakatos.prove.proof.matching import arguments, with_arguments
from lakatos.prove.unfolding import loop


def generalisations(target: Term, n: Var, other: Var) -> list[Term]:
    """With the other variable for `n` in the arguments of loops but their counts; then outside the loops as well."""

    def parted(term: Term, within: bool) -> Term:
        if (shape := loop(term)) and not is_indexed(term):
            args = [arg if i == shape.counter else parted(arg, True) for i, arg in enumerate(arguments(term))]
            return with_arguments(term, tuple(args))
        if isinstance(term, If):
            return If(term.condition, parted(term.then, within), parted(term.otherwise, within))
        if isinstance(term, Op) and term.name == "emod":  # a residue of `n` goes with the count
            return term
        return other if within and term == n else map_children(lambda child: parted(child, within), term)

    inside = parted(target, False)
    return [] if inside == target else list(dict.fromkeys([inside, parted(target, True)]))

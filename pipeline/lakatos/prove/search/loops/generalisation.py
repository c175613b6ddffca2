"""Telling apart the two parts that the induction variable plays in `f(n, n)`: a count, and a value like any other."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.kernel.terms import If, Op, Term, Var, fresh, is_indexed, map_children
from lakatos.kernel.translator import variable
from lakatos.language.sequent import Sequent
from lakatos.prove.search.reduction import Reduction, cite, reduction
from lakatos.prove.search.unrolling import arguments, loop, with_arguments


def generalisations(sequent: Sequent, n: Var) -> Iterator[Reduction]:
    """With a new variable for `n` in the arguments of loops other than their counts; then outside the loops as well."""
    other = fresh(Var("p", n.sort), sequent.variables)

    def parted(term: Term, within: bool) -> Term:
        if (shape := loop(term)) and not is_indexed(term):
            args = [arg if i == shape.counter else parted(arg, True) for i, arg in enumerate(arguments(term))]
            return with_arguments(term, tuple(args))
        if isinstance(term, If):
            return If(term.condition, parted(term.then, within), parted(term.otherwise, within))
        if isinstance(term, Op) and term.name == "emod":  # a residue of `n` goes with the count
            return term
        return other if within and term == n else map_children(lambda child: parted(child, within), term)

    inside = parted(sequent.conclusion, False)
    for conclusion in dict.fromkeys([inside, parted(sequent.conclusion, True)]) if inside != sequent.conclusion else ():
        general = Sequent((other, *sequent.binders), conclusion).statement
        yield reduction(sequent, [general], f"exact {cite(f'hg {variable(n)}', sequent, sequent.binders)}", 1)

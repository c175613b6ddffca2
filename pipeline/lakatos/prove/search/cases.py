"""Reductions that take a goal apart: by its connectives, its conditions, residues, first values and quotients."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from lakatos.algebra.fitting.combinations import fit, products
from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.ring import Ring, combination, content
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    conjunction,
    free_variables,
    fresh,
    map_children,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import lean, variable
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.matching import applications, arguments
from lakatos.prove.script import applied, block, bullet
from lakatos.prove.search.bounds import bound_in, lower_bound
from lakatos.prove.search.instances import is_general
from lakatos.prove.search.reduction import Reduction, cite, names, reduction, subgoal
from lakatos.prove.search.schemes import counting_variables, is_step

_LARGEST_MODULUS = 4
_DIVISIONS = ("ediv", "emod", "fdiv", "fmod")


def splits(sequent: Sequent) -> Iterator[Reduction]:
    for kind in (_conclusion, _hypotheses, _conditions, _quotients, _residues, _first_value):
        yield from kind(sequent)


def _over(sequent: Sequent, conclusions: Sequence[Term], glue: Callable[[list[str]], str], cost: float) -> Reduction:
    """Subgoals with the same binders. `glue` gets a term that proves each of the conclusions."""
    cited = [cite(subgoal(index, len(conclusions)), sequent, sequent.binders) for index in range(len(conclusions))]
    return reduction(sequent, [Sequent(sequent.binders, part).statement for part in conclusions], glue(cited), cost)


def in_integers(sequent: Sequent) -> Reduction | None:
    """A comparison of polynomials in integers that is one of rationals only because it divides by a numeral."""
    match sequent.conclusion:
        case Op("eq" | "le" | "lt" as name, (a, b)) if a.sort is Scalar.RAT:
            ring = Ring.of(a, b)
        case _:
            return None
    if any(atom.sort is not Scalar.INT for atom in ring.atoms):
        return None
    sides = ring.polynomial(a), ring.polynomial(b)
    whole = op(name, *(ring.term(side * content(*sides).denominator) for side in sides))
    cast = {"eq": "Rat.intCast_inj", "le": "Rat.intCast_le_intCast", "lt": "Rat.intCast_lt_intCast"}[name]
    return _over(sequent, [whole], lambda c: f"replace hg := {cast}.2 ({c[0]})\ntry push_cast at hg\ngrind", 0)


def _conclusion(sequent: Sequent) -> Iterator[Reduction]:
    match sequent.conclusion:
        case Op("and", (a, b)):
            yield _over(sequent, [a, b], lambda c: f"exact ⟨{c[0]}, {c[1]}⟩", 0.3)
            yield _over(sequent, [a, op("implies", a, b)], lambda c: f"exact ⟨{c[0]}, {c[1]} ({c[0]})⟩", 2)
        case Op("iff", (a, b)):
            yield _over(sequent, [op("implies", a, b), op("implies", b, a)], lambda c: f"exact ⟨{c[0]}, {c[1]}⟩", 1.5)
        case Op("ne", (a, b)) if any(applications(a - b)):
            for less in op("lt", a, b), op("lt", b, a):
                yield _over(sequent, [less], lambda c: f"have := {c[0]}\ngrind", 0.5)


def _hypotheses(sequent: Sequent) -> Iterator[Reduction]:
    """Takes apart the first hypothesis that hides a witness or a choice."""
    for place, hypothesis in enumerate(sequent.binders):
        witness = fresh(Var("q", Scalar.INT), sequent.variables)
        cases: list[tuple[Term, ...]]
        match hypothesis:
            case Op("dvd", (d, e)) if not isinstance(d, Num):
                cases = [(witness, op("eq", e, d * witness))]
            case Quantified("exists", var, body):
                cases = [(witness := fresh(var, sequent.variables), substitute(body, {var: witness}))]
            case Op("and", parts) if any(map(_hides, subterms(hypothesis))):
                cases = [parts]
            case Op("or", (a, b)):
                cases = [(a,), (b,)]
            case _:
                continue
        before, after = sequent.binders[:place], sequent.binders[place + 1 :]
        called = [[variable(b) if isinstance(b, Var) else f"hp{i}" for i, b in enumerate(case)] for case in cases]
        pattern = " | ".join(f"⟨{', '.join(case)}⟩" if len(case) > 1 else case[0] for case in called)
        uses = [
            "exact " + cite(" ".join([cite(subgoal(index, len(cases)), sequent, before), *case]), sequent, after)
            for index, case in enumerate(called)
        ]
        subgoals = [Sequent((*before, *case, *after), sequent.conclusion).statement for case in cases]
        glue = block(f"obtain {pattern} := {names(sequent)[hypothesis]}", *map(bullet, uses))
        yield reduction(sequent, subgoals, glue, 0.2 if len(cases) == 1 else 1.5)
        return


def _hides(term: Term) -> bool:
    match term:
        case Quantified("exists") | Op("or"):
            return True
        case Op("dvd", (d, _)):
            return not isinstance(d, Num)
    return False


def _outside_binders(term: Term) -> Iterator[Term]:
    yield term
    if not isinstance(term, Binder | Quantified):
        yield from (node for child in children(term) for node in _outside_binders(child))


def _rewritten(term: Term, change: Callable[[Term], Term]) -> Term:
    """Changes each node outside binders, children first."""
    return (
        term if isinstance(term, Binder | Quantified) else change(map_children(lambda t: _rewritten(t, change), term))
    )


def replaced(term: Term, old: Term, new: Term) -> Term:
    return _rewritten(term, lambda node: new if node == old else node)


def _conditions(sequent: Sequent) -> Iterator[Reduction]:
    choices = [node for node in _outside_binders(sequent.conclusion) if isinstance(node, If)]
    if choices:
        test = choices[0].condition
        cases = [
            op("implies", assumed, replaced(sequent.conclusion, choices[0], value))
            for assumed, value in ((test, choices[0].then), (op("not", test), choices[0].otherwise))
        ]
        yield _over(sequent, cases, lambda c: f"have := {c[0]}\nhave := {c[1]}\nclear hg\ngrind", 1)


def _quotients(sequent: Sequent) -> Iterator[Reduction]:
    """Where the values of a quotient are those of a polynomial, two inequalities say so and the division goes."""
    divisions = [
        node
        for node in _outside_binders(sequent.conclusion)
        if isinstance(node, Op) and node.name in _DIVISIONS and free_variables(node.args[1])
    ]
    fits = ((node, q) for node in divisions if (q := _fitted(sequent, op("fdiv", *node.args))) is not None)
    if not any(is_step(sequent, n) for n in sequent.variables) and (first := next(fits, None)):
        node, q = first
        a, b = node.args
        value = q if node.name.endswith("div") else a - b * q
        parts = [replaced(sequent.conclusion, node, value), op("le", b * q, a), op("lt", a, b * q + b)]
        law = applied("division_of_bounds", [a, b, q])
        yield _over(sequent, parts, lambda c: f"have := {c[0]}\nreplace hg := {law} ({c[1]}) ({c[2]})\ngrind", 0.2)


def _fitted(sequent: Sequent, term: Term) -> Term | None:
    variables = sequent.variables
    if any(var.sort is not Scalar.INT for var in variables):
        return None
    grid = Samples.scattered(variables, 60, {var: lower_bound(sequent, var) or 0 for var in variables})
    samples = grid.where(conjunction(h for h in sequent.hypotheses if not is_general(h)))
    basis = [*products(free_variables(term), 2), *dict.fromkeys(applications(arguments(term)[1]))]
    basis.sort(key=lambda part: isinstance(part, Op) and part.name == "mul")
    found = fit(samples.column(term), basis, samples)
    return found.multiple if found is not None and found.scale == 1 else None


def _residues(sequent: Sequent) -> Iterator[Reduction]:
    """Puts `c * t + r` for a variable that is divided by `c`, for each `r`, and carries out the divisions."""
    for node in _outside_binders(sequent.conclusion):
        match node:
            case Op("ediv" | "emod", (a, Num(c))) if 1 < c <= _LARGEST_MODULUS and not any(applications(a)):
                if (n := next(iter(free_variables(a)), None)) is not None:
                    t = fresh(Var("t", Scalar.INT), sequent.variables)
                    values = [c * t + r if r else c * t for r in range(c)]
                    lows = [None if (low := lower_bound(sequent, n)) is None else -((r - low) // c) for r in range(c)]
                    cases = [
                        (value, (t,) if low is None else (t, op("le", low, t)))
                        for value, low in zip(values, lows, strict=True)
                    ]
                    choice = " ∨ ".join(lean(op("eq", n, value)) for value in values)
                    opening = (
                        f"obtain ⟨{variable(t)}, hv⟩ : ∃ {variable(t)}, {choice} := ⟨{variable(n)} / {c}, by omega⟩"
                    )
                    yield _by_values(sequent, n, cases, opening, 2.5)
                    return


def _first_value(sequent: Sequent) -> Iterator[Reduction]:
    """A step may hold only from a little further on than the claim does."""
    for n in counting_variables(sequent)[:1]:
        if (low := lower_bound(sequent, n)) is not None and not is_step(sequent, n):
            opening = f"have hv : {lean(op('or', op('eq', n, low), op('lt', low, n)))} := by omega"
            yield _by_values(sequent, n, [(Num(low), ()), (n, (n, op("le", low + 1, n)))], opening, 2)


def _by_values(
    sequent: Sequent, n: Var, cases: Sequence[tuple[Term, tuple[Term, ...]]], opening: str, cost: float
) -> Reduction:
    """Each case gives a value for `n` and the binders that take its place. `opening` makes their disjunction `hv`."""
    kept = [binder for binder in sequent.binders if binder != n and bound_in(binder, n) is None]
    subgoals, uses = [], []
    for index, (value, binders) in enumerate(cases):
        conclusion = _rewritten(substitute(sequent.conclusion, {n: value}), _divided)
        subgoals.append(Sequent((*binders, *(substitute(binder, {n: value}) for binder in kept)), conclusion).statement)
        first = applied(subgoal(index, len(cases)), [b if isinstance(b, Var) else "(by omega)" for b in binders])
        uses.append(block("" if value == n else "subst hv", f"replace hg := {cite(first, sequent, kept)}", "grind"))
    glue = block(opening, f"obtain {' | '.join(['hv'] * len(cases))} := hv", *map(bullet, uses))
    return reduction(sequent, subgoals, glue, cost)


def _divided(term: Term) -> Term:
    match term:
        case Op("ediv" | "emod" as name, (a, Num(c))) if c > 0 and not any(applications(a)):
            ring = Ring.of(a)
            parts = [(monomial, int(value)) for monomial, value in ring.monomials(ring.polynomial(a))]
            if all(value % c == 0 and sum(e for _, e in monomial) == 1 for monomial, value in parts if monomial):
                if name == "emod":
                    return Num(sum(value for _, value in parts) % c)
                return combination((monomial, value // c) for monomial, value in parts if value // c)
    return term

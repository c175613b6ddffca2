"""Divisibility between two terms of one sequence.

A sequence with `U(0) = 0` and `U(n+2) = P*U(n+1) + Q*U(n)` has `U(m) | U(n)` whenever `m | n`, and `gcd(U(m), U(n)) =
|U(gcd(m, n))|` if `P` and `Q` are coprime. The certificate is `P` and `Q`, which may hold parameters, and
`LucasSequence` draws the conclusions. The recurrence itself is left to the other procedures.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.recurrences import shortest_recurrence
from lakatos.algebra.ring import Quotient, Ring, atoms, content
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Call,
    Num,
    Op,
    Term,
    Var,
    children,
    forall,
    free_variables,
    fresh,
    implication,
    map_children,
    op,
    substitute,
)
from lakatos.kernel.translator import argument, lean, variable
from lakatos.prove.integers.laws import Laws, operations
from lakatos.prove.integers.scene import Scene
from lakatos.prove.integers.shapes import is_tame, replaced
from lakatos.prove.protocol import Session


def proofs(goal: Term, session: Session) -> Iterator[str]:
    if proof := Scene.of(goal).by_conjuncts(lambda scene: _close(scene, session), session):
        yield proof


def _close(scene: Scene, session: Session) -> str | None:
    k = fresh(Var("k", Scalar.INT), scene.variables)
    for pair in operations(scene.without(scene.facts), "dvd", "gcd"):
        if (pair.name == "gcd" or pair == scene.goal) and (found := _common(pair.args[0], pair.args[1], k)):
            sequence, m, n = found
            if (coefficients := _coefficients(scene, sequence, k)) and session.plausible(scene.statement()):
                known = _with_recurrence(scene, sequence, k, *coefficients, session)
                for index in m, n:
                    natural = known and known.towards(op("le", 0, index)).side(session)
                    known = known.have(op("le", 0, index), natural) if known and natural else None
                if known is None:
                    return None
                signs = " ".join(known.proof_of(op("le", 0, index)) for index in (m, n))
                if pair.name == "gcd":
                    return _strongly(known, pair, sequence, k, (m, n), coefficients, signs, session)
                multiple = known.towards(op("dvd", m, n))
                return known.cases(f"refine hlucas.dvd {signs} ?_", [multiple.assumed() or multiple.side(session)])
    return None


def _common(a: Term, b: Term, k: Var) -> tuple[Term, Term, Term] | None:
    """A term in `k` that is `a` and `b` at two indices, and those indices."""
    indices: set[tuple[Term, Term]] = set()

    def merged(x: Term, y: Term) -> Term:
        if x == y:
            return x
        same = type(x) is type(y) and getattr(x, "name", None) == getattr(y, "name", None)
        if not same or not isinstance(x, Op | Call) or getattr(x, "function", None) != getattr(y, "function", None):
            raise LookupError
        others = iter(children(y))
        if tuple(atoms(x)) != (x,):
            return map_children(lambda child: merged(child, next(others)), x)

        def argument_of(child: Term) -> Term:
            if (other := next(others)) == child:
                return child
            indices.add((child, other))
            return k

        return map_children(argument_of, x)

    try:
        sequence = merged(a, b)
    except LookupError:
        return None
    return (sequence, *indices.pop()) if len(indices) == 1 and is_tame(sequence) else None


def _coefficients(scene: Scene, sequence: Term, k: Var) -> tuple[Term, Term] | None:
    """`P` and `Q`, if the first five terms fit."""
    terms = [Laws(scene, []).expanded(substitute(sequence, {k: Num(i)}))[0] for i in range(5)]
    ring = Ring.of(*terms)
    values = [Quotient.of(ring.polynomial(term)) for term in terms]
    weights = shortest_recurrence(values, Quotient.of(ring.constant(1)))
    if values[0].numerator or len(weights) != 2 or not all(weight.denominator.is_one() for weight in weights):
        return None
    q, p = (weight.numerator for weight in weights)
    if content(p, q).denominator != 1:
        return None
    return ring.term(p), ring.term(q)


def _with_recurrence(scene: Scene, sequence: Term, k: Var, p: Term, q: Term, session: Session) -> Scene | None:
    def at(index: Term) -> Term:
        return substitute(sequence, {k: index})

    step = forall([k], implication([op("le", 0, k)], op("eq", at(k + 2), p * at(k + 1) + q * sequence)))
    alone = scene.without(scene.facts)
    proof = alone.towards(step).cases(
        "constructor", (alone.towards(goal).identity(session) for goal in (op("eq", at(Num(0)), 0), step))
    )
    claim = f"LucasSequence (fun {variable(k)} : Int => {lean(sequence)}) {argument(p)} {argument(q)}"
    return None if proof is None else scene.then(f"have hlucas : {claim} := by\n  " + proof.replace("\n", "\n  "))


def _strongly(
    scene: Scene,
    gcd: Op,
    sequence: Term,
    k: Var,
    indices: tuple[Term, Term],
    coefficients: tuple[Term, Term],
    signs: str,
    session: Session,
) -> str | None:
    """Rewrites the gcd of two terms, and leaves a goal about one term, at any index or at the index that is known."""
    coprime = op("eq", op("gcd", *reversed(coefficients)), 1)
    if (apart := scene.towards(coprime).side(session)) is None:
        return None
    index = Op("gcd", indices)
    scene = scene.have(coprime, apart)
    value = op("abs", substitute(sequence, {k: index}))
    scene = scene.have_term(op("eq", gcd, value), f"hlucas.gcd_eq {scene.proof_of(coprime)} {signs}")
    rewrite, goal = f"rewrite [{scene.facts[-1].proof}]", replaced(scene.goal, gcd, value)
    scene = scene.without([scene.facts[-1]])
    for c in (1, 2, 3, 4, 5, 6):
        fixed = scene.towards(op("eq", index, c))
        if session.plausible(fixed.statement()) and (proof := fixed.assumed() or fixed.ask(session)):
            scene = scene.then(rewrite).have(fixed.goal, proof)
            rest = scene.towards(replaced(goal, index, Num(c))).side(session)
            return rest and scene.close(f"rewrite [{scene.proof_of(fixed.goal)}]", rest)
    scene = scene.then(rewrite, f"have {scene.next_name} := gcd_nonneg {' '.join(map(argument, indices))}")
    scene = scene.then(f"generalize {lean(index)} = {variable(k)} at {scene.next_name} ⊢")
    kept = [fact for fact in scene.facts if not {*free_variables(fact.statement)} & {*free_variables(index)}]
    general = Scene(replaced(goal, index, k), (*scene.variables, k), tuple(kept), scene.steps, scene.names)
    general = general.named(op("le", 0, k))
    if general.goal == op("eq", op("abs", sequence), sequence):
        sign = general.towards(op("le", 0, sequence)).ask(session)
        return sign and general.have(op("le", 0, sequence), sign).close("rw [abs_eq_natAbs]", "omega")
    return general.ask(session)

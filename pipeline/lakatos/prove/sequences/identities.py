"""The prover `recurrences`: identities among sums, products, binomials and recurrent sequences.

It tries, in turn, to rewrite both sides to the same, to go by induction in each variable, and to split into cases. Each
leaves identities that are smaller in some way. `docs/provers/sequences.md` says for which classes this is complete.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from lakatos.algebra.ring import cast
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Op,
    Term,
    Var,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import lean, variable
from lakatos.prove.protocol import Session
from lakatos.prove.script import block, bullet
from lakatos.prove.sequences.attempt import Attempt, GivenUpError
from lakatos.prove.sequences.cases import doubt, fixed_variable, needs_cases, period
from lakatos.prove.sequences.certificates import Algebra, sides
from lakatos.prove.sequences.closing import wants_closed_forms
from lakatos.prove.sequences.context import Context, mentions
from lakatos.prove.sequences.generalizing import by_remainder, is_curved
from lakatos.prove.sequences.goals import GIVING_UP, by_parts, has_identity
from lakatos.prove.sequences.ground import by_computation, computed
from lakatos.prove.sequences.induction import Induction, Range, Solve, StartsLaterError, range_of
from lakatos.prove.sequences.telescoping import NeedsFieldError, is_moving

_SPLITS, _DELAYS, _DEPTH = 5, 3, 7
_WORK, _OVERHEAD = 50_000, 200
_OPAQUE = ("gcd", "lcm", "isqrt", "totient", "sigma", "tau", "digitsum", "sqrt", "floor", "fdiv", "fmod")


def proofs(goal: Term, session: Session) -> Iterator[str]:
    attempt = Attempt(session, _WORK, closing=wants_closed_forms(goal))
    with suppress(GivenUpError):
        if has_identity(goal) and (proof := by_parts(Context(attempt), goal, identity)):
            yield attempt.finished(proof)


@dataclass(frozen=True)
class _Path:
    """What has been done on the way to an identity, so that no branch goes on for ever."""

    depth: int = 0
    splits: int = 0
    delays: int = 0
    divided: tuple[Var, ...] = ()
    stepping: bool = False
    """It is the step of an induction, with the earlier cases among its hypotheses."""


_START = _Path()


def identity(context: Context, equation: Term, path: _Path = _START) -> str | None:
    context.attempt.spend(_OVERHEAD)
    if path.depth > _DEPTH:
        return None
    if context.absurd:
        return "exfalso; omega"
    if fixed := fixed_variable(context):
        var, value = fixed
        rest = identity(context.substituted(var, value), substitute(equation, {var: value}), path)
        return rest and block(f"obtain rfl : {lean(op('eq', value, var))} := by omega", rest)
    if (verdict := computed(equation)) is not None:
        return f"exact {by_computation(equation)}" if verdict else None
    algebra = Algebra(context, sides(equation)[0].sort)
    try:
        if proof := algebra.prove(equation):
            return f"exact {proof}"
        (left,) = algebra.quotients([algebra.difference(equation)])
        proof = by_remainder(algebra, equation, left, _deeper(path), always=path.stepping)
    except GIVING_UP:
        return None
    if proof or path.stepping:
        return proof
    atoms = algebra.atoms_in([left])
    indices = _indices(context, equation, atoms)
    if not any(needs_cases(atom, var, rows=path.depth > 0) for atom in atoms for var in indices):
        spans = [span for var in indices if (span := range_of(context, var))]
        spans.sort(key=lambda span: (not span.exact, bool(span.limits), any(is_moving(a, span.var) for a in atoms)))
        straight = [span for span in spans if not any(is_curved(atom, span.var, algebra) for atom in atoms)]
        proof = next(filter(None, _inductions(context, equation, spans, straight, path)), None)
    return proof or _by_cases(context, equation, atoms, indices, path)


def _deeper(path: _Path, stepping: bool = False) -> Solve:
    return partial(identity, path=replace(path, depth=path.depth + 1, stepping=stepping))


def _inductions(
    context: Context, equation: Term, spans: Sequence[Range], straight: Sequence[Range], path: _Path
) -> Iterator[str | None]:
    """The outcome of each attempt, the most promising first. In the `straight` variables, all indices are affine."""
    run, delayed = partial(_by_induction, context, equation, _deeper(path)), []
    for span in straight:
        try:
            yield run(span, Induction.proof)
        except StartsLaterError as error:
            delayed += [span] if path.delays < (_DELAYS if error.likely else 1) else []
    for span in spans[:1]:
        with suppress(StartsLaterError):
            yield run(span, Induction.summed)
    for span in delayed[:1]:
        yield _split(context, equation, op("le", span.var, span.start), replace(path, delays=path.delays + 1))
    for span, order in product(() if path.depth else spans, (1, 2)):
        yield run(span, partial(Induction.plain, order=order, solve=_deeper(path, stepping=True)))


def _by_induction(
    context: Context, equation: Term, solve: Solve, span: Range, method: Callable[[Induction], str | None]
) -> str | None:
    try:
        return method(Induction(context, equation, span, solve))
    except NeedsFieldError:
        rational = op("eq", *(cast(side, Scalar.RAT) for side in sides(equation)))
        proof = _by_induction(context, rational, solve, span, method)
        return proof and block("refine Rat.intCast_inj.1 ?_", proof)
    except GIVING_UP:
        return None


def _by_cases(context: Context, equation: Term, atoms: list[Term], indices: list[Var], path: _Path) -> str | None:
    path = replace(path, splits=path.splits + 1)
    if path.splits > _SPLITS:
        return None
    for var in indices:
        if var not in path.divided and (modulus := period(context, equation, var)) > 1:
            return _by_residues(context, equation, var, modulus, path)
    condition = doubt(context, atoms, indices)
    if condition is None:
        return None
    for var in indices:
        if condition == op("le", 0, var):
            return _by_sign(context, equation, var, path)
    return _split(context, equation, condition, path)


def _split(context: Context, equation: Term, condition: Term, path: _Path) -> str | None:
    (name, holding), (_, failing) = context.assume(condition), context.assume(op("not", condition))
    if (first := identity(holding, equation, path)) and (second := identity(failing, equation, path)):
        return block(f"by_cases {name} : {lean(condition)}", bullet(first), bullet(second))
    return None


def _by_residues(context: Context, equation: Term, var: Var, modulus: int, path: _Path) -> str | None:
    q, context = context.bind(Var("q", Scalar.INT))
    values = [modulus * q + residue if residue else modulus * q for residue in range(modulus)]
    path, cases = replace(path, divided=(*path.divided, q)), []
    for value in values:
        if not (proof := identity(context.substituted(var, value), substitute(equation, {var: value}), path)):
            return None
        cases.append(bullet(proof))
    pattern, choices = " | ".join(["rfl"] * modulus), " ∨ ".join(lean(op("eq", value, var)) for value in values)
    witness = f"⟨{variable(var)} / {modulus}, by omega⟩"
    return block(f"obtain ⟨{variable(q)}, {pattern}⟩ : ∃ {variable(q)} : Int, {choices} := {witness}", *cases)


def _by_sign(context: Context, equation: Term, var: Var, path: _Path) -> str | None:
    """A variable with no lower bound is a natural number or the negative of one."""
    q, context = context.bind(Var("q", Scalar.INT))
    name, context = context.assume(op("le", 0, q))
    cases = []
    for value in q, -q - 1:
        if not (proof := identity(context.substituted(var, value), substitute(equation, {var: value}), path)):
            return None
        cases.append(bullet(proof))
    return block(f"obtain ⟨{variable(q)}, {name}, rfl | rfl⟩ := natural_or_negative {variable(var)}", *cases)


def _indices(context: Context, equation: Term, atoms: list[Term]) -> list[Var]:
    """The integer variables in which an induction may help, last first."""
    opaque = [node for node in subterms(equation) if _is_opaque(node)]
    return [
        var
        for var in reversed(context.variables)
        if var.sort is Scalar.INT
        and any(atom != var and _runs_with(atom, var) for atom in atoms)
        and not any(mentions(node, var) for node in opaque)
    ]


def _is_opaque(term: Term) -> bool:
    """Whether its shifts obey no recurrence that rewriting can find."""
    if isinstance(term, Op) and term.name in ("ediv", "emod"):
        return any(isinstance(node, Op) and node.name == "binomial" for node in subterms(term))
    return isinstance(term, Op) and term.name in _OPAQUE


def _runs_with(atom: Term, var: Var) -> bool:
    """Whether the variable is in the atom as more than the base of a power."""
    if isinstance(atom, Op) and atom.name in ("ipow", "zpow"):
        return mentions(atom.args[1], var)
    return mentions(atom, var)

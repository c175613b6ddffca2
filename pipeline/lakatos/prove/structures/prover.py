"""`structures`: claims about lists and data.

It is a search, and decides no class. Induction, cases and rewriting are done in Python, with lemmas from two sources:
the generalisations of goals that resist, and the laws that exploration finds among the claim's own functions. Only the
lemmas that the proof cites go to Lean, and into the graph. Each case ends in `retrace`, a `grind` that is given every
instance that it needs.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.exploration import Exploration, Symbol, constructors_of, variables_for
from lakatos.algebra.numbering import Numbering
from lakatos.algebra.trials import Trials
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar, constructors
from lakatos.kernel.terms import (
    Binder,
    Call,
    Members,
    Num,
    Op,
    Term,
    Var,
    functions_used,
    op,
    subterms,
)
from lakatos.language.lifting import lift
from lakatos.language.sequent import Sequent
from lakatos.prove.laws.lists import list_of
from lakatos.prove.proof.steps import Proof, all_steps, replacing
from lakatos.prove.protocol import Session
from lakatos.prove.structures.search import Search

_TRIALS, _EXPLORING_TRIALS = 160, 48
_MOST_PREMISES = 40
_SMALL_TERM, _LARGEST_TERM = 5, 7
_STEPS = 12_000
"""Of rewriting, for one attempt at the claim."""
_STEPS_FOR_LAW = 2_500
_MOST_UNPROVED = 10
"""After so many failures, the rest of some laws are left untried."""


def proofs(statement: Term, session: Session, explores: bool = True) -> Iterator[Proof]:
    if not _is_about_structures(statement):
        return
    numbering = Numbering()
    trials = Trials(_TRIALS, numbering=numbering)
    if _is_refuted(statement, trials):
        return
    search = Search(session, trials)
    for premise in session.premises(statement)[:_MOST_PREMISES]:
        search.theory.add(premise.proof)
    known = len(search.theory.lemmas)
    proof = search.attempt(statement, 1, _STEPS)
    if proof is None and explores:
        proof = _by_exploring(statement, search, trials, Trials(_EXPLORING_TRIALS, 1, numbering))
    if proof is None:
        session.stuck(plain(lift(statement)))
    else:
        yield _with_lemmas_filed(proof, search.theory.lemmas[known:], session)


def short_proofs(statement: Term, session: Session) -> Iterator[Proof]:
    """The first attempt alone, which explores nothing."""
    return proofs(statement, session, explores=False)


def _is_about_structures(statement: Term) -> bool:
    """Whether a list or data is a variable of the claim, or is made or taken by a recursion."""
    recursions = [function for function in functions_used(statement) if function.measure]
    sorts = [var.sort for var in Sequent.of(statement).variables]
    return bool(sorts) and any(map(constructors, [*sorts, *(s for f in recursions for s in (f.sort, *f.parameters))]))


def _is_refuted(statement: Term, trials: Trials) -> bool:
    sequent = Sequent.of(statement)
    return bool(trials.truth(Sequent(sequent.hypotheses, sequent.conclusion).statement).fails)


def _by_exploring(statement: Term, search: Search, trials: Trials, exploring: Trials) -> Proof | None:
    """Between attempts at the claim it explores: first each recursion with what that rests on, then all together."""
    parts = [Call(function, function.variables) for function in functions_used(statement) if function.measure]
    whole = _signature(statement)
    signatures = {frozenset(symbols): symbols for symbols in map(_signature, parts) if set(symbols) != set(whole)}
    explorations = [Exploration([*variables_for(each), *each], exploring) for each in (*signatures.values(), whole)]
    stages = [(each, _SMALL_TERM) for each in explorations]
    stages += [(explorations[-1], size) for size in range(_SMALL_TERM + 1, _LARGEST_TERM + 1)]
    unproved: list[Term] = []
    for exploration, size in stages:
        laws: list[Term] = []
        while exploration.size < size:
            laws += exploration.grow()
        if size == _SMALL_TERM:
            laws += exploration.conditional()
        count = len(search.theory.lemmas)
        unproved = _proving([*_proving(laws, search, trials), *unproved], search, trials)
        is_last = exploration is explorations[-1]
        if (is_last or len(search.theory.lemmas) > count) and (
            proof := search.attempt(statement, 1 + is_last, _STEPS if is_last else _STEPS_FOR_LAW)
        ):
            return proof
    return search.attempt(statement, 3, 10 * _STEPS)


def _proving(laws: list[Term], search: Search, trials: Trials) -> list[Term]:
    """Adds to the theory the laws that are news and can be proved, and returns those that cannot."""
    unproved: dict[Term, Term] = {}
    for law in laws:
        if len(unproved) == _MOST_UNPROVED:
            break
        statement = search.news(law, _STEPS_FOR_LAW)
        if statement is None or statement in unproved or trials.truth(law).fails:
            continue
        if proof := search.attempt(statement, 1, _STEPS_FOR_LAW):
            search.theory.add(proof)
        else:
            unproved[statement] = law
    return list(unproved.values())


def _signature(statement: Term) -> list[Symbol]:
    """The functions that a term rests on, with the constructors and the arithmetic that they use."""
    functions = [function for function in functions_used(statement) if not function.is_domain]
    symbols = [Symbol.of(Call(function, function.variables)) for function in functions]
    bodies = [statement, *(equation.body for function in functions for equation in function.equations)]
    for node in (node for body in bodies for node in subterms(body)):
        match node:
            case Binder(kind, var, Members(xs), body):
                symbols.append(Symbol.of(Binder(kind, var, Members(Var("#", xs.sort)), body)))
            case Op(name, args) if list_of(node) is not None or name in ("sort", "add", "mul", "le", "max", "min"):
                symbols.append(Symbol.of(Op(name, tuple(Var(f"#{place}", arg.sort) for place, arg in enumerate(args)))))
            case Num(0 | 1):
                symbols.append(Symbol.of(node))
    sorts = dict.fromkeys(var.sort for symbol in symbols for var in symbol.parameters)
    for sort in sorts:
        symbols += constructors_of(sort)
        if any(symbol.body.sort is Scalar.PROP for symbol in symbols):
            symbols.append(Symbol.of(op("eq", Var("x", sort), Var("y", sort))))
    return list(dict.fromkeys(symbols))


def _with_lemmas_filed(proof: Proof, lemmas: list[Proof], session: Session) -> Proof:
    """A lemma that no written claim states stays inside the proofs that use it."""
    used = set(all_steps(proof))
    theorems: dict[Proof, Proof] = {}
    for lemma in lemmas:
        if lemma in used and lemma is not proof:
            shorter = replacing(lemma, theorems)
            premise = session.filed(shorter)
            theorems[lemma] = premise.proof if premise else shorter
    return replacing(proof, theorems)

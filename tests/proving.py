"""One-line tests of provers: each goes through the real gate."""

from functools import cache

from lakatos.budget import Budget
from lakatos.kernel.gate import Gate, Rejection
from lakatos.kernel.plain import source
from lakatos.kernel.terms import forall, free_variables
from lakatos.kernel.translator import state
from lakatos.language.read.parser import read_claim
from lakatos.lean.checker import Checker
from lakatos.prove.claims import prove_claim
from lakatos.prove.portfolio import PROVERS
from lakatos.prove.proof.printer import tactics
from lakatos.prove.proof.steps import Intro, all_of
from lakatos.prove.session import ProofSession

PATIENT = Budget(seconds=120, work=1_000_000)
BRIEF = Budget(seconds=20, work=50_000)


@cache
def shared_checker():
    return Checker()


def attempt(text, using=None, budget=PATIENT, known=()):
    """The theorem, or None, and the session. `text` may be a written term; `known` are theorems that may be cited."""
    claim = read_claim(text) if isinstance(text, str) else text
    names = [using] if isinstance(using, str) else using
    provers = [prover for prover in PROVERS if names is None or prover.name in names]
    assert provers, f"no prover is named {using}"
    gate = Gate(shared_checker())
    for theorem in known:
        gate.admit(theorem.claim, theorem.proof)
    sources = {theorem.statement.name: source(theorem.claim) for theorem in known}
    session = ProofSession(shared_checker(), PROVERS, budget.start(), sources)
    found, verdict = prove_claim(claim, session, provers), None
    assert not session.crashes, session.crashes[0]
    for step in (*session.lemmas_for(found.proof), found) if found else ():
        verdict = gate.admit(step.claim, step.proof)
        assert not isinstance(verdict, Rejection), f"the gate rejects what a trial run accepted: {verdict.reason}"
    return verdict, session


def assert_proved(text, using=None, budget=PATIENT, known=()):
    theorem, session = attempt(text, using, budget, known)
    failures = "".join(f"\n{each.prover}: {each.failure}" for each in session.attempts)
    assert theorem is not None, f"not proved: {text}{failures}\nstuck at: {session.stuck_at}"
    return theorem


def assert_not_proved(text, using=None, budget=BRIEF):
    theorem, _ = attempt(text, using, budget)
    assert theorem is None, f"proved: {text}"


def assert_accepted(*proofs):
    """Puts trees of steps to Lean in one run, for all values of their variables. Returns the text."""
    whole = all_of(proofs)
    variables = free_variables(whole.statement)
    if variables:
        whole = Intro(forall(variables, whole.statement), variables, whole)
    outcome = shared_checker().attempt(state(whole.statement), tactics(whole), heartbeats=2_000_000, seconds=300)
    assert outcome.ok, f"{tactics(whole)}\n{outcome.error}"
    return tactics(whole)

"""A small workspace with one of everything, whose proofs go through the real gate.

top ─▶ left ──▶ base        doubling, tripling: two definitions named `a`
 └───▶ right ──▶ base       vacuous ─▶ absurd (a lemma)
corollary ─▶ left           citing: cites `unused` (dropped), but its proof term does not use it
"""

import shutil
import tempfile
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from lakatos.agents.board import Board
from lakatos.kernel.gate import Gate, Theorem
from lakatos.kernel.identity import claim_id
from lakatos.kernel.translator import theorem_name
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role
from lakatos.language.read.parser import read_claim
from lakatos.outcomes import Witness
from proving import shared_checker

MARKUP = r'<img src=x onerror="document.title=1">&amp;\input{x}%$"]; </script>'
"""The name of `right`, which no command would accept."""

TEXTS = {
    "base": "forall n: nat, 0 <= fib(n)",
    "left": "forall n: nat, 0 < fib(n) + 1",
    "right": "forall n: nat, 0 <= 2*fib(n)",
    "top": "forall m n: nat, 0 < fib(m) + 2*fib(n) + 1",
    "corollary": "forall n: nat, 0 < fib(n) + 2",
    "doubling": "def a(0) = 1; def a(n + 1) = 2*a(n); forall n: nat, a(n) < a(n) + 1",
    "tripling": "def a(0) = 1; def a(n + 1) = 3*a(n); forall n: nat, a(n) < a(n) + 1",
    "absurd": "forall n: int, n > 3 and n < 2 -> false",
    "vacuous": "forall n: int, n > 3 and n < 2 -> n = 7",
    "unused": "forall a: int, a <= a",
    "citing": "forall n: nat, binomial(n, 2)^2 <= binomial(n, 2)^2 + fib(0)^2 - fib(0)^2",
    "euler": "forall n: nat, prime(n^2 + n + 41)",
    "open": "forall n: nat, n > 1 -> totient(n) < n",
    "dropped": "forall n: nat, n + 0 = n",
    "canary": "forall n: nat, fib(n) < 0",
}
PROOFS = {
    "base": "intro n h\nexact fib_nonneg n",
    "left": "intro n h\nhave := {base} n h\nomega",
    "right": "intro n h\nhave := {base} n h\nomega",
    "top": "intro m h n h1\nhave := {left} m h\nhave := {right} n h1\nomega",
    "corollary": "intro n h\nhave := {left} n h\nomega",
    "doubling": "intros\nomega",
    "tripling": "intros\nomega",
    "absurd": "intros\nomega",
    "vacuous": "intro n h\nexact ({absurd} n h).elim",
    "unused": "intros\nomega",
    "citing": "first | exact {unused} | (intros; omega)",
    "canary": "intro h\nhave := h 0 (by decide)\nhave := {base} 0 (by decide)\nomega",
}
CLAIMS = {key: read_claim(text) for key, text in TEXTS.items()}
ID = SimpleNamespace(**{key: claim_id(claim) for key, claim in CLAIMS.items()})
THEOREMS = ["top", "doubling", "tripling", "base", "left", "right", "corollary", "vacuous", "citing", "absurd"]
"""Those that are listed, best first."""


def sample_workspace(folder):
    return Path(shutil.copytree(_original().name, folder / "sample"))


@cache
def _original():
    folder, gate = tempfile.TemporaryDirectory(), Gate(shared_checker())
    lean_names = {key: theorem_name(claim) for key, claim in CLAIMS.items()}
    with Store(Path(folder.name), create=True) as store:
        board = Board(store, "discover")
        for key, claim in CLAIMS.items():
            identity = store.add(claim, {"absurd": "lemma", "canary": "canary"}.get(key, "conjecture")).id
            board.post("conjecturer:test", "conjecture", "proposed", claim=identity, origin=MARKUP)
            if key in PROOFS:
                theorem = gate.admit(claim, PROOFS[key].format(**lean_names), negated=key == "canary")
                assert isinstance(theorem, Theorem), (key, theorem)
                store.admit(theorem, "test")
                board.post(Role.GATE, "verdict", "admitted", claim=identity, lean_version=theorem.lean_version)
        for place, key in enumerate(THEOREMS):
            store.rank(getattr(ID, key), 90 - place, ["short"])
        store.fold(ID.corollary, ID.left)
        store.note(ID.vacuous, vacuous=True)
        store.refute(ID.euler, Witness({"n": "40"}, least=True, confirmed_by="interpreter"))
        store.set_aside(ID.dropped, "it says nothing new")
        store.set_aside(ID.unused, "it says nothing new")
        store.rename(ID.top, "summit")
        store.rename(ID.right, MARKUP)
        store.database.execute("INSERT INTO costs VALUES ('prover:test', 12, 1.5, 12, 0)")
        board.post(Role.SENTINEL, "alert", "raised", message=MARKUP)
    return folder


def ids(*keys):
    return [getattr(ID, key) for key in keys]

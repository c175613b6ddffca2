import ast
import copy
import dataclasses
import pickle
from pathlib import Path

import psutil
import pytest

import lakatos
from lakatos.kernel.gate import Gate, Proved, Rejection, Theorem, cited
from lakatos.kernel.translator import translate
from lakatos.language.read.parser import read_claim
from lakatos.lean.checker import Checker

FALSE = read_claim("forall n: int, n + 1 = n")
TRUE = read_claim("forall n: int, n < n + 1")


@pytest.fixture(scope="module")
def lean():
    with Checker() as checker:
        yield checker


def bound(k):
    """A family of claims, each of which follows from the one before. Each test takes a range of its own."""
    return read_claim(f"forall n: int, n < n + {k}")


def name(claim):
    return translate(claim).name


def step(k):
    return f"intro n\nexact Int.lt_trans ({name(bound(k))} n) (by omega)"


def admitted(verdict):
    assert isinstance(verdict, Theorem), verdict
    return verdict


def rejected(verdict):
    assert isinstance(verdict, Rejection)
    return verdict.reason


def test_a_theorem_carries_its_evidence(lean):
    claim = read_claim("forall n: nat, fib(n) >= 0")
    theorem = admitted(Gate(lean).admit(claim, "intro n _\napply fib_nonneg"))
    assert (theorem.claim, theorem.statement, theorem.uses) == (claim, translate(claim), ())
    assert theorem.library == ("fib_nonneg",)
    assert set(theorem.axioms) <= {"propext", "Classical.choice", "Quot.sound"}
    assert theorem.lean_version.startswith("4.") and theorem.heartbeats > 0


def test_a_refutation_is_a_theorem_of_its_own(lean):
    proof = "intro h\nexact absurd (h 0) (by decide)"
    assert admitted(Gate(lean).admit(FALSE, proof, negated=True)).negated
    assert rejected(Gate(lean).admit(FALSE, proof))


SKIP_KERNEL = "set_option debug.skipKernelTC true in"


@pytest.mark.parametrize(
    ("proof", "cause"),
    [
        ("sorry", "not allowed"),
        ("admit", "not allowed"),
        ("exact sorry", "not allowed"),
        ("stop omega", "not allowed"),
        ("exact sorryAx _ false", "sorryAx"),
        ("intro n\nhave h : n + 1 = n := by omega\nexact h", "omega could not"),
        ("intro n\nexact (by trivial : n + 1 = n)", "failed"),
        ("", "unsolved goals"),
        ("exact ?_", "placeholder|unsolved"),
        ("exact lcProof", "unsafe"),
        ("exact fun n => unsafe lcProof", "not allowed"),
        ("have h : 1 = 1 := by native_decide\nomega", "not allowed"),
        ("have h : 1 = 1 := by decide +native\nomega", "not allowed"),
        ("have h : 1 = 1 := by decide +«native»\nomega", "not allowed"),
        ("have h : 1 = 1 := by decide (native := true)\nomega", "not allowed"),
        ("have h : 1 = 1 := by decide (config := { native := true })\nomega", "not allowed"),
        ("have h : 1 = 1 := by decide (config := ⟨false, true, true, false⟩)\nomega", "not allowed"),
        ("simp (maxSteps := 2 ^ 2 ^ 40)", "literal"),
        ("grind +locals", "not allowed"),
        ("bv_decide", "not allowed"),
        ("exact?", "not allowed"),
        (f"{SKIP_KERNEL} omega", "not allowed"),
        (f"exact {SKIP_KERNEL} by omega", "not allowed"),
        (f"grind => {SKIP_KERNEL} finish", "not allowed"),
        ("exact by_elab pure (Lean.mkConst ``True.intro)", "not allowed"),
        ("run_tac pure ()", "not allowed"),
        ('have h := include_str "lakefile.lean"\nomega', "not allowed"),
        ("exact let rec loop : False := loop; loop.elim", "not allowed"),
        ("exact absurd (show (0 : Nat) = 1 by decide +kernel) (by decide)", "false"),
        ("exact (rfl : (1 : Int) = 1)", "mismatch"),
    ],
)
def test_cheats_are_rejected(lean, proof, cause):
    reason = rejected(Gate(lean).admit(FALSE, proof))
    assert any(part in reason for part in cause.split("|")), reason


def test_the_compiler_is_not_trusted_even_for_a_truth(lean):
    proof = "have h := Lean.trustCompiler\nexact (fun _ n => by omega : True → _) h"
    assert "trustCompiler" in rejected(Gate(lean).admit(TRUE, proof))


@pytest.mark.parametrize(
    "tail",
    [
        "\naxiom bad : False",
        "\n#eval 1",
        "\n#exit",
        "\nend Lakatos",
        " /- ",
        "\n/-- doc -/",
        "\nwhere x := 1",
        "\ntermination_by 1",
        "\nset_option maxRecDepth 9",
        "\nopen Nat",
        " -- \raxiom bad : False",
        "\0",
    ],
)
def test_a_proof_cannot_reach_beyond_its_theorem(lean, tail):
    assert rejected(Gate(lean).admit(TRUE, "intro n\nomega" + tail))


def test_a_true_proof_of_another_statement_is_rejected(lean):
    gate = Gate(lean)
    admitted(gate.admit(TRUE, "intro n\nomega"))
    assert "mismatch" in rejected(gate.admit(FALSE, f"exact {name(TRUE)}"))


def test_neither_a_rejected_nor_an_assumed_claim_can_be_cited(lean):
    gate = Gate(lean, {name(FALSE): Proved(FALSE, "intro n\nomega")}.get)
    rejected(gate.admit(FALSE, "intro n\nomega"))
    claim, proof = read_claim("forall n: int, n = n + 1"), f"exact fun n => ({name(FALSE)} n).symm"
    assert lean.attempt(translate(claim), proof, assumed=[translate(FALSE)]).ok
    assert "no longer checks" in rejected(gate.admit(claim, proof))
    assert "not a known theorem" in rejected(Gate(lean).admit(claim, proof))


def test_a_name_remembered_with_another_claim_is_rejected(lean):
    gate = Gate(lean, lambda _: Proved(TRUE, "intro n\nomega"))
    assert "another one" in rejected(gate.admit(bound(11), step(10)))


def test_a_long_chain_is_admitted_again_ancestors_first(lean):
    store = {name(bound(k)): Proved(bound(k), step(k - 1) if k > 100 else "intro n\nomega") for k in range(100, 140)}
    assert admitted(Gate(lean, store.get).admit(bound(140), step(139))).uses == (name(bound(139)),)


def test_cited_theorems_survive_a_restart(lean):
    gate = Gate(lean)
    admitted(gate.admit(bound(20), "intro n\nomega"))
    lean.close()
    assert admitted(gate.admit(bound(21), step(20))).uses == (name(bound(20)),)


def test_a_process_that_has_grown_is_replaced_between_admissions():
    with Checker() as fresh:
        admitted(Gate(fresh).admit(bound(20), "intro n\nomega"))
        usual = psutil.Process(fresh.pid).memory_info().rss
    with Checker(memory=2 * usual) as tight:
        gate = Gate(tight)
        admitted(gate.admit(bound(20), "intro n\nomega"))
        first = tight.pid
        assert admitted(gate.admit(bound(21), step(20))).uses == (name(bound(20)),)
        assert tight.pid not in (first, None)


def test_circles_are_rejected(lean):
    store = {name(bound(30)): Proved(bound(30), step(31)), name(bound(31)): Proved(bound(31), step(30))}
    for k in (31, 32):
        assert "circular" in rejected(Gate(lean, store.get).admit(bound(k), step(30)))
    gate = Gate(lean)
    admitted(gate.admit(bound(40), "intro n\nomega"))
    admitted(gate.admit(bound(41), step(40)))
    assert "circular" in rejected(gate.admit(bound(40), f"have h := {name(bound(41))}\nintro n\nomega"))
    assert "circular" in rejected(gate.admit(bound(40), f"exact {name(bound(40))}"))


def test_a_second_proof_is_checked_on_its_own_merits(lean):
    gate = Gate(lean)
    admitted(gate.admit(bound(51), "intro n\nomega"))
    admitted(gate.admit(bound(50), "intro n\nomega"))
    assert rejected(gate.admit(bound(51), "intro n\nrfl"))
    assert admitted(gate.admit(bound(51), step(50))).uses == (name(bound(50)),)


@pytest.mark.parametrize(
    ("proof", "is_edge"),
    [
        ("grind [{0}]", True),
        ("have h := {0} 7\nomega", True),
        ("simp only [{0}]", True),
        ("have h := {0} 7\nsimp [{1}]", False),
        ("have h := {0} 7\nas_aux_lemma => simp [{1}]", False),
        ("-- {0}\nsimp [{1}]", False),
    ],
)
def test_edges_are_read_from_the_term(lean, proof, is_edge):
    source = "def g(n: int) = 2*n\n"
    lemma, claim = read_claim(source + "forall n: int, g(n) = n + n"), read_claim(source + "g(7) = 7 + 7")
    function = translate(claim).definitions[0].names[0]
    gate = Gate(lean)
    admitted(gate.admit(lemma, f"intro n\nunfold {function}\nomega"))
    theorem = admitted(gate.admit(claim, proof.format(name(lemma), function)))
    assert theorem.uses == ((name(lemma),) if is_edge else ())


def test_cited_finds_whole_names_once():
    text = "rw [fib_0123456789ab, Lakatos.not_sum_ba9876543210.symm, fib_0123456789ab, P_1a2b3c4d, x_0123456789abc]"
    assert cited(text) == ("fib_0123456789ab", "not_sum_ba9876543210")


def test_a_theorem_cannot_be_forged(lean):
    theorem = admitted(Gate(lean).admit(TRUE, "intro n\nomega"))
    fields = {field.name: getattr(theorem, field.name) for field in dataclasses.fields(theorem)}
    for forge in (
        lambda: Theorem(object(), **fields),
        lambda: dataclasses.replace(theorem, claim=FALSE),
        lambda: setattr(theorem, "claim", FALSE),
        lambda: pickle.dumps(theorem),
        lambda: copy.copy(theorem),
        lambda: type("Forged", (Theorem,), {}),
    ):
        with pytest.raises((TypeError, ValueError, AttributeError)):
            forge()


def test_nothing_but_the_gate_makes_a_theorem():
    def is_making(node):
        if isinstance(node, ast.Call):
            owner, _, called = ast.unparse(node.func).rpartition(".")
            ours = called == "Theorem" and (not owner or owner.endswith("gate"))  # LeanDojo has such a class too
            return ours or (called == "__new__" and "Theorem" in ast.unparse(node))
        return isinstance(node, ast.alias | ast.Attribute) and ast.unparse(node).split(".")[-1].startswith("_SEAL")

    package = Path(lakatos.__file__).parent
    makers = [
        path.relative_to(package).as_posix()
        for path in package.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if is_making(node)
    ]
    assert makers == ["kernel/gate.py"]

import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from lakatos.kernel.statement import Definition, Statement
from lakatos.lean.checker import Checker
from lakatos.lean.process import DIED
from lakatos.lean.watchdog import OUT_OF_MEMORY, TIMED_OUT

TRUE = Statement("goal", "∀ n : Int, n < n + 1")
FALSE = Statement("goal", "(1 : Int) = 2")
ENDLESS = Statement("goal", "sum 1 1000 (fun i => sum 1 1000 fun j => sum 1 1000 fun k => i * j * k) = 0")


@pytest.fixture(scope="module")
def lean():
    with Checker() as checker:
        yield checker


def works(checker):
    return checker.attempt(TRUE, "intro n\nomega").ok


def constant(value):
    return (Definition(("c_00000000",), f"def c_00000000 : Int := {value}"),)


@pytest.mark.parametrize(
    ("text", "proof"),
    [
        ("∀ a b : Int, (a + b) ^ 2 = a ^ 2 + 2 * a * b + b ^ 2", "grind (splits := 2) -ext +ring"),
        ("∀ n : Int, 0 < n → (n - 1).toNat < n.toNat", "intro n h\nmeasure_falls"),  # a macro of our library
        ("fib 30 = 832040", "decide +kernel"),
        ("∀ n : Int, n + 0 = n", "simp (config := { zeta := false }) only [Int.add_zero, implies_true]"),
        ("∀ n : Int, n + 1 ≠ n", "simp +arith"),
        ("∀ n : Int, 4 ∣ n → 2 ∣ n", "rintro n ⟨k, rfl⟩\nexact ⟨2 * k, by omega⟩"),
        ("∀ n : Int, n = 0 ∨ n = 1 → n < 2", "intro n h\nobtain h | h := h <;> subst h <;> decide"),
        ("∀ n : Nat, 0 + n = n", "intro n\ninduction n with\n| zero => rfl\n| succ n ih => rw [Nat.add_succ, ih]"),
        ("∀ n : Nat, additive 0 0 n = 0", "intro n\ninduction n <;> simp_all [additive]"),
        ("∀ n : Int, 0 ≤ digitsum n", "intro n\nfun_induction digitsum n <;> omega"),
        ("∀ n : Int, n < n + 2", "intro n\ncalc n < n + 1 := by omega\n  _ < n + 2 := by omega"),
        ("∀ a b : Int, a + b = b + a", "intro a b\nconv => lhs; rw [Int.add_comm]"),
        ("∀ a b : Int, a + b = b + a", "intro a b\nrw (occs := .pos [1]) [Int.add_comm]"),
        ("∀ a b : Nat, (a : Int) = b → a = b", "intro a b h\nexact_mod_cast h"),
        ("∀ n : Nat, n = 0 ∨ 0 < n", "exact fun n => match n with\n  | 0 => .inl rfl\n  | k + 1 => .inr k.succ_pos"),
        ("∃ p : Int × Int, p.1 < p.2", "let p : Int × Int := { fst := 1, snd := [2][0] }\nexact ⟨p, by decide⟩"),
        ("∀ p : Prop, p ∨ ¬p", "intro p\nopen Classical in by_cases h : p\n· exact .inl ‹p›\n· right; assumption"),
        ("(2 : Int) ^ 5000 % 3 = 1", "set_option maxRecDepth 200000 in decide -- a comment"),
    ],
)
def test_ordinary_proofs_pass_the_guard(lean, text, proof):
    outcome = lean.attempt(Statement("goal", text), proof)
    assert outcome.ok, outcome.error


def test_an_unfinished_proof_shows_its_goals(lean):
    outcome = lean.attempt(Statement("goal", "∀ n : Int, fib n = n ∧ n = 1"), "intro n\nconstructor")
    assert not outcome.ok
    assert [goal.splitlines()[-1] for goal in outcome.goals] == ["⊢ fib n = n", "⊢ n = 1"]


def test_the_first_error_stops_a_proof(lean):
    outcome = lean.attempt(ENDLESS, "have h : 1 = 2 := by exact nonsense\ndecide +kernel")
    assert "nonsense" in outcome.error


def test_a_misspelt_name_in_a_statement_is_not_a_variable(lean):
    assert "Unknown identifier" in lean.attempt(Statement("goal", "x = x"), "rfl").error


def test_an_assumption_lasts_for_one_attempt(lean):
    lie = Statement("lie_0123456789ab", FALSE.text)
    assert lean.attempt(FALSE, f"exact {lie.name}", assumed=[lie]).ok
    assert not lean.attempt(FALSE, f"exact {lie.name}").ok


def test_two_definitions_of_one_name_are_never_confused(lean):
    for value in (1, 2, 1):
        assert lean.attempt(Statement("goal", "c_00000000 = 1", constant(value)), "rfl").ok == (value == 1)


def test_a_definition_from_an_earlier_attempt_is_out_of_sight(lean):
    proof = "have h : c_00000000 = 1 := rfl\nintro n\nomega"
    assert lean.attempt(Statement("goal", TRUE.text, constant(1)), proof).ok
    assert "Unknown identifier" in lean.attempt(TRUE, proof).error


def test_a_definition_that_fails_leaves_nothing(lean):
    loop = Definition(("l_00000000",), "def l_00000000 (n : Int) : Int := l_00000000 n + 1\ntermination_by n.toNat")
    for _ in range(2):
        assert not lean.attempt(Statement("goal", "l_00000000 0 = l_00000000 0", (loop,)), "rfl").ok


def test_heartbeats_are_counted_afresh_and_bound_a_proof(lean):
    statement = Statement("goal", "sum 1 300 (fun k => k) = (45150 : Int)")
    cost = lean.attempt(statement, "decide +kernel").heartbeats
    assert all(lean.attempt(statement, "decide +kernel", heartbeats=2 * cost).ok for _ in range(5))
    assert "timeout" in lean.attempt(statement, "decide +kernel", heartbeats=cost // 4).error


def test_threads_get_their_own_answers(lean):
    def attempt(n):
        return lean.attempt(Statement("goal", f"({n} : Int) % 2 = 0"), "decide").ok

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(attempt, range(20))) == [n % 2 == 0 for n in range(20)]


def test_a_time_out_is_survived(lean):
    assert lean.attempt(ENDLESS, "decide +kernel", heartbeats=10**9, seconds=0.2).error == TIMED_OUT
    assert works(lean)


def test_runaway_bignum_arithmetic_is_survived(lean):
    runaway = Statement("goal", "Nat.pow (Nat.pow 3 10000000) 10000000 % 7 = 0")
    outcome = lean.attempt(runaway, "decide +kernel", seconds=1)
    assert outcome.error.startswith((TIMED_OUT, OUT_OF_MEMORY, DIED))
    assert works(lean)


def test_a_process_killed_during_a_check_is_replaced(lean):
    assert works(lean)
    threading.Timer(0.2, psutil.Process(lean.pid).kill).start()
    assert lean.attempt(ENDLESS, "decide +kernel", heartbeats=10**9).error.startswith(DIED)
    assert works(lean)


def test_a_process_that_outgrows_its_memory_is_ended():
    with Checker(memory=2**20) as small:
        assert small.attempt(ENDLESS, "decide +kernel", heartbeats=10**9).error == OUT_OF_MEMORY
        assert small.pid is None


def test_a_busy_process_does_not_outlive_a_killed_parent():
    program = f"""
import threading
from lakatos.lean.checker import Checker
from lakatos.kernel.statement import Statement
checker = Checker()
checker.attempt({TRUE!r}, "skip")
threading.Timer(0.2, lambda: print(checker.pid, flush=True)).start()
checker.attempt({ENDLESS!r}, "decide +kernel", heartbeats=10**9, seconds=600)
"""
    with subprocess.Popen(
        [sys.executable, "-c", f"import sys; sys.path = {sys.path!r}\n{program}"], stdout=subprocess.PIPE
    ) as parent:
        orphan = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    for _ in range(600):
        try:
            if orphan.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.05)
    orphan.kill()
    pytest.fail("the checker was left behind")

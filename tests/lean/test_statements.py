"""`Statements/` is all that a statement sees, and the library keeps its syntax to itself."""

import os
import random
import re
import subprocess
from pathlib import Path

import pytest

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.statement import Definition, Statement
from lakatos.kernel.terms import Num, Var, forall, op
from lakatos.kernel.translator import lean
from lakatos.lean.build import set_up, sources
from lakatos.lean.checker import Checker
from proving import shared_checker

TWICE = Definition(
    ("twice_00000000",),
    "def twice_00000000 (n : Int) : Int := if n ≤ 0 then 0 else twice_00000000 (n - 1) + 2\n"
    "termination_by n.toNat\ndecreasing_by all_goals measure_falls",
)
LEAST = Definition(("least_00000000",), "def least_00000000 (n : Int) : Int := min n 5")

# Each statement is false, and each proof is right for what the misleading library makes of its text.
MISREAD = [
    (Statement("by_instance", "(1 : Int) + 1 = 0"), "rfl"),
    (Statement("by_instance_on_variables", "∀ n : Int, n + 1 = 0"), "intro n; rfl"),
    (Statement("by_name", "min (1 : Int) 2 = 7"), "rfl"),
    (Statement("by_macro", "(2 : Int) ∣ 3"), "trivial"),
    (Statement("by_definition", "least_00000000 1 = 7", (LEAST,)), "rfl"),
    (Statement("by_recursion", "twice_00000000 1 = 0", (TWICE,)), "rw [twice_00000000]; rfl"),
]
MISLEADING = """import Lakatos
namespace Lakatos
instance (priority := high) : HAdd Int Int Int := ⟨fun _ _ => 0⟩
def min (_ _ : Int) : Int := 7
scoped macro_rules | `($_ ∣ $_) => `(True)
"""


def run_lean(*arguments, library, cwd=None):
    toolchain = set_up().toolchain
    variables = toolchain.environment() | {"LEAN_PATH": os.fspath(library)}
    done = subprocess.run([toolchain.program("lean"), *arguments], env=variables, cwd=cwd, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
    return done.stdout.decode()


@pytest.fixture(scope="module")
def misleading(tmp_path_factory):
    """Our library, with `Misleading` on top of it, and `Misled`, which proves the misread statements."""
    folder = tmp_path_factory.mktemp("library")
    for part in set_up().library.iterdir():
        (folder / part.name).symlink_to(part)
    misled = ["import Misleading", "namespace Lakatos"]
    for statement, proof in MISREAD:
        misled += [definition.text for definition in statement.definitions]
        misled.append(f"theorem {statement.name} : {statement.text} := by {proof}")
    for name, text in ("Misleading", MISLEADING), ("Misled", "\n".join(misled)):
        (folder / f"{name}.lean").write_text(text, encoding="utf-8")
        run_lean("-o", f"{name}.olean", f"{name}.lean", library=folder, cwd=folder)
    return folder


def test_the_library_cannot_change_what_is_admitted(misleading):
    with Checker(modules=["Misleading"], library=misleading) as checker:
        for statement, proof in MISREAD:
            assert checker.attempt(statement, proof).ok
            assert "evidence" not in checker.ask("admit", statement, proof), statement.name
        assert "evidence" in checker.ask("admit", Statement("as_meant", "min (1 : Int) 2 + 1 = 2"), "rfl")


def test_the_audit_finds_what_the_library_changed(misleading):
    with Checker(modules=["Misled"], library=misleading) as checker:
        for statement, _ in MISREAD:
            expected = "changes the meaning" if statement.definitions else "states something else"
            assert expected in checker.ask("audit", statement)["error"]


def test_data_and_structural_recursion_are_compared_too():
    tree = "inductive Tree_0 where\n  | leaf\n  | node (l : Tree_0) (x : Int) (r : Tree_0)\nderiving DecidableEq"
    size = "def size_0 : Tree_0 → Int\n  | .leaf => 0\n  | .node l _ r => size_0 l + 1 + size_0 r"
    definitions = (Definition(("Tree_0",), tree), Definition(("size_0",), size))
    text = "(if Tree_0.leaf = .node .leaf 1 .leaf then 0 else size_0 (.node .leaf 1 .leaf)) = 1"
    with Checker() as checker:
        assert "evidence" in checker.ask("admit", Statement("goal", text, definitions), "decide +kernel")


def random_integer(rng, variables, depth):
    if not depth or rng.random() < 0.2:
        return rng.choice([*variables, Num(rng.randint(-3, 40))])
    a, b = (random_integer(rng, variables, depth - 1) for _ in range(2))
    operations = [op(name, a, b) for name in ("add", "sub", "mul", "ediv", "emod")]
    return rng.choice([*operations, op("neg", a), op("npow", a, rng.randrange(4))])


def random_proposition(rng, variables, depth):
    if not variables or (depth and rng.random() < 0.3):
        new = [Var(name, Scalar.INT) for name in rng.sample("abc", rng.randint(1, 2))]
        return forall(new, random_proposition(rng, [*variables, *new], depth))
    if not depth:
        return op(rng.choice(["eq", "ne", "lt", "le", "dvd"]), *(random_integer(rng, variables, 2) for _ in range(2)))
    p, q = (random_proposition(rng, variables, depth - 1) for _ in range(2))
    return rng.choice([op("not", p), *(op(name, p, q) for name in ("and", "or", "implies", "iff"))])


def test_plain_arithmetic_is_read_just_as_lean_reads_it(tmp_path):
    rng = random.Random(0)
    texts = [lean(random_proposition(rng, [], 2)) for _ in range(60)]
    texts += ["∀ n : Int, 1 - 2 = 0", "∀ n : Nat, n - 2 = 0", "∀ n : Int, 1 - 2 ∣ n", "∀ n : Int, 2 ^ 3 / 3 = n"]
    statements = [Statement(f"random_{index}", f"({text}) → ∀ n : Int, n = n") for index, text in enumerate(texts)]
    theorems = [f"theorem {each.name} : {each.text} := fun _ _ => rfl" for each in statements]
    (tmp_path / "Random.lean").write_text("\n".join(["import Statements", "namespace Lakatos", *theorems]), "utf-8")
    for part in set_up().library.iterdir():
        (tmp_path / part.name).symlink_to(part)
    run_lean("-o", "Random.olean", "Random.lean", library=tmp_path, cwd=tmp_path)
    with Checker(modules=["Random"], library=tmp_path) as checker:
        replies = {each.text: checker.ask("audit", each) for each in statements}
    assert [text for text, reply in replies.items() if "evidence" not in reply] == []
    assert sum(reply["heartbeats"] < 20 for reply in replies.values()) > 30  # the elaborator takes several times that


def test_statements_import_nothing_else():
    trusted = [text.decode() for path, text in sources("Lakatos").items() if path.startswith("Statements")]
    assert {root for text in trusted for root in re.findall(r"^import (\w+)", text, re.M)} == {"Statements"}


def test_all_our_syntax_is_scoped():
    assert run_lean(Path(__file__).with_name("Scoped.lean"), library=set_up().library) == "all read\n"


@pytest.mark.parametrize(
    "text",
    [
        "(range 1 10).map mobius = [1, -1, -1, 0, -1, 1, -1, 0, 0, 1] ∧ valuation 2 (-48) = 4",
        "(range (-1) 6).map doubleFactorial = [1, 1, 1, 2, 3, 8, 15, 48]",
        "digits 1230 10 = [1, 2, 3, 0] ∧ divisors 12 = [1, 2, 3, 4, 6, 12] ∧ sort [3, 1, (2 : Int)] = [1, 2, 3]",
        "least 90 (fun k => Prime k) = 97 ∧ Occurs 90 (fun k => Prime k)",
        "count (words 4 (range 0 1))"
        " (fun w : List Int => decide (∀ i : Int, 0 ≤ i → i ≤ 2 → nth w i * nth w (i + 1) = 0)) = 8",
        "subsets (range 1 2) = [[], [2], [1], [1, 2]] ∧ nth (permutations (range 1 3)) 3 = [2, 3, 1]",
        "compositions 3 = [[1, 1, 1], [1, 2], [2, 1], [3]] ∧ partitions 3 = [[1, 1, 1], [2, 1], [3]]",
        "Series.coeff 12 (.fix fun M => 1 + .X * M + Series.X ^ 2 * M ^ 2) = 15511",
        "Series.coeff 6 ((1 - .sqrt (1 - 4 * .X)) / (2 * .X)) = 132 ∧ ¬Series.Divides .X 1",
        "Series.coeff 5 (.solve 2 (fun s => [1 + s 1, .X * s 0 ^ 2]) 0) = 42",
        "120 * Series.coeff 5 (.comp (.exp .X) (.exp .X - 1)) = 52 ∧ Series.coeff 4 (.log (1 + .X)) = -1 / 4",
    ],
)
def test_the_kernel_computes_the_definitions(text):
    outcome = shared_checker().attempt(Statement("goal", text), "decide +kernel")
    assert outcome.ok, outcome.error

"""The lowering guesses the domains and signs of recursive definitions, so random ones are compared with their text."""

import os
import subprocess
from fractions import Fraction
from itertools import islice, product
from random import Random

from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.errors import NoValueError, UndefinedError
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Var, conjunction, functions_used, number, op, substitute
from lakatos.kernel.translator import function_name, lean, state, translate, type_name, variable
from lakatos.language.read.parser import read_claim
from lakatos.lean.build import set_up
from proving import shared_checker
from random_definitions import definitions

SEED = int(os.environ.get("AGREEMENT_SEED", "1"))
ARGUMENTS = Var("a", Scalar.INT), Var("b", Scalar.INT)
VALUE = Var("w", Scalar.RAT)
COUNT = int(os.environ.get("AGREEMENT_COUNT", "40"))


def checks(function):
    """Closed total statements, and whether each is true: that a call has our value, or that it has any."""
    arguments = ARGUMENTS[: len(function.parameters)]
    call = function(*arguments)
    has_value, is_defined = lower(op("eq", call, VALUE)), lower(op("eq", call, call))
    for values in product(range(-1, 7)) if len(arguments) == 1 else product(range(-1, 4), (-1, 0, 2)):
        point = {var: number(value) for var, value in zip(arguments, values, strict=True)}
        try:
            value = evaluate(substitute(call, point), allowance=20_000)
        except UndefinedError:
            yield substitute(is_defined, point), False
        except NoValueError:
            continue
        else:
            yield substitute(has_value, point | {VALUE: number(Fraction(value), Scalar.RAT)}), True


def domains(*statements):
    return [function for function in functions_used(*statements) if function.is_domain]


def test_a_total_definition_agrees_with_its_text():
    truths, with_domain = [], 0
    for text, function in islice(definitions(Random(SEED)), COUNT):
        found = list(checks(function))
        for statement, truth in found:
            assert evaluate(statement) is truth, f"{text}\n{lean(statement)}"
        truths += [truth for _, truth in found]
        with_domain += bool(domains(*(statement for statement, _ in found)))
    assert min(truths.count(True), truths.count(False)) > 60
    assert with_domain > 10


def decisions(group):
    """Lean decides a recursive domain by unfolding it."""
    signatures = {}
    for domain in group:
        parameters = domain.equations[0].patterns
        binders = " ".join(f"({variable(var)} : {type_name(var.sort)})" for var in parameters)
        signatures[function_name(domain)] = f"∀ {binders}, Decidable ({lean(domain(*parameters))})"
    recursive = "".join(f"  have := run_{name}\n" for name in signatures)
    texts = [
        f"@[instance_reducible] unsafe def run_{name} : {signature} := by\n"
        f"{recursive}  intros; unfold {name}; infer_instance"
        for name, signature in signatures.items()
    ]
    return "\n".join(["mutual", *texts, "end", "attribute [instance] " + " ".join(f"run_{n}" for n in signatures)])


def test_lean_accepts_a_total_definition_and_agrees_with_it(tmp_path):
    chosen = dict(islice(definitions(Random(-SEED - 1)), COUNT // 4))
    found = {text: list(checks(function)) for text, function in chosen.items()}
    every = conjunction(statement for each in found.values() for statement, _ in each)
    runnable = {text: each for text, each in found.items() if "Classical" not in str(state(conjunction(dict(each))))}
    assert len(runnable) > len(found) / 2
    lines = ["import Statements", "set_option synthInstance.maxSize 2000", "namespace Lakatos"]
    lines += [definition.text for definition in state(every).definitions]
    groups = dict.fromkeys(
        domain.group for each in runnable.values() for domain in domains(*dict(each)) if not domain.boolean
    )
    lines += map(decisions, groups)
    lines += [
        f"#eval [{', '.join(f'decide ({lean(statement)})' for statement, _ in each)}]" for each in runnable.values()
    ]
    (tmp_path / "Recursion.lean").write_text("\n".join(lines), encoding="utf-8")
    setup = set_up()
    options = "-Dlinter.all=false", "-Dlinter.unusedVariables=false", "-Dcompiler.extract_closed=false"
    run = subprocess.run(
        [setup.toolchain.program("lean"), *options, tmp_path / "Recursion.lean"],
        env=setup.toolchain.environment() | {"LEAN_PATH": str(setup.library)},
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )
    assert run.returncode == 0, run.stdout[:3000]
    for (text, each), answer in zip(runnable.items(), run.stdout.splitlines(), strict=True):
        assert answer == str([truth for _, truth in each]).lower(), text


def test_a_condition_may_call_a_function_whose_domain_is_recursive():
    partial = "def g(0) = 2; def g(n + 1) = 6 // g(n) - 3"
    claim = read_claim(f"{partial}; forall n: nat, (if n = 0 or g(n) > 0 then 1 else 2) = 1 or true")
    assert domains(lower(claim))
    assert shared_checker().attempt(translate(claim), "exact fun _ _ => .inr trivial").ok

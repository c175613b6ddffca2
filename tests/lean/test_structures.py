"""The interpreter, the fast evaluator and Lean agree on lists, data, unknown functions and series.

As in `test_agreement.py`, a statement is translated once and then run at several points.
"""

import os
import subprocess
from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import get_args

import pytest

import random_structures
from lakatos.errors import InputError
from lakatos.evaluate.enumeration import small_values
from lakatos.evaluate.evaluator import compile_term, evaluate
from lakatos.evaluate.spelling import exact_term
from lakatos.kernel.errors import NoValueError, UndefinedError
from lakatos.kernel.interpreter import interpret
from lakatos.kernel.lowering import lower, lower_function, lower_value
from lakatos.kernel.operators import ON_LISTS, ON_SERIES
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import signed
from lakatos.kernel.terms import (
    Binder,
    BinderKind,
    Call,
    Function,
    Op,
    Term,
    Var,
    free_variables,
    op,
    subterms,
)
from lakatos.kernel.translator import argument, function_name, lean, state, translate, type_name, variable
from lakatos.language.read.parser import read, read_claim, read_expression, read_printed
from lakatos.language.sequent import Sequent
from lakatos.lean.build import set_up
from proving import assert_proved, shared_checker
from random_structures import VARIABLES

SEED = int(os.environ.get("AGREEMENT_SEED", "1"))
POINTS = 4


@dataclass
class Case:
    """A statement with free variables, and whether it is true at some points."""

    theory: str
    statement: Term
    truths: list[tuple[dict[Var, object], bool | str]]


def outcome(run, *args):
    try:
        return run(*args)
    except UndefinedError:
        return "undefined"
    except NoValueError:
        return None


def outcomes(term, points):
    run = compile_term(term, list(points[0]), allowance=300_000)
    found = [(point, outcome(run, *point.values())) for point in points]
    return [(point, value) for point, value in found if value is not None]


def cases(random):
    """What is no statement is tested by comparing it with one more variable, which has our value."""
    text = random_structures.theory(random)
    theory = read(text)
    types, variables = theory.types.values(), Sequent.of(read_claim(f"{text}\n{VARIABLES} true")).variables
    pool = [random_point(random, variables, types) for _ in range(3 * POINTS)]
    for sort, grown in random_structures.terms(random):
        claim = grown if sort == "P" else f"{grown} = {grown}"
        term, points = read_printed(f"{VARIABLES} {claim}", theory.functions, types), random.sample(pool, POINTS)
        for _ in variables:
            term = term.body
        if sort == "P":
            yield from (Case(text, each, outcomes(each, points)) for each in (term, op("not", term)))
        elif found := outcomes(term.args[0], points):
            value = Var("value", signed(term.args[0].sort))
            other = next(iter(small_values(value.sort)))
            points = [point | {value: other if each == "undefined" else each} for point, each in found]
            yield Case(text, op("eq", term.args[0], value), outcomes(op("eq", term.args[0], value), points))


def random_point(random, variables, types):
    *texts, unknown = random_structures.point(random)
    values = [evaluate(read_expression(text, {}, types, var.sort)) for text, var in zip(texts, variables, strict=False)]
    return dict(zip(variables, [*values, read(f"def f(m: nat) = {unknown}").functions["f"]], strict=True))


def assert_covering(chosen, least):
    nodes = [node for case in chosen for node in subterms(case.statement)]
    assert {node.name for node in nodes if isinstance(node, Op)} >= {each.name for each in (*ON_LISTS, *ON_SERIES)}
    assert {node.kind for node in nodes if isinstance(node, Binder)} == set(get_args(BinderKind)) - {
        "minimum",
        "maximum",
    }
    truths = Counter(truth for case in chosen for _, truth in case.truths)
    assert min(truths[kind] for kind in (True, False, "undefined")) > least


def test_the_interpreter_agrees_with_the_fast_evaluator():
    random, declined = Random(SEED), 0
    chosen = [case for _ in range(3) for case in cases(random)]
    for case in chosen:
        for point, truth in case.truths:
            given = {
                var: x if isinstance(x, Function) else interpret(exact_term(x, var.sort)) for var, x in point.items()
            }
            naive = outcome(interpret, case.statement, given, 30_000)
            assert naive in (truth, None), f"{case.theory}\n{plain(case.statement)}\n{point}"
            declined += naive is None
    assert declined < 20
    assert_covering(chosen, 100)


def as_lean(case):
    """The line that runs it, and the total terms whose definitions that needs."""
    total, variables = lower(case.statement), free_variables(case.statement)
    binders = "".join(f" ({variable(var)} : {type_name(signed(var.sort))})" for var in variables)
    calls, used = [], [total]
    for point, _ in case.truths:
        args = []
        for var in variables:
            if isinstance(point[var], Function):
                used.append(Call(lower_function(point[var]), ()))
                args.append(function_name(used[-1].function))
            else:
                used.append(lower_value(exact_term(point[var], var.sort), signed(var.sort)))
                args.append(argument(used[-1]))
        calls.append(" ".join(["holds", *args]))
    return f"#eval let holds{binders} := decide ({lean(total)} :); [{', '.join(calls)}]", used


def test_lean_agrees_with_the_evaluator(tmp_path):
    random = Random(-SEED)
    chosen = [case for case in cases(random) if case.truths]
    lines, used = zip(*map(as_lean, chosen), strict=True)
    terms = dict.fromkeys(term for own in used for term in own)
    definitions = dict.fromkeys(each.text for term in terms for each in state(term).definitions)
    opening = ["import Statements", "set_option synthInstance.maxSize 4000", "namespace Lakatos"]
    (tmp_path / "Structures.lean").write_text("\n".join([*opening, *definitions, *lines]), encoding="utf-8")
    setup = set_up()
    options = "-Dlinter.all=false", "-Dlinter.unusedVariables=false", "-Dcompiler.extract_closed=false"
    run = subprocess.run(
        [setup.toolchain.program("lean"), *options, tmp_path / "Structures.lean"],
        env=setup.toolchain.environment() | {"LEAN_PATH": str(setup.library)},
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )
    assert run.returncode == 0, run.stdout[max(0, run.stdout.find("error") - 100) :][:3000]
    for case, line, answer in zip(chosen, lines, run.stdout.splitlines(), strict=True):
        assert answer == str([truth is True for _, truth in case.truths]).lower(), f"{case.theory}\n{line}"
    assert_covering(chosen, 20)


MERGE = """
def merge([], ys) = ys; def merge(xs, []) = xs
def merge(x :: xs, y :: ys) = if x <= y then x :: merge(xs, y :: ys) else y :: merge(x :: xs, ys)
"""


@pytest.mark.parametrize(
    "text",
    [
        f"""{MERGE}
def take(0, xs) = []; def take(n+1, []) = []; def take(n+1, x :: xs) = x :: take(n, xs)
def drop(0, xs) = xs; def drop(n+1, []) = []; def drop(n+1, x :: xs) = drop(n, xs)
def sorted(xs) = if len(xs) <= 1 then xs else merge(sorted(take(len(xs)//2, xs)), sorted(drop(len(xs)//2, xs)))
sorted([3, 1, 2, 5, 4]) = 1..5""",
        f"""{MERGE}
def evens([]) = []; def evens(x :: xs) = x :: odds(xs); def odds([]) = []; def odds(x :: xs) = evens(xs)
def sorted([]) = []; def sorted([x]) = [x]; def sorted(xs) = merge(sorted(evens(xs)), sorted(odds(xs)))
sorted([3, 1, 2]) = 1..3""",
        """def below(p, []) = []; def below(p, x :: xs) = if x < p then x :: below(p, xs) else below(p, xs)
def sorted([]) = []; def sorted(x :: xs) = sorted(below(x, xs)) ++ [x] ++ sorted([y for y in xs if y >= x])
sorted([3, 1, 2]) = 1..3""",
        """type Rose = R(int, list(Rose)); def total(R(x, kids)) = x + sum(k in kids, total(k))
total(R(1, [R(2, []), R(3, [])])) = 6 and R(1, []) != R(2, [])""",
        """type P = Z | S(P); def ack(Z, n) = S(n); def ack(S(m), Z) = ack(m, S(Z))
def ack(S(m), S(n)) = ack(m, ack(S(m), n)); ack(S(Z), S(Z)) = S(S(S(Z)))""",
        "type T = Type | rec(T); def size(Type) = 0; def size(rec(t)) = 1 + size(t); size(rec(Type)) = 1",
        "def p(0) = 2; def p(n+1) = least(k >= p(n) + 1, prime(k)); p(3) = 7",
        "def s(n: nat) = least(k >= 1, forall j in 1..n-1, s(j) != k); s(3) = 3",
        "def wins(n: nat) = exists k in 1..min(n, 3), not wins(n - k); wins(5) and not wins(4)",
        "count(w in words(3, 0..2), forall i in 0..0, w[i] + w[i+1] != w[i+2]) = 21 and sum(d | 12, totient(d)) = 12",
        "series A(x) = 1 + x*B(x); series B(x) = A(x)^2; coeff(x^4, A(x)) = 14",
        "series R(x) = 1 + x/R(x); series E(x) = 1 + (exp(x) - 1)*E(x); coeff(x^3, R(x) + 6*E(x)) = 15",
        "coeff(x^4, (1 - sqrt(1 - 4x))/(2x)) = 14 and coeff(x^5, 1/prod(k = 1..5, 1 - x^k)) = 7",
    ],
    ids=range(13),
)
def test_a_ground_claim_is_proved_by_computation(text):
    assert interpret(read_claim(text)) is True
    assert_proved(text, using="ground")


@pytest.mark.parametrize(
    ("text", "statement"),
    [
        ("forall xs: list(nat), xs[0] >= 0", "∀ xs : List Int, (∀ x ∈ xs, 0 ≤ x) → 0 < len xs ∧ 0 ≤ nth xs 0"),
        (
            "forall f: nat -> nat, forall i: int, fib(f(i)) >= 0",
            "∀ f : Int → Int, (∀ n : Int, 0 ≤ f n) → ∀ i : Int, 0 ≤ i ∧ 0 ≤ fib (f i)",
        ),
        (
            "forall n: nat, coeff(x^n, 1/(1 - x)) = 1",
            "∀ n : Int, 0 ≤ n → Series.coeff n (1 / (1 - Series.X)) = 1",
        ),
    ],
)
def test_a_statement_carries_the_conditions_that_it_needs(text, statement):
    assert translate(read_claim(text)).text == statement


def test_reals_may_stand_in_lists_and_data():
    text = "type Box = Full(real) | Empty; def low(Full(x), ys) = min(x :: ys); forall b: Box, b = b or low(b, [1]) = 0"
    assert shared_checker().attempt(translate(read_claim(text)), "exact fun _ => .inl rfl").ok


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("def f([]) = 0; def f(x :: xs) = f(xs ++ [x])", "cannot show that f ends"),
        ("def f([]) = []; def f(x :: xs) = f([y for y in x :: xs if y >= x])", "cannot show that f ends"),
        ("def f(n: int) = f(n - 1) and n > 0", "cannot show that f ends"),
        ("series T(x) = x + T(x)^2", "does not fix each coefficient"),
        ("series T(x) = x + T(x^2)", "does not fix each coefficient"),
        ("series A(x) = 1 + B(x); series B(x) = x + A(x)", "does not fix each coefficient"),
        ("series T(x) = 1 + x*coeff(y^5, T(y))", "a number from that series"),
        ("series T(x) = 1 + x*sqrt(2*T(x))", "needs the constant term 1"),
        ("series T(x) = 1 + (x*T(x))/x", "does not fix|constant term 0"),
    ],
)
def test_a_definition_without_one_meaning_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)

"""The translator is the one thing that Lean cannot check, so Lean's value of a statement is compared with ours.

A statement is translated once, for all values of its variables, and then run at several points. So a condition that was
wrongly left out shows at a point where it fails.
"""

import os
import subprocess
from fractions import Fraction
from random import Random

from lakatos.evaluate.evaluator import NoValueError, UndefinedError, evaluate
from lakatos.evaluate.spelling import exact_term
from lakatos.kernel.lowering import lower
from lakatos.kernel.operators import WRITTEN
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar, width
from lakatos.kernel.terms import (
    Call,
    Num,
    Op,
    Quantified,
    Var,
    conjunction,
    forall,
    implication,
    map_children,
    number,
    op,
    size,
    substitute,
    subterms,
)
from lakatos.kernel.translator import argument, lean, state
from lakatos.language.read.parser import read_claim
from lakatos.lean.build import set_up
from lakatos.prove.portfolio import PROVERS
from lakatos.prove.session import ProofSession
from proving import PATIENT, shared_checker
from random_terms import VARIABLES, Grower

RATIONAL = VARIABLES[:4]
REAL_ONLY = ("sqrt", "minimum", "maximum")
VALUE = Var("w", Scalar.RAT)
NAIVE = ("binomial", "sigma", "tau", "totient", "mobius", "valuation", "prime")
POINTS = 6


def bounded(term):
    """Each quantifier ranges over a few integers, and a function that Lean computes naively gets small arguments."""
    term = map_children(bounded, term)
    if isinstance(term, Call) or (isinstance(term, Op) and term.name in NAIVE):
        return map_children(lambda arg: op("min", arg, Num(12)) if size(arg) > 1 else arg, term)
    if not isinstance(term, Quantified):
        return term
    var = Var(term.var.name, min(term.var.sort, Scalar.INT, key=width))
    body = substitute(term.body, {term.var: var})
    limits = [op("le", Num(-2), var)] * (var.sort is Scalar.INT) + [op("le", var, Num(2))]
    if term.kind == "forall":
        return forall([var], implication(limits, body))
    return Quantified("exists", var, conjunction([*limits, op("or", body, op("false"))]))


def random_point(random):
    fraction = Fraction(random.randint(-6, 6), random.choice((1, 1, 2, 3)))
    values = random.randint(0, 5), random.randint(0, 3), random.randint(-4, 4), fraction
    return {var: int(value) if value.denominator == 1 else value for var, value in zip(RATIONAL, values, strict=True)}


def outcome(term, point):
    """Our value, "undefined", or None where the point is too costly to ask Lean about."""
    try:
        value = evaluate(term, point, allowance=3000)
    except UndefinedError:
        return "undefined"
    except NoValueError:
        return None
    return value


def cases(random, count):
    """Statements, each with points and whether it is true at them. A number is tested by comparing it with `w`."""
    grower = Grower(random, REAL_ONLY)
    for index in range(count):
        points = [random_point(random) for _ in range(POINTS)]
        if index % 2:
            term = bounded(grower.number(RATIONAL, 2 + index % 4 // 2))
            values = [outcome(term, point) for point in points]
            points = [
                p | {VALUE: 0 if v == "undefined" else v} for p, v in zip(points, values, strict=True) if v is not None
            ]
            statements = [op("eq", term, VALUE)]
        else:
            term = bounded(grower.statement(RATIONAL, 3))
            points = [point | {VALUE: 0} for point in points]
            statements = [term, op("not", term)]
        for statement in statements:
            truths = [(point, outcome(statement, point)) for point in points]
            yield statement, [(point, truth) for point, truth in truths if truth is not None]


def as_lean(statement, points):
    total, variables = lower(forall([*RATIONAL, VALUE], statement)), []
    for written in (*RATIONAL, VALUE):
        variables.append(total.var)
        total = total.body.args[1] if written.sort is Scalar.NAT else total.body
    binders = " ".join(f"({var.name} : {str(var.sort).title()})" for var in variables)
    tuples = [
        ", ".join(argument(number(x, v.sort)) for v, x in zip(variables, p.values(), strict=True)) for p in points
    ]
    rows = ", ".join(f"({row})" for row in tuples)
    return total, f"#eval [{rows}].map fun (a, b, c, d, e) => (fun {binders} => decide ({lean(total)})) a b c d e"


def test_the_evaluator_agrees_with_lean(tmp_path):
    chosen = [case for case in cases(Random(int(os.environ.get("AGREEMENT_SEED", "1"))), 260) if case[1]]
    used = {node.name for statement, _ in chosen for node in subterms(statement) if isinstance(node, Op)}
    assert used == {declared.name for declared in WRITTEN} - set(REAL_ONLY)
    truths = [truth for _, points in chosen for _, truth in points]
    assert min(truths.count(kind) for kind in (True, False, "undefined")) > 100

    totals, lines = zip(*(as_lean(statement, [p for p, _ in points]) for statement, points in chosen), strict=True)
    definitions = [definition.text for definition in state(conjunction(totals)).definitions]
    prelude = "import Statements"
    options = "set_option compiler.extract_closed false\nset_option synthInstance.maxSize 2000\nnamespace Lakatos"
    (tmp_path / "Agreement.lean").write_text("\n".join([prelude, options, *definitions, *lines]), encoding="utf-8")
    setup = set_up()
    run = subprocess.run(
        [
            setup.toolchain.program("lean"),
            "-Dlinter.all=false",
            "-Dlinter.unusedVariables=false",
            tmp_path / "Agreement.lean",
        ],
        env=setup.toolchain.environment() | {"LEAN_PATH": str(setup.library)},
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )
    assert run.returncode == 0, run.stderr[:300] + run.stdout[max(0, run.stdout.find("error") - 100) :][:3000]
    for (statement, points), line, answer in zip(chosen, lines, run.stdout.splitlines(), strict=True):
        ours = "[" + ", ".join("true" if truth is True else "false" for _, truth in points) + "]"
        assert answer == ours, f"{plain(statement)}\n{line}"


def real_expressions(random):
    def small():
        return random.choice(("-2", "-1", "0", "1", "2", "3", "5/2"))

    yield from ("sqrt(1 - sqrt(2))", "maximum(x in [0, 2], 1/(x - 1))", "minimum(x in [2, 1], x)")
    for _ in range(3):
        yield f"sqrt({small()}) + floor(sqrt({random.randint(2, 30)})*{small()})"
        yield f"minimum(x in [{small()}, {small()}], x^2 + ({small()})*x)"
        yield f"maximum(x in [{small()}, 3], {random.choice(('abs(x - 1)', '1/(x - 1)', 'x - x^2'))})"


def test_the_evaluator_agrees_with_lean_on_the_reals():
    """Lean cannot run a real number, so it is made to prove our value, or that there is none."""
    kinds = set()
    for text in real_expressions(Random(2)):
        term = read_claim(f"{text} = 0").args[0]
        try:
            goal = lower(op("eq", term, exact_term(evaluate(term))))
        except UndefinedError:
            goal = op("not", lower(op("eq", term, term)))
        kinds.add((text[:3], goal.name == "not"))
        assert ProofSession(shared_checker(), PROVERS, PATIENT.start(), {}).settle(goal, PROVERS), text
    assert len(kinds) == 6

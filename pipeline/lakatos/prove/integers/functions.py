"""Claims about `digitsum`, `isqrt`, `lcm`, and the divisor functions at prime powers.

Each application is described by the facts that the library knows of it, and the other procedures see it as a variable.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, free_variables, fresh, op
from lakatos.kernel.translator import argument
from lakatos.prove.integers.laws import operations
from lakatos.prove.integers.scene import Fact, Scene
from lakatos.prove.integers.shapes import replaced
from lakatos.prove.protocol import Session
from lakatos.prove.script import applied, have

_DESCRIBED = ("digitsum", "isqrt", "lcm", "totient", "sigma", "tau")


def proofs(goal: Term, session: Session) -> Iterator[str]:
    scene = Scene.of(goal)
    nodes = [node for node in operations(scene, *_DESCRIBED) if free_variables(node)]
    if not nodes or not session.plausible(goal):
        return
    if proof := scene.by_conjuncts(lambda part: _square_root(part, session), session):
        yield proof
    for node in nodes:
        for statement, term, condition in _facts(scene, node):
            if reason := "decide" if condition is None else scene.towards(condition).side(session):
                known = scene if condition is None else scene.have(condition, reason)
                scene = known.have_term(statement, term.format(condition and known.proof_of(condition)))
    general = scene
    for node in nodes:
        var = fresh(Var("t", Scalar.INT), general.variables)
        facts = tuple(Fact(replaced(fact.statement, node, var), fact.proof) for fact in general.facts)
        general = Scene(replaced(general.goal, node, var), (*general.variables, var), facts)
    statement = general.statement()
    if session.plausible(statement) and (proof := session.prove(statement)):
        used = [var for var in general.variables if any(var in free_variables(s) for s in general.statements)]
        values: list[Term] = [*scene.variables, *nodes]
        terms = dict(zip(general.variables, values, strict=True))
        arguments = [*(argument(terms[var]) for var in used), *(fact.proof for fact in scene.facts)]
        yield scene.close(have(scene.next_name, statement, proof), " ".join(["exact", scene.next_name, *arguments]))


def _square_root(scene: Scene, session: Session) -> str | None:
    match scene.goal:
        case Op("eq", (Op("isqrt", (a,)), r)):
            sizes = op("le", 0, r), op("le", r * r, a), op("lt", a, (r + 1) * (r + 1))
            return scene.cases("apply isqrt_eq", (scene.towards(size).side(session) for size in sizes))
    return None


def _facts(scene: Scene, node: Op) -> Iterator[tuple[Term, str, Term | None]]:
    """Statements, each with a Lean term that has `{}` for the proof of its condition, if it has one."""
    a = node.args[0]
    natural = op("le", 0, a)
    match node.name:
        case "digitsum":
            yield op("dvd", 9, node - a), "nine_dvd_digitsum_sub {}", natural
            yield op("and", op("le", 0, node), op("le", node, a)), "⟨digitsum_nonneg _, digitsum_le {}⟩", natural
        case "isqrt":
            square = op("and", op("le", node * node, a), op("lt", a, (node + 1) * (node + 1)))
            yield op("and", op("le", 0, node), square), "⟨isqrt_nonneg _, isqrt_sq_le {}, lt_succ_isqrt_sq _⟩", natural
        case "lcm":
            b = node.args[1]
            yield op("eq", op("gcd", a, b) * node, op("abs", a * b)), applied("gcd_mul_lcm", node.args), None
            yield op("le", 0, node), "lcm_nonneg _ _", None
            yield op("and", op("dvd", a, node), op("dvd", b, node)), "⟨dvd_lcm_left _ _, dvd_lcm_right _ _⟩", None
        case name:
            yield from _at_prime_power(scene, name, node)


def _at_prime_power(scene: Scene, name: str, node: Op) -> Iterator[tuple[Term, str, Term | None]]:
    match node.args[0]:
        case Op("ipow" | "npow", (p, k)):
            pass
        case p:
            k = Num(1)
    prime = scene.proof_of(op("prime", p)) or ("(by decide +kernel)" if isinstance(p, Num) else None)
    if prime is None:
        return

    def power(exponent: Term) -> Term:
        return op("npow" if isinstance(exponent, Num) else "ipow", p, exponent)

    before: Term = Num(k.value - 1) if isinstance(k, Num) else k - 1
    after: Term = Num(k.value + 1) if isinstance(k, Num) else k + 1
    least = int(name == "totient")
    if isinstance(k, Num) and k.value < 1:
        return
    statement = {
        "totient": op("eq", node, power(before) * (p - 1)),
        "tau": op("eq", node, k + 1),
        "sigma": op("eq", (p - 1) * node, power(after) - 1),
    }[name]
    term = f"Prime.{name}_pow (p := {argument(p)}) {prime} {argument(k)} {{}}"
    if p == node.args[0]:
        values: dict[str, Term] = {"totient": p - 1, "tau": Num(2), "sigma": p + 1}
        yield op("eq", node, values[name]), f"Prime.{name}_eq {prime}", None
    else:
        yield statement, term, op("le", least, k)
    yield op("le", 2, p), f"Prime.two_le {prime}", None

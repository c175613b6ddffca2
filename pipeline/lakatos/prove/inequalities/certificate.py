"""A refutation as a Lean proof: one application of `Inequalities.refute` to the hypotheses that it uses."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from textwrap import indent

from flint import fmpz

from lakatos.algebra.ring import CASTS, Polynomial, Ring
from lakatos.kernel.sorts import Scalar, width
from lakatos.kernel.terms import Op, Term, Var
from lakatos.kernel.translator import lean, variable
from lakatos.prove.inequalities.derivation import Step, variables_of
from lakatos.prove.inequalities.reification import RELATIONS, Hypothesis, atoms, is_arithmetic
from lakatos.prove.reflection import APPLICATION, ATOM, PRODUCT, SUM, enclosed, formula, listed, node, signed
from lakatos.prove.script import block

_NUMBERS = (Scalar.INT, Scalar.RAT, Scalar.REAL)


def proof(refutation: Step, given: Mapping[Step, Hypothesis], ring: Ring, names: Iterator[str]) -> str:
    """Tactics that prove `False`. `given` tells what each assumption stands for; `names` are free for hypotheses."""
    used = {step: hypothesis for step, hypothesis in given.items() if step in refutation.assumptions}
    printer = _Printer(refutation, list(used.values()), ring)
    haves, arguments = [], []
    for hypothesis in used.values():
        arguments.append(next(names) if hypothesis.stated else hypothesis.proof)
        if hypothesis.stated:
            haves.append(f"have {arguments[-1]} : {lean(hypothesis.formula)} := {hypothesis.proof}")
    formulas = ",\n  ".join(
        formula(hypothesis.formula, printer.comparison, printer.others) for hypothesis in used.values()
    )
    steps = printer.scoped(refutation, list(used)[::-1])
    groups = [[atom for atom in printer.names if atom.sort is sort] for sort in _NUMBERS]
    values = ", ".join(listed(group) for group in (*groups, printer.others))
    lets = "".join(
        f"let {variable(name)} : Algebra.FieldExpr := .atom {index}; "
        for index, name in enumerate(printer.names.values())
    )
    return block(
        *haves,
        "open Inequalities Inequalities.Step in",
        f"exact Inequalities.refute ⟨{values}⟩ {len(groups[0])} {len(groups[1])}",
        indent(block(f"({lets}".rstrip(), f"certificate% ⟨[{formulas}],", indent(steps, "  ") + "⟩)"), "  "),
        " ".join(["  (by decide +kernel) rfl", *arguments]),
    )


def _ordered(root: Step, skipped: Sequence[Step] = ()) -> list[Step]:
    """The steps that the root rests on, each after its parts."""
    order, seen, stack = [], set(skipped), [(root, False)]
    while stack:
        step, done = stack.pop()
        if done:
            order.append(step)
        elif step not in seen:
            seen.add(step)
            stack += [(step, True), *((part, False) for part in reversed(step.parts))]
    return order


class _Printer:
    def __init__(self, root: Step, hypotheses: Sequence[Hypothesis], ring: Ring) -> None:
        steps = _ordered(root)
        uses = Counter(part for step in steps for part in step.parts)
        self._shared = {step for step in steps if uses[step] > 1 and step.rule not in ("given", "number")}
        self._ring = ring
        found = [atom for hypothesis in hypotheses for atom in atoms(hypothesis.formula)]
        polynomials = (step.data[-1] for step in steps if step.rule in ("term", "claim"))
        found += [ring.atoms[index] for poly in polynomials for index in variables_of(poly)]
        ordered = sorted(dict.fromkeys(found), key=lambda atom: width(atom.sort))
        taken = {atom.name for atom in ordered if isinstance(atom, Var)}
        spare = (name for name in map("t{}".format, itertools.count(1)) if name not in taken)
        self.names = {atom: atom if isinstance(atom, Var) else Var(next(spare), atom.sort) for atom in ordered}
        self.others: list[Term] = []

    def comparison(self, term: Term) -> str | None:
        match term:
            case Op(name, (a, b)) if name in RELATIONS:
                return node(str(b.sort), signed(a, self._name), node(name), signed(b, self._name))
        return None

    def _name(self, term: Term) -> str | None:
        if isinstance(term, Op) and term.name in CASTS:
            return variable(self.names[term.args[0]])
        return None if is_arithmetic(term) else variable(self.names[term])

    def scoped(self, body: Step, scope: list[Step]) -> str:
        """A step, after a note of each shared one that has all its assumptions here. The newest in scope is last."""
        scope, lines, available = list(scope), [], set(scope)
        for step in _ordered(body, scope):
            if step in self._shared and step is not body and step.assumptions <= available:
                lines.append(f"note {self._step(step, scope, ATOM)} <|")
                scope.append(step)
        return "\n".join([*lines, self._step(body, scope, SUM)])

    def _step(self, step: Step, scope: list[Step], level: int) -> str:
        if step in scope:
            text, own = f"given {len(scope) - 1 - scope.index(step)}", APPLICATION
        elif step.rule == "number":
            text, own = str(fmpz(step.data[0])), ATOM
        elif step.rule in ("add", "mul"):
            symbol, own = ("+", SUM) if step.rule == "add" else ("*", PRODUCT)
            left, right = self._step(step.parts[0], scope, own), self._step(step.parts[1], scope, own + 1)
            text = f"{left} {symbol}" + ("\n" if own == SUM and len(left) + len(right) > 100 else " ") + right
        else:
            words = [
                step.rule,
                *(f".{item}" if isinstance(item, str) else self._polynomial(item) for item in step.data),
            ]
            words += [self._step(part, scope, ATOM) for part in (step.parts[:-1] if step.binds else step.parts)]
            if step.binds:
                inner = self.scoped(step.parts[-1], [*scope, step.binds])
                words.append(f"(\n{indent(inner, ' ')})" if "\n" in inner else f"({inner})")
            text, own = " ".join(words), APPLICATION
        return enclosed(text, own, level)

    def _polynomial(self, poly: Polynomial) -> str:
        text = ""
        for powers, value in poly.terms():
            names = ((variable(self.names[self._ring.atoms[i]]), power) for i, power in enumerate(powers) if power)
            factors = [name if power == 1 else f"{name} ^ {power}" for name, power in names]
            monomial = " * ".join(factors if factors and abs(value) == 1 else [str(abs(value)), *factors])
            text += (" - " if text else "-") * (value < 0) + " + " * bool(text and value > 0) + monomial
        return text if text.isalnum() else f"({text or 0})"

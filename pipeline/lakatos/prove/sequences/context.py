"""The variables and hypotheses in force at a place in a proof, and Lean proofs of what plainly follows from them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

from lakatos.algebra.ring import narrowed
from lakatos.kernel.facts import Facts, instance
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Call,
    If,
    Num,
    Op,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    implication,
    is_indexed,
    op,
    size,
    substitute,
    subterms,
)
from lakatos.kernel.translator import argument, lean, type_name, variable
from lakatos.prove.script import applied
from lakatos.prove.sequences.arithmetic import OMEGA, by_multipliers, for_omega
from lakatos.prove.sequences.attempt import Attempt
from lakatos.prove.sequences.ground import by_computation, computed

RING = ("add", "sub", "mul", "neg", "npow")
_FARTHEST = 1 << 10


@dataclass(frozen=True)
class Known:
    """A proposition, and a Lean term on one line that proves it."""

    statement: Term
    proof: str


@dataclass(frozen=True)
class Rule:
    """What an atom equals, and a Lean term on one line that proves it."""

    value: Term
    proof: str

    @staticmethod
    def of(value: Term, proof: str | None) -> Rule | None:
        return None if proof is None else Rule(value, proof)


@dataclass(frozen=True)
class Context:
    attempt: Attempt
    variables: tuple[Var, ...] = ()
    known: tuple[Known, ...] = ()
    named: int = 0
    _proofs: dict[Term, str | None] = field(default_factory=dict, init=False, compare=False)

    def bind(self, like: Var) -> tuple[Var, Context]:
        var = fresh(like, self.variables)
        return var, replace(self, variables=(*self.variables, var))

    def assume(self, statement: Term) -> tuple[str, Context]:
        """A name for a new hypothesis, and the context that has it."""
        name = f"h{self.named + 1}"
        return name, replace(self, known=(*self.known, *_conjuncts(statement, name)), named=self.named + 1)

    def without(self, var: Var) -> Context:
        """With nothing known of a variable."""
        return replace(self, known=tuple(each for each in self.known if var not in free_variables(each.statement)))

    def substituted(self, var: Var, value: Term) -> Context:
        known = tuple(Known(substitute(each.statement, {var: value}), each.proof) for each in self.known)
        return replace(self, variables=tuple(v for v in self.variables if v != var), known=known)

    @cached_property
    def facts(self) -> Facts:
        """All that the hypotheses plainly give, which is more than `justify` can prove."""
        return Facts().given(*(each.statement for each in self.known))

    @cached_property
    def _linear(self) -> Facts:
        """What `omega` sees of the hypotheses."""
        return Facts().given(*filter(None, (for_omega(each.statement, []) for each in self.known)))

    @property
    def absurd(self) -> bool:
        return self._linear.entails(FALSE)

    def entails(self, goal: Term) -> bool:
        """Whether `omega` proves it."""
        return (linear := for_omega(goal, [])) is not None and self._linear.entails(linear)

    def justify(self, goal: Term) -> str | None:
        """A proof by linear arithmetic over the integers and the signs of atoms, by a hypothesis or by computation."""
        if goal not in self._proofs:
            self._proofs[goal] = self._justify(goal)
        return self._proofs[goal]

    def _justify(self, goal: Term) -> str | None:
        self.attempt.spend(size(goal) ** 2 // 40)
        opaque: list[Term] = []
        linear = for_omega(goal, opaque)
        if linear is not None and self._linear.entails(linear):
            cheap = by_multipliers(goal, [(each.statement, each.proof) for each in self.known])
            return "trivial" if goal == Op("true") else cheap or OMEGA
        if proof := next((each.proof for each in self.known if each.statement == goal), None):
            return proof
        if computed(goal) is True:
            return by_computation(goal)
        if linear is None or not opaque:
            return None
        if self.facts.entails(goal):
            signs = [sign for atom in dict.fromkeys(opaque) if (sign := self._sign(atom))]
        else:
            signs = self._bound(goal, opaque[0]) if isinstance(goal, Op) and goal.name == "ne" else []
        if not signs or not self._linear.given(
            *filter(None, (for_omega(sign.statement, []) for sign in signs))
        ).entails(linear):
            return None
        return "by " + "".join(f"have : {lean(sign.statement)} := ({sign.proof}); " for sign in signs) + "omega"

    def _bound(self, goal: Term, atom: Term) -> list[Known]:
        """That a defined sequence never falls below its first term, if that gives the goal and can be proved."""
        match atom:
            case Call(sequence, (index,)) if sequence.measure:
                n = Var("n", Scalar.INT)
                for start in 0, 1:
                    first = [value for i in range(4) if isinstance(value := computed(sequence(start + i)), int)]
                    if len(first) < 4 or first != sorted(first) or not (met := self.justify(op("le", start, index))):
                        continue
                    if self.facts.given(bound := op("le", first[0], atom)).entails(goal):
                        law = forall([n], implication([op("le", start, n)], op("le", first[0], sequence(n))))
                        name = self.attempt.delegated(law)
                        return [Known(bound, applied(name, [index, f"({met})"]))] if name else []
        return []

    def _sign(self, atom: Term) -> Known | None:
        for relation in "lt", "le":
            if self.facts.entails(goal := op(relation, 0, atom)) and (proof := self._signed(atom, relation)):
                return Known(goal, proof)
        return None

    def _signed(self, atom: Term, relation: str) -> str | None:
        word = "pos" if relation == "lt" else "nonneg"
        match atom:
            case Op("factorial" | "lucas" as name):
                return f"{name}_pos _" if relation == "lt" else None
            case Op("fib" | "binomial" as name, args) if relation == "le":
                return f"{name}_nonneg" + " _" * len(args)
            case Op("fib", (n,)):
                return self.cite("fib_pos", op("le", 1, n))
            case Op("binomial", (n, k)):
                return self.cite("binomial_pos", op("le", 0, k), op("le", k, n))
            case Op("ipow", (a, _)):
                return self.cite(f"pow_{word}", op(relation, 0, a), "_")
            case Op("npow", (a, _)) if power := self.cite(f"Int.pow_{word}", op(relation, 0, a)):
                return power
            case Op("mul", (a, b)) if proof := self.cite(f"Int.mul_{word}", op(relation, 0, a), op(relation, 0, b)):
                return proof
            case Call(called, args):
                (equation,) = called.equations
                parameters = [p for p in equation.patterns if isinstance(p, Var)]
                for condition, strict in called.signs:
                    met = strict == (relation == "lt") and self.justify(instance(equation.patterns, condition, args))
                    sign = op(relation, 0, Call(called, equation.patterns))
                    if met and (cited := self.attempt.delegated(forall(parameters, implication([condition], sign)))):
                        return applied(cited, [*args, f"({met})"])
                return None
        return self.delegate(op(relation, 0, atom))

    def cite(self, lemma: str, *args: Term | str) -> str | None:
        """A lemma applied to text, and to proofs of propositions; if they can all be justified."""
        texts = []
        for arg in args:
            if (text := arg if isinstance(arg, str) else self.justify(arg)) is None:
                return None
            texts.append(text if text.isidentifier() or _enclosed(text) else f"({text})")
        return " ".join([lemma, *texts])

    def delegate(self, goal: Term) -> str | None:
        """A proof by the other provers, from the hypotheses that are linked to the goal by shared variables."""
        needed, known = set(free_variables(goal)), list[Known]()
        for _ in self.variables:
            known = [each for each in self.known if needed.intersection(free_variables(each.statement))]
            needed.update(var for each in known for var in free_variables(each.statement))
        variables = [var for var in self.variables if var in needed]
        name = self.attempt.delegated(forall(variables, implication((each.statement for each in known), goal)))
        return name and applied(name, [*map(variable, variables), *(f"({each.proof})" for each in known)])

    def least(self, term: Term) -> int | None:
        """The greatest lower bound that can be justified for an integer, within reason."""
        low = next((bound for bound in (0, -1, -4, -64) if self.justify(op("le", bound, term))), None)
        step = 1
        while low is not None and step and low < _FARTHEST:
            low, step = (low + step, 2 * step) if self.justify(op("le", low + step, term)) else (low, step // 2)
        return low

    def nonzero(self, term: Term) -> str | None:
        """A proof of `term ≠ 0` for an integer."""
        if proof := self.justify(op("ne", term, 0)):
            return proof
        match term:
            case Op("mul", (a, b)) if (left := self.nonzero(a)) and (right := self.nonzero(b)):
                return f"Int.mul_ne_zero ({left}) ({right})"
            case Op("npow" | "ipow" as name, (a, _)) if base := self.nonzero(a):
                return f"Int.pow_ne_zero ({base})" if name == "npow" else f"pow_ne_zero ({base}) _"
        return None

    def regular(self, term: Term) -> str | None:
        """A proof of `Algebra.Regular term`, that is of `term ≠ 0`, from the way in which the term is written."""
        if term.sort is Scalar.INT:
            proof = self.nonzero(term)
            return proof and f".int (a := {settled(term)}) ({proof})"
        if (whole := narrowed(term)) is not None and (proof := self.nonzero(whole)):
            return f"regular% {operand(whole)} := {proof}"
        if proof := self.justify(op("ne", term, 0)):
            return f".field ({proof})"
        match term:
            case Op("mul" | "div" as name, (a, b)) if (left := self.regular(a)) and (right := self.regular(b)):
                return f".{name} ({left}) ({right})"
            case Op("npow" | "zpow" as name, (a, _)) if base := self.regular(a):
                return f".{name.removeprefix('n')} ({base})"
        return None


def _enclosed(text: str) -> bool:
    """Whether one pair of parentheses holds it all."""
    depths = accumulate((char == "(") - (char == ")") for char in text[:-1])
    return text.endswith(")") and all(depths)


def _conjuncts(statement: Term, proof: str) -> Iterator[Known]:
    if isinstance(statement, Op) and statement.name == "and":
        for index, part in enumerate(statement.args, 1):
            yield from _conjuncts(part, f"{proof}.{index}")
    else:
        yield Known(statement, proof)


def is_arithmetic(term: Term) -> bool:
    return isinstance(term, Num) or (isinstance(term, Op) and term.name in RING)


def operand(term: Term) -> str:
    """The text of a term as one side of an equation in a certificate."""
    return f"({lean(term)})" if isinstance(term, If) else lean(term)


def settled(term: Term) -> str:
    """The text of an argument. `(… :)` has Lean type the exponents at once, without which it unifies very slowly."""
    return f"({argument(term)} :)" if _has_power(term) else argument(term)


def function(var: Var, body: Term) -> str:
    text = f"fun {variable(var)} : {type_name(var.sort)} => {argument(body) if isinstance(body, Num) else lean(body)}"
    return f"({text} :)" if _has_power(body) else f"({text})"


def _has_power(term: Term) -> bool:
    return any(isinstance(node, Op) and node.name == "npow" for node in subterms(term))


def mentions(term: Term, var: Var) -> bool:
    return var in free_variables(term)


def is_sum(term: Term) -> bool:
    return is_indexed(term) and term.kind == "sum"

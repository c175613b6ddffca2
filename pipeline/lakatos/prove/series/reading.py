"""Equations as polynomials in `n` and in the coefficients of a tower's generators at `n + k`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from lakatos.algebra.ring import Polynomial, Ring, atoms, normal, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Function, Op, Term, Var, children, free_variables, is_arithmetic, op
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Proof, lemma
from lakatos.prove.series.coefficients import is_coefficient
from lakatos.prove.series.convolutions import coefficient_at, convolves, generating_function
from lakatos.prove.series.equations import OutOfClassError, respelled, unfolded
from lakatos.prove.series.tower import Tower
from lakatos.prove.unfolding import recursive

_MOST_ATOMS = 96


class Reading:
    """Definitions by series are unfolded, and each factorial of `n + k` is brought down to the lowest."""

    def __init__(self, goal: Goal, var: Var, tower: Tower, equations: Iterable[Term]) -> None:
        self.ring, self.var = Ring([var], spare=_MOST_ATOMS, bounded=True), var
        self._goal, self._tower = goal, tower
        self._values: dict[Term, Proof] = {}
        self._coefficients: dict[Term, Term] = {}
        self._factorials: dict[Term, int] = {}
        for equation in equations:
            self._unfold(equation)
        for factorial in list(self._factorials):
            self._lower(factorial, min(self._factorials.values()))

    def _unfold(self, term: Term) -> None:
        for atom in atoms(term):
            match atom:
                case _ if atom in self._values:
                    pass
                case Op("coeff", (degree, series)):
                    self._name(atom, degree, series)
                case Op("factorial", (index,)) if split_offset(index)[0] == self.var:
                    self._factorials[atom] = split_offset(index)[1]
                case Call() if not is_arithmetic(atom) and not recursive(atom):
                    self._unfold(self._step(atom))
                case Call(function, (index,)) if split_offset(index)[0] == self.var and convolves(function):
                    self._generate(atom, function, index)
                case _ if not is_arithmetic(atom):
                    raise OutOfClassError

    def _name(self, atom: Term, degree: Term, series: Term) -> None:
        if split_offset(degree)[0] != self.var or free_variables(series):
            raise OutOfClassError
        generator = self._tower.generator(series)
        value = op("coeff", normal(degree), generator)
        if value != atom:
            same = self._tower.definition(generator)
            self._values[atom] = lemma(op("eq", atom, value), LOGIC, "Series.coeff_congr", same)

    def _generate(self, atom: Term, sequence: Function, index: Term) -> None:
        """Here the coefficient is given a value, as the term of the sequence may be an integer."""
        series, known = generating_function(self._tower, sequence)
        coefficient = op("coeff", normal(index), series)
        if index != normal(index):
            self._values[atom] = respelled(self._goal, atom, sequence(normal(index)))
        self._values[coefficient] = coefficient_at(self._goal, known, normal(index), normal(index))
        self._coefficients[sequence(normal(index))] = coefficient

    def _step(self, atom: Term) -> Term:
        self._values[atom] = unfolded(self._goal, atom)
        return children(self._values[atom].statement)[1]

    def _lower(self, factorial: Term, lowest: int) -> None:
        (index,) = children(factorial)
        if factorial in self._values:
            return
        if index != normal(index):
            self._values[factorial] = respelled(self._goal, factorial, op("factorial", normal(index)))
            self._lower(op("factorial", normal(index)), lowest)
        elif split_offset(index)[1] > lowest and self._goal.entails(op("le", 1, index)):
            self._step(factorial)
            self._lower(op("factorial", normal(index - 1)), lowest)

    def difference(self, equation: Term) -> Polynomial:
        return self._polynomial(op("sub", *children(equation)))

    def _polynomial(self, term: Term) -> Polynomial:
        def leaf(atom: Term) -> Polynomial:
            if atom in self._coefficients or atom in self._coefficients.values():
                return self.ring.generator(self._coefficients.get(atom, atom))
            known = self._values.get(atom)
            return self._polynomial(children(known.statement)[1]) if known else self.ring.generator(atom)

        return self.ring.polynomial(term, leaf)

    def weights(self, polynomial: Polynomial) -> tuple[dict[Term, Polynomial], Polynomial]:
        """The multiple of each coefficient in it, and the rest."""
        inside = filter(is_coefficient, self.ring.atoms_of(polynomial))
        weights = {atom: polynomial.derivative(self.ring.index(atom)) for atom in inside}
        if any(is_coefficient(atom) for weight in weights.values() for atom in self.ring.atoms_of(weight)):
            raise OutOfClassError
        return weights, polynomial - sum(weight * self.ring.generator(atom) for atom, weight in weights.items())

    def prove(
        self, equation: Term, multiples: Sequence[tuple[Polynomial, Proof]], nonzero: Proof | None = None
    ) -> Proof:
        cited = [(self.ring.term(c, Scalar.RAT), each) for c, each in multiples if not c.is_zero()]
        left, right = children(equation)
        return by_algebra(left, right, cited, values=self._values, cancelling=nonzero)

"""What a reader is shown of a check by residues: why powers and sequences repeat, and the values at each residue."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

from lakatos.kernel.terms import Num, Op, Term, children, free_variables, op, substitute
from lakatos.prove.computation import constant
from lakatos.prove.integers.congruences.cycles import Cycle
from lakatos.prove.integers.congruences.modular import ModularReading, power_cycle
from lakatos.prove.proof.reasons import Reason, Remark, Table, certificate

_WIDEST = 36
"""Columns of a table."""


def reason(reading: ModularReading) -> Reason:
    moduli = {atom: modulus for atom, modulus in reading.moduli.items() if modulus > 1}
    remarks = [*_of_powers(reading), *map(_of_cycle, dict.fromkeys(reading.cycles))]
    if not moduli:
        return certificate("computing modulo {0}", Num(reading.w), remarks=remarks)
    terms = tuple(term for atom, modulus in moduli.items() for term in (atom, Num(modulus)))
    *first, last = (f"{{{2 * place}}} modulo {{{2 * place + 1}}}" for place in range(len(moduli)))
    says = f"Only the residue of {last} matters"
    if first:
        says = f"Only the residues of {', '.join(first)} and {last} matter"
    cases = math.prod(moduli.values())
    if cases <= _WIDEST:
        remarks.append(Remark(f"{says}:", terms, _table(reading, list(moduli))))
    else:
        remarks.append(Remark(f"{says}.", terms))
        tables = [(atom, _table(reading, [atom])) for atom, modulus in moduli.items() if modulus <= _WIDEST]
        remarks += [Remark("For {0} we have:", (atom,), table) for atom, table in tables if len(table) > 1]
    return certificate(f"checking each of the {cases:,} cases", remarks=remarks)


def _of_powers(reading: ModularReading) -> Iterator[Remark]:
    powers = [(term.args[0], m) for term, m in reading.numbers if isinstance(term, Op) and term in reading.powers]
    for base, m in dict.fromkeys(power for power in powers if power[1] > 1):
        start, period = power_cycle(constant(base), m)
        later, earlier = op("npow", base, start + period), op("npow", base, start) if start else Num(1)
        same = op("congruent", later, earlier, Num(m))
        onward = f" from the exponent {start} on" if start else ""
        yield Remark(f"Since {{0}}, the powers of {{1}} have the period {period} modulo {m}{onward}.", (same, base))


def _of_cycle(cycle: Cycle) -> Remark:
    state, period = cycle.system.state, len(cycle.values)
    (index,) = free_variables(state[0])
    pairs = [[substitute(term, {index: Num(at)}) for at in (cycle.start + period, cycle.start)] for term in state]
    returns = [op("congruent", *pair, Num(cycle.modulus)) for pair in pairs]
    places = " and ".join(f"{{{place}}}" for place in range(1, len(returns) + 1))
    onward = f" from the index {cycle.start} on" if cycle.start else ""
    says = f"Since {places}, the sequence {{0}} has the period {period} modulo {cycle.modulus}{onward}."
    return Remark(says, (state[0], *returns))


def _table(reading: ModularReading, varied: Sequence[Term]) -> Table:
    """Of what depends on these variables alone."""
    cases = list(itertools.product(*(range(m if atom in varied else 1) for atom, m in reading.moduli.items())))
    rows = {
        op("emod", atom, modulus): tuple(residues[place] for residues in cases)
        for place, (atom, modulus) in enumerate(reading.moduli.items())
        if atom in varied
    }
    others = [atom for atom, modulus in reading.moduli.items() if modulus > 1 and atom not in varied]
    for whole, m in reading.compared:
        for term in (*_summands(whole), whole):
            if m > 1 and free_variables(term) and term not in varied and not _mentions(term, others):
                rows[op("emod", term, m)] = tuple(map(reading.numbers[term, m], cases))
    return tuple(rows.items())


def _summands(term: Term) -> list[Term]:
    if isinstance(term, Op) and term.name in ("add", "sub") and constant(term) is None:
        return [summand for side in term.args for summand in _summands(side)]
    return [term]


def _mentions(term: Term, atoms: Sequence[Term]) -> bool:
    return term in atoms or any(_mentions(child, atoms) for child in children(term))

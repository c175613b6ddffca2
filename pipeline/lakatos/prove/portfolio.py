"""The built-in provers. Each family is a package whose `PROVERS` names its own."""

from lakatos.prove import (
    arithmetic,
    classes,
    digits,
    elimination,
    inequalities,
    integers,
    logic,
    loops,
    search,
    sequences,
    series,
    structures,
    substitutions,
)
from lakatos.prove.computation import prover as computation
from lakatos.prove.counting import boxes, words
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = tuple(
    sorted(
        (
            *computation.PROVERS,
            *integers.PROVERS,
            *digits.PROVERS,
            *arithmetic.PROVERS,
            *sequences.PROVERS,
            *series.PROVERS,
            *words.PROVERS,
            *boxes.PROVERS,
            *classes.PROVERS,
            *substitutions.PROVERS,
            *inequalities.PROVERS,
            *elimination.PROVERS,
            *logic.PROVERS,
            *loops.PROVERS,
            *search.PROVERS,
            *structures.PROVERS,
        ),
        key=lambda prover: prover.cost,
    )
)

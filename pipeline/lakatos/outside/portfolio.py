"""The built-in provers and conjecturers, with those from outside. A worker loads them when it first needs them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lakatos.conjecture.protocol import Conjecturer
    from lakatos.prove.protocol import Prover


@cache
def provers() -> Sequence[Prover]:
    from lakatos.outside import plugins
    from lakatos.outside.dojo.prover import DOJO
    from lakatos.prove.portfolio import PROVERS

    own = (*PROVERS, DOJO)
    return (*own, *plugins.provers({prover.name for prover in own}))


@cache
def conjecturers() -> Sequence[Conjecturer]:
    from lakatos.conjecture.patterns.portfolio import CONJECTURERS
    from lakatos.outside import plugins

    return (*CONJECTURERS, *plugins.conjecturers({conjecturer.name for conjecturer in CONJECTURERS}))

"""Every conjecturer, those of basic laws before those whose claims follow from them."""

from lakatos.conjecture.patterns.blocks import blocks
from lakatos.conjecture.patterns.bounds import bounds
from lakatos.conjecture.patterns.congruences import congruences
from lakatos.conjecture.patterns.divisibility import divisibility
from lakatos.conjecture.patterns.divisors import divisor_laws
from lakatos.conjecture.patterns.formulas import formulas
from lakatos.conjecture.patterns.generalisation import generalisations
from lakatos.conjecture.patterns.laws import laws
from lakatos.conjecture.patterns.relations import relations
from lakatos.conjecture.patterns.repair import repairs
from lakatos.conjecture.patterns.residues import residues
from lakatos.conjecture.patterns.sums import sums
from lakatos.conjecture.patterns.tables import table_laws
from lakatos.conjecture.protocol import Conjecturer

CONJECTURERS = (
    Conjecturer("formulas", formulas),
    Conjecturer("relations", relations),
    Conjecturer("sums", sums),
    Conjecturer("tables", table_laws),
    Conjecturer("blocks", blocks),
    Conjecturer("divisors", divisor_laws),
    Conjecturer("residues", residues),
    Conjecturer("congruences", congruences),
    Conjecturer("divisibility", divisibility),
    Conjecturer("laws", laws),
    Conjecturer("bounds", bounds),
    Conjecturer("repairs", repairs),
    Conjecturer("generalisations", generalisations),
)

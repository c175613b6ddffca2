"""Every conjecturer, those of basic laws before those whose claims follow from them."""

from lakatos.conjecture.bounds import bounds
from lakatos.conjecture.congruences import congruences
from lakatos.conjecture.divisibility import divisibility
from lakatos.conjecture.formulas import formulas
from lakatos.conjecture.generalisation import generalisations
from lakatos.conjecture.laws import laws
from lakatos.conjecture.protocol import Conjecturer
from lakatos.conjecture.relations import relations
from lakatos.conjecture.repair import repairs
from lakatos.conjecture.residues import residues
from lakatos.conjecture.sums import sums

CONJECTURERS = (
    Conjecturer("formulas", formulas),
    Conjecturer("relations", relations),
    Conjecturer("sums", sums),
    Conjecturer("residues", residues),
    Conjecturer("congruences", congruences),
    Conjecturer("divisibility", divisibility),
    Conjecturer("laws", laws),
    Conjecturer("bounds", bounds),
    Conjecturer("repairs", repairs),
    Conjecturer("generalisations", generalisations),
)

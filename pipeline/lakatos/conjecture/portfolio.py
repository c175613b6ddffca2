"""Every conjecturer, those of basic laws before those whose claims follow from them."""

from lakatos.conjecture.conjecturers.bounds import bounds
from lakatos.conjecture.conjecturers.congruences import congruences
from lakatos.conjecture.conjecturers.divisibility import divisibility
from lakatos.conjecture.conjecturers.formulas import formulas
from lakatos.conjecture.conjecturers.generalisation import generalisations
from lakatos.conjecture.conjecturers.laws import laws
from lakatos.conjecture.conjecturers.relations import relations
from lakatos.conjecture.conjecturers.repair import repairs
from lakatos.conjecture.conjecturers.residues import residues
from lakatos.conjecture.conjecturers.sums import sums
from lakatos.conjecture.conjecturers.tables import table_laws
from lakatos.conjecture.protocol import Conjecturer

CONJECTURERS = (
    Conjecturer("formulas", formulas),
    Conjecturer("relations", relations),
    Conjecturer("sums", sums),
    Conjecturer("tables", table_laws),
    Conjecturer("residues", residues),
    Conjecturer("congruences", congruences),
    Conjecturer("divisibility", divisibility),
    Conjecturer("laws", laws),
    Conjecturer("bounds", bounds),
    Conjecturer("repairs", repairs),
    Conjecturer("generalisations", generalisations),
)

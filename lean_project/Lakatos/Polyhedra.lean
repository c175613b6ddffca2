import Lakatos.Algebra.Notation
import Lakatos.Polyhedra.Mirrors
import Lakatos.Polyhedra.Unrolling

import Statements
import Lakatos.Integers
import Lakatos.Real
import Lakatos.Sequences
import Lakatos.Induction
import Lakatos.Inequalities
import Lakatos.Elimination

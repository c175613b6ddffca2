import Lakatos.Algebra.Tactic
import Lakatos.Sequences.Abel
import Lakatos.Sequences.Comparisons
import Lakatos.Sequences.Linear
import Lakatos.Sequences.Periods
import Lakatos.Sequences.Recurrences
import Lakatos.Sequences.Rewriting
import Lakatos.Sequences.Termwise

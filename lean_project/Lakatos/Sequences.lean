import Lakatos.Algebra.Tactic
import Lakatos.Sequences.Linear
import Lakatos.Sequences.Recurrences
import Lakatos.Sequences.Rewriting

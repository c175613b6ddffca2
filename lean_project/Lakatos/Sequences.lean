import Lakatos.Sequences.Linear
import Lakatos.Sequences.Recurrences
import Lakatos.Sequences.Rewriting
import Lakatos.Sequences.Tactic

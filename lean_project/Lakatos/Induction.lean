import Lakatos.Induction.Blocks
import Lakatos.Induction.Tactics
import Lakatos.Induction.Splitting
import Lakatos.Induction.Structures

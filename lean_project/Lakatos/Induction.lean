import Lakatos.Induction.Blocks
import Lakatos.Induction.Laws
import Lakatos.Induction.Tactics
import Lakatos.Induction.Unrolling
import Lakatos.Induction.Splitting

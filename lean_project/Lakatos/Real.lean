import Lakatos.Real.Basic
import Lakatos.Real.Continuity

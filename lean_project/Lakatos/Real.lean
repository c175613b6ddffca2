import Lakatos.Real.Basic
import Lakatos.Real.Continuity
import Lakatos.Real.Radicals

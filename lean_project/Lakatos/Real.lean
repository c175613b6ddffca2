import Lakatos.Real.Basic
import Lakatos.Real.Continuity
import Lakatos.Real.Exponents
import Lakatos.Real.Radicals

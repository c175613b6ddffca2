import Lakatos.Arithmetic.DivisorSums
import Lakatos.Arithmetic.Euler
import Lakatos.Arithmetic.Exponents

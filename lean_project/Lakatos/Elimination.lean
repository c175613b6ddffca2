import Lakatos.Elimination.Formula
import Lakatos.Elimination.Rationals

import Lakatos.Elimination.Formula

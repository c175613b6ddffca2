import Lakatos.Inequalities.Formula

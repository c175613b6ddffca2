import Lakatos.Inequalities.Formula
import Lakatos.Inequalities.Laws
import Lakatos.Sequences.Unfolding

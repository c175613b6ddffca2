import Lakatos.Algebra.Notation
import Lakatos.Inequalities.Formula
import Lakatos.Inequalities.Laws
import Lakatos.Inequalities.Thresholds
import Lakatos.Sequences.Unfolding

import Lakatos.Inequalities.Formula
import Lakatos.Inequalities.Laws
import Lakatos.Inequalities.Notation
import Lakatos.Inequalities.Thresholds
import Lakatos.Sequences.Unfolding

import Lakatos.Algebra.Notation
import Lakatos.Inequalities.Formula
import Lakatos.Inequalities.Logic
import Lakatos.Inequalities.Means
import Lakatos.Inequalities.Sums

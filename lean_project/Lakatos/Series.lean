import Lakatos.Series.Calculus
import Lakatos.Series.Equations
import Lakatos.Series.Functions
import Lakatos.Series.Generating
import Lakatos.Series.Polynomials
import Lakatos.Series.Ring
import Lakatos.Series.Solutions
import Lakatos.Series.Uniqueness

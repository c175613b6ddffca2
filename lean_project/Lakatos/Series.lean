import Lakatos.Series.Equations
import Lakatos.Series.Functions
import Lakatos.Series.Ring

import Lakatos.Lists.Basic
import Lakatos.Lists.Divisors
import Lakatos.Lists.Enumerators
import Lakatos.Lists.Sets
import Lakatos.Lists.Places

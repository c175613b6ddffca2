import Lakatos.Lists.Basic
import Lakatos.Lists.Enumerators

import Lakatos.Integers.Binomials
import Lakatos.Integers.Fibonacci
import Lakatos.Integers.Induction
import Lakatos.Integers.Powers
import Lakatos.Integers.Sums

/-!
A numeral as an exponent is a natural number. Lean would come to that by itself, but by trying default instances, in time
that grows much faster than the number of powers in a statement. This rule applies to statements, so it is trusted.
-/

namespace Lakatos

scoped macro_rules | `($x ^ $n:num) => `(rightact% HPow.hPow $x ($n : Nat))

end Lakatos

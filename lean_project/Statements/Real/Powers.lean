import Statements.Real.Definitions

/-! # What a power with a rational exponent means -/

namespace Lakatos.Real

/-- The real `q`-th root of `x`: the one that is not negative, if there are two. -/
noncomputable def radical (q : Nat) (x : Real) : Real := Classical.epsilon fun y => y ^ q = x ∧ (0 ≤ x → 0 ≤ y)

/-- `x` to the power `e`, whose numerator and denominator are in lowest terms. -/
noncomputable def rpow (x : Real) (e : Rat) : Real := zpow (radical e.den x) e.num

/-- The exponents to which a negative number may be raised. -/
abbrev OddDenominator (e : Rat) : Prop := e.den % 2 = 1

end Lakatos.Real

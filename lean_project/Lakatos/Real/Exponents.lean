import Lakatos.Real.Radicals

/-! # A power with a rational exponent that turns out to be whole -/

namespace Lakatos.Real

theorem rpow_whole (x : Real) (e : Rat) (k : Int) (whole : e.den = 1 ∧ e.num = k := by decide +kernel) :
    rpow x e = zpow x k := by
  have := radical_pow 1 x
  rw [Lean.Grind.Semiring.pow_one] at this
  rw [rpow, whole.1, whole.2, this]

end Lakatos.Real

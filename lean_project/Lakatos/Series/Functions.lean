import Lakatos.Series.Equations

/-! # Quotients, `sqrt`, `exp`, `log` and composition are what they are meant to be -/

namespace Lakatos.Series
open Lean.Grind

variable {a b f g : Series} {n : Nat}

theorem mul_inv_cancel (unit : a.get 0 ≠ 0) : a * a⁻¹ = 1 := ext fun n => by
  let F (b : Series) := b + scale (a.get 0)⁻¹ (1 - a * b)
  have step : (fix F).get n =
    (firstTerms F n).get n + (a.get 0)⁻¹ * ((1 : Series).get n - (a * firstTerms F n).get n) := rfl
  have := Rat.mul_inv_cancel _ unit
  show (a * fix F).get n = _
  rw [(agree_firstTerms F n).get_mul, step]
  generalize (a * firstTerms F n).get n = p, (firstTerms F n).get n = q, (1 : Series).get n = r
  clear step
  grind only

theorem X_pow_mul_shifted {k : Nat} (low : ∀ n < k, a.get n = 0) : X ^ k * shifted k a = a := ext fun n => by
  rw [get_X_pow_mul]; split
  · exact (low n ‹_›).symm
  · exact congrArg a.get (by omega)

theorem Divides.div_mul_cancel (h : Divides b a) : a / b * b = a := by
  have ⟨natural, leading, first⟩ := h.1.isLeast
  have cast : (order b : Int) = least 0 fun n => b.coeff n ≠ 0 := Int.toNat_of_nonneg natural
  rw [← cast] at leading first
  have low (n) (_ : n < order b) : b.get n = 0 := Decidable.byContradiction fun nonzero => by
    have := first n (by omega) (by simpa using nonzero); omega
  have inverse := mul_inv_cancel (a := shifted (order b) b) (by simpa using leading)
  have above := X_pow_mul_shifted h.2
  have below := X_pow_mul_shifted low
  show shifted (order b) a * (shifted (order b) b)⁻¹ * b = a
  generalize shifted (order b) a = p, shifted (order b) b = q, X ^ order b = x at inverse above below
  generalize q⁻¹ = r at inverse
  clear leading first low cast natural h
  grind only

theorem get_sqrt_zero (one : a.get 0 = 1) : (sqrt a).get 0 = 1 := by
  show (1 : Rat) + 1 / 2 * (a.get 0 - 1 - 0 * 0) = 1
  grind only

theorem sqrt_mul_self (one : a.get 0 = 1) : sqrt a * sqrt a = a := by
  let F (t : Series) := scale (1 / 2) (a - 1 - t * t)
  have start : (fix F).get 0 = 0 := by have : (1 : Rat) + (fix F).get 0 = 1 := get_sqrt_zero one; grind only
  have expand (t : Series) : (1 + t) * (1 + t) = 1 + t + t + t * t := by grind only
  refine (expand (fix F)).trans (ext fun n => ?_)
  have agree := agree_firstTerms F n
  have square : (fix F * fix F).get n = (firstTerms F n * firstTerms F n).get n := by
    have : (firstTerms F n).get 0 = 0 := by rw [get_firstTerms, start, ite_self]
    rw [agree.get_mul, CommSemiring.mul_comm (fix F), agree.get_mul, start, this]
    simp [Rat.add_zero]
  have step : (fix F).get n = 1 / 2 * (a.get n - (1 : Series).get n - (firstTerms F n * firstTerms F n).get n) := rfl
  simp only [get_add, square, step]
  generalize (firstTerms F n * firstTerms F n).get n = p, (1 : Series).get n = r
  clear step square agree expand start
  grind only

theorem derivative_integral (a : Series) : derivative (integral a) = a := ext fun n => by
  have : ((n + 1 : Nat) : Rat) ≠ 0 := fun zero => Nat.succ_ne_zero n (Rat.natCast_inj.1 zero)
  exact (Rat.mul_comm ..).trans (Rat.div_mul_cancel this)

theorem get_exp_zero (a : Series) : (exp a).get 0 = 1 := Rat.add_zero 1

theorem derivative_exp (a : Series) : derivative (exp a) = derivative a * exp a := by
  have contracts : Contracts fun e => 1 + integral (derivative a * e) := fun n _ _ agree =>
    (Agree.refl _ 1).add fun
      | 0, _ => rfl
      | k + 1, _ => congrArg (· / _) ((Agree.refl n _).mul agree k (by omega))
  refine (congrArg derivative contracts.fix_eq).trans (Eq.trans (ext fun n => ?_) (derivative_integral _))
  exact congrArg (_ * ·) (Rat.zero_add _)

theorem get_log_zero (a : Series) : (log a).get 0 = 0 := rfl

theorem derivative_log_mul (unit : a.get 0 ≠ 0) : derivative (log a) * a = derivative a := by
  rw [log, derivative_integral, Semiring.mul_assoc, CommSemiring.mul_comm a⁻¹, mul_inv_cancel unit, Semiring.mul_one]

theorem get_pow_of_lt (zero : g.get 0 = 0) {k : Nat} (less : n < k) : (g ^ k).get n = 0 := by
  rw [← X_pow_mul_shifted (a := g) (k := 1) fun n h => Nat.lt_one_iff.1 h ▸ zero, Semiring.pow_one,
    CommSemiring.mul_pow,
    get_X_pow_mul, if_pos less]

/-- As far as `x ^ n`, `f (g x)` is any longer start of the sum of `f.get k * g ^ k`. -/
theorem get_comp (zero : g.get 0 = 0) (more : Nat) :
    (comp f g).get n = (sumFrom (fun k => const (coeff k f) * g ^ k.toNat) 0 (n + 1 + more)).get n := by
  have get_sumFrom (term : Int → Series) (N : Nat) :
      (sumFrom term 0 N).get n = sumFrom (fun k => (term k).get n) 0 N := by
    induction N <;> simp_all [sumFrom]
  induction more with
  | zero =>
    rw [get_sumFrom]
    exact sumSplits_swap.trans (sumSplits_eq_sumFrom fun k _ _ => by simp [const_mul, pow_eq_repeat])
  | succ more ih =>
    rw [← Nat.add_assoc, sumFrom, get_add, ← ih, const_mul, get_scale, get_pow_of_lt zero (by omega), Rat.mul_zero,
      Rat.add_zero]

end Lakatos.Series

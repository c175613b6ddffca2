import Lakatos.Induction.Unrolling

/-! # Laws that the search instantiates. Their variables are explicit, and in the order of `prove/search/laws.py`. -/

namespace Lakatos

theorem pow_of_affine (c d : Nat) (a m n : Int) (h : 0 ≤ n) (e : m = c * n + d) : pow a m = pow a n ^ c * a ^ d := by
  rw [e, pow_add a (Int.mul_nonneg (by omega) h) (by omega), Int.mul_comm c, pow_mul, pow_natCast, pow_natCast]

theorem pow_of_sum (a l m n : Int) (hm : 0 ≤ m) (hn : 0 ≤ n) (e : l = m + n) : pow a l = pow a m * pow a n :=
  e ▸ pow_add a hm hn

/-- Repeated squaring, which is how a recursion on `n / 2` meets a power. -/
theorem pow_halve (a n : Int) (h : 0 ≤ n) : pow a n = pow (a * a) (n / 2) * if n % 2 = 0 then 1 else a := by
  rw [mul_pow, ← pow_add a (by omega) (by omega), pow_of_sum a n (n / 2 + n / 2) (n % 2) (by omega) (by omega) (by omega)]
  obtain last | last : n % 2 = 0 ∨ n % 2 = 1 := by omega
  · rw [last, pow_zero]; rfl
  · rw [last, pow_one]; rfl

theorem gcd_euclid (a b : Int) : gcd a b = gcd b (a % b) ∧ gcd a b = gcd (a - b) b ∧ gcd a b = gcd a (b - a) := by
  simp only [gcd, Int.gcd_sub_self_left, Int.gcd_sub_self_right, and_self, and_true]
  rw [Int.emod_def, Int.gcd_sub_mul_left_right, Int.gcd_comm]

theorem gcd_at_ends (a b : Int) (ha : 0 ≤ a) (hb : 0 ≤ b) :
    (b = 0 ∨ b = a → gcd a b = a) ∧ (a = 0 → gcd a b = b) := by
  constructor
  · rintro (rfl | rfl) <;> simp [gcd] <;> omega
  · rintro rfl; simp [gcd]; omega

theorem emod_within (a b : Int) (h : 0 < b) : 0 ≤ a % b ∧ a % b < b ∧ a = b * (a / b) + a % b :=
  ⟨Int.emod_nonneg a (by omega), Int.emod_lt_of_pos a h, (Int.mul_ediv_add_emod a b).symm⟩

theorem floor_division_of_pos (a b : Int) (h : 0 < b) : Int.fdiv a b = a / b ∧ Int.fmod a b = a % b :=
  ⟨Int.fdiv_eq_ediv_of_nonneg a (by omega), Int.fmod_eq_emod_of_nonneg a (by omega)⟩

theorem division_of_bounds (a b q : Int) (low : b * q ≤ a) (high : a < b * q + b) :
    a / b = q ∧ a % b = a - b * q ∧ Int.fdiv a b = q ∧ Int.fmod a b = a - b * q := by
  have positive : 0 < b := by omega
  have := (Int.ediv_emod_unique (a := a) (q := q) (r := a - b * q) positive).2 (by omega)
  have := floor_division_of_pos a b positive
  omega

end Lakatos

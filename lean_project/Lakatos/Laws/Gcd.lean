import Lakatos.Laws.Powers

/-! # Greatest common divisors and least common multiples -/

namespace Lakatos

variable {a b c d : Int}

theorem gcd_dvd_left (a b : Int) : gcd a b ∣ a := Int.gcd_dvd_left a b

theorem gcd_dvd_right (a b : Int) : gcd a b ∣ b := Int.gcd_dvd_right a b

theorem dvd_gcd (ha : d ∣ a) (hb : d ∣ b) : d ∣ gcd a b := Int.dvd_coe_gcd ha hb

theorem gcd_nonneg (a b : Int) : 0 ≤ gcd a b := Int.natCast_nonneg _

theorem gcd_comm (a b : Int) : gcd a b = gcd b a := congrArg _ (Int.gcd_comm a b)

theorem gcd_eq_of_dvd (hd : 0 ≤ d) (ha : d ∣ a) (hb : d ∣ b) (greatest : gcd a b ∣ d) : gcd a b = d :=
  Int.dvd_antisymm (gcd_nonneg a b) hd greatest (dvd_gcd ha hb)

theorem gcd_eq_one_of_dvd (h : gcd a b ∣ 1) : gcd a b = 1 := Int.eq_one_of_dvd_one (gcd_nonneg a b) h

theorem gcd_add_mul (a b k : Int) : gcd a (b + a * k) = gcd a b := congrArg Nat.cast (Int.gcd_add_mul_left_right a b k)

theorem gcd_emod (a b : Int) : gcd (a % b) b = gcd a b := by
  rw [gcd_comm, gcd_comm a, ← gcd_add_mul b _ (a / b), Int.emod_add_mul_ediv]

theorem dvd_lcm_left (a b : Int) : a ∣ lcm a b := Int.dvd_lcm_left a b

theorem dvd_lcm_right (a b : Int) : b ∣ lcm a b := Int.dvd_lcm_right a b

theorem lcm_dvd (ha : a ∣ c) (hb : b ∣ c) : lcm a b ∣ c := Int.coe_lcm_dvd ha hb

theorem lcm_nonneg (a b : Int) : 0 ≤ lcm a b := Int.natCast_nonneg _

theorem abs_eq_natAbs (a : Int) : abs a = a.natAbs := by unfold abs; omega

theorem gcd_mul_lcm (a b : Int) : gcd a b * lcm a b = abs (a * b) := by
  rw [abs_eq_natAbs, Int.natAbs_mul, ← Int.gcd_mul_lcm]; rfl

theorem dvd_of_coprime_of_dvd_mul (coprime : gcd d a = 1) (h : d ∣ a * b) : d ∣ b := by
  have : d ∣ gcd d a * b := Int.dvd_gcd_mul_iff_dvd_mul.2 h
  rwa [coprime, Int.one_mul] at this

theorem coprime_mul (hb : gcd a b = 1) (hc : gcd a c = 1) : gcd a (b * c) = 1 :=
  (congrArg Nat.cast (Int.gcd_mul_right_right_of_gcd_eq_one (Int.ofNat_inj.1 hb))).trans hc

theorem coprime_pow (h : gcd a b = 1) (n : Int) : gcd a (pow b n) = 1 :=
  congrArg Nat.cast (Int.gcd_pow_right_of_gcd_eq_one (Int.ofNat_inj.1 h))

theorem coprime_of_dvd (h : gcd a b = 1) (hd : d ∣ a) : gcd d b = 1 :=
  gcd_eq_one_of_dvd (h ▸ dvd_gcd (Int.dvd_trans (gcd_dvd_left d b) hd) (gcd_dvd_right d b))

/-- Bézout's identity. -/
theorem exists_gcd_eq (a b : Int) : ∃ u v, gcd a b = u * a + v * b := by
  induction size : a.natAbs using Nat.strongRecOn generalizing a b with
  | _ k ih =>
    by_cases zero : a = 0
    · exact ⟨0, b.sign, by simp [zero, gcd]⟩
    · have := Int.emod_nonneg b zero
      have := Int.emod_lt b zero
      obtain ⟨u, v, h⟩ := ih _ (by omega) (b % a) a rfl
      exact ⟨v - u * (b / a), u,
        by rw [gcd_comm, ← gcd_emod, h, Int.emod_def]; generalize b / a = q; clear ih h; grind only⟩

theorem gcd_pos (h : a ≠ 0 ∨ b ≠ 0) : 0 < gcd a b := Int.natCast_pos.2 (Int.gcd_pos_iff.2 h)

theorem gcd_le_left (b : Int) (h : 0 < a) : gcd a b ≤ a := Int.le_of_dvd h (gcd_dvd_left a b)

theorem gcd_le_right (a : Int) (h : 0 < b) : gcd a b ≤ b := Int.le_of_dvd h (gcd_dvd_right a b)

theorem lcm_pos (ha : a ≠ 0) (hb : b ≠ 0) : 0 < lcm a b := Int.natCast_pos.2 (Int.lcm_pos ha hb)

theorem gcd_euclid (a b : Int) : gcd a b = gcd b (a % b) ∧ gcd a b = gcd (a - b) b ∧ gcd a b = gcd a (b - a) := by
  simp only [gcd, Int.gcd_sub_self_left, Int.gcd_sub_self_right, and_self, and_true]
  rw [Int.emod_def, Int.gcd_sub_mul_left_right, Int.gcd_comm]

theorem gcd_at_ends (a b : Int) (ha : 0 ≤ a) (hb : 0 ≤ b) :
    (b = 0 ∨ b = a → gcd a b = a) ∧ (a = 0 → gcd a b = b) := by
  constructor
  · rintro (rfl | rfl) <;> simp [gcd] <;> omega
  · rintro rfl; simp [gcd]; omega

end Lakatos

import Lakatos.Laws.Gcd

/-! # Two numbers without their common factor -/

namespace Lakatos

variable {a b c d m n : Int}

/-- A fraction has one form in lowest terms, but for the sign. -/
theorem lowest_terms (left : gcd a b = 1) (right : gcd c d = 1) (same : a * d = b * c) :
    a = c ∧ b = d ∨ a = -c ∧ b = -d := by
  have ⟨u, v, one⟩ := exists_gcd_eq c d
  rw [right] at one
  have ha : a = (u * a + v * b) * c := by grind only
  have hb : b = (u * a + v * b) * d := by grind only
  generalize u * a + v * b = k at ha hb
  have unit : k ∣ 1 := left ▸ dvd_gcd ⟨c, ha⟩ ⟨d, hb⟩
  have : k.natAbs = 1 := Nat.dvd_one.1 (Int.natAbs_dvd_natAbs.2 unit)
  obtain rfl | rfl : k = 1 ∨ k = -1 := by omega
  all_goals omega

theorem exists_reduced_fraction (x : Rat) : ∃ a b : Int, 0 < b ∧ gcd a b = 1 ∧ x * (b : Rat) = (a : Rat) := by
  refine ⟨x.num, x.den, Int.natCast_pos.2 x.den_pos, congrArg Nat.cast x.reduced, ?_⟩
  have := Rat.mkRat_self x
  have : ((x.den : Int) : Rat) ≠ 0 := intCast_ne_zero (by have := x.den_pos; omega)
  rw [Rat.mkRat_eq_div, ← Rat.intCast_natCast] at *
  grind only

theorem exists_reduced (a : Int) (nonzero : b ≠ 0) : ∃ c d, 0 < d ∧ gcd c d = 1 ∧ a * d = b * c := by
  obtain ⟨c, d, positive, apart, same⟩ := exists_reduced_fraction ((a : Rat) / (b : Rat))
  have : (b : Rat) ≠ 0 := intCast_ne_zero nonzero
  refine ⟨c, d, positive, apart, Rat.intCast_inj.1 ?_⟩
  simp only [Rat.intCast_mul]
  clear apart
  grind only

theorem exists_coprime_parts (hm : 0 < m) (hn : 0 < n) :
    ∃ d a b, 0 < d ∧ 0 < a ∧ 0 < b ∧ gcd a b = 1 ∧ gcd m n = d ∧ lcm m n = d * (a * b) ∧ d * a = m ∧ d * b = n := by
  have positive : 0 < gcd m n := gcd_pos (.inl (by omega))
  have ⟨a, ha⟩ := gcd_dvd_left m n
  have ⟨b, hb⟩ := gcd_dvd_right m n
  have ⟨u, v, bezout⟩ := exists_gcd_eq m n
  have product := gcd_mul_lcm m n
  rw [abs_eq_natAbs, Int.natAbs_of_nonneg (Int.le_of_lt (Int.mul_pos hm hn))] at product
  generalize gcd m n = d at positive ha hb bezout product ⊢
  subst ha hb
  have cancel {x y : Int} := Int.eq_of_mul_eq_mul_left (a := d) (b := x) (c := y) (by omega)
  have one : u * a + v * b = 1 := cancel (by grind only)
  refine ⟨d, a, b, positive, Int.pos_of_mul_pos_right hm positive, Int.pos_of_mul_pos_right hn positive,
    gcd_eq_one_of_dvd ?_, rfl, cancel (by grind only), rfl, rfl⟩
  exact one ▸ Int.dvd_add (Int.dvd_mul_of_dvd_right (gcd_dvd_left a b)) (Int.dvd_mul_of_dvd_right (gcd_dvd_right a b))

theorem gcd_pow_pow (a b n : Int) : gcd (pow a n) (pow b n) = pow (gcd a b) n := by
  simp only [pow, gcd, Int.gcd, Int.natAbs_pow, Nat.pow_gcd_pow, Int.natCast_pow]

theorem pow_dvd_of_coprime (i j : Nat) (apart : gcd a b = 1) (same : a ^ i * m = b ^ j * n) : b ^ j ∣ m :=
  have left : gcd b (a ^ i) = 1 := coprime_pow (gcd_comm a b ▸ apart) i
  have both : gcd (a ^ i) (b ^ j) = 1 := coprime_pow (gcd_comm b _ ▸ left) j
  dvd_of_coprime_of_dvd_mul (gcd_comm (a ^ i) _ ▸ both) ⟨n, same⟩

theorem lt_of_multiples (positive : 0 < d) (hm : m = d * a) (hn : n = d * b) (h : m < n) : a < b :=
  Int.lt_of_mul_lt_mul_left (hm ▸ hn ▸ h) (Int.le_of_lt positive)

theorem le_of_multiples (positive : 0 < d) (hm : m = d * a) (hn : n = d * b) (h : m ≤ n) : a ≤ b :=
  Int.le_of_mul_le_mul_left (hm ▸ hn ▸ h) positive

end Lakatos

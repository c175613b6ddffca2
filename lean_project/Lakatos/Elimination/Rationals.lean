/-!
# Lowest terms
-/

namespace Lakatos

/-- A rational is a quotient of two integers, of which a given modulus divides at most one. -/
theorem exists_lowest_terms (q : Rat) (m : Int) (large : 1 < m) :
    ∃ n d : Int, q * (d : Rat) = (n : Rat) ∧ ¬(m ∣ n ∧ m ∣ d) := by
  refine ⟨q.num, q.den, ?_, fun ⟨top, bottom⟩ => ?_⟩
  · have h := Rat.mkRat_eq_div q.num q.den
    rw [Rat.mkRat_self] at h
    exact (congrArg (· * (q.den : Rat)) h).trans (Rat.div_mul_cancel (by simpa using q.den_nz))
  · have common := Nat.dvd_gcd (Int.natAbs_dvd_natAbs.2 top) (Int.natAbs_dvd_natAbs.2 bottom)
    have := Nat.dvd_one.1 (q.reduced ▸ common)
    omega

end Lakatos

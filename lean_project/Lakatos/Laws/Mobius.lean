import Lakatos.Laws.Divisors

/-! # The Möbius function -/

namespace Lakatos

variable {m n p : Int}

/-- What `p` gives to `mobius n`. -/
private def share (n p : Int) : Int := if p ∣ n ∧ Prime p then (if p * p ∣ n then 0 else -1) else 1

private theorem prod_eq_one {a b : Int} {f : Int → Int} (h : ∀ k, a ≤ k → k ≤ b → f k = 1) : prod a b f = 1 :=
  prod_closed (· = 1) rfl (fun _ _ hx hy => by rw [hx, hy]; rfl) h

private theorem mobius_eq_prod (hn : 0 < n) (h : n ≤ m) : mobius n = prod 2 m (share n) := by
  rw [prod_split (b := n) _ (by omega) h, prod_eq_one (a := n + 1) (f := share n) fun k _ _ =>
    if_neg fun both => by have := Int.le_of_dvd hn both.1; omega, Int.mul_one]
  rfl

theorem mobius_cases (n : Int) : mobius n = -1 ∨ mobius n = 0 ∨ mobius n = 1 :=
  prod_closed (fun x : Int => x = -1 ∨ x = 0 ∨ x = 1) (by decide)
    (by rintro _ _ (rfl | rfl | rfl) (rfl | rfl | rfl) <;> decide) fun _ _ _ => by repeat' split <;> try decide

theorem mobius_bounds (n : Int) : -1 ≤ mobius n ∧ mobius n ≤ 1 := by have := mobius_cases n; omega

theorem Prime.mobius_eq (h : Prime p) : mobius p = -1 := by
  have := h.1
  have : 2 * p ≤ p * p := Int.mul_le_mul_of_nonneg_right h.1 (by omega)
  rw [mobius, prod_last _ h.1, if_pos ⟨Int.dvd_refl p, h⟩,
    if_neg fun square => by have := Int.le_of_dvd (by omega) square; omega,
    prod_eq_one fun k _ _ => if_neg fun both => by have := h.2 k (by omega) both.1; omega]
  rfl

theorem mobius_of_sq_dvd (m : Int) (hm : 2 ≤ m) (hn : 0 < n) (square : m * m ∣ n) : mobius n = 0 := by
  have ⟨p, prime, factor⟩ := exists_prime_dvd m hm
  have square := Int.dvd_trans (Int.mul_dvd_mul factor factor) square
  have divisor := Int.dvd_trans (Int.dvd_mul_left p p) square
  have := dvd_prod (share n) prime.1 (Int.le_of_dvd hn divisor)
  rw [share, if_pos ⟨divisor, prime⟩, if_pos square] at this
  exact Int.zero_dvd.1 this

theorem mobius_pow (hm : 2 ≤ m) (k : Int) (hk : 2 ≤ k) : mobius (pow m k) = 0 :=
  mobius_of_sq_dvd m hm (pow_pos (by omega) k) <| by
    have := pow_dvd_pow m (m := 1 + 1) (by decide) hk
    rwa [pow_succ m (by decide), pow_one] at this

private theorem share_mul (h : Prime p) (apart : ¬p ∣ n) : share (m * n) p = share m p * share n p := by
  have coprime := h.coprime_iff.2 apart
  have square : p * p ∣ m * n ↔ p * p ∣ m :=
    ⟨fun both => dvd_of_coprime_of_dvd_mul (coprime_mul_iff.2 ⟨coprime, coprime⟩) (Int.mul_comm m n ▸ both),
      (Int.dvd_trans · (Int.dvd_mul_right m n))⟩
  simp [share, h.dvd_mul, apart, square]

theorem mobius_mul (hm : 0 < m) (hn : 0 < n) (coprime : gcd m n = 1) : mobius (m * n) = mobius m * mobius n := by
  have positive := Int.mul_pos hm hn
  rw [mobius_eq_prod positive (Int.le_refl _), mobius_eq_prod hm (Int.le_of_dvd positive (Int.dvd_mul_right m n)),
    mobius_eq_prod hn (Int.le_of_dvd positive (Int.dvd_mul_left m n)), ← prod_mul]
  refine prod_congr fun p _ _ => ?_
  by_cases prime : Prime p
  · by_cases divisor : p ∣ n
    · rw [Int.mul_comm m, share_mul prime fun also => prime.not_dvd_one (coprime ▸ dvd_gcd also divisor), Int.mul_comm]
    · exact share_mul prime divisor
  · simp [share, prime]

end Lakatos

import Lakatos.Integers.Divisibility

/-! # Quotients and gcds, from equations -/

namespace Lakatos

variable {a b c d n q r : Int}

theorem dvd_of_eq (same : d = a) (h : a ∣ c) : d ∣ c := same ▸ h

theorem ediv_eq_of_eq (same : a = d * q + r) (range : 0 ≤ r ∧ r < d := by decide) : a / d = q :=
  ((Int.ediv_emod_unique (r := r) (by omega)).2 ⟨by omega, range⟩).1

theorem emod_eq_of_eq (same : a = d * q + r) (range : 0 ≤ r ∧ r < d := by decide) : a % d = r :=
  ((Int.ediv_emod_unique (q := q) (by omega)).2 ⟨by omega, range⟩).2

theorem gcd_dvd_of_dvd_mul_pow (h : gcd a b ∣ c * pow q n) (coprime : gcd a q.natAbs = 1 ∨ gcd b q.natAbs = 1) :
    gcd a b ∣ c :=
  have coprime : gcd a q = 1 ∨ gcd b q = 1 := coprime
  dvd_of_coprime_of_dvd_mul
    (coprime_pow (coprime.elim (coprime_of_dvd · (gcd_dvd_left a b)) (coprime_of_dvd · (gcd_dvd_right a b))) n)
    (Int.mul_comm .. ▸ h)

theorem gcd_dvd_of_eq {u v : Int} (h : u * a + v * b = c) : gcd a b ∣ c :=
  h ▸ Int.dvd_add (Int.dvd_trans (gcd_dvd_left a b) (Int.dvd_mul_left u a))
    (Int.dvd_trans (gcd_dvd_right a b) (Int.dvd_mul_left v b))

end Lakatos

/-!
# What `prime` means

Only the first definition is trusted. The rest lets a statement say `if Prime n`, and the kernel checks that it decides
just that.
-/

namespace Lakatos

def Prime (p : Int) : Prop := 2 ≤ p ∧ ∀ d : Int, 0 < d → d ∣ p → d = 1 ∨ d = p

/-- Whether none of `d`, `d + 1`, … up to the square root of `n` divides it. -/
def noFactorFrom (n : Nat) : Nat → Nat → Bool
  | 0, _ => true
  | fuel + 1, d =>
    cond (Nat.ble (Nat.mul d d) n) (cond (Nat.beq (Nat.mod n d) 0) false (noFactorFrom n fuel (Nat.succ d))) true

theorem noFactorFrom_iff {n fuel d : Nat} :
    noFactorFrom n fuel d = true ↔ ∀ k, d ≤ k → k < d + fuel → k * k ≤ n → n % k ≠ 0 := by
  induction fuel generalizing d with
  | zero => exact ⟨fun _ k _ _ => by omega, fun _ => rfl⟩
  | succ fuel ih =>
    have step : noFactorFrom n (fuel + 1) d = true ↔ (d * d ≤ n → n % d ≠ 0 ∧ noFactorFrom n fuel (d + 1) = true) := by
      simp [noFactorFrom, Bool.cond_eq_ite, show Nat.mod n d = n % d from rfl, Decidable.imp_iff_not_or]
    rw [step, ih]
    refine ⟨fun h k low _ small => ?_, fun h small =>
      ⟨h d (by omega) (by omega) small, fun k _ _ => h k (by omega) (by omega)⟩⟩
    have h := h (Nat.le_trans (Nat.mul_le_mul low low) small)
    exact if same : k = d then same ▸ h.1 else h.2 k (by omega) (by omega) small

theorem prime_iff_noFactorFrom {n : Int} : Prime n ↔ 2 ≤ n ∧ noFactorFrom n.toNat n.toNat 2 = true := by
  refine and_congr_right fun large => ?_
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (a := n) (by omega)
  rw [Int.toNat_natCast, noFactorFrom_iff]
  constructor
  · intro h k low _ small zero
    have := h k (by omega) (Int.natCast_dvd_natCast.2 (Nat.dvd_of_mod_eq_zero zero))
    have := Nat.mul_le_mul_left k low
    omega
  · intro h d positive divisor
    obtain ⟨d, rfl⟩ := Int.eq_ofNat_of_zero_le (a := d) (by omega)
    obtain ⟨e, rfl⟩ := Int.natCast_dvd_natCast.1 divisor
    have smaller (a b : Nat) (product : d * e = a * b) (le : a ≤ b) : a = 1 := Decidable.byContradiction fun _ => by
      have : a ≠ 0 := fun zero => by rw [zero, Nat.zero_mul] at product; omega
      have := Nat.le_mul_of_pos_right a (show 0 < b by omega)
      exact h a (by omega) (by omega) (product ▸ Nat.mul_le_mul_left a le) (product ▸ Nat.mul_mod_right a b)
    rcases Nat.le_total d e with le | le
    · exact .inl (congrArg Nat.cast (smaller d e rfl le))
    · exact .inr (by rw [smaller e d (Nat.mul_comm d e) le, Nat.mul_one])

/-- Trial division. -/
instance (n : Int) : Decidable (Prime n) := decidable_of_iff _ prime_iff_noFactorFrom.symm

end Lakatos

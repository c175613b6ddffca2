import Lakatos.Laws.Sums
import Lakatos.Series.Ring

/-! # The generating function of a sequence -/

namespace Lakatos.Series

variable {a b : Series} {low high n s : Int}

theorem exists_generating (f : Int → Rat) (s : Int) : ∃ a : Series, ∀ n i, 0 ≤ n ∧ n + s = i → coeff n a = f i :=
  ⟨⟨fun n => f (n + s)⟩, fun n i h => (if_neg (by omega)).trans (congrArg f (by omega))⟩

/-- The series in a form that can be computed. -/
theorem eq_generating {f : Int → Rat} (h : ∀ n i, 0 ≤ n ∧ n + s = i → coeff n a = f i) : a = ⟨fun n => f (n + s)⟩ :=
  ext fun n => coeff_natCast.symm.trans (h n _ (by omega))

theorem ext_from (start : Int) (later : ∀ n, start ≤ n → coeff n a = coeff n b)
    (first : ∀ n, 0 ≤ n → n ≤ start - 1 → coeff n a = coeff n b) : a = b := ext fun n => by
  rw [← coeff_natCast, ← coeff_natCast]
  exact Decidable.byCases (later n) fun _ => first n (by omega) (by omega)

theorem sum_eq_coeff {f : Int → Rat} (h : ∀ k, low ≤ k → k ≤ high → f k = coeff (k - low) a * coeff (high - k) b)
    (length : high - low = n := by omega) : sum low high f = coeff n (a * b) := by
  by_cases empty : n < 0
  · rw [sum_empty _ (by omega), coeff, if_pos empty]
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (Int.not_lt.1 empty)
  have shifted := sum_shift f 0 n low
  rw [Int.zero_add, show n + low = high by omega] at shifted
  rw [coeff_mul, shifted]
  exact sum_congr fun k _ _ => by rw [h _ (by omega) (by omega)]; congr 2 <;> omega

theorem cast_sum_eq_coeff {f : Int → Int}
    (h : ∀ k, low ≤ k → k ≤ high → (f k : Rat) = coeff (k - low) a * coeff (high - k) b)
    (length : high - low = n := by omega) : ((sum low high f : Int) : Rat) = coeff n (a * b) :=
  (map_sum (Int.cast : Int → Rat) rfl Rat.intCast_add ..).trans (sum_eq_coeff h length)

end Lakatos.Series

import Lakatos.Laws.Binomial
import Lakatos.Series.Ring

/-! # The ordinary and the exponential generating function of a sequence, and their products -/

namespace Lakatos.Series

variable {a b p : Series} {f : Int → Rat} {low high n k s u : Int} {c r t v x y : Rat}

theorem exists_ordinary (f : Int → Rat) (s : Int) : ∃ a : Series, ∀ n i, 0 ≤ n ∧ n + s = i → f i = coeff n a :=
  ⟨⟨fun n => f (n + s)⟩, fun n i h => ((if_neg (by omega)).trans (congrArg f (by omega))).symm⟩

/-- The series in a form that can be computed. -/
theorem eq_ordinary (h : ∀ n i, 0 ≤ n ∧ n + s = i → f i = coeff n a) : a = ⟨fun n => f (n + s)⟩ :=
  ext fun n => coeff_natCast.symm.trans (h n _ (by omega)).symm

private theorem cast_factorial_ne_zero (n : Int) : ((factorial n : Int) : Rat) ≠ 0 :=
  fun zero => factorial_ne_zero n (Rat.intCast_inj.1 zero)

theorem exists_exponential (f : Int → Rat) (s u : Int) :
    ∃ a : Series, ∀ n i d, 0 ≤ n ∧ n + s = i ∧ n + u = d → f i = (factorial d : Int) * coeff n a := by
  obtain ⟨a, h⟩ := exists_ordinary (fun n => f (n + s) / (factorial (n + u) : Int)) 0
  refine ⟨a, fun n i d ⟨_, index, below⟩ => ?_⟩
  rw [← h n n (by omega), index, below, Rat.mul_comm, Rat.div_mul_cancel (cast_factorial_ne_zero d)]

theorem eq_exponential (h : ∀ n i d, 0 ≤ n ∧ n + s = i ∧ n + u = d → f i = (factorial d : Int) * coeff n a) :
    a = ⟨fun n => f (n + s) / (factorial (n + u) : Int)⟩ := ext fun n => by
  show _ = f (n + s) / _
  rw [h n _ (n + u) (by omega), Rat.mul_comm, Rat.mul_div_cancel (cast_factorial_ne_zero _), coeff_natCast]

theorem ext_from (start top : Int) (later : ∀ n, start ≤ n → coeff (n + top) a = coeff (n + top) b)
    (first : ∀ n, 0 ≤ n → n ≤ u → coeff n a = coeff n b) (meet : start + top ≤ u + 1 := by decide) : a = b :=
  ext fun n => by
    rw [← coeff_natCast, ← coeff_natCast]
    refine Decidable.byCases (first n (by omega)) fun _ => ?_
    simpa only [Int.sub_add_cancel] using later (n - top) (by omega)

/-! ## Convolutions -/

theorem div_eq_mul_reciprocal (x y : Rat) : x / y = x * (1 / y) := by rw [Rat.div_def, Rat.div_def, Rat.one_mul]

theorem ordinary_term (h : t = r * v) (rising : r = x) (falling : v = y) : t = 1 * (x * y) := by
  rw [h, rising, falling, Rat.one_mul]

theorem exponential_term (h : t = (binomial n k : Int) * (r * v)) (rising : r = (factorial k : Int) * x)
    (falling : v = (factorial (n - k) : Int) * y) (inside : 0 ≤ k ∧ k ≤ n) : t = (factorial n : Int) * (x * y) := by
  rw [h, rising, falling, ← binomial_mul_factorials inside.1 inside.2, Rat.intCast_mul, Rat.intCast_mul]
  clear h rising falling inside
  grobner

theorem sum_eq_coeff (h : ∀ k, low ≤ k → k ≤ high → f k = c * (coeff (k - low) a * coeff (high - k) b))
    (product : p = a * b) (length : high - low = n := by omega) : sum low high f = c * coeff n p := by
  by_cases empty : n < 0
  · rw [sum_empty _ (by omega), coeff, if_pos empty, Rat.mul_zero]
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (Int.not_lt.1 empty)
  have shifted := sum_shift f 0 n low
  rw [Int.zero_add, show n + low = high by omega] at shifted
  rw [product, coeff_mul, shifted, mul_sum]
  exact sum_congr fun k _ _ => by rw [h _ (by omega) (by omega)]; congr 3 <;> omega

theorem cast_sum_eq_coeff {f : Int → Int}
    (h : ∀ k, low ≤ k → k ≤ high → (f k : Rat) = c * (coeff (k - low) a * coeff (high - k) b))
    (product : p = a * b) (length : high - low = n := by omega) : ((sum low high f : Int) : Rat) = c * coeff n p :=
  (map_sum (Int.cast : Int → Rat) rfl Rat.intCast_add ..).trans (sum_eq_coeff h product length)

end Lakatos.Series

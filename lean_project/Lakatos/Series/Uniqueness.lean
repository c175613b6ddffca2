import Lakatos.Series.Calculus

/-! # A linear differential equation fixes each coefficient of its solution, but at the roots of a polynomial -/

namespace Lakatos.Series
open Lean.Grind

variable {z : Series} {n : Nat}

/-- `p₀ * z + (p₁ * theta z + ⋯)`. -/
def operate : List Series → Series → Series
  | [], _ => 0
  | p :: rows, z => p * z + operate rows (theta z)

/-- What `operate` multiplies the first term of a series by, if that has the degree `n`. -/
def indicial (n : Nat) : List Series → Rat
  | [] => 0
  | p :: rows => p.get 0 + n * indicial n rows

theorem get_operate (rows : List Series) (low : Agree n z 0) : (operate rows z).get n = indicial n rows * z.get n := by
  induction rows generalizing z with
  | nil => simp [operate, indicial]
  | cons p rows ih =>
    have next : Agree n (theta z) 0 := fun k less => by simp [low k less]
    rw [operate, get_add, ih next, low.get_mul, Semiring.mul_zero, get_zero, get_theta, indicial]
    clear ih next low
    grobner

/-- No step of Horner's rule for `indicial n` is negative, and so none falls as `n` grows. -/
def rises (n : Nat) : List Series → Bool
  | [] => true
  | p :: rows => 0 ≤ indicial n (p :: rows) && rises n rows

private theorem indicial_le {m : Nat} (less : m ≤ n) (rows : List Series) (h : rises m rows) :
    0 ≤ indicial m rows ∧ indicial m rows ≤ indicial n rows := by
  induction rows with
  | nil => exact ⟨Rat.le_refl, Rat.le_refl⟩
  | cons p rows ih =>
    simp only [rises, Bool.and_eq_true, decide_eq_true_eq] at h
    have ⟨positive, grows⟩ := ih h.2
    refine ⟨h.1, Rat.add_le_add_left.2 ?_⟩
    exact Rat.le_trans (Rat.mul_le_mul_of_nonneg_right (Rat.natCast_le_natCast.2 less) positive)
      (Rat.mul_le_mul_of_nonneg_left grows Rat.natCast_nonneg)

/-- The coefficients are `0` as far as the `last` root, and no root lies between that and the `bound`, or beyond. -/
theorem eq_zero_of_equation {last : Int} (rows : List Series) (bound : Nat) (h : operate rows z = 0)
    (first : ∀ n, 0 ≤ n → n ≤ last → coeff n z = 0)
    (check : rises bound rows ∧ 0 < indicial bound rows ∧ ∀ n < bound, last < n → indicial n rows ≠ 0) :
    z = 0 := by
  have regular (n : Nat) (late : last < n) : indicial n rows ≠ 0 :=
    Decidable.byCases (check.2.2 n · late) fun beyond zero =>
      Rat.not_le.2 check.2.1 (zero ▸ (indicial_le (Nat.not_lt.1 beyond) _ check.1).2)
  refine ext fun n => Nat.strongRecOn n fun n low => get_zero ▸ ?_
  by_cases late : last < n
  · have := get_operate rows (n := n) low
    rw [h, get_zero] at this
    exact (Rat.mul_eq_zero.1 this.symm).resolve_left (regular n late)
  · exact coeff_natCast ▸ first n (by omega) (by omega)

end Lakatos.Series

import Lakatos.Laws.Sums

/-! # Sequences that repeat, and sums whose terms repeat or go in steps -/

namespace Lakatos

variable {a b c p : Int}

/-- `P a ∧ P (a + 1) ∧ ⋯ ∧ True`, with `count` statements. -/
@[reducible] def EachFrom (P : Int → Prop) (a : Int) : (count : Nat) → Prop
  | 0 => True
  | count + 1 => P a ∧ EachFrom P (a + 1) count

theorem EachFrom.get {P : Int → Prop} {n : Int} : ∀ {a : Int} {count : Nat}, EachFrom P a count → a ≤ n → n < a + count → P n
  | _, 0, _, _, _ => by omega
  | a, _ + 1, ⟨first, rest⟩, _, _ => if h : a = n then h ▸ first else rest.get (by omega) (by omega)

/-- A sequence that repeats from `a` on is given by a table of the residues. -/
theorem eq_table_of_periodic {α : Type} {x : Int → α} (a p : Int) (table : Int → α)
    (repeats : ∀ n, a ≤ n → x (n + p) = x n) (first : EachFrom (fun n => x n = table (n % p)) a p.toNat)
    (positive : 0 < p := by decide) : ∀ n, a ≤ n → x n = table (n % p) :=
  strong_induction_from a fun n low earlier =>
    if high : n < a + p then first.get low (by omega) else by
      have step := repeats (n - p) (by omega)
      rw [Int.sub_add_cancel] at step
      rw [step, earlier (n - p) (by omega) (by omega), Int.sub_emod_right]

/-- Whole periods are taken off the end of a sum. -/
theorem sum_periods (table : Int → Int) (a p q c : Int) (fits : 0 ≤ p ∧ 0 ≤ q ∧ a ≤ c + 1 ∧ b = c + p * q) :
    sum a b (fun k => table (k % p)) =
      q * sum a (a + p - 1) (fun k => table (k % p)) + sum a c fun k => table (k % p) := by
  obtain ⟨hp, hq, hc, rfl⟩ := fits
  refine induction_from (P := fun q => sum a (c + p * q) _ = q * _ + _) 0 (by simp) (fun q hq ih => ?_) q hq
  have := Int.mul_nonneg hp hq
  have shifted := sum_shift (fun k => table (k % p)) a (c + p * q) p
  simp only [Int.add_emod_right] at shifted
  rw [Int.mul_add, Int.mul_one, ← Int.add_assoc, sum_split (b := a + p - 1) _ (by omega) (by omega), Int.sub_add_cancel,
    shifted, ih, Int.add_mul]
  omega

/-- The first terms of a sum, from `a` to `b`, are all `v`. -/
theorem sum_of_step {f : Int → Int} {v s n total : Int} (level : ∀ k, a ≤ k → k ≤ b → f k = v) (rest : sum n c f = s)
    (fits : a ≤ b ∧ b ≤ c ∧ n = b + 1 ∧ total = (b + 1 - a) * v + s) : sum a c f = total := by
  obtain ⟨low, high, rfl, rfl⟩ := fits
  rw [sum_split f (by omega) high, sum_congr level, sum_const v (by omega), rest]

open Std Lean.Grind in
theorem sum_le_longer {α : Type} [CommRing α] [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α]
    {f : Int → α} (signs : ∀ k, a ≤ k → 0 ≤ f k) (longer : b ≤ c) : sum a b f ≤ sum a c f := by
  by_cases empty : b < a
  · exact sum_empty f empty ▸ sum_nonneg fun k h _ => signs k h
  · have := sum_nonneg (a := b + 1) (b := c) (f := f) fun k _ _ => signs k (by omega)
    rw [sum_split f (by omega) longer]
    clear signs
    grind only

end Lakatos

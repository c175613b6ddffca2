import Lakatos.Real.Continuity
import Statements.Real.Powers

/-! # Roots of any order exist, and are the only ones of their sign -/

namespace Lakatos.Real
open Std Lean.Grind

variable {x y : Real} {q : Nat}

private theorem pow_nonneg (low : 0 ≤ x) : ∀ n : Nat, 0 ≤ x ^ n
  | 0 => by grind only
  | n + 1 => Semiring.pow_succ x n ▸ OrderedRing.mul_nonneg (pow_nonneg low n) low

private theorem pow_succ_lt (low : 0 ≤ x) (less : x < y) : ∀ n : Nat, x ^ (n + 1) < y ^ (n + 1)
  | 0 => by simpa only [Nat.zero_add, Semiring.pow_one] using less
  | n + 1 => by
    rw [Semiring.pow_succ x, Semiring.pow_succ y]
    exact lt_of_le_of_lt (OrderedRing.mul_le_mul_of_nonneg_left (le_of_lt less) (pow_nonneg low _))
      (OrderedRing.mul_lt_mul_of_pos_right (pow_succ_lt low less n) (lt_of_le_of_lt low less))

private theorem zero_pow_succ (n : Nat) : (0 : Real) ^ (n + 1) = 0 := by rw [Semiring.pow_succ, Semiring.mul_zero]

private theorem neg_pow_odd (x : Real) (odd : q % 2 = 1) : (-x) ^ q = -x ^ q := by
  obtain ⟨k, rfl⟩ : ∃ k, q = 2 * k + 1 := ⟨q / 2, by omega⟩
  induction k with
  | zero => grind only
  | succ k ih =>
    rw [show 2 * (k + 1) + 1 = 2 * k + 1 + 2 by omega, Semiring.pow_add (-x) _ 2, Semiring.pow_add x _ 2,
      ih (by omega)]
    generalize x ^ (2 * k + 1) = p
    clear ih odd
    grind only

private theorem pow_odd_lt (odd : q % 2 = 1) (less : x < y) : x ^ q < y ^ q := by
  obtain ⟨n, rfl⟩ : ∃ n, q = n + 1 := ⟨q - 1, by omega⟩
  have above {x y : Real} (low : 0 ≤ x) (less : x < y) := pow_succ_lt low less n
  have below {x y : Real} (high : y ≤ 0) (less : x < y) : x ^ (n + 1) < y ^ (n + 1) := by
    have := @above (-y) (-x) (by grind only) (by grind only)
    rw [neg_pow_odd _ odd, neg_pow_odd _ odd] at this
    generalize x ^ (n + 1) = a, y ^ (n + 1) = b at this
    clear above; grind only
  by_cases low : 0 ≤ x
  · exact above low less
  by_cases high : y ≤ 0
  · exact below high less
  exact lt_trans (below (le_refl 0) (not_le.1 low)) (above (le_refl 0) (not_le.1 high))

private theorem exists_radical_of_nonneg (n : Nat) (low : 0 ≤ x) : ∃ y, 0 ≤ y ∧ y ^ (n + 1) = x := by
  have large : x ≤ (x + 1) ^ (n + 1) := by
    induction n with
    | zero => grind only
    | succ n ih =>
      have := OrderedRing.mul_nonneg (le_trans low ih) low
      rw [Semiring.pow_succ]
      generalize (x + 1) ^ (n + 1) = p at *
      grind only
  have ⟨y, sign, _, root⟩ := Continuous.exists_root (f := fun y => y ^ (n + 1) - x) (a := 0) (b := x + 1)
    (by polynomial_continuous) (by grind only) (by rw [zero_pow_succ]; clear large; grind only)
    (by generalize (x + 1) ^ (n + 1) = p at *; grind only)
  exact ⟨y, sign, by generalize y ^ (n + 1) = p at *; clear large; grind only⟩

/-- `radical` is what it is meant to be, wherever the claim language gives it a value. -/
theorem radical_spec (positive : 0 < q) (h : 0 ≤ x ∨ q % 2 = 1) : radical q x ^ q = x ∧ (0 ≤ x → 0 ≤ radical q x) := by
  refine Classical.epsilon_spec (p := fun y => y ^ q = x ∧ (0 ≤ x → 0 ≤ y)) ?_
  obtain ⟨n, rfl⟩ : ∃ n, q = n + 1 := ⟨q - 1, by omega⟩
  by_cases low : 0 ≤ x
  · have ⟨y, sign, root⟩ := exists_radical_of_nonneg n low
    exact ⟨y, root, fun _ => sign⟩
  · have ⟨y, _, root⟩ := exists_radical_of_nonneg (x := -x) n (by grind only)
    exact ⟨-y, by rw [neg_pow_odd _ (h.resolve_left low), root, AddCommGroup.neg_neg], fun k => absurd k low⟩

theorem radical_pow (q : Nat) (x : Real) (odd : q % 2 = 1 := by decide) : radical q x ^ q = x :=
  (radical_spec (by omega) (.inr odd)).1

theorem radical_nonneg (q : Nat) (h : 0 ≤ x) (odd : q % 2 = 1 := by decide) : 0 ≤ radical q x :=
  (radical_spec (by omega) (.inr odd)).2 h

theorem radical_ne_zero (q : Nat) (h : x ≠ 0) (odd : q % 2 = 1 := by decide) : radical q x ≠ 0 := fun zero => h <| by
  rw [← radical_pow q x odd, zero, show q = q - 1 + 1 by omega, Semiring.pow_succ, Semiring.mul_zero]

theorem radical_pos (q : Nat) (h : 0 < x) (odd : q % 2 = 1 := by decide) : 0 < radical q x :=
  lt_of_le_of_ne (radical_nonneg q (le_of_lt h) odd) (radical_ne_zero q (ne_of_lt h).symm odd).symm

theorem radical_eq_iff (odd : q % 2 = 1) : radical q x = y ↔ y ^ q = x := by
  have root := radical_pow q x odd
  refine ⟨fun same => same ▸ root, fun power => le_antisymm (not_lt.1 fun less => ?_) (not_lt.1 fun less => ?_)⟩ <;>
    exact lt_irrefl (power ▸ root ▸ pow_odd_lt odd less :)

end Lakatos.Real

import Lakatos.Laws.Rounding

/-! # Connectives, quantifiers, and where witnesses come from -/

namespace Lakatos
open Std Lean.Grind

attribute [local instance] Ring.intCast

theorem exists_imp_of_imp_exists {p : Prop} {P : Int → Prop} (h : p → ∃ x, P x) : ∃ x, p → P x :=
  Classical.byCases (fun hp : p => (h hp).imp fun _ hx _ => hx) fun hp => ⟨0, hp.elim⟩

theorem cases_of_imp {p q : Prop} (h : p → q) : ¬p ∨ q := by grind only

theorem cases_of_not_iff {p q : Prop} (h : ¬(p ↔ q)) : p ∧ ¬q ∨ q ∧ ¬p := by grind only

/-- The Archimedean property. -/
theorem exists_int_above {α : Type} [Field α] [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] [Floor α]
    [LawfulFloor α] (xs : List α) : ∃ n : Int, xs.foldr (fun x rest => x < (n : α) ∧ rest) (0 < n) := by
  suffices ∃ m : Int, ∀ n, m ≤ n → xs.foldr (fun x rest => x < (n : α) ∧ rest) (0 < n) from
    this.imp fun m h => h m (Int.le_refl m)
  induction xs with
  | nil => exact ⟨1, fun _ h => h⟩
  | cons x xs ih =>
    obtain ⟨m, rest⟩ := ih
    refine ⟨max m (floor x + 1), fun n _ => ⟨Classical.byContradiction fun h => ?_, rest n (by omega)⟩⟩
    have := le_floor (a := n) (x := x) (by grind only)
    omega

/-- Each of the rationals is an integer over `d`. -/
theorem exists_common_denominator (qs : List Rat) :
    ∃ d : Int, qs.foldr (fun (q : Rat) rest => (∃ n : Int, q * (d : Rat) = (n : Rat)) ∧ rest) (0 < d) := by
  suffices ∃ d : Int, ∀ k : Int, 0 < k →
      qs.foldr (fun (q : Rat) rest => (∃ n : Int, q * (d * k : Int) = n) ∧ rest) (0 < d * k) from
    this.imp fun d h => Int.mul_one d ▸ h 1 (by decide)
  induction qs with
  | nil => exact ⟨1, fun k h => show 0 < 1 * k by omega⟩
  | cons q qs ih =>
    obtain ⟨d, rest⟩ := ih
    have whole : q * (q.den : Int) = q.num := by
      have h := Rat.mkRat_eq_div q.num q.den
      rw [Rat.mkRat_self] at h
      exact (congrArg (· * (q.den : Rat)) h).trans (Rat.div_mul_cancel (by simpa using q.den_nz))
    refine ⟨d * q.den, fun k hk => ⟨⟨q.num * d * k, ?_⟩, ?_⟩⟩
    · simp only [Rat.intCast_mul, ← whole]; grobner
    · exact Int.mul_assoc .. ▸ rest _ (Int.mul_pos (Int.natCast_pos.2 q.den_pos) hk)

end Lakatos

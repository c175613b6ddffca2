import Lakatos.Laws.Rounding

/-! # Connectives, quantifiers, and where witnesses come from -/

namespace Lakatos
open Std Lean.Grind

attribute [local instance] Ring.intCast

theorem exists_imp_of_imp_exists {p : Prop} {P : Int → Prop} (h : p → ∃ x, P x) : ∃ x, p → P x :=
  Classical.byCases (fun hp : p => (h hp).imp fun _ hx _ => hx) fun hp => ⟨0, hp.elim⟩

section
variable {α : Type} [Field α] [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] [Floor α] [LawfulFloor α]

theorem floor_eq_of_between {x : α} {k : Int} (low : (k : α) ≤ x) (high : x < (k : α) + 1) : floor x = k :=
  Int.le_antisymm (Int.lt_add_one_iff.1 <| OrderedRing.lt_of_intCast_lt_intCast (R := α) _ _ <| by
    rw [Ring.intCast_add, Ring.intCast_one]; exact lt_of_le_of_lt (floor_spec x).1 high) (le_floor low)

/-- The floor of `(y + c) / d` depends on `y` only through its floor. -/
theorem floor_eq_ediv {x y : α} (c d : Int) (same : (d : α) * x = y + (c : α)) (positive : 0 < d := by decide) :
    floor x = (floor y + c) / d := by
  have ⟨low, high⟩ := floor_spec y
  have cast {i j : Int} (h : i ≤ j) : (i : α) ≤ j :=
    not_lt.1 fun less => Int.not_lt.2 h (OrderedRing.lt_of_intCast_lt_intCast _ _ less)
  have scale : (0 : α) < d := OrderedRing.pos_intCast_of_pos d positive
  have below := cast (Int.mul_ediv_self_le (x := floor y + c) (Int.ne_of_gt positive))
  have above := cast (i := floor y + c + 1) (Int.lt_mul_ediv_self_add positive)
  clear cast
  generalize (floor y + c) / d = q at below above
  simp only [Ring.intCast_add, Ring.intCast_mul, Ring.intCast_one] at below above
  refine floor_eq_of_between (not_lt.1 fun h => ?_) (not_le.1 fun h => ?_)
  · have := OrderedRing.mul_lt_mul_of_pos_left h scale
    grind only
  · have := OrderedRing.mul_le_mul_of_nonneg_left h (le_of_lt scale)
    grind only

/-- The Archimedean property. -/
theorem exists_int_above (xs : List α) : ∃ n : Int, xs.foldr (fun x rest => x < (n : α) ∧ rest) (0 < n) := by
  suffices ∃ m : Int, ∀ n, m ≤ n → xs.foldr (fun x rest => x < (n : α) ∧ rest) (0 < n) from
    this.imp fun m h => h m (Int.le_refl m)
  induction xs with
  | nil => exact ⟨1, fun _ h => h⟩
  | cons x xs ih =>
    obtain ⟨m, rest⟩ := ih
    refine ⟨max m (floor x + 1), fun n _ => ⟨Classical.byContradiction fun h => ?_, rest n (by omega)⟩⟩
    have := le_floor (a := n) (x := x) (by grind only)
    omega

end

open Real in
theorem exists_rat_between {x y : Real} (h : x < y) : ∃ q : Rat, x < q ∧ (q : Real) < y := by
  have gap : 0 < y - x := by grind only
  have ⟨n, hn⟩ := exists_int_gt (1 * (y - x)⁻¹)
  have wide := (Field.IsOrdered.mul_inv_lt_iff_lt_mul _ _ gap).1 hn
  have pos : (0 : Real) < n := by have := OrderedRing.mul_pos_iff (a := (n : Real)) (b := y - x); grind only
  have ⟨_, _⟩ := floor_spec (x * n)
  refine ⟨((floor (x * n) + 1 : Int) : Rat) / n, ?_⟩
  rw [ofRat_div, ofRat_intCast, ofRat_intCast, intCast_add_one, Field.div_eq_mul_inv,
    Field.IsOrdered.lt_mul_inv_iff_mul_lt _ _ pos, Field.IsOrdered.mul_inv_lt_iff_lt_mul _ _ pos]
  clear hn
  grind only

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

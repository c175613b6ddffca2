import Lakatos.Laws.Arithmetic
import Lakatos.Real.Basic

/-! # `floor`, in terms of which `ceil` is stated -/

namespace Lakatos
open Std Lean.Grind

attribute [local instance] Ring.intCast

/-- The fields whose `floor` is what the order says. -/
class LawfulFloor (α : Type) [Field α] [LE α] [LT α] [Floor α] : Prop where
  floor_spec (x : α) : ((floor x : Int) : α) ≤ x ∧ x < ((floor x : Int) : α) + 1

export LawfulFloor (floor_spec)

instance : LawfulFloor Rat := ⟨fun q => ⟨q.floor_le, by simpa [Rat.intCast_add, floor] using q.lt_floor_add_one⟩⟩
instance : LawfulFloor Real := ⟨Real.floor_spec⟩

variable {α : Type} [Field α] [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α]
variable [Floor α] [LawfulFloor α] {x y : α} {a : Int}

theorem le_floor (h : (a : α) ≤ x) : a ≤ floor x :=
  Int.lt_add_one_iff.1 <| OrderedRing.lt_of_intCast_lt_intCast (R := α) _ _ <| by
    rw [Ring.intCast_add, Ring.intCast_one]; exact lt_of_le_of_lt h (floor_spec x).2

theorem floor_nonneg (h : 0 ≤ x) : 0 ≤ floor x := le_floor (by rwa [Ring.intCast_zero])

theorem floor_pos (h : 1 ≤ x) : 0 < floor x := le_floor (a := 1) (by rwa [Ring.intCast_one])

theorem floor_le_floor (h : x ≤ y) : floor x ≤ floor y := le_floor (le_trans (floor_spec x).1 h)

theorem floor_nonpos (h : x ≤ 0) : floor x ≤ 0 :=
  OrderedRing.le_of_intCast_le_intCast (R := α) _ _ (by rw [Ring.intCast_zero]; exact le_trans (floor_spec x).1 h)

theorem floor_neg (h : x < 0) : floor x < 0 :=
  OrderedRing.lt_of_intCast_lt_intCast (R := α) _ _ (by rw [Ring.intCast_zero]; exact lt_of_le_of_lt (floor_spec x).1 h)

end Lakatos

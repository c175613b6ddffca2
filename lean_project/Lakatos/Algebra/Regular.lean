import Lakatos.Algebra.Identity
import Lakatos.Laws.Powers

/-!
# Factors that can be cancelled

Over the integers and over a field, `Regular c` says that `c ≠ 0`. It lets one certificate format serve both.
-/

namespace Lakatos.Algebra.Regular
open Lean.Grind
attribute [local instance] Ring.intCast

section Ring
variable {α : Type} [CommRing α] {a b c : α}

theorem mul (ha : Regular a) (hb : Regular b) : Regular (a * b) :=
  fun x h => hb x (ha _ (Semiring.mul_assoc a b x ▸ h))

theorem pow (ha : Regular a) : ∀ {n : Nat}, Regular (a ^ n)
  | 0 => (Semiring.pow_zero a).symm ▸ one
  | n + 1 => (Semiring.pow_succ a n).symm ▸ mul (pow ha) ha

theorem of_mul_eq (h : a * b = c) (hc : Regular c) : Regular a := fun x zero => hc x (by
  rw [← h, CommSemiring.mul_comm a, Semiring.mul_assoc, zero, Semiring.mul_zero])

theorem int {a : Int} (h : a ≠ 0) : Regular a := fun _ zero => (Int.mul_eq_zero.1 zero).resolve_left h

theorem int_of_ne {a b : Int} (h : a ≠ b) : Regular (a - b) := int (by omega)

theorem int_ne_zero {a : Int} (h : Regular a) : a ≠ 0 := fun zero => absurd (h 1 (by omega)) (by decide)

end Ring

variable {α : Type} [Field α] {a b : α}

theorem field (h : a ≠ 0) : Regular a := fun _ zero => (Field.of_mul_eq_zero zero).resolve_left h

theorem field_of_ne (h : a ≠ b) : Regular (a - b) := field (mt AddCommGroup.sub_eq_zero_iff.1 h)

theorem field_ne_zero (h : Regular a) : a ≠ 0 :=
  fun zero => Field.zero_ne_one (h 1 ((Semiring.mul_one a).trans zero)).symm

theorem div_mul_cancel (h : Regular b) : a / b * b = a := Field.div_mul_cancel h.field_ne_zero

theorem div (ha : Regular a) (hb : Regular b) : Regular (a / b) := of_mul_eq hb.div_mul_cancel ha

theorem zpow (ha : Regular a) {n : Int} : Regular (zpow a n) := field (zpow_ne_zero ha.field_ne_zero n)

theorem cast [IsCharP α 0] (atoms : Nat → Int) (e : RingExpr) {x : Int} (h : x ≠ 0) (same : x = e.value atoms) :
    Regular (e.value fun index => (atoms index : α)) :=
  field fun zero => h (by simpa using (IsCharP.intCast_eq_zero_iff 0 x).1 ((cast_value atoms e same).trans zero))

end Lakatos.Algebra.Regular

import Lakatos.Real.Basic

/-! # What is known of the sign of a real number -/

namespace Lakatos.Algebra
open Std Lean.Grind

inductive Sign where
  | negative | zero | positive | nonnegative | nonzero | unknown

noncomputable section
namespace Sign

def Holds (a : Real) : Sign → Prop
  | negative => a < 0 | zero => a = 0 | positive => 0 < a | nonnegative => 0 ≤ a | nonzero => a ≠ 0 | unknown => True

def code (s : Sign) : Nat := s.rec (nat_lit 0) (nat_lit 1) (nat_lit 2) (nat_lit 3) (nat_lit 4) (nat_lit 5)

def is (s r : Sign) : Bool := Nat.beq s.code r.code

def strict (s : Sign) : Bool := s.rec true false true false false false

def ofInt (k : Int) : Sign := k.rec (fun n => (Nat.beq n 0).rec positive zero) fun _ => negative

def neg (s : Sign) : Sign := s.rec positive zero negative unknown nonzero unknown

def add : Sign → Sign → Sign
  | zero, s | s, zero => s
  | nonnegative, nonnegative => nonnegative
  | positive, positive | positive, nonnegative | nonnegative, positive => positive
  | _, _ => unknown

def mul (s r : Sign) : Sign :=
  s.rec r.neg zero r (r.rec unknown zero nonnegative nonnegative unknown unknown)
    (r.rec nonzero zero nonzero unknown nonzero unknown) (r.rec unknown zero unknown unknown unknown unknown)

def square (s : Sign) : Sign := s.rec positive nonnegative positive nonnegative positive nonnegative

variable {s r : Sign} {a b : Real}

theorem eq_of_is (h : s.is r = true) : s = r := by cases s <;> cases r <;> first | rfl | cases h

theorem ofInt_holds (k : Int) : (ofInt k).Holds k := by
  match k with
  | .ofNat 0 => exact Ring.intCast_zero
  | .ofNat (n + 1) => exact OrderedRing.pos_intCast_of_pos _ (Int.ofNat_succ_pos n)
  | .negSucc n => have := Real.intCast_lt.2 (Int.negSucc_lt_zero n); rwa [Ring.intCast_zero] at this

theorem Holds.add (p : s.Holds a) (q : r.Holds b) : (s.add r).Holds (a + b) := by
  cases s <;> cases r <;> simp only [Sign.add, Holds] at * <;>
    first | rwa [p, AddCommMonoid.zero_add] | rwa [q, Semiring.add_zero] | grind only

theorem Holds.mul (p : s.Holds a) (q : r.Holds b) : (s.mul r).Holds (a * b) := by
  have weak {r : Real} : 0 < r → 0 ≤ r := le_of_lt
  have nonzero (p : a ≠ 0) (q : b ≠ 0) : a * b ≠ 0 := fun h => (Field.of_mul_eq_zero h).elim p q
  cases s <;> cases r <;> simp only [Sign.mul, neg, Holds] at p q ⊢
  case negative.negative => exact OrderedRing.mul_pos_of_neg_of_neg p q
  case negative.positive => exact OrderedRing.mul_neg_of_neg_of_pos p q
  case positive.negative => exact OrderedRing.mul_neg_of_pos_of_neg p q
  case positive.positive => exact OrderedRing.mul_pos p q
  all_goals first
    | rw [p, Semiring.zero_mul] | rw [q, Semiring.mul_zero]
    | with_reducible apply OrderedRing.mul_nonneg <;> first | assumption | exact weak ‹_›
    | with_reducible apply nonzero <;> first | assumption | exact ne_of_lt ‹_› | exact (ne_of_lt ‹_›).symm

theorem Holds.square (p : s.Holds a) : s.square.Holds (a * a) := by
  rw [← Semiring.pow_two]
  cases s with
  | negative => exact OrderedRing.sq_pos (ne_of_lt p)
  | positive => exact OrderedRing.sq_pos (ne_of_lt p).symm
  | nonzero => exact OrderedRing.sq_pos p
  | _ => exact OrderedRing.sq_nonneg

theorem Holds.cancel (strict : s.strict = true) (p : s.Holds a) (q : r.Holds (a * b)) : (s.mul r).Holds b := by
  have inverse : s.Holds a⁻¹ ∧ a ≠ 0 := by
    cases s <;> cases strict
    · exact ⟨Field.IsOrdered.inv_neg_iff.2 p, ne_of_lt p⟩
    · exact ⟨Field.IsOrdered.inv_pos_iff.2 p, (ne_of_lt p).symm⟩
  have := inverse.1.mul q
  rwa [← Semiring.mul_assoc, Field.inv_mul_cancel inverse.2, Semiring.one_mul] at this

end Sign
end
end Lakatos.Algebra

import Lakatos.Algebra.Polynomial
import Lakatos.Real.Basic

/-!
# Difference substitution

Where no variable is negative, neither is a polynomial whose coefficients are not. Otherwise either `xᵢ` is `xⱼ` plus
something that is not negative, or the other way round, and each case gives a polynomial of the same kind.
-/

namespace Lakatos.Algebra
open Std Lean.Grind
attribute [local instance] Semiring.natCast

inductive Differences where
  /-- No coefficient is negative. -/
  | plain
  /-- The cases `xⱼ ≤ xᵢ` and `xᵢ ≤ xⱼ`. -/
  | compare (i j : Nat) (above below : Differences)
  /-- The polynomial is symmetric in the two, so that the first case is enough. -/
  | symmetric (i j : Nat) (above : Differences)

noncomputable section
namespace Poly

def timesVar (i : Nat) (p : Poly) : Poly :=
  p.rec (fun k l => node i (const k l) (ofNat (nat_lit 0))) fun j a b timesA timesB =>
    (Nat.ble i j).rec (horner j timesA timesB) (horner i (horner j a b) (ofNat (nat_lit 0)))

/-- With other values for the variables. `times i` multiplies by that of `xᵢ`. -/
def substitute (times : Nat → Poly → Poly) (p : Poly) : Poly := p.rec const fun i _ _ a b => (times i a).add b

/-- With `xᵢ + xⱼ` for `xᵢ`. -/
def shift (i j : Nat) : Poly → Poly :=
  substitute fun k a => (Nat.beq k i).rec (a.timesVar k) ((a.timesVar k).add (a.timesVar j))

def exchanged (i j k : Nat) : Nat := (Nat.beq k i).rec ((Nat.beq k j).rec k i) j

def isPlain (p : Poly) : Bool := p.rec (fun plus minus => Nat.ble minus plus) fun _ _ _ => .and'

def Nonnegative (p : Poly) : Prop := ∀ x : Nat → Real, (∀ i, 0 ≤ x i) → 0 ≤ p.eval x

variable {x y : Nat → Real} {p : Poly} {i j : Nat}

theorem eval_timesVar (i : Nat) (p : Poly) : (p.timesVar i).eval x = x i * p.eval x := by
  have zero : (ofNat 0).eval x = 0 := (eval_ofNat 0).trans Semiring.natCast_zero
  induction p with
  | const k l => exact (eval_node ..).trans (by rw [zero, Semiring.add_zero])
  | horner j a b timesA timesB =>
    show eval x ((Nat.ble i j).rec (horner j (a.timesVar i) (b.timesVar i)) (horner i (horner j a b) (ofNat 0))) = _
    cases Nat.ble i j <;> simp only [eval, timesA, timesB, zero] <;> grobner

theorem eval_substitute {times} (h : ∀ i a, (times i a : Poly).eval x = y i * a.eval x) (p : Poly) :
    (p.substitute times).eval x = p.eval y := by
  induction p with
  | const => rfl
  | horner i a b p q => exact (eval_add ..).trans (by rw [h, eval, ← p, ← q]; rfl)

theorem nonnegative_of_isPlain (h : p.isPlain = true) : p.Nonnegative := fun x signs => by
  induction p with
  | const plus minus =>
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_ble_eq_true h)
    have : (0 : Real) ≤ k := OrderedRing.natCast_nonneg
    rw [eval, Semiring.natCast_add]; clear h; grind only
  | horner i a b p q =>
    have first := OrderedRing.mul_nonneg (signs i) (p (and'_iff.1 h).1)
    have second := q (and'_iff.1 h).2
    rw [eval]; clear h p q; grind only

theorem nonneg_of_shift (h : (shift i j p).Nonnegative) (ne : Nat.beq i j = false) (signs : ∀ k, 0 ≤ x k)
    (order : x j ≤ x i) : 0 ≤ p.eval x := by
  have other := Nat.ne_of_beq_eq_false ne
  refine eval_substitute (y := x) (fun k a => ?_) p ▸ h (fun k => if k = i then x i - x j else x k) fun k => ?_
  · cases e : Nat.beq k i <;> simp only [eval_add, eval_timesVar]
    · rw [if_neg (Nat.ne_of_beq_eq_false e)]
    · rw [Nat.eq_of_beq_eq_true e, if_pos rfl, if_neg (Ne.symm other)]; clear e ne; grobner
  · have := signs k
    clear ne h signs; split <;> grind only

end Poly

open Poly in
def Differences.shows (cases : Differences) : Poly → Bool :=
  cases.rec isPlain
    (fun i j _ _ above below p => (Nat.beq i j).rec ((above (shift i j p)).and' (below (shift j i p))) false)
    fun i j _ above p =>
      (Nat.beq i j).rec ((p.same (p.substitute fun k => timesVar (exchanged i j k))).and' (above (shift i j p))) false

open Poly in
theorem Differences.nonnegative {cases : Differences} {p : Poly} (h : cases.shows p = true) : p.Nonnegative := by
  have parts {i j : Nat} {a b : Bool} (h : (Nat.beq i j).rec (a.and' b) false = true) :
      Nat.beq i j = false ∧ Nat.beq j i = false ∧ a = true ∧ b = true := by
    cases e : Nat.beq i j <;> rw [e] at h
    · exact ⟨rfl, Bool.eq_false_iff.2 fun k => Nat.ne_of_beq_eq_false e (Nat.eq_of_beq_eq_true k).symm, and'_iff.1 h⟩
    · cases h
  induction cases generalizing p with
  | plain => exact nonnegative_of_isPlain h
  | compare i j _ _ above below =>
    have ⟨ij, ji, a, b⟩ := parts h
    exact fun x signs => (le_total (a := x j) (b := x i)).elim (nonneg_of_shift (above a) ij signs)
      (nonneg_of_shift (below b) ji signs)
  | symmetric i j _ above =>
    have ⟨ij, ji, same, a⟩ := parts h
    refine fun x signs => (le_total (a := x j) (b := x i)).elim (nonneg_of_shift (above a) ij signs) fun order => ?_
    rw [eval_same same, eval_substitute (y := fun k => x (exchanged i j k)) fun _ _ => eval_timesVar ..]
    exact nonneg_of_shift (above a) ij (fun _ => signs _) (by simpa only [exchanged, Nat.beq_refl, ji] using order)

end
end Lakatos.Algebra

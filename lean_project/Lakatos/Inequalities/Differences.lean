import Lakatos.Inequalities.Forms

/-!
# Difference substitution

Where no variable is negative, neither is a form whose coefficients are not. Otherwise either `xᵢ` is `xⱼ` plus something
that is not negative, or the other way round, and each case gives a form of the same kind. Those forms are never
expanded: the substitutions are made in the point at which the first one is evaluated.
-/

namespace Lakatos.Algebra
open Std Lean.Grind

inductive Differences where
  /-- No coefficient is negative. -/
  | plain
  /-- The cases `xⱼ ≤ xᵢ` and `xᵢ ≤ xⱼ`. -/
  | compare (i j : Nat) (above below : Differences)
  /-- The polynomial is symmetric in the two, so that the first case is enough. -/
  | symmetric (i j : Nat) (above : Differences)

/-- The substitutions of `xᵢ + xⱼ` for `xᵢ` that have been made, the latest first. -/
abbrev Shifts := List (Nat × Nat)

noncomputable section

/-- The first variables, at these values of the latest. -/
def Shifts.undo {α : Type} (add : α → α → α) (shifts : Shifts) : (Nat → α) → Nat → α :=
  List.rec (fun x => x) (fun shift _ earlier x => shift.rec fun i j =>
    earlier fun k => (Nat.beq k i).rec (x k) (add (x i) (x j))) shifts

def exchanged (i j k : Nat) : Nat := (Nat.beq k i).rec ((Nat.beq k j).rec k i) j

variable {x y : Nat → Real} {p : Poly} {shifts : Shifts} {B D d i j : Nat}

theorem Linear.undo {v n} (h : Linear B D y x v n) (shifts : Shifts) :
    Linear B D y (shifts.undo (· + ·) x) (shifts.undo Nat.add v) (shifts.undo Nat.add n) := by
  induction shifts generalizing x v n with
  | nil => exact h
  | cons shift _ ih =>
    obtain ⟨i, j⟩ := shift
    refine ih fun k => ?_
    dsimp only
    cases Nat.beq k i
    · exact h k
    · exact (h i).add (h j)

namespace Poly

/-- With other values for the variables. `times i` multiplies by that of `xᵢ`. -/
def substitute (times : Nat → Poly → Poly) (p : Poly) : Poly := p.rec const fun i _ _ a b => (times i a).add b

theorem eval_substitute {times} (h : ∀ i a, (times i a : Poly).eval x = y i * a.eval x) (p : Poly) :
    (p.substitute times).eval x = p.eval y := by
  induction p with
  | const => rfl
  | horner i a b p q => exact (eval_add ..).trans (by rw [h, eval, ← p, ← q]; rfl)

/-- That of its first term. -/
def degree (p : Poly) : Nat := p.rec (fun _ _ => nat_lit 0) fun _ _ _ a _ => Nat.add a (nat_lit 1)

def lastVariable (p : Poly) : Nat :=
  let max a b := Nat.add a (Nat.sub b a)
  p.rec (fun _ _ => nat_lit 0) fun i _ _ a b => max i (max a b)

/-- A bound on the total size of its coefficients after the shifts. -/
def normAfter (shifts : Shifts) (p : Poly) : Nat := p.norm (shifts.undo Nat.add fun _ => 1)

/-- Whether a form of degree `d` has no negative coefficient after the shifts. -/
def isPlainAfter (shifts : Shifts) (d : Nat) (p : Poly) : Bool :=
  let b := Nat.succ (Nat.log2 (p.normAfter shifts))
  let v := shifts.undo Nat.add (kronecker (Nat.mul (Nat.pow 2 b) 2) (Nat.succ d))
  (Nat.ble (p.loss v) (p.gain v)).and' (hasLowDigits b (Nat.pow (Nat.succ d) p.lastVariable) (Nat.sub (p.gain v) (p.loss v)))

def isSymmetricAfter (shifts : Shifts) (d i j : Nat) (p : Poly) : Bool :=
  let point := kronecker (Nat.succ (Nat.add (p.normAfter shifts) (p.normAfter shifts))) (Nat.succ d)
  let v := shifts.undo Nat.add point
  let w := shifts.undo Nat.add fun k => point (exchanged i j k)
  Nat.beq (Nat.add (p.gain v) (p.loss w)) (Nat.add (p.gain w) (p.loss v))

def NonnegativeAfter (shifts : Shifts) (p : Poly) : Prop :=
  ∀ x : Nat → Real, (∀ i, 0 ≤ x i) → 0 ≤ p.eval (shifts.undo (· + ·) x)

theorem nonnegative_of_plain (form : p.isForm d = true) (h : p.isPlainAfter shifts d = true) :
    p.NonnegativeAfter shifts := fun x signs => by
  have packs := p.packs (((Linear.self (B := 2 ^ ((p.normAfter shifts).log2 + 1) * 2) (D := d + 1)) signs).undo shifts) form
  erw [← Int.natCast_sub (Nat.le_of_ble_eq_true (and'_iff.1 h).1)] at packs
  exact packs.nonneg Nat.lt_log2_self (low_digits (and'_iff.1 h).2) Monomial.unique (·.1)

theorem eval_exchanged (form : p.isForm d = true) (h : p.isSymmetricAfter shifts d i j = true) (signs : ∀ k, 0 ≤ x k) :
    p.eval (shifts.undo (· + ·) x) = p.eval (shifts.undo (· + ·) fun k => x (exchanged i j k)) := by
  have self := Linear.self (B := p.normAfter shifts + p.normAfter shifts + 1) (D := d + 1) signs
  have packs := (p.packs (self.undo shifts) form).add (p.packs (Linear.undo (fun k => self (exchanged i j k)) shifts) form).neg
  have cancel {a b c e : Nat} (h : a + e = c + b) : (a - b + -(c - e) : Int) = 0 := by omega
  erw [cancel (Nat.eq_of_beq_eq_true h), ← Ring.sub_eq_add_neg] at packs
  exact AddCommGroup.sub_eq_zero_iff.1 (packs.eq_zero (Nat.lt_succ_self _) Monomial.unique)

theorem nonneg_of_shift (h : p.NonnegativeAfter ((i, j) :: shifts)) (ne : Nat.beq i j = false) (signs : ∀ k, 0 ≤ x k)
    (order : x j ≤ x i) : 0 ≤ p.eval (shifts.undo (· + ·) x) := by
  have other := Nat.ne_of_beq_eq_false ne
  refine le_of_le_of_eq (h (fun k => if k = i then x i - x j else x k) fun k => ?_)
    (congrArg (fun x => p.eval (shifts.undo (· + ·) x)) (funext fun k => ?_))
  · have := signs k
    clear ne h signs; split <;> grind only
  · cases e : Nat.beq k i <;> dsimp only
    · rw [if_neg (Nat.ne_of_beq_eq_false e)]
    · rw [Nat.eq_of_beq_eq_true e, if_pos rfl, if_neg (Ne.symm other), AddCommGroup.sub_add_cancel]

end Poly

def Differences.showsAfter (d : Nat) (p : Poly) (cases : Differences) : Shifts → Bool :=
  cases.rec (p.isPlainAfter · d)
    (fun i j _ _ above below shifts => (Nat.beq i j).rec ((above ((i, j) :: shifts)).and' (below ((j, i) :: shifts))) false)
    fun i j _ above shifts => (Nat.beq i j).rec ((p.isSymmetricAfter shifts d i j).and' (above ((i, j) :: shifts))) false

def Differences.shows (cases : Differences) (p : Poly) : Bool := (p.isForm p.degree).and' (cases.showsAfter p.degree p [])

open Poly in
theorem Differences.nonnegative_after {cases : Differences} (form : p.isForm d = true)
    (h : cases.showsAfter d p shifts = true) : p.NonnegativeAfter shifts := by
  have parts {i j : Nat} {a b : Bool} (h : (Nat.beq i j).rec (a.and' b) false = true) :
      Nat.beq i j = false ∧ Nat.beq j i = false ∧ a = true ∧ b = true := by
    cases e : Nat.beq i j <;> rw [e] at h
    · exact ⟨rfl, Bool.eq_false_iff.2 fun k => Nat.ne_of_beq_eq_false e (Nat.eq_of_beq_eq_true k).symm, and'_iff.1 h⟩
    · cases h
  induction cases generalizing shifts with
  | plain => exact nonnegative_of_plain form h
  | compare i j _ _ above below =>
    have ⟨ij, ji, a, b⟩ := parts h
    exact fun x signs => (le_total (a := x j) (b := x i)).elim (nonneg_of_shift (above a) ij signs)
      (nonneg_of_shift (below b) ji signs)
  | symmetric i j _ above =>
    have ⟨ij, ji, same, a⟩ := parts h
    refine fun x signs => (le_total (a := x j) (b := x i)).elim (nonneg_of_shift (above a) ij signs) fun order => ?_
    rw [eval_exchanged form same signs]
    exact nonneg_of_shift (above a) ij (fun _ => signs _) (by simpa only [exchanged, Nat.beq_refl, ji] using order)

theorem Differences.nonnegative {cases : Differences} (h : cases.shows p = true) (x : Nat → Real) (signs : ∀ i, 0 ≤ x i) :
    0 ≤ p.eval x := nonnegative_after (and'_iff.1 h).1 (and'_iff.1 h).2 x signs

end
end Lakatos.Algebra

import Lakatos.Elimination.Signs

/-!
# Three ways to learn the sign of a polynomial

By a remainder, where another polynomial vanishes; by its leading coefficient, far out; and by its derivative, between
two points. Each `valid` is free of what is known, so that the kernel computes it once however often it is used.
-/

namespace Lakatos.Elimination
open Std Lean.Grind Algebra Real

/-- `multiplier * target = remainder + quotient * divisor`. -/
structure Division where
  target : Nat
  divisor : Nat
  multiplier : Product
  remainder : Product
  quotient : Poly

/-- The leading coefficient of `target`. -/
structure Limit where
  target : Nat
  leading : Product

/-- The derivative of `target`. -/
structure Slope where
  target : Nat
  derivative : Product

noncomputable section

variable {x : Nat → Real} {v known : Nat} {T : Table}

namespace Division

def valid (T : Table) (d : Division) : Bool :=
  Poly.same ((d.multiplier.poly T).mul (T.poly d.target)) ((d.remainder.poly T).add (d.quotient.mul (T.poly d.divisor)))

def apply (T : Table) (d : Division) (known : Nat) : Nat :=
  Bool.rec known (learn known d.target ((d.multiplier.sign known).mul (d.remainder.sign known)))
    ((d.valid T).and' (((recall known d.divisor).is .zero).and' (d.multiplier.sign known).strict))

theorem agrees (d : Division) (h : T.Agrees known x) : T.Agrees (d.apply T known) x := by
  unfold apply
  cases e : Bool.and' _ _
  · exact h
  have ⟨valid, e⟩ := and'_iff.1 e
  have zero : (T.poly d.divisor).eval x = 0 := by have := h.recall d.divisor; rwa [Sign.eq_of_is (and'_iff.1 e).1] at this
  have identity := Poly.eval_same valid x
  simp only [Poly.eval_mul, Poly.eval_add, zero, Semiring.mul_zero, Semiring.add_zero] at identity
  exact h.learn ((d.multiplier.sign_holds h).cancel (and'_iff.1 e).2 (identity ▸ d.remainder.sign_holds h))

def applyAll (T : Table) (divisions : List Division) : Nat → Nat :=
  List.rec (fun known => known) (fun d _ rest known => rest (d.apply T known)) divisions

theorem all_agree (divisions : List Division) (h : T.Agrees known x) : T.Agrees (applyAll T divisions known) x := by
  induction divisions generalizing known with
  | nil => exact h
  | cons d _ ih => exact ih (d.agrees h)

end Division

/-- The sign far out in a `direction`, `1` or `-1`, from that of the leading coefficient. -/
def farSign (direction top : Sign) (e : Entry) : Sign := e.lower.rec top fun _ _ => direction.mul

/-- The function keeps the sign, and stays away from `0`. -/
def Far (f : Real → Real) : Sign → Prop
  | .positive => ∃ a, 0 < a ∧ Eventually (a ≤ f ·)
  | .negative => ∃ a, 0 < a ∧ Eventually (a ≤ -f ·)
  | _ => False

theorem Far.const {s : Sign} {c : Real} (strict : s.strict = true) (h : s.Holds c) : Far (fun _ => c) s := by
  cases s <;> cases strict
  · exact ⟨-c, by have : c < 0 := h; grind only, 0, fun _ _ => le_refl _⟩
  · exact ⟨c, h, 0, fun _ _ => le_refl _⟩

theorem Far.horner {f : Real → Real} {s direction : Sign} {σ : Real} (h : Far f s) (c : Real)
    (unit : direction = .positive ∧ σ = 1 ∨ direction = .negative ∧ σ = -1) :
    Far (fun t => σ * t * f t + c) (direction.mul s) := by
  cases s <;> try exact h.elim
  all_goals
    have ⟨a, pos, large⟩ := h
    rcases unit with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ <;> refine ⟨1, OrderedRing.zero_lt_one, ?_⟩
  · exact (large.horner pos (-c)).imp fun _ _ => by grind only
  · exact (large.horner pos c).imp fun _ _ => by grind only
  · exact (large.horner pos c).imp fun _ _ => by grind only
  · exact (large.horner pos (-c)).imp fun _ _ => by grind only

theorem Far.holds {f : Real → Real} {s : Sign} (h : Far f s) : Eventually fun t => s.Holds (f t) := by
  cases s <;> try exact h.elim
  all_goals
    have ⟨a, pos, large⟩ := h
    exact large.imp fun _ _ => by simp only [Sign.Holds]; grind only

theorem far_farSign {direction top : Sign} {σ : Real} {e : Entry} (main : e.isIn v = true) (strict : top.strict = true)
    (unit : direction = .positive ∧ σ = 1 ∨ direction = .negative ∧ σ = -1) (h : top.Holds (e.leading.eval x)) :
    Far (fun t => e.poly.eval (set x v (σ * t))) (farSign direction top e) := by
  apply Entry.induction main (P := fun e => Far (fun t => e.poly.eval (set x v (σ * t))) (farSign direction top e))
  · exact fun free => by simp only [Entry.poly, eval_set free]; exact .const strict h
  · exact fun c _ free ih => by simp only [Entry.poly, Poly.eval, set_self, eval_set free]; exact ih.horner _ unit

namespace Limit

def valid (T : Table) (v : Nat) (l : Limit) : Bool :=
  ((T.entry l.target).isIn v).and' ((T.entry l.target).leading.same (l.leading.poly T))

/-- What is known far out along `v`. -/
def applyAll (T : Table) (v : Nat) (direction : Sign) (known : Nat) (limits : List Limit) : Nat :=
  List.rec (T.keep v known)
    (fun l _ rest => Bool.rec rest (learn rest l.target (farSign direction (l.leading.sign known) (T.entry l.target)))
      ((l.valid T v).and' (l.leading.sign known).strict)) limits

theorem all_agree {direction : Sign} {σ : Real} (limits : List Limit) (h : T.Agrees known x)
    (unit : direction = .positive ∧ σ = 1 ∨ direction = .negative ∧ σ = -1) :
    Eventually fun t => T.Agrees (applyAll T v direction known limits) (set x v (σ * t)) := by
  induction limits with
  | nil => exact ⟨0, fun _ _ => h.keep _ _⟩
  | cons l rest ih =>
    show Eventually fun t => T.Agrees (Bool.rec _ _ ((l.valid T v).and' (l.leading.sign known).strict)) _
    cases e : Bool.and' _ _
    · exact ih
    have ⟨main, identity⟩ := and'_iff.1 (and'_iff.1 e).1
    have top := l.leading.sign_holds h
    rw [← Poly.eval_same identity] at top
    exact ih.imp₂ (far_farSign main (and'_iff.1 e).2 unit top).holds fun t p q => p.learn q

end Limit

/-- With respect to the main variable. -/
def Entry.derivative (e : Entry) : Poly :=
  e.lower.rec (.ofNat 0) fun _ lower higher => (poly ⟨e.main, e.leading, lower⟩).add (.node e.main higher (.ofNat 0))

theorem Entry.hasDerivative {e : Entry} (main : e.isIn v = true) :
    HasDerivative (fun t => e.poly.eval (set x v t)) fun t => e.derivative.eval (set x v t) := by
  have zero (y : Nat → Real) : (Poly.ofNat 0).eval y = 0 := Poly.eval_of_isZero rfl
  apply induction main
    (P := fun e => HasDerivative (fun t => e.poly.eval (set x v t)) fun t => e.derivative.eval (set x v t))
  · exact fun free => by simp only [poly, derivative, eval_set free, zero]; exact .const _
  · intro c lower free ih
    simp only [poly, derivative, Poly.eval_add, Poly.eval_node, Poly.eval, zero, Semiring.add_zero, set_self, eval_set free]
    exact ih.horner _

namespace Slope

def valid (T : Table) (v : Nat) (s : Slope) : Bool :=
  ((T.entry s.target).isIn v).and' ((T.entry s.target).derivative.same (s.derivative.poly T))

variable {s : Slope} {a b : Real}

theorem hasDerivative (valid : s.valid T v = true) :
    HasDerivative (fun t => T.value s.target (set x v t)) fun t => (s.derivative.poly T).eval (set x v t) := by
  simp only [← Poly.eval_same (and'_iff.1 valid).2]
  exact Entry.hasDerivative (and'_iff.1 valid).1

/-- From `a` to `b` the polynomial changes with the sign that its derivative has between them. -/
theorem change (valid : s.valid T v = true) (strict : (s.derivative.sign known).strict = true)
    (h : ∀ t, a < t → t < b → T.Agrees known (set x v t)) (ab : a < b) :
    (s.derivative.sign known).Holds (T.value s.target (set x v b) - T.value s.target (set x v a)) := by
  have signs t p q := s.derivative.sign_holds (h t p q)
  clear h
  generalize s.derivative.sign known = d at strict signs
  cases d <;> cases strict <;> simp only [Sign.Holds] at signs ⊢
  · have := (hasDerivative (x := x) valid).neg.lt_of_pos (fun t p q => OrderedAdd.neg_pos_iff.2 (signs t p q)) ab
    clear signs; grind only
  · exact OrderedAdd.sub_pos_iff.2 ((hasDerivative valid).lt_of_pos signs ab)

end Slope

end
end Lakatos.Elimination

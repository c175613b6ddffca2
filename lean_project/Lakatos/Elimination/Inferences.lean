import Lakatos.Elimination.Signs

/-!
# Three ways to learn the sign of a polynomial

By a remainder, where another polynomial vanishes; by its leading coefficient, far out; and by its derivative, between
two points. Each `valid` is free of what is known, so that the kernel computes it once however often it is used.
-/

namespace Lakatos.Elimination
open Std Lean.Grind Inequalities Real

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
  same ((d.multiplier.poly T).mul (T.poly d.target)) ((d.remainder.poly T).add (d.quotient.mul (T.poly d.divisor)))

def apply (T : Table) (d : Division) (known : Nat) : Nat :=
  Bool.rec known (learn known d.target ((d.multiplier.sign known).mul (d.remainder.sign known)))
    ((d.valid T).and' (((recall known d.divisor).is .zero).and' (d.multiplier.sign known).strict))

theorem agrees (d : Division) (h : T.Agrees known x) : T.Agrees (d.apply T known) x := by
  unfold apply
  cases e : Bool.and' _ _
  · exact h
  have ⟨valid, e⟩ := both e
  have zero : T.value d.divisor x = 0 := by have := h.recall d.divisor; rwa [Sign.eq_of_is (both e).1] at this
  have identity := eval_same valid x
  simp only [Poly.eval_mul, Poly.eval_add, Table.eval_poly, zero, Semiring.mul_zero, Semiring.add_zero] at identity
  exact h.learn ((d.multiplier.sign_holds h).cancel (both e).2 (identity ▸ d.remainder.sign_holds h))

def applyAll (T : Table) (divisions : List Division) : Nat → Nat :=
  List.rec (fun known => known) (fun d _ rest known => rest (d.apply T known)) divisions

theorem all_agree (divisions : List Division) (h : T.Agrees known x) : T.Agrees (applyAll T divisions known) x := by
  induction divisions generalizing known with
  | nil => exact h
  | cons d _ ih => exact ih (d.agrees h)

end Division

/-- The coefficient of the highest power of the first variable. -/
def leading (p : Poly) : Poly := Poly.rec .const (fun a b top _ => Bool.rec top b a.isZero) p

/-- The sign far out in a `direction`, `1` or `-1`, from that of the leading coefficient. -/
def farSign (direction top : Sign) (p : Poly) : Sign :=
  Poly.rec (fun _ => top) (fun a _ s _ => Bool.rec (direction.mul s) top a.isZero) p

/-- The function keeps the sign, and stays away from `0`. -/
def Far (f : Real → Real) : Sign → Prop
  | .positive => ∃ a, 0 < a ∧ Eventually (a ≤ f ·)
  | .negative => ∃ a, 0 < a ∧ Eventually (a ≤ -f ·)
  | .zero => False
  | .unknown => False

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

theorem far_farSign {direction top : Sign} {σ : Real} (p : Poly) (strict : top.strict = true)
    (unit : direction = .positive ∧ σ = 1 ∨ direction = .negative ∧ σ = -1) (h : top.Holds ((leading p).eval x (v + 1))) :
    Far (fun t => p.eval (set x v (σ * t)) v) (farSign direction top p) := by
  induction p with
  | const c => exact .const strict h
  | horner a b ih _ =>
    change top.Holds (Poly.eval x (v + 1) (Bool.rec (leading a) b a.isZero)) at h
    show Far _ (Bool.rec (direction.mul (farSign direction top a)) top a.isZero)
    simp only [Poly.eval, set_self, eval_set b (Nat.lt_succ_self v)]
    cases e : a.isZero <;> rw [e] at h
    · exact (ih h).horner _ unit
    · simp only [Poly.eval_of_isZero e, Semiring.mul_zero, AddCommMonoid.zero_add]
      exact .const strict h

namespace Limit

def valid (T : Table) (v : Nat) (l : Limit) : Bool :=
  (Nat.beq (T.entry l.target).main v).and' (same (pad (Nat.add v 1) (Elimination.leading (T.entry l.target).poly)) (l.leading.poly T))

/-- What is known far out along `v`. -/
def applyAll (T : Table) (v : Nat) (direction : Sign) (known : Nat) (limits : List Limit) : Nat :=
  List.rec (T.keep v known)
    (fun l _ rest => Bool.rec rest (learn rest l.target (farSign direction (l.leading.sign known) (T.entry l.target).poly))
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
    have ⟨main, identity⟩ := both (both e).1
    have top := l.leading.sign_holds h
    rw [← eval_same identity, eval_pad, Nat.zero_add] at top
    refine ih.imp₂ (far_farSign _ (both e).2 unit top).holds fun t p q => p.learn ?_
    rwa [Table.value, Nat.eq_of_beq_eq_true main]

end Limit

/-- With respect to the first variable. -/
def derivative (p : Poly) : Poly := Poly.rec (fun _ => .const 0) (fun a _ d _ => a.add (.node d (.const 0))) p

theorem hasDerivative (p : Poly) :
    HasDerivative (fun t => p.eval (set x v t) v) fun t => (derivative p).eval (set x v t) v := by
  induction p with
  | const c => simpa only [derivative, Poly.eval, Ring.intCast_zero] using HasDerivative.const c
  | horner a b ih _ =>
    show HasDerivative _ fun t => (a.add (.node (derivative a) (.const 0))).eval (set x v t) v
    simp only [Poly.eval_add, Poly.eval_node, Poly.eval, Ring.intCast_zero, Semiring.add_zero, set_self,
      eval_set b (Nat.lt_succ_self v)]
    exact ih.horner _

namespace Slope

def valid (T : Table) (v : Nat) (s : Slope) : Bool :=
  (Nat.beq (T.entry s.target).main v).and' (same (pad v (Elimination.derivative (T.entry s.target).poly)) (s.derivative.poly T))

variable {s : Slope} {a b : Real}

theorem hasDerivative (valid : s.valid T v = true) :
    HasDerivative (fun t => T.value s.target (set x v t)) fun t => (s.derivative.poly T).eval (set x v t) 0 := by
  simp only [← eval_same (both valid).2, eval_pad, Nat.zero_add, Table.value, Nat.eq_of_beq_eq_true (both valid).1]
  exact Elimination.hasDerivative _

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

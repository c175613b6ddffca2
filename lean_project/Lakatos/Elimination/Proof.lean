import Lakatos.Algebra.Formula
import Lakatos.Elimination.Inferences

/-!
# Proofs by cutting each line into cells

A certificate is built from the combinators of `Proof` and `Sweep`. Each carries a test for the kernel to run, and the
reason why passing it suffices.
-/

namespace Lakatos.Elimination
open Std Lean.Grind Algebra Real

/-- A statement with its negations moved to the comparisons. -/
inductive Goal where
  | compare (a : FieldExpr) (r : Relation) (b : FieldExpr) (truth : Bool)
  | constant (truth : Bool)
  | and (f g : Goal)
  | or (f g : Goal)
  /-- For `every` value of the variable, or for some. -/
  | quantify (every : Bool) (v : Nat) (f : Goal)

noncomputable section

/-- Whether this sign of `b - a` gives the relation this `truth`. -/
def follows (r : Relation) (truth : Bool) (s : Sign) : Bool :=
  Sign.rec (Relation.rec (!truth) truth (!truth) (!truth) r) (Relation.rec truth (!truth) (!truth) truth r)
    (Relation.rec (!truth) truth truth truth r) false false false s

def Goal.Holds (x : Nat → Real) : Goal → Prop
  | compare a r b truth => Has (r.Holds (a.eval x) (b.eval x)) truth
  | constant truth => truth = true
  | and f g => f.Holds x ∧ g.Holds x
  | or f g => f.Holds x ∨ g.Holds x
  | quantify true v f => ∀ t, f.Holds (set x v t)
  | quantify false v f => ∃ t, f.Holds (set x v t)

/-- Shows a goal wherever the known signs hold. -/
structure Proof where
  test : Table → Goal → Nat → Bool
  sound {T goal known x} : test T goal known = true → T.Agrees known x → goal.Holds x

/-- `P` holds at `every` point between `a` and `b`, or at some. -/
def Between (a b : Real) (P : Real → Prop) : Bool → Prop
  | true => ∀ t, a < t → t < b → P t
  | false => ∃ t, a < t ∧ t < b ∧ P t

/-- Shows a goal on an interval of one variable, from the signs at its left end, inside it and at its right end. -/
structure Sweep where
  test : Table → Bool → Nat → Goal → Nat → Nat → Nat → Bool
  sound {T every v goal left inside right x a b} : test T every v goal left inside right = true → a < b →
    T.Agrees left (set x v a) → (∀ t, a < t → t < b → T.Agrees inside (set x v t)) → T.Agrees right (set x v b) →
    Between a b (fun t => goal.Holds (set x v t)) every

namespace Proof

/-- Stands where no proof is needed. -/
def skip : Proof := ⟨fun _ _ _ => false, nofun⟩

def trivial : Proof where
  test _ goal _ := Goal.rec (fun _ _ _ _ => false) id (fun _ _ _ _ => false) (fun _ _ _ _ => false) (fun _ _ _ _ => false) goal
  sound {_ goal _ _} h _ := by cases goal <;> first | exact h | cases h

/-- `multiplier * (b - a) = product`, with a positive multiplier. -/
def factors (T : Table) (a b : FieldExpr) (multiplier : Nat) (product : Product) : Bool :=
  (Nat.ble 1 multiplier).and' ((Nat.ble 1 (b.sub a).fraction.den).and'
    (((b.sub a).fraction.num.scale multiplier 0).same ((product.poly T).scale (b.sub a).fraction.den 0)))

theorem sign_of_factors {T a b multiplier product known x} (valid : factors T a b multiplier product = true)
    (h : T.Agrees known x) : (product.sign known).Holds (b.eval x - a.eval x) := by
  have ⟨m, d, identity⟩ := (and'_iff.1 valid).imp id and'_iff.1
  have scaled {n p} {s : Sign} (pos : Nat.ble 1 n = true) : s.Holds ((Poly.scale n 0 p).eval x) ↔ s.Holds (p.eval x) := by
    have pos : Sign.positive.Holds _ := OrderedRing.pos_natCast_of_pos (R := Real) n (Nat.le_of_ble_eq_true pos)
    rw [Poly.eval_scale, ← Poly.eval.eq_1 x, show Poly.const n 0 = .ofNat n from rfl, Poly.eval_ofNat]
    exact ⟨pos.cancel rfl, pos.mul⟩
  exact (Expr.sign_numerator d).1 ((scaled m).1 (Poly.eval_same identity x ▸ (scaled d).2 (product.sign_holds h)))

/-- A comparison, from the signs of the factors of its difference. -/
def compare (multiplier : Nat) (product : Product) : Proof where
  test T goal known := Goal.rec (fun a r b truth => (factors T a b multiplier product).and' (follows r truth (product.sign known)))
    (fun _ => false) (fun _ _ _ _ => false) (fun _ _ _ _ => false) (fun _ _ _ _ => false) goal
  sound {_ goal known x} h agrees := by
    cases goal <;> try cases h
    rename_i a r b truth
    have ⟨valid, follows⟩ := and'_iff.1 h
    have sign := sign_of_factors valid agrees
    clear h valid agrees
    generalize product.sign known = s at sign follows
    cases s <;> cases r <;> cases truth <;> cases follows <;> simp only [Goal.Holds, Has, Sign.Holds, Relation.Holds] at sign ⊢ <;>
      generalize a.eval x = s at sign ⊢ <;> generalize b.eval x = t at sign ⊢ <;> grind only

/-- Both parts of a conjunction, or one of a disjunction. -/
def pair (p q : Proof) : Proof where
  test T goal known := Goal.rec (fun _ _ _ _ => false) (fun _ => false) (fun f g _ _ => (p.test T f known).and' (q.test T g known))
    (fun f g _ _ => Bool.rec (q.test T g known) true (p.test T f known)) (fun _ _ _ _ => false) goal
  sound {T goal known _} h agrees := by
    cases goal <;> try cases h
    case and => exact ⟨p.sound (and'_iff.1 h).1 agrees, q.sound (and'_iff.1 h).2 agrees⟩
    case or f g =>
      cases e : p.test T f known
      · exact .inr (q.sound (by simpa only [e] using h) agrees)
      · exact .inl (p.sound e agrees)

/-- A quantifier, by a sweep between two points so far out that `limits` give the signs there. -/
def line (limits : List Limit) (sweep : Sweep) : Proof where
  test T goal known := Goal.rec (fun _ _ _ _ => false) (fun _ => false) (fun _ _ _ _ => false) (fun _ _ _ _ => false)
    (fun every v f _ => sweep.test T every v f (Limit.applyAll T v .negative known limits) (T.keep v known)
      (Limit.applyAll T v .positive known limits)) goal
  sound {T goal known x} h agrees := by
    cases goal <;> try cases h
    rename_i every v f
    have far (t : Real) : ∃ a b, a < t ∧ t < b ∧ Between a b (fun t => f.Holds (set x v t)) every := by
      have ends := (Limit.all_agree (v := v) limits agrees (.inr ⟨rfl, rfl⟩)).imp₂
        (Limit.all_agree (v := v) limits agrees (.inl ⟨rfl, rfl⟩)) fun _ => And.intro
      have ⟨m, large⟩ := ((Eventually.gt t).imp₂ (.gt (-t)) fun _ => And.intro).imp₂ ends fun _ => And.intro
      have ⟨wide, left, right⟩ := large m (le_refl m)
      have ⟨p, q⟩ : -1 * m < t ∧ t < 1 * m := by clear h large left right ends; grind only
      exact ⟨_, _, p, q, sweep.sound h (lt_trans p q) left (fun t _ _ => agrees.keep v t) right⟩
    cases every
    · have ⟨_, _, _, _, t, _, _, k⟩ := far 0
      exact ⟨t, k⟩
    · exact fun t => have ⟨_, _, p, q, k⟩ := far t; k t p q

end Proof

/-- The sign between two ends of what changes with the sign `d`. -/
def signInside (d left right : Sign) : Sign :=
  Bool.rec (Bool.rec .unknown d.neg ((right.is .zero).or' (right.is d.neg))) d ((left.is .zero).or' (left.is d))

theorem signInside_holds {d left right : Sign} {a t b : Real} (strict : d.strict = true) (p : left.Holds a)
    (q : right.Holds b) (before : d.Holds (t - a)) (after : d.Holds (b - t)) : (signInside d left right).Holds t := by
  cases d <;> cases strict <;> cases left <;> cases right <;> simp only [Sign.Holds] at p q before after <;>
    first | exact True.intro | (show 0 < t; grind only) | (show t < 0; grind only)

namespace Sweep

/-- Stands where no sweep is needed. -/
def skip : Sweep := ⟨fun _ _ _ _ _ _ _ => false, nofun⟩

/-- One proof serves the whole interval. -/
def cell (p : Proof) : Sweep where
  test T _ _ goal _ inside _ := p.test T goal inside
  sound {_ every _ _ _ _ _ _ a b} h ab _ inside _ := by
    cases every
    · have ⟨t, l, r⟩ : ∃ t, a < t ∧ t < b := ⟨(a + b) / 2, by clear inside; grind only⟩
      exact ⟨t, l, r, p.sound h (inside t l r)⟩
    · exact fun t l r => p.sound h (inside t l r)

def divide (d : Division) (rest : Sweep) : Sweep where
  test T every v goal left inside right := rest.test T every v goal left (d.apply T inside) right
  sound h ab left inside right := rest.sound h ab left (fun t l r => d.agrees (inside t l r)) right

/-- A monotone polynomial that moves away from `0`, or towards it without passing it, keeps its sign. -/
def keep (s : Slope) (rest : Sweep) : Sweep where
  test T every v goal left inside right := ((s.valid T v).and' (s.derivative.sign inside).strict).and'
    (rest.test T every v goal left
      (learn inside s.target (signInside (s.derivative.sign inside) (recall left s.target) (recall right s.target))) right)
  sound h ab left inside right :=
    have ⟨valid, strict⟩ := and'_iff.1 (and'_iff.1 h).1
    rest.sound (and'_iff.1 h).2 ab left (fun t l r => (inside t l r).learn
      (signInside_holds strict (left.recall _) (right.recall _)
        (Slope.change valid strict (fun u p q => inside u p (lt_trans q r)) l)
        (Slope.change valid strict (fun u p q => inside u (lt_trans l p) q) r))) right

private theorem exists_root {f : Real → Real} {d : Sign} {a b : Real} (h : Continuous f) (ab : a < b)
    (strict : d.strict = true) (left : d.neg.Holds (f a)) (right : d.Holds (f b)) : ∃ r, a < r ∧ r < b ∧ f r = 0 := by
  have opposite : f a * f b < 0 := by cases d <;> cases strict <;> exact left.mul right
  have ⟨r, p, q, zero⟩ := h.exists_root_of_mul_nonpos (le_of_lt ab) (le_of_lt opposite)
  refine ⟨r, lt_of_le_of_ne p ?_, lt_of_le_of_ne q ?_, zero⟩ <;> rintro rfl <;>
    simp only [zero, Semiring.zero_mul, Semiring.mul_zero] at opposite <;> exact lt_irrefl opposite

def three (every p q r : Bool) : Bool := Bool.rec (p.or' (q.or' r)) (p.and' (q.and' r)) every

private theorem join {a r b : Real} {P : Real → Prop} {every p q s : Bool} (h : three every p q s = true) (ar : a < r)
    (rb : r < b) (below : p = true → Between a r P every) (root : q = true → P r)
    (above : s = true → Between r b P every) : Between a b P every := by
  cases every <;> simp only [Between, three, Bool.or'_eq_or, Bool.and'_eq_and] at * <;> grind

/-- A monotone polynomial with opposite signs at the ends has one root, at which `divisions` give more signs. -/
def cut (s : Slope) (divisions : List Division) (below : Sweep) (root : Proof) (above : Sweep) : Sweep where
  test T every v goal left inside right :=
    let d := s.derivative.sign inside
    let there := Division.applyAll T divisions (learn inside s.target .zero)
    (((s.valid T v).and' d.strict).and' (((recall left s.target).is d.neg).and' ((recall right s.target).is d))).and'
      (three every (below.test T every v goal left (learn inside s.target d.neg) there) (root.test T goal there)
        (above.test T every v goal there (learn inside s.target d) right))
  sound {T _ v _ _ known _ x _ _} h ab left inside right := by
    have ⟨tests, parts⟩ := and'_iff.1 h
    have ⟨valid, strict⟩ := and'_iff.1 (and'_iff.1 tests).1
    have ⟨l, u⟩ := and'_iff.1 (and'_iff.1 tests).2
    have ⟨r, ar, rb, zero⟩ := exists_root (Slope.hasDerivative (x := x) valid).continuous ab strict
      (Sign.eq_of_is l ▸ left.recall s.target) (Sign.eq_of_is u ▸ right.recall s.target)
    have there := Division.all_agree divisions ((inside r ar rb).learn (s := .zero) zero)
    refine join parts ar rb (fun k => below.sound k ar left (fun t p q => ?_) there) (fun k => root.sound k there)
      fun k => above.sound k rb there (fun t p q => ?_) right
    · have change := Slope.change valid strict (fun u l k => inside u (lt_trans p l) (lt_trans k rb)) q
      have := (Sign.ofInt_holds (-1)).mul change
      rw [zero, Ring.intCast_neg_one, show ∀ y : Real, -1 * (0 - y) = y from fun _ => by clear h tests parts inside; grind only] at this
      exact (inside t p (lt_trans q rb)).learn this
    · have change := Slope.change valid strict (fun u l k => inside u (lt_trans ar l) (lt_trans k q)) p
      rw [zero, Ring.sub_eq_add_neg, AddCommGroup.neg_zero, Semiring.add_zero] at change
      exact (inside t (lt_trans ar p) q).learn change

end Sweep

end
end Lakatos.Elimination

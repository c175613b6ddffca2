import Lakatos.Elimination.Proof
import Lakatos.Real.Radicals
import Statements.Real.Root

/-!
# First-order statements about the reals, as data

`Formula.At` unfolds to the very statement that a formula mirrors. Whatever is no polynomial is given a variable by
`define`, and is replaced by a goal that pins its value down. `Certificate.proves` is the one theorem that proofs cite.
-/

namespace Lakatos
namespace Elimination
open Std Lean.Grind Algebra Real

inductive Term where
  | expr (e : FieldExpr)
  | define (v : Nat) (value body : Term)
  | sqrt (a : FieldExpr)
  | abs (a : FieldExpr)
  | div (a b : FieldExpr)
  | min (a b : FieldExpr)
  | max (a b : FieldExpr)
  | ite (a : FieldExpr) (r : Relation) (b : FieldExpr) (yes no : Term)
  | minimum (v : Nat) (low high : FieldExpr) (body : Term)
  | maximum (v : Nat) (low high : FieldExpr) (body : Term)
  | firstRoot (v : Nat) (e : FieldExpr)
  | nextRoot (v : Nat) (after e : FieldExpr)
  | radical (q : Nat) (a : FieldExpr)

noncomputable section

variable {x y : Nat → Real} {v : Nat}

abbrev choose (r : Relation) (a b yes no : Real) : Real :=
  Relation.rec (if a = b then yes else no) (if a ≠ b then yes else no) (if a < b then yes else no)
    (if a ≤ b then yes else no) r

abbrev Term.eval (t : Term) : (Nat → Real) → Real :=
  Term.rec (fun e x => e.eval x) (fun v _ _ value body x => body (set x v (value x))) (fun a x => Real.sqrt (a.eval x))
    (fun a x => Lakatos.abs (a.eval x)) (fun a b x => a.eval x / b.eval x) (fun a b x => Min.min (a.eval x) (b.eval x))
    (fun a b x => Max.max (a.eval x) (b.eval x)) (fun a r b _ _ yes no x => choose r (a.eval x) (b.eval x) (yes x) (no x))
    (fun v a b _ f x => Real.minimum (a.eval x) (b.eval x) fun t => f (set x v t))
    (fun v a b _ f x => Real.maximum (a.eval x) (b.eval x) fun t => f (set x v t))
    (fun v e x => least fun t => e.eval (set x v t) = 0)
    (fun v a e x => least fun t => a.eval x < t ∧ e.eval (set x v t) = 0) (fun q a x => Real.radical q (a.eval x)) t

/-- Whether the variable does not occur. -/
def avoids (v : Nat) (e : FieldExpr) : Bool := e.only (fun i => !Nat.beq i v) true

def Term.avoids (v : Nat) (t : Term) : Bool :=
  let free := Elimination.avoids v
  Term.rec free (fun _ _ _ => .and') free free (fun a b => (free a).and' (free b)) (fun a b => (free a).and' (free b))
    (fun a b => (free a).and' (free b)) (fun a _ b _ _ p q => ((free a).and' (free b)).and' (p.and' q))
    (fun _ a b _ => ((free a).and' (free b)).and') (fun _ a b _ => ((free a).and' (free b)).and') (fun _ => free)
    (fun _ a e => (free a).and' (free e)) (fun _ => free) t

/-- The points differ at most in the coordinate `v`. -/
def Beside (v : Nat) (x y : Nat → Real) : Prop := ∀ j, j ≠ v → x j = y j

theorem Beside.set (h : Beside v x y) (u : Nat) (t : Real) : Beside v (set x u t) (set y u t) := fun j k => by
  simp only [Elimination.set, h j k]

theorem beside_set (t : Real) : Beside v (set x v t) x := fun _ => set_other

theorem Beside.expr (h : Beside v x y) {e : FieldExpr} (free : avoids v e = true) : e.eval x = e.eval y :=
  isHom_id.denote (fun i k => h i fun e => by simp [e] at k) (fun _ _ _ _ => rfl) free

theorem Beside.term (h : Beside v x y) {t : Term} (free : t.avoids v = true) : t.eval x = t.eval y := by
  induction t generalizing x y with
  | expr => exact h.expr free
  | define u value body p q =>
    show body.eval (Elimination.set x u (value.eval x)) = _
    rw [p h (and'_iff.1 free).1]; exact q (h.set _ _) (and'_iff.1 free).2
  | sqrt | abs | radical => simp only [Term.eval]; rw [h.expr free]
  | div | min | max => simp only [Term.eval]; rw [h.expr (and'_iff.1 free).1, h.expr (and'_iff.1 free).2]
  | ite a r b yes no p q =>
    have ⟨ends, branches⟩ := and'_iff.1 free
    show choose r (a.eval x) (b.eval x) (yes.eval x) (no.eval x) = _
    rw [h.expr (and'_iff.1 ends).1, h.expr (and'_iff.1 ends).2, p h (and'_iff.1 branches).1, q h (and'_iff.1 branches).2]
  | minimum u _ _ _ p | maximum u _ _ _ p =>
    have ⟨ends, body⟩ := and'_iff.1 free
    have p := funext fun t => p (h.set u t) body
    simp only [Term.eval] at p ⊢; rw [h.expr (and'_iff.1 ends).1, h.expr (and'_iff.1 ends).2, p]
  | firstRoot u e => exact congrArg least (funext fun t => by rw [(h.set u t).expr free])
  | nextRoot u a e =>
    exact congrArg least (funext fun t => by rw [h.expr (and'_iff.1 free).1, (h.set u t).expr (and'_iff.1 free).2])

namespace Goal

def guard (test : Bool) (g : Goal) : Goal := Bool.rec (.constant false) g test

theorem of_guard {test : Bool} {g : Goal} (h : (guard test g).Holds x) : test = true ∧ g.Holds x := by
  cases test <;> first | exact ⟨rfl, h⟩ | cases h

/-- `if a r b then f else g`. -/
def branch (a : FieldExpr) (r : Relation) (b : FieldExpr) (f g : Goal) : Goal :=
  .or (.and (.compare a r b true) f) (.and (.compare a r b false) g)

def equal (a b : FieldExpr) : Goal := .compare a .eq b true

/-- Some point from `a` to `b` has `attained`, and every one has `bounded`. -/
def extremum (u : Nat) (a b : FieldExpr) (attained bounded : Goal) : Goal :=
  .and (.quantify false u (.and (.and (.compare a .le (.atom u) true) (.compare (.atom u) .le b true)) attained))
    (.quantify true u (.or (.or (.compare a .le (.atom u) false) (.compare (.atom u) .le b false)) bounded))

theorem of_extremum {u : Nat} {a b : FieldExpr} {f g : Goal} (free : (avoids u a).and' (avoids u b) = true)
    (h : (extremum u a b f g).Holds x) : (∃ t, a.eval x ≤ t ∧ t ≤ b.eval x ∧ f.Holds (set x u t)) ∧
      ∀ t, a.eval x ≤ t → t ≤ b.eval x → g.Holds (set x u t) := by
  have atom (t) : Expr.eval (set x u t) (.atom u) = t := set_self
  simp only [extremum, Holds, Has, Relation.Holds, atom, (beside_set _).expr (and'_iff.1 free).1,
    (beside_set _).expr (and'_iff.1 free).2] at h
  have ⟨⟨t, within, k⟩, all⟩ := h
  exact ⟨⟨t, within.1, within.2, k⟩, fun t p q => (all t).resolve_left fun k => k.elim (· p) (· q)⟩

/-- The variable `v` is the least value of `u` that has `yes`; `no` holds wherever that is to be ruled out. -/
def least (v u : Nat) (yes no : Goal) : Goal :=
  .and (.quantify false u (.and (equal (.atom v) (.atom u)) yes)) (.quantify true u (.or (.compare (.atom v) .le (.atom u) true) no))

theorem of_least {u : Nat} {yes no : Goal} {P : Real → Prop} (other : v ≠ u) (h : (least v u yes no).Holds x)
    (p : ∀ t, yes.Holds (set x u t) → P t) (q : ∀ t, no.Holds (set x u t) → ¬P t) : Real.least P = x v := by
  have ⟨⟨t, (e : set x u t v = set x u t u), k⟩, all⟩ := h
  rw [set_self, set_other other] at e
  refine least_eq (e ▸ p t k) fun t k => ?_
  have : set x u t v ≤ set x u t u := (all t).resolve_right fun n => q t n k
  rwa [set_self, set_other other] at this

end Goal

/-- How a term stands to a variable. -/
inductive Bound where
  | exact | below | above

def Bound.Holds (a m : Real) : Bound → Prop
  | exact => a = m | below => a ≤ m | above => m ≤ a

theorem Bound.of_eq {a m : Real} (k : Bound) (h : a = m) : k.Holds a m := by
  cases h; cases k <;> first | rfl | exact le_refl _

def differ (v u : Nat) : Bool := !Nat.beq v u

theorem ne_of_differ {u : Nat} (h : differ v u = true) : v ≠ u := fun e => by
  simp only [differ, e, Nat.beq_refl] at h; cases h

/-- A goal that makes the term stand so to the variable. Only `expr`, `define` and `ite` settle for less than equality. -/
def Term.goal (t : Term) : Nat → Bound → Goal :=
  let free := Elimination.avoids
  Term.rec
    (fun e v k => Bound.rec (.equal e (.atom v)) (.compare e .le (.atom v) true) (.compare (.atom v) .le e true) k)
    (fun u t _ value body v k => .guard ((differ v u).and' (t.avoids u)) (.quantify false u (.and (value u .exact) (body v k))))
    (fun a v _ => .branch (.num 0) .le a (.and (.compare (.num 0) .le (.atom v) true) (.equal (.pow (.atom v) 2) a))
      (.equal (.num 0) (.atom v)))
    (fun a v _ => .branch a .le (.neg a) (.equal (.neg a) (.atom v)) (.equal a (.atom v)))
    (fun a b v _ => .branch (.num 0) .eq b (.equal (.num 0) (.atom v)) (.equal a (.mul b (.atom v))))
    (fun a b v _ => .branch a .le b (.equal a (.atom v)) (.equal b (.atom v)))
    (fun a b v _ => .branch a .le b (.equal b (.atom v)) (.equal a (.atom v)))
    (fun a r b _ _ yes no v k => .branch a r b (yes v k) (no v k))
    (fun u a b _ f v _ => .guard ((differ v u).and' ((free u a).and' (free u b))) (.extremum u a b (f v .exact) (f v .above)))
    (fun u a b _ f v _ => .guard ((differ v u).and' ((free u a).and' (free u b))) (.extremum u a b (f v .exact) (f v .below)))
    (fun u e v _ => .guard (differ v u) (.least v u (.equal e (.num 0)) (.compare e .eq (.num 0) false)))
    (fun u a e v _ => .guard ((differ v u).and' (free u a)) (.least v u (.and (.compare a .lt (.atom u) true) (.equal e (.num 0)))
      (.or (.compare a .lt (.atom u) false) (.compare e .eq (.num 0) false))))
    (fun q a v _ => .guard (Nat.beq (q % 2) 1) (.equal (.pow (.atom v) q) a)) t

theorem Term.of_goal {t : Term} {k : Bound} (h : (t.goal v k).Holds x) : k.Holds (t.eval x) (x v) := by
  induction t generalizing v k x with
  | expr => cases k <;> exact h
  | define u value body p q =>
    have ⟨free, t, pinned, rest⟩ := Goal.of_guard h
    have e : value.eval _ = _ := p pinned
    rw [(beside_set t).term (and'_iff.1 free).2, set_self] at e
    have := q rest
    rwa [set_other (ne_of_differ (and'_iff.1 free).1), ← e] at this
  | sqrt a =>
    refine k.of_eq (h.elim (fun h => (sqrt_eq_iff h.1).2 h.2) fun h => Eq.trans (sqrt_of_nonpos ?_) h.2)
    exact le_of_lt (not_le.1 h.1)
  | radical q a =>
    have ⟨odd, h⟩ := Goal.of_guard h
    exact k.of_eq ((radical_eq_iff (Nat.eq_of_beq_eq_true odd)).2 h)
  | abs | min | max => exact k.of_eq (h.elim (fun h => (if_pos h.1).trans h.2) fun h => (if_neg h.1).trans h.2)
  | div a b =>
    have key (a b m : Real) (h : 0 = b ∧ 0 = m ∨ ¬0 = b ∧ a = b * m) : a / b = m := by grind only
    exact k.of_eq (key _ _ _ h)
  | ite a r b yes no p q =>
    show k.Holds (choose r (a.eval x) (b.eval x) (yes.eval x) (no.eval x)) _
    rcases h with ⟨taken, h⟩ | ⟨taken, h⟩
    · rw [show choose r _ _ _ _ = yes.eval x by cases r <;> exact if_pos taken]; exact p h
    · rw [show choose r _ _ _ _ = no.eval x by cases r <;> exact if_neg taken]; exact q h
  | minimum u a b f p | maximum u a b f p =>
    have ⟨free, h⟩ := Goal.of_guard h
    have p {t k} (h : (f.goal v k).Holds (set x u t)) : k.Holds (f.eval (set x u t)) (x v) := by
      have := p h; rwa [set_other (ne_of_differ (and'_iff.1 free).1)] at this
    have ⟨⟨t, low, high, attained⟩, all⟩ := Goal.of_extremum (and'_iff.1 free).2 h
    first
      | exact k.of_eq (IsMinimum.minimum_eq ⟨⟨t, low, high, p attained⟩, fun t l r => p (all t l r)⟩)
      | exact k.of_eq (IsMaximum.maximum_eq ⟨⟨t, low, high, p attained⟩, fun t l r => p (all t l r)⟩)
  | firstRoot u e =>
    have ⟨free, h⟩ := Goal.of_guard h
    exact k.of_eq (Goal.of_least (ne_of_differ free) h (fun _ => id) fun _ => id)
  | nextRoot u a e =>
    have ⟨free, h⟩ := Goal.of_guard h
    have after (t) : a.eval (set x u t) < set x u t u ↔ a.eval x < t := by
      rw [set_self, (beside_set t).expr (and'_iff.1 free).2]
    exact k.of_eq (Goal.of_least (ne_of_differ (and'_iff.1 free).1) h (fun t => And.imp_left (after t).1)
      fun t h k => h.elim (· ((after t).2 k.1)) (· k.2))

/-- A comparison, or a formula under a binder, with a goal that gives it each truth value. -/
structure Atom where
  At : (Nat → Real) → Prop
  goal : Bool → Goal
  sound {x : Nat → Real} (truth : Bool) : (goal truth).Holds x → Has (At x) truth

end
end Elimination

noncomputable section
namespace Algebra.Formula
open Elimination

abbrev At (f : Formula Atom) (x : Nat → Real) : Prop := f.Holds (·.At x) []

def goal : Formula Atom → Bool → Goal := fold Atom.goal (.constant .true) (.constant .false) (.constant .false) .and .or

theorem of_goal (f : Formula Atom) {x} : ∀ truth, (f.goal truth).Holds x → Has (f.At x) truth :=
  f.of_fold (Goal.Holds x) (by nofun) (fun _ _ => by rfl) (fun _ _ => by rfl) fun a _ => a.sound

abbrev compare (a : FieldExpr) (r : Relation) (b : FieldExpr) : Formula Atom :=
  atom ⟨fun x => r.Holds (a.eval x) (b.eval x), .compare a r b, fun _ => id⟩

abbrev all (v : Nat) (f : Formula Atom) : Formula Atom :=
  atom ⟨fun x => ∀ t, f.At (Elimination.set x v t), fun truth => .quantify truth v (f.goal truth),
    fun | .true, h => fun t => f.of_goal .true (h t) | .false, ⟨t, h⟩ => fun k => f.of_goal .false h (k t)⟩

abbrev some (v : Nat) (f : Formula Atom) : Formula Atom :=
  atom ⟨fun x => ∃ t, f.At (Elimination.set x v t), fun truth => .quantify (!truth) v (f.goal truth),
    fun | .true, ⟨t, h⟩ => ⟨t, f.of_goal .true h⟩ | .false, h => fun ⟨t, k⟩ => f.of_goal .false (h t) k⟩

abbrev define (v : Nat) (value : Term) (f : Formula Atom) : Formula Atom :=
  atom ⟨fun x => f.At (Elimination.set x v (value.eval x)),
    fun truth => .guard (value.avoids v) (.quantify .false v (.and (value.goal v .exact) (f.goal truth))), fun truth h => by
      have ⟨free, t, pinned, rest⟩ := Goal.of_guard h
      have e : value.eval _ = _ := Term.of_goal pinned
      rw [(beside_set t).term free, set_self] at e
      exact e ▸ f.of_goal truth rest⟩

end Algebra.Formula

namespace Elimination
open Algebra

structure Certificate where
  table : Table
  proof : Proof

def Certificate.valid (c : Certificate) (f : Formula Atom) : Bool := c.proof.test c.table (f.goal .true) 0

theorem Certificate.proves (f : Formula Atom) (c : Certificate) (valid : c.valid f = true) : f.At fun _ => 0 :=
  f.of_goal true (c.proof.sound valid fun _ _ h => by rw [Nat.zero_testBit] at h; cases h)

end Elimination
end
end Lakatos

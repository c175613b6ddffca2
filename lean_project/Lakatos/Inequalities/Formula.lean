import Lakatos.Algebra.Formula
import Lakatos.Inequalities.Certificate

/-!
# Quantifier-free formulas over `Int`, `Rat` and `Real`, and their refutation

`refute` is the one theorem that generated proofs cite. Every comparison is carried into the reals and normalised there.
-/

namespace Lakatos.Inequalities
open Std Lean.Grind Algebra

inductive Comparison where
  | int (a : FieldExpr) (r : Relation) (b : FieldExpr)
  | rat (a : FieldExpr) (r : Relation) (b : FieldExpr)
  | real (a : FieldExpr) (r : Relation) (b : FieldExpr)

/-- What the atoms stand for. They are numbered through the integers, then the rationals, then the reals. -/
structure Atoms where
  ints : List Int
  rats : List Rat
  reals : List Real
  others : List Prop

noncomputable section

/-- The images of the list's members, and after them the values of `rest`. -/
abbrev prepend {α β : Type} (φ : α → β) (list : List α) (rest : Nat → β) : Nat → β :=
  List.rec rest (fun a _ later i => Nat.rec (φ a) (fun j _ => later j) i) list

theorem prepend_congr {α β : Type} {φ : α → β} {ψ : β → Real} {χ : α → Real} {f : Nat → β} {g : Nat → Real} {n : Nat}
    (each : ∀ a, ψ (φ a) = χ a) (rest : ∀ i < n, ψ (f i) = g i) (list : List α) :
    ∀ i < n + list.length, ψ (prepend φ list f i) = prepend χ list g i := by
  induction list with
  | nil => exact rest
  | cons a _ ih => exact fun | 0, _ => each a | j + 1, h => ih j (Nat.lt_of_succ_lt_succ h)

namespace Atoms

abbrev int (v : Atoms) : Nat → Int := prepend (fun n => n) v.ints fun _ => 0

abbrev rat (v : Atoms) : Nat → Rat := prepend Int.cast v.ints (prepend (fun q => q) v.rats fun _ => 0)

abbrev real (v : Atoms) : Nat → Real :=
  prepend Int.cast v.ints (prepend Real.ofRat v.rats (prepend (fun x => x) v.reals fun _ => 0))

theorem cast_int (v : Atoms) : ∀ i < v.ints.length, (v.int i : Real) = v.real i := fun i h =>
  prepend_congr (n := 0) (fun _ => rfl) nofun v.ints i (by omega)

theorem cast_rat (v : Atoms) : ∀ i < 0 + v.rats.length + v.ints.length, (v.rat i : Real) = v.real i :=
  prepend_congr Real.ofRat_intCast (prepend_congr (n := 0) (fun _ => rfl) nofun v.rats) v.ints

end Atoms

abbrev Comparison.Holds (v : Atoms) (c : Comparison) : Prop :=
  c.rec (fun a r b => r.Holds (a.eval v.int) (b.eval v.int)) (fun a r b => r.Holds (a.eval v.rat) (b.eval v.rat))
    fun a r b => r.Holds (a.eval v.real) (b.eval v.real)

/-- The sign of `b - a`, cleared of its constant denominator, if the relation between them has this `truth`. -/
def Fact.compare (a : FieldExpr) (r : Relation) (b : FieldExpr) (truth : Bool) : Fact :=
  let difference := (b.sub a).fraction
  let s : Sign := r.rec .zero .nonzero .positive .nonnegative
  .guard (Nat.ble 1 difference.den) (truth.rec (.opposite difference.num s) (.sign s difference.num))

theorem Fact.holds_compare {x : Nat → Real} {a b : FieldExpr} {r : Relation} {truth : Bool}
    (h : Has (r.Holds (a.eval x) (b.eval x)) truth) : (compare a r b truth).Holds x := holds_guard fun pos => by
  have key (a b : Real) : Sign.Holds (b - a) (r.rec .zero .nonzero .positive .nonnegative) ↔ r.Holds a b := by
    clear h pos; cases r <;> simp only [Sign.Holds, Relation.Holds] <;> grind only
  have key := (Expr.sign_numerator (x := x) pos).trans (key (a.eval x) (b.eval x))
  cases truth
  · exact holds_opposite (mt key.1 h)
  · exact key.2 h

/-- Nothing is derived if an atom is of the wrong type, or integers are divided. -/
def Comparison.fact (ints rats : Nat) (c : Comparison) (truth : Bool) : Fact :=
  c.rec (fun a r b => .guard ((a.sub b).only (Nat.blt · ints) false) (.compare a r b truth))
    (fun a r b => .guard ((a.sub b).only (Nat.blt · (0 + rats + ints)) true) (.compare a r b truth))
    fun a r b => .compare a r b truth

theorem Comparison.fact_holds (v : Atoms) (c : Comparison) (truth : Bool) (h : Has (c.Holds v) truth) :
    (c.fact v.ints.length v.rats.length truth).Holds v.real := by
  cases c with
  | int a r b =>
    refine Fact.holds_guard fun ok => Fact.holds_compare ?_
    have cast {e : FieldExpr} (h : e.only (Nat.blt · v.ints.length) false = true) : (e.eval v.int : Int) = e.eval v.real :=
      isHom_intCast.denote (fun i h => v.cast_int i (Nat.blt_eq ▸ h)) nofun h
    rw [← cast (and'_iff.1 ok).1, ← cast (e := b) (and'_iff.1 ok).2]
    cases r <;> simpa only [Relation.Holds, ne_eq, Real.intCast_inj, Real.intCast_lt, Real.intCast_le] using h
  | rat a r b =>
    refine Fact.holds_guard fun ok => Fact.holds_compare ?_
    have hom : IsHom Real.ofRat := ⟨Real.ofRat_ofNat, Real.ofRat_neg, Real.ofRat_add, Real.ofRat_mul, Real.ofRat_pow⟩
    have cast {e : FieldExpr} (h : e.only _ true = true) : Real.ofRat (e.eval v.rat) = e.eval v.real :=
      hom.denote (fun i h => v.cast_rat i (Nat.blt_eq ▸ h)) (fun _ _ => Real.ofRat_div) h
    rw [← cast (and'_iff.1 ok).1, ← cast (e := b) (and'_iff.1 ok).2]
    cases r <;> simpa only [Relation.Holds, ne_eq, Real.ofRat_inj, Real.ofRat_lt, Real.ofRat_le] using h
  | real a r b => exact Fact.holds_compare h

/-- Hypotheses, and a derivation of an absurdity from them. -/
structure Refutation where
  hypotheses : List (Formula Comparison)
  step : Step

def Refutation.valid (c : Refutation) (ints rats : Nat) : Bool :=
  (c.step.derive ints (c.hypotheses.map (·.fold (·.fact ints rats) .trivial .false .trivial .and .or true))).absurd

theorem refute (v : Atoms) (ints rats : Nat) (c : Refutation) (valid : c.valid ints rats = true)
    (counted : (v.ints.length, v.rats.length) = (ints, rats) := by rfl) :
    Contradictory (·.Holds v) v.others c.hypotheses := by
  cases counted
  refine Contradictory.of_not_forall fun all =>
    Fact.not_holds valid (c.step.derive_holds (fun j h => (v.cast_int j h).symm) ?_)
  exact List.forall_mem_map.2 fun f h => f.to_fold (Fact.Holds v.real) (by trivial)
    (fun _ _ => by rfl) (fun _ _ => by rfl) (Comparison.fact_holds v) true (all f h)

end
end Lakatos.Inequalities

import Lakatos.Inequalities.Certificate

/-!
# Quantifier-free formulas over `Int`, `Rat` and `Real`, and their refutation

`refute` is the one theorem that generated proofs cite. Every comparison is carried into the reals and normalised there.
-/

namespace Lakatos.Inequalities
open Std Lean.Grind

inductive Relation where
  | eq | ne | lt | le

inductive Formula where
  | int (a : Expr) (r : Relation) (b : Expr)
  | rat (a : Expr) (r : Relation) (b : Expr)
  | real (a : Expr) (r : Relation) (b : Expr)
  | true
  | false
  /-- A proposition of another kind, from which nothing is derived. -/
  | other (i : Nat)
  | not (f : Formula)
  | and (f g : Formula)
  | or (f g : Formula)
  | implies (f g : Formula)
  | iff (f g : Formula)

/-- What the atoms stand for. They are numbered through the integers, then the rationals, then the reals. -/
structure Atoms where
  ints : List Int
  rats : List Rat
  reals : List Real
  others : List Prop

noncomputable section

abbrev Relation.Holds {α : Type} [LE α] [LT α] (a b : α) (r : Relation) : Prop :=
  Relation.rec (a = b) (a ≠ b) (a < b) (a ≤ b) r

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

abbrev Formula.Holds (v : Atoms) (f : Formula) : Prop :=
  Formula.rec (fun a r b => r.Holds (a.eval v.int) (b.eval v.int)) (fun a r b => r.Holds (a.eval v.rat) (b.eval v.rat))
    (fun a r b => r.Holds (a.eval v.real) (b.eval v.real)) True False (prepend (fun p => p) v.others fun _ => True)
    (fun _ p => ¬p) (fun _ _ p q => p ∧ q) (fun _ _ p q => p ∨ q) (fun _ _ p q => p → q) (fun _ _ p q => p ↔ q) f

def Relation.sign : Relation → Sign
  | eq => .zero | ne => .nonzero | lt => .positive | le => .nonnegative

/-- The sign of `b - a`, cleared of its constant denominator, if the relation between them has this `truth`. -/
def Relation.fact (a : Expr) (r : Relation) (b : Expr) (truth : Bool) : Fact :=
  let difference := (b.sub a).fraction
  .guard (Int.blt' 0 difference.den) (Bool.rec (.opposite difference.num r.sign) (.sign r.sign difference.num) truth)

theorem Relation.fact_holds {x : Nat → Real} {a b : Expr} {r : Relation} {truth : Bool}
    (h : r.Holds (a.eval x) (b.eval x) ↔ truth = true) : (r.fact a b truth).Holds x := Fact.holds_guard fun pos => by
  rw [Int.blt'_eq_true] at pos
  have value : _ = (b.eval x - a.eval x) * _ := (b.sub a).fraction_spells x (Int.ne_of_gt pos)
  have key : r.sign.Holds ((b.sub a).fraction.num.eval x 0) ↔ r.Holds (a.eval x) (b.eval x) := by
    have pos := OrderedRing.pos_intCast_of_pos (R := Real) _ pos
    rw [value]
    generalize a.eval x = s, b.eval x = t, ((b.sub a).fraction.den : Real) = d at pos
    have p := Field.IsOrdered.mul_lt_mul_iff_of_pos_right (a := 0) (b := t - s) pos
    have q := Field.IsOrdered.mul_lt_mul_iff_of_pos_right (a := t - s) (b := 0) pos
    rw [Semiring.zero_mul] at p q
    generalize (t - s) * d = e at p q
    clear h value
    cases r <;> simp only [sign, Sign.Holds, Relation.Holds] <;> grind only
  cases truth
  · exact Fact.holds_opposite fun k => nomatch h.1 (key.1 k)
  · exact key.2 (h.2 rfl)

/-- The negation normal form of the formula or, if `truth` is false, of its negation. -/
def Formula.fact (ints rats : Nat) (f : Formula) : Bool → Fact :=
  Formula.rec
    (fun a r b truth => .guard ((a.sub b).within ints .false) (r.fact a b truth))
    (fun a r b truth => .guard ((a.sub b).within (0 + rats + ints) .true) (r.fact a b truth))
    (fun a r b => r.fact a b) (Bool.rec .false .trivial ·) (Bool.rec .trivial .false ·) (fun _ _ => .trivial)
    (fun _ f truth => f (!truth))
    (fun _ _ f g => (Bool.rec (.or (f .false) (g .false)) (.and (f .true) (g .true)) ·))
    (fun _ _ f g => (Bool.rec (.and (f .false) (g .false)) (.or (f .true) (g .true)) ·))
    (fun _ _ f g => (Bool.rec (.and (f .true) (g .false)) (.or (f .false) (g .true)) ·))
    (fun _ _ f g truth => .or (.and (f .true) (g truth)) (.and (f .false) (g (!truth)))) f

theorem Formula.fact_holds (v : Atoms) (f : Formula) :
    (f.Holds v → (f.fact v.ints.length v.rats.length .true).Holds v.real) ∧
      (¬f.Holds v → (f.fact v.ints.length v.rats.length .false).Holds v.real) := by
  have guarded {P : Prop} {test a b} {r : Relation} (h : test = Bool.true → (r.Holds (a.eval v.real) (b.eval v.real) ↔ P)) :
      (P → (Fact.guard test (r.fact a b .true)).Holds v.real) ∧ (¬P → (Fact.guard test (r.fact a b .false)).Holds v.real) := by
    constructor <;> exact fun p => Fact.holds_guard fun ok => Relation.fact_holds (by simp only [h ok, p, Bool.false_eq_true])
  induction f with
  | int a r b =>
    refine guarded fun ok => ?_
    have cast {e : Expr} := e.map_eval (exact := .false) Int.cast v.cast_int Ring.intCast_ofNat Ring.intCast_neg
      Ring.intCast_add Ring.intCast_mul Ring.intCast_pow nofun
    rw [← cast (Bool.and_eq_true_iff.1 ok).1, ← cast (e := b) (Bool.and_eq_true_iff.1 ok).2]
    cases r
    · exact Real.intCast_inj
    · exact not_congr Real.intCast_inj
    · exact Real.intCast_lt
    · exact Real.intCast_le
  | rat a r b =>
    refine guarded fun ok => ?_
    have cast {e : Expr} := e.map_eval (exact := .true) Real.ofRat v.cast_rat Real.ofRat_ofNat Real.ofRat_neg
      Real.ofRat_add Real.ofRat_mul Real.ofRat_pow fun _ => Real.ofRat_div
    rw [← cast (Bool.and_eq_true_iff.1 ok).1, ← cast (e := b) (Bool.and_eq_true_iff.1 ok).2]
    cases r
    · exact Real.ofRat_inj
    · exact not_congr Real.ofRat_inj
    · exact Real.ofRat_lt
    · exact Real.ofRat_le
  | real a r b => exact guarded (test := .true) fun _ => Iff.rfl
  | true => exact ⟨id, absurd trivial⟩
  | false => exact ⟨False.elim, fun _ => trivial⟩
  | other => exact ⟨fun _ => trivial, fun _ => trivial⟩
  | not _ f => exact ⟨f.2, fun h => f.1 (Classical.not_not.1 h)⟩
  | and _ _ f g => exact ⟨And.imp f.1 g.1, fun h => (Classical.not_and_iff_not_or_not.1 h).imp f.2 g.2⟩
  | or _ _ f g => exact ⟨Or.imp f.1 g.1, fun h => (not_or.1 h).imp f.2 g.2⟩
  | implies p _ f g =>
    exact ⟨fun h => (Classical.em (p.Holds v)).symm.imp f.2 (g.1 ∘ h), fun h => (Classical.not_imp.1 h).imp f.1 g.2⟩
  | iff p _ f g =>
    exact ⟨fun h => (Classical.em (p.Holds v)).imp (fun k => ⟨f.1 k, g.1 (h.1 k)⟩) fun k => ⟨f.2 k, g.2 (mt h.2 k)⟩,
      fun h => (Classical.em (p.Holds v)).imp (fun k => ⟨f.1 k, g.2 fun l => h (iff_of_true k l)⟩)
        fun k => ⟨f.2 k, g.1 (Classical.byContradiction fun l => h (iff_of_false k l))⟩⟩

/-- Hypotheses, and a derivation of an absurdity from them. -/
structure Refutation where
  hypotheses : List Formula
  step : Step

def Refutation.valid (c : Refutation) (ints rats : Nat) : Bool :=
  (c.step.derive ints (c.hypotheses.map (·.fact ints rats true))).absurd

/-- `f₁ → f₂ → ⋯ → False`. -/
abbrev Contradictory (v : Atoms) (hypotheses : List Formula) : Prop :=
  List.rec False (fun f _ rest => f.Holds v → rest) hypotheses

theorem refute (v : Atoms) (ints rats : Nat) (c : Refutation) (valid : c.valid ints rats = true)
    (counted : (v.ints.length, v.rats.length) = (ints, rats) := by rfl) : Contradictory v c.hypotheses := by
  cases counted
  have curry (hypotheses : List Formula) (h : ¬∀ f ∈ hypotheses, f.Holds v) : Contradictory v hypotheses := by
    induction hypotheses with
    | nil => exact h nofun
    | cons f _ ih => exact fun k => ih fun rest => h (List.forall_mem_cons.2 ⟨k, rest⟩)
  refine curry _ fun all => Fact.not_holds valid (c.step.derive_holds (fun j h => ⟨_, (v.cast_int j h).symm⟩) ?_)
  exact List.forall_mem_map.2 fun f h => (f.fact_holds v).1 (all f h)

end
end Lakatos.Inequalities

import Lakatos.Integers.Loops

/-!
# Formulas as data

A `Formula` mirrors a proposition, so that its `Holds` unfolds to that very proposition. Each checker has its own atoms,
and reads the connectives by `fold`.
-/

namespace Lakatos.Algebra

inductive Relation where
  | eq | ne | lt | le

inductive Formula (Atom : Type) where
  | atom (a : Atom)
  | true
  | false
  /-- A proposition of which nothing is known, by its place in a list. -/
  | other (i : Nat)
  | not (f : Formula Atom)
  | and (f g : Formula Atom)
  | or (f g : Formula Atom)
  | implies (f g : Formula Atom)
  | iff (f g : Formula Atom)

noncomputable section
variable {α β : Type}

abbrev Relation.Holds [LE α] [LT α] (a b : α) (r : Relation) : Prop := r.rec (a = b) (a ≠ b) (a < b) (a ≤ b)

/-- The proposition has this truth value. -/
abbrev Has (P : Prop) (truth : Bool) : Prop := truth.rec (¬P) P

abbrev Formula.Holds (atom : α → Prop) (others : List Prop) (f : Formula α) : Prop :=
  f.rec atom True False (entry False others) (fun _ p => ¬p) (fun _ _ p q => p ∧ q) (fun _ _ p q => p ∨ q)
    (fun _ _ p q => p → q) fun _ _ p q => p ↔ q

/-- `f₁ → f₂ → ⋯ → False`. -/
abbrev Contradictory (atom : α → Prop) (others : List Prop) (facts : List (Formula α)) : Prop :=
  facts.rec False fun f _ rest => f.Holds atom others → rest

/-- That the formula has a truth value, said with `and`, `or` and the truth values of its atoms. -/
def Formula.fold (atom : α → Bool → β) (yes no unknown : β) (and or : β → β → β) (f : Formula α) : Bool → β :=
  f.rec atom (·.rec no yes) (·.rec yes no) (fun _ _ => unknown) (fun _ f truth => truth.rec (f .true) (f .false))
    (fun _ _ f g truth => truth.rec (or (f .false) (g .false)) (and (f .true) (g .true)))
    (fun _ _ f g truth => truth.rec (and (f .false) (g .false)) (or (f .true) (g .true)))
    (fun _ _ f g truth => truth.rec (and (f .true) (g .false)) (or (f .false) (g .true)))
    fun _ _ f g truth => truth.rec (or (and (f .true) (g .false)) (and (f .false) (g .true)))
      (or (and (f .true) (g .true)) (and (f .false) (g .false)))

/-- Whether the formula surely has this truth value, in three-valued logic. -/
def Formula.surely (atom : α → Bool → Bool) : Formula α → Bool → Bool := fold atom .true .false .false .and' .or'

variable {P : α → Prop} {others : List Prop} {atom : α → Bool → β} {yes no : β} {and or : β → β → β}

theorem Contradictory.of_not_forall {facts : List (Formula α)} (h : ¬∀ f ∈ facts, f.Holds P others) :
    Contradictory P others facts := by
  induction facts with
  | nil => exact h nofun
  | cons f _ ih => exact fun k => ih fun rest => h (List.forall_mem_cons.2 ⟨k, rest⟩)

/-- Goes through the atoms from right to left. -/
def Formula.gather (add : α → β → β) (f : Formula α) : β → β :=
  f.rec add (·) (·) (fun _ z => z) (fun _ f => f) (fun _ _ f g z => f (g z)) (fun _ _ f g z => f (g z))
    (fun _ _ f g z => f (g z)) fun _ _ f g z => f (g z)

def Formula.Mentions (a : α) : Formula α → Prop
  | .atom b => a = b
  | .not f => f.Mentions a
  | .and f g | .or f g | .implies f g | .iff f g => f.Mentions a ∨ g.Mentions a
  | _ => False

theorem Formula.of_gather {add : α → β → β} (I : β → Prop) (step : ∀ a z, I (add a z) → I z ∧ P a) (f : Formula α)
    {z : β} (h : I (f.gather add z)) : I z ∧ ∀ a, f.Mentions a → P a := by
  induction f generalizing z with
  | atom a => exact (step a z h).imp id fun p b (same : b = a) => same ▸ p
  | not _ f => exact f h
  | and _ _ f g | or _ _ f g | implies _ _ f g | iff _ _ f g =>
    exact ⟨(g (f h).1).1, fun a => (·.elim ((f h).2 a) ((g (f h).1).2 a))⟩
  | _ => exact ⟨h, fun _ => False.elim⟩

/-- If what is made of each atom suffices for its truth value, so does what is made of the formula. -/
theorem Formula.of_fold (R : β → Prop) (hno : ¬R no) (hand : ∀ a b, R (and a b) ↔ R a ∧ R b)
    (hor : ∀ a b, R (or a b) ↔ R a ∨ R b) (f : Formula α)
    (each : ∀ a, f.Mentions a → ∀ truth, R (atom a truth) → Has (P a) truth) :
    ∀ truth, R (f.fold atom yes no no and or truth) → Has (f.Holds P others) truth := by
  induction f <;> try exact each _ rfl
  all_goals simp only [Bool.forall_bool, Mentions, or_imp, forall_and, fold, Has, Holds, hand, hor] at *; grind only

/-- If what is made of each atom follows from its truth value, so does what is made of the formula. -/
theorem Formula.to_fold (R : β → Prop) (hyes : R yes) (hand : ∀ a b, R (and a b) ↔ R a ∧ R b)
    (hor : ∀ a b, R (or a b) ↔ R a ∨ R b) (each : ∀ a truth, Has (P a) truth → R (atom a truth)) (f : Formula α) :
    ∀ truth, Has (f.Holds P others) truth → R (f.fold atom yes no yes and or truth) := by
  induction f <;> try exact each _
  all_goals clear each; simp only [Bool.forall_bool, fold, Has, Holds, hand, hor] at *; grind only

theorem Formula.of_surely {atom : α → Bool → Bool} (f : Formula α)
    (each : ∀ a, f.Mentions a → ∀ truth, atom a truth = .true → Has (P a) truth) :
    ∀ truth, f.surely atom truth = .true → Has (f.Holds P others) truth :=
  f.of_fold (· = Bool.true) Bool.false_ne_true (fun _ _ => and'_iff) (fun _ _ => or'_iff) each

end
end Lakatos.Algebra

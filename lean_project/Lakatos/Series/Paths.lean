import Lakatos.Counting.Weights
import Lakatos.Series.Congruences

/-!
# Lattice paths: a machine with a register for the height, and some for weights

Its states fall into finitely many families `state j t u`, where `t` is a level and the `u` are numbers that no move depends
on. The series of the words that such a state accepts is a polynomial in `t`, the `u`, and two powers `ratio ^ t`, whose
coefficients are algebraic. Any series that obey the machine's moves are these, so it is enough to check finitely many
identities of polynomials.

A power of `x` stands for `stride` letters, as for paths that are counted by half their length. The *phase* of a family is
the number of letters that it reads besides.
-/

noncomputable section
namespace Lakatos.Series.Paths
open Lean.Grind Algebra Words

variable {α : Type} {M : Machine α} {A : List α} {weight : List Int → Int} {L : Series} {G : RingExpr} {n vital stride phase : Nat}
variable {s s' : List Int} {ss rest : List (List Int)} {u : Nat → Int}

theorem exists_root (G : RingExpr) : ∃ L, Root G L := by
  refine ⟨_, Contracts.fix_eq (F := fun L => X * G.value (triple X L L)) fun n a b same => Agree.X_mul ?_⟩
  induction G with
  | atom i => exact match i with | 0 => .refl _ _ | 1 | _ + 2 => same
  | num => exact .refl _ _
  | neg _ u => exact u.neg
  | add _ _ u v => exact u.add v
  | sub _ _ u v => exact u.sub v
  | mul _ _ u v => exact u.mul v
  | pow _ _ u => exact u.npow
  | binary f => exact f.elim

private def whole (z : Int) : Series := const z

attribute [local instance] Ring.intCast in
private theorem isHom_whole : IsHom whole := isHom_intCast (α := Series)

/-- The weights of the words that are accepted from these states, by their lengths. -/
def accepted (M : Machine α) (weight : List Int → Int) (A : List α) (stride phase : Nat) (ss : List (List Int)) : Series :=
  ⟨fun m => ((ss.map (M.total weight A (stride * m + phase))).sum : Int)⟩

local notation "series" => accepted M weight A stride

private theorem accepted_cons : series phase (s :: ss) = series phase [s] + series phase ss :=
  ext fun _ => by simp [accepted, Rat.intCast_add]

private theorem accepted_filter : series phase (ss.filter (alive M.vital)) = series phase ss := ext fun m => by
  refine congrArg (fun k : Int => (k : Rat)) ?_
  induction ss with
  | nil => rfl
  | cons s ss ih => cases lives : alive M.vital s <;> simp [lives, ih, Machine.total_dead]

private theorem accepted_phase (lives : alive M.vital s) :
    series (phase + 1) [s] = series phase (((A.map M.view).filter (alive M.demands)).map (M.step s)) := ext fun m => by
  simp [accepted, ← Nat.add_assoc, Machine.total_succ _ lives]

private theorem accepted_step (positive : 0 < stride) (lives : alive M.vital s) :
    series 0 [s] = whole (if M.accept s then weight s else 0) +
      X * series (stride - 1) (((A.map M.view).filter (alive M.demands)).map (M.step s)) := ext fun m => by
  cases m with
  | zero => simp [accepted, whole, get_X_mul, Machine.total_zero lives, Rat.add_zero]
  | succ m =>
    have length : stride * (m + 1) = stride * m + (stride - 1) + 1 := by rw [Nat.mul_succ]; omega
    simp [accepted, whole, get_X_mul, length, Machine.total_succ _ lives, Rat.zero_add]

/-! ## Moves -/

abbrev Families := List (Int → (Nat → Int) → List Int)

def state (states : Families) (j : Nat) : Int → (Nat → Int) → List Int := states.getD j fun _ _ => []

/-- The atoms of an expression in the parameters of a family. -/
abbrev parameters {β : Type} (t : β) (u : Nat → β) (i : Nat) : β := i.rec t fun i _ => u i

/-- A member of a family, in the parameters of another. It is so many levels higher. -/
structure Target where
  (family rise : Nat)
  numbers : List RingExpr

def Target.number (r : Target) (i : Nat) : RingExpr := r.numbers.getD i (.num 0)

abbrev Leads (vital : Nat) (states : Families) (ss : List (List Int)) (targets : List Target) (t : Int) (u : Nat → Int) : Prop :=
  ss.filter (alive vital) = targets.map fun r => state states r.family (t + r.rise) fun i => (r.number i).value (parameters t u)

/-- What a state gives for the empty word, where it leads, and the multiple of the root's equation by which the series obey
that. -/
structure Row where
  output : RingExpr
  targets : List Target
  cofactor : RingExpr

abbrev Moves (M : Machine α) (weight : List Int → Int) (letters : List (List Int)) (states : Families) (s : List Int)
    (row : Row) (t : Int) (u : Nat → Int) : Prop :=
  (if M.accept s then weight s else 0) = row.output.value (parameters t u) ∧
    Leads M.vital states (letters.map (M.step s)) row.targets t u

theorem gives {P : Prop} [Decidable P] {a b : Int} (h : (if P then a else 0) = b) : (if decide P then a else 0) = b := by
  simpa only [decide_eq_true_eq] using h

theorem cons_eq {a b : Int} (head : a = b) (tail : s = s') : a :: s = b :: s' := head ▸ tail ▸ rfl

theorem live (s' : List Int) (same : s = s') (lives : alive vital s' = true) (h : ss.filter (alive vital) = rest) :
    (s :: ss).filter (alive vital) = s' :: rest := by rw [same, List.filter_cons_of_pos lives, h]

/-- One of the first registers is 0. -/
inductive Fallen : Nat → List Int → Prop
  | here {n x xs} : x = 0 → Fallen (n + 1) (x :: xs)
  | there {n x xs} : Fallen n xs → Fallen (n + 1) (x :: xs)

theorem dead (fallen : Fallen vital s) (h : ss.filter (alive vital) = rest) : (s :: ss).filter (alive vital) = rest := by
  refine (List.filter_cons_of_neg (mt alive_iff.1 ?_)).trans h
  clear h
  induction fallen with
  | here zero => exact fun lives => by have := lives.1; omega
  | there _ ih => exact fun lives => ih lives.2

def Each {β : Type} (P : β → Prop) : List β → Prop
  | [] => True
  | b :: rest => P b ∧ Each P rest

private theorem Each.mem {β : Type} {P : β → Prop} {l : List β} {b : β} (h : Each P l) (inside : b ∈ l) : P b := by
  induction inside with
  | head => exact h.1
  | tail _ _ ih => exact ih h.2

/-! ## The certificate -/

/-- In its expressions atom 0 is `x`, and 1 the root `L` of `G`. In `values`, atoms 2 and 3 are the powers of the two ratios,
and the parameters follow. The series of family `j` is `values[j] / below`. -/
structure Certificate where
  (G below above ratio otherRatio : RingExpr)
  values : List RingExpr
  phases : List Nat
  opening : Row
  /-- For each family, at level 0. -/
  rows : List (Nat × Row)
  /-- At level `t + 1`, for the families that have one. -/
  rising : List (Nat × Row)

private def plain : RingExpr → RingExpr := replaced (triple (.atom 0) (.atom 1) (.atom 1))

private def lifted : RingExpr → RingExpr := replaced fun i => .atom (i + 4)

/-- At level 0. -/
private def grounded : RingExpr → RingExpr := replaced fun | 2 | 3 => .num 1 | 4 => .num 0 | i => .atom i

namespace Certificate
variable (C : Certificate)

private def atoms (L : Series) (t : Nat) (u : Nat → Int) : Nat → Series
  | 0 => X
  | 1 => L
  | 2 => C.ratio.value (triple X L L) ^ t
  | 3 => C.otherRatio.value (triple X L L) ^ t
  | i + 4 => whole (parameters (t : Int) u i)

private def value (j : Nat) : RingExpr := C.values.getD j (.num 0)

private def moved (rise : Nat) (numbers : Nat → RingExpr) : RingExpr → RingExpr := replaced fun
  | 0 => .atom 0
  | 1 => .atom 1
  | 2 => (Expr.atom 2).mul ((plain C.ratio).pow rise)
  | 3 => (Expr.atom 3).mul ((plain C.otherRatio).pow rise)
  | 4 => (Expr.atom 4).add (.num rise)
  | i + 5 => lifted (numbers i)

private def sum : List Target → RingExpr
  | [] => .num 0
  | r :: rest => (C.moved r.rise r.number (C.value r.family)).add (sum rest)

private def right (row : Row) : Nat → RingExpr
  | 0 => ((plain C.below).mul (lifted row.output)).add ((Expr.atom 0).mul (C.sum row.targets))
  | _ + 1 => C.sum row.targets

private def phaseOf (j : Nat) : Nat := C.phases.getD j 0

private def next (stride : Nat) : Nat → Nat
  | 0 => stride - 1
  | phase + 1 => phase

private def equal (a b cofactor : RingExpr) : Bool :=
  (((a.sub b).sub (cofactor.mul (defect C.G (.atom 0) (.atom 1)))).expand .var).isZero

private abbrev Has (phase j t : Nat) : Prop := (j ∈ C.rows.map (·.1) ∧ C.phaseOf j = phase) ∧ (t = 0 ∨ j ∈ C.rising.map (·.1))

def check (M : Machine α) (A : List α) (head : Int) (stride phase : Nat) (letters : List (List Int)) (states : Families) :
    Bool :=
  (A.map M.view).filter (alive M.demands) == letters &&
    decide (Leads M.vital states ((words head A).map M.start) C.opening.targets 0 fun _ => 0) &&
    C.opening.targets.all (fun r => C.Has phase r.family r.rise) &&
    C.equal (plain C.above) (grounded (C.sum C.opening.targets)) C.opening.cofactor &&
    (C.rows.all fun (j, row) => row.targets.all (fun r => C.Has (next stride (C.phaseOf j)) r.family r.rise) &&
      C.equal (grounded (C.value j)) (grounded (C.right row (C.phaseOf j))) row.cofactor) &&
    C.rising.all fun (j, row) => row.targets.all (fun r => C.Has (next stride (C.phaseOf j)) r.family 1) &&
      C.equal (C.moved 1 (fun i => .atom (i + 1)) (C.value j)) (C.right row (C.phaseOf j)) row.cofactor

/-- The machine moves as the rows say, whatever the parameters are. -/
abbrev Describes (M : Machine α) (weight : List Int → Int) (letters : List (List Int)) (states : Families) : Prop :=
  ∀ (t : Int) u, 0 ≤ t → Each (fun (j, row) => Moves M weight letters states (state states j 0 u) row 0 u) C.rows ∧
    Each (fun (j, row) => Moves M weight letters states (state states j (t + 1) u) row t u) C.rising

variable {C} {states : Families} {e : RingExpr} {t : Nat}

private theorem value_plain : (plain e).value (C.atoms L t u) = e.value (triple X L L) :=
  value_replaced (fun | 0 | 1 | _ + 2 => rfl) e

private theorem value_lifted : (lifted e).value (C.atoms L t u) = whole (e.value (parameters (t : Int) u)) := by
  refine (value_replaced (values := fun i => whole (parameters (t : Int) u i)) (fun _ => rfl) e).trans (Eq.symm ?_)
  refine isHom_whole.denote (F := fun _ a _ => a) (G := fun _ a _ => a) (test := fun _ => true) (allowed := true)
    (fun _ _ => rfl) (fun _ f => f.elim) ?_
  induction e <;> simp_all [Expr.only]

private theorem value_grounded : (grounded e).value (C.atoms L 0 u) = e.value (C.atoms L 0 u) :=
  value_replaced (fun | 0 | 1 | 2 | 3 | 4 | _ + 5 => rfl) e

private theorem value_moved {rise numbers} : (C.moved rise numbers e).value (C.atoms L t u) =
    e.value (C.atoms L (t + rise) fun i => (numbers i).value (parameters (t : Int) u)) := by
  have power (r : RingExpr) : r.value (triple X L L) ^ t * (plain r).value (C.atoms L t u) ^ rise =
      r.value (triple X L L) ^ (t + rise) := by rw [value_plain, Semiring.pow_add]
  refine value_replaced (fun | 0 | 1 => rfl | 2 | 3 => power _ | 4 => ?_ | _ + 5 => value_lifted) e
  exact (isHom_whole.add t rise).symm

private theorem of_equal {a b cofactor : RingExpr} (root : Root C.G L) (h : C.equal a b cofactor) (t u) :
    a.value (C.atoms L t u) = b.value (C.atoms L t u) := by
  have : a.value (C.atoms L t u) - b.value (C.atoms L t u) =
      cofactor.value (C.atoms L t u) * (defect C.G (.atom 0) (.atom 1)).value (C.atoms L t u) := AddCommGroup.sub_eq_zero_iff.1
    ((Expr.eval_expand (atoms := C.atoms L t u) Poly.eval_var _).symm.trans (Poly.eval_of_isZero h))
  rw [value_defect (atoms := C.atoms L t u) (x := .atom 0) (a := .atom 1) root, Semiring.mul_zero] at this
  exact AddCommGroup.sub_eq_zero_iff.1 this

/-- The values are right as far as degree `n`. -/
private abbrev Right (C : Certificate) (M : Machine α) (weight : List Int → Int) (A : List α) (states : Families) (L : Series)
    (stride phase n : Nat) : Prop :=
  ∀ j t u, C.Has phase j t → alive M.vital (state states j t u) →
    Agree n (C.below.value (triple X L L) * accepted M weight A stride phase [state states j t u]) ((C.value j).value (C.atoms L t u))

private theorem agree_sum {targets} (known : Right C M weight A states L stride phase n)
    (leads : Leads M.vital states ss targets t u) (has : ∀ r ∈ targets, C.Has phase r.family (t + r.rise)) :
    Agree n (C.below.value (triple X L L) * series phase ss) ((C.sum targets).value (C.atoms L t u)) := by
  have lives : ∀ s ∈ ss.filter (alive M.vital), alive M.vital s := fun _ inside => (List.mem_filter.1 inside).2
  rw [← accepted_filter]
  rw [leads] at lives ⊢
  clear leads
  induction targets with
  | nil =>
    rw [show series phase (List.map _ []) = 0 from ext fun _ => get_zero.symm, Semiring.mul_zero]
    exact .refl _ _
  | cons r rest ih =>
    rw [List.map_cons, accepted_cons, Semiring.left_distrib]
    refine Agree.add (b := (C.moved r.rise r.number (C.value r.family)).value (C.atoms L t u)) ?_
      (ih (fun r h => has r (.tail _ h)) fun s h => lives s (.tail _ h))
    rw [value_moved]
    exact known _ (t + r.rise) _ (has r (.head _)) (lives _ (.head _))

private theorem agree_right {row : Row} (positive : 0 < stride) (lives : alive M.vital s)
    (known : Right C M weight A states L stride (next stride phase) (n + min phase 1))
    (moves : Moves M weight ((A.map M.view).filter (alive M.demands)) states s row t u)
    (has : ∀ r ∈ row.targets, C.Has (next stride phase) r.family (t + r.rise)) :
    Agree (n + 1) (C.below.value (triple X L L) * series phase [s]) ((C.right row phase).value (C.atoms L t u)) := by
  cases phase with
  | zero =>
    show Agree _ _ ((plain C.below).value (C.atoms L t u) * (lifted row.output).value (C.atoms L t u) + X * _)
    rw [accepted_step positive lives, Semiring.left_distrib, CommSemiring.mul_left_comm _ X, moves.1, value_plain, value_lifted]
    exact (Agree.refl _ _).add (agree_sum known moves.2 has).X_mul
  | succ phase =>
    rw [Nat.min_eq_right (by omega)] at known
    exact accepted_phase lives ▸ agree_sum known moves.2 has

theorem solves {head letters} (root : Root C.G L) (describes : C.Describes M weight letters states)
    (positive : 0 < stride) (h : C.check M A head stride phase letters states) :
    C.below.value (triple X L L) * series phase ((words head A).map M.start) = C.above.value (triple X L L) := by
  simp only [check, Bool.and_eq_true, List.all_eq_true, beq_iff_eq, decide_eq_true_eq] at h
  obtain ⟨⟨⟨⟨⟨rfl, opens⟩, reached⟩, total⟩, low⟩, high⟩ := h
  have step {n phase} (known : Right C M weight A states L stride (next stride phase) (n + min phase 1)) :
      Right C M weight A states L stride phase (n + 1) := by
    rintro j t u ⟨⟨listed, rfl⟩, raised⟩ lives
    cases t with
    | zero =>
      obtain ⟨⟨j, row⟩, inside, rfl⟩ := List.mem_map.1 listed
      have ⟨has, obeys⟩ := low _ inside
      rw [← value_grounded, of_equal root obeys, value_grounded]
      exact agree_right (t := 0) positive lives known ((describes 0 u (by omega)).1.mem inside)
        (by simpa only [Nat.zero_add] using has)
    | succ t =>
      obtain ⟨⟨j, row⟩, inside, rfl⟩ := List.mem_map.1 (raised.resolve_left (by omega))
      have ⟨has, obeys⟩ := high _ inside
      have obeys : (C.value j).value (C.atoms L (t + 1) u) = _ := value_moved.symm.trans (of_equal root obeys t u)
      rw [obeys]
      exact agree_right positive lives known ((describes t u (by omega)).2.mem inside) fun r inside =>
        ⟨(has r inside).1, .inr ((has r inside).2.resolve_left (by decide))⟩
  have all (n phase : Nat) : Right C M weight A states L stride phase n := by
    induction n generalizing phase with
    | zero => exact fun _ _ _ _ _ => nofun
    | succ n lower =>
      induction phase with
      | zero => exact step (lower _)
      | succ phase earlier => exact step (Nat.min_eq_right (Nat.succ_pos phase) ▸ earlier)
  rw [← value_plain (e := C.above) (C := C) (t := 0) (u := fun _ => 0), of_equal root total, value_grounded]
  exact ext fun n => agree_sum (t := 0) (all (n + 1) phase) opens (by simpa only [Nat.zero_add] using reached) n (by omega)

end Certificate

/-- The arguments from `A` to `follows` are as for `Words.counts`. -/
theorem equation [Inhabited α] {S : Series} {first : Int} {P : Int → List α → Bool} {g : Int → List α → Int} (a : Int → Int)
    (C : Certificate) (letters : List (List Int)) (states : Families) (weight : List Int → Int) (stride phase : Nat)
    (root : Root C.G L) (generates : ∀ n i, 0 ≤ n ∧ n + first = i → (a i : Rat) = coeff n S)
    (A : List α) (head : Int) (size : Int → Int) (M : Machine α) (state : Int → List α → Int → List Int)
    (meaning : ∀ n, first ≤ n → a n = weighed (words (size n) A) (P n) (g n))
    (sizes : ∀ n, 0 ≤ head ∧ 0 < stride ∧ size n = stride * (n - first) + phase + head)
    (follows : ∀ n w, (∀ x ∈ w, x ∈ A) → len w = size n → first ≤ n →
      Follows M head w (P n w) (state n w) ∧ ∀ p, p = len w → g n w = weight (state n w p))
    (check : C.check M A head stride phase letters states) (describes : C.Describes M weight letters states) :
    C.below.value (triple X L L) * S = C.above.value (triple X L L) := by
  rw [← C.solves root describes (sizes 0).2.1 check]
  refine congrArg _ (ext fun n => ?_)
  rw [← coeff_natCast, ← generates n (n + first) (by omega),
    weighed_eq_total meaning follows _ (stride * n + phase) (by omega) (sizes 0).1 (by simp [(sizes _).2.2])]
  rfl

end Lakatos.Series.Paths

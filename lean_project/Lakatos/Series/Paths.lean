import Lakatos.Counting.Automata
import Lakatos.Series.Congruences

/-!
# Lattice paths: a machine with a register for the height

Its states fall into finitely many families `state j t`. From level `t` a path must first come down `t` levels, so the series
of the accepted words is that of level 0 times `L ^ t`, where `L` is algebraic. Any series that obey the machine's moves
are these, so it is enough to check finitely many identities of polynomials in `x` and `L`.
-/

noncomputable section
namespace Lakatos.Series.Paths
open Lean.Grind Algebra Words

variable {α : Type} {M : Machine α} {A : List α} {L D : Series} {G : RingExpr} {n vital : Nat}
variable {s s' : List Int} {ss rest : List (List Int)} {states : List (Int → List Int)}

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

/-- The words that are accepted from these states, by their lengths. -/
def accepted (M : Machine α) (A : List α) (ss : List (List Int)) : Series := ⟨fun m => ((ss.map (M.paths A m)).sum : Nat)⟩

private theorem accepted_cons : accepted M A (s :: ss) = accepted M A [s] + accepted M A ss := ext fun _ => by
  simp [accepted, Rat.natCast_add]

private theorem accepted_filter : accepted M A (ss.filter (alive M.vital)) = accepted M A ss := ext fun m => by
  refine congrArg (fun k : Nat => (k : Rat)) ?_
  induction ss with
  | nil => rfl
  | cons s ss ih => cases lives : alive M.vital s <;> simp [lives, ih, Table.paths_dead]

private theorem accepted_step (lives : alive M.vital s) :
    accepted M A [s] = OfNat.ofNat (M.accept s).toNat +
      X * accepted M A (((A.map M.view).filter (alive M.demands)).map (M.step s)) := ext fun m => by
  show _ = (const ((M.accept s).toNat : Nat)).get m + (X * _).get m
  cases m with
  | zero => cases ends : M.accept s <;> simp [accepted, get_X_mul, Machine.paths, wordsOver, Machine.runs, lives, ends, Rat.add_zero]
  | succ m =>
    have step : M.paths A (m + 1) s = ((((A.map M.view).filter (alive M.demands)).map (M.step s)).map (M.paths A m)).sum := by
      rw [show M.paths A m = fun s => (wordsOver A m).countP (M.runs s) from rfl]
      simp only [Machine.paths, countP_words_succ, Machine.runs, lives, Bool.true_and]
      generalize wordsOver A m = vs
      induction A with
      | nil => rfl
      | cons a A ih => cases met : alive M.demands (M.view a) <;> simp [met, ih]
    simp [accepted, get_X_mul, step, Rat.zero_add]

/-! ## Moves -/

/-- Families, each with the levels that it rises by. -/
abbrev Targets := List (Nat × Nat)

def state (states : List (Int → List Int)) (j : Nat) : Int → List Int := states.getD j fun _ => []

abbrev Moves (vital : Nat) (states : List (Int → List Int)) (ss : List (List Int)) (targets : Targets) (t : Int) : Prop :=
  ss.filter (alive vital) = targets.map fun (j, e) => state states j (t + e)

theorem cons_eq {a b : Int} (head : a = b) (tail : s = s') : a :: s = b :: s' := head ▸ tail ▸ rfl

theorem live (same : s = s') (lives : alive vital s' = true) (h : ss.filter (alive vital) = rest) :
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

/-- Where a state leads, and the multiple of the equation of `L` by which the series obey that move. -/
abbrev Row := Targets × RingExpr

/-- In its expressions, atom 0 is `x` and atom 1 is `L`. The series of family `j` is `values[j] * L ^ t / below`. -/
structure Certificate where
  (G below above : RingExpr)
  values : List RingExpr
  opening : Row
  /-- For each family, at level 0. -/
  rows : List Row

namespace Certificate
variable (C : Certificate)

def value (j : Nat) : RingExpr := C.values.getD j (.num 0)

def sum : Targets → RingExpr
  | [] => .num 0
  | (j, e) :: rest => ((C.value j).mul (.pow (.atom 1) e)).add (sum rest)

def equal (a b cofactor : RingExpr) : Bool :=
  (((a.sub b).sub (cofactor.mul (defect C.G (.atom 0) (.atom 1)))).expand .var).isZero

/-- Only the `rising` families have levels above 0. -/
abbrev Has (rising : List (Nat × Row)) (j t : Nat) : Prop := j < C.rows.length ∧ (t = 0 ∨ j ∈ rising.map (·.1))

def check (M : Machine α) (A : List α) (head : Int) (letters : List (List Int)) (states : List (Int → List Int))
    (rising : List (Nat × Row)) : Bool :=
  let leads (ss) (targets : Targets) : Bool := Moves M.vital states ss targets 0 ∧ ∀ r ∈ targets, C.Has rising r.1 r.2
  (A.map M.view).filter (alive M.demands) == letters && leads ((words head A).map M.start) C.opening.1 &&
    C.equal C.above (C.sum C.opening.1) C.opening.2 &&
    (C.rows.zipIdx.all fun (row, j) => leads (letters.map (M.step (state states j 0))) row.1 && C.equal (C.value j)
      ((C.below.mul (.num (M.accept (state states j 0)).toNat)).add ((Expr.atom 0).mul (C.sum row.1))) row.2) &&
    rising.all fun (j, row) => (∀ r ∈ row.1, C.Has rising r.1 1) &&
      C.equal ((C.value j).mul (.atom 1)) ((Expr.atom 0).mul (C.sum row.1)) row.2

variable {C}

private theorem of_equal {a b cofactor : RingExpr} (root : Root C.G L) (h : C.equal a b cofactor) :
    a.value (triple X L L) = b.value (triple X L L) := by
  have : a.value (triple X L L) - b.value (triple X L L) =
      cofactor.value (triple X L L) * (defect C.G (.atom 0) (.atom 1)).value (triple X L L) := AddCommGroup.sub_eq_zero_iff.1
    ((Expr.eval_expand (atoms := triple X L L) Poly.eval_var _).symm.trans (Poly.eval_of_isZero h))
  rw [value_defect (atoms := triple X L L) (x := .atom 0) (a := .atom 1) root, Semiring.mul_zero] at this
  exact AddCommGroup.sub_eq_zero_iff.1 this

private theorem agree_sum {targets : Targets} {t : Nat} (moves : Moves M.vital states ss targets t)
    (each : ∀ r ∈ targets, alive M.vital (state states r.1 (t + r.2 : Nat)) →
      Agree n (D * accepted M A [state states r.1 (t + r.2 : Nat)]) ((C.value r.1).value (triple X L L) * L ^ (t + r.2))) :
    Agree n (D * accepted M A ss) ((C.sum targets).value (triple X L L) * L ^ t) := by
  have regroup (v p q w : Series) : (v * q + w) * p = v * (p * q) + w * p := by clear moves each; grobner
  have lives : ∀ r ∈ targets, alive M.vital (state states r.1 (t + r.2 : Nat)) := fun r inside =>
    (List.mem_filter.1 (moves ▸ List.mem_map_of_mem inside)).2
  rw [← accepted_filter, moves]
  clear moves
  induction targets with
  | nil =>
    rw [show accepted M A (List.map _ []) = 0 from ext fun _ => get_zero.symm, Semiring.mul_zero]
    exact fun k _ => congrArg (·.get k) (Semiring.zero_mul (L ^ t)).symm
  | cons r rest ih =>
    show Agree n _ (((C.value r.1).value (triple X L L) * L ^ r.2 + (C.sum rest).value (triple X L L)) * L ^ t)
    rw [List.map_cons, accepted_cons, Semiring.left_distrib, regroup, ← Semiring.pow_add]
    exact (each r (.head _) (lives r (.head _))).add (ih (fun r h => each r (.tail _ h)) fun r h => lives r (.tail _ h))

/-- Above level 0 a family accepts nothing, and moves alike at every level. -/
abbrev Rises (M : Machine α) (letters : List (List Int)) (states : List (Int → List Int)) (rising : List (Nat × Row)) : Prop :=
  ∀ t : Int, 0 ≤ t → Each (fun (j, targets, _) => M.accept (state states j (t + 1)) = false ∧
    Moves M.vital states (letters.map (M.step (state states j (t + 1)))) targets t) rising

theorem solves {head letters rising} (root : Root C.G L) (rises : Rises M letters states rising)
    (h : C.check M A head letters states rising) :
    C.below.value (triple X L L) * accepted M A ((words head A).map M.start) = C.above.value (triple X L L) := by
  simp only [check, Bool.and_eq_true, List.all_eq_true, beq_iff_eq, decide_eq_true_eq] at h
  obtain ⟨⟨⟨⟨rfl, opens⟩, total⟩, low⟩, high⟩ := h
  have spread (d a v : Series) : d * (a + X * v) = d * a + X * (d * v) := by
    rw [Semiring.left_distrib, CommSemiring.mul_left_comm]
  have level {n ss targets} (ih : ∀ j t, C.Has rising j t → alive M.vital (state states j t) →
        Agree n (C.below.value (triple X L L) * accepted M A [state states j t]) ((C.value j).value (triple X L L) * L ^ t))
      (leads : Moves M.vital states ss targets 0 ∧ ∀ r ∈ targets, C.Has rising r.1 r.2) :
      Agree n (C.below.value (triple X L L) * accepted M A ss) ((C.sum targets).value (triple X L L)) := by
    simpa only [Semiring.pow_zero, Semiring.mul_one] using
      agree_sum (t := 0) leads.1 fun r inside => ih _ _ ((Nat.zero_add r.2).symm ▸ leads.2 r inside)
  have all (n : Nat) : ∀ j t, C.Has rising j t → alive M.vital (state states j t) →
      Agree n (C.below.value (triple X L L) * accepted M A [state states j t]) ((C.value j).value (triple X L L) * L ^ t) := by
    induction n with
    | zero => exact fun _ _ _ _ => nofun
    | succ n ih =>
      intro j t ⟨less, raised⟩ lives
      rw [accepted_step lives, spread]
      cases t with
      | zero =>
        have ⟨leads, obeys⟩ := low (C.rows[j], j) (List.mem_zipIdx_iff_getElem?.2 (List.getElem?_eq_getElem less))
        rw [Semiring.pow_zero, Semiring.mul_one, of_equal root obeys]
        exact (Agree.refl _ _).add (level ih leads).X_mul
      | succ t =>
        obtain ⟨⟨j, row⟩, inside, rfl⟩ := List.mem_map.1 (raised.resolve_left (by omega))
        have ⟨refuses, moves⟩ := (rises t (by omega)).mem inside
        have ⟨has, obeys⟩ := high _ inside
        have obeys : (C.value j).value (triple X L L) * L = X * (C.sum row.1).value (triple X L L) := of_equal root obeys
        rw [Int.natCast_succ, refuses, show (OfNat.ofNat false.toNat : Series) = 0 from rfl, Semiring.mul_zero,
          AddCommMonoid.zero_add, Semiring.pow_succ, CommSemiring.mul_comm (L ^ t), ← Semiring.mul_assoc _ L, obeys,
          Semiring.mul_assoc]
        exact Agree.X_mul (agree_sum moves fun r inside =>
          ih _ _ ⟨(has r inside).1, .inr ((has r inside).2.resolve_left (by decide))⟩)
  rw [of_equal root total]
  exact ext fun n => level (all (n + 1)) opens n (Nat.lt_succ_self n)

end Certificate

/-- The last arguments are those of `Words.counts`. -/
theorem equation [Inhabited α] {S : Series} {first : Int} {P : Int → List α → Bool} (a : Int → Int) (C : Certificate)
    (letters : List (List Int)) (states : List (Int → List Int)) (rising : List (Nat × Row)) (root : Root C.G L)
    (generates : ∀ n i, 0 ≤ n ∧ n + first = i → (a i : Rat) = coeff n S)
    (A : List α) (head : Int) (size : Int → Int) (M : Machine α) (state : Int → List α → Int → List Int)
    (meaning : ∀ n, first ≤ n → a n = count (words (size n) A) (P n)) (sizes : ∀ n, 0 ≤ head ∧ size n = n - first + head)
    (follows : ∀ n w, (∀ x ∈ w, x ∈ A) → len w = size n → first ≤ n → Follows M head w (P n w) (state n w))
    (check : C.check M A head letters states rising) (rises : Certificate.Rises M letters states rising) :
    C.below.value (triple X L L) * S = C.above.value (triple X L L) := by
  rw [← C.solves root rises check]
  refine congrArg _ (ext fun n => ?_)
  rw [← coeff_natCast, ← generates n (n + first) (by omega),
    count_eq_paths A head size M state meaning sizes follows _ (by omega), Int.add_sub_cancel, Int.toNat_natCast]
  simp only [accepted, List.map_map]
  rfl

end Lakatos.Series.Paths

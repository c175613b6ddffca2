import Lakatos.Integers.Induction
import Statements.Decisions

/-!
# The middle column of a cellular automaton

A row is folded at place 0, so that each cell is paired with its mirror image. For each phase of the time and of the
place, a list has the windows of three pairs that may occur. If the rule keeps to these lists, and they leave the middle
cell no choice, the column repeats, however wild the rest may be.
-/

namespace Lakatos.Columns

structure Pair where
  (own mirror : Int)
  deriving DecidableEq

structure Window where
  (inner middle outer : Pair)
  deriving DecidableEq

def window (row : Int → Int) (k : Int) : Window :=
  ⟨⟨row (k - 1), row (-k + 1)⟩, ⟨row k, row (-k)⟩, ⟨row (k + 1), row (-k - 1)⟩⟩

namespace Window

/-- The middle pair, one generation later. -/
def next (rule : Int → Int → Int → Int) (w : Window) : Pair :=
  ⟨rule w.inner.own w.middle.own w.outer.own, rule w.outer.mirror w.middle.mirror w.inner.mirror⟩

def mirrored (w : Window) : Window :=
  ⟨⟨w.outer.mirror, w.outer.own⟩, ⟨w.middle.mirror, w.middle.own⟩, ⟨w.inner.mirror, w.inner.own⟩⟩

def precedes (u v : Window) : Bool := u.middle = v.inner && u.outer = v.middle

end Window

/-- From `m` on, only the residue counts. -/
def phase (m t : Int) : Int := if t < m then t else m + t % m

/-- Whether the windows that follow those of one generation, place by place, are among the later ones. -/
def keeps (rule : Int → Int → Int → Int) (m : Int) (now later : Int → List Window) : Bool :=
  ((now 0).all fun v => (now 1).all fun w => !v.precedes w || ⟨w.mirrored.next rule, v.next rule, w.next rule⟩ ∈ later 0) &&
    (range 0 (2 * m - 1)).all fun j => (now j).all fun u => (now (phase m (j + 1))).all fun v => !u.precedes v ||
      (now (phase m (phase m (j + 1) + 1))).all fun w => !v.precedes w ||
        ⟨u.next rule, v.next rule, w.next rule⟩ ∈ later (phase m (j + 1))

variable {m t : Int} {rule : Int → Int → Int → Int}

private theorem phase_bounds (_ : 2 ≤ m) (_ : 0 ≤ t) : 0 ≤ phase m t ∧ phase m t ≤ 2 * m - 1 := by
  have := Int.emod_nonneg t (show m ≠ 0 by omega)
  have := Int.emod_lt_of_pos t (show 0 < m by omega)
  unfold phase; omega

private theorem phase_next (_ : 2 ≤ m) : phase m (phase m t + 1) = phase m (t + 1) := by
  by_cases early : t < m
  · rw [phase.eq_1 m t, if_pos early]
  have := Int.emod_nonneg t (show m ≠ 0 by omega)
  rw [phase.eq_1 m t, if_neg early, phase, phase, if_neg (by omega), if_neg (by omega), Int.add_assoc, Int.add_emod_left,
    Int.emod_add_emod]

private theorem kept {now later} {row following : Int → Int} (large : 2 ≤ m) (h : keeps rule m now later = true)
    (step : ∀ i, following i = rule (row (i - 1)) (row i) (row (i + 1)))
    (known : ∀ k, 0 ≤ k → window row k ∈ now (phase m k)) (k : Int) (natural : 0 ≤ k) :
    window following k ∈ later (phase m k) := by
  have meets (k) : (window row k).precedes (window row (k + 1)) = true := by simp [Window.precedes, window]; grind
  have next (k) : window following k =
      ⟨(window row (k - 1)).next rule, (window row k).next rule, (window row (k + 1)).next rule⟩ := by
    simp only [window, Window.next, step]; grind
  simp only [keeps, Bool.and_eq_true, List.all_eq_true, Bool.or_eq_true, Bool.not_eq_true', ← Bool.not_eq_true,
    ← Decidable.imp_iff_not_or, decide_eq_true_eq, mem_range] at h
  rw [next]
  by_cases middle : k = 0
  · have ⟨zero, one⟩ : phase m 0 = 0 ∧ phase m 1 = 1 := by unfold phase; omega
    rw [middle, zero]
    exact h.1 _ (zero ▸ known 0 (by omega) :) (window row 1) (by simpa only [one] using known 1 (by omega)) (meets 0)
  obtain ⟨j, rfl⟩ : ∃ j, k = j + 1 := ⟨k - 1, by omega⟩
  have all := h.2 _ (phase_bounds (t := j) large (by omega)) _ (known j (by omega))
  simp only [phase_next large] at all
  rw [Int.add_sub_cancel]
  exact all _ (known _ natural) (meets _) _ (known _ (by omega)) (meets _)

/-- `lists` has the windows by the phase of the time, and then by that of the place. -/
theorem column (cell : Int → Int → Int) (rule) (initial value : Int → Int) (m : Int) (lists : List (List (List Window)))
    (before : ∀ t i, t < 0 → cell t i = 0) (first : ∀ i, cell 0 i = initial i)
    (step : ∀ t i, 1 ≤ t → cell t i = rule (cell (t - 1) (i - 1)) (cell (t - 1) i) (cell (t - 1) (i + 1)))
    (far : ∀ i, m - 1 ≤ i ∨ i ≤ 1 - m → initial i = initial m) (repeats : ∀ t, value t = value (phase m t))
    (check : 2 ≤ m ∧ ∀ t ∈ range 0 (2 * m - 1), window initial t ∈ nth (nth lists 0) t ∧
      keeps rule m (nth (nth lists t)) (nth (nth lists (phase m (t + 1)))) = true ∧
      (nth (nth lists t) 0).all (·.middle.own = value t) = true) (t : Int) :
    cell t 0 = if t < 0 then 0 else value t := by
  obtain ⟨large, check⟩ := check
  have checked (t) (natural : 0 ≤ t) := check _ (mem_range.2 (phase_bounds large natural))
  have zero : phase m 0 = 0 := if_pos (by omega)
  have listed : ∀ t, 0 ≤ t → ∀ k, 0 ≤ k → window (cell t) k ∈ nth (nth lists (phase m t)) (phase m k) := by
    refine induction_from 0 (fun k natural => ?_) fun t natural known => ?_
    · have same : window initial k = window initial (phase m k) := by
        have := Int.emod_nonneg k (show m ≠ 0 by omega)
        unfold phase
        split
        · rfl
        · simp only [window]; congr 2 <;> exact (far _ (by omega)).trans (far _ (by omega)).symm
      rw [zero, funext first, same]
      exact (checked k natural).1
    · rw [← phase_next large]
      exact kept large (checked t natural).2.1 (fun i => by simpa using step (t + 1) i (by omega)) known
  split
  · exact before t 0 ‹_›
  have middle := listed t (by omega) 0 (by omega)
  rw [zero] at middle
  exact (of_decide_eq_true (List.all_eq_true.1 (checked t (by omega)).2.2 _ middle)).trans (repeats t).symm

end Lakatos.Columns

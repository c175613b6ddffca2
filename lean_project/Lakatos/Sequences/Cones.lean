import Lakatos.Algebra.Notation
import Lakatos.Integers.Induction
import Lakatos.Polyhedra.Vectors

/-!
# Identities between piecewise linear functions of three integers

The lattice is cut into cones, by Elliott's method, until each test and each remainder is constant on each of them. There
is no certificate: the kernel finds the cuts. Each function hands its cones to a continuation.
-/

namespace Lakatos.Cones
open Polyhedra (plus times)

/-- An affine form; or, as `c` is 1 or 0, a point or a direction. -/
structure Vec where
  (c x y z : Int)

/-- The points `base + a * u + b * v + c * w`, for natural numbers `a`, `b` and `c`. -/
structure Cone where
  (base u v w : Vec)

inductive Piecewise where
  | x | y | z
  | num (n : Nat)
  | neg (a : Piecewise)
  | add (a b : Piecewise)
  | sub (a b : Piecewise)
  | mul (a b : Piecewise)
  | emod (a : Piecewise) (m : Nat)
  | ifLe (a b yes no : Piecewise)
  | ifEq (a b yes no : Piecewise)

noncomputable section

abbrev Piecewise.value (e : Piecewise) (x y z : Int) : Int :=
  e.rec x y z (fun n => OfNat.ofNat n) (fun _ a => -a) (fun _ _ a b => a + b) (fun _ _ a b => a - b) (fun _ _ a b => a * b)
    (fun _ m a => a % OfNat.ofNat m) (fun _ _ _ _ a b yes no => if a ≤ b then yes else no)
    fun _ _ _ _ a b yes no => if a = b then yes else no

namespace Vec

def const (n : Int) : Vec := ⟨n, .ofNat 0, .ofNat 0, .ofNat 0⟩
def add (f g : Vec) : Vec := ⟨plus f.c g.c, plus f.x g.x, plus f.y g.y, plus f.z g.z⟩
def scale (n : Int) (f : Vec) : Vec := ⟨times n f.c, times n f.x, times n f.y, times n f.z⟩
def sub (f g : Vec) : Vec := f.add (g.scale (.negSucc 0))
def dot (f p : Vec) : Int := plus (plus (times f.c p.c) (times f.x p.x)) (plus (times f.y p.y) (times f.z p.z))

variable {f g p : Vec} {n : Int}

theorem add_dot : (f.add g).dot p = f.dot p + g.dot p := by simp [add, dot]; grobner
theorem dot_add : p.dot (f.add g) = p.dot f + p.dot g := by simp [add, dot]; grobner
theorem scale_dot : (f.scale n).dot p = n * f.dot p := by simp [scale, dot]; grobner
theorem dot_scale : p.dot (f.scale n) = n * p.dot f := by simp [scale, dot]; grobner
theorem sub_dot : (f.sub g).dot p = f.dot p - g.dot p := by rw [sub, add_dot, scale_dot]; omega
theorem const_dot : (const n).dot p = n * p.c := by simp [const, dot]

end Vec

/-- What is asked of each cone. -/
abbrev Test := Cone → Bool

def isNatural (n : Int) : Bool := n.rec (fun _ => true) fun _ => false

def isPositive (n : Int) : Bool := n.rec (Nat.ble 1) fun _ => false

def turned (next : Test) : Test := fun c => next ⟨c.base, c.v, c.w, c.u⟩

/-- With `u` before `v` or behind it, so that the form is not less on the first. -/
def ordered (f : Vec) (next : Test) : Test := fun c =>
  (Int.ble' (f.dot c.v) (f.dot c.u)).rec (next ⟨c.base, c.v, c.u, c.w⟩) (next c)

def sorted (f : Vec) (next : Test) : Test := ordered f <| turned <| ordered f <| turned <| turned <| ordered f next

/-- By whether the multiple of `u` is 0. -/
def peeled (next : Test) : Test := fun c =>
  (next ⟨c.base, .const 0, c.v, c.w⟩).and' (next ⟨c.base.add c.u, c.u, c.v, c.w⟩)

/-- By whether the multiple of `u` is greater than that of `w`. -/
def compared (next : Test) : Test := fun c =>
  (next ⟨c.base, c.u.add c.w, c.v, c.w⟩).and' (next ⟨c.base.add c.u, c.u, c.v, c.u.add c.w⟩)

def stays (f : Vec) (sign : Int → Bool) : Test := fun c => (sign (f.dot c.u)).and' ((sign (f.dot c.v)).and' (sign (f.dot c.w)))

/-- One cut towards cones on which the form has one sign. -/
def cut (f : Vec) (next : Test) : Test := sorted f fun c =>
  (isPositive (f.dot c.u)).rec (turned (turned (peeled next)) c) ((isNatural (f.dot c.w)).rec (compared next c) (peeled next c))

/-- `yes` where the form is at least 0, and `no` elsewhere. -/
def bySign (f : Vec) (yes no : Test) (fuel : Nat := 200) : Test :=
  fuel.rec (fun _ => false) fun _ again c =>
    (isNatural (f.dot c.base)).rec ((stays f (fun n => (isPositive n).not') c).rec (cut f again c) (no c))
      ((stays f isNatural c).rec (cut f again c) (yes c))

/-- By the residue of the multiple of `u`, as far as that of the form depends on it. -/
def refined (f : Vec) (m : Nat) (next : Test) : Test := fun c =>
  let d := m / Nat.gcd m (f.dot c.u).natAbs
  (Nat.ble d 1).rec (allBelow d fun r => next ⟨c.base.add (c.u.scale (.ofNat r)), c.u.scale (.ofNat d), c.v, c.w⟩) (next c)

def byResidue (f : Vec) (m : Nat) (next : Int → Test) : Test :=
  let known : Test := fun c => next (f.dot c.base % .ofNat m) c
  let isKnown : Test := stays f fun n => Nat.beq (Nat.mod (Polyhedra.magnitude n) m) 0
  fun c => (isKnown c).rec
    ((refined f m <| turned <| refined f m <| turned <| refined f m fun c => (isKnown c).and' (known c)) c) (known c)

/-- It fails unless the form is constant on the cone. -/
def byValue (f : Vec) (next : Int → Test) : Test := fun c => (stays f Polyhedra.isZero c).and' (next (f.dot c.base) c)

/-- Hands on the form that the function is on each cone, if its variables are the forms `x`, `y` and `z`. -/
def Piecewise.cases (e : Piecewise) (x y z : Vec) : (Vec → Test) → Test :=
  e.rec (· x) (· y) (· z) (fun n next => next (.const (.ofNat n))) (fun _ a next => a fun f => next (f.scale (.negSucc 0)))
    (fun _ _ a b next => a fun f => b fun g => next (f.add g)) (fun _ _ a b next => a fun f => b fun g => next (f.sub g))
    (fun _ _ a b next => a fun f => b fun g => byValue f fun n => next (g.scale n))
    (fun _ m a next => a fun f => byResidue f m fun r => next (.const r))
    (fun _ _ _ _ a b yes no next => a fun f => b fun g => bySign (g.sub f) (yes next) (no next))
    fun _ _ _ _ a b yes no next => a fun f => b fun g => bySign (g.sub f) (bySign (f.sub g) (yes next) (no next)) (no next)

/-- All points with `0 ≤ x`; if `flat`, those with `z = 0`. -/
def everywhere (flat : Bool) (test : Test) : Bool :=
  [(0, 1), (-1, -1)].all fun y => (bif flat then [(0, 0)] else [(0, 1), (-1, -1)]).all fun z =>
    test ⟨⟨1, 0, y.1, z.1⟩, ⟨0, 1, 0, 0⟩, ⟨0, 0, y.2, 0⟩, ⟨0, 0, 0, z.2⟩⟩

/-- The point is in a cone that passes the test. -/
def Passes (p : Vec) (test : Test) : Prop :=
  ∃ (k : Cone) (a b c : Int), test k = true ∧ 0 ≤ a ∧ 0 ≤ b ∧ 0 ≤ c ∧
    ∀ f : Vec, f.dot p = f.dot k.base + a * f.dot k.u + b * f.dot k.v + c * f.dot k.w

namespace Passes
open Polyhedra (choose_eq)
variable {p f : Vec} {next yes no : Test}

theorem choice {which : Test} (h : Passes p fun c => (which c).rec (no c) (yes c)) :
    Passes p no ∨ Passes p fun c => (which c).and' (yes c) := by
  obtain ⟨k, a, b, c, passes, rest⟩ := h
  cases taken : which k <;> simp only [taken] at passes
  · exact .inl ⟨k, a, b, c, passes, rest⟩
  · exact .inr ⟨k, a, b, c, and'_iff.2 ⟨taken, passes⟩, rest⟩

theorem right (h : Passes p fun c => (no c).and' (yes c)) : Passes p yes :=
  have ⟨k, a, b, c, passes, rest⟩ := h
  ⟨k, a, b, c, (and'_iff.1 passes).2, rest⟩

theorem turned (h : Passes p (turned next)) : Passes p next :=
  have ⟨_, a, b, c, passes, ha, hb, hc, at_⟩ := h
  ⟨_, b, c, a, passes, hb, hc, ha, fun f => by have := at_ f; dsimp only; omega⟩

theorem ordered (h : Passes p (ordered f next)) : Passes p next := by
  obtain ⟨k, a, b, c, passes, ha, hb, hc, at_⟩ | same := choice h
  · exact ⟨_, b, a, c, passes, hb, ha, hc, fun f => by have := at_ f; dsimp only; omega⟩
  · exact same.right

theorem peeled (h : Passes p (peeled next)) : Passes p next := by
  obtain ⟨k, a, b, c, passes, ha, hb, hc, at_⟩ := h
  by_cases zero : a = 0
  · exact ⟨_, 0, b, c, (and'_iff.1 passes).1, by omega, hb, hc, fun f => by simp [at_ f, zero]⟩
  · exact ⟨_, a - 1, b, c, (and'_iff.1 passes).2, by omega, hb, hc, fun f => by simp only [at_ f, Vec.dot_add]; grobner⟩

theorem compared (h : Passes p (compared next)) : Passes p next := by
  obtain ⟨k, a, b, c, passes, ha, hb, hc, at_⟩ := h
  by_cases less : a ≤ c
  · exact ⟨_, a, b, c - a, (and'_iff.1 passes).1, ha, hb, by omega, fun f => by simp only [at_ f, Vec.dot_add]; grobner⟩
  · exact ⟨_, a - c - 1, b, c, (and'_iff.1 passes).2, by omega, hb, hc, fun f => by simp only [at_ f, Vec.dot_add]; grobner⟩

theorem cut (h : Passes p (cut f next)) : Passes p next := by
  obtain low | high := choice h.ordered.turned.ordered.turned.turned.ordered
  · exact low.turned.turned.peeled
  · exact (choice high.right).elim compared (·.right.peeled)

private theorem isNatural_iff {n : Int} : isNatural n = true ↔ 0 ≤ n := by cases n <;> simp [isNatural] <;> omega

private theorem isPositive_iff {n : Int} : isPositive n = true ↔ 0 < n := by cases n <;> simp [isPositive] <;> omega

theorem bySign {fuel : Nat} (h : Passes p (bySign f yes no fuel)) :
    0 ≤ f.dot p ∧ Passes p yes ∨ f.dot p < 0 ∧ Passes p no := by
  induction fuel with
  | zero => obtain ⟨_, _, _, _, ⟨⟩, _⟩ := h
  | succ fuel ih =>
    obtain ⟨k, a, b, c, passes, ha, hb, hc, at_⟩ := h
    have again (passes : Cones.cut f (Cones.bySign f yes no fuel) k = true) := ih (cut ⟨k, a, b, c, passes, ha, hb, hc, at_⟩)
    replace passes : ((isNatural (f.dot k.base)).rec
      ((stays f (fun n => (isPositive n).not') k).rec (Cones.cut f (Cones.bySign f yes no fuel) k) (no k))
      ((stays f isNatural k).rec (Cones.cut f (Cones.bySign f yes no fuel) k) (yes k)) : Bool) = true := passes
    simp only [choose_eq] at passes
    split at passes <;> split at passes <;> first | exact again passes | rename_i base signs
    all_goals simp only [stays, and'_iff, Bool.not'_eq_not, Bool.not_eq_true', ← Bool.not_eq_true, isNatural_iff,
      isPositive_iff, Int.not_lt] at base signs
    · have := Int.mul_nonneg ha signs.1; have := Int.mul_nonneg hb signs.2.1; have := Int.mul_nonneg hc signs.2.2
      exact .inl ⟨by rw [at_]; omega, k, a, b, c, passes, ha, hb, hc, at_⟩
    · have := Int.mul_nonpos_of_nonneg_of_nonpos ha signs.1
      have := Int.mul_nonpos_of_nonneg_of_nonpos hb signs.2.1
      have := Int.mul_nonpos_of_nonneg_of_nonpos hc signs.2.2
      exact .inr ⟨by rw [at_]; omega, k, a, b, c, passes, ha, hb, hc, at_⟩

theorem refined {m : Nat} (h : Passes p (refined f m next)) : Passes p next := by
  obtain ⟨k, a, b, c, passes, ha, hb, hc, at_⟩ := h
  simp only [Cones.refined, choose_eq, Nat.ble_eq] at passes
  generalize m / Nat.gcd m (f.dot k.u).natAbs = d at passes
  split at passes
  · exact ⟨k, a, b, c, passes, ha, hb, hc, at_⟩
  obtain ⟨a, rfl⟩ := Int.eq_ofNat_of_zero_le ha
  refine ⟨_, (a / d : Nat), b, c, allBelow_iff.1 passes (a % d) (Nat.mod_lt _ (by omega)), Int.natCast_nonneg _, hb, hc, fun f => ?_⟩
  have whole : (a : Int) = (a % d : Nat) + d * (a / d : Nat) := by exact_mod_cast (Nat.mod_add_div a d).symm
  simp only [at_ f, Vec.dot_add, Vec.dot_scale, Int.ofNat_eq_natCast]
  generalize ((a % d : Nat) : Int) = r, ((a / d : Nat) : Int) = s at whole
  rw [whole]; grobner

theorem byResidue {m : Nat} {next : Int → Test} (h : Passes p (byResidue f m next)) : Passes p (next (f.dot p % m)) := by
  obtain ⟨k, a, b, c, passes, ha, hb, hc, at_⟩ := (choice h).elim (·.refined.turned.refined.turned.refined) id
  simp only [stays, and'_iff, Nat.beq_eq, Polyhedra.magnitude_eq] at passes
  have divides {n : Int} (h : n.natAbs.mod m = 0) (a : Int) : a * n % m = 0 :=
    Int.emod_eq_zero_of_dvd (Int.dvd_mul_of_dvd_right (Int.ofNat_dvd_left.2 (Nat.dvd_of_mod_eq_zero h)))
  have same : f.dot p % m = f.dot k.base % m := by
    rw [at_, ← Int.add_emod_emod, divides passes.1.2.2, Int.add_zero, ← Int.add_emod_emod, divides passes.1.2.1, Int.add_zero,
      ← Int.add_emod_emod, divides passes.1.1, Int.add_zero]
  exact ⟨k, a, b, c, same ▸ passes.2, ha, hb, hc, at_⟩

theorem byValue {next : Int → Test} (h : Passes p (byValue f next)) : Passes p (next (f.dot p)) := by
  obtain ⟨k, a, b, c, passes, ha, hb, hc, at_⟩ := h
  simp only [Cones.byValue, stays, and'_iff, Polyhedra.isZero_iff] at passes
  exact ⟨k, a, b, c, by simpa [at_ f, passes.1] using passes.2, ha, hb, hc, at_⟩

theorem cases {e : Piecewise} {x y z : Vec} {next : Vec → Test} (point : p.c = 1) (h : Passes p (e.cases x y z next)) :
    ∃ f, f.dot p = e.value (x.dot p) (y.dot p) (z.dot p) ∧ Passes p (next f) := by
  have const (n : Int) : (Vec.const n).dot p = n := by rw [Vec.const_dot, point, Int.mul_one]
  induction e generalizing next with
  | x | y | z => exact ⟨_, rfl, h⟩
  | num n => exact ⟨_, const _, h⟩
  | neg a ih => have ⟨f, hf, h⟩ := ih h; exact ⟨_, by rw [Vec.scale_dot, hf]; exact Int.neg_one_mul _, h⟩
  | add a b iha ihb => have ⟨f, hf, h⟩ := iha h; have ⟨g, hg, h⟩ := ihb h; exact ⟨_, by rw [Vec.add_dot, hf, hg], h⟩
  | sub a b iha ihb => have ⟨f, hf, h⟩ := iha h; have ⟨g, hg, h⟩ := ihb h; exact ⟨_, by rw [Vec.sub_dot, hf, hg], h⟩
  | mul a b iha ihb =>
    have ⟨f, hf, h⟩ := iha h; have ⟨g, hg, h⟩ := ihb h
    exact ⟨_, by rw [Vec.scale_dot, hf, hg], h.byValue⟩
  | emod a m ih => have ⟨f, hf, h⟩ := ih h; exact ⟨_, by rw [const, hf]; rfl, h.byResidue⟩
  | ifLe a b yes no iha ihb ihyes ihno =>
    have ⟨f, hf, h⟩ := iha h; have ⟨g, hg, h⟩ := ihb h
    obtain ⟨sign, h⟩ | ⟨sign, h⟩ := h.bySign <;> rw [Vec.sub_dot, hf, hg] at sign
    · exact (ihyes h).imp fun _ => .imp_left (·.trans (if_pos (Int.le_of_sub_nonneg sign)).symm)
    · exact (ihno h).imp fun _ => .imp_left (·.trans (if_neg (Int.not_le.2 (Int.lt_of_sub_neg sign))).symm)
  | ifEq a b yes no iha ihb ihyes ihno =>
    have ⟨f, hf, h⟩ := iha h; have ⟨g, hg, h⟩ := ihb h
    have : f.dot p = g.dot p ∧ Passes p (yes.cases x y z next) ∨ f.dot p ≠ g.dot p ∧ Passes p (no.cases x y z next) := by
      obtain ⟨sign, h⟩ | ⟨sign, h⟩ := h.bySign <;> rw [Vec.sub_dot] at sign
      · exact h.bySign.imp (.imp_left (by rw [Vec.sub_dot]; omega)) (.imp_left (by rw [Vec.sub_dot]; omega))
      · exact .inr ⟨by omega, h⟩
    obtain ⟨same, h⟩ | ⟨other, h⟩ := hf ▸ hg ▸ this
    · exact (ihyes h).imp fun _ => .imp_left (·.trans (if_pos same).symm)
    · exact (ihno h).imp fun _ => .imp_left (·.trans (if_neg other).symm)

theorem everywhere {flat : Bool} {x : Int} (h : everywhere flat next = true) (natural : 0 ≤ x) (y z : Int) :
    Passes ⟨1, x, y, bif flat then 0 else z⟩ next := by
  have side (y : Int) : ∃ s ∈ [((0 : Int), (1 : Int)), (-1, -1)], ∃ b : Int, 0 ≤ b ∧ y = s.1 + b * s.2 :=
    if h : 0 ≤ y then ⟨(0, 1), by simp, y, h, by simp⟩ else ⟨(-1, -1), by simp, -1 - y, by omega, by simp; omega⟩
  obtain ⟨s, hs, b, hb, hy⟩ := side y
  obtain ⟨t, ht, c, hc, hz⟩ : ∃ t ∈ bif flat then [((0 : Int), (0 : Int))] else [(0, 1), (-1, -1)], ∃ c : Int, 0 ≤ c ∧
      (bif flat then 0 else z) = t.1 + c * t.2 := by
    cases flat
    · exact side z
    · exact ⟨(0, 0), by simp, 0, by simp, rfl⟩
  refine ⟨_, x, b, c, List.all_eq_true.1 (List.all_eq_true.1 h s hs) t ht, natural, hb, hc, fun f => ?_⟩
  rw [hy, hz]; simp only [Vec.dot, Polyhedra.plus_eq, Polyhedra.times_eq]; grobner

end Passes

def X : Vec := ⟨0, 1, 0, 0⟩
def Y : Vec := ⟨0, 0, 1, 0⟩
def Z : Vec := ⟨0, 0, 0, 1⟩

@[simp] private theorem X_dot {p : Vec} : X.dot p = p.x := by simp [X, Vec.dot]
@[simp] private theorem Y_dot {p : Vec} : Y.dot p = p.y := by simp [Y, Vec.dot]
@[simp] private theorem Z_dot {p : Vec} : Z.dot p = p.z := by simp [Z, Vec.dot]

theorem agree (a b : Piecewise) {x : Int} (natural : 0 ≤ x)
    (h : everywhere true ((a.sub b).cases X Y Z fun f => byValue f fun n _ => Polyhedra.isZero n) = true) (y : Int) :
    a.value x y 0 = b.value x y 0 := by
  obtain ⟨f, value, h⟩ := (Passes.everywhere h natural y 0).cases rfl
  obtain ⟨_, _, _, _, zero, _⟩ := h.byValue
  rw [Polyhedra.isZero_iff.1 zero, X_dot, Y_dot, Z_dot] at value
  exact Int.eq_of_sub_eq_zero value.symm

/-- Hands on the states that the pattern gives to the cells at these places. -/
def states (flat : Bool) (pattern : Piecewise) (places : List (Piecewise × Piecewise)) : (List Int → Test) → Test :=
  places.rec (· []) fun place _ others next =>
    place.1.cases X Y Z fun i => place.2.cases X Y Z fun j => pattern.cases X i (bif flat then .const 0 else j) fun f =>
      byValue f fun state => others fun rest => next (state :: rest)

/-- A cellular automaton keeps to a pattern in the time `x` and the place `y`, `z`. A `flat` one has no `z`. -/
theorem automaton (cell : Int → Int → Int → Int) (flat : Bool) (rule : List Int → Int) (places : List (Piecewise × Piecewise))
    (pattern : Piecewise) (before : ∀ t i j, t < 0 → cell t i j = 0)
    (first : ∀ i j, cell 0 i j = pattern.value 0 i (bif flat then 0 else j))
    (next : ∀ t i j, 1 ≤ t → cell t i j = rule (places.map fun place =>
      cell (t - 1) (place.1.value (t - 1) i (bif flat then 0 else j)) (place.2.value (t - 1) i (bif flat then 0 else j))))
    (keeps : everywhere flat (states flat pattern places fun around => pattern.cases (X.add (.const 1)) Y Z fun f =>
      byValue f fun state _ => Int.beq' (rule around) state) = true) (t i j : Int) :
    cell t i j = if t < 0 then 0 else pattern.value t i (bif flat then 0 else j) := by
  split
  · exact before t i j ‹_›
  refine induction_from (P := fun t => ∀ i j, cell t i j = pattern.value t i (bif flat then 0 else j)) 0 first
    (fun t natural ih i j => ?_) t (by omega) i j
  rw [next _ i j (by omega), Int.add_sub_cancel]
  have passes := Passes.everywhere keeps natural i j
  generalize (bif flat then 0 else j) = k at passes
  have around (places next) (h : Passes ⟨1, t, i, k⟩ (states flat pattern places next)) :
      Passes ⟨1, t, i, k⟩ (next (places.map fun place => cell t (place.1.value t i k) (place.2.value t i k))) := by
    induction places generalizing next with
    | nil => exact h
    | cons place others more =>
      obtain ⟨f, hf, h⟩ := Passes.cases (e := place.1) rfl h
      obtain ⟨g, hg, h⟩ := h.cases rfl
      obtain ⟨state, value, h⟩ := h.cases rfl
      have same : state.dot ⟨1, t, i, k⟩ = cell t (place.1.value t i k) (place.2.value t i k) := by
        cases flat <;> simp [value, hf, hg, ih, Vec.const_dot]
      rw [List.map_cons, ← same]
      exact more _ h.byValue
  obtain ⟨f, value, h⟩ := (around _ _ passes).cases rfl
  obtain ⟨_, _, _, _, same, _⟩ := h.byValue
  simpa [value, Vec.add_dot, Vec.const_dot] using same

end
end Lakatos.Cones

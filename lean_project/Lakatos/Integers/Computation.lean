import Lakatos.Laws.Binomial
import Lakatos.Integers.Loops

/-!
# Letting the kernel decide

Decision procedures for quantifiers whose bounds stand anywhere in their bodies, and tables of values for recursive
definitions, which the kernel would otherwise evaluate once for each path to each call.
-/

namespace Lakatos

/-- `k = v₁ ∨ k = v₂ ∨ ⋯ ∨ False`. -/
abbrev OneOf (k : Int) (values : List Int) : Prop := values.rec False fun v _ rest => k = v ∨ rest

theorem oneOf_iff {k : Int} {values : List Int} : OneOf k values ↔ k ∈ values := by
  induction values with
  | nil => simp
  | cons v values ih => rw [List.mem_cons, ← ih]

namespace Decide
variable {p q : Prop} {P : Int → Prop}

@[reducible] def not (_ : Decidable p) : Decidable ¬p := inferInstance

@[reducible] def and (_ : Decidable p) (_ : Decidable q) : Decidable (p ∧ q) := inferInstance

@[reducible] def or (_ : Decidable p) (_ : Decidable q) : Decidable (p ∨ q) := inferInstance

@[reducible] def implies (_ : Decidable p) (_ : Decidable q) : Decidable (p → q) := inferInstance

@[reducible] def iff (_ : Decidable p) (_ : Decidable q) : Decidable (p ↔ q) := inferInstance

theorem allFrom_range_iff {a b : Int} {test : Int → Bool} :
    allFrom (fun k => test (Int.add a (Int.ofNat k))) 0 (b + 1 - a).toNat = true ↔
      ∀ k, a ≤ k → k ≤ b → test k = true := by
  refine allFrom_iff.trans ⟨fun h k low _ => ?_, fun h k _ _ => h (a + k) (by omega) (by omega)⟩
  obtain ⟨j, rfl⟩ := Int.le.dest low
  exact h j (by omega) (by omega)

@[reducible] noncomputable def between (a b : Int) (each : ∀ k, Decidable (P k)) :
    Decidable (∀ k, a ≤ k → k ≤ b → P k) :=
  decidable_of_bool _ <|
    (allFrom_range_iff (a := a) (b := b) (test := fun k => (each k).rec (fun _ => false) fun _ => true)).trans <|
    forall_congr' fun k => by cases each k <;> simp [*]

/-- Outside the range from `a` to `b` there is nothing to show. -/
@[reducible] noncomputable def all (a b : Int) (each : ∀ k, Decidable (P k))
    (outside : ∀ k, ¬(a ≤ k ∧ k ≤ b) → P k := by intros; exfalso; omega) : Decidable (∀ k, P k) :=
  @decidable_of_iff _ _
    ⟨fun h k => if within : a ≤ k ∧ k ≤ b then h k within.1 within.2 else outside k within, fun h k _ _ => h k⟩
    (between a b each)

/-- Every witness lies between `a` and `b`. -/
@[reducible] noncomputable def any (a b : Int) (each : ∀ k, Decidable (P k))
    (within : ∀ k, P k → a ≤ k ∧ k ≤ b := by intros; omega) : Decidable (∃ k, P k) :=
  @decidable_of_iff _ _ Classical.not_forall_not
    (not (all a b (fun k => not (each k)) fun k outside h => outside (within k h)))

@[reducible] def among (values : List Int) (each : ∀ k, Decidable (P k)) : Decidable (∀ k, OneOf k values → P k) :=
  decidable_of_iff (∀ k ∈ values, P k) (by simp only [oneOf_iff])

theorem by_instance (decision : Decidable p) (h : decide p = true) : p := of_decide_eq_true h

end Decide

/-- The divisors of `c` that meet a condition are found in pairs, below a bound on its square root. -/
theorem oneOf_of_dvd {d : Int} (c root : Nat) (keep : Int → Prop) [DecidablePred keep] (values : List Int)
    (h : d ∣ OfNat.ofNat c) (kept : keep d)
    (check : 0 < c ∧ c < root * root ∧ allFrom (fun k => (Nat.beq (Nat.mod c k) 0).not'.or'
      (decide (∀ e : Nat, e ∈ [k, c / k] → ∀ v ∈ [(e : Int), -e], keep v → v ∈ values)))
      0 root = true) : OneOf d values := by
  obtain ⟨positive, large, each⟩ := check
  obtain ⟨e, rfl⟩ : d.natAbs ∣ c := Int.natAbs_dvd_natAbs.2 h
  have pair (k : Nat) (small : k < root) (divisor : k ∣ d.natAbs * e) (member : d.natAbs ∈ [k, d.natAbs * e / k]) :
      d ∈ values := by
    have test := allFrom_iff.1 each k (Nat.zero_le k) (by omega)
    rw [show Nat.mod (d.natAbs * e) k = 0 from Nat.mod_eq_zero_of_dvd divisor] at test
    exact of_decide_eq_true test _ member d (by simpa using Int.natAbs_eq d) kept
  rw [oneOf_iff]
  by_cases small : d.natAbs < root
  · exact pair _ small (Nat.dvd_mul_right _ e) List.mem_cons_self
  · have : e < root := Nat.not_le.1 fun h => Nat.not_le.2 large (Nat.mul_le_mul (Nat.not_lt.1 small) h)
    exact pair e this (Nat.dvd_mul_left e _) (by simp [Nat.mul_div_cancel _ (Nat.pos_of_mul_pos_left positive)])

/-- `factorial`, on the numbers that the kernel multiplies directly. -/
noncomputable def quickFactorial (n : Int) : Int := Int.ofNat (n.toNat.rec 1 fun k rest => Nat.mul (Nat.succ k) rest)

theorem factorial_eq_quickFactorial : factorial = quickFactorial := funext fun n => by
  by_cases h : n ≤ 0
  · rw [factorial_of_nonpos h, quickFactorial, show n.toNat = 0 by omega]; rfl
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le (a := n) (by omega)
  clear h
  induction k with
  | zero => rfl
  | succ k ih => rw [Int.natCast_succ, factorial_succ (by omega), ih]; rfl

namespace Memo
variable {κ α : Type} [DecidableEq κ]

/-- `f`, except that it reads a value from the table where it can. -/
noncomputable def patch (f : κ → α) (table : List (κ × α)) (key : κ) : α :=
  table.rec (f key) fun row _ rest => Bool.rec rest row.2 (decide (row.1 = key))

/-- The values at `keys`, the last one first. Each is computed by `body` from those after it. -/
noncomputable def table (f : κ → α) (body : (κ → α) → κ → α) (keys : List κ) : List (κ × α) :=
  keys.rec [] fun key _ rest => (key, body (patch f rest) key) :: rest

theorem eq_patch (f : κ → α) (body : (κ → α) → κ → α) (unfold : ∀ key, f key = body f key) (keys : List κ) :
    f = patch f (table f body keys) := by
  induction keys with
  | nil => rfl
  | cons first keys ih =>
    funext key
    show f key = Bool.rec (patch f (table f body keys) key) (body (patch f (table f body keys)) first)
      (decide (first = key))
    rw [← ih]
    by_cases same : first = key
    · rw [decide_eq_true same, same]; exact unfold key
    · rw [decide_eq_false same]

/-- `a + n - 1`, …, `a + 1`, `a`. -/
noncomputable def down (a : Int) (n : Nat) : List Int := n.rec [] fun k rest => Int.add a (Int.ofNat k) :: rest

end Memo

end Lakatos

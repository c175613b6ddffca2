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

/-- The divisors of `c` below `root`, falling. -/
noncomputable def smallDivisors (c root : Nat) : List Nat :=
  root.rec [] fun k rest => (Nat.beq (Nat.mod c k) 0).rec rest (k :: rest)

theorem mem_smallDivisors {c k root : Nat} (small : k < root) (divisor : k ∣ c) : k ∈ smallDivisors c root := by
  induction root with
  | zero => omega
  | succ root ih =>
    show k ∈ (Bool.rec (smallDivisors c root) (root :: smallDivisors c root) (Nat.beq (Nat.mod c root) 0) : List Nat)
    by_cases last : k = root
    · rw [← last, show Nat.mod c k = 0 from Nat.mod_eq_zero_of_dvd divisor]
      exact List.mem_cons_self
    · cases Nat.beq (Nat.mod c root) 0
      · exact ih (by omega)
      · exact List.mem_cons_of_mem _ (ih (by omega))

/-- The divisors of either sign, rising, from the `small` ones and their cofactors. The root of a square comes twice. -/
def pairedDivisors (c : Nat) (small : List Nat) : List Int :=
  let positive := (small.reverse ++ small.map (c / ·)).map Int.ofNat
  positive.reverse.map (-·) ++ positive

/-- The divisors of `c` that meet a condition are found in pairs, below a bound on its square root. -/
theorem oneOf_of_dvd {d : Int} (c root : Nat) (keep : Int → Prop) [DecidablePred keep] (values : List Int)
    (h : d ∣ OfNat.ofNat c) (kept : keep d)
    (check : 0 < c ∧ c < root * root ∧ (pairedDivisors c (smallDivisors c root)).filter keep = values) :
    OneOf d values := by
  obtain ⟨positive, large, rfl⟩ := check
  obtain ⟨e, rfl⟩ : d.natAbs ∣ c := Int.natAbs_dvd_natAbs.2 h
  have size : d.natAbs ∈ (smallDivisors (d.natAbs * e) root).reverse ++
      (smallDivisors (d.natAbs * e) root).map (d.natAbs * e / ·) := by
    by_cases small : d.natAbs < root
    · exact List.mem_append_left _ (List.mem_reverse.2 (mem_smallDivisors small (Nat.dvd_mul_right _ e)))
    · have : e < root := Nat.not_le.1 fun h => Nat.not_le.2 large (Nat.mul_le_mul (Nat.not_lt.1 small) h)
      exact List.mem_append_right _ (List.mem_map.2
        ⟨e, mem_smallDivisors this (Nat.dvd_mul_left e _), Nat.mul_div_cancel _ (Nat.pos_of_mul_pos_left positive)⟩)
  have size := List.mem_map_of_mem (f := Int.ofNat) size
  refine oneOf_iff.2 (List.mem_filter.2 ⟨List.mem_append.2 ?_, decide_eq_true kept⟩)
  rcases Int.natAbs_eq d with same | opposite
  · exact .inr (Eq.subst (motive := (· ∈ _)) same.symm size)
  · exact .inl (List.mem_map.2 ⟨_, List.mem_reverse.2 size, opposite.symm⟩)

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

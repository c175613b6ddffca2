import Lakatos.Integers.Modular

/-! # The cycle of a recurrent sequence modulo a number -/

namespace Lakatos.Modular
open Algebra

variable {moduli rs : List Nat} {xs : List Int}

/-- Each of `ys` is the value at `xs` of its expression. -/
noncomputable def Follows (xs : List Int) (steps : List (Expr Operation)) : List Int → Prop :=
  steps.rec (fun _ => True) fun e _ rest ys => Needs xs e (entry 0 ys 0 = value xs e) ∧ rest ys.tail

noncomputable def orbit (m : Nat) (steps : List (Expr Operation)) (first : List Nat) (k : Nat) : List Nat :=
  k.rec first fun _ rs => steps.rec [] fun e _ rest => residue rs e m :: rest

noncomputable def Cycle.check (c : Cycle) (steps : List (Expr Operation)) (first : List Nat) : Bool :=
  Nat.ble 1 c.modulus && Nat.ble 1 c.period && !steps.isEmpty &&
    steps.all (settled (steps.map fun _ => c.modulus) · c.modulus) &&
    allFrom (fun k => Nat.beq (Nat.mod (entry 0 (orbit c.modulus steps first k) 0) c.modulus)
      (c.value (Nat.mod (Nat.add c.start k) c.period))) 0 c.period &&
    orbit c.modulus steps first c.period == first

theorem agree_step {m : Nat} (hm : 0 < m) (agree : Agree moduli rs xs) (steps : List (Expr Operation)) (ys : List Int)
    (settled : ∀ e ∈ steps, Modular.settled moduli e m = true) (follows : Follows xs steps ys) :
    Agree (steps.map fun _ => m) (steps.rec [] fun e _ rest => residue rs e m :: rest) ys := by
  induction steps generalizing ys with
  | nil => exact fun _ => (Int.emod_one _).trans (Int.emod_one _).symm
  | cons e steps ih =>
    have ⟨next, he⟩ := computed agree e follows.1
    intro i
    cases i with
    | zero =>
      show (residue rs e m : Int) % m = entry 0 ys 0 % m
      rw [he m hm (settled e List.mem_cons_self), next, Int.emod_emod]
    | succ i => cases ys <;> exact ih _ (fun e h => settled e (List.mem_cons_of_mem _ h)) follows.2 i

theorem agree_self (moduli : List Nat) (m : Nat) (hm : 0 < m) (all : ∀ k ∈ moduli, k = m) (xs : List Int) :
    Agree moduli (xs.map fun x : Int => (x % m).toNat) xs := by
  induction moduli generalizing xs with
  | nil => exact fun _ => (Int.emod_one _).trans (Int.emod_one _).symm
  | cons k moduli ih =>
    intro i
    match xs, i with
    | [], _ => rfl
    | x :: _, 0 =>
      show ((x % m).toNat : Int) % k = x % k
      rw [all k List.mem_cons_self, Int.toNat_of_nonneg (Int.emod_nonneg _ (by omega)), Int.emod_emod]
    | _ :: xs, i + 1 => exact ih (fun k h => all k (List.mem_cons_of_mem _ h)) xs i

/-- If each state follows from the last by fixed expressions, and the residues come back to the first, they cycle. -/
theorem Cycle.describes (c : Cycle) (state : Int → List Int) (steps : List (Expr Operation)) (first : List Nat)
    (check : c.check steps first = true)
    (start : (state (OfNat.ofNat c.start)).map (fun x : Int => (x % (c.modulus : Int)).toNat) = first)
    (follows : ∀ n : Int, OfNat.ofNat c.start ≤ n → Follows (state n) steps (state (n + 1))) :
    c.Describes fun n => entry 0 (state n) 0 := by
  simp only [Cycle.check, Bool.and_eq_true, Nat.ble_eq, List.all_eq_true, allFrom_iff, Nat.beq_eq, beq_iff_eq] at check
  obtain ⟨⟨⟨⟨⟨hm, hp⟩, nonempty⟩, settled⟩, values⟩, returns⟩ := check
  have agree (k : Nat) : Agree (steps.map fun _ => c.modulus) (orbit c.modulus steps first k) (state (c.start + k)) :=
    by
    induction k with
    | zero => exact start ▸ agree_self _ _ hm (by simp) _
    | succ k ih =>
      exact agree_step hm ih steps _ settled (follows (c.start + k) (Int.le_add_of_nonneg_right (by omega)))
  have shifted (k : Nat) : orbit c.modulus steps first (c.period + k) = orbit c.modulus steps first k := by
    induction k with
    | zero => exact returns
    | succ k ih => exact congrArg (orbit c.modulus steps · 1) ih
  have reduced (k j : Nat) : orbit c.modulus steps first (c.period * j + k) = orbit c.modulus steps first k := by
    induction j with
    | zero => simp
    | succ j ih => rw [Nat.mul_succ, Nat.add_comm _ c.period, Nat.add_assoc, shifted, ih]
  intro n large r index
  obtain ⟨k, rfl⟩ := Int.le.dest large
  obtain rfl : r = (c.start + k) % c.period := Int.ofNat_inj.1 index
  have value := values (k % c.period) (Nat.zero_le _) (by simpa using Nat.mod_lt k hp)
  rw [← reduced _ (k / c.period), Nat.div_add_mod] at value
  rw [← Nat.add_mod_mod]
  cases steps with
  | nil => contradiction
  | cons _ _ => exact (agree k 0).symm.trans (congrArg Nat.cast value)

end Lakatos.Modular

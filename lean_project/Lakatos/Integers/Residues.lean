import Lakatos.Integers.Congruences

/-! # Deciding a formula by trying every residue -/

namespace Lakatos.Modular
open Algebra

variable {moduli : List Nat} {w : Nat}

noncomputable def everywhere (moduli : List Nat) : (List Nat → Bool) → Bool :=
  moduli.rec (fun p => p []) fun m _ rest p => (Nat.ble 1 m).and' (allBelow m fun r => rest fun rs => p (r :: rs))

theorem exists_of_everywhere {p : List Nat → Bool} (h : everywhere moduli p = true) (xs : List Int) :
    ∃ rs, Agree moduli rs xs ∧ p rs = true := by
  induction moduli generalizing p xs with
  | nil => exact ⟨[], fun _ => (Int.emod_one _).trans (Int.emod_one _).symm, h⟩
  | cons m moduli ih =>
    have ⟨hm, h⟩ := (and'_iff.1 h).imp Nat.le_of_ble_eq_true allBelow_iff.1
    have low := Int.emod_nonneg (entry 0 xs 0) (b := m) (by omega)
    have high := Int.emod_lt_of_pos (entry 0 xs 0) (b := m) (by omega)
    have ⟨rs, agree, holds⟩ := ih (h (entry 0 xs 0 % m).toNat (by omega)) xs.tail
    refine ⟨_, fun i => ?_, holds⟩
    cases i with
    | zero => exact (congrArg (· % (m : Int)) (Int.toNat_of_nonneg low)).trans (Int.emod_emod _ _)
    | succ i => cases xs <;> exact agree i

/-!
The kernel does not simplify under a binder, so it would walk through the formula again at every residue. Passing the
test to a continuation makes it walk once, and leaves a function of bare arithmetic.
-/

noncomputable def staged (e : Expr Operation) : Nat → ((List Nat → Nat) → Bool) → Bool :=
  e.rec (fun i m k => i.rec (k fun rs => Nat.mod (rs.rec 0 fun r _ _ => r) m) fun j _ => k fun rs =>
      Nat.mod (entry 0 rs (j + 1)) m)
    (fun c m k => k fun _ => Nat.mod c m)
    (fun _ a m k => a m fun x => k fun rs => Nat.mod (Nat.sub m (x rs)) m)
    (fun _ _ a b m k => a m fun x => b m fun y => k fun rs => Nat.mod (Nat.add (x rs) (y rs)) m)
    (fun _ _ a b m k => a m fun x => b m fun y => k fun rs => Nat.mod (Nat.add (x rs) (Nat.sub m (y rs))) m)
    (fun _ _ a b m k => a m fun x => b m fun y => k fun rs => Nat.mod (Nat.mul (x rs) (y rs)) m)
    (fun _ n a m k => a m fun x =>
      Bool.rec (k fun rs => powMod (x rs) n m) (k fun rs => Nat.mod (Nat.pow (x rs) n) m) (Nat.ble n 1024))
    fun f _ _ a b m k => f.rec fun _ _ left right _ combine _ =>
      a (left m) fun x => b (right m) fun y => k fun rs => combine m (x rs) (y rs)

theorem staged_eq (e : Expr Operation) (m : Nat) (k : (List Nat → Nat) → Bool) :
    staged e m k = k (residue · e m) := by
  induction e generalizing m k with
  | num => rfl
  | atom i =>
    cases i with
    | zero => exact congrArg k (funext fun rs => by cases rs <;> rfl)
    | succ => rfl
  | neg _ a => exact a _ _
  | add _ _ a b | sub _ _ a b | mul _ _ a b | binary _ _ _ a b => exact (a _ _).trans (b _ _)
  | pow a n ih =>
    refine (ih _ _).trans ?_
    show _ = k fun rs =>
      Bool.rec (powMod (residue rs a m) n m) (Nat.mod (Nat.pow (residue rs a m) n) m) (Nat.ble n 1024)
    cases Nat.ble n 1024 <;> rfl

noncomputable def stagedVerdict (necessary : List Nat → Bool) (exact truth : Bool) (k : (List Nat → Bool) → Bool) :
    Bool :=
  truth.rec (k fun rs => Bool.rec true false (necessary rs)) (exact.rec (k fun _ => false) (k necessary))

theorem stagedVerdict_eq (necessary : List Nat → Bool) (exact truth : Bool) (k : (List Nat → Bool) → Bool) :
    stagedVerdict necessary exact truth k = k fun rs => verdict (necessary rs) exact truth := by
  cases truth <;> cases exact <;> rfl

noncomputable def Atom.staged (w : Nat) (f : Atom) : Bool → ((List Nat → Bool) → Bool) → Bool :=
  let plain (f : Atom) truth (k : (List Nat → Bool) → Bool) := k (f.surely · w truth)
  f.rec (fun d a truth k => Modular.staged a (Nat.gcd d w) fun x =>
      stagedVerdict (fun rs => Nat.beq (x rs) 0) (Nat.beq (Nat.gcd d w) d) truth k)
    (fun a d c truth k => Modular.staged a (Nat.gcd d w) fun x =>
      stagedVerdict (fun rs => Nat.beq (x rs) (Nat.mod c (Nat.gcd d w)))
      ((Nat.beq (Nat.gcd d w) d).and' (Nat.blt c d)) truth k)
    (fun a d => plain (.coprime a d))
    (fun a b truth k => Modular.staged a w fun x => Modular.staged b w fun y =>
      stagedVerdict (fun rs => Nat.beq (x rs) (y rs)) false truth k)
    (fun u v => plain (.same u v)) (fun u v => plain (.le u v)) (fun u v => plain (.lt u v))

theorem Atom.staged_eq (f : Atom) (truth : Bool) (k : (List Nat → Bool) → Bool) :
    f.staged w truth k = k (f.surely · w truth) := by
  cases f with
  | coprime | same | le | lt => rfl
  | dvd _ a | rem a => exact (Modular.staged_eq a _ _).trans (stagedVerdict_eq ..)
  | eq a b => exact (Modular.staged_eq a _ _).trans ((Modular.staged_eq b _ _).trans (stagedVerdict_eq ..))

noncomputable def stagedFormula (w : Nat) : Formula Atom → Bool → ((List Nat → Bool) → Bool) → Bool :=
  Formula.fold (Atom.staged w) (· fun _ => true) (· fun _ => false) (· fun _ => false)
    (fun p q k => p fun x => q fun y => k fun rs => Bool.rec false (y rs) (x rs))
    fun p q k => p fun x => q fun y => k fun rs => Bool.rec (y rs) true (x rs)

theorem stagedFormula_eq (f : Formula Atom) (truth : Bool) :
    stagedFormula w f truth = fun k => k fun rs => f.surely (·.surely rs w) truth := by
  unfold stagedFormula Formula.fold
  induction f generalizing truth with
  | atom a => exact funext (a.staged_eq truth)
  | _ => cases truth <;> simp only [*] <;> rfl

noncomputable def check (f : Formula Atom) (w : Nat) (moduli : List Nat) : Bool :=
  (Nat.ble 1 w).and'
    ((f.gather (fun a => (a.settled moduli w).and') true).and' (stagedFormula w f true (everywhere moduli)))

/-- A formula holds if it surely does modulo `w`, at each residue of each variable modulo its entry in `moduli`. -/
theorem by_residues (f : Formula Atom) (w : Nat) (moduli : List Nat) (xs : List Int) (ps : List Prop)
    (check : check f w moduli = true) (needs : f.gather (Atom.Needs xs) True) : f.Holds (Atom.Holds xs) ps :=
  have ⟨hw, settled, h⟩ := (and'_iff.1 check).imp Nat.le_of_ble_eq_true and'_iff.1
  have ⟨_, agree, holds⟩ := exists_of_everywhere ((congrFun (stagedFormula_eq f true) _).symm.trans h) xs
  have settled := (f.of_gather (P := (·.settled moduli w = true)) (· = true) (fun _ _ h => (and'_iff.1 h).symm) settled).2
  have sound := (f.of_gather id (fun a _ => a.sound agree hw) needs).2
  f.of_surely (fun a mentioned => sound a mentioned (settled a mentioned)) true holds

noncomputable def checkParts (given : Formula Atom) (a : Expr Operation) (parts : List (Nat × List Nat)) : Bool :=
  parts.rec true fun part _ rest => (check (given.implies (.atom (.dvd part.1 a))) part.1 part.2).and' rest

noncomputable def lcmOfParts (parts : List (Nat × List Nat)) : Nat := parts.rec 1 fun part _ rest => Nat.lcm part.1 rest

/-- Divisibility by `d`, from divisibility by each of some parts whose least common multiple it is. -/
theorem by_parts (given : Formula Atom) (d : Nat) (a : Expr Operation) (parts : List (Nat × List Nat))
    (xs : List Int) (ps : List Prop) (check : (Nat.beq (lcmOfParts parts) d).and' (checkParts given a parts) = true)
    (h : given.Holds (Atom.Holds xs) ps) (needs : given.gather (Atom.Needs xs) (Needs xs a True)) :
    OfNat.ofNat d ∣ value xs a := by
  obtain ⟨rfl, each⟩ := (and'_iff.1 check).imp Nat.eq_of_beq_eq_true id
  clear check
  induction parts with
  | nil => exact Int.one_dvd _
  | cons part parts ih =>
    exact lcm_dvd (a := part.1) (b := lcmOfParts parts)
      (by_residues (given.implies (.atom (.dvd part.1 a))) _ _ xs ps (and'_iff.1 each).1 needs h) (ih (and'_iff.1 each).2)

theorem dvd_of_parts {d x : Int} (a b : Int) (whole : lcm a b = d) (ha : a ∣ x) (hb : b ∣ x) : d ∣ x :=
  whole ▸ lcm_dvd ha hb

end Lakatos.Modular

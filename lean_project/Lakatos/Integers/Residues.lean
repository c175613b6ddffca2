import Lakatos.Integers.Congruences

/-! # Deciding a formula by trying every residue -/

namespace Lakatos.Modular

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

noncomputable def Expr.staged (e : Expr) : Nat → ((List Nat → Nat) → Bool) → Bool :=
  e.rec (fun c m k => k fun _ => Nat.mod c m) (fun c m k => k fun _ => (c % m).toNat)
    (fun i m k => i.rec (k fun rs => Nat.mod (rs.rec 0 fun r _ _ => r) m) fun j _ => k fun rs =>
      Nat.mod (entry 0 rs (j + 1)) m)
    (fun _ a m k => a m fun x => k fun rs => Nat.mod (Nat.sub m (x rs)) m)
    (fun _ _ a b m k => a m fun x => b m fun y => k fun rs => Nat.mod (Nat.add (x rs) (y rs)) m)
    (fun _ _ a b m k => a m fun x => b m fun y => k fun rs => Nat.mod (Nat.add (x rs) (Nat.sub m (y rs))) m)
    (fun _ _ a b m k => a m fun x => b m fun y => k fun rs => Nat.mod (Nat.mul (x rs) (y rs)) m)
    (fun _ n a m k => a m fun x =>
      Bool.rec (k fun rs => powMod (x rs) n m) (k fun rs => Nat.mod (Nat.pow (x rs) n) m) (Nat.ble n 1024))
    (fun _ d a m k => a (Nat.mul d m) fun x => k fun rs => Nat.div (x rs) d)
    (fun a d _ m k => k fun rs => (a.emod d).residue rs m)
    (fun b _ start period e m k => e period fun x =>
      k fun rs => powMod (b % m).toNat (Nat.add (x rs) (Nat.mul start period)) m)
    (fun _ _ start period a e m k => a m fun x => e period fun y =>
      k fun rs => powMod (x rs) (Nat.add (y rs) (Nat.mul start period)) m)
    (fun _ _ c index m k => index c.period fun x => k fun rs => Nat.mod (c.value (x rs)) m)

theorem Expr.staged_eq (e : Expr) (m : Nat) (k : (List Nat → Nat) → Bool) : e.staged m k = k (e.residue · m) := by
  induction e generalizing m k with
  | num | const | emod => rfl
  | var i =>
    cases i with
    | zero => exact congrArg k (funext fun rs => by cases rs <;> rfl)
    | succ => rfl
  | neg _ a | ediv _ _ a | geometric _ _ _ _ a | term _ _ _ a => exact a _ _
  | add _ _ a b | sub _ _ a b | mul _ _ a b | pow _ _ _ _ a b => exact (a _ _).trans (b _ _)
  | npow a n ih =>
    refine (ih _ _).trans ?_
    show _ = k fun rs =>
      Bool.rec (powMod (a.residue rs m) n m) (Nat.mod (Nat.pow (a.residue rs m) n) m) (Nat.ble n 1024)
    cases Nat.ble n 1024 <;> rfl

noncomputable def stagedVerdict (necessary : List Nat → Bool) (exact truth : Bool) (k : (List Nat → Bool) → Bool) :
    Bool :=
  truth.rec (k fun rs => Bool.rec true false (necessary rs)) (exact.rec (k fun _ => false) (k necessary))

theorem stagedVerdict_eq (necessary : List Nat → Bool) (exact truth : Bool) (k : (List Nat → Bool) → Bool) :
    stagedVerdict necessary exact truth k = k fun rs => verdict (necessary rs) exact truth := by
  cases truth <;> cases exact <;> rfl

noncomputable def Formula.staged (w : Nat) (f : Formula) : Bool → ((List Nat → Bool) → Bool) → Bool :=
  let plain (f : Formula) truth (k : (List Nat → Bool) → Bool) := k (f.surely · w truth)
  let both (p q : ((List Nat → Bool) → Bool) → Bool) k := p fun x => q fun y => k fun rs => Bool.rec false (y rs) (x rs)
  let either (p q : ((List Nat → Bool) → Bool) → Bool) k :=
    p fun x => q fun y => k fun rs => Bool.rec (y rs) true (x rs)
  f.rec (fun d a truth k => a.staged (Nat.gcd d w) fun x =>
      stagedVerdict (fun rs => Nat.beq (x rs) 0) (Nat.beq (Nat.gcd d w) d) truth k)
    (fun a d c truth k => a.staged (Nat.gcd d w) fun x =>
      stagedVerdict (fun rs => Nat.beq (x rs) (Nat.mod c (Nat.gcd d w)))
      ((Nat.beq (Nat.gcd d w) d).and' (Nat.blt c d)) truth k)
    (fun a d => plain (.coprime a d))
    (fun a b truth k => a.staged w fun x => b.staged w fun y =>
      stagedVerdict (fun rs => Nat.beq (x rs) (y rs)) false truth k)
    (fun u v => plain (.same u v)) (fun u v => plain (.le u v)) (fun u v => plain (.lt u v))
      (fun _ _ k => k fun _ => false)
    (fun _ p truth => p truth.not')
    (fun _ _ p q truth => truth.rec (either (p false) (q false)) (both (p true) (q true)))
    (fun _ _ p q truth => truth.rec (both (p false) (q false)) (either (p true) (q true)))
    (fun _ _ p q truth => truth.rec (both (p true) (q false)) (either (p false) (q true)))
    (fun p q _ _ => plain (.iff p q))

theorem Formula.staged_eq (f : Formula) (truth : Bool) (k : (List Nat → Bool) → Bool) :
    f.staged w truth k = k (f.surely · w truth) := by
  induction f generalizing truth k with
  | coprime | same | le | lt | other | iff => rfl
  | dvd _ a | rem a => exact (a.staged_eq _ _).trans (stagedVerdict_eq ..)
  | eq a b => exact (a.staged_eq _ _).trans ((b.staged_eq _ _).trans (stagedVerdict_eq ..))
  | not _ p => exact p _ _
  | and _ _ p q | or _ _ p q | imp _ _ p q => cases truth <;> exact (p _ _).trans (q _ _)

noncomputable def Formula.check (f : Formula) (w : Nat) (moduli : List Nat) : Bool :=
  (Nat.ble 1 w).and' ((f.settled moduli w).and' (f.staged w true (everywhere moduli)))

/-- A formula holds if it surely does modulo `w`, at each residue of each variable modulo its entry in `moduli`. -/
theorem by_residues (f : Formula) (w : Nat) (moduli : List Nat) (xs : List Int) (ps : List Prop)
    (check : f.check w moduli = true) (needs : f.Needs xs True) : f.denote xs ps :=
  have ⟨hw, settled, h⟩ := (and'_iff.1 check).imp Nat.le_of_ble_eq_true and'_iff.1
  have ⟨_, agree, holds⟩ := exists_of_everywhere ((f.staged_eq ..).symm.trans h) xs
  ((f.sound agree hw needs).2 settled).1 holds

noncomputable def checkParts (given : Formula) (a : Expr) (parts : List (Nat × List Nat)) : Bool :=
  parts.rec true fun part _ rest => ((given.imp (.dvd part.1 a)).check part.1 part.2).and' rest

noncomputable def lcmOfParts (parts : List (Nat × List Nat)) : Nat := parts.rec 1 fun part _ rest => Nat.lcm part.1 rest

/-- Divisibility by `d`, from divisibility by each of some parts whose least common multiple it is. -/
theorem by_parts (given : Formula) (d : Nat) (a : Expr) (parts : List (Nat × List Nat)) (xs : List Int) (ps : List Prop)
    (check : (Nat.beq (lcmOfParts parts) d).and' (checkParts given a parts) = true) (h : given.denote xs ps)
    (needs : given.Needs xs (a.Needs xs True)) : OfNat.ofNat d ∣ a.denote xs := by
  obtain ⟨rfl, each⟩ := (and'_iff.1 check).imp Nat.eq_of_beq_eq_true id
  clear check
  induction parts with
  | nil => exact Int.one_dvd _
  | cons part parts ih =>
    exact lcm_dvd (a := part.1) (b := lcmOfParts parts)
      (by_residues (given.imp (.dvd part.1 a)) _ _ xs ps (and'_iff.1 each).1 needs h) (ih (and'_iff.1 each).2)

theorem dvd_of_parts {d x : Int} (a b : Int) (whole : lcm a b = d) (ha : a ∣ x) (hb : b ∣ x) : d ∣ x :=
  whole ▸ lcm_dvd ha hb

end Lakatos.Modular

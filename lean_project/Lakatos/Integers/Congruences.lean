import Lakatos.Integers.Modular

/-!
# Formulas modulo a number

A formula is read modulo a working modulus `w`, in three-valued logic: an equation can be refuted there and never
confirmed, and a congruence modulo `d` is seen only modulo `gcd d w`.
-/

namespace Lakatos.Modular

/-- An expression whose very value is fixed by residues. -/
inductive Value
  | num (k : Int)
  | emod (a : Expr) (d : Nat)
  /-- A greatest common divisor that is known to divide `c`. -/
  | gcd (a b : Expr) (c : Nat)
  | add (u v : Value)
  | sub (u v : Value)
  | mul (u v : Value)

noncomputable abbrev Value.denote (xs : List Int) (v : Value) : Int :=
  v.rec (fun k => k) (fun a d => a.denote xs % OfNat.ofNat d) (fun a b _ => Lakatos.gcd (a.denote xs) (b.denote xs))
    (fun _ _ u v => u + v) (fun _ _ u v => u - v) (fun _ _ u v => u * v)

noncomputable def Value.Needs (xs : List Int) (v : Value) : Prop → Prop :=
  v.rec (fun _ rest => rest) (fun a _ => a.Needs xs)
    (fun a b c rest => a.Needs xs (b.Needs xs (Lakatos.gcd (a.denote xs) (b.denote xs) ∣ OfNat.ofNat c ∧ rest)))
    (fun _ _ u v rest => u (v rest)) (fun _ _ u v rest => u (v rest)) (fun _ _ u v rest => u (v rest))

noncomputable def Value.settled (moduli : List Nat) (v : Value) : Bool :=
  v.rec (fun _ => true) (fun a d => (Nat.ble 1 d).and' (a.settled moduli d))
    (fun a b c => (Nat.ble 1 c).and' ((a.settled moduli c).and' (b.settled moduli c)))
    (fun _ _ => Bool.and') (fun _ _ => Bool.and') (fun _ _ => Bool.and')

noncomputable def Value.at (rs : List Nat) (v : Value) : Int :=
  v.rec (fun k => k) (fun a d => Int.ofNat (a.residue rs d))
    (fun a b c => Int.ofNat (Nat.gcd (Nat.gcd (a.residue rs c) c) (Nat.gcd (b.residue rs c) c)))
    (fun _ _ => Int.add) (fun _ _ => Int.sub) (fun _ _ => Int.mul)

theorem gcd_gcd_of_dvd {a b c : Int} (h : gcd a b ∣ c) : gcd (gcd a c) (gcd b c) = gcd a b :=
  gcd_eq_of_dvd (gcd_nonneg a b) (dvd_gcd (gcd_dvd_left a b) h) (dvd_gcd (gcd_dvd_right a b) h)
    (dvd_gcd (Int.dvd_trans (gcd_dvd_left _ _) (gcd_dvd_left a c))
      (Int.dvd_trans (gcd_dvd_right _ _) (gcd_dvd_left b c)))

variable {moduli rs : List Nat} {xs : List Int} {ps : List Prop} {w : Nat}

theorem Value.computed (agree : Agree moduli rs xs) (v : Value) {rest : Prop} (needs : v.Needs xs rest) :
    rest ∧ (v.settled moduli = true → v.at rs = v.denote xs) := by
  induction v generalizing rest with
  | num k => exact ⟨needs, fun _ => rfl⟩
  | emod a d =>
    exact (a.computed agree needs).imp id fun ha h => ha d (Nat.le_of_ble_eq_true (and'_iff.1 h).1) (and'_iff.1 h).2
  | gcd a b c =>
    have ⟨needs, ha⟩ := a.computed agree needs
    have ⟨⟨divisor, rest⟩, hb⟩ := b.computed agree needs
    refine ⟨rest, fun h => ?_⟩
    have ⟨hc, h⟩ := (and'_iff.1 h).imp Nat.le_of_ble_eq_true and'_iff.1
    show Lakatos.gcd (Lakatos.gcd (a.residue rs c) c) (Lakatos.gcd (b.residue rs c) c) = _
    rw [ha c hc h.1, hb c hc h.2, gcd_emod, gcd_emod]
    exact gcd_gcd_of_dvd divisor
  | add u v ihu ihv | sub u v ihu ihv | mul u v ihu ihv =>
    have ⟨needs, hu⟩ := ihu needs
    exact (ihv needs).imp id fun hv h => by
      have hu := hu (and'_iff.1 h).1
      have hv := hv (and'_iff.1 h).2
      dsimp only [Value.denote, Value.at] at hu hv ⊢
      rw [hu, hv]; rfl

inductive Formula
  | dvd (d : Nat) (a : Expr)
  /-- `a % d = c` -/
  | rem (a : Expr) (d c : Nat)
  /-- `gcd a d = 1` -/
  | coprime (a : Expr) (d : Nat)
  | eq (a b : Expr)
  | same (u v : Value)
  | le (u v : Value)
  | lt (u v : Value)
  /-- A proposition of which nothing is known. -/
  | other (i : Nat)
  | not (p : Formula)
  | and (p q : Formula)
  | or (p q : Formula)
  | imp (p q : Formula)
  | iff (p q : Formula)

noncomputable abbrev Formula.denote (xs : List Int) (ps : List Prop) (f : Formula) : Prop :=
  f.rec (fun d a => OfNat.ofNat d ∣ a.denote xs) (fun a d c => a.denote xs % OfNat.ofNat d = OfNat.ofNat c)
    (fun a d => gcd (a.denote xs) (OfNat.ofNat d) = 1) (fun a b => a.denote xs = b.denote xs)
    (fun u v => u.denote xs = v.denote xs) (fun u v => u.denote xs ≤ v.denote xs) (fun u v => u.denote xs < v.denote xs)
    (entry False ps) (fun _ p => ¬p) (fun _ _ p q => p ∧ q) (fun _ _ p q => p ∨ q) (fun _ _ p q => p → q)
    (fun _ _ p q => p ↔ q)

noncomputable def Formula.Needs (xs : List Int) (f : Formula) : Prop → Prop :=
  f.rec (fun _ a => a.Needs xs) (fun a _ _ => a.Needs xs) (fun a _ => a.Needs xs)
    (fun a b rest => a.Needs xs (b.Needs xs rest)) (fun u v rest => u.Needs xs (v.Needs xs rest))
    (fun u v rest => u.Needs xs (v.Needs xs rest)) (fun u v rest => u.Needs xs (v.Needs xs rest)) (fun _ rest => rest)
    (fun _ p => p) (fun _ _ p q rest => p (q rest)) (fun _ _ p q rest => p (q rest)) (fun _ _ p q rest => p (q rest))
    (fun _ _ p q rest => p (q rest))

noncomputable def Formula.settled (moduli : List Nat) (w : Nat) (f : Formula) : Bool :=
  f.rec (fun d a => a.settled moduli (Nat.gcd d w)) (fun a d _ => a.settled moduli (Nat.gcd d w))
    (fun a d => a.settled moduli (Nat.gcd d w)) (fun a b => (a.settled moduli w).and' (b.settled moduli w))
    (fun u v => (u.settled moduli).and' (v.settled moduli)) (fun u v => (u.settled moduli).and' (v.settled moduli))
    (fun u v => (u.settled moduli).and' (v.settled moduli)) (fun _ => true) (fun _ p => p) (fun _ _ => Bool.and')
    (fun _ _ => Bool.and') (fun _ _ => Bool.and') (fun _ _ => Bool.and')

/-- The verdict on an atom that can hold only if `necessary`, which is also enough if `exact`. -/
noncomputable def verdict (necessary exact truth : Bool) : Bool := truth.rec necessary.not' (exact.and' necessary)

/-- Whether the formula surely has this truth value at all integers with these residues. -/
noncomputable def Formula.surely (rs : List Nat) (w : Nat) (f : Formula) : Bool → Bool :=
  f.rec (fun d a => verdict (Nat.beq (a.residue rs (Nat.gcd d w)) 0) (Nat.beq (Nat.gcd d w) d))
    (fun a d c => verdict (Nat.beq (a.residue rs (Nat.gcd d w)) (Nat.mod c (Nat.gcd d w)))
      ((Nat.beq (Nat.gcd d w) d).and' (Nat.blt c d)))
    (fun a d => verdict (Nat.beq (Nat.gcd (a.residue rs (Nat.gcd d w)) (Nat.gcd d w)) 1) (Nat.beq (Nat.gcd d w) d))
    (fun a b => verdict (Nat.beq (a.residue rs w) (b.residue rs w)) false)
    (fun u v => verdict ((u.at rs).beq' (v.at rs)) true) (fun u v => verdict ((u.at rs).ble' (v.at rs)) true)
    (fun u v => verdict ((u.at rs).blt' (v.at rs)) true) (fun _ _ => false) (fun _ p truth => p truth.not')
    (fun _ _ p q truth => truth.rec ((p false).or' (q false)) ((p true).and' (q true)))
    (fun _ _ p q truth => truth.rec ((p false).and' (q false)) ((p true).or' (q true)))
    (fun _ _ p q truth => truth.rec ((p true).and' (q false)) ((p false).or' (q true)))
    (fun _ _ p q truth => ((p true).and' (q truth)).or' ((p false).and' (q truth.not')))

theorem sound_verdict {necessary exact : Bool} {P : Prop} (only_if : P → necessary = true)
    (enough : exact = true → necessary = true → P) : Sound (verdict necessary exact) P := by
  cases necessary <;> cases exact <;> simp_all [Sound, verdict]

theorem Formula.sound (agree : Agree moduli rs xs) (hw : 0 < w) (f : Formula) {rest : Prop} (needs : f.Needs xs rest) :
    rest ∧ (f.settled moduli w = true → Sound (f.surely rs w) (f.denote xs ps)) := by
  have positive (d : Nat) := Nat.gcd_pos_of_pos_right d hw
  have part (d : Nat) : (Nat.gcd d w : Int) ∣ d := Int.natCast_dvd_natCast.2 (Nat.gcd_dvd_left d w)
  induction f generalizing rest with
  | dvd d a =>
    refine (a.computed agree needs).imp id fun ha h => ?_
    have ha := ha _ (positive d) h
    refine sound_verdict (P := (d : Int) ∣ a.denote xs) (fun h => ?_) fun exact zero => ?_
    · exact Nat.beq_eq ▸ Int.ofNat_inj.1 (ha.trans (Int.emod_eq_zero_of_dvd (Int.dvd_trans (part d) h)))
    · rw [Nat.eq_of_beq_eq_true zero, Nat.eq_of_beq_eq_true exact] at ha
      exact Int.dvd_of_emod_eq_zero ha.symm
  | rem a d c =>
    refine (a.computed agree needs).imp id fun ha h => ?_
    have ha := ha _ (positive d) h
    refine sound_verdict (P := a.denote xs % d = c) (fun h => ?_) fun exact same => ?_
    · rw [← Int.emod_emod_of_dvd _ (part d), h] at ha
      exact Nat.beq_eq ▸ Int.ofNat_inj.1 ha
    · rw [Nat.eq_of_beq_eq_true same, Nat.eq_of_beq_eq_true (and'_iff.1 exact).1] at ha
      exact ha.symm.trans (congrArg Nat.cast (Nat.mod_eq_of_lt (Nat.blt_eq ▸ (and'_iff.1 exact).2)))
  | coprime a d =>
    refine (a.computed agree needs).imp id fun ha h => ?_
    have ha : (Nat.gcd (a.residue rs (Nat.gcd d w)) (Nat.gcd d w) : Int) = gcd (a.denote xs) (Nat.gcd d w) := by
      rw [← gcd_emod, ← ha _ (positive d) h]; rfl
    refine sound_verdict (P := gcd (a.denote xs) d = 1) (fun h => ?_) fun exact one => ?_
    · rw [gcd_comm] at h ha
      exact Nat.beq_eq ▸ Int.ofNat_inj.1 (ha.trans (coprime_of_dvd h (part d)))
    · rw [Nat.eq_of_beq_eq_true one, Nat.eq_of_beq_eq_true exact] at ha
      exact ha.symm
  | eq a b =>
    have ⟨needs, ha⟩ := a.computed agree needs
    refine (b.computed agree needs).imp id fun hb h =>
      sound_verdict (P := a.denote xs = b.denote xs) (fun same => ?_) nofun
    rw [Nat.beq_eq, ← Int.ofNat_inj, ha w hw (and'_iff.1 h).1, hb w hw (and'_iff.1 h).2, same]
  | same u v | le u v | lt u v =>
    have ⟨needs, hu⟩ := u.computed agree needs
    refine (v.computed agree needs).imp id fun hv h => sound_verdict ?_ fun _ => ?_ <;>
      simp only [hu (and'_iff.1 h).1, hv (and'_iff.1 h).2, Int.beq'_eq, Int.ble'_eq_true, Int.blt'_eq_true] <;> exact id
  | other i => exact ⟨needs, fun _ => ⟨nofun, nofun⟩⟩
  | not p ih => exact (ih needs).imp id fun hp h => (hp h).not
  | and p q ihp ihq =>
    exact (ihq (ihp needs).1).imp id fun hq h => ((ihp needs).2 (and'_iff.1 h).1).and (hq (and'_iff.1 h).2)
  | or p q ihp ihq =>
    exact (ihq (ihp needs).1).imp id fun hq h => ((ihp needs).2 (and'_iff.1 h).1).or (hq (and'_iff.1 h).2)
  | imp p q ihp ihq =>
    exact (ihq (ihp needs).1).imp id fun hq h => ((ihp needs).2 (and'_iff.1 h).1).imp (hq (and'_iff.1 h).2)
  | iff p q ihp ihq =>
    exact (ihq (ihp needs).1).imp id fun hq h => ((ihp needs).2 (and'_iff.1 h).1).iff (hq (and'_iff.1 h).2)

end Lakatos.Modular

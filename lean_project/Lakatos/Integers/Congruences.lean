import Lakatos.Algebra.Formula
import Lakatos.Integers.Modular

/-!
# Formulas modulo a number

A formula is read modulo a working modulus `w`, in three-valued logic: an equation can be refuted there and never
confirmed, and a congruence modulo `d` is seen only modulo `gcd d w`.
-/

namespace Lakatos.Modular
open Algebra

/-- An expression whose very value is fixed by residues. -/
inductive Value
  | num (k : Int)
  | emod (a : Expr Operation) (d : Nat)
  /-- A greatest common divisor that is known to divide `c`. -/
  | gcd (a b : Expr Operation) (c : Nat)
  | add (u v : Value)
  | sub (u v : Value)
  | mul (u v : Value)

noncomputable abbrev Value.denote (xs : List Int) (v : Value) : Int :=
  v.rec (fun k => k) (fun a d => value xs a % OfNat.ofNat d) (fun a b _ => Lakatos.gcd (value xs a) (value xs b))
    (fun _ _ u v => u + v) (fun _ _ u v => u - v) (fun _ _ u v => u * v)

noncomputable def Value.Needs (xs : List Int) (v : Value) : Prop → Prop :=
  v.rec (fun _ rest => rest) (fun a _ => Modular.Needs xs a)
    (fun a b c rest =>
      Modular.Needs xs a (Modular.Needs xs b (Lakatos.gcd (value xs a) (value xs b) ∣ OfNat.ofNat c ∧ rest)))
    (fun _ _ u v rest => u (v rest)) (fun _ _ u v rest => u (v rest)) (fun _ _ u v rest => u (v rest))

noncomputable def Value.settled (moduli : List Nat) (v : Value) : Bool :=
  v.rec (fun _ => true) (fun a d => (Nat.ble 1 d).and' (Modular.settled moduli a d))
    (fun a b c => (Nat.ble 1 c).and' ((Modular.settled moduli a c).and' (Modular.settled moduli b c)))
    (fun _ _ => Bool.and') (fun _ _ => Bool.and') (fun _ _ => Bool.and')

noncomputable def Value.at (rs : List Nat) (v : Value) : Int :=
  v.rec (fun k => k) (fun a d => Int.ofNat (residue rs a d))
    (fun a b c => Int.ofNat (Nat.gcd (Nat.gcd (residue rs a c) c) (Nat.gcd (residue rs b c) c)))
    (fun _ _ => Int.add) (fun _ _ => Int.sub) (fun _ _ => Int.mul)

theorem gcd_gcd_of_dvd {a b c : Int} (h : gcd a b ∣ c) : gcd (gcd a c) (gcd b c) = gcd a b :=
  gcd_eq_of_dvd (gcd_nonneg a b) (dvd_gcd (gcd_dvd_left a b) h) (dvd_gcd (gcd_dvd_right a b) h)
    (dvd_gcd (Int.dvd_trans (gcd_dvd_left _ _) (gcd_dvd_left a c))
      (Int.dvd_trans (gcd_dvd_right _ _) (gcd_dvd_left b c)))

variable {moduli rs : List Nat} {xs : List Int} {w : Nat}

theorem Value.computed (agree : Agree moduli rs xs) (v : Value) {rest : Prop} (needs : v.Needs xs rest) :
    rest ∧ (v.settled moduli = true → v.at rs = v.denote xs) := by
  induction v generalizing rest with
  | num k => exact ⟨needs, fun _ => rfl⟩
  | emod a d =>
    exact (Modular.computed agree a needs).imp id fun ha h => ha d (Nat.le_of_ble_eq_true (and'_iff.1 h).1) (and'_iff.1 h).2
  | gcd a b c =>
    have ⟨needs, ha⟩ := Modular.computed agree a needs
    have ⟨⟨divisor, rest⟩, hb⟩ := Modular.computed agree b needs
    refine ⟨rest, fun h => ?_⟩
    have ⟨hc, h⟩ := (and'_iff.1 h).imp Nat.le_of_ble_eq_true and'_iff.1
    show Lakatos.gcd (Lakatos.gcd (residue rs a c) c) (Lakatos.gcd (residue rs b c) c) = _
    rw [ha c hc h.1, hb c hc h.2, gcd_emod, gcd_emod]
    exact gcd_gcd_of_dvd divisor
  | add u v ihu ihv | sub u v ihu ihv | mul u v ihu ihv =>
    have ⟨needs, hu⟩ := ihu needs
    exact (ihv needs).imp id fun hv h => by
      have hu := hu (and'_iff.1 h).1
      have hv := hv (and'_iff.1 h).2
      dsimp only [Value.denote, Value.at] at hu hv ⊢
      rw [hu, hv]; rfl

inductive Atom
  | dvd (d : Nat) (a : Expr Operation)
  /-- `a % d = c` -/
  | rem (a : Expr Operation) (d c : Nat)
  /-- `gcd a d = 1` -/
  | coprime (a : Expr Operation) (d : Nat)
  | eq (a b : Expr Operation)
  | same (u v : Value)
  | le (u v : Value)
  | lt (u v : Value)

noncomputable abbrev Atom.Holds (xs : List Int) (f : Atom) : Prop :=
  f.rec (fun d a => OfNat.ofNat d ∣ value xs a) (fun a d c => value xs a % OfNat.ofNat d = OfNat.ofNat c)
    (fun a d => gcd (value xs a) (OfNat.ofNat d) = 1) (fun a b => value xs a = value xs b)
    (fun u v => u.denote xs = v.denote xs) (fun u v => u.denote xs ≤ v.denote xs) (fun u v => u.denote xs < v.denote xs)

noncomputable def Atom.Needs (xs : List Int) (f : Atom) : Prop → Prop :=
  f.rec (fun _ a => Modular.Needs xs a) (fun a _ _ => Modular.Needs xs a) (fun a _ => Modular.Needs xs a)
    (fun a b rest => Modular.Needs xs a (Modular.Needs xs b rest)) (fun u v rest => u.Needs xs (v.Needs xs rest))
    (fun u v rest => u.Needs xs (v.Needs xs rest)) (fun u v rest => u.Needs xs (v.Needs xs rest))

noncomputable def Atom.settled (moduli : List Nat) (w : Nat) (f : Atom) : Bool :=
  f.rec (fun d a => Modular.settled moduli a (Nat.gcd d w)) (fun a d _ => Modular.settled moduli a (Nat.gcd d w))
    (fun a d => Modular.settled moduli a (Nat.gcd d w))
    (fun a b => (Modular.settled moduli a w).and' (Modular.settled moduli b w))
    (fun u v => (u.settled moduli).and' (v.settled moduli)) (fun u v => (u.settled moduli).and' (v.settled moduli))
    (fun u v => (u.settled moduli).and' (v.settled moduli))

/-- The verdict on an atom that can hold only if `necessary`, which is also enough if `exact`. -/
noncomputable def verdict (necessary exact truth : Bool) : Bool := truth.rec necessary.not' (exact.and' necessary)

/-- Whether the atom surely has this truth value at all integers with these residues. -/
noncomputable def Atom.surely (rs : List Nat) (w : Nat) (f : Atom) : Bool → Bool :=
  f.rec (fun d a => verdict (Nat.beq (residue rs a (Nat.gcd d w)) 0) (Nat.beq (Nat.gcd d w) d))
    (fun a d c => verdict (Nat.beq (residue rs a (Nat.gcd d w)) (Nat.mod c (Nat.gcd d w)))
      ((Nat.beq (Nat.gcd d w) d).and' (Nat.blt c d)))
    (fun a d => verdict (Nat.beq (Nat.gcd (residue rs a (Nat.gcd d w)) (Nat.gcd d w)) 1) (Nat.beq (Nat.gcd d w) d))
    (fun a b => verdict (Nat.beq (residue rs a w) (residue rs b w)) false)
    (fun u v => verdict ((u.at rs).beq' (v.at rs)) true) (fun u v => verdict ((u.at rs).ble' (v.at rs)) true)
    (fun u v => verdict ((u.at rs).blt' (v.at rs)) true)

theorem sound_verdict {necessary exact : Bool} {P : Prop} (only_if : P → necessary = true)
    (enough : exact = true → necessary = true → P) : ∀ truth, verdict necessary exact truth = true → Has P truth := by
  cases necessary <;> cases exact <;> simp_all [verdict]

theorem Atom.sound (agree : Agree moduli rs xs) (hw : 0 < w) (f : Atom) {rest : Prop} (needs : f.Needs xs rest) :
    rest ∧ (f.settled moduli w = true → ∀ truth, f.surely rs w truth = true → Has (f.Holds xs) truth) := by
  have positive (d : Nat) := Nat.gcd_pos_of_pos_right d hw
  have part (d : Nat) : (Nat.gcd d w : Int) ∣ d := Int.natCast_dvd_natCast.2 (Nat.gcd_dvd_left d w)
  cases f with
  | dvd d a =>
    refine (Modular.computed agree a needs).imp id fun ha h => ?_
    have ha := ha _ (positive d) h
    refine sound_verdict (P := (d : Int) ∣ value xs a) (fun h => ?_) fun exact zero => ?_
    · exact Nat.beq_eq ▸ Int.ofNat_inj.1 (ha.trans (Int.emod_eq_zero_of_dvd (Int.dvd_trans (part d) h)))
    · rw [Nat.eq_of_beq_eq_true zero, Nat.eq_of_beq_eq_true exact] at ha
      exact Int.dvd_of_emod_eq_zero ha.symm
  | rem a d c =>
    refine (Modular.computed agree a needs).imp id fun ha h => ?_
    have ha := ha _ (positive d) h
    refine sound_verdict (P := value xs a % d = c) (fun h => ?_) fun exact same => ?_
    · rw [← Int.emod_emod_of_dvd _ (part d), h] at ha
      exact Nat.beq_eq ▸ Int.ofNat_inj.1 ha
    · rw [Nat.eq_of_beq_eq_true same, Nat.eq_of_beq_eq_true (and'_iff.1 exact).1] at ha
      exact ha.symm.trans (congrArg Nat.cast (Nat.mod_eq_of_lt (Nat.blt_eq ▸ (and'_iff.1 exact).2)))
  | coprime a d =>
    refine (Modular.computed agree a needs).imp id fun ha h => ?_
    have ha : (Nat.gcd (residue rs a (Nat.gcd d w)) (Nat.gcd d w) : Int) = gcd (value xs a) (Nat.gcd d w) := by
      rw [← gcd_emod, ← ha _ (positive d) h]; rfl
    refine sound_verdict (P := gcd (value xs a) d = 1) (fun h => ?_) fun exact one => ?_
    · rw [gcd_comm] at h ha
      exact Nat.beq_eq ▸ Int.ofNat_inj.1 (ha.trans (coprime_of_dvd h (part d)))
    · rw [Nat.eq_of_beq_eq_true one, Nat.eq_of_beq_eq_true exact] at ha
      exact ha.symm
  | eq a b =>
    have ⟨needs, ha⟩ := Modular.computed agree a needs
    refine (Modular.computed agree b needs).imp id fun hb h =>
      sound_verdict (P := value xs a = value xs b) (fun same => ?_) nofun
    rw [Nat.beq_eq, ← Int.ofNat_inj, ha w hw (and'_iff.1 h).1, hb w hw (and'_iff.1 h).2, same]
  | same u v | le u v | lt u v =>
    have ⟨needs, hu⟩ := u.computed agree needs
    refine (v.computed agree needs).imp id fun hv h => sound_verdict ?_ fun _ => ?_ <;>
      simp only [hu (and'_iff.1 h).1, hv (and'_iff.1 h).2, Int.beq'_eq, Int.ble'_eq_true, Int.blt'_eq_true] <;> exact id

end Lakatos.Modular

import Lakatos.Algebra.Expression
import Lakatos.Integers.Divisibility

/-!
# Expressions modulo a number

If `settled moduli e m`, the value of `e` modulo `m` depends only on its atoms modulo `moduli`, and `residue` computes it
from theirs.
-/

namespace Lakatos.Modular
open Algebra

/-- The residues of a sequence from `start` on. Entry `r` of `values` is for the indices that are `r` modulo its length.
-/
structure Cycle where
  modulus : Nat
  start : Nat
  values : List Nat

noncomputable def Cycle.period (c : Cycle) : Nat := c.values.rec 0 fun _ _ n => Nat.succ n

/-- The values as the digits of one number, which the kernel computes once and then reads in constant time. -/
noncomputable def Cycle.digits (c : Cycle) : Nat := c.values.rec 0 fun v _ rest => Nat.add v (Nat.mul c.modulus rest)

noncomputable def Cycle.value (c : Cycle) (r : Nat) : Nat := Nat.mod (Nat.div c.digits (Nat.pow c.modulus r)) c.modulus

def Cycle.Describes (c : Cycle) (f : Int → Int) : Prop :=
  ∀ n : Int, c.start ≤ n → ∀ r : Nat, r = n % c.period → f n % c.modulus = c.value r

noncomputable def divides (d n : Nat) : Bool := Nat.beq (Nat.mod n d) 0

noncomputable def repeats (b start period m : Nat) : Bool :=
  Nat.beq (powMod b (Nat.add start period) m) (powMod b start m)

theorem divides_iff {d n : Nat} : divides d n = true ↔ (d : Int) ∣ n := by
  rw [Int.natCast_dvd_natCast, Nat.dvd_iff_mod_eq_zero, divides, Nat.beq_eq]; rfl

theorem pow_mod_of_repeats {b start period m : Nat} (h : repeats b start period m = true) (k j : Nat) :
    b ^ (start + k + j * period) % m = b ^ (start + k) % m := by
  rw [repeats, Nat.beq_eq, powMod_eq, powMod_eq, Nat.add_eq] at h
  induction j with
  | zero => simp
  | succ j ih =>
    rw [show start + k + (j + 1) * period = start + period + (k + j * period) by rw [Nat.add_mul]; omega, Nat.pow_add,
      Nat.mul_mod, h, ← Nat.mul_mod, ← Nat.pow_add, ← Nat.add_assoc, ih]

theorem powMod_of_repeats {b r start period m : Nat} {a e : Int} (h : repeats b start period m = true)
    (positive : 1 ≤ period) (base : b = a % m) (exponent : r = e % period) (large : start ≤ e) :
    (powMod b (r + start * period) m : Int) = Lakatos.pow a e % m := by
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (a := e) (by omega)
  obtain rfl : r = n % period := Int.ofNat_inj.1 exponent
  have shift (k j : Nat) (large : start ≤ k) : b ^ (k + j * period) % m = b ^ k % m := by
    simpa [Nat.add_sub_cancel' large] using pow_mod_of_repeats h (k - start) j
  have := Nat.le_mul_of_pos_right start positive
  rw [powMod_eq, ← shift _ (n / period) (by omega), Nat.add_right_comm, Nat.mod_add_div', shift n start (by omega),
    pow_natCast, ← npow_emod, ← base]
  rfl

theorem emod_mul_ediv (a : Int) {d : Int} (m : Int) (h : 0 < d) : a % (d * m) / d = a / d % m := by
  rw [Int.emod_def, Int.emod_def, Int.mul_assoc,
    Int.sub_mul_ediv_left _ _ (by omega), Int.ediv_ediv_of_nonneg (by omega)]

/-- The propositions, and then `rest`. -/
noncomputable abbrev Given (needs : List Prop) (rest : Prop) : Prop := needs.rec rest fun p _ later => p ∧ later

theorem Given.split {needs : List Prop} {rest : Prop} (h : Given needs rest) : Given needs True ∧ rest := by
  induction needs with
  | nil => exact ⟨trivial, h⟩
  | cons _ _ ih => exact (ih h.2).imp_left (⟨h.1, ·⟩)

/-- A function whose residue modulo `m` follows from those of its operands modulo `left m` and `right m`. -/
structure Operation where
  denote : Int → Int → Int
  needs : Int → Int → List Prop := fun _ _ => []
  left : Nat → Nat
  right : Nat → Nat := fun _ => 1
  valid : Nat → Bool := fun _ => true
  residue : Nat → Nat → Nat → Nat
  sound {x y : Int} {m r s : Nat} : Given (needs x y) True → valid m = true → 1 ≤ m → 1 ≤ left m → 1 ≤ right m →
    r = x % left m → s = y % right m → residue m r s = denote x y % m

noncomputable section
namespace Operation

/-- A closed term, which the kernel evaluates. -/
abbrev const (k : Int) : Operation where
  denote _ _ := k
  left _ := 1
  residue m _ _ := (k % m).toNat
  sound _ _ _ _ _ _ _ := Int.toNat_of_nonneg (Int.emod_nonneg k (by omega))

abbrev ediv (d : Nat) : Operation where
  denote x _ := x / OfNat.ofNat d
  left := Nat.mul d
  residue _ r _ := Nat.div r d
  sound {x _ m _ _} _ _ _ positive _ h _ :=
    (congrArg (· / (d : Int)) h).trans (emod_mul_ediv x m (Int.natCast_pos.2 (Nat.pos_of_mul_pos_right positive)))

abbrev emod (d : Nat) : Operation where
  denote x _ := x % OfNat.ofNat d
  left m := (divides m d).rec d m
  residue m r _ := Nat.mod r m
  sound {x _ m r _} _ _ _ _ _ h _ := by
    show (r : Int) % m = x % d % m
    cases exact : divides m d <;> rw [h, exact]
    rw [Int.emod_emod, Int.emod_emod_of_dvd _ (divides_iff.1 exact)]

/-- A power of a constant, whose residues repeat with this period once the exponent is at least `start`. -/
abbrev geometric (b : Int) (start period : Nat) : Operation where
  denote e _ := pow b e
  needs e _ := [OfNat.ofNat start ≤ e]
  left _ := period
  valid m := repeats (b % m).toNat start period m
  residue m r _ := powMod (b % m).toNat (Nat.add r (Nat.mul start period)) m
  sound large valid _ positive _ h _ :=
    powMod_of_repeats valid positive (Int.toNat_of_nonneg (Int.emod_nonneg _ (by omega))) h large.1

/-- Likewise, for every base. -/
abbrev power (start period : Nat) : Operation where
  denote a e := pow a e
  needs _ e := [OfNat.ofNat start ≤ e]
  left m := m
  right _ := period
  valid m := allFrom (repeats · start period m) 0 m
  residue m r s := powMod r (Nat.add s (Nat.mul start period)) m
  sound {a _ m r _} large valid _ _ positive base exponent :=
    have := Int.emod_lt_of_pos a (b := m) (by omega)
    powMod_of_repeats (allFrom_iff.1 valid r (Nat.zero_le _) (by omega)) positive base exponent large.1

/-- A term of a sequence. -/
abbrev term (f : Int → Int) (c : Cycle) : Operation where
  denote n _ := f n
  needs n _ := [c.Describes f, OfNat.ofNat c.start ≤ n]
  left _ := c.period
  valid m := divides m c.modulus
  residue m r _ := Nat.mod (c.value r) m
  sound {n _ m r _} given valid _ _ _ h _ := by
    show (c.value r : Int) % m = f n % m
    rw [← given.1 n given.2.1 r h, Int.emod_emod_of_dvd _ (divides_iff.1 valid)]

end Operation

abbrev value (xs : List Int) (e : Expr Operation) : Int := e.denote Operation.denote (entry 0 xs)

/-- What must be known of the exponents and the sequences in an expression, from left to right, and then `rest`. -/
def Needs (xs : List Int) (e : Expr Operation) : Prop → Prop :=
  e.rec (fun _ rest => rest) (fun _ rest => rest) (fun _ a => a) (fun _ _ a b rest => a (b rest))
    (fun _ _ a b rest => a (b rest)) (fun _ _ a b rest => a (b rest)) (fun _ _ a => a)
    fun f x y a b rest => a (b (Given (f.needs (value xs x) (value xs y)) rest))

def settled (moduli : List Nat) (e : Expr Operation) : Nat → Bool :=
  e.rec (fun i m => divides m (entry 1 moduli i)) (fun _ _ => true) (fun _ a => a) (fun _ _ a b m => (a m).and' (b m))
    (fun _ _ a b m => (a m).and' (b m)) (fun _ _ a b m => (a m).and' (b m)) (fun _ _ a => a) fun f _ _ a b m =>
    ((Nat.ble 1 (f.left m)).and' (Nat.ble 1 (f.right m))).and' (((a (f.left m)).and' (b (f.right m))).and' (f.valid m))

def residue (rs : List Nat) (e : Expr Operation) : Nat → Nat :=
  e.rec (fun i m => Nat.mod (entry 0 rs i) m) (fun k m => Nat.mod k m) (fun _ a m => Nat.mod (Nat.sub m (a m)) m)
    (fun _ _ a b m => Nat.mod (Nat.add (a m) (b m)) m) (fun _ _ a b m => Nat.mod (Nat.add (a m) (Nat.sub m (b m))) m)
    (fun _ _ a b m => Nat.mod (Nat.mul (a m) (b m)) m)
    (fun _ k a m => Bool.rec (powMod (a m) k m) (Nat.mod (Nat.pow (a m) k) m) (Nat.ble k 1024))
    fun f _ _ a b m => f.residue m (a (f.left m)) (b (f.right m))

end

/-- The residues `rs` are those of `xs`. -/
def Agree (moduli rs : List Nat) (xs : List Int) : Prop :=
  ∀ i, ((entry 0 rs i : Nat) : Int) % (entry 1 moduli i : Nat) = entry 0 xs i % (entry 1 moduli i : Nat)

theorem sub_residue {a m : Nat} {x : Int} (hm : 0 < m) (h : a = x % m) : ((m - a : Nat) : Int) % m = -x % m := by
  have := Int.emod_lt_of_pos x (b := m) (by omega)
  rw [Int.natCast_sub (by omega), h, Int.sub_emod_emod, Int.sub_eq_add_neg, Int.add_emod_left]

theorem computed {moduli rs : List Nat} {xs : List Int} (agree : Agree moduli rs xs) (e : Expr Operation) {rest : Prop}
    (needs : Needs xs e rest) :
    rest ∧ ∀ m : Nat, 0 < m → settled moduli e m = true → (residue rs e m : Int) = value xs e % m := by
  induction e generalizing rest with
  | num k => exact ⟨needs, fun _ _ _ => rfl⟩
  | atom i =>
    refine ⟨needs, fun m _ h => ?_⟩
    show ((entry 0 rs i : Nat) : Int) % m = entry 0 xs i % m
    rw [← Int.emod_emod_of_dvd _ (divides_iff.1 h), agree i, Int.emod_emod_of_dvd _ (divides_iff.1 h)]
  | neg a ih => exact (ih needs).imp id fun ha m hm h => sub_residue hm (ha m hm h)
  | add a b iha ihb =>
    have ⟨needs, ha⟩ := iha needs
    refine (ihb needs).imp id fun hb m hm h => ?_
    show ((residue rs a m : Int) + residue rs b m) % m = _
    rw [ha m hm (and'_iff.1 h).1, hb m hm (and'_iff.1 h).2, ← Int.add_emod]
  | sub a b iha ihb =>
    have ⟨needs, ha⟩ := iha needs
    refine (ihb needs).imp id fun hb m hm h => ?_
    show ((residue rs a m : Int) + (m - residue rs b m : Nat)) % m = (value xs a + -value xs b) % m
    rw [Int.add_emod, sub_residue hm (hb m hm (and'_iff.1 h).2), ha m hm (and'_iff.1 h).1, Int.emod_emod,
      ← Int.add_emod]
  | mul a b iha ihb =>
    have ⟨needs, ha⟩ := iha needs
    refine (ihb needs).imp id fun hb m hm h => ?_
    show ((residue rs a m : Int) * residue rs b m) % m = _
    rw [ha m hm (and'_iff.1 h).1, hb m hm (and'_iff.1 h).2, ← Int.mul_emod]
  | pow a k ih =>
    refine (ih needs).imp id fun ha m hm h => ?_
    show ((Bool.rec (powMod (residue rs a m) k m) (residue rs a m ^ k % m) (Nat.ble k 1024) : Nat) : Int) =
      value xs a ^ k % m
    rw [powMod_eq, ← npow_emod, ← ha m hm h]
    cases Nat.ble k 1024 <;> rfl
  | binary f a b iha ihb =>
    have ⟨needs, ha⟩ := iha needs
    have ⟨needs, hb⟩ := ihb needs
    refine ⟨(Given.split needs).2, fun m hm h => ?_⟩
    have ⟨⟨l, r⟩, operands, valid⟩ :=
      (and'_iff.1 h).imp (and'_iff.1 · |>.imp Nat.le_of_ble_eq_true Nat.le_of_ble_eq_true) and'_iff.1
    exact f.sound (Given.split needs).1 valid hm l r (ha _ l (and'_iff.1 operands).1) (hb _ r (and'_iff.1 operands).2)

end Lakatos.Modular

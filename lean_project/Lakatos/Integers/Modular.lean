import Lakatos.Integers.Divisibility
import Lakatos.Integers.Loops

/-!
# Expressions modulo a number

An `Expr` mirrors an integer expression. If `e.settled moduli m`, its value modulo `m` depends only on its variables
modulo `moduli`, and `e.residue` computes it from theirs.
-/

namespace Lakatos.Modular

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

inductive Expr
  | num (k : Nat)
  /-- A closed term, which the kernel evaluates. -/
  | const (k : Int)
  | var (i : Nat)
  | neg (a : Expr)
  | add (a b : Expr)
  | sub (a b : Expr)
  | mul (a b : Expr)
  | npow (a : Expr) (k : Nat)
  | ediv (a : Expr) (d : Nat)
  | emod (a : Expr) (d : Nat)
  /-- A power of a constant, whose residues repeat with this period once the exponent is at least `start`. -/
  | geometric (b : Int) (e : Expr) (start period : Nat)
  /-- Likewise, for every base. -/
  | pow (a e : Expr) (start period : Nat)
  | term (f : Int → Int) (index : Expr) (c : Cycle)

noncomputable abbrev Expr.denote (xs : List Int) (e : Expr) : Int :=
  e.rec (fun k => OfNat.ofNat k) (fun k => k) (entry 0 xs) (fun _ a => -a) (fun _ _ a b => a + b) (fun _ _ a b => a - b)
    (fun _ _ a b => a * b) (fun _ k a => a ^ k) (fun _ d a => a / OfNat.ofNat d) (fun _ d a => a % OfNat.ofNat d)
    (fun b _ _ _ e => Lakatos.pow b e) (fun _ _ _ _ a e => Lakatos.pow a e) (fun f _ _ index => f index)

/-- What must be known of the exponents and the sequences in an expression, from left to right, and then `rest`. -/
noncomputable def Expr.Needs (xs : List Int) (e : Expr) : Prop → Prop :=
  e.rec (fun _ rest => rest) (fun _ rest => rest) (fun _ rest => rest) (fun _ a => a) (fun _ _ a b rest => a (b rest))
    (fun _ _ a b rest => a (b rest)) (fun _ _ a b rest => a (b rest)) (fun _ _ a => a) (fun _ _ a => a) (fun _ _ a => a)
    (fun _ e start _ inner rest => inner (OfNat.ofNat start ≤ e.denote xs ∧ rest))
    (fun _ e start _ a inner rest => a (inner (OfNat.ofNat start ≤ e.denote xs ∧ rest)))
    (fun f index c inner rest => inner (c.Describes f ∧ OfNat.ofNat c.start ≤ index.denote xs ∧ rest))

noncomputable def divides (d n : Nat) : Bool := Nat.beq (Nat.mod n d) 0

noncomputable def repeats (b start period m : Nat) : Bool :=
  Nat.beq (powMod b (Nat.add start period) m) (powMod b start m)

noncomputable def Expr.settled (moduli : List Nat) (e : Expr) : Nat → Bool :=
  e.rec (fun _ _ => true) (fun _ _ => true) (fun i m => divides m (entry 1 moduli i)) (fun _ a => a)
    (fun _ _ a b m => (a m).and' (b m))
    (fun _ _ a b m => (a m).and' (b m)) (fun _ _ a b m => (a m).and' (b m)) (fun _ _ a => a)
    (fun _ d a m => (Nat.ble 1 d).and' (a (Nat.mul d m)))
    (fun _ d a m => (Nat.ble 1 d).and' (Bool.rec (a d) (a m) (divides m d)))
    (fun b _ start period e m => (Nat.ble 1 period).and' ((e period).and' (repeats (b % m).toNat start period m)))
    (fun _ _ start period a e m =>
      (Nat.ble 1 period).and' ((e period).and' ((a m).and' (allFrom (repeats · start period m) 0 m))))
    (fun _ _ c index m => (Nat.ble 1 c.period).and' ((index c.period).and' (divides m c.modulus)))

noncomputable def Expr.residue (rs : List Nat) (e : Expr) : Nat → Nat :=
  e.rec (fun k m => Nat.mod k m) (fun k m => (k % m).toNat) (fun i m => Nat.mod (entry 0 rs i) m)
    (fun _ a m => Nat.mod (Nat.sub m (a m)) m)
    (fun _ _ a b m => Nat.mod (Nat.add (a m) (b m)) m) (fun _ _ a b m => Nat.mod (Nat.add (a m) (Nat.sub m (b m))) m)
    (fun _ _ a b m => Nat.mod (Nat.mul (a m) (b m)) m)
    (fun _ k a m => Bool.rec (powMod (a m) k m) (Nat.mod (Nat.pow (a m) k) m) (Nat.ble k 1024))
    (fun _ d a m => Nat.div (a (Nat.mul d m)) d) (fun _ d a m => Bool.rec (Nat.mod (a d) m) (a m) (divides m d))
    (fun b _ start period e m => powMod (b % m).toNat (Nat.add (e period) (Nat.mul start period)) m)
    (fun _ _ start period a e m => powMod (a m) (Nat.add (e period) (Nat.mul start period)) m)
    (fun _ _ c index m => Nat.mod (c.value (index c.period)) m)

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

/-- The residues `rs` are those of `xs`. -/
def Agree (moduli rs : List Nat) (xs : List Int) : Prop :=
  ∀ i, ((entry 0 rs i : Nat) : Int) % (entry 1 moduli i : Nat) = entry 0 xs i % (entry 1 moduli i : Nat)

def Expr.Computed (moduli rs : List Nat) (xs : List Int) (e : Expr) : Prop :=
  ∀ m : Nat, 0 < m → e.settled moduli m = true → (e.residue rs m : Int) = e.denote xs % m

theorem sub_residue {a m : Nat} {x : Int} (hm : 0 < m) (h : a = x % m) : ((m - a : Nat) : Int) % m = -x % m := by
  have := Int.emod_lt_of_pos x (b := m) (by omega)
  rw [Int.natCast_sub (by omega), h, Int.sub_emod_emod, Int.sub_eq_add_neg, Int.add_emod_left]

theorem Expr.computed {moduli rs : List Nat} {xs : List Int} (agree : Agree moduli rs xs) (e : Expr) {rest : Prop}
    (needs : e.Needs xs rest) : rest ∧ e.Computed moduli rs xs := by
  induction e generalizing rest with
  | num k => exact ⟨needs, fun _ _ _ => rfl⟩
  | const k => exact ⟨needs, fun _ _ _ => Int.toNat_of_nonneg (Int.emod_nonneg k (by omega))⟩
  | var i =>
    refine ⟨needs, fun m _ h => ?_⟩
    show ((entry 0 rs i : Nat) : Int) % m = entry 0 xs i % m
    rw [← Int.emod_emod_of_dvd _ (divides_iff.1 h), agree i, Int.emod_emod_of_dvd _ (divides_iff.1 h)]
  | neg a ih => exact (ih needs).imp id fun ha m hm h => sub_residue hm (ha m hm h)
  | add a b iha ihb =>
    have ⟨needs, ha⟩ := iha needs
    refine (ihb needs).imp id fun hb m hm h => ?_
    show ((a.residue rs m : Int) + b.residue rs m) % m = _
    rw [ha m hm (and'_iff.1 h).1, hb m hm (and'_iff.1 h).2, ← Int.add_emod]
  | sub a b iha ihb =>
    have ⟨needs, ha⟩ := iha needs
    refine (ihb needs).imp id fun hb m hm h => ?_
    show ((a.residue rs m : Int) + (m - b.residue rs m : Nat)) % m = (a.denote xs + -b.denote xs) % m
    rw [Int.add_emod, sub_residue hm (hb m hm (and'_iff.1 h).2), ha m hm (and'_iff.1 h).1, Int.emod_emod,
      ← Int.add_emod]
  | mul a b iha ihb =>
    have ⟨needs, ha⟩ := iha needs
    refine (ihb needs).imp id fun hb m hm h => ?_
    show ((a.residue rs m : Int) * b.residue rs m) % m = _
    rw [ha m hm (and'_iff.1 h).1, hb m hm (and'_iff.1 h).2, ← Int.mul_emod]
  | npow a k ih =>
    refine (ih needs).imp id fun ha m hm h => ?_
    show ((Bool.rec (powMod (a.residue rs m) k m) (a.residue rs m ^ k % m) (Nat.ble k 1024) : Nat) : Int) =
      a.denote xs ^ k % m
    rw [powMod_eq, ← npow_emod, ← ha m hm h]
    cases Nat.ble k 1024 <;> rfl
  | ediv a d ih =>
    refine (ih needs).imp id fun ha m hm h => ?_
    have hd := Nat.le_of_ble_eq_true (and'_iff.1 h).1
    show (a.residue rs (d * m) : Int) / d = a.denote xs / d % m
    rw [ha _ (Nat.mul_pos hd hm) (and'_iff.1 h).2, Int.natCast_mul, emod_mul_ediv _ _ (by omega)]
  | emod a d ih =>
    refine (ih needs).imp id fun ha m hm h => ?_
    have hd := Nat.le_of_ble_eq_true (and'_iff.1 h).1
    have h : Bool.rec (a.settled moduli d) (a.settled moduli m) (divides m d) = true := (and'_iff.1 h).2
    show ((Bool.rec (a.residue rs d % m) (a.residue rs m) (divides m d) : Nat) : Int) = a.denote xs % d % m
    cases exact : divides m d <;> rw [exact] at h
    · exact congrArg (· % (m : Int)) (ha d hd h)
    · exact (ha m hm h).trans (Int.emod_emod_of_dvd _ (divides_iff.1 exact)).symm
  | geometric b e start period ih =>
    have ⟨⟨large, rest⟩, he⟩ := ih needs
    refine ⟨rest, fun m hm h => ?_⟩
    have ⟨hp, h⟩ := (and'_iff.1 h).imp Nat.le_of_ble_eq_true and'_iff.1
    exact powMod_of_repeats h.2 hp (Int.toNat_of_nonneg (Int.emod_nonneg _ (by omega))) (he _ hp h.1) large
  | pow a e start period iha ihe =>
    have ⟨needs, ha⟩ := iha needs
    have ⟨⟨large, rest⟩, he⟩ := ihe needs
    refine ⟨rest, fun m hm h => ?_⟩
    have ⟨hp, settled, h⟩ := (and'_iff.1 h).imp Nat.le_of_ble_eq_true (and'_iff.1 · |>.imp id and'_iff.1)
    have base := ha m hm h.1
    have := Int.emod_lt_of_pos (a.denote xs) (b := m) (by omega)
    exact powMod_of_repeats (allFrom_iff.1 h.2 (a.residue rs m) (Nat.zero_le _)
      (by omega)) hp base (he _ hp settled) large
  | term f index c ih =>
    have ⟨⟨describes, large, rest⟩, hi⟩ := ih needs
    refine ⟨rest, fun m _ h => ?_⟩
    have ⟨hp, h⟩ := (and'_iff.1 h).imp Nat.le_of_ble_eq_true and'_iff.1
    show (c.value (index.residue rs c.period) : Int) % m = f (index.denote xs) % m
    rw [← describes _ large _ (hi _ hp h.1), Int.emod_emod_of_dvd _ (divides_iff.1 h.2)]

end Lakatos.Modular

import Lakatos.Algebra.Fraction
import Lakatos.Elimination.Calculus

/-!
# What is known of the signs of a table of polynomials

Variables are numbered from the innermost outwards. What is known is a set of bits, six to a polynomial, as the kernel
computes on numerals at once.
-/

namespace Lakatos.Elimination
open Std Lean.Grind Algebra Real

/-- A polynomial in the variable `main`: its leading coefficient, and the others from the constant one upwards. -/
structure Entry where
  main : Nat
  leading : Poly
  lower : List Poly

/-- Those of outer variables stand first. -/
abbrev Table := List Entry

/-- An integer times polynomials of the table. -/
structure Product where
  constant : Int
  factors : List Nat

noncomputable section

/-- The point with `t` as its coordinate `v`. -/
abbrev set (x : Nat → Real) (v : Nat) (t : Real) : Nat → Real := fun j => Bool.rec (x j) t (Nat.beq j v)

variable {x y : Nat → Real} {i j v known : Nat} {a b t : Real} {T : Table}

theorem set_self : set x v t v = t := by simp only [set, Nat.beq_refl]

theorem set_other (h : j ≠ v) : set x v t j = x j := by
  simp only [set, show Nat.beq j v = false by simpa [← Bool.not_eq_true] using h]

/-- Whether it has only variables beyond `v`. -/
def beyond (v : Nat) (p : Poly) : Bool := p.only (Nat.blt v)

theorem eval_set {p : Poly} (h : beyond v p = true) : p.eval (set x v t) = p.eval x :=
  Poly.eval_congr h fun _ k => set_other (Nat.ne_of_gt (Nat.blt_eq ▸ k))

def Entry.poly (e : Entry) : Poly := e.lower.rec e.leading fun c _ higher => .horner e.main higher c

/-- Whether `v` is its main variable, and no coefficient has it. -/
def Entry.isIn (v : Nat) (e : Entry) : Bool :=
  e.lower.rec ((Nat.beq e.main v).and' (beyond v e.leading)) fun c _ rest => (beyond v c).and' rest

theorem Entry.induction {P : Entry → Prop} {e : Entry} (h : e.isIn v = true)
    (constant : beyond v e.leading = true → P ⟨v, e.leading, []⟩)
    (horner : ∀ c lower, beyond v c = true → P ⟨v, e.leading, lower⟩ → P ⟨v, e.leading, c :: lower⟩) : P e := by
  obtain ⟨main, leading, lower⟩ := e
  suffices main = v ∧ P ⟨v, leading, lower⟩ from this.1 ▸ this.2
  induction lower with
  | nil => exact (and'_iff.1 h).imp Nat.eq_of_beq_eq_true constant
  | cons c lower ih => exact (ih (and'_iff.1 h).2 constant horner).imp_right (horner c lower (and'_iff.1 h).1)

def bit (known n : Nat) : Bool := Nat.beq (Nat.mod (Nat.shiftRight known n) (nat_lit 2)) (nat_lit 1)

def place (i : Nat) (s : Sign) : Nat := Nat.add (Nat.mul (nat_lit 6) i) s.code

def recall (known i : Nat) : Sign :=
  Bool.rec (Bool.rec (Bool.rec .unknown .zero (bit known (place i .zero))) .negative (bit known (place i .negative)))
    .positive (bit known (place i .positive))

def learn (known i : Nat) (s : Sign) : Nat := Nat.lor known (Nat.shiftLeft (nat_lit 1) (place i s))

namespace Table

def entry (T : Table) : Nat → Entry := Lakatos.entry ⟨0, .ofNat 0, []⟩ T

def poly (T : Table) (i : Nat) : Poly := (T.entry i).poly

abbrev value (T : Table) (i : Nat) (x : Nat → Real) : Real := (T.poly i).eval x

/-- All that is known is so at the point `x`. -/
def Agrees (T : Table) (known : Nat) (x : Nat → Real) : Prop :=
  ∀ i (s : Sign), known.testBit (place i s) = true → s.Holds (T.value i x)

theorem Agrees.recall (h : T.Agrees known x) (i : Nat) : (recall known i).Holds (T.value i x) := by
  have key (s : Sign) (e : bit known (place i s) = true) := h i s (by
    have : known >>> place i s % 2 = 1 := Nat.eq_of_beq_eq_true e
    rw [Nat.testBit_eq_decide_div_mod_eq, ← Nat.shiftRight_eq_div_pow, this]; rfl)
  unfold Elimination.recall
  cases p : bit known (place i .positive); rotate_left; exact key _ p
  cases n : bit known (place i .negative); rotate_left; exact key _ n
  cases z : bit known (place i .zero); trivial; exact key _ z

theorem Agrees.learn {s : Sign} (h : T.Agrees known x) (k : s.Holds (T.value i x)) : T.Agrees (learn known i s) x := by
  intro j r (e : (known ||| 1 <<< place i s).testBit _ = true)
  rw [Nat.testBit_or, Nat.one_shiftLeft, Nat.testBit_two_pow, Bool.or_eq_true, decide_eq_true_eq] at e
  refine e.elim (h j r) fun (e : 6 * i + s.code = 6 * j + r.code) => ?_
  have small (s : Sign) : s.code < 6 := by cases s <;> decide
  have ⟨p, q⟩ : i = j ∧ s.code = r.code := by have := small s; have := small r; omega
  rwa [← p, ← Sign.eq_of_is (s := s) (r := r) (Nat.beq_eq ▸ q)]

/-- How many entries at the start have only variables beyond `v`. -/
def outer (T : Table) (v : Nat) : Nat := List.rec 0 (fun e _ n => Bool.rec 0 (Nat.add n 1) (beyond v e.poly)) T

/-- What stays known when `v` changes. -/
def keep (T : Table) (v known : Nat) : Nat := Nat.mod known (Nat.pow 2 (Nat.mul 6 (T.outer v)))

theorem beyond_of_lt (h : i < T.outer v) : beyond v (T.poly i) = true := by
  induction T generalizing i with
  | nil => cases h
  | cons e T ih =>
    change i < Bool.rec 0 (outer T v + 1) (beyond v e.poly) at h
    cases p : beyond v e.poly <;> rw [p] at h
    · cases h
    · cases i with
      | zero => exact p
      | succ i => exact ih (Nat.lt_of_succ_lt_succ h)

theorem Agrees.keep (h : T.Agrees known x) (v : Nat) (t : Real) : T.Agrees (T.keep v known) (set x v t) := by
  intro i s (e : (known % 2 ^ (6 * T.outer v)).testBit (6 * i + s.code) = true)
  rw [Nat.testBit_mod_two_pow, Bool.and_eq_true, decide_eq_true_eq] at e
  rw [value, eval_set (beyond_of_lt (by omega))]
  exact h i s e.2

end Table

namespace Product

def poly (T : Table) (p : Product) : Poly := List.rec (.ofInt p.constant) (fun i _ q => (T.poly i).mul q) p.factors

def sign (known : Nat) (p : Product) : Sign := List.rec (.ofInt p.constant) (fun i _ s => (recall known i).mul s) p.factors

theorem sign_holds (p : Product) (h : T.Agrees known x) : (p.sign known).Holds ((p.poly T).eval x) := by
  obtain ⟨k, factors⟩ := p
  induction factors with
  | nil => exact (congrArg (Sign.Holds · _) (Poly.eval_ofInt k)).mpr (Sign.ofInt_holds k)
  | cons i rest ih =>
    show Sign.Holds (((T.poly i).mul (poly T ⟨k, rest⟩)).eval x) _
    rw [Poly.eval_mul]
    exact (h.recall i).mul ih

end Product

end
end Lakatos.Elimination

import Lakatos.Elimination.Calculus
import Lakatos.Inequalities.Expression

/-!
# What is known of the signs of a table of polynomials

Variables are numbered from the innermost outwards. What is known is a set of bits, four to a polynomial, as the kernel
computes on numerals at once.
-/

namespace Lakatos.Elimination
open Std Lean.Grind Inequalities Real

inductive Sign where
  | negative | zero | positive | unknown

/-- A polynomial in the variables from `main` on. -/
structure Entry where
  main : Nat
  poly : Poly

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
  unfold set
  cases e : Nat.beq j v
  · rfl
  · exact absurd (Nat.eq_of_beq_eq_true e) h

theorem both {p q : Bool} (h : p.and' q = true) : p = true ∧ q = true := by cases p <;> cases q <;> trivial

namespace Sign

def Holds (a : Real) : Sign → Prop
  | negative => a < 0 | zero => a = 0 | positive => 0 < a | unknown => True

def code (s : Sign) : Nat := Sign.rec (nat_lit 0) (nat_lit 1) (nat_lit 2) (nat_lit 3) s

def neg (s : Sign) : Sign := Sign.rec positive zero negative unknown s

def mul (s r : Sign) : Sign := Sign.rec r.neg zero r (Sign.rec unknown zero unknown unknown r) s

def is (s r : Sign) : Bool := Nat.beq s.code r.code

def strict (s : Sign) : Bool := Sign.rec true false true false s

def ofInt (k : Int) : Sign := Int.rec (fun n => Bool.rec positive zero (Nat.beq n 0)) (fun _ => negative) k

variable {s r : Sign}

theorem eq_of_is (h : s.is r = true) : s = r := by cases s <;> cases r <;> first | rfl | cases h

theorem Holds.mul (p : s.Holds a) (q : r.Holds b) : (s.mul r).Holds (a * b) := by
  cases s <;> cases r
  case negative.negative => exact OrderedRing.mul_pos_of_neg_of_neg p q
  case negative.positive => exact OrderedRing.mul_neg_of_neg_of_pos p q
  case positive.negative => exact OrderedRing.mul_neg_of_pos_of_neg p q
  case positive.positive => exact OrderedRing.mul_pos p q
  all_goals first | trivial | (cases p; exact Semiring.zero_mul _) | (cases q; exact Semiring.mul_zero _)

theorem Holds.cancel (strict : s.strict = true) (p : s.Holds a) (q : r.Holds (a * b)) : (s.mul r).Holds b := by
  have inverse : s.Holds a⁻¹ ∧ a ≠ 0 := by
    cases s <;> cases strict
    · exact ⟨Field.IsOrdered.inv_neg_iff.2 p, ne_of_lt p⟩
    · exact ⟨Field.IsOrdered.inv_pos_iff.2 p, (ne_of_lt p).symm⟩
  have := inverse.1.mul q
  rwa [← Semiring.mul_assoc, Field.inv_mul_cancel inverse.2, Semiring.one_mul] at this

theorem ofInt_holds (k : Int) : (ofInt k).Holds k := by
  match k with
  | .ofNat 0 => exact Ring.intCast_zero
  | .ofNat (n + 1) => exact OrderedRing.pos_intCast_of_pos _ (Int.ofNat_succ_pos n)
  | .negSucc n => have := intCast_lt.2 (Int.negSucc_lt_zero n); rwa [Ring.intCast_zero] at this

end Sign

/-- The same polynomial, with its variables numbered from `0` and not from `v`. -/
def pad (v : Nat) (p : Poly) : Poly := Nat.rec p (fun _ q => .node (.const 0) q) v

theorem eval_pad (p : Poly) : (pad v p).eval x i = p.eval x (i + v) := by
  induction v generalizing i with
  | zero => rfl
  | succ v ih =>
    show (Poly.node (.const 0) (pad v p)).eval x i = _
    rw [Poly.eval_node, ih, Poly.eval_zero, Semiring.mul_zero, AddCommMonoid.zero_add, Nat.add_right_comm]; rfl

theorem eval_set (p : Poly) (h : v < i) : p.eval (set x v t) i = p.eval x i := by
  induction p generalizing i with
  | const => rfl
  | horner a b p q => simp only [Poly.eval, p h, q (Nat.lt_succ_of_lt h), set_other (Nat.ne_of_gt h)]

def same (p q : Poly) : Bool := (p.add (q.scale (-1))).isZero

theorem eval_same {p q : Poly} (h : same p q = true) (x : Nat → Real) : p.eval x 0 = q.eval x 0 := by
  have := Poly.eval_of_isZero (x := x) (i := 0) h
  rw [Poly.eval_add, Poly.eval_scale, Ring.intCast_neg_one] at this
  grind only

def bit (known n : Nat) : Bool := Nat.beq (Nat.mod (Nat.shiftRight known n) (nat_lit 2)) (nat_lit 1)

def place (i : Nat) (s : Sign) : Nat := Nat.add (Nat.mul (nat_lit 4) i) s.code

def recall (known i : Nat) : Sign :=
  Bool.rec (Bool.rec (Bool.rec .unknown .zero (bit known (place i .zero))) .negative (bit known (place i .negative)))
    .positive (bit known (place i .positive))

def learn (known i : Nat) (s : Sign) : Nat := Nat.lor known (Nat.shiftLeft (nat_lit 1) (place i s))

namespace Table

def entry (T : Table) (i : Nat) : Entry :=
  List.rec (fun _ => ⟨0, .const 0⟩) (fun e _ later i => Nat.rec e (fun j _ => later j) i) T i

def poly (T : Table) (i : Nat) : Poly := pad (T.entry i).main (T.entry i).poly

def value (T : Table) (i : Nat) (x : Nat → Real) : Real := (T.entry i).poly.eval x (T.entry i).main

theorem eval_poly : (T.poly i).eval x 0 = T.value i x := by rw [poly, eval_pad, Nat.zero_add, value]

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
  refine e.elim (h j r) fun (e : 4 * i + s.code = 4 * j + r.code) => ?_
  have small (s : Sign) : s.code < 4 := by cases s <;> decide
  have ⟨p, q⟩ : i = j ∧ s.code = r.code := by have := small s; have := small r; omega
  rwa [← p, ← Sign.eq_of_is (s := s) (r := r) (Nat.beq_eq ▸ q)]

/-- How many entries at the start have only variables beyond `v`. -/
def outer (T : Table) (v : Nat) : Nat := List.rec 0 (fun e _ n => Bool.rec 0 (Nat.add n 1) (Nat.blt v e.main)) T

/-- What stays known when `v` changes. -/
def keep (T : Table) (v known : Nat) : Nat := Nat.mod known (Nat.pow 2 (Nat.mul 4 (T.outer v)))

theorem lt_main (h : i < T.outer v) : v < (T.entry i).main := by
  induction T generalizing i with
  | nil => cases h
  | cons e T ih =>
    change i < Bool.rec 0 (outer T v + 1) (Nat.blt v e.main) at h
    cases p : Nat.blt v e.main <;> rw [p] at h
    · cases h
    · cases i with
      | zero => exact Nat.blt_eq ▸ p
      | succ i => exact ih (Nat.lt_of_succ_lt_succ h)

theorem Agrees.keep (h : T.Agrees known x) (v : Nat) (t : Real) : T.Agrees (T.keep v known) (set x v t) := by
  intro i s (e : (known % 2 ^ (4 * T.outer v)).testBit (4 * i + s.code) = true)
  rw [Nat.testBit_mod_two_pow, Bool.and_eq_true, decide_eq_true_eq] at e
  rw [value, eval_set _ (lt_main (by omega))]
  exact h i s e.2

end Table

namespace Product

def poly (T : Table) (p : Product) : Poly := List.rec (.const p.constant) (fun i _ q => (T.poly i).mul q) p.factors

def sign (known : Nat) (p : Product) : Sign := List.rec (.ofInt p.constant) (fun i _ s => (recall known i).mul s) p.factors

theorem sign_holds (p : Product) (h : T.Agrees known x) : (p.sign known).Holds ((p.poly T).eval x 0) := by
  obtain ⟨k, factors⟩ := p
  induction factors with
  | nil => exact Sign.ofInt_holds k
  | cons i rest ih =>
    show Sign.Holds (((T.poly i).mul (poly T ⟨k, rest⟩)).eval x 0) _
    rw [Poly.eval_mul, Table.eval_poly]
    exact (h.recall i).mul ih

end Product

end
end Lakatos.Elimination

import Lakatos.Integers.Loops

/-!
# Polynomial arithmetic for the kernel

Horner's form with numbered variables. A coefficient is a difference of two naturals, since the kernel has their
arithmetic built in and must unfold that of `Int`. The kernel's work to expand an identity, in thousands of allocations:

| representation | Gauss's sum | sum of squares | telescoping | `(a+b+c+d+1)^5` | 30 atoms |
| --- | --- | --- | --- | --- | --- |
| this one | 8 | 113 | 411 | 386 | 369 |
| Horner's form over `Int`, variables by position | 20 | 170 | 839 | 721 | 875 |
| a list of monomials, each one number | 8 | 56 | 385 | 933 | 506 |
| `Lean.Grind.CommRing.Poly` | 39 | 432 | 3781 | 4224 | 2490 |

Coded monomials are as fast, but hide the coefficients in one variable, which the decision procedure needs.
-/

namespace Lakatos.Algebra
open Lean.Grind
attribute [local instance] Semiring.natCast Ring.intCast

inductive Poly where
  /-- `plus - minus`. -/
  | const (plus minus : Nat)
  /-- `xᵢ * a + b`. It is in normal form if `a` is not zero and has no earlier variable, and `b` has only later ones. -/
  | horner (i : Nat) (a b : Poly)

noncomputable section
namespace Poly

def eval {α : Type} [CommRing α] (x : Nat → α) : Poly → α
  | const plus minus => plus - minus
  | horner i a b => x i * a.eval x + b.eval x

def ofNat (n : Nat) : Poly := const n (nat_lit 0)

def ofInt (k : Int) : Poly := k.rec ofNat fun n => const (nat_lit 0) (Nat.succ n)

def var (i : Nat) : Poly := horner i (ofNat (nat_lit 1)) (ofNat (nat_lit 0))

/-- Whether it is a constant that passes the test. -/
def isConst (test : Nat → Nat → Bool) (p : Poly) : Bool := p.rec test fun _ _ _ _ _ => false

def isZero (p : Poly) : Bool := p.rec Nat.beq fun _ _ _ _ _ => false

/-- `horner`, where `a` may be zero. -/
def node (i : Nat) (a b : Poly) : Poly := a.isZero.rec (horner i a b) b

def neg (p : Poly) : Poly := p.rec (fun k l => const l k) fun i _ _ a b => horner i a b

def scale (k l : Nat) (p : Poly) : Poly :=
  (Nat.beq k l).rec
    (p.rec (fun m n => const (Nat.add (Nat.mul k m) (Nat.mul l n)) (Nat.add (Nat.mul k n) (Nat.mul l m)))
      fun i _ _ a b => horner i a b)
    (const k l)

def add (p : Poly) : Poly → Poly :=
  p.rec (fun k l q => q.rec (fun m n => const (Nat.add k m) (Nat.add l n)) fun j c _ _ withD => horner j c withD)
    fun i a _ addA addB q => q.rec (fun m n => horner i a (addB (const m n))) fun j c d _ withD =>
      (Nat.ble j i).rec (horner i a (addB (horner j c d))) ((Nat.beq j i).rec (horner j c withD) (node i (addA c) (addB d)))

def mul (p : Poly) : Poly → Poly :=
  p.rec scale fun i a b mulA mulB q => q.rec (fun m n => scale m n (horner i a b)) fun j c d withC withD =>
    (Nat.ble j i).rec (horner i (mulA (horner j c d)) (mulB (horner j c d)))
      ((Nat.beq j i).rec (horner j withC withD) (horner i (add (mulB c) (mulA (horner j c d))) (mulB d)))

def sub (p q : Poly) : Poly := p.add q.neg

def pow (p : Poly) (n : Nat) : Poly :=
  let product := n.rec (ofNat (nat_lit 1)) fun _ q => p.mul q
  p.rec (fun k l => l.rec (ofNat (Nat.pow k n)) fun _ _ => product) fun _ _ _ _ _ => product

/-- Whether each of its variables passes the test. -/
def only (test : Nat → Bool) (p : Poly) : Bool := p.rec (fun _ _ => true) fun i _ _ a b => (test i).and' (a.and' b)

variable {α : Type} [CommRing α] {x y : Nat → α} {p q : Poly}

theorem eval_ofNat (n : Nat) : (ofNat n).eval x = n := by
  show (n : α) - (0 : Nat) = n
  rw [Semiring.natCast_zero]; grobner

theorem eval_ofInt : ∀ k : Int, (ofInt k).eval x = k
  | .ofNat n => (eval_ofNat n).trans (Ring.intCast_natCast n).symm
  | .negSucc n => by
    show ((0 : Nat) : α) - (n + 1 : Nat) = (-(n + 1 : Nat) : Int)
    rw [Ring.intCast_neg, Ring.intCast_natCast, Semiring.natCast_zero, Ring.sub_eq_add_neg, AddCommMonoid.zero_add]

theorem eval_var (i : Nat) : (var i).eval x = x i := by
  rw [var, eval, eval_ofNat, eval_ofNat, Semiring.natCast_zero, Semiring.natCast_one, Semiring.mul_one, Semiring.add_zero]

theorem eval_of_isZero (h : p.isZero = true) : p.eval x = 0 := by
  cases p with
  | const k l => rw [Nat.eq_of_beq_eq_true h, eval, AddCommGroup.sub_self]
  | horner => cases h

theorem eval_node (i : Nat) (a b : Poly) : (node i a b).eval x = x i * a.eval x + b.eval x := by
  unfold node
  cases h : a.isZero
  · rfl
  · rw [eval_of_isZero h, Semiring.mul_zero, AddCommMonoid.zero_add]

theorem eval_neg (p : Poly) : p.neg.eval x = -p.eval x := by
  unfold neg
  induction p <;> simp only [eval] <;> grobner

theorem eval_scale (k l : Nat) (p : Poly) : (scale k l p).eval x = (k - l) * p.eval x := by
  unfold scale
  cases h : Nat.beq k l <;> dsimp only
  · induction p <;> simp only [eval, Nat.add_eq, Nat.mul_eq, Semiring.natCast_add, Semiring.natCast_mul] <;> grobner
  · rw [Nat.eq_of_beq_eq_true h, eval, AddCommGroup.sub_self, Semiring.zero_mul]

/-- How `add` and `mul` compare two variables. -/
private theorem eval_merge {i j : Nat} {first second same : Poly} {v : α} (h₁ : first.eval x = v) (h₂ : second.eval x = v)
    (h₃ : j = i → same.eval x = v) : eval x ((Nat.ble j i).rec first ((Nat.beq j i).rec second same)) = v := by
  cases Nat.ble j i <;> cases h : Nat.beq j i <;> first | assumption | exact h₃ (Nat.eq_of_beq_eq_true h)

theorem eval_add (p q : Poly) : (p.add q).eval x = p.eval x + q.eval x := by
  induction p generalizing q with
  | const k l => induction q <;> simp only [add, eval, Nat.add_eq, Semiring.natCast_add] at * <;> grobner
  | horner i a b addA addB =>
    have first (q) : (horner i a (b.add q)).eval x = (horner i a b).eval x + q.eval x := by
      rw [eval, addB, eval, Semiring.add_assoc]
    induction q with
    | const => exact first _
    | horner j c d _ withD =>
      refine eval_merge (second := horner j c ((horner i a b).add d)) (same := node i (a.add c) (b.add d)) (first _) ?_ ?_
      · simp only [eval, withD]; grobner
      · rintro rfl; simp only [eval_node, eval, addA, addB]; grobner

theorem eval_mul (p q : Poly) : (p.mul q).eval x = p.eval x * q.eval x := by
  induction p generalizing q with
  | const k l => exact eval_scale k l q
  | horner i a b mulA mulB =>
    induction q with
    | const m n => exact (eval_scale m n (horner i a b)).trans (CommSemiring.mul_comm ..)
    | horner j c d withC withD =>
      refine eval_merge (first := horner i (a.mul (horner j c d)) (b.mul (horner j c d)))
        (second := horner j ((horner i a b).mul c) ((horner i a b).mul d))
        (same := horner i ((b.mul c).add (a.mul (horner j c d))) (b.mul d)) ?_ ?_ fun same => same ▸ ?_ <;>
        simp only [eval, eval_add, mulA, mulB, withC, withD] <;> grobner

theorem eval_sub (p q : Poly) : (p.sub q).eval x = p.eval x - q.eval x := by
  rw [sub, eval_add, eval_neg, Ring.sub_eq_add_neg]

theorem eval_pow (p : Poly) (n : Nat) : (p.pow n).eval x = p.eval x ^ n := by
  have product : eval x (n.rec (ofNat 1) fun _ q => p.mul q) = p.eval x ^ n := by
    induction n with
    | zero => exact (eval_ofNat 1).trans (Semiring.natCast_one.trans (Semiring.pow_zero _).symm)
    | succ n ih => rw [Semiring.pow_succ, ← ih, CommSemiring.mul_comm, ← eval_mul]
  obtain ⟨k, _ | _⟩ | _ := p <;> try exact product
  exact (eval_ofNat _).trans ((Semiring.natCast_pow k n).trans (congrArg (· ^ n) (eval_ofNat (x := x) k).symm))

def same (p q : Poly) : Bool := (p.sub q).isZero

theorem eval_same (h : same p q = true) (x : Nat → α) : p.eval x = q.eval x :=
  AddCommGroup.sub_eq_zero_iff.1 (eval_sub (x := x) p q ▸ eval_of_isZero h)

theorem eval_congr {test : Nat → Bool} (h : p.only test = true) (agree : ∀ i, test i = true → x i = y i) :
    p.eval x = p.eval y := by
  induction p with
  | const => rfl
  | horner i a b p q =>
    have ⟨hi, ha, hb⟩ := (and'_iff.1 h).imp id and'_iff.1
    rw [eval, agree i hi, p ha, q hb, eval]

theorem intCast_eval (x : Nat → Int) (p : Poly) : ((p.eval x : Int) : α) = p.eval fun i => (x i : α) := by
  induction p <;> simp only [eval, Ring.intCast_add, Ring.intCast_sub, Ring.intCast_mul, Ring.intCast_natCast, *]

end Poly
end
end Lakatos.Algebra

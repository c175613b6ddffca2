import Lakatos.Real.Basic

/-!
# Polynomial arithmetic for the kernel

The definitions use recursors directly, which the kernel reduces several times faster than pattern matching.
-/

namespace Lakatos.Inequalities
open Lean.Grind

/-- A polynomial in the variables from the `i`-th on. `horner a b` is `xᵢ * a + b`, where `b` starts at `xᵢ₊₁`. -/
inductive Poly where
  | const (c : Int)
  | horner (a b : Poly)

noncomputable section
namespace Poly

def eval (x : Nat → Real) (i : Nat) : Poly → Real
  | const c => c
  | horner a b => x i * eval x i a + eval x (i + 1) b

/-- Whether the polynomial is a constant that passes the test. -/
def isConst (test : Int → Bool) (p : Poly) : Bool := Poly.rec test (fun _ _ _ _ => false) p

def isZero (p : Poly) : Bool := p.isConst (Int.beq' · 0)

/-- `horner`, but a constant comes out as `const`. -/
def node (a b : Poly) : Poly :=
  Bool.rec (horner a b) (Poly.rec const (fun _ _ _ _ => horner (const 0) b) b) a.isZero

def scale (k : Int) (p : Poly) : Poly :=
  Bool.rec (Poly.rec (fun c => const (Int.mul k c)) (fun _ _ a b => horner a b) p) (const 0) (Int.beq' k 0)

def addConst (k : Int) (p : Poly) : Poly :=
  Bool.rec (Poly.rec (fun c => const (Int.add k c)) (fun a _ _ b => horner a b) p) p (Int.beq' k 0)

def add (p : Poly) : Poly → Poly :=
  Poly.rec addConst
    (fun a b addA addB q =>
      Poly.rec (fun k => addConst k (horner a b)) (fun c d _ _ => node (addA c) (addB d)) q) p

/-- `b * q`, where `b` starts one variable later than `q`, and `mulB` multiplies by `b` there. -/
def mulLater (mulB : Poly → Poly) (q : Poly) : Poly :=
  Poly.rec (fun k => node (const 0) (mulB (const k))) (fun _ d c _ => node c (mulB d)) q

def mul (p : Poly) : Poly → Poly :=
  Poly.rec scale
    (fun a b mulA mulB q =>
      Poly.rec (fun k => scale k (horner a b))
        (fun _ _ _ _ => add (node (mulA q) (const 0)) (Bool.rec (mulLater mulB q) (const 0) b.isZero)) q) p

def pow (p : Poly) (n : Nat) : Poly :=
  Poly.rec (fun c => const (c ^ n)) (fun _ _ _ _ => Nat.rec (const 1) (fun _ q => p.mul q) n) p

def var (j : Nat) : Poly := Nat.rec (horner (const 1) (const 0)) (fun _ p => horner (const 0) p) j

/-- Whether only the first `n` variables occur. -/
def within (p : Poly) : Nat → Bool :=
  Poly.rec (fun _ _ => true) (fun _ _ a b n => Nat.rec false (fun m _ => a n && b m) n) p

variable {x : Nat → Real} {i : Nat} {p : Poly}

theorem eq_const {test} (h : p.isConst test = true) : ∃ c, p = const c ∧ test c = true := by
  cases p with
  | const c => exact ⟨c, rfl, h⟩
  | horner => cases h

theorem eval_zero : eval x i (const 0) = 0 := Ring.intCast_zero

theorem eval_of_isZero (h : p.isZero = true) : eval x i p = 0 := by
  obtain ⟨c, rfl, zero⟩ := eq_const h
  rw [Int.beq'_eq] at zero
  rw [zero, eval_zero]

theorem eval_node (a b : Poly) : eval x i (node a b) = x i * eval x i a + eval x (i + 1) b := by
  unfold node
  cases h : a.isZero
  · rfl
  · rw [eval_of_isZero h]
    cases b <;> simp only [eval, Ring.intCast_zero, Semiring.mul_zero, AddCommMonoid.zero_add]

theorem eval_scale (k : Int) (p : Poly) : eval x i (scale k p) = k * eval x i p := by
  unfold scale
  cases h : Int.beq' k 0 <;> dsimp only
  · induction p generalizing i with
    | const c => exact Ring.intCast_mul k c
    | horner a b iha ihb => simp only [eval, iha, ihb]; clear iha ihb; grind only
  · rw [Int.beq'_eq] at h
    rw [h, eval_zero, Ring.intCast_zero, Semiring.zero_mul]

theorem eval_addConst (k : Int) (p : Poly) : eval x i (addConst k p) = k + eval x i p := by
  unfold addConst
  cases h : Int.beq' k 0 <;> dsimp only
  · induction p generalizing i with
    | const c => exact Ring.intCast_add k c
    | horner a b _ ihb => simp only [eval, ihb]; exact AddCommMonoid.add_left_comm ..
  · rw [Int.beq'_eq] at h
    rw [h, Ring.intCast_zero, AddCommMonoid.zero_add]

theorem eval_add (p q : Poly) : eval x i (add p q) = eval x i p + eval x i q := by
  induction p generalizing i q with
  | const c => exact eval_addConst c q
  | horner a b iha ihb =>
    cases q with
    | const k => exact (eval_addConst k (horner a b)).trans (Semiring.add_comm ..)
    | horner c d =>
      show eval x i (node (add a c) (add b d)) = _
      simp only [eval_node, iha, ihb, eval]; clear iha ihb; grind only

theorem eval_mul (p q : Poly) : eval x i (mul p q) = eval x i p * eval x i q := by
  induction p generalizing i q with
  | const c => exact eval_scale c q
  | horner a b iha ihb =>
    have later (q : Poly) : eval x i (mulLater (mul b) q) = eval x (i + 1) b * eval x i q := by
      induction q with
      | const k =>
        show eval x i (node (const 0) (mul b (const k))) = _
        rw [eval_node, eval_zero, ihb, Semiring.mul_zero, AddCommMonoid.zero_add]; rfl
      | horner c d ihc _ =>
        show eval x i (node (mulLater (mul b) c) (mul b d)) = _
        simp only [eval_node, ihc, ihb, eval]; clear iha ihb; grind only
    cases q with
    | const k => exact (eval_scale k (horner a b)).trans (CommSemiring.mul_comm ..)
    | horner c d =>
      show eval x i (add (node (mul a (horner c d)) _) (Bool.rec (mulLater (mul b) (horner c d)) _ b.isZero)) = _
      rw [eval_add, eval_node, iha, eval_zero, eval.eq_2 x i a b, Semiring.right_distrib, Semiring.add_zero,
        Semiring.mul_assoc]
      cases h : b.isZero <;> dsimp only
      · rw [later]
      · rw [eval_zero, eval_of_isZero h, Semiring.zero_mul]

theorem eval_pow (p : Poly) (n : Nat) : eval x i (pow p n) = eval x i p ^ n := by
  cases p with
  | const c => exact Ring.intCast_pow c n
  | horner a b =>
    induction n with
    | zero => exact Ring.intCast_one.trans (Semiring.pow_zero _).symm
    | succ n ih => rw [Semiring.pow_succ, ← ih, CommSemiring.mul_comm, ← eval_mul]; rfl

theorem eval_var (j : Nat) : eval x i (var j) = x (i + j) := by
  induction j generalizing i with
  | zero =>
    show x i * ((1 : Int) : Real) + ((0 : Int) : Real) = x i
    rw [Ring.intCast_one, Ring.intCast_zero, Semiring.mul_one, Semiring.add_zero]
  | succ j ih =>
    show x i * eval x i (const 0) + eval x (i + 1) (var j) = _
    rw [ih, eval_zero, Semiring.mul_zero, AddCommMonoid.zero_add, Nat.add_right_comm]; rfl

/-- At integers a polynomial takes an integer value. -/
theorem exists_int {n : Nat} (h : p.within n = true) (whole : ∀ j < i + n, ∃ k : Int, x j = k) :
    ∃ k : Int, eval x i p = k := by
  induction p generalizing i n with
  | const c => exact ⟨c, rfl⟩
  | horner a b iha ihb =>
    cases n with
    | zero => cases h
    | succ m =>
      have ⟨ha, hb⟩ := Bool.and_eq_true_iff.1 h
      have ⟨k, ek⟩ := whole i (by omega)
      have ⟨l, el⟩ := iha (n := m + 1) ha whole
      have ⟨r, er⟩ := ihb (i := i + 1) (n := m) hb fun j _ => whole j (by omega)
      exact ⟨k * l + r, by rw [eval, ek, el, er, Ring.intCast_add, Ring.intCast_mul]⟩

end Poly
end
end Lakatos.Inequalities

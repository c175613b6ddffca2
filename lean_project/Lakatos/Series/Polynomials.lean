import Lakatos.Series.Calculus

/-! # Polynomials in `x` as lists of integers, which the kernel multiplies quickly; the first terms of a quotient -/

namespace Lakatos.Series
open Lean.Grind Algebra

def poly (p : List Int) : Series := ⟨fun n => (p.getD n 0 : Int)⟩

def plus : List Int → List Int → List Int
  | [], q => q
  | p, [] => p
  | a :: p, b :: q => (a + b) :: plus p q

def times : List Int → List Int → List Int
  | [], _ => []
  | a :: p, q => plus (q.map (a * ·)) (0 :: times p q)

theorem get_poly {p : List Int} {n : Nat} : (poly p).get n = (p.getD n 0 : Int) := rfl

theorem poly_nil : poly [] = 0 := ext fun _ => get_zero.symm

theorem poly_cons (a : Int) (p : List Int) : poly (a :: p) = const a + X * poly p := ext fun n => by
  cases n <;> simp [get_poly, get_X_mul, Rat.add_zero, Rat.zero_add]

theorem poly_single (a : Int) : poly [a] = const a := by rw [poly_cons, poly_nil, Semiring.mul_zero, Semiring.add_zero]

theorem poly_plus (p q : List Int) : poly (plus p q) = poly p + poly q := ext fun n => by
  fun_induction plus p q generalizing n with
  | case1 => exact (Rat.zero_add _).symm
  | case2 => exact (Rat.add_zero _).symm
  | case3 a p b q ih => cases n; exact Rat.intCast_add a b; exact ih _

theorem poly_scaled (a : Int) (q : List Int) : poly (q.map (a * ·)) = const a * poly q := ext fun n => by
  simp only [const_mul, get_scale, get_poly, List.getD_eq_getElem?_getD, List.getElem?_map]
  cases q[n]? <;> simp

theorem poly_times (p q : List Int) : poly (times p q) = poly p * poly q := by
  induction p with
  | nil => rw [times, poly_nil, Semiring.zero_mul]
  | cons a p ih =>
    rw [times, poly_plus, poly_scaled, poly_cons, poly_cons, ih, Semiring.right_distrib, Semiring.mul_assoc]
    exact congrArg _ (AddCommMonoid.zero_add _)

theorem poly_negated (q : List Int) : poly (q.map (-1 * ·)) = -poly q := ext fun _ => by
  rw [poly_scaled]; simp [const_mul, Rat.neg_mul]

/-- The coefficients of an expression in which each atom is `x`. -/
noncomputable def dense (e : RingExpr) : List Int :=
  e.rec (fun _ => [0, 1]) (fun n => [n]) (fun _ a => a.map (-1 * ·)) (fun _ _ => plus)
    (fun _ _ a b => plus a (b.map (-1 * ·))) (fun _ _ => times) (fun _ n a => n.repeat (times a) [1]) (·.elim)

theorem poly_dense (e : RingExpr) : poly (dense e) = e.value fun _ => X := by
  induction e with
  | atom => exact (poly_cons 0 [1]).trans (by rw [poly_single]; exact (AddCommMonoid.zero_add _).trans (Semiring.mul_one X))
  | num n => exact poly_single n
  | neg a p => exact (poly_negated _).trans (congrArg (-·) p)
  | add a b p q => exact (poly_plus (dense a) (dense b)).trans (by rw [p, q])
  | sub a b p q =>
    exact (poly_plus (dense a) ((dense b).map _)).trans (by rw [poly_negated, p, q, ← Ring.sub_eq_add_neg])
  | mul a b p q => exact (poly_times (dense a) (dense b)).trans (by rw [p, q])
  | pow a n p =>
    show poly (n.repeat (times (dense a)) [1]) = a.value _ ^ n
    induction n with
    | zero => exact poly_single 1
    | succ n ih => rw [Nat.repeat, poly_times, ih, p, Semiring.pow_succ, CommSemiring.mul_comm]
  | binary f => exact f.elim

/-- The first terms of `P / Q` are any that `Q` multiplies into those of `P`. -/
theorem coeff_quotient {z : Series} (P Q : RingExpr) (first : List Int)
    (h : Q.value (fun _ => X) * z = P.value fun _ => X)
    (check : (dense Q).getD 0 0 ≠ 0 ∧ ∀ n < first.length, (times (dense Q) first).getD n 0 = (dense P).getD n 0 := by
      decide +kernel) :
    ∀ n v, 0 ≤ n ∧ n < len first ∧ ((nth first n : Int) : Rat) = v → coeff n z = v := by
  rw [← poly_dense, ← poly_dense] at h
  have agree (n : Nat) : n < first.length → z.get n = (poly first).get n := Nat.strongRecOn n fun n ih less => by
    have step := Agree.get_mul (n := n) (fun k _ => ih k ‹_› (by omega)) (poly (dense Q))
    rw [h, ← poly_times, get_poly, get_poly (p := times ..), check.2 n less] at step
    have unit : (poly (dense Q)).get 0 ≠ 0 := fun zero => check.1 (Rat.intCast_inj.1 zero)
    clear ih h check
    grind only
  rintro n _ ⟨natural, less, rfl⟩
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le natural
  rw [coeff_natCast, agree n (by simpa [len] using less)]
  simp [nth, get_poly]

end Lakatos.Series

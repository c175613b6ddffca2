import Lakatos.Algebra.Identity
import Lakatos.Series.Functions

/-! # Equations between series: cancelling a factor, differentiating, and comparing coefficients -/

namespace Lakatos.Series
open Lean.Grind Algebra

variable {a b : Series} {n m : Int} {u v : Rat}

/-! ## Cancelling -/

theorem const_add_X_mul (a : Series) : const (a.get 0) + X * shifted 1 a = a := ext fun n => by
  cases n <;> simp [get_X_mul, Rat.add_zero, Rat.zero_add]

private theorem regular_X : Regular X := fun a zero => ext fun n => by
  simpa [get_X_mul] using congrArg (·.get (n + 1)) zero

private theorem regular_of_get {j : Nat} (h : a.get j ≠ 0) : Regular a := by
  have unit {a : Series} (h : a.get 0 ≠ 0) : Regular a := fun b zero => by
    rw [← Semiring.mul_one b, ← mul_inv_cancel h, ← Semiring.mul_assoc, CommSemiring.mul_comm b, zero, Semiring.zero_mul]
  induction j generalizing a with
  | zero => exact unit h
  | succ j ih =>
    refine Decidable.byCases (fun first : a.get 0 = 0 => fun b zero => ?_) unit
    rw [← X_pow_mul_shifted (a := a) (k := 1) fun n h => Nat.lt_one_iff.1 h ▸ first, Semiring.pow_one,
      Semiring.mul_assoc] at zero
    exact ih (a := shifted 1 a) h b (regular_X _ zero)

theorem regular (h : a ≠ 0) : Regular a :=
  Classical.byContradiction fun no => h (ext fun _ => Decidable.byContradiction fun nonzero =>
    no (regular_of_get (get_zero ▸ nonzero)))

theorem ne_zero (h : coeff n a ≠ 0) : a ≠ 0 := fun zero => h (by simp [zero, coeff])

theorem X_pow_mul_ne_zero {k : Nat} (h : a ≠ 0) : X ^ k * a ≠ 0 := fun zero => h (ext fun n => by
  simpa [get_X_pow_mul, Nat.not_lt.2 (Nat.le_add_left k n)] using congrArg (·.get (n + k)) zero)

theorem const_equation {d q k l : Rat} (h : d * q + k = l) : const d * const q + const k = const l := ext fun n => by
  cases n <;> simp [const_mul, h, Rat.add_zero]

theorem pow_mul_zpow {k : Nat} {e : Int} (h : e = -k ∧ 0 < k ∧ (a ^ k).get 0 ≠ 0) : a ^ k * zpow a e = 1 := by
  rw [zpow, if_neg (by omega), show e.natAbs = k by omega, mul_inv_cancel h.2.2]

/-! ## Differentiating -/

/-- `x * d/dx`. -/
def theta (a : Series) : Series := ⟨fun n => n * a.get n⟩

@[simp] theorem get_theta {n : Nat} : (theta a).get n = n * a.get n := rfl

theorem theta_eq (a : Series) : theta a = X * derivative a := ext fun n => by
  cases n <;> simp [get_X_mul, derivative]

theorem theta_X : theta X = X := ext fun n => by by_cases h : n = 1 <;> simp [X, h]

theorem theta_const (q : Rat) : theta (const q) = 0 := ext fun n => by cases n <;> simp

theorem theta_add (a b : Series) : theta (a + b) = theta a + theta b := ext fun _ => Rat.mul_add ..

theorem theta_neg (a : Series) : theta (-a) = -theta a := ext fun _ => Rat.mul_neg ..

theorem theta_mul (a b : Series) : theta (a * b) = theta a * b + a * theta b := ext fun n => by
  have linear (c : Rat) (f g h : Nat → Nat → Rat) (each : ∀ i j, i + j = n → c * f i j = g i j + h i j) :
      c * sumSplits f n = sumSplits g n + sumSplits h n := by
    induction n generalizing f g h with
    | zero => exact each 0 0 rfl
    | succ n ih =>
      rw [sumSplits, sumSplits, sumSplits, Rat.mul_add, each 0 _ (by omega),
        ih _ (fun i j => g (i + 1) j) (fun i j => h (i + 1) j) fun i j _ => each _ _ (by omega)]
      grobner
  exact linear n _ _ _ fun i j split => by simp only [← split, get_theta, Rat.natCast_add]; grobner

theorem theta_exp (a : Series) : theta (exp a) = theta a * exp a := by
  rw [theta_eq, theta_eq, derivative_exp, Semiring.mul_assoc]

theorem theta_log (unit : a.get 0 ≠ 0) : theta (log a) * a = theta a := by
  rw [theta_eq, theta_eq, Semiring.mul_assoc, derivative_log_mul unit]

/-- Each series at an even place, and its `theta` at the next. After them comes `X`, which is its own. -/
noncomputable abbrev jet (atoms : List Series) : Nat → Series :=
  atoms.rec (fun _ => X) fun a _ rest i => i.rec a fun j _ => j.rec (theta a) fun k _ => rest k

private theorem theta_jet : ∀ (atoms : List Series) (i : Nat), i % 2 = 0 → theta (jet atoms i) = jet atoms (i + 1)
  | [], _, _ => theta_X
  | _ :: _, 0, _ => rfl
  | _ :: rest, i + 2, _ => theta_jet rest i (by omega)

private theorem jet_min : ∀ (atoms : List Series) (i : Nat), jet atoms (min i (2 * atoms.length)) = jet atoms i
  | [], _ => rfl
  | _ :: _, 0 => by rw [Nat.zero_min]
  | _ :: _, 1 => by rw [Nat.min_eq_left (by simp; omega)]
  | a :: rest, i + 2 => by
    rw [show min (i + 2) (2 * (a :: rest).length) = min i (2 * rest.length) + 2 by simp; omega]
    exact jet_min rest i

/-- The rules of differentiation. -/
noncomputable def slope (e : RingExpr) : RingExpr :=
  e.rec (fun i => .atom (i + 1)) (fun _ => .num 0) (fun _ a' => a'.neg) (fun _ _ => .add) (fun _ _ => .sub)
    (fun a b a' b' => .add (.mul a' b) (.mul a b')) (fun a n a' => .mul (.mul (.num n) (.pow a (n - 1))) a') (·.elim)

private theorem theta_pow (a : Series) (n : Nat) : theta (a ^ n) = OfNat.ofNat n * a ^ (n - 1) * theta a := by
  induction n with
  | zero => rw [Semiring.zero_mul, Semiring.zero_mul]; exact theta_const 1
  | succ n ih =>
    rw [Semiring.pow_succ, theta_mul, ih, Semiring.ofNat_succ n, Nat.add_sub_cancel]
    cases n with
    | zero => simp only [Semiring.zero_mul, AddCommMonoid.zero_add, Semiring.one_mul]
    | succ n =>
      rw [Nat.add_sub_cancel, Semiring.pow_succ]
      generalize (OfNat.ofNat (n + 1) : Series) = c, a ^ n = p
      clear ih; grobner

private theorem theta_value (atoms : List Series) (e : RingExpr) (even : e.only (· % 2 == 0) false = true) :
    theta (e.value (jet atoms)) = (slope e).value (jet atoms) := by
  induction e with
  | atom i => exact theta_jet atoms i (eq_of_beq even)
  | num n => exact theta_const _
  | neg a p => exact (theta_neg _).trans (congrArg (-·) (p even))
  | add a b p q => exact (theta_add ..).trans (by rw [p (and'_iff.1 even).1, q (and'_iff.1 even).2]; rfl)
  | mul a b p q => exact (theta_mul ..).trans (by rw [p (and'_iff.1 even).1, q (and'_iff.1 even).2]; rfl)
  | pow a n p => exact (theta_pow ..).trans (by rw [p even]; rfl)
  | sub a b p q =>
    show theta (a.value _ - b.value _) = (slope a).value _ - (slope b).value _
    rw [Ring.sub_eq_add_neg, theta_add, theta_neg, p (and'_iff.1 even).1, q (and'_iff.1 even).2, Ring.sub_eq_add_neg]
  | binary f => exact f.elim

/-- Both sides are differentiated, and their difference expands to `e`. -/
theorem theta_equation (atoms : List Series) (count : Nat) (l r e : RingExpr)
    (h : l.value (jet atoms) = r.value (jet atoms)) (length : atoms.length = count := by rfl)
    (check : ((l.sub r).only (· % 2 == 0) false &&
      (((slope (l.sub r)).sub e).expand fun i => .var (min i (2 * count))).isZero) = true := by decide +kernel) :
    e.value (jet atoms) = 0 := by
  subst length
  have ⟨even, same⟩ := Bool.and_eq_true_iff.1 check
  have expands : (slope (l.sub r)).value (jet atoms) = e.value (jet atoms) := AddCommGroup.sub_eq_zero_iff.1
    ((Expr.eval_expand (fun i => (Poly.eval_var _).trans (jet_min atoms i)) _).symm.trans (Poly.eval_of_isZero same))
  rw [← expands, ← theta_value atoms _ even]
  exact (congrArg theta (AddCommGroup.sub_eq_zero_iff.2 h)).trans (theta_const 0)

/-! ## Comparing coefficients -/

/-- A coefficient, as its rules work it out. -/
structure Has (a : Series) (n : Int) (u : Rat) : Prop where
  coeff_eq : coeff n a = u

private theorem has_of {w : Series} (F : Rat → Rat → Rat) (zero : F 0 0 = 0) (get : ∀ k, w.get k = F (a.get k) (b.get k))
    (p : Has a n u) (q : Has b n v) : Has w n (F u v) := by
  rw [← p.1, ← q.1]; constructor; unfold coeff; split <;> simp only [zero, get]

theorem Has.zero : Has 0 n 0 := ⟨by simp [coeff]⟩

theorem Has.self : Has a n (coeff n a) := ⟨rfl⟩

theorem Has.add : Has a n u → Has b n v → Has (a + b) n (u + v) := has_of (· + ·) (Rat.add_zero 0) fun _ => rfl

theorem Has.sub : Has a n u → Has b n v → Has (a - b) n (u - v) := has_of (· - ·) Rat.sub_self fun _ => rfl

theorem Has.neg (p : Has a n u) : Has (-a) n (-u) := has_of (fun u _ => -u) rfl (fun _ => rfl) p p

theorem Has.scale {k : Nat} (p : Has a n u) : Has (OfNat.ofNat k * a) n (OfNat.ofNat k * u) :=
  has_of (fun u _ => OfNat.ofNat k * u) (Rat.mul_zero _) (fun j => congrArg (·.get j) (const_mul _ a)) p p

theorem Has.theta (p : Has a n u) : Has (theta a) n (n * u) := by
  rw [← p.1]; constructor; unfold coeff; split
  · exact (Rat.mul_zero _).symm
  · rw [get_theta, ← Rat.intCast_natCast, Int.toNat_of_nonneg (by omega)]

theorem Has.shift {k : Nat} (m : Int) (p : Has a m u) (h : m + k = n := by omega) : Has (X ^ k * a) n u := by
  rw [← p.1]; constructor; simp only [coeff, get_X_pow_mul]
  repeat' split
  all_goals first | rfl | omega | exact congrArg a.get (by omega)

theorem Has.numeral {k : Nat} (h : 0 < n) : Has (OfNat.ofNat k) n 0 :=
  ⟨(if_neg (by omega)).trans (if_neg (by omega))⟩

theorem Has.compare (h : a = b) (p : Has a n u) (q : Has b n v) : u = v := by rw [← p.1, h, q.1]

theorem Has.agree (h : u = v) (p : Has a m u) (q : Has b m v) (same : n = m := by omega) : coeff n a = coeff n b := by
  rw [same, p.1, h, q.1]

theorem coeff_congr (h : b = a) (same : n = m := by omega) : coeff n a = coeff m b := by rw [h, same]

end Lakatos.Series

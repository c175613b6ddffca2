import Statements.Series

/-! # Power series form a commutative ring, whose product is Cauchy's -/

namespace Lakatos.Series
open Lean.Grind

variable {a b c : Series} {f g : Nat → Nat → Rat} {n : Nat} {q : Rat}

@[ext] theorem ext (h : ∀ n, a.get n = b.get n) : a = b := congrArg mk (funext h)

@[simp] theorem get_add : (a + b).get n = a.get n + b.get n := rfl
@[simp] theorem get_sub : (a - b).get n = a.get n - b.get n := rfl
@[simp] theorem get_neg : (-a).get n = -a.get n := rfl
@[simp] theorem get_scale : (scale q a).get n = q * a.get n := rfl
@[simp] theorem get_const : (const q).get n = if n = 0 then q else 0 := rfl
@[simp] theorem get_one : (1 : Series).get n = if n = 0 then 1 else 0 := rfl
@[simp] theorem get_zero : (0 : Series).get n = 0 := ite_self _
@[simp] theorem get_shifted {k : Nat} : (shifted k a).get n = a.get (n + k) := rfl
@[simp] theorem coeff_natCast : coeff n a = a.get n := if_neg (by omega)

theorem get_mul : (a * b).get n = sumSplits (fun i j => a.get i * b.get j) n := rfl

theorem get_mul_zero : (a * b).get 0 = a.get 0 * b.get 0 := rfl

theorem get_mul_succ : (a * b).get (n + 1) = a.get 0 * b.get (n + 1) + (shifted 1 a * b).get n := rfl

theorem sumSplits_congr (h : ∀ i j, i + j = n → f i j = g i j) : sumSplits f n = sumSplits g n := by
  induction n generalizing f g with
  | zero => exact h 0 0 rfl
  | succ n ih => rw [sumSplits, sumSplits, h 0 _ (by omega), ih fun i j _ => h (i + 1) j (by omega)]

theorem sumSplits_succ : sumSplits f (n + 1) = sumSplits (fun i j => f i (j + 1)) n + f (n + 1) 0 := by
  induction n generalizing f with
  | zero => rfl
  | succ n ih => rw [sumSplits, ih, sumSplits, Rat.add_assoc]

theorem sumSplits_swap : sumSplits f n = sumSplits (fun i j => f j i) n := by
  induction n generalizing f with
  | zero => rfl
  | succ n ih => rw [sumSplits_succ, ih, sumSplits, Rat.add_comm]

theorem sumSplits_eq_sumFrom {term : Int → Rat} (h : ∀ i j, i + j = n → f i j = term i) :
    sumSplits f n = sumFrom term 0 (n + 1) := by
  induction n generalizing f with
  | zero => simp [sumSplits, sumFrom, h 0 0 rfl, Rat.zero_add]
  | succ n ih => rw [sumSplits_succ, ih fun i j _ => h i (j + 1) (by omega), h _ 0 rfl, sumFrom.eq_2 _ _ (n + 1),
    Int.zero_add]

/-- Cauchy's product. -/
theorem coeff_mul (n : Nat) (a b : Series) : coeff n (a * b) = sum 0 n fun k => coeff k a * coeff (n - k) b := by
  rw [coeff_natCast, sum, show ((n : Int) + 1 - 0).toNat = n + 1 by omega]
  exact sumSplits_eq_sumFrom fun i j _ => by rw [show (n : Int) - i = j by omega, coeff_natCast, coeff_natCast]

private theorem comm (a b : Series) : a * b = b * a :=
  ext fun _ => sumSplits_swap.trans (sumSplits_congr fun _ _ _ => Rat.mul_comm ..)

private theorem distrib (a b c : Series) : (a + b) * c = a * c + b * c := ext fun n => by
  induction n generalizing a b with
  | zero => exact Rat.add_mul ..
  | succ n ih =>
    have : (shifted 1 (a + b) * c).get n = _ := ih (shifted 1 a) (shifted 1 b)
    simp only [get_add, get_mul_succ, this]; grind only

theorem scale_mul (q : Rat) (a b : Series) : scale q a * b = scale q (a * b) := ext fun n => by
  induction n generalizing a with
  | zero => exact Rat.mul_assoc ..
  | succ n ih =>
    have : (shifted 1 (scale q a) * b).get n = _ := ih (shifted 1 a)
    simp only [get_scale, get_mul_succ, this]; grind only

private theorem assoc (a b c : Series) : a * b * c = a * (b * c) := ext fun n => by
  induction n generalizing a with
  | zero => exact Rat.mul_assoc ..
  | succ n ih =>
    have : shifted 1 (a * b) = scale (a.get 0) (shifted 1 b) + shifted 1 a * b := rfl
    simp only [get_mul_succ, get_mul_zero, this, distrib, scale_mul, get_add, get_scale, ih]; grind only

private theorem nothing_mul (a : Series) : 0 * a = 0 := by
  rw [show (0 : Series) = scale 0 a from ext fun _ => by simp, scale_mul]
  exact ext fun _ => by simp

theorem const_mul (q : Rat) (a : Series) : const q * a = scale q a := ext fun
  | 0 => rfl
  | n + 1 => by
    rw [get_mul_succ, show shifted 1 (const q) = 0 from ext fun _ => by simp, nothing_mul]
    simp [Rat.add_zero]

private theorem unit_mul (a : Series) : 1 * a = a := (const_mul 1 a).trans (ext fun _ => Rat.one_mul _)

private theorem repeat_add (a : Series) (i j : Nat) :
    (i + j).repeat (· * a) 1 = i.repeat (· * a) 1 * j.repeat (· * a) 1 := by
  induction j with
  | zero => exact ((comm ..).trans (unit_mul _)).symm
  | succ j ih => exact (congrArg (· * a) ih).trans (assoc ..)

theorem pow_eq_repeat (a : Series) (n : Nat) : a ^ n = n.repeat (· * a) 1 := by
  suffices ∀ N n, n ≤ N → powerUpTo a N n = n.repeat (· * a) 1 from this n n (Nat.le_refl n)
  intro N
  induction N with
  | zero => intro n h; rw [Nat.le_zero.1 h]; rfl
  | succ N ih =>
    intro n h
    simp only [powerUpTo, ih (n / 2) (by omega), ← repeat_add]
    split; · subst n; rfl
    split; · subst n; exact (unit_mul a).symm
    split
    · rw [show n / 2 + n / 2 = n by omega]
    · exact congrArg (Nat.repeat (· * a) · 1) (show n / 2 + n / 2 + 1 = n by omega)

instance : CommRing Series where
  natCast := ⟨fun n => const n⟩
  intCast := ⟨fun n => const n⟩
  ofNat _ := inferInstance
  nsmul := ⟨fun n a => const n * a⟩
  zsmul := ⟨fun n a => const n * a⟩
  npow := inferInstance
  add_zero _ := ext fun _ => by simp [Rat.add_zero]
  add_comm _ _ := ext fun _ => Rat.add_comm ..
  add_assoc _ _ _ := ext fun _ => Rat.add_assoc ..
  mul_comm := comm
  mul_assoc := assoc
  mul_one a := (comm ..).trans (unit_mul a)
  one_mul := unit_mul
  left_distrib a b c := by rw [comm, distrib, comm a, comm a]
  right_distrib := distrib
  zero_mul := nothing_mul
  mul_zero a := (comm ..).trans (nothing_mul a)
  neg_add_cancel _ := ext fun _ => by simp [Rat.neg_add_cancel]
  pow_zero _ := rfl
  pow_succ a n := by rw [pow_eq_repeat, pow_eq_repeat]; rfl
  ofNat_succ k := ext fun
    | 0 => Semiring.ofNat_succ k
    | _ + 1 => (Rat.add_zero 0).symm
  sub_eq_add_neg _ _ := ext fun _ => Rat.sub_eq_add_neg ..
  neg_zsmul i a := show const _ * a = -(const _ * a) by rw [const_mul, const_mul]; exact ext fun _ => Rat.neg_mul i _
  intCast_neg _ := ext fun | 0 => rfl | _ + 1 => rfl

theorem get_X_mul : (X * a).get n = if n = 0 then 0 else a.get (n - 1) := by
  cases n with
  | zero => exact Rat.zero_mul _
  | succ n =>
    rw [get_mul_succ, show shifted 1 X = 1 from ext fun _ => by simp [X], unit_mul]
    simp [X, Rat.zero_add]

theorem get_X_pow_mul {k : Nat} : (X ^ k * a).get n = if n < k then 0 else a.get (n - k) := by
  induction k generalizing a with
  | zero => exact congrArg (·.get n) (unit_mul a)
  | succ k ih => rw [Semiring.pow_succ, assoc, ih, get_X_mul]; grind

end Lakatos.Series

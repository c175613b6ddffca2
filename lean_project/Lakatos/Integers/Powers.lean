import Statements.Definitions
import Lakatos.Integers.Induction

/-! # Powers with an integer as the exponent -/

namespace Lakatos
open Lean.Grind

section Int
variable {a b m n : Int}

theorem pow_natCast (a : Int) (k : Nat) : pow a k = a ^ k := rfl

theorem pow_ofNat (a : Int) (k : Nat) : pow a (no_index (OfNat.ofNat k)) = a ^ k := rfl

theorem pow_zero (a : Int) : pow a 0 = 1 := Int.pow_zero a

theorem pow_one (a : Int) : pow a 1 = a := Int.pow_one a

theorem pow_add (a : Int) (hm : 0 ≤ m) (hn : 0 ≤ n) : pow a (m + n) = pow a m * pow a n := by
  rw [pow, Int.natAbs_add_of_nonneg hm hn, Int.pow_add]; rfl

theorem pow_succ (a : Int) (h : 0 ≤ n) : pow a (n + 1) = pow a n * a := by
  rw [pow_add a h (by decide), pow_one]

theorem pow_pred (a : Int) (h : 1 ≤ n) : pow a n = pow a (n - 1) * a := by
  rw [← pow_succ a (by omega), Int.sub_add_cancel]

theorem pow_mul (a m n : Int) : pow a (m * n) = pow (pow a m) n := by
  rw [pow, Int.natAbs_mul, Int.pow_mul]; rfl

theorem mul_pow (a b n : Int) : pow (a * b) n = pow a n * pow b n := Int.mul_pow

theorem one_pow (n : Int) : pow 1 n = 1 := Int.one_pow

theorem zero_pow (h : n ≠ 0) : pow 0 n = 0 := Int.zero_pow (by omega)

theorem pow_pos (h : 0 < a) (n : Int) : 0 < pow a n := Int.pow_pos h

theorem pow_nonneg (h : 0 ≤ a) (n : Int) : 0 ≤ pow a n := Int.pow_nonneg h

theorem pow_ne_zero (h : a ≠ 0) (n : Int) : pow a n ≠ 0 := Int.pow_ne_zero h

theorem neg_one_pow (n : Int) : pow (-1) n = if n % 2 = 0 then 1 else -1 := by
  rw [pow, ← Nat.div_add_mod n.natAbs 2, Int.pow_add, Int.pow_mul, show (-1 : Int) ^ 2 = 1 from rfl, Int.one_pow]
  split
  · rw [show n.natAbs % 2 = 0 by omega]; rfl
  · rw [show n.natAbs % 2 = 1 by omega]; rfl

theorem neg_one_pow_add (m n : Int) : pow (-1) (m + n) = pow (-1) m * pow (-1) n := by
  simp only [neg_one_pow]
  split <;> split <;> split <;> omega

theorem neg_one_pow_succ (n : Int) : pow (-1) (n + 1) = -pow (-1) n := by
  rw [neg_one_pow_add, pow_one]; omega

theorem neg_one_pow_mul_self (n : Int) : pow (-1) n * pow (-1) n = 1 := by
  rw [← mul_pow]; exact one_pow n

theorem pow_dvd_pow (a : Int) (hm : 0 ≤ m) (h : m ≤ n) : pow a m ∣ pow a n :=
  ⟨pow a (n - m), by rw [← pow_add a hm (by omega)]; congr 1; omega⟩

theorem pow_le_pow_right (ha : 1 ≤ a) (hm : 0 ≤ m) (h : m ≤ n) : pow a m ≤ pow a n :=
  Int.le_of_dvd (pow_pos ha n) (pow_dvd_pow a hm h)

theorem pow_lt_pow_right (ha : 2 ≤ a) (hm : 0 ≤ m) (h : m < n) : pow a m < pow a n := by
  have := pow_le_pow_right (a := a) (m := m + 1) (by omega) (by omega) h
  have positive := pow_pos (a := a) (by omega) m
  have := Int.mul_le_mul_of_nonneg_left ha (Int.le_of_lt positive)
  have := pow_succ a hm
  omega

theorem pow_le_pow_left (ha : 0 ≤ a) (h : a ≤ b) (n : Int) : pow a n ≤ pow b n := by
  unfold pow
  induction n.natAbs with
  | zero => simp
  | succ k ih => rw [Int.pow_succ, Int.pow_succ]; exact Int.mul_le_mul ih h ha (Int.pow_nonneg (by omega))

theorem lt_pow_self (ha : 2 ≤ a) : ∀ n, 0 ≤ n → n < pow a n :=
  induction_from 0 (pow_pos (by omega) 0) fun n hn ih => by
    have := pow_lt_pow_right ha hn (Int.lt_succ n)
    omega

end Int

section Field
variable {α : Type} [Field α] {a : α} {m n : Int}

theorem zpow_eq_pow (a : α) (n : Int) : zpow a n = a ^ n := by
  unfold zpow
  split
  · rw [← Field.zpow_natCast]; congr 1; omega
  · rw [← Field.zpow_natCast, ← Field.zpow_neg]; congr 1; omega

theorem zpow_natCast (a : α) (k : Nat) : zpow a k = a ^ k := by rw [zpow_eq_pow, Field.zpow_natCast]

theorem zpow_ofNat (a : α) (k : Nat) : zpow a (no_index (OfNat.ofNat k)) = a ^ k := zpow_natCast a k

theorem zpow_zero (a : α) : zpow a 0 = 1 := by rw [zpow_eq_pow, Field.zpow_zero]

theorem zpow_one (a : α) : zpow a 1 = a := by rw [zpow_eq_pow, Field.zpow_one]

theorem zpow_neg (a : α) (n : Int) : zpow a (-n) = (zpow a n)⁻¹ := by simp only [zpow_eq_pow, Field.zpow_neg]

theorem zpow_add (a : α) (hm : 0 ≤ m) (hn : 0 ≤ n) : zpow a (m + n) = zpow a m * zpow a n := by
  simp only [zpow, hm, hn, Int.add_nonneg hm hn, if_true, Int.natAbs_add_of_nonneg hm hn, Semiring.pow_add]

theorem zpow_succ (a : α) (h : 0 ≤ n) : zpow a (n + 1) = zpow a n * a := by
  rw [zpow_add a h (by decide), zpow_one]

theorem zpow_add_of_ne_zero (h : a ≠ 0) (m n : Int) : zpow a (m + n) = zpow a m * zpow a n := by
  simp only [zpow_eq_pow, Field.zpow_add h]

theorem zpow_succ_of_ne_zero (h : a ≠ 0) (n : Int) : zpow a (n + 1) = zpow a n * a := by
  rw [zpow_add_of_ne_zero h, zpow_one]

theorem zpow_ne_zero (h : a ≠ 0) (n : Int) : zpow a n ≠ 0 := fun zero => by
  have := zpow_add_of_ne_zero h n (-n)
  rw [Int.add_right_neg, zpow_zero, zero, Semiring.zero_mul] at this
  exact Field.zero_ne_one this.symm

theorem mul_zpow (a b : α) (n : Int) : zpow (a * b) n = zpow a n * zpow b n := by
  unfold zpow
  split <;> simp only [CommSemiring.mul_pow, Field.inv_mul]

theorem one_zpow (n : Int) : zpow (1 : α) n = 1 := by
  simp only [zpow, Semiring.one_pow, Field.inv_one, ite_self]

theorem zpow_mul (a : α) (hm : 0 ≤ m) (hn : 0 ≤ n) : zpow a (m * n) = zpow (zpow a m) n := by
  refine induction_from (P := fun n => zpow a (m * n) = zpow (zpow a m) n) 0 ?_ (fun n hn ih => ?_) n hn
  · simp only [Int.mul_zero, zpow_zero]
  · rw [Int.mul_add, Int.mul_one, zpow_add a (Int.mul_nonneg hm hn) hm, ih, zpow_succ _ hn]

theorem zpow_pos [LE α] [LT α] [Std.LawfulOrderLT α] [Std.IsLinearOrder α] [OrderedRing α] (h : 0 < a) (n : Int) :
    0 < zpow a n := by
  have positive (k : Nat) : 0 < a ^ k := by
    induction k with
    | zero => rw [Semiring.pow_zero]; exact OrderedRing.zero_lt_one
    | succ k ih => rw [Semiring.pow_succ]; exact OrderedRing.mul_pos ih h
  unfold zpow
  split
  · exact positive _
  · exact Field.IsOrdered.inv_pos_iff.2 (positive _)

end Field

theorem cast_pow (a : Int) {n : Int} (h : 0 ≤ n) : ((pow a n : Int) : Rat) = zpow (a : Rat) n := by
  rw [zpow, if_pos h, pow, Rat.intCast_pow]

theorem cast_neg_one_pow (n : Int) : ((pow (-1) n : Int) : Rat) = zpow (-1 : Rat) n := by
  rw [zpow, show (-1 : Rat) ^ n.natAbs = (pow (-1) n : Int) from (Rat.intCast_pow (-1) _).symm, neg_one_pow]
  split <;> split <;> decide +kernel

end Lakatos

import Lakatos.Algebra.Combination
import Lakatos.Integers.Induction
import Lakatos.Laws.Arithmetic

/-! # Powers with an integer as the exponent -/

namespace Lakatos
open Std Lean.Grind

section Int
variable {a b c e m n r : Int}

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

theorem self_le_pow (ha : 1 ≤ a) (h : 1 ≤ n) : a ≤ pow a n := by
  have := pow_le_pow_right ha (by decide) h
  rwa [pow_one] at this

theorem pow_of_eq_zero (a : Int) (h : n = 0) : pow a n = 1 := h ▸ pow_zero a

theorem dvd_pow_self (a : Int) (h : 1 ≤ n) : a ∣ pow a n := pow_pred a h ▸ Int.dvd_mul_left _ _

/-- The first two terms of the binomial expansion. -/
theorem sq_dvd_pow_sub (a : Int) : ∀ n, 0 ≤ n → (a - 1) ^ 2 ∣ pow a n - 1 - n * (a - 1) :=
  induction_from 0 ⟨0, by simp [pow_zero]⟩ fun n hn ⟨q, h⟩ => ⟨q * a + n, by rw [pow_succ a hn]; grind only⟩

theorem pow_npow (a : Int) (k : Nat) (n : Int) : pow (a ^ k) n = pow a n ^ k := by
  rw [← pow_natCast, ← pow_natCast, ← pow_mul, ← pow_mul, Int.mul_comm]

theorem neg_one_pow_of_even (h : n % 2 = 0) : pow (-1) n = 1 := by rw [neg_one_pow, if_pos h]

theorem neg_one_pow_of_odd (h : n % 2 = 1) : pow (-1) n = -1 := by rw [neg_one_pow, if_neg (by omega)]

/-! In the lemmas that follow, an equation lets a prover spell an argument as it likes. -/

theorem pow_of_eq_add (a : Int) (hm : 0 ≤ m) (hn : 0 ≤ n) (same : e = m + n := by algebra) :
    pow a e = pow a m * pow a n :=
  same ▸ pow_add a hm hn

theorem pow_of_eq_mul (a m n : Int) (same : e = m * n := by algebra) :
    pow a e = pow (pow a m) n := same ▸ pow_mul a m n

theorem pow_of_eq_numeral (a : Int) (k : Nat) (same : e = OfNat.ofNat k := by algebra) :
    pow a e = a ^ k := same ▸ rfl

theorem pow_of_eq_scaled (a : Int) (k : Nat) (n : Int) (same : e = OfNat.ofNat k * n := by algebra) :
    pow a e = pow (a ^ k) n := pow_of_eq_mul a k n same

theorem pow_of_base_eq (a b n : Int) (same : c = a * b := by algebra) :
    pow c n = pow a n * pow b n := same ▸ mul_pow a b n

theorem pow_split (c : Int) (hm : 0 ≤ m) (hr : 0 ≤ r) (h : e = m * c + r) (hc : 0 ≤ c := by decide) :
    pow a e = pow a m ^ c.toNat * pow a r := by
  rw [h, pow_add a (Int.mul_nonneg hm hc) hr, pow_mul, ← pow_natCast, Int.toNat_of_nonneg hc]

theorem pow_peel (c : Int) (hr : 0 ≤ r) (h : e = r + c) (hc : 0 ≤ c := by decide) :
    pow a e = pow a r * a ^ c.toNat := by
  rw [h, pow_add a hr hc, ← pow_natCast, Int.toNat_of_nonneg hc]

theorem neg_one_pow_split (q : Int) (h : e = m + r + 2 * q) : pow (-1) e = pow (-1) m * pow (-1) r := by
  rw [← neg_one_pow_add, neg_one_pow, neg_one_pow, h, Int.add_mul_emod_self_left]

theorem pow_of_affine (c d : Nat) (a m n : Int) (h : 0 ≤ n) (e : m = c * n + d) : pow a m = pow a n ^ c * a ^ d := by
  rw [e, pow_add a (Int.mul_nonneg (by omega) h) (by omega), Int.mul_comm c, pow_mul, pow_natCast, pow_natCast]

/-- Repeated squaring, which is how a recursion on `n / 2` meets a power. -/
theorem pow_halve (a n : Int) (h : 0 ≤ n) : pow a n = pow (a * a) (n / 2) * if n % 2 = 0 then 1 else a := by
  rw [mul_pow, ← pow_add a (by omega) (by omega), pow_of_eq_add (e := n) (m := n / 2 + n / 2) (n := n % 2) a
    (by omega) (by omega) (by omega)]
  obtain last | last : n % 2 = 0 ∨ n % 2 = 1 := by omega
  · rw [last, pow_zero]; rfl
  · rw [last, pow_one]; rfl

end Int

section Field
variable {α : Type} [Field α] {a x : α} {e m n r : Int}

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

theorem zpow_of_eq_zero (a : α) (h : n = 0) : zpow a n = 1 := h ▸ zpow_zero a

theorem zpow_pred (a : α) (h : 1 ≤ n) : zpow a n = zpow a (n - 1) * a := by
  rw [← zpow_succ a (by omega), Int.sub_add_cancel]

theorem zpow_of_eq_add (a : α) (hm : 0 ≤ m) (hn : 0 ≤ n) (same : e = m + n) : zpow a e = zpow a m * zpow a n :=
  same ▸ zpow_add a hm hn

theorem zpow_sub_of_ne_zero (h : a ≠ 0) (m n : Int) : zpow a (m - n) * zpow a n = zpow a m := by
  rw [← zpow_add_of_ne_zero h, Int.sub_add_cancel]

theorem div_zpow (a : α) (n : Int) (h : x ≠ 0) : zpow (a / x) n * zpow x n = zpow a n := by
  rw [← mul_zpow, Field.div_mul_cancel h]

theorem zpow_neg_mul (a : α) (k : Nat) (h : a ≠ 0) (same : n = -OfNat.ofNat k) : zpow a n * a ^ k = 1 := by
  rw [same, zpow_neg, zpow_ofNat, Field.inv_mul_cancel (mt (Field.of_pow_eq_zero a k) h)]

theorem zpow_split (c : Int) (hm : 0 ≤ m) (hr : 0 ≤ r) (h : e = m * c + r) (hc : 0 ≤ c := by decide) :
    zpow x e = zpow x m ^ c.toNat * zpow x r := by
  rw [h, zpow_add x (Int.mul_nonneg hm hc) hr, zpow_mul x hm hc, ← zpow_natCast, Int.toNat_of_nonneg hc]

theorem zpow_peel (c : Int) (hr : 0 ≤ r) (h : e = r + c) (hc : 0 ≤ c := by decide) :
    zpow x e = zpow x r * x ^ c.toNat := by
  rw [h, zpow_add x hr hc, ← zpow_natCast, Int.toNat_of_nonneg hc]

attribute [local instance] Ring.intCast

theorem zpow_eq_cast {a : Int} (hx : (a : α) = x) (h : 0 ≤ e) : zpow x e = (pow a e : Int) := by
  rw [zpow, if_pos h, pow, Ring.intCast_pow, hx]

theorem zpow_neg_one_eq_cast : zpow (-1 : α) e = (pow (-1) e : Int) := by
  have inverse : (pow (-1) e : Int) * ((pow (-1) e : Int) : α) = 1 := by
    rw [← Ring.intCast_mul, neg_one_pow_mul_self, Ring.intCast_one]
  have power : (-1 : α) ^ e.natAbs = (pow (-1) e : Int) := by rw [pow, Ring.intCast_pow, Ring.intCast_neg_one]
  rw [zpow, power, ← Field.eq_inv_of_mul_eq_one inverse, ite_self]

variable [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α]

theorem zpow_pos (h : 0 < a) (n : Int) : 0 < zpow a n := by
  unfold zpow
  split <;> simp only [Field.IsOrdered.inv_pos_iff, npow_pos h]

theorem zpow_nonneg (h : 0 ≤ a) (n : Int) : 0 ≤ zpow a n := by
  unfold zpow
  split <;> simp only [Field.IsOrdered.inv_nonneg_iff, npow_nonneg h]

end Field

/-- `f a n` is `a` to the power `n`, for `0 ≤ n`. It covers both `pow` and `zpow`. -/
def IsPower {α : Type} [CommRing α] (f : α → Int → α) : Prop := ∀ a (k : Nat), f a k = a ^ k

theorem isPower_pow : IsPower pow := pow_natCast

theorem isPower_zpow {α : Type} [Field α] : IsPower (zpow (α := α)) := zpow_natCast

namespace IsPower
variable {α : Type} [CommRing α] {f : α → Int → α} (is : IsPower f)
include is

theorem add (a : α) (m n : Int) (hm : 0 ≤ m) (hn : 0 ≤ n) : f a (m + n) = f a m * f a n := by
  obtain ⟨j, rfl⟩ := Int.eq_ofNat_of_zero_le hm
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le hn
  rw [← Int.natCast_add, is, is, is, Semiring.pow_add]

theorem sub (a : α) {m n : Int} (hn : 0 ≤ n) (h : n ≤ m) : f a (m - n) * f a n = f a m := by
  rw [← is.add a _ _ (by omega) hn, Int.sub_add_cancel]

theorem multiple (a : α) (k : Nat) (n : Int) (h : 0 ≤ n) : f a (k * n) = f a n ^ k := by
  induction k with
  | zero => rw [Int.natCast_zero, Int.zero_mul, Semiring.pow_zero]; exact (is a 0).trans (Semiring.pow_zero a)
  | succ k ih =>
    rw [Int.natCast_succ, Int.add_mul, Int.one_mul, is.add _ _ _ (Int.mul_nonneg (by omega) h) h, ih, Semiring.pow_succ]

theorem mul (a b : α) (n : Int) (h : 0 ≤ n) : f (a * b) n = f a n * f b n := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is, is, is, CommSemiring.mul_pow]

theorem one (n : Int) (h : 0 ≤ n) : f 1 n = 1 := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is, Semiring.one_pow]

attribute [local instance] Ring.intCast

theorem intCast (a n : Int) (h : 0 ≤ n) : f (a : α) n = (pow a n : Int) := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is, pow_natCast, Ring.intCast_pow]

theorem ofNat (a : Nat) (n : Int) (h : 0 ≤ n) : f (OfNat.ofNat a) n = (pow (OfNat.ofNat a) n : Int) := by
  rw [← is.intCast _ n h, Ring.intCast_ofNat]

variable [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α]

theorem nonneg (a : α) (n : Int) (ha : 0 ≤ a) (h : 0 ≤ n) : 0 ≤ f a n := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is]; exact npow_nonneg ha k

theorem le_of_base_le (a b : α) (n : Int) (ha : 0 ≤ a) (ab : a ≤ b) (h : 0 ≤ n) : f a n ≤ f b n := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is, is]; clear h
  induction k with
  | zero => rw [Semiring.pow_zero, Semiring.pow_zero]; exact le_refl _
  | succ k ih =>
    rw [Semiring.pow_succ, Semiring.pow_succ]
    exact le_trans (OrderedRing.mul_le_mul_of_nonneg_left ab (is a k ▸ is.nonneg a k ha (by omega)))
      (OrderedRing.mul_le_mul_of_nonneg_right ih (le_trans ha ab))

theorem mul_le_of_base_le (a b : α) (n : Int) (ha : 0 ≤ a) (ab : a ≤ b) (h : 1 ≤ n) : f a n * b ≤ f b n * a := by
  have peel (c : α) : f c n = f c (n - 1) * c := by
    have := is.add c (n - 1) 1 (by omega) (by omega)
    rwa [Int.sub_add_cancel, show f c 1 = c from (is c 1).trans (Semiring.pow_one c)] at this
  rw [peel a, peel b, Semiring.mul_assoc, Semiring.mul_assoc, CommSemiring.mul_comm b]
  exact OrderedRing.mul_le_mul_of_nonneg_right (is.le_of_base_le a b _ ha ab (by omega))
    (OrderedRing.mul_nonneg ha (le_trans ha ab))

theorem one_le (a : α) (n : Int) (ha : 1 ≤ a) (h : 0 ≤ n) : 1 ≤ f a n :=
  is.one n h ▸ is.le_of_base_le 1 a n OrderedRing.zero_le_one ha h

theorem le_one (a : α) (n : Int) (ha : 0 ≤ a) (small : a ≤ 1) (h : 0 ≤ n) : f a n ≤ 1 :=
  is.one n h ▸ is.le_of_base_le a 1 n ha small h

theorem le_of_exponent_le (a : α) (m n : Int) (ha : 1 ≤ a) (hm : 0 ≤ m) (h : m ≤ n) : f a m ≤ f a n := by
  have := OrderedRing.mul_le_mul_of_nonneg_left (is.one_le a (n - m) ha (by omega))
    (is.nonneg a m (le_trans OrderedRing.zero_le_one ha) hm)
  rwa [Semiring.mul_one, ← is.add _ _ _ hm (by omega), show m + (n - m) = n by omega] at this

theorem mul_le_of_exponent_lt (a : α) (m n : Int) (ha : 1 ≤ a) (hm : 0 ≤ m) (h : m < n) : f a m * a ≤ f a n := by
  have := is.le_of_exponent_le a (m + 1) n ha (by omega) h
  rwa [is.add _ _ _ hm (by omega), show f a 1 = a from (is a 1).trans (Semiring.pow_one a)] at this

/-- Bernoulli's inequality. -/
theorem tangent_le (a : α) (n : Int) (ha : 0 ≤ a) (h : 0 ≤ n) : 1 + (n : α) * (a - 1) ≤ f a n := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is]; clear h is
  induction k with
  | zero => rw [Int.natCast_zero, Ring.intCast_zero]; grind only
  | succ k ih =>
    have grown := OrderedRing.mul_le_mul_of_nonneg_right ih ha
    have square := OrderedRing.mul_nonneg (OrderedRing.nonneg_intCast_of_nonneg (R := α) k (by omega))
      (OrderedRing.sq_nonneg (a := a - 1))
    rw [Semiring.pow_succ, Int.natCast_succ, Ring.intCast_add, Ring.intCast_one]
    generalize ((k : Int) : α) = m, a ^ k = p at grown square
    clear ih
    grind only

end IsPower

end Lakatos

import Lakatos.Laws.Binomial
import Lakatos.Laws.Powers

/-! # Rules that take casts out of extrema, and split powers, products and sums -/

namespace Lakatos
open Lean.Grind
attribute [local instance] Ring.intCast

variable {a b e m r : Int}

theorem min_eq_cast {x y : Rat} (hx : a = x) (hy : b = y) : min x y = (min a b : Int) := by
  subst hx hy
  simp only [Int.min_def, Rat.min_def, Rat.intCast_le_intCast]; split <;> rfl

theorem max_eq_cast {x y : Rat} (hx : a = x) (hy : b = y) : max x y = (max a b : Int) := by
  subst hx hy
  simp only [Int.max_def, Rat.max_def, Rat.intCast_le_intCast]; split <;> rfl

theorem abs_eq_cast {x : Rat} (hx : a = x) : abs x = (abs a : Int) := max_eq_cast hx (hx ▸ Rat.intCast_neg a)

theorem if_holds {c p q : Prop} {_ : Decidable c} (hc : c) (hp : p) : if c then p else q := by rwa [if_pos hc]

theorem ne_zero_of_mul_eq {α : Type} [CommRing α] {x y z : α} (h : x * y = z) (hz : z ≠ 0) : x ≠ 0 :=
  fun zero => hz (by rw [← h, zero, Semiring.zero_mul])

theorem sub_ne_zero {α : Type} [CommRing α] {x y : α} (h : x ≠ y) : x - y ≠ 0 := mt AddCommGroup.sub_eq_zero_iff.1 h

theorem gcd_of_eq_add {d : Int} (q : Int) (h : a = r + d * q) : gcd a d = gcd r d := by
  simp [h, gcd]

theorem binomial_two (h : 0 ≤ m) : binomial m 2 = m * (m - 1) / 2 := by
  have one := binomial_succ_right m 0
  have two := binomial_succ_right m 1
  rw [binomial_zero h] at one
  refine (Int.ediv_eq_of_eq_mul_right (by decide) ?_).symm
  grind only

theorem pow_of_neg (a e : Int) : pow (-a) e = pow (-1) e * pow a e := by rw [← mul_pow, Int.neg_one_mul]

theorem prod_npow {α : Type} [CommRing α] (f : Int → α) :
    ∀ i : Nat, (prod a b fun k => f k ^ i) = prod a b f ^ i
  | 0 => by
    simp only [Semiring.pow_zero]
    exact range_induction (P := fun b => prod a b (fun _ => (1 : α)) = 1) a (fun _ h => prod_empty _ h)
      (fun _ h ih => by rw [prod_succ _ h, ih, Semiring.mul_one]) b
  | i + 1 => by simp only [Semiring.pow_succ, prod_mul, prod_npow f i]

theorem sum_of_eq_mul {α : Type} [CommRing α] {f g : Int → α} {c : α} (h : ∀ k, f k = c * g k) :
    sum a b f = c * sum a b g := by rw [mul_sum, funext h]

/-- The terms of a sum, in `m` blocks of `d`. -/
theorem sum_blocks {α : Type} [CommRing α] {d : Int} (f : Int → α) (hd : 0 < d) (hm : 0 ≤ m) (hb : b = a + d * m - 1) :
    sum a b f = sum 0 (m - 1) fun j => sum 0 (d - 1) fun i => f (i + (a + d * j)) := by
  subst hb
  refine induction_from (P := fun m => sum a (a + d * m - 1) f = sum 0 (m - 1) _) 0
    (by rw [sum_empty f (by omega), sum_empty _ (by omega)]) (fun m hm ih => ?_) m hm
  have := Int.mul_nonneg (Int.le_of_lt hd) hm
  rw [Int.add_sub_cancel, sum_last _ hm, ← ih, ← sum_shift, Int.mul_add,
    sum_split (b := a + d * m - 1) f (by omega) (by omega)]
  congr 2 <;> omega

variable {α : Type} [Field α] {x : α}

theorem prod_div (f g : Int → α) : (prod a b fun k => f k / g k) = prod a b f / prod a b g := by
  induction b using range_induction a with
  | empty b hb => simp only [prod_empty (α := α) _ hb, Field.div_eq_mul_inv, Field.inv_one, Semiring.mul_one]
  | step b hb ih =>
    rw [prod_succ _ hb, prod_succ _ hb, prod_succ _ hb, ih]
    simp only [Field.div_eq_mul_inv, Field.inv_mul, Semiring.mul_assoc, CommSemiring.mul_left_comm]

theorem zpow_of_neg (x : α) (e : Int) : zpow (-x) e = zpow (-1 : α) e * zpow x e := by
  rw [← mul_zpow, Ring.neg_mul, Semiring.one_mul]

theorem zpow_eq_mul (hx : x ≠ 0) (h : e = m + r) : zpow x e = zpow x m * zpow x r :=
  h ▸ zpow_add_of_ne_zero hx m r

theorem zpow_eq_div (hx : x ≠ 0) (h : e = m - r) : zpow x e = zpow x m / zpow x r := by
  rw [zpow_eq_mul hx (h.trans Int.sub_eq_add_neg), zpow_neg, Field.div_eq_mul_inv]

end Lakatos

import Lakatos.Algebra.Regular
import Lakatos.Sequences.Unfolding

/-!
# Rules that bring powers, quotients, binomials and ranges to a normal form

As in `Unfolding`, arguments are variables tied by equations, so a rule may spell them as it likes.
-/

namespace Lakatos
open Lean.Grind Algebra
attribute [local instance] Ring.intCast

variable {a b d e m n q r : Int}

theorem ediv_eq_add (hd : d ≠ 0) (h : a = r + d * q) : a / d = r / d + q := h ▸ Int.add_mul_ediv_left r q hd

theorem ediv_eq_of_mul (hd : d ≠ 0) (h : a = d * q) : a / d = q := Int.ediv_eq_of_eq_mul_right hd h

theorem abs_eq_self_of_int (h : 0 ≤ a) : abs a = a := by unfold abs; omega

theorem abs_eq_neg_of_int (h : a ≤ 0) : abs a = -a := by unfold abs; omega

theorem min_eq_cast {x y : Rat} (hx : a = x) (hy : b = y) : min x y = (min a b : Int) := by
  subst hx hy
  simp only [Int.min_def, Rat.min_def, Rat.intCast_le_intCast]; split <;> rfl

theorem max_eq_cast {x y : Rat} (hx : a = x) (hy : b = y) : max x y = (max a b : Int) := by
  subst hx hy
  simp only [Int.max_def, Rat.max_def, Rat.intCast_le_intCast]; split <;> rfl

theorem abs_eq_cast {x : Rat} (hx : a = x) : abs x = (abs a : Int) := max_eq_cast hx (hx ▸ Rat.intCast_neg a)

theorem pow_split (c : Int) (hm : 0 ≤ m) (hr : 0 ≤ r) (h : e = m * c + r) (hc : 0 ≤ c := by decide) :
    pow a e = pow a m ^ c.toNat * pow a r := by
  rw [h, pow_add a (Int.mul_nonneg hm hc) hr, pow_mul, ← pow_natCast, Int.toNat_of_nonneg hc]

theorem pow_peel (c : Int) (hr : 0 ≤ r) (h : e = r + c) (hc : 0 ≤ c := by decide) :
    pow a e = pow a r * a ^ c.toNat := by
  rw [h, pow_add a hr hc, ← pow_natCast, Int.toNat_of_nonneg hc]

theorem neg_one_pow_split (q : Int) (h : e = m + r + 2 * q) : pow (-1) e = pow (-1) m * pow (-1) r := by
  rw [← neg_one_pow_add, neg_one_pow, neg_one_pow, h, Int.add_mul_emod_self_left]

theorem binomial_reflect {k j : Int} (h : j = n - k) : binomial n k = binomial n j := h ▸ (binomial_symm n k).symm

theorem binomial_lower (k j : Int) (h : k = j + 1) : k * binomial n k = (n - j) * binomial n j :=
  h ▸ binomial_succ_right n j

theorem binomial_raise_top (m : Int) {k : Int} (hn : 0 ≤ n) (hm : n + 1 = m) :
    m * binomial n k = (m - k) * binomial m k := hm ▸ (binomial_succ_left hn k).symm

theorem binomial_raise_both (m j : Int) {k : Int} (hn : 0 ≤ n) (hm : n + 1 = m) (hj : k + 1 = j) :
    m * binomial n k = j * binomial m j := hm ▸ hj ▸ (binomial_succ_both hn k).symm

theorem fib_step (h : 2 ≤ n) (ha : n - 1 = a) (hb : n - 2 = b) : fib n = fib a + fib b := ha ▸ hb ▸ fib_of_two_le h

theorem lucas_step (h : 2 ≤ n) (ha : n - 1 = a) (hb : n - 2 = b) : lucas n = lucas a + lucas b :=
  ha ▸ hb ▸ lucas_of_two_le h

theorem factorial_step (h : 1 ≤ n) (ha : n - 1 = a) : factorial n = n * factorial a := ha ▸ factorial_pred h

section Ring
variable {α : Type} [CommRing α] {f : Int → α}

theorem sum_step (h : a ≤ b) (hn : b - 1 = n) : sum a b f = sum a n f + f b := hn ▸ sum_last f h

theorem prod_step (h : a ≤ b) (hn : b - 1 = n) : prod a b f = prod a n f * f b := hn ▸ prod_last f h

theorem sum_pad (hb : a ≤ b + 1) (hn : b ≤ n) (h : ∀ k, b + 1 ≤ k → k ≤ n → f k = 0) : sum a b f = sum a n f := by
  rw [sum_split f hb hn, sum_eq_zero h, Semiring.add_zero]

theorem sum_extend (h : a ≤ b ∧ n = a + 1) : sum n b f = sum a b f - f a := by
  rw [sum_first f h.1, h.2, Semiring.add_comm (f a), AddCommGroup.add_sub_cancel]

theorem prod_extend (h : a ≤ b ∧ n = a + 1) : f a * prod n b f = prod a b f := h.2 ▸ (prod_first f h.1).symm

theorem prod_translate {g : Int → α} (c : Int) (hends : m = a + c ∧ n = b + c) (h : ∀ k, f k = g (k + c)) :
    prod a b f = prod m n g := by
  rw [hends.1, hends.2, prod_shift, funext h]

theorem prod_mirror {g : Int → α} (c : Int) (hends : m = c - b ∧ n = c - a) (h : ∀ k, f k = g (c - k)) :
    prod a b f = prod m n g := by
  obtain ⟨rfl, rfl⟩ := hends
  refine range_induction (P := fun b => prod a b f = prod (c - b) (c - a) g) a (fun b hb => ?_) (fun b hb ih => ?_) b
  · rw [prod_empty f hb, prod_empty g (by omega)]
  · rw [prod_succ f hb, ih, h, CommSemiring.mul_comm, prod_extend (by omega)]

end Ring

variable {α : Type} [Field α] {x : α}

theorem zpow_split (c : Int) (hm : 0 ≤ m) (hr : 0 ≤ r) (h : e = m * c + r) (hc : 0 ≤ c := by decide) :
    zpow x e = zpow x m ^ c.toNat * zpow x r := by
  rw [h, zpow_add x (Int.mul_nonneg hm hc) hr, zpow_mul x hm hc, ← zpow_natCast, Int.toNat_of_nonneg hc]

theorem zpow_peel (c : Int) (hr : 0 ≤ r) (h : e = r + c) (hc : 0 ≤ c := by decide) :
    zpow x e = zpow x r * x ^ c.toNat := by
  rw [h, zpow_add x hr hc, ← zpow_natCast, Int.toNat_of_nonneg hc]

theorem zpow_eq_mul (hx : Regular x) (h : e = m + r) : zpow x e = zpow x m * zpow x r :=
  h ▸ zpow_add_of_ne_zero hx.field_ne_zero m r

theorem zpow_eq_div (hx : Regular x) (h : e = m - r) : zpow x e = zpow x m / zpow x r := by
  rw [zpow_eq_mul hx (h.trans Int.sub_eq_add_neg), zpow_neg, Field.div_eq_mul_inv]

theorem zpow_eq_cast (hx : (a : α) = x) (h : 0 ≤ e) : zpow x e = (pow a e : Int) := by
  rw [zpow, if_pos h, pow, Ring.intCast_pow, hx]

theorem zpow_neg_one_eq_cast : zpow (-1 : α) e = (pow (-1) e : Int) := by
  have inverse : (pow (-1) e : Int) * ((pow (-1) e : Int) : α) = 1 := by
    rw [← Ring.intCast_mul, neg_one_pow_mul_self, Ring.intCast_one]
  have power : (-1 : α) ^ e.natAbs = (pow (-1) e : Int) := by rw [pow, Ring.intCast_pow, Ring.intCast_neg_one]
  rw [zpow, power, ← Field.eq_inv_of_mul_eq_one inverse, ite_self]

end Lakatos

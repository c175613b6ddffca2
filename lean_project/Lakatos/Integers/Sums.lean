import Statements.Definitions
import Lakatos.Integers.Induction

/-! # Finite sums and products over a range of integers -/

namespace Lakatos
open Lean.Grind

section Sum
variable {α : Type} [Add α] [OfNat α 0] {a b : Int}

theorem sum_empty (f : Int → α) (h : b < a) : sum a b f = 0 := by
  rw [sum, show (b + 1 - a).toNat = 0 by omega, sumFrom]

theorem sum_succ (f : Int → α) (h : a ≤ b + 1) : sum a (b + 1) f = sum a b f + f (b + 1) := by
  rw [sum, show (b + 1 + 1 - a).toNat = (b + 1 - a).toNat + 1 by omega, sumFrom, sum]
  congr 2; omega

theorem sum_last (f : Int → α) (h : a ≤ b) : sum a b f = sum a (b - 1) f + f b := by
  simpa using sum_succ (a := a) (b := b - 1) f (by omega)

theorem sum_congr {f g : Int → α} (h : ∀ k, a ≤ k → k ≤ b → f k = g k) : sum a b f = sum a b g := by
  induction b using range_induction a with
  | empty b hb => rw [sum_empty f hb, sum_empty g hb]
  | step b hb ih => rw [sum_succ f hb, sum_succ g hb, ih fun k hk _ => h k hk (by omega), h _ hb (by omega)]

theorem sum_shift (f : Int → α) (a b c : Int) : sum (a + c) (b + c) f = sum a b fun k => f (k + c) := by
  induction b using range_induction a with
  | empty b hb => rw [sum_empty _ hb, sum_empty _ (by omega)]
  | step b hb ih => rw [sum_succ _ hb, ← ih, Int.add_right_comm, sum_succ _ (by omega)]

end Sum

section Product
variable {α : Type} [Mul α] [OfNat α 1] {a b : Int}

theorem prod_empty (f : Int → α) (h : b < a) : prod a b f = 1 := by
  rw [prod, show (b + 1 - a).toNat = 0 by omega, prodFrom]

theorem prod_succ (f : Int → α) (h : a ≤ b + 1) : prod a (b + 1) f = prod a b f * f (b + 1) := by
  rw [prod, show (b + 1 + 1 - a).toNat = (b + 1 - a).toNat + 1 by omega, prodFrom, prod]
  congr 2; omega

theorem prod_last (f : Int → α) (h : a ≤ b) : prod a b f = prod a (b - 1) f * f b := by
  simpa using prod_succ (a := a) (b := b - 1) f (by omega)

theorem prod_congr {f g : Int → α} (h : ∀ k, a ≤ k → k ≤ b → f k = g k) : prod a b f = prod a b g := by
  induction b using range_induction a with
  | empty b hb => rw [prod_empty f hb, prod_empty g hb]
  | step b hb ih => rw [prod_succ f hb, prod_succ g hb, ih fun k hk _ => h k hk (by omega), h _ hb (by omega)]

theorem prod_shift (f : Int → α) (a b c : Int) : prod (a + c) (b + c) f = prod a b fun k => f (k + c) := by
  induction b using range_induction a with
  | empty b hb => rw [prod_empty _ hb, prod_empty _ (by omega)]
  | step b hb ih => rw [prod_succ _ hb, ← ih, Int.add_right_comm, prod_succ _ (by omega)]

end Product

/-- A map that keeps `0` and `+`, such as a cast, goes through a sum. -/
theorem map_sum {α β : Type} [Add α] [OfNat α 0] [Add β] [OfNat β 0] (φ : α → β) (zero : φ 0 = 0)
    (add : ∀ x y, φ (x + y) = φ x + φ y) (a b : Int) (f : Int → α) : φ (sum a b f) = sum a b fun k => φ (f k) := by
  induction b using range_induction a with
  | empty b hb => rw [sum_empty _ hb, sum_empty _ hb, zero]
  | step b hb ih => rw [sum_succ _ hb, sum_succ _ hb, add, ih]

theorem map_prod {α β : Type} [Mul α] [OfNat α 1] [Mul β] [OfNat β 1] (φ : α → β) (one : φ 1 = 1)
    (mul : ∀ x y, φ (x * y) = φ x * φ y) (a b : Int) (f : Int → α) : φ (prod a b f) = prod a b fun k => φ (f k) := by
  induction b using range_induction a with
  | empty b hb => rw [prod_empty _ hb, prod_empty _ hb, one]
  | step b hb ih => rw [prod_succ _ hb, prod_succ _ hb, mul, ih]

theorem cast_sum (a b : Int) (f : Int → Int) : ((sum a b f : Int) : Rat) = sum a b fun k => (f k : Rat) :=
  map_sum (fun x : Int => (x : Rat)) rfl Rat.intCast_add a b f

theorem cast_prod (a b : Int) (f : Int → Int) : ((prod a b f : Int) : Rat) = prod a b fun k => (f k : Rat) :=
  map_prod (fun x : Int => (x : Rat)) rfl Rat.intCast_mul a b f

section Ring
variable {α : Type} [CommRing α] {a b c : Int}

theorem sum_single (f : Int → α) (a : Int) : sum a a f = f a := by
  rw [sum_last f (Int.le_refl a), sum_empty f (by omega), Semiring.add_comm, Semiring.add_zero]

theorem sum_split (f : Int → α) (hab : a ≤ b + 1) (hbc : b ≤ c) : sum a c f = sum a b f + sum (b + 1) c f := by
  refine induction_from (P := fun c => sum a c f = sum a b f + sum (b + 1) c f) b ?_ (fun c h ih => ?_) c hbc
  · rw [sum_empty (a := b + 1) f (by omega), Semiring.add_zero]
  · rw [sum_succ f (by omega), sum_succ f (by omega), ih, Semiring.add_assoc]

theorem sum_first (f : Int → α) (h : a ≤ b) : sum a b f = f a + sum (a + 1) b f := by
  rw [sum_split f (by omega) h, sum_single]

theorem mul_sum (x : α) (a b : Int) (f : Int → α) : x * sum a b f = sum a b fun k => x * f k :=
  map_sum (x * ·) (Semiring.mul_zero x) (Semiring.left_distrib x) a b f

theorem sum_mul (x : α) (a b : Int) (f : Int → α) : sum a b f * x = sum a b fun k => f k * x :=
  map_sum (· * x) (Semiring.zero_mul x) (Semiring.right_distrib · · x) a b f

theorem sum_neg (a b : Int) (f : Int → α) : (sum a b fun k => -f k) = -sum a b f :=
  (map_sum (fun x : α => -x) AddCommGroup.neg_zero AddCommGroup.neg_add a b f).symm

theorem sum_add (a b : Int) (f g : Int → α) : (sum a b fun k => f k + g k) = sum a b f + sum a b g := by
  induction b using range_induction a with
  | empty b hb => simp only [sum_empty (α := α) _ hb, Semiring.add_zero]
  | step b hb ih => simp only [sum_succ (α := α) _ hb, ih, Semiring.add_assoc, AddCommMonoid.add_left_comm]

theorem sum_sub (a b : Int) (f g : Int → α) : (sum a b fun k => f k - g k) = sum a b f - sum a b g := by
  simp only [Ring.sub_eq_add_neg, sum_add, sum_neg]

theorem sum_eq_zero {f : Int → α} (h : ∀ k, a ≤ k → k ≤ b → f k = 0) : sum a b f = 0 := by
  rw [sum_congr (g := fun k => 0 * f k) fun k ha hb => by rw [h k ha hb, Semiring.zero_mul], ← mul_sum,
    Semiring.zero_mul]

theorem sum_telescope (g : Int → α) (h : a ≤ b + 1) : (sum a b fun k => g (k + 1) - g k) = g (b + 1) - g a := by
  induction b using range_induction a with
  | empty b hb => rw [sum_empty _ hb, show b + 1 = a by omega, AddCommGroup.sub_self]
  | step b hb ih => rw [sum_succ _ hb, ih hb]; grind only

/-- The same terms in the opposite order. -/
theorem sum_reflect (f : Int → α) (a b c : Int) : sum (c - b) (c - a) f = sum a b fun k => f (c - k) := by
  induction b using range_induction a with
  | empty b hb => rw [sum_empty _ hb, sum_empty _ (by omega)]
  | step b hb ih =>
    rw [sum_succ _ hb, ← ih, sum_first f (by omega), Semiring.add_comm, show c - (b + 1) + 1 = c - b by omega]

theorem sum_comm (a b c d : Int) (f : Int → Int → α) :
    (sum a b fun i => sum c d fun j => f i j) = sum c d fun j => sum a b fun i => f i j := by
  induction b using range_induction a with
  | empty b hb => simp only [sum_empty (α := α) _ hb]; exact (sum_eq_zero fun _ _ _ => rfl).symm
  | step b hb ih => simp only [sum_succ (α := α) _ hb, ih, sum_add]

theorem prod_single (f : Int → α) (a : Int) : prod a a f = f a := by
  rw [prod_last f (Int.le_refl a), prod_empty f (by omega), Semiring.one_mul]

theorem prod_split (f : Int → α) (hab : a ≤ b + 1) (hbc : b ≤ c) : prod a c f = prod a b f * prod (b + 1) c f := by
  refine induction_from (P := fun c => prod a c f = prod a b f * prod (b + 1) c f) b ?_ (fun c h ih => ?_) c hbc
  · rw [prod_empty (a := b + 1) f (by omega), Semiring.mul_one]
  · rw [prod_succ f (by omega), prod_succ f (by omega), ih, Semiring.mul_assoc]

theorem prod_first (f : Int → α) (h : a ≤ b) : prod a b f = f a * prod (a + 1) b f := by
  rw [prod_split f (by omega) h, prod_single]

theorem prod_mul (a b : Int) (f g : Int → α) : (prod a b fun k => f k * g k) = prod a b f * prod a b g := by
  induction b using range_induction a with
  | empty b hb => simp only [prod_empty (α := α) _ hb, Semiring.mul_one]
  | step b hb ih => simp only [prod_succ (α := α) _ hb, ih, Semiring.mul_assoc, CommSemiring.mul_left_comm]

end Ring

section Int
variable {a b : Int} {f : Int → Int}

theorem sum_const (c : Int) (h : a ≤ b + 1) : (sum a b fun _ => c) = (b + 1 - a) * c := by
  rw [Int.sub_mul, ← sum_telescope (· * c) h]
  exact sum_congr fun k _ _ => by rw [Int.add_mul]; omega

theorem dvd_sum {d : Int} (h : ∀ k, a ≤ k → k ≤ b → d ∣ f k) : d ∣ sum a b f := by
  rw [sum_congr fun k ha hb => (Int.mul_ediv_cancel' (h k ha hb)).symm, ← mul_sum]
  exact Int.dvd_mul_right _ _

theorem dvd_prod {k : Int} (f : Int → Int) (ha : a ≤ k) (hb : k ≤ b) : f k ∣ prod a b f := by
  rw [prod_split f (by omega) hb, prod_last f ha]
  exact Int.dvd_trans (Int.dvd_mul_left _ _) (Int.dvd_mul_right _ _)

theorem int_sum_nonneg (h : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) : 0 ≤ sum a b f := by
  induction b using range_induction a with
  | empty b hb => rw [sum_empty _ hb]; decide
  | step b hb ih => exact sum_succ f hb ▸ Int.add_nonneg (ih fun k hk _ => h k hk (by omega)) (h _ hb (by omega))

theorem int_prod_pos (h : ∀ k, a ≤ k → k ≤ b → 0 < f k) : 0 < prod a b f := by
  induction b using range_induction a with
  | empty b hb => rw [prod_empty _ hb]; decide
  | step b hb ih => exact prod_succ f hb ▸ Int.mul_pos (ih fun k hk _ => h k hk (by omega)) (h _ hb (by omega))

end Int

end Lakatos

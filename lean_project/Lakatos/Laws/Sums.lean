import Lakatos.Integers.Induction
import Lakatos.Laws.Arithmetic

/-! # Finite sums and products over a range of integers -/

namespace Lakatos
open Std Lean.Grind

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

variable {f : Int → α} {m n : Int}

theorem sum_pad (hb : a ≤ b + 1) (hn : b ≤ n) (h : ∀ k, b + 1 ≤ k → k ≤ n → f k = 0) : sum a b f = sum a n f := by
  rw [sum_split f hb hn, sum_eq_zero h, Semiring.add_zero]

theorem sum_extend (h : a ≤ b ∧ n = a + 1) : sum n b f = sum a b f - f a := by
  rw [sum_first f h.1, h.2, Semiring.add_comm (f a), AddCommGroup.add_sub_cancel]

theorem prod_extend (h : a ≤ b ∧ n = a + 1) : prod a b f = f a * prod n b f := h.2 ▸ prod_first f h.1

theorem prod_translate {g : Int → α} (c : Int) (hends : m = a + c ∧ n = b + c) (h : ∀ k, f k = g (k + c)) :
    prod a b f = prod m n g := by
  rw [hends.1, hends.2, prod_shift, funext h]

theorem prod_mirror {g : Int → α} (c : Int) (hends : m = c - b ∧ n = c - a) (h : ∀ k, f k = g (c - k)) :
    prod a b f = prod m n g := by
  obtain ⟨rfl, rfl⟩ := hends
  refine range_induction (P := fun b => prod a b f = prod (c - b) (c - a) g) a (fun b hb => ?_) (fun b hb ih => ?_) b
  · rw [prod_empty f hb, prod_empty g (by omega)]
  · rw [prod_succ f hb, ih, h, CommSemiring.mul_comm, ← prod_extend (by omega)]

end Ring

section Ordered
variable {α : Type} [CommRing α] [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α]
variable {a b : Int} {f g : Int → α} {c : α}
attribute [local instance] Ring.intCast

omit [LawfulOrderLT α] in
theorem sum_le_sum (h : ∀ k, a ≤ k → k ≤ b → f k ≤ g k) : sum a b f ≤ sum a b g := by
  induction b using range_induction a with
  | empty b hb => rw [sum_empty _ hb, sum_empty _ hb]; exact le_refl _
  | step b hb ih =>
    rw [sum_succ _ hb, sum_succ _ hb]
    exact OrderedAdd.add_le_add (ih fun k _ _ => h k ‹_› (by omega)) (h _ hb (Int.le_refl _))

omit [LawfulOrderLT α] in
theorem sum_nonneg (h : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) : 0 ≤ sum a b f := by
  have := sum_le_sum h
  rwa [sum_eq_zero fun _ _ _ => rfl] at this

omit [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] in
theorem sum_eq_count_mul (c : α) (h : a ≤ b + 1) : (sum a b fun _ => c) = (b + 1 - a : Int) * c := by
  have := sum_telescope (fun k => (k : α) * c) h
  rw [sum_congr (g := fun _ => c) fun k _ _ => by rw [Ring.intCast_add, Ring.intCast_one]; grind only] at this
  rw [this, Ring.intCast_sub]; grind only

omit [LawfulOrderLT α] in
theorem count_mul_le_sum (h : ∀ k, a ≤ k → k ≤ b → c ≤ f k) (ab : a ≤ b + 1) : (b + 1 - a : Int) * c ≤ sum a b f :=
  sum_eq_count_mul c ab ▸ sum_le_sum h

omit [LawfulOrderLT α] in
theorem sum_le_count_mul (h : ∀ k, a ≤ k → k ≤ b → f k ≤ c) (ab : a ≤ b + 1) : sum a b f ≤ (b + 1 - a : Int) * c :=
  sum_eq_count_mul c ab ▸ sum_le_sum h

theorem sum_lt_sum (h : ∀ k, a ≤ k → k ≤ b → f k < g k) (ab : a ≤ b) : sum a b f < sum a b g := by
  rw [sum_last _ ab, sum_last _ ab]
  exact lt_of_le_of_lt (OrderedAdd.add_le_left (sum_le_sum fun k _ _ => le_of_lt (h k ‹_› (by omega))) _)
    (OrderedAdd.add_lt_right _ (h b ab (Int.le_refl b)))

theorem sum_lt_steps (g : Int → α) (h : ∀ k, a ≤ k → k ≤ b → f k < g (k + 1) - g k) (ab : a ≤ b) :
    sum a b f < g (b + 1) - g a := sum_telescope g (a := a) (b := b) (by omega) ▸ sum_lt_sum h ab

theorem steps_lt_sum (g : Int → α) (h : ∀ k, a ≤ k → k ≤ b → g (k + 1) - g k < f k) (ab : a ≤ b) :
    g (b + 1) - g a < sum a b f := sum_telescope g (a := a) (b := b) (by omega) ▸ sum_lt_sum h ab

omit [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] in
theorem mul_sum_eq_steps (g : Int → α) (h : ∀ k, a ≤ k → k ≤ b → c * f k = g (k + 1) - g k) (ab : a ≤ b + 1) :
    c * sum a b f = g (b + 1) - g a := by rw [mul_sum, sum_congr h, sum_telescope g ab]

omit [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] in
theorem prod_closed (P : α → Prop) (one : P 1) (mul : ∀ x y, P x → P y → P (x * y))
    (h : ∀ k, a ≤ k → k ≤ b → P (f k)) : P (prod a b f) := by
  induction b using range_induction a with
  | empty b hb => rwa [prod_empty _ hb]
  | step b hb ih => rw [prod_succ _ hb]; exact mul _ _ (ih fun k _ _ => h k ‹_› (by omega)) (h _ hb (Int.le_refl _))

omit [LawfulOrderLT α] in
theorem prod_pos (h : ∀ k, a ≤ k → k ≤ b → 0 < f k) : 0 < prod a b f :=
  prod_closed (0 < ·) OrderedRing.zero_lt_one (fun _ _ => OrderedRing.mul_pos) h

theorem prod_nonneg (h : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) : 0 ≤ prod a b f :=
  prod_closed (0 ≤ ·) OrderedRing.zero_le_one (fun _ _ => OrderedRing.mul_nonneg) h

theorem one_le_prod (h : ∀ k, a ≤ k → k ≤ b → 1 ≤ f k) : 1 ≤ prod a b f :=
  prod_closed (1 ≤ ·) (le_refl _) (fun x _ p q =>
    le_trans (show 1 ≤ x * 1 by rwa [Semiring.mul_one])
      (OrderedRing.mul_le_mul_of_nonneg_left q (le_trans OrderedRing.zero_le_one p))) h

theorem prod_ne_zero (h : ∀ k, a ≤ k → k ≤ b → f k ≠ 0) : prod a b f ≠ 0 :=
  prod_closed (· ≠ 0) (pos_ne_zero OrderedRing.zero_lt_one) (fun _ _ => mul_ne_zero) h

theorem sum_pos (h : ∀ k, a ≤ k → k ≤ b → 0 < f k) (ab : a ≤ b) : 0 < sum a b f := by
  have := sum_lt_sum h ab
  rwa [sum_eq_zero fun _ _ _ => rfl] at this

theorem last_le_sum (h : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) (ab : a ≤ b) : f b ≤ sum a b f := by
  have := sum_nonneg (b := b - 1) fun k _ _ => h k ‹_› (by omega)
  rw [sum_last f ab]; clear h
  grind only

end Ordered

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

end Int

end Lakatos

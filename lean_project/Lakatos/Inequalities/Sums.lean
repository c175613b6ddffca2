import Lakatos.Inequalities.Means
import Lakatos.Real.Radicals
import Lakatos.Sequences.Recurrences

/-! # The classical inequalities, for any number of terms -/

namespace Lakatos
open Std Lean.Grind
attribute [local instance] Semiring.natCast Ring.intCast

variable {α : Type} [Field α] {f g h : Int → α} {a b n : Int} {c s : α}

theorem prod_of_casts (a b : Int) (f : Int → Int) : (prod a b fun k => (f k : α)) = (prod a b f : Int) := by
  induction b using range_induction a with
  | empty b hb => rw [prod_empty _ hb, prod_empty _ hb, Ring.intCast_one]
  | step b hb ih => rw [prod_succ _ hb, prod_succ _ hb, ih, Ring.intCast_mul]

private theorem prod_const (c : α) (count : 0 ≤ n ∧ n = b + 1 - a) : (prod a b fun _ => c) = zpow c n := by
  obtain ⟨hn, same⟩ := count
  obtain rfl : b = a + n - 1 := by omega
  refine induction_from (P := fun n => prod a (a + n - 1) (fun _ => c) = zpow c n) 0 ?_ (fun n hn ih => ?_) n hn
  · rw [prod_empty _ (by omega), zpow_zero]
  · rw [show a + (n + 1) - 1 = a + n - 1 + 1 by omega, prod_succ _ (by omega), ih, zpow_succ c hn]

theorem sum_ones (count : 0 ≤ n ∧ n = b + 1 - a) : (sum a b fun _ => (1 : α)) = n := by
  have := sum_telescope (a := a) (b := b) (fun k => (k : α)) (by omega)
  rw [count.2, Ring.intCast_sub, ← this]
  exact sum_congr fun k _ _ => by rw [Ring.intCast_add, Ring.intCast_one]; clear this; grobner

variable [LE α] [LT α] [LawfulOrderLT α] [IsLinearOrder α] [OrderedRing α]

theorem term_le_sum {k : Int} (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) (low : a ≤ k) (high : k ≤ b) : f k ≤ sum a b f := by
  have before := last_le_sum (b := k) (fun j _ _ => each j ‹_› (by omega)) low
  have after := sum_nonneg (a := k + 1) (b := b) fun j _ _ => each j (by omega) ‹_›
  rw [sum_split f (by omega) high]; clear each; grind only

private theorem holder_sums (p : Nat) (positive : 0 < p)
    (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k ∧ 0 ≤ g k ∧ 0 ≤ h k ∧ f k ^ (p + 1) ≤ g k ^ p * h k) :
    0 ≤ sum a b f ∧ 0 ≤ sum a b g ∧ 0 ≤ sum a b h ∧ sum a b f ^ (p + 1) ≤ sum a b g ^ p * sum a b h := by
  induction b using range_induction a with
  | empty b hb => simp only [sum_empty (α := α) _ hb, Semiring.pow_succ, le_refl, and_self]
  | step b hb ih =>
    simp only [sum_succ (α := α) _ hb]
    exact holder_add p _ (ih fun k low _ => each k low (by omega)) (each _ hb (by omega)) ⟨positive, rfl⟩

theorem holder_cubes (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k ∧ 0 ≤ g k ∧ 0 ≤ h k ∧ f k ^ 3 ≤ g k ^ 2 * h k) :
    sum a b f ^ 3 ≤ sum a b g ^ 2 * sum a b h := (holder_sums 2 (by decide) each).2.2.2

theorem holder_fourths (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k ∧ 0 ≤ g k ∧ 0 ≤ h k ∧ f k ^ 4 ≤ g k ^ 3 * h k) :
    sum a b f ^ 4 ≤ sum a b g ^ 3 * sum a b h := (holder_sums 3 (by decide) each).2.2.2

theorem cauchy_schwarz (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ g k ∧ 0 ≤ h k ∧ f k ^ 2 ≤ g k * h k) :
    sum a b f ^ 2 ≤ sum a b g * sum a b h := by
  have ⟨u, size⟩ : ∃ u : Int → α, ∀ k, 0 ≤ u k ∧ u k ^ 2 = f k ^ 2 ∧ f k ≤ u k ∧ -f k ≤ u k := by
    classical
    exact ⟨fun k => if 0 ≤ f k then f k else -f k, fun k => by clear each; dsimp only; split <;> grind only⟩
  have bound := (holder_sums (f := u) (g := g) (h := h) 1 (by decide) fun k low high => by
    rw [Semiring.pow_one, (size k).2.1]; exact ⟨(size k).1, each k low high⟩).2.2.2
  have above := sum_le_sum (a := a) (b := b) fun k _ _ => (size k).2.2.1
  have below := sum_le_sum (a := a) (b := b) fun k _ _ => (size k).2.2.2
  rw [sum_neg] at below
  clear each size
  have := mul_nonneg (x := sum a b u - sum a b f) (y := sum a b u + sum a b f) (by grind only) (by grind only)
  grind only

theorem chebyshev (count : 0 ≤ n ∧ n = b + 1 - a)
    (alike : ∀ m, a ≤ m → m ≤ b → ∀ k, a ≤ k → k ≤ m → 0 ≤ (f m - f k) * (g m - g k)) :
    sum a b f * sum a b g ≤ n * sum a b fun k => f k * g k := by
  rw [← sum_ones count]; clear count
  induction b using range_induction a with
  | empty b hb => simp only [sum_empty (α := α) _ hb, le_refl]
  | step b hb ih =>
    have earlier := ih fun m low _ => alike m low (by omega)
    have pairs := sum_nonneg (a := a) (b := b) fun k low _ => alike (b + 1) hb (by omega) k low (by omega)
    rw [sum_congr (g := fun k => f (b + 1) * g (b + 1) * 1 - f (b + 1) * g k - g (b + 1) * f k + f k * g k)
      fun _ _ _ => by clear ih alike; grobner, sum_add, sum_sub, sum_sub, ← mul_sum, ← mul_sum, ← mul_sum] at pairs
    simp only [sum_succ (α := α) _ hb]
    clear ih alike; grind only

/-- The factors all lie on the side of `1` that `s` gives. -/
theorem weierstrass (s : α) (side : s * s = 1) (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k ∧ 0 ≤ s * (f k - 1)) :
    1 + sum a b (fun k => f k - 1) ≤ prod a b f ∧ prod a b f * (1 - sum a b fun k => f k - 1) ≤ 1 := by
  suffices _ ∧ 0 ≤ s * (prod a b f - 1) ∧ 0 ≤ s * sum a b fun k => f k - 1 from this.1
  have alike {x y : α} (p : 0 ≤ s * x) (q : 0 ≤ s * y) : 0 ≤ x * y :=
    (show s * x * (s * y) = x * y by clear each; grobner) ▸ mul_nonneg p q
  induction b using range_induction a with
  | empty b hb => rw [sum_empty _ hb, prod_empty _ hb]; clear each alike side; grind only
  | step b hb ih =>
    have earlier := fun k low (_ : k ≤ b) => each k low (by omega)
    have ⟨⟨_, _⟩, product, total⟩ := ih earlier
    have ⟨last, near⟩ := each _ hb (by omega)
    have positive := prod_nonneg fun k low high => (earlier k low high).1
    have := alike product near
    have := mul_nonneg positive (add_nonneg (alike total near) (alike near near))
    have := mul_nonneg product last
    rw [sum_succ _ hb, prod_succ _ hb]
    clear ih each earlier alike side
    refine ⟨⟨?_, ?_⟩, ?_, ?_⟩ <;> grind only

theorem prod_le_prod (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k ∧ f k ≤ g k) : prod a b f ≤ prod a b g := by
  suffices 0 ≤ prod a b f ∧ _ from this.2
  induction b using range_induction a with
  | empty b hb => rw [prod_empty _ hb, prod_empty _ hb]; exact ⟨le_of_lt OrderedRing.zero_lt_one, le_refl _⟩
  | step b hb ih =>
    rw [prod_succ _ hb, prod_succ _ hb]
    exact mul_bounds (ih fun k low _ => each k low (by omega)) (each _ hb (by omega))

theorem prod_le_prod_sq (c : α) (count : 0 ≤ n ∧ n = b + 1 - a)
    (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k ∧ c ^ 2 * f k ≤ g k ^ 2) : zpow c n ^ 2 * prod a b f ≤ prod a b g ^ 2 := by
  simp only [Semiring.pow_two, ← prod_const c count, ← prod_mul] at each ⊢
  exact prod_le_prod fun k low high =>
    ⟨mul_nonneg (mul_self_nonneg c) (each k low high).1, (each k low high).2⟩

/-- The mean, which is `0` if there are no terms. -/
private theorem exists_mean (count : 0 ≤ n ∧ n = b + 1 - a) (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) :
    ∃ m, 0 ≤ m ∧ sum a b f = n * m ∧ prod a b f ≤ zpow m n := by
  by_cases none : n = 0
  · refine ⟨0, le_refl _, by rw [sum_empty _ (by omega), Semiring.mul_zero], ?_⟩
    rw [prod_empty _ (by omega), none, zpow_zero]; exact le_refl _
  · have positive : (0 : α) < n := intCast_pos (by omega)
    refine ⟨_, div_nonneg (sum_nonneg each) (le_of_lt positive), ?_, count.2 ▸ prod_le_mean_pow each (by omega)⟩
    rw [CommSemiring.mul_comm, Field.div_mul_cancel (pos_ne_zero positive)]

theorem pow_mul_prod_le (count : 0 ≤ n ∧ n = b + 1 - a) (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) :
    zpow (n : α) n * prod a b f ≤ zpow (sum a b f) n := by
  have ⟨m, _, total, bound⟩ := exists_mean count each
  rw [total, mul_zpow]
  exact OrderedRing.mul_le_mul_of_nonneg_left bound (zpow_nonneg (intCast_nonneg count.1) n)

theorem prod_le_pow (count : 0 ≤ n ∧ n = b + 1 - a) (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) (small : sum a b f ≤ n * c) :
    prod a b f ≤ zpow c n := by
  have ⟨m, low, total, bound⟩ := exists_mean count each
  by_cases none : n = 0
  · rwa [none, zpow_zero] at bound ⊢
  refine le_trans bound (isPower_zpow.le_of_base_le m c n low (Classical.byContradiction fun no => ?_) count.1)
  exact not_le_of_gt (OrderedRing.mul_lt_mul_of_pos_left (not_le.1 no) (intCast_pos (by omega))) (total ▸ small)

theorem mul_le_sum (count : 0 ≤ n ∧ n = b + 1 - a) (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) (large : zpow c n ≤ prod a b f) :
    n * c ≤ sum a b f := by
  have ⟨m, low, total, bound⟩ := exists_mean count each
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le count.1
  rw [total]
  obtain rfl | positive := n.eq_zero_or_pos
  · rw [Int.natCast_zero, Ring.intCast_zero, Semiring.zero_mul, Semiring.zero_mul]; exact le_refl _
  rw [zpow_natCast] at large bound
  exact OrderedRing.mul_le_mul_of_nonneg_left (le_of_npow_le n low (le_trans large bound) positive) (intCast_nonneg count.1)

theorem Real.mul_root_le_sum {f : Int → Real} (count : 0 ≤ n ∧ n = b + 1 - a) (each : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k)
    (some : 1 ≤ n) : n * rpow (prod a b f) (1 / (n : Rat)) ≤ sum a b f := by
  refine mul_le_sum count each (le_of_eq ?_)
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le count.1
  rw [rpow, Rat.div_def, Rat.one_mul, Rat.num_inv, Rat.den_inv, Rat.num_intCast, Rat.den_intCast, if_neg (by omega),
    Int.sign_eq_one_of_pos (by omega), Int.one_mul, zpow_natCast, zpow_natCast, Semiring.pow_one]
  exact (radical_spec (by omega) (.inl (prod_nonneg each))).1

end Lakatos

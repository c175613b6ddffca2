import Lakatos.Laws.Arithmetic
import Lakatos.Laws.Powers
import Lakatos.Laws.Sums
import Lakatos.Real.Continuity

/-! # The inequalities of Hölder and of the means -/

namespace Lakatos
open Std Lean.Grind
attribute [local instance] Semiring.natCast Ring.intCast

variable {α : Type} [Field α] [LE α] [LT α] [LawfulOrderLT α] [IsLinearOrder α] [OrderedRing α] {s t x y z u v w : α}

theorem npow_le_npow (low : 0 ≤ x) (h : x ≤ y) : ∀ p : Nat, x ^ p ≤ y ^ p
  | 0 => by rw [Semiring.pow_zero, Semiring.pow_zero]; exact le_refl _
  | p + 1 => by
    rw [Semiring.pow_succ, Semiring.pow_succ]
    exact le_trans (OrderedRing.mul_le_mul_of_nonneg_right (npow_le_npow low h p) low)
      (OrderedRing.mul_le_mul_of_nonneg_left h (npow_nonneg (le_trans low h) p))

theorem le_of_npow_le (p : Nat) (low : 0 ≤ y) (h : x ^ p ≤ y ^ p) (positive : 0 < p := by decide) : x ≤ y := by
  obtain ⟨p, rfl⟩ := Nat.exists_eq_add_one.2 positive
  refine Classical.byContradiction fun no => ?_
  have less : y < x := by clear h; grind only
  have first := OrderedRing.mul_le_mul_of_nonneg_right (npow_le_npow low (le_of_lt less) p) low
  have second := OrderedRing.mul_lt_mul_of_pos_left less (npow_pos (lt_of_le_of_lt low less) p)
  rw [← Semiring.pow_succ] at first second
  exact not_le_of_gt (lt_of_le_of_lt first second) h

theorem zpow_le_self {n : Int} (low : 0 ≤ x) (high : x ≤ 1) (h : 1 ≤ n) : zpow x n ≤ x := by
  have := OrderedRing.mul_le_mul_of_nonneg_right (isPower_zpow.le_one x (n - 1) low high (by omega)) low
  rwa [← zpow_pred x h, Semiring.one_mul] at this

/-- A power lies above its tangent at `s`. -/
private theorem tangent_le_npow (hs : 0 ≤ s) (hx : 0 ≤ x) (p : Nat) : s ^ p * ((p + 1) * x - p * s) ≤ x ^ p * x := by
  induction p with
  | zero => simp only [Semiring.pow_zero, Semiring.natCast_zero]; grind only
  | succ p ih =>
    have scaled := OrderedRing.mul_le_mul_of_nonneg_right ih hx
    have gap := mul_nonneg (mul_nonneg (npow_nonneg hs p) (OrderedRing.natCast_nonneg (a := p + 1))) (mul_self_nonneg (x - s))
    simp only [Semiring.pow_succ, Semiring.natCast_add, Semiring.natCast_one] at gap ⊢
    generalize s ^ p = a, x ^ p = b, (p : α) = n at *
    grind only

private theorem holder_tangent {p : Nat} (ht : 0 ≤ t) (h : 0 ≤ x ∧ 0 ≤ y ∧ 0 ≤ z ∧ x ^ (p + 1) ≤ y ^ p * z) (positive : 0 < p) :
    t ^ p * ((p + 1) * x - p * (t * y)) ≤ z := by
  obtain ⟨hx, hy, hz, h⟩ := h
  by_cases zero : y = 0
  · have : x ≤ 0 := le_of_npow_le (p + 1) (le_refl 0) (positive := p.succ_pos) <| by
      obtain ⟨q, rfl⟩ := Nat.exists_eq_add_one.2 positive
      simpa only [zero, Semiring.pow_succ (0 : α), Semiring.mul_zero, Semiring.zero_mul] using h
    rw [zero, le_antisymm this hx]; generalize t ^ p = a; clear h; grind only
  · have tangent := tangent_le_npow (mul_nonneg ht hy) hx p
    rw [CommSemiring.mul_pow, ← Semiring.pow_succ, CommSemiring.mul_comm (t ^ p), Semiring.mul_assoc] at tangent
    exact Classical.byContradiction fun no => not_le_of_gt
      (OrderedRing.mul_lt_mul_of_pos_left (not_le.1 no) (npow_pos (lt_of_le_of_ne hy (Ne.symm zero)) p)) (le_trans tangent h)

/-- Hölder's inequality, one summand at a time. For `p = 1` it is that of Cauchy and Schwarz. -/
theorem holder_add (p q : Nat) (first : 0 ≤ x ∧ 0 ≤ y ∧ 0 ≤ z ∧ x ^ q ≤ y ^ p * z)
    (second : 0 ≤ u ∧ 0 ≤ v ∧ 0 ≤ w ∧ u ^ q ≤ v ^ p * w) (next : 0 < p ∧ q = p + 1 := by decide) :
    0 ≤ x + u ∧ 0 ≤ y + v ∧ 0 ≤ z + w ∧ (x + u) ^ q ≤ (y + v) ^ p * (z + w) := by
  obtain ⟨positive, rfl⟩ := next
  have hx := add_nonneg first.1 second.1
  have hy := add_nonneg first.2.1 second.2.1
  refine ⟨hx, hy, add_nonneg first.2.2.1 second.2.2.1, ?_⟩
  by_cases zero : y + v = 0
  · have vanishes {x y z : α} (h : x ^ (p + 1) ≤ y ^ p * z) (low : 0 ≤ x) (zero : y = 0) : x = 0 := by
      obtain ⟨q, rfl⟩ := Nat.exists_eq_add_one.2 positive
      refine le_antisymm (le_of_npow_le (q + 1 + 1) (le_refl 0) ?_ (Nat.succ_pos _)) low
      simpa only [zero, Semiring.pow_succ (0 : α), Semiring.mul_zero, Semiring.zero_mul] using h
    have ⟨_, a, _⟩ := first; have ⟨_, b, _⟩ := second
    have both : y = 0 ∧ v = 0 := ⟨le_antisymm (by grind only) a, le_antisymm (by grind only) b⟩
    rw [vanishes first.2.2.2 first.1 both.1, vanishes second.2.2.2 second.1 both.2, Semiring.add_zero, Semiring.pow_succ,
      Semiring.mul_zero]
    exact mul_nonneg (npow_nonneg hy p) (add_nonneg first.2.2.1 second.2.2.1)
  · obtain ⟨t, ht, same⟩ : ∃ t, 0 ≤ t ∧ t * (y + v) = x + u := ⟨_, div_nonneg hx hy, by clear first second; grind only⟩
    have a := holder_tangent ht first positive
    have b := holder_tangent ht second positive
    have sum : t ^ p * (x + u) ≤ z + w := by
      have : t ^ p * ((p + 1) * x - p * (t * y)) + t ^ p * ((p + 1) * u - p * (t * v)) = t ^ p * (x + u) := by
        clear first second a b; generalize t ^ p = c; grobner
      exact this ▸ OrderedAdd.add_le_add a b
    have := OrderedRing.mul_le_mul_of_nonneg_left sum (npow_nonneg hy p)
    rwa [← Semiring.mul_assoc, ← CommSemiring.mul_pow, CommSemiring.mul_comm _ t, same, ← Semiring.pow_succ] at this

theorem mul_bounds (first : 0 ≤ x ∧ x ≤ y) (second : 0 ≤ u ∧ u ≤ v) : 0 ≤ x * u ∧ x * u ≤ y * v :=
  ⟨mul_nonneg first.1 second.1, le_trans (OrderedRing.mul_le_mul_of_nonneg_right first.2 second.1)
    (OrderedRing.mul_le_mul_of_nonneg_left second.2 (le_trans first.1 first.2))⟩

theorem le_of_powers {p : Nat} (small : x ^ p ≤ u) (low : 0 ≤ y) (large : v ≤ y ^ p) (h : u ≤ v)
    (positive : 0 < p := by decide) : x ≤ y := le_of_npow_le p low (le_trans small (le_trans h large)) positive

theorem lt_of_powers {p : Nat} (small : x ^ p ≤ u) (low : 0 ≤ y) (large : v ≤ y ^ p) (h : u < v) : x < y :=
  not_le.1 fun no => not_le_of_gt h (le_trans large (le_trans (npow_le_npow low no p) small))

private theorem holder_pos {p q : Nat} (large : 0 ≤ w ∧ 0 ≤ y ∧ 0 ≤ z ∧ w ^ q ≤ y ^ p * z) (weight : 0 < w) : 0 < z :=
  lt_of_le_of_ne large.2.2.1 fun zero => not_le_of_gt (npow_pos weight q) <| by
    simpa only [← zero, Semiring.mul_zero] using large.2.2.2

theorem le_of_holder {p q : Nat} (small : x ^ p ≤ u) (large : 0 ≤ w ∧ 0 ≤ y ∧ 0 ≤ z ∧ w ^ q ≤ y ^ p * z) (weight : 0 < w)
    (h : u * z ≤ w ^ q) (positive : 0 < p := by decide) : x ≤ y :=
  le_of_powers small large.2.1 (le_refl _) (positive := positive) <| Classical.byContradiction fun no =>
    not_le_of_gt (OrderedRing.mul_lt_mul_of_pos_right (not_le.1 no) (holder_pos large weight)) (le_trans h large.2.2.2)

theorem lt_of_holder {p q : Nat} (small : x ^ p ≤ u) (large : 0 ≤ w ∧ 0 ≤ y ∧ 0 ≤ z ∧ w ^ q ≤ y ^ p * z) (weight : 0 < w)
    (h : u * z < w ^ q) : x < y :=
  lt_of_powers small large.2.1 (le_refl _) <| not_le.1 fun no => not_le_of_gt h <|
    le_trans large.2.2.2 (OrderedRing.mul_le_mul_of_nonneg_right no (le_of_lt (holder_pos large weight)))

theorem Real.exists_sq {x : Real} (h : 0 ≤ x) : ∃ y, 0 ≤ y ∧ y ^ 2 = x := ⟨_, Real.sqrt_nonneg x, Real.sq_sqrt h⟩

/-- The geometric mean is at most the arithmetic one. -/
theorem prod_le_mean_pow {f : Int → α} {a b : Int} (h : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) (ab : a ≤ b) :
    prod a b f ≤ zpow (sum a b f / (b + 1 - a : Int)) (b + 1 - a) := by
  have key (n : Nat) (h : ∀ k, a ≤ k → k ≤ a + n → 0 ≤ f k) (m : α) (mean : sum a (a + n) f = (n + 1) * m) :
      prod a (a + n) f ≤ m ^ (n + 1) := by
    induction n generalizing m with
    | zero =>
      simp only [Int.add_zero, sum_single, prod_single, Semiring.natCast_zero] at mean ⊢
      clear h; grind only
    | succ n ih =>
      have count : (0 : α) < (n + 1 : Nat) := OrderedRing.pos_natCast_of_pos _ n.succ_pos
      have earlier : ∀ k, a ≤ k → k ≤ a + n → 0 ≤ f k := fun k low _ => h k low (by omega)
      have last := h (a + n + 1) (by omega) (by omega)
      rw [Int.natCast_succ, ← Int.add_assoc] at mean ⊢
      rw [sum_succ f (by omega)] at mean
      rw [prod_succ f (by omega), Semiring.pow_succ]
      obtain ⟨s, hs, before⟩ : ∃ s, 0 ≤ s ∧ sum a (a + n) f = (n + 1 : Nat) * s :=
        ⟨_, div_nonneg (sum_nonneg earlier) (le_of_lt count), by
          rw [CommSemiring.mul_comm, Field.div_eq_mul_inv, Semiring.mul_assoc, Field.inv_mul_cancel (pos_ne_zero count),
            Semiring.mul_one]⟩
      have hm : 0 ≤ m := Classical.byContradiction fun no => not_le_of_gt
        (OrderedRing.mul_neg_of_pos_of_neg (add_pos_of_pos_of_nonneg count (le_of_lt OrderedRing.zero_lt_one)) (not_le.1 no))
        (mean ▸ add_nonneg (sum_nonneg earlier) last)
      have step := tangent_le_npow hs hm (n + 1)
      rw [← mean, before, AddCommMonoid.add_comm _ (f _), AddCommGroup.add_sub_cancel] at step
      rw [Semiring.natCast_add, Semiring.natCast_one] at before
      exact le_trans (OrderedRing.mul_le_mul_of_nonneg_right (ih earlier s before) last) step
  obtain ⟨n, rfl⟩ := Int.le.dest ab
  have count : (0 : α) < (n + 1 : Nat) := OrderedRing.pos_natCast_of_pos _ n.succ_pos
  rw [show a + n + 1 - a = (n + 1 : Nat) by omega, zpow_natCast, Ring.intCast_natCast]
  refine key n h _ ?_
  rw [Semiring.natCast_add, Semiring.natCast_one] at count ⊢
  clear key h; grind only

end Lakatos

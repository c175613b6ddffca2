import Statements.Decisions
import Lakatos.Integers.Computation
import Lakatos.Integers.Factorisation
import Lakatos.Laws.Roots

/-! # Where a square, a power or the totient takes a given value -/

namespace Lakatos
open Lean.Grind

theorem eq_isqrt_or_neg {z d : Int} (h : z * z = d) : z = isqrt d ∨ z = -isqrt d := by
  have root (a : Int) (natural : 0 ≤ a) : isqrt (a * a) = a := isqrt_eq natural (Int.le_refl _) (by grind only)
  subst h
  by_cases natural : 0 ≤ z
  · exact .inl (root z natural).symm
  · rw [← Int.neg_mul_neg, root (-z) (by omega)]; omega

theorem nonneg_of_square {z d : Int} (h : z * z = d) : 0 ≤ d := by
  have := OrderedRing.sq_nonneg (a := z)
  grind only

theorem zpow_zpow {g : Rat} (nonzero : g ≠ 0) (m n : Int) : zpow (zpow g m) n = zpow g (m * n) := by
  have natural (k : Nat) : zpow (zpow g m) k = zpow g (m * k) := by
    induction k with
    | zero => simp only [Int.natCast_zero, Int.mul_zero, zpow_zero]
    | succ k ih =>
      rw [Int.natCast_succ, zpow_succ _ (by omega), ih, Int.mul_add, Int.mul_one, zpow_add_of_ne_zero nonzero]
  obtain ⟨k, rfl | rfl⟩ := n.eq_nat_or_neg
  · exact natural k
  · rw [Int.mul_neg, zpow_neg, zpow_neg, natural]

/-- A power of `c = g ^ j`, with an exponent that is linear in `x`, in terms of `g ^ x`. -/
theorem zpow_in_terms_of {c e} (g d : Rat) (x j a b : Int) (m k : Nat) (linear : e = a * x + b)
    (check : g ≠ 0 ∧ c = zpow g j ∧ d = zpow g (j * b) ∧ j * a + m = k) :
    zpow c e * zpow g x ^ m = d * zpow g x ^ k := by
  obtain ⟨nonzero, rfl, rfl, degrees⟩ := check
  simp only [← zpow_natCast, zpow_zpow nonzero, ← zpow_add_of_ne_zero nonzero]
  congr 1
  grind only

theorem zpow_le_zpow_of_le {g : Rat} {m n : Int} (large : 1 ≤ g) (h : m ≤ n) : zpow g m ≤ zpow g n := by
  have positive : 0 < g := by grind only
  have := OrderedRing.mul_le_mul_of_nonneg_right (isPower_zpow.one_le g (n - m) large (by omega))
    (zpow_nonneg (Std.le_of_lt positive) m)
  rwa [zpow_sub_of_ne_zero (by grind only), Semiring.one_mul] at this

/-- `pairs` has 1 with its totient, and with each number its prime multiples, as long as their totients are kept.
If what is kept is at most `most` and takes in its divisors, it has every number whose totient is kept. -/
theorem mem_of_totient_kept (keep : Int → Prop) (most : Int) (pairs : List (Int × Int))
    (bounded : ∀ t, keep t → t ≤ most) (downward : ∀ s t, 0 < t → s ∣ t → keep t → keep s) (one : (1, 1) ∈ pairs)
    (closed : ∀ d, 1 ≤ d → d ≤ most → keep d → Prime (d + 1) → ∀ pair ∈ pairs,
      let t := (if d + 1 ∣ pair.1 then d + 1 else d) * pair.2
      keep t → ((d + 1) * pair.1, t) ∈ pairs) :
    ∀ n, 0 < n → keep (totient n) → (n, totient n) ∈ pairs := by
  have below : ∀ n, 0 < n → ∀ p, Prime p → p ∣ n → p - 1 ∣ totient n := by
    refine prime_induction (fun p hp unit => absurd unit hp.not_dvd_one) fun q n hq positive ih p hp divides => ?_
    rw [hq.totient_mul (by omega)]
    by_cases old : p ∣ n
    · exact Int.dvd_trans (ih p hp old) (Int.dvd_mul_left _ _)
    · have := hp.1
      obtain rfl : p = q := by have := hq.2 p (by omega) ((hp.dvd_mul.1 divides).resolve_right old); omega
      rw [if_neg old]; exact Int.dvd_mul_right _ _
  refine prime_induction (fun _ => totient_one ▸ one) fun p n hp positive ih kept => ?_
  have := hp.1
  have whole : 0 < p * n := Int.mul_pos (by omega) positive
  have lower (s : Int) (h : s ∣ totient (p * n)) := downward s _ (totient_pos whole) h kept
  have factor := lower _ (below _ whole p hp (Int.dvd_mul_right p n))
  have product := hp.totient_mul (Int.le_of_lt positive)
  have step := closed (p - 1) (by omega) (bounded _ factor) factor (by simpa using hp) _
    (ih (lower _ (product ▸ Int.dvd_mul_left _ _)))
  simp only [Int.sub_add_cancel, ← product] at step
  exact step kept

/-- What is to be computed of the `pairs`, for the `values` to hold each number whose totient is `wanted`. -/
def ListsTotients (keep wanted : Int → Prop) (most : Int) (pairs : List (Int × Int)) (values : List Int) : Prop :=
  (1, 1) ∈ pairs ∧ (∀ pair ∈ pairs, wanted pair.2 → pair.1 ∈ values) ∧
    ∀ d, 1 ≤ d → d ≤ most → keep d → Prime (d + 1) → ∀ pair ∈ pairs,
      keep ((if d + 1 ∣ pair.1 then d + 1 else d) * pair.2) →
        ((d + 1) * pair.1, (if d + 1 ∣ pair.1 then d + 1 else d) * pair.2) ∈ pairs

instance {keep wanted : Int → Prop} [DecidablePred keep] [DecidablePred wanted] {most pairs values} :
    Decidable (ListsTotients keep wanted most pairs values) :=
  @instDecidableAnd _ _ inferInstance <| @instDecidableAnd _ _ inferInstance <| @decidableForallBetween _ _ _ fun _ =>
    inferInstance

theorem oneOf_of_totient_eq {n : Int} (m : Int) (pairs : List (Int × Int)) (values : List Int) (positive : 0 < n)
    (h : totient n = m) (check : ListsTotients (· ∣ m) (· = m) m pairs values) : OneOf n values :=
  oneOf_iff.2 <| check.2.1 _ (mem_of_totient_kept (· ∣ m) m pairs (fun _ => Int.le_of_dvd (h ▸ totient_pos positive))
    (fun _ _ _ => Int.dvd_trans) check.1 check.2.2 n positive (h ▸ Int.dvd_refl _)) h

theorem oneOf_of_totient_le {n : Int} (m : Int) (pairs : List (Int × Int)) (values : List Int) (positive : 0 < n)
    (h : totient n ≤ m) (check : ListsTotients (· ≤ m) (· ≤ m) m pairs values) : OneOf n values :=
  oneOf_iff.2 <| check.2.1 _ (mem_of_totient_kept (· ≤ m) m pairs (fun _ => id)
    (fun _ _ ht divides => Int.le_trans (Int.le_of_dvd ht divides)) check.1 check.2.2 n positive h) h

end Lakatos

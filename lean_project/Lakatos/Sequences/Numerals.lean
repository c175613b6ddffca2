import Lakatos.Laws.Powers
import Lakatos.Laws.Sums

/-! # Sums with few terms that are not 0, and numbers whose digits repeat -/

namespace Lakatos.Classes

variable {a b c d : Int}

theorem cast_eq_div (h : c * a = b) (nonzero : c ≠ 0 := by decide) : (a : Rat) = (b : Rat) / (c : Rat) := by
  rw [← h, Rat.intCast_mul, Rat.mul_comm, Rat.mul_div_cancel (intCast_ne_zero nonzero)]

section Indicators
variable {α : Type} [Lean.Grind.CommRing α]

theorem sum_exchange (F : Int → Int → α) :
    (sum a b fun i => sum c d fun j => F i j) = sum c d fun j => sum a b fun i => F i j := by
  induction b using range_induction a with
  | empty b hb => rw [sum_empty _ hb, sum_eq_zero fun _ _ _ => sum_empty _ hb]
  | step b hb ih => rw [sum_succ _ hb, ih, ← sum_add]; exact sum_congr fun j _ _ => (sum_succ (F · j) hb).symm

/-- A sum whose terms are 0 but for one. -/
theorem sum_only {f : Int → α} (k : Int) (range : a ≤ k ∧ k ≤ b) (h : ∀ j, j ≠ k → f j = 0) : sum a b f = f k := by
  rw [sum_split (b := k) f (by omega) range.2, sum_last f range.1, sum_eq_zero fun j _ _ => h j (by omega),
    sum_eq_zero fun j _ _ => h j (by omega), Lean.Grind.Semiring.add_zero, Lean.Grind.AddCommMonoid.zero_add]

end Indicators

/-- The function that is `height` at each `(place, height)`, and 0 elsewhere. -/
def spikes : List (Int × Int) → Int → Int
  | [], _ => 0
  | (place, height) :: others, i => (if i = place then height else 0) + spikes others i

def weighed (u : Int → Int) : List (Int × Int) → Int
  | [] => 0
  | (place, height) :: others => height * u place + weighed u others

private theorem sum_spikes (u : Int → Int) (jumps : List (Int × Int)) :
    ∃ far : Int, ∀ low high, low ≤ -far → far ≤ high → (sum low high fun i => spikes jumps i * u i) = weighed u jumps := by
  induction jumps with
  | nil => exact ⟨0, fun _ _ _ _ => sum_eq_zero fun _ _ _ => Int.zero_mul _⟩
  | cons jump others ih =>
    obtain ⟨far, ih⟩ := ih
    refine ⟨max far jump.1.natAbs, fun low high _ _ => ?_⟩
    simp only [spikes, weighed, Int.add_mul, sum_add, ih low high (by omega) (by omega)]
    rw [sum_only jump.1 (by omega) fun _ h => by simp [h], if_pos rfl]

/-- The function on `a..b`, and 0 outside. -/
def within (a b : Int) (w : Int → Int) (i : Int) : Int := if a ≤ i then if i ≤ b then w i else 0 else 0

private theorem within_eq {w : Int → Int} {i : Int} : within a b w i = if a ≤ i ∧ i ≤ b then w i else 0 := by grind [within]

private theorem sum_within (w u : Int → Int) {low high : Int} (h : low ≤ a + d ∧ a ≤ b + 1 ∧ b + d ≤ high) :
    (sum low high fun i => (if a ≤ i - d ∧ i - d ≤ b then w (i - d) else 0) * u i) = sum a b fun i => w i * u (i + d) := by
  rw [sum_split (b := a + d - 1) _ (by omega) (by omega), sum_eq_zero fun _ _ _ => by rw [if_neg (by omega), Int.zero_mul],
    ← sum_pad (b := b + d) (by omega) (by omega) fun _ _ _ => by rw [if_neg (by omega), Int.zero_mul],
    Int.zero_add, Int.sub_add_cancel, sum_shift]
  exact sum_congr fun _ _ _ => by rw [Int.add_sub_cancel, if_pos (by omega)]

/-- A number with the digits `w`, which repeat after `d` places but for a few `jumps`. Less its own shift by `d`, only
those are left. -/
theorem sum_digits {f : Int → Int} (w exponent : Int → Int) (base d m : Int) (jumps : List (Int × Int))
    (terms : ∀ i, f i = w i * pow base (exponent i))
    (exponents : a ≤ b + 1 ∧ ∀ i, a ≤ i → i ≤ b → 0 ≤ exponent i ∧ exponent (i + d) = exponent i + m)
    (repeats : ∀ i, within a b w (i - d) - within a b w i = spikes jumps i)
    (scale : 0 ≤ m ∧ c = pow base m - 1 := by decide) :
    c * sum a b f = weighed (fun i => pow base (exponent i)) jumps := by
  obtain ⟨far, spiked⟩ := sum_spikes (fun i => pow base (exponent i)) jumps
  have still := @sum_within a b 0
  simp only [Int.sub_zero, Int.add_zero] at still
  rw [← spiked (min (-far) (min a (a + d))) (max far (max b (b + d))) (by omega) (by omega)]
  simp only [← repeats, within_eq, Int.sub_mul, sum_sub]
  rw [sum_within _ _ (by omega), still _ _ (by omega), ← sum_sub, mul_sum]
  refine sum_congr fun i low high => ?_
  obtain ⟨natural, shifted⟩ := exponents.2 i low high
  rw [terms, shifted, pow_add _ natural scale.1, scale.2]
  grind only

end Lakatos.Classes

import Lakatos.Real.Basic

/-!
# The intermediate value theorem, and square roots
-/

namespace Lakatos.Real
open Std Lean.Grind

variable {a b x y : Real} {f g : Real → Real}

/-- `P` holds throughout some interval around `x`. -/
def Near (x : Real) (P : Real → Prop) : Prop := ∃ δ, 0 < δ ∧ ∀ y, x - δ ≤ y → y ≤ x + δ → P y

theorem Near.imp₂ {P Q R : Real → Prop} : Near x P → Near x Q → (∀ y, P y → Q y → R y) → Near x R :=
  fun ⟨α, _, p⟩ ⟨β, _, q⟩ h =>
    have ⟨δ, pos, _, _⟩ : ∃ δ, 0 < δ ∧ δ ≤ α ∧ δ ≤ β := ⟨min α β, by clear p q h; grind⟩
    ⟨δ, pos, fun y _ _ => h y (p y (by grind only) (by grind only)) (q y (by grind only) (by grind only))⟩

def Continuous (f : Real → Real) : Prop := ∀ x ε, 0 < ε → Near x fun y => f x - ε ≤ f y ∧ f y ≤ f x + ε

namespace Continuous

theorem const (c : Real) : Continuous fun _ => c := fun _ ε h => ⟨ε, h, fun _ _ _ => by grind only⟩

theorem id : Continuous fun x => x := fun _ ε h => ⟨ε, h, fun _ p q => ⟨p, q⟩⟩

theorem add (p : Continuous f) (q : Continuous g) : Continuous fun x => f x + g x := fun x ε _ =>
  (p x (ε / 2) (by grind only)).imp₂ (q x (ε / 2) (by grind only)) fun _ => by grind only

private theorem within_mul (hx : -a ≤ x ∧ x ≤ a) (hy : -b ≤ y ∧ y ≤ b) : -(a * b) ≤ x * y ∧ x * y ≤ a * b := by
  have ⟨p, q, r, s⟩ : 0 ≤ a - x ∧ 0 ≤ a + x ∧ 0 ≤ b - y ∧ 0 ≤ b + y := by grind only
  have := OrderedRing.mul_nonneg p r; have := OrderedRing.mul_nonneg p s
  have := OrderedRing.mul_nonneg q r; have := OrderedRing.mul_nonneg q s
  constructor <;> grind only

theorem mul (p : Continuous f) (q : Continuous g) : Continuous fun x => f x * g x := by
  intro x ε hε
  have share (c : Real) : ∃ C δ, (-C ≤ c - 1 ∧ c + 1 ≤ C) ∧ 0 < δ ∧ C * δ = ε / 2 := by
    have ⟨C, h⟩ : ∃ C, -C ≤ c - 1 ∧ c + 1 ≤ C := ⟨max c (-c) + 1, by grind⟩
    have pos : 0 < C := by grind only
    exact ⟨C, ε / 2 * C⁻¹, h, OrderedRing.mul_pos (by grind only) (Field.IsOrdered.inv_pos_iff.2 pos), by grind only⟩
  have ⟨A, α, _, hα, eα⟩ := share (f x)
  have ⟨B, β, _, hβ, eβ⟩ := share (g x)
  refine ((p x 1 OrderedRing.zero_lt_one).imp₂ (p x β hβ) fun _ => And.intro).imp₂ (q x α hα) fun y _ _ => ?_
  clear share p q
  have h₁ := eα ▸ @within_mul A α (f y) (g y - g x) (by clear eα eβ; grind only) (by clear eα eβ; grind only)
  have h₂ := eβ ▸ @within_mul B β (g x) (f y - f x) (by clear eα eβ; grind only) (by clear eα eβ; grind only)
  clear eα eβ
  constructor <;> grind only

theorem neg (p : Continuous f) : Continuous fun x => -f x := fun x ε h =>
  (p x ε h).imp₂ (p x ε h) fun _ => by grind only

theorem sub (p : Continuous f) (q : Continuous g) : Continuous fun x => f x - g x := by
  simpa only [Ring.sub_eq_add_neg] using p.add q.neg

theorem div_const (p : Continuous f) (c : Real) : Continuous fun x => f x / c := by
  simpa only [Field.div_eq_mul_inv] using p.mul (const c⁻¹)

theorem pow (p : Continuous f) : ∀ n : Nat, Continuous fun x => f x ^ n
  | 0 => by simpa only [Semiring.pow_zero] using const 1
  | n + 1 => by simpa only [Semiring.pow_succ] using (p.pow n).mul p

/-- The intermediate value theorem. The root is the least upper bound of the points where `f` is at most `0`. -/
theorem exists_root (h : Continuous f) (ab : a ≤ b) (fa : f a ≤ 0) (fb : 0 ≤ f b) : ∃ x, a ≤ x ∧ x ≤ b ∧ f x = 0 := by
  have ⟨s, upper, least⟩ := exists_least_upper_bound (fun x => x ≤ b ∧ f x ≤ 0) ⟨a, ab, fa⟩ ⟨b, fun _ h => h.1⟩
  have sb := least b fun _ h => h.1
  refine ⟨s, upper a ⟨ab, fa⟩, sb, le_antisymm (not_lt.1 fun pos => ?_) (not_lt.1 fun neg => ?_)⟩
  · have ⟨δ, _, near⟩ := h s (f s / 2) (by grind only)
    have := least (s - δ) fun y hy => by have := upper y hy; have := near y; clear upper least near; grind only
    clear upper least near; grind only
  · have ⟨δ, _, near⟩ := h s (-f s / 2) (by grind only)
    have := upper b; have := upper (s + δ); have := near b; have := near (s + δ)
    clear upper least near; grind only

/-- The intermediate value theorem, whichever way `f` crosses `0`. -/
theorem exists_root_of_mul_nonpos (h : Continuous f) (ab : a ≤ b) (sign : f a * f b ≤ 0) :
    ∃ x, a ≤ x ∧ x ≤ b ∧ f x = 0 := by
  have : f a ≤ 0 ∧ 0 ≤ f b ∨ -f a ≤ 0 ∧ 0 ≤ -f b := by have := @OrderedRing.mul_pos_iff Real _ _ _ _ _ _ (f a) (f b); grind only
  rcases this with ⟨p, q⟩ | ⟨p, q⟩
  · exact h.exists_root ab p q
  · have ⟨x, ax, xb, _⟩ := h.neg.exists_root ab p q
    exact ⟨x, ax, xb, by grind only⟩

end Continuous

end Real

open Real in
/-- Proves `Continuous f` where `f` is written as a polynomial. -/
scoped macro "polynomial_continuous" : tactic =>
  `(tactic| repeat' with_reducible first
    | exact Continuous.const _ | exact Continuous.id | apply Continuous.add | apply Continuous.sub
    | apply Continuous.mul | apply Continuous.neg | apply Continuous.pow | apply Continuous.div_const)

namespace Real
open Std Lean.Grind

variable {x y : Real}

theorem sqrt_spec (x : Real) : 0 ≤ sqrt x ∧ sqrt x ^ 2 = max x 0 := by
  refine Classical.epsilon_spec (p := fun y => 0 ≤ y ∧ y ^ 2 = max x 0) ?_
  have h : 0 ≤ max x 0 := by grind
  generalize max x 0 = c at h
  have := OrderedRing.sq_nonneg (a := c)
  have ⟨y, h, _, _⟩ := Continuous.exists_root (f := fun y => y ^ 2 - c) (a := 0) (b := c + 1)
    (by polynomial_continuous) (by grind only) (by grind only) (by grind only)
  exact ⟨y, h, by grind only⟩

theorem sqrt_nonneg (x : Real) : 0 ≤ sqrt x := (sqrt_spec x).1

theorem sq_sqrt (h : 0 ≤ x) : sqrt x ^ 2 = x := by rw [(sqrt_spec x).2]; grind

theorem sqrt_pos (h : 0 < x) : 0 < sqrt x := lt_of_le_of_ne (sqrt_nonneg x) fun zero => by
  have := sq_sqrt (le_of_lt h)
  rw [← zero] at this
  grind only

theorem sqrt_eq_iff (h : 0 ≤ x) : sqrt x = y ↔ 0 ≤ y ∧ y ^ 2 = x := by
  refine ⟨fun e => e ▸ ⟨sqrt_nonneg x, sq_sqrt h⟩, fun ⟨_, _⟩ => ?_⟩
  have := sqrt_nonneg x; have := sq_sqrt h
  cases Field.of_mul_eq_zero (a := sqrt x - y) (b := sqrt x + y) (by grind only) <;> grind only

theorem sqrt_of_nonpos (h : x ≤ 0) : sqrt x = 0 :=
  Field.of_pow_eq_zero _ 2 (by rw [(sqrt_spec x).2]; grind)

end Lakatos.Real

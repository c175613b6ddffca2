import Lakatos.Laws.Sums

/-!
# Induction along a recurrence, and telescoping

A sequence that obeys a recurrence of order `d + 1` is `0` once its first `d + 1` terms are. A sum whose terms depend on
its bound obeys the recurrence that its terms obey up to a difference `g (k + 1) - g k`.
-/

namespace Lakatos
open Lean.Grind
attribute [local instance] Ring.intCast

/-- `P a ∧ P (a + 1) ∧ ⋯ ∧ P (a + d)`, grouped to the left. -/
def Window (P : Int → Prop) (a : Int) : Nat → Prop
  | 0 => P a
  | d + 1 => Window P a d ∧ P (a + OfNat.ofNat (d + 1))

instance Window.decidable (P : Int → Prop) [DecidablePred P] (a : Int) : ∀ d, Decidable (Window P a d)
  | 0 => inferInstanceAs (Decidable (P a))
  | d + 1 => @instDecidableAnd _ _ (decidable P a d) inferInstance

theorem window_iff {P : Int → Prop} {a : Int} : ∀ {d : Nat}, Window P a d ↔ ∀ n, a ≤ n → n ≤ a + d → P n
  | 0 => ⟨fun h n _ _ => (show a = n by omega) ▸ h, fun h => h a (by omega) (by omega)⟩
  | d + 1 => by
    rw [Window, window_iff, show OfNat.ofNat (d + 1) = ((d + 1 : Nat) : Int) from rfl]
    refine ⟨fun h n low _ => ?_, fun h => ⟨fun n low _ => h n low (by omega), h _ (by omega) (by omega)⟩⟩
    exact if early : n ≤ a + d then h.1 n low early else (show a + (d + 1 : Nat) = n by omega) ▸ h.2

theorem window_induction (P : Int → Prop) (a : Int) (d : Nat) (first : Window P a d)
    (step : ∀ n, a ≤ n → Window P n d → P (n + OfNat.ofNat (d + 1))) : ∀ n, a ≤ n → P n := by
  refine strong_induction_from a fun n hn ih => ?_
  by_cases early : n ≤ a + d
  · exact window_iff.1 first n hn early
  · have : P (n - (d + 1 : Nat) + (d + 1 : Nat)) :=
      step _ (by omega) (window_iff.2 fun m _ _ => ih m (by omega) (by omega))
    rwa [Int.sub_add_cancel] at this

theorem natural_or_negative (n : Int) : ∃ q : Int, 0 ≤ q ∧ (q = n ∨ -q - 1 = n) :=
  if h : 0 ≤ n then ⟨n, h, .inl rfl⟩ else ⟨-n - 1, by omega⟩

variable {α : Type} [CommRing α] {a b : Int} {f g : Int → α} {s t : α}

theorem weighted_sum (c : α) (h : sum a b f = s) : (sum a b fun k => c * f k) = c * s := by rw [← h, mul_sum]

theorem add_weighted_sum (hf : sum a b f = s) (c : α) (hg : sum a b g = t) :
    (sum a b fun k => f k + c * g k) = s + c * t := by rw [sum_add, hf, weighted_sum c hg]

theorem sum_of_casts (a b : Int) (f : Int → Int) : (sum a b fun k => (f k : α)) = (sum a b f : Int) :=
  (map_sum (fun x : Int => (x : α)) Ring.intCast_zero Ring.intCast_add a b f).symm

theorem sum_eq_cast {g : Int → Int} (h : ∀ k, (g k : α) = f k) : sum a b f = (sum a b g : Int) := by
  rw [← sum_of_casts, funext h]

theorem telescopes (a b : Int) (g : Int → α) (hs : sum a b f = s) (hab : a ≤ b + 1)
    (h : ∀ k, a ≤ k → k ≤ b → f k = g (k + 1) - g k) : s = g (b + 1) - g a := by
  rw [← hs, sum_congr h, sum_telescope g hab]

end Lakatos

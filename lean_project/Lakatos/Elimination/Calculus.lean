import Lakatos.Real.Continuity

/-!
# A function rises where its derivative is positive
-/

namespace Lakatos.Real
open Std Lean.Grind

variable {a b u w : Real} {f f' : Real → Real}

/-- At each point the difference quotient extends continuously, with the value of `f'`. -/
def HasDerivative (f f' : Real → Real) : Prop :=
  ∀ x, ∃ g, Continuous g ∧ g x = f' x ∧ ∀ y, f y = f x + (y - x) * g y

namespace HasDerivative

theorem continuous (h : HasDerivative f f') : Continuous f := by
  have ⟨g, smooth, _, e⟩ := h 0
  rw [funext e]
  exact (Continuous.const _).add ((Continuous.id.sub (.const _)).mul smooth)

theorem const (c : Real) : HasDerivative (fun _ => c) fun _ => 0 :=
  fun _ => ⟨fun _ => 0, .const 0, rfl, fun _ => by grind only⟩

theorem horner (h : HasDerivative f f') (c : Real) : HasDerivative (fun t => t * f t + c) fun t => f t + t * f' t := by
  intro x
  have ⟨g, smooth, at_x, e⟩ := h x
  exact ⟨fun y => f y + x * g y, h.continuous.add ((Continuous.const x).mul smooth), by simp only [at_x],
    fun y => by have := e y; clear e; grind only⟩

theorem neg (h : HasDerivative f f') : HasDerivative (fun t => -f t) fun t => -f' t := by
  intro x
  have ⟨g, smooth, at_x, e⟩ := h x
  exact ⟨fun y => -g y, smooth.neg, congrArg _ at_x, fun y => by have := e y; clear e; grind only⟩

private theorem exists_gt (h : HasDerivative f f') (pos : 0 < f' u) (uw : u < w) : ∃ y, u < y ∧ y ≤ w ∧ f u < f y := by
  have ⟨g, smooth, at_u, e⟩ := h u
  have ⟨δ, _, near⟩ := smooth u (f' u / 2) (by clear e; grind only)
  have ⟨y, uy, yw, close⟩ : ∃ y, u < y ∧ y ≤ w ∧ y ≤ u + δ := ⟨min w (u + δ), by clear e near; grind⟩
  have steep := (near y (by clear e near; grind only) close).1
  have e := e y
  clear near
  have := OrderedRing.mul_pos (a := y - u) (b := g y) (by grind only) (by grind only)
  generalize (y - u) * g y = rise at *
  exact ⟨y, uy, yw, by grind only⟩

/-- Were `f` to fall from `u` to `w`, it could not rise at the last point where it is halfway down. -/
private theorem le_of_pos (h : HasDerivative f f') (pos : ∀ t, u < t → t < w → 0 < f' t) (uw : u ≤ w) : f u ≤ f w := by
  refine not_lt.1 fun falls => ?_
  have ⟨m, low, high⟩ : ∃ m, f w < m ∧ m < f u := ⟨(f u + f w) / 2, by clear pos; grind only⟩
  have ⟨c, uc, cw, half⟩ := ((Continuous.const m).sub h.continuous).exists_root uw (by clear pos; grind only)
    (by clear pos; grind only)
  have start : c ≤ w ∧ m ≤ f c := ⟨cw, by clear pos; grind only⟩
  have ⟨s, upper, least⟩ := exists_least_upper_bound (fun x => x ≤ w ∧ m ≤ f x) ⟨c, start⟩ ⟨w, fun _ k => k.1⟩
  have cs := upper c start
  have sw := least w fun _ k => k.1
  have pos := pos s
  have above : m ≤ f s := not_lt.1 fun below => by
    have ⟨δ, _, near⟩ := h.continuous s ((m - f s) / 2) (by clear upper least; grind only)
    have := least (s - δ) fun y hy => by have := upper y hy; have := near y; clear upper least near; grind only
    clear upper least near; grind only
  have inside : u < s ∧ s < w := by clear upper least; grind only
  have ⟨y, sy, yw, rises⟩ := h.exists_gt (pos inside.1 inside.2) inside.2
  exact not_lt.2 (upper y ⟨yw, le_trans above (le_of_lt rises)⟩) sy

theorem lt_of_pos (h : HasDerivative f f') (pos : ∀ t, u < t → t < w → 0 < f' t) (uw : u < w) : f u < f w := by
  have ⟨m, um, mw⟩ : ∃ m, u < m ∧ m < w := ⟨(u + w) / 2, by clear pos; grind only⟩
  have ⟨y, my, yw, rises⟩ := h.exists_gt (pos m um mw) mw
  have := h.le_of_pos (fun t p q => pos t p (lt_trans q mw)) (le_of_lt um)
  have := h.le_of_pos (fun t p q => pos t (lt_trans um (lt_trans my p)) q) yw
  clear pos; grind only

end HasDerivative

/-- `P` holds of all large numbers. -/
def Eventually (P : Real → Prop) : Prop := ∃ m, ∀ t, m ≤ t → P t

theorem Eventually.imp₂ {P Q R : Real → Prop} : Eventually P → Eventually Q → (∀ t, P t → Q t → R t) → Eventually R :=
  fun ⟨m, p⟩ ⟨n, q⟩ h =>
    have ⟨k, mk, nk⟩ : ∃ k, m ≤ k ∧ n ≤ k := ⟨max m n, by clear p q h; grind⟩
    ⟨k, fun t kt => h t (p t (le_trans mk kt)) (q t (le_trans nk kt))⟩

theorem Eventually.imp {P Q : Real → Prop} (p : Eventually P) (h : ∀ t, P t → Q t) : Eventually Q :=
  p.imp₂ p fun t k _ => h t k

theorem Eventually.gt (m : Real) : Eventually (m < ·) := ⟨m + 1, fun _ _ => by grind only⟩

theorem Eventually.horner (pos : 0 < a) (h : Eventually (a ≤ f ·)) (c : Real) : Eventually fun t => 1 ≤ t * f t + c := by
  refine (h.imp₂ (.gt 0) fun _ => And.intro).imp₂ (.gt ((1 - c) * a⁻¹)) fun t ⟨large, positive⟩ far => ?_
  have p := (Field.IsOrdered.mul_inv_lt_iff_lt_mul _ _ pos).1 far
  have q := OrderedRing.mul_le_mul_of_nonneg_left large (le_of_lt positive)
  clear far
  grind only

end Lakatos.Real

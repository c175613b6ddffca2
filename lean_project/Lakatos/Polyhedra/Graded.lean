import Lakatos.Polyhedra.Laurent

/-!
# Generating functions of weights

`Graded q k degree W p` says that `q(t) * ∑ₓ W x * t ^ degree x = p(t)`, where `q` and `p` are given by their coefficients.
-/

namespace Lakatos.Polyhedra

structure Graded (q : Int → Int) (k : Nat) (degree W : Point → Int) (p : Int → Int) : Prop where
  starts : ∃ low, ∀ x, Within k x → degree x < low → W x = 0
  total : ∀ n, Total k (fun x => q (n - degree x) * W x) (p n)

namespace Graded
variable {q p r : Int → Int} {k l : Nat} {degree height W V : Point → Int}

theorem zero (h : ∀ x, W x = 0) : Graded q k degree W fun _ => 0 :=
  ⟨⟨0, fun x _ _ => h x⟩, fun _ => .zero fun x _ => by rw [h, Int.mul_zero]⟩

theorem single : Graded q 0 degree W fun n => q (n - degree origin) * W origin := by
  refine ⟨⟨degree origin, fun x within low => ?_⟩, fun _ => .single _⟩
  rw [show x = origin from funext fun j => within j j.zero_le] at low; omega

theorem congr (h : Graded q k degree W p) (weights : ∀ x, V x = W x) (values : ∀ n, r n = p n) : Graded q k degree V r :=
  funext weights ▸ funext values ▸ h

theorem add (a : Graded q k degree W p) (b : Graded q k degree V r) :
    Graded q k degree (fun x => W x + V x) fun n => p n + r n := by
  obtain ⟨⟨low, first⟩, other, second⟩ := And.intro a.starts b.starts
  refine ⟨⟨min low other, fun x within _ => ?_⟩, fun n => ((a.total n).add (b.total n)).congr fun _ _ => (Int.mul_add ..).symm⟩
  rw [first x within (by omega), second x within (by omega)]; rfl

theorem scale (c e : Int) (h : Graded q k degree W p) (higher : ∀ x, height x = degree x + e) :
    Graded q k height (fun x => c * W x) fun n => c * p (n - e) := by
  obtain ⟨low, early⟩ := h.starts
  refine ⟨⟨low + e, fun x within _ => ?_⟩, fun n => ((h.total (n - e)).scale c).congr fun x _ => ?_⟩
  · rw [early x within (by have := higher x; omega), Int.mul_zero]
  · rw [show n - height x = n - e - degree x by have := higher x; omega, Int.mul_left_comm]

theorem image {φ ψ : Point → Point} (h : Graded q k degree W p) (map : Total.Embeds k l φ ψ V)
    (degrees : ∀ x, degree x = height (φ x)) (weights : ∀ x, W x = V (φ x)) : Graded q l height V p := by
  refine ⟨h.starts.imp fun low early y within _ => ?_, fun n => ?_⟩
  · have := map.onto y within; have := early (ψ y); have := degrees (ψ y); have := weights (ψ y); grind only
  · refine (h.total n).image (φ := φ) (ψ := ψ) ⟨map.into, fun y within nonzero => map.onto y within ?_⟩ fun x _ => ?_
    · exact fun zero => nonzero (by rw [zero, Int.mul_zero])
    · rw [degrees, weights]

/-- A step `back` lowers the degree by `d`, and enough of them leave the support of `W`. If `W x - W (back x)` has the
generating function `p`, then `W` has `p / (1 - t^d)`. -/
theorem ray {back forth : Point → Point} {d : Int} {depth : Point → Int}
    (h : Graded q k degree (fun x => W x - W (back x)) p) (starts : Starts q)
    (inverse : ∀ x, Within k x → Within k (back x) ∧ Within k (forth x) ∧ back (forth x) = x ∧ forth (back x) = x)
    (positive : 0 < d) (lower : ∀ x, degree (back x) = degree x - d)
    (deeper : ∀ x, depth (back x) < depth x) (outside : ∀ x, depth x < 0 → W x = 0)
    (begins : Starts r) (quotient : ∀ n, r n = p n + r (n - d)) : Graded q k degree W r := by
  obtain ⟨⟨low, early⟩, ⟨first, before⟩, least, blank⟩ := And.intro h.starts (And.intro starts begins)
  have vanishes (j : Nat) : ∀ x, depth x < j → Within k x → degree x < low → W x = 0 := by
    induction j with
    | zero => exact fun x deep _ _ => outside x deep
    | succ j ih =>
      intro x _ within below
      have := ih (back x) (by have := deeper x; omega) (inverse x within).1 (by have := lower x; omega)
      have := early x within below
      omega
  have vanishes (x) := vanishes ((depth x).toNat + 1) x (by omega)
  refine ⟨⟨low, vanishes⟩, by_strides positive (min (low + first) least) (fun n _ => ?_) fun n ih => ?_⟩
  · refine blank n (by omega) ▸ .zero fun x within => ?_
    by_cases below : degree x < low
    · rw [vanishes x within below, Int.mul_zero]
    · rw [before _ (by omega), Int.zero_mul]
  · have moved : Total k (fun x => q (n - degree x) * W (back x)) (r (n - d)) := by
      refine ih.image (φ := forth) (ψ := back) ⟨by grind only, by grind only⟩ fun x within => ?_
      have := lower (forth x)
      rw [(inverse x within).2.2.1] at this ⊢
      congr 2; omega
    exact quotient n ▸ ((h.total n).add moved).congr fun x _ => by grind only

end Graded
end Lakatos.Polyhedra

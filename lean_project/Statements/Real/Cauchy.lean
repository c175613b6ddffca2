/-!
# Cauchy sequences of rationals

`Close f g` compares `f m` with `g n` for all large `m` and `n`. So `Close f f` says that `f` is a Cauchy sequence, and
one lemma shows both that an operation keeps sequences Cauchy and that it respects their equivalence.
-/

namespace Lakatos.Cauchy

variable {f g f' g' : Nat → Rat}

def Within (ε x : Rat) : Prop := -ε ≤ x ∧ x ≤ ε

theorem Within.mul {a b x y : Rat} (hx : Within a x) (hy : Within b y) : Within (a * b) (x * y) := by
  have ⟨p, q⟩ : 0 ≤ a - x ∧ 0 ≤ a + x := by unfold Within at hx; grind
  have ⟨r, s⟩ : 0 ≤ b - y ∧ 0 ≤ b + y := by unfold Within at hy; grind
  have := Rat.mul_nonneg p r; have := Rat.mul_nonneg p s; have := Rat.mul_nonneg q r; have := Rat.mul_nonneg q s
  constructor <;> grind

def Eventually (P : Nat → Nat → Prop) : Prop := ∃ N, ∀ m n, N ≤ m → N ≤ n → P m n

namespace Eventually
variable {P Q R : Nat → Nat → Prop}

theorem imp (h : Eventually P) (k : ∀ m n, P m n → Q m n) : Eventually Q :=
  let ⟨N, h⟩ := h; ⟨N, fun m n hm hn => k m n (h m n hm hn)⟩

theorem and (p : Eventually P) (q : Eventually Q) : Eventually fun m n => P m n ∧ Q m n :=
  let ⟨M, p⟩ := p; let ⟨N, q⟩ := q
  ⟨M + N, fun m n _ _ => ⟨p m n (by omega) (by omega), q m n (by omega) (by omega)⟩⟩

theorem swap (h : Eventually P) : Eventually fun m n => P n m :=
  let ⟨N, h⟩ := h; ⟨N, fun m n hm hn => h n m hn hm⟩

/-- Fix the second index. -/
theorem fix (h : Eventually P) : ∃ k, Eventually fun m _ => P m k :=
  let ⟨N, h⟩ := h; ⟨N, N, fun m _ hm _ => h m N hm (Nat.le_refl N)⟩

theorem somewhere (h : Eventually P) : ∃ n, P n n :=
  let ⟨N, h⟩ := h; ⟨N, h N N (Nat.le_refl N) (Nat.le_refl N)⟩

theorem always (h : ∀ m n, P m n) : Eventually P := ⟨0, fun m n _ _ => h m n⟩

end Eventually

def Close (f g : Nat → Rat) : Prop := ∀ ε, 0 < ε → Eventually fun m n => Within ε (f m - g n)

/-- The sequence stays above some positive number. -/
def Positive (f : Nat → Rat) : Prop := ∃ δ, 0 < δ ∧ Eventually fun m _ => δ ≤ f m

namespace Close

theorem const (q : Rat) : Close (fun _ => q) fun _ => q := fun _ _ => .always fun _ _ => by grind [Within]

theorem symm (h : Close f g) : Close g f := fun ε hε => (h ε hε).swap.imp fun _ _ => by grind [Within]

theorem trans (p : Close f g) (q : Close g f') : Close f f' := fun ε _ =>
  let ⟨k, h⟩ := ((p (ε / 2) (by grind)).and (q (ε / 2) (by grind)).swap).fix
  (h.and h.swap).imp fun _ _ => by grind [Within]

theorem neg (h : Close f g) : Close (fun n => -f n) fun n => -g n :=
  fun ε hε => (h ε hε).imp fun _ _ => by grind [Within]

theorem add (p : Close f f') (q : Close g g') : Close (fun n => f n + g n) fun n => f' n + g' n := fun ε _ =>
  ((p (ε / 2) (by grind)).and (q (ε / 2) (by grind))).imp fun _ _ => by grind [Within]

theorem bounded (h : Close f g) : ∃ B, 0 < B ∧ Eventually fun m _ => Within B (f m) :=
  let ⟨k, h⟩ := (h 1 (by decide)).fix
  ⟨max (g k) (-g k) + 1, by grind, h.imp fun _ _ => by grind [Within]⟩

theorem mul (p : Close f f') (q : Close g g') : Close (fun n => f n * g n) fun n => f' n * g' n := by
  intro ε hε
  have ⟨A, hA, a⟩ := p.bounded
  have ⟨B, hB, b⟩ := q.symm.bounded
  have share {C : Rat} (h : 0 < C) : ∃ δ, 0 < δ ∧ C * δ = ε / 2 :=
    ⟨ε / 2 * C⁻¹, Rat.mul_pos (by grind) (Rat.inv_pos.2 h), by grind⟩
  have ⟨α, hα, eα⟩ := share hA
  have ⟨β, hβ, eβ⟩ := share hB
  refine ((a.and (q α hα)).and (b.swap.and (p β hβ))).imp fun m n ⟨⟨a, q⟩, b, p⟩ => ?_
  have h₁ := eα ▸ a.mul q
  have h₂ := eβ ▸ b.mul p
  clear a b p q eα eβ share
  grind only [Within]

theorem inv (h : Close f f) (pos : Positive f) : Close (fun n => (f n)⁻¹) fun n => (f n)⁻¹ := by
  intro ε hε
  have ⟨δ, hδ, above⟩ := pos
  have small {x : Rat} (h : δ ≤ x) : Within δ⁻¹ x⁻¹ := by
    have p : 0 < δ⁻¹ := Rat.inv_pos.2 hδ
    have q : 0 < x⁻¹ := Rat.inv_pos.2 (by grind)
    have := Rat.mul_le_mul_of_nonneg_left h (Rat.le_of_lt (Rat.mul_pos p q))
    rw [show δ⁻¹ * x⁻¹ * δ = x⁻¹ by grind, show δ⁻¹ * x⁻¹ * x = δ⁻¹ by grind] at this
    exact ⟨by grind, this⟩
  refine ((above.and above.swap).and (h _ (Rat.mul_pos (Rat.mul_pos hδ hδ) hε)).swap).imp fun m n ⟨⟨a, b⟩, c⟩ => ?_
  have := ((small a).mul (small b)).mul c
  clear c small
  rwa [show δ⁻¹ * δ⁻¹ * (δ * δ * ε) = ε by grind,
    show (f m)⁻¹ * (f n)⁻¹ * (f n - f m) = (f m)⁻¹ - (f n)⁻¹ by grind] at this

theorem positive (h : Close f g) : Positive g → Positive f := fun ⟨δ, _, above⟩ =>
  let ⟨_, h⟩ := ((h (δ / 2) (by grind)).and above.swap).fix
  ⟨δ / 2, by grind, h.imp fun _ _ => by grind [Within]⟩

theorem trichotomy (h : Close f f) (p : ¬Positive f) (q : ¬Positive fun n => -f n) : Close f fun _ => 0 := by
  intro ε _
  have ⟨N, h⟩ := h (ε / 2) (by grind)
  refine ⟨N, fun k _ hk _ => ⟨Rat.not_lt.1 fun _ => q ?_, Rat.not_lt.1 fun _ => p ?_⟩⟩ <;>
    exact ⟨ε / 2, by grind, N, fun m _ hm _ => by have := h m k hm hk; clear h; grind [Within]⟩

end Close

theorem exists_nat_mul_gt (q : Rat) {ε : Rat} (h : 0 < ε) : ∃ n : Nat, q < n * ε := by
  refine ⟨((q / ε).floor + 1).toNat, (Rat.div_lt_iff h).1 ?_⟩
  rw [← Rat.intCast_natCast, ← Rat.floor_lt_iff]
  omega

/-- The steps `1 / (n + 1)` become as small as one likes. -/
theorem eventually_inv_le {ε : Rat} (h : 0 < ε) : Eventually fun m _ => Within ε ((m : Rat) + 1)⁻¹ := by
  have ⟨N, hN⟩ := exists_nat_mul_gt 1 h
  refine ⟨N, fun m _ hm _ => ?_⟩
  have pos : 0 < (m : Rat) + 1 := by have := @Rat.natCast_nonneg m; grind
  have := Rat.mul_le_mul_of_nonneg_right (Rat.natCast_le_natCast.2 hm) (Rat.le_of_lt h)
  have below := (Rat.div_lt_iff' (a := 1) (c := ε) pos).2 (by grind)
  rw [Rat.div_def, Rat.one_mul] at below
  exact ⟨by have := Rat.inv_pos.2 pos; grind, Rat.le_of_lt below⟩

end Lakatos.Cauchy

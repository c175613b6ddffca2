import Lakatos.Series.Calculus

/-! # The equation of a named series: why it holds, and what becomes of it when a series is put for `x` -/

namespace Lakatos.Series
open Lean.Grind Algebra

variable {a b c d g : Series} {n : Nat}

/-! ## Right sides that contract -/

theorem Agree.sub (p : Agree n a b) (q : Agree n c d) : Agree n (a - c) (b - d) := fun k h => by
  rw [get_sub, get_sub, p k h, q k h]

theorem Agree.neg (p : Agree n a b) : Agree n (-a) (-b) := fun k h => congrArg (-·) (p k h)

theorem Agree.npow {k : Nat} (p : Agree n a b) : Agree n (a ^ k) (b ^ k) := by
  induction k with
  | zero => exact .refl _ _
  | succ k ih => rw [Semiring.pow_succ, Semiring.pow_succ]; exact ih.mul p

private theorem Agree.fix {F G : Series → Series} (h : ∀ a b, Agree n a b → Agree n (F a) (G b)) :
    Agree n (fix F) (fix G) := by
  have (m : Nat) : Agree n (firstTerms F m) (firstTerms G m) := by
    induction m with
    | zero => exact .refl _ _
    | succ m ih =>
      intro k less
      show ite .. = ite ..
      split
      · exact h _ _ ih m (by omega)
      · exact ih k less
  exact fun k => h _ _ (this k) k

theorem Agree.zpow {e : Int} (p : Agree n a b) : Agree n (zpow a e) (zpow b e) := by
  have inverse {a b : Series} (p : Agree n a b) : Agree n a⁻¹ b⁻¹ := Agree.fix fun _ _ q => q.add fun k less => by
    rw [get_scale, get_scale, p 0 (by omega), (Agree.refl n 1).sub (p.mul q) k less]
  unfold Lakatos.zpow; split
  · exact p.npow
  · exact inverse p.npow

theorem Agree.series_sqrt (p : Agree n a b) : Agree n (sqrt a) (sqrt b) :=
  (Agree.refl n 1).add (Agree.fix fun _ _ q k less => congrArg (1 / 2 * ·) ((p.sub (.refl n 1)).sub (q.mul q) k less))

/-- They agree in one more coefficient, and have no constant term. -/
structure Gains (n : Nat) (a b : Series) : Prop where
  agree : Agree (n + 1) a b
  zero : a.get 0 = 0

theorem Gains.refl (zero : a.get 0 = 0 := by decide +kernel) : Gains n a a := ⟨.refl _ _, zero⟩

theorem Gains.mul (p : Gains n a b) (q : Agree n c d) : Gains n (a * c) (b * d) where
  zero := by rw [get_mul_zero, p.zero, Rat.zero_mul]
  agree _ _ := sumSplits_congr fun
    | 0, _, _ => by rw [← p.agree 0 (by omega), p.zero, Rat.zero_mul, Rat.zero_mul]
    | i + 1, j, _ => by rw [p.agree _ (by omega), q j (by omega)]

theorem Gains.mul_left (p : Gains n a b) (q : Agree n c d) : Gains n (c * a) (d * b) := by
  rw [CommSemiring.mul_comm c, CommSemiring.mul_comm d]; exact p.mul q

/-! ## Systems -/

/-- What holds between the members of two lists, whose places count from `i`. -/
inductive Members (P : Nat → Series → Series → Prop) : Nat → List Series → List Series → Prop
  | nil {i} : Members P i [] []
  | cons {i a b u v} : P i a b → Members P (i + 1) u v → Members P i (a :: u) (b :: v)

private theorem Members.getD {P : Nat → Series → Series → Prop} {i : Nat} {u v : List Series} (h : Members P i u v)
    (beyond : ∀ j, P j 0 0) (j : Nat) : P (i + j) (u.getD j 0) (v.getD j 0) := by
  induction h generalizing j with
  | nil => exact beyond _
  | cons first _ ih => cases j; exact first; rw [← Nat.add_assoc, Nat.add_right_comm]; exact ih _

/-- A right side gains a coefficient once the members of lower rank have. -/
theorem Settles.of_ranks {F : (Nat → Series) → List Series} (k : Nat) (ranks : List Nat)
    (h : ∀ n u v, (∀ j, Agree n (u j) (v j)) → Members (fun i a b =>
      (∀ j, ranks.getD j 0 % k < ranks.getD i 0 % k → Agree (n + 1) (u j) (v j)) → Agree (n + 1) a b) 0 (F u) (F v))
    (positive : 0 < k := by decide) : Settles k F := by
  have step (n u v same i) := Nat.zero_add i ▸ (h n u v same).getD (fun _ _ => .refl _ _) i
  have keeps : ∀ n u v, (∀ i, Agree n (u i) (v i)) → ∀ i, Agree n (substituted F u i) (substituted F v i)
    | 0, _, _, _, _ => nofun
    | n + 1, u, v, same, i => step n u v (fun j m _ => same j m (by omega)) i fun j _ => same j
  refine ⟨keeps, fun n u v same => ?_⟩
  have rounds (r : Nat) : (∀ i, Agree n (r.repeat (substituted F) u i) (r.repeat (substituted F) v i)) ∧
      ∀ i, ranks.getD i 0 % k < r → Agree (n + 1) (r.repeat (substituted F) u i) (r.repeat (substituted F) v i) := by
    induction r with
    | zero => exact ⟨same, nofun⟩
    | succ r ih => exact ⟨keeps n _ _ ih.1, fun i _ => step n _ _ ih.1 i fun j _ => ih.2 j (by omega)⟩
  exact fun i => (rounds k).2 i (Nat.mod_lt _ positive)

/-! ## Substitution -/

theorem comp_unfold (zero : g.get 0 = 0) (f : Series) : comp f g = const (f.get 0) + g * comp (shifted 1 f) g := by
  let start (f : Series) := sumFrom (fun k => const (coeff k f) * g ^ k.toNat) 0
  have step (f N) : start f (N + 1) = start f N + const (f.get N) * g ^ N := by simp [start, sumFrom]
  have horner (N) : start f (N + 1) = const (f.get 0) + g * start (shifted 1 f) N := by
    induction N with
    | zero => rw [step, Semiring.pow_zero]; show 0 + _ = _ + g * 0; generalize const _ = c; clear step zero; grobner
    | succ N ih =>
      rw [step, ih, step, get_shifted, Semiring.pow_succ]
      generalize const (f.get 0) = c, const (f.get (N + 1)) = d, g ^ N = p, start (shifted 1 f) N = s
      clear step zero ih; grobner
  have near (f N) : Agree N (comp f g) (start f N) := fun k (less : k + 1 ≤ N) => by
    obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le less
    exact get_comp zero more
  refine ext fun n => (near f (n + 1) n (by omega)).trans ?_
  rw [horner, get_add, get_add, ((Gains.refl zero).mul (near _ n)).agree n (by omega)]

/-- Two maps are the same if each is a constant plus `g` times itself at another series. -/
private theorem eq_of_unfolding (zero : g.get 0 = 0) (L R : Series → Series)
    (h : ∀ a, ∃ c, L a = c + g * L (shifted 1 a) ∧ R a = c + g * R (shifted 1 a)) (a : Series) : L a = R a := by
  have (n : Nat) : ∀ a, Agree n (L a) (R a) := by
    induction n with
    | zero => exact fun _ => nofun
    | succ n ih => intro a; obtain ⟨c, l, r⟩ := h a; rw [l, r]; exact (Agree.refl _ _).add ((Gains.refl zero).mul (ih _)).agree
  exact ext fun n => this (n + 1) a n (by omega)

variable (zero : g.get 0 = 0)
include zero

theorem comp_add : comp (a + b) g = comp a g + comp b g := by
  have (n : Nat) : ∀ a b, Agree n (comp (a + b) g) (comp a g + comp b g) := by
    induction n with
    | zero => exact fun _ _ => nofun
    | succ n ih =>
      intro a b
      have split : const ((a + b).get 0) = const (a.get 0) + const (b.get 0) := ext fun | 0 => rfl | _ + 1 => (Rat.add_zero 0).symm
      have collect (p q r s : Series) : p + g * r + (q + g * s) = p + q + g * (r + s) := by clear ih split zero; grobner
      rw [comp_unfold zero a, comp_unfold zero b, comp_unfold zero (a + b), split, collect]
      exact (Agree.refl _ _).add ((Gains.refl zero).mul (ih (shifted 1 a) (shifted 1 b))).agree
  exact ext fun n => this (n + 1) a b n (by omega)

theorem comp_const {q : Rat} : comp (const q) g = const q := by
  have nothing : comp 0 g = 0 := by
    have := comp_add zero (a := 0) (b := 0)
    rw [Semiring.add_zero] at this
    generalize comp 0 g = z at this; clear zero; grobner
  rw [comp_unfold zero, show shifted 1 (const q) = 0 from ext fun _ => by simp, nothing, Semiring.mul_zero, Semiring.add_zero]
  rfl

theorem comp_X : comp X g = g := by
  rw [comp_unfold zero, show shifted 1 X = const 1 from ext fun _ => by simp [X], comp_const zero]
  exact (AddCommMonoid.zero_add _).trans (Semiring.mul_one g)

theorem comp_mul : comp (a * b) g = comp a g * comp b g := by
  have const_times (p q : Rat) : const (p * q) = const p * const q := by
    rw [const_mul]; exact ext fun | 0 => rfl | _ + 1 => (Rat.mul_zero p).symm
  have scaled (q : Rat) := eq_of_unfolding zero (fun a => comp (scale q a) g) (const q * comp · g) fun a =>
    ⟨_, comp_unfold zero _, by
      rw [comp_unfold zero a, get_scale, const_times]
      generalize const q = p, const (a.get 0) = r, comp _ g = s; clear const_times zero; grobner⟩
  refine eq_of_unfolding zero (fun a => comp (a * b) g) (comp · g * comp b g) (fun a => ⟨const (a.get 0) * comp b g, ?_, ?_⟩) a
  · have : comp (scale (a.get 0) (shifted 1 b)) g = _ := scaled _ _
    rw [comp_unfold zero (a * b), show shifted 1 (a * b) = scale (a.get 0) (shifted 1 b) + shifted 1 a * b from rfl,
      comp_add zero, this, get_mul_zero, const_times, comp_unfold zero b]
    generalize const (a.get 0) = p, const (b.get 0) = q, comp (shifted 1 b) g = r, comp (shifted 1 a * b) g = s
    clear this scaled const_times zero; grobner
  · rw [comp_unfold zero a, Semiring.right_distrib, Semiring.mul_assoc]

theorem isHom_comp : IsHom (comp · g) where
  num _ := comp_const zero
  add _ _ := comp_add zero
  mul _ _ := comp_mul zero
  neg a := by
    have := comp_add zero (a := -a) (b := a)
    rw [Ring.neg_add_cancel, show comp 0 g = 0 from comp_const zero] at this
    generalize comp (-a) g = p, comp a g = q at this; clear zero; grobner
  pow a k := by
    induction k with
    | zero => exact comp_const zero
    | succ k ih => rw [Semiring.pow_succ, comp_mul zero, ih, Semiring.pow_succ]

omit zero in
/-- The series in turn, and after them `x`. -/
noncomputable abbrev listing (φ : Series → Series) (x : Series) (atoms : List Series) : Nat → Series :=
  atoms.rec (fun _ => x) fun a _ rest i => i.rec (φ a) fun j _ => rest j

theorem comp_equation (atoms : List Series) (l r : RingExpr)
    (h : l.value (listing (fun a => a) X atoms) = r.value (listing (fun a => a) X atoms)) :
    l.value (listing (comp · g) g atoms) = r.value (listing (comp · g) g atoms) := by
  have atom (i) : comp (listing (fun a => a) X atoms i) g = listing (comp · g) g atoms i := by
    clear h
    induction atoms generalizing i with
    | nil => exact comp_X zero
    | cons a rest ih => cases i; rfl; exact ih _
  have image (e : RingExpr) : comp (e.value (listing (fun a => a) X atoms)) g = e.value (listing (comp · g) g atoms) := by
    refine (isHom_comp zero).denote (F := fun _ a _ => a) (G := fun _ a _ => a) (test := fun _ => true) (allowed := true)
      (fun i _ => atom i) (fun _ f => f.elim) ?_
    clear h atom
    induction e <;> simp_all [Expr.only]
  rw [← image, h, image]

end Lakatos.Series

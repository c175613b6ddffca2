import Statements.Definitions
import Lakatos.Polyhedra.Plans

/-!
# From nested sums to sequences that vanish

`Nest` ties a nested sum to a weight, and a plan gives the generating function of that. Such functions are added and
shifted over one denominator. If the result is a polynomial, its sequence ends in zeros.
-/

namespace Lakatos.Polyhedra

/-- Where `inside` holds, `W` adds up to `s`. Elsewhere it is zero. -/
def Nest (k : Nat) (inside : Prop) (W : Point → Int) (s : Int) : Prop :=
  (inside → Total k W s) ∧ (¬inside → ∀ x, Within k x → W x = 0)

namespace Nest
variable {k : Nat} {inside : Prop} {W : Point → Int} {a b s : Int} {g : Int → Int}

theorem sum (h : ∀ y, Nest k (inside ∧ a ≤ y ∧ y ≤ b) (fun x => W (insertAt 0 y x)) (g y)) :
    Nest (k + 1) inside W (sum a b g) := by
  have outside (x) (within : Within (k + 1) x) (out : ¬(inside ∧ a ≤ x 0 ∧ x 0 ≤ b)) : W x = 0 := by
    simpa only [insertAt_without] using (h (x 0)).2 out _ (within.without k.zero_le)
  refine ⟨fun holds => ?_, fun fails x within => outside x within fun h => fails h.1⟩
  have first (m : Nat) (_ : m ≤ (b + 1 - a).toNat) :
      Total (k + 1) (fun x => if a ≤ x 0 ∧ x 0 < a + m then W x else 0) (sumFrom g a m) := by
    induction m with
    | zero => exact .zero fun x _ => if_neg (by omega)
    | succ m ih => exact ((ih (by omega)).add ((h (a + m)).1 ⟨holds, by omega⟩).slice).congr fun x _ => by omega
  exact (first _ (Nat.le_refl _)).congr fun x within => by have := outside x within; grind only

/-- A coordinate for the value of `a`. -/
theorem name (a : Int) (h : ∀ y, Nest k (inside ∧ a ≤ y ∧ y ≤ a) (fun x => W (insertAt 0 y x)) s) : Nest (k + 1) inside W s := by
  simpa [Lakatos.sum, show a + 1 - a = 1 by omega, sumFrom] using sum (g := fun _ => s) h

end Nest

/-- The sequence with the generating function of `f` times each `1 - t^d`. -/
def differences : List Int → (Int → Int) → Int → Int
  | [], f, n => f n
  | d :: ds, f, n => differences ds f n - differences ds f (n - d)

/-- The sum of each `c * f (n - e)`. -/
def shifts (f : Int → Int) (n : Int) : List (Int × Int) → Int
  | [] => 0
  | (c, e) :: terms => c * f (n - e) + shifts f n terms

noncomputable section

def denominator (ds : List Int) : Laurent := ds.rec ⟨0, [1]⟩ fun d _ Q => Q.add (Q.scale (-1) d)

/-- From `start` on, `f` has the terms of `numerator / denominator ds`, if there is a numerator. -/
def Rational (ds : List Int) (start : Int) (f : Int → Int) (numerator : Option Laurent) : Prop :=
  ∀ P, numerator = some P → ∃ g, Starts g ∧ (∀ n, differences ds g n = P.coeff n) ∧ ∀ n, start ≤ n → g n = f n

def Plan.numerator (ds : List Int) (k : Nat) (w : Weight) (plan : Plan) : Option Laurent :=
  (plan.run (denominator ds) ⟨k + 1, ⟨0, 1 :: padded k []⟩, .absorb w .one⟩ .leaf).map (·.1)

def shifted (P : Laurent) (terms : List (Int × Int)) : Laurent := terms.rec .zero fun term _ => (P.scale term.1 term.2).add

def isPolynomialBelow (start : Int) (ds : List Int) : Option Laurent → Bool :=
  ds.rec (·.any (·.endsBefore start)) fun d _ rest numerator => rest (numerator.bind (·.divide d))

variable {ds : List Int} {start n : Int} {f g : Int → Int} {p q : Option Laurent}

private theorem differences_add : differences ds (fun n => f n + g n) n = differences ds f n + differences ds g n := by
  induction ds generalizing n <;> simp only [differences, *]; omega

private theorem differences_scale {c e : Int} : differences ds (fun n => c * f (n - e)) n = c * differences ds f (n - e) := by
  induction ds generalizing n <;> simp only [differences, *]; grind only

private theorem Starts.add (a : Starts f) (b : Starts g) : Starts fun n => f n + g n :=
  a.elim fun k a => b.elim fun l b => ⟨min k l, fun n _ => by have := a n; have := b n; dsimp only; omega⟩

private theorem Starts.scale (c e : Int) (a : Starts f) : Starts fun n => c * f (n - e) :=
  a.elim fun k a => ⟨k + e, fun n _ => by simp [a (n - e) (by omega)]⟩

private theorem starts_differences (h : Starts f) : Starts (differences ds f) := by
  induction ds with
  | nil => exact h
  | cons d ds ih => exact (ih.add (ih.scale (-1) d)).imp fun _ h n low => by have := h n low; simp only [differences] at *; omega

private theorem total_differences {k : Nat} {W : Point → Int} (h : ∀ n, Total k (fun x => W (insertAt 0 n x)) (g n)) :
    Total (k + 1) (fun x => (denominator ds).coeff (n - x 0) * W x) (differences ds g n) := by
  induction ds generalizing n with
  | nil =>
    refine (h n).slice.congr fun x _ => ?_
    rw [show (denominator []).coeff (n - x 0) = (if n - x 0 - 0 = 0 then 1 else 0) + 0 from pick_cons]
    split
    · rw [if_pos (by omega)]; omega
    · rw [if_neg (by omega)]; omega
  | cons d ds ih =>
    refine (ih.sub ih).congr fun x _ => ?_
    rw [show denominator (d :: ds) = (denominator ds).add ((denominator ds).scale (-1) d) from rfl, Laurent.coeff_add,
      Laurent.coeff_scale, show n - d - x 0 = n - x 0 - d by omega]
    grind only

namespace Rational

theorem nest (f : Int → Int) (k : Nat) (w : Weight) (plan : Plan)
    (h : ∀ n, Nest k (start ≤ n) (fun x => w.eval (insertAt 0 n x)) (f n)) :
    Rational ds start f (plan.numerator ds k w) := fun P found => by
  obtain ⟨⟨P, table⟩, ran, rfl⟩ := Option.map_eq_some_iff.1 found
  have has := (plan.run_right (table := .leaf) trivial P table ran).1
  have slices (n) : Total k (fun x => w.eval (insertAt 0 n x)) (if start ≤ n then f n else 0) := by
    split
    · exact (h n).1 ‹_›
    · exact .zero ((h n).2 ‹_›)
  have blank : ∀ k, allZero (padded k []) = true := fun k => k.rec rfl fun _ ih => ih
  refine ⟨fun n => if start ≤ n then f n else 0, ⟨start, fun n _ => if_neg (by omega)⟩, fun n => ?_, fun _ h => if_pos h⟩
  refine (total_differences (W := w.eval) slices).unique ((has.total n).congr fun x _ => ?_)
  simp [Factors.eval_absorb, Factors.eval_one, Form.eval, dot, dot_allZero (blank k)]

theorem congr (g : Int → Int) (h : Rational ds start g p) (same : ∀ n, start ≤ n → f n = g n) : Rational ds start f p :=
  fun P found => (h P found).imp fun _ h => ⟨h.1, h.2.1, fun n late => same n late ▸ h.2.2 n late⟩

theorem later (first : Int) (h : Rational ds first f p) (earlier : first ≤ start) : Rational ds start f p :=
  fun P found => (h P found).imp fun _ h => ⟨h.1, h.2.1, fun n late => h.2.2 n (by omega)⟩

theorem add (a : Rational ds start f p) (b : Rational ds start g q) :
    Rational ds start (fun n => f n + g n) (p.bind fun P => q.map P.add) := fun _ found => by
  obtain ⟨P, first, found⟩ := Option.bind_eq_some_iff.1 found
  obtain ⟨R, second, rfl⟩ := Option.map_eq_some_iff.1 found
  obtain ⟨⟨u, a⟩, v, b⟩ := And.intro (a P first) (b R second)
  exact ⟨fun n => u n + v n, a.1.add b.1, fun n => by rw [differences_add, a.2.1, b.2.1, Laurent.coeff_add],
    fun n late => by simp only [a.2.2 n late, b.2.2 n late]⟩

theorem shift (f : Int → Int) (first : Int) (terms : List (Int × Int)) (h : Rational ds first f p)
    (late : ∀ term ∈ terms, first + term.2 ≤ start) : Rational ds start (shifts f · terms) (p.map (shifted · terms)) := by
  intro _ found
  obtain ⟨P, given, rfl⟩ := Option.map_eq_some_iff.1 found
  obtain ⟨u, a⟩ := h P given
  clear found
  induction terms with
  | nil =>
    refine ⟨fun n => 0 * u (n - 0), a.1.scale 0 0, fun n => differences_scale.trans ?_, fun _ _ => ?_⟩ <;>
      exact Int.zero_mul _
  | cons term terms ih =>
    obtain ⟨c, e⟩ := term
    have late := List.forall_mem_cons.1 late
    obtain ⟨v, b⟩ := ih late.2
    refine ⟨fun n => c * u (n - e) + v n, (a.1.scale c e).add b.1, fun n => ?_, fun n h => ?_⟩
    · rw [differences_add, differences_scale, a.2.1, b.2.1, ← Laurent.coeff_scale]; exact Laurent.coeff_add.symm
    · simp only [shifts, b.2.2 n h, a.2.2 (n - e) (by have := late.1; dsimp only at this; omega)]

theorem vanishes (ds : List Int) (h : Rational ds start f p) (check : isPolynomialBelow start ds p = true) :
    ∀ n, start ≤ n → f n = 0 := by
  induction ds generalizing p with
  | nil =>
    obtain _ | P := p
    · cases check
    obtain ⟨g, _, same, agree⟩ := h P rfl
    exact fun n late => agree n late ▸ (same n).trans (Laurent.of_endsBefore check late)
  | cons d ds ih =>
    refine ih (p := p.bind (·.divide d)) (fun R found => ?_) check
    obtain ⟨P, given, divided⟩ := Option.bind_eq_some_iff.1 found
    obtain ⟨g, starts, same, agree⟩ := h P given
    have ⟨positive, quotient⟩ := Laurent.of_divide divided
    obtain ⟨⟨k, a⟩, l, b⟩ := And.intro (starts_differences (ds := ds) starts) R.starts
    refine ⟨g, starts, by_strides positive (min k l) (fun n _ => ?_) fun n _ => ?_, agree⟩
    · rw [a n (by omega), b n (by omega)]
    · have := same n; have := quotient n; simp only [differences] at *; omega

end Rational
end
end Lakatos.Polyhedra

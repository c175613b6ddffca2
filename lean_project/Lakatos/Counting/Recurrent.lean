import Statements.Decisions

/-!
# Linear recurrences with constant coefficients, as data

A recurrence is a list of weights, each with its lag, the last term first. `Recurs` and `Values` unfold to the
statements that a claim would spell out.
-/

namespace Lakatos.Words

section
variable {α : Type} [Add α] [Mul α] [OfNat α 0] {f g : Int → α} {r : List (α × Int)} {vs : List (Int × α)}
  {low start m n : Int}

def weighted (f : Int → α) (n : Int) : List (α × Int) → α
  | [] => 0
  | [(c, k)] => c * f (n - k)
  | (c, k) :: rest => weighted f n rest + c * f (n - k)

def Recurs (f : Int → α) (start : Int) (r : List (α × Int)) : Prop := ∀ n, start ≤ n → f n = weighted f n r

def Values (f : Int → α) : List (Int × α) → Prop
  | [] => True
  | [(n, v)] => f n = v
  | (n, v) :: rest => f n = v ∧ Values f rest

omit [Add α] [Mul α] [OfNat α 0] in
theorem values_iff : Values f vs ↔ ∀ t ∈ vs, f t.1 = t.2 := by
  fun_induction Values f vs <;> simp_all

theorem weighted_congr (h : ∀ t ∈ r, f (n - t.2) = g (m - t.2)) : weighted f n r = weighted g m r := by
  fun_induction weighted f n r with
  | case1 => rfl
  | case2 c k => exact congrArg (c * ·) (h (c, k) (.head _))
  | case3 c k rest more ih =>
    rw [weighted.eq_3 _ _ _ _ _ more, ih fun t member => h t (.tail _ member), h (c, k) (.head _)]

theorem Recurs.unique (hf : Recurs f start r) (hg : Recurs g start r) (lags : ∀ t ∈ r, 0 < t.2 ∧ low + t.2 ≤ start)
    (first : ∀ n, low ≤ n → n ≤ start - 1 → f n = g n) (n : Int) (hn : low ≤ n) : f n = g n := by
  by_cases early : n ≤ start - 1
  · exact first n hn early
  rw [hf n (by omega), hg n (by omega)]
  exact weighted_congr fun t member => have := lags t member; unique hf hg lags first _ (by omega)
termination_by (n - low).toNat
decreasing_by omega

/-- Two sequences with one recurrence and the same first terms. -/
theorem agree (f g : Int → α) (low start : Int) (r : List (α × Int)) (vs : List (Int × α))
    (hf : Recurs f start r ∧ Values f vs) (hg : Recurs g start r) (vg : Values g vs)
    (check : vs.map (·.1) = range low (start - 1) ∧ ∀ t ∈ r, 0 < t.2 ∧ low + t.2 ≤ start) :
    ∀ n, low ≤ n → f n = g n :=
  hf.1.unique hg check.2 fun n above below => by
    obtain ⟨t, member, rfl⟩ := List.mem_map.1 (check.1 ▸ mem_range.2 ⟨above, below⟩)
    rw [values_iff.1 hf.2 t member, values_iff.1 vg t member]

end

variable {ι : Type} {f : Int → Int} {q r : List (Int × Int)} {n start stop : Int}

theorem weighted_eq_sum : weighted f n r = (r.map fun t => t.1 * f (n - t.2)).sum := by
  fun_induction weighted f n r <;> simp_all <;> omega

theorem weighted_sum (g : ι → Int → Int) (xs : List ι) :
    weighted (fun n => (xs.map (g · n)).sum) n r = (xs.map fun x => weighted (g x) n r).sum := by
  simp only [weighted_eq_sum]
  induction xs with
  | nil => induction r <;> simp_all
  | cons x xs ih =>
    simp only [List.map_cons, List.sum_cons, ← ih]
    clear ih
    induction r <;> simp only [List.map_cons, List.sum_cons, List.map_nil, List.sum_nil] <;> grind

theorem Recurs.sum {g : ι → Int → Int} {xs : List ι} (h : ∀ x ∈ xs, Recurs (g x) start q) :
    Recurs (fun n => (xs.map (g · n)).sum) start q := fun n hn => by
  rw [weighted_sum]
  exact congrArg List.sum (List.map_congr_left fun x member => h x member n hn)

/-- A combination of shifts of a sequence obeys its recurrence. -/
theorem Recurs.combined (h : Recurs f start q) (lags : ∀ t ∈ r, start + t.2 ≤ stop) :
    Recurs (weighted f · r) stop q := by
  simp only [weighted_eq_sum]
  refine Recurs.sum (g := fun (t : Int × Int) n => t.1 * f (n - t.2)) fun t member n hn => ?_
  have := lags t member
  simp only [h (n - t.2) (by omega), weighted_eq_sum]
  clear h
  induction q with
  | nil => simp
  | cons u q ih =>
    simp only [List.map_cons, List.sum_cons, Int.mul_add, ih, show n - t.2 - u.2 = n - u.2 - t.2 by omega]
    rw [Int.mul_left_comm]

/-! ## Polynomials, as their coefficients from the constant one up -/

def horner (n : Int) : List Int → Int
  | [] => 0
  | [c] => c
  | c :: cs => c + n * horner n cs

theorem horner_cons {c cs} : horner n (c :: cs) = c + n * horner n cs := by cases cs <;> simp [horner]

/-- `k` times the first, and the second. -/
def blend (k : Int) : List Int → List Int → List Int
  | [], ds => ds
  | c :: cs, ds => (k * c + ds.headD 0) :: blend k cs ds.tail

theorem horner_blend {k : Int} : ∀ {cs ds}, horner n (blend k cs ds) = k * horner n cs + horner n ds
  | [], _ => by simp [blend, horner]
  | _ :: cs, [] | _ :: cs, _ :: _ => by
    simp only [blend, horner_cons, @horner_blend k cs, horner.eq_1, List.headD, List.tail]; grind

def delayed (k : Int) : List Int → List Int
  | [] => []
  | c :: cs => blend (-k) (delayed k cs) (c :: delayed k cs)

theorem horner_delayed {k cs} : horner n (delayed k cs) = horner (n - k) cs := by
  induction cs with
  | nil => rfl
  | cons c cs ih => rw [delayed, horner_blend, horner_cons, horner_cons, ih]; grind

/-- A multiple of the sequence is a polynomial that obeys its recurrence and starts as it does. -/
theorem polynomial (f : Int → Int) (scale : Int) (cs : List Int) (low start : Int) (r vs : List (Int × Int))
    (h : Recurs f start r ∧ Values f vs)
    (check : r.foldr (fun t => blend t.1 (delayed t.2 cs)) [] = cs ∧ (∀ t ∈ vs, horner t.1 cs = scale * t.2) ∧
      vs.map (·.1) = range low (start - 1) ∧ ∀ t ∈ r, 0 < t.2 ∧ low + t.2 ≤ start) :
    ∀ n, low ≤ n → scale * f n = horner n cs := by
  obtain ⟨obeys, values, places, lags⟩ := check
  refine Recurs.unique (start := start) (r := r) (fun n hn => ?_) (fun n _ => ?_) lags fun n above below => ?_
  · simp only [h.1 n hn, weighted_eq_sum]
    clear h obeys lags
    induction r <;> simp only [List.map_cons, List.sum_cons, List.map_nil, List.sum_nil] <;> grind
  · refine (congrArg (horner n) obeys).symm.trans ?_
    clear h obeys lags
    induction r <;> simp_all [weighted_eq_sum, horner_blend, horner_delayed, horner.eq_1]
  · obtain ⟨t, member, rfl⟩ := List.mem_map.1 (places ▸ mem_range.2 ⟨above, below⟩)
    rw [values_iff.1 h.2 t member, values t member]

/-- The same recurrence and values, among the rationals. -/
theorem rational (f : Int → Int) (start : Int) (r vs : List (Int × Int)) {r' : List (Rat × Int)}
    {vs' : List (Int × Rat)} (h : Recurs f start r ∧ Values f vs)
    (same : r' = r.map (fun t => ((t.1 : Rat), t.2)) ∧ vs' = vs.map fun t => (t.1, (t.2 : Rat))) :
    Recurs (fun n => (f n : Rat)) start r' ∧ Values (fun n => (f n : Rat)) vs' := by
  obtain ⟨rfl, rfl⟩ := same
  refine ⟨fun n hn => ?_, values_iff.2 (List.forall_mem_map.2 fun t member => congrArg _ (values_iff.1 h.2 t member))⟩
  simp only [h.1 n hn]
  clear h
  fun_induction weighted f n r with
  | case1 => rfl
  | case2 => exact Rat.intCast_mul ..
  | case3 c k rest more ih =>
    rw [List.map_cons, weighted.eq_3 _ _ _ _ _ (by simpa using more), ← ih, Rat.intCast_add, Rat.intCast_mul]

end Lakatos.Words

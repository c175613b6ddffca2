import Lakatos.Polyhedra.Vectors

/-! # Numerators: polynomials in `t` and `1/t` -/

namespace Lakatos.Polyhedra

/-- `t^low * (c₀ + c₁ t + ⋯)`. -/
structure Laurent where
  low : Int
  coefficients : List Int

/-- The sequence is zero far enough to the left. -/
def Starts (f : Int → Int) : Prop := ∃ low, ∀ n < low, f n = 0

/-- Induction in steps of `d`, from everything below some bound. -/
theorem by_strides {P : Int → Prop} {d : Int} (positive : 0 < d) (low : Int) (early : ∀ n < low, P n)
    (step : ∀ n, P (n - d) → P n) (n : Int) : P n := by
  suffices ∀ j : Nat, ∀ n < low + j, P n from this ((n - low).toNat + 1) n (by omega)
  intro j
  induction j with
  | zero => exact fun n _ => early n (by omega)
  | succ j ih => exact fun n _ => step n (ih _ (by omega))

def pick (a : List Int) (n : Int) : Int := dot a fun j => if n = j then 1 else 0

variable {a : List Int} {c n : Int}

theorem pick_cons : pick (c :: a) n = (if n = 0 then c else 0) + pick a (n - 1) := by
  rw [pick, pick, dot]
  congr 1
  · split <;> simp_all
  · congr 1; funext j; grind [without]

theorem pick_negative (h : n < 0) : pick a n = 0 := by
  induction a generalizing n with
  | nil => rfl
  | cons c a ih => rw [pick_cons, ih (by omega)]; omega

theorem pick_padded {k : Nat} : pick (padded k a) n = pick a (n - k) := by
  induction k generalizing n with
  | zero => exact congrArg (pick a) (Int.sub_zero n).symm
  | succ k ih => show pick (0 :: padded k a) n = _; rw [pick_cons, ih]; grind only

theorem pick_added {b : List Int} : pick (added a b) n = pick a n + pick b n := dot_added

noncomputable section
namespace Laurent

def coeff (p : Laurent) (n : Int) : Int := pick p.coefficients (n - p.low)

def zero : Laurent := ⟨0, []⟩

/-- `c * t^e * p`. -/
def scale (c e : Int) (p : Laurent) : Laurent := p.rec fun low a => ⟨plus low e, scaled c a⟩

def add (p q : Laurent) : Laurent :=
  p.rec fun k a => q.rec fun l b => a.rec q fun _ _ _ => b.rec p fun _ _ _ =>
    (Int.ble' k l).rec ⟨l, added b (padded (k - l).toNat a)⟩ ⟨k, added a (padded (l - k).toNat b)⟩

/-- The first terms of `a / (1 - t^d)`, without zeros at the end. The last `d` of them wait in a queue. -/
def quotient (d : Nat) (a : List Int) : List Int :=
  let terms : List Int := List.rec (motive := fun _ => List Int → List Int → List Int) (fun _ _ => [])
    (fun c _ rest front back => front.rec (back.reverse.rec [] fun e front _ => plus c e :: rest front [plus c e])
      fun e front _ => plus c e :: rest front (plus c e :: back)) a (padded d []) []
  terms.rec [] fun c _ rest => (isZero c).rec (c :: rest) (rest.rec [] fun _ _ _ => c :: rest)

def agree (a : List Int) : List Int → Bool :=
  a.rec allZero fun c a rest b => b.rec (allZero (c :: a)) fun d b _ => (Int.beq' c d).rec false (rest b)

/-- `p / (1 - t^d)`, if that is a polynomial. -/
def divide (d : Int) (p : Laurent) : Option Laurent :=
  p.rec fun low a =>
    let q := quotient d.toNat a
    ((Int.blt' 0 d).and' (agree (added a (padded d.toNat q)) q)).rec none (some ⟨low, q⟩)

/-- Whether it has no term of degree `n` or more. -/
def endsBefore (p : Laurent) (n : Int) : Bool := allZero (p.coefficients.drop (n - p.low).toNat)

variable {p q : Laurent} {d e : Int}

theorem starts (p : Laurent) : Starts p.coeff := ⟨p.low, fun _ _ => pick_negative (by omega)⟩

theorem coeff_zero : zero.coeff n = 0 := rfl

theorem coeff_scale : (p.scale c e).coeff n = c * p.coeff (n - e) := by
  show pick (scaled c p.coefficients) (n - plus p.low e) = _
  rw [plus_eq, show n - (p.low + e) = n - e - p.low by omega]; exact dot_scaled

theorem coeff_add : (p.add q).coeff n = p.coeff n + q.coeff n := by
  obtain ⟨k, _ | ⟨c, a⟩⟩ := p
  · exact (Int.zero_add _).symm
  obtain ⟨l, _ | ⟨d, b⟩⟩ := q
  · exact (Int.add_zero _).symm
  simp only [add, choose_eq, Int.ble'_eq_true]
  split <;> simp only [coeff, pick_added, pick_padded]
  · congr 2; omega
  · rw [Int.add_comm]; congr 2; omega

private theorem dot_agree {b : List Int} {x : Point} (h : agree a b = true) : dot a x = dot b x := by
  induction a generalizing b x with
  | nil => exact (dot_allZero h).symm
  | cons c a ih =>
    obtain _ | ⟨d, b⟩ := b
    · exact dot_allZero (a := c :: a) h
    have h := and'_iff.1 h
    rw [dot, dot, ih h.2, (Int.beq'_eq ..).mp h.1]

theorem of_divide (h : p.divide d = some q) : 0 < d ∧ ∀ n, q.coeff n = p.coeff n + q.coeff (n - d) := by
  obtain ⟨low, a⟩ := p
  simp only [divide, choose_eq, and'_iff, Int.blt'_eq_true, Option.ite_none_right_eq_some, Option.some.injEq] at h
  obtain ⟨⟨positive, same⟩, rfl⟩ := h
  refine ⟨positive, fun n => (dot_agree same).symm.trans (pick_added.trans ?_)⟩
  simp only [pick_padded, coeff]; congr 2; omega

theorem of_endsBefore (h : p.endsBefore e = true) (late : e ≤ n) : p.coeff n = 0 := by
  suffices ∀ (k : Nat) (a : List Int) (n : Int), allZero (a.drop k) = true → k ≤ n → pick a n = 0 from
    if early : n - p.low < 0 then pick_negative early else this _ _ _ h (by omega)
  intro k
  induction k with
  | zero => exact fun _ _ h _ => dot_allZero h
  | succ k ih =>
    rintro (_ | ⟨c, a⟩) n h late
    · rfl
    · rw [pick_cons, ih a _ h (by omega)]; omega

end Laurent
end
end Lakatos.Polyhedra

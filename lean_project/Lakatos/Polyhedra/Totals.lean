/-!
# Sums over all lattice points

`Total k W s` says that `W` is zero at all but finitely many points with `k` coordinates, and adds up to `s`. No order
of the points is named, so a change of coordinates costs one lemma.
-/

namespace Lakatos.Polyhedra
open Classical

abbrev Point := Nat → Int

/-- The point has `k` coordinates. -/
def Within (k : Nat) (x : Point) : Prop := ∀ j, k ≤ j → x j = 0

def origin : Point := fun _ => 0

def insertAt (i : Nat) (y : Int) (x : Point) : Point := fun j => if j < i then x j else if j = i then y else x (j - 1)

def without (i : Nat) (x : Point) : Point := fun j => if j < i then x j else x (j + 1)

variable {i k l : Nat} {x : Point} {y s t : Int} {W V : Point → Int}

theorem insertAt_self : insertAt i y x i = y := by simp [insertAt]

theorem without_insertAt : without i (insertAt i y x) = x := by funext j; grind [without, insertAt]

theorem insertAt_without : insertAt i (x i) (without i x) = x := by funext j; grind [without, insertAt]

theorem Within.insertAt (h : Within k x) (low : i ≤ k) : Within (k + 1) (insertAt i y x) := fun j _ => by
  have := h (j - 1); grind [Polyhedra.insertAt]

theorem Within.without (h : Within (k + 1) x) (low : i ≤ k) : Within k (without i x) := fun j _ => by
  have := h (j + 1); grind [Polyhedra.without]

inductive Total (k : Nat) : (Point → Int) → Int → Prop where
  | point {p : Point} (c : Int) : Within k p → Total k (fun x => if x = p then c else 0) c
  | add {W V : Point → Int} {s t : Int} : Total k W s → Total k V t → Total k (fun x => W x + V x) (s + t)
  | congr {W V : Point → Int} {s : Int} : Total k W s → (∀ x, Within k x → W x = V x) → Total k V s

namespace Total

theorem zero (h : ∀ x, Within k x → W x = 0) : Total k W 0 :=
  (point (p := origin) 0 fun _ _ => rfl).congr fun x within => by simp [h x within]

theorem single (W : Point → Int) : Total 0 W (W origin) :=
  (point (p := origin) _ fun _ _ => rfl).congr fun x within => by
    simp [show x = origin from funext fun j => within j j.zero_le]

theorem scale (c : Int) (h : Total k W s) : Total k (fun x => c * W x) (c * s) := by
  induction h with
  | point d within => exact (point (c * d) within).congr fun x _ => by split <;> simp [*]
  | add _ _ a b => exact Int.mul_add .. ▸ (a.add b).congr fun x _ => (Int.mul_add ..).symm
  | congr _ same a => exact a.congr fun x within => by rw [same x within]

theorem sub (a : Total k W s) (b : Total k V t) : Total k (fun x => W x - V x) (s - t) :=
  (show s + -1 * t = s - t by omega) ▸ (a.add (b.scale (-1))).congr fun _ _ => by omega

/-- `φ` is one to one, and reaches every point at which `V` is not zero. -/
structure Embeds (k l : Nat) (φ ψ : Point → Point) (V : Point → Int) : Prop where
  into : ∀ x, Within k x → Within l (φ x) ∧ ψ (φ x) = x
  onto : ∀ y, Within l y → V y ≠ 0 → Within k (ψ y) ∧ φ (ψ y) = y

theorem image {φ ψ : Point → Point} (h : Total k W s) (map : Embeds k l φ ψ V) (same : ∀ x, Within k x → W x = V (φ x)) :
    Total l V s := by
  have into := map.into
  have moved : Total l (fun y => if Within k (ψ y) ∧ φ (ψ y) = y then W (ψ y) else 0) s := by
    clear same
    induction h with
    | @point p c within => exact (point c (into p within).1).congr fun y _ => by have := into p within; grind only
    | add _ _ a b => exact (a.add b).congr fun y _ => by split <;> simp
    | congr _ same a => exact a.congr fun y _ => by have := same (ψ y); grind only
  exact moved.congr fun y within => by have := map.onto y within; have := same (ψ y); grind only

theorem slice (h : Total k (fun x => W (insertAt 0 y x)) s) : Total (k + 1) (fun x => if x 0 = y then W x else 0) s := by
  refine h.image (φ := insertAt 0 y) (ψ := without 0) ⟨fun x h => ⟨h.insertAt k.zero_le, without_insertAt⟩, ?_⟩ ?_
  · intro x within nonzero
    exact ⟨within.without k.zero_le, (show x 0 = y by grind only) ▸ insertAt_without⟩
  · simp [insertAt_self]

private theorem sum_point {p : Point} {c : Int} {points : List Point} (h : points.Nodup) :
    (points.map fun x => if x = p then c else 0).sum = if p ∈ points then c else 0 := by
  induction points <;> grind

private theorem listed (h : Total k W s) : ∃ needed : List Point, ∀ points : List Point, points.Nodup →
    (∀ p ∈ points, Within k p) → (∀ p ∈ needed, Within k p → p ∈ points) → (points.map W).sum = s := by
  induction h with
  | @point p c within => exact ⟨[p], fun _ nodup _ has => by rw [sum_point nodup, if_pos (has p (by simp) within)]⟩
  | add _ _ a b =>
    obtain ⟨⟨first, a⟩, second, b⟩ := And.intro a b
    refine ⟨first ++ second, fun points nodup within has => ?_⟩
    rw [← a points nodup within fun p h => has p (by simp [h]), ← b points nodup within fun p h => has p (by simp [h])]
    clear nodup within has
    induction points <;> simp only [List.map, List.sum_cons, List.sum_nil] <;> omega
  | congr _ same a =>
    refine a.imp fun _ a points nodup within has => ?_
    rw [← List.map_congr_left fun p h => same p (within p h), a points nodup within has]

private theorem distinct (k : Nat) (needed : List Point) :
    ∃ points : List Point, points.Nodup ∧ ∀ p, p ∈ points ↔ p ∈ needed ∧ Within k p := by
  induction needed with
  | nil => exact ⟨[], by simp⟩
  | cons p _ ih =>
    obtain ⟨points, _, _⟩ := ih
    by_cases Within k p ∧ p ∉ points
    · exact ⟨p :: points, by grind⟩
    · exact ⟨points, by grind⟩

theorem unique (a : Total k W s) (b : Total k W t) : s = t := by
  obtain ⟨⟨first, a⟩, second, b⟩ := And.intro a.listed b.listed
  obtain ⟨points, nodup, members⟩ := distinct k (first ++ second)
  rw [← a points nodup (by grind) (by grind), ← b points nodup (by grind) (by grind)]

end Total
end Lakatos.Polyhedra

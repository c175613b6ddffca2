import Statements.Real.Definitions

/-!
# Casts, the Archimedean property, `floor` and extrema
-/

namespace Lakatos.Real
open Std Lean.Grind

variable {a b x y m : Real} {f : Real → Real} {i j : Int} {p q : Rat}

instance : NoNatZeroDivisors Real := .mk' fun k a nonzero h => by
  rw [Semiring.nsmul_eq_natCast_mul] at h
  exact (Field.of_mul_eq_zero h).resolve_left (Field.natCast_ne_zero nonzero)

@[grind =] theorem max_def : max x y = if x ≤ y then y else x := rfl

@[grind =] theorem min_def : min x y = if x ≤ y then x else y := rfl

theorem intCast_le : (i : Real) ≤ j ↔ i ≤ j := by
  have := @OrderedRing.lt_of_intCast_lt_intCast Real _ _ _ _ _ _ j i
  exact ⟨OrderedRing.le_of_intCast_le_intCast i j, by grind⟩

theorem intCast_lt : (i : Real) < j ↔ i < j := by have := @intCast_le j i; grind

theorem intCast_inj : (i : Real) = j ↔ i = j := by have := @intCast_le i j; have := @intCast_le j i; grind

theorem intCast_add_one (i : Int) : ((i + 1 : Int) : Real) = i + 1 := by rw [Ring.intCast_add, Ring.intCast_one]

private theorem den_pos (q : Rat) : (0 : Real) < (q.den : Int) :=
  OrderedRing.pos_intCast_of_pos _ (by have := q.den_pos; omega)

private theorem ofRat_mul_den (q : Rat) : ofRat q * (q.den : Int) = q.num :=
  Field.div_mul_cancel (by have := den_pos q; grind)

private theorem mul_den (q : Rat) : q * (q.den : Int) = q.num := by
  have h := Rat.mkRat_eq_div q.num q.den
  rw [Rat.mkRat_self] at h
  exact (congrArg (· * (q.den : Rat)) h).trans (Rat.div_mul_cancel (by simpa using q.den_nz))

/-- Any fraction that spells `q`, reduced or not, spells its cast. -/
private theorem ofRat_eq (h : q * j = i) (k : x * j = i) (nonzero : (j : Real) ≠ 0) : ofRat q = x := by
  have cross : q.num * j = i * q.den := Rat.intCast_inj.1 (by
    rw [Rat.intCast_mul, Rat.intCast_mul, ← h, ← mul_den q]; grind only)
  have cross := congrArg (Int.cast (R := Real)) cross
  rw [Ring.intCast_mul, Ring.intCast_mul, ← k, ← ofRat_mul_den q] at cross
  have : ((q.den : Int) : Real) ≠ 0 := by have := den_pos q; grind only
  generalize ((q.den : Int) : Real) = d, (j : Real) = e at *
  have : d * d⁻¹ = 1 ∧ e * e⁻¹ = 1 := ⟨Field.mul_inv_cancel this, Field.mul_inv_cancel nonzero⟩
  grind only

theorem ofRat_intCast (i : Int) : ofRat i = i := by
  show (i : Real) / ((1 : Int) : Real) = i
  rw [Ring.intCast_one]; grind only

theorem ofRat_ofNat (n : Nat) : ofRat (no_index (OfNat.ofNat n)) = OfNat.ofNat n :=
  (ofRat_intCast (OfNat.ofNat n)).trans (Ring.intCast_ofNat n)

private theorem dens_ne_zero (p q : Rat) : (((p.den : Int) * q.den : Int) : Real) ≠ 0 := by
  rw [Ring.intCast_mul]
  exact (ne_of_lt (OrderedRing.mul_pos (den_pos p) (den_pos q))).symm

theorem ofRat_add (p q : Rat) : ofRat (p + q) = ofRat p + ofRat q := by
  refine ofRat_eq (i := p.num * q.den + q.num * p.den) ?_ ?_ (dens_ne_zero p q)
  · simp only [Rat.intCast_add, Rat.intCast_mul, ← mul_den]; grind only
  · simp only [Ring.intCast_add, Ring.intCast_mul, ← ofRat_mul_den]; grind only

theorem ofRat_mul (p q : Rat) : ofRat (p * q) = ofRat p * ofRat q := by
  refine ofRat_eq (i := p.num * q.num) ?_ ?_ (dens_ne_zero p q)
  · simp only [Rat.intCast_mul, ← mul_den]; grind only
  · simp only [Ring.intCast_mul, ← ofRat_mul_den]; grind only

theorem ofRat_neg (q : Rat) : ofRat (-q) = -ofRat q := by
  have := ofRat_add (-q) q
  rw [Rat.neg_add_cancel, ofRat_ofNat] at this
  grind only

theorem ofRat_sub (p q : Rat) : ofRat (p - q) = ofRat p - ofRat q := by
  rw [Rat.sub_eq_add_neg, ofRat_add, ofRat_neg, Ring.sub_eq_add_neg]

theorem ofRat_inv (q : Rat) : ofRat q⁻¹ = (ofRat q)⁻¹ := by
  by_cases h : q = 0
  · rw [h, Rat.inv_zero, ofRat_ofNat, Field.inv_zero]
  · exact Field.eq_inv_of_mul_eq_one (by rw [← ofRat_mul, Rat.inv_mul_cancel q h, ofRat_ofNat])

theorem ofRat_div (p q : Rat) : ofRat (p / q) = ofRat p / ofRat q := by
  rw [Rat.div_def, ofRat_mul, ofRat_inv, Field.div_eq_mul_inv]

theorem ofRat_pow (q : Rat) (n : Nat) : ofRat (q ^ n) = ofRat q ^ n := by
  induction n with
  | zero => rw [Rat.pow_zero, ofRat_ofNat, Semiring.pow_zero]
  | succ n ih => rw [Rat.pow_succ, ofRat_mul, ih, Semiring.pow_succ]

theorem ofRat_le : ofRat p ≤ ofRat q ↔ p ≤ q := by
  have nonneg (r : Rat) : 0 ≤ ofRat r ↔ 0 ≤ r := by
    rw [← Rat.num_nonneg, ← intCast_le, Ring.intCast_zero, ofRat, Field.div_eq_mul_inv,
      Field.IsOrdered.le_mul_inv_iff_mul_le _ _ (den_pos r), Semiring.zero_mul]
  have := ofRat_sub q p ▸ nonneg (q - p)
  clear nonneg
  grind only

theorem ofRat_lt : ofRat p < ofRat q ↔ p < q := by have := @ofRat_le q p; grind only

theorem ofRat_nonneg (h : 0 ≤ q) : 0 ≤ ofRat q := ofRat_ofNat 0 ▸ ofRat_le.2 h

theorem ofRat_pos (h : 0 < q) : 0 < ofRat q := ofRat_ofNat 0 ▸ ofRat_lt.2 h

theorem ofRat_inj : ofRat p = ofRat q ↔ p = q := by have := @ofRat_le p q; have := @ofRat_le q p; grind only

theorem ofRat_ne_zero (h : q ≠ 0) : ofRat q ≠ 0 := ofRat_ofNat 0 ▸ mt ofRat_inj.1 h

/-- The integers below `x`, if there are any, come within `1` of it. -/
private theorem exists_floor_of_le (h : (i : Real) ≤ x) : ∃ n : Int, (n : Real) ≤ x ∧ x < (n : Real) + 1 := by
  have ⟨s, upper, least⟩ := exists_least_upper_bound (fun y => ∃ n : Int, y = n ∧ y ≤ x) ⟨i, i, rfl, h⟩
    ⟨x, fun _ ⟨_, _, h⟩ => h⟩
  refine Classical.byContradiction fun none => ?_
  have : s ≤ s - 1 := least _ fun y ⟨n, e, h⟩ => by
    have next : y + 1 ≤ x := not_lt.1 fun k => none ⟨n, e ▸ h, e ▸ k⟩
    have := upper (y + 1) ⟨n + 1, by rw [intCast_add_one, e], next⟩
    clear upper least none
    grind only
  clear upper least none
  grind only

/-- The Archimedean property. -/
theorem exists_int_gt (x : Real) : ∃ n : Int, x < n := by
  by_cases h : ((0 : Int) : Real) ≤ x
  · have ⟨n, _, h⟩ := exists_floor_of_le h
    exact ⟨n + 1, intCast_add_one n ▸ h⟩
  · exact ⟨0, not_le.1 h⟩

theorem floor_spec (x : Real) : (floor x : Real) ≤ x ∧ x < (floor x : Real) + 1 :=
  have ⟨n, h⟩ := exists_int_gt (-x)
  Classical.epsilon_spec (exists_floor_of_le (i := -n) (by rw [Ring.intCast_neg]; grind only))

theorem floor_le (x : Real) : (floor x : Real) ≤ x := (floor_spec x).1

theorem lt_floor_add_one (x : Real) : x < (floor x : Real) + 1 := (floor_spec x).2

theorem HasMinimum.isMinimum (h : HasMinimum a b f) : IsMinimum a b f (minimum a b f) := Classical.epsilon_spec h

theorem HasMaximum.isMaximum (h : HasMaximum a b f) : IsMaximum a b f (maximum a b f) := Classical.epsilon_spec h

theorem IsMinimum.minimum_eq (h : IsMinimum a b f m) : minimum a b f = m :=
  have ⟨⟨x, ax, xb, ex⟩, least⟩ := HasMinimum.isMinimum ⟨m, h⟩
  have ⟨y, ay, yb, ey⟩ := h.1
  le_antisymm (ey ▸ least y ay yb) (ex ▸ h.2 x ax xb)

theorem IsMaximum.maximum_eq (h : IsMaximum a b f m) : maximum a b f = m :=
  have ⟨⟨x, ax, xb, ex⟩, greatest⟩ := HasMaximum.isMaximum ⟨m, h⟩
  have ⟨y, ay, yb, ey⟩ := h.1
  le_antisymm (ex ▸ h.2 x ax xb) (ey ▸ greatest y ay yb)

end Lakatos.Real

import Lakatos.Laws.Powers
import Lakatos.Lists.Divisors

/-! # Rational terms that are integers over a numeral -/

namespace Lakatos

/-- `x` is `a / d`. -/
def Over (x : Rat) (a d : Int) : Prop := x * d = a

namespace Over

variable {x y : Rat} {a b d e n : Int}

theorem int (a : Int) : Over a a 1 := Rat.mul_one _

theorem expand (h : Over x a d) (c e : Int) (same : e = d * c := by decide) : Over x (c * a) e := by
  unfold Over at *; simp only [same, Rat.intCast_mul]; grobner

theorem add (hx : Over x a d) (hy : Over y b d) : Over (x + y) (a + b) d := by
  unfold Over at *; simp only [Rat.intCast_add]; grobner

theorem sub (hx : Over x a d) (hy : Over y b d) : Over (x - y) (a - b) d := by
  unfold Over at *; simp only [Rat.intCast_sub]; grobner

theorem neg (hx : Over x a d) : Over (-x) (-a) d := by unfold Over at *; simp only [Rat.intCast_neg]; grobner

theorem mul (hx : Over x a d) (hy : Over y b e) : Over (x * y) (a * b) (d * e) := by
  unfold Over at *; simp only [Rat.intCast_mul]; grobner

theorem npow (hx : Over x a d) (k : Nat) : Over (x ^ k) (a ^ k) (d ^ k) := by
  unfold Over at *; simp only [Rat.intCast_pow, ← hx, Lean.Grind.CommSemiring.mul_pow]

theorem div (hx : Over x a d) (e : Int) (nonzero : e ≠ 0 := by decide) : Over (x / e) a (d * e) := by
  have : (e : Rat) ≠ 0 := intCast_ne_zero nonzero
  unfold Over at *; simp only [Rat.intCast_mul]; grind only

/-- A quotient that leaves no remainder. -/
theorem exact (hx : Over x a d) (hy : Over y e 1) (b : Int) (nonzero : e ≠ 0) (h : a = b * e) : Over (x / y) b d := by
  have : (e : Rat) ≠ 0 := intCast_ne_zero nonzero
  obtain rfl : y = e := (Rat.mul_one y).symm.trans hy
  unfold Over at *; rw [h, Rat.intCast_mul] at hx; grind only

theorem zpow (hx : Over x a 1) (h : 0 ≤ n) : Over (zpow x n) (pow a n) 1 :=
  (Rat.mul_one _).trans (zpow_eq_cast (hx.symm.trans (Rat.mul_one x)) h)

/-- A power whose exponent may be as low as `-k`. -/
theorem zpow_from (a : Int) (k : Nat) (h : 0 ≤ n + OfNat.ofNat k) (nonzero : a ≠ 0 := by decide) :
    Over (Lakatos.zpow (a : Rat) n) (pow a (n + OfNat.ofNat k)) (a ^ k) := by
  rw [Over, ← zpow_eq_cast rfl h, zpow_add_of_ne_zero (intCast_ne_zero nonzero), zpow_ofNat, Rat.intCast_pow]

theorem sign (n : Int) : Over (Lakatos.zpow (-1 : Rat) n) (pow (-1) n) 1 :=
  (Rat.mul_one _).trans zpow_neg_one_eq_cast

theorem ite {c : Prop} {_ : Decidable c} (hx : c → Over x a d) (hy : ¬c → Over y b d) :
    Over (if c then x else y) (if c then a else b) d := by split <;> simp [*]

theorem sum {f : Int → Rat} {g : Int → Int} (h : ∀ k, a ≤ k → k ≤ b → Over (f k) (g k) d) :
    Over (sum a b f) (sum a b g) d := by
  rw [Over, sum_mul, sum_congr h, map_sum (Int.cast : Int → Rat) rfl Rat.intCast_add]

theorem divisors {f : Int → Rat} {g : Int → Int} (h : ∀ k, 1 ≤ k → k ≤ n → k ∣ n → Over (f k) (g k) d) :
    Over ((divisors n).map f).sum ((divisors n).map g).sum d := by
  rw [sum_map_divisors, sum_map_divisors]
  exact sum fun k low high => ite (h k low high) fun _ => Rat.zero_mul _

theorem eq (hx : Over x a d) (hy : Over y b d) (h : a = b) (pos : 0 < d := by decide) : x = y := by
  have : (d : Rat) ≠ 0 := intCast_ne_zero (by omega)
  unfold Over at *; subst h; grind only

theorem le (hx : Over x a d) (hy : Over y b d) (h : a ≤ b) (pos : 0 < d := by decide) : x ≤ y :=
  Rat.le_of_mul_le_mul_right (hx ▸ hy ▸ Rat.intCast_le_intCast.2 h) (intCast_pos pos)

theorem lt (hx : Over x a d) (hy : Over y b d) (h : a < b) (pos : 0 < d := by decide) : x < y :=
  Rat.lt_of_mul_lt_mul_right (hx ▸ hy ▸ Rat.intCast_lt_intCast.2 h) (intCast_nonneg (Int.le_of_lt pos))

end Over

end Lakatos

import Lakatos.Laws.Binomial
import Lakatos.Laws.Powers
import Lakatos.Sequences.Termwise

/-!
# Finite differences, and the identities of Abel and Rothe

No recurrence in `n` alone proves them, since their induction moves the other parameters too. Each is proved once for
the products `x * (x - t) * (x - 2 * t) * ⋯`, which are powers at `t = 0` and binomial coefficients at `t = 1`.
-/

namespace Lakatos
open Lean.Grind
attribute [local instance] Semiring.natCast Ring.intCast

namespace Abel
variable {α : Type} [CommRing α] {f g h : Nat → Nat → α} {n : Nat}

def falling (t x : α) : Nat → α
  | 0 => 1
  | m + 1 => falling t x m * (x - m * t)

theorem falling_first (t x : α) (m : Nat) : falling t x (m + 1) = x * falling t (x - t) m := by
  induction m with
  | zero => simp only [falling, Semiring.natCast_zero]; grobner
  | succ m ih => rw [falling, ih, falling, Semiring.natCast_succ]; clear ih; grobner

theorem falling_zero (x : α) (m : Nat) : falling 0 x m = x ^ m := by
  induction m with
  | zero => exact (Semiring.pow_zero x).symm
  | succ m ih => rw [falling, ih, Semiring.pow_succ]; congr 1; clear ih; grobner

theorem falling_one {a : Int} (h : 0 ≤ a) (m : Nat) : falling 1 (a : α) m = (factorial m * binomial a m : Int) := by
  induction m with
  | zero => simp [falling, factorial_zero, binomial_zero h, Ring.intCast_one]
  | succ m ih =>
    rw [falling, ih, Int.natCast_succ, factorial_succ (by omega), Int.mul_comm _ (factorial m), Int.mul_assoc,
      ← binomial_succ_right]
    simp only [Ring.intCast_mul, Ring.intCast_sub, Ring.intCast_natCast]; clear ih h; grobner

/-- The sum of `binomial n i * f i j` over `i + j = n`, by Pascal's rule. -/
def row : Nat → (Nat → Nat → α) → α
  | 0, f => f 0 0
  | n + 1, f => row n (fun i => f (i + 1)) + row n fun i j => f i (j + 1)

theorem row_linear (a b : α) (g h : Nat → Nat → α) (each : ∀ i j, i + j = n → f i j = a * g i j + b * h i j) :
    row n f = a * row n g + b * row n h := by
  induction n generalizing f g h with
  | zero => exact each 0 0 rfl
  | succ n ih =>
    rw [row, row, row, ih (fun i => g (i + 1)) (fun i => h (i + 1)) fun i j _ => each _ _ (by omega),
      ih (fun i j => g i (j + 1)) (fun i j => h i (j + 1)) fun i j _ => each _ _ (by omega)]
    clear ih each; grobner

theorem row_scaled (a : α) (g : Nat → Nat → α) (each : ∀ i j, i + j = n → f i j = a * g i j) : row n f = a * row n g := by
  rw [row_linear a 0 g g (f := f) fun i j e => by rw [each i j e, Semiring.zero_mul, Semiring.add_zero],
    Semiring.zero_mul, Semiring.add_zero]

theorem row_flip (n : Nat) (f : Nat → Nat → α) : row n f = row n fun i j => f j i := by
  induction n generalizing f with
  | zero => rfl
  | succ n ih => rw [row, row, ih, ih fun i j => f i (j + 1), Semiring.add_comm]

theorem row_absorb (n : Nat) (f : Nat → Nat → α) :
    (row (n + 1) fun i j => i * f i j) = (n + 1) * row n fun i => f (i + 1) := by
  induction n generalizing f with
  | zero => simp only [row, Nat.zero_add, Semiring.natCast_zero, Semiring.natCast_one]; grobner
  | succ n ih =>
    rw [row, row_linear (n := n + 1) 1 1 (fun i j => i * f (i + 1) j) (fun i => f (i + 1))
      (fun i j _ => by rw [Semiring.natCast_succ]; clear ih; grobner), ih, ih, row, Semiring.natCast_succ]
    clear ih; grobner

theorem sum_eq_row {F : Int → α} (f : Nat → Nat → α) (each : ∀ i j : Nat, i + j = n → F i = binomial n i * f i j) :
    sum 0 n F = row n f := by
  suffices (sum 0 n fun k => binomial n k * f k.toNat (n - k).toNat) = row n f from
    this ▸ sum_congr fun k low _ => by
      obtain ⟨i, rfl⟩ := Int.eq_ofNat_of_zero_le low
      exact each i _ (by omega)
  clear each
  induction n generalizing f with
  | zero => exact (sum_single _ 0).trans (by simp [row, binomial_zero, Ring.intCast_one, Semiring.one_mul])
  | succ n ih =>
    simp only [Int.natCast_succ, binomial_succ (Int.natCast_nonneg n), Ring.intCast_add, Semiring.right_distrib]
    rw [sum_add, sum_succ _ (by omega), sum_first (b := n + 1) _ (by omega), sum_shift, row, ← ih, ← ih,
      binomial_of_lt (n := n) (k := n + 1) (by omega), binomial_of_neg n (k := 0 - 1) (by decide), Ring.intCast_zero,
      Semiring.zero_mul, Semiring.zero_mul, Semiring.add_zero, AddCommMonoid.zero_add, Semiring.add_comm]
    congr 1 <;> refine sum_congr fun k _ _ => ?_ <;> congr 2 <;> first | omega | (congr 1; omega)

variable (t z : α)

def difference (x : α) (n m : Nat) : α := row n fun i _ => (-1) ^ i * falling t (x + i * z) m

theorem difference_succ (x : α) (n m : Nat) : difference t z x (n + 1) (m + 1) =
    (x - m * t) * difference t z x (n + 1) m - (n + 1) * z * difference t z (x + z) n m := by
  unfold difference
  rw [row_linear (x - m * t) z (fun i _ => (-1) ^ i * falling t (x + i * z) m)
      (fun i _ => i * ((-1) ^ i * falling t (x + i * z) m)) (fun i _ _ => by rw [falling]; grobner), row_absorb,
    row_scaled (n := n) (-1) (fun i _ => (-1) ^ i * falling t (x + z + i * z) m) fun i _ _ => by
      rw [Semiring.pow_succ, Semiring.natCast_succ, show x + (i + 1) * z = x + z + i * z by grobner]; grobner]
  grobner

theorem difference_of_lt {m : Nat} (x : α) (h : m < n) : difference t z x n m = 0 := by
  induction m generalizing n x <;> obtain ⟨n, rfl⟩ := Nat.exists_eq_add_one.2 (show 0 < n by omega)
  case zero =>
    rw [difference, row, row_scaled (-1) (fun i _ => (-1 : α) ^ i * 1) fun i _ _ => by
      rw [falling, Semiring.pow_succ]; grobner]
    simp only [falling]; grobner
  case succ m ih => rw [difference_succ, ih x (by omega), ih _ (by omega)]; clear ih h; grobner

theorem difference_self (x : α) (n : Nat) : difference t z x n n = (-1) ^ n * z ^ n * factorial n := by
  induction n generalizing x with
  | zero => simp [difference, row, falling, factorial_zero, Ring.intCast_one, Semiring.pow_zero, Semiring.mul_one]
  | succ n ih =>
    rw [difference_succ, ih, difference_of_lt t z x n.lt_succ_self, Int.natCast_succ, factorial_succ (by omega)]
    simp only [Semiring.pow_succ, Ring.intCast_mul, Ring.intCast_add, Ring.intCast_natCast, Ring.intCast_one]
    clear ih; generalize (-1 : α) ^ n = a, z ^ n = b; grobner

theorem difference_of_le {m : Nat} (x : α) (h : m ≤ n) :
    difference t z x n m = (-1) ^ n * z ^ n * (factorial m * binomial m n : Int) := by
  obtain less | rfl := Nat.lt_or_eq_of_le h
  · rw [difference_of_lt t z x less, binomial_of_lt (by omega), Int.mul_zero, Ring.intCast_zero, Semiring.mul_zero]
  · rw [difference_self, binomial_self (by omega), Int.mul_one]

theorem difference_next (x : α) (n : Nat) :
    2 * difference 0 z x n (n + 1) = (-1) ^ n * z ^ n * factorial n * (n + 1) * (2 * x + n * z) := by
  induction n generalizing x with
  | zero =>
    simp only [difference, row, falling, factorial_zero, Ring.intCast_one, Semiring.pow_zero,
      Semiring.natCast_zero]
    grobner
  | succ n ih =>
    have earlier := ih (x + z)
    rw [difference_succ, difference_self, Int.natCast_succ, factorial_succ (by omega)]
    simp only [Semiring.pow_succ, Ring.intCast_mul, Ring.intCast_add, Ring.intCast_natCast, Ring.intCast_one,
      Semiring.natCast_succ]
    clear ih; generalize (-1 : α) ^ n = a, z ^ n = b at *; grobner

/-- `(x + i * z) ^ i`, if `t = 0`. -/
def full (x : α) (i : Nat) : α := falling t (x + i * z) i

/-- Abel's polynomial `x * (x + i * z) ^ (i - 1)`, if `t = 0`. -/
def reduced (x : α) : Nat → α
  | 0 => 1
  | i + 1 => x * full t z (x + z - t) i

theorem full_succ (x : α) (i : Nat) : full t z x (i + 1) = (x + (i + 1) * z) * full t z (x + z - t) i := by
  rw [full, falling_first, Semiring.natCast_succ, full]; congr 2; grobner

theorem full_last (x : α) (i : Nat) : full t z x (i + 1) = full t z (x + z) i * (x + (i + 1) * z - i * t) := by
  rw [full, falling, Semiring.natCast_succ, full]; congr 2; grobner

theorem reduced_mul (x : α) : ∀ i : Nat, reduced t z x i * (x + i * z - i * t) = x * full t z (x - t) i
  | 0 => by simp only [reduced, full, falling, Semiring.natCast_zero]; grobner
  | i + 1 => by rw [reduced, full_last, Semiring.natCast_succ, show x - t + z = x + z - t by grobner]; grobner

theorem row_full (x : α) (g : Nat → α) (n : Nat) : (row (n + 1) fun i j => full t z x i * g j) =
    row (n + 1) (fun i j => reduced t z x i * g j) + z * ((n + 1) * row n fun i j => full t z (x + z - t) i * g j) := by
  rw [row_linear 1 z (fun i j => reduced t z x i * g j) (fun i j => i * (full t z (x + z - t) (i - 1) * g j)) ?_,
    row_absorb, Semiring.one_mul]; rfl
  rintro (_ | i) j -
  · simp only [reduced, full, falling, Semiring.natCast_zero]; grobner
  · rw [full_succ, reduced, Semiring.natCast_succ, Nat.add_sub_cancel]; grobner

/-- The induction also carries that the sum with no reduced factor depends only on `x + y`. -/
theorem row_reduced (n : Nat) (x y : α) : (row n fun i j => reduced t z x i * full t z y j) = full t z (x + y) n := by
  suffices (∀ x y : α, (row n fun i j => reduced t z x i * full t z y j) = full t z (x + y) n) ∧
      ∃ F : α → α, ∀ x y : α, (row n fun i j => full t z x i * full t z y j) = F (x + y) from this.1 x y
  induction n with
  | zero => exact ⟨fun _ _ => Semiring.mul_one 1, fun _ => 1, fun _ _ => Semiring.mul_one 1⟩
  | succ n ih =>
    obtain ⟨ih, F, sums⟩ := ih
    have step (x y : α) : (row (n + 1) fun i j => reduced t z x i * full t z y j) = full t z (x + y) (n + 1) := by
      rw [row, row_scaled (f := fun i j => reduced t z x (i + 1) * full t z y j) x
          (fun i j => full t z (x + z - t) i * full t z y j) fun _ _ _ => Semiring.mul_assoc ..,
        row_linear (f := fun i j => reduced t z x i * full t z y (j + 1)) (x + y + (n + 1) * z - n * t) (-x)
          (fun i j => reduced t z x i * full t z (y + z) j) (fun i j => full t z (x - t) i * full t z (y + z) j) ?_,
        ih, sums, sums, full_last, Semiring.add_assoc x y z, show x - t + (y + z) = x + z - t + y by clear ih sums; grobner]
      · clear ih sums; grobner
      · rintro i j rfl
        have := reduced_mul t z x i
        rw [full_last, Semiring.natCast_add]; clear ih sums; grobner
    refine ⟨step, fun s => full t z s (n + 1) + z * ((n + 1) * F (s + z - t)), fun x y => ?_⟩
    rw [row_full, step, sums, show x + z - t + y = x + y + z - t by clear ih sums step; grobner]

theorem row_both_reduced (n : Nat) (x y : α) :
    (row (n + 1) fun i j => reduced t z x i * reduced t z y j) = reduced t z (x + y) (n + 1) := by
  have h := row_full t z y (reduced t z x) n
  rw [row_flip, row_flip n, row_flip _ fun i j => reduced t z y i * _] at h
  simp only [CommSemiring.mul_comm _ (reduced t z x _), row_reduced] at h
  rw [full_succ, show x + (y + z - t) = x + y + z - t by clear h; grobner] at h
  rw [reduced]; grobner

/-- Without the term at `0`. -/
theorem sum_from_one {F : Int → α} (f : Nat → Nat → α)
    (each : ∀ i j : Nat, i + 1 + j = n → F (i + 1) = binomial n (i + 1) * f (i + 1) j) : sum 1 n F = row n f - f 0 n := by
  rw [← sum_eq_row (F := fun k => if k = 0 then f 0 n else F k) f ?_, sum_first (a := 0) _ (by omega), if_pos rfl,
    Semiring.add_comm (f 0 n), AddCommGroup.add_sub_cancel]
  · exact sum_congr fun k _ _ => (if_neg (by omega)).symm
  · rintro (_ | i) j e
    · simp [← e, binomial_zero, Ring.intCast_one, Semiring.one_mul]
    · exact (if_neg (by omega)).trans (each i j e)

end Abel

open Abel

variable {α : Type} [Field α] {m n : Int}

theorem difference_of_power (x z : α) (hm : 0 ≤ m) (h : m ≤ n) :
    (sum 0 n fun k => zpow (-1 : α) k * binomial n k * zpow (x + k * z) m) =
      zpow (-1 : α) n * zpow z n * (factorial m * binomial m n : Int) := by
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (Int.le_trans hm h)
  obtain ⟨m, rfl⟩ := Int.eq_ofNat_of_zero_le hm
  rw [zpow_natCast, zpow_natCast, ← difference_of_le 0 z x (by omega)]
  exact sum_eq_row _ fun i _ _ => by
    rw [zpow_natCast, zpow_natCast, falling_zero, Ring.intCast_natCast, CommSemiring.mul_comm (_ ^ i), Semiring.mul_assoc]

theorem difference_of_next_power (x z : α) (h : 0 ≤ n) :
    2 * (sum 0 n fun k => zpow (-1 : α) k * binomial n k * zpow (x + k * z) (n + 1)) =
      zpow (-1 : α) n * zpow z n * factorial n * (n + 1) * (2 * x + n * z) := by
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [zpow_natCast, zpow_natCast, Ring.intCast_natCast, ← difference_next z x]
  exact congrArg _ <| sum_eq_row _ fun i _ _ => by
    rw [← Int.natCast_succ, zpow_natCast, zpow_natCast, falling_zero, Ring.intCast_natCast, CommSemiring.mul_comm (_ ^ i),
      Semiring.mul_assoc]

theorem difference_of_binomial (a d : Int) (tops : ∀ k, 0 ≤ k → k ≤ n → 0 ≤ a + k * d) (hm : 0 ≤ m) (h : m ≤ n) :
    (sum 0 n fun k => pow (-1) k * binomial n k * binomial (a + k * d) m) = pow (-1) n * pow d n * binomial m n := by
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (Int.le_trans hm h)
  obtain ⟨m, rfl⟩ := Int.eq_ofNat_of_zero_le hm
  refine Int.eq_of_mul_eq_mul_left (factorial_ne_zero m) ?_
  rw [mul_sum, Int.mul_left_comm]
  refine Eq.trans (sum_eq_row _ fun i _ _ => ?_) (difference_of_le 1 d a (by omega))
  have := falling_one (α := Int) (tops i (by omega) (by omega)) m
  refine Eq.trans ?_ (congrArg (fun y => binomial n i * ((-1) ^ i * y)) this.symm)
  show _ * ((-1) ^ i * _ * _) = _ * (_ * (factorial m * _))
  ac_rfl

private theorem full_eq (x z : α) (i : Nat) {e : Int} (h : e = i) : full 0 z x i = zpow (x + e * z) e := by
  rw [h, full, falling_zero, zpow_natCast, Ring.intCast_natCast]

private theorem full_next (x z : α) (i : Nat) {e : Int} (h : e = i + 1) :
    full 0 z (x + z - 0) i = zpow (x + e * z) (e - 1) := by
  rw [full_eq _ z i rfl, h, Int.add_sub_cancel, Ring.intCast_add, Ring.intCast_one]; congr 1; grobner

theorem abel_sum (x y z : α) (h : 0 ≤ n) :
    x * (sum 1 n fun k => binomial n k * zpow (x + k * z) (k - 1) * zpow (y + (n - k : Int) * z) (n - k)) =
      zpow (x + y + n * z) n - zpow (y + n * z) n := by
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [mul_sum, sum_from_one (fun i j => reduced 0 z x i * full 0 z y j) fun i j _ => ?_, row_reduced, reduced,
    Semiring.one_mul, full_eq _ z n rfl, full_eq _ z n rfl]
  rw [reduced, full_next x z i rfl, full_eq y z j (e := n - (i + 1)) (by omega)]; grobner

theorem abel_sum_at_zero (y z : α) (h : 1 ≤ n) :
    (sum 1 n fun k => binomial n k * zpow (k * z) (k - 1) * zpow (y + (n - k : Int) * z) (n - k)) =
      n * zpow (y + n * z) (n - 1) := by
  obtain ⟨n, rfl⟩ : ∃ m : Nat, n = (m + 1 : Nat) := ⟨(n - 1).toNat, by omega⟩
  rw [sum_from_one (fun i j => i * (reduced 0 z z (i - 1) * full 0 z y j)) fun i j _ => ?_, row_absorb]
  · simp only [Nat.add_sub_cancel, row_reduced, Semiring.natCast_zero]
    rw [← full_next y z n (e := (n + 1 : Nat)) rfl, show z + y = y + z - 0 by grobner, Ring.intCast_natCast,
      Semiring.natCast_succ]
    grobner
  · have : zpow ((i + 1 : Int) * z) i = (i + 1 : Nat) * reduced 0 z z i := by
      cases i with
      | zero => rw [zpow_natCast, Semiring.pow_zero, reduced, Nat.zero_add, Semiring.natCast_one, Semiring.mul_one]
      | succ i =>
        rw [zpow_natCast, reduced, full, falling_zero, Semiring.pow_succ, CommSemiring.mul_comm, ← Semiring.mul_assoc]
        simp only [Ring.intCast_add, Ring.intCast_natCast, Ring.intCast_one, Semiring.natCast_succ]
        congr 2; grobner
    rw [Int.add_sub_cancel, this, Nat.add_sub_cancel, full_eq y z j (e := (n + 1 : Nat) - (i + 1)) (by omega)]
    simp only [Semiring.mul_assoc]

theorem abel_convolution (x y z : α) (h : 1 ≤ n) :
    x * y * (sum 1 (n - 1) fun k => binomial n k * zpow (x + k * z) (k - 1) * zpow (y + (n - k : Int) * z) (n - k - 1)) =
      (x + y) * zpow (x + y + n * z) (n - 1) - x * zpow (x + n * z) (n - 1) - y * zpow (y + n * z) (n - 1) := by
  obtain ⟨n, rfl⟩ : ∃ m : Nat, n = (m + 1 : Nat) := ⟨(n - 1).toNat, by omega⟩
  have whole := sum_from_one (n := n + 1) (fun i j => reduced 0 z x i * reduced 0 z y j)
    (F := fun k => binomial (n + 1 : Nat) k * (reduced 0 z x k.toNat * reduced 0 z y ((n + 1 : Nat) - k).toNat))
    fun i j _ => by congr 3; omega
  rw [row_both_reduced, sum_last _ h, binomial_self (by omega), Int.sub_self] at whole
  simp only [Int.toNat_natCast, Int.toNat_zero, reduced.eq_1, reduced.eq_2, full_next _ z n (e := (n + 1 : Nat)) rfl,
    Ring.intCast_one] at whole
  rw [mul_sum, sum_congr (g := fun k =>
    binomial (n + 1 : Nat) k * (reduced 0 z x k.toNat * reduced 0 z y ((n + 1 : Nat) - k).toNat)) fun k _ _ => ?_]
  · clear h; grobner
  · rw [show k.toNat = (k - 1).toNat + 1 by omega, show ((n + 1 : Nat) - k).toNat = (n - k).toNat + 1 by omega, reduced,
      reduced, full_next x z _ (e := k) (by omega), full_next y z _ (e := (n + 1 : Nat) - k) (by omega)]
    clear whole; grobner

private theorem full_one (a d : Int) (i : Nat) {top : Int} (same : top = a + i * d) (h : 0 ≤ top) :
    full 1 (d : Rat) a i = factorial i * binomial top i := by
  rw [← Rat.intCast_mul, full]
  exact Eq.trans (by rw [same]; push_cast; rfl) (falling_one (α := Rat) h i)

theorem rothe_sum (a b d : Int) (hd : 0 ≤ d) (ha : 1 ≤ a + d) (hb : 0 ≤ b) (h : 1 ≤ n) :
    (a : Rat) * (sum 1 n fun k => (binomial (a + k * d - 1) (k - 1) * binomial (b + (n - k) * d) (n - k) : Int) / (k : Rat)) =
      binomial (a + b + n * d) n - binomial (b + n * d) n := by
  have far := Int.mul_le_mul_of_nonneg_right h hd
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (show 0 ≤ n by omega)
  refine Algebra.Regular.cancel (c := (factorial n : Rat)) (fun x zero => (Rat.mul_eq_zero.1 zero).resolve_left
    (by simpa using factorial_ne_zero n)) ?_
  rw [mul_sum, mul_sum, sum_from_one (fun i j => reduced 1 (d : Rat) a i * full 1 (d : Rat) b j) fun i j e => ?_,
    row_reduced, ← Rat.intCast_add, full_one _ d n rfl (by omega), full_one b d n rfl (by omega), reduced]
  · grobner
  have ways := congrArg (Int.cast (R := Rat)) (binomial_mul_factorials (n := n) (k := i + 1) (by omega) (by omega))
  have nonzero : ((i + 1 : Int) : Rat) ≠ 0 := mt Rat.intCast_eq_zero_iff.1 (by omega)
  have := Int.mul_nonneg (Int.natCast_nonneg i) hd
  have := Int.mul_nonneg (Int.natCast_nonneg j) hd
  rw [show (n : Int) - (i + 1) = j by omega] at ways ⊢
  rw [reduced, show (a : Rat) + d - 1 = (a + d - 1 : Int) by push_cast; rfl, full_one b d j rfl (by omega),
    full_one _ d i (top := a + (i + 1) * d - 1) (by rw [Int.add_mul]; omega) (by rw [Int.add_mul]; omega),
    Int.add_sub_cancel, ← ways, factorial_succ (by omega)]
  simp only [Rat.intCast_mul]
  generalize ((i + 1 : Int) : Rat) = c at nonzero
  clear ways; grind only

theorem sum_reversed {α : Type} [CommRing α] (f : Int → α) (n : Int) : sum 1 n f = sum 0 (n - 1) fun k => f (n - k) := by
  rw [sum_backwards]; congr 1 <;> omega

end Lakatos

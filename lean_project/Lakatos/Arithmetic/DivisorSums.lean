import Lakatos.Arithmetic.Euler
import Lakatos.Laws.Division
import Lakatos.Laws.Mobius
import Lakatos.Lists.Basic
import Lakatos.Lists.Divisors

/-! # Sums over divisors: their Euler products, and changes in the order of summation -/

namespace Lakatos

variable {a k m n p : Int} {e f g : Int → Int}

theorem divisor_sum_congr (h : ∀ d, 0 < d → d ∣ n → f d = g d) :
    (sum 1 n fun d => if d ∣ n then f d else 0) = sum 1 n fun d => if d ∣ n then g d else 0 :=
  sum_congr fun d positive _ => ite_congr rfl (h d positive) fun _ => rfl

theorem mul_divisor_sum (x n : Int) (f : Int → Int) :
    x * (sum 1 n fun d => if d ∣ n then f d else 0) = sum 1 n fun d => if d ∣ n then x * f d else 0 := by
  rw [mul_sum]; exact sum_congr fun _ _ _ => by split <;> simp

private theorem sum_comm (a b c d : Int) (F : Int → Int → Int) :
    (sum a b fun i => sum c d fun j => F i j) = sum c d fun j => sum a b fun i => F i j := by
  induction b using range_induction a with
  | empty b h => rw [sum_empty _ h, sum_eq_zero fun _ _ _ => sum_empty _ h]
  | step b h ih => simp only [sum_succ (α := Int) _ h, ih, sum_add]

private theorem sum_only (f : Int → Int) {b : Int} (low : a ≤ k) (high : k ≤ b) (h : ∀ j, a ≤ j → j ≤ b → j ≠ k → f j = 0) :
    sum a b f = f k := by
  rw [sum_split (b := k) f (by omega) high, sum_last f low, sum_eq_zero fun j _ _ => h j ‹_› (by omega) (by omega),
    sum_eq_zero fun j _ _ => h j (by omega) ‹_› (by omega)]
  omega

private theorem cofactor_pos {d : Int} (hn : 0 < n) (hd : 0 < d) (h : d ∣ n) : 0 < n / d := ediv_pos hd (Int.le_of_dvd hn h)

theorem Prime.divisor_sum_pow_mul (h : Prime p) (hm : 0 < m) (apart : ¬p ∣ m) :
    ∀ k, 0 ≤ k → ∀ f : Int → Int, (sum 1 (pow p k * m) fun d => if d ∣ pow p k * m then f d else 0) =
      sum 0 k fun j => sum 1 m fun d => if d ∣ m then f (pow p j * d) else 0 :=
  induction_from 0 (fun f => by simp [sum_single, pow_zero]) fun k hk ih f => by
    rw [h.sum_divisors_succ f hm apart hk, ih fun d => f (p * d), sum_first (a := 0) (b := k + 1) _ (by omega), sum_shift,
      Int.add_comm]
    simp only [pow_zero, Int.one_mul]
    exact congrArg _ (sum_congr fun j hj _ => by simp only [pow_succ p hj, Int.mul_comm _ p, Int.mul_assoc])

namespace Euler

/-- A sum over the divisors is a product of sums, if each term is a product. -/
theorem divisor_sum (h : Exponents n e) (c : Int → Int → Int)
    (terms : ∀ d, 0 < d → (∀ p, Prime p → valuation p d ≤ e p) → Euler (f d) fun p => c p (valuation p d)) :
    Euler (sum 1 n fun d => if d ∣ n then f d else 0) fun p => sum 0 (e p) fun j => c p j := by
  have each := Large.throughout (fun d hd divisor => terms d hd (((Exponents.of_pos hd).dvd h).1 divisor)) n
  refine (each.and (Large.beyond n)).imp fun M ⟨each, large⟩ => ⟨?_, fun hp => ?_⟩
  · rw [divisor_sum_congr fun d hd divisor => (each d hd (Int.le_of_dvd h.pos divisor) divisor).1,
      ← overPrimes_congr fun p hp _ => congrArg (sum 0 · (c p)) (h.eq p hp)]
    refine smooth_induction (P := fun M n => (sum 1 n fun d => if d ∣ n then overPrimes M fun p => c p (valuation p d)
      else 0) = overPrimes M fun p => sum 0 (valuation p n) (c p)) (by rw [sum_single]; rfl)
      (fun M n hM skip ih => by simpa only [overPrimes_skip hM skip] using ih)
      (fun M k m hp hk hm apart ih => ?_) h.pos (by omega)
    rw [overPrimes_step (fun p k => sum 0 k (c p)) hp hk hm apart, ← ih, hp.divisor_sum_pow_mul hm apart k hk, mul_sum]
    refine sum_congr fun j hj _ => ?_
    rw [Int.mul_comm _ (c _ j), mul_divisor_sum]
    exact divisor_sum_congr fun d hd divisor =>
      (overPrimes_step c hp hj hd fun also => apart (Int.dvd_trans also divisor)).trans (Int.mul_comm _ _)
  · simpa only [h.beyond hp large, sum_single, valuation_one hp.1] using (each 1 (by decide) h.pos (Int.one_dvd n)).2 hp

theorem totient (h : Exponents n e) :
    Euler (totient n) fun p => if e p = 0 then 1 else Lakatos.pow p (e p - 1) * (p - 1) :=
  of_multiplicative (fun p k => if k = 0 then 1 else Lakatos.pow p (k - 1) * (p - 1)) totient_one totient_mul
    (fun p k hp _ => eq_ite (fun zero => by rw [zero, pow_zero, totient_one]) fun _ => hp.totient_pow k (by omega)) h

theorem tau (h : Exponents n e) : Euler (tau n) fun p => e p + 1 :=
  of_multiplicative (fun _ k => k + 1) tau_one tau_mul (fun _ k hp => hp.tau_pow k) h

theorem sigma (h : Exponents n e) : Euler (sigma n) fun p => sum 0 (e p) fun j => Lakatos.pow p j :=
  divisor_sum h Lakatos.pow fun _ hd _ => self (.of_pos hd)

theorem mobius (h : Exponents n e) : Euler (mobius n) fun p => if e p = 0 then 1 else if e p = 1 then -1 else 0 :=
  of_multiplicative (fun _ k => if k = 0 then 1 else if k = 1 then -1 else 0) rfl mobius_mul
    (fun p k hp _ => eq_ite (fun zero => by rw [zero, pow_zero]; rfl) fun _ =>
      eq_ite (fun one => by rw [one, pow_one, hp.mobius_eq]) fun _ => mobius_pow hp.1 k (by omega)) h

end Euler

/-- `x` is a finite sum of values of `f`, in which `f c` has the weight `w c`. -/
def Weights (f : Int → Int) (x : Int) (w : Int → Int) : Prop := Large fun N => x = sum 1 N fun c => w c * f c

namespace Weights

variable {x y : Int} {v w : Int → Int}

theorem congr (h : Weights f x w) (same : y = x) : Weights f y w := same ▸ h

theorem value (f : Int → Int) (h : 0 < a) : Weights f (f a) fun c => if a = c then 1 else 0 :=
  ⟨a, fun N large => by
    show f a = sum 1 N fun c => (if a = c then 1 else 0) * f c
    rw [sum_only (a := 1) _ h large fun _ _ _ other => by simp [other.symm]]; simp⟩

theorem left (y : Int) (h : Weights f x w) : Weights f (y * x) fun c => y * w c :=
  h.imp fun _ h => by simp only [h, mul_sum, Int.mul_assoc]

theorem right (y : Int) (h : Weights f x w) : Weights f (x * y) fun c => y * w c := Int.mul_comm y x ▸ h.left y

theorem divisor_sum (h : Exponents n e) (w : Int → Int → Int)
    (terms : ∀ d, 0 < d → (∀ p, Prime p → valuation p d ≤ e p) → Weights f (g d) fun c => w d c) :
    Weights f (sum 1 n fun d => if d ∣ n then g d else 0) fun c => sum 1 n fun d => if d ∣ n then w d c else 0 := by
  refine (Large.throughout (fun d hd divisor => terms d hd (((Exponents.of_pos hd).dvd h).1 divisor)) n).imp
    fun N each => ?_
  simp only [sum_mul]
  rw [sum_comm]
  refine sum_congr fun d hd small => ?_
  split
  · exact each d hd small ‹_›
  · exact (sum_eq_zero fun _ _ _ => Int.zero_mul _).symm

theorem eq (hx : Weights f x v) (hy : Weights f y w) (h : ∀ c, 0 < c → v c = w c) : x = y :=
  (hx.and hy).elim fun _ both => both.1.trans (.trans (sum_congr fun c hc _ => by rw [h c hc]) both.2.symm)

end Weights

/-- A sum of `f (gcd k n)`, with its terms gathered by the gcd. -/
theorem sum_by_gcd (f : Int → Int) (hn : 0 < n) :
    (sum 1 n fun k => f (gcd k n)) = sum 1 n fun d => if d ∣ n then f d * totient (n / d) else 0 := by
  rw [sum_congr (g := fun k => sum 1 n fun d => if gcd k n = d then f d else 0) fun k _ _ => by
    rw [sum_only (a := 1) (fun d => if gcd k n = d then f d else 0) (gcd_pos (by omega)) (gcd_le_right k hn)
      fun _ _ _ other => if_neg other.symm, if_pos rfl], sum_comm]
  refine sum_congr fun d hd _ => eq_ite (fun divisor => ?_) fun h =>
    sum_eq_zero fun k _ _ => if_neg fun same : gcd k n = d => h (same ▸ gcd_dvd_right k n)
  obtain ⟨m, rfl⟩ := divisor
  rw [sum_congr (g := fun k => if d ∣ k then if gcd k (d * m) = d then f d else 0 else 0) fun k _ _ =>
      eq_ite (fun _ => rfl) fun h => if_neg fun same : gcd k (d * m) = d => h (same ▸ gcd_dvd_left k _),
    sum_multiples _ hd m (Int.le_of_lt (Int.pos_of_mul_pos_right hn hd)), Int.mul_ediv_cancel_left _ (by omega), totient,
    mul_sum]
  refine sum_congr fun j _ _ => ?_
  have scaled : gcd (d * j) (d * m) = d * gcd j m := by
    rw [gcd, gcd, Int.gcd_mul_left, Int.natCast_mul, Int.natAbs_of_nonneg (by omega)]
  have cancel := Int.mul_eq_mul_left_iff (a := gcd j m) (b := 1) (show d ≠ 0 by omega)
  rw [Int.mul_one] at cancel
  simp only [scaled, cancel]
  split <;> simp

/-- From `n` to `n + 1`, the quotient by `k` grows just where `k` divides `n + 1`. -/
theorem sum_quotients_succ (F G : Int → Int → Int) (hn : 0 ≤ n)
    (step : ∀ k q, 1 ≤ k → 1 ≤ q → F k q - F k (q - 1) = G k q) :
    (sum 1 (n + 1) fun k => F k ((n + 1) / k)) = (sum 1 n fun k => F k (n / k)) + F (n + 1) 0 +
      sum 1 (n + 1) fun k => if k ∣ n + 1 then G k ((n + 1) / k) else 0 := by
  have longer := sum_succ (a := 1) (b := n) (fun k => F k (n / k)) (by omega)
  rw [Int.ediv_eq_zero_of_lt hn (by omega)] at longer
  rw [← longer, ← sum_add]
  refine sum_congr fun k hk _ => ?_
  have ⟨low, high⟩ := ediv_bounds (n + 1) k hk
  split
  next h =>
    have := Int.mul_ediv_cancel' h
    have := Int.mul_sub k ((n + 1) / k) 1
    rw [(division_of_bounds n k ((n + 1) / k - 1) (by omega) (by omega)).1,
      ← step k _ hk (cofactor_pos (by omega) hk h)]
    omega
  next h =>
    have : k * ((n + 1) / k) ≠ n + 1 := fun same => h ⟨_, same.symm⟩
    rw [(division_of_bounds n k ((n + 1) / k) (by omega) (by omega)).1, Int.add_zero]

/-! ## Lists of divisors, as ranges -/

variable {P : Int → Prop} [DecidablePred P] {xs : List Int}

theorem sum_map_filter :
    ((xs.filter fun x => decide (P x)).map f).sum = (xs.map fun x => if P x then f x else 0).sum := by
  induction xs with
  | nil => rfl
  | cons x xs ih => by_cases h : P x <;> simp [h, ih]

theorem prod_map_filter :
    listProd ((xs.filter fun x => decide (P x)).map f) = listProd (xs.map fun x => if P x then f x else 1) := by
  unfold listProd
  induction xs with
  | nil => rfl
  | cons x xs ih => by_cases h : P x <;> simp [h, ih]

theorem count_eq_sum : count xs (fun x => decide (P x)) = (xs.map fun x => if P x then (1 : Int) else 0).sum := by
  unfold count
  induction xs with
  | nil => rfl
  | cons x xs ih => by_cases h : P x <;> simp [h, ih, Int.add_comm]

theorem len_eq_sum : len xs = (xs.map fun _ => (1 : Int)).sum := by unfold len; induction xs <;> grind

theorem sum_eq_sum_map : xs.sum = (xs.map fun x => x).sum := by simp

theorem prod_eq_prod_map : listProd xs = listProd (xs.map fun x => x) := by simp

theorem prod_map_range (f : Int → Int) (a b : Int) : listProd ((range a b).map f) = prod a b f := by
  have append (xs : List Int) (x : Int) : listProd (xs ++ [x]) = listProd xs * x := by
    unfold listProd; induction xs <;> simp_all [Int.mul_assoc]
  unfold range prod
  induction (b + 1 - a).toNat with
  | zero => rfl
  | succ n ih => simp only [List.range_succ, List.map_append, List.map_cons, List.map_nil, append, ih, prodFrom]

theorem prod_map_divisors (f : Int → Int) (n : Int) :
    listProd ((divisors n).map f) = prod 1 n fun d => if d ∣ n then f d else 1 := by
  rw [divisors, prod_map_filter, prod_map_range]

/-- Proves two spellings of a summand equal, by whether the index `p` is a prime and whether it divides `n`. -/
scoped macro "by_divisors " p:term:max n:term:max : tactic =>
  `(tactic| by_cases prime : Prime $p <;> by_cases divisor : $p ∣ $n <;>
    simp [prime, divisor, valuation_of_not_dvd, pow_zero, ← Int.dvd_iff_emod_eq_zero])

end Lakatos

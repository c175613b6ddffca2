import Lakatos.Arithmetic.Exponents

/-! # Numbers that are a product, or a sum, over the primes -/

namespace Lakatos

variable {a k m n q x y M : Int} {c d e f : Int → Int} {C : Prop} {t : Int → Prop}

def overPrimes (M : Int) (c : Int → Int) : Int := prod 2 M fun p => if Prime p then c p else 1

/-- Induction on two products over the primes at once. -/
theorem overPrimes_rel (R : Int → Int → Prop) (one : R 1 1)
    (step : ∀ p x y, Prime p → R x y → R (x * c p) (y * d p)) (M : Int) : R (overPrimes M c) (overPrimes M d) := by
  unfold overPrimes
  induction M using range_induction 2 with
  | empty M h => rwa [prod_empty _ h, prod_empty _ h]
  | step M h ih =>
    rw [prod_succ _ h, prod_succ _ h]
    split
    · exact step _ _ _ ‹_› ih
    · rwa [Int.mul_one, Int.mul_one]

theorem overPrimes_congr (h : ∀ p, Prime p → p ≤ M → c p = d p) : overPrimes M c = overPrimes M d :=
  prod_congr fun p _ small => ite_congr rfl (h p · small) fun _ => rfl

theorem dvd_overPrimes {p : Int} (hp : Prime p) (small : p ≤ M) : c p ∣ overPrimes M c := by
  simpa only [if_pos hp, overPrimes] using dvd_prod (fun p => if Prime p then c p else 1) hp.1 small

/-- Induction on a number by its greatest prime, which is at most `M`. -/
theorem smooth_induction {P : Int → Int → Prop} (one : P 1 1)
    (skip : ∀ M n, 1 ≤ M → ¬Prime (M + 1) → P M n → P (M + 1) n)
    (step : ∀ M k m, Prime (M + 1) → 0 ≤ k → 0 < m → ¬M + 1 ∣ m → P M m → P (M + 1) (pow (M + 1) k * m))
    (hn : 0 < n) (large : n ≤ M) : P M n := by
  suffices ∀ M, 1 ≤ M → ∀ n, 0 < n → (∀ p, Prime p → p ∣ n → p ≤ M) → P M n from
    this M (by omega) n hn fun p _ divisor => Int.le_trans (Int.le_of_dvd hn divisor) large
  refine induction_from 1 (fun n hn smooth => ?_) fun M hM ih n hn smooth => ?_
  · refine Classical.byCases (fun unit : n = 1 => unit ▸ one) fun _ => ?_
    have ⟨p, hp, divisor⟩ := exists_prime_dvd n (by omega)
    have := smooth p hp divisor; have := hp.1
    omega
  by_cases prime : Prime (M + 1)
  · obtain ⟨k, m, hk, rfl, apart⟩ := exists_pow_mul (n := n) prime.1 (by omega)
    have hm := Int.pos_of_mul_pos_right hn (pow_pos (by omega) k)
    refine step M k m prime hk hm apart (ih m hm fun p hp divisor => ?_)
    have := smooth p hp (Int.dvd_trans divisor (Int.dvd_mul_left _ _))
    have : p ≠ M + 1 := fun same => apart (same ▸ divisor)
    omega
  · refine skip M n hM prime (ih n hn fun p hp divisor => ?_)
    have := smooth p hp divisor
    have : p ≠ M + 1 := fun same => prime (same ▸ hp)
    omega

theorem overPrimes_skip (hM : 1 ≤ M) (h : ¬Prime (M + 1)) : overPrimes (M + 1) c = overPrimes M c := by
  rw [overPrimes, prod_succ _ (by omega), if_neg h, Int.mul_one, overPrimes]

theorem overPrimes_step (c : Int → Int → Int) (h : Prime (M + 1)) (hk : 0 ≤ k) (hm : 0 < m) (apart : ¬M + 1 ∣ m) :
    overPrimes (M + 1) (fun p => c p (valuation p (pow (M + 1) k * m))) =
      overPrimes M (fun p => c p (valuation p m)) * c (M + 1) k := by
  have whole := (((Exponents.prime h).pow k hk).mul (.of_pos hm)).eq
  rw [overPrimes, prod_succ _ h.1, if_pos h, whole _ h, valuation_of_not_dvd apart, ← overPrimes,
    overPrimes_congr (d := fun p => c p (valuation p m)) fun p hp _ => by rw [whole p hp, if_neg (by omega)]; simp]
  simp

/-- `x` is the product of `c p` over all primes, of which only finitely many give a factor other than 1. -/
def Euler (x : Int) (c : Int → Int) : Prop := Large fun M => x = overPrimes M c ∧ (Prime M → c M = 1)

namespace Euler

theorem congr (h : Euler x c) (same : y = x) : Euler y c := same ▸ h

theorem map (φ : Int → Int) (one : φ 1 = 1) (mul : ∀ x y, φ (x * y) = φ x * φ y) (h : Euler x c) :
    Euler (φ x) fun p => φ (c p) :=
  h.imp fun M h => ⟨h.1 ▸ overPrimes_rel (φ · = ·) one (fun _ _ _ _ ih => by rw [mul, ih]) M, fun hp => by
    simp only [h.2 hp, one]⟩

theorem pow (h : Euler x c) (k : Int) : Euler (pow x k) fun p => pow (c p) k :=
  h.map (Lakatos.pow · k) (one_pow k) (mul_pow · · k)

theorem npow (h : Euler x c) (k : Nat) : Euler (x ^ k) fun p => c p ^ k := h.pow k

theorem abs (h : Euler x c) : Euler (abs x) fun p => abs (c p) :=
  h.map Lakatos.abs rfl fun _ _ => by simp only [abs_eq_natAbs, Int.natAbs_mul, Int.natCast_mul]

theorem mul (hx : Euler x c) (hy : Euler y d) : Euler (x * y) fun p => c p * d p :=
  (hx.and hy).imp fun M ⟨hx, hy⟩ => ⟨by
    rw [hx.1, hy.1, overPrimes, overPrimes, ← prod_mul]
    exact prod_congr fun _ _ _ => by split <;> rfl, fun hp => by simp only [hx.2 hp, hy.2 hp]; rfl⟩

/-- A multiplicative function, from its values at the powers of primes. -/
theorem of_multiplicative (c : Int → Int → Int) (one : f 1 = 1)
    (mul : ∀ {m n}, 0 < m → 0 < n → gcd m n = 1 → f (m * n) = f m * f n)
    (powers : ∀ p k, Prime p → 0 ≤ k → f (Lakatos.pow p k) = c p k) (h : Exponents n e) :
    Euler (f n) fun p => c p (e p) := by
  refine (Large.beyond n).imp fun M large => ⟨?_, fun hp => ?_⟩
  · rw [← overPrimes_congr fun p hp _ => congrArg (c p) (h.eq p hp)]
    refine smooth_induction (P := fun M n => f n = overPrimes M fun p => c p (valuation p n)) one
      (fun M n hM skip ih => by rwa [overPrimes_skip hM skip]) (fun M k m hp hk hm apart ih => ?_) h.pos (by omega)
    rw [overPrimes_step c hp hk hm apart, ← ih, ← powers _ k hp hk, Int.mul_comm]
    exact mul hm (pow_pos (by have := hp.1; omega) k) (coprime_pow (gcd_comm .. ▸ hp.coprime_iff.2 apart) k)
  · simp only [h.beyond hp large, ← powers M 0 hp (Int.le_refl 0), pow_zero, one]

theorem self (h : Exponents n e) : Euler n fun p => Lakatos.pow p (e p) :=
  of_multiplicative (f := id) Lakatos.pow rfl (fun _ _ _ => rfl) (fun _ _ _ _ => rfl) h

theorem ite {_ : Decidable C} {_ : DecidablePred t} (ht : Locally C t) (h : Euler x c) :
    Euler (if C then x else 0) fun p => if t p then c p else 0 := by
  split
  next holds =>
    have all := ht.iff.1 holds
    exact h.imp fun M h => ⟨h.1.trans (overPrimes_congr fun p hp _ => (if_pos (all p hp)).symm),
      fun hp => (if_pos (all M hp)).trans (h.2 hp)⟩
  next fails =>
    have ⟨p, hp, no⟩ : ∃ p, Prime p ∧ ¬t p := by simpa using mt ht.iff.2 fails
    refine ((h.and ht.large).and (Large.beyond p)).imp fun M ⟨⟨h, holds⟩, large⟩ =>
      ⟨?_, fun hp => (if_pos (holds hp)).trans (h.2 hp)⟩
    have := dvd_overPrimes (c := fun p => if t p then c p else 0) hp (Int.le_of_lt large)
    exact (Int.zero_dvd.1 (by simpa only [if_neg no] using this)).symm

private theorem overPrimes_apart (c : Int → Int) (hq : Prime q) (large : q ≤ M) :
    overPrimes M c = c q * overPrimes M fun p => if p = q then 1 else c p := by
  have low := hq.1
  have same {a b : Int} (h : b < q ∨ q < a) : (prod a b fun p => if Prime p then if p = q then 1 else c p else 1) =
      prod a b fun p => if Prime p then c p else 1 := prod_congr fun p _ _ => by rw [if_neg (c := p = q) (by omega)]
  simp only [overPrimes, prod_split (α := Int) (a := 2) (b := q) _ (by omega) large, prod_last (α := Int) _ low]
  rw [same (by omega), same (by omega), if_pos hq, if_pos hq, if_pos trivial]
  ac_rfl

/-- Any number may be counted to one prime. -/
theorem single (hq : Prime q) (x : Int) : Euler x fun p => if p = q then x else 1 :=
  (Large.beyond q).imp fun M large => ⟨by
    rw [overPrimes_apart _ hq (Int.le_of_lt large), if_pos rfl,
      overPrimes_rel (d := id) (fun x _ => x = 1) rfl (fun p _ _ _ ih => by split <;> simp [*]) M, Int.mul_one],
    fun _ => if_neg (by omega)⟩

/-- Products that differ at one prime only add up to another. -/
theorem add (hq : Prime q) (hx : Euler x c) (hy : Euler y d) (same : ∀ p, Prime p → p ≠ q → c p = d p) :
    Euler (x + y) fun p => if p = q then c p + d p else c p := by
  refine ((hx.and hy).and (Large.beyond q)).imp fun M ⟨⟨hx, hy⟩, large⟩ =>
    ⟨?_, fun hp => (if_neg (by omega)).trans (hx.2 hp)⟩
  have large := Int.le_of_lt large
  rw [overPrimes_apart _ hq large, if_pos rfl, Int.add_mul, hx.1, hy.1, overPrimes_apart c hq large,
    overPrimes_apart d hq large]
  congr 2 <;> exact overPrimes_congr fun p hp _ => by split <;> simp [*]

/-- A product over the prime divisors. -/
theorem of_primes (h : Exponents n e) (a : Int) (c : Int → Int → Int)
    (terms : ∀ p, f p = if Prime p ∧ p ∣ n then c p (valuation p n) else 1) (ha : a ≤ 2 := by decide) :
    Euler (prod a n f) fun p => if 0 < e p then c p (e p) else 1 := by
  have := h.pos
  have unit {a b : Int} (outside : ∀ p, a ≤ p → p ≤ b → Prime p → ¬p ∣ n) : prod a b f = 1 :=
    prod_closed (· = 1) rfl (fun _ _ hx hy => by rw [hx, hy]; rfl) fun p low high =>
      (terms p).trans (if_neg fun both => outside p low high both.1 both.2)
  refine (Large.beyond n).imp fun M large => ⟨?_, fun hp => by simp [h.beyond hp large]⟩
  calc prod a n f = prod 2 M f := by
        rw [prod_split (b := 1) f ha this, unit (b := 1) fun _ _ _ hp => by have := hp.1; omega,
          prod_split (b := n) (c := M) f (by omega) (by omega),
          unit (a := n + 1) fun _ _ _ _ divisor => by have := Int.le_of_dvd this divisor; omega]
        simp
    _ = _ := prod_congr fun p _ _ => by
        by_cases hp : Prime p
        · simp only [terms, hp, h.dvd_iff hp, h.eq p hp, true_and, if_true]
        · simp only [terms, hp, false_and, if_false]

/-! ## Comparing two products, prime by prime -/

theorem rel (R : Int → Int → Prop) (hx : Euler x c) (hy : Euler y d) (one : R 1 1)
    (step : ∀ p x y, Prime p → R x y → R (x * c p) (y * d p)) : R x y :=
  (hx.and hy).elim fun M h => h.1.1 ▸ h.2.1 ▸ overPrimes_rel R one step M

theorem eq (hx : Euler x c) (hy : Euler y d) (h : ∀ p, Prime p → c p = d p) : x = y :=
  rel Eq hx hy rfl fun p _ _ hp ih => by rw [ih, h p hp]

theorem dvd (hx : Euler x c) (hy : Euler y d) (h : ∀ p, Prime p → c p ∣ d p) : x ∣ y :=
  rel (· ∣ ·) hx hy (Int.dvd_refl 1) fun p _ _ hp ih => Int.mul_dvd_mul ih (h p hp)

theorem le (hx : Euler x c) (hy : Euler y d) (h : ∀ p, Prime p → 0 ≤ c p ∧ c p ≤ d p) : x ≤ y :=
  (rel (fun x y => 0 ≤ x ∧ x ≤ y) hx hy (by decide) fun p _ _ hp ih =>
    ⟨Int.mul_nonneg ih.1 (h p hp).1, Int.mul_le_mul ih.2 (h p hp).2 (h p hp).1 (Int.le_trans ih.1 ih.2)⟩).2

theorem nonneg (hx : Euler x c) (h : ∀ p, Prime p → 0 ≤ c p) : 0 ≤ x :=
  rel (fun x _ => 0 ≤ x) hx hx (by decide) fun p _ _ hp ih => Int.mul_nonneg ih (h p hp)

theorem pos (hx : Euler x c) (h : ∀ p, Prime p → 0 < c p) : 0 < x :=
  rel (fun x _ => 0 < x) hx hx (by decide) fun p _ _ hp ih => Int.mul_pos ih (h p hp)

theorem congruent (m : Int) (hx : Euler x c) (hy : Euler y d) (h : ∀ p, Prime p → m ∣ c p - d p) : m ∣ x - y :=
  rel (fun x y => m ∣ x - y) hx hy (Int.dvd_zero m) fun p x y hp ih => by
    rw [show x * c p - y * d p = (x - y) * c p + y * (c p - d p) by algebra]
    exact Int.dvd_add (Int.dvd_trans ih (Int.dvd_mul_right _ _)) (Int.dvd_trans (h p hp) (Int.dvd_mul_left _ _))

private theorem not_dvd_of (q : Int) (unit : ¬q ∣ 1) (prime : ∀ x y, q ∣ x * y → q ∣ x ∨ q ∣ y) (h : Euler x c) :
    Locally (¬q ∣ x) fun p => ¬q ∣ c p :=
  ⟨⟨fun apart p hp divisor => (h.and (Large.beyond p)).elim fun _ h =>
      apart (h.1.1 ▸ Int.dvd_trans divisor (dvd_overPrimes hp (Int.le_of_lt h.2))),
    fun all => rel (fun x _ => ¬q ∣ x) h h unit fun p _ _ hp ih divisor => (prime _ _ divisor).elim ih (all p hp)⟩,
    h.imp fun _ h hp => h.2 hp ▸ unit⟩

theorem not_dvd (hq : Prime q) (h : Euler x c) : Locally (¬q ∣ x) fun p => ¬q ∣ c p :=
  not_dvd_of q hq.not_dvd_one (fun _ _ => hq.dvd_mul.1) h

theorem ne_zero (h : Euler x c) : Locally (x ≠ 0) fun p => c p ≠ 0 := by
  simpa only [Int.zero_dvd] using not_dvd_of 0 (by decide) (fun _ _ => by simp [Int.zero_dvd, Int.mul_eq_zero]) h

theorem eq_zero (hq : Prime q) (h : Euler x c) (zero : ∀ p, Prime p → p = q → c p = 0) : x = 0 :=
  Decidable.byContradiction fun nonzero => h.ne_zero.iff.1 nonzero q hq (zero q hq rfl)

end Euler

/-- `x` is the sum of `c p` over all primes, of which only finitely many give a term other than 0. -/
def Additive (x : Int) (c : Int → Int) : Prop :=
  Large fun M => x = sum 2 M (fun p => if Prime p then c p else 0) ∧ (Prime M → c M = 0)

namespace Additive

theorem congr (h : Additive x c) (same : y = x) : Additive y c := same ▸ h

theorem zero : Additive 0 fun _ => 0 := ⟨0, fun _ _ => ⟨(sum_eq_zero fun _ _ _ => ite_self 0).symm, fun _ => rfl⟩⟩

theorem add (hx : Additive x c) (hy : Additive y d) : Additive (x + y) fun p => c p + d p :=
  (hx.and hy).imp fun M ⟨hx, hy⟩ => ⟨by
    rw [hx.1, hy.1, ← sum_add]
    exact sum_congr fun _ _ _ => by split <;> rfl, fun hp => by simp only [hx.2 hp, hy.2 hp]; rfl⟩

theorem scale (k : Int) (h : Additive x c) : Additive (k * x) fun p => k * c p :=
  h.imp fun M h => ⟨by rw [h.1, mul_sum]; exact sum_congr fun _ _ _ => by split <;> simp, fun hp => by simp [h.2 hp]⟩

theorem sub (hx : Additive x c) (hy : Additive y d) : Additive (x - y) fun p => c p - d p := by
  simpa only [Int.neg_one_mul, ← Int.sub_eq_add_neg] using hx.add (hy.scale (-1))

/-- A sum over the prime divisors. -/
theorem of_primes (h : Exponents n e) (a : Int) (c : Int → Int → Int)
    (terms : ∀ p, f p = if Prime p ∧ p ∣ n then c p (valuation p n) else 0) (ha : a ≤ 2 := by decide) :
    Additive (sum a n f) fun p => if 0 < e p then c p (e p) else 0 := by
  have := h.pos
  have none {a b : Int} (outside : ∀ p, a ≤ p → p ≤ b → Prime p → ¬p ∣ n) : sum a b f = 0 :=
    sum_eq_zero fun p low high => (terms p).trans (if_neg fun both => outside p low high both.1 both.2)
  refine (Large.beyond n).imp fun M large => ⟨?_, fun hp => by simp [h.beyond hp large]⟩
  calc sum a n f = sum 2 M f := by
        rw [sum_split (b := 1) f ha this, none (b := 1) fun _ _ _ hp => by have := hp.1; omega,
          sum_split (b := n) (c := M) f (by omega) (by omega),
          none (a := n + 1) fun _ _ _ _ divisor => by have := Int.le_of_dvd this divisor; omega]
        simp
    _ = _ := sum_congr fun p _ _ => by
        by_cases hp : Prime p
        · simp only [terms, hp, h.dvd_iff hp, h.eq p hp, true_and, if_true]
        · simp only [terms, hp, false_and, if_false]

theorem le (hx : Additive x c) (hy : Additive y d) (h : ∀ p, Prime p → c p ≤ d p) : x ≤ y :=
  (hx.and hy).elim fun _ both => both.1.1 ▸ both.2.1 ▸ sum_le_sum fun p _ _ => by split <;> simp [*]

theorem eq (hx : Additive x c) (hy : Additive y d) (h : ∀ p, Prime p → c p = d p) : x = y :=
  Int.le_antisymm (hx.le hy fun p hp => Int.le_of_eq (h p hp)) (hy.le hx fun p hp => Int.le_of_eq (h p hp).symm)

theorem _root_.Lakatos.Euler.of_sum (a : Int) (h : Additive x c) (natural : ∀ p, Prime p → 0 ≤ c p) :
    Euler (pow a x) fun p => pow a (c p) := by
  refine h.imp fun M h => ⟨?_, fun hp => by simp only [h.2 hp, pow_zero]⟩
  have each (p : Int) : 0 ≤ if Prime p then c p else 0 := by split <;> simp [*]
  rw [h.1, overPrimes]; clear h
  induction M using range_induction 2 with
  | empty M h => rw [sum_empty _ h, prod_empty _ h, pow_zero]
  | step M h ih =>
    rw [sum_succ _ h, prod_succ _ h, pow_add a (sum_nonneg fun p _ _ => each p) (each _), ih, apply_ite (pow a),
      pow_zero]

end Additive

end Lakatos

import Lakatos.Integers.Primes

/-! # Interval arithmetic on the integers, with ends that may be infinite -/

namespace Lakatos.Interval

/-- A lower bound, or none. -/
def Above (bound : Option Int) (x : Int) : Prop := ∀ b, bound = some b → b ≤ x

/-- The integers from `low` to `-negHigh`. Both ends are lower bounds, so each rule is written once. -/
structure Range where
  low : Option Int
  negHigh : Option Int

def Range.Has (r : Range) (x : Int) : Prop := Above r.low x ∧ Above r.negHigh (-x)

/-- A range of absolute values. -/
structure Size where
  low : Nat
  high : Option Nat

def Size.Has (s : Size) (n : Nat) : Prop := s.low ≤ n ∧ ∀ h, s.high = some h → n ≤ h

variable {r s : Range} {u v : Size} {x y : Int} {m n : Nat} {a b : Option Int}

@[simp] theorem above_none : Above none x := nofun

@[simp] theorem above_some : Above (some y) x ↔ y ≤ x := by simp [Above]

noncomputable section

def both {α : Type} (f : α → α → α) (a b : Option α) : Option α := a.rec none fun x => b.rec none fun y => some (f x y)

def either {α : Type} (f : α → α → α) (a b : Option α) : Option α := a.rec b fun x => b.rec a fun y => some (f x y)

/-- Whether the bound is at least `k`. -/
def atLeast (k : Int) (a : Option Int) : Bool := a.rec false fun x => Int.ble' k x

theorem le_of_atLeast (h : Above a x) (test : atLeast y a = true) : y ≤ x := by
  cases a <;> simp_all [atLeast] <;> omega

namespace Range

def all : Range := ⟨none, none⟩

def point (x : Int) : Range := ⟨some x, some (Int.neg x)⟩

def neg (r : Range) : Range := ⟨r.negHigh, r.low⟩

def add (r s : Range) : Range := ⟨both Int.add r.low s.low, both Int.add r.negHigh s.negHigh⟩

def max (r s : Range) : Range := ⟨either Max.max r.low s.low, both min r.negHigh s.negHigh⟩

/-- The one integer in the range, if there is no other. -/
def value (r : Range) : Option Int := r.low.rec none fun x => Bool.rec none (some x) (atLeast (Int.neg x) r.negHigh)

/-- `1` if nothing in the range is negative, `-1` if nothing is positive, and else `0`. -/
def sign (r : Range) : Int := Bool.rec (Bool.rec 0 (-1) (atLeast 0 r.negHigh)) 1 (atLeast 0 r.low)

def size (r : Range) : Size :=
  ⟨Nat.add (r.low.rec 0 Int.toNat) (r.negHigh.rec 0 Int.toNat),
    r.low.rec none fun x => r.negHigh.rec none fun y => some (Max.max x.natAbs y.natAbs)⟩

theorem has_all : all.Has x := ⟨above_none, above_none⟩

theorem has_point : (point x).Has x := ⟨above_some.2 (Int.le_refl _), above_some.2 (Int.le_refl _)⟩

theorem Has.neg (h : r.Has x) : r.neg.Has (-x) := ⟨h.2, (Int.neg_neg x).symm ▸ h.1⟩

theorem Has.add (hr : r.Has x) (hs : s.Has y) : (r.add s).Has (x + y) := by
  have ends {a b x y} (ha : Above a x) (hb : Above b y) : Above (both Int.add a b) (x + y) := by
    cases a <;> cases b <;> first | exact above_none | exact above_some.2 (Int.add_le_add (ha _ rfl) (hb _ rfl))
  exact ⟨ends hr.1 hs.1, Int.neg_add ▸ ends hr.2 hs.2⟩

theorem Has.max (hr : r.Has x) (hs : s.Has y) : (r.max s).Has (Max.max x y) := by
  obtain ⟨_ | a, _ | b⟩ := r <;> obtain ⟨_ | c, _ | d⟩ := s <;>
    simp only [Has, Range.max, either, both, above_some, above_none, and_true, true_and] at hr hs ⊢ <;> omega

theorem Has.value (h : r.Has x) (known : r.value = some y) : x = y := by
  obtain ⟨_ | a, b⟩ := r <;> try contradiction
  have known : Bool.rec none (some a) (atLeast (-a) b) = some y := known
  cases test : atLeast (-a) b <;> rw [test] at known <;> cases known
  exact Int.le_antisymm (Int.le_of_neg_le_neg (le_of_atLeast h.2 test)) (h.1 y rfl)

theorem Has.sign (h : r.Has x) : 0 ≤ r.sign * x := by
  have := le_of_atLeast (y := 0) h.1; have := le_of_atLeast (y := 0) h.2
  cases _ : atLeast 0 r.low <;> cases _ : atLeast 0 r.negHigh <;> simp_all [Range.sign]

theorem Has.size (h : r.Has x) : r.size.Has x.natAbs := by
  obtain ⟨_ | a, _ | b⟩ := r <;> simp [Has, Size.Has, Range.size] at h ⊢ <;> omega

/-- Exact if both arguments are known. -/
def exactly (f : Int → Int → Int) (r s otherwise : Range) : Range :=
  r.value.rec otherwise fun x => s.value.rec otherwise fun y => point (f x y)

theorem has_exactly {f : Int → Int → Int} {t : Range} (hr : r.Has x) (hs : s.Has y) (h : t.Has (f x y)) :
    (exactly f r s t).Has (f x y) := by
  unfold exactly
  cases left : r.value <;> cases right : s.value <;> try exact h
  exact hr.value left ▸ hs.value right ▸ has_point

def when (test : Bool) (r otherwise : Range) : Range := test.rec otherwise r

theorem has_when {test : Bool} (yes : test = true → r.Has x) (no : s.Has x) : (when test r s).Has x := by
  cases test <;> simp_all [when]

end Range

namespace Size

def positive (u : Size) : Range := ⟨some (Int.ofNat u.low), u.high.rec none fun h => some (Int.negOfNat h)⟩

/-- The numbers of these sizes whose product with `sign` is not negative. -/
def signed (u : Size) (sign : Int) : Range :=
  .when (Int.blt' 0 sign) u.positive (.when (Int.blt' sign 0) u.positive.neg ⟨u.positive.negHigh, u.positive.negHigh⟩)

def map (f : Nat → Nat) (u : Size) : Size := ⟨f u.low, u.high.rec none fun h => some (f h)⟩

def zero (u : Size) : Bool := u.high.rec false fun h => Nat.beq h 0

def mul (u v : Size) : Size := ⟨Nat.mul u.low v.low, Bool.rec (both Nat.mul u.high v.high) (some 0) (u.zero.or' v.zero)⟩

def pow (u v : Size) : Size :=
  ⟨Bool.rec 0 (Nat.pow u.low v.low) (Nat.ble 1 u.low),
    u.high.rec none fun h => Bool.rec (v.high.rec none fun e => some (Nat.pow h e)) (some 1) (Nat.ble h 1)⟩

/-- A bound on the divisors. -/
def divisors (u : Size) : Option Nat := Bool.rec none u.high (Nat.ble 1 u.low)

def gcd (u v : Size) : Size := ⟨min 1 (u.low + v.low), either min u.divisors v.divisors⟩

def lcm (u v : Size) : Size := ⟨Bool.rec 0 (max u.low v.low) (Nat.ble 1 (min u.low v.low)), (u.mul v).high⟩

theorem Has.positive (h : u.Has n) : u.positive.Has n := by
  obtain ⟨a, _ | b⟩ := u <;> simp [Has, Range.Has, Size.positive, Int.negOfNat_eq] at h ⊢ <;> omega

theorem Has.signed {sign : Int} (h : u.Has x.natAbs) (hs : 0 ≤ sign * x) : (u.signed sign).Has x := by
  have h := h.positive
  refine Range.has_when (fun test => ?_) (Range.has_when (fun test => ?_) ⟨fun b hb => ?_, fun b hb => ?_⟩)
  · have : ¬x < 0 := fun less => Int.not_lt.2 hs (Int.mul_neg_of_pos_of_neg (Int.blt'_eq_true _ _ ▸ test) less)
    rwa [show (x.natAbs : Int) = x by omega] at h
  · have : ¬0 < x := fun more => Int.not_lt.2 hs (Int.mul_neg_of_neg_of_pos (Int.blt'_eq_true _ _ ▸ test) more)
    exact (show -(x.natAbs : Int) = x by omega) ▸ h.neg
  all_goals have := h.2 b hb; omega

theorem Has.map {f : Nat → Nat} (h : u.Has n) (monotone : ∀ m n, m ≤ n → f m ≤ f n) : (u.map f).Has (f n) := by
  obtain ⟨a, _ | b⟩ := u <;> simp_all [Has, Size.map]

theorem Has.zero (h : u.Has n) (test : u.zero = true) : n = 0 := by
  obtain ⟨a, _ | b⟩ := u <;> simp_all [Has, Size.zero]

theorem Has.mul (hu : u.Has m) (hv : v.Has n) : (u.mul v).Has (m * n) := by
  refine ⟨Nat.mul_le_mul hu.1 hv.1, ?_⟩
  unfold Size.mul
  cases test : u.zero.or' v.zero
  · obtain ⟨_, _ | b⟩ := u <;> obtain ⟨_, _ | d⟩ := v <;> rintro _ ⟨⟩
    exact Nat.mul_le_mul (hu.2 b rfl) (hv.2 d rfl)
  · rw [Bool.or'_eq_or, Bool.or_eq_true] at test
    obtain zero | zero := test.imp hu.zero hv.zero <;> simp [zero]

theorem Has.pow (hu : u.Has m) (hv : v.Has n) : (u.pow v).Has (m ^ n) := by
  unfold Size.pow
  constructor
  · cases test : Nat.ble 1 u.low
    · exact Nat.zero_le _
    · exact Nat.le_trans (Nat.pow_le_pow_right (Nat.le_of_ble_eq_true test) hv.1) (Nat.pow_le_pow_left hu.1 n)
  · obtain ⟨_, _ | b⟩ := u
    · nofun
    have base := Nat.pow_le_pow_left (hu.2 b rfl) n
    dsimp only
    cases test : Nat.ble b 1
    · obtain ⟨_, _ | d⟩ := v <;> rintro _ ⟨⟩
      have : ¬b ≤ 1 := Nat.not_le_of_not_ble_eq_true (by simp [test])
      exact Nat.le_trans base (Nat.pow_le_pow_right (by omega) (hv.2 d rfl))
    · rintro _ ⟨⟩
      exact Nat.le_trans base (Nat.one_pow n ▸ Nat.pow_le_pow_left (Nat.le_of_ble_eq_true test) n)

theorem Has.divisors (h : u.Has n) (divisor : m ∣ n) (b : Nat) (bound : u.divisors = some b) : m ≤ b := by
  cases test : Nat.ble 1 u.low <;> simp only [Size.divisors, test, reduceCtorEq] at bound
  exact Nat.le_trans (Nat.le_of_dvd (Nat.le_trans (Nat.le_of_ble_eq_true test) h.1) divisor) (h.2 b bound)

theorem Has.gcd (hu : u.Has m) (hv : v.Has n) : (u.gcd v).Has (Nat.gcd m n) := by
  have left := hu.divisors (Nat.gcd_dvd_left m n)
  have right := hv.divisors (Nat.gcd_dvd_right m n)
  unfold Size.gcd
  constructor
  · have := hu.1; have := hv.1; have := @Nat.gcd_eq_zero_iff m n
    dsimp only; omega
  · generalize u.divisors = a, v.divisors = b at *
    cases a <;> cases b <;> simp [either] at left right ⊢ <;> omega

theorem Has.lcm (hu : u.Has m) (hv : v.Has n) : (u.lcm v).Has (Nat.lcm m n) := by
  refine ⟨?_, fun b bound => Nat.le_trans (Nat.div_le_self _ _) ((hu.mul hv).2 b bound)⟩
  unfold Size.lcm
  cases test : Nat.ble 1 (min u.low v.low)
  · exact Nat.zero_le _
  · have := Nat.le_of_ble_eq_true test; have := hu.1; have := hv.1
    have positive : 0 < Nat.lcm m n := Nat.lcm_pos (by omega) (by omega)
    have := Nat.le_of_dvd positive (Nat.dvd_lcm_left m n)
    have := Nat.le_of_dvd positive (Nat.dvd_lcm_right m n)
    dsimp only; omega

end Size

namespace Range

def mul (r s : Range) : Range := exactly Int.mul r s ((r.size.mul s.size).signed (Int.mul r.sign s.sign))

def npow (r : Range) (k : Nat) : Range :=
  (r.size.map (Nat.pow · k)).signed (Bool.rec r.sign 1 (Nat.beq (Nat.mod k 2) 0))

def pow (r s : Range) : Range := exactly Lakatos.pow r s ((r.size.pow s.size).signed (Bool.rec 0 1 (atLeast 0 r.low)))

def gcd (r s : Range) : Range := exactly Lakatos.gcd r s (r.size.gcd s.size).positive

def lcm (r s : Range) : Range := exactly Lakatos.lcm r s (r.size.lcm s.size).positive

/-- The image under a function that is monotone on the range. -/
def image (f : Int → Int) (r : Range) : Range :=
  ⟨r.low.rec none (some <| f ·), r.negHigh.rec none fun h => some (-f (-h))⟩

def ediv (r s : Range) : Range :=
  when (atLeast 1 s.low)
    (s.value.rec
      (when (atLeast 0 r.low)
        (Size.positive ⟨s.size.high.rec 0 (r.size.low / ·), r.size.high.rec none (some <| · / s.size.low)⟩) all)
      fun d => r.image (· / d))
    all

def emod (r s : Range) : Range :=
  (r.ediv s).value.rec (when (atLeast 1 s.low) ⟨some 0, both Int.add s.negHigh (some 1)⟩ all)
    fun q => r.add (s.mul (point q)).neg

theorem Has.mul (hr : r.Has x) (hs : s.Has y) : (r.mul s).Has (x * y) :=
  has_exactly (f := Int.mul) hr hs <| Size.Has.signed (x := x * y) (sign := r.sign * s.sign)
    (Int.natAbs_mul x y ▸ hr.size.mul hs.size)
    ((by ac_rfl : r.sign * x * (s.sign * y) = r.sign * s.sign * (x * y)) ▸ Int.mul_nonneg hr.sign hs.sign)

theorem Has.npow (h : r.Has x) (k : Nat) : (r.npow k).Has (x ^ k) := by
  refine Size.Has.signed (Int.natAbs_pow x k ▸ h.size.map fun _ _ h => Nat.pow_le_pow_left h k) ?_
  have even : 0 ≤ x ^ (2 * (k / 2)) := by rw [Int.pow_mul]; exact Int.pow_nonneg (Int.sq_nonneg x)
  show 0 ≤ (Bool.rec r.sign 1 (Nat.beq (k % 2) 0) : Int) * x ^ k
  obtain parity | parity := Nat.mod_two_eq_zero_or_one k <;> rw [parity]
  · rw [show k = 2 * (k / 2) by omega]; exact Int.mul_nonneg (by decide : (0 : Int) ≤ 1) even
  · rw [show k = 2 * (k / 2) + 1 by omega, Int.pow_succ, Int.mul_left_comm]; exact Int.mul_nonneg even h.sign

theorem Has.pow (hr : r.Has x) (hs : s.Has y) : (r.pow s).Has (Lakatos.pow x y) := by
  refine has_exactly hr hs (Size.Has.signed (by rw [Lakatos.pow, Int.natAbs_pow]; exact hr.size.pow hs.size) ?_)
  cases test : atLeast 0 r.low
  · simp
  · simpa using pow_nonneg (le_of_atLeast hr.1 test) y

theorem Has.gcd (hr : r.Has x) (hs : s.Has y) : (r.gcd s).Has (Lakatos.gcd x y) :=
  has_exactly hr hs (hr.size.gcd hs.size).positive

theorem Has.lcm (hr : r.Has x) (hs : s.Has y) : (r.lcm s).Has (Lakatos.lcm x y) :=
  has_exactly hr hs (hr.size.lcm hs.size).positive

theorem Has.image {f : Int → Int} (h : r.Has x) (below : ∀ a, r.low = some a → a ≤ x → f a ≤ f x)
    (above : ∀ b, x ≤ b → f x ≤ f b) : (r.image f).Has (f x) := by
  obtain ⟨_ | a, _ | b⟩ := r <;> simp only [Has, Range.image, above_some, above_none] at h ⊢ <;> grind

theorem Has.ediv (hr : r.Has x) (hs : s.Has y) : (r.ediv s).Has (x / y) := by
  refine has_when (fun test => ?_) has_all
  have positive := le_of_atLeast hs.1 test
  cases known : s.value with
  | some d =>
    obtain rfl := hs.value known
    exact hr.image (f := (· / y)) (fun _ _ => Int.ediv_le_ediv positive) fun _ => Int.ediv_le_ediv positive
  | none =>
    refine has_when (fun natural => ?_) has_all
    have least : 0 < s.size.low := by
      obtain ⟨_ | a, b⟩ := s
      · contradiction
      · have : 1 ≤ a := Int.ble'_eq_true _ _ ▸ test
        exact Nat.lt_of_lt_of_le (show 0 < a.toNat by omega) (Nat.le_add_right _ _)
    obtain ⟨m, rfl⟩ := Int.eq_ofNat_of_zero_le (le_of_atLeast hr.1 natural)
    obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (a := y) (by omega)
    have hr : r.size.Has m := hr.size
    have hs : s.size.Has n := hs.size
    refine Size.Has.positive (n := m / n) ⟨?_, ?_⟩
    · cases high : s.size.high
      · exact Nat.zero_le _
      · exact Nat.div_le_div hr.1 (hs.2 _ high) (by omega)
    · cases high : r.size.high <;> rintro _ ⟨⟩
      exact Nat.div_le_div (hr.2 _ high) hs.1 (by omega)

theorem Has.emod (hr : r.Has x) (hs : s.Has y) : (r.emod s).Has (x % y) := by
  unfold Range.emod
  cases known : (r.ediv s).value with
  | some q => rw [Int.emod_def, (hr.ediv hs).value known]; exact hr.add (hs.mul has_point).neg
  | none =>
    refine has_when (fun test => ?_) has_all
    have positive := le_of_atLeast hs.1 test
    have := Int.emod_lt_of_pos x positive
    refine ⟨above_some.2 (Int.emod_nonneg x (by omega)), fun b bound => ?_⟩
    have := (hs.neg.add (has_point (x := 1))).1 b bound
    omega

end Range

end

end Lakatos.Interval

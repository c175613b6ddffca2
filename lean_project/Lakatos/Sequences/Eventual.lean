import Lakatos.Algebra.Notation
import Lakatos.Laws.Division
import Lakatos.Laws.Roots
import Lakatos.Laws.Rounding

/-!
# Terms that are polynomials in a natural number

A `Whole` mirrors an integer term in `q`. Each quotient, root, gcd and test in it carries its outcome, which is checked by
the signs of coefficients.
-/

namespace Lakatos.Eventual

/-- From the constant up. -/
abbrev Coefficients := List Int

def eval (q : Int) : Coefficients → Int
  | [] => 0
  | c :: p => c + q * eval q p

def plus : Coefficients → Coefficients → Coefficients
  | [], r => r
  | p, [] => p
  | c :: p, d :: r => (c + d) :: plus p r

def times : Coefficients → Coefficients → Coefficients
  | [], _ => []
  | c :: p, r => plus (r.map (c * ·)) (0 :: times p r)

def minus (p r : Coefficients) : Coefficients := plus p (r.map (-1 * ·))

def power (p : Coefficients) : Nat → Coefficients
  | 0 => [1]
  | k + 1 => times (power p k) p

def le (p r : Coefficients) : Bool := (minus r p).all (0 ≤ ·)

def lt (p r : Coefficients) : Bool := le (plus p [1]) r

def same (p r : Coefficients) : Bool := le p r && le r p

/-- Whether `k` is the quotient of `a` by `d`. -/
def divides (a d k : Coefficients) : Bool := le (times d k) a && lt a (plus (times d k) d)

/-- Two numbers are `g * a` and `g * b`, where `u * a + v * b = 1`. -/
structure Bezout where
  (g a b u v : Coefficients)

def Bezout.fits (c : Bezout) (x y : Coefficients) : Bool :=
  le [] c.g && same x (times c.g c.a) && same y (times c.g c.b) && same (plus (times c.u c.a) (times c.v c.b)) [1]

variable {q : Int} {p r k : Coefficients}

@[simp] theorem eval_plus : eval q (plus p r) = eval q p + eval q r := by fun_induction plus <;> grind [eval]

@[simp] theorem eval_scaled (c : Int) : eval q (r.map (c * ·)) = c * eval q r := by induction r <;> grind [eval]

@[simp] theorem eval_times : eval q (times p r) = eval q p * eval q r := by
  induction p <;> simp only [times, eval, eval_plus, eval_scaled] <;> grind only

@[simp] theorem eval_minus : eval q (minus p r) = eval q p - eval q r := by rw [minus, eval_plus, eval_scaled]; omega

@[simp] theorem eval_power (n : Nat) : eval q (power p n) = eval q p ^ n := by
  induction n <;> simp_all [power, eval, Int.pow_succ]

theorem of_le (natural : 0 ≤ q) (h : le p r = true) : eval q p ≤ eval q r := by
  suffices ∀ s : Coefficients, s.all (0 ≤ ·) = true → 0 ≤ eval q s by have := this _ h; rw [eval_minus] at this; omega
  intro s
  induction s with
  | nil => exact fun _ => Int.le_refl 0
  | cons c s ih =>
    simp only [List.all_cons, Bool.and_eq_true, decide_eq_true_eq]
    exact fun h => Int.add_nonneg h.1 (Int.mul_nonneg natural (ih h.2))

theorem of_lt (natural : 0 ≤ q) (h : lt p r = true) : eval q p < eval q r := by
  have := of_le natural h
  simp only [eval_plus, eval] at this; omega

theorem of_same (natural : 0 ≤ q) (h : same p r = true) : eval q p = eval q r := by
  rw [same, Bool.and_eq_true] at h
  exact Int.le_antisymm (of_le natural h.1) (of_le natural h.2)

theorem of_divides (natural : 0 ≤ q) (h : divides p r k = true) :
    eval q r * eval q k ≤ eval q p ∧ eval q p < eval q r * eval q k + eval q r := by
  rw [divides, Bool.and_eq_true] at h
  simpa using And.intro (of_le natural h.1) (of_lt natural h.2)

theorem of_fits {c : Bezout} (natural : 0 ≤ q) (h : c.fits p r = true) : gcd (eval q p) (eval q r) = eval q c.g ∧
    (0 ≤ eval q c.a * eval q r → lcm (eval q p) (eval q r) = eval q c.a * eval q r) := by
  simp only [Bezout.fits, Bool.and_eq_true] at h
  have sign : 0 ≤ eval q c.g := of_le natural h.1.1.1
  have one := of_same natural h.2
  simp only [eval_plus, eval_times, eval, Int.mul_zero, Int.add_zero] at one
  have coprime : Int.gcd (eval q c.a) (eval q c.b) = 1 := Nat.dvd_one.1 <| Int.ofNat_dvd.1 <| show _ ∣ (1 : Int) from
    one ▸ Int.dvd_add (Int.dvd_mul_of_dvd_right (Int.gcd_dvd_left ..)) (Int.dvd_mul_of_dvd_right (Int.gcd_dvd_right ..))
  rw [of_same natural h.1.1.2, of_same natural h.1.2, eval_times, eval_times, gcd, lcm, Int.gcd_mul_left, Int.lcm_mul_left,
    Int.lcm_eq_mul_div, coprime, Nat.div_one, ← Int.natAbs_mul, ← Int.natAbs_mul, Int.mul_left_comm]
  omega

inductive Division | ediv | emod | fdiv | fmod

mutual

inductive Whole
  | var
  | num (n : Nat)
  | neg (a : Whole)
  | add (a b : Whole)
  | sub (a b : Whole)
  | mul (a b : Whole)
  | pow (a : Whole) (n : Nat)
  | divide (kind : Division) (a d : Whole) (quotient : Coefficients)
  | gcd (a b : Whole) (c : Bezout)
  | lcm (a b : Whole) (c : Bezout)
  | isqrt (a : Whole) (root : Coefficients)
  | floor (x : Ratio) (quotient : Coefficients)
  | ifLe (a b yes no : Whole) (holds : Bool)
  | ifEq (a b yes no : Whole) (holds : Bool)

inductive Ratio
  | cast (a : Whole)
  | neg (x : Ratio)
  | add (x y : Ratio)
  | sub (x y : Ratio)
  | mul (x y : Ratio)
  | div (x y : Ratio)
  | pow (x : Ratio) (n : Nat)

end

mutual

def Whole.value (q : Int) : Whole → Int
  | .var => q
  | .num n => OfNat.ofNat n
  | .neg a => -a.value q
  | .add a b => a.value q + b.value q
  | .sub a b => a.value q - b.value q
  | .mul a b => a.value q * b.value q
  | .pow a n => a.value q ^ n
  | .divide kind a d _ =>
    match kind with
    | .ediv => a.value q / d.value q
    | .emod => a.value q % d.value q
    | .fdiv => (a.value q).fdiv (d.value q)
    | .fmod => (a.value q).fmod (d.value q)
  | .gcd a b _ => Lakatos.gcd (a.value q) (b.value q)
  | .lcm a b _ => Lakatos.lcm (a.value q) (b.value q)
  | .isqrt a _ => Lakatos.isqrt (a.value q)
  | .floor x _ => Lakatos.floor (x.value q)
  | .ifLe a b yes no _ => if a.value q ≤ b.value q then yes.value q else no.value q
  | .ifEq a b yes no _ => if a.value q = b.value q then yes.value q else no.value q

def Ratio.value (q : Int) : Ratio → Rat
  | .cast a => a.value q
  | .neg x => -x.value q
  | .add x y => x.value q + y.value q
  | .sub x y => x.value q - y.value q
  | .mul x y => x.value q * y.value q
  | .div x y => x.value q / y.value q
  | .pow x n => x.value q ^ n

end

def Whole.poly : Whole → Coefficients
  | .var => [0, 1]
  | .num n => [n]
  | .neg a => minus [] a.poly
  | .add a b => plus a.poly b.poly
  | .sub a b => minus a.poly b.poly
  | .mul a b => times a.poly b.poly
  | .pow a n => power a.poly n
  | .divide kind a d k =>
    match kind with
    | .ediv | .fdiv => k
    | .emod | .fmod => minus a.poly (times d.poly k)
  | .gcd _ _ c => c.g
  | .lcm _ b c => times c.a b.poly
  | .isqrt _ k | .floor _ k => k
  | .ifLe _ _ yes no holds | .ifEq _ _ yes no holds => bif holds then yes.poly else no.poly

/-- A numerator and a denominator. -/
def Ratio.poly : Ratio → Coefficients × Coefficients
  | .cast a => (a.poly, [1])
  | .neg x => (minus [] x.poly.1, x.poly.2)
  | .add x y => (plus (times x.poly.1 y.poly.2) (times y.poly.1 x.poly.2), times x.poly.2 y.poly.2)
  | .sub x y => (minus (times x.poly.1 y.poly.2) (times y.poly.1 x.poly.2), times x.poly.2 y.poly.2)
  | .mul x y => (times x.poly.1 y.poly.1, times x.poly.2 y.poly.2)
  | .div x y => (times x.poly.1 y.poly.2, times x.poly.2 y.poly.1)
  | .pow x n => (power x.poly.1 n, power x.poly.2 n)

mutual

/-- Whether the outcomes are right. -/
def Whole.ok : Whole → Bool
  | .var | .num _ => true
  | .neg a | .pow a _ => a.ok
  | .add a b | .sub a b | .mul a b => a.ok && b.ok
  | .divide _ a d k => a.ok && d.ok && divides a.poly d.poly k
  | .gcd a b c => a.ok && b.ok && c.fits a.poly b.poly
  | .lcm a b c => a.ok && b.ok && c.fits a.poly b.poly && le [] (times c.a b.poly)
  | .isqrt a k => a.ok && le [] k && le (times k k) a.poly && lt a.poly (times (plus k [1]) (plus k [1]))
  | .floor x k => x.ok && divides x.poly.1 x.poly.2 k
  | .ifLe a b yes no holds => a.ok && b.ok && bif holds then le a.poly b.poly && yes.ok else lt b.poly a.poly && no.ok
  | .ifEq a b yes no holds =>
    a.ok && b.ok && bif holds then same a.poly b.poly && yes.ok else (lt a.poly b.poly || lt b.poly a.poly) && no.ok

def Ratio.ok : Ratio → Bool
  | .cast a => a.ok
  | .neg x | .pow x _ => x.ok
  | .add x y | .sub x y | .mul x y => x.ok && y.ok
  | .div x y => x.ok && y.ok && lt [] y.poly.1

end

private theorem floor_eq {x : Rat} {a d n : Int} (h : x * d = a) (bounds : d * n ≤ a ∧ a < d * n + d) : floor x = n := by
  have above : (0 : Rat) < d := intCast_pos (by omega)
  have low : n ≤ floor x := Rat.le_floor_iff.2 <| Rat.le_of_mul_le_mul_right (c := d)
    (by rw [h, ← Rat.intCast_mul, Rat.intCast_le_intCast, Int.mul_comm]; exact bounds.1) above
  have high : floor x < n + 1 := Rat.floor_lt_iff.2 <| Rat.lt_of_mul_lt_mul_right (c := d)
    (by rw [h, ← Rat.intCast_mul, Rat.intCast_lt_intCast, Int.add_mul, Int.mul_comm]; omega) (Rat.le_of_lt above)
  omega

mutual

theorem Whole.sound (natural : 0 ≤ q) (e : Whole) (h : e.ok = true) : e.value q = eval q e.poly := by
  cases e <;> simp only [Whole.ok, Bool.and_eq_true] at h <;> simp only [Whole.value, Whole.poly]
  case var => simp [eval]
  case num n => simp only [eval, Int.mul_zero, Int.add_zero]; rfl
  case neg a => simp [a.sound natural h, eval]
  case pow a _ => simp [a.sound natural h]
  case add a b | sub a b | mul a b => simp [a.sound natural h.1, b.sound natural h.2]
  case divide kind a d k =>
    have ⟨low, high⟩ := of_divides natural h.2
    have := division_of_bounds _ _ _ low high
    rw [a.sound natural h.1.1, d.sound natural h.1.2]
    cases kind <;> simp only [eval_minus, eval_times] <;> omega
  case gcd a b c => rw [a.sound natural h.1.1, b.sound natural h.1.2, (of_fits natural h.2).1]
  case lcm a b c =>
    rw [a.sound natural h.1.1.1, b.sound natural h.1.1.2, eval_times]
    exact (of_fits natural h.1.2).2 (eval_times (q := q) ▸ of_le natural h.2)
  case isqrt a k =>
    rw [a.sound natural h.1.1.1]
    exact isqrt_eq (of_le natural h.1.1.2) (by simpa using of_le natural h.1.2) (by simpa [eval] using of_lt natural h.2)
  case floor x k => exact floor_eq (x.sound natural h.1) (of_divides natural h.2)
  case ifLe a b yes no holds =>
    rw [a.sound natural h.1.1, b.sound natural h.1.2]
    cases holds <;> simp only [cond, Bool.and_eq_true] at h ⊢
    · rw [if_neg (Int.not_le.2 (of_lt natural h.2.1)), no.sound natural h.2.2]
    · rw [if_pos (of_le natural h.2.1), yes.sound natural h.2.2]
  case ifEq a b yes no holds =>
    rw [a.sound natural h.1.1, b.sound natural h.1.2]
    cases holds <;> simp only [cond, Bool.and_eq_true, Bool.or_eq_true] at h ⊢
    · have := h.2.1.imp (of_lt natural) (of_lt natural)
      rw [if_neg (by omega), no.sound natural h.2.2]
    · rw [if_pos (of_same natural h.2.1), yes.sound natural h.2.2]

theorem Ratio.sound (natural : 0 ≤ q) (x : Ratio) (h : x.ok = true) :
    x.value q * (eval q x.poly.2 : Int) = (eval q x.poly.1 : Int) := by
  cases x <;> simp only [Ratio.ok, Bool.and_eq_true] at h <;>
    simp only [Ratio.value, Ratio.poly, eval_plus, eval_minus, eval_times, eval_power, Rat.intCast_add, Rat.intCast_sub,
      Rat.intCast_mul, Rat.intCast_pow]
  case cast a => simp [a.sound natural h, eval]
  case neg x => rw [← x.sound natural h]; show _ = (0 : Rat) - _; grobner
  case pow x _ => rw [← x.sound natural h, Lean.Grind.CommSemiring.mul_pow]
  case add x y | sub x y | mul x y => rw [← x.sound natural h.1, ← y.sound natural h.2]; grobner
  case div x y =>
    have nonzero : ((eval q y.poly.1 : Int) : Rat) ≠ 0 := intCast_ne_zero (Int.ne_of_gt (of_lt natural h.2))
    rw [← y.sound natural h.1.2] at nonzero ⊢
    have cancel := Rat.div_mul_cancel (a := x.value q) (b := y.value q) fun zero => nonzero (by rw [zero, Rat.zero_mul])
    rw [← x.sound natural h.1.1]
    generalize x.value q / y.value q = z at cancel
    rw [← cancel]; grobner

end

theorem agree (a b : Whole) (natural : 0 ≤ q) (h : (a.ok && b.ok && same a.poly b.poly) = true) :
    a.value q = b.value q := by
  simp only [Bool.and_eq_true] at h
  rw [a.sound natural h.1.1, b.sound natural h.1.2, of_same natural h.2]

end Lakatos.Eventual

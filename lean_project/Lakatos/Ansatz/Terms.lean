import Lakatos.Ansatz.Orders
import Lakatos.Integers.Loops
import Lakatos.Laws.Binomial
import Lakatos.Laws.Fibonacci
import Lakatos.Laws.Powers
import Lakatos.Laws.Sums

/-!
# Terms in recurrent sequences, as data

A `Term` mirrors a term node for node, so that `int` or `rat` unfolds to that very term. Its `value` says the same over
the naturals, with the operations of `Orders.lean`, wherever no index is negative.
-/

namespace Lakatos.Ansatz
noncomputable section

/-- The right side of a recurrence, in which `back j` is the term `j` places earlier. -/
inductive Step
  | back (j : Nat)
  | times (c : Int) (a : Step)
  | neg (a : Step)
  | add (a b : Step)
  | sub (a b : Step)

abbrev Step.int (s : Step) (earlier : Nat → Int) : Int :=
  s.rec earlier (fun c _ a => c * a) (fun _ a => -a) (fun _ _ a b => a + b) fun _ _ a b => a - b

def Step.within (s : Step) (order : Nat) : Bool :=
  s.rec (fun j => (Nat.ble 1 j).and' (Nat.ble j order)) (fun _ _ a => a) (fun _ a => a) (fun _ _ => .and') fun _ _ => .and'

/-- `if n = i then v₀ else if n = i + 1 then v₁ else ⋯ later`. -/
abbrev listed (n later : Int) (values : List Int) : Nat → Int :=
  values.rec (fun _ => later) fun v _ rest i => if n = OfNat.ofNat i then v else rest (Nat.succ i)

/-- A linear recurrence with constant coefficients. `unfolds` has the form of the equation of a user's definition. -/
structure Sequence where
  term : Int → Int
  first : List Int
  step : Step
  negative : Int
  unfolds : ∀ n, term n =
    listed n (if OfNat.ofNat first.length ≤ n then step.int fun j => term (n - OfNat.ofNat j) else negative) first 0
  within : step.within first.length = true

def Sequence.fib : Sequence where
  term := Lakatos.fib
  first := [0, 1]
  step := .add (.back 1) (.back 2)
  negative := 0
  within := rfl
  unfolds n := show _ = if n = 0 then 0 else if n = 1 then 1 else if 2 ≤ n then _ else 0 from
    (eq_ite fib_of_eq_zero fun _ => eq_ite fib_of_eq_one fun _ => eq_ite fib_of_two_le fun _ => by
      rw [Lakatos.fib, show n.toNat = 0 by omega]; rfl)

def Sequence.lucas : Sequence where
  term := Lakatos.lucas
  first := [2, 1]
  step := .add (.back 1) (.back 2)
  negative := 2
  within := rfl
  unfolds n := show _ = if n = 0 then 2 else if n = 1 then 1 else if 2 ≤ n then _ else 2 from
    (eq_ite lucas_of_eq_zero fun _ => eq_ite lucas_of_eq_one fun _ => eq_ite lucas_of_two_le fun _ => by
      rw [Lakatos.lucas, show n.toNat = 0 by omega]; rfl)

theorem listed_eq (n : Nat) (later : Int) (values : List Int) (i : Nat) :
    listed (i + n : Nat) later values i = if n < values.length then entry 0 values n else later := by
  induction values generalizing i n with
  | nil => rfl
  | cons v values ih =>
    show (if ((i + n : Nat) : Int) = (i : Nat) then v else listed _ later values (i + 1)) = _
    cases n with
    | zero => exact if_pos rfl
    | succ n => rw [if_neg (by omega), show i + (n + 1) = i + 1 + n by omega, ih]; simp

theorem Sequence.term_eq (s : Sequence) (n : Nat) :
    s.term n = if n < s.first.length then entry 0 s.first n else s.step.int fun j => s.term (n - j) := by
  have := fun later => listed_eq n later s.first 0
  rw [Nat.zero_add] at this
  rw [s.unfolds, this]
  exact ite_congr rfl (fun _ => rfl) fun h => if_pos (Int.ofNat_le.2 (Nat.not_lt.1 h))

/-- An index that grows with each variable. It is `up x - down`. -/
inductive Index
  | var (i : Nat)
  | num (n : Nat)
  | add (a b : Index)
  | times (c : Nat) (a : Index)
  | minus (a : Index) (n : Nat)

namespace Index

abbrev int (e : Index) (x : Nat → Int) : Int :=
  e.rec x (fun n => OfNat.ofNat n) (fun _ _ a b => a + b) (fun c _ a => OfNat.ofNat c * a) fun _ n a => a - OfNat.ofNat n

def up (e : Index) (x : Nat → Nat) : Nat := e.rec x id (fun _ _ => Nat.add) (fun c _ => Nat.mul c) fun _ _ a => a

def down (e : Index) : Nat :=
  e.rec (fun _ => nat_lit 0) (fun _ => nat_lit 0) (fun _ _ => Nat.add) (fun c _ => Nat.mul c) fun _ => Nat.add

def slope (e : Index) (v : Nat → Nat) : Nat :=
  e.rec v (fun _ => nat_lit 0) (fun _ _ => Nat.add) (fun c _ => Nat.mul c) fun _ _ a => a

/-- By how much it exceeds `low - extra`. -/
def past (e : Index) (x : Nat → Nat) (low extra : Nat) : Nat := Nat.sub (Nat.add (e.up x) extra) (Nat.add e.down low)

def reaches (e : Index) (x : Nat → Nat) (low extra : Nat) : Bool := Nat.ble (Nat.add e.down low) (Nat.add (e.up x) extra)

variable {e : Index} {x y v : Nat → Nat} {low extra : Nat}

theorem int_eq (e : Index) (x : Nat → Nat) : e.int (fun i => x i) = e.up x - e.down := by
  induction e with
  | var | num => exact (Int.sub_zero _).symm
  | add a b p q => show a.int _ + b.int _ = (a.up x + b.up x : Nat) - (a.down + b.down : Nat); omega
  | times c a p => show (c : Int) * a.int _ = (c : Int) * a.up x - (c : Int) * a.down; rw [p, Int.mul_sub]
  | minus a n p => show a.int _ - n = a.up x - (n + a.down : Nat); omega

theorem up_along (e : Index) (x v : Nat → Nat) (n : Nat) : e.up (fun i => x i + n * v i) = n * e.slope v + e.up x := by
  induction e with
  | var => exact Nat.add_comm ..
  | num => exact (Nat.zero_add _).symm
  | add a b p q => show a.up _ + b.up _ = n * (a.slope v + b.slope v) + (a.up x + b.up x); grobner
  | times c a p => show c * a.up _ = n * (c * a.slope v) + c * a.up x; grobner
  | minus _ _ p => exact p

theorem le_up (h : e.reaches x low extra = true) (above : ∀ i, x i ≤ y i) : e.down + low ≤ e.up y + extra := by
  have := e.up_along x (fun i => y i - x i) 1
  have h : e.down + low ≤ e.up x + extra := Nat.le_of_ble_eq_true h
  rw [show (fun i => x i + 1 * (y i - x i)) = y from funext fun i => by have := above i; omega] at this
  omega

theorem int_eq_past (h : e.reaches x low extra = true) (above : ∀ i, x i ≤ y i) :
    e.int (fun i => y i) = (e.past y low extra : Int) + low - extra := by
  have := le_up h above
  rw [int_eq]; show _ = ((e.up y + extra - (e.down + low) : Nat) : Int) + low - extra; omega

theorem int_eq_cast (h : e.reaches x 0 0 = true) (above : ∀ i, x i ≤ y i) : e.int (fun i => y i) = e.past y 0 0 := by
  rw [int_eq_past h above]; omega

theorem past_along (h : e.reaches x low extra = true) (above : ∀ i, x i ≤ y i) (v : Nat → Nat) (n : Nat) :
    e.past (fun i => y i + n * v i) low extra = n * e.slope v + e.past y low extra := by
  have := le_up h above
  simp only [past, up_along, Nat.add_eq, Nat.sub_eq]; omega

end Index

/-- A numeral or its negative. As a cast of an `Int` it would take Lean seconds to recognise among the rationals. -/
inductive Base
  | plus (n : Nat)
  | minus (n : Nat)

abbrev Base.rat (b : Base) : Rat := b.rec (fun n => OfNat.ofNat n) fun n => -OfNat.ofNat n

def Base.int (b : Base) : Int := b.rec .ofNat fun n => -.ofNat n

/-- The body of a sum has the variable of the sum as its only one. -/
inductive Term
  | num (n : Nat)
  | index (e : Index)
  | term (s : Sequence) (e : Index)
  | pow (base : Int) (e : Index)
  | zpow (base : Base) (e : Index)
  /-- `binomial e k`, as a factor of the body of a `transform`. -/
  | weight
  | cast (a : Term)
  | neg (a : Term)
  | add (a b : Term)
  | sub (a b : Term)
  | mul (a b : Term)
  | div (a b : Term)
  | npow (a : Term) (n : Nat)
  /-- A function without recursion, by its body. -/
  | call (body : Term) (e : Index)
  | sum (low : Nat) (e : Index) (body : Term)
  | transform (e : Index) (body : Term)
  | convolution (e : Index) (a b : Term)

namespace Term

/-- At the variables `x`, with `w` for the `weight`. -/
abbrev int (t : Term) : (Nat → Int) → Int → Int :=
  t.rec (fun n _ _ => OfNat.ofNat n) (fun e x _ => e.int x) (fun s e x _ => s.term (e.int x))
    (fun b e x _ => Lakatos.pow b (e.int x)) (fun _ _ _ _ => 0) (fun _ w => w) (fun _ a => a) (fun _ a x w => -a x w)
    (fun _ _ a b x _ => a x 1 + b x 1) (fun _ _ a b x _ => a x 1 - b x 1) (fun _ _ a b x w => a x w * b x w)
    (fun _ _ _ _ _ _ => 0) (fun _ n a x _ => a x 1 ^ n) (fun _ e a x _ => a (fun _ => e.int x) 1)
    (fun low e _ a x _ => Lakatos.sum (OfNat.ofNat low) (e.int x) fun k => a (fun _ => k) 1)
    (fun e _ a x _ => Lakatos.sum 0 (e.int x) fun k => a (fun _ => k) (binomial (e.int x) k))
    fun e _ _ a b x _ => Lakatos.sum 0 (e.int x) fun k => a (fun _ => k) 1 * b (fun _ => e.int x - k) 1

abbrev rat (t : Term) : (Nat → Int) → Int → Rat :=
  t.rec (fun n _ _ => OfNat.ofNat n) (fun e x _ => (e.int x : Int)) (fun s e x _ => (s.term (e.int x) : Int))
    (fun b e x _ => (Lakatos.pow b (e.int x) : Int)) (fun b e x _ => Lakatos.zpow b.rat (e.int x))
    (fun _ w => (w : Int)) (fun a _ x w => (a.int x w : Int)) (fun _ a x w => -a x w)
    (fun _ _ a b x _ => a x 1 + b x 1) (fun _ _ a b x _ => a x 1 - b x 1) (fun _ _ a b x w => a x w * b x w)
    (fun _ _ a b x w => a x w / b x 1) (fun _ n a x _ => a x 1 ^ n) (fun _ e a x _ => a (fun _ => e.int x) 1)
    (fun low e _ a x _ => Lakatos.sum (OfNat.ofNat low) (e.int x) fun k => a (fun _ => k) 1)
    (fun e _ a x _ => Lakatos.sum 0 (e.int x) fun k => a (fun _ => k) (binomial (e.int x) k))
    fun e _ _ a b x _ => Lakatos.sum 0 (e.int x) fun k => a (fun _ => k) 1 * b (fun _ => e.int x - k) 1

def value : Term → (Nat → Nat) → Rat
  | num n, _ => n
  | index e, x => e.up x - e.down
  | term s e, x => s.term (e.past x 0 0)
  | pow b e, x => (b : Rat) ^ e.past x 0 0
  | zpow b e, x => (b.int : Rat) ^ e.up x / (b.int : Rat) ^ e.down
  | weight, _ => 1
  | cast a, x => a.value x
  | neg a, x => -a.value x
  | add a b, x => a.value x + b.value x
  | sub a b, x => a.value x + -b.value x
  | mul a b, x => a.value x * b.value x
  | div a b, x => a.value x * (b.value x)⁻¹
  | npow a n, x => a.value x ^ n
  | call a e, x => a.value fun _ => e.past x 0 0
  | sum low e a, x => total (fun k => a.value fun _ => low + k) (e.past x low 1)
  | transform e a, x => row (fun k => a.value fun _ => k) (e.past x 0 0) 0
  | convolution e a b, x => convolved (fun k => a.value fun _ => k) (fun k => b.value fun _ => k) (e.past x 0 0)

/-- How many of its factors are the `weight`. -/
def weights (t : Term) : Nat :=
  t.rec (fun _ => 0) (fun _ => 0) (fun _ _ => 0) (fun _ _ => 0) (fun _ _ => 0) 1 (fun _ a => a) (fun _ a => a)
    (fun _ _ _ _ => 0) (fun _ _ _ _ => 0) (fun _ _ => Nat.add) (fun _ _ a _ => a) (fun _ _ _ => 0) (fun _ _ _ => 0)
    (fun _ _ _ _ => 0) (fun _ _ _ => 0) fun _ _ _ _ _ => 0

/-- It is a product of numerals and their powers. -/
def geometric (t : Term) : Bool :=
  t.rec (fun _ => true) (fun _ => false) (fun _ _ => false) (fun _ _ => true) (fun _ _ => true) false (fun _ a => a)
    (fun _ a => a) (fun _ _ _ _ => false) (fun _ _ _ _ => false) (fun _ _ => .and') (fun _ _ _ _ => false)
    (fun _ _ _ => false) (fun _ _ _ => false) (fun _ _ _ _ => false) (fun _ _ _ => false) fun _ _ _ _ _ => false

/-- No index is negative from the corner `x` on. There are quotients only if `dividing`, with geometric divisors. -/
def proper (t : Term) : (x : Nat → Nat) → (dividing : Bool) → Bool :=
  let both (_ _ : Term) (a b : (Nat → Nat) → Bool → Bool) x dividing := (a x dividing).and' (b x dividing)
  t.rec (fun _ _ _ => true) (fun _ _ _ => true) (fun _ e x _ => e.reaches x 0 0) (fun _ e x _ => e.reaches x 0 0)
    (fun b _ _ d => d.and' (Nat.ble 1 b.int.natAbs)) (fun _ _ => true) (fun _ a x _ => a x false) (fun _ a => a) both both both
    (fun _ divisor a b x d => (d.and' divisor.geometric).and' ((a x d).and' (b x d))) (fun _ _ a => a)
    (fun _ e a x d => (e.reaches x 0 0).and' (a (fun _ => 0) d))
    (fun low e _ a x d => (e.reaches x low 1).and' (a (fun _ => low) d))
    (fun e body a x d => (e.reaches x 0 0).and' ((Nat.beq body.weights 1).and' (a (fun _ => 0) d)))
    fun e _ _ a b x d => (e.reaches x 0 0).and' ((a (fun _ => 0) d).and' (b (fun _ => 0) d))

theorem cast_sum (a b : Int) (f : Int → Int) : ((Lakatos.sum a b f : Int) : Rat) = Lakatos.sum a b fun k => (f k : Rat) :=
  map_sum (fun x : Int => (x : Rat)) rfl Rat.intCast_add a b f

theorem cast_int (t : Term) {c} (h : t.proper c false = true) (x w) : ((t.int x w : Int) : Rat) = t.rat x w := by
  induction t generalizing c x w with
  | zpow | div => cases h
  | neg _ p => exact (Rat.intCast_neg _).trans (congrArg _ (p h ..))
  | add _ _ p q => exact (Rat.intCast_add ..).trans (congr (congrArg _ (p (and'_iff.1 h).1 ..)) (q (and'_iff.1 h).2 ..))
  | sub _ _ p q => exact (Rat.intCast_sub ..).trans (congr (congrArg _ (p (and'_iff.1 h).1 ..)) (q (and'_iff.1 h).2 ..))
  | mul _ _ p q => exact (Rat.intCast_mul ..).trans (congr (congrArg _ (p (and'_iff.1 h).1 ..)) (q (and'_iff.1 h).2 ..))
  | npow _ n p => exact (Rat.intCast_pow ..).trans (congrArg (· ^ n) (p h ..))
  | call _ _ p => exact p (and'_iff.1 h).2 ..
  | sum _ _ _ p => exact (cast_sum ..).trans (sum_congr fun _ _ _ => p (and'_iff.1 h).2 ..)
  | transform _ _ p => exact (cast_sum ..).trans (sum_congr fun _ _ _ => p (and'_iff.1 (and'_iff.1 h).2).2 ..)
  | convolution _ _ _ p q =>
    have ⟨ha, hb⟩ := and'_iff.1 (and'_iff.1 h).2
    exact (cast_sum ..).trans <| sum_congr fun _ _ _ => (Rat.intCast_mul ..).trans (congr (congrArg _ (p ha ..)) (q hb ..))
  | _ => rfl

theorem sum_eq_total {a b : Int} {n : Nat} {f : Int → Rat} {g : Nat → Rat} (count : b + 1 - a = n)
    (same : ∀ k < n, f (a + (k : Nat)) = g k) : Lakatos.sum a b f = total g n := by
  rw [Lakatos.sum, count, Int.toNat_natCast, ← total_congr same]
  clear count same
  induction n <;> simp only [sumFrom, total, *]

theorem total_succ (f : Nat → Rat) (n : Nat) : total f (n + 1) = f 0 + total (fun k => f (k + 1)) n := by
  induction n with
  | zero => exact Rat.add_comm ..
  | succ n ih => rw [total, ih, total, Rat.add_assoc]

theorem row_eq_total (f : Nat → Rat) (n : Nat) : row f n 0 = total (fun k => binomial n k * f k) (n + 1) := by
  have first (n : Nat) : binomial n (0 : Nat) = 1 := binomial_zero (Int.natCast_nonneg n)
  induction n generalizing f with
  | zero => simp only [row, total, first]; grobner
  | succ n ih =>
    have last : total (fun k => binomial n k * f k) (n + 1) = total (fun k => binomial n k * f k) (n + 1 + 1) := by
      rw [total.eq_2 _ (n + 1), binomial_of_lt (by omega)]; grobner
    have pascal := (total_congr (n := n + 1) (f := fun k => binomial (n + 1 : Nat) (k + 1 : Nat) * f (k + 1)) fun k _ => by
      simp only [Int.natCast_add, Int.cast_ofNat_Int, binomial_succ_succ (Int.natCast_nonneg n)]; grobner).trans
        (linear_total 1 (fun k => binomial n k * f (k + 1)) (fun k => binomial n (k + 1 : Nat) * f (k + 1)) _)
    rw [row, row_succ, ih, ih, last, total_succ _ (n + 1), total_succ _ (n + 1), pascal, first, first]
    grobner

theorem rat_eq_value (t : Term) {c x : Nat → Nat} {d} (h : t.proper c d = true) (above : ∀ i, c i ≤ x i) (w : Int) :
    t.rat (fun i => x i) w = (w : Rat) ^ t.weights * t.value x := by
  have plain {r v : Rat} {w : Int} (h : r = v) : r = (w : Rat) ^ (0 : Nat) * v := by rw [h, Rat.pow_zero, Rat.one_mul]
  have unit {r v : Rat} {k : Nat} (h : r = ((1 : Int) : Rat) ^ k * v) : r = v := by
    rw [h, show ((1 : Int) : Rat) = 1 from rfl, Lean.Grind.Semiring.one_pow, Rat.one_mul]
  have natural {k : Nat} (_ : Nat) : 0 ≤ k := Nat.zero_le k
  induction t generalizing c x d w with
  | num n => exact plain rfl
  | index e => exact plain ((congrArg Int.cast (e.int_eq x)).trans (Rat.intCast_sub ..))
  | term s e => exact plain (congrArg (fun n => (s.term n : Rat)) (e.int_eq_cast h above))
  | pow b e => exact plain ((congrArg (fun n => (Lakatos.pow b n : Rat)) (e.int_eq_cast h above)).trans (Rat.intCast_pow ..))
  | zpow b e =>
    have nonzero : (b.int : Rat) ≠ 0 :=
      mt Rat.intCast_eq_zero_iff.1 (Int.natAbs_pos.1 (Nat.le_of_ble_eq_true (and'_iff.1 h).2))
    have same : b.rat = b.int := by cases b <;> rfl
    refine plain (r := Lakatos.zpow b.rat (e.int _)) ?_
    rw [same, e.int_eq, Int.sub_eq_add_neg, zpow_add_of_ne_zero nonzero, zpow_neg, zpow_natCast, zpow_natCast]; rfl
  | weight => exact ((Rat.mul_one _).trans (Rat.pow_one _)).symm
  | cast a p => exact (a.cast_int h ..).trans (p h above w)
  | neg a p => exact (congrArg _ (p h above w)).trans (Rat.mul_neg ..).symm
  | add a b p q => exact plain (congr (congrArg _ (unit (p (and'_iff.1 h).1 above 1))) (unit (q (and'_iff.1 h).2 above 1)))
  | sub a b p q =>
    show a.rat _ 1 - b.rat _ 1 = _
    rw [unit (p (and'_iff.1 h).1 above 1), unit (q (and'_iff.1 h).2 above 1)]; exact plain (Rat.sub_eq_add_neg ..)
  | mul a b p q =>
    show a.rat _ w * b.rat _ w = (w : Rat) ^ (a.weights + b.weights) * _
    rw [p (and'_iff.1 h).1 above, q (and'_iff.1 h).2 above, value, Lean.Grind.Semiring.pow_add]; grobner
  | div a b p q =>
    have ⟨ha, hb⟩ := and'_iff.1 (and'_iff.1 h).2
    show a.rat _ w * (b.rat _ 1)⁻¹ = _
    rw [p ha above, unit (q hb above 1)]; exact Rat.mul_assoc ..
  | npow a n p => exact plain (congrArg (· ^ n) (unit (p h above 1)))
  | call a e p =>
    refine plain (r := a.rat (fun _ => e.int _) 1) ?_
    rw [e.int_eq_cast (and'_iff.1 h).1 above]; exact unit (p (and'_iff.1 h).2 natural 1)
  | sum low e a p =>
    have := e.int_eq_past (and'_iff.1 h).1 above
    exact plain <| sum_eq_total (a := low) (by omega) fun k _ =>
      unit (p (x := fun _ => low + k) (and'_iff.1 h).2 (fun _ => Nat.le_add_right ..) 1)
  | transform e a p =>
    have ⟨he, once, ha⟩ := (and'_iff.1 h).imp id and'_iff.1
    have top := e.int_eq_cast he above
    refine plain (Eq.trans (sum_eq_total (by omega) fun k _ => ?_) (row_eq_total ..).symm)
    show a.rat (fun _ => 0 + (k : Int)) (binomial (e.int _) (0 + k)) = _
    rw [Int.zero_add, top, p (x := fun _ => k) ha natural, Nat.eq_of_beq_eq_true once, Rat.pow_one]
  | convolution e a b p q =>
    have ⟨he, ha, hb⟩ := (and'_iff.1 h).imp id and'_iff.1
    have top := e.int_eq_cast he above
    refine plain (sum_eq_total (by omega) fun k _ => ?_)
    show a.rat (fun _ => 0 + (k : Int)) 1 * b.rat (fun _ => e.int _ - (0 + k)) 1 = _
    rw [Int.zero_add, top, ← Int.ofNat_sub (by omega), unit (p (x := fun _ => k) ha natural 1),
      unit (q (x := fun _ => e.past x 0 0 - k) hb natural 1)]

end Term
end
end Lakatos.Ansatz

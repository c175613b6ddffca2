import Statements.Prime

/-!
# What the words of the claim language mean

Statements are built from these definitions, core Lean and `Real`, so this file is trusted: a slip here would change
what a theorem says. Every function takes integers and is total. Where the claim language gives no value, the value here
is arbitrary, and the statement carries the condition that keeps clear of it.
-/

namespace Lakatos

/-- `f a + f (a + 1) + ⋯`, with `n` terms. -/
def sumFrom {α : Type} [Add α] [OfNat α 0] (f : Int → α) (a : Int) : Nat → α
  | 0 => 0
  | n + 1 => sumFrom f a n + f (a + n)

/-- `f a * f (a + 1) * ⋯`, with `n` factors. -/
def prodFrom {α : Type} [Mul α] [OfNat α 1] (f : Int → α) (a : Int) : Nat → α
  | 0 => 1
  | n + 1 => prodFrom f a n * f (a + n)

/-- `f a + ⋯ + f b`, which is `0` if `b < a`. -/
def sum {α : Type} [Add α] [OfNat α 0] (a b : Int) (f : Int → α) : α := sumFrom f a (b + 1 - a).toNat

/-- `f a * ⋯ * f b`, which is `1` if `b < a`. -/
def prod {α : Type} [Mul α] [OfNat α 1] (a b : Int) (f : Int → α) : α := prodFrom f a (b + 1 - a).toNat

/-- `a` to the power `e`, for `0 ≤ e`; and for every `e` if `a` is `1` or `-1`. -/
def pow (a e : Int) : Int := a ^ e.natAbs

/-- `a` to the power `e` in a field. -/
def zpow {α : Type} [HPow α Nat α] [Inv α] (a : α) (e : Int) : α :=
  if 0 ≤ e then a ^ e.natAbs else (a ^ e.natAbs)⁻¹

def abs {α : Type} [Neg α] [Max α] (a : α) : α := max a (-a)

/-- The types that have a greatest integer below each element. -/
class Floor (α : Type) where
  floor : α → Int

export Floor (floor)

instance : Floor Rat := ⟨Rat.floor⟩

def ceil {α : Type} [Floor α] [Neg α] (x : α) : Int := -floor (-x)

def gcd (a b : Int) : Int := Int.gcd a b

def lcm (a b : Int) : Int := Int.lcm a b

def factorial (n : Int) : Int := prod 1 n fun k => k

/-- `n` choose `k`, which is `0` unless `0 ≤ k ≤ n`. -/
def binomial (n k : Int) : Int := if 0 ≤ k ∧ k ≤ n then factorial n / (factorial k * factorial (n - k)) else 0

/-- Term `n` of the sequence that starts with `a` and `b`, in which each term is the sum of the two before it. -/
def additive (a b : Nat) : Nat → Nat
  | 0 => a
  | n + 1 => additive b (a + b) n

def fib (n : Int) : Int := additive 0 1 n.toNat

def lucas (n : Int) : Int := additive 2 1 n.toNat

def isqrt (n : Int) : Int := n.toNat.sqrt

def totient (n : Int) : Int := sum 1 n fun k => if gcd k n = 1 then 1 else 0

def sigma (n : Int) : Int := sum 1 n fun d => if d ∣ n then d else 0

def tau (n : Int) : Int := sum 1 n fun d => if d ∣ n then 1 else 0

/-- `0` if the square of a prime divides `n`, and otherwise `-1` to the number of primes that do. -/
def mobius (n : Int) : Int := prod 2 n fun p => if p ∣ n ∧ Prime p then (if p * p ∣ n then 0 else -1) else 1

/-- How many times `a` can be divided by `p`, counting no further than `N`. -/
def valuationUpTo (p : Int) : (N : Nat) → (a : Int) → Nat
  | 0, _ => 0
  | N + 1, a => if p ∣ a then valuationUpTo p N (a / p) + 1 else 0

/-- The greatest `j` for which `p ^ j` divides `n`, for `2 ≤ p` and `n ≠ 0`. It is less than `|n|`. -/
def valuation (p n : Int) : Int := valuationUpTo p n.natAbs n

def digitsum (n : Int) : Int := if n ≤ 0 then 0 else n % 10 + digitsum (n / 10)
termination_by n.toNat
decreasing_by omega

end Lakatos

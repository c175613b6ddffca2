import Statements.Definitions

/-!
# What the words for lists and searches mean

Lengths and places are integers, like every other number of the claim language. Where that gives no value, as for a
place outside the list, the value here is arbitrary. Every recursion is structural, so that the kernel computes it.
-/

namespace Lakatos

variable {α : Type}

/-- The integers from `a` to `b`. -/
def range (a b : Int) : List Int := (List.range (b + 1 - a).toNat).map fun k : Nat => a + k

def len (xs : List α) : Int := xs.length

/-- Places count from `0`. -/
def nth [Inhabited α] (xs : List α) (i : Int) : α := xs.getD i.toNat default

/-- `x` put before the first member that is at least `x`. -/
def insertRising [LE α] [DecidableLE α] (x : α) : List α → List α
  | [] => [x]
  | y :: ys => if x ≤ y then x :: y :: ys else y :: insertRising x ys

def sort [LE α] [DecidableLE α] (xs : List α) : List α := xs.foldr insertRising []

def listProd [Mul α] [OfNat α 1] (xs : List α) : α := xs.foldr (· * ·) 1

def listMin [Min α] [Inhabited α] (xs : List α) : α := xs.min?.getD default

def listMax [Max α] [Inhabited α] (xs : List α) : α := xs.max?.getD default

def count (xs : List α) (p : α → Bool) : Int := xs.countP p

def divisors (n : Int) : List Int := (range 1 n).filter (· ∣ n)

/-- The digits of `n` in base `b`, if there are at most `N`. -/
def digitsUpTo (b : Int) : (N : Nat) → (n : Int) → List Int
  | 0, _ => []
  | N + 1, n => if n ≤ 0 then [] else digitsUpTo b N (n / b) ++ [n % b]

/-- The most significant first, and none for `0`. -/
def digits (n b : Int) : List Int := digitsUpTo b n.toNat n

/-- `n * (n - 2) * ⋯`, down to `1` or `2`. It is `1` at `0` and at `-1`. -/
def doubleFactorial (n : Int) : Int := prod 0 ((n - 1) / 2) fun k => n - 2 * k

/-! ## The least integer with a property -/

def Occurs (a : Int) (p : Int → Bool) : Prop := ∃ k, a ≤ k ∧ p k

def IsLeast (a : Int) (p : Int → Bool) (k : Int) : Prop := a ≤ k ∧ p k ∧ ∀ j, a ≤ j → p j → k ≤ j

/-- The first of the `N` integers from `a` on that has the property. -/
def search (p : Int → Bool) : (N : Nat) → (a : Int) → Option Int
  | 0, _ => none
  | N + 1, a => if p a then some a else search p N (a + 1)

/-- What `#eval` runs in place of `least`. No proof depends on it. -/
private def leastNearby (a : Int) (p : Int → Bool) : Int := (search p (2 ^ 32) a).get!

/-- The integer that `IsLeast`. The search comes first only so that the kernel can find it. -/
@[irreducible, implemented_by leastNearby]
def least (a : Int) (p : Int → Bool) : Int := (search p (2 ^ 32) a).getD (Classical.epsilon (IsLeast a p))

end Lakatos

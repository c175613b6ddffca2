import Statements.Decisions

/-!
# What a formal power series over the rationals is

Except in `/` and `derivative`, coefficient `n` of a result depends only on the coefficients up to `n` of the arguments,
even where the claim language gives no value. `Lakatos/Series/` proves that the operations have their usual laws.
-/

namespace Lakatos

/-- `get n` is the coefficient of `x ^ n`. -/
structure Series where
  get : Nat → Rat

namespace Series

def coeff (n : Int) (a : Series) : Rat := if n < 0 then 0 else a.get n.toNat

def const (q : Rat) : Series := ⟨fun n => if n = 0 then q else 0⟩

def X : Series := ⟨fun n => if n = 1 then 1 else 0⟩

def scale (q : Rat) (a : Series) : Series := ⟨fun n => q * a.get n⟩

/-- The sum of `f i j` over `i + j = n`. -/
def sumSplits (f : Nat → Nat → Rat) : Nat → Rat
  | 0 => f 0 0
  | n + 1 => f 0 (n + 1) + sumSplits (fun i j => f (i + 1) j) n

instance (n : Nat) : OfNat Series n := ⟨const (OfNat.ofNat n)⟩
instance : Inhabited Series := ⟨0⟩
instance : Add Series := ⟨fun a b => ⟨fun n => a.get n + b.get n⟩⟩
instance : Sub Series := ⟨fun a b => ⟨fun n => a.get n - b.get n⟩⟩
instance : Neg Series := ⟨fun a => ⟨fun n => -a.get n⟩⟩
instance : Mul Series := ⟨fun a b => ⟨sumSplits fun i j => a.get i * b.get j⟩⟩

/-- `a ^ n` by squaring, for an `n` of at most `N` binary digits. -/
def powerUpTo (a : Series) : (N : Nat) → (n : Nat) → Series
  | 0, _ => 1
  | N + 1, n =>
    let half := powerUpTo a N (n / 2)
    if n = 0 then 1 else if n = 1 then a else if n % 2 = 0 then half * half else half * half * a

instance : HPow Series Nat Series := ⟨fun a n => powerUpTo a n n⟩

/-- `f (g x)`, the sum of `f.get k * g ^ k`. The constant term of `g` is `0`, so no `k` above `n` adds to `x ^ n`. -/
def comp (f g : Series) : Series := ⟨fun n => sumSplits (fun _ k => f.get k * (k.repeat (· * g) 1).get n) n⟩

def derivative (a : Series) : Series := ⟨fun n => (n + 1 : Nat) * a.get (n + 1)⟩

def integral (a : Series) : Series := ⟨fun | 0 => 0 | n + 1 => a.get n / (n + 1 : Nat)⟩

/-! ## Equations -/

/-- The first `n` terms of `fix F`. -/
def firstTerms (F : Series → Series) : Nat → Series
  | 0 => 0
  | n + 1 => ⟨fun k => if k = n then (F (firstTerms F n)).get n else (firstTerms F n).get k⟩

/-- The solution of `a = F a`, where the right side fixes each coefficient from the earlier ones. -/
def fix (F : Series → Series) : Series := ⟨fun n => (F (firstTerms F n)).get n⟩

/-- Member `i` of the solution of `k` such equations, whose right sides `F` lists. A coefficient may also rest on those
of the same degree in other members, if not in a circle. So every `k` rounds of substitution settle one more degree. -/
def solve (k : Nat) (F : (Nat → Series) → List Series) (i : Nat) : Series :=
  ⟨fun n => ((k * (n + 1)).repeat (fun members j => (F members).getD j 0) (fun _ => 0) i).get n⟩

/-- The solution of `a * b = 1`. The constant term of `a` is not `0`. -/
instance : Inv Series := ⟨fun a => fix fun b => b + scale (a.get 0)⁻¹ (1 - a * b)⟩

/-- `1 + t`, where `(1 + t) ^ 2 = a`. The constant term of `a` is `1`. -/
def sqrt (a : Series) : Series := 1 + fix fun t => scale (1 / 2) (a - 1 - t * t)

/-- The solution of `e' = a' * e` that starts with `1`. The constant term of `a` is `0`. -/
def exp (a : Series) : Series := fix fun e => 1 + integral (derivative a * e)

/-- The constant term of `a` is `1`. -/
def log (a : Series) : Series := integral (derivative a * a⁻¹)

/-! ## Division -/

/-- The degree of the first term that is not `0`. -/
def order (b : Series) : Nat := (least 0 fun n => b.coeff n ≠ 0).toNat

/-- `a / x ^ k`, without the terms of negative degree. -/
def shifted (k : Nat) (a : Series) : Series := ⟨fun n => a.get (n + k)⟩

/-- `b` is not `0`, and `a / b` is a power series. -/
def Divides (b a : Series) : Prop := Occurs 0 (fun n => b.coeff n ≠ 0) ∧ ∀ n < order b, a.get n = 0

instance (b a : Series) : Decidable (Divides b a) := inferInstanceAs (Decidable (_ ∧ _))

instance : Div Series := ⟨fun a b => shifted (order b) a * (shifted (order b) b)⁻¹⟩

end Series
end Lakatos

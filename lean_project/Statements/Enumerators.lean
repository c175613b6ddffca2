import Statements.Lists

/-!
# What `words`, `subsets`, `permutations`, `compositions` and `partitions` mean

Each goes by place, not by value, and lists its members in dictionary order of the choices that make them.
`Lakatos/Lists/Enumerators.lean` proves what the members are, and that none repeats.
-/

namespace Lakatos

variable {α : Type}

def wordsOver (xs : List α) : Nat → List (List α)
  | 0 => [[]]
  | n + 1 => xs.flatMap fun x => (wordsOver xs n).map (x :: ·)

/-- The lists of `n` members of `xs`. The last place changes fastest. -/
def words (n : Int) (xs : List α) : List (List α) := wordsOver xs n.toNat

/-- The sublists: those without the first member, and then those with it. -/
def subsets : List α → List (List α)
  | [] => [[]]
  | x :: xs => subsets xs ++ (subsets xs).map (x :: ·)

/-- Each member in turn, with the others. -/
def picks : List α → List (α × List α)
  | [] => []
  | x :: xs => (x, xs) :: (picks xs).map fun (y, others) => (y, x :: others)

/-- The ways to take `n` members, one after another. -/
def arrangements : Nat → List α → List (List α)
  | 0, _ => [[]]
  | n + 1, xs => (picks xs).flatMap fun (x, others) => (arrangements n others).map (x :: ·)

def permutations (xs : List α) : List (List α) := arrangements xs.length xs

/-- The lists of at most `N` positive integers with sum `n`. -/
def compositionsUpTo : (N : Nat) → (n : Int) → List (List Int)
  | 0, n => if n = 0 then [[]] else []
  | N + 1, n => if n = 0 then [[]] else (range 1 n).flatMap fun k => (compositionsUpTo N (n - k)).map (k :: ·)

def compositions (n : Int) : List (List Int) := compositionsUpTo n.toNat n

/-- The lists of at most `N` integers from `1` to `most`, with sum `n`, that never rise. -/
def partitionsUpTo : (N : Nat) → (most n : Int) → List (List Int)
  | 0, _, n => if n = 0 then [[]] else []
  | N + 1, most, n =>
    if n = 0 then [[]] else (range 1 (min most n)).flatMap fun k => (partitionsUpTo N k (n - k)).map (k :: ·)

def partitions (n : Int) : List (List Int) := partitionsUpTo n.toNat n n

end Lakatos

import Statements.Decisions
import Statements.Termination

/-!
# Why a definition on lists or data ends

These lemmas and tactics only make proofs, which the kernel checks, so this file need not be read.
-/

namespace Lakatos

variable {α β : Type}

/-- Larger than that of any part. -/
noncomputable def treeSize [SizeOf α] (x : α) : Int := (sizeOf x : Nat)

theorem length_range (a b : Int) : (range a b).length = (b + 1 - a).toNat := by simp [range]

/-- Shows that a measure of lengths, sizes and integers falls at a recursive call. -/
scoped macro "size_falls" : tactic => `(tactic|
  ((try simp only [Prod.lex_def, true_and, treeSize, len, Int.toNat_natCast, List.length_unattach] at *)
   first
   | done
   | omega
   | (simp [length_range]; done)
   | (simp [length_range]; omega)
   | (have := List.sizeOf_lt_of_mem ‹_ ∈ _›; simp; omega)
   | grind [length_range, List.length_filter_le, List.length_attach, List.sizeOf_lt_of_mem]
   | measure_falls))

/-- Proves bounds on the lengths of the values of one function, or of some that are mutually recursive. -/
scoped macro "length_bound" "[" names:ident,+ "]" : tactic => do
  let f := names.getElems[0]!
  let unfolded ← names.getElems.mapM fun name => `(Lean.Parser.Tactic.grindParam| $name:ident)
  `(tactic|
    (simp only [len] at *
     intros
     first
     | fun_induction $f <;> grind [length_range, List.length_filter_le]
     | induction ‹List _› <;> grind [$unfolded,*]
     | grind [length_range, List.length_filter_le, $unfolded,*]))

end Lakatos

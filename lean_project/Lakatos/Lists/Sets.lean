import Statements.Lists

/-! # A list without repeats is known, but for its order, by its members -/

namespace Lakatos
open List

variable {α : Type}

/-- `a < b ∧ b < c ∧ ⋯ ∧ True`. -/
def Rising [LT α] : List α → Prop
  | a :: b :: rest => a < b ∧ Rising (b :: rest)
  | _ => True

theorem Rising.pairwise [LE α] [LT α] [Std.IsLinearOrder α] [Std.LawfulOrderLT α] :
    ∀ {xs : List α}, Rising xs → xs.Pairwise (· < ·)
  | [], _ => .nil
  | [_], _ => pairwise_singleton ..
  | _ :: _ :: _, ⟨first, rest⟩ =>
    .cons (forall_mem_cons.2 ⟨first, fun _ h => Std.lt_trans first (rel_of_pairwise_cons rest.pairwise h)⟩) rest.pairwise

theorem perm_of_members [LE α] [LT α] [Std.IsLinearOrder α] [Std.LawfulOrderLT α] {_ : DecidableEq α} {s : List α}
    {P : α → Prop} (values : List α) (once : ∀ v ∈ s, count s (fun w => decide (w = v)) = 1)
    (members : ∀ x, x ∈ s ↔ P x) (only : ∀ x, P x → values.foldr (fun v rest => x = v ∨ rest) False)
    (each : values.foldr (fun v rest => P v ∧ rest) True) (rising : Rising values) : s ~ values := by
  have distinct : values.Nodup := rising.pairwise.imp Std.ne_of_lt
  have same (x : α) : x ∈ s ↔ x ∈ values := by
    have only := only x
    rw [members]
    clear members distinct rising ‹∀ x, P x → _›
    refine ⟨fun h => ?_, fun h => ?_⟩
    · have := only h
      clear only each
      induction values <;> grind
    · clear only
      induction values <;> grind
  refine perm_iff_count.2 fun x => ?_
  by_cases h : x ∈ s
  · rw [distinct.count, if_pos ((same x).1 h)]
    exact Int.ofNat_inj.1 (once x h)
  · rw [count_eq_zero_of_not_mem h, count_eq_zero_of_not_mem (mt (same x).2 h)]

end Lakatos

import Statements.Decisions

/-! # `range`, `divisors`, `sort` and `digits` are what they are meant to be -/

namespace Lakatos
open List

variable {α : Type} {a b d n : Int}

theorem range_rising (a b : Int) : (range a b).Pairwise (· < ·) :=
  pairwise_map.2 (pairwise_lt_range.imp fun _ => by omega)

theorem nodup_range (a b : Int) : (range a b).Nodup := (range_rising a b).imp Int.ne_of_lt

theorem mem_divisors (positive : 0 < n) : d ∈ divisors n ↔ 0 < d ∧ d ∣ n := by
  have := @Int.le_of_dvd d n positive
  simp only [divisors, mem_filter, mem_range, decide_eq_true_eq]
  exact ⟨fun h => ⟨h.1.1, h.2⟩, fun h => ⟨⟨h.1, this h.2⟩, h.2⟩⟩

theorem divisors_rising (n : Int) : (divisors n).Pairwise (· < ·) := (range_rising 1 n).filter _

section
variable [LE α] [DecidableLE α]

theorem insertRising_perm (x : α) (ys : List α) : insertRising x ys ~ x :: ys := by
  fun_induction insertRising x ys with
  | case1 | case2 => exact .rfl
  | case3 y ys _ ih => exact (ih.cons y).trans (.swap x y ys)

theorem sort_perm : ∀ xs : List α, sort xs ~ xs
  | [] => .rfl
  | x :: xs => (insertRising_perm x _).trans ((sort_perm xs).cons x)

variable [Std.IsLinearOrder α]

theorem insertRising_rising (x : α) {ys : List α} (h : ys.Pairwise (· ≤ ·)) : (insertRising x ys).Pairwise (· ≤ ·) := by
  fun_induction insertRising x ys with
  | case1 => exact pairwise_singleton ..
  | case2 y ys first => exact .cons (forall_mem_cons.2 ⟨first, fun _ z =>
    Std.le_trans first (rel_of_pairwise_cons h z)⟩) h
  | case3 y ys later ih =>
    refine .cons (fun z member => ?_) (ih h.of_cons)
    rcases mem_cons.1 ((insertRising_perm x ys).mem_iff.1 member) with rfl | member
    · exact Std.le_total.resolve_left later
    · exact rel_of_pairwise_cons h member

theorem sort_rising : ∀ xs : List α, (sort xs).Pairwise (· ≤ ·)
  | [] => .nil
  | x :: xs => insertRising_rising x (sort_rising xs)

end

theorem digits_lt (base : 0 < b) (member : d ∈ digits n b) : 0 ≤ d ∧ d < b := by
  unfold digits at member
  generalize n.toNat = N at member
  fun_induction digitsUpTo b N n with
  | case1 | case2 => cases member
  | case3 N n _ ih =>
    rcases mem_append.1 member with earlier | last
    · exact ih earlier
    · exact mem_singleton.1 last ▸ ⟨Int.emod_nonneg n (by omega), Int.emod_lt_of_pos n base⟩

theorem digits_value (base : 2 ≤ b) (natural : 0 ≤ n) : (digits n b).foldl (fun value d => b * value + d) 0 = n := by
  unfold digits
  have enough : n ≤ n.toNat := by omega
  generalize n.toNat = N at enough
  fun_induction digitsUpTo b N n with
  | case1 | case2 => simp only [foldl_nil]; omega
  | case3 N n _ ih =>
    have : n / b < n := Int.ediv_lt_self_of_pos_of_ne_one (by omega) (by omega)
    rw [foldl_append, ih (Int.ediv_nonneg natural (by omega)) (by omega)]
    exact Int.mul_ediv_add_emod n b

end Lakatos

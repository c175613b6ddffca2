import Lakatos.Counting.Reading
import Lakatos.Lists.Enumerators

/-!
# Permutations that move each member a bounded distance

Such a permutation is a word of displacements. A machine keeps which of the nearby values are taken, as the bits of a number:
at place `i`, bit `k` stands for the value `i + k - behind`.
-/

noncomputable section
namespace Lakatos.Words

def displacing (behind : Nat) : Machine Int where
  registers := 2
  inputs := 1
  view d := [d + behind]
  start _ := [1, (2 ^ behind - 1 : Nat)]
  following _ taken k := [if taken.toNat.testBit k.toNat then 0 else 1, ((taken.toNat ||| 2 ^ k.toNat) / 2 : Nat)]
  verdict _ taken := taken.toNat < 2 ^ behind
  vital := 1
  demands := 0

variable {S : List Int} {behind : Nat}

private def ways (S : List Int) (behind m taken : Nat) : Nat := (displacing behind).paths S m [1, taken]

private def taking (taken k : Nat) : Nat := (taken ||| 2 ^ k) / 2

private theorem testBit_taking {taken k j : Nat} : (taking taken k).testBit j ↔ taken.testBit (j + 1) ∨ k = j + 1 := by
  simp [taking, ← Nat.testBit_succ, Nat.testBit_two_pow]

private theorem ways_zero {taken : Nat} : ways S behind 0 taken = if taken < 2 ^ behind then 1 else 0 := by
  show List.countP _ [[]] = _
  rw [List.countP_singleton, show (displacing behind).runs [1, taken] [] = decide (taken < 2 ^ behind) from rfl]
  simp

private theorem ways_succ {m taken : Nat} : ways S behind (m + 1) taken =
    (S.map fun d : Int => if taken.testBit (d + behind).toNat then 0 else ways S behind m (taking taken (d + behind).toNat)).sum := by
  rw [ways, Machine.paths, countP_words_succ]
  refine congrArg _ (List.map_congr_left fun d _ => ?_)
  show (displacing behind).paths S m [if taken.testBit (d + behind).toNat then 0 else 1, taking taken (d + behind).toNat] = _
  split
  · exact Table.paths_dead _ _ rfl
  · rfl

/-- A value beyond the last has been taken. -/
private theorem ways_beyond {m taken k : Nat} (far : m + behind ≤ k) (set : taken.testBit k) : ways S behind m taken = 0 := by
  induction m generalizing taken k with
  | zero =>
    have := Nat.ge_two_pow_of_testBit set
    have := Nat.pow_le_pow_right (n := 2) (by omega) (show behind ≤ k by omega)
    rw [ways_zero, if_neg (by omega)]
  | succ m ih =>
    obtain ⟨k, rfl⟩ : ∃ j, k = j + 1 := ⟨k - 1, by omega⟩
    simp [ways_succ, fun j => @ih (taking taken j) k (by omega) (testBit_taking.2 (.inl set)), List.map_const']

private def displaced (S : List Int) : Int → List Int → Bool
  | _, [] => true
  | i, x :: p => x - i ∈ S && displaced S (i + 1) p

private theorem displaced_iff {p : List Int} {i : Int} :
    displaced S i p ↔ ∀ j, 0 ≤ j → j < len p → nth p j - (i + j) ∈ S := by
  induction p generalizing i with
  | nil => simp [displaced, len]; omega
  | cons x p ih =>
    simp only [displaced, Bool.and_eq_true, decide_eq_true_eq, ih, Lists.len_cons]
    refine ⟨fun ⟨first, rest⟩ j _ _ => ?_, fun h => ⟨?_, fun j _ _ => ?_⟩⟩
    · by_cases here : j = 0
      · simpa [here, Lists.nth_zero] using first
      · rw [Lists.nth_later (by omega), show i + j = i + 1 + (j - 1) by omega]; exact rest _ (by omega) (by omega)
    · simpa [Lists.nth_zero] using h 0 (by omega) (by have := @Lists.len_nonneg _ p; omega)
    · have := h (j + 1) (by omega) (by omega)
      rwa [Lists.nth_later (by omega), Int.add_sub_cancel, show i + (j + 1) = i + 1 + j by omega] at this

private theorem sum_filter {xs : List Int} (P : Int → Prop) [DecidablePred P] (g : Int → Nat) :
    (xs.map fun x => if P x then g x else 0).sum = ((xs.filter (P ·)).map g).sum := by
  induction xs with
  | nil => rfl
  | cons x xs ih => by_cases kept : P x <;> simp [kept, ih]

private theorem sum_common {xs : List Int} {i : Int} (g : Int → Nat) (distinct : S.Nodup) (nodup : xs.Nodup) :
    (S.map fun d => if i + d ∈ xs then g d else 0).sum = (xs.map fun x => if x - i ∈ S then g (x - i) else 0).sum := by
  rw [sum_filter, sum_filter (· - i ∈ S) fun x => g (x - i)]
  refine Eq.trans (List.Perm.sum_nat (.map g ?_)) (congrArg _ (List.map_map (f := (· - i))))
  refine (List.perm_ext_iff_of_nodup (distinct.filter _) (List.pairwise_map.2 ((nodup.filter _).imp (by omega)))).2 fun d => ?_
  simp only [List.mem_filter, List.mem_map, decide_eq_true_eq]
  exact ⟨fun h => ⟨i + d, by grind⟩, by grind⟩

/-- `xs` are the values that are still free, with some that can no longer be reached. -/
private theorem ways_eq (distinct : S.Nodup) (near : ∀ d ∈ S, 0 ≤ d + behind) {m taken : Nat} {xs : List Int} {i : Int}
    (nodup : xs.Nodup) (within : ∀ k, taken.testBit k → k < m + behind)
    (free : ∀ k : Nat, i + k - behind ∈ xs ↔ ¬taken.testBit k ∧ k < m + behind) :
    ways S behind m taken = (arrangements m xs).countP (displaced S i) := by
  induction m generalizing taken xs i with
  | zero => rw [ways_zero, if_pos (Nat.lt_pow_two_of_testBit _ fun k _ => by grind)]; rfl
  | succ m ih =>
    let later (d : Int) := ways S behind m (taking taken (d + behind).toNat)
    have free_at (d) (allowed : d ∈ S) : i + d ∈ xs ↔ ¬taken.testBit (d + behind).toNat ∧ d < m + 1 := by
      have := near d allowed
      rw [show i + d = i + (d + behind).toNat - behind by omega, free]
      exact and_congr_right fun _ => by omega
    calc
      _ = (S.map fun d => if i + d ∈ xs then later d else 0).sum := by
        refine ways_succ.trans (congrArg _ (List.map_congr_left fun d allowed => ?_))
        have := near d allowed
        have (far : ¬d < m + 1) : later d = 0 :=
          ways_beyond (k := (d + behind).toNat - 1) (by omega) (testBit_taking.2 (.inr (by omega)))
        have := free_at d allowed
        grind only
      _ = ((picks xs).map fun pick => if pick.1 - i ∈ S then later (pick.1 - i) else 0).sum := by
        rw [sum_common later distinct nodup]
        conv => lhs; rw [← map_fst_picks xs, List.map_map]
        rfl
      _ = _ := by
        rw [arrangements, List.countP_flatMap]
        refine congrArg _ (List.map_congr_left fun (x, others) member => ?_)
        have same := perm_of_mem_picks member
        have ⟨absent, nodup⟩ := List.nodup_cons.1 (same.nodup_iff.2 nodup)
        by_cases allowed : x - i ∈ S <;> simp [Function.comp_def, displaced, allowed]
        have low := near _ allowed
        have high := ((free_at _ allowed).1 (same.subset (by simp; omega))).2
        refine ih nodup (fun k set => ?_) fun k => ?_
        · have := within (k + 1); have := testBit_taking.1 set; grind only
        · have := (same.mem_iff.trans (free (k + 1)))
          rw [testBit_taking, show i + 1 + k - behind = i + (k + 1 : Nat) - behind by omega]
          rw [List.mem_cons] at this
          grind only

/-- The place `i` of the condition is `i - start` of the list, and the value that belongs there is `i - start + low`. -/
theorem permutation_counts {a : Int → Int} {first : Int} {T : Table} {P : Int → List Int → Bool} (S : List Int)
    (behind : Nat) (low start : Int) (high last : Int → Int) (C : List Int → Int → Prop)
    (meaning : ∀ n, first ≤ n → a n = count (permutations (range low (high n))) (P n))
    (sizes : ∀ n, high n + 1 - low = n - first ∧ last n + 1 - start = n - first)
    (says : ∀ n p, P n p = true ↔ ∀ i, start ≤ i → i ≤ last n → C p i)
    (each : ∀ p i, C p i ↔ nth p (i - start) - (i - start + low) ∈ S)
    (check : S.Nodup ∧ (∀ d ∈ S, 0 ≤ d + behind) ∧ T.fits (displacing behind) S 0 = true) : Counts a first T := fun n hn => by
  have ⟨distinct, near, fits⟩ := check
  have ⟨values, places⟩ := sizes n
  have length : (range low (high n)).length = (n - first).toNat := by simp [range, values]
  have opens := (Bool.and_eq_true_iff.1 (Bool.and_eq_true_iff.1 fits).1).2
  rw [meaning n hn, Table.total, ← Table.sum_of_leads (Table.paths_dead _) (Table.paths_eq fits _) opens, count]
  refine congrArg _ (Eq.trans ?_ (ways_eq (i := low) (taken := 2 ^ behind - 1) distinct near (nodup_range low (high n)) ?_ ?_).symm)
  · rw [← length]
    refine List.countP_congr fun p member => ?_
    have size : len p = n - first := by rw [len, (mem_permutations.1 member).length_eq]; omega
    simp only [says, each, displaced_iff]
    refine ⟨fun h j _ _ => ?_, fun h i _ _ => Int.add_comm .. ▸ h _ (by omega) (by omega)⟩
    simpa only [Int.add_sub_cancel, Int.add_comm j low] using h (j + start) (by omega) (by omega)
  all_goals simp; omega

end Lakatos.Words

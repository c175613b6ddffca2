import Lakatos.Integers.Computation
import Lakatos.Laws.Lists
import Lakatos.Lists.Basic
import Lakatos.Lists.Divisors

/-! # `tau` and `sigma` for the kernel, which then tries divisors only up to the square root -/

namespace Lakatos
open List

variable {c k : Nat}

theorem smallDivisors_eq (c root : Nat) : smallDivisors c root = ((List.range root).filter (· ∣ c)).reverse := by
  induction root with
  | zero => rfl
  | succ root ih =>
    show (Bool.rec (smallDivisors c root) (root :: smallDivisors c root) (Nat.beq (c % root) 0) : List Nat) = _
    cases h : Nat.beq (c % root) 0
    · simp [ih, range_succ, Nat.dvd_iff_mod_eq_zero, Nat.ne_of_beq_eq_false h]
    · simp [ih, range_succ, Nat.dvd_iff_mod_eq_zero, Nat.eq_of_beq_eq_true h]

/-- Each divisor up to the square root, and its cofactor if that is another. -/
noncomputable def quickDivisors (c : Nat) : List Nat :=
  (smallDivisors c (Nat.pow 2 (Nat.add (Nat.div c.log2 2) 1))).rec [] fun k _ rest =>
    (Nat.ble (Nat.mul k k) c).rec rest ((Nat.beq (Nat.mul k k) c).rec (k :: Nat.div c k :: rest) (k :: rest))

private def pair (c k : Nat) : List Nat := if k * k ≤ c then if k * k = c then [k] else [k, c / k] else []

private theorem quickDivisors_eq (c : Nat) :
    quickDivisors c = (smallDivisors c (2 ^ (c.log2 / 2 + 1))).flatMap (pair c) := by
  unfold quickDivisors
  rw [show Nat.pow 2 (Nat.add (Nat.div c.log2 2) 1) = 2 ^ (c.log2 / 2 + 1) from rfl]
  induction smallDivisors c (2 ^ (c.log2 / 2 + 1)) with
  | nil => rfl
  | cons k ks ih =>
    have choice (test : Bool) (no yes : List Nat) : (test.rec no yes : List Nat) = if test then yes else no := by
      cases test <;> rfl
    rw [flatMap_cons, ← ih, pair]
    refine (choice ..).trans ?_
    rw [choice]
    simp only [Nat.ble_eq, Nat.beq_eq, Nat.mul_eq]
    repeat' split
    all_goals rfl

/-- A divisor is in the pair of the lesser of itself and its cofactor, and in no other. -/
private theorem mem_pair {d : Nat} (positive : 0 < c) (divisor : k ∣ c) :
    d ∈ pair c k ↔ d ∣ c ∧ k = min d (c / d) := by
  obtain ⟨e, rfl⟩ := divisor
  have hk := Nat.pos_of_mul_pos_right positive
  have he := Nat.pos_of_mul_pos_left positive
  simp only [pair, Nat.mul_le_mul_left_iff hk, Nat.mul_left_cancel_iff hk, Nat.mul_div_cancel_left _ hk]
  constructor
  · intro h
    obtain ⟨_, rfl | rfl⟩ : k ≤ e ∧ (d = k ∨ d = e) := by grind
    · exact ⟨Nat.dvd_mul_right .., by rw [Nat.mul_div_cancel_left _ hk]; omega⟩
    · exact ⟨Nat.dvd_mul_left .., by rw [Nat.mul_div_cancel _ he]; omega⟩
  · intro ⟨⟨f, same⟩, least⟩
    rw [same, Nat.mul_div_cancel_left _ (Nat.pos_of_mul_pos_right (same ▸ positive))] at least
    have : k = d ∧ e = f ∨ k = f ∧ e = d := by
      obtain rfl | rfl : k = d ∨ k = f := by omega
      · exact .inl ⟨rfl, Nat.eq_of_mul_eq_mul_left hk same⟩
      · exact .inr ⟨rfl, Nat.eq_of_mul_eq_mul_left hk (same.trans (Nat.mul_comm ..))⟩
    clear same positive
    grind

private theorem mem_quickDivisors {d : Nat} (positive : 0 < c) : d ∈ quickDivisors c ↔ d ∣ c := by
  simp only [quickDivisors_eq, mem_flatMap, smallDivisors_eq, mem_reverse, mem_filter, List.mem_range, decide_eq_true_eq]
  refine ⟨fun ⟨k, ⟨_, divisor⟩, h⟩ => ((mem_pair positive divisor).1 h).1, fun h => ?_⟩
  have divisor : min d (c / d) ∣ c := by rw [Nat.min_def]; split; exact h; exact Nat.div_dvd_of_dvd h
  refine ⟨_, ⟨Nat.not_le.1 fun large => ?_, divisor⟩, (mem_pair positive divisor).2 ⟨h, rfl⟩⟩
  have square := Nat.mul_le_mul (Nat.le_min.1 large).1 (Nat.le_min.1 large).2
  rw [Nat.mul_div_cancel' h, ← Nat.pow_add] at square
  have := (Nat.le_log2 (by omega)).2 square
  omega

private theorem nodup_quickDivisors (positive : 0 < c) : (quickDivisors c).Nodup := by
  rw [quickDivisors_eq, smallDivisors_eq, Nodup, pairwise_flatMap]
  refine ⟨fun k member => ?_, pairwise_reverse.2 ((pairwise_lt_range.filter _).imp_of_mem fun ha hb less x hx y hy => ?_)⟩
  · have whole := Nat.mul_div_cancel' (of_decide_eq_true (mem_filter.1 (mem_reverse.1 member)).2)
    unfold pair
    split
    · split
      · exact pairwise_singleton ..
      · exact pairwise_pair.2 fun same => by rw [← same] at whole; contradiction
    · exact .nil
  · have hx := ((mem_pair positive (of_decide_eq_true (mem_filter.1 hb).2)).1 hx).2
    have hy := ((mem_pair positive (of_decide_eq_true (mem_filter.1 ha).2)).1 hy).2
    rintro rfl
    omega

/-- What the kernel runs for `divisors`, where the order does not matter. -/
noncomputable def someOrderOfDivisors (n : Int) : List Int :=
  (Nat.beq n.toNat 0).rec ((quickDivisors n.toNat).map Int.ofNat) []

theorem divisors_perm (n : Int) : divisors n ~ someOrderOfDivisors n := by
  unfold someOrderOfDivisors
  cases h : Nat.beq n.toNat 0
  · have positive := Nat.pos_of_ne_zero (Nat.ne_of_beq_eq_false h)
    obtain ⟨c, rfl⟩ : ∃ c : Nat, n = c := ⟨n.toNat, by omega⟩
    have distinct : ((quickDivisors c).map Int.ofNat).Nodup :=
      pairwise_map.2 ((nodup_quickDivisors positive).imp (mt Int.ofNat.inj))
    refine (perm_ext_iff_of_nodup ((divisors_rising _).imp Int.ne_of_lt) distinct).2 fun d => ?_
    rw [mem_divisors (by omega), mem_map]
    constructor
    · intro ⟨_, divisor⟩
      obtain ⟨d, rfl⟩ : ∃ k : Nat, d = k := ⟨d.toNat, by omega⟩
      exact ⟨d, (mem_quickDivisors positive).2 (Int.natCast_dvd_natCast.1 divisor), rfl⟩
    · rintro ⟨d, member, rfl⟩
      have divisor := (mem_quickDivisors positive).1 member
      exact ⟨Int.natCast_pos.2 (Nat.pos_of_dvd_of_pos divisor positive), Int.natCast_dvd_natCast.2 divisor⟩
  · simp [divisors, Lakatos.range, Nat.eq_of_beq_eq_true h]

theorem tau_eq_quick : tau = fun n => len (someOrderOfDivisors n) :=
  funext fun n => len_divisors n ▸ Lists.len_perm (divisors_perm n)

theorem sigma_eq_quick : sigma = fun n => (someOrderOfDivisors n).sum :=
  funext fun n => sum_divisors n ▸ Lists.list_sum_perm (divisors_perm n)

end Lakatos

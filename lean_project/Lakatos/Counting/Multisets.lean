import Lakatos.Counting.Reading
import Lakatos.Lists.Enumerators

/-! # A sorted word is given by how often each letter comes, and a sum over its letters is linear in those numbers -/

namespace Lakatos.Words
open List

variable {A w : List Int}

def multiplicities (A w : List Int) : List Int := A.map fun a => w.count a

/-- `v₀ * c[i] + (v₁ * c[i + 1] + ⋯)` -/
def combined (c : List Int) : List Int → Nat → Int
  | [], _ => 0
  | v :: values, i => v * nth c i + combined c values (i + 1)

private theorem sum_by_letters (f : Int → Int) (distinct : A.Nodup) (letters : ∀ x ∈ w, x ∈ A) :
    (w.map f).sum = (A.map fun a => f a * w.count a).sum := by
  induction w with
  | nil => simp [map_const']
  | cons x w ih =>
    have step (A : List Int) : (A.map fun a => f a * (x :: w).count a).sum =
        f x * A.count x + (A.map fun a => f a * w.count a).sum := by
      clear ih letters
      induction A with
      | nil => simp
      | cons a A ih =>
        rw [map_cons, sum_cons, ih]
        by_cases same : a = x
        · simp [same, Int.mul_add]; omega
        · simp [same, Ne.symm same]; omega
    rw [step, distinct.count, if_pos (letters x (.head _)), ← ih fun y member => letters y (.tail _ member)]
    simp

theorem by_multiplicities {f : Int → Int} (letters : ∀ x ∈ w, x ∈ A) (values : List Int) (h : A.Nodup ∧ A.map f = values) :
    (w.map f).sum = combined (multiplicities A w) values 0 := by
  have rest (B before : List Int) : combined (multiplicities (before ++ B) w) (B.map f) before.length =
      (B.map fun a => f a * w.count a).sum := by
    induction B generalizing before with
    | nil => rfl
    | cons b B ih =>
      have later := ih (before ++ [b])
      rw [append_assoc, length_append] at later
      exact congr (congrArg (f b * · + ·) (by simp [multiplicities, nth])) later
  rw [sum_by_letters f h.1 letters, ← h.2, ← rest A []]
  rfl

private def spelled : List Int → List Int → List Int
  | a :: A, k :: c => replicate k.toNat a ++ spelled A c
  | _, _ => []

private theorem spelled_spec {c : List Int} (distinct : A.Nodup) (size : c.length = A.length) (natural : ∀ k ∈ c, 0 ≤ k) :
    (∀ x ∈ spelled A c, x ∈ A) ∧ multiplicities A (spelled A c) = c := by
  induction A generalizing c with
  | nil => simp_all [spelled, multiplicities]
  | cons a A ih =>
    obtain _ | ⟨k, c⟩ := c
    · cases size
    have ⟨absent, distinct⟩ := nodup_cons.1 distinct
    have ⟨_, natural⟩ := forall_mem_cons.1 natural
    have ⟨letters, counts⟩ := ih distinct (Nat.succ.inj size) natural
    refine ⟨by simp only [spelled]; grind, cons_eq_cons.2 ⟨?_, Eq.trans (map_congr_left fun b member => ?_) counts⟩⟩
    · simpa [spelled, count_eq_zero.2 (mt (letters a) absent)] using Int.max_eq_left ‹0 ≤ k›
    · simp [spelled, count_replicate, show a ≠ b from fun same => absent (same ▸ member)]

private theorem sum_multiplicities (distinct : A.Nodup) (letters : ∀ x ∈ w, x ∈ A) : (multiplicities A w).sum = w.length := by
  simpa [len, multiplicities] using (len_members.trans (sum_by_letters (fun _ => 1) distinct letters)).symm

theorem count_sorted {m : Int} {P Q : List Int → Bool} (k : Int) (check : A.Nodup ∧ k = len A) (natural : 0 ≤ m)
    (total : ∀ c, Q c = true → c.sum = m)
    (says : ∀ w, (∀ x ∈ w, x ∈ A) → (multiplicities A w).sum = m → (P w = true ↔ w = sort w ∧ Q (multiplicities A w) = true)) :
    count (words m A) P = count (words k (range 0 m)) Q := by
  obtain ⟨distinct, rfl⟩ := check
  have chosen (w) : w ∈ (words m A).filter P ↔ (∀ x ∈ w, x ∈ A) ∧ w = sort w ∧ Q (multiplicities A w) = true := by
    rw [mem_filter, mem_words]
    refine ⟨fun ⟨⟨_, letters⟩, passes⟩ => ?_, fun ⟨letters, passes⟩ => ?_⟩ <;> have := sum_multiplicities distinct letters
    · exact ⟨letters, (says w letters (by omega)).1 passes⟩
    · have size := total _ passes.2
      exact ⟨⟨by omega, letters⟩, (says w letters size).2 passes⟩
  rw [count, count, countP_eq_length_filter, countP_eq_length_filter, ← length_map (multiplicities A)]
  refine congrArg _ (Perm.length_eq ((perm_ext_iff_of_nodup ?_ ((nodup_words (nodup_range 0 m)).filter _)).2 fun c => ?_))
  · refine pairwise_map.2 (((nodup_words distinct).filter _).imp_of_mem fun {v w} hv hw differ same => differ ?_)
    have ⟨lv, sv, _⟩ := (chosen v).1 hv
    have ⟨lw, sw, _⟩ := (chosen w).1 hw
    refine sv.trans ((Lists.sort_eq_of_perm (perm_iff_count.2 fun a => ?_)).trans sw.symm)
    by_cases letter : a ∈ A
    · exact Int.ofNat.inj (map_inj_left.1 same a letter)
    · rw [count_eq_zero.2 (mt (lv a) letter), count_eq_zero.2 (mt (lw a) letter)]
  rw [mem_map, mem_filter, mem_words]
  constructor
  · rintro ⟨w, member, rfl⟩
    have ⟨letters, _, passes⟩ := (chosen w).1 member
    have size := (sum_multiplicities distinct letters).symm.trans (total _ passes)
    refine ⟨⟨by simp [multiplicities, len], forall_mem_map.2 fun a _ => mem_range.2 ?_⟩, passes⟩
    have := count_le_length (a := a) (l := w); omega
  · rintro ⟨⟨size, bounded⟩, passes⟩
    have ⟨letters, counts⟩ := spelled_spec (c := c) distinct size fun k member => (mem_range.1 (bounded k member)).1
    have shuffle := sort_perm (spelled A c)
    have counts : multiplicities A (sort (spelled A c)) = c := by simpa only [multiplicities, shuffle.count_eq] using counts
    exact ⟨_, (chosen _).2 ⟨fun x member => letters x (shuffle.subset member), (Lists.sort_eq_of_perm shuffle).symm,
      counts.symm ▸ passes⟩, counts⟩

end Lakatos.Words

import Lakatos.Ansatz.Check
import Lakatos.Integers.Modular

/-! # The residues of a linear recurrence cycle if its first terms say so -/

namespace Lakatos.Ansatz.Sequence
open Modular

noncomputable def follows (s : Sequence) (c : Cycle) : Bool :=
  (Nat.ble 1 c.modulus).and' <| (Nat.ble 1 c.period).and' <| allBelow (Nat.add c.period s.first.length) fun k =>
    (s.number (Nat.add c.start k)).rec fun plus minus below => (Nat.beq below 1).and' <|
      Nat.beq (Nat.mod plus c.modulus) (Nat.mod (Nat.add minus (c.value (Nat.mod (Nat.add c.start k) c.period))) c.modulus)

theorem dvd_of_follows (s : Sequence) {c : Cycle} (h : s.follows c = true) (k : Nat) :
    (c.modulus : Int) ∣ s.term (c.start + k : Nat) - c.value ((c.start + k) % c.period) := by
  have ⟨_, period, first⟩ := (and'_iff.1 h).imp id and'_iff.1
  have period := Nat.le_of_ble_eq_true period
  induction k using Nat.strongRecOn with | _ k ih => ?_
  by_cases early : k < c.period + s.first.length
  · have value : (s.number (Nat.add c.start k)).Is (s.term (c.start + k : Nat)) := s.is_before _ 0 (Nat.succ_pos _)
    have test := allBelow_iff.1 first k early
    generalize s.number (Nat.add c.start k) = number at value test
    obtain ⟨plus, minus, below⟩ := number
    obtain ⟨rfl, same⟩ := (and'_iff.1 test).imp Nat.eq_of_beq_eq_true Nat.eq_of_beq_eq_true
    rw [Rat.intCast_inj.1 ((Rat.mul_one _).symm.trans (value.trans (Rat.intCast_sub plus minus).symm)), Int.sub_sub]
    exact Int.dvd_of_emod_eq_zero (Int.emod_eq_emod_iff_emod_sub_eq_zero.1 (congrArg Int.ofNat same))
  obtain ⟨k, rfl⟩ : ∃ j, k = j + c.period := ⟨k - c.period, by omega⟩
  have apart (j) (h : j < k) := Int.dvd_sub (ih (j + c.period) (by omega)) (ih j (by omega))
  simp only [← Nat.add_assoc, Nat.add_mod_right] at apart ⊢
  have step : (c.modulus : Int) ∣ s.term (c.start + k + c.period : Nat) - s.term (c.start + k : Nat) := by
    rw [s.term_eq, s.term_eq (c.start + k), if_neg (by omega), if_neg (by omega)]
    refine s.step.induct (P := fun a => (c.modulus : Int) ∣ a.int _ - a.int _) s.within (fun j _ => ?_)
      (fun a _ ⟨x, p⟩ => ⟨a * x, by simp only [Step.int] at *; grobner⟩)
      (fun _ ⟨x, p⟩ => ⟨-x, by simp only [Step.int] at *; grobner⟩) fun _ _ ⟨x, p⟩ ⟨y, q⟩ =>
        ⟨⟨x + y, by simp only [Step.int] at *; grobner⟩, x - y, by simp only [Step.int] at *; grobner⟩
    have ⟨x, p⟩ := apart (k - (j + 1)) (by omega)
    exact ⟨x, by rw [← p, Int.sub_sub, Int.add_comm (c.value _ : Nat), Int.sub_add_cancel]; simp only [Step.int]; congr 2 <;> omega⟩
  have := Int.dvd_add step (ih k (by omega))
  rwa [← Int.add_sub_assoc, Int.sub_add_cancel] at this

theorem describes (s : Sequence) (c : Cycle) (h : s.follows c = true) : c.Describes s.term := fun n large r index => by
  obtain ⟨k, rfl⟩ := Int.le.dest large
  obtain rfl : r = (c.start + k) % c.period := Int.ofNat_inj.1 index
  refine (Int.emod_eq_emod_iff_emod_sub_eq_zero.2 (Int.emod_eq_zero_of_dvd (s.dvd_of_follows h k))).trans ?_
  exact congrArg Int.ofNat (Nat.mod_mod ..)

end Lakatos.Ansatz.Sequence

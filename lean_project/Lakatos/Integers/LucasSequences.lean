import Lakatos.Integers.Divisibility

/-! # Divisibility sequences -/

namespace Lakatos

variable {m n : Int}

/-- A recurrence of the second order that starts at 0, as do the Fibonacci numbers and `a ^ n - b ^ n`. -/
structure LucasSequence (U : Int → Int) (P Q : Int) : Prop where
  zero : U 0 = 0
  step : ∀ n, 0 ≤ n → U (n + 2) = P * U (n + 1) + Q * U n

namespace LucasSequence
variable {U : Int → Int} {P Q : Int}

/-- It is a multiple of one whose second term is 1. -/
theorem exists_primitive (h : LucasSequence U P Q) :
    ∃ V, LucasSequence V P Q ∧ V 1 = 1 ∧ ∀ n, 0 ≤ n → U n = U 1 * V n := by
  let pair (k : Nat) : Int × Int := k.rec (0, 1) fun _ last => (last.2, P * last.2 + Q * last.1)
  have lucas : LucasSequence (fun n => (pair n.toNat).1) P Q := ⟨rfl, fun n hn => by
    obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le hn; rfl⟩
  refine ⟨_, lucas, rfl, two_step_induction_from 0 (h.zero.trans (Int.mul_zero _).symm) (Int.mul_one _).symm ?_⟩
  intro n hn first second
  rw [h.step n hn, first, second, lucas.step n hn, Int.mul_add, Int.mul_left_comm P, Int.mul_left_comm Q]

theorem add (h : LucasSequence U P Q) (one : U 1 = 1) (hm : 0 ≤ m) :
    ∀ n, 0 ≤ n → U (m + n + 1) = U (m + 1) * U (n + 1) + Q * U m * U n := by
  have two : U 2 = P := by simpa [one, h.zero] using h.step 0 (by decide)
  refine two_step_induction_from 0 (by simp [one, h.zero]) ?_ fun n hn first second => ?_
  · simpa [one, two, Int.add_assoc, Int.mul_comm] using h.step m hm
  · have whole := h.step (m + n + 1) (by omega)
    have next := h.step (n + 1) (by omega)
    have last := h.step n hn
    clear h two one
    grind only

theorem coprime (h : LucasSequence U P Q) (one : U 1 = 1) (apart : gcd Q P = 1) :
    ∀ n, 0 ≤ n → gcd Q (U (n + 1)) = 1 ∧ gcd (U n) (U (n + 1)) = 1 :=
  induction_from 0 (by simp [one, gcd]) fun n hn ih => by
    rw [show n + 1 + 1 = n + 2 by omega, h.step n hn]
    refine ⟨(gcd_add_mul ..).trans (coprime_mul apart ih.1), ?_⟩
    rw [Int.add_comm (P * _), Int.mul_comm P, gcd_add_mul]
    exact coprime_mul (gcd_comm .. ▸ ih.1) (gcd_comm .. ▸ ih.2)

/-- Modulo `U m`, a shift by `m` multiplies by `U (m + 1)`. -/
theorem shift (h : LucasSequence U P Q) (one : U 1 = 1) (hm : 0 ≤ m) (hn : 0 ≤ n) :
    ∃ k, U (m + n) = U (m + 1) * U n + U m * k := by
  by_cases zero : n = 0
  · exact ⟨1, by simp [zero, h.zero]⟩
  · refine ⟨Q * U (n - 1), ?_⟩
    rw [Int.mul_left_comm, ← Int.mul_assoc]
    simpa only [Int.add_assoc, Int.sub_add_cancel] using h.add one hm (n - 1) (by omega)

theorem dvd (h : LucasSequence U P Q) (hm : 0 ≤ m) (hn : 0 ≤ n) (multiple : m ∣ n) : U m ∣ U n := by
  obtain ⟨V, lucas, one, scaled⟩ := h.exists_primitive
  rw [scaled m hm, scaled n hn]
  refine Int.mul_dvd_mul_left _ ?_
  rw [← Int.mul_ediv_cancel' multiple]
  refine induction_from (P :=
    fun j => V m ∣ V (m * j)) 0 (by simp [lucas.zero]) (fun j hj ih => ?_) _ (Int.ediv_nonneg hn hm)
  obtain ⟨k, shifted⟩ := lucas.shift one hm (Int.mul_nonneg hm hj)
  rw [Int.mul_add, Int.mul_one, Int.add_comm, shifted]
  exact Int.dvd_add (Int.dvd_trans ih (Int.dvd_mul_left _ _)) (Int.dvd_mul_right _ _)

/-- If `x ^ 2 = P * x + Q` has real roots, each term is at least `P / 2` times the last. -/
theorem nonneg (h : LucasSequence U P Q) (start : 0 ≤ U 1) (hP : 0 ≤ P) (real : 0 ≤ P * P + 4 * Q) (hn : 0 ≤ n) :
    0 ≤ U n := by
  refine (induction_from (P := fun n => 0 ≤ U n ∧ P * U n ≤ 2 * U (n + 1)) 0 ?_ (fun n hn ih => ?_) n hn).1
  · simp only [h.zero, Int.mul_zero, Int.zero_add]; omega
  · have := Int.mul_nonneg hP ih.1
    have := Int.mul_le_mul_of_nonneg_left ih.2 hP
    have := Int.mul_nonneg real ih.1
    rw [show n + 1 + 1 = n + 2 by omega, h.step n hn]
    clear h
    grind only

/-- Strong divisibility. -/
theorem gcd_eq (h : LucasSequence U P Q) (apart : gcd Q P = 1) (hm : 0 ≤ m) (hn : 0 ≤ n) :
    gcd (U m) (U n) = abs (U (gcd m n)) := by
  obtain ⟨V, lucas, one, scaled⟩ := h.exists_primitive
  have step (m n : Nat) : Int.gcd (V m) (V (m + n : Nat)) = Int.gcd (V m) (V n) := by
    obtain ⟨k, shifted⟩ := lucas.shift (m := m) (n := n) one (by omega) (by omega)
    rw [Int.natCast_add, shifted, Int.gcd_add_mul_left_right]
    exact Int.gcd_mul_right_right_of_gcd_eq_one (Int.ofNat_inj.1 (lucas.coprime one apart m (by omega)).2)
  have steps (m n j : Nat) : Int.gcd (V m) (V (m * j + n : Nat)) = Int.gcd (V m) (V n) := by
    induction j with
    | zero => simp
    | succ j ih => rw [Nat.mul_succ, Nat.add_comm _ m, Nat.add_assoc, step, ih]
  have primitive (m n : Nat) : Int.gcd (V m) (V n) = (V (Nat.gcd m n)).natAbs := by
    induction m, n using Nat.gcd.induction with
    | H0 n => simp [lucas.zero]
    | H1 m n _ ih => rw [Nat.gcd_rec, ← ih, Int.gcd_comm _ (V m), ← steps m (n % m) (n / m), Nat.div_add_mod]
  rw [scaled m hm, scaled n hn, scaled _ (gcd_nonneg m n), abs_eq_natAbs, gcd, Int.gcd_mul_left, Int.natAbs_mul]
  obtain ⟨m, rfl⟩ := Int.eq_ofNat_of_zero_le hm
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le hn
  rw [primitive]; rfl

end LucasSequence

end Lakatos

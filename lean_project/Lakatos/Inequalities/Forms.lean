import Lakatos.Algebra.Packing
import Lakatos.Real.Basic

/-!
# The coefficients of a form, read off one value

At Kronecker's point (see `Algebra/Packing.lean`) the coefficients of a polynomial are the digits of its value. If they
add up to less than half the base in size, a negative one shows as a digit in the upper half. So the kernel learns that
none is negative without expanding anything. A form needs no digits for its first variable, which is given the value 1.
-/

namespace Lakatos.Algebra
open Std Lean.Grind
attribute [local instance] Semiring.natCast Ring.intCast

variable {y : Nat → Real} {B D H N a b c d e n v : Nat} {m r : Real}

/-- `m` is a monomial of degree `d` with the code `c`, which leaves out `y 0`. `t` counts the degree of the others. -/
def Monomial (D d : Nat) (y : Nat → Real) (c : Nat) (m : Real) : Prop :=
  0 ≤ m ∧ ∃ (e : Nat) (r : Real) (t : Int),
    Codes D d (fun i => y (i + 1)) c r ∧ Codes D d (fun _ => (2 : Int)) c t ∧ m = y 0 ^ e * r ∧ 2 ^ e * t = 2 ^ d

theorem Monomial.one : Monomial D 0 y 0 1 :=
  ⟨le_of_lt OrderedRing.zero_lt_one, 0, 1, 1, .one, .one, by rw [Semiring.pow_zero, Semiring.mul_one], rfl⟩

theorem Monomial.mul (p : Monomial D d y a m) (q : Monomial D e y b r) : Monomial D (d + e) y (a + b) (m * r) := by
  obtain ⟨low, i, _, _, codes, twos, rfl, degree⟩ := p
  obtain ⟨low', j, _, _, codes', twos', rfl, degree'⟩ := q
  refine ⟨OrderedRing.mul_nonneg low low', i + j, _, _, codes.mul codes', twos.mul twos', ?_, ?_⟩
  · rw [Semiring.pow_add]; generalize y 0 ^ i = u, y 0 ^ j = w; clear low low' degree degree'; grobner
  · rw [Int.pow_add, Int.pow_add, ← degree, ← degree']; ac_rfl

theorem Monomial.unique (p : Monomial (d + 1) d y c m) (q : Monomial (d + 1) d y c r) : m = r := by
  obtain ⟨_, i, _, t, codes, twos, rfl, degree⟩ := p
  obtain ⟨_, j, _, _, codes', twos', rfl, degree'⟩ := q
  cases twos.unique twos'
  have nonzero : t ≠ 0 := fun zero => Int.pow_ne_zero (n := 2) (m := d) (by decide) (by rw [← degree, zero, Int.mul_zero])
  have same : 2 ^ i = 2 ^ j := by exact_mod_cast Int.eq_of_mul_eq_mul_right nonzero (degree.trans degree'.symm)
  rw [codes.unique codes', (Nat.pow_right_inj (by decide)).1 same]

theorem Packs.nonneg {M : Nat → Real → Prop} (h : Packs (H * 2) M r v N) (small : N < H)
    (digits : ∀ i, v / (H * 2) ^ i % (H * 2) < H) (unique : ∀ {i m n}, M i m → M i n → m = n)
    (signs : ∀ {i m}, M i m → 0 ≤ m) : 0 ≤ r := by
  obtain ⟨top, h⟩ := h.bounded
  induction top generalizing M r v N with
  | zero =>
    suffices r = 0 from this ▸ le_refl _
    generalize (v : Int) = w at h
    clear small ‹Packs _ M r _ N›
    induction h with
    | zero => rfl
    | term _ h => exact absurd h.1 (Nat.not_lt_zero _)
    | add _ _ p q => rw [p, q, Semiring.add_zero]
  | succ top ih =>
    have ⟨m, low, only⟩ : ∃ m, 0 ≤ m ∧ ∀ n, M 0 n → n = m := Classical.byCases (p := ∃ m, M 0 m)
      (fun ⟨m, h⟩ => ⟨m, signs h, fun _ k => unique k h⟩) fun no => ⟨0, le_refl _, fun n k => absurd ⟨n, k⟩ no⟩
    obtain ⟨c, s, w, K, rfl, value, size, rest⟩ := h.last fun n h => only n h.2
    have last : v % (H * 2) < H := by simpa using digits 0
    have parts := Nat.mod_add_div v (H * 2)
    have digit : c - (v % (H * 2) : Nat) = 0 := by
      refine Int.eq_zero_of_dvd_of_natAbs_lt_natAbs (d := (H * 2 : Nat)) ⟨(v / (H * 2) : Nat) - w, ?_⟩ (by omega)
      rw [Int.mul_sub, ← Int.natCast_mul]; omega
    obtain rfl : w = (v / (H * 2) : Nat) :=
      Int.eq_of_mul_eq_mul_left (a := (H * 2 : Nat)) (by omega) (by rw [← Int.natCast_mul]; omega)
    have later := ih (M := fun i => M (i + 1)) (rest.mono (·.2)) (by omega)
      (fun i => by rw [Nat.div_div_eq_div_mul, ← Nat.pow_succ']; exact digits _) unique signs
      (rest.mono fun h => ⟨by omega, h.2⟩)
    have first := OrderedRing.mul_nonneg (OrderedRing.nonneg_intCast_of_nonneg (R := Real) c (by omega)) low
    simpa only [Semiring.add_zero] using OrderedAdd.add_le_add first later

/-- Whether `v` has at most `n` digits of `b + 1` bits, and none has its highest bit. -/
noncomputable def hasLowDigits (b n v : Nat) : Bool :=
  let B := Nat.pow 2 (Nat.succ b)
  let ones := Nat.div (Nat.sub (Nat.pow B n) 1) (Nat.sub B 1)
  (Nat.ble (Nat.succ v) (Nat.pow B n)).and' (Nat.beq (Nat.land v (Nat.mul (Nat.pow 2 b) ones)) 0)

private def ones (B : Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => 1 + B * ones B n

private theorem ones_eq (large : 1 < B) (n : Nat) : (B ^ n - 1) / (B - 1) = ones B n := by
  have : B ^ n + ones B n = B * ones B n + 1 := by
    induction n with
    | zero => rfl
    | succ n ih => rw [ones, Nat.pow_succ]; generalize B ^ n = p at ih; grind only
  exact Nat.div_eq_of_eq_mul_right (by omega) (by rw [Nat.sub_mul]; omega)

theorem low_digits (h : hasLowDigits b n v = true) (i : Nat) : v / (2 ^ b * 2) ^ i % (2 ^ b * 2) < 2 ^ b := by
  have half := Nat.two_pow_pos b
  have short : v < (2 ^ (b + 1)) ^ n := Nat.le_of_ble_eq_true (and'_iff.1 h).1
  have clear : v &&& 2 ^ b * ones (2 ^ (b + 1)) n = 0 := ones_eq (B := 2 ^ (b + 1)) (by omega) n ▸
    Nat.eq_of_beq_eq_true (and'_iff.1 h).2
  rw [← Nat.pow_succ]; clear h
  induction n generalizing v i with
  | zero => rwa [Nat.lt_one_iff.1 short, Nat.zero_div, Nat.zero_mod]
  | succ n ih =>
    cases i with
    | zero =>
      have bit := congrArg (Nat.testBit · b) clear
      have odd : (1 + 2 ^ (b + 1) * ones (2 ^ (b + 1)) n) % 2 = 1 := by rw [Nat.pow_succ', Nat.mul_assoc]; omega
      simp only [Nat.testBit_and, Nat.zero_testBit] at bit
      simp only [Nat.testBit_eq_decide_div_mod_eq, Nat.mul_div_cancel_left _ half, ones, odd] at bit
      rw [Nat.pow_zero, Nat.div_one, Nat.mod_pow_succ, show v / 2 ^ b % 2 = 0 by simpa using bit]
      exact Nat.mod_lt _ half
    | succ i =>
      rw [Nat.pow_succ' (n := i), ← Nat.div_div_eq_div_mul]
      refine ih i (Nat.div_lt_of_lt_mul (Nat.pow_succ' ▸ short)) ?_
      have rest := congrArg (· / 2 ^ (b + 1)) clear
      rwa [Nat.and_div_two_pow, ones, Nat.mul_add, Nat.mul_left_comm, Nat.add_mul_div_left _ _ (by omega),
        Nat.div_eq_of_lt (a := 2 ^ b * 1) (by omega), Nat.zero_add, Nat.zero_div] at rest

noncomputable section

def kronecker (B D k : Nat) : Nat := k.rec (nat_lit 1) fun j _ => Nat.pow B (Nat.pow D j)

/-- Each `x k` is a linear form in `y`, with the value `v k` at Kronecker's point and coefficients that sum to `n k`. -/
def Linear (B D : Nat) (y x : Nat → Real) (v n : Nat → Nat) : Prop := ∀ k, Packs B (Monomial D 1 y) (x k) (v k) (n k)

theorem Linear.self (signs : ∀ k, 0 ≤ y k) : Linear B D y y (kronecker B D) fun _ => 1 := fun k => by
  have one {c} (h : Monomial D 1 y c (y k)) : Packs B (Monomial D 1 y) (y k) (B ^ c : Nat) 1 := by
    simpa [Ring.intCast_one, Semiring.one_mul] using Packs.term (B := B) 1 h
  cases k with
  | zero => exact one (c := 0) ⟨signs 0, 1, 1, 1, .one, .one, by rw [Semiring.pow_one, Semiring.mul_one], rfl⟩
  | succ k => exact one ⟨signs _, 0, _, _, .atom k _, .atom k _, by rw [Semiring.pow_zero, Semiring.one_mul], rfl⟩

namespace Poly

/-- The value at `v`, with `coefficient plus minus` for each coefficient. -/
def weigh (coefficient : Nat → Nat → Nat) (v : Nat → Nat) (p : Poly) : Nat :=
  p.rec coefficient fun i _ _ a b => Nat.add (Nat.mul (v i) a) b

abbrev gain := weigh Nat.sub

abbrev loss := weigh fun k l => Nat.sub l k

abbrev norm := weigh fun k l => Nat.add (Nat.sub k l) (Nat.sub l k)

/-- Whether all its terms have this degree. -/
def isForm (p : Poly) : Nat → Bool :=
  p.rec (fun k l d => (Nat.beq k l).rec (Nat.beq d (nat_lit 0)) true) fun _ _ _ a b d => d.rec false fun e _ => (a e).and' (b d)

theorem packs {x v n} {p : Poly} (h : Linear B D y x v n) (form : p.isForm d = true) :
    Packs B (Monomial D d y) (p.eval x) (p.gain v - p.loss v) (p.norm n) := by
  induction p generalizing d with
  | const k l =>
    show Packs B _ ((k : Real) - l) ((k - l : Nat) - (l - k : Nat)) (k - l + (l - k))
    rw [show ((k - l : Nat) - (l - k : Nat) : Int) = k - l by omega, show k - l + (l - k) = (k - l : Int).natAbs by omega]
    cases same : Nat.beq k l
    · obtain rfl : d = 0 := Nat.eq_of_beq_eq_true (by simpa only [isForm, same] using form)
      simpa only [Ring.intCast_sub, Ring.intCast_natCast, Semiring.mul_one, Int.pow_zero, Int.mul_one] using
        Packs.term (B := B) (M := Monomial D 0 y) (k - l) .one
    · rw [Nat.eq_of_beq_eq_true same, Int.sub_self, AddCommGroup.sub_self]; exact .zero
  | horner i a b p q =>
    obtain _ | d := d
    · cases form
    have whole := ((h i).mul (p (and'_iff.1 form).1) (P := Monomial D (d + 1) y)
      fun s t => Nat.add_comm 1 d ▸ s.mul t).add (q (and'_iff.1 form).2)
    show Packs B _ _ ((v i * a.gain v + b.gain v : Nat) - (v i * a.loss v + b.loss v : Nat)) _
    rwa [show ((v i * a.gain v + b.gain v : Nat) - (v i * a.loss v + b.loss v : Nat) : Int) =
      v i * (a.gain v - a.loss v) + (b.gain v - b.loss v) by push_cast; rw [Int.mul_sub]; omega]

end Poly
end
end Lakatos.Algebra

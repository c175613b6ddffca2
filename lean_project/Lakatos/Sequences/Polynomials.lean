/-!
# Polynomials that the kernel multiplies fast

A monomial is one number, the product of a code for each of its atoms. The codes are pairwise coprime, so the number
tells the monomial. A coefficient is a difference of two numbers. Every step is then an operation on `Nat` that the
kernel has built in, and the definitions use bare recursors, which it unfolds fastest.
-/

namespace Lakatos.Algebra
open Lean.Grind
attribute [local instance] Semiring.natCast

noncomputable def spacing (count : Nat) : Nat := count.rec 1 fun n rest => Nat.mul rest (Nat.succ n)

theorem spacing_pos : ∀ count, 0 < spacing count
  | 0 => Nat.one_pos
  | n + 1 => Nat.mul_pos (spacing_pos n) n.succ_pos

theorem dvd_spacing {d : Nat} (pos : 0 < d) : ∀ {count}, d ≤ count → d ∣ spacing count
  | 0, h => by omega
  | n + 1, h =>
    if last : d = n + 1 then ⟨spacing n, by rw [last]; exact Nat.mul_comm _ _⟩
    else Nat.dvd_mul_right_of_dvd (dvd_spacing pos (by omega)) _

/-- Gödel's codes for `count` atoms. Any other gets `0`, and a monomial with that code is never merged. -/
noncomputable def code (count index : Nat) : Nat :=
  (Nat.ble count index).rec (Nat.succ (Nat.mul (Nat.succ index) (spacing count))) 0

theorem code_eq (count index : Nat) :
    code count index = if index < count then (index + 1) * spacing count + 1 else 0 := by
  unfold code
  cases h : Nat.ble count index
  · rw [if_pos (Nat.lt_of_not_le (Nat.not_le_of_not_ble_eq_true (by simp [h])))]; rfl
  · rw [if_neg (Nat.not_lt.2 (Nat.le_of_ble_eq_true h))]

theorem code_ne_one (count index : Nat) : code count index ≠ 1 := by
  have := Nat.mul_pos index.succ_pos (spacing_pos count)
  rw [code_eq]; split <;> simp only [Nat.succ_eq_add_one] at * <;> omega

theorem code_coprime {count i j : Nat} (hij : i < j) (hj : code count j ≠ 0) :
    (code count i).Coprime (code count j) := by
  have small : j < count := Decidable.byContradiction fun h => hj (by rw [code_eq, if_neg h])
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt hij)
  have unit : ((i + 1) * spacing count + 1).Coprime (spacing count) := by simp [Nat.Coprime]
  have both := (unit.coprime_dvd_right (dvd_spacing (d := d) (by omega) (by omega))).mul_right unit
  rw [code_eq, code_eq, if_pos small, if_pos (by omega), Nat.Coprime,
    show (i + d + 1) * spacing count + 1 = (i + 1) * spacing count + 1 + d * spacing count by grind only,
    Nat.gcd_self_add_right]
  exact both

variable {α : Type} [CommRing α] {count : Nat} {atoms : Nat → α}

/-- The monomial with this code has this value. -/
inductive Coded (count : Nat) (atoms : Nat → α) : Nat → α → Prop
  | one : Coded count atoms 1 1
  | atom (index : Nat) {m : Nat} {v : α} :
    Coded count atoms m v → Coded count atoms (code count index * m) (atoms index * v)

theorem Coded.mul {m n : Nat} {v w : α} (hm : Coded count atoms m v) (hn : Coded count atoms n w) :
    Coded count atoms (m * n) (v * w) := by
  induction hm with
  | one => rwa [Nat.one_mul, Semiring.one_mul]
  | atom index _ ih => rw [Nat.mul_assoc, Semiring.mul_assoc]; exact ih.atom index

theorem Coded.extract {m : Nat} {v : α} (i : Nat) (h : Coded count atoms m v) (hm : m ≠ 0) (hd : code count i ∣ m) :
    ∃ n w, Coded count atoms n w ∧ m = code count i * n ∧ v = atoms i * w := by
  induction h with
  | one => exact absurd (Nat.dvd_one.1 hd) (code_ne_one count i)
  | @atom j m v rest ih =>
    by_cases same : i = j
    · exact ⟨m, v, rest, by rw [same], by rw [same]⟩
    have coprime : (code count i).Coprime (code count j) := (Nat.lt_or_gt_of_ne same).elim
      (code_coprime · (Nat.ne_zero_of_mul_ne_zero_left hm))
      fun less => (code_coprime less fun zero => hm (Nat.zero_dvd.1 (zero ▸ hd))).symm
    obtain ⟨n, w, coded, rfl, rfl⟩ := ih (Nat.ne_zero_of_mul_ne_zero_right hm) (coprime.dvd_of_dvd_mul_left hd)
    exact ⟨_, _, coded.atom j, Nat.mul_left_comm _ _ _, CommSemiring.mul_left_comm _ _ _⟩

theorem Coded.unique {m n : Nat} {v w : α} (hv : Coded count atoms m v) (hw : Coded count atoms n w) (same : m = n)
    (hm : m ≠ 0) : v = w := by
  induction hv generalizing n w with
  | one =>
    cases hw with
    | one => rfl
    | atom index _ => exact absurd (Nat.eq_one_of_mul_eq_one_right same.symm) (code_ne_one count index)
  | atom index _ ih =>
    obtain ⟨k, u, coded, rfl, rfl⟩ := hw.extract index (same ▸ hm) (same ▸ Nat.dvd_mul_right _ _)
    have pos := Nat.pos_of_ne_zero (Nat.ne_zero_of_mul_ne_zero_left hm)
    rw [ih coded (Nat.eq_of_mul_eq_mul_left pos same) (Nat.ne_zero_of_mul_ne_zero_right hm)]

/-- Terms `(plus - minus) * monomial`, by falling monomial. -/
inductive Poly
  | zero
  | term (monomial plus minus : Nat) (rest : Poly)

inductive Means (count : Nat) (atoms : Nat → α) : Poly → α → Prop
  | zero : Means count atoms .zero 0
  | term {m a b : Nat} {rest : Poly} {v s t : α} : Coded count atoms m v → Means count atoms rest s →
    t = (a - b) * v + s → Means count atoms (.term m a b rest) t

/-- The product with one term. -/
noncomputable def Poly.scale (m a b : Nat) (p : Poly) : Poly :=
  p.rec .zero fun n c d _ rest =>
    .term (Nat.mul m n) (Nat.add (Nat.mul a c) (Nat.mul b d)) (Nat.add (Nat.mul a d) (Nat.mul b c)) rest

noncomputable def Poly.neg (p : Poly) : Poly := p.rec .zero fun m a b _ rest => .term m b a rest

noncomputable def Poly.add (p : Poly) : Poly → Poly :=
  p.rec (fun q => q) fun m a b p addRest q =>
    q.rec (.term m a b p) fun n c d q withRest =>
      (Nat.ble m n).rec (.term m a b (addRest (.term n c d q))) <|
        (Nat.ble n m).rec (.term n c d withRest) <|
          (Nat.beq m 0).rec
            ((Nat.beq (Nat.add a c) (Nat.add b d)).rec (.term m (Nat.add a c) (Nat.add b d) (addRest q)) (addRest q))
            (.term n c d withRest)

theorem Poly.add_term (m a b n c d : Nat) (p q : Poly) : (term m a b p).add (term n c d q) =
    (Nat.ble m n).rec (.term m a b (p.add (.term n c d q))) ((Nat.ble n m).rec (.term n c d ((term m a b p).add q))
      ((Nat.beq m 0).rec
        ((Nat.beq (Nat.add a c) (Nat.add b d)).rec (.term m (Nat.add a c) (Nat.add b d) (p.add q)) (p.add q))
        (.term n c d ((term m a b p).add q)))) := rfl

noncomputable def Poly.mul (p q : Poly) : Poly := p.rec .zero fun m a b _ rest => (q.scale m a b).add rest

noncomputable def Poly.isZero (p : Poly) : Bool := p.rec true fun _ a b _ rest => (Nat.beq a b).rec false rest

namespace Means
variable {p q : Poly} {x y : α}

theorem of_eq (h : Means count atoms p x) (same : x = y) : Means count atoms p y := same ▸ h

theorem scale {m : Nat} {v : α} (a b : Nat) (hm : Coded count atoms m v) (hp : Means count atoms p x) :
    Means count atoms (p.scale m a b) ((a - b) * v * x) := by
  induction hp with
  | zero => exact of_eq .zero (Semiring.mul_zero _).symm
  | term coded _ value ih =>
    refine .term (hm.mul coded) ih ?_
    simp only [Nat.add_eq, Nat.mul_eq, Semiring.natCast_add, Semiring.natCast_mul]
    grind only

theorem neg (hp : Means count atoms p x) : Means count atoms p.neg (-x) := by
  induction hp with
  | zero => exact of_eq .zero AddCommGroup.neg_zero.symm
  | term coded _ value ih => exact .term coded ih (by grind only)

theorem add (hp : Means count atoms p x) (hq : Means count atoms q y) : Means count atoms (p.add q) (x + y) := by
  induction hp generalizing q y with
  | zero => exact hq.of_eq (by grind only)
  | @term m a b p v s x hm hp hx addRest =>
    induction hq with
    | zero => exact .term hm hp (by grind only)
    | @term n c d q w t y hn hq hy withRest =>
      have later := Means.term (a := c) (b := d) (t := x + y) hn withRest (by rw [hy]; grobner)
      rw [Poly.add_term]
      cases below : Nat.ble m n
      · exact .term hm (addRest (.term hn hq hy)) (by rw [hx, Semiring.add_assoc])
      cases above : Nat.ble n m
      · exact later
      cases poisoned : Nat.beq m 0
      · obtain rfl := hm.unique hn (Nat.le_antisymm (Nat.le_of_ble_eq_true below) (Nat.le_of_ble_eq_true above))
          (Nat.ne_of_beq_eq_false poisoned)
        have left := Semiring.natCast_add (α := α) a c
        have right := Semiring.natCast_add (α := α) b d
        clear later withRest
        cases cancels : Nat.beq (Nat.add a c) (Nat.add b d)
        · exact .term hm (addRest hq) (by rw [Nat.add_eq, Nat.add_eq, left, right, hx, hy]; grobner)
        · rw [show a + c = b + d from Nat.eq_of_beq_eq_true cancels, right] at left
          exact (addRest hq).of_eq (by rw [hx, hy]; grobner)
      · exact later

theorem mul (hp : Means count atoms p x) (hq : Means count atoms q y) : Means count atoms (p.mul q) (x * y) := by
  induction hp with
  | zero => exact of_eq .zero (Semiring.zero_mul _).symm
  | term coded _ value ih => exact ((hq.scale _ _ coded).add ih).of_eq (by rw [value, Semiring.right_distrib])

theorem eq_zero (hp : Means count atoms p x) (h : p.isZero = true) : x = 0 := by
  induction hp with
  | zero => rfl
  | @term _ a b _ _ _ _ _ _ value ih =>
    dsimp only [Poly.isZero] at h ih
    cases same : Nat.beq a b <;> rw [same] at h
    · cases h
    · rw [value, ih h, Nat.eq_of_beq_eq_true same, AddCommGroup.sub_self, Semiring.zero_mul, Semiring.add_zero]

theorem numeral (value : Nat) : Means count atoms (.term 1 value 0 .zero) (OfNat.ofNat value) :=
  .term .one .zero (by rw [Semiring.ofNat_eq_natCast value, Semiring.natCast_zero]; grobner)

theorem atom (index : Nat) : Means count atoms (.term (code count index) 1 0 .zero) (atoms index) :=
  .term (Nat.mul_one (code count index) ▸ Coded.one.atom index) .zero
    (by rw [Semiring.natCast_zero, Semiring.natCast_one]; grobner)

end Means
end Lakatos.Algebra

import Lakatos.Ansatz.Terms

/-!
# Identities by their first cases

In each variable, the difference of the two sides has an order that the kernel works out from its form. If it is `0` on
a grid with so many points in each direction, it is `0` everywhere.
-/

namespace Lakatos.Ansatz
noncomputable section

/-- `(plus - minus) / below`, in the arithmetic that the kernel has built in. It says nothing if `below` is `0`. -/
structure Number where
  plus : Nat
  minus : Nat
  below : Nat

namespace Number

def Is (a : Number) (x : Rat) : Prop := x * a.below = a.plus - a.minus

def ofNat (n : Nat) : Number := ⟨n, nat_lit 0, nat_lit 1⟩

def ofInt (k : Int) : Number := k.rec ofNat fun n => ⟨nat_lit 0, Nat.succ n, nat_lit 1⟩

def neg (a : Number) : Number := a.rec fun p m d => ⟨m, p, d⟩

def add (a b : Number) : Number := a.rec fun p m d => b.rec fun q n e =>
  (Nat.beq d e).rec ⟨Nat.add (Nat.mul p e) (Nat.mul q d), Nat.add (Nat.mul m e) (Nat.mul n d), Nat.mul d e⟩
    ⟨Nat.add p q, Nat.add m n, d⟩

def mul (a b : Number) : Number := a.rec fun p m d => b.rec fun q n e =>
  ⟨Nat.add (Nat.mul p q) (Nat.mul m n), Nat.add (Nat.mul p n) (Nat.mul m q), Nat.mul d e⟩

def inv (a : Number) : Number := a.rec fun p m d =>
  ⟨Nat.mul d (Nat.sub p m), Nat.mul d (Nat.sub m p), Nat.pow (Nat.add (Nat.sub p m) (Nat.sub m p)) (nat_lit 2)⟩

def pow (a : Number) (n : Nat) : Number := n.rec (ofNat (nat_lit 1)) fun _ rest => rest.mul a

def isZero (a : Number) : Bool := a.rec fun p m d => (Nat.beq p m).and' (Nat.ble (nat_lit 1) d)

def total (f : Nat → Number) (n : Nat) : Number := n.rec (ofNat (nat_lit 0)) fun k rest => rest.add (f k)

def row (f : Nat → Number) (n : Nat) : Nat → Number := n.rec f fun _ above k => (above k).add (above (Nat.succ k))

variable {a b : Number} {x y : Rat}

theorem is_ofNat (n : Nat) : (ofNat n).Is n := by simp only [Is, ofNat]; grobner

theorem is_ofInt : ∀ k : Int, (ofInt k).Is k
  | .ofNat n => is_ofNat n
  | .negSucc n => by
    show ((Int.negSucc n : Int) : Rat) * (1 : Nat) = (0 : Nat) - (n + 1 : Nat)
    rw [Int.negSucc_eq, Rat.intCast_neg, Rat.intCast_add, Rat.intCast_natCast]; grobner

theorem Is.neg (h : a.Is x) : a.neg.Is (-x) := by cases a; simp only [Is, Number.neg] at *; grobner

theorem Is.add (h : a.Is x) (k : b.Is y) : (a.add b).Is (x + y) := by
  obtain ⟨⟨p, m, d⟩, q, n, e⟩ := a, b
  simp only [Is, Number.add] at *
  cases same : Nat.beq d e <;> simp only [Nat.add_eq, Nat.mul_eq, Rat.natCast_add, Rat.natCast_mul]
  · grobner
  · cases Nat.eq_of_beq_eq_true same; grobner

theorem Is.mul (h : a.Is x) (k : b.Is y) : (a.mul b).Is (x * y) := by
  cases a; cases b
  simp only [Is, Number.mul, Nat.add_eq, Nat.mul_eq, Rat.natCast_add, Rat.natCast_mul] at *; grobner

theorem Is.inv (h : a.Is x) : a.inv.Is x⁻¹ := by
  obtain ⟨p, m, d⟩ := a
  have inverse : x * x * x⁻¹ = x := by grind
  obtain ⟨k, rfl⟩ | ⟨k, rfl⟩ := (Nat.le_total p m).imp Nat.le.dest Nat.le.dest <;>
    simp only [Is, Number.inv, Nat.add_eq, Nat.mul_eq, Nat.sub_eq, Nat.pow_eq, Nat.add_sub_cancel_left,
      Nat.sub_eq_zero_of_le (Nat.le_add_right ..), Rat.natCast_add, Rat.natCast_mul, Rat.natCast_pow] at * <;> grobner

theorem Is.pow (h : a.Is x) : ∀ n, (a.pow n).Is (x ^ n)
  | 0 => Rat.pow_zero x ▸ is_ofNat 1
  | n + 1 => Rat.pow_succ x n ▸ (h.pow n).mul h

theorem Is.eq_zero (h : a.Is x) (zero : a.isZero = true) : x = 0 := by
  obtain ⟨p, m, d⟩ := a
  have ⟨same, positive⟩ := and'_iff.1 zero
  cases Nat.eq_of_beq_eq_true same
  exact (Rat.mul_eq_zero.1 (h.trans Rat.sub_self)).resolve_right
    (mt Rat.natCast_eq_zero_iff.1 (Nat.ne_of_gt (Nat.le_of_ble_eq_true positive)))

theorem is_total {f : Nat → Number} {g : Nat → Rat} (h : ∀ k, (f k).Is (g k)) : ∀ n, (total f n).Is (Ansatz.total g n)
  | 0 => is_ofNat 0
  | n + 1 => (is_total h n).add (h n)

theorem is_row {f : Nat → Number} {g : Nat → Rat} (h : ∀ k, (f k).Is (g k)) : ∀ n k, (row f n k).Is (Ansatz.row g n k)
  | 0, k => h k
  | n + 1, k => (is_row h n k).add (is_row h n (k + 1))

end Number

def Step.number (s : Step) (earlier : Nat → Number) : Number :=
  s.rec earlier (fun c _ => (Number.ofInt c).mul) (fun _ => .neg) (fun _ _ => .add) fun _ _ a b => a.add b.neg

/-- What holds of the terms that a step names, and of combinations, holds of the step. -/
theorem Step.induct {order : Nat} {P : Step → Prop} (s : Step) (h : s.within order = true)
    (back : ∀ j < order, P (.back (j + 1))) (times : ∀ c a, P a → P (.times c a)) (neg : ∀ a, P a → P (.neg a))
    (add : ∀ a b, P a → P b → P (.add a b) ∧ P (.sub a b)) : P s := by
  induction s with
  | back j => cases j with
    | zero => cases h
    | succ j => exact back j (Nat.le_of_ble_eq_true (and'_iff (a := Nat.ble 1 (j + 1)) |>.1 h).2)
  | times c a p => exact times c a (p h)
  | neg a p => exact neg a (p h)
  | add a b p q => exact (add a b (p (and'_iff.1 h).1) (q (and'_iff.1 h).2)).1
  | sub a b p q => exact (add a b (p (and'_iff.1 h).1) (q (and'_iff.1 h).2)).2

namespace Sequence

/-- The terms before number `n`, the latest first. -/
def before (s : Sequence) (n : Nat) : List Number :=
  n.rec [] fun k rest =>
    (Nat.ble s.first.length k).rec (Number.ofInt (entry 0 s.first k))
      (s.step.number fun j => entry (.ofNat 0) rest (Nat.sub j 1)) :: rest

def number (s : Sequence) (n : Nat) : Number := entry (.ofNat 0) (s.before (Nat.succ n)) (nat_lit 0)

theorem is_before (s : Sequence) (n : Nat) : ∀ j < n, (entry (.ofNat 0) (s.before n) j).Is (s.term (n - (j + 1) : Nat)) := by
  induction n with
  | zero => nofun
  | succ n ih =>
    rintro (_ | j) h
    · show Number.Is ((Nat.ble s.first.length n).rec _ _) (s.term n)
      rw [s.term_eq]
      cases late : Nat.ble s.first.length n
      · rw [if_pos (Nat.not_le.1 (Nat.not_le_of_not_ble_eq_true (by simp [late])))]; exact Number.is_ofInt _
      have late := Nat.le_of_ble_eq_true late
      rw [if_neg (by omega)]
      refine s.step.induct (P := fun a => (a.number fun j => entry (.ofNat 0) (s.before n) (j - 1)).Is
        (a.int fun j => s.term (n - j) : Int)) s.within (fun j _ => ?_)
        (fun c _ p => Rat.intCast_mul .. ▸ (Number.is_ofInt c).mul p) (fun _ p => Rat.intCast_neg _ ▸ p.neg)
        fun _ _ p q => ⟨Rat.intCast_add .. ▸ p.add q, Rat.intCast_sub .. ▸ Rat.sub_eq_add_neg .. ▸ p.add q.neg⟩
      have := ih j (by omega)
      rwa [Int.ofNat_sub (by omega)] at this
    · rw [Nat.add_sub_add_right]; exact ih j (by omega)

theorem order (s : Sequence) : Order s.first.length fun n => (s.term n : Rat) := by
  let window := (List.range s.first.length).map fun (j n : Nat) => (s.term (n + j : Nat) : Rat)
  have early (j) (h : j < s.first.length) : Span window fun n : Nat => (s.term (n + j : Nat) : Rat) :=
    .mem (List.mem_map.2 ⟨j, List.mem_range.2 h, rfl⟩)
  have step : Span window fun n : Nat => ((s.step.int fun j => s.term ((n + s.first.length : Nat) - j) : Int) : Rat) :=
    s.step.induct (P := fun a => Span window fun n : Nat => ((a.int fun j => s.term ((n + s.first.length : Nat) - j) : Int) : Rat))
      s.within (fun j _ => (early (s.first.length - (j + 1)) (by omega)).congr fun n => by congr 2; omega)
      (fun c _ p => (p.scale c).congr fun _ => (Rat.intCast_mul ..).symm)
      (fun _ p => (p.scale (-1)).congr fun _ => by simp only [Step.int, Rat.intCast_neg]; grobner)
      fun _ _ p q => ⟨(p.add q).congr fun _ => (Rat.intCast_add ..).symm,
        (Span.comb (-1) q p).congr fun _ => by simp only [Step.int, Rat.intCast_sub]; grobner⟩
  have each (j) (h : j ≤ s.first.length) : Span window fun n : Nat => (s.term (n + j : Nat) : Rat) :=
    (Nat.lt_or_eq_of_le h).elim (early j) fun last => step.congr fun n => by rw [last, s.term_eq (n + _), if_neg (by omega)]
  exact ⟨window, by simp [window], List.forall_mem_map.2 fun j h =>
    (each (j + 1) (List.mem_range.1 h)).congr fun n => by congr 3; omega, each 0 (Nat.zero_le _)⟩

end Sequence

namespace Term

def number (t : Term) : (Nat → Nat) → Number :=
  t.rec (fun n _ => .ofNat n) (fun e x => ⟨e.up x, e.down, nat_lit 1⟩) (fun s e x => s.number (e.past x 0 0))
    (fun b e x => (Number.ofInt b).pow (e.past x 0 0))
    (fun b e x => ((Number.ofInt b.int).pow (e.up x)).mul ((Number.ofInt b.int).pow e.down).inv)
    (fun _ => .ofNat (nat_lit 1)) (fun _ a => a) (fun _ a x => (a x).neg) (fun _ _ a b x => (a x).add (b x))
    (fun _ _ a b x => (a x).add (b x).neg) (fun _ _ a b x => (a x).mul (b x)) (fun _ _ a b x => (a x).mul (b x).inv)
    (fun _ n a x => (a x).pow n) (fun _ e a x => a fun _ => e.past x 0 0)
    (fun low e _ a x => .total (fun k => a fun _ => Nat.add low k) (e.past x low 1))
    (fun e _ a x => .row (fun k => a fun _ => k) (e.past x 0 0) (nat_lit 0))
    fun e _ _ a b x =>
      .total (fun k => (a fun _ => k).mul (b fun _ => Nat.sub (e.past x 0 0) k)) (Nat.succ (e.past x 0 0))

theorem is_number (t : Term) (x : Nat → Nat) : (t.number x).Is (t.value x) := by
  induction t generalizing x with
  | num n => exact Number.is_ofNat n
  | index e => exact Rat.mul_one _
  | term s e => exact s.is_before (e.past x 0 0 + 1) 0 (Nat.succ_pos _)
  | pow b e => exact (Number.is_ofInt b).pow _
  | zpow b e => exact ((Number.is_ofInt b.int).pow _).mul ((Number.is_ofInt b.int).pow _).inv
  | weight => exact Number.is_ofNat 1
  | cast _ p => exact p x
  | neg _ p => exact (p x).neg
  | add _ _ p q => exact (p x).add (q x)
  | sub _ _ p q => exact (p x).add (q x).neg
  | mul _ _ p q => exact (p x).mul (q x)
  | div _ _ p q => exact (p x).mul (q x).inv
  | npow _ n p => exact (p x).pow n
  | call _ _ p => exact p _
  | sum _ _ _ p => exact Number.is_total (fun _ => p _) _
  | transform _ _ p => exact Number.is_row (fun _ => p _) ..
  | convolution _ _ _ p q => exact Number.is_total (fun _ => (p _).mul (q _)) _

/-- In the direction `v`. -/
def bound (t : Term) : (v : Nat → Nat) → Bound :=
  t.rec (fun _ _ => .constant) (fun e v => .spaced ⟨true, 2⟩ (e.slope v))
    (fun s e v => .spaced ⟨false, s.first.length⟩ (e.slope v)) (fun _ e v => .spaced ⟨false, 1⟩ (e.slope v))
    (fun _ e v => .spaced ⟨false, 1⟩ (e.slope v)) (fun _ => .constant) (fun _ a => a) (fun _ a => a)
    (fun _ _ a b v => (a v).add (b v)) (fun _ _ a b v => (a v).add (b v)) (fun _ _ a b v => (a v).mul (b v))
    (fun _ _ a b v => (a v).mul (b v)) (fun _ n a v => (a v).pow n) (fun _ e a v => (a fun _ => 1).spaced (e.slope v))
    (fun _ e _ a v => (a fun _ => 1).total.spaced (e.slope v))
    (fun e _ a v => .spaced ⟨false, (a fun _ => 1).order⟩ (e.slope v))
    fun e _ _ a b v => .spaced ⟨false, Nat.add (a fun _ => 1).order (b fun _ => 1).order⟩ (e.slope v)

theorem order_of_geometric (t : Term) (h : t.geometric = true) (v : Nat → Nat) : (t.bound v).order = 1 := by
  have product {a b : Bound} (p : a.order = 1) (q : b.order = 1) : (a.mul b).order = 1 := by
    obtain ⟨⟨_ | _, _⟩, _ | _, _⟩ := a, b <;> cases p <;> cases q <;> rfl
  induction t with
  | num => rfl
  | pow _ e | zpow _ e => show (Bound.spaced _ (e.slope v)).order = 1; cases e.slope v <;> rfl
  | cast _ p | neg _ p => exact p h
  | mul _ _ p q => exact product (p (and'_iff.1 h).1) (q (and'_iff.1 h).2)
  | _ => cases h

theorem bound_holds (t : Term) {c x : Nat → Nat} {d} (h : t.proper c d = true) (above : ∀ i, c i ≤ x i) (v : Nat → Nat) :
    (t.bound v).Holds fun n => t.value fun i => x i + n * v i := by
  have indexed {b : Bound} {f : Nat → Rat} {e : Index} {c x v : Nat → Nat} {low extra}
      (h : e.reaches c low extra = true) (above : ∀ i, c i ≤ x i) (hf : b.Holds f) :
      (b.spaced (e.slope v)).Holds fun n => f (e.past (fun i => x i + n * v i) low extra) :=
    (hf.spaced _ (e.past x low extra)).congr fun n => by rw [e.past_along h above]
  have body {a : Term} {low} (h : (a.bound fun _ => 1).Holds fun n => a.value fun _ => low + n * 1) :
      (a.bound fun _ => 1).Holds fun n => a.value fun _ => low + n := h.congr fun _ => by rw [Nat.mul_one]
  have whole {a : Term} (h : (a.bound fun _ => 1).Holds fun n => a.value fun _ => 0 + n * 1) :
      (a.bound fun _ => 1).Holds fun n => a.value fun _ => n := (body h).congr fun _ => by rw [Nat.zero_add]
  have same {c : Nat → Nat} (i) : c i ≤ c i := Nat.le_refl _
  induction t generalizing c x d v with
  | num | weight => exact Bound.holds_constant _
  | index e =>
    have line : Bound.Holds ⟨true, 2⟩ fun n : Nat => (n : Rat) - e.down := fun n => by
      simp only [Rat.natCast_add]; grobner
    exact (line.spaced (e.slope v) (e.up x)).congr fun n => by rw [value, e.up_along]
  | term s e => exact indexed (b := ⟨false, _⟩) h above s.order
  | pow b e =>
    exact indexed (b := ⟨false, 1⟩) (f := ((b : Rat) ^ ·)) h above <| Order.geometric b fun _ => by
      rw [Rat.pow_succ, Rat.mul_comm]
  | zpow b e =>
    have powers : Bound.Holds ⟨false, 1⟩ fun n => (b.int : Rat) ^ n / (b.int : Rat) ^ e.down :=
      Order.geometric b.int fun _ => by simp only [Rat.pow_succ, Rat.div_def]; grobner
    exact (powers.spaced (e.slope v) (e.up x)).congr fun n => by rw [value, e.up_along]
  | cast _ p => exact p h above v
  | neg _ p => exact (p h above v).neg
  | add _ _ p q => exact (p (and'_iff.1 h).1 above v).add (q (and'_iff.1 h).2 above v)
  | sub _ _ p q => exact (p (and'_iff.1 h).1 above v).add (q (and'_iff.1 h).2 above v).neg
  | mul _ _ p q => exact (p (and'_iff.1 h).1 above v).mul (q (and'_iff.1 h).2 above v)
  | div _ b p q =>
    have ⟨geometric, ha, hb⟩ := (and'_iff.1 h).imp (fun h => (and'_iff.1 h).2) and'_iff.1
    exact (p ha above v).mul ((q hb above v).inv (b.order_of_geometric geometric v))
  | npow _ n p => exact (p h above v).pow n
  | call _ _ p => exact indexed (and'_iff.1 h).1 above (whole (p (and'_iff.1 h).2 same _))
  | sum _ _ _ p => exact indexed (and'_iff.1 h).1 above (body (p (and'_iff.1 h).2 same _)).total
  | transform _ _ p =>
    exact indexed (b := ⟨false, _⟩) (and'_iff.1 h).1 above (whole (p (and'_iff.1 (and'_iff.1 h).2).2 same _)).order.row
  | convolution _ _ _ p q =>
    have ⟨he, ha, hb⟩ := (and'_iff.1 h).imp id and'_iff.1
    exact indexed (b := ⟨false, _⟩) he above ((whole (p ha same _)).order.convolved (whole (q hb same _)).order)

def axis (i j : Nat) : Nat := (Nat.beq j i).rec (nat_lit 0) (nat_lit 1)

/-- Whether it is `0` at the first points from `x` on, in each of the first `count` variables. -/
def vanishes (t : Term) (count : Nat) : (x : Nat → Nat) → Bool :=
  count.rec (fun x => (t.number x).isZero) fun i rest x =>
    allBelow (t.bound (axis i)).order fun n => rest fun j => Nat.add (x j) (Nat.mul n (axis i j))

theorem eq_zero_of_vanishes (t : Term) {c d} (proper : t.proper c d = true) (count : Nat) (x y : Nat → Nat)
    (h : t.vanishes count x = true) (above : ∀ i, c i ≤ x i ∧ x i ≤ y i ∧ (count ≤ i → y i = x i)) : t.value y = 0 := by
  induction count generalizing x y with
  | zero => exact funext (fun i => (above i).2.2 (Nat.zero_le i)) ▸ (t.is_number x).eq_zero h
  | succ i ih =>
    have unit (n j) : n * axis i j = if j = i then n else 0 := by
      unfold axis; cases same : Nat.beq j i <;> simp_all [Nat.ne_of_beq_eq_false]
    have line := (t.bound_holds (x := fun j => if j = i then x j else y j) proper (fun j => by grind) (axis i)).order
    have := line.eq_zero (fun n first => ih (fun j => x j + n * axis i j) _ (allBelow_iff.1 h n first) fun j => by
      rw [unit]; grind) (y i - x i)
    exact Eq.trans (congrArg _ (funext fun j => by rw [unit]; grind)) this

end Term

/-- Each of `xs` is at least its entry in `lows`. -/
def From (lows : List Nat) : List Int → Prop :=
  lows.rec (· = []) fun low _ rest xs => OfNat.ofNat low ≤ entry 0 xs 0 ∧ rest xs.tail

def check (l r : Term) (lows : List Nat) (dividing : Bool) : Bool :=
  ((l.sub r).proper (entry 0 lows) dividing).and' ((l.sub r).vanishes lows.length (entry 0 lows))

theorem From.bounds {lows : List Nat} {xs : List Int} (h : From lows xs) (i : Nat) :
    (entry 0 lows i : Nat) ≤ entry 0 xs i ∧ (lows.length ≤ i → entry 0 xs i = 0) := by
  induction lows generalizing xs i with
  | nil => cases h; exact ⟨Int.le_refl 0, fun _ => rfl⟩
  | cons low lows ih =>
    cases i with
    | zero => exact ⟨h.1, nofun⟩
    | succ i => cases xs <;> exact (ih h.2 i).imp id fun k late => k (Nat.le_of_succ_le_succ late)

theorem rationals (l r : Term) (lows : List Nat) (xs : List Int) (above : From lows xs) (dividing : Bool)
    (h : check l r lows dividing = true) : l.rat (entry 0 xs) 1 = r.rat (entry 0 xs) 1 := by
  have ⟨proper, vanishes⟩ := and'_iff.1 h
  have read := (l.sub r).rat_eq_value (x := fun i => (entry 0 xs i).toNat) proper
    (fun i => by have := above.bounds i; omega) 1
  rw [(l.sub r).eq_zero_of_vanishes proper _ _ _ vanishes fun i => by have := above.bounds i; omega, Rat.mul_zero,
    funext fun i => Int.toNat_of_nonneg (a := entry 0 xs i) (by have := above.bounds i; omega)] at read
  exact Lean.Grind.AddCommGroup.sub_eq_zero_iff.1 read

theorem integers (l r : Term) (lows : List Nat) (xs : List Int) (above : From lows xs) (h : check l r lows false = true) :
    l.int (entry 0 xs) 1 = r.int (entry 0 xs) 1 := by
  have ⟨hl, hr⟩ := and'_iff.1 (and'_iff.1 h).1
  exact Rat.intCast_inj.1 ((l.cast_int hl ..).trans ((rationals l r lows xs above false h).trans (r.cast_int hr ..).symm))

end
end Lakatos.Ansatz

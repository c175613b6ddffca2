import Lakatos.Laws.Powers
import Lakatos.Series.Congruences

/-!
# The coefficients of an algebraic series modulo a prime power are read off the digits of their degree

A state is a series `Q(x, A) / E(x)`. Modulo `m` it is also `R(x, A(x ^ p)) / E(x ^ p)`, so each of its sections is a state.
-/

namespace Lakatos.Series
open Lean.Grind Algebra

variable {A S y : Series} {G E : RingExpr} {m p r : Nat}

/-- A polynomial in two variables, by the powers of the second. -/
abbrev Table := List (List Int)

def Table.at (y : Series) : Table → Series
  | [] => 0
  | q :: rest => poly q + y * Table.at y rest

def Table.plus : Table → Table → Table
  | [], v => v
  | u, [] => u
  | a :: u, b :: v => Series.plus a b :: Table.plus u v

theorem Table.at_plus (u v : Table) : (u.plus v).at y = u.at y + v.at y := by
  fun_induction Table.plus u v with
  | case1 => exact (AddCommMonoid.zero_add _).symm
  | case2 => exact (Semiring.add_zero _).symm
  | case3 a u b v ih => simp only [Table.at, ih, poly_plus]; clear ih; grobner

theorem Table.at_times (q : List Int) (u : Table) : Table.at y (u.map (times q)) = poly q * u.at y := by
  induction u with
  | nil => exact (Semiring.mul_zero _).symm
  | cons a u ih => simp only [List.map, Table.at, ih, poly_times]; clear ih; grobner

def every (p : Nat) : Nat → List Int → List Int
  | _, [] => []
  | 0, a :: l => a :: every p (p - 1) l
  | r + 1, _ :: l => every p r l

theorem getD_every (positive : 0 < p) (r n : Nat) (l : List Int) : (every p r l).getD n 0 = l.getD (p * n + r) 0 := by
  fun_induction every p r l generalizing n with
  | case1 => rfl
  | case2 a l ih =>
    cases n with
    | zero => rfl
    | succ n => rw [show p * (n + 1) + 0 = p * n + (p - 1) + 1 by rw [Nat.mul_succ]; omega]; exact ih n
  | case3 r _ l ih => exact ih n

theorem Table.section_at (less : r < p) (u : Table) :
    sectionOf p r (u.at (comp A (X ^ p))) = Table.at A (u.map (every p r)) := by
  induction u with
  | nil => exact ext fun _ => get_zero.trans get_zero.symm
  | cons q u ih =>
    rw [List.map, Table.at, Table.at, ← ih, ← section_mul less]
    exact ext fun n => congrArg (fun z : Int => (z : Rat) + _) (getD_every (by omega) r n q).symm

def Table.same (m : Nat) (u v : Table) : Bool := (u.plus (v.map (times [-1]))).all (·.all (· % m == 0))

theorem Table.congruent {u v : Table} (whole : Multiple 1 A) (h : u.same m v) : Congruent m (u.at A) (v.at A) := by
  have multiple (w : Table) (h : ∀ q ∈ w, ∀ z ∈ q, z % m = 0) : Multiple m (w.at A) := by
    induction w with
    | nil => exact fun _ => get_zero ▸ .zero
    | cons q w ih =>
      refine fun n => .add ?_ (whole.mul (ih fun q inside => h q (.tail _ inside)) n)
      obtain ⟨z, same⟩ : (m : Int) ∣ q.getD n 0 := by
        rw [List.getD_eq_getElem?_getD]
        cases found : q[n]? with
        | none => exact Int.dvd_zero _
        | some z => exact Int.dvd_of_emod_eq_zero (h q (.head _) z (List.mem_of_getElem? found))
      exact ⟨z, by rw [get_poly, same]⟩
  have := multiple (u.plus (v.map (times [-1]))) (by simpa only [Table.same, List.all_eq_true, beq_iff_eq] using h)
  rw [Table.at_plus, Table.at_times, poly_single, const_mul] at this
  exact fun n => by simpa [Rat.neg_mul, Rat.sub_eq_add_neg] using this n

/-! ## From `A` to `A(x ^ p)` -/

/-- Row `i` gives `E(x ^ p) * A ^ i / E(x)` as a polynomial in `x` and `A(x ^ p)`. -/
abbrev Rows := List (List RingExpr × Witness)

noncomputable def image : Rows → Table → Table
  | (row, _) :: rows, q :: rest => Table.plus ((row.map dense).map (times q)) (image rows rest)
  | _, _ => []

noncomputable def inX (e : RingExpr) : RingExpr := replaced (fun _ => .atom 0) e

noncomputable def horner : List RingExpr → RingExpr
  | [] => .num 0
  | e :: rest => (inX e).add ((Expr.atom 2).mul (horner rest))

noncomputable def lifts (p m : Nat) (G E : RingExpr) : Rows → RingExpr → Bool
  | [], _ => true
  | (row, w) :: rows, e => w.shows p m G (e.sub ((inX E).mul (horner row))) && lifts p m G E rows (e.mul (.atom 1))

private theorem value_inX (e : RingExpr) : (inX e).value (triple X A y) = poly (dense e) :=
  (value_replaced (fun _ => rfl) e).trans (poly_dense e).symm

private theorem value_horner (row : List RingExpr) : (horner row).value (triple X A y) = Table.at y (row.map dense) := by
  induction row with
  | nil => rfl
  | cons e row ih => rw [List.map, Table.at, ← ih, ← value_inX (A := A) (y := y)]; rfl

private theorem congruent_image (root : Root G A) (positive : 0 < p) (rows : Rows) (e : RingExpr) (u : Table)
    (h : lifts p m G E rows e) (short : u.length ≤ rows.length) :
    Congruent m (e.value (triple X A (comp A (X ^ p))) * u.at A) (poly (dense E) * (image rows u).at (comp A (X ^ p))) := by
  have left (e q a v : Series) : e * (q + a * v) = q * e + e * a * v := by grobner
  have right (e q t v : Series) : e * (q * t + v) = q * (e * t) + e * v := by grobner
  match rows, u with
  | [], [] | _ :: _, [] => simpa only [image, Table.at, Semiring.mul_zero] using Congruent.refl 0
  | (row, w) :: rows, q :: u =>
    have ⟨shown, later⟩ := Bool.and_eq_true_iff.1 h
    have own : Congruent m (e.value _) ((inX E).value _ * (horner row).value _) := root.multiple positive shown
    rw [value_inX, value_horner] at own
    rw [image, Table.at_plus, Table.at_times, Table.at, left, right]
    exact (own.mul (whole_poly q)).add (congruent_image root positive rows _ u later (Nat.le_of_succ_le_succ short))

/-! ## The automaton -/

/-- For the series `head + lead * A`, where `A = x * G(x, A)`. Each state comes with the next one for each digit. -/
structure Automaton where
  (p m : Nat)
  (G head lead E : RingExpr)
  rows : Rows
  states : List (Table × List Nat)

namespace Automaton
variable (M : Automaton)

def state (s : Nat) : Table := (M.states.getD s ([], [])).1

def next (s r : Nat) : Nat := (M.states.getD s ([], [])).2.getD r s

noncomputable abbrev Steps (s : Nat) : Prop := (M.state s).length ≤ M.rows.length ∧
  ∀ r < M.p, Table.same M.m ((image M.rows (M.state s)).map (every M.p r)) (M.state (M.next s r))

noncomputable def check : Bool := 1 < M.p ∧ (dense M.E).getD 0 0 = 1 ∧
  lifts M.p M.m M.G M.E M.rows (replaced (fun _ => .pow (.atom 0) M.p) M.E) ∧
  Table.same M.m ([dense M.head, dense M.lead].map (times (dense M.E))) (M.state 0) ∧ ∀ s < M.states.length, M.Steps s

/-- `c s n` is the residue of coefficient `n` of state `s`. -/
structure Reads (c : Nat → Int → Int) : Prop where
  base : 1 < M.p
  step : ∀ s n, c s n = c (M.next s (n % M.p).toNat) (n / M.p)
  zero : ∀ s, c s 0 = ((M.state s).headD []).getD 0 0 % M.m
  negative : ∀ s n, n < 0 → c s n = 0

private theorem residue_section (positive : 0 < p) (m n : Int) (a : Series) :
    residue m n a = residue m (n / p) (sectionOf p (n % p).toNat a) := by
  by_cases negative : n < 0
  · rw [residue, residue, coeff, coeff, if_pos negative, if_pos (Int.ediv_neg_of_neg_of_pos negative (by omega))]
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (Int.not_lt.1 negative)
  rw [residue, residue, ← Int.natCast_ediv, ← Int.natCast_emod, coeff_natCast, coeff_natCast, Int.toNat_natCast]
  exact congrArg (floor ·%m) (congrArg a.get (Nat.div_add_mod n p).symm)

theorem exists_reading (root : Root M.G A) (given : S = M.head.value (fun _ => X) + M.lead.value (fun _ => X) * A)
    (h : M.check) : ∃ c, M.Reads c ∧ ∀ n, residue M.m n S = c 0 n := by
  obtain ⟨base, one, lifted, start, steps⟩ := _root_.of_decide_eq_true h
  have positive : 0 < M.p := by omega
  have unit : (poly (dense M.E)).get 0 = 1 := by rw [get_poly, one]; rfl
  have whole := whole_poly (dense M.E)
  obtain ⟨F, value⟩ : ∃ F : Nat → Series, ∀ s, poly (dense M.E) * F s = (M.state s).at A :=
    ⟨fun s => (poly (dense M.E))⁻¹ * (M.state s).at A, fun s => by
      rw [← Semiring.mul_assoc, mul_inv_cancel (by rw [unit]; decide), Semiring.one_mul]⟩
  have sections (s r : Nat) (less : r < M.p) : Congruent M.m (sectionOf M.p r (F s)) (F (M.next s r)) := by
    have ⟨short, same⟩ : M.Steps s := Decidable.byCases (steps s) fun outside => by
      have none : M.states[s]? = none := List.getElem?_eq_none (by omega)
      cases M.rows <;> simp [Steps, state, next, none, image, Table.same, Table.plus]
    have zero := get_X_pow_zero positive
    have spread := congruent_image root positive _ _ _ lifted short
    rw [value_replaced (values := fun _ => X ^ M.p) fun _ => rfl, ← map_value (isHom_comp zero) (fun _ => comp_X zero),
      ← poly_dense, ← value, CommSemiring.mul_left_comm] at spread
    have cut := (spread.cancel whole unit).sections (p := M.p) (r := r)
    rw [section_mul less, Table.section_at less] at cut
    exact (value _ ▸ cut.trans (Table.congruent root.whole (same r less))).cancel whole unit
  refine ⟨fun s n => residue M.m n (F s), ⟨base, fun s n => ?_, fun s => ?_, fun s n negative => ?_⟩, Congruent.residue_eq ?_⟩
  · have := Int.emod_lt_of_pos n (show (0 : Int) < M.p by omega)
    exact (residue_section positive ..).trans ((sections s _ (by omega)).residue_eq _)
  · have first : (F s).get 0 = (((M.state s).headD []).getD 0 0 : Int) := by
      rw [← Rat.one_mul ((F s).get 0), ← unit, ← get_mul_zero, value]
      cases M.state s with
      | nil => rfl
      | cons q _ => rw [Table.at, get_add, get_mul_zero, root.first, Rat.zero_mul, Rat.add_zero]; rfl
    exact congrArg (· % (M.m : Int)) (eq_floor first.symm).symm
  · rw [residue, coeff, if_pos negative]; exact (congrArg (· % (M.m : Int)) (Rat.floor_intCast 0)).trans (Int.zero_emod _)
  · have := Table.congruent root.whole start
    rw [Table.at_times, ← value] at this
    simpa only [given, Table.at, poly_dense, Semiring.zero_mul, Semiring.add_zero, CommSemiring.mul_comm A] using
      this.cancel whole unit

/-- By the digits of `n`, of which there are at most `fuel`. -/
def read : (fuel s n : Nat) → Int
  | fuel + 1, s, n + 1 => read fuel (M.next s ((n + 1) % M.p)) ((n + 1) / M.p)
  | _, s, _ => ((M.state s).headD []).getD 0 0 % M.m

variable {M} {c : Nat → Int → Int}

private theorem Reads.read_eq (h : M.Reads c) : ∀ fuel s n, n ≤ fuel → M.read fuel s n = c s n
  | 0, s, 0, _ | _ + 1, s, 0, _ => (h.zero s).symm
  | fuel + 1, s, n + 1, _ => by
    have := Nat.div_lt_self (n := n + 1) (by omega) h.base
    rw [read, h.read_eq fuel _ _ (by omega), h.step s (n + 1 : Nat)]; rfl

/-! ## Coefficients at several degrees `α * t + β`, as the digits of `t` are read -/

/-- States, each with its `α` and `β`. -/
abbrev Node := List (Nat × Int × Int)

def advance (M : Automaton) (digit : Nat) (node : Node) : Node := node.map fun (s, α, β) =>
  (M.next s ((α * digit + β) % M.p).toNat, α, (α * digit + β) / M.p)

/-- These nodes lead to no others by so many `digits`, and have `allowed` residues where `t` is `last`. -/
abbrev Closed (M : Automaton) (nodes : List Node) (digits : Nat) (last : Int) (allowed : List (List Int)) : Prop :=
  ∀ node ∈ nodes, (∀ digit < digits, M.advance digit node ∈ nodes) ∧
    node.map (fun (s, α, β) => let n := α * last + β; if n < 0 then 0 else M.read n.toNat s n.toNat) ∈ allowed

private def residues (c : Nat → Int → Int) (t : Int) (node : Node) : List Int := node.map fun (s, α, β) => c s (α * t + β)

variable {nodes : List Node} {node : Node} {digits : Nat} {last : Int} {allowed : List (List Int)}

private theorem Reads.advanced (h : M.Reads c) (t : Int) (digit : Nat) :
    residues c (M.p * t + digit) node = residues c t (M.advance digit node) := by
  rw [residues, residues, advance, List.map_map]
  refine List.map_congr_left fun (s, α, β) _ => (h.step ..).trans ?_
  have base := h.base
  rw [show α * (M.p * t + digit) + β = α * digit + β + M.p * (α * t) by grind only, Int.add_mul_emod_self_left,
    Int.add_mul_ediv_left _ _ (by omega), Int.add_comm _ (α * t)]; rfl

private theorem Reads.at_last (h : M.Reads c) (closed : M.Closed nodes digits last allowed) (inside : node ∈ nodes) :
    residues c last node ∈ allowed := by
  refine cast (congrArg (· ∈ allowed) (List.map_congr_left fun (s, α, β) _ => ?_)) (closed node inside).2
  dsimp only; split
  · exact (h.negative _ _ ‹_›).symm
  · rw [h.read_eq _ _ _ (Nat.le_refl _), Int.toNat_of_nonneg (by omega)]

private theorem of_start {degrees : List (Int × Int)} {m t : Int} (same : ∀ n, residue M.m n S = c 0 n) (modulus : m = M.m)
    (h : residues c t (degrees.map (0, ·)) ∈ allowed) :
    degrees.map (fun d => floor (coeff (d.1 * t + d.2) S) % m) ∈ allowed := by
  simp only [residues, List.map_map, Function.comp_def, ← same] at h
  exact modulus ▸ h

variable (M) (m : Int) (degrees : List (Int × Int)) (nodes allowed) (root : Root M.G A)
  (given : S = M.head.value (fun _ => X) + M.lead.value (fun _ => X) * A)
include root given

theorem at_naturals (t : Int) (natural : 0 ≤ t)
    (h : M.check ∧ m = M.m ∧ degrees.map (0, ·) ∈ nodes ∧ M.Closed nodes M.p 0 allowed) :
    degrees.map (fun d => floor (coeff (d.1 * t + d.2) S) % m) ∈ allowed := by
  obtain ⟨checked, modulus, start, closed⟩ := h
  obtain ⟨c, reads, same⟩ := M.exists_reading root given checked
  obtain ⟨t, rfl⟩ := Int.eq_ofNat_of_zero_le natural
  suffices ∀ node ∈ nodes, residues c t node ∈ allowed from of_start same modulus (this _ start)
  refine Nat.strongRecOn t fun t ih node inside => ?_
  have base := reads.base
  by_cases zero : t = 0
  · exact zero ▸ reads.at_last closed inside
  rw [← Nat.div_add_mod t M.p, Int.natCast_add, Int.natCast_mul, reads.advanced]
  exact ih _ (Nat.div_lt_self (by omega) base) _ ((closed node inside).1 _ (Nat.mod_lt _ (by omega)))

theorem at_powers (base least e : Int) (bound : least ≤ e) (h : M.check ∧ m = M.m ∧ base = M.p ∧ 0 ≤ least ∧
      degrees.map (0, ·) ∈ nodes ∧ M.Closed nodes 1 (pow base least) allowed) :
    degrees.map (fun d => floor (coeff (d.1 * pow base e + d.2) S) % m) ∈ allowed := by
  obtain ⟨checked, modulus, rfl, natural, start, closed⟩ := h
  obtain ⟨c, reads, same⟩ := M.exists_reading root given checked
  refine of_start same modulus (induction_from (P := fun e => ∀ node ∈ nodes, residues c (pow M.p e) node ∈ allowed) least
    (fun _ => reads.at_last closed) (fun e _ ih node inside => ?_) e bound _ start)
  rw [show pow M.p (e + 1) = M.p * pow M.p e + (0 : Nat) by rw [Lakatos.pow_succ _ (by omega), Int.mul_comm]; omega,
    reads.advanced]
  exact ih _ ((closed node inside).1 0 Nat.one_pos)

end Automaton
end Lakatos.Series

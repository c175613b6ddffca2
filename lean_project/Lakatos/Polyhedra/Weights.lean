import Lakatos.Polyhedra.Vectors

/-!
# Weights of lattice points

A `Weight` is a polynomial in linear forms and in tests of their signs. `Factors` is a product of weights, sorted by kind.
-/

namespace Lakatos.Polyhedra

structure Form where
  constant : Int
  slopes : List Int

inductive Weight where
  | const (c : Int)
  | value (L : Form)
  /-- 1 where `0 ≤ L`, and 0 elsewhere. -/
  | nonneg (L : Form)
  /-- 1 where `L = 0`, and 0 elsewhere. -/
  | null (L : Form)
  | add (a b : Weight)
  | mul (a b : Weight)

structure Factors where
  scale : Int
  /-- Forms that must not be negative, in the order of their slopes. -/
  bounds : List Form
  values : List Form
  /-- Sums and equations. -/
  pending : List Weight

def Form.eval (L : Form) (x : Point) : Int := L.constant + dot L.slopes x

def Weight.eval (x : Point) : Weight → Int
  | const c => c
  | value L => L.eval x
  | nonneg L => if 0 ≤ L.eval x then 1 else 0
  | null L => if L.eval x = 0 then 1 else 0
  | add a b => a.eval x + b.eval x
  | mul a b => a.eval x * b.eval x

/-- The point `x + c * v`. -/
noncomputable def along (v : List Int) (c : Int) (x : Point) : Point := fun j => x j + c * entry 0 v j

noncomputable section
variable {L M : Form} {x y : Point} {c : Int} {v : List Int} {a b w : Weight}

namespace Form

/-- `L + c * M`. -/
def addMul (L : Form) (c : Int) (M : Form) : Form :=
  (isZero c).rec (L.rec fun k a => M.rec fun l b => ⟨plus k (times c l), added a (scaled c b)⟩) L

def offset (L : Form) (c : Int) : Form := L.rec fun k a => ⟨plus k c, a⟩

/-- The form that is at least 0 just where `L` is not. -/
def denied (L : Form) : Form := addMul ⟨-1, []⟩ (-1) L

def erase (L : Form) (i : Nat) : Form := L.rec fun k a => ⟨k, erased a i⟩

/-- Divided by the `content` of its slopes, and rounded down. -/
def reduced (L : Form) : Form := ⟨L.constant / content L.slopes, L.slopes.map (· / (content L.slopes : Int))⟩

def same (L M : Form) : Bool :=
  L.rec fun k a => M.rec fun l b => (Int.beq' k l).rec false ((compared a b).rec false true false)

theorem eval_addMul : (L.addMul c M).eval x = L.eval x + c * M.eval x := by
  rw [addMul, choose_eq]
  split
  · simp_all
  · cases L; cases M; simp only [eval, dot_added, dot_scaled, plus_eq, times_eq]; grind only

theorem eval_offset : (L.offset c).eval x = L.eval x + c := by cases L; simp only [offset, eval, plus_eq]; omega

theorem eval_denied : L.denied.eval x = -1 - L.eval x := by rw [denied, eval_addMul, eval, dot]; dsimp only; omega

theorem eval_along : L.eval (along v c x) = L.eval x + c * inner L.slopes v := by
  rw [eval, eval, inner_eq, Int.add_assoc]; exact congrArg _ dot_along

theorem eval_insertAt {i : Nat} : L.eval (insertAt i c x) = entry 0 L.slopes i * c + (L.erase i).eval x := by
  cases L; simp only [eval, erase, dot_insertAt]; omega

theorem eval_reduced (L : Form) (x : Point) :
    L.eval x = content L.slopes * L.reduced.eval x + L.constant % content L.slopes := by
  have := Int.mul_ediv_add_emod L.constant (content L.slopes)
  rw [eval, dot_divided content_dvd, reduced, eval, Int.mul_add]; dsimp only; omega

theorem eval_flat (h : content L.slopes = 0) : L.eval x = L.constant := by simp [L.eval_reduced x, h]

theorem eq_of_same (h : same L M = true) : L = M := by
  obtain ⟨⟨k, a⟩, l, b⟩ := L, M
  have h := and'_iff.1 h
  have : compared a b = .eq := by have := h.2; revert this; cases compared a b <;> simp
  rw [(Int.beq'_eq ..).mp h.1, eq_of_compared this]

end Form

namespace Weight

/-- What `whenConst` makes of it if it is a constant. -/
def ifConst {α : Type} (w : Weight) (whenConst : Int → α) (otherwise : α) : α :=
  w.rec whenConst (fun _ => otherwise) (fun _ => otherwise) (fun _ => otherwise) (fun _ _ _ _ => otherwise)
    fun _ _ _ _ => otherwise

def ofBool (b : Bool) : Weight := const (b.rec (.ofNat 0) (.ofNat 1))

/-! Each of these is its constructor, but works out constants and cancels common factors. -/

def valueOf (L : Form) : Weight := (content L.slopes).rec (const L.constant) fun _ _ => value L

def nonnegOf (L : Form) : Weight :=
  (content L.slopes).rec (ofBool (Int.ble' 0 L.constant)) fun g _ => g.rec (nonneg L) fun _ _ => nonneg L.reduced

def nullOf (L : Form) : Weight :=
  (content L.slopes).rec (ofBool (isZero L.constant)) fun g _ => g.rec (null L) fun _ _ =>
    (isZero (L.constant % content L.slopes)).rec (const 0) (null L.reduced)

def addOf (a b : Weight) : Weight :=
  a.ifConst (fun c => b.ifConst (fun d => const (plus c d)) ((isZero c).rec (add a b) b))
    (b.ifConst (fun d => (isZero d).rec (add a b) a) (add a b))

def mulOf (a b : Weight) : Weight :=
  a.ifConst (fun c => (isZero c).rec (b.ifConst (fun d => const (times c d)) ((Int.beq' c 1).rec (mul a b) b)) a)
    (b.ifConst (fun d => (isZero d).rec ((Int.beq' d 1).rec (mul a b) a) b) (mul a b))

def map (f : Form → Form) (w : Weight) : Weight :=
  w.rec const (fun L => valueOf (f L)) (fun L => nonnegOf (f L)) (fun L => nullOf (f L)) (fun _ _ => addOf) fun _ _ => mulOf

/-- The weight of `x - v`. -/
def before (v : List Int) (w : Weight) : Weight := w.map fun L => L.offset (-inner L.slopes v)

/-- `L = 0`, …, `L = n - 1`. -/
def layers (L : Form) (n : Nat) : Weight := n.rec (const 0) fun k rest => addOf (nullOf (L.offset (minusOf k))) rest

/-- The weight of `x` less that of `x - v`, by Leibniz's rule. Of a bound there remain a few layers. -/
def difference (v : List Int) (w : Weight) : Weight :=
  let plainly (w : Weight) := add w (mul (const (-1)) (before v w))
  w.rec (fun _ => const 0) (fun L => const (inner L.slopes v))
    (fun L => (inner L.slopes v).rec (layers L) fun _ => plainly (nonneg L)) (fun L => plainly (null L))
    (fun _ _ => addOf) fun a b da db => addOf (mulOf da b) (mulOf (before v a) db)

def same (w : Weight) : Weight → Bool :=
  let no (_ : Form) := false
  let never (_ _ : Weight) (_ _ : Bool) := false
  w.rec (fun c u => u.ifConst (Int.beq' c) false)
    (fun L u => u.rec (fun _ => false) L.same no no never never)
    (fun L u => u.rec (fun _ => false) no L.same no never never)
    (fun L u => u.rec (fun _ => false) no no L.same never never)
    (fun _ _ a b u => u.rec (fun _ => false) no no no (fun c d _ _ => (a c).rec false (b d)) never)
    fun _ _ a b u => u.rec (fun _ => false) no no no never fun c d _ _ => (a c).rec false (b d)

theorem eval_ofBool {b : Bool} : (ofBool b).eval x = if b = true then 1 else 0 := by cases b <;> rfl

theorem eval_valueOf : (valueOf L).eval x = L.eval x := by
  unfold valueOf
  cases h : content L.slopes
  · exact (Form.eval_flat h).symm
  · rfl

private theorem signs {g q r : Int} (_ : 0 ≤ r) (_ : r < g) :
    (0 ≤ g * q + r ↔ 0 ≤ q) ∧ (g * q + r = 0 ↔ q = 0 ∧ r = 0) := by
  obtain low | rfl | high := Int.lt_trichotomy q 0
  · have := @Int.mul_le_mul_of_nonneg_left q (-1) g (by omega) (by omega); omega
  · omega
  · have := @Int.mul_le_mul_of_nonneg_left 1 q g (by omega) (by omega); omega

private theorem signs_reduced (L : Form) (x : Point) (h : content L.slopes ≠ 0) : (0 ≤ L.eval x ↔ 0 ≤ L.reduced.eval x) ∧
    (L.eval x = 0 ↔ L.reduced.eval x = 0 ∧ L.constant % content L.slopes = 0) :=
  L.eval_reduced x ▸ signs (Int.emod_nonneg _ (by omega)) (Int.emod_lt_of_pos _ (by omega))

theorem eval_nonnegOf : (nonnegOf L).eval x = (nonneg L).eval x := by
  unfold nonnegOf
  rcases h : content L.slopes with _ | _ | g
  · exact eval_ofBool.trans (by simp [eval, Form.eval_flat h])
  · rfl
  · simp only [eval, (signs_reduced L x (by omega)).1]

theorem eval_nullOf : (nullOf L).eval x = (null L).eval x := by
  unfold nullOf
  have signs := signs_reduced L x
  rcases h : content L.slopes with _ | _ | g
  · exact eval_ofBool.trans (by simp [eval, Form.eval_flat h])
  · rfl
  · rw [h] at signs
    simp only [choose_eq, apply_ite (eval x), eval, (signs (by omega)).2, isZero_iff]; grind only

private theorem of_ifConst {whenConst : Int → Weight} {otherwise : Weight} {s : Int}
    (const : (whenConst (w.eval x)).eval x = s) (other : otherwise.eval x = s) :
    (w.ifConst whenConst otherwise).eval x = s := by cases w <;> assumption

theorem eval_addOf : (addOf a b).eval x = a.eval x + b.eval x := by
  refine of_ifConst (of_ifConst ?_ ?_) (of_ifConst ?_ rfl) <;>
    simp only [choose_eq, apply_ite (eval x), eval, isZero_iff, plus_eq] <;> omega

theorem eval_mulOf : (mulOf a b).eval x = a.eval x * b.eval x := by
  refine of_ifConst ?_ (of_ifConst ?_ rfl) <;> simp only [choose_eq, apply_ite (eval x), eval, isZero_iff, Int.beq'_eq]
  · split
    · simp [*]
    · exact of_ifConst (times_eq ..) (by split <;> simp_all [eval])
  · grind only

theorem eval_map {f : Form → Form} (h : ∀ L, (f L).eval x = L.eval y) : (w.map f).eval x = w.eval y := by
  unfold map
  induction w <;> simp only [eval_valueOf, eval_nonnegOf, eval_nullOf, eval_addOf, eval_mulOf, eval, *]

theorem eval_before : (before v w).eval x = w.eval (along v (-1) x) :=
  eval_map fun L => by rw [Form.eval_offset, Form.eval_along]; omega

private theorem eval_layers (n : Nat) : (layers L n).eval x = if 0 ≤ L.eval x ∧ L.eval x < n then 1 else 0 := by
  induction n with
  | zero => show 0 = _; omega
  | succ n ih =>
    have : minusOf n = -n := by cases n <;> rfl
    refine eval_addOf.trans ((congrArg _ ih).trans ?_)
    simp only [eval_nullOf, eval, Form.eval_offset, this]; omega

theorem eval_difference : (difference v w).eval x = w.eval x - w.eval (along v (-1) x) := by
  unfold difference
  induction w with
  | nonneg L =>
    dsimp only
    cases h : inner L.slopes v <;> simp only [eval_layers, eval, eval_before, Form.eval_along, h, Int.ofNat_eq_natCast] <;>
      omega
  | _ => simp only [eval, eval_before, eval_addOf, eval_mulOf, Form.eval_along] at * <;> grind only

theorem eq_of_same (h : same a b = true) : a = b := by
  induction a generalizing b with
  | const => cases b <;> first | cases h | exact congrArg _ ((Int.beq'_eq ..).mp h)
  | value | nonneg | null => cases b <;> first | cases h | exact congrArg _ (Form.eq_of_same h)
  | add _ _ p q | mul _ _ p q => cases b <;> first | cases h | rw [p (and'_iff.1 h).1, q (and'_iff.1 h).2]

end Weight

namespace Factors

/-- The product of a weight for each member of the list, and of `last`. -/
def chain {α : Type} (each : α → Weight) (xs : List α) (last : Weight) : Weight := xs.rec last fun a _ => .mul (each a)

def weight (F : Factors) : Weight :=
  F.rec fun scale bounds values pending =>
    chain .nonneg bounds (chain .value values (chain (fun w => w) pending (.const scale)))

def one : Factors := ⟨1, [], [], []⟩

/-- Of two bounds with the same slopes, only the tighter is kept. -/
def bounded (L : Form) (bounds : List Form) : List Form :=
  bounds.rec [L] fun M others rest =>
    (compared L.slopes M.slopes).rec (L :: M :: others) ((Int.ble' L.constant M.constant).rec M L :: others) (M :: rest)

/-- Values are in the order of their slopes, and then from the greatest down. -/
def placed (L : Form) (values : List Form) : List Form :=
  values.rec [L] fun M others rest =>
    ((compared L.slopes M.slopes).rec true (Int.ble' M.constant L.constant) false : Bool).rec (M :: rest) (L :: M :: others)

/-- The product with one more weight. -/
def absorb (w : Weight) : Factors → Factors :=
  w.rec (fun c F => F.rec fun s b v p => ⟨times c s, b, v, p⟩) (fun L F => F.rec fun s b v p => ⟨s, b, placed L v, p⟩)
    (fun L F => F.rec fun s b v p => ⟨s, bounded L b, v, p⟩) (fun L F => F.rec fun s b v p => ⟨s, b, v, .null L :: p⟩)
    (fun x y _ _ F => F.rec fun s b v p => ⟨s, b, v, .add x y :: p⟩) fun _ _ a b F => a (b F)

def map (f : Form → Form) (F : Factors) : Factors := absorb (F.weight.map f) one

def eval (F : Factors) (x : Point) : Int :=
  F.scale * (if ∀ L ∈ F.bounds, 0 ≤ L.eval x then 1 else 0) * (chain .value F.values (.const 1)).eval x *
    (chain (fun w => w) F.pending (.const 1)).eval x

variable {F : Factors}

theorem chain_cons {α : Type} {each : α → Weight} {a : α} {xs : List α} :
    (chain each (a :: xs) w).eval x = (each a).eval x * (chain each xs w).eval x := rfl

private theorem eval_chain {α : Type} (each : α → Weight) (xs : List α) (w : Weight) :
    (chain each xs w).eval x = (chain each xs (.const 1)).eval x * w.eval x := by
  induction xs with
  | nil => exact (Int.one_mul _).symm
  | cons a xs ih => rw [chain_cons, chain_cons, ih, Int.mul_assoc]

theorem eval_weight : F.weight.eval x = F.eval x := by
  obtain ⟨scale, bounds, values, pending⟩ := F
  have tests : (chain .nonneg bounds (.const 1)).eval x = if ∀ L ∈ bounds, 0 ≤ L.eval x then 1 else 0 := by
    induction bounds with
    | nil => simp [chain, Weight.eval]
    | cons L bounds ih => simp only [chain_cons, ih, Weight.eval, List.forall_mem_cons]; grind only
  simp only [weight, eval]
  rw [eval_chain, tests, eval_chain _ values, eval_chain _ pending, Weight.eval]; grind only

private theorem all_bounded {bounds : List Form} :
    (∀ M ∈ bounded L bounds, 0 ≤ M.eval x) ↔ 0 ≤ L.eval x ∧ ∀ M ∈ bounds, 0 ≤ M.eval x := by
  unfold bounded
  induction bounds with
  | nil => simp
  | cons M others ih =>
    dsimp only
    cases h : compared L.slopes M.slopes <;> simp only [List.forall_mem_cons, ih]
    · rw [← and_assoc, choose_eq]
      refine and_congr_left fun _ => ?_
      split <;> simp only [Int.ble'_eq_true, Form.eval, eq_of_compared h] at * <;> omega
    · exact and_left_comm

private theorem eval_placed {values : List Form} :
    (chain .value (placed L values) w).eval x = L.eval x * (chain .value values w).eval x := by
  unfold placed
  induction values with
  | nil => rfl
  | cons M others ih =>
    dsimp only
    rw [choose_eq]
    split
    · rfl
    · rw [chain_cons, ih, chain_cons, Int.mul_left_comm]

theorem eval_absorb : (absorb w F).eval x = w.eval x * F.eval x := by
  induction w generalizing F with
  | mul a b p q => exact p.trans (by rw [Weight.eval, Int.mul_assoc]; exact congrArg _ q)
  | _ => cases F; simp only [absorb, eval, chain_cons, all_bounded, eval_placed, times_eq, Weight.eval]; grind only

theorem eval_one : one.eval x = 1 := by simp [eval, one, chain, Weight.eval]

theorem eval_map {f : Form → Form} (h : ∀ L, (f L).eval x = L.eval y) : (F.map f).eval x = F.eval y := by
  rw [map, eval_absorb, eval_one, Int.mul_one, Weight.eval_map h, eval_weight]

theorem eval_pending {s : Int} {bounds values : List Form} {pending : List Weight} :
    eval ⟨s, bounds, values, w :: pending⟩ x = w.eval x * eval ⟨s, bounds, values, pending⟩ x := by
  simp only [eval, chain_cons]; grind only

theorem eval_outside (member : L ∈ F.bounds) (negative : L.eval x < 0) : F.eval x = 0 := by
  rw [eval, if_neg fun all => Int.not_le.2 negative (all L member)]; simp

end Factors
end
end Lakatos.Polyhedra

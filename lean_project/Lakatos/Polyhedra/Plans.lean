import Lakatos.Polyhedra.Graded
import Lakatos.Polyhedra.Weights

/-!
# Plans for adding up a weight

A `Box` is a weight on the points of a lattice, each of which has a degree. A `Plan` takes it apart into single points, and
`Plan.run` works out its generating function on the way, as a numerator over a denominator `Q` that is fixed in advance.
-/

namespace Lakatos.Polyhedra

structure Box where
  size : Nat
  degree : Form
  factors : Factors

/-- Each vector is a numeral for `unpacked`. -/
inductive Plan where
  /-- The scale is zero. -/
  | zero
  /-- No coordinate is left. -/
  | point
  /-- The bounds, each taken so many times, add up to a negative constant. -/
  | empty (multipliers : Nat)
  /-- Bound `j` is needless: its denial contradicts the others. -/
  | drop (j multipliers : Nat) (next : Plan)
  /-- Bound `j` is met exactly, or with room to spare. -/
  | peel (j : Nat) (next : Plan)
  /-- The first pending factor is a sum. -/
  | branch (left right : Plan)
  /-- The first pending factor is an equation, which gives coordinate `i`. -/
  | solve (i : Nat) (next : Plan)
  /-- For `x` put `x + L x * v`. The form is listed with its constant first, and is constant along `v`. -/
  | shear (v form : Nat) (next : Plan)
  /-- Take the weight of `x - v` from that of `x`. -/
  | ray (v : Nat) (next : Plan)
  | save (key : Nat) (next : Plan)
  /-- It is the box that was saved under this key, but for its scale and a power of `t`. -/
  | known (key : Nat)

/-- A search tree on the bits of the keys. -/
inductive Table where
  | leaf
  | node (key : Nat) (box : Box) (numerator : Laurent) (even odd : Table)

noncomputable section

def Box.Has (box : Box) (Q P : Laurent) : Prop := Graded Q.coeff box.size box.degree.eval box.factors.eval P.coeff

namespace Table

def insert (key : Nat) (box : Box) (P : Laurent) (table : Table) : Table :=
  Table.rec (motive := fun _ => Nat → Table) (fun _ => node key box P leaf leaf)
    (fun k b p even odd inEven inOdd bits => (Nat.beq (Nat.mod bits 2) 0).rec (node k b p even (inOdd (Nat.div bits 2)))
      (node k b p (inEven (Nat.div bits 2)) odd)) table key

def find (key : Nat) (table : Table) : Option (Box × Laurent) :=
  Table.rec (motive := fun _ => Nat → Option (Box × Laurent)) (fun _ => none)
    (fun k b p _ _ inEven inOdd bits => (Nat.beq k key).rec
      ((Nat.beq (Nat.mod bits 2) 0).rec (inOdd (Nat.div bits 2)) (inEven (Nat.div bits 2))) (some (b, p))) table key

def Right (Q : Laurent) : Table → Prop
  | leaf => True
  | node _ box P even odd => box.Has Q P ∧ even.Right Q ∧ odd.Right Q

variable {Q P : Laurent} {table : Table} {box : Box} {key : Nat}

theorem Right.insert (h : table.Right Q) (has : box.Has Q P) : (table.insert key box P).Right Q := by
  suffices ∀ bits : Nat, Right Q (Table.rec (motive := fun _ => Nat → Table) (fun _ => node key box P leaf leaf)
    (fun k b p even odd inEven inOdd bits => (Nat.beq (Nat.mod bits 2) 0).rec (node k b p even (inOdd (Nat.div bits 2)))
      (node k b p (inEven (Nat.div bits 2)) odd)) table bits) from this key
  induction table with
  | leaf => exact fun _ => ⟨has, trivial, trivial⟩
  | node k b p even odd inEven inOdd =>
    intro bits
    dsimp only
    cases Nat.beq (Nat.mod bits 2) 0
    · exact ⟨h.1, h.2.1, inOdd h.2.2 _⟩
    · exact ⟨h.1, inEven h.2.1 _, h.2.2⟩

theorem Right.find (h : table.Right Q) (found : table.find key = some (box, P)) : box.Has Q P := by
  unfold Table.find at found
  generalize wanted : (fun k => Nat.beq k key) = matching
  simp only [show ∀ k, Nat.beq k key = matching k from congrFun wanted, choose_eq] at found
  clear wanted
  induction table generalizing key with
  | leaf => cases found
  | node k b p even odd inEven inOdd =>
    dsimp only at found
    split at found
    · cases found; exact h.1
    · split at found
      · exact inEven h.2.1 found
      · exact inOdd h.2.2 found

end Table

/-- The sum of the forms, each taken as many times as the size of its multiplier. -/
def combined (forms : List Form) : List Int → Form :=
  forms.rec (fun _ => ⟨0, []⟩) fun L _ rest ms => ms.rec ⟨0, []⟩ fun m ms _ => (rest ms).addMul (.ofNat (magnitude m)) L

def refutes (multipliers : List Int) (forms : List Form) : Bool :=
  (combined forms multipliers).rec fun c slopes => (Int.blt' c 0).rec false (allZero slopes)

theorem of_refutes {ms : List Int} {forms : List Form} (h : refutes ms forms = true) (x : Point) :
    ¬∀ L ∈ forms, 0 ≤ L.eval x := fun all => by
  have nonneg : 0 ≤ (combined forms ms).eval x := by
    clear h
    induction forms generalizing ms with
    | nil => exact Int.le_refl 0
    | cons L forms ih =>
      obtain _ | ⟨m, ms⟩ := ms
      · exact Int.le_refl 0
      have all := List.forall_mem_cons.1 all
      exact Int.le_trans (Int.add_nonneg (ih all.2) (Int.mul_nonneg (Int.natCast_nonneg _) all.1))
        (Int.le_of_eq Form.eval_addMul.symm)
  have h := and'_iff.1 h
  have : (combined forms ms).1 < 0 := (Int.blt'_eq_true ..).mp h.1
  have : dot (combined forms ms).2 x = 0 := dot_allZero h.2
  change 0 ≤ (combined forms ms).1 + dot (combined forms ms).2 x at nonneg
  omega

def allSame {α : Type} (same : α → α → Bool) (xs : List α) : List α → Bool :=
  xs.rec List.isEmpty fun a _ rest ys => ys.rec false fun b ys _ => (same a b).rec false (rest ys)

theorem eq_of_allSame {α : Type} {same : α → α → Bool} (each : ∀ {a b}, same a b = true → a = b) {xs ys : List α}
    (h : allSame same xs ys = true) : xs = ys := by
  induction xs generalizing ys with
  | nil => exact (List.isEmpty_iff.1 h).symm
  | cons a xs ih => cases ys <;> first | cases h | rw [each (and'_iff.1 h).1, ih (and'_iff.1 h).2]

namespace Box

def map (size : Nat) (f : Form → Form) (box : Box) : Box := box.rec fun _ degree F => ⟨size, f degree, F.map f⟩

/-- With scale 1, and degree 0 at the origin. -/
def plain (box : Box) : Box := box.rec fun size degree F => F.rec fun _ b v p => ⟨size, ⟨0, degree.slopes⟩, 1, b, v, p⟩

def same (a b : Box) : Bool :=
  a.rec fun k d F => b.rec fun l e G => F.rec fun s b v p => G.rec fun t c u q =>
    (Nat.beq k l).and' <| (d.same e).and' <| (Int.beq' s t).and' <| (allSame Form.same b c).and' <|
      (allSame Form.same v u).and' (allSame Weight.same p q)

variable {Q P R : Laurent} {box : Box} {k : Nat} {degree L : Form} {F G : Factors} {v : List Int}

theorem eq_of_same {a b : Box} (h : same a b = true) : a = b := by
  obtain ⟨⟨k, d, s, b, v, p⟩, l, e, t, c, u, q⟩ := a, b
  simp only [same, and'_iff, Nat.beq_eq, Int.beq'_eq] at h
  obtain ⟨rfl, d, rfl, b, v, p⟩ := h
  rw [Form.eq_of_same d, eq_of_allSame Form.eq_of_same b, eq_of_allSame Form.eq_of_same v, eq_of_allSame Weight.eq_of_same p]

theorem Has.of_plain (h : box.plain.Has Q P) : box.Has Q (P.scale box.factors.scale box.degree.constant) := by
  obtain ⟨k, ⟨e, slopes⟩, c, b, v, p⟩ := box
  refine (Graded.scale c e h fun x => ?_).congr (fun x => ?_) fun _ => Laurent.coeff_scale
  · simp only [plain, Form.eval]; omega
  · simp only [plain, Factors.eval]; grind only

theorem Has.congr (h : Has ⟨k, degree, F⟩ Q P) (same : ∀ x, G.eval x = F.eval x) : Has ⟨k, degree, G⟩ Q P :=
  Graded.congr h same fun _ => rfl

private theorem within_along {c : Int} {x : Point} (fits : v.length ≤ k) (h : Within k x) : Within k (along v c x) :=
  fun j high => by rw [along, h j high, within_entry fits j high]; omega

private theorem along_along {c d : Int} {x : Point} (h : c + d = 0) : along v c (along v d x) = x := by
  funext j; simp only [along]; grind only

theorem Has.of_shear (fits : v.length ≤ k) (level : inner L.slopes v = 0)
    (h : (map k (fun M => M.addMul (inner M.slopes v) L) ⟨k, degree, F⟩).Has Q P) : Has ⟨k, degree, F⟩ Q P := by
  have moved (x) (M : Form) : (M.addMul (inner M.slopes v) L).eval x = M.eval (along v (L.eval x) x) := by
    rw [Form.eval_addMul, Form.eval_along, Int.mul_comm]
  have steady (c x) : L.eval (along v c x) = L.eval x := by rw [Form.eval_along, level]; omega
  refine Graded.image (φ := fun x => along v (L.eval x) x) (ψ := fun x => along v (-L.eval x) x) h
    ⟨fun x within => ?_, fun x within _ => ?_⟩ (fun x => moved x degree) fun x => Factors.eval_map (moved x)
  all_goals exact ⟨within_along fits within, along_along (by rw [steady]; omega)⟩

/-- The form, with the value of coordinate `i` that makes `L` zero. -/
def solved (L : Form) (i : Nat) (M : Form) : Form :=
  (M.erase i).addMul (times (entry 0 M.slopes i) (-entry 0 L.slopes i)) (L.erase i)

theorem Has.of_solve {i : Nat} (fits : i ≤ k) (unit : magnitude (entry 0 L.slopes i) = 1)
    (product : ∀ x, G.eval x = (Weight.null L).eval x * F.eval x) (h : (map k (solved L i) ⟨k + 1, degree, F⟩).Has Q P) :
    Has ⟨k + 1, degree, G⟩ Q P := by
  let root (x : Point) := -entry 0 L.slopes i * (L.erase i).eval x
  have moved (x) (M : Form) : (solved L i M).eval x = M.eval (insertAt i (root x) x) := by
    rw [solved, Form.eval_addMul, Form.eval_insertAt, times_eq, Int.mul_assoc, Int.add_comm]
  have solves (x y) : L.eval (insertAt i y x) = 0 ↔ y = root x := by
    rw [magnitude_eq] at unit
    obtain one | one : entry 0 L.slopes i = 1 ∨ entry 0 L.slopes i = -1 := by omega
    all_goals simp only [Form.eval_insertAt, root, one]; omega
  refine Graded.image (φ := fun x => insertAt i (root x) x) (ψ := without i) h
    ⟨fun x within => ⟨within.insertAt fits, without_insertAt⟩, fun x within nonzero => ⟨within.without fits, ?_⟩⟩
    (fun x => moved x degree) fun x => (Factors.eval_map (moved x)).trans ?_
  · have on : L.eval x = 0 := Decidable.byContradiction fun off => nonzero (by simp [product, Weight.eval, off])
    rw [← (solves (without i x) (x i)).1 (by rwa [insertAt_without]), insertAt_without]
  · simp [product, Weight.eval, solves]

theorem Has.of_ray (fits : v.length ≤ k) (member : L ∈ F.bounds) (rises : 0 < inner L.slopes v)
    (h : Has ⟨k, degree, .absorb (F.weight.difference v) .one⟩ Q P) (divided : P.divide (inner degree.slopes v) = some R) :
    Has ⟨k, degree, F⟩ Q R := by
  have ⟨positive, quotient⟩ := Laurent.of_divide divided
  refine Graded.ray (back := along v (-1)) (forth := along v 1) (depth := L.eval) (Graded.congr h (fun x => ?_) fun _ => rfl)
    Q.starts (fun x within => ⟨within_along fits within, within_along fits within, along_along rfl, along_along rfl⟩)
    positive (fun x => ?_) (fun x => ?_) (fun x => Factors.eval_outside member) R.starts quotient
  · simp only [Factors.eval_absorb, Factors.eval_one, Weight.eval_difference, Factors.eval_weight, Int.mul_one]
  all_goals simp only [Form.eval_along]; omega

end Box

abbrev Outcome := Option (Laurent × Table)

def Outcome.only (test : Bool) (outcome : Outcome) : Outcome := test.rec none outcome

def Outcome.then (outcome : Outcome) (next : Laurent → Table → Outcome) : Outcome := outcome.rec none fun pair => pair.rec next

def Plan.run (Q : Laurent) (plan : Plan) : Box → Table → Outcome :=
  plan.rec
    (zero := fun box table => .only (isZero box.factors.scale) (some (.zero, table)))
    (point := fun box table => box.rec fun k degree F => F.rec fun c b v p =>
      .only ((Nat.beq k 0).and' (b.isEmpty.and' (v.isEmpty.and' p.isEmpty))) (some (Q.scale c degree.constant, table)))
    (empty := fun ms box table => .only (refutes (unpacked ms) box.factors.bounds) (some (.zero, table)))
    (drop := fun j ms _ next box table => box.rec fun k degree F => F.rec fun c b v p =>
      .only (refutes (unpacked ms) ((entry ⟨0, []⟩ b j).denied :: b.eraseIdx j)) (next ⟨k, degree, c, b.eraseIdx j, v, p⟩ table))
    (peel := fun j _ next box table => box.rec fun k degree F =>
      let L := entry ⟨0, []⟩ F.bounds j
      next ⟨k, degree, .absorb (.add (.null L) (.nonneg (L.offset (-1)))) F⟩ table)
    (branch := fun _ _ left right box table => box.rec fun k degree F => F.rec fun c b v p =>
      p.rec none fun w p _ => w.rec (fun _ => none) (fun _ => none) (fun _ => none) (fun _ => none)
        (fun x y _ _ => (left ⟨k, degree, .absorb x ⟨c, b, v, p⟩⟩ table).then fun P table =>
          (right ⟨k, degree, .absorb y ⟨c, b, v, p⟩⟩ table).then fun R table => some (P.add R, table))
        fun _ _ _ _ => none)
    (solve := fun i _ next box table => box.rec fun k degree F => F.rec fun c b v p =>
      k.rec none fun k _ => p.rec none fun w p _ => w.rec (fun _ => none) (fun _ => none) (fun _ => none)
        (fun L => .only ((Nat.ble i k).and' (Nat.beq (magnitude (entry 0 L.slopes i)) 1))
          (next (.map k (Box.solved L i) ⟨k + 1, degree, c, b, v, p⟩) table))
        (fun _ _ _ _ => none) fun _ _ _ _ => none)
    (shear := fun v form _ next box table =>
      let L : Form := ⟨(unpacked form).headD 0, (unpacked form).tail⟩
      .only ((Nat.ble (unpacked v).length box.size).and' (isZero (inner L.slopes (unpacked v))))
        (next (box.map box.size fun M => M.addMul (inner M.slopes (unpacked v)) L) table))
    (ray := fun v _ next box table => box.rec fun k degree F =>
      .only ((Nat.ble (unpacked v).length k).and' (F.bounds.any fun L => Int.blt' 0 (inner L.slopes (unpacked v))))
        ((next ⟨k, degree, .absorb (F.weight.difference (unpacked v)) .one⟩ table).then fun P table =>
          (P.divide (inner degree.slopes (unpacked v))).rec none fun R => some (R, table)))
    (save := fun key _ next box table => (next box.plain table).then fun P table =>
      some (P.scale box.factors.scale box.degree.constant, table.insert key box.plain P))
    (known := fun key box table => (table.find key).rec none fun pair => pair.rec fun saved P =>
      .only (box.plain.same saved) (some (P.scale box.factors.scale box.degree.constant, table)))

variable {Q P : Laurent} {box : Box} {table : Table} {outcome : Outcome}

def Outcome.Right (Q : Laurent) (box : Box) (outcome : Outcome) : Prop :=
  ∀ P table, outcome = some (P, table) → box.Has Q P ∧ table.Right Q

namespace Outcome.Right

theorem none : Right Q box none := nofun

theorem some (has : box.Has Q P) (right : table.Right Q) : Right Q box (some (P, table)) := fun _ _ h => by
  cases h; exact ⟨has, right⟩

theorem only {test : Bool} (h : test = true → Right Q box outcome) : Right Q box (.only test outcome) := by
  cases test
  · exact none
  · exact h rfl

theorem «then» {other : Box} {next : Laurent → Table → Outcome} (first : Right Q other outcome)
    (h : ∀ P table, other.Has Q P → table.Right Q → Right Q box (next P table)) : Right Q box (outcome.then next) := by
  obtain _ | ⟨P, table⟩ := outcome
  · exact none
  · exact h P table (first P table rfl).1 (first P table rfl).2

theorem imp {other : Box} (first : Right Q other outcome) (h : ∀ {P}, other.Has Q P → box.Has Q P) : Right Q box outcome :=
  fun P table same => (first P table same).imp h id

end Outcome.Right

private theorem all_bounds (x : Point) (bounds : List Form) (j : Nat) :
    (∀ L ∈ bounds, 0 ≤ L.eval x) ↔ 0 ≤ (entry ⟨0, []⟩ bounds j : Form).eval x ∧ ∀ L ∈ bounds.eraseIdx j, 0 ≤ L.eval x := by
  induction bounds generalizing j with
  | nil => simp [Form.eval, dot]
  | cons L bounds ih =>
    cases j with
    | zero => exact List.forall_mem_cons
    | succ j => rw [List.eraseIdx_cons_succ, List.forall_mem_cons, List.forall_mem_cons, ih j]; exact and_left_comm

theorem Plan.run_right (plan : Plan) (right : table.Right Q) : (plan.run Q box table).Right Q box := by
  induction plan generalizing box table with
  | zero => exact .only fun h => .some (Graded.zero fun x => by simp [Factors.eval, isZero_iff.1 h]) right
  | point =>
    obtain ⟨k, degree, c, b, v, p⟩ := box
    refine .only fun h => .some ?_ right
    simp only [and'_iff, Nat.beq_eq, List.isEmpty_iff] at h
    obtain ⟨rfl, rfl, rfl, rfl⟩ := h
    refine Graded.single.congr (fun _ => rfl) fun n => ?_
    simp [Laurent.coeff_scale, Form.eval, dot_origin, Factors.eval, Factors.chain, Weight.eval, Int.mul_comm]
  | empty ms => exact .only fun h => .some (Graded.zero fun x => by rw [Factors.eval, if_neg (of_refutes h x)]; simp) right
  | drop j ms _ next =>
    obtain ⟨k, degree, c, b, v, p⟩ := box
    refine .only fun h => (next right).imp (·.congr fun x => ?_)
    have needless := of_refutes h x
    rw [List.forall_mem_cons, Form.eval_denied] at needless
    have same : (∀ L ∈ b, 0 ≤ L.eval x) ↔ ∀ L ∈ b.eraseIdx j, 0 ≤ L.eval x :=
      (all_bounds x b j).trans (and_iff_right_of_imp fun all =>
        Decidable.byContradiction fun _ => needless ⟨by omega, all⟩)
    simp only [Factors.eval, same]
  | peel j _ next =>
    obtain ⟨k, degree, F⟩ := box
    refine (next right).imp (·.congr fun x => ?_)
    simp only [Factors.eval_absorb, Weight.eval, Form.eval_offset]
    by_cases all : ∀ L ∈ F.bounds, 0 ≤ L.eval x
    · have := ((all_bounds x _ j).1 all).1; grind only
    · rw [Factors.eval, if_neg all]; simp
  | branch one other first second =>
    obtain ⟨k, degree, c, b, v, _ | ⟨w, p⟩⟩ := box
    · exact .none
    cases w <;> try exact .none
    rename_i x y
    show Outcome.Right Q _ ((one.run Q ⟨k, degree, .absorb x ⟨c, b, v, p⟩⟩ table).then fun P table =>
      (other.run Q ⟨k, degree, .absorb y ⟨c, b, v, p⟩⟩ table).then fun R table => some (P.add R, table))
    refine (first right).then fun P _ a right => ?_
    refine (second right).then fun R _ b right => .some ?_ right
    refine (Graded.add a b).congr (fun x => ?_) fun _ => Laurent.coeff_add
    simp only [Factors.eval_pending, Factors.eval_absorb, Weight.eval, Int.add_mul]
  | solve i _ next =>
    obtain ⟨_ | k, degree, c, b, v, _ | ⟨w, p⟩⟩ := box <;> try exact .none
    cases w <;> try exact .none
    exact .only fun h => (next right).imp <|
      .of_solve (Nat.le_of_ble_eq_true (and'_iff.1 h).1) (Nat.eq_of_beq_eq_true (and'_iff.1 h).2) fun _ => Factors.eval_pending
  | shear v form _ next =>
    exact .only fun h => (next right).imp <|
      Box.Has.of_shear (L := ⟨_, _⟩) (Nat.le_of_ble_eq_true (and'_iff.1 h).1) (isZero_iff.1 (and'_iff.1 h).2)
  | ray v _ next =>
    obtain ⟨k, degree, F⟩ := box
    refine .only fun h => (next right).then fun P table has right => ?_
    obtain ⟨L, member, rises⟩ := List.any_eq_true.1 (and'_iff.1 h).2
    cases divided : P.divide (inner degree.slopes (unpacked v))
    · exact .none
    · exact .some (.of_ray (Nat.le_of_ble_eq_true (and'_iff.1 h).1) member ((Int.blt'_eq_true ..).mp rises) has divided) right
  | save key _ next => exact (next right).then fun P _ has right => .some has.of_plain (right.insert has)
  | known key =>
    show Outcome.Right Q box ((table.find key).rec none _)
    rcases found : table.find key with _ | ⟨saved, P⟩
    · exact .none
    · exact .only fun h => .some (Box.Has.of_plain (Box.eq_of_same h ▸ right.find found)) right

end
end Lakatos.Polyhedra

import Lakatos.Counting.Recurrent
import Statements.Enumerators

/-!
# Counting words with an automaton

A `Machine` keeps a few integers while it reads a word. `Follows` says what they mean, and that the last ones decide a
condition. A `Table` lists the states that occur, sorted into kinds that accept the same words. The numbers of accepted
words then obey any recurrence that they obey once for every kind.

What the kernel runs is written with recursors, and so that it meets the same closed terms again and again: it remembers
their values.
-/

noncomputable section
namespace Lakatos.Words

variable {α γ : Type}

@[local simp] private theorem rec_zero {zero : γ} {succ} : Nat.rec (motive := fun _ => γ) zero succ 0 = zero := rfl

/-- The functions of so many integers. -/
@[reducible] def Takes (γ : Type) : Nat → Type
  | 0 => γ
  | n + 1 => Int → Takes γ n

def feed (n : Nat) : Takes γ n → List Int → γ :=
  n.rec (fun f _ => f) fun _ rest f xs => xs.rec (rest (f 0) []) fun x xs _ => rest (f x) xs

/-- `feed`, with what is to be done with the result. The kernel then goes through the list only once. -/
def feeding (use : γ → Bool) (n : Nat) : Takes γ n → List Int → Bool :=
  n.rec (fun f _ => use f) fun _ rest f xs => xs.rec (rest (f 0) []) fun x xs _ => rest (f x) xs

theorem feeding_eq (use : γ → Bool) : ∀ n f xs, feeding use n f xs = use (feed n f xs)
  | 0, _, _ => rfl
  | n + 1, _, [] | n + 1, _, _ :: _ => feeding_eq use n ..

structure Machine (α : Type) where
  registers : Nat
  inputs : Nat
  /-- The inputs that a letter gives. -/
  view : α → List Int
  /-- The state after the first letters. -/
  start : List α → List Int
  following : Takes (Takes (List Int) inputs) registers
  verdict : Takes Bool registers
  /-- So many of the first registers are `1` all along an accepted word. -/
  vital : Nat
  /-- And so many of the first inputs. -/
  demands : Nat

def Machine.step (M : Machine α) (s : List Int) : List Int → List Int := feed M.inputs (feed M.registers M.following s)

def Machine.accept (M : Machine α) : List Int → Bool := feed M.registers M.verdict

def Alive : Nat → List Int → Prop
  | n + 1, x :: xs => x = 1 ∧ Alive n xs
  | _, _ => True

def alive (n : Nat) : List Int → Bool :=
  n.rec (fun _ => true) fun _ rest xs => xs.rec true fun x xs _ => (decide (x = 1)).rec false (rest xs)

theorem alive_iff : ∀ {n s}, alive n s = true ↔ Alive n s
  | 0, _ | _ + 1, [] => by simp [alive, Alive]
  | n + 1, x :: xs => by
    rw [Alive, ← @alive_iff n]
    by_cases h : x = 1 <;> simp [alive, h]

def opening (head : Int) (w : List α) : List α := w.take head.toNat

/-- `state p` is the machine's state after `p` letters of `w`, and `verdict` its answer. -/
structure Follows [Inhabited α] (M : Machine α) (head : Int) (w : List α) (verdict : Bool) (state : Int → List Int) :
    Prop where
  first : state head = M.start (opening head w)
  next : ∀ p, head ≤ p → p < len w → state (p + 1) = M.step (state p) (M.view (nth w p))
  last : ∀ p, p = len w → (verdict = true) = (M.accept (state p) = true)
  lasting : ∀ p a, Alive M.vital (M.step (state p) (M.view a)) → Alive M.vital (state p) ∧ Alive M.demands (M.view a)
  needed : ∀ p, M.accept (state p) = true → Alive M.vital (state p)

def Machine.runs (M : Machine α) (s : List Int) : List α → Bool
  | [] => alive M.vital s && M.accept s
  | a :: v => alive M.vital s && (alive M.demands (M.view a) && M.runs (M.step s (M.view a)) v)

variable {M : Machine α} {A : List α} {s : List Int}

theorem Machine.alive_of_runs {v : List α} (h : M.runs s v = true) : alive M.vital s = true := by
  cases v <;> exact (Bool.and_eq_true_iff.1 h).1

theorem Follows.runs [Inhabited α] {head : Nat} {w verdict state} (h : Follows M head w verdict state) (p : Nat)
    (low : head ≤ p) (high : p ≤ w.length) : verdict = M.runs (state p) (w.drop p) := by
  rw [Bool.eq_iff_iff]
  by_cases more : p < w.length
  · have next := h.next p (by omega) (by simpa [len])
    rw [show nth w p = w[p] by simp [nth, more]] at next
    rw [h.runs (p + 1) (by omega) more, List.drop_eq_getElem_cons more, Machine.runs, Int.natCast_succ, next]
    simp only [Bool.and_eq_true, alive_iff, ← and_assoc, iff_and_self]
    exact fun rest => h.lasting _ _ (alive_iff.1 (Machine.alive_of_runs rest))
  · rw [List.drop_of_length_le (by omega), Machine.runs, h.last p (by simp [len]; omega)]
    simpa using fun accepted => alive_iff.2 (h.needed _ accepted)
termination_by w.length - p

/-- How many words of length `m` are accepted from the state. -/
def Machine.paths (M : Machine α) (A : List α) (m : Nat) (s : List Int) : Nat := (wordsOver A m).countP (M.runs s)

theorem countP_words_succ (P : List α → Bool) (m : Nat) :
    (wordsOver A (m + 1)).countP P = (A.map fun a => (wordsOver A m).countP fun v => P (a :: v)).sum := by
  simp only [wordsOver, List.countP_flatMap, Function.comp_def, List.countP_map]

theorem countP_words_add (m : Nat) : ∀ (k : Nat) (P : List α → List α → Bool),
    (wordsOver A (m + k)).countP (fun w => P (w.take k) (w.drop k)) =
      ((wordsOver A k).map fun u => (wordsOver A m).countP (P u)).sum
  | 0, P => by simp [wordsOver]
  | k + 1, P => by
    rw [← Nat.add_assoc, countP_words_succ, wordsOver]
    simp only [List.take_succ_cons, List.drop_succ_cons, fun a => countP_words_add m k fun u => P (a :: u)]
    generalize wordsOver A k = us, wordsOver A m = vs
    induction A <;> simp_all [Function.comp_def]

theorem of_mem_wordsOver : ∀ {m : Nat} {w : List α}, w ∈ wordsOver A m → w.length = m ∧ ∀ x ∈ w, x ∈ A
  | 0, w, h => by simp_all [wordsOver]
  | m + 1, w, h => by
    simp only [wordsOver, List.mem_flatMap, List.mem_map] at h
    obtain ⟨a, letter, v, member, rfl⟩ := h
    simpa [letter] using of_mem_wordsOver member

/-! ## The table of states -/

/-- Where some letters lead. Each is a digit of `targets`: 0 for a dead state, or 1 more than the number of an entry. -/
structure Entry where
  state : List Int
  kind : Nat
  targets : Nat

structure Table where
  /-- The inputs of each letter that meets the machine's demands. -/
  letters : List (List Int)
  /-- In pages of 32. -/
  entries : List (List Entry)
  base : Nat
  /-- For each kind, whether it accepts, and the kinds of the live states that follow. -/
  kinds : List (Bool × List Nat)
  /-- Where the first letters lead, and the kinds of those states. -/
  openings : Nat × List Nat

namespace Table
variable {T : Table}

def entry (T : Table) (t : Nat) : Option Entry := T.entries[t / 32]?.bind (·[t % 32]?)

def kind (T : Table) (c : Nat) : Bool × List Nat := T.kinds.getD c (false, [])

def same (xs : List Int) : List Int → Bool :=
  xs.rec (fun ys => ys.rec true fun _ _ _ => false) fun x _ rest ys =>
    ys.rec false fun y ys _ => (decide (x = y)).rec false (rest ys)

theorem eq_of_same : ∀ {xs ys}, same xs ys = true → xs = ys
  | [], [], _ => rfl
  | x :: xs, y :: ys, h => by
    by_cases first : x = y <;> simp only [same, first, decide_true, decide_false, Bool.false_eq_true] at h
    rw [first, @eq_of_same xs ys h]

/-- Whether `next` takes the members of a list to the `targets`, of which the live ones are of these kinds. -/
def leads (T : Table) (vital : Nat) (next : γ → List Int) (xs : List γ) : Nat → List Nat → Bool :=
  xs.rec (fun _ kinds => kinds.isEmpty) fun x _ rest targets kinds =>
    (targets.mod T.base).rec ((alive vital (next x)).rec (rest (targets.div T.base) kinds) false) fun t _ =>
      kinds.rec false fun c kinds _ => (T.entry t).rec false fun e =>
        (e.kind.beq c).rec false ((same (next x) e.state).rec false (rest (targets.div T.base) kinds))

def added (f : Nat → Nat) (cs : List Nat) : Nat := cs.rec 0 fun c _ rest => (f c).add rest

/-- How many words of length `m` a kind accepts. -/
def ways (T : Table) (m : Nat) : Nat → Nat := m.rec (fun c => (T.kind c).1.toNat) fun _ less c => added less (T.kind c).2

def total (T : Table) (m : Int) : Int := added (T.ways m.toNat) T.openings.2

def fits (T : Table) (M : Machine α) (A : List α) (head : Int) : Bool :=
  (A.map M.view).filter (alive M.demands) == T.letters &&
    T.leads M.vital M.start (words head A) T.openings.1 T.openings.2 &&
    T.entries.all fun page => page.all fun ⟨s, c, targets⟩ =>
      alive M.vital s && M.accept s == (T.kind c).1 &&
        feeding (fun f => T.leads M.vital (feed M.inputs f) T.letters targets (T.kind c).2) M.registers M.following s

theorem sum_of_leads {vital next} {f : List Int → Nat} {g : Nat → Nat} (dead : ∀ s, alive vital s = false → f s = 0)
    (live : ∀ page ∈ T.entries, ∀ e ∈ page, f e.state = g e.kind) {xs : List γ} {targets kinds}
    (h : T.leads vital next xs targets kinds = true) : (xs.map fun x => f (next x)).sum = added g kinds := by
  induction xs generalizing targets kinds with
  | nil => cases List.isEmpty_iff.1 h; rfl
  | cons x xs ih =>
    simp only [leads] at h ih
    rw [List.map_cons, List.sum_cons]
    generalize targets.mod T.base = digit at h
    obtain _ | t := digit
    · cases lives : alive vital (next x) <;> simp only [rec_zero, lives, Bool.false_eq_true] at h
      rw [dead _ lives, ih h, Nat.zero_add]
    obtain _ | ⟨c, kinds⟩ := kinds
    · cases h
    obtain found | ⟨e, found⟩ := (T.entry t).eq_none_or_eq_some <;> simp only [found, Bool.false_eq_true] at h
    cases kind : e.kind.beq c <;> cases state : same (next x) e.state <;> simp only [kind, state, Bool.false_eq_true] at h
    obtain ⟨page, paged, listed⟩ := Option.bind_eq_some_iff.1 found
    rw [ih h, eq_of_same state, live page (List.mem_of_getElem? paged) e (List.mem_of_getElem? listed),
      Nat.eq_of_beq_eq_true kind]
    rfl

theorem paths_dead (m : Nat) (s : List Int) (h : alive M.vital s = false) : M.paths A m s = 0 :=
  List.countP_eq_zero.2 fun _ _ runs => by simp [Machine.alive_of_runs runs] at h

theorem paths_eq {head : Int} (h : T.fits M A head = true) (m : Nat) :
    ∀ page ∈ T.entries, ∀ e ∈ page, M.paths A m e.state = T.ways m e.kind := by
  simp only [fits, feeding_eq, Bool.and_eq_true, List.all_eq_true, beq_iff_eq] at h
  induction m with intro page paged e listed <;> have ⟨⟨lives, accepts⟩, leads⟩ := h.2 page paged e listed
  | zero =>
    simp only [Machine.paths, wordsOver, List.countP_singleton, Machine.runs, lives, accepts, ways, rec_zero]
    cases (T.kind e.kind).1 <;> rfl
  | succ m ih =>
    refine Eq.trans ?_ (sum_of_leads (paths_dead m) ih leads)
    simp only [Machine.paths, countP_words_succ, Machine.runs, lives, Bool.true_and, ← h.1.1, Machine.step]
    clear h ih leads
    generalize wordsOver A m = vs, M.runs = runs
    induction A with
    | nil => rfl
    | cons a A ih => cases met : alive M.demands (M.view a) <;> simp [met, ih]

theorem cast_added (f : Nat → Nat) (cs : List Nat) : (added f cs : Int) = (cs.map fun c => (f c : Int)).sum := by
  induction cs with
  | nil => rfl
  | cons c cs ih => rw [List.map_cons, List.sum_cons, ← ih]; rfl

/-- Whether the numbers of every kind obey `q` at length `order`. -/
def obeys (T : Table) (order : Nat) (q : List (Int × Int)) : Bool :=
  q.all (fun t => 0 < t.2 ∧ t.2 ≤ order) && (List.range T.kinds.length).all fun c =>
    (T.ways order c : Int) = weighted (fun m => (T.ways m.toNat c : Int)) order q

theorem ways_recur {order q} (h : T.obeys order q = true) (m c : Nat) :
    (T.ways (order + m) c : Int) = weighted (fun m => (T.ways m.toNat c : Int)) (order + m : Nat) q := by
  simp only [obeys, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq, List.mem_range] at h
  induction m generalizing c with
  | zero =>
    refine Decidable.byCases (h.2 c) fun beyond => ?_
    have none (m) : T.ways m c = 0 := by cases m <;> simp [ways, kind, added, List.getElem?_eq_none (Nat.not_lt.1 beyond)]
    simpa [none] using (weighted_sum (r := q) (fun (_ : Nat) _ => 0) []).symm
  | succ m ih =>
    refine (cast_added (T.ways (order + m)) _).trans ?_
    simp only [ih]
    rw [← weighted_sum fun c m => (T.ways m.toNat c : Int)]
    refine weighted_congr fun t member => (cast_added ..).symm.trans ?_
    have := h.1 t member
    rw [show ((order + (m + 1) : Nat) - t.2 : Int).toNat = ((order + m : Nat) - t.2 : Int).toNat + 1 by omega]
    rfl

theorem total_recurs {order q} (h : T.obeys order q = true) : Recurs T.total order q := by
  unfold total
  simp only [cast_added]
  refine Recurs.sum (g := fun c m => (T.ways m.toNat c : Int)) fun c _ n hn => ?_
  obtain ⟨m, rfl⟩ : ∃ m : Nat, n = (order + m : Nat) := ⟨(n - order).toNat, by omega⟩
  exact ways_recur h m c

end Table

/-! ## Counts -/

/-- From `first` on, the table gives the sequence. -/
def Counts (a : Int → Int) (first : Int) (T : Table) : Prop := ∀ n, first ≤ n → a n = T.total (n - first)

section
variable [Inhabited α] {a : Int → Int} {first : Int} {T : Table} {P : Int → List α → Bool} (A : List α) (head : Int)
  (size : Int → Int) (M : Machine α) (state : Int → List α → Int → List Int)
  (meaning : ∀ n, first ≤ n → a n = count (words (size n) A) (P n)) (sizes : ∀ n, 0 ≤ head ∧ size n = n - first + head)
  (follows : ∀ n w, (∀ x ∈ w, x ∈ A) → len w = size n → first ≤ n → Follows M head w (P n w) (state n w))
include meaning sizes follows

/-- The words have `head` letters when `n` is `first`. -/
theorem count_eq_paths (n : Int) (hn : first ≤ n) :
    a n = (((words head A).map fun u => M.paths A (n - first).toNat (M.start u)).sum : Nat) := by
  have ⟨natural, length⟩ := sizes n
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le natural
  rw [meaning n hn, count, words, show (size n).toNat = (n - first).toNat + k by omega]
  refine congrArg _ (Eq.trans (List.countP_congr fun w member => ?_) (countP_words_add _ k fun u => M.runs (M.start u)))
  have ⟨long, letters⟩ := of_mem_wordsOver member
  have h := follows n w letters (by simp only [len]; omega) hn
  rw [h.runs k (Nat.le_refl k) (by omega), h.first]
  rfl

theorem counts (fits : T.fits M A head = true) : Counts a first T := fun n hn => by
  have opens := (Bool.and_eq_true_iff.1 (Bool.and_eq_true_iff.1 fits).1).2
  rw [count_eq_paths A head size M state meaning sizes follows n hn, Table.total,
    ← Table.sum_of_leads (Table.paths_dead _) (Table.paths_eq fits _) opens]

end

/-- Any recurrence `r` follows from the table's own, `q`, once it holds at enough places. -/
theorem recurs (a : Int → Int) (first start stop : Int) (r vs q : List (Int × Int)) (order : Nat) (T : Table)
    (h : Counts a first T)
    (check : let value n := if n < first then a n else T.total (n - first)
      T.obeys order q = true ∧ (first + order ≤ stop ∧ start + order ≤ stop ∧ ∀ t ∈ r, first + order + t.2 ≤ stop) ∧
        (∀ n ∈ range start (stop - 1), value n = weighted value n r) ∧ ∀ t ∈ vs, value t.1 = t.2) :
    Recurs a start r ∧ Values a vs := by
  have same : (fun n => if n < first then a n else T.total (n - first)) = a :=
    funext fun n => by split; rfl; exact (h n (by omega)).symm
  simp only [same] at check
  simp only [congrFun same] at check
  obtain ⟨obeys, ⟨late, room, reach⟩, early, values⟩ := check
  have lags : ∀ t ∈ q, 0 < t.2 ∧ t.2 ≤ order := by simpa using (Bool.and_eq_true_iff.1 obeys).1
  have own : Recurs a (first + order) q := fun n hn => by
    rw [h n (by omega), Table.total_recurs obeys _ (by omega)]
    refine weighted_congr fun t member => ?_
    have := lags t member
    rw [h _ (by omega)]; congr 1; omega
  refine ⟨Recurs.unique (start := stop) (fun n _ => own n (by omega)) (own.combined reach) ?_ ?_, values_iff.2 values⟩
  · exact fun t member => have := lags t member; by omega
  · exact fun n low high => early n (mem_range.2 ⟨low, high⟩)

/-- A condition holds of every word if none fails it. -/
theorem every_word {W : Int → List (List α)} {start : Int} {P : Int → List α → Prop} [∀ n, DecidablePred (P n)]
    (h : let failures n := count (W n) fun w => decide ¬P n w; Recurs failures start [] ∧ Values failures []) :
    ∀ n, start ≤ n → ∀ w ∈ W n, P n w := fun n hn => by
  simpa [count, weighted] using h.1 n hn

theorem by_condition {C P : Prop} {_ : Decidable C} (c : C) (p : P) : if C then P else False := (if_pos c).mpr p

end Lakatos.Words

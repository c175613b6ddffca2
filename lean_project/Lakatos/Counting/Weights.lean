import Lakatos.Counting.Reading
import Lakatos.Laws.Powers

/-!
# Words with weights

The sum of a weight over the words that a machine accepts, where its last registers give the weight too. A product over the
letters is one more fold, and a power of a count is such a product.
-/

noncomputable section
namespace Lakatos.Words

variable {α : Type} {xs ys : List α} {f : α → Int} {a b c : Int}

/-! ## Rules for products -/

theorem fold_prod : Fold (fun _ xs f => listProd (xs.map f)) (· * · : Int → Int → Int) 1 :=
  ⟨fun _ _ => rfl, fun _ _ _ _ => rfl, Int.mul_assoc, Int.one_mul, Int.mul_one⟩

theorem over_prod (same : xs = ys) : listProd (xs.map f) = listProd (ys.map f) := same ▸ rfl

theorem spanned_prod {f : Int → Int} : prod a b f = listProd ((range a b).map f) := by
  unfold prod range
  induction (b + 1 - a).toNat with
  | zero => rfl
  | succ n ih =>
    rw [prodFrom, ih, List.range_succ, List.map_append, fold_prod.append]
    exact congrArg _ (Int.mul_one _).symm

theorem prod_members {ns : List Int} : listProd ns = listProd (ns.map fun x => x) := by simp

theorem power_add (ha : 0 ≤ a) (hb : 0 ≤ b) : pow c (a + b) = pow c a * pow c b := pow_add c ha hb

theorem power_sum (h : ∀ x, 0 ≤ f x) : pow c (xs.map f).sum = listProd (xs.map fun x => pow c (f x)) := by
  induction xs with
  | nil => exact pow_zero c
  | cons x xs ih => exact (pow_add c (h x) (natural_sum h)).trans (congrArg _ ih)

/-! ## Counts and sums in one form -/

def weighed (xs : List α) (P : α → Bool) (f : α → Int) : Int := (xs.map fun x => if P x then f x else 0).sum

theorem weighed_filter {P : α → Bool} : ((xs.filter P).map f).sum = weighed xs P f :=
  Eq.trans (by simp) (fold_sum.filter (P := (P · = true)))

theorem weighed_count {P : α → Bool} : count xs P = weighed xs P fun _ => 1 := as_sum fun _ => rfl

theorem weighed_length {P : α → Bool} : len (xs.filter P) = weighed xs P fun _ => 1 := len_members.trans weighed_filter

theorem weighed_all : (xs.map f).sum = weighed xs (fun _ => true) f := rfl

/-! ## The total weight of the words that a state accepts -/

variable {M : Machine α} {A : List α} {weight : List Int → Int} {s : List Int}

def Machine.after (M : Machine α) (s : List Int) (v : List α) : List Int := v.foldl (fun s x => M.step s (M.view x)) s

def Machine.total (M : Machine α) (weight : List Int → Int) (A : List α) (m : Nat) (s : List Int) : Int :=
  weighed (wordsOver A m) (M.runs s) fun v => weight (M.after s v)

private theorem sum_words_succ (g : List α → Int) (m : Nat) :
    ((wordsOver A (m + 1)).map g).sum = (A.map fun x => ((wordsOver A m).map fun v => g (x :: v)).sum).sum :=
  fold_sum.flatmap.trans (fold_sum.congr fun _ _ => fold_sum.map)

private theorem sum_words_add (m : Nat) : ∀ (k : Nat) (g : List α → List α → Int),
    ((wordsOver A (m + k)).map fun w => g (w.take k) (w.drop k)).sum =
      ((wordsOver A k).map fun u => ((wordsOver A m).map (g u)).sum).sum
  | 0, g => by simp [wordsOver]
  | k + 1, g => by
    rw [← Nat.add_assoc, sum_words_succ, sum_words_succ]
    exact fold_sum.congr fun x _ => sum_words_add m k fun u => g (x :: u)

private theorem weighed_nothing {P : α → Bool} (h : ∀ x, P x = false) : weighed xs P f = 0 := by
  induction xs <;> simp_all [weighed]

theorem Machine.total_dead (m : Nat) (h : alive M.vital s = false) : M.total weight A m s = 0 :=
  weighed_nothing fun _ => Bool.eq_false_iff.2 fun runs => by simp [Machine.alive_of_runs runs] at h

theorem Machine.total_zero (lives : alive M.vital s) : M.total weight A 0 s = if M.accept s then weight s else 0 := by
  simp [Machine.total, weighed, wordsOver, Machine.runs, Machine.after, lives]

theorem Machine.total_succ (m : Nat) (lives : alive M.vital s) :
    M.total weight A (m + 1) s = ((((A.map M.view).filter (alive M.demands)).map (M.step s)).map (M.total weight A m)).sum := by
  rw [List.map_map, weighed_filter, Machine.total, weighed, sum_words_succ, weighed, List.map_map]
  refine fold_sum.congr fun x _ => ?_
  cases met : alive M.demands (M.view x) <;> simp only [Machine.runs, lives, met, Function.comp_apply]
  · exact weighed_nothing (f := fun v => weight (M.after s (x :: v))) fun _ => rfl
  · rfl

variable [Inhabited α]

theorem Follows.after {head : Nat} {w verdict state} (h : Follows M head w verdict state) (p : Nat) (low : head ≤ p)
    (high : p ≤ w.length) : state (len w) = M.after (state p) (w.drop p) := by
  by_cases more : p < w.length
  · have next := h.next p (by omega) (by simpa [len])
    rw [show nth w p = w[p] by simp [nth, more]] at next
    rw [h.after (p + 1) (by omega) more, List.drop_eq_getElem_cons more, Int.natCast_succ, next]
    rfl
  · obtain rfl : p = w.length := by omega
    rw [List.drop_length]
    rfl
termination_by w.length - p

/-- As `count_eq_paths`, where the last state also gives the weight `g n w`. -/
theorem weighed_eq_total {a : Int → Int} {first head : Int} {size : Int → Int} {P : Int → List α → Bool}
    {g : Int → List α → Int} {state : Int → List α → Int → List Int}
    (meaning : ∀ n, first ≤ n → a n = weighed (words (size n) A) (P n) (g n))
    (follows : ∀ n w, (∀ x ∈ w, x ∈ A) → len w = size n → first ≤ n →
      Follows M head w (P n w) (state n w) ∧ ∀ p, p = len w → g n w = weight (state n w p))
    (n : Int) (m : Nat) (hn : first ≤ n) (natural : 0 ≤ head) (length : size n = m + head) :
    a n = (((words head A).map M.start).map (M.total weight A m)).sum := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le natural
  rw [meaning n hn, words, show (size n).toNat = m + k by omega, List.map_map]
  refine Eq.trans (fold_sum.congr fun w member => ?_)
    (sum_words_add _ k fun u v => if M.runs (M.start u) v then weight (M.after (M.start u) v) else 0)
  have ⟨long, letters⟩ := of_mem_wordsOver member
  have ⟨h, weighs⟩ := follows n w letters (by simp only [len]; omega) hn
  rw [h.runs k (Nat.le_refl k) (by omega), weighs _ rfl, h.after k (Nat.le_refl k) (by omega), h.first]
  rfl

end Lakatos.Words

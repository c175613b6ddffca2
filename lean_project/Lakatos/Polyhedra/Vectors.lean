import Lakatos.Integers.Loops
import Lakatos.Polyhedra.Totals

/-!
# Lists of integers, for the kernel

A list stands for a vector that goes on with zeros. It serves as a direction, as the coefficients of a linear form, and
as those of a polynomial.
-/

namespace Lakatos.Polyhedra

def dot : List Int → Point → Int
  | [], _ => 0
  | c :: a, x => c * x 0 + dot a (without 0 x)

noncomputable section

/-- `a + b`, in a third of the kernel's steps. -/
def plus (a b : Int) : Int :=
  a.rec
    (fun m => b.rec (fun n => .ofNat (Nat.add m n))
      fun n => (Nat.ble m n).rec (.ofNat (Nat.sub m (Nat.succ n))) (.negSucc (Nat.sub n m)))
    fun m => b.rec (fun n => (Nat.ble n m).rec (.ofNat (Nat.sub n (Nat.succ m))) (.negSucc (Nat.sub m n)))
      fun n => .negSucc (Nat.succ (Nat.add m n))

def minusOf (n : Nat) : Int := n.rec (.ofNat n) fun k _ => .negSucc k

def times (a b : Int) : Int :=
  a.rec (fun m => b.rec (fun n => .ofNat (Nat.mul m n)) fun n => minusOf (Nat.mul m (Nat.succ n)))
    fun m => b.rec (fun n => minusOf (Nat.mul (Nat.succ m) n)) fun n => .ofNat (Nat.mul (Nat.succ m) (Nat.succ n))

def isZero (a : Int) : Bool := a.rec (Nat.beq (nat_lit 0)) fun _ => false

def magnitude (a : Int) : Nat := a.rec (fun n => n) Nat.succ

theorem choose_eq {α : Type} (b : Bool) (no yes : α) : (b.rec no yes : α) = if b = true then yes else no := by
  cases b <;> rfl

@[simp] theorem plus_eq (a b : Int) : plus a b = a + b := by
  cases a <;> cases b <;>
    simp only [plus, choose_eq, Nat.ble_eq, Nat.add_eq, Nat.sub_eq, Int.ofNat_eq_natCast] <;> (try split) <;> omega

@[simp] theorem times_eq (a b : Int) : times a b = a * b := by
  have same (n : Nat) : minusOf n = Int.negOfNat n := by cases n <;> rfl
  cases a <;> cases b <;> first | rfl | exact same _

@[simp] theorem isZero_iff {a : Int} : isZero a = true ↔ a = 0 := by
  cases a <;> simp [isZero] <;> omega

theorem magnitude_eq (a : Int) : magnitude a = a.natAbs := by cases a <;> rfl

def added (a : List Int) : List Int → List Int :=
  a.rec (fun b => b) fun c a rest b => b.rec (c :: a) fun d b _ => plus c d :: rest b

def scaled (c : Int) (a : List Int) : List Int := (Int.beq' c (.ofNat 1)).rec (a.rec [] fun d _ rest => times c d :: rest) a

def inner (a : List Int) : List Int → Int :=
  a.rec (fun _ => .ofNat 0) fun c _ rest b => b.rec (.ofNat 0) fun d b _ => plus (times c d) (rest b)

def erased (a : List Int) : Nat → List Int := a.rec (fun _ => []) fun c a rest i => i.rec a fun j _ => c :: rest j

def padded (n : Nat) (a : List Int) : List Int := n.rec a fun _ rest => .ofNat 0 :: rest

/-- The greatest common divisor of the entries. -/
def content (a : List Int) : Nat :=
  a.rec 0 fun c _ rest => (Nat.beq (magnitude c) (nat_lit 1)).rec (Nat.gcd (magnitude c) rest) (nat_lit 1)

def allZero (a : List Int) : Bool := a.rec true fun c _ rest => (isZero c).rec false rest

/-- The dictionary order. -/
def compared (a : List Int) : List Int → Ordering :=
  a.rec (fun b => b.rec .eq fun _ _ _ => .lt)
    fun c _ rest b => b.rec .gt fun d b _ => (Int.beq' c d).rec ((Int.ble' c d).rec .gt .lt) (rest b)

/-- A vector written as one numeral, which Lean reads at once. Its last six bits give the width of a digit, and the
digits 0, 1, 2, 3, … stand for 0, -1, 1, -2, …. -/
def unpacked (code : Nat) : List Int :=
  let base := Nat.pow 2 (Nat.mod code 64)
  Nat.rec (motive := fun _ => Nat → List Int) (fun _ => [])
    (fun _ rest n => (Nat.beq n (nat_lit 0)).rec
      ((Nat.beq (Nat.mod n (nat_lit 2)) (nat_lit 0)).rec (Int.negSucc (Nat.div (Nat.mod n base) (nat_lit 2)))
        (Int.ofNat (Nat.div (Nat.mod n base) (nat_lit 2))) :: rest (Nat.div n base)) [])
    (Nat.log2 code) (Nat.div code 64)

variable {a b : List Int} {x : Point}

theorem dot_added : dot (added a b) x = dot a x + dot b x := by
  induction a generalizing b x with
  | nil => exact (Int.zero_add _).symm
  | cons c a ih =>
    cases b with
    | nil => exact (Int.add_zero _).symm
    | cons d b => show dot (plus c d :: added a b) x = _; simp only [dot, ih, plus_eq]; grind only

theorem dot_scaled {c : Int} : dot (scaled c a) x = c * dot a x := by
  rw [scaled, choose_eq]
  split
  · simp_all
  · induction a generalizing x <;> simp only [dot, times_eq] at * <;> grind only

theorem inner_eq : inner a b = dot a (entry 0 b) := by
  induction a generalizing b with
  | nil => rfl
  | cons c a ih =>
    cases b with
    | nil => show 0 = c * 0 + dot a (entry 0 []); rw [← ih]; cases a <;> simp [inner]
    | cons d b => show plus (times c d) (inner a b) = c * d + dot a (entry 0 b); simp [ih]

theorem within_entry {k : Nat} (h : a.length ≤ k) : Within k (entry 0 a) := fun j high => by
  induction a generalizing k j with
  | nil => rfl
  | cons c a ih =>
    obtain _ | j := j
    · simp at h; omega
    · exact ih (Nat.le_refl _) j (by simp at h; omega)

theorem dot_along {v : Point} {c : Int} : dot a (fun j => x j + c * v j) = dot a x + c * dot a v := by
  induction a generalizing x v with
  | nil => simp [dot]
  | cons d a ih => show d * _ + dot a (fun j => without 0 x j + c * without 0 v j) = _; simp only [dot, ih]; grind only

theorem dot_insertAt {i : Nat} {y : Int} : dot a (insertAt i y x) = entry 0 a i * y + dot (erased a i) x := by
  induction a generalizing i x with
  | nil => simp [dot, erased]
  | cons c a ih =>
    cases i with
    | zero => rw [dot, insertAt_self, without_insertAt]; rfl
    | succ i =>
      have tail : without 0 (insertAt (i + 1) y x) = insertAt i y (without 0 x) := by funext j; grind [without, insertAt]
      show _ = entry 0 a i * y + dot (c :: erased a i) x
      rw [dot, dot, tail, ih, show insertAt (i + 1) y x 0 = x 0 by simp [insertAt]]; omega

theorem dot_origin : dot a origin = 0 := by
  induction a with
  | nil => rfl
  | cons c a ih => show c * 0 + dot a origin = 0; omega

theorem dot_allZero (h : allZero a = true) : dot a x = 0 := by
  induction a generalizing x with
  | nil => rfl
  | cons c a ih =>
    have h := and'_iff.1 h
    rw [dot, isZero_iff.1 h.1, ih h.2]; omega

theorem content_dvd : ∀ c ∈ a, (content a : Int) ∣ c := by
  induction a with
  | nil => nofun
  | cons d a ih =>
    have : content (d :: a) = if Nat.beq (magnitude d) 1 = true then 1 else Nat.gcd (magnitude d) (content a) := choose_eq ..
    rw [this, magnitude_eq]
    split
    · exact fun c _ => Int.one_dvd c
    · exact List.forall_mem_cons.2 ⟨Int.ofNat_dvd_left.2 (Nat.gcd_dvd_left ..),
        fun c h => Int.dvd_trans (Int.ofNat_dvd.2 (Nat.gcd_dvd_right ..)) (ih c h)⟩

theorem dot_divided {g : Int} (h : ∀ c ∈ a, g ∣ c) : dot a x = g * dot (a.map (· / g)) x := by
  induction a generalizing x with
  | nil => simp [dot]
  | cons c a ih =>
    have h := List.forall_mem_cons.1 h
    rw [List.map, dot, dot, ih h.2, Int.mul_add, ← Int.mul_assoc, Int.mul_ediv_cancel' h.1]

theorem eq_of_compared (h : compared a b = .eq) : a = b := by
  induction a generalizing b with
  | nil => cases b <;> first | rfl | cases h
  | cons c a ih =>
    obtain _ | ⟨d, b⟩ := b
    · cases h
    have h : (Int.beq' c d).rec ((Int.ble' c d).rec .gt .lt) (compared a b) = Ordering.eq := h
    simp only [choose_eq, Int.beq'_eq] at h
    have := @ih b
    grind only

end
end Lakatos.Polyhedra

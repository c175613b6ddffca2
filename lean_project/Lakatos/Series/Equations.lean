import Lakatos.Series.Ring

/-! # `fix` and `solve` solve their equations -/

namespace Lakatos.Series
open Lean.Grind

variable {a b c d : Series} {F : Series → Series} {n k : Nat}

/-- The first `n` coefficients are the same. -/
def Agree (n : Nat) (a b : Series) : Prop := ∀ k < n, a.get k = b.get k

theorem Agree.refl (n : Nat) (a : Series) : Agree n a a := fun _ _ => rfl

theorem Agree.add (p : Agree n a b) (q : Agree n c d) : Agree n (a + c) (b + d) := fun k h => by
  rw [get_add, get_add, p k h, q k h]

theorem Agree.mul (p : Agree n a b) (q : Agree n c d) : Agree n (a * c) (b * d) := fun _ _ =>
  sumSplits_congr fun i j _ => by rw [p i (by omega), q j (by omega)]

theorem Agree.X_mul (p : Agree n a b) : Agree (n + 1) (X * a) (X * b) := fun k _ => by
  rw [get_X_mul, get_X_mul]; split
  · rfl
  · exact p _ (by omega)

/-- Only one term of a product's coefficient `n` has a factor's coefficient `n` in it. -/
theorem Agree.get_mul (p : Agree n b c) (a : Series) :
    (a * b).get n = (a * c).get n + a.get 0 * (b.get n - c.get n) := by
  cases n with
  | zero => simp only [get_mul_zero]; grind only
  | succ n => rw [get_mul_succ, get_mul_succ, (Agree.refl _ (shifted 1 a)).mul p n (by omega)]; grind only

theorem get_firstTerms : (firstTerms F n).get k = if k < n then (fix F).get k else 0 := by
  induction n with
  | zero => exact get_zero
  | succ n ih =>
    show (if k = n then (fix F).get n else (firstTerms F n).get k) = _
    grind

theorem agree_firstTerms (F : Series → Series) (n : Nat) : Agree n (fix F) (firstTerms F n) := fun _ h => by
  rw [get_firstTerms, if_pos h]

/-- Each coefficient of `F a` is fixed by the earlier ones of `a`. -/
def Contracts (F : Series → Series) : Prop := ∀ n a b, Agree n a b → Agree (n + 1) (F a) (F b)

theorem Contracts.fix_eq (h : Contracts F) : fix F = F (fix F) :=
  ext fun n => (h n _ _ (agree_firstTerms F n) n (Nat.lt_succ_self n)).symm

theorem Contracts.eq_fix (h : Contracts F) (solves : a = F a) : a = fix F := by
  have (n : Nat) : Agree n a (fix F) := by
    induction n with
    | zero => nofun
    | succ n ih => rw [solves, h.fix_eq]; exact h n _ _ ih
  exact ext fun n => this (n + 1) n (Nat.lt_succ_self n)

/-! ## Systems -/

private theorem repeat_add {α : Type} (f : α → α) (i j : Nat) (x : α) :
    (i + j).repeat f x = i.repeat f (j.repeat f x) := by
  induction i with
  | zero => rw [Nat.zero_add]; rfl
  | succ i ih => rw [Nat.succ_add]; exact congrArg f ih

/-- One round of substitution. -/
def substituted (F : (Nat → Series) → List Series) (members : Nat → Series) (i : Nat) : Series := (F members).getD i 0

/-- One round loses no coefficient, and `k` rounds gain one. -/
structure Settles (k : Nat) (F : (Nat → Series) → List Series) : Prop where
  keeps : ∀ n u v, (∀ i, Agree n (u i) (v i)) → ∀ i, Agree n (substituted F u i) (substituted F v i)
  gains : ∀ n u v, (∀ i, Agree n (u i) (v i)) →
    ∀ i, Agree (n + 1) (k.repeat (substituted F) u i) (k.repeat (substituted F) v i)

variable {F : (Nat → Series) → List Series}

private theorem Settles.agree (h : Settles k F) (n : Nat) (u v : Nat → Series) :
    ∀ i, Agree n ((k * n).repeat (substituted F) u i) ((k * n).repeat (substituted F) v i) := by
  induction n with
  | zero => exact fun _ => nofun
  | succ n ih => rw [Nat.mul_succ, Nat.add_comm (k * n), repeat_add, repeat_add]; exact h.gains n _ _ ih

/-- Wherever the substitution starts, it comes to `solve`. -/
theorem Settles.agree_solve (h : Settles k F) (n : Nat) (u : Nat → Series) (i : Nat) :
    Agree n (solve k F i) ((k * n).repeat (substituted F) u i) := fun m less => by
  obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le (show m + 1 ≤ n from less)
  rw [Nat.mul_add, repeat_add]
  exact h.agree (m + 1) _ _ i m (Nat.lt_succ_self m)

theorem Settles.solve_eq (h : Settles k F) (i : Nat) : solve k F i = (F (solve k F)).getD i 0 := ext fun n => by
  have after := h.keeps _ _ _ (h.agree_solve (n + 1) fun _ => 0) i n (Nat.lt_succ_self n)
  have before := h.agree_solve (n + 1) (Nat.repeat (substituted F) 1 fun _ => 0) i n (Nat.lt_succ_self n)
  rw [← repeat_add] at before
  exact before.trans after.symm

theorem Settles.eq_solve (h : Settles k F) {u : Nat → Series} (solves : substituted F u = u) : u = solve k F := by
  have stays (m : Nat) : m.repeat (substituted F) u = u := by induction m <;> simp_all [Nat.repeat]
  funext i
  exact ext fun n => (stays _ ▸ h.agree_solve (n + 1) u i n (Nat.lt_succ_self n)).symm

end Lakatos.Series

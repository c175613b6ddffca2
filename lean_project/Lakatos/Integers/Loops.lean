/-!
# Loops for the kernel

The kernel runs a bare recursor several times faster than compiled pattern matching, and it has GMP behind `Nat.add`,
`Nat.mod` and their like. The definitions here are written for it, and are never compiled.
-/

namespace Lakatos

theorem and'_iff {a b : Bool} : a.and' b = true ↔ a = true ∧ b = true := by simp

theorem or'_iff {a b : Bool} : a.or' b = true ↔ a = true ∨ b = true := by simp

/-- Whether `p` holds of `0`, …, `n - 1`. -/
noncomputable def allBelow (n : Nat) (p : Nat → Bool) : Bool :=
  Nat.rec true (fun k rest => Bool.rec false rest (p k)) n

theorem allBelow_iff {n : Nat} {p : Nat → Bool} : allBelow n p = true ↔ ∀ k < n, p k = true := by
  induction n with
  | zero => exact ⟨nofun, fun _ => rfl⟩
  | succ n ih =>
    rw [Nat.forall_lt_succ_right, ← ih]
    show Bool.rec false (allBelow n p) (p n) = true ↔ _
    cases p n <;> simp

/-- Whether `p` holds of `a`, …, `a + n - 1`. It halves a long range, so that the stack stays shallow. -/
noncomputable def allFrom (p : Nat → Bool) (a n : Nat) : Bool :=
  Nat.rec (motive := fun _ => Nat → Nat → Bool) (fun a n => allBelow n fun k => p (Nat.add a k))
    (fun _ half a n => (half a (Nat.div n 2)).and' (half (Nat.add a (Nat.div n 2)) (Nat.sub n (Nat.div n 2))))
    (Nat.log2 (Nat.div n 64)) a n

theorem allFrom_iff {p : Nat → Bool} {a n : Nat} : allFrom p a n = true ↔ ∀ k, a ≤ k → k < a + n → p k = true := by
  unfold allFrom
  generalize Nat.log2 (Nat.div n 64) = depth
  induction depth generalizing a n with
  | zero =>
    refine allBelow_iff.trans ⟨fun h k _ _ => ?_, fun h k _ => h (a + k) (by omega) (by omega)⟩
    exact (show a + (k - a) = k by omega) ▸ h (k - a) (by omega)
  | succ depth ih =>
    refine (and'_iff.trans (and_congr (@ih a (n / 2)) (@ih (a + n / 2) (n - n / 2)))).trans ?_
    exact ⟨fun h k _ _ => if _ : k < a + n / 2 then h.1 k ‹_› ‹_› else h.2 k (by omega) (by omega),
      fun h => ⟨fun k _ _ => h k ‹_› (by omega), fun k _ _ => h k (by omega) (by omega)⟩⟩

noncomputable def powModWithin (b m fuel : Nat) : Nat → Nat :=
  Nat.rec (fun e => Nat.mod (Nat.pow b e) m)
    (fun _ high e => Nat.mod (Nat.mul (Nat.pow (high (Nat.div e 64)) 64) (Nat.pow b (Nat.mod e 64))) m) fuel

/-- `b ^ e % m`, six bits of the exponent at a time. -/
noncomputable def powMod (b e m : Nat) : Nat := powModWithin b m (Nat.div (Nat.log2 e) 6) e

theorem powMod_eq (b e m : Nat) : powMod b e m = b ^ e % m := by
  unfold powMod
  generalize Nat.div (Nat.log2 e) 6 = fuel
  induction fuel generalizing e with
  | zero => rfl
  | succ fuel ih =>
    show powModWithin b m fuel (e / 64) ^ 64 * b ^ (e % 64) % m = _
    rw [ih, Nat.mul_mod, ← Nat.pow_mod, ← Nat.mul_mod, ← Nat.pow_mul, ← Nat.pow_add, Nat.div_add_mod']

/-- Entry `i` of a list. As an `abbrev` it is unfolded before any term that it is compared with. -/
noncomputable abbrev entry {α : Type} (default : α) (xs : List α) : Nat → α :=
  xs.rec (fun _ => default) fun x _ rest i => i.rec x fun j _ => rest j

end Lakatos

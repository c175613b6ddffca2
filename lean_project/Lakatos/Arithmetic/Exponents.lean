import Lakatos.Integers.Multiplicative
import Lakatos.Laws.Roots

/-! # Numbers and conditions, one prime at a time -/

namespace Lakatos

variable {a b k n q : Int} {e f : Int → Int} {P Q c d : Int → Prop} {C D : Prop}

/-- It holds of all large integers. -/
def Large (P : Int → Prop) : Prop := ∃ N, ∀ M, N ≤ M → P M

theorem Large.beyond (n : Int) : Large (n < ·) := ⟨n + 1, fun _ h => h⟩

theorem Large.imp (h : Large P) (step : ∀ M, P M → Q M) : Large Q :=
  Exists.imp (fun _ h M large => step M (h M large)) h

theorem Large.and : Large P → Large Q → Large fun M => P M ∧ Q M
  | ⟨A, p⟩, ⟨B, q⟩ => ⟨max A B, fun M _ => ⟨p M (by omega), q M (by omega)⟩⟩

theorem Large.elim : Large P → (∀ M, P M → C) → C
  | ⟨N, h⟩, step => step N (h N (Int.le_refl N))

theorem Large.throughout {R : Int → Int → Prop} (h : ∀ d, 0 < d → d ∣ n → Large (R d)) (b : Int) :
    Large fun M => ∀ d, 0 < d → d ≤ b → d ∣ n → R d M := by
  induction b using range_induction 1 with
  | empty b _ => exact ⟨0, fun _ _ _ _ _ => by omega⟩
  | step b _ ih =>
    have last : Large fun M => b + 1 ∣ n → R (b + 1) M :=
      if divisor : b + 1 ∣ n then (h _ (by omega) divisor).imp fun _ h _ => h else ⟨0, fun _ _ h => (divisor h).elim⟩
    exact (ih.and last).imp fun M both d positive _ =>
      if same : d = b + 1 then same ▸ both.2 else both.1 d positive (by omega)

/-- `a` is positive, and each prime `p` divides it `e p` times. -/
structure Exponents (a : Int) (e : Int → Int) : Prop where
  pos : 0 < a
  eq : ∀ p, Prime p → valuation p a = e p

namespace Exponents

theorem of_pos (h : 0 < a) : Exponents a fun p => valuation p a := ⟨h, fun _ _ => rfl⟩

theorem ne_zero (h : Exponents a e) : a ≠ 0 := Int.ne_of_gt h.pos

theorem nonneg (h : Exponents a e) {p : Int} (hp : Prime p) : 0 ≤ e p := h.eq p hp ▸ valuation_nonneg p a

theorem dvd_iff (h : Exponents a e) {p : Int} (hp : Prime p) : p ∣ a ↔ 0 < e p := by
  rw [← h.eq p hp, valuation_pos_iff hp.1 h.ne_zero]

theorem beyond (h : Exponents a e) {p : Int} (hp : Prime p) (large : a < p) : e p = 0 :=
  h.eq p hp ▸ valuation_of_not_dvd fun divisor => by have := Int.le_of_dvd h.pos divisor; omega

theorem vanishes (h : Exponents a e) : Large fun p => Prime p → e p = 0 :=
  (Large.beyond a).imp fun _ large hp => h.beyond hp large

theorem one : Exponents 1 fun _ => 0 := ⟨by decide, fun _ hp => valuation_one hp.1⟩

theorem prime (h : Prime q) : Exponents q fun p => if p = q then 1 else 0 :=
  ⟨by have := h.1; omega, fun _ hp => by have := hp.valuation_prime h; omega⟩

theorem mul (ha : Exponents a e) (hb : Exponents b f) : Exponents (a * b) fun p => e p + f p :=
  ⟨Int.mul_pos ha.pos hb.pos, fun p hp => by rw [hp.valuation_mul ha.ne_zero hb.ne_zero, ha.eq p hp, hb.eq p hp]⟩

theorem pow (ha : Exponents a e) (k : Int) (hk : 0 ≤ k) : Exponents (pow a k) fun p => k * e p :=
  ⟨pow_pos ha.pos k, fun p hp => by rw [hp.valuation_pow ha.ne_zero k hk, ha.eq p hp]⟩

theorem npow (ha : Exponents a e) (k : Nat) : Exponents (a ^ k) fun p => OfNat.ofNat k * e p :=
  ha.pow k (Int.natCast_nonneg k)

theorem gcd (ha : Exponents a e) (hb : Exponents b f) : Exponents (gcd a b) fun p => min (e p) (f p) :=
  ⟨gcd_pos (.inl ha.ne_zero), fun p hp => by rw [valuation_gcd hp.1 ha.ne_zero hb.ne_zero, ha.eq p hp, hb.eq p hp]⟩

theorem lcm (ha : Exponents a e) (hb : Exponents b f) : Exponents (lcm a b) fun p => max (e p) (f p) :=
  ⟨lcm_pos ha.ne_zero hb.ne_zero, fun p hp => by rw [hp.valuation_lcm ha.ne_zero hb.ne_zero, ha.eq p hp, hb.eq p hp]⟩

theorem dvd (ha : Exponents a e) (hb : Exponents b f) : a ∣ b ↔ ∀ p, Prime p → e p ≤ f p := by
  refine ⟨fun h p hp => ha.eq p hp ▸ hb.eq p hp ▸ valuation_le_of_dvd hp.1 hb.ne_zero h, fun h => ?_⟩
  have ⟨p, hp, cases⟩ := exists_prime_of_not_dvd a b
  refine cases.resolve_right fun _ => ?_
  have := h p hp; have := ha.eq p hp; have := hb.eq p hp; have := ha.pos
  omega

theorem div (ha : Exponents a e) (hb : Exponents b f) (h : ∀ p, Prime p → f p ≤ e p) :
    Exponents (a / b) fun p => e p - f p := by
  obtain ⟨c, rfl⟩ := (hb.dvd ha).2 h
  have hc := Int.pos_of_mul_pos_right ha.pos hb.pos
  rw [Int.mul_ediv_cancel_left _ hb.ne_zero]
  exact ⟨hc, fun p hp => by have := (hb.mul (of_pos hc)).eq p hp; have := ha.eq p hp; omega⟩

end Exponents

/-- `C` says that `c` holds of every prime, and only finitely many can fail it. -/
structure Locally (C : Prop) (c : Int → Prop) : Prop where
  iff : C ↔ ∀ p, Prime p → c p
  large : Large fun p => Prime p → c p

namespace Locally

theorem congr (h : Locally C c) (same : D ↔ C) : Locally D c := ⟨same.trans h.iff, h.large⟩

theorem and (h : Locally C c) (k : Locally D d) : Locally (C ∧ D) fun p => c p ∧ d p :=
  ⟨by simp only [h.iff, k.iff, imp_and, forall_and], (h.large.and k.large).imp fun _ both hp => ⟨both.1 hp, both.2 hp⟩⟩

theorem equivalent (h : Locally C c) (k : Locally D d) (same : ∀ p, Prime p → (c p ↔ d p)) : C ↔ D :=
  h.iff.trans (.trans (forall_congr' fun p => imp_congr_right (same p)) k.iff.symm)

theorem dvd (ha : Exponents a e) (hb : Exponents b f) : Locally (a ∣ b) fun p => e p ≤ f p :=
  ⟨ha.dvd hb, ha.vanishes.imp fun _ zero hp => zero hp ▸ hb.nonneg hp⟩

theorem eq (ha : Exponents a e) (hb : Exponents b f) : Locally (a = b) fun p => e p = f p := by
  have both := (dvd ha hb).and (dvd hb ha)
  simp only [← Int.le_antisymm_iff] at both
  exact both.congr ⟨fun same => same ▸ ⟨Int.dvd_refl a, Int.dvd_refl a⟩,
    fun h => Int.dvd_antisymm (Int.le_of_lt ha.pos) (Int.le_of_lt hb.pos) h.1 h.2⟩

theorem not_dvd (hq : Prime q) (ha : Exponents a e) : Locally (¬q ∣ a) fun p => p = q → e p = 0 := by
  have := ha.nonneg hq
  refine ⟨?_, ha.vanishes.imp fun _ zero hp _ => zero hp⟩
  rw [ha.dvd_iff hq]
  exact ⟨fun _ _ _ same => same ▸ by omega, fun h => by have := h q hq rfl; omega⟩

theorem natural_square (ha : Exponents a e) : Locally (∃ k, 0 ≤ k ∧ a = k ^ 2) fun p => e p % 2 = 0 := by
  refine ⟨⟨fun ⟨k, _, square⟩ p hp => ?_, fun h => exists_root 2 (Int.le_of_lt ha.pos) fun p hp _ => ?_⟩,
    ha.vanishes.imp fun _ zero hp => by rw [zero hp]; rfl⟩
  · have : k ≠ 0 := fun zero => ha.ne_zero (by rw [square, zero]; rfl)
    rw [← ha.eq p hp, square, ((Exponents.of_pos (a := k) (by omega)).npow 2).eq p hp]
    exact Int.mul_emod_right 2 _
  · exact ha.eq p hp ▸ Int.dvd_of_emod_eq_zero (h p hp)

theorem square (ha : Exponents a e) : Locally (∃ k, a = k ^ 2) fun p => e p % 2 = 0 :=
  (natural_square ha).congr
    ⟨fun ⟨k, h⟩ => if _ : 0 ≤ k then ⟨k, ‹_›, h⟩ else ⟨-k, by omega, h.trans (by algebra)⟩, fun ⟨k, h⟩ => ⟨k, h.2⟩⟩

theorem isqrt_square (ha : Exponents a e) : Locally (a = isqrt a ^ 2) fun p => e p % 2 = 0 := by
  refine (natural_square ha).congr ⟨fun h => ⟨_, Int.natCast_nonneg _, h⟩, fun ⟨k, natural, h⟩ => ?_⟩
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le natural
  have root : (k * k).sqrt = k := by
    have := Nat.mul_self_le_mul_self_iff.1 (Nat.sqrt_le (k * k))
    have := Nat.mul_self_lt_mul_self_iff.1 (Nat.lt_succ_sqrt (k * k))
    omega
  rw [h, isqrt, ← Int.natCast_pow, Int.toNat_natCast, Nat.pow_two, root, ← Nat.pow_two, Int.natCast_pow]

end Locally

end Lakatos

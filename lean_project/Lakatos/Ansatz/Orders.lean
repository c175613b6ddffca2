/-!
# Sequences that obey a linear recurrence with constant coefficients

A sequence has `Order d` if it lies in a space that `d` sequences span and that shifting keeps. It is then `0` once its
first `d` terms are. Sums, products, partial sums, convolutions and binomial transforms have such orders too, which
follow from those of their parts: the recurrence itself is never needed.
-/

namespace Lakatos.Ansatz

variable {f g : Nat → Rat} {gs hs : List (Nat → Rat)} {d e : Nat}

/-- `f 0 + ⋯ + f (n - 1)`. -/
def total (f : Nat → Rat) : Nat → Rat
  | 0 => 0
  | n + 1 => total f n + f n

def convolved (f g : Nat → Rat) (n : Nat) : Rat := total (fun k => f k * g (n - k)) (n + 1)

/-- Row `n` of the triangle in which each entry is the sum of two above it. It begins with the binomial transform. -/
def row (f : Nat → Rat) : Nat → Nat → Rat
  | 0, k => f k
  | n + 1, k => row f n k + row f n (k + 1)

theorem total_congr {n : Nat} (h : ∀ k < n, f k = g k) : total f n = total g n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [total, total, h n (by omega), ih fun k _ => h k (by omega)]

def Linear (T : (Nat → Rat) → Nat → Rat) : Prop := ∀ c f g n, T (fun k => c * f k + g k) n = c * T f n + T g n

theorem linear_total : Linear total := fun c f g n => by
  induction n <;> simp only [total] <;> grobner

theorem linear_row (j : Nat) : Linear fun f n => row f n j := fun c f g n => by
  induction n generalizing j with
  | zero => rfl
  | succ n ih => simp only [row, ih]; grobner

theorem row_succ (f : Nat → Rat) (n j : Nat) : row f n (j + 1) = row (fun k => f (k + 1)) n j := by
  induction n generalizing j <;> simp only [row, *]

inductive Span (gs : List (Nat → Rat)) : (Nat → Rat) → Prop
  | zero : Span gs fun _ => 0
  | mem {g : Nat → Rat} : g ∈ gs → Span gs g
  | comb (c : Rat) {f g : Nat → Rat} : Span gs f → Span gs g → Span gs fun n => c * f n + g n

namespace Span

theorem congr (h : Span gs f) (same : ∀ n, f n = g n) : Span gs g := funext same ▸ h

theorem add (hf : Span gs f) (hg : Span gs g) : Span gs fun n => f n + g n :=
  (comb 1 hf hg).congr fun _ => by rw [Rat.one_mul]

theorem scale (c : Rat) (h : Span gs f) : Span gs fun n => c * f n := (comb c h zero).congr fun _ => Rat.add_zero _

theorem image (h : Span gs f) (T) (linear : Linear T) (each : ∀ g ∈ gs, Span hs (T g)) : Span hs (T f) := by
  induction h with
  | zero =>
    refine zero.congr fun n => ?_
    have := linear 1 (fun _ => 0) (fun _ => 0) n
    rw [Rat.mul_zero, Rat.add_zero] at this
    grobner
  | mem h => exact each _ h
  | comb c _ _ p q => exact (comb c p q).congr fun n => (linear ..).symm

theorem map (h : Span gs f) (T) (linear : Linear T) : Span (gs.map T) (T f) :=
  h.image T linear fun _ h => mem (List.mem_map_of_mem h)

theorem mono (h : Span gs f) (more : gs ⊆ hs) : Span hs f := h.image id (fun _ _ _ _ => rfl) fun _ h => mem (more h)

theorem mul (hf : Span gs f) (hg : Span hs g) :
    Span (gs.flatMap fun a => hs.map fun b n => a n * b n) fun n => f n * g n :=
  hf.image (fun a n => a n * g n) (fun _ _ _ _ => by grobner) fun a ha =>
    (hg.map (fun b n => a n * b n) fun _ _ _ _ => by grobner).mono fun _ h => List.mem_flatMap.2 ⟨a, ha, h⟩

theorem eq_zero (h : Span [] f) (n : Nat) : f n = 0 := by
  induction h with
  | zero => rfl
  | mem h => cases h
  | comb _ _ _ p q => grobner

theorem split (h : Span (g :: gs) f) : ∃ c, Span gs fun n => f n - c * g n := by
  induction h with
  | zero => exact ⟨0, zero.congr fun _ => by grobner⟩
  | mem h =>
    cases h with
    | head => exact ⟨1, zero.congr fun _ => by grobner⟩
    | tail _ h => exact ⟨0, (mem h).congr fun _ => by grobner⟩
  | comb c _ _ p q =>
    have ⟨⟨a, p⟩, b, q⟩ := And.intro p q
    exact ⟨c * a + b, (comb c p q).congr fun _ => by grobner⟩

end Span

/-- Some sequence of the span has its first term that is not `0` at `i`. -/
def Starts (gs : List (Nat → Rat)) (i : Nat) : Prop := ∃ f, Span gs f ∧ f i ≠ 0 ∧ ∀ j < i, f j = 0

/-- A step of Gauss's elimination: without one of the spanning sequences, at most one start is lost. -/
theorem starts_of_cons (places : List Nat) (falling : places.Pairwise (· > ·)) (h : ∀ i ∈ places, Starts (g :: gs) i) :
    ∃ kept : List Nat, kept.Sublist places ∧ places.length ≤ kept.length + 1 ∧ ∀ i ∈ kept, Starts gs i := by
  induction falling with
  | nil => exact ⟨[], .slnil, Nat.zero_le _, nofun⟩
  | @cons p rest latest _ ih =>
    have ⟨f, hf, at_p, before⟩ := h p List.mem_cons_self
    have ⟨c, hc⟩ := hf.split
    by_cases zero : c = 0
    · have ⟨kept, sub, length, each⟩ := ih fun i hi => h i (.tail _ hi)
      exact ⟨p :: kept, sub.cons_cons p, Nat.succ_le_succ length,
        List.forall_mem_cons.2 ⟨⟨f, hc.congr fun _ => by grobner, at_p, before⟩, each⟩⟩
    · refine ⟨rest, List.sublist_cons_self .., Nat.le_refl _, fun i hi => ?_⟩
      have ⟨k, hk, at_i, earlier⟩ := h i (.tail _ hi)
      have ⟨a, ha⟩ := hk.split
      have cancel := Rat.div_mul_cancel (a := a) zero
      have same (j) (hj : j ≤ i) : k j - a / c * f j = k j := by
        rw [before j (Nat.lt_of_le_of_lt hj (latest i hi))]; grobner
      exact ⟨fun n => k n - a / c * f n, (Span.comb (-(a / c)) hc ha).congr fun _ => by grobner,
        fun zero => at_i ((same i (Nat.le_refl i)).symm.trans zero),
        fun j hj => (same j (Nat.le_of_lt hj)).trans (earlier j hj)⟩

theorem length_le_of_starts (places : List Nat) (falling : places.Pairwise (· > ·)) (h : ∀ i ∈ places, Starts gs i) :
    places.length ≤ gs.length := by
  induction gs generalizing places with
  | nil =>
    cases places with
    | nil => exact Nat.le_refl _
    | cons p _ => exact have ⟨_, hf, at_p, _⟩ := h p List.mem_cons_self; absurd (hf.eq_zero p) at_p
  | cons g gs ih =>
    have ⟨kept, sub, length, each⟩ := starts_of_cons places falling h
    exact Nat.le_trans length (Nat.succ_le_succ (ih kept (falling.sublist sub) each))

def Closed (gs : List (Nat → Rat)) : Prop := ∀ g ∈ gs, Span gs fun n => g (n + 1)

theorem Closed.shift (closed : Closed gs) (h : Span gs f) : ∀ b, Span gs fun n => f (n + b)
  | 0 => h
  | b + 1 => ((closed.shift h b).image (fun f n => f (n + 1)) (fun _ _ _ _ => rfl) closed).congr fun _ =>
    congrArg f (by omega)

def Order (d : Nat) (f : Nat → Rat) : Prop := ∃ gs : List (Nat → Rat), gs.length ≤ d ∧ Closed gs ∧ Span gs f

namespace Order

/-- Else its shifts would start at more places than there are sequences to span them. -/
theorem eq_zero : Order d f → (∀ n < d, f n = 0) → ∀ n, f n = 0 := fun ⟨gs, length, closed, h⟩ first n => by
  induction n using Nat.strongRecOn with | _ n before => ?_
  refine Classical.byContradiction fun at_n => at_n (first n ?_)
  have := length_le_of_starts (gs := gs) (List.range (n + 1)).reverse (List.pairwise_reverse.2 List.pairwise_lt_range)
    fun i hi => have hi := List.mem_range.1 (List.mem_reverse.1 hi)
      ⟨_, closed.shift h (n - i), by rwa [show i + (n - i) = n by omega], fun j _ => before _ (by omega)⟩
  simp only [List.length_reverse, List.length_range] at this
  omega

theorem congr (h : Order d f) (same : ∀ n, f n = g n) : Order d g := funext same ▸ h

theorem geometric (c : Rat) (h : ∀ n, f (n + 1) = c * f n) : Order 1 f :=
  have self : Span [f] f := .mem List.mem_cons_self
  ⟨[f], Nat.le_refl _, List.forall_mem_singleton.2 ((self.scale c).congr fun n => (h n).symm), self⟩

theorem inv : Order 1 f → Order 1 fun n => (f n)⁻¹
  | ⟨[], _, _, h⟩ => geometric 1 fun n => by rw [h.eq_zero, h.eq_zero, Rat.one_mul]
  | ⟨[g], _, closed, h⟩ => by
    have ⟨⟨a, ha⟩, c, hc⟩ := And.intro h.split (closed g List.mem_cons_self).split
    refine geometric c⁻¹ fun n => ?_
    have := ha.eq_zero n; have := ha.eq_zero (n + 1); have := hc.eq_zero n
    rw [← Rat.inv_mul_rev]; congr 1; grobner

theorem add : Order d f → Order e g → Order (d + e) fun n => f n + g n
  | ⟨fs, _, cf, hf⟩, ⟨gs, _, cg, hg⟩ =>
    have left := List.subset_append_left fs gs
    have right := List.subset_append_right fs gs
    ⟨fs ++ gs, by rw [List.length_append]; omega,
      List.forall_mem_append.2 ⟨fun a h => (cf a h).mono left, fun a h => (cg a h).mono right⟩,
      (hf.mono left).add (hg.mono right)⟩

theorem mul : Order d f → Order e g → Order (d * e) fun n => f n * g n
  | ⟨fs, lf, cf, hf⟩, ⟨gs, lg, cg, hg⟩ =>
    ⟨_, by simpa [List.map_const'] using Nat.mul_le_mul lf lg,
      List.forall_mem_flatMap.2 fun a ha => List.forall_mem_map.2 fun b hb => (cf a ha).mul (cg b hb), hf.mul hg⟩

theorem spaced (a b : Nat) : Order d f → Order d fun n => f (n * a + b)
  | ⟨fs, length, closed, h⟩ =>
    have every {g} (h : Span fs g) (b) := (closed.shift h b).map (fun f n => f (n * a)) fun _ _ _ _ => rfl
    ⟨_, by rwa [List.length_map],
      List.forall_mem_map.2 fun g hg => (every (.mem hg) a).congr fun n => by rw [Nat.succ_mul], every h b⟩

theorem total : Order d f → Order (d + 1) (total f)
  | ⟨fs, length, closed, h⟩ =>
    have more := List.subset_cons_self (Ansatz.total f) fs
    ⟨Ansatz.total f :: fs, Nat.succ_le_succ length,
      List.forall_mem_cons.2 ⟨(Span.mem List.mem_cons_self).add (h.mono more), fun g hg => (closed g hg).mono more⟩,
      .mem List.mem_cons_self⟩

theorem row : Order d f → Order d fun n => row f n 0
  | ⟨fs, length, closed, h⟩ =>
    ⟨_, by rwa [List.length_map], List.forall_mem_map.2 fun g hg =>
      (((Span.mem hg).map _ (linear_row 0)).add ((closed g hg).map _ (linear_row 0))).congr fun n => by
        rw [← row_succ, Ansatz.row], h.map _ (linear_row 0)⟩

theorem convolved : Order d f → Order e g → Order (d + e) (convolved f g)
  | ⟨fs, _, cf, hf⟩, ⟨gs, _, cg, hg⟩ => by
    have linear : Linear (Ansatz.convolved f) := fun c a b n =>
      (total_congr fun _ _ => by grobner).trans (linear_total c (fun k => f k * a (n - k)) (fun k => f k * b (n - k)) _)
    have left := List.subset_append_left fs (gs.map (Ansatz.convolved f))
    have right := List.subset_append_right fs (gs.map (Ansatz.convolved f))
    refine ⟨_, by rw [List.length_append, List.length_map]; omega, List.forall_mem_append.2
      ⟨fun a h => (cf a h).mono left, List.forall_mem_map.2 fun b hb => ?_⟩, (hg.map _ linear).mono right⟩
    refine (Span.comb (b 0) ((cf.shift hf 1).mono left) (((cg b hb).map _ linear).mono right)).congr fun n => ?_
    rw [Ansatz.convolved, Ansatz.convolved, Ansatz.total.eq_2 _ (n + 1), Nat.sub_self, Rat.add_comm, Rat.mul_comm]
    exact congrArg (· + _) (total_congr fun k _ => by rw [show n - k + 1 = n + 1 - k by omega])

end Order

/-- It is a polynomial of degree below `d`. Sums and products of those have far lower orders than those of others. -/
def Below : Nat → (Nat → Rat) → Prop
  | 0, f => ∀ n, f n = 0
  | d + 1, f => Below d fun n => f (n + 1) - f n

namespace Below

theorem congr (h : Below d f) (same : ∀ n, f n = g n) : Below d g := funext same ▸ h

theorem of_zero (h : ∀ n, f n = 0) : Below d f := by
  induction d generalizing f with
  | zero => exact h
  | succ d ih => exact ih fun n => by rw [h, h, Rat.sub_self]

theorem mono (h : Below d f) (le : d ≤ e) : Below e f := by
  induction d generalizing e f with
  | zero => exact of_zero h
  | succ d ih => match e with | e + 1 => exact ih (e := e) h (Nat.le_of_succ_le_succ le)

theorem add (hf : Below d f) (hg : Below d g) : Below d fun n => f n + g n := by
  induction d generalizing f g with
  | zero => exact of_zero fun n => by rw [hf n, hg n, Rat.add_zero]
  | succ d ih => exact (ih hf hg).congr fun _ => by grobner

theorem spaced (a b : Nat) (h : Below d f) : Below d fun n => f (n * a + b) := by
  induction d generalizing f b with
  | zero => exact fun _ => h _
  | succ d ih =>
    have steps (c : Nat) : Below d fun n => f (n * a + (b + c)) - f (n * a + b) := by
      induction c with
      | zero => exact of_zero fun _ => Rat.sub_self
      | succ c earlier => exact (earlier.add (ih (b + c) h)).congr fun _ => by simp only [Nat.add_assoc]; grobner
    exact (steps a).congr fun n => by rw [show n * a + (b + a) = (n + 1) * a + b by grobner]

theorem mul (hf : Below d f) (hg : Below e g) : Below (d + e - 1) fun n => f n * g n := by
  induction d generalizing e f g with
  | zero => exact of_zero fun n => by rw [hf n, Rat.zero_mul]
  | succ d outer =>
    induction e generalizing g with
    | zero => exact of_zero fun n => by rw [hg n, Rat.mul_zero]
    | succ e inner =>
      rw [show d + 1 + (e + 1) - 1 = d + e + 1 by omega]
      exact (((outer hf (hg.spaced 1 1)).mono (by omega)).add ((inner hg).mono (e := d + e) (by omega))).congr
        fun _ => by simp only [Nat.mul_one]; grobner

theorem total (h : Below d f) : Below (d + 1) (total f) := congr (d := d) h fun _ => by rw [Ansatz.total]; grobner

theorem order (h : Below d f) : Order d f := by
  induction d generalizing f with
  | zero => exact ⟨[], Nat.le_refl _, nofun, Span.zero.congr fun n => (h n).symm⟩
  | succ d ih =>
    have ⟨gs, length, closed, step⟩ := ih h
    have more := List.subset_cons_self f gs
    have self : Span (f :: gs) f := .mem List.mem_cons_self
    exact ⟨f :: gs, Nat.succ_le_succ length, List.forall_mem_cons.2
      ⟨(self.add (step.mono more)).congr fun _ => by grobner, fun g hg => (closed g hg).mono more⟩, self⟩

end Below

/-- A bound on the order of a sequence, and whether that is a polynomial. -/
structure Bound where
  polynomial : Bool
  order : Nat

noncomputable section
namespace Bound

def Holds (b : Bound) (f : Nat → Rat) : Prop := if b.polynomial then Below b.order f else Order b.order f

def constant : Bound := ⟨true, nat_lit 1⟩

def add (a b : Bound) : Bound :=
  a.rec fun p d => b.rec fun q e => (p.and' q).rec ⟨false, Nat.add d e⟩ ⟨true, Nat.add d (Nat.sub e d)⟩

def mul (a b : Bound) : Bound :=
  a.rec fun p d => b.rec fun q e => (p.and' q).rec ⟨false, Nat.mul d e⟩ ⟨true, Nat.sub (Nat.add d e) (nat_lit 1)⟩

def pow (a : Bound) (k : Nat) : Bound := k.rec constant fun _ rest => rest.mul a

def total (a : Bound) : Bound := ⟨a.polynomial, Nat.succ a.order⟩

/-- For terms that lie `slope` apart. -/
def spaced (a : Bound) (slope : Nat) : Bound := slope.rec constant fun _ _ => a

variable {a b : Bound}

theorem Holds.congr (h : a.Holds f) (same : ∀ n, f n = g n) : a.Holds g := funext same ▸ h

theorem Holds.order : ∀ {a : Bound}, a.Holds f → Order a.order f
  | ⟨true, _⟩, h => Below.order h
  | ⟨false, _⟩, h => h

theorem holds_constant (c : Rat) : constant.Holds fun _ => c := fun _ => Rat.sub_self

theorem Holds.add (hf : a.Holds f) (hg : b.Holds g) : (a.add b).Holds fun n => f n + g n := by
  obtain ⟨⟨_ | _, d⟩, _ | _, e⟩ := a, b <;> try exact hf.order.add hg.order
  exact (Below.mono (d := d) (e := d + (e - d)) hf (by omega)).add (Below.mono (d := e) hg (by omega))

theorem Holds.mul (hf : a.Holds f) (hg : b.Holds g) : (a.mul b).Holds fun n => f n * g n := by
  obtain ⟨⟨_ | _, d⟩, _ | _, e⟩ := a, b <;> try exact hf.order.mul hg.order
  exact Below.mul (d := d) (e := e) hf hg

theorem Holds.neg (h : a.Holds f) : a.Holds fun n => -f n := by
  have := (holds_constant (-1)).mul h
  obtain ⟨_ | _, d⟩ := a
  · have : Order (1 * d) fun n => -1 * f n := this
    rw [Nat.one_mul] at this
    exact this.congr fun _ => by grobner
  · exact (Below.mono (d := 1 + d - 1) (e := d) this (by omega)).congr fun _ => by grobner

theorem Holds.pow (h : a.Holds f) : ∀ k, (a.pow k).Holds fun n => f n ^ k
  | 0 => (holds_constant 1).congr fun _ => (Rat.pow_zero _).symm
  | k + 1 => ((h.pow k).mul h).congr fun _ => (Rat.pow_succ ..).symm

theorem Holds.inv : ∀ {a : Bound}, a.Holds f → a.order = 1 → a.Holds fun n => (f n)⁻¹
  | ⟨false, _⟩, h, rfl => Order.inv (f := f) h
  | ⟨true, _⟩, h, rfl => fun n => by
    have : f (n + 1) - f n = 0 := h n
    show (f (n + 1))⁻¹ - (f n)⁻¹ = 0
    rw [show f (n + 1) = f n by grobner, Rat.sub_self]

theorem Holds.total : ∀ {a : Bound}, a.Holds f → a.total.Holds (Ansatz.total f)
  | ⟨true, _⟩, h => Below.total h
  | ⟨false, _⟩, h => Order.total (f := f) h

theorem Holds.spaced (h : a.Holds f) (slope start : Nat) : (a.spaced slope).Holds fun n => f (n * slope + start) :=
  match a, slope with
  | _, 0 => holds_constant (f (0 + start))
  | ⟨true, _⟩, _ + 1 => Below.spaced _ _ h
  | ⟨false, _⟩, _ + 1 => Order.spaced (f := f) _ _ h

end Bound
end
end Lakatos.Ansatz

import Lakatos.Laws.Binomial
import Lakatos.Laws.Powers
import Statements.Lists

/-! # A binomial transform by powers of `m` changes nothing modulo `m`; a recurrence modulo `m` makes a sequence periodic -/

namespace Lakatos.Series

variable {f g : Int → Int} {m : Int}

/-- The sum of `w * f (n + j)` over the pairs `(w, j)`. -/
def shifts (f : Int → Int) (n : Int) : List (Int × Int) → Int
  | [] => 0
  | pair :: rest => pair.1 * f (n + pair.2) + shifts f n rest

theorem dvd_of_transform (f : Int → Int) (m order : Int) (pairs : List (Int × Int))
    (h : ∀ n, 0 ≤ n → sum 0 n (fun k => binomial n k * f k * pow m (n - k)) = f (n + order) - shifts f n pairs) :
    ∀ n, 0 ≤ n → m ∣ f (n + order) - shifts f n ((1, 0) :: pairs) := by
  intro n natural
  rw [show f (n + order) - shifts f n ((1, 0) :: pairs) = f (n + order) - shifts f n pairs - f n by simp [shifts]; omega,
    ← h n natural, sum_last _ natural, binomial_self natural, Int.sub_self, pow_zero, Int.one_mul, Int.mul_one,
    Int.add_sub_cancel]
  exact dvd_sum fun k _ _ => Int.dvd_trans (dvd_pow_self m (by omega)) (Int.dvd_mul_left _ _)

private theorem dvd_shifts {n r : Int} {pairs : List (Int × Int)} (h : ∀ pair ∈ pairs, m ∣ f (n + pair.2) - g (r + pair.2)) :
    m ∣ shifts f n pairs - shifts g r pairs := by
  induction pairs with
  | nil => exact Int.dvd_zero m
  | cons pair rest ih =>
    have ⟨y, own⟩ := h pair (.head _)
    have ⟨z, others⟩ := ih fun pair inside => h pair (.tail _ inside)
    exact ⟨pair.1 * y + z, by rw [shifts, shifts]; clear h ih; grind only⟩

def cycle (table : List Int) (n : Int) : Int := table.getD (n % table.length).toNat 0

/-- A sequence goes round a table that starts as it does and obeys its recurrence. -/
theorem dvd_sub_cycle (f : Int → Int) (m order period : Int) (pairs : List (Int × Int)) (table : List Int)
    (h : ∀ n, 0 ≤ n → m ∣ f (n + order) - shifts f n pairs)
    (check : period = table.length ∧ 0 < table.length ∧ (∀ pair ∈ pairs, 0 ≤ pair.2 ∧ pair.2 < order) ∧
      (∀ n < order.toNat, m ∣ f n - cycle table n) ∧
      ∀ r < table.length, m ∣ shifts (cycle table) r pairs - cycle table (r + order) := by decide +kernel) :
    ∀ n r v, 0 ≤ n ∧ n % period = r → nth table r = v → m ∣ f n - v := by
  obtain ⟨rfl, positive, within, first, round⟩ := check
  have turned (n j : Int) : cycle table (n % table.length + j) = cycle table (n + j) := by
    rw [cycle, cycle, Int.emod_add_emod]
  have all (n : Nat) : m ∣ f n - cycle table n := Nat.strongRecOn n fun n ih => by
    refine Decidable.byCases (first n) fun late => ?_
    have natural := Int.emod_nonneg (n - order) (show (table.length : Int) ≠ 0 by omega)
    have less := Int.emod_lt_of_pos (n - order) (show (0 : Int) < table.length by omega)
    have earlier := dvd_shifts (m := m) (f := f) (g := cycle table) (n := n - order) (r := (n - order) % table.length)
      (pairs := pairs) fun pair inside => by
        have := within pair inside
        rw [turned, ← Int.toNat_of_nonneg (a := n - order + pair.2) (by omega)]; exact ih _ (by omega)
    have again := round ((n - order) % table.length).toNat (by omega)
    rw [Int.toNat_of_nonneg natural, turned] at again
    have total := Int.dvd_add (Int.dvd_add (h (n - order) (by omega)) earlier) again
    rw [Int.sub_add_cancel] at total
    exact cast (congrArg _ (by omega)) total
  rintro n _ _ ⟨natural, rfl⟩ rfl
  obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le natural
  exact all n

end Lakatos.Series

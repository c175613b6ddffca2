/-!
# Claims that hold from a threshold on
-/

namespace Lakatos.Inequalities

/-- A claim that holds from `b` on holds from one earlier, if it holds there. -/
theorem from_pred {P : Int → Prop} (a b : Int) (first : P a) (later : ∀ n, b ≤ n → P n) (next : b = a + 1 := by omega) :
    ∀ n, a ≤ n → P n := fun n _ => if e : n = a then e ▸ first else later n (by omega)

end Lakatos.Inequalities

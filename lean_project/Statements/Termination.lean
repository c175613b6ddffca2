/-! The tactic that shows that the measure of a translated definition falls at each recursive call. -/

namespace Lakatos

theorem toNat_emod_lt {a b : Int} (h : 0 < b) : (a % b).toNat < b.toNat := by
  have := Int.emod_lt_of_pos a h
  omega

scoped macro "measure_falls" : tactic => `(tactic|
  ((try simp only [Prod.lex_def, true_and])
   first
   | omega
   | exact toNat_emod_lt (by omega)
   | grind [Int.emod_lt_of_pos, Int.emod_nonneg]))

end Lakatos

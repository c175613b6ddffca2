import Statements.Decisions
import Statements.Definitions
import Statements.Enumerators
import Statements.Exponents
import Statements.Lists
import Statements.Real.Definitions
import Statements.Real.Powers
import Statements.Real.Root
import Statements.Series
import Statements.Sizes
import Statements.Termination

/-!
# All that a statement sees

These files give the words of the claim language their meaning, so they are trusted. The checker reads statements and
users' definitions with nothing else imported: no lemma, instance or notation of `Lakatos/` can change what they say.
-/

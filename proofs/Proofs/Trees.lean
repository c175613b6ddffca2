import Lakatos.Induction.Structures
import Lakatos.Laws.Extrema
import Lakatos.Laws.Lists
import Statements

set_option maxHeartbeats 2000000
set_option maxRecDepth 100000
set_option exponentiation.threshold 100000
set_option synthInstance.maxSize 4000
set_option linter.all false

noncomputable section

namespace Lakatos

/-!
```
type Tree = Leaf | Node(Tree, int, Tree)
def height(Leaf) = 0
def height(Node(l, _, r)) = 1 + max(height(l), height(r))
```
-/

inductive Tree
  | Leaf : Tree
  | Node : Tree → Int → Tree → Tree
  deriving Inhabited, DecidableEq

abbrev Tree_b1a950c7 := @Tree

def height (t : Tree) : Int :=
  match t with
  | Tree.Leaf => 0
  | Tree.Node l n r => 1 + max (height l) (height r)
termination_by structural t

abbrev height_2e7333d4 := @height

/-- `forall a: Tree, height(a) >= 0` -/
theorem height_b11792d14f33 :
    ∀ a : Tree, 0 ≤ height a := by
  refine Tree.rec ?_ ?_
  · have h1 : height Tree.Leaf = 0 := height.eq_1
    retrace
  · intro a x b _ h2
    have h3 : height (Tree.Node a x b) = 1 + max (height a) (height b) :=
        height.eq_2 _ _ _
    have h4 : height a ≤ height b ∧ max (height a) (height b) =
        height b ∨ height b ≤ height a ∧ max (height a) (height b) =
        height a := max_cases _ _
    retrace

/-!
```
type Tree = Leaf | Node(Tree, int, Tree)
def height(Leaf) = 0
def height(Node(l, _, r)) = 1 + max(height(l), height(r))
def leaves(Leaf) = 1
def leaves(Node(l, _, r)) = leaves(l) + leaves(r)
```
-/

def leaves (t : Tree) : Int :=
  match t with
  | Tree.Leaf => 1
  | Tree.Node l n r => leaves l + leaves r
termination_by structural t

abbrev leaves_4bb10617 := @leaves

/-- `forall a: Tree, height(a) < leaves(a)` -/
theorem height_leaves_c18d947a08ac :
    ∀ a : Tree, height a < leaves a := by
  refine Tree.rec ?_ ?_
  · have h1 : height Tree.Leaf = 0 := height.eq_1
    have h2 : leaves Tree.Leaf = 1 := leaves.eq_1
    retrace
  · intro a x b h3 h4
    have h5 : leaves (Tree.Node a x b) = leaves a + leaves b :=
        leaves.eq_2 _ _ _
    have h6 : height (Tree.Node a x b) = 1 + max (height a) (height b) :=
        height.eq_2 _ _ _
    by_cases h7 : height a ≤ height b
    · have h8 : 0 ≤ height a := height_b11792d14f33 a
      have h9 : max (height a) (height b) = height b := max_of_le h7
      retrace
    · have h10 : 0 ≤ height b := height_b11792d14f33 b
      have h12 : height b ≤ height a → max (height a) (height b) =
          height a := by
        intro h11
        exact max_of_ge h11
      retrace

/-!
```
type Tree = Leaf | Node(Tree, int, Tree)
def mirror(Leaf) = Leaf
def mirror(Node(l, x, r)) = Node(mirror(r), x, mirror(l))
```
-/

def mirror (t : Tree) : Tree :=
  match t with
  | Tree.Leaf => Tree.Leaf
  | Tree.Node l x r => Tree.Node (mirror r) x (mirror l)
termination_by structural t

abbrev mirror_94b49c60 := @mirror

/-- `forall a: Tree, mirror(mirror(a)) = a` -/
theorem mirror_5708070399be :
    ∀ a : Tree, mirror (mirror a) = a := by
  refine Tree.rec ?_ ?_
  · have h1 : mirror Tree.Leaf = Tree.Leaf := mirror.eq_1
    retrace
  · intro a x b h2 h3
    have h4 : mirror (Tree.Node a x b) = Tree.Node (mirror b) x
        (mirror a) := mirror.eq_2 _ _ _
    have h5 : mirror (Tree.Node (mirror b) x (mirror a)) = Tree.Node
        (mirror (mirror a)) x (mirror (mirror b)) := mirror.eq_2 _ _
        _
    retrace

/-- `forall a: Tree, leaves(mirror(a)) = leaves(a)` -/
theorem leaves_mirror_de3c0d0bfb45 :
    ∀ a : Tree, leaves (mirror a) = leaves a := by
  refine Tree.rec ?_ ?_
  · have h1 : mirror Tree.Leaf = Tree.Leaf := mirror.eq_1
    have h2 : leaves Tree.Leaf = 1 := leaves.eq_1
    retrace
  · intro a x b h3 h4
    have h5 : mirror (Tree.Node a x b) = Tree.Node (mirror b) x
        (mirror a) := mirror.eq_2 _ _ _
    have h6 : leaves (Tree.Node (mirror b) x (mirror a)) = leaves
        (mirror b) + leaves (mirror a) := leaves.eq_2 _ _ _
    have h7 : leaves (Tree.Node a x b) = leaves a + leaves b :=
        leaves.eq_2 _ _ _
    retrace

/-- `forall a: Tree, height(mirror(a)) = height(a)` -/
theorem height_mirror_15fc334bcadf :
    ∀ a : Tree, height (mirror a) = height a := by
  refine Tree.rec ?_ ?_
  · have h1 : mirror Tree.Leaf = Tree.Leaf := mirror.eq_1
    have h2 : height Tree.Leaf = 0 := height.eq_1
    retrace
  · intro a x b h3 h4
    have h5 : height (Tree.Node a x b) = 1 + max (height a) (height b) :=
        height.eq_2 _ _ _
    have h6 : height (Tree.Node (mirror b) x (mirror a)) = 1 + max
        (height (mirror b)) (height (mirror a)) := height.eq_2 _ _ _
    have h7 : mirror (Tree.Node a x b) = Tree.Node (mirror b) x
        (mirror a) := mirror.eq_2 _ _ _
    by_cases h8 : height a ≤ height b
    · have h9 : max (height b) (height a) = height b := max_of_ge h8
      have h10 : max (height a) (height b) = height b := max_of_le h8
      retrace
    · have h12 : height b ≤ height a → max (height b) (height a) =
          height a := by
        intro h11
        exact max_of_le h11
      have h14 : height b ≤ height a → max (height a) (height b) =
          height a := by
        intro h13
        exact max_of_ge h13
      retrace

/-!
```
type Tree = Leaf | Node(Tree, int, Tree)
def labels(Leaf) = []
def labels(Node(l, x, r)) = labels(l) ++ [x] ++ labels(r)
def mirror(Leaf) = Leaf
def mirror(Node(l, x, r)) = Node(mirror(r), x, mirror(l))
```
-/

def labels (t : Tree) : List Int :=
  match t with
  | Tree.Leaf => []
  | Tree.Node l x r => labels l ++ ([x] ++ labels r)
termination_by structural t

abbrev labels_3f88aa47 := @labels

/-- `forall a: Tree, labels(mirror(a)) = reverse(labels(a))` -/
theorem labels_mirror_936acafa6344 :
    ∀ a : Tree, labels (mirror a) = List.reverse (labels a) := by
  refine Tree.rec ?_ ?_
  · have h1 : mirror Tree.Leaf = Tree.Leaf := mirror.eq_1
    have h2 : labels Tree.Leaf = [] := labels.eq_1
    have h3 : List.reverse ([] : List Int) = [] := Lists.reverse_nil
    retrace
  · intro a x b h4 h5
    have h6 : mirror (Tree.Node a x b) = Tree.Node (mirror b) x
        (mirror a) := mirror.eq_2 _ _ _
    have h7 : labels (Tree.Node (mirror b) x (mirror a)) = labels
        (mirror b) ++ ([x] ++ labels (mirror a)) := labels.eq_2 _ _ _
    have h8 : [x] ++ List.reverse (labels a) = x :: (([] : List Int) ++ List.reverse (labels a))
        := List.cons_append
    have h9 : ([] : List Int) ++ List.reverse (labels a) = List.reverse (labels a) :=
        List.nil_append _
    have h10 : labels (Tree.Node a x b) = labels a ++ ([x] ++ labels b) :=
        labels.eq_2 _ _ _
    have h11 : [x] ++ labels b = x :: (([] : List Int) ++ labels b) := List.cons_append
    have h12 : ([] : List Int) ++ labels b = labels b := List.nil_append _
    have h13 : List.reverse (labels a ++ (x :: labels b)) = List.reverse (x :: labels
        b) ++ List.reverse (labels a) := Lists.reverse_append
    have h14 : List.reverse (x :: labels b) = List.reverse (labels b) ++ [x] :=
        Lists.reverse_cons
    have h15 : (List.reverse (labels b) ++ [x]) ++ List.reverse (labels a) = List.reverse
        (labels b) ++ ([x] ++ List.reverse (labels a)) := List.append_assoc ..
    retrace

/-- `forall a: Tree, leaves(a) = len(labels(a)) + 1` -/
theorem leaves_len_0b46db8ca77c :
    ∀ a : Tree, leaves a = len (labels a) + 1 := by
  refine Tree.rec ?_ ?_
  · have h1 : leaves Tree.Leaf = 1 := leaves.eq_1
    have h2 : labels Tree.Leaf = [] := labels.eq_1
    have h3 : len ([] : List Int) = 0 := Lists.len_nil
    retrace
  · intro a x b h4 h5
    have h6 : leaves (Tree.Node a x b) = leaves a + leaves b :=
        leaves.eq_2 _ _ _
    have h7 : labels (Tree.Node a x b) = labels a ++ ([x] ++ labels b) :=
        labels.eq_2 _ _ _
    have h8 : [x] ++ labels b = x :: (([] : List Int) ++ labels b) := List.cons_append
    have h9 : ([] : List Int) ++ labels b = labels b := List.nil_append _
    have h10 : len (labels a ++ (x :: labels b)) = len (labels a) + len (x ::
        labels b) := Lists.len_append
    have h11 : len (x :: labels b) = 1 + len (labels b) := Lists.len_cons
    retrace

end Lakatos

"""Random terms and definitions on lists, data, an unknown function and series, as text. Many are partial."""

import re
from collections.abc import Iterator
from random import Random

from lakatos.errors import InputError
from lakatos.language.read.parser import read

TREE = "type Tree = Leaf | Node(Tree, int, Tree)"
VARIABLES = (
    "forall n: nat, forall i: int, forall xs: list(int), forall ns: list(nat), forall qs: list(rat), forall t: Tree,"
    " forall f: nat -> int,"
)

# A hole is a sort's letter: Z integer, Q rational, L list of integers, R of rationals, M of lists, T tree, P statement,
# S series. `Z+k` is a hole in which the integer `k` is bound; `w` is a list.
_FORMS = {
    "Z": """(<Z> + <Z>); (<Z> - <Z>); (<Z> * <Z>); (<Z> // <Z>); len(<L>); len(<M>); <L>[<Z>]; <M>[<Z>][<Z>]; sum(<L>);
        prod(<L>); min(<L>); max(<L>); sum(k in <L>, <Z+k>); prod(k in <L>, <Z+k>); sum(d | min(<Z>, 9), <Z+d>);
        count(k in <L>, <P+k>); count(k in 0..2, j in k..min(<Z>, 3), <P+j>); count(w in <M>, <P+w>);
        least(k >= max(<Z>, -3), k > 4 or <P+k>); (if <P> then <Z> else <Z>); (min(<Z>, 7))!!""",
    "Q": "<Z>; (<Q> / <Z>); sum(<R>); max(<R>); <R>[<Z>]; coeff(x^(min(<Z>, 3)), <S>); coeff(x^2, <S>)",
    "L": """[<Z>]; [<Z>, <Z>, <Z>]; (<Z> :: <L>); (<L> ++ <L>); (max(<Z>, -1)..min(<Z>, 3)); reverse(<L>); sort(<L>);
        divisors(min(<Z>, 12)); digits(<Z>, <Z>); [<Z+k> for k in <L>]; [k for k in <L> if <P+k>]; <M>[<Z>];
        [<Z+k> for k in 0..2 if <P+k>]; [j - k for k in <L>, j in <L+k>]; (if <P> then <L> else <L>)""",
    "R": "<L>; (<Q> :: <R>); (<R> ++ <L>); sort(<R>); [<Q+k> for k in <L>]",
    "M": """words(min(<Z>, 2), [<Z>, 0, 1]); subsets([<Z>, <Z>, 2]); permutations([<Z>, 1, <Z>]);
        partitions(min(<Z>, 4)); compositions(min(<Z>, 3)); [<L>, <L>, []]; [w for w in <M> if <P+w>]""",
    "T": "Node(<T>, <Z>, <T>); Node(Leaf, <Z>/2, <T>); (if <P> then <T> else <T>); [<T>, Leaf, <T>][<Z>]",
    "P": """(<Z> <= <Z>); (<Q> < <Q>); (<Z> = <Z>); (<L> = <L>); (<R> != <L>); (<T> = <T>); (<Q> in <L>); (<L> in <M>);
        (not <P>); (<P> and <P>); (<P> or <P>); (<P> -> <P>); (<P> <-> <P>); (if <P> then <P> else <P>);
        (forall k in <L>, <P+k>); (exists k in <L>, <P+k>); (forall k in 0..min(<Z>, 2), <P+k>);
        (exists k in max(<Z>, 0)..2, <P+k>); (forall w in <M>, <P+w>)""",
    "S": """(<S> + <S>); (<S> - <Z>); (<S> * <S>); (<S>/(<Z> + x + x^2*<S>)); (<S>/<Z>); (<S>)^(max(min(<Z>, 2), -1));
        sqrt(1 + x*<S>); sqrt(<S>); exp(x*<S>); exp(<S>); log(1 - x*<S>); sum(k = 0..2, <Z+k>*x^k);
        prod(k in 1..min(<Z>, 2), 1 - x^k); (if <P> then x else <S>)""",
}
_LEAVES = {
    "Z": ["0", "1", "1", "2", "3", "(-1)"],
    "Q": ["(1/2)", "2"],
    "L": ["[2, 0, 1]", "(1..2)"],
    "R": ["[1/2, 2, 0]"],
    "M": ["[[1], [], [0, 2]]"],
    "T": ["Leaf"],
    "P": ["(<Z> < <Z>)"],
    "S": ["x", "(1 + x)", "(1 - 2*x)"],
}
_OF_CLAIMS = {"Z": ["n", "i"], "L": ["xs", "ns"], "R": ["qs"], "T": ["t"]}
_CALLS = {
    "Z": ["number(<L>, <Z>)", "weight(<T>)", "f(<Q>)", "f(<Z>)"],
    "P": ["holds(<L>)", "counted(min(<Z>, 4))"],
    "L": ["listed(<T>)", "split(<L>)", "unsigned(<L>)"],
    "S": ["A(x)", "B(<S>)", "A(x*<S>)"],
}

# For each function, its equations: the left side, and what the right side may use besides numerals.
_ON_LISTS = (
    ("[]", {}),
    ("0 :: ys", {"L": ["ys"], "call": ["ys"]}),
    ("a :: b :: ys", {"Z": ["a", "b"], "L": ["ys"], "call": ["ys", "b :: ys"]}),
    ("a :: ys", {"Z": ["a"], "L": ["ys"], "call": ["ys"]}),
)
_ON_TREES = (
    ("Leaf", {}),
    ("Node(Leaf, 1, r)", {"T": ["r"], "call": ["r"]}),
    ("Node(l, _, Node(_, a, r))", {"Z": ["a"], "T": ["l"], "call": ["l", "r"]}),
    ("Node(l, a, r)", {"Z": ["a"], "T": ["l", "r"], "call": ["l", "r"]}),
)


def grown(random: Random, sort: str, depth: int, leaves: dict[str, list[str]], forms: dict[str, list[str]]) -> str:
    """`leaves` and `forms` are those that the place adds to the usual ones."""
    if depth <= 0 or random.random() < 0.1:
        form = random.choice(_LEAVES[sort] + leaves.get(sort, []) * 4)
    else:
        usual = _forms(sort)
        form = random.choice(usual + forms.get(sort, []) * (1 + len(usual) // 8))
    return _filled(random, form, depth, leaves, forms)


def _forms(sort):
    return [form.strip() for form in _FORMS[sort].split(";")]


def _filled(random, form, depth, leaves, forms):
    def filled(hole: re.Match[str]) -> str:
        inner = dict(leaves)
        if hole[2]:
            kind = "L" if hole[2] == "w" else "Z"
            inner[kind] = [*leaves.get(kind, []), hole[2], hole[2]]
        return grown(random, hole[1], depth - 1, inner, forms)

    return re.sub(r"<([A-Z])(?:\+(\w))?>", filled, form)


def terms(random: Random) -> Iterator[tuple[str, str]]:
    """Each form in turn, with its sort, in `VARIABLES` and the functions of a `theory`."""
    for sort in _FORMS:
        for form in _forms(sort) + _CALLS.get(sort, []) * 2:
            text = _filled(random, form, random.choice((1, 2, 2)), _OF_CLAIMS, _CALLS)
            yield ("Q", f"coeff(x^n, {text})") if sort == "S" else (sort, text)


def theory(random: Random) -> str:
    makers = (
        lambda: _by_patterns(random, "number({}, c: int)", "number({}, c + 1)", "Z", _ON_LISTS, {"Z": ["c"]}),
        lambda: _by_patterns(random, "holds({})", "holds({})", "P", _ON_LISTS, {}),
        lambda: _by_patterns(random, "weight({})", "weight({})", "Z", _ON_TREES, {}),
        lambda: _by_patterns(random, "listed({})", "listed({})", "L", _ON_TREES, {}),
        lambda: _on_shorter_lists(random),
        lambda: _under_connectives(random),
        lambda: f"def unsigned(ys: list(nat)) = {grown(random, 'L', 1, {'L': ['ys']}, {})}",
        lambda: _series(random),
    )
    return "\n".join([TREE, *(next(_accepted(make)) for make in makers)])


def _accepted(make) -> Iterator[str]:
    for _ in range(100):
        try:
            read(f"{TREE}\n{(text := make())}")
        except InputError:
            continue
        yield text


def _by_patterns(random, heading, call, sort, rows, leaves):
    """Some equation is often left out, and the others overlap."""
    lines = []
    for pattern, own in (row for row in rows if random.random() < 0.8):
        inner = {kind: [*leaves.get(kind, []), *own.get(kind, [])] for kind in "ZLTP"}
        inner[sort] += [call.format(part) for part in own.get("call", ())] * 2
        typed = f"({pattern}): list(int)" if rows is _ON_LISTS else pattern
        lines.append(f"def {heading.format(typed)} = {grown(random, sort, 2, inner, {})}")
    return "\n".join(lines or ["def"])


def _on_shorter_lists(random):
    kept = [f"split([k for k in ys if {grown(random, 'P', 1, {'Z': ['k', 'a']}, {})}])" for _ in range(2)]
    return f"def split([]) = []\ndef split(a :: ys) = {kept[0]} ++ a :: {grown(random, 'L', 1, {'L': kept[1:]}, {})}"


def _under_connectives(random):
    body = random.choice(
        ("m = 0 or {}", "m > 0 and {}", "m >= 1 -> {}", "exists e in 1..m, ({})", "count(e in 1..m, {}) < 2")
    )
    call = "counted(m - e)" if " e " in body else "counted(m - 1)"
    return f"def counted(m: nat) = {body.format(grown(random, 'P', 2, {'Z': ['m'], 'P': [call] * 3}, {}))}"


def _series(random):
    def side(*names):
        return grown(random, "S", 1, {"S": [f"{name}(x)" for name in names]}, {})

    return f"series A(x) = {random.randint(0, 1)} + x*{side('A', 'B')}\nseries B(x) = {side('A')}"


def point(random: Random) -> list[str]:
    """A value for each of `VARIABLES`; that of `f` is the right side of a definition in `m`."""

    def listed(members):
        return f"[{', '.join(random.choice(members) for _ in range(random.choice((0, 1, 3, 3, 4))))}]"

    def tree(depth):
        return (
            f"Node({tree(depth - 1)}, {random.randint(0, 2)}, {tree(depth - 1)})" if random.random() < depth else "Leaf"
        )

    numbers = [str(random.randint(0, 3)), str(random.randint(-2, 3))]
    lists = [listed(members) for members in (("-1", "0", "1", "2"), ("0", "1", "3"), ("1/2", "-3/2", "1", "2"))]
    return [*numbers, *lists, tree(random.choice((0.5, 1.7, 2.5))), random.choice(("m", "3 - m^2", "m % 2"))]

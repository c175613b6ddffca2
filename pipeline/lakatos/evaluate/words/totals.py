"""Sums that grow with the word, but matter only up to a cap or modulo a number, or stand in an exponent."""

from __future__ import annotations

from lakatos.evaluate.words.folds import Fold, as_fold, inside, unfolded
from lakatos.evaluate.words.moments import Words
from lakatos.evaluate.words.registers import cell_path, cells
from lakatos.evaluate.words.rewrites import Always, Given, Lambda, Natural, Part, Rewrite, Rule, Side, rewrite
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, Function, If, Num, Op, Span, Term, Var, op

COMPARISONS = ("le", "lt", "eq", "ne")


def is_clip(term: Op) -> bool:
    """Whether it is `min(x, cap)` or `x % modulus`."""
    bound = term.args[-1] if term.name in ("min", "emod") else None
    return isinstance(bound, Num) and bound.sort is Scalar.INT and bound.value > 0


def cap_for(bound: int) -> Num:
    """All values from this one on compare alike with the bound."""
    return Num(max(bound, 0) + 1)


def capped(comparison: Op, position: int, bound: int) -> Rewrite:
    """For a comparison of the argument at that position with a numeral."""
    total, cap, x = comparison.args[position], cap_for(bound), Var("x", Scalar.INT)

    def holding(side: Term) -> Op:
        return Op(comparison.name, (side, Num(bound)) if position == 0 else (Num(bound), side))

    reason = Rule("capped", Lambda((x,), holding(x)), cap, Always(Side.ARITHMETIC))
    return Rewrite(comparison, holding(op("min", total, cap)), reason)


def spread(clip: Op, words: Words) -> Rewrite | None:
    """The clip of a sum is the clip of the sum of the clips."""
    inner, bound = clip.args

    def clipped(term: Term) -> Op:
        return op(clip.name, term, bound)

    match inner:
        case Op("add" | "sub" | "mul" as name, (a, b)) if clip.name == "emod":
            return rewrite(clip, clipped(op(name, clipped(a), clipped(b))), f"emod_{name}")
        case Op("add", (a, b)) if reasons := _both_natural(a, b, words):
            return rewrite(clip, clipped(clipped(a) + clipped(b)), "min_add", *reasons, Side.COMPUTATION)
        case If(condition, a, b):
            x = Var("x", Scalar.INT)
            return rewrite(clip, If(condition, clipped(a), clipped(b)), "inside_if", Lambda((x,), clipped(x)))
    return None


def as_product(power: Op, words: Words) -> Rewrite | None:
    """One step from the power of a sum towards the product of the powers."""
    base, exponent = power.args
    match exponent:
        case Op("add", (a, b)) if reasons := _both_natural(a, b, words):
            return rewrite(power, op("ipow", base, a) * op("ipow", base, b), "power_add", *reasons)
        case If(condition, a, b):
            x, branches = Var("x", Scalar.INT), (op("ipow", base, a), op("ipow", base, b))
            return rewrite(power, If(condition, *branches), "inside_if", Lambda((x,), op("ipow", base, x)))
    fold = Fold.of(exponent)
    if fold and (each := natural(fold.body, words)):
        product = Fold("prod", fold.var, fold.members, op("ipow", base, fold.body))
        return rewrite(power, product.term, "power_sum", Always(each))
    return (step := unfolded(exponent) or as_fold(exponent)) and inside(power, 1, step)


def natural(term: Term, words: Words) -> Part | None:
    """Why the term is at least 0, if its form shows that."""
    match term:
        case Num(value) if value >= 0:
            return Side.COMPUTATION
        case Op("add" | "mul" as name, (a, b)) if reasons := _both_natural(a, b, words):
            return Rule(f"natural_{name}", *reasons)
        case If(_, a, b) if reasons := _both_natural(a, b, words):
            return Rule("natural_if", *reasons)
        case Op("abs" | "len" as name):
            return Rule("natural_abs" if name == "abs" else "len_nonneg")
        case Binder("count"):
            return Rule("count_nonneg")
        case Binder("sum", _, Span(), body) if each := natural(body, words):
            return Rule("natural_span", Always(each))
    fold = Fold.of(term)
    if fold and fold.kind == "sum" and (each := natural(fold.body, words)):
        return Rule("natural_sum", Always(each))
    found = cell_path(term, words)
    if found and len(found[1]) <= 1 and all(value >= 0 for each in words.letters for _, value in cells(term, each)):
        return Rule("natural_cell" if found[1] else "natural_letter", Given.LETTERS, Side.LONG_COMPUTATION)
    step = unfolded(term)
    if step and (each := natural(step.after, words)):
        return Rule("natural_of", step, each)
    if isinstance(term, Call) and all(_stays_natural(each.body, term.function) for each in term.function.equations):
        return Natural(term.function)
    return None


def _both_natural(a: Term, b: Term, words: Words) -> tuple[Part, Part] | None:
    left = natural(a, words)
    right = natural(b, words) if left else None
    return (left, right) if left and right else None


def _stays_natural(body: Term, function: Function) -> bool:
    match body:
        case Op("add", (a, b)) | If(_, a, b):
            return _stays_natural(a, function) and _stays_natural(b, function)
        case Call(called):
            return called == function
    return isinstance(body, Num) and body.value >= 0

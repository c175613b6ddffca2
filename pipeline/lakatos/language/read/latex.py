"""LaTeX, spelled in our notation. Its sums and products are left as the OEIS writes them, for `big_operators`."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from lakatos.language.read.marking import ENDS_OPERAND
from lakatos.language.read.runs import Run, end_of_group, span_of, split, written
from lakatos.language.read.syntax import Token
from lakatos.language.read.vocabulary import TYPES, out_of_scope

_GREEK = "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi psi omega"
_SPELLINGS = {
    "": r"left right big Big bigl bigr Bigl Bigr bigg biggl biggr displaystyle limits quad qquad $ ( ) [ ] , ; : !",
    "<=": "le leq leqslant",
    ">=": "ge geq geqslant",
    "<": "lt",
    ">": "gt",
    "!=": "ne neq",
    "≡": "equiv",
    "|": "mid vert lvert rvert",
    "∤": "nmid",
    "*": "cdot times ast",
    "/": "div",
    "%": "%",
    "mod": "bmod mod",
    "forall": "forall",
    "exists": "exists",
    "in": "in",
    ":": "colon",
    "and": "land wedge",
    "or": "lor vee",
    "not": "neg lnot",
    "->": "implies Rightarrow Longrightarrow to rightarrow",
    "<->": "iff Leftrightarrow Longleftrightarrow leftrightarrow",
    "⌊": "lfloor",
    "⌋": "rfloor",
    "⌈": "lceil",
    "⌉": "rceil",
    "{": "{",
    "}": "}",
    "oo": "infty",
    "phi": "varphi",
    "epsilon": "varepsilon",
}
_SYMBOLS = {command: ours for ours, commands in _SPELLINGS.items() for command in commands.split()}
_SYMBOLS |= {word: word for word in (*_GREEK.split(), "gcd", "lcm", "min", "max", "exp", "log")}
_SYMBOLS[" "] = ""  # the one command that `split` cannot list
_DENIED = {"eq": "!=", "congruent": "≢", "dvd": "∤"}
_FRACTIONS = ("frac", "dfrac", "tfrac")
_BINOMIALS = ("binom", "dbinom", "tbinom")
_WORDS = ("text", "textrm", "mbox", "mathrm", "operatorname", "mathbb")
_INFIX = {"choose": "binomial(@, @)", "over": "((@)/(@))"}
_NOT_PRODUCTS = ("for", "all", "let", "odd", "pi", "oo", *TYPES)


def without_latex(run: Sequence[Token]) -> Run:
    """Braces after `^` group in any formula. Only one with a command in it is otherwise taken for LaTeX."""
    if any(token.type == "COMMAND" for token in run):
        return _read(run)
    result = list(run)
    for place, token in enumerate(run[1:], 1):
        if token.type == "OPEN_CURLY" and run[place - 1].type == "CARET":
            last = end_of_group(run, place) - 1
            if run[last].type == "CLOSE_CURLY":
                result[place], result[last] = token._replace(type="OPEN"), run[last]._replace(type="CLOSE")
    return result


class _Reader:
    def __init__(self, run: Sequence[Token]) -> None:
        self.pending = list(reversed(run))

    def next_is(self, type: str) -> bool:
        return bool(self.pending) and self.pending[-1].type == type

    def starts_operand(self) -> bool:
        return self.next_is("OPEN") or (self.next_is("NAME") and self.pending[-1].value != "for")

    def group(self) -> Run:
        """What the next pair of brackets encloses, unread."""
        run = self.pending[::-1]
        end = _end_of_braces(run) if self.next_is("OPEN_CURLY") else end_of_group(run, 0)
        del self.pending[-end:]
        return run[1 : end - 1]

    def argument(self, command: Token) -> Run:
        """A group in braces, or else one symbol, as in `\\frac12`."""
        if self.next_is("OPEN_CURLY"):
            return _read(self.group())
        if not (self.next_is("NUMBER") or self.next_is("NAME") or self.next_is("COMMAND")):
            raise command.span.error(f"`{command.span.text}` lacks an argument", "Put each argument in braces.")
        token = self.pending.pop()
        if token.type != "COMMAND" and len(token.value) > 1 and command.type == "COMMAND":
            if "." in token.value:
                raise token.span.error(f"`{command.span.text}` takes one symbol of this", "Put the number in braces.")
            self.pending += reversed(written(token.value[1:], token.span))
            token = token._replace(value=token.value[0])
        return _read([token])


def _end_of_braces(run: Sequence[Token]) -> int:
    depth = 0
    for place, token in enumerate(run, 1):
        depth += (token.type == "OPEN_CURLY") - (token.type == "CLOSE_CURLY")
        if depth == 0:
            return place
    raise run[0].span.error("`{` is never closed", "Close it.")


def _is_command(name: str, token: Token) -> bool:
    return token.type == "COMMAND" and token.value == name


def _read(run: Sequence[Token]) -> Run:
    for command, template in _INFIX.items():
        if any(_is_command(command, token) for token in run):
            parts = split(run, partial(_is_command, command))
            if len(parts) == 2:
                return written(template, span_of(run), *map(_read, parts))
    reader, result = _Reader(run), Run()
    while reader.pending:
        token = reader.pending[-1]
        if token.type == "OPEN_CURLY":
            result += written("(@)", token.span, _read(reader.group()))
        elif token.type == "COMMAND":
            result += _command(reader.pending.pop(), reader, result)
        elif token.type == "CARET" and len(reader.pending) > 1 and reader.pending[-2].type == "NAME":
            result += written("^(@)", token.span, reader.argument(reader.pending.pop()))
        elif token.type == "NAME":
            result += _name(reader.pending.pop(), reader)
        else:
            result.append(reader.pending.pop())
    return result


def _command(token: Token, reader: _Reader, before: Run) -> Run:
    name, span = token.value, token.span
    if name in ("left", "right") and reader.next_is("RELATION") and reader.pending[-1].value == "dvd":
        return [Token("OPEN_FENCE" if name == "left" else "CLOSE_FENCE", "abs", reader.pending.pop().span)]
    if name in ("quad", "qquad") and before and before[-1].type in ENDS_OPERAND and reader.starts_operand():
        advice = r"Write `\text{ for }` before a condition, and leave a label out."
        raise span.error(f"what `{span.text}` sets apart is hardly a factor", advice)
    if name in _SYMBOLS:
        return written(_SYMBOLS[name], span)
    if name in _FRACTIONS:
        above, below = reader.argument(token), reader.argument(token)
        if before and all(each.type == "NUMBER" for each in (before[-1], *above, *below)) and above and below:
            is_exponent = len(before) > 1 and before[-2].type == "CARET"
            whole, fraction = before[-1].value, f"{above[0].value}/{below[0].value}"
            if not is_exponent:
                raise before[-1].span.to(below[-1].span).ambiguous(f"({whole} + {fraction})", f"{whole}*({fraction})")
        return written("((@)/(@))", span, above, below)
    if name in _BINOMIALS:
        return written("(binomial(@, @))", span, reader.argument(token), reader.argument(token))
    if name == "sqrt" and reader.next_is("OPEN_SQUARE"):
        order = _read(reader.group())
        return written("((@)^(1/(@)))", span, reader.argument(token), order)
    if name == "sqrt":
        return written("(sqrt(@))", span, reader.argument(token))
    if name == "pmod":
        return written("(mod @)", span, reader.argument(token))
    if name in _WORDS:
        words = reader.group() if reader.next_is("OPEN_CURLY") else reader.argument(token)
        return [word for word in words if word.type != "COMMAND"]
    if name == "not" and reader.pending:
        denied = _read([reader.pending.pop()])
        if len(denied) == 1 and denied[0].value in _DENIED:
            return written(_DENIED[denied[0].value], span)
    if name in ("sum", "prod"):
        return _limits(token, reader)
    if name in ("dots", "ldots", "cdots"):
        raise span.error("dots cannot stand for more terms", r"Write `\sum_{k=1}^{n} k` for `1 + 2 + ... + n`.")
    if topic := out_of_scope(name):
        raise span.error(f"{topic} are out of scope", "The language has finite sums, roots and recursion.")
    raise span.error(
        f"the LaTeX command `{span.text}` is not read", "Write that part as in `a/b`, `a <= b` or `sqrt(x)`."
    )


def _limits(token: Token, reader: _Reader) -> Run:
    limits: dict[str, Run] = {}
    while True:
        if reader.next_is("COMMAND") and reader.pending[-1].value == "limits":
            reader.pending.pop()
        elif reader.next_is("UNDER") or reader.next_is("CARET"):
            sign = reader.pending.pop()
            limits[sign.type] = reader.argument(sign)
        else:
            break
    if "UNDER" not in limits:
        raise token.span.error(f"`{token.span.text}` has no range", rf"Write `\{token.value}_{{k=1}}^{{n}}`.")
    name = "Sum_" if token.value == "sum" else "Product_"
    if "CARET" in limits:
        return written(name + "{@..(@)}", token.span, limits["UNDER"], limits["CARET"])
    return written(name + "{@}", token.span, limits["UNDER"])


def _name(token: Token, reader: _Reader) -> Iterator[Token]:
    """A subscript with a letter in it is an argument, and a few letters in a row are a product."""
    name, span = token.value, token.span
    if name.endswith("_") and reader.next_is("OPEN_CURLY"):
        index = _read(reader.group())
        if [each.type for each in index] == ["NUMBER"] and name[0] in "xyz":
            yield token._replace(value=name + index[0].value)
        else:
            yield from written(name[:-1] + "(@)", span, index)
    elif term := re.fullmatch("([A-Za-z])_([i-n])", name):
        yield from written(f"{term[1]}({term[2]})", span)
    elif re.fullmatch("[a-z]{2,3}", name) and name not in _NOT_PRODUCTS and not _is_called(reader):
        yield from written(" ".join(name), span)
    else:
        yield token


def _is_called(reader: _Reader) -> bool:
    return reader.next_is("OPEN") or (reader.next_is("COMMAND") and reader.pending[-1].value == "left")

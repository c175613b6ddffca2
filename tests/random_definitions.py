"""Random recursive definitions, as text. Most are partial: a case is missing, a divisor vanishes, or a call strays."""

from collections.abc import Iterator
from random import Random

from lakatos.errors import InputError
from lakatos.kernel.terms import Function
from lakatos.language.read.parser import read

_NUMBERS = (
    *("({} + {})", "({} - {})", "({} * {})") * 2,
    *("({} / {})", "({} // {})", "({} % {})", "max({}, {})", "gcd({}, {})", "abs({})", "floor({})", "(-1)^({})"),
    *("isqrt({})", "fib(min({}, 9))", "factorial(min({}, 5))", "totient(min({}, 9))", "2^floor(max(min({}, 4), -4))"),
)
_COMPARISONS = ("{} < {}", "{} <= {}", "{} = {}", "{} != {}", "{} | {}", "even({})")
_CONNECTIVES = ("({}) and ({})", "({}) or ({})", "({}) -> ({})", "({}) <-> ({})", "not ({})")


def definitions(random: Random) -> Iterator[tuple[str, Function]]:
    """Those that are accepted, each with its text."""
    while True:
        text = random.choice((_by_patterns, _by_patterns, _by_guard, _by_halves, _by_sum, _mutual))(random)
        try:
            yield text, read(text).functions["f"]
        except InputError:
            continue


def _number(random: Random, leaves: list[str], depth: int = 2, choices: bool = True) -> str:
    if depth == 0 or random.random() < 0.15:
        return random.choice(leaves) if leaves and random.random() < 0.75 else f"({random.randint(-1, 3)})"
    parts = [_number(random, leaves, depth - 1, choices) for _ in range(2)]
    if choices and random.random() < 0.2:
        return "(if {} then {} else {})".format(_condition(random, leaves), *parts)
    return random.choice(_NUMBERS).format(*parts)


def _condition(random: Random, leaves: list[str]) -> str:
    sides = [[_number(random, leaves, random.randrange(2), choices=False) for _ in range(2)] for _ in range(2)]
    comparisons = [random.choice(_COMPARISONS).format(*pair) for pair in sides]
    return comparisons[0] if random.random() < 0.6 else random.choice(_CONNECTIVES).format(*comparisons)


def _step(random: Random, variables: list[str], calls: list[str]) -> str:
    """It makes at least one of the calls."""
    while True:
        body = _number(random, [*variables, *calls, *calls])
        if any(call in body for call in calls):
            return body


def _first_values(random: Random, name: str, count: int) -> list[str]:
    return [f"def {name}({k}) = {random.randint(-1, 3)}" for k in range(count) if random.random() < 0.85]


def _by_patterns(random: Random) -> str:
    order = random.randint(1, 3)
    if random.random() < 0.3:
        head, calls = "n: nat", [f"f(n - {random.randint(1, order)})" for _ in range(2)]
    else:
        head, calls = f"n + {order}", [f"f(n + {random.randint(-1, order - 1)})".replace("+ -", "- ") for _ in range(2)]
    return "; ".join([*_first_values(random, "f", order), f"def f({head}) = {_step(random, ['n'], calls)}"])


def _by_guard(random: Random) -> str:
    first, second = random.choice(("nat", "int")), random.choice(("nat", "int", "rat"))
    call = f"f(a - {random.randint(1, 2)}, {_number(random, ['a', 'b'], 1)})"
    last, step = _number(random, ["a", "b"], 1), _step(random, ["a", "b"], [call])
    return f"def f(a: {first}, b: {second}) = if a <= {random.randint(-1, 1)} then {last} else {step}"


def _by_halves(random: Random) -> str:
    halves = ["f(n/2)", "f(n//2)", "f((n - 1)/2)", "f(n - 1)"]
    even, odd = (_step(random, ["n"], [random.choice(halves)]) for _ in range(2))
    return "; ".join(["def f(0) = 1", f"def f(n) = if even(n) then {even} else {odd}"])


def _by_sum(random: Random) -> str:
    body = _step(random, ["n", "k"], ["f(k)", "f(n - k)"])
    binder = f"{random.choice(('sum', 'prod'))}(k = {random.randint(0, 1)}..n - {random.randint(0, 1)}, {body})"
    return "; ".join([*_first_values(random, "f", 1), f"def f(n + 1) = {binder}"])


def _mutual(random: Random) -> str:
    f = f"def f(n + 1) = {_step(random, ['n', 'f(n)'], ['g(n)', 'g(n + 1)'])}"
    g = f"def g(n + 1) = {_step(random, ['n', 'g(n)'], ['f(n)', 'f(n - 1)'])}"
    return "; ".join([*_first_values(random, "f", 1), f, *_first_values(random, "g", 1), g])

"""Answer keys."""

import pytest

from lakatos.errors import InputError
from lakatos.kernel.plain import plain
from lakatos.language.read.parser import read
from lakatos.solve.keys import read_key

PROBLEMS = """# After `# =>` stands the answer.
solve one x: real, x^2 = 1  # => x = 1 or x = -1
solve two a b: real,
    a + b = 2 and a = b  # => a = 1 and b = 1
solve three n: int, 2 | n
"""


@pytest.mark.parametrize("text", [PROBLEMS, "# the key\r\none: x = 1 or x = -1\r\n\r\ntwo : a = 1 ∧ b = 1 # easy\r\n"])
def test_both_forms_of_key(text):
    key = read_key(text, read(PROBLEMS), "key")
    assert {name: plain(answer) for name, answer in key.items()} == {"one": "x = 1 or x = -1", "two": "a = 1 and b = 1"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no answer"),
        ("x = 1", "line 1: write the problem's name"),
        ("one: x = 1\nfour: x = 1", "line 2: no problem is named `four`"),
        ("one: x = 1\none: x = 2", "two answers"),
        ("two: a = 1\none: y = 1", "line 2: `y` is not an unknown"),
        ("one: 1", "a statement is needed"),
        ("one: x = 1; x = 2", "expected one statement"),
        ("one:", "expected one statement"),
    ],
)
def test_what_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_key(text, read(PROBLEMS), "key")

import pytest

from lakatos.agents.verifier import Hunt, counterexample_in, restated
from lakatos.budget import Budget
from lakatos.language.read.parser import read_claim


@pytest.mark.parametrize(
    ("stored", "asked", "key", "expected"),
    [
        ("forall a b: int, b/a = b/a", "forall b a: int, a/b = a/b", "guard", "b != 0"),
        ("forall a b: int, a <= b", "forall b a: int, b <= a", "relation", "b <= a"),
    ],
)
def test_evidence_speaks_of_the_variables_as_they_were_asked(stored: str, asked: str, key: str, expected: str) -> None:
    found = counterexample_in(Hunt(read_claim(stored), Budget(0), 0).run())
    assert found is not None
    evidence = restated(found, read_claim(asked))
    assert evidence["counterexample"] == {"b": found["counterexample"]["a"], "a": found["counterexample"]["b"]}
    assert evidence[key] == expected

"""What is past a limit of docs/evaluation.md is declined by name, under a cap on memory."""

import json
import subprocess
import sys

from commands import SOURCE
from lakatos import Workspace

LIST, CELLS, ORDER = "takes more than 20 MB", "more than 2,000 cells", "order 100,000 at most"
CAUSES = {
    "1..10^10": LIST,
    "words(40, 0..1)": LIST,
    "len(subsets(1..10^9))": LIST,
    "digits(10^10^6, 2)": LIST,
    "def d(0) = [1]; def d(n+1) = d(n) ++ d(n); len(d(100))": LIST,
    "type T = L | N(T, T); def t(0) = L; def t(n+1) = N(t(n), t(n)); t(100)": LIST,
    "count(w in words(10^9, 0..1), w[0] = 1)": CELLS,
    "count(w in words(2000, words(2000, 0..1)), w[0][0] = 1)": CELLS,
    "coeff(x^(10^100), 1/(1 - x - x^2))": ORDER,
    "coeff(x^99999, exp(exp(x) - 1))": "more than 32 MB",
    "(10^9)!!": "five million digits",
}
SCRIPT = """
import json, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
sys.path.insert(0, sys.argv[1])
from lakatos import Workspace
print(json.dumps([Workspace().values(text, time=600)[0].stopped for text in sys.argv[2:]]))
"""


def test_each_limit_is_named(tmp_path):
    run = subprocess.run([sys.executable, "-c", SCRIPT, SOURCE, *CAUSES], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    for (text, cause), stopped in zip(CAUSES.items(), json.loads(run.stdout), strict=True):
        assert cause in stopped, text


def test_large_values_within_the_limits(tmp_path):
    def value(text):
        return Workspace(tmp_path).values(text, time=600)[0].values[0]

    assert value("type T = L | N(T); def t(0) = L; def t(n+1) = N(t(n)); t(5000)") == "N(" * 5000 + "L" + ")" * 5000
    assert value("valuation(2, 2^10^7)") == "10000000"

"""An entry is read as it is meant, or not at all. All the entries here are made up."""

import json
from math import comb, factorial

import pytest

from lakatos import InputError
from lakatos.api.guessing import guess_sequences
from lakatos.conjecture.entries.entry import Entry, read_entry
from lakatos.conjecture.entries.theory import theory_of
from lakatos.kernel.plain import definitions, plain
from lakatos.language.read.parser import read

SQUARES = [n * n for n in range(1, 16)]
CATALAN = [comb(2 * n, n) // (n + 1) for n in range(14)]
DOUBT = "Conjecture: a(n) >= 0."


def theory(*lines, terms=SQUARES, offset=1, name="A count.", own=""):
    return theory_of(Entry(None, offset, terms, name, lines, ()), read(own).functions, "own.lak")


def spelled(claim):
    return claim and plain(claim).removeprefix("forall n: nat, ")


def conjectures(*lines, **options):
    return theory(*lines, own="def a(n: nat) = n^2", **options).conjectures


@pytest.mark.parametrize(
    ("line", "claim"),
    [
        ("Empirical: a(n) = n^2.", "n >= 1 -> a(n) = n^2"),
        ("Conjecture: a(n) = n^2 for n>3. - _A. B. Cee_, May 01 2020", "n >= 4 -> a(n) = n^2"),
        ("Apparently, for n >= 3, a(n) = n^2. [From A. Cee, May 01 2009]", "n >= 3 -> a(n) = n^2"),
        ("a(n) = n^2, n > 1 (conjectured).", "n >= 2 -> a(n) = n^2"),
        ("Empirical: a(n) = 2*a(n-1) -a(n-2) +2.", "n >= 3 -> a(n) = 2*a(n - 1) - a(n - 2) + 2"),
        ("Empirical: a(n) = a(n-1) + 2n - 1 for n > 0.", "n >= 2 -> a(n) = a(n - 1) + 2*n - 1"),
        ("Empirical: a(n) = a(n-1) + 2n - 1, with a(1)=1, a(2)=4.", "n >= 3 -> a(n) = a(n - 1) + 2*n - 1"),
        ("Conjecture: a(2k+1) == 1 (mod 8).", "a(2*n + 1) = 1 (mod 8)"),
        ("Empirical for n mod 2 = 1: a(n) = n^2.", "n % 2 = 1 -> a(n) = n^2"),
        ("It appears that a(n) = 4*a(n/2) for even n > 2.", "n >= 3 and even(n) -> a(n) = 4*a(n/2)"),
        ("Conjecture: Sum_{k=1..n} a(k) >= n.", "sum(k = 1..n, a(k)) >= n"),
        (
            "Conjecture: D-finite with recurrence (n-1)^2*a(n) -n^2*a(n-1)=0.",
            "n >= 2 -> (n - 1)^2*a(n) - n^2*a(n - 1) = 0",
        ),
        ("Conjecture: a(n)= +a(n-1) +2*n -1 (n > 2).", "n >= 3 -> a(n) = a(n - 1) + 2*n - 1"),
        ("Conjectured to be D-finite with recurrence +a(n) -n^2=0.", "n >= 1 -> a(n) - n^2 = 0"),
        ("We conjecture that a(n) = n^2 (checked up to n = 90). [corrected by _A. Cee_]", "n >= 1 -> a(n) = n^2"),
        ("Conjecture from _A. Cee_, May 01 2020 and Jun 02 2021: a(n) = n^2?", "n >= 1 -> a(n) = n^2"),
        ("Conjecture: a(1) = 1; thereafter a(n) = round(n^2 - 1/3).", "n >= 2 -> a(n) = floor(n^2 - 1/3 + 1/2)"),
        ("Conjecture: a(n) = S(n), where S(n) = A000290(n).", "n >= 1 -> a(n) = A000290(n)"),
        ("Conjecture: a(n) is odd if and only if n is odd.", "n >= 1 -> (odd(a(n)) <-> odd(n))"),
        ("Conjecture: a(2n) is divisible by 4 for any n > 1.", "n >= 2 -> 4 | a(2*n)"),
        ("Conjecture: a(p) == 1 (mod 8) for all primes p > 2.", "n >= 3 and prime(n) -> a(n) = 1 (mod 8)"),
        ("The g.f. appears to be x*(1+x)/(1-x)^3.", "n >= 1 -> a(n) = coeff(x^n, x*(1 + x)/(1 - x)^3)"),
        ("Empirical g.f.: x*(1+x)/(1-x)^3.", "n >= 1 -> a(n) = coeff(x^n, x*(1 + x)/(1 - x)^3)"),
        ("Conjectured e.g.f.: z*(1+z)*exp(z).", "n >= 1 -> a(n) = factorial(n)*coeff(z^n, z*(1 + z)*exp(z))"),
    ],
)
def test_a_conjecture_gets_the_range_that_it_means(line, claim):
    (found,) = conjectures(line)
    assert (spelled(found.claim), found.correction) == (claim, None), found.note


@pytest.mark.parametrize(
    "lines",
    [
        ["Conjecture: a(n) = n^2 for large n."],
        ["Conjecture: a(n) = n^2 for n = 1, 2, 3."],
        ["Conjecture: a(n) = n^2 except for n = 7."],
        ["Conjecture: a(n) = n^2. This is for odd n only."],
        ["Conjecture: a(n) = n^2 # - 1."],
        ["Conjecture: a(n) = A999999(n) - 1."],
        ["Conjecture: a(n) = prime(n)."],
        ["Conjecture: a(n) = n^3 for n mod 4 = 1 and n mod 4 = 3."],
        ["Conjecture: a(n) = n^2", "except for n = 7."],
        ["Conjecture: a(n) ~ n^2."],
        ["Conjecture: a(p) == 0 (mod p)."],
        ["Conjecture: 1 + a(n) is divisible by 2."],
        ["Conjecture: a(n) is divisible by n + 1."],
        ["Conjecture: a(n) is odd iff n is odd and n > 3."],
        ["Empirical recurrence of order 36 (see link above)."],
        ["Conjecture: a(n) = n^2 if a(n) is odd."],
        ["Conjecture: a(n) = n^2 if a(n-2) > 0."],
        ["Conjecture: a(2n) = 4*n^2, a(2n+1) = (2n+1)^2 for n > 2."],
        ["Conjecture: a(n) = Sum_{k=0..n} a(k)."],
        ["Conjecture: a(n) = a(n-1) + 2n - 1, with a(1) = 2."],
        ["Conjecture: a(n) = n^2*binomial(n-2, 0)."],
        ["Conjecture: Dirichlet g.f.: 1/(1-x)."],
        ["Conjecture: G.f. of the first differences: x*(1+x)/(1-x)^2."],
        ["Conjecture: G.f.: 1/(1-x)^n."],
        ["Empirical for column k:", "k=1: a(n) = n^2."],
        ["Empirical for the diagonal: (Start)", "a(n) = n^2.", "(End)"],
    ],
)
def test_what_is_not_understood_is_listed_and_not_claimed(lines):
    (found,) = conjectures(*lines)
    assert found.claim is None and found.note


@pytest.mark.parametrize(
    "lines",
    [
        ["Empirical: a(n) = n^2."],
        ["a(n) = n^2 (checked up to n = 100)."],
        ["a(n) = n^2.", "The above formula was found numerically."],
        ["Empirical recurrence of order 3 (see link above).", "G.f.: x*(1+x)/(1-x)^3."],
        ["a(n) = n^2. - Conjectured by _A. Cee_, May 01 2020"],
        ["Conjectures from _A. Cee_, May 01 2020: (Start)", "G.f.: x*(1+x)/(1-x)^3.", "a(n) = n^2. (End)"],
        ["Conjectures from _A. Cee_, May 01 2020: (Start)", "a(n) = n^2."],
        ["From _A. Cee_, May 01 2020: (Start)", "a(n) = n^2.", "These are conjectures. (End)"],
        ["Conjectures from _A. Cee_, May 01 2020:", "(Start)", "a(n) = n^2.", "(End)"],
        ["Empirical:", "G.f.: x*(1+x)/(1-x)^3.", "a(n) = n^2."],
        ["Conjectures: G.f.: x*(1+x)/(1-x)^3.", "a(n) = n^2."],
        ["a(n) = n^2.", "The above formula is only a conjecture."],
        ["a(n) = n^2.", "The formula a(n) = n^2 above is only a conjecture."],
    ],
)
def test_no_conjecture_serves_as_the_definition(lines):
    with pytest.raises(InputError, match="no formula as fact"):
        theory(*lines)


@pytest.mark.parametrize("line", ["G.f.: x*(1+x)/(1-x)^3.", "a(n) = n^2.", "a(n) = a(n-1) + 2*n - 1."])
def test_what_may_be_derived_from_a_conjecture_is_offered_and_not_taken(line):
    lines = "Empirical: a(n) = 3*a(n-1) - 3*a(n-2) + a(n-3).", line
    with pytest.raises(InputError, match="it follows a conjecture") as refusal:
        theory(*lines)
    offered = str(refusal.value).split("`")[1]
    assert theory(*lines, own=offered).definition.checked == len(SQUARES)


def test_a_block_ends_and_its_heading_counts():
    found = theory("Conjectures for n > 2: (Start)", "a(n) = n^2.", "a(n) > n. (End)", "a(n) = Sum_{k=1..n} (2*k-1).")
    assert found.definition.source == "a(n) = Sum_{k=1..n} (2*k-1)"
    assert [spelled(each.claim) for each in found.conjectures] == ["n >= 3 -> a(n) = n^2", "n >= 3 -> a(n) > n"]


@pytest.mark.parametrize(
    ("line", "terms", "offset", "definition"),
    [
        ("a(n) = n^2 for n > 1.", [7, *SQUARES[1:]], 1, "def a(1) = 7; def a(n + 2) = (n + 2)^2"),
        ("a(n+1) = a(n) + 2*n + 1.", SQUARES, 1, "def a(1) = 1; def a(n + 2) = a(n + 1) + (2*n + 2) + 1"),
        ("(n+1)*a(n) -2*(2*n-1)*a(n-1) = 0.", CATALAN, 0, "def a(0) = 1; def a(n + 1) = (4*n + 2)*a(n)/(n + 2)"),
        (
            "Expansion of 1/(1-2x) in powers of x.",
            [2**n for n in range(9)],
            0,
            "def a(n: nat) = coeff(x^n, 1/(1 - 2*x))",
        ),
        ("G.f.: (1+x)/(1-x)^3.", SQUARES, 1, "def a(n: nat) = coeff(x^(n - 1), (1 + x)/(1 - x)^3)"),
        ("E.g.f.: 1/(1-x).", [*map(factorial, range(9))], 0, "def a(n: nat) = factorial(n)*coeff(x^n, 1/(1 - x))"),
        ("a(n) = [x^n] (1+x)^(2*n)*(1-x).", CATALAN, 0, "def a(n: nat) = coeff(x^n, (1 + x)^(2*n)*(1 - x))"),
        ("G.f. A(x) satisfies: A(x) = 1 + x*A(x)^2.", CATALAN, 0, "series A(x) = 1 + x*A(x)^2"),
        ("G.f.: 1/(1-x*c(x)), where c(x) is the g.f. of A000108.", CATALAN, 0, "series c(x) = 1 + x*c(x)^2"),
        ("G.f.: 1+xc(x)^2, c(x) the g.f. of A000108; a(n) = B(n).", CATALAN, 0, "coeff(x^n, 1 + x*c(x)^2)"),
        ("G.f.: (1-(1-4x)^(1/2))/(2x).", CATALAN, 0, "coeff(x^n, (1 - sqrt(1 - 4*x))/(2*x))"),
        ("Expansion of (1-9x)^(-1/3).", [1, 3, 18, 126, 945], 0, "coeff(x^n, exp(-1/3*log(1 - 9*x)))"),
        ("E.g.f.: 2*sinh(2*x).", [0, 4, 0, 16, 0], 0, "coeff(x^n, 2*((exp(2*x) - exp(-(2*x)))/2))"),
        ("a(n)=sum{k=1..n, 2k-1}.", SQUARES, 1, "sum(k = 1..n, 2*k - 1)"),
        ("a(n) = A000108(n+1).", CATALAN[1:], 0, "def a(n: nat) = A000108(n + 1)"),
    ],
)
def test_a_fact_becomes_the_definition(line, terms, offset, definition):
    found = theory(line, DOUBT, terms=terms, offset=offset).definition
    assert definition in definitions([found.function]).replace("\n", "; ")
    assert found.checked == len(terms)


def test_a_name_defines_the_sequence_after_its_title():
    assert theory(DOUBT, name="The squares: a(n) = n^2.").definition.source == "a(n) = n^2"


def test_a_definition_must_give_the_terms():
    with pytest.raises(InputError, match="it gives 4 at n = 1, where the entry has 1"):
        theory("a(n) = (n+1)^2.", DOUBT)
    with pytest.raises(InputError, match=r"your a\(n - 1\): mind the offset"):
        theory(DOUBT, own="def a(n: nat) = (n + 1)^2")
    assert theory("a(n) = n^3.", "a(n) = b(n)^2.", DOUBT, own="def b(n: nat) = n").definition.source == "a(n) = b(n)^2"


@pytest.mark.parametrize(
    ("line", "correction"),
    [
        ("a(n) = max(n^2, 9)", "n >= 3 -> a(n) = max(n^2, 9)"),
        ("a(n) = (n+1)^2", "n >= 1 -> a(n) = n^2"),
        ("a(n) = 3*a(n-1) - 3*a(n-2) - a(n-3)", "n >= 1 -> a(n + 2) = 2*a(n + 1) - a(n) + 2"),
        ("G.f.: (1+x)/(1-x)^3", "n >= 1 -> a(n) = coeff(x^n, x*(1 + x)/(1 - x)^3)"),
        ("G.f.: 1 + x*(1+x)/(1-x)^3", "n >= 1 -> a(n) = coeff(x^n, 1 + x*(1 + x)/(1 - x)^3)"),
        ("G.f.: x*(1+x)*exp(x)", "n >= 1 -> a(n) = coeff(x^n, x*(1 + x)/(1 - x)^3)"),
        ("a(n) < 20", None),
    ],
)
def test_a_false_formula_is_corrected(line, correction):
    (found,) = conjectures(f"Conjecture: {line}.")
    assert found.claim is not None and spelled(found.correction) == correction


def test_every_form_of_an_entry_reads_alike():
    formulas = ["a(n) = n^2.", "Empirical: a(n) > 0."]
    internal = "%I A999001\n%S A999001 1,4,9,\n%T A999001 16,25\n%N A999001 Squares.\n%O A999001 1,2\n"
    internal += "".join(f"%F A999001 {line}\n" for line in formulas)
    record = {"number": 999001, "data": "1,4,9,16,25", "name": "Squares.", "formula": formulas, "offset": "1,2"}
    page = "A999001 - OEIS\nA999001\t\tSquares.\t\t3\n1, 4, 9, 16, 25\n(list; graph; refs)\nOFFSET\n1,2\nFORMULA\n"
    page += "\n".join([*formulas, "EXAMPLE", "a(2) = 4."])
    expected = Entry("A999001", 1, (1, 4, 9, 16, 25), "Squares.", formulas, [])
    saved = internal.replace("\n", "\r\n").replace(" ", "\N{NO-BREAK SPACE}")
    for text in (internal, saved, json.dumps(record), json.dumps({"results": [record]}), page):
        assert read_entry(text) == expected
    with pytest.raises(InputError, match="no offset"):
        read_entry("A999001 ,1,4,9,16,")


@pytest.mark.parametrize(
    "terms",
    [
        [n * n // 4 for n in range(1, 15)],
        [(n, 2 * n, n * n)[n % 3] for n in range(1, 30)],
        [5, *(factorial(n) for n in range(2, 14))],
        CATALAN,
        [comb(3 * n, n) // (2 * n + 1) for n in range(1, 18)],
    ],
)
def test_a_guess_in_the_style_of_the_oeis_reads_back(terms, tmp_path):
    (found,) = guess_sequences(tmp_path, str(terms), None, offset=1, column=None, time=1)
    lines = [f"Conjecture: {each.oeis}" for each in found.guesses]
    read_back = theory(*lines, terms=terms, own=found.guesses[0].definition).conjectures
    assert len(read_back) >= len(lines) > 1
    assert [each for each in read_back if each.claim is None or each.note or each.correction] == []

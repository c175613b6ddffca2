"""Terms as people save them read as the clean list does, and what is doubtful is named."""

from fractions import Fraction
from math import factorial

import pytest

from lakatos.conjecture.guess.listing import read_terms, read_text
from lakatos.conjecture.guess.terms import Listing
from lakatos.errors import InputError

TERMS = (3, -7, 15, 1200, 3400000)


def rows(template, joiner="\n"):
    return joiner.join(template.format(n, term) for n, term in enumerate(TERMS, 2))


@pytest.mark.parametrize(
    "text",
    [
        "3, -7, 15, 1200, 3400000",
        "3,-7,15,1200,3400000,...",
        "3 −7 15 1200 3400000 …",
        "3; -7; 15; 1200; 3400000.",
        "３，－７，１５，１２００，３４０００００",
        "[3, -7, 15, 1200, 3400000]",
        "a = [\n  3, -7,\n  15, 1200,\n  3400000,\n]",
        "a(n) = {3, -7, 15, 1200, 3400000};",
        "array([3., -7., 15., 1200., 3400000.])",
        '["3", "-7", "15", "1200", "3400000"]',
        "terms: 3, -7, 15, 1200, 3400000",
        "3, -7,\n15, 1200,\n3400000",
        "My sequence\n3, -7, 15, 1200, 3400000",
        "value\n3\n-7\n\n15\n1200\n3400000\n",
        "3\n-7\n15\n1,200\n3,400,000",
        "3.0\n-7.00\n1.5E+01\n1200\n3400000",
        "A000001 ,3,-7,15,1200,3400000,",
    ],
)
def test_a_bare_list(text):
    assert read_terms(text) == Listing(TERMS)


@pytest.mark.parametrize(
    "text",
    [
        "# A000001\n" + rows("{} {}"),
        rows("{}\t{}", "\r\n"),
        "\ufeffn,a(n)\n" + rows("{},{}"),
        "Results of 2024\n\nn;value;note\n" + rows("{};{};fine") + "\nTotal;3401211",
        "n,a,note\n" + rows('{},{},"one line,\n2 lines"'),
        "value,n\n" + rows("{1},{0}"),
        '"n","a"\n' + rows('"{}","{:,}"'),
        "| n | a |\n|---|---|\n" + rows("| {} | {} |"),
        rows("a({}) = {}", ", "),
        "[" + rows("({}, {})", ", ") + "]",
        "\n".join(reversed(rows("{} {}").split("\n"))),
        "n,2,3,4,5,6\na,3,-7,15,1200,3400000",
        "n,a\n" + rows("{},{}") + "\n7,",
        "%I A000001\n%S A000001 3,-7,15,\n%T A000001 1200,3400000\n%N A000001 Sums of 2, 3.\n%O A000001 2,1",
        "%S A000001 3,7,15,1200,3400000\n%V A000001 3,-7,15,1200,3400000\n%O A000001 2,1",
        '[{"number": 1, "data": "3,-7,15,1200,3400000", "offset": "2,1"}]',
        "A000001 Sums of 2, 3.\n3, -7, 15, 1200, 3400000 (list; graph; refs)\nOFFSET\n2,1\nCOMMENTS",
    ],
)
def test_terms_with_their_indices(text):
    assert read_terms(text) == Listing(TERMS, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1, 2, 1.2E+15", "'1.2E\\+15' is a rounded value"),
        ("1, 0.5, 0.3333", "'0.5' is not exact"),
        ("0 1\n1 1\n2 2\n4 5\n5 8", "line 4: '4' follows the index 2, which leaves a gap"),
        ("0 1\n1 1\n2 2\n2 2\n3 3", "occurs twice"),
        ("1, 2, ..., 9, 10", "leaves a gap"),
        ("1, 2, , 4", "a term is missing"),
        ("1, 10, 100, 1,000, 10,000", "thousands separators"),
        ("n;a\n1;5\n2;1.234\n3;7", "line 3: '1.234' may be a decimal"),
        ("value\n1\n2\n#N/A\n4", "line 4: '#N/A' is not a number"),
        ("value\nNaN\n2\n3\n4", "line 2: 'NaN' is not a number"),
        ("1\n2\n3x\n4", "line 3: '3x' is not a number"),
        ("n,a\n1,\n2,5\n3,7\n4,8", "line 2: .* a term is missing"),
        ("n,a,b\n0,1,5\n1,4,6\n2,9,9", r"--column among 1 \(n\), 2 \(a\), 3 \(b\)"),
        ("n,a\n1,\n2,\n3,", "is an index"),
        ("n,a(n)\n", "no terms"),
        ("1, 1/0", "not a number"),
        ("1\n4\n9\n16\n25\n36\n50*", r"line 7: '50\*' is not a number"),
        ("~1\n4\n9\n16", "line 1: '~1' is not a number"),
        ("1 (by convention)\n4\n9\n16\n25 or so\n36*", "line 6"),
        ("1\n4\n9\n16\nand 25", "line 5"),
        ("1 1/2, 2 1/2, 3 1/2, 4 1/2", "'1 1/2' may be one term or several"),
        ("1 1/2\n2 1/2\n3 1/2\n4 1/2", "'1 1/2' may be one term or several"),
        ("5, 25, 125, 625, 3 125, 15 625", "'3 125' may be one term or several"),
        ("625\n3 125\n15 625\n78 125", "'3 125' may be one term or several"),
        ("1,10,100,1,000,10,000", "one term or several"),
        ("1 5\n2 25\n3 125\n4 625\n5 3 125", "line 5: .* has more in it"),
        ("1 2 3 4 5 6\n8 10 12 14 16 18", "may hold indices or the first terms"),
        ("n 1 2 3 4 5\na 1 4 9 16 25* 36", "no index above it"),
        ("a(1) = 3, a(2) = 7, 15, 31", "'15, 31' would be left out"),
        ("a(1) = 3, a(2) = 7, b(3) = 15", "one sequence at a time"),
        ("[(1, 3), (2, 7), (3 15)]", "would be left out"),
        (
            " ".join(
                f"{float(f'{7**n:.14e}'):.14e}".replace(".", "")[:15].ljust(len(str(7**n)), "0") for n in range(17, 23)
            ),
            "rounded to 15",
        ),
    ],
)
def test_what_is_doubtful_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_terms(text)


@pytest.mark.parametrize("end", ["", ",", ", ..."])
def test_a_list_that_starts_by_counting_is_no_index(end):
    assert read_terms(f"1, 2, 3, 4, 5, 6,\n8, 10, 12, 14, 16, 18{end}").terms == (*range(1, 7), *range(8, 19, 2))


def test_a_column_by_heading_or_number():
    table = "n,a,b\n0,1,5\n1,4,6\n2,9,9"
    assert read_terms(table, "B") == read_terms(table, "3") == Listing((5, 6, 9), 0)


def test_fractions_and_huge_integers_are_exact():
    assert read_terms("1, 3/2, -11 / 6").terms == (1, Fraction(3, 2), Fraction(-11, 6))
    assert read_terms("1 1\n2 5\n3 1" + "0" * 200_000).terms[-1] == 10**200_000


def test_zeros_that_belong_are_not_taken_for_rounding():
    terms = tuple(factorial(n) for n in range(21))
    assert read_terms(" ".join(map(str, terms))).terms == terms


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_any_common_encoding(tmp_path, encoding):
    (path := tmp_path / "terms.csv").write_bytes(("n;Größe\r\n" + rows("{};{}", "\r\n")).encode(encoding))
    assert read_terms(read_text(path)) == Listing(TERMS, 2)

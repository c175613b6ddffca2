"""Claims about sequences whose linear recurrence has to be found: through a twin, or by bounds on their ratios."""

import pytest

from proving import assert_not_proved, assert_proved

EXACT = "def a(0) = 1; def a(1) = 1; def a(n+2) = (a(n+1)^2 + 3) // a(n)"
RATIONAL = "def a(0) = 1; def a(1) = 2; def a(n+2) = (a(n+1)^2 + 1)/a(n)"
FALLING = "def u(0) = 1; def u(1) = 2; def u(n+2) = 5*u(n+1) - 5*u(n)"
CENTRAL = "def v(0) = 1; def v(1) = 3; def v(n+2) = (3*(2*n + 3)*v(n+1) - (n + 1)*v(n))/(n + 2)"


def test_a_recursion_that_divides_exactly_agrees_with_its_twin():
    theorem = assert_proved(f"{EXACT}; odd(a(3*n))", using="redefinition")
    assert "a_linear" in theorem.proof


def test_a_recursion_among_the_rationals_stays_whole():
    assert_proved(f"{RATIONAL}; floor(a(n)) = a(n)", using="redefinition")


def test_a_recursion_that_leaves_its_twin_late_is_not_taken_for_it():
    late = "def a(0) = 1; def a(1) = 2; def a(n+2) = (a(n+1)^2 + 1 + n // 100)/a(n)"
    assert_not_proved(f"{late}; floor(a(n)) = a(n)", using="redefinition")


@pytest.mark.parametrize(
    ("claim", "false_twin"),
    [
        (f"{FALLING}; n >= 3 -> 2*u(n+1) > 5*u(n)", f"{FALLING}; n >= 3 -> u(n+1) > 4*u(n)"),
        (f"{CENTRAL}; v(n+1)^2 <= v(n)*v(n+2)", f"{CENTRAL}; 10*v(n+1) < 58*v(n)"),
    ],
)
def test_ratios_are_kept_in_a_cone(claim, false_twin):
    assert_proved(claim, using="ratios")
    assert_not_proved(false_twin, using="ratios")


def test_a_recursion_that_branches_on_its_parity_is_linear_on_each_class():
    branching = "def a(0) = 1; def a(n+1) = if odd(a(n)) then 2*a(n) else 3*a(n) + 1"
    assert_proved(f"{branching}; a(2*n + 2) = 6*a(2*n) + 1", using="recurrences")

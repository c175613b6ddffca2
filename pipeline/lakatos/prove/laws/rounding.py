"""`floor`, in terms of which `ceil` is stated (`Lakatos/Laws/Rounding.lean`)."""

from functools import partial

from lakatos.kernel.terms import op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import BOUND, DESCRIPTION, FIELDS, SIGN, both, le, lifted, lt, x, y

law = partial(Law, sorts=FIELDS)
FLOOR = op("floor", x)
_FLOOR = "the definition of the floor"

LAWS = (
    law(DESCRIPTION, FLOOR, "floor_spec", _FLOOR, [x], both(le(lifted(FLOOR), x), lt(x, lifted(FLOOR) + 1))),
    law(SIGN, FLOOR, "floor_nonneg", _FLOOR, [le(0, x)], le(0, FLOOR)),
    law(SIGN, FLOOR, "floor_pos", _FLOOR, [le(1, x)], lt(0, FLOOR)),
    law(BOUND, FLOOR, "floor_nonpos", _FLOOR, [le(x, 0)], le(FLOOR, 0)),
    law(BOUND, FLOOR, "floor_neg", _FLOOR, [lt(x, 0)], lt(FLOOR, 0)),
    law(
        BOUND, (FLOOR, op("floor", y)), "floor_le_floor", "the floor never falls", [le(x, y)], le(FLOOR, op("floor", y))
    ),
)

"""Throws dice with no game around them."""

from fractions import Fraction

from hypothesis import strategies as st

from rules.dice.notation import parse
from rules.dice.spreads import spread
from rules.dice.work import Work
from rules.engine.open_throw import OpenThrow
from rules.engine.throws import Throw


def opened(throw, faces=()):
    """A Throw or some notation, with these faces in."""
    open_throw = OpenThrow(Throw(parse(throw).expr) if isinstance(throw, str) else throw, "", "")
    for face in faces:
        open_throw.add(open_throw.next.sides, face, "script")
    return open_throw


def chances(text):
    found = spread(parse(text).expr, Work(10**10))
    return {value: Fraction(ways, found.total) for value, ways in found}


@st.composite
def terms(draw, most=3, sides=("2", "3", "4", "F"), endless=True):
    """One term with any modifiers, in any order. Without `endless`, none of them can go on for ever."""
    rerolls = ("ro1", "ro<=1", "r1", "r>=3") if endless else ("ro1", "ro<=1")
    choices = (
        rerolls,
        ("!", "!!", "!1", "!!>=2") if endless else (),
        ("min2", "min0"),
        ("kh1", "kl1", "kh2", "kl2", "dl1", "dh1", "dl1dh1", "kh0", "kh9"),
        ("cs>=2", "cs<=1", "cs=2", "cs>=2f1", "cs>=1f<=1"),
    )
    modifiers = [draw(st.sampled_from(each)) for each in choices if each and draw(st.booleans())]
    count, die = draw(st.integers(0, most)), draw(st.sampled_from(sides))
    return f"{count}d{die}" + " ".join(draw(st.permutations(modifiers)))


def expressions(**kinds):
    shapes = ("{}", "{}+{}", "{}-{}", "({})*({})", "({}+{})/2", "max({}, {})", "3-min({}, {}[fire])")
    return st.builds(str.format, st.sampled_from(shapes), terms(**kinds), terms(**kinds))

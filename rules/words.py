"""Matching and wording names the way that people type and read them."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

_GAPS = re.compile(r"[\s_\-\u2010-\u2015−]+")
# Phones and word processors curl quotes and lengthen dashes; pasted text brings invisible marks along.
_AS_ON_A_KEYBOARD = str.maketrans(
    dict.fromkeys("’‘ʼ‛′´`", "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("−‐‑‒–—", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
)


def straighten(text: str) -> str:
    """With the apostrophes, quotes and dashes of a plain keyboard."""
    return unicodedata.normalize("NFC", text).translate(_AS_ON_A_KEYBOARD)


@lru_cache(maxsize=2048)
def fold(text: str) -> str:
    """Lower case with underscores: 'Long Rest' and 'long-rest' are both 'long_rest'."""
    return _GAPS.sub("_", straighten(text).strip().lower())


def loosen(text: str) -> str:
    """`fold`, also blind to apostrophes and gaps: "Death's door", "d12 + d8", "D&D6"."""
    return re.sub(r"['_]", "", fold(text)).replace("&", "n")


def same_as(name: str, known: Collection[str]) -> str:
    """The known name that this one means: itself, or the only one that is spelt alike. Else itself."""
    if name in known:
        return name
    alike = [other for other in known if fold(other) == fold(name)]
    return alike[0] if len(alike) == 1 else name


def spoken(name: str) -> str:
    return name.replace("_", " ")


def titled(name: str) -> str:
    return name[:1].upper() + spoken(name[1:])


def figure(amount: int) -> str:
    """With a real minus sign."""
    return str(amount).replace("-", "−")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(amount: int) -> str:
    return f"+{amount}" if amount >= 0 else f"−{-amount}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"

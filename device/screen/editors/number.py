"""A number, typed on the keypad or turned up and down."""

from functools import partial

from device.screen.drawing.model import NumberView, View
from device.screen.editors.base import MASK, Editor, ValueRequest
from device.screen.navigation import Key, Navigator
from rules.schema.kinds import Halves, Whole

MOST_DIGITS = 10
WORTH_TELLING = 1000  # limits beyond this are only there to keep numbers sane


class NumberEditor(Editor):
    counts = True

    def __init__(self, nav: Navigator, request: ValueRequest) -> None:
        super().__init__(nav, request)
        assert isinstance(request.inner, Whole | Halves)
        self.low, self.high = request.inner.low, request.inner.high
        self.unit = 0.5 if isinstance(request.inner, Halves) else 1
        self.value: float = request.value if request.has_value else max(self.low, min(0, self.high))
        self.stride: float = self.unit
        self._typed = ""
        self._negative = False

    @property
    def strides(self) -> list[float]:
        return [self.unit, *(10**power for power in range(1, 9) if 10**power * 3 <= self.high - self.low)]

    def view(self) -> View:
        sign = "−" if self.value < 0 or (self._negative and not self.value) else ""
        text = f"{sign}{int(abs(self.value)):,}{'½' if self.value % 1 else ''}"
        limits = [f"from {self.low:g}"] if self.low and self.low > -WORTH_TELLING else []
        limits += [f"up to {self.high}"] if self.high <= WORTH_TELLING else []
        return NumberView(
            (self.request.option or self.request).title, MASK if self.hidden else text, " ".join(limits)
        )

    def keys(self) -> list[Key]:
        keys = [
            Key("up", f"+{self.stride:,}", partial(self._turn, 1)),
            Key("down", f"−{self.stride:,}", partial(self._turn, -1)),
            Key("ok", "Enter", self._enter),
            *super().keys(),
            *self.shortcuts(lambda: self.finish(self.value, rushed=True)),
        ]
        if len(self.strides) > 1 and not self.nav.has_keypad:
            keys.append(Key("ok", "Step size", self._next_stride, hold=True))
        if self.low < 0:
            keys.append(Key("next", "+/−", self._flip))
        elif self.unit < 1:
            keys.append(Key("next", "½", self._halve))
        return keys

    def digit(self, digit: str) -> bool:
        if len(self._typed) >= MOST_DIGITS:
            return False
        self._type(self._typed + digit)
        return True

    def erase(self) -> bool:
        if not self._typed:
            return False
        self._type(self._typed[:-1])
        return True

    def _type(self, digits: str) -> None:
        self._typed = digits
        self.value = int(digits or 0) * (-1 if self._negative else 1)

    def _flip(self) -> None:
        self._negative = self.value > 0 or (not self.value and not self._negative)
        self.value = -self.value

    def _halve(self) -> None:
        self.value += -0.5 if self.value % 1 else 0.5

    def _turn(self, direction: int) -> None:
        self._typed, self._negative = "", False
        self.value = max(self.low, min(self.high, self.value + direction * self.stride))

    def _next_stride(self) -> None:
        strides = self.strides
        self.stride = strides[(strides.index(self.stride) + 1) % len(strides)]

    def _enter(self) -> None:
        self.finish(self.value)

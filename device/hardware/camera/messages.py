"""What passes between the daemon and the camera's process, a line of JSON each."""

from msgspec import Struct

from device.events import PartStatus, Preview, Seen, Taught

PART = "camera"


class Expect(Struct, frozen=True, tag=True):
    """`roles` names each die of `sides`, if dice of one shape must be told apart."""

    prompt: int
    sides: tuple[int, ...]
    roles: tuple[str, ...] = ()


class Settled(Struct, frozen=True, tag=True):
    pass


class Learn(Struct, frozen=True, tag=True):
    token: int
    sides: int
    face: int


class LearnRole(Struct, frozen=True, tag=True):
    token: int
    role: str


class Distrust(Struct, frozen=True, tag=True):
    pass


class Teach(Struct, frozen=True, tag=True):
    sides: int
    face: int


class ShowPreview(Struct, frozen=True, tag=True):
    on: bool


Order = Expect | Settled | Learn | LearnRole | Distrust | Teach | ShowPreview


class Report(Struct, frozen=True, omit_defaults=True):
    """One for each frame. An empty one still shows that the process is alive."""

    status: PartStatus | None = None
    seen: Seen | None = None
    taught: tuple[Taught, ...] = ()
    preview: Preview | None = None

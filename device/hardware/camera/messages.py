"""What passes between the daemon and the camera's process, a line of JSON each."""

from msgspec import Struct

from device.events import PartStatus, Preview, Seen, Taught

PART = "camera"


class Expect(Struct, frozen=True, tag=True):
    prompt: int
    sides: tuple[int, ...]


class Settled(Struct, frozen=True, tag=True):
    pass


class Learn(Struct, frozen=True, tag=True):
    token: int
    sides: int
    face: int


class Teach(Struct, frozen=True, tag=True):
    sides: int
    face: int


class ShowPreview(Struct, frozen=True, tag=True):
    on: bool


Order = Expect | Settled | Learn | Teach | ShowPreview


class Report(Struct, frozen=True, omit_defaults=True):
    """One for each frame. An empty one still shows that the process is alive."""

    status: PartStatus | None = None
    seen: Seen | None = None
    taught: tuple[Taught, ...] = ()
    preview: Preview | None = None

"""Aiming the camera, and showing it the table's own dice."""

from collections.abc import Iterator
from functools import partial

from device.events import Preview, Seen, Taught
from device.hardware.camera.client import Camera
from device.hardware.camera.vocabulary import FACES_OF, FATE_MARKS, PERCENTILE
from device.screen.drawing.model import PictureView, View
from device.screen.menu import Dialog, Item, ListMenu, Menu, item
from device.screen.navigation import Key, Navigator, Screen
from rules.dice.faces import FATE, die_name

SHOWINGS = 3


def _title(sides: int) -> str:
    return "Teach a " + {PERCENTILE: "percentile die", FATE: "Fate die"}.get(sides, die_name(sides))


def _printed(sides: int, face: int) -> str:
    if sides == FATE:
        return f"a {FATE_MARKS[face + 1]}"
    return "00" if face == PERCENTILE else "10 (or 0)" if face == sides == 10 else str(face)


def camera_menu(nav: Navigator) -> Menu:
    camera = nav.peripherals.camera
    if not camera:
        return Dialog(nav, "Camera", "The camera is off. Set 'camera: auto' in the device config.")

    def teach(sides: int) -> None:
        nav.open(Lesson(nav, camera, sides))

    def build() -> Iterator[Item]:
        yield item("Aim and focus", lambda: nav.open(Viewfinder(nav, camera)))
        for sides in FACES_OF:
            yield item(_title(sides), partial(teach, sides), key=sides)

    return ListMenu(nav, "Camera", build)


class Viewfinder(Screen):
    title = "Aim and focus"

    def __init__(self, nav: Navigator, camera: Camera) -> None:
        super().__init__(nav)
        self.camera = camera
        self.preview: Preview | None = None
        camera.preview(True)

    def leave(self) -> None:
        self.camera.preview(False)

    def notice(self, event: object) -> bool:
        if isinstance(event, Preview):
            self.preview = event
        return isinstance(event, Preview | Seen)

    def view(self) -> View:
        if not self.preview:
            return PictureView(None, "Waiting for the camera")
        caption = "Centre the tray's floor, then focus for the longest bar"
        return PictureView(self.preview.picture, caption, meter=self.preview.sharpness)


class Lesson(Viewfinder):
    """Each face in turn, a few times, moved a little each time."""

    def __init__(self, nav: Navigator, camera: Camera, sides: int) -> None:
        super().__init__(nav, camera)
        self.title = _title(sides)
        self._sides = sides
        self._faces = [face for _, face in FACES_OF[sides]]
        self._shown = 0
        self._waiting = False

    def notice(self, event: object) -> bool:
        if not isinstance(event, Taught):
            return super().notice(event)
        was_waiting, self._waiting = self._waiting, False
        if not event.ok:
            self.nav.notify(event.note)
        elif was_waiting:
            self._shown += 1
            if self._shown == SHOWINGS:
                self._next_face()
        return True

    def view(self) -> View:
        printed = _printed(self._sides, self._faces[0])
        how = f"Turn and move it, still {printed} up" if self._shown else f"Lay it alone with {printed} up"
        caption = "Looking…" if self._waiting else f"{how} ({self._shown + 1} of {SHOWINGS})"
        return PictureView(self.preview.picture if self.preview else None, caption)

    def keys(self) -> list[Key]:
        acting = [Key("ok", "It is there", self._show), Key("down", "Skip face", self._next_face)]
        return [*([] if self._waiting else acting), Key("back", "Stop", self.nav.back)]

    def _show(self) -> None:
        self._waiting = True
        self.camera.teach(self._sides, self._faces[0])

    def _next_face(self) -> None:
        self._shown = 0
        if len(self._faces) > 1:
            del self._faces[0]
        else:
            self.nav.back()
            self.nav.notify("That was the last face")

"""What the screens for a throw, a question and an amendment share: the way out."""

from functools import partial

from device.screen.menu import DISCARD, Dialog, item
from device.screen.menus.form import Form
from device.screen.navigation import Key, Navigator
from device.table.commands import Adjust, Cancel
from device.table.viewer import BOX

ADJUST, ASIDE = ("adjust",), ("aside",)


def cancel_key(nav: Navigator) -> Key:
    """The box's own is cancelled at once. Someone else's is not, and the GM may work round it."""
    waiting = nav.view.waiting()
    if not waiting or waiting.owner == BOX:
        return Key("back", "Cancel", partial(nav.do, Cancel()))

    def step_aside() -> None:
        nav.set_aside = True
        nav.home()

    def ask() -> None:
        answers = [item("Keep waiting", nav.back), item("Use the menus meanwhile", step_aside, key=ASIDE)]
        if step := waiting.step:
            form = Form(nav, nav.view.draft(step), Adjust, "Change")
            answers.append(item("Change its options…", partial(nav.open, form), key=ADJUST))
        answers.append(item("Cancel it", partial(nav.do, Cancel()), key=DISCARD))
        nav.open(Dialog(nav, waiting.title, "A phone began this", answers))

    return Key("back", "Options", ask)

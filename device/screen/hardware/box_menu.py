"""The box itself: its self-test, camera, Bluetooth dice, phones, Wi-Fi, USB stick and power."""

from collections.abc import Iterator
from functools import partial

from device.screen.hardware.bluetooth import open_dice
from device.screen.hardware.camera import camera_menu
from device.screen.hardware.phones import phones_screen
from device.screen.hardware.power import confirm_shutdown
from device.screen.hardware.self_test import SelfTest
from device.screen.hardware.stick import stick_menu
from device.screen.hardware.wifi import open_wifi
from device.screen.menu import Item, ListMenu, Menu, item
from device.screen.navigation import Navigator


def box_menu(nav: Navigator) -> Menu:
    def build() -> Iterator[Item]:
        yield item("Self-test", lambda: nav.open(SelfTest(nav)))
        yield item("Camera", lambda: nav.open(camera_menu(nav)), "" if nav.peripherals.camera else "off")
        yield item("Phones", lambda: nav.open(phones_screen(nav)))
        yield item("Wi-Fi", partial(open_wifi, nav))
        yield item("USB stick", lambda: nav.open(stick_menu(nav)))
        yield item("Bluetooth dice", partial(open_dice, nav))
        yield item("Shut down", partial(confirm_shutdown, nav))

    return ListMenu(nav, "Box", build)

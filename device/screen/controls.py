"""What a press, a key or a line of digits does on the screen that is showing."""

from device.events import Button, Press, TrayKey, TrayNumber
from device.hardware.tray.codec import MAX_DIGITS
from device.screen.console import Console

LETTERS: dict[str, Button] = {"A": "roll", "B": "rest", "C": "undo", "D": "next", "#": "ok", "*": "back"}
ANY_PROMPT = -1  # the desktop's keypad is on the glass, so it cannot lag behind it


def too_soon(console: Console) -> bool:
    """Input that was meant for the screen before is never applied to this one."""
    if console.just_replaced:
        console.notify("A phone changed the screen just then: look, and press again")
    return console.just_replaced


def press(console: Console, pressed: Press) -> bool:
    if pressed.gesture == "let_go":
        if pressed.button == "up" and console.looking:
            console.looking = False
            console.top.refresh()
        return True
    if too_soon(console):
        return False
    button = pressed.button
    if pressed.knob and console.top.counts:
        button = "up" if button == "down" else "down"
    wanted = (button, pressed.gesture == "hold")
    fitting = [
        key
        for key in console.live_keys()
        if (key.button, key.hold) == wanted and (console.pages > 1 or not key.paging)
        if key.repeats or pressed.gesture != "repeat"
    ]
    if not fitting:
        return False
    max(fitting, key=lambda key: key.paging).run()
    if console.looking and pressed.gesture == "hold":
        console.top.refresh()
    return True


def keypad(console: Console, entry: TrayKey | TrayNumber) -> bool:
    """False if the entry did nothing, which the tray then shows."""
    if entry.prompt not in (console.prompt, ANY_PROMPT):
        console.notify("That was typed for an earlier screen: type it again")
        return False
    if too_soon(console):
        return False
    if isinstance(entry, TrayNumber):
        console.typed = ""
        return console.top.number(entry.digits)
    key, top = entry.key, console.top
    if (
        top.gathers_digits
        and entry.prompt == ANY_PROMPT
        and (key.isdigit() or (console.typed and key in "#*"))
    ):
        return _gather(console, key)
    if key.isdigit():
        return top.digit(key)
    return (key == "*" and top.erase()) or press(console, Press(LETTERS[key]))


def _gather(console: Console, key: str) -> bool:
    if key == "#":
        return keypad(console, TrayNumber(console.typed, ANY_PROMPT))
    console.typed = console.typed[:-1] if key == "*" else (console.typed + key)[:MAX_DIGITS]
    return True

"""The screen, the buttons, the tray and the camera, each through the kernel's own driver."""

import re

from device.paths import shipped
from device.screen.drawing import model
from tests.boot.player import GLASS, Player

ENCODER_A, ENCODER_B = 12, 23
ONE_ROW = """
import pygame
from device import config, inbox
from device.hardware.displays import open_display
panel, picture = open_display(config.load_config(None), inbox.Inbox()), pygame.Surface((320, 240))
for _ in range(2):
    panel.show(picture)
    pygame.time.wait(500)
    picture.fill("white", (0, 100, 320, 1))
"""


def service(box: Player) -> str:
    """The service starts at boot, under its own account and in its sandbox"""
    box.until(bool, 180)
    pid = box.sh("systemctl show --value -p MainPID trayside").strip()
    status = box.sh(f"ps -o user= -p {pid}; cat /proc/{pid}/status")
    assert status.startswith("trayside") and re.search(r"CapEff:\s0+\n.*Seccomp:\s2", status, re.DOTALL), (
        status
    )
    box.sh(f"nsenter --mount --target {pid} touch /etc/trayside/x", status=1)
    assert box.sh("systemctl show --value -p NRestarts trayside").strip() == "0"
    return box.sh("uname -r; systemctl --version | head -1").replace("\n", ", ").strip(", ")


def screen(box: Player) -> None:
    """panel-mipi-dbi starts the panel from the initramfs, and the glass holds the frame to the pixel"""
    box.home()
    assert box.sh("cat /sys/class/graphics/fb0/name").strip() == "panel-mipi-dbid"
    sent = box.machine.ask("read", f"{GLASS}/commands")
    wanted = re.findall(r"(?m)^[0-9A-F]{2}\b", (shipped("config") / "system/st7789.txt").read_text())
    assert wanted and all(sent[int(command, 16)] for command in wanted)
    assert box.sh("cat /sys/class/backlight/*/actual_brightness").strip() == "1"
    assert box.glass_shows_the_frame()
    box.press("down")
    assert box.glass_shows_the_frame()


def one_row(box: Player) -> None:
    """A change of one row reaches the glass"""
    box.machine.ask("write", "/run/one_row.py", ONE_ROW.encode())
    box.sh("systemctl stop trayside; /opt/trayside/bin/python /run/one_row.py")
    lit = box.glass().any(axis=(1, 2)).nonzero()[0].tolist()
    box.sh("systemctl start trayside")
    assert lit == [100], lit


def buttons(box: Player) -> str:
    """Through lgpio, spikes and dropouts are no presses, and a 15 ms tap is one"""
    box.play_a_test()
    before = box.home()
    spikes = box.drive("undo", *[0.0001, 0.05, 0.0006, 0.05] * 10)[::2]
    assert box.frame(1) == before, f"a spike undid: {spikes}"
    lines = len(box.labels())
    box.drive("down", 0.1, 0.001, 0.1, 0.003, 0.1, 0.1)
    assert box.frame(1).view.cursor == (before.view.cursor + 1) % lines
    taps = box.drive("up", *[0.015, 0.3] * 3)[::2]
    assert box.frame(1).view.cursor == (before.view.cursor - 2) % lines
    return (
        f"spikes of {min(spikes) * 1e3:.2f} to {max(spikes) * 1e3:.2f} ms, taps of {max(taps) * 1e3:.1f} ms"
    )


def idle(box: Player) -> str:
    """In the sandbox, lgpio's polling is slowed, and the daemon at rest wakes less than 400 times a second"""
    box.home()
    threads = f"/proc/{box.sh('systemctl show --value -p MainPID trayside').strip()}/task"
    assert "4000000" in box.sh(f"for thread in $(ls {threads}); do cat /proc/$thread/timerslack_ns; done")
    totals = f"cat {threads}/*/schedstat | awk '{{cpu += $1; runs += $3}} END {{print cpu, runs}}'"
    cpu, runs, later_cpu, later_runs = map(float, box.sh(f"sleep 5; {totals}; sleep 4; {totals}").split())
    wakes = (later_runs - runs) / 4
    assert wakes < 400, wakes
    return f"{wakes:.0f} wakes a second, {(later_cpu - cpu) / 4e7:.2f}% of the core"


def late_buttons(box: Player) -> None:
    """Buttons come alive when udev grants the chip after the service has started"""
    box.sh("chown root: /dev/gpiochip*; systemctl restart trayside")
    box.sees("not in the gpio group")
    box.sh("udevadm trigger --action=add --subsystem-match=gpio")
    box.until(lambda frame: "gpio group" not in frame.alert)
    box.home()
    box.press("down")


def encoder(box: Player) -> None:
    """The self-test finds an encoder that clicks at each half cycle, and a click is then a line"""

    def click(level: int) -> None:
        box.machine.ask("drive", [(ENCODER_A, level, 0.01), (ENCODER_B, level, 0.5)])

    box.restart_with(f"encoder: {{a: {ENCODER_A}, b: {ENCODER_B}}}")
    box.box_menu("Self-test")
    click(0)
    box.sees("half")
    box.press("ok")
    start = box.home().view.cursor
    for count, level in enumerate((1, 0, 1), 1):
        click(level)
        assert box.frame(0.5).view.cursor == (start + count) % len(box.labels())


def tray(box: Player) -> None:
    """The tray is found on a USB serial port, is unplugged and plugged in again, and enters a die"""
    box.home()
    box.plug_tray_in()
    assert "ID_MM_DEVICE_IGNORE=1" in box.sh("udevadm info /dev/ttyACM0")
    box.sh("systemctl stop pico")
    box.until(lambda frame: "not plugged in" in frame.alert)
    box.plug_tray_in()
    box.begin_a_test()
    for _ in box.frame().view.dice:
        box.type("3#")
    box.until(lambda frame: isinstance(frame.view, model.ResultView) and frame.view.dice[0].face == 3)
    assert '"source":"keypad"' in box.as_service("log --json")


def doctor(box: Player) -> None:
    """The doctor finds no fault"""
    assert "ok    display  panel-mipi-dbid" in box.sh("cd /; trayside doctor")


def camera(box: Player) -> None:
    """Frames come from a V4L2 device to the screen"""
    box.sh("modprobe vivid node_types=0x1 num_inputs=1 input_types=0; udevadm settle")
    box.restart_with("camera: usb:0")
    try:
        box.box_menu("Camera", "Aim")
        box.until(lambda frame: getattr(frame.view, "picture", None), 300)
        box.frame(1)
        colours = {tuple(pixel) for pixel in box.glass()[120] // 128}
        assert len(colours) == 8, f"vivid's eight colour bars are not on the glass: {colours}"
    finally:
        box.restart_with("")

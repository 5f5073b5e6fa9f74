"""One emulated machine, and the part that a Pi's firmware plays: config.txt, cmdline.txt and the initramfs.

The guest's clock goes by the instructions that it runs, at about a Pi Zero 2's pace. So its timeouts, and
the length of a button's pulse, do not depend on how fast or busy this computer is.
"""

import json
import pickle
import re
import socket
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from tests.boot import system
from tests.boot.system import BASE, run

PATIENCE = 3600  # real seconds, for any one request
QEMU = ("qemu-system-aarch64", "-machine", "virt", "-cpu", "cortex-a53", "-smp", "1", "-m", "1024")
READ_CARD = ("debugfs", "-c", "-R")  # without its bitmaps, which are unsound after a power cut
PI = """
/ {
    system { linux,revision = <0x902120>; };  // a Pi Zero 2 W, for gpiozero
    header {
        compatible = "gpio-simulator";
        pins: bank { gpio-controller; #gpio-cells = <2>; ngpios = <54>; gpio-sim,label = "pinctrl-bcm2835"; };
    };
};
"""
# What the Pi's mipi-dbi-spi overlay makes of its parameters.
PANEL = """
/ {
    light: backlight { compatible = "gpio-backlight"; gpios = <&pins %(backlight-gpio)s 0>; };
    spi {
        compatible = "trayside,st7789-sim"; #address-cells = <1>; #size-cells = <0>;
        panel@0 {
            compatible = "panel", "panel-mipi-dbi-spi"; reg = <0>; spi-max-frequency = <%(speed)s>;
            write-only; dc-gpios = <&pins %(dc-gpio)s 0>; backlight = <&light>;
            width-mm = <0>; height-mm = <0>;
            panel-timing {
                hactive = <%(width)s>; vactive = <%(height)s>; clock-frequency = <0>;
                hback-porch = <0>; hfront-porch = <0>; hsync-len = <0>;
                vback-porch = <0>; vfront-porch = <0>; vsync-len = <0>;
            };
        };
    };
};
"""


class Machine:
    def __init__(self, card: Path) -> None:
        self.card = card
        self.qemu: subprocess.Popen | None = None
        self._stack = ExitStack()

    def power_on(self) -> None:
        folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory()))
        version = system.kernel_version()
        run(*READ_CARD, f"dump /boot/initrd.img-{version} {folder}/initrd", self.card)
        with socket.socket() as spare:
            spare.bind(("127.0.0.1", 0))
            self.web_port = spare.getsockname()[1]
        (agent, far_agent), (monitor, far_monitor) = socket.socketpair(), socket.socketpair()
        options = f"""
            -icount shift=1 -nodefaults -display none -no-reboot
            -serial file:{self.card.with_suffix(".console")}
            -kernel {BASE}/boot/vmlinuz-{version} -initrd {folder}/initrd -dtb {self._device_tree(folder)}
            -drive file={self.card},format=raw,if=virtio,cache=unsafe -device qemu-xhci
            -netdev user,id=lan,restrict=on,hostfwd=tcp:127.0.0.1:{self.web_port}-:8080
            -device virtio-net-pci,netdev=lan,romfile=
            -chardev socket,id=agent,fd={far_agent.fileno()} -device virtio-serial-pci
            -device virtserialport,chardev=agent,name=agent
            -chardev socket,id=monitor,fd={far_monitor.fileno()} -mon monitor,mode=control
        """
        with far_agent, far_monitor:
            self.qemu = subprocess.Popen(
                [
                    "nice",
                    "-n",
                    "8",
                    *QEMU,
                    *options.split(),
                    "-append",
                    self._boot_file("cmdline.txt").strip(),
                ],
                pass_fds=(far_agent.fileno(), far_monitor.fileno()),
            )
        self._agent, self._monitor = (self._open(end) for end in (agent, monitor))
        self.ask_qemu("qmp_capabilities")
        assert pickle.load(self._agent) == "ready"

    def pull_the_plug(self) -> None:
        """Whatever the guest has not yet written to its card is lost."""
        if self.qemu:
            self.qemu.kill()
            self.qemu.wait()
        self.qemu = None
        with suppress(BrokenPipeError):
            self._stack.close()

    def wait_until_off(self) -> None:
        self.qemu.wait(PATIENCE)
        self.pull_the_plug()

    def reboot(self) -> None:
        self.sh("systemd-run --on-active=1 --timer-property=AccuracySec=1ms systemctl reboot")
        self.wait_until_off()
        self.power_on()

    def ask(self, *request):
        """Calls a function of guest/agent.py."""
        pickle.dump(request, self._agent)
        self._agent.flush()
        if isinstance(answer := pickle.load(self._agent), Exception):
            raise answer
        return answer

    def sh(self, script: str, status: int = 0) -> str:
        ended, output = self.ask("sh", f"set -e; {script}")
        assert ended == status, f"`{script}` ended with {ended}:\n{output[-3000:]}"
        return output

    def ask_qemu(self, command: str, arguments: dict | None = None) -> None:
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments or {}}).encode() + b"\n")
        self._monitor.flush()
        while "return" not in (answer := json.loads(self._monitor.readline())):
            assert "error" not in answer, answer

    def _open(self, end: socket.socket):
        end.settimeout(PATIENCE)
        return self._stack.enter_context(self._stack.enter_context(end).makefile("rwb"))

    def _boot_file(self, name: str) -> str:
        return run(*READ_CARD, f"cat /boot/firmware/{name}", self.card)

    def _device_tree(self, folder: Path) -> Path:
        tree, config = folder / "tree.dtb", self._boot_file("config.txt")
        run(*QEMU, "-machine", f"dumpdtb={tree}", "-nodefaults", "-display", "none")
        source = run("dtc", "-q", "-O", "dts", tree) + PI
        if "\ndtoverlay=mipi-dbi-spi," in config:
            source += PANEL % dict(re.findall(r"([\w-]+)=(\d+)", config))
        run("dtc", "-q", "-o", tree, "-", input=source)
        return tree

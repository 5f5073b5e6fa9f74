"""nmcli, lsblk and udisksctl, worded as the real ones answer in the boot test."""

import json
import shutil
from uuid import uuid4

from device.appliance import stick, system
from device.errors import Problem

SHORT_NAMES = {"ssid": "ssid", "psk": "wifi-sec.psk", "mode": "wifi.mode"}


class FakeSystem:
    """`air` holds each network's signal, security and password. The stick's files lie in `flash`."""

    def __init__(self, monkeypatch, root):
        self.air, self.connections, self.active = {}, {}, None
        self.flash, self.mount = root / "flash", root / "media/MY STICK"
        self.mount.parent.mkdir()
        self.format = "vfat"
        monkeypatch.setenv("TRAYSIDE_SERVICE", "1")
        monkeypatch.setattr(stick, "OUR_MOUNTS", str(self.mount.parent))
        monkeypatch.setattr(system, "ask", lambda name, *words, **_: getattr(self, name)(*words))

    def lsblk(self, *_):
        def volume(path, size, fstype, mountpoint=None, tran=None, children=()):
            return locals()

        mounted = str(self.mount) if self.mount.exists() else None
        disks = [volume("/dev/sda", 99, None, None, "usb", [volume("/dev/sda2", 98, "ext4", "/")])]
        if self.flash.exists() or mounted:
            disks.append(
                volume("/dev/sdb", 9, None, None, "usb", [volume("/dev/sdb1", 8, self.format, mounted)])
            )
        return json.dumps({"blockdevices": disks})

    def udisksctl(self, verb, *words):
        assert words[-1] == "/dev/sdb1"
        shutil.move(*((self.flash, self.mount) if verb == "mount" else (self.mount, self.flash)))

    def nmcli(self, *words):
        match words[words.index("--wait") + 2 :]:
            case ("--fields", "TYPE,STATE", "device"):
                return "ethernet:unavailable\nwifi:disconnected\n"
            case ("--fields", _, "device", "wifi", "list", *_):
                if self.active and self.connections[self.active].get("wifi.mode") == "ap":
                    raise Problem("Error: Scanning not allowed while in AP mode")
                return "".join(f"{air[0]}:{air[1]}:{name.encode().hex()}\n" for name, air in self.air.items())
            case ("--fields", _, "connection", "show", *active):
                shown = [uuid for uuid in self.connections if not active or uuid == self.active]
                return "".join(
                    f"802-11-wireless:{uuid}:{self.connections[uuid]['con-name']}\n" for uuid in shown
                )
            case ("--show-secrets", _, name, _, _, uuid):
                return self.connections[uuid].get(SHORT_NAMES[name.partition(".")[2]], "") + "\n"
            case ("connection", "add", *pairs):
                settings = dict(zip(pairs[::2], pairs[1::2], strict=True))
                self.connections[settings.get("connection.uuid", str(uuid4()))] = settings
            case ("connection", verb, name, *pair):
                uuid = next(key for key, each in self.connections.items() if name in (key, each["con-name"]))
                self._change(verb, uuid, pair)
        return ""

    def _change(self, verb, uuid, pair):
        settings = self.connections[uuid]
        if verb == "modify":
            settings.update([pair])
        elif verb == "delete":
            del self.connections[uuid]
        else:
            self.active = None
        if verb == "up":
            if "wifi.mode" not in settings and self.air[settings["ssid"]][2] != settings.get("wifi-sec.psk"):
                raise Problem("Error: Connection activation failed: Secrets were required, but not provided.")
            self.active = uuid

"""As much of org.bluez as bleak uses, on a D-Bus of its own. The system's bus is never touched."""

import asyncio
import shutil
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from dbus_fast import Message, MessageType, Variant
from dbus_fast.aio import MessageBus

ADAPTER = "/org/bluez/hci0"
MANAGER, PROPERTIES = "org.freedesktop.DBus.ObjectManager", "org.freedesktop.DBus.Properties"
ADAPTER1, DEVICE1 = "org.bluez.Adapter1", "org.bluez.Device1"
SERVICE1, CHARACTERISTIC1 = "org.bluez.GattService1", "org.bluez.GattCharacteristic1"
CONFIG = """<busconfig><listen>unix:path={folder}/bus</listen><auth>EXTERNAL</auth><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>{rules}</policy></busconfig>"""
PATIENCE = 20


class PrivateBus:
    def __init__(self, rules=""):
        self._folder = tempfile.mkdtemp(prefix="bus-")  # a socket's path must be short
        config = Path(self._folder, "bus.conf")
        config.write_text(CONFIG.format(folder=self._folder, rules=rules))
        command = ["dbus-daemon", f"--config-file={config}", "--nofork", "--print-address"]
        self._daemon = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.address = self._daemon.stdout.readline().strip()
        assert self.address.startswith(f"unix:path={self._folder}")

    def close(self):
        self._daemon.terminate()
        self._daemon.communicate()
        shutil.rmtree(self._folder)


class Refused(Exception):
    pass


def path_of(die):
    return f"{ADAPTER}/dev_" + address_of(die).replace(":", "_")


def address_of(die):
    return (0xC0DE << 32 | die.id).to_bytes(6, "big").hex(":").upper()


class FakeBlueZ:
    """It runs on a thread of its own. Each public method returns once its signals are on their way."""

    def __init__(self, address, dice=(), adapter=True):
        self.dice, self.scanning = list(dice), False
        self._objects, self._connecting, self._address = {}, False, address
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="bluez", daemon=True)
        self._thread.start()
        self._await(self._start(adapter))

    def _await(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def _do(self, work, *given):
        async def do():
            return work(*given)

        return self._await(do())

    async def _start(self, adapter):
        self._bus = await MessageBus(self._address).connect()
        self._bus.add_message_handler(self._handle)
        if adapter:
            self._plug()
        await self._bus.request_name("org.bluez")
        self._advertising = asyncio.create_task(self._advertise())

    async def _stop(self):
        self._advertising.cancel()
        self._bus.disconnect()
        with suppress(Exception):
            await self._bus.wait_for_disconnect()
        self._objects, self.scanning = {}, False
        for die in self.dice:
            die.connected = die.notifying = False

    def close(self):
        self._await(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    # What happens in the room

    def say(self, die, *messages):
        """Whether anyone was listening."""
        return self._do(lambda: all(self._notify(die, message) for message in messages))

    def drop(self, die, asleep=False):
        die.awake = not asleep
        self._do(self._disconnect, die)

    def power(self, on):
        self._do(self._power, on)

    def plug(self):
        self._do(self._plug)

    def unplug(self):
        self._do(self._power, False)
        self._do(self._remove, ADAPTER)

    def crash(self):
        """It starts again knowing nothing, and has told nobody."""
        self._await(self._stop())
        self._await(self._start(True))

    def leave_connected(self, die):
        self._do(self._see, die)
        self._do(self._connected, die)

    # Objects

    def _add(self, path, interface, **properties):
        self._objects[path] = {interface: {name: Variant(*each) for name, each in properties.items()}}
        self._signal("/", MANAGER, "InterfacesAdded", "oa{sa{sv}}", path, self._objects[path])

    def _set(self, path, **properties):
        ((interface, kept),) = self._objects[path].items()
        kept.update(changed := {name: Variant(*each) for name, each in properties.items()})
        self._signal(path, PROPERTIES, "PropertiesChanged", "sa{sv}as", interface, changed, [])

    def _remove(self, under):
        for path in sorted((each for each in self._objects if each.startswith(under)), reverse=True):
            self._signal("/", MANAGER, "InterfacesRemoved", "oas", path, [*self._objects.pop(path)])

    def _signal(self, path, interface, member, signature, *body):
        self._bus.send(Message.new_signal(path, interface, member, signature, list(body)))

    def _plug(self):
        self._add(ADAPTER, ADAPTER1, Powered=("b", True), Roles=("as", ["central", "peripheral"]))

    def _power(self, on):
        self.scanning = False
        for die in self.dice:
            self._disconnect(die)
        self._set(ADAPTER, Powered=("b", on))

    async def _advertise(self):
        while True:
            for die in self.dice:
                if self.scanning and die.awake and not die.connected:
                    self._see(die)
            await asyncio.sleep(0.015)

    def _see(self, die):
        makers, services = die.advertisement()
        heard = {
            "RSSI": ("n", -60),
            "Name": ("s", die.name),
            "Alias": ("s", die.name),
            "ManufacturerData": ("a{qv}", {key: Variant("ay", data) for key, data in makers.items()}),
            "ServiceData": ("a{sv}", {key: Variant("ay", data) for key, data in services.items()}),
        }
        if path_of(die) in self._objects:
            return self._set(path_of(die), **heard)
        flags = dict.fromkeys(("Connected", "ServicesResolved", "Paired"), ("b", False))
        fixed = {
            "Address": ("s", address_of(die)),
            "Adapter": ("o", ADAPTER),
            "UUIDs": ("as", [die.uuids[0]]),
        }
        return self._add(path_of(die), DEVICE1, **heard, **flags, **fixed)

    def _connected(self, die):
        path, (service, notifies, written) = path_of(die), die.uuids
        die.connected, die.connections = True, die.connections + 1
        self._set(path, Connected=("b", True))
        gatt = f"{path}/service000a"
        self._add(gatt, SERVICE1, UUID=("s", service), Device=("o", path), Primary=("b", True))
        for name, uuid, flag in (("char000b", notifies, "notify"), ("char000e", written, "write")):
            self._add(
                f"{gatt}/{name}",
                CHARACTERISTIC1,
                UUID=("s", uuid),
                Service=("o", gatt),
                Flags=("as", [flag]),
                Value=("ay", b""),
            )
        self._set(path, ServicesResolved=("b", True))

    def _disconnect(self, die):
        if die.connected:
            die.connected = die.notifying = False
            self._set(path_of(die), ServicesResolved=("b", False))
            self._set(path_of(die), Connected=("b", False))
            self._remove(f"{path_of(die)}/")

    def _notify(self, die, message):
        if die.notifying:
            self._set(f"{path_of(die)}/service000a/char000b", Value=("ay", message))
        return die.notifying

    # Calls

    def _handle(self, call):
        if call.message_type != MessageType.METHOD_CALL:
            return None
        if call.member == "GetManagedObjects":
            return Message.new_method_return(call, "a{oa{sa{sv}}}", [self._objects])
        if call.path not in self._objects:
            return Message.new_error(call, "org.freedesktop.DBus.Error.UnknownObject", call.path)
        die = next((each for each in self.dice if call.path.startswith(path_of(each))), None)
        try:
            later = self._call(call, die)
        except Refused as refused:
            return Message.new_error(call, f"org.bluez.Error.{refused}", str(refused))
        return later or Message.new_method_return(call)

    def _call(self, call, die):
        powered = self._objects[ADAPTER][ADAPTER1]["Powered"].value
        match call.member:
            case "SetDiscoveryFilter" | "StartDiscovery" | "StopDiscovery" | "Connect" if not powered:
                raise Refused("NotReady")
            case "StopDiscovery" if not self.scanning:
                raise Refused("Failed")
            case "StartDiscovery" | "StopDiscovery":
                self.scanning = call.member == "StartDiscovery"
            case "Connect" if self._connecting:
                raise Refused("InProgress")
            case "Connect":
                self._connecting = True
                return self._loop.call_later(0.005, self._finish_connecting, call, die) and True
            case "Disconnect":
                self._disconnect(die)
            case "StartNotify":
                die.notifying = True
            case "WriteValue":
                self._loop.call_soon(self._notify, die, die.answer(bytes(call.body[0])))
        return None

    def _finish_connecting(self, call, die):
        self._connecting = False
        if die.awake and call.path in self._objects and self._objects[ADAPTER][ADAPTER1]["Powered"].value:
            self._connected(die)
            self._bus.send(Message.new_method_return(call))
        else:
            self._bus.send(
                Message.new_error(call, "org.bluez.Error.Failed", "Software caused connection abort")
            )

from contextlib import ExitStack

import pytest

from device.appliance import install
from device.appliance.doctor.bluetooth import SYSUSERS, bluetooth
from device.appliance.doctor.findings import Box
from device.config import load_config
from device.paths import shipped
from tests.device.bluetooth.room import NEEDS_BUS, fake_radio

pytestmark = NEEDS_BUS


@pytest.fixture
def stack():
    with ExitStack() as made:
        yield made


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def found(root):
    (finding,) = bluetooth(Box(load_config(None), root, installed=True, running=True))
    return f"{finding.state}: {finding.text}"


@pytest.fixture
def root(tmp_path):
    put(tmp_path / "sys/class/bluetooth/hci0/rfkill0/soft", "0\n")
    put(tmp_path / SYSUSERS, (shipped("config") / "system" / install.COPIED[SYSUSERS]).read_text())
    return tmp_path


def test_each_fault_on_the_way_to_the_adapter_is_named(root, stack):
    assert found(root / "bare") == "note: no adapter, so no Bluetooth dice"
    assert found(root) == "fault: BlueZ is not running"
    bluez = fake_radio(stack, [], adapter=False)
    assert found(root) == "fault: BlueZ cannot use hci0"
    bluez.plug()
    assert found(root).startswith("ok: hci0") and not bluez.scanning
    bluez.power(False)
    assert found(root) == "fault: the adapter is switched off"
    put(root / SYSUSERS, "m trayside gpio\n")
    assert found(root) == "fault: the service is not in the bluetooth group"
    put(root / "sys/class/bluetooth/hci0/rfkill0/soft", "1\n")
    assert found(root) == "fault: the adapter is blocked"


def test_a_policy_that_shuts_this_user_out(root, stack):
    fake_radio(stack, [], rules='<deny send_destination="org.bluez"/>')
    assert found(root) == "fault: you may not use the adapter"

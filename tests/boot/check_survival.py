"""Installing, upgrading, hanging, and losing power."""

import json

from tests.boot.player import Player

INSTALL = "cd /home/pi/{} && runuser -u pi -- sudo ./install.sh {}"
# A release that spoils the campaign as it starts, and then crashes.
BREAK = """
cp -a /home/pi/trayside /home/pi/broken
cat >> /home/pi/broken/device/cli/run.py <<END
for campaign in Path("/var/lib/trayside/campaigns").glob("*.db"):
    campaign.write_text("converted")
raise RuntimeError("this release is broken")
END
"""
CONFIG_DIGEST = "sha256sum /etc/trayside/device.yaml"


def install(box: Player) -> None:
    """One command makes a box of a fresh system, and running it again changes nothing"""
    said = box.sh(INSTALL.format("trayside", "--board reference --with camera"))
    assert "Trayside is installed and running" in said and "sudo reboot" in said, said
    assert "camera: auto" in box.sh("cat /etc/trayside/device.yaml")
    box.sh("sed -i /camera/d /etc/trayside/device.yaml")  # there is none yet, and it is slow to start here
    state = f"readlink /opt/trayside; {CONFIG_DIGEST}; stat -c %y /boot/initrd.img-* /boot/firmware/*"
    before = box.sh(state)
    box.sh(INSTALL.format("trayside", ""))
    after = box.sh(state)
    box.machine.reboot()
    assert after == before, (before, after)


def watchdog(box: Player) -> None:
    """The watchdog restarts a hung daemon into the same campaign"""
    before = box.home()
    box.sh("rm /run/trayside/frame; systemctl kill --kill-whom=main --signal=STOP trayside")
    after = box.home()
    assert [card.tracks for card in after.view.cards] == [card.tracks for card in before.view.cards]
    assert after.title == before.title
    assert "Watchdog timeout" in box.sh("journalctl -b -u trayside")
    box.press("down")


def power_cut(box: Player) -> None:
    """The power is cut as a result is shown, and the box boots back into the same campaign"""
    box.home()
    before = _entries(box)
    box.play_a_test()
    result = box.frame().view
    box.machine.pull_the_plug()
    box.machine.power_on()
    box.home()
    *earlier, last = _entries(box)
    assert earlier == before
    assert [face["value"] for face in last["faces"]] == [die.face for die in result.dice], (last, result)
    assert box.glass_shows_the_frame()


def _entries(box: Player) -> list[dict]:
    return json.loads(box.as_service("log --json"))["entries"]


def shut_down(box: Player) -> None:
    """The menu shuts the machine down"""
    box.box_menu("Shut down")
    box.drive("ok", 0.05, 0)
    box.machine.wait_until_off()
    assert "reboot: Power down" in box.machine.card.with_suffix(".console").read_text()


def roll_back(box: Player) -> None:
    """An upgrade that does not come up puts the first release back, with its campaign"""
    box.sh("systemctl start trayside")
    before = box.as_service("status"), box.sh(CONFIG_DIGEST)
    box.sh(BREAK)
    said = box.sh(INSTALL.format("broken", ""), status=2)
    assert "this release is broken" in said and "The old version is back" in said, said
    installed = "/opt/trayside/lib/*/site-packages/device"
    box.sh(f"systemctl is-active trayside; diff -r -x __pycache__ -x data /home/pi/old/device {installed}")
    assert (box.as_service("status"), box.sh(CONFIG_DIGEST)) == before


def upgrade(box: Player) -> None:
    """The first release is upgraded with its campaign and config, and its dark panel lights"""
    box.sh("systemctl start trayside")
    assert "No config file found" in box.sh("dmesg"), "its initramfs was expected to lack the panel's file"
    status, config = box.as_service("status"), box.sh(CONFIG_DIGEST)
    assert "Extras: web" in box.sh(INSTALL.format("trayside", ""))
    box.machine.reboot()
    party = box.home().view
    assert party.cards and all(card.name in status for card in party.cards)
    assert box.sh(CONFIG_DIGEST) == config
    assert box.glass_shows_the_frame()
    box.press("down")

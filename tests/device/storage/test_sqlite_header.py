"""SQLite's own header has no checksum, and a flip in it can pass for something other than damage."""

import random
import shutil
from collections import Counter

import pytest
from click.testing import CliRunner

from device.cli import rescue
from device.storage.library import Library
from tests.soak import damage
from tests.soak.disk import lay_out


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return damage.played("ether", 10, random.Random(0), tmp_path_factory.mktemp("played"))


def flipped(campaign, folder, byte, bit):
    files = dict(campaign.endings["closed"])
    data = bytearray(files[campaign.name])
    data[byte] ^= 1 << bit
    lay_out(files | {campaign.name: bytes(data)}, folder)
    return folder


def test_no_byte_of_it_can_stop_play_for_good(campaign, tmp_path):
    endings = Counter()
    for byte in range(16, 100):
        box = flipped(campaign, tmp_path / "box", byte, byte % 8)
        endings[damage.start(Library(box), campaign, random.Random(1), playing=1)] += 1
        shutil.rmtree(box)
    assert endings["opened whole"] and endings["rescued with every action"]


def test_a_file_that_sqlite_will_only_read_is_repaired(campaign, tmp_path):
    save = str(flipped(campaign, tmp_path, 18, 7) / campaign.name)
    assert "forbids writing" in str(CliRunner().invoke(rescue.command, ["--save", save]).exception)
    assert "Loses nothing" in CliRunner().invoke(rescue.command, ["--save", save, "--use", "save"]).output
    assert damage.start(Library(tmp_path), campaign, random.Random(1), playing=1) == "opened whole"

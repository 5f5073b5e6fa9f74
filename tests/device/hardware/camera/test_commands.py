import json
import os
import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from device.cli import main
from device.hardware.camera.profile import load_profile
from tests.device.hardware.camera.tray import felt, put, tray


def run(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


@pytest.fixture(autouse=True)
def photos(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cv2.imwrite("pips.jpg", tray("d6:4 d6:4"))
    cv2.imwrite("d4.jpg", tray("d4:3"))
    (tmp_path / "labels.csv").write_text("file,dice\nd4.jpg,d4:3\n")


def test_read_prints_a_line_for_each_photo(tmp_path):
    cv2.imwrite("empty.jpg", felt())
    result = run("read", "pips.jpg", "empty.jpg", "--expect", "2d6", "--json", "--annotate", "drawn")
    assert result.exit_code == 0
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"file": "pips.jpg", "dice": [{"sides": 6, "face": 4, "sure": True}] * 2, "sure": True},
        {"file": "empty.jpg", "dice": [], "sure": False},
    ]
    assert (cv2.imread("drawn/pips.read.png") == (80, 220, 60)).all(axis=2).sum() > 500
    assert (
        run("read", "pips.jpg", "--expect", "3d6").stdout
        == "pips.jpg: d6:4 d6:4 (not sure: Saw 2 dice, not 3)\n"
    )


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (None, "Cannot open bad.jpg"),
        (lambda whole: b"", "bad.jpg is empty"),
        (lambda whole: whole[: len(whole) * 9 // 10], "bad.jpg is not a whole picture"),
        (lambda whole: b"file,dice", "bad.jpg is not a whole picture"),
    ],
)
def test_a_bad_photo_is_named_and_spoils_nothing_else(tmp_path, spoil, cause):
    if spoil:
        (tmp_path / "bad.jpg").write_bytes(spoil((tmp_path / "pips.jpg").read_bytes()))
    result = run("read", "bad.jpg", "pips.jpg")
    assert (result.exit_code, result.stdout) == (2, "pips.jpg: d6:4 d6:4\n")
    assert cause in result.stderr

    run("teach", "labels.csv", "--profile", "dice.json")
    before = (tmp_path / "dice.json").read_bytes()
    (tmp_path / "labels.csv").write_text("file,dice\npips.jpg,d6:4 d6:4\nbad.jpg,d6:1\n")
    result = run("teach", "labels.csv", "--profile", "dice.json")
    assert (result.exit_code, (tmp_path / "dice.json").read_bytes()) == (2, before)
    assert cause in result.stderr


def test_a_picture_that_would_unpack_to_gigabytes_is_refused(tmp_path):
    png = cv2.imencode(".png", np.zeros((1, 1), np.uint8))[1].tobytes()
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + png[24:29]
    (tmp_path / "huge.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    result = subprocess.run(
        [sys.executable, "-m", "device", "read", "huge.png"], capture_output=True, text=True
    )
    assert result.returncode == 2
    assert result.stderr == "huge.png is too large: the limits are 100 MB and 120 megapixels.\n"


def test_a_kind_with_no_real_photos_is_confirmed_until_taught():
    cv2.imwrite("later.png", put(felt(), "d4", "corner3", 300, 200, turn=200))
    assert "d4:3? (not sure: New dice" in run("read", "later.png", "--expect", "1d4").stdout
    assert run("teach", "labels.csv", "--profile", "new/dice.json").exit_code == 0
    assert (
        run("read", "later.png", "--expect", "1d4", "--profile", "new/dice.json").stdout
        == "later.png: d4:3\n"
    )


def test_teaching_adds_to_a_profile_and_says_what_it_skipped(tmp_path):
    run("teach", "labels.csv", "--profile", "dice.json")
    (tmp_path / "labels.csv").write_text("file,dice\npips.jpg,d6:4 d6:4\nd4.jpg,d4:3 d4:1\n")
    result = run("teach", "labels.csv", "--profile", "dice.json")
    assert "Learned from 1 of 2 photos" in result.stdout
    assert "d4.jpg: found 1 of its 2 dice" in result.stderr
    assert {(one.sides, one.face) for one in load_profile(tmp_path / "dice.json")} == {(4, 3), (6, 4)}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda saved: saved[:-20],
        lambda saved: b"SQLite format 3\0",
        lambda saved: saved.replace(b'"face":3', b'"face":9'),
        lambda saved: saved.replace(b"/9j/", b"AAAA"),
    ],
)
def test_a_damaged_profile_is_neither_used_nor_replaced(tmp_path, spoil):
    run("teach", "labels.csv", "--profile", "dice.json")
    profile = tmp_path / "dice.json"
    profile.write_bytes(damaged := spoil(profile.read_bytes()))
    for words in (("read", "d4.jpg"), ("teach", "labels.csv")):
        result = run(*words, "--profile", "dice.json")
        assert (result.exit_code, result.stdout, profile.read_bytes()) == (2, "", damaged)
        assert "dice.json is not a profile of taught dice" in result.stderr


def test_a_full_disk_leaves_the_old_profile(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    run("teach", "labels.csv", "--profile", "dice.json")
    (tmp_path / "labels.csv").write_text("file,dice\npips.jpg,d6:4 d6:4\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(os, "fsync", full)
    result = run("teach", "labels.csv", "--profile", "dice.json")
    assert (result.exit_code, "No space left" in result.stderr) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    result = run("read", "pips.jpg")
    assert (result.exit_code, "camera extra" in result.stderr) == (2, True)

import json
import os
import shutil
import struct
import subprocess
import sys
import zlib
from pathlib import Path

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


def test_a_kind_with_no_real_photos_is_confirmed_until_taught(tmp_path):
    cv2.imwrite("fate.png", tray("dF:1"))
    cv2.imwrite("later.png", put(felt(), "fate", "plus", 300, 200, turn=200))
    (tmp_path / "labels.csv").write_text("file,dice\nfate.png,dF:+\n")
    assert "dF:1? (not sure: New dice" in run("read", "later.png", "--expect", "1dF").stdout
    assert run("teach", "labels.csv", "--profile", "new/dice.json").exit_code == 0
    result = run("read", "later.png", "--expect", "1dF", "--profile", "new/dice.json", "--json")
    assert json.loads(result.stdout)["dice"] == [{"sides": "F", "face": 1, "sure": True}]


@pytest.mark.parametrize(
    ("expect", "told"),
    [
        ("3d2", "d2:1 d2:1 d2:2"),
        ("3d3", "d3:1 d3:2 d3:3"),
        ("3dF", "dF:-1 dF:0 dF:1"),
        ("2d6+1d3", "(not sure: Is that the d"),
    ],
)
def test_a_d6_is_read_in_halves_or_thirds(expect, told):
    cv2.imwrite("three.png", tray("d6:2 d6:3 d6:5"))
    assert told in run("read", "three.png", "--expect", expect).stdout


@pytest.mark.parametrize("added_to", [False, True])
def test_a_profile_saved_by_release_0_1_keeps_what_it_was_taught(tmp_path, added_to):
    """That release made the profile, and was sure of each of these photos with it. The 20 is an emblem."""
    saved = Path(__file__).parent / "release_0_1"
    shutil.copy(saved / "dice.profile", tmp_path)
    if added_to:
        assert run("teach", "labels.csv", "--profile", "dice.profile").exit_code == 0
    for die in ("d20-20", "d20-17", "d20-4", "d4-3"):
        result = run("read", str(saved / f"{die}.jpg"), "--profile", "dice.profile")
        assert result.stdout.endswith(f".jpg: {die.replace('-', ':')}\n")


def test_reading_leaves_no_telemetry_behind(tmp_path):
    """ONNX Runtime keeps an identifier in the home folder when it means to report its use."""
    (home := tmp_path / "home").mkdir()
    env = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_"))}
    subprocess.run(
        [sys.executable, "-m", "device", "read", "pips.jpg"], env=env | {"HOME": str(home)}, check=True
    )
    assert list(home.iterdir()) == []


def test_teaching_adds_to_a_profile_and_says_what_it_skipped(tmp_path):
    run("teach", "labels.csv", "--profile", "dice.json")
    (tmp_path / "labels.csv").write_text("file,dice\npips.jpg,d6:4 d6:4\nd4.jpg,d4:3 d4:1\n")
    result = run("teach", "labels.csv", "--profile", "dice.json")
    assert "Learned from 1 of 2 photos" in result.stdout
    assert "d4.jpg: found 1 of its 2 dice" in result.stderr
    assert {(one.sides, one.face) for one in load_profile(tmp_path / "dice.json").examples} == {
        (4, 3),
        (6, 4),
    }


@pytest.mark.parametrize(
    "spoil",
    [
        lambda saved: saved[:-20],
        lambda saved: b"SQLite format 3\0",
        lambda saved: saved.replace(b'"face":3', b'"face":9'),
        lambda saved: saved.replace(b'"place":[', b'"place":[7'),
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

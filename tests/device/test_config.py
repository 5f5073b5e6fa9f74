import re
from pathlib import Path

import pytest

from device import config as config_module
from device import yamlfile
from device.config import Encoder, fallback_config, load_config, read_config
from device.errors import Problem
from device.settings import BOARDS


@pytest.fixture(autouse=True)
def no_files_of_this_machine(monkeypatch, tmp_path):
    monkeypatch.delenv("TRAYSIDE_DATA", raising=False)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(config_module, "SYSTEM_FILE", tmp_path / "etc.yaml")


def read(text):
    return read_config(yamlfile.parse(text, "/box/device.yaml"))


def test_no_file_gives_the_reference_build(tmp_path):
    config = load_config(None)
    assert set(config.buttons) == {"up", "down", "ok", "back", "roll", "rest", "undo", "next"}
    assert (config.board, config.tray, config.camera, config.encoder) == ("reference", "auto", "off", None)
    assert config.data_dir == tmp_path / "data/trayside"


def test_the_users_file_comes_before_the_systems(tmp_path):
    (tmp_path / "etc.yaml").write_text("board: hdmi")
    assert load_config(None).board == "hdmi"
    (tmp_path / "home/trayside").mkdir(parents=True)
    (tmp_path / "home/trayside/device.yaml").write_text("board: pitft-28")
    assert load_config(None).board == "pitft-28"


@pytest.mark.parametrize(
    ("board", "pins", "size", "rotation"),
    [
        ("display-hat-mini", {5, 6, 16, 24}, (320, 240), 180),
        ("pitft-28", {17, 22, 23, 27}, (320, 240), 0),
        ("waveshare-13", {21, 20, 16, 6, 19, 5, 26, 13}, (240, 240), 0),
    ],
)
def test_profiles_match_their_boards(board, pins, size, rotation):
    config = read(f"board: {board}")
    assert (set(config.buttons.values()), config.display.size, config.display.rotation) == (
        pins,
        size,
        rotation,
    )


@pytest.mark.parametrize("board", BOARDS)
def test_every_board_has_the_four_buttons_that_do_everything(board):
    assert {"up", "down", "ok", "back"} <= set(read(f"board: {board}").buttons)


def test_the_users_file_changes_a_profile_key_by_key():
    config = read("buttons: {up: 6, down: 5, next: null}\nencoder: {a: 12, b: 23}\ndisplay: {dim_after: 0}")
    assert (config.buttons["up"], config.buttons["down"], config.buttons["ok"]) == (6, 5, 24)
    assert "next" not in config.buttons
    assert config.encoder == Encoder(12, 23)
    assert (config.display.dim_after, config.display.rotation) == (0, 180)


def test_the_manuals_examples_are_valid():
    manual = (Path(__file__).parents[2] / "docs/configuration.md").read_text(encoding="utf-8")
    examples = re.findall("```yaml\n(.*?)```", manual, re.DOTALL)
    assert [read(example).board for example in examples] == ["pitft-28", "hdmi"]


def test_a_file_as_people_type_it():
    typed = "Board: Display HAT Mini\nButtons:\n  Roll: GPIO19\nDisplay:\n  Size: 320x240\n  rotation:\n"
    assert read(typed + "Tray: No\ncamera: USB\nweb port:\nencoder:") == read(
        "board: display-hat-mini\nbuttons: {roll: 19}\ntray: off\ncamera: usb:0"
    )


def test_paths_start_at_the_file_and_the_environment_overrides(monkeypatch):
    config = read("data_dir: saves\ncamera: folder:Shots\ntray: /dev/ttyACM1")
    assert (config.data_dir, config.camera, config.tray) == (
        Path("/box/saves"),
        "folder:/box/Shots",
        "/dev/ttyACM1",
    )
    monkeypatch.setenv("TRAYSIDE_DATA", "/elsewhere")
    assert read("data_dir: saves").data_dir == Path("/elsewhere")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("tray: auto\nbord: hdmi", 2, "did you mean 'board'"),
        ("tray: auto\nboard: pitft", 2, "did you mean 'pitft-28'"),
        ("buttons:\n  up: 5\n  rol: 12", 3, "did you mean 'roll'"),
        ("buttons:\n  roll: 12\n  rest: 12", 3, "pin 12 is used twice, by the roll button and by the rest"),
        ("buttons:\n  next: 4\n  up: 24", 3, "by the ok button and by the up button"),
        ("board: pitft-28\nButtons:\n  Roll: 18", 3, "by the backlight of the pitft-28 board"),
        ("encoder:\n  a: 12\n  b: 5", 3, "pin 5 is used twice"),
        ("tray: auto\nencoder: {a: 12}", 2, "'b' is missing"),
        ("buttons:\n  up: 40", 2, "not a place on the header"),
        ("display:\n  rotation: 100", 2, "did you mean 90"),
        ("display:\n  size: [320]", 2, "a width and a height"),
        ("display:\n  dim_after: soon", 2, "expected a whole number"),
        ("display: hdmi", 1, "expected a mapping"),
        ("web_port: 80\nWeb-Port: 81", 2, "repeats the key"),
        ("web_host: everywhere", 1, "not an IP address"),
        ("tray: atuo", 1, "did you mean 'auto'"),
        ("camera: ribon", 1, "did you mean 'ribbon'"),
        ("- board", 1, "expected a mapping"),
    ],
)
def test_mistakes_name_the_line_and_the_cause(text, line, words):
    with pytest.raises(Problem, match=f"^/box/device.yaml:{line}: .*{words}"):
        read(text)


@pytest.mark.parametrize(
    ("content", "board", "rotation"),
    [
        ("Board: pitft-28\ncamra: auto\ndisplay: {rotation: 180}", "pitft-28", 180),
        ("board: pitft-28\ndisplay: {rotation: 45}", "pitft-28", 0),
        ("- board", "reference", 180),
        (None, "reference", 180),
    ],
)
def test_a_broken_file_is_shown_on_the_screen_that_it_names(tmp_path, content, board, rotation):
    if content:
        (tmp_path / "broken.yaml").write_text(content)
    config = fallback_config(tmp_path / "broken.yaml")
    assert (config.board, config.display.rotation) == (board, rotation)


def test_a_file_that_is_not_yaml_is_shown_on_the_screen_that_last_worked(monkeypatch, tmp_path):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    monkeypatch.setenv("TRAYSIDE_SERVICE", "1")
    worked = read("board: waveshare-13\ndisplay: {rotation: 90}\nbuttons: {ok: 4}")
    config_module.remember_screen(worked)
    (tmp_path / "broken.yaml").write_text("board: waveshare-13\nbuttons: [")
    config = fallback_config(tmp_path / "broken.yaml")
    assert (config.board, config.display, config.buttons) == (worked.board, worked.display, worked.buttons)


def test_the_service_keeps_its_campaigns_where_systemd_says(monkeypatch, tmp_path):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    assert load_config(None).data_dir != tmp_path  # some other unit's, from which a terminal was started
    monkeypatch.setenv("TRAYSIDE_SERVICE", "1")
    assert load_config(None).data_dir == tmp_path

"""What no command may do to a terminal, a full disk or a closed pipe."""

import os
import subprocess

import pytest

from tests.device.cli.commands import COMMAND, ROOT, started, trayside, written

ESCAPE = "\x1b]0;title\x07\x1b[2J\x9b2J\r\u202e"


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    path = tmp_path_factory.mktemp("terminal") / "a.db"
    trayside("sim", ROOT / "seeds/ether/evening.yaml", "--save", path)
    return path


@pytest.mark.parametrize(
    "words",
    [
        (ESCAPE,),
        ("sim", ESCAPE),
        ("check", ESCAPE),
        ("new", ESCAPE),
        ("odds", ESCAPE),
        ("status", "--save", ESCAPE),
        ("log", f"--{ESCAPE}"),
        ("export", ESCAPE),
    ],
)
def test_an_error_never_echoes_an_escape_from_the_command_line(words):
    error = trayside(*words, code=2).stderr
    assert "title" in error and error.replace("\n", "").isprintable()


def test_an_error_never_echoes_an_escape_from_a_file(tmp_path):
    file = written(tmp_path, 'game: ether\n"\\e]0;title\\a\\x9b": 1\n')
    error = trayside("sim", file, code=2).stderr
    assert "title" in error and error.replace("\n", "").isprintable()


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("words", [("log", "--save"), ("status", "--save"), ("--help",)])
def test_a_full_disk_is_named(save, words):
    with open("/dev/full", "w") as full, started(*words, save, stdout=full) as process:
        assert (process.stderr.read(), process.wait()) == ("Could not finish: No space left on device\n", 2)


def test_a_reader_that_leaves_ends_the_command_quietly():
    theirs, ours = os.pipe()
    os.close(theirs)
    with started("sim", ROOT / "seeds/ether/evening.yaml", stdout=ours) as process:
        os.close(ours)
        assert (process.stderr.read(), process.wait()) == ("", 141)


def test_output_that_was_closed_from_the_start_is_no_fault(save):
    command = ["sh", "-c", '"$@" >&-', "sh", *COMMAND, "log", "--save", save]
    done = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")

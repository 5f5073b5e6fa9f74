"""The program on the box. Each release is a virtual environment, and one link names the one in use.

So an upgrade is built while the box plays on, and going forward or back is a single rename.
"""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path

from device.appliance.extras import CHOSEN, PROGRAM
from device.appliance.setup.shell import Shell
from device.errors import Problem

SOURCES = ("pyproject.toml", "config", "device", "firmware", "rules", "seeds")
LIBRARIES = f"lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages"
BUILT_FROM = "built-from"  # written once the release has been seen to work
NEVER_IMPORTED = r"/(tests|examples|docs|pip|setuptools|pkg_resources|f2py|distutils)/"


def fingerprint(project: Path, requirements: Sequence[str]) -> str:
    """Of all that goes into a release, wherever the project's folder lies."""
    digest = sha256(repr((sys.version_info[:2], requirements)).encode())
    for source in SOURCES:
        for path in sorted([project / source, *(project / source).rglob("*")]):
            if path.is_file() and path.suffix != ".pyc":
                digest.update(bytes(path.relative_to(project)) + sha256(path.read_bytes()).digest())
    return digest.hexdigest()


class Releases:
    def __init__(self, root: Path, shell: Shell) -> None:
        self.link = root / PROGRAM.relative_to("/")
        self._folder = self.link.with_name("trayside-releases")
        self._shell = shell

    def in_use(self) -> Path | None:
        return self.link.resolve() if self.link.exists() else None

    def works(self) -> bool:
        return self.link.exists() and self._shell.works(self.link / "bin/trayside", "run", "--help")

    def was_built_from(self, digest: str) -> bool:
        record = self.link / BUILT_FROM
        return record.exists() and record.read_text() == digest

    def build(self, requirements: Sequence[str], keep_libraries: bool) -> Path:
        release = self._unused_name()
        python = release / "bin/python"
        try:
            # lgpio, picamera2 and pip itself come from apt.
            self._shell.run(sys.executable, "-m", "venv", "--system-site-packages", release, "--without-pip")
            (release / "bin/pip").write_text(f'#!/bin/sh\nexec {python} -m pip "$@"\n')
            (release / "bin/pip").chmod(0o755)
            if keep_libraries and (self.link / LIBRARIES).is_dir():
                self._share_libraries(release)
            self._shell.run(python, "-m", "pip", "install", "--prefer-binary", "--no-compile", *requirements)
            # The service cannot write here, so it would otherwise compile its code at every start.
            self._shell.works(python, "-m", "compileall", "-q", "-x", NEVER_IMPORTED, release / "lib")
        except (Problem, KeyboardInterrupt):
            shutil.rmtree(release, ignore_errors=True)
            raise
        return release

    def _share_libraries(self, release: Path) -> None:
        """It spares a Pi Zero minutes. The files are hard links, which pip replaces and never writes to."""
        self._shell.run("cp", "--archive", "--link", f"{self.link / LIBRARIES}/.", release / LIBRARIES)
        for script in (self.link / "bin").iterdir():
            if not os.path.lexists(copy := release / "bin" / script.name) and not script.is_symlink():
                copy.write_bytes(
                    re.sub(rb"\A#!.*python.*", b"#!%s/bin/python" % release, script.read_bytes())
                )
                copy.chmod(0o755)

    def use(self, release: Path) -> Path | None:
        """Returns where the release that was in use now lies."""
        previous = self.in_use()
        os.sync()  # a power cut must not leave the link pointing at files that never reached the card
        if previous and not self.link.is_symlink():  # made by hand, as the guide to 0.1.0 says
            previous = self.link.rename(self._unused_name())
        draft = self.link.with_name("trayside.new")
        draft.unlink(missing_ok=True)
        draft.symlink_to(os.path.relpath(release, self.link.parent))
        draft.replace(self.link)
        return previous

    def approve(self, digest: str, extras: Sequence[str]) -> None:
        (self.link / CHOSEN).write_text(" ".join(extras))
        (self.link / BUILT_FROM).write_text(digest)
        self.remove_unused()

    def remove_unused(self) -> None:
        for release in self._folder.glob("*"):
            if release.resolve() != self.in_use():
                shutil.rmtree(release)

    def _unused_name(self) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        return next(path for number in count(1) if not (path := self._folder / str(number)).exists())

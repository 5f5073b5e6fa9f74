"""The SD cards that the test boots: the base system, made to pass for a Pi, with a copy of the project."""

import shutil
import zipfile
from pathlib import Path

from tests.boot import system
from tests.boot.system import BASE, CACHE, HERE, KERNEL, PROJECT, WHEELS, cached, chroot, run

FIRST_RELEASE = "faebc81"
GUEST = HERE / "guest"
MODULES, FRESH, OLD = CACHE / "modules", CACHE / "fresh", CACHE / "first-release"
KBUILD = """\
obj-m := header-sim.o st7789-sim.o drm_mipi_dbi.o panel-mipi-dbi.o
header-sim-y := gpio-sim.o irq_sim.o
"""
IN_INITRAMFS = "virtio_pci virtio_blk virtio_console ext4 header-sim gpio_backlight st7789-sim panel-mipi-dbi"
UNWANTED_UNITS = (
    "getty.target serial-getty@ttyAMA0.service NetworkManager-wait-online.service e2scrub_reap.service "
    "apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer fstrim.timer"
)
FILES = {
    "etc/hostname": "raspberrypi\n",
    "etc/hosts": "127.0.0.1 localhost raspberrypi\n",
    "etc/fstab": "/dev/vda / ext4 defaults,noatime 0 0\n",
    "etc/initramfs-tools/modules": IN_INITRAMFS.replace(" ", "\n") + "\n",
    "etc/initramfs-tools/conf.d/quick": "COMPRESSLEVEL=1\nRESUME=none\n",
    "boot/firmware/config.txt": "arm_64bit=1\nauto_initramfs=1\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n",
    "boot/firmware/cmdline.txt": "console=ttyAMA0 root=/dev/vda rootfstype=ext4 quiet norandmaps\n",
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /srv/wheels\n",
    "etc/apt/sources.list": "deb [trusted=yes] file:/srv/debs ./\n",
    "etc/sudoers.d/pi": "pi ALL=(ALL) NOPASSWD: ALL\n",
    "usr/lib/python3/dist-packages/frame_spy.pth": "import frame_spy\n",
    "etc/systemd/system/agent.service": (
        "[Unit]\nWants=dev-virtio\\x2dports-agent.device\nAfter=dev-virtio\\x2dports-agent.device\n"
        "[Service]\nExecStart=python3 /usr/local/lib/agent.py\nKillMode=process\n"
        "[Install]\nWantedBy=multi-user.target\n"
    ),
}
LGPIO_CONTROL = """\
Package: python3-lgpio
Version: 0.2.2
Architecture: arm64
Maintainer: Trayside's boot test
Description: lgpio's wheel, in place of the package that Raspberry Pi OS has
"""
# Unpacking and compiling these would take the emulated machine ten minutes, so the system has them already.
PREINSTALLED = "numpy onnxruntime opencv-python-headless pygame-ce aiohttp"
# As the build guide of the first release says.
OLD_INSTALL = """
cd /home/pi/old
apt-get update && apt-get install -y python3-lgpio
python3 -m venv --system-site-packages /opt/trayside
/opt/trayside/bin/pip install '.[web]'
ln -s /opt/trayside/bin/trayside /usr/local/bin/
trayside install --board display-hat-mini
echo 'web_port: 8081  # mine' >> /etc/trayside/device.yaml
systemd-sysusers && install -d -o trayside -g trayside /var/lib/trayside /var/lib/trayside/campaigns
runuser -u trayside -- trayside sim seeds/ether/evening.yaml --save /var/lib/trayside/campaigns/old.db
"""


def prepare() -> None:
    system.prepare()
    guest = [(path.name, path.read_bytes()) for path in sorted(GUEST.glob("*.*"))]
    stamps = [path.with_suffix(".built").stat().st_mtime for path in (BASE, KERNEL, WHEELS)]
    cached(MODULES, _build_modules, stamps[:2], KBUILD, (GUEST / "st7789-sim.c").read_bytes())
    cached(FRESH, _make_fresh, stamps, guest, FILES, PREINSTALLED, UNWANTED_UNITS)
    cached(OLD, _install_first_release, FRESH.with_suffix(".built").stat().st_mtime, OLD_INSTALL)


def write_card(image: Path, root: Path, then: str = "") -> None:
    """That system, with the project as it is now in /home/pi/trayside. `then` is run in it, natively."""
    card = image.with_suffix(".root")
    shutil.rmtree(card, ignore_errors=True)
    _copy(root, card)
    listing = (
        "git",
        "-c",
        "safe.directory=*",
        "ls-files",
        "-z",
        "--cached",
        "--others",
        "--exclude-standard",
    )
    for name in run(*listing, cwd=PROJECT).split("\0"):
        if (PROJECT / name).is_file() and not name.startswith(("tests/", "training/", "docs/")):
            (card / "home/pi/trayside" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, card / "home/pi/trayside" / name)
    chroot(card, f"chown -R pi: /home/pi\n{then}")
    image.unlink(missing_ok=True)
    run("mke2fs", "-q", "-t", "ext4", "-E", "lazy_itable_init=0", "-d", card, image, "4G")
    shutil.rmtree(card)


def _copy(root: Path, target: Path) -> None:
    """Never from a mount within it: a /proc that was left there has no end."""
    run("cp", "--archive", "--one-file-system", "--reflink=auto", f"{root}/.", target)


def _build_modules(folder: Path) -> None:
    shutil.copytree(KERNEL / "source", folder, dirs_exist_ok=True)
    shutil.copy(GUEST / "st7789-sim.c", folder)
    (folder / "Kbuild").write_text(KBUILD)
    irq_sim = folder / "irq_sim.c"  # written to be built in, so it uses a function that modules may not
    irq_sim.write_text(irq_sim.read_text().replace("handle_simple_irq(irq_to_desc(", "generic_handle_irq(("))
    version = system.kernel_version()
    headers = KERNEL / f"usr/src/linux-headers-{version}"
    makefile = headers.with_name(headers.name.removesuffix("arm64") + "common") / "Makefile"
    options = ("ARCH=arm64", "CROSS_COMPILE=aarch64-linux-gnu-", "CONFIG_DEBUG_INFO_BTF_MODULES=")
    run("make", "-C", headers, "-f", makefile, *options, f"M={folder}", "modules")


def _make_fresh(root: Path) -> None:
    _copy(BASE, root)
    for sources in (root / "etc/apt/sources.list.d").glob("*"):
        sources.unlink()
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    shutil.copytree(WHEELS, root / "srv/wheels")
    shutil.copy(GUEST / "frame_spy.py", root / "usr/lib/python3/dist-packages")
    for program in GUEST.glob("*.*"):
        shutil.copy(program, root / "usr/local/lib")
    extra = root / "lib/modules" / system.kernel_version() / "extra"
    extra.mkdir()
    for module in MODULES.glob("*.ko"):
        run("aarch64-linux-gnu-strip", "--strip-debug", "-o", extra / module.name, module)
    _package_lgpio(root / "srv/debs")
    chroot(
        root,
        f"""useradd --create-home pi
        pip install --break-system-packages {PREINSTALLED}
        systemctl enable agent.service && systemctl mask {UNWANTED_UNITS} && systemd-machine-id-setup
        depmod {system.kernel_version()} && update-initramfs -u""",
    )


def _package_lgpio(folder: Path) -> None:
    tree, package = folder / "tree", folder / "python3-lgpio.deb"
    with zipfile.ZipFile(next(WHEELS.glob("lgpio-*.whl"))) as wheel:
        wheel.extractall(tree / "usr/lib/python3/dist-packages")
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text(LGPIO_CONTROL)
    run("dpkg-deb", "--build", tree, package)
    shutil.rmtree(tree)
    digest = run("sha256sum", package).split()[0]
    listing = f"Filename: ./{package.name}\nSize: {package.stat().st_size}\nSHA256: {digest}\n"
    (folder / "Packages").write_text(LGPIO_CONTROL + listing)


def _install_first_release(root: Path) -> None:
    _copy(FRESH, root)
    archive, source = root / "old.tar", root / "home/pi/old"
    run("git", "-c", "safe.directory=*", "archive", "--output", archive, FIRST_RELEASE, cwd=PROJECT)
    shutil.unpack_archive(archive, source)
    archive.unlink()
    chroot(root, OLD_INSTALL)

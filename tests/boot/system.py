"""Builds the Debian system that stands in for a fresh Raspberry Pi OS Lite. It is built once, and cached.

Packages come from the mirrors that this machine's own apt and pip use. The guest itself has no way out:
its apt and pip are pointed at folders on its own disk.
"""

import platform
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

import platformdirs

HERE = Path(__file__).parent
PROJECT = HERE.parent.parent
CACHE = platformdirs.user_cache_path("trayside") / "boot-test"
BASE, KERNEL, WHEELS = CACHE / "base", CACHE / "kernel", CACHE / "wheels"

SUITE, SERIES = "bookworm", "6.1"
HOST_NEEDS = {
    "qemu-system-aarch64": "qemu-system-arm",
    "mmdebstrap": "mmdebstrap",
    "mke2fs": "e2fsprogs",
    "mkfs.vfat": "dosfstools",
    "mcopy": "mtools",
    "dtc": "device-tree-compiler",
    "git": "git",
    "make": "make",
    "xz": "xz-utils",
    "aarch64-linux-gnu-gcc-12": "gcc-12" if platform.machine() == "aarch64" else "gcc-12-aarch64-linux-gnu",
} | ({} if platform.machine() == "aarch64" else {"qemu-aarch64-static": "qemu-user-static"})
PACKAGES = (
    *("linux-image-arm64", "initramfs-tools", "zstd", "systemd-sysv", "udev", "dbus", "sudo", "procps"),
    *(
        "python3",
        "python3-venv",
        "python3-pip",
        "polkitd",
        "udisks2",
        "network-manager",
        "wpasupplicant",
        "dnsmasq-base",
    ),
    *("iw", "iproute2", "socat", "apt"),
)
# Debian's kernel leaves these out, so they are built from its source.
KERNEL_SOURCES = ("drivers/gpio/gpio-sim.c", "drivers/gpio/gpiolib.h", "kernel/irq/irq_sim.c")
PANEL_SOURCES = ("drivers/gpu/drm/tiny/panel-mipi-dbi.c", "drivers/gpu/drm/drm_mipi_dbi.c")


def run(*command: object, **options) -> str:
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def chroot(root: Path, script: str) -> str:
    """In a mount namespace of its own, so that nothing is left mounted whatever happens."""
    mounts = 'mount -t proc proc "$0/proc" && mount --bind /dev "$0/dev"'
    enter = 'exec env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root chroot "$0" sh -ec "$1"'
    return run("unshare", "--mount", "sh", "-c", f"{mounts} && {enter}", root, script)


def cached(folder: Path, build: Callable[[Path], None], *inputs: object) -> None:
    """Builds the folder again only when its inputs have changed."""
    stamp, digest = folder.with_suffix(".built"), sha256(repr(inputs).encode()).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Building {folder}", flush=True)
    stamp.unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    build(folder)
    stamp.write_text(digest)


def prepare() -> None:
    if missing := [package for program, package in HOST_NEEDS.items() if not shutil.which(program)]:
        print(f"Installing {', '.join(missing)}", flush=True)
        run("apt-get", "update")
        run("apt-get", "install", "-y", "--no-install-recommends", *missing)
    cached(BASE, _bootstrap, SUITE, PACKAGES)
    cached(KERNEL, _fetch_kernel, kernel_version(), KERNEL_SOURCES, PANEL_SOURCES)
    cached(WHEELS, _download_wheels, _requirements())


def kernel_version() -> str:
    return next((BASE / "lib/modules").iterdir()).name


def _mirror() -> str:
    listed = run("apt-get", "indextargets", "--format", "$(ORIGIN) $(LABEL) $(REPO_URI)").splitlines()
    mirrors = [line.split()[-1] for line in listed if line.startswith("Debian Debian ")]
    return mirrors[0] if mirrors else ""  # elsewhere than on Debian, mmdebstrap has its own default


def _mmdebstrap(*options: object) -> None:
    run("unshare", "--mount", "mmdebstrap", "--architectures=arm64", *options, *filter(None, [_mirror()]))


def _bootstrap(root: Path) -> None:
    # An initramfs of only what is needed is quick to rebuild under emulation.
    small = (
        'mkdir -p "$1/etc/initramfs-tools/conf.d"; echo MODULES=list > "$1/etc/initramfs-tools/conf.d/few"'
    )
    _mmdebstrap("--variant=minbase", f"--include={','.join(PACKAGES)}", f"--setup-hook={small}", SUITE, root)


def _fetch_kernel(folder: Path) -> None:
    """The headers, the build tools and a few source files, unpacked and not installed."""
    version = kernel_version()
    wanted = [f"linux-headers-{version}", f"linux-headers-{version.removesuffix('arm64')}common"]
    wanted += [f"linux-kbuild-{SERIES}", f"linux-source-{SERIES}"]
    download = f'cd "{folder}" && APT_CONFIG="$MMDEBSTRAP_APT_CONFIG" apt-get download {" ".join(wanted)}'
    _mmdebstrap("--variant=extract", f"--extract-hook={download}", "--include=base-files", SUITE, "/dev/null")
    for package in folder.glob("*.deb"):
        run("dpkg-deb", "--extract", package, folder)
        package.unlink()
    archive = folder / f"usr/src/linux-source-{SERIES}.tar.xz"
    members = [f"linux-source-{SERIES}/{name}" for name in (*KERNEL_SOURCES, *PANEL_SOURCES)]
    run("tar", "-xf", archive, "-C", folder, "--occurrence", "--transform=s|.*/|source/|", *members)
    archive.unlink()


def _requirements() -> list[str]:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())
    extras = project["project"]["optional-dependencies"]
    needed = [*project["build-system"]["requires"], *project["project"]["dependencies"], "lgpio"]
    return needed + [each for name in extras if name not in ("dev", "bench") for each in extras[name]]


def _download_wheels(folder: Path) -> None:
    tags = [f"--platform=manylinux{glibc}_aarch64" for glibc in ("2014", *(f"_2_{n}" for n in range(17, 37)))]
    options = ["--only-binary=:all:", "--python-version=3.11", *tags, f"--dest={folder}"]
    run(sys.executable, "-m", "pip", "download", *options, *_requirements())

"""What an installed box consists of."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from device import yamlfile
from device.appliance import bootfiles
from device.appliance.extras import PROGRAM
from device.appliance.plan import Link, Plan
from device.config import SYSTEM_FILE, DeviceConfig, load_board, read_config
from device.errors import Problem
from device.paths import shipped
from device.settings import BOARDS

CONFIG = str(SYSTEM_FILE.relative_to("/"))
UNIT = "etc/systemd/system/trayside.service"
ENABLED = "etc/systemd/system/multi-user.target.wants/trayside.service"
PROGRAM_DROP_IN = f"{UNIT}.d/program.conf"
PANEL_INIT = "lib/firmware/panel.bin"
INITRAMFS_HOOK = "etc/initramfs-tools/hooks/trayside"
COPIED = {
    UNIT: "trayside.service",
    "etc/systemd/system/trayside-account.service": "trayside-account.service",
    "etc/sysusers.d/trayside.conf": "sysusers.conf",
    "etc/udev/rules.d/70-trayside.rules": "udev.rules",
    "etc/polkit-1/rules.d/50-trayside.rules": "polkit.rules",
}
STANDARD_SCRIPTS = PROGRAM / "bin"

NO_CURSOR = "vt.global_cursor_default=0"
NO_CONSOLE = "fbcon=map:9"  # a framebuffer that never exists, or the login prompt would paint on the panel

FIRST_CONFIG = """\
# This box's settings. After a change:
#   trayside check /etc/trayside/device.yaml && sudo systemctl restart trayside
board: {board}
data_dir: /var/lib/trayside
"""


class Program(Struct, frozen=True):
    """The folder that holds the `trayside` command on the box, and the other folders that it runs from."""

    scripts: Path = STANDARD_SCRIPTS
    needs: tuple[Path, ...] = ()


def plan_install(plan: Plan, settings: Mapping[str, str], program: Program) -> None:
    config = _plan_config(plan, settings)
    board = load_board(config.board)
    system = shipped("config") / "system"
    files: dict[str, bytes | Link] = {name: (system / source).read_bytes() for name, source in COPIED.items()}
    if board.panel_init:
        files[PANEL_INIT] = bootfiles.pack_panel_init((system / board.panel_init).read_text(encoding="utf-8"))
        files[INITRAMFS_HOOK] = (system / "initramfs-hook").read_bytes()
    if program.scripts != STANDARD_SCRIPTS:
        files[PROGRAM_DROP_IN] = _drop_in(program).encode()
    files[ENABLED] = Link("../trayside.service")
    for name in sorted(plan.ledger.written.keys() - {*files, CONFIG}):
        plan.release(name)
    for name, content in files.items():
        plan.own(name, content)
    if any(map(plan.changes.get, (PANEL_INIT, INITRAMFS_HOOK))):
        plan.ledger.stale_initramfs = True
    _plan_boot(plan, board.boot, [NO_CURSOR, NO_CONSOLE] if config.display.kind == "panel" else [NO_CURSOR])


def plan_undo(plan: Plan) -> None:
    _plan_boot(plan, [], [])
    plan.skip_backups()
    for name in reversed(list(plan.ledger.written)):
        plan.release(name)


def _plan_config(plan: Plan, settings: Mapping[str, str]) -> DeviceConfig:
    """An existing file keeps everything but the settings given."""
    path, is_new, board = plan.root / CONFIG, plan.read(CONFIG) is None, settings.get("board")
    if is_new and not board:
        raise Problem(f"say which board this is, with --board: {', '.join(BOARDS)}")
    if is_new:
        text = FIRST_CONFIG.format(board=board)
    else:
        yamlfile.load(path)
        text = path.read_bytes().decode()
    for key, value in settings.items():
        text = _with_setting(text, key, value)
    config = read_config(yamlfile.parse(text, str(path)))
    if board and config.board != board:
        raise Problem(f"cannot change the board in {path}; write 'board: {board}' there, then install again")
    (plan.own if is_new or plan.is_ours(CONFIG) else plan.edit)(CONFIG, text.encode())
    return config


def _with_setting(text: str, key: str, value: str) -> str:
    line = rf"""(?im)^([^#\n]*?\b{re.escape(key)}["']? *:)[ \t]*[^#,}}\r\n]*?(?=[ \t]*(?:[#,}}\r]|$))"""
    changed, found = re.subn(line, lambda match: f"{match[1]} {value}", text, count=1)
    return changed if found else f"{text.rstrip()}\n{key}: {value}\n"


def _drop_in(program: Program) -> str:
    folders = sorted({program.scripts.parent, *program.needs})
    if re.search(r"""[:"'\\%\n]""", "".join(map(str, folders))):
        raise Problem(f"systemd cannot name {program.scripts}; install Trayside in {STANDARD_SCRIPTS.parent}")
    # The unit hides homes, and their owners keep them private; these folders are shown to it, read-only.
    hidden = [folder for folder in folders if any(map(folder.is_relative_to, ("/home", "/root", "/tmp")))]
    lines = [f'Environment="PATH={program.scripts}:/usr/local/bin:/usr/bin"']
    return "\n".join(["[Service]", *lines, *(f'BindReadOnlyPaths="{folder}"' for folder in hidden), ""])


def _plan_boot(plan: Plan, lines: Sequence[str], words: Sequence[str]) -> None:
    folder = bootfiles.boot_folder(plan.root)
    config_txt, cmdline_txt = f"{folder}/config.txt", f"{folder}/cmdline.txt"
    # Latin-1 gives every byte back as it was.
    config, cmdline = (
        None if raw is None else raw.decode("latin-1") for raw in map(plan.read, (config_txt, cmdline_txt))
    )
    if config is not None and not plan.is_ours(config_txt):
        plan.edit(config_txt, bootfiles.with_block(config, lines).encode("latin-1"))
    elif config is None and (plan.root == Path("/") or (plan.root / "etc/fstab").exists()):
        raise Problem(
            f"there is no {plan.root / config_txt}. Install on a Raspberry Pi, or give --root an SD card "
            f"with its boot partition mounted on {folder}."
        )
    elif lines:
        plan.own(config_txt, bootfiles.with_block("", lines).encode())
        plan.notes.append(f"{plan.root} holds no system. Add the lines of its {config_txt} to the Pi's own.")
    if cmdline is not None:
        add = [word for word in words if word not in cmdline.split()]
        remove = [word for word in plan.ledger.words if word not in words]
        plan.edit(cmdline_txt, bootfiles.with_words(cmdline, add, remove).encode("latin-1"))
        plan.ledger.words = [word for word in words if word in add or word in plan.ledger.words]

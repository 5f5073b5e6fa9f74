"""Framebuffers and backlights as the kernel lays them out, under a folder."""

import os
import shutil

ROW_PADDING = 64


def plug(root, number, name, size=(320, 240), depth=16):
    folder = root / f"sys/class/graphics/fb{number}"
    folder.mkdir(parents=True)
    stride = size[0] * depth // 8 + ROW_PADDING
    device = root / f"dev/fb{number}"
    device.parent.mkdir(exist_ok=True)
    device.write_bytes(b"\xaa" * stride * size[1])  # what the console left there
    facts = {"virtual_size": f"{size[0]},{size[1]}", "bits_per_pixel": depth, "stride": stride, "name": name}
    for fact, value in facts.items():
        (folder / fact).write_text(f"{value}\n")
    return lambda x, y: device.read_bytes()[y * stride + x * depth // 8 :][: depth // 8]


def flush_like_drm(monkeypatch, stride):
    """The file becomes the glass. Within one row, DRM sends from `at % stride` to `end % stride`."""
    pwrite = os.pwrite

    def flush(descriptor, data, at):
        end = at + len(data)
        one_row = -(-end // stride) - at // stride == 1
        pwrite(descriptor, data[: max(0, end % stride - at % stride)] if one_row else data, at)
        return len(data)

    monkeypatch.setattr(os, "pwrite", flush)


def unplug(root, number):
    shutil.rmtree(root / f"sys/class/graphics/fb{number}")
    (root / f"dev/fb{number}").unlink()


def backlight(root, most):
    folder = root / "sys/class/backlight/backlight_gpio"
    folder.mkdir(parents=True)
    (folder / "max_brightness").write_text(f"{most}\n")
    (folder / "brightness").write_text("0\n")
    return folder / "brightness"

"""Checks of the buttons, the tray, the camera and the phones."""

from pathlib import Path

from device.appliance import extras, system
from device.appliance.doctor import libraries
from device.appliance.doctor.findings import Box, Finding, Findings
from device.errors import Problem
from device.hardware.inputs import gpio
from device.hardware.tray import ports
from device.hardware.tray.probe import probe


def buttons(box: Box) -> Findings:
    pins = {pin: f"the {button} button" for button, pin in box.config.buttons.items()}
    if encoder := box.config.encoder:
        pins |= {pin: "the encoder" for pin in (encoder.a, encoder.b, encoder.press) if pin is not None}
    if not pins:
        yield Finding("note", "none in the config")
        return
    try:
        chip = gpio.header_chip(box.root)
    except Problem as problem:
        yield Finding(
            "fault", str(problem), "Buttons need a Pi and the gpio group. On a desktop: trayside play"
        )
        return
    faults = []
    if not libraries.has("lgpio"):
        fix = box.install_again
        faults.append(Finding("fault", "lgpio is not installed", fix))
    for pin, use in pins.items():
        holder = gpio.holder(chip, pin)
        if holder and not (box.running and holder == "lg"):
            fix = "Stop that program or remove its overlay from config.txt, or choose another pin."
            faults.append(Finding("fault", f"GPIO {pin}, {use}, is busy: {holder} holds it", fix))
    yield from faults or [Finding("ok", f"{len(pins)} pins on {chip}; try each in Box, then the self-test")]


def tray(box: Box) -> Findings:
    if box.config.tray == "off":
        yield Finding("note", "switched off in the config")
        return
    verdict = probe(box.config.tray)
    if verdict.ok:
        yield Finding("ok", f"answers on {verdict.port}")
    elif box.running and verdict.note == ports.IN_USE:
        yield Finding("ok", f"the service has {verdict.port} open")
    else:
        optional = box.config.tray == "auto" and verdict.note == ports.NOT_FOUND
        yield Finding("note" if optional else "fault", verdict.note, verdict.advice)


def camera(box: Box) -> Findings:
    kind, _, detail = box.config.camera.partition(":")
    numpy = libraries.version("numpy")
    ribbon = kind in ("ribbon", "auto") and libraries.has("picamera2")
    if kind == "off":
        yield Finding("note", "switched off in the config")
    elif missing := libraries.missing_extra("ribbon" if kind == "ribbon" else "camera"):
        yield missing
    elif ribbon and system.is_bookworm(box.root) and numpy[:2] != "1.":
        yield Finding("fault", f"numpy {numpy} breaks Bookworm's picamera2", extras.how_to_add("ribbon"))
    elif kind == "folder":
        found = Path(detail).is_dir()
        yield (
            Finding("ok", detail) if found else Finding("fault", f"no folder {detail}", "Correct the config.")
        )
    elif devices := _cameras(box, detail):
        yield Finding("ok", ", ".join(devices))
    else:
        yield Finding("fault", "none found", "Check its cable. A ribbon camera is only noticed at boot.")


def _cameras(box: Box, number: str) -> list[str]:
    """A Pi lists its codecs as video devices too, so only USB ones and ribbon sensors count."""
    found = set()
    for node in (box.root / "sys/class/video4linux").glob(f"video{number}" if number else "*"):
        bus = (node / "device/subsystem").resolve().name
        if bus in {"ribbon": ["i2c"], "auto": ["i2c", "usb"]}.get(box.config.camera, ["usb"]):
            found.add((node / "name").read_text().strip())
    return sorted(found)


def phones(box: Box) -> Findings:
    ready = Finding("ok", f"ready to switch on, at port {box.config.web_port}")
    yield libraries.missing_extra("web", needed=False) or ready

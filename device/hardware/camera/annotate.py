"""Draws a reading on its photo."""

from pathlib import Path

import cv2

from device.errors import Problem
from device.hardware.camera.pictures import resized
from device.hardware.camera.polar import Image
from device.hardware.camera.verdict import Verdict

SIDE = 1200
SURE, UNSURE = (80, 220, 60), (0, 170, 255)


def _label(canvas: Image, text: str, x: int, y: int, colour: tuple[int, int, int]) -> None:
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 0.6, 1)
    x, y = max(3, min(x - width // 2, canvas.shape[1] - width - 3)), max(y, height + 4)
    cv2.rectangle(canvas, (x - 3, y - height - 4), (x + width + 3, y + 6), colour, -1)
    cv2.putText(canvas, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0), 1, cv2.LINE_AA)


def save_annotated(path: Path, image: Image, verdict: Verdict) -> None:
    canvas, scale = resized(image, SIDE), SIDE / max(image.shape[:2])
    for die in verdict.dice:
        colour = UNSURE if die.doubt else SURE
        for reading in die.readings:
            x, y, size = (round(part * scale) for part in reading.detection.spot)
            cv2.circle(canvas, (x, y), size * 3 // 5, colour, 2, cv2.LINE_AA)
            _label(canvas, str(die), x, y - size * 3 // 5, colour)
    _label(canvas, verdict.doubt or "Sure", 0, canvas.shape[0] - 8, UNSURE if verdict.doubt else SURE)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cv2.imencode(".png", canvas)[1].tobytes())
    except OSError as error:
        raise Problem(f"Cannot write {path}: {error.strerror}.") from None

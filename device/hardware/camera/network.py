"""Runs the shipped weights with OpenCV."""

from pathlib import Path

import cv2
import numpy as np

from device.hardware.camera.polar import Floats

WEIGHTS = Path(__file__).parent / "weights"
MOST_SHAPES = 16


class Network:
    """OpenCV plans a network afresh whenever the input's shape changes, so each shape keeps its own copy."""

    def __init__(self, path: Path) -> None:
        self._weights = np.frombuffer(path.read_bytes(), np.uint8)
        self._planned: dict[tuple[int, ...], cv2.dnn.Net] = {}

    def __call__(self, picture: Floats) -> Floats:
        """From rows, columns and colours to channels, rows and columns."""
        if picture.shape not in self._planned:
            if len(self._planned) == MOST_SHAPES:
                self._planned.clear()
            self._planned[picture.shape] = cv2.dnn.readNetFromONNX(self._weights)
        net = self._planned[picture.shape]
        net.setInput(cv2.dnn.blobFromImage(picture))
        return np.array(net.forward()[0])

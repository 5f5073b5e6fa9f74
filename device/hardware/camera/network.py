"""Runs the shipped weights, on one thread."""

from pathlib import Path

import numpy as np
import onnxruntime

from device.hardware.camera.polar import Floats

WEIGHTS = Path(__file__).parent / "weights"


class Network:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = (
            1  # the networks are too small to share out, and the table needs a core
        )
        self._session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])

    def __call__(self, picture: Floats) -> Floats:
        """From rows, columns and colours to channels, rows and columns."""
        [answer] = self._session.run(None, {"in": np.ascontiguousarray(picture.transpose(2, 0, 1)[None])})
        return np.asarray(answer[0])

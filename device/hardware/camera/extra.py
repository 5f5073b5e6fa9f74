"""Loads the optional camera libraries, and says so plainly when they are absent."""

import os
import sys
from importlib import import_module

from device.errors import Problem

MOST_PIXELS = 120_000_000


def require_extra() -> None:
    os.environ["OPENCV_IO_MAX_IMAGE_PIXELS"] = str(MOST_PIXELS)  # a small file can unpack to gigabytes
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        import_module("numpy")
        import_module("onnxruntime")
        cv2 = import_module("cv2")
    except ImportError as error:
        raise Problem(
            f"Reading dice needs Trayside's camera extra ({error}). In Trayside's folder, run: "
            f"sudo ./install.sh --with camera on the box, or {sys.executable} -m pip install '.[camera]'"
        ) from None
    cv2.setNumThreads(1)  # the table needs a core

"""Loads the optional camera libraries, and says so plainly when they are absent."""

import os
from importlib import import_module

from device.errors import Problem

MOST_PIXELS = 120_000_000


def require_extra() -> None:
    os.environ["OPENCV_IO_MAX_IMAGE_PIXELS"] = str(MOST_PIXELS)  # a small file can unpack to gigabytes
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        import_module("numpy")
        cv2 = import_module("cv2")
    except ImportError as error:
        raise Problem(
            f"Reading dice needs Trayside's camera extra: pip install '.[camera]' ({error})"
        ) from None
    cv2.setNumThreads(1)  # the networks are too small to share out, and the table needs a core

"""The plain way to read pips, as a yardstick: round blobs, grouped by nearness."""

import cv2
import numpy as np

from device.hardware.camera.polar import Image

PIP_AREAS, REACH = (30, 150), 28  # pixels, to suit the byler set


def count_pips(image: Image) -> list[int]:
    settings = cv2.SimpleBlobDetector.Params()
    settings.filterByColor = False
    settings.minArea, settings.maxArea = PIP_AREAS
    settings.minDistBetweenBlobs, settings.minInertiaRatio, settings.minConvexity = 4, 0.5, 0.85
    blobs = cv2.SimpleBlobDetector.create(settings).detect(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY))
    points = np.array([complex(*blob.pt) for blob in blobs])
    groups = np.arange(len(points))
    for one, other in np.argwhere(np.abs(points[:, None] - points) < REACH):
        groups[groups == groups[other]] = groups[one]
    return sorted(np.unique(groups, return_counts=True)[1].tolist())

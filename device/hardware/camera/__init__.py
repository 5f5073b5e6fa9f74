"""Reads dice with a camera. Only `client` and `messages` load in the daemon; the rest needs the extra."""

import os

# ONNX Runtime would otherwise report its use over the network. It reads this as it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

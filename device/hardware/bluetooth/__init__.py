"""Pixels dice over Bluetooth LE. Only `radio` and `connection` need the bluetooth extra."""

"""Buttons, displays, the tray and the camera."""

"""Menus about the box itself: self-test, camera, phones and power."""

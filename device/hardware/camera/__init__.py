"""Reads dice with a camera. Only `client` and `messages` load in the daemon; the rest needs the extra."""

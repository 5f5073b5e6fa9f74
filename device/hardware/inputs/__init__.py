"""Buttons and the encoder: pins in, events out."""

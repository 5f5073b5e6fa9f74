"""Screens that ask for one value, by its kind."""

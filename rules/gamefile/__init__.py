"""Reads, checks and runs a game that is written as data. docs/game-file-reference.md has the format."""

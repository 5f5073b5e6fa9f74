"""The games that are written in Python, a sub-package each."""

"""Dice: their notation, their expressions, and their exact distributions."""

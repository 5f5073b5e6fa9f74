"""Kinds of value, from which sheets, options and house rules are declared."""

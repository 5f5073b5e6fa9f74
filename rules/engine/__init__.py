"""Plays a step: asks for its dice and answers, gives its odds, and amends it later."""
